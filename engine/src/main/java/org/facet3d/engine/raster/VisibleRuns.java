package org.facet3d.engine.raster;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.View;

/**
 * The stretches of rows in which one large surface shows. It takes those that no other large
 * surface hides, cuts out what the depth strip hides, and hands the rest to a painter.
 */
@Hot
@Internal
public final class VisibleRuns {

  /** The room for the runs that the depth strip has cut. */
  private static final int CUT_BYTES = 24 * Runs.BYTES;

  /** That and one run more. */
  public static final int BYTES = CUT_BYTES + Runs.BYTES + 3 & ~3;

  /** The address that links count from, and the window's first row in screen coordinates. */
  public int pool;

  public int top;

  /** Whether the runs' depths go into the depth strip, for what is drawn after them. */
  public boolean writesDepths;

  /** The columns of the panel in which the depth strip must be asked. */
  private int testedFrom;

  private int testedTo;

  /** Links: to the room for cut runs, and to the latest of them. */
  private int room;

  private int cut;

  /** Whether the runs on offer are those of a polygon that is drawn against the depth strip. */
  public boolean claiming;

  private final byte[] memory;

  private final Strip strip;
  private final View view;
  private final RunPainter painter;

  /** From an inverse depth to the depth strip's 16 bits. */
  private int shift;

  /** The surface's plane of inverse depth, over the window's rows and the panel's columns. */
  private int origin;

  private int across;
  private int down;

  public VisibleRuns(byte[] memory, Strip strip, View view, RunPainter painter) {
    this.memory = memory;
    this.strip = strip;
    this.view = view;
    this.painter = painter;
  }

  /** Takes the address of the pool, and the offset in it of the room for cut runs. */
  public void setPool(int pool, int room) {
    this.pool = pool;
    this.room = room;
  }

  /** Turns to a window of the strip. */
  public void begin(int top) {
    this.top = top;
    shift = Planes.TO_DEPTH_BITS - view.depthBits;
    testedFrom = strip.depthLeft << Strip.GROUP_BITS;
    testedTo = strip.depthRight << Strip.GROUP_BITS;
  }

  /** Turns to a surface. */
  @Inline
  void setPlane(int origin, int across, int down) {
    this.origin = origin;
    this.across = across;
    this.down = down;
  }

  /** The surface's inverse depth at a column of the panel and a row of the window. */
  @Inline
  public int inverseDepthAt(int column, int row) {
    return origin + down * row + across * column;
  }

  /** Tests and writes all of a polygon's depths, in a window from a row on, and has it painted. */
  @NoInline
  @Hot
  public void claim(RowEnds ends, Planes planes, int top) {
    this.top = top;
    shift = Planes.TO_DEPTH_BITS - view.depthBits;
    claiming = true;
    // A depth is the high half of these. The painter will use the planes for itself.
    int up = 16 - shift;
    origin = planes.at(Planes.INVERSE_DEPTH, ClipSpace.ORIGIN, top) << up;
    across = planes.across[Planes.INVERSE_DEPTH] << up;
    down = planes.down[Planes.INVERSE_DEPTH] << up;
    claimRows(ends);
    flush();
    claiming = false;
  }

  @Inline
  private void claimRows(RowEnds ends) {
    byte[] depths = strip.depth;
    int step = across;
    int below = ends.rowOf(ends.first);
    // For column 0 of the screen in each row: its depth's address, the polygon's depth and its
    // place.
    int rowStart = strip.depthAt(0, top + below) - strip.stride;
    int rowDepth = inverseDepthAt(-ClipSpace.ORIGIN, below - 1);
    int rowPlace = (below - 1 << Runs.COLUMN_BITS) - ClipSpace.ORIGIN;
    for (int row = ends.first; !ends.isStop(row); row += RowEnds.ROW_BYTES) {
      rowStart += strip.stride;
      rowDepth += down;
      rowPlace += 1 << Runs.COLUMN_BITS;
      int start = Raw.u16(memory, row + RowEnds.START);
      int toPlace = rowStart - 2 * rowPlace;
      int at = rowStart + 2 * start;
      int last = rowStart + 2 * Raw.u16(memory, row + RowEnds.END);
      int inverseDepth = rowDepth + step * start;
      while (at - last < 0) {
        int from = at;
        if (last - at > 4 * 4 && inverseDepth >>> 16 > Raw.u16(depths, at)) {
          at = claimEmpty(at, last, inverseDepth);
          inverseDepth += step * (at - from >> 1);
        }
        while (at != last && inverseDepth >>> 16 > Raw.u16(depths, at)) {
          Raw.put16(depths, at, inverseDepth >>> 16);
          inverseDepth += step;
          at += 2;
        }
        if (at != from) {
          add(from - toPlace >> 1, at - toPlace >> 1);
        }
        while (at != last && inverseDepth >>> 16 <= Raw.u16(depths, at)) {
          inverseDepth += step;
          at += 2;
        }
      }
    }
  }

  /**
   * Claims a pixel that is known to be seen, and then those where nothing is drawn, four at a time.
   */
  @Inline
  private int claimEmpty(int at, int last, int inverseDepth) {
    byte[] depths = strip.depth;
    int step = across;
    if ((at & 2) != 0) {
      Raw.put16(depths, at, inverseDepth >>> 16);
      inverseDepth += step;
      at += 2;
    }
    int stop = at + ((last - at) & ~7);
    while (at != stop && (Raw.s32(depths, at) | Raw.s32(depths, at + 4)) == 0) {
      inverseDepth = putPair(depths, at, inverseDepth, step);
      inverseDepth = putPair(depths, at + 4, inverseDepth, step);
      at = Core.settle(at + 8);
    }
    return at;
  }

  /** Stores the high halves of a value and the next, and returns the one after. */
  @Inline
  private static int putPair(byte[] depths, int at, int value, int step) {
    int next = Core.settle(value + step);
    Raw.put32(depths, at, next);
    Raw.put16(depths, at, value >>> 16);
    return Core.settle(next + step);
  }

  /** Has a chain of runs painted, or as much of it as the depth strip leaves. */
  @Hot
  void offerChain(int link) {
    if (testedFrom >= testedTo) {
      paint(link);
      return;
    }
    do {
      int run = pool + link;
      int start = Raw.u16(memory, run + Runs.START);
      int end = Raw.u16(memory, run + Runs.END);
      link = Raw.u16(memory, run + Runs.LINK);
      if (start != end) {
        offer(start, end);
      }
    } while (link != 0);
    flush();
  }

  /** The same for one run, between two places. */
  void offerRun(int start, int end) {
    int single = room + CUT_BYTES;
    int run = pool + single;
    Raw.put16(memory, run + Runs.START, start);
    Raw.put16(memory, run + Runs.END, end);
    Raw.put16(memory, run + Runs.LINK, 0);
    offerChain(single);
  }

  /** Keeps what the depth strip leaves of a row between two places. */
  @Inline
  private void offer(int start, int end) {
    if (Runs.column(start) < testedTo && Runs.column(end) > testedFrom) {
      offerTested(Runs.column(start), Runs.column(end), Runs.row(start));
    } else {
      add(start, end);
    }
  }

  /** Has the runs that were kept painted, if there are any. */
  @NoInline
  private void flush() {
    if (cut != 0) {
      paint(cut);
      cut = 0;
    }
  }

  @Inline
  private void paint(int link) {
    if (writesDepths && !claiming) {
      writeDepths(link);
    }
    painter.paint(link);
  }

  @Inline
  private void add(int start, int end) {
    int last = cut;
    int link = last == 0 ? room + CUT_BYTES - Runs.BYTES : last - Runs.BYTES;
    int run = pool + link;
    cut = link;
    Raw.put16(memory, run + Runs.START, start);
    Raw.put16(memory, run + Runs.END, end);
    Raw.put16(memory, run + Runs.LINK, last);
    if (link == room) {
      flush();
    }
  }

  @Inline
  private void offerTested(int x, int stop, int row) {
    byte[] depths = strip.depth;
    int rowStart = strip.depthAt(ClipSpace.ORIGIN, top + row);
    int toPlace = rowStart - (row << Runs.COLUMN_BITS + 1);
    int at = rowStart + 2 * x;
    int last = rowStart + 2 * stop;
    int from = at;
    while ((at = skipEmpty(depths, at, last)) != last) {
      int inverseDepth = origin + down * row + across * (at - rowStart >> 1);
      int seen = skipSeen(depths, at, last, inverseDepth);
      if (seen != at) {
        at = seen;
        continue;
      }
      if (at != from) {
        add(from - toPlace >> 1, at - toPlace >> 1);
      }
      at = skipHidden(depths, at, last, inverseDepth);
      from = at;
    }
    if (at != from) {
      add(from - toPlace >> 1, at - toPlace >> 1);
    }
  }

  /** Passes depths that nothing has been drawn on, four at a time where it can. */
  @Inline
  static int skipEmpty(@Const byte[] depths, int at, int last) {
    if (at == last || Raw.u16(depths, at) != 0) {
      return at;
    }
    at = (at + 2) & ~3;
    int stop = at + ((last - at) & ~7);
    while (at != stop && (Raw.s32(depths, at) | Raw.s32(depths, at + 4)) == 0) {
      at += 8;
    }
    while (at != last && Raw.u16(depths, at) == 0) {
      at += 2;
    }
    return at;
  }

  /** Passes depths that have been drawn, and that the surface lies in front of. */
  @Inline
  private int skipSeen(@Const byte[] depths, int at, int last, int inverseDepth) {
    int depth = Raw.u16(depths, at);
    while (inverseDepth >> shift > depth) {
      at += 2;
      if (at == last || (depth = Raw.u16(depths, at)) == 0) {
        break;
      }
      inverseDepth += across;
    }
    return at;
  }

  /** Passes one that hides it, and then those that would hide any of the rest of its run. */
  @Inline
  private int skipHidden(@Const byte[] depths, int at, int last, int inverseDepth) {
    int nearest = Math.max(inverseDepth + Math.max(across, 0) * (last - at >> 1) >> shift, 1);
    do {
      at += 2;
    } while (at != last && Raw.u16(depths, at) >= nearest);
    return at;
  }

  @NoInline
  private void writeDepths(int link) {
    byte[] depths = strip.depth;
    int step = across;
    int shift = this.shift;
    strip.touchAll();
    for (; link != 0; link = Raw.u16(memory, pool + link + Runs.LINK)) {
      int start = Raw.u16(memory, pool + link + Runs.START);
      int inverseDepth = origin + down * Runs.row(start) + step * Runs.column(start);
      int at = strip.depthAt(ClipSpace.ORIGIN + Runs.column(start), top + Runs.row(start));
      int last = at + 2 * (Raw.u16(memory, pool + link + Runs.END) - start);
      while (at != last) {
        int depth = inverseDepth >> shift;
        if (Integer.compareUnsigned(depth - 1, 0xFFFF) >= 0) {
          depth = depth > 0 ? 0xFFFF : 1;
        }
        Raw.put16(depths, at, depth);
        inverseDepth += step;
        at += 2;
      }
    }
  }
}
