package org.facet3d.engine.raster;

import org.facet3d.device.Cold;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;

/**
 * Stands in for the {@link SpanBuffer} in a single row that overflows its pool, and gives the same
 * runs. All polygons are measured, and then each is offered where it proved the nearest.
 */
@Internal
@Cold
public final class DepthRow {
  private static final int EMPTY = Integer.MIN_VALUE;

  private final byte[] memory;
  private final int width;

  /** The address that the inverse depth of column 0 would have. */
  private int origin;

  public DepthRow(byte[] memory, int width) {
    this.memory = memory;
    this.width = width;
  }

  public static int bytes(int width) {
    return 4 * width;
  }

  /** Starts an empty row in the memory before an address. */
  public void begin(int end) {
    origin = end - bytes(ClipSpace.ORIGIN + width);
    for (int at = end - bytes(width); at != end; at += 4) {
      Raw.put32(memory, at, EMPTY);
    }
  }

  /** Keeps the inverse depth of a polygon's one row wherever it is the greatest so far. */
  public void measure(RowEnds ends, Planes planes, int row) {
    int stop = Raw.u16(memory, ends.first + RowEnds.END);
    for (int x = Raw.u16(memory, ends.first + RowEnds.START); x < stop; x++) {
      int inverseDepth = planes.at(Planes.INVERSE_DEPTH, x, row);
      Raw.put32(memory, origin + 4 * x, Math.max(inverseDepth, Raw.s32(memory, origin + 4 * x)));
    }
  }

  /** Offers the pixels that a polygon won, which no later one can then tie for. */
  public void offer(RowEnds ends, Planes planes, int row, VisibleRuns runs) {
    int plane = Planes.INVERSE_DEPTH;
    runs.setPlane(planes.at(plane, ClipSpace.ORIGIN, row), planes.across[plane], 0);
    int stop = Raw.u16(memory, ends.first + RowEnds.END);
    for (int x = Raw.u16(memory, ends.first + RowEnds.START); x < stop; x++) {
      int from = x;
      for (; x < stop && planes.at(plane, x, row) == Raw.s32(memory, origin + 4 * x); x++) {
        Raw.put32(memory, origin + 4 * x, EMPTY);
      }
      if (x != from) {
        runs.offerRun(from - ClipSpace.ORIGIN, x - ClipSpace.ORIGIN);
      }
    }
  }
}
