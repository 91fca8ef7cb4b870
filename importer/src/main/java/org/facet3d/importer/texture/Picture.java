package org.facet3d.importer.texture;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.function.IntBinaryOperator;
import org.facet3d.importer.model.Material;

/**
 * Pixels in a plain array.
 *
 * @param argb 0xAARRGGBB in sRGB, alpha not premultiplied, row by row from the top left
 */
public record Picture(int width, int height, int[] argb) {
  /**
   * Copies an image's samples as they are stored. {@link BufferedImage#getRGB} is several times
   * slower, and brightens grey pictures because it takes them for linear.
   */
  public static Picture of(BufferedImage image) {
    int width = image.getWidth();
    int[] argb = new int[width * image.getHeight()];
    Raster raster = image.getRaster();
    if (image.getType() == BufferedImage.TYPE_INT_RGB
        || image.getType() == BufferedImage.TYPE_INT_ARGB) {
      raster.getDataElements(0, 0, width, image.getHeight(), argb);
      for (int i = 0; i < argb.length && image.getType() == BufferedImage.TYPE_INT_RGB; i++) {
        argb[i] |= 0xFF000000;
      }
      return new Picture(width, image.getHeight(), argb);
    }
    int[] samples = new int[width * raster.getNumBands()];
    ColorModel model = image.getColorModel();
    for (int y = 0; y < image.getHeight(); y++) {
      raster.getPixels(0, y, width, 1, samples);
      if (model instanceof IndexColorModel palette) {
        for (int x = 0; x < width; x++) {
          argb[y * width + x] = palette.getRGB(samples[x]);
        }
      } else {
        widenOrNarrow(samples, model.getComponentSize());
        pack(samples, raster.getNumBands(), argb, y * width);
      }
    }
    return new Picture(width, image.getHeight(), argb);
  }

  /** Returns a copy as an image. */
  public BufferedImage toImage() {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    image.getRaster().setDataElements(0, 0, width, height, argb);
    return image;
  }

  /** Returns this picture as a material of some {@link Material#minAlpha} shows it. */
  public Picture shownFrom(int minAlpha) {
    return minAlpha == Material.BLENDED ? this : cutOut(minAlpha);
  }

  /** Returns a copy in which every pixel is opaque. */
  public Picture opaque() {
    return cutOut(0);
  }

  /** Returns a copy whose pixels are opaque where alpha is at least {@code min}, else zero. */
  public Picture cutOut(int min) {
    int[] cut = new int[argb.length];
    for (int i = 0; i < cut.length; i++) {
      cut[i] = argb[i] >>> 24 >= min ? argb[i] | 0xFF000000 : 0;
    }
    return new Picture(width, height, cut);
  }

  /** Returns the opaque colour that one gives, by its alpha, over another. */
  public static int over(int top, int below) {
    int alpha = top >>> 24;
    return eachChannel(top, below, (a, b) -> a * alpha + b * (255 - alpha));
  }

  /** Returns the opaque product of two colours. */
  public static int product(int first, int second) {
    return eachChannel(first, second, (a, b) -> a * b);
  }

  private static int eachChannel(int first, int second, IntBinaryOperator times255) {
    int argb = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
      argb |=
          (times255.applyAsInt(first >> shift & 0xFF, second >> shift & 0xFF) + 127) / 255 << shift;
    }
    return argb;
  }

  /** Brings every sample to eight bits. */
  private static void widenOrNarrow(int[] samples, int[] bits) {
    for (int band = 0; band < bits.length; band++) {
      if (bits[band] != 8) {
        int max = (1 << bits[band]) - 1;
        for (int i = band; i < samples.length; i += bits.length) {
          samples[i] = (samples[i] * 255 + max / 2) / max;
        }
      }
    }
  }

  /** Packs grey, grey and alpha, RGB or RGBA samples. */
  private static void pack(int[] samples, int bands, int[] argb, int start) {
    int step = bands < 3 ? 0 : 1;
    boolean hasAlpha = bands % 2 == 0;
    for (int i = 0, at = start; i < samples.length; i += bands) {
      int alpha = hasAlpha ? samples[i + bands - 1] : 255;
      argb[at++] = alpha << 24 | samples[i] << 16 | samples[i + step] << 8 | samples[i + 2 * step];
    }
  }
}
