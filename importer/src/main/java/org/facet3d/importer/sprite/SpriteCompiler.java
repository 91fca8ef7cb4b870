package org.facet3d.importer.sprite;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.facet3d.canvas.Sprite;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.InputFiles;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.Picture;
import org.facet3d.importer.texture.PictureReader;
import org.facet3d.importer.texture.Resizer;
import org.facet3d.math.Colors;

/** Turns a picture into the bytes of a {@link Sprite}, of the smallest kind that holds it. */
public final class SpriteCompiler {
  private static final int MATCAP_SIDE = 128;

  private SpriteCompiler() {}

  /** Reads and compiles a picture file. */
  public static byte[] compile(Path file) {
    return compile(Picture.of(read(file)));
  }

  static BufferedImage read(Path file) {
    PictureReader.SizeCheck size =
        (width, height) -> {
          if (Math.max(width, height) > Sprite.MAX_SIDE) {
            throw new BadInputException(
                file
                    + ": a sprite's sides are at most "
                    + Sprite.MAX_SIDE
                    + " pixels; scale it down");
          }
        };
    try (InputStream input = Files.newInputStream(InputFiles.noteExisting(file))) {
      return new PictureReader(Sprite.MAX_SIDE, size)
          .read(input)
          .orElseThrow(() -> new BadInputException(file + ": it is not a picture; save it as PNG"));
    } catch (IOException e) {
      throw new BadInputException(file + ": the picture cannot be read; save it again as PNG", e);
    }
  }

  /** Compiles a picture. One that is only white and clear becomes a stencil. */
  public static byte[] compile(Picture picture) {
    return compile(picture, kindOf(picture.argb()));
  }

  /** Reads a picture file, and compiles it with no transparency, as a panorama needs. */
  public static byte[] compileOpaque(Path file) {
    return compile(Picture.of(read(file)), Sprite.OPAQUE);
  }

  /** The same, scaled to a size that suits a matcap. */
  public static byte[] compileMatcap(Path file) {
    Texture texture = new Texture(read(file), Texture.Wrap.CLAMP, Texture.Wrap.CLAMP);
    Picture scaled = Resizer.resize(texture, 0, MATCAP_SIDE, new float[0]);
    if (Math.min(scaled.width(), scaled.height()) < 2) {
      throw new BadInputException(
          file + ": it is too small for a matcap; give a picture of a ball");
    }
    return compile(scaled, Sprite.OPAQUE);
  }

  private static byte[] compile(Picture picture, int kind) {
    int[] argb = picture.argb();
    ByteBuffer out =
        ByteBuffer.allocate(Sprite.byteCount(picture.width(), picture.height(), kind))
            .order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(Sprite.MAGIC).putShort((short) picture.width()).putShort((short) picture.height());
    out.putInt(kind);
    if (kind == Sprite.STENCIL) {
      putBits(picture, out);
      return out.array();
    }
    for (int pixel : argb) {
      out.putShort((short) Colors.rgb565(pixel));
    }
    if (kind == Sprite.TRANSLUCENT) {
      for (int pixel : argb) {
        out.put((byte) (pixel >>> 24));
      }
    }
    return out.array();
  }

  private static int kindOf(int[] argb) {
    if (Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 0xFF)) {
      return Sprite.OPAQUE;
    }
    boolean stencil = Arrays.stream(argb).allMatch(pixel -> pixel == -1 || pixel >>> 24 == 0);
    return stencil ? Sprite.STENCIL : Sprite.TRANSLUCENT;
  }

  private static void putBits(Picture picture, ByteBuffer out) {
    for (int y = 0; y < picture.height(); y++) {
      for (int left = 0; left < picture.width(); left += 8) {
        int bits = 0;
        for (int x = left; x < Math.min(left + 8, picture.width()); x++) {
          bits |= picture.argb()[y * picture.width() + x] >>> 31 << (7 - (x - left));
        }
        out.put((byte) bits);
      }
    }
  }
}
