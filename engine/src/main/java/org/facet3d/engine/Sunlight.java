package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;

/** The scene's white light on one cluster, in quarters of the levels of {@link Pixels}. */
@Hot
final class Sunlight {
  /** Interpolation may fall up to a level short, or go half a level over, and must not wrap. */
  private static final int DARKEST = 4;

  private static final int BRIGHTEST = 4 * Pixels.FULL_LIGHT + 1;
  static final int FIRST_ROOT = 64;

  /**
   * A stored normal's length times 1024, over the square root of the middle of each step from 64 to
   * 256.
   */
  static final short[] INVERSE_ROOTS = inverseRoots();

  /** Towards the light, scaled so that a product with a stored normal is the gain in Q16. */
  int x;

  int y;
  int z;

  /** The ambient light in Q16, with half a level that rounds it. */
  int ambient;

  void select(Scene scene, Projection projection, boolean back) {
    int gain = scene.diffuse * 4 * Pixels.FULL_LIGHT / AssetFormat.NORMAL_LENGTH;
    gain = back ? -gain : gain;
    x = projection.toLight[0] * gain >> 14;
    y = projection.toLight[1] * gain >> 14;
    z = projection.toLight[2] * gain >> 14;
    ambient = Math.max(scene.ambient * 4 * Pixels.FULL_LIGHT + (2 << 16), DARKEST << 16);
  }

  /** The light for the product of a normal and the vector towards the light. */
  @Inline
  static int quarters(int product, int ambient) {
    return Math.min(Math.max(product + ambient, ambient) >>> 16, BRIGHTEST);
  }

  /** The light level of the triangle between three vertices in the asset's format. */
  @Inline
  int levelOfFace(@Const byte[] source, int a, int b, int c) {
    int originX = Raw.u16(source, a);
    int originY = Raw.u16(source, a + 2);
    int originZ = Raw.u16(source, a + 4);
    int firstX = Raw.u16(source, b) - originX;
    int firstY = Raw.u16(source, b + 2) - originY;
    int firstZ = Raw.u16(source, b + 4) - originZ;
    int secondX = Raw.u16(source, c) - originX;
    int secondY = Raw.u16(source, c + 2) - originY;
    int secondZ = Raw.u16(source, c + 4) - originZ;
    int normalX = firstY * secondZ - firstZ * secondY;
    int normalY = firstZ * secondX - firstX * secondZ;
    int normalZ = firstX * secondY - firstY * secondX;
    int bits = Math.abs(normalX) | Math.abs(normalY) | Math.abs(normalZ);
    if (bits == 0) {
      return quarters(0, ambient) >> 2;
    }
    // The longest component becomes 2^13 to 2^14.
    int shift = Integer.numberOfLeadingZeros(bits) - 1;
    normalX = normalX << shift >> 17;
    normalY = normalY << shift >> 17;
    normalZ = normalZ << shift >> 17;
    int squares = (normalX * normalX + normalY * normalY + normalZ * normalZ) >> 20;
    int product = normalX * x + normalY * y + normalZ * z;
    if (squares >= 4 * FIRST_ROOT) {
      squares >>= 2;
      product >>= 1;
    }
    int inverse = INVERSE_ROOTS[Math.max(squares - FIRST_ROOT, 0)];
    return quarters(Arithmetic.multiplyQ16(product, inverse) >> 4, ambient) >> 2;
  }

  private static short[] inverseRoots() {
    short[] table = new short[3 * FIRST_ROOT];
    for (int i = 0; i < table.length; i++) {
      table[i] =
          (short) Math.round(1024 * AssetFormat.NORMAL_LENGTH / Math.sqrt(FIRST_ROOT + i + 0.5));
    }
    return table;
  }
}
