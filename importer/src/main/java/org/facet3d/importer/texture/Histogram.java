package org.facet3d.importer.texture;

import java.util.Arrays;

/**
 * A picture's colours, counted in cells. A cell is one exact colour unless there are very many, in
 * which case close colours share one, so that the work done on cells has a bound.
 */
final class Histogram {
  /** Alpha, red, green and blue, in that order. */
  static final int CHANNELS = 4;

  private static final int SLOT_BITS = 16;

  /** Half the hash table, and enough for every opaque colour at five bits a channel. */
  private static final int MAX_CELLS = 1 << (SLOT_BITS - 1);

  private final int[] cellOfPixel;
  private final int[] counts = new int[MAX_CELLS];
  private final int[] means;
  private int cells;

  Histogram(int[] argb) {
    cellOfPixel = new int[argb.length];
    int droppedBits = 0;
    while (!assignCells(argb, droppedBits)) {
      droppedBits++;
    }
    long[] sums = new long[cells * CHANNELS];
    for (int start = 0, end; start < argb.length; start = end) {
      end = endOfRun(argb, start);
      long pixels = (long) end - start;
      int color = argb[start];
      int at = cellOfPixel[start] * CHANNELS;
      counts[cellOfPixel[start]] += end - start;
      sums[at] += pixels * (color >>> 24);
      sums[at + 1] += pixels * ((color >> 16) & 255);
      sums[at + 2] += pixels * ((color >> 8) & 255);
      sums[at + 3] += pixels * (color & 255);
    }
    means = new int[sums.length];
    for (int i = 0; i < sums.length; i++) {
      int count = counts[i / CHANNELS];
      means[i] = (int) ((sums[i] + count / 2) / count);
    }
  }

  int cells() {
    return cells;
  }

  int cellOf(int pixel) {
    return cellOfPixel[pixel];
  }

  int count(int cell) {
    return counts[cell];
  }

  /** Returns one channel of a cell's mean colour, 0 to 255. */
  int level(int cell, int channel) {
    return means[cell * CHANNELS + channel];
  }

  /** Numbers the cells in order of first use, or returns false if there are too many. */
  private boolean assignCells(int[] argb, int droppedBits) {
    int mask = ((0xFF << droppedBits) & 0xFF) * 0x01010101;
    int[] keys = new int[1 << SLOT_BITS];
    int[] cellsPlusOne = new int[keys.length];
    cells = 0;
    for (int start = 0, end; start < argb.length; start = end) {
      end = endOfRun(argb, start);
      int key = argb[start] & mask;
      int slot = (key * 0x9E3779B1) >>> (32 - SLOT_BITS);
      while (cellsPlusOne[slot] != 0 && keys[slot] != key) {
        slot = (slot + 1) & (keys.length - 1);
      }
      if (cellsPlusOne[slot] == 0) {
        if (cells == MAX_CELLS) {
          return false;
        }
        keys[slot] = key;
        cellsPlusOne[slot] = ++cells;
      }
      Arrays.fill(cellOfPixel, start, end, cellsPlusOne[slot] - 1);
    }
    return true;
  }

  /** A drawn frame is mostly runs of one colour, which are counted whole. */
  private static int endOfRun(int[] argb, int start) {
    int end = start + 1;
    while (end < argb.length && argb[end] == argb[start]) {
      end++;
    }
    return end;
  }
}
