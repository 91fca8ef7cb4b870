package org.facet3d.canvas;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;

/** Filled triangles: every pixel whose centre is inside or on a side. */
@Hot
final class FilledTriangles {
  private final TriangleEdge tall = new TriangleEdge();
  private final TriangleEdge bent = new TriangleEdge();

  /** Fills a triangle that reaches the strip's rows. */
  void fill(CanvasStrip strip, int x0, int y0, int x1, int y1, int x2, int y2) {
    int highX = y1 < y0 ? x1 : x0;
    int highY = Math.min(y0, y1);
    int lowX = y1 < y0 ? x0 : x1;
    int lowY = Math.max(y0, y1);
    int topX = y2 < highY ? x2 : highX;
    int topY = Math.min(y2, highY);
    int middleX = y2 < highY ? highX : y2 < lowY ? x2 : lowX;
    int middleY = Math.max(highY, Math.min(y2, lowY));
    int bottomX = y2 < lowY ? lowX : x2;
    int bottomY = Math.max(y2, lowY);
    int y = Math.max(topY, strip.top);
    int last = Math.min(bottomY, strip.bottom - 1);
    int turn = turn(topX, topY, middleX, middleY, bottomX, bottomY);
    if (turn == 0) {
      return;
    }
    tall.start(topX, topY, bottomX, bottomY, y);
    if (topY < middleY && y <= middleY) {
      int end = Math.min(last, middleY);
      bent.start(topX, topY, middleX, middleY, y);
      fillRows(strip, y, end, turn < 0);
      y = end + 1;
    }
    if (y <= last) {
      bent.start(middleX, middleY, bottomX, bottomY, y);
      fillRows(strip, y, last, turn < 0);
    }
  }

  private void fillRows(CanvasStrip strip, int first, int last, boolean bentOnLeft) {
    TriangleEdge left = bentOnLeft ? bent : tall;
    TriangleEdge right = bentOnLeft ? tall : bent;
    int width = strip.width;
    int end = (last + 1 - strip.top) * width;
    for (int row = (first - strip.top) * width; row != end; row += width) {
      int x = Math.max(left.ceiling(), 0);
      int lastX = Math.min(right.x, width - 1);
      if (x <= lastX) {
        strip.run(row + x, lastX - x + 1);
      }
      left.nextRow();
      right.nextRow();
    }
  }

  /** Positive if the middle corner is right of the side from top to bottom, and zero if on it. */
  @Inline
  private static int turn(int topX, int topY, int middleX, int middleY, int bottomX, int bottomY) {
    if (Lines.isNear(topX, topY, middleX, middleY) && Lines.isNear(bottomX, bottomY, 0, 0)) {
      return (middleX - topX) * (bottomY - topY) - (bottomX - topX) * (middleY - topY);
    }
    long middle = (long) middleX - topX;
    long bottom = (long) bottomX - topX;
    long tall = (long) bottomY - topY;
    long upper = (long) middleY - topY;
    // The products need 65 bits, so the lower 16 bits of each height are multiplied apart.
    long low = middle * (tall & 0xFFFF) - bottom * (upper & 0xFFFF);
    long high = middle * (tall >> 16) - bottom * (upper >> 16) + (low >> 16);
    return high > 0 ? 1 : high < 0 ? -1 : (int) (low & 0xFFFF);
  }
}
