package org.facet3d.engine.raster;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;

/**
 * The pixels that a convex polygon covers in a window of rows, as a table of the columns where each
 * row starts and ends. Each of its {@link Edges} fills in the left or the right of the rows that it
 * crosses, by whether it runs down or up, so corners need no sorting.
 */
@Hot
@Internal
public final class RowEnds {
  /** A row is two crossings, whose whole parts are its first column and the one after its last. */
  public static final int START = 2;

  public static final int END = 6;
  public static final int ROW_BYTES = 8;

  /** The address of the window's first row. */
  public int table;

  /** The address of the first row of the large polygon that was last traced. */
  public int first;

  /** Where in that first row go the edges that run down, and those that run up. */
  private int downward;

  private int upward;

  /** The address of the first vertex of the slot whose faces are traced. */
  private int vertices;

  /**
   * Taken from a point, this counts y from the window and adds one to x. Then its first row and the
   * bytes of all.
   */
  private int corner;

  private int top;

  private int size;

  private final byte[] memory;

  /** The column after the panel's last. */
  private final int right;

  public RowEnds(byte[] memory, int width) {
    this.memory = memory;
    right = ClipSpace.ORIGIN + width;
  }

  /** The size of a table for so many rows. */
  @Inline
  public static int bytesFor(int rows) {
    return (rows + 1) * ROW_BYTES;
  }

  /**
   * Turns to the faces of a {@link Slot} whose vertices are at an address, and to the rows from one
   * up to another.
   */
  @Inline
  public void select(int slot, int vertices, int top, int bottom) {
    int side = Raw.u8(memory, slot + Slot.SIDE);
    this.vertices = vertices;
    downward = table + side;
    upward = table + (side ^ 4);
    this.top = top;
    corner = (top << 20) - 1;
    size = (bottom - top) * ROW_BYTES;
  }

  /** How many rows of the window lie before the one at an address. */
  @Inline
  public int rowOf(int row) {
    return row - table >> 3;
  }

  /** Whether a row with this start is the one after the last, which starts beyond any column. */
  @Inline
  public static boolean stops(int start) {
    return start << 16 < 0;
  }

  /** Whether the row at an address is the one after the last. */
  @Inline
  public boolean isStop(int row) {
    return stops(Raw.u16(memory, row + START));
  }

  /**
   * Traces a face that needs no clipping, and returns the address of its first row.
   *
   * @param corners four vertex numbers of six bits, a byte apart; a triangle's fourth is its first
   * @param rows its {@link Rows}, which meet the window
   */
  @NoInline
  @Hot
  public int traceFace(int corners, int rows) {
    return traceFaceHere(vertices, corners, rows);
  }

  /** The same with no call. */
  @Inline
  public int traceFaceHere(int vertices, int corners, int rows) {
    byte[] memory = this.memory;
    int corner = this.corner;
    int size = this.size;
    int first = Core.settle(begin(rows));
    int a = Core.settle(Raw.s32(memory, Slot.vertex(vertices, corners, 0)) - corner);
    int b = Core.settle(Raw.s32(memory, Slot.vertex(vertices, corners, 1)) - corner);
    int c = Core.settle(Raw.s32(memory, Slot.vertex(vertices, corners, 2)) - corner);
    int d = Core.settle(Raw.s32(memory, Slot.vertex(vertices, corners, 3)) - corner);
    int atA = offsetOf(a, size);
    int atB = offsetOf(b, size);
    traceSide(a, atA, b, atB);
    int atC = offsetOf(c, size);
    traceSide(b, atB, c, atC);
    if (d != a) {
      int atD = offsetOf(d, size);
      traceSide(c, atC, d, atD);
      c = d;
      atC = atD;
    }
    traceSide(c, atC, a, atA);
    return first;
  }

  /** The same for any points, each y above x. */
  @NoInline
  @Cold
  public int tracePolygon(@Const int[] points, int count, int rows) {
    int to = points[count - 1] - corner;
    for (int i = 0; i < count; i++) {
      int from = to;
      to = points[i] - corner;
      boolean down = from < to;
      int upper = down ? from : to;
      int lower = down ? to : from;
      int offset = offsetOf(upper, size);
      int end = offsetOf(lower, size);
      if (offset != end) {
        traceEdge(down ? downward : upward, upper, offset, lower, end);
      }
    }
    return begin(rows);
  }

  /**
   * Cuts the rows from an address on to the panel, on any side that one of some points is beyond.
   */
  @Inline
  public void cutToPanel(int first, @Const int[] points, int count) {
    // The sign of each x half tells.
    int last = 16 * right + 15;
    int pastLeft = 0;
    int pastRight = 0;
    int i = 0;
    do {
      pastLeft |= points[i] - 16 * ClipSpace.ORIGIN;
      pastRight |= last - points[i];
    } while (++i < count);
    if ((pastLeft | pastRight) << 16 < 0) {
      cut(first, pastLeft << 16 < 0, pastRight << 16 < 0);
    }
  }

  @NoInline
  @Hot
  private void cut(int first, boolean atLeft, boolean atRight) {
    byte[] memory = this.memory;
    int right = this.right;
    if (atLeft) {
      for (int row = first; ; row += ROW_BYTES) {
        int start = Raw.u16(memory, row + START);
        if (start < ClipSpace.ORIGIN) {
          Raw.put16(memory, row + START, ClipSpace.ORIGIN);
        } else if (stops(start)) {
          break;
        }
      }
    }
    for (int row = first; atRight && !isStop(row); row += ROW_BYTES) {
      if (Raw.u16(memory, row + END) > right) {
        Raw.put16(memory, row + END, right);
      }
    }
  }

  /** Marks the row after the last of some {@link Rows}, and returns the address of the first. */
  @Inline
  private int begin(int rows) {
    int top = this.top;
    int table = this.table;
    Raw.put32(memory, table + Math.min((Rows.bottom(rows) - top) * ROW_BYTES, size), -1);
    return table + Math.max(Rows.top(rows) - top, 0) * ROW_BYTES;
  }

  @Inline
  private void traceSide(int from, int fromRow, int to, int toRow) {
    if (fromRow < toRow) {
      traceEdge(downward, from, fromRow, to, toRow);
    } else if (fromRow != toRow) {
      traceEdge(upward, to, toRow, from, fromRow);
    }
  }

  @Inline
  private void traceEdge(int side, int upper, int offset, int lower, int end) {
    byte[] memory = this.memory;
    int y = upper >> 16;
    int slope = Edges.slope((short) (lower - upper), (lower >> 16) - y);
    // A row is 8 bytes, and 16 units of y.
    int crossing = Core.settle(Edges.crossing(upper, slope, 2 * offset + 15 - y));
    int at = side + offset;
    int last = side + end;
    do {
      Raw.put32(memory, at, crossing);
      crossing += slope;
      at += ROW_BYTES;
    } while (at != last);
  }

  /** The offset in the table of a point's row, or of the nearer end of the window. */
  @Inline
  private static int offsetOf(int point, int size) {
    int offset = point >> 20 << 3;
    return Core.settle(
        Integer.compareUnsigned(offset, size) <= 0 ? offset : size & ~(offset >> 31));
  }
}
