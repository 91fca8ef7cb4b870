package org.facet3d.canvas;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;

/** A triangle's side, followed exactly from row to row, whatever the size of its coordinates. */
@Hot
final class TriangleEdge {
  /** Where the side crosses the row, rounded down. */
  int x;

  /** What rounding dropped, in units of 1 / height. It and the two below are unsigned. */
  private int remainder;

  private int height;
  private int remainderStep;
  private int step;

  /** Starts at row {@code y} of the side that runs down from one corner to a lower one. */
  void start(int topX, int topY, int bottomX, int bottomY, int y) {
    height = bottomY - topY;
    if (topX == bottomX) {
      x = topX;
      step = 0;
      remainder = 0;
      remainderStep = 0;
      return;
    }
    if (Lines.isNear(topX, topY, bottomX, bottomY)) {
      int across = bottomX - topX;
      step = Arithmetic.divide(across < 0 ? across - height + 1 : across, height);
      remainderStep = across - step * height;
      int carried = remainderStep * (y - topY);
      int whole = carried == 0 ? 0 : Arithmetic.divide(carried, height);
      x = topX + step * (y - topY) + whole;
      remainder = carried - whole * height;
      return;
    }
    long tall = (long) bottomY - topY;
    long wide = (long) bottomX - topX;
    long steps = floorDivide(wide, tall);
    step = (int) steps;
    remainderStep = (int) (wide - steps * tall);
    // Measured from the nearer corner, the product fits 63 bits.
    boolean fromTop = (long) y - topY < (long) bottomY - y;
    long moved = ((long) y - (fromTop ? topY : bottomY)) * wide;
    long pixels = floorDivide(moved, tall);
    x = (int) ((fromTop ? topX : bottomX) + pixels);
    remainder = (int) (moved - pixels * tall);
  }

  /** Where the side crosses the row, rounded up. */
  @Inline
  int ceiling() {
    return remainder == 0 ? x : x + 1;
  }

  @Inline
  void nextRow() {
    int room = height - remainderStep;
    if (Integer.compareUnsigned(remainder, room) >= 0) {
      remainder -= room;
      x += step + 1;
    } else {
      remainder += remainderStep;
      x += step;
    }
  }

  private static long floorDivide(long dividend, long divisor) {
    long quotient = dividend / divisor;
    return quotient * divisor > dividend ? quotient - 1 : quotient;
  }
}
