package org.facet3d.math;

import org.facet3d.device.Inline;
import org.facet3d.device.Internal;

/**
 * Ordered dithering to RGB565, in a 4x4 pattern that is fixed to the screen. A <em>fine</em> colour
 * has five bits below the panel's in each channel: red from bit 22, blue from 11 and green from 0.
 */
@Internal
public final class Dither {
  /** One in the lowest bit of each channel of a fine colour. */
  private static final int ONES = 1 << 22 | 1 << 11 | 1;

  /** The threshold that rounds to the nearest pixel. */
  public static final int NEAREST = 16 * ONES;

  /** The bits in which a threshold differs from the next column's. Two on, they are two lower. */
  public static final int NEXT_COLUMN = 16 * ONES;

  private static final int[] THRESHOLDS = thresholds();

  private Dither() {}

  /** The fine form of 0xRRGGBB. A panel's steps are a 31st and a 63rd of white. */
  public static int fine(int rgb) {
    int red = (rgb >> 16 & 0xFF) * 996 + 128 >> 8;
    int green = (rgb >> 8 & 0xFF) * 2024 + 128 >> 8;
    int blue = (rgb & 0xFF) * 996 + 128 >> 8;
    return red << 22 | blue << 11 | green;
  }

  /** A fine colour times a light level from 0 to 32. */
  @Inline
  public static int lit(int fine, int level) {
    int fractions = 31 * ONES;
    return ((fine & ~fractions) >>> 5) * level + ((fine & fractions) * level >>> 5 & fractions);
  }

  /** What is added to a fine colour at a column and row. */
  @Inline
  public static int threshold(int x, int y) {
    return THRESHOLDS[(y & 3) << 2 | (x & 3)];
  }

  /** The RGB565 of a fine colour, in the low half of the result. */
  @Inline
  public static int pixel(int fine, int threshold) {
    int kept = fine + threshold & 0xF81F07E0;
    return kept | kept >>> 16;
  }

  /** Two such pixels in a word, given the bits in which the second's threshold differs. */
  @Inline
  public static int pair(int fine, int threshold, int difference) {
    // Each sum has the green of one pixel, and the red and blue of the other.
    int crossed = threshold ^ difference & 31;
    int turned = fine + crossed & 0xF81F07E0;
    return (fine + (crossed ^ difference) & 0xF81F07E0) | turned << 16 | turned >>> 16;
  }

  private static int[] thresholds() {
    int[] table = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    for (int i = 0; i < table.length; i++) {
      table[i] = (2 * table[i] + 1) * ONES;
    }
    return table;
  }
}
