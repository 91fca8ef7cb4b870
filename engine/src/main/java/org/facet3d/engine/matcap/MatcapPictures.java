package org.facet3d.engine.matcap;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.facet3d.canvas.Sprite;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.math.Colors;

/**
 * The built-in matcaps, as the bytes of sprites. They are worked out while translating, from a
 * normal whose x, y and z are right, up and towards the camera.
 */
@Internal
public final class MatcapPictures {
  @Const public static final byte[] CLAY = picture(0);
  @Const public static final byte[] METAL = picture(1);
  @Const public static final byte[] GLOSSY = picture(2);
  @Const public static final byte[] TOON = picture(3);

  private static final int SIDE = 64;

  private MatcapPictures() {}

  private static byte[] picture(int kind) {
    ByteBuffer bytes = ByteBuffer.allocate(Sprite.byteCount(SIDE, SIDE, Sprite.OPAQUE));
    bytes.order(ByteOrder.LITTLE_ENDIAN).putInt(Sprite.MAGIC);
    bytes.putInt(SIDE << 16 | SIDE).putInt(Sprite.OPAQUE);
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        double x = (2.0 * column + 1) / SIDE - 1;
        double y = 1 - (2.0 * row + 1) / SIDE;
        double z = Math.sqrt(Math.max(1 - x * x - y * y, 0));
        int rgb =
            switch (kind) {
              case 0 -> clay(x, y, z);
              case 1 -> metal(x, y, z);
              case 2 -> glossy(x, y, z);
              default -> toon(x, y, z);
            };
        bytes.putShort((short) Colors.rgb565(rgb));
      }
    }
    return bytes.array();
  }

  /** A soft key light, and a cool one on the far rim. */
  private static int clay(double x, double y, double z) {
    double key = key(x, y, z);
    int lit = mix(mix(0x4A2A24, 0xC8805C, ease(key, -0.45, 0.85)), 0xF4C8A0, ease(key, 0.55, 1.2));
    return mix(lit, 0x9098B0, 0.55 * rim(x, y, z));
  }

  /** It mirrors a pale sky over a dark floor, and two lamps. */
  private static int metal(double x, double y, double z) {
    double up = 2 * z * y + 0.25 * (2 * z * z - 1) - 0.3 * z * x;
    int floor = mix(0xA09A90, 0x3C404C, ease(up, -1.1, -0.15));
    int sky = mix(0xE4ECF8, 0x7488A8, ease(up, 0.1, 0.9));
    int mirrored = mix(floor, sky, ease(up, -0.25, 0.2));
    return mix(mix(mirrored, 0xD8E0F0, 0.7 * rim(x, y, z)), Colors.WHITE, glint(x, y, z, 0.93));
  }

  private static int glossy(double x, double y, double z) {
    int lit = mix(0x400610, 0xE82828, ease(key(x, y, z), -0.4, 1));
    int sheen = mix(lit, 0xFFD0D0, 0.3 * glint(x, y, z, 0.8) + 0.45 * rim(x, y, z));
    return mix(sheen, Colors.WHITE, glint(x, y, z, 0.975));
  }

  private static int toon(double x, double y, double z) {
    double key = key(x, y, z);
    return key > 0.88 ? 0xB8E4FF : key > 0.3 ? 0x50A8F0 : 0x2C58A8;
  }

  /** The cosine towards a light over the camera's left shoulder. */
  private static double key(double x, double y, double z) {
    return -0.45 * x + 0.6 * y + 0.66 * z;
  }

  /** That light's highlight, which starts at a cosine. */
  private static double glint(double x, double y, double z, double start) {
    return ease(-0.247 * x + 0.329 * y + 0.911 * z, start, 1 - (1 - start) / 8);
  }

  private static double rim(double x, double y, double z) {
    return ease(0.85 * x - 0.15 * y - 0.5 * z, 0.25, 0.85);
  }

  private static double ease(double value, double from, double to) {
    double weight = Math.max(0, Math.min((value - from) / (to - from), 1));
    return weight * weight * (3 - 2 * weight);
  }

  private static int mix(int from, int to, double weight) {
    return Colors.mix(from, to, (int) (weight * 65536));
  }
}
