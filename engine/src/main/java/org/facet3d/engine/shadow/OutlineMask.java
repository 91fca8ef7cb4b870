package org.facet3d.engine.shadow;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.raster.Bits;
import org.facet3d.engine.raster.Edges;

/**
 * A bit for each <em>block</em> of pixels in a region, set where an outline falls. A block is one
 * pixel if the memory allows. The mask is drawn once a frame, so no strip projects a caster again.
 */
@Hot
final class OutlineMask {
  private static final int MIN_BYTES = 16;

  final Region region = new Region();

  /** A block is two to these powers pixels wide and high. */
  int columnBits;

  int rowBits;

  private final byte[] bits;
  private final int capacity;

  /** The first block, counted in screen coordinates; and how many there are each way. */
  private int firstColumn;

  private int firstRow;
  private int columns;
  private int rows;
  private int rowBytes;

  OutlineMask(int bytes) {
    capacity = Math.max(bytes, MIN_BYTES) & ~3;
    bits = new byte[Math.max(bytes, MIN_BYTES) & ~3];
  }

  /** Lays empty blocks over the region, which is not empty. */
  void begin() {
    for (int halvings = 0; halvings == 0 || rows * rowBytes > capacity; halvings++) {
      columnBits = halvings + 1 >> 1;
      rowBits = halvings >> 1;
      firstColumn = ClipSpace.ORIGIN + region.left >> columnBits;
      firstRow = region.top >> rowBits;
      columns = (ClipSpace.ORIGIN + region.right - 1 >> columnBits) + 1 - firstColumn;
      rows = (region.bottom - 1 >> rowBits) + 1 - firstRow;
      rowBytes = (columns >> 5) + 1 << 2;
    }
    for (int at = rows * rowBytes - 4; at >= 0; at -= 4) {
      Raw.put32(bits, Raw.address(bits, at), 0);
    }
  }

  /** Takes a point of y above x from pixels to blocks. */
  @Inline
  int toBlocks(int point) {
    return point >>> 16 + rowBits << 16 | (point & 0xFFFF) >> columnBits;
  }

  /** Fills a triangle whose points are in blocks. */
  @Inline
  void fill(int a, int b, int c) {
    int upper = Math.min(a, b);
    int lower = Math.max(a, b);
    int top = Math.min(upper, c);
    int bottom = Math.max(lower, c);
    fillSorted(top, a + b + c - top - bottom, bottom);
  }

  /** The first stretch of a row in shadow between two columns: its end above its start, or 0. */
  @NoInline
  int findStretch(int row, int left, int right) {
    int words = Raw.address(bits, ((row >> rowBits) - firstRow) * rowBytes);
    int end = (ClipSpace.ORIGIN + right - 1 >> columnBits) + 1 - firstColumn;
    int first = next(words, (ClipSpace.ORIGIN + left >> columnBits) - firstColumn, end, 0);
    if (left >= right || first >= end) {
      return 0;
    }
    int stop = next(words, first, end, -1);
    int from = Math.max((firstColumn + first << columnBits) - ClipSpace.ORIGIN, left);
    return Math.min((firstColumn + stop << columnBits) - ClipSpace.ORIGIN, right) << 16 | from;
  }

  /** The first block from one on whose bit differs from those of a word, or one beyond the end. */
  @Inline
  private int next(int words, int block, int end, int usual) {
    for (; block < end; block = (block | 31) + 1) {
      int word = (Raw.s32(bits, words + (block >> 5 << 2)) ^ usual) >>> (block & 31);
      if (word != 0) {
        for (; (word & 15) == 0; word >>>= 4) {
          block += 4;
        }
        // Each two bits of this count the zeros at the end of one number from 0 to 15.
        return block + (0x12131210 >> 2 * (word & 15) & 3);
      }
    }
    return block;
  }

  @Inline
  private void fillSorted(int a, int b, int c) {
    int row = Math.max(a >> 20, firstRow);
    int end = Math.min(c >> 20, firstRow + rows);
    if (row >= end) {
      return;
    }
    int bend = Math.min(Math.max(b >> 20, row), end);
    int longStep = slope(a, c);
    int straight = crossing(a, longStep, row);
    int at = Raw.address(bits, (row - firstRow) * rowBytes);
    int from = a;
    int to = b;
    byte[] bits = this.bits;
    int rowBytes = this.rowBytes;
    int columns = this.columns;
    while (true) {
      if (row != bend) {
        int step = slope(from, to);
        int bent = crossing(from, step, row);
        int count = bend - row;
        // The sides meet only at an end, so their middles tell which is on the left.
        boolean bentLeft = bent - straight + (step - longStep >> 1) * (count - 1) < 0;
        int left = bentLeft ? bent : straight;
        int right = bentLeft ? straight : bent;
        int leftStep = bentLeft ? step : longStep;
        int rightStep = bentLeft ? longStep : step;
        int stop = at + count * rowBytes;
        do {
          fillRow(bits, at, left >> 16, right >> 16, columns);
          left += leftStep;
          right += rightStep;
          at += rowBytes;
        } while (at != stop);
        straight += longStep * count;
        row = bend;
      }
      if (bend == end) {
        return;
      }
      bend = end;
      from = b;
      to = c;
    }
  }

  @Inline
  private static int slope(int from, int to) {
    // Only a damaged asset has an edge so wide that this wraps.
    int across = (short) (to - from);
    int down = (to >> 16) - (from >> 16);
    return Edges.slope(across, down);
  }

  /** Counts from the mask's first column. */
  @Inline
  private int crossing(int from, int slope, int row) {
    return Edges.crossing(from + 1, slope, (row << 4) + 15 - (from >> 16)) - (firstColumn << 16);
  }

  @Inline
  private static void fillRow(byte[] bits, int row, int left, int right, int columns) {
    if (Integer.compareUnsigned(left, columns) > 0 || Integer.compareUnsigned(right, columns) > 0) {
      left = Math.max(left, 0);
      right = Math.min(right, columns);
    }
    if (left < right) {
      Bits.set(bits, row, left, right);
    }
  }
}
