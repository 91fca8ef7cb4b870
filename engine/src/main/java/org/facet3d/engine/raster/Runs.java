package org.facet3d.engine.raster;

import org.facet3d.device.Inline;
import org.facet3d.device.Internal;

/**
 * The layout of a chain of runs: the stretches of rows in which one surface shows. A <em>place</em>
 * is a row of the span buffer's window above a column of the panel, and a <em>link</em> is an
 * offset in its pool, or 0 at the chain's end. A run may be empty.
 */
@Internal
public final class Runs {
  public static final int COLUMN_BITS = 11;

  /** 16 bits each: the places from one up to another, and the link to the next run. */
  public static final int START = 0;

  public static final int END = 2;
  public static final int LINK = 4;
  static final int BYTES = 6;

  private Runs() {}

  @Inline
  public static int column(int place) {
    return place << (32 - COLUMN_BITS) >>> (32 - COLUMN_BITS);
  }

  @Inline
  public static int row(int place) {
    return place >> COLUMN_BITS;
  }
}
