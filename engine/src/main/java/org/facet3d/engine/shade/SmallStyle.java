package org.facet3d.engine.shade;

import org.facet3d.device.Core;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.engine.raster.Pixels;

/**
 * What a {@link SmallFace} is set up and painted for. Each style is a constant, for which C gets a
 * copy of that code.
 */
@Internal
public final class SmallStyle {
  public static final int PLAIN = 0;

  /** For {@link SmallTriangles#drawBehind}. */
  public static final int BACKING = -1;

  /** The texture is a matcap, whose coordinates are in the slot. */
  public static final int MATCAP = -3;

  /**
   * A solid colour is ramped. Its green takes the place of the light, and its blue and red share a
   * <em>tone</em> word.
   */
  public static final int RAMP = 2;

  /** The face is only set up, for the effects' own loops. */
  public static final int LISTED = 3;

  /** As {@link #RAMP}, and dithered. */
  public static final int DITHERED_RAMP = 4;

  /** The bits below each channel's eight in those words. Blue is the tone's top byte. */
  public static final int RED_FRACTION = 10;

  public static final int GREEN_FRACTION = 5;
  public static final int BLUE_FRACTION = 6;

  /** Multiplies a {@link #threshold} into its two places in a tone. */
  static final int TO_TONE = 1 << 20 | 1 << 6;

  static final int FOLD = 1 << 30 | 1 << 5;

  /** A {@link #threshold} changes by this from each column to the next. */
  public static final int HALF_THRESHOLD = 64;

  /** The bits in which a threshold differs from the next row's change by this from row to row. */
  public static final int ROW_FLIP = 16;

  private static final byte[] LOW_THRESHOLDS = {0x00, 0x20, 0x10, 0x30};

  private SmallStyle() {}

  /** A threshold in 128ths of a step, in a pattern of two columns by four rows. */
  @Inline
  public static int threshold(int column, int row) {
    return (0x7160 >> 4 * (row & 3) << 4 ^ column << 6) & 0x70;
  }

  /** The lower of a row's two thresholds, which is that of its own number's column. */
  @Inline
  public static int lowThreshold(int row) {
    return LOW_THRESHOLDS[row & 3];
  }

  /**
   * What a lit texel is rounded with where its light has a threshold. The two are opposite, so that
   * together they are no noisier than one.
   */
  @Inline
  public static int halvesFor(int threshold) {
    return (30 ^ threshold >> 2) * Core.settle(Pixels.ONES);
  }

  /** The bits in which a row's thresholds differ from the next row's. */
  @Inline
  public static int flipAfter(int row) {
    return (row & 1) * ROW_FLIP + 0x60;
  }

  /**
   * The pixel for the words of {@link #RAMP}. A long product shifts green and red by two, and blue
   * by 27.
   *
   * @param fold {@link #FOLD}, which a loop keeps in a register
   */
  @Inline
  static int rampPixel(int depth, int tone, int fold) {
    int kept = (depth & 0x1F80) | (tone & 0xF803E000);
    return Core.hasDivide()
        ? (int) (Integer.toUnsignedLong(kept) * Integer.toUnsignedLong(fold) >>> 32)
        : kept >>> 2 | kept >>> 27;
  }
}
