package org.facet3d.engine.shade;

import org.facet3d.device.Inline;
import org.facet3d.device.Internal;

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

  /** A {@link #threshold} changes by this from each column to the next. */
  public static final int HALF_THRESHOLD = 64;

  /** The bits in which a threshold differs from the next row's change by this from row to row. */
  public static final int ROW_FLIP = 16;

  private SmallStyle() {}

  /** A threshold in 128ths of a step, in a pattern of two columns by four rows. */
  @Inline
  public static int threshold(int column, int row) {
    return (0x7160 >> 4 * (row & 3) << 4 ^ column << 6) & 0x70;
  }

  /** The pixel for the words of {@link #RAMP}. */
  @Inline
  static int rampPixel(int depth, int tone) {
    return (tone & 0xF800) | (depth >> 2 & 0x07E0) | tone >>> 27;
  }
}
