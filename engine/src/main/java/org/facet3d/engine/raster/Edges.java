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

  /** The crossing of an edge at the height of its own start. */
  @Inline
  public static int start(int x) {
    return (x + 1 << 12) - 1;
  }

  /** What a crossing gains over part of its edge's height, in sixteenths of a row. */
  @Inline
  public static int advance(int slope, int height) {
    return slope * height >> 4;
  }

  /** The distance from a screen coordinate to the centre of a column or row. */
  @Inline
  static int toCenter(int coordinate, int pixel) {
    return (pixel << 4) + 15 - coordinate;
  }
}
