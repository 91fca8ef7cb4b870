package org.facet3d.engine.raster;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.Reciprocals;

/**
 * Where an edge crosses each row. The answer depends only on the edge's two ends, so triangles that
 * share it meet exactly, wherever a strip starts. A crossing has 16 fraction bits, and its whole
 * part is the first pixel at or right of the edge; that gives the top-left fill rule.
 */
@Internal
public final class Edges {
  private Edges() {}

  /** The slope in Q16 of an edge that goes down by more than nothing. */
  @Inline
  public static int slope(int across, int down) {
    return Arithmetic.multiplyQ16(Reciprocals.ofHeight(down), across) << 1;
  }

  /**
   * The crossing of an edge some sixteenths of a row below its start.
   *
   * @param next one more than the x of that start, in the low half
   */
  @Inline
  public static int crossing(int next, int slope, int below) {
    return (next << 16) + slope * below - 16 >>> 4;
  }

  /** The distance from a screen coordinate to the centre of a column or row. */
  @Inline
  static int toCenter(int coordinate, int pixel) {
    return (pixel << 4) + 15 - coordinate;
  }
}
