package org.facet3d.engine.raster;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Surface;

/**
 * Decides which large polygon is nearest at each pixel of a <em>window</em> of rows, without a
 * depth for each pixel. Each row is a sorted list of the segments that are visible so far. Inverse
 * depth is linear along a row, so the two ends of an overlap decide it, and where they disagree the
 * planes cross. A tie goes to the polygon that came first.
 *
 * <p>Its pool holds a list head for each row, then {@link Surface} records growing upward, and
 * segments growing downward from its end.
 */
@Hot
@Internal
public final class SpanBuffer {
  public static final int MAX_ROWS = 32;

  /** Links within the pool have 16 bits. */
  public static final int MAX_BYTES = 0xFFFC;

  public static final int SEGMENT_BYTES = 12;

  /** A segment is one of its surface's {@link Runs}; then a link to that surface. */
  private static final int SURFACE = Runs.BYTES;

  /** The address of the next segment in its row. */
  private static final int NEXT = 8;

  /** Whether the pool ran out, so that the window must be done again. */
  public boolean overflowed;

  /** The window's rows, in screen coordinates. */
  public int top;

  public int bottom;

  /** The address of the first surface, and of the room for the next. */
  public int firstSurface;

  public int nextSurface;

  private final byte[] memory;

  /** The address that links count from; and the segment that ends every row, which comes first. */
  private int pool;

  private int sentinel;

  private int poolEnd;

  /** The latest segment, and where room runs out. */
  private int lastSegment;

  private int floor;

  /** Links to the polygon being inserted, above its latest segment; and those less its address. */
  private int siblings;

  private int toLinks;

  /** The address of a segment whose next would be the first of screen row 0. */
  private int toHeads;

  public SpanBuffer(byte[] memory) {
    this.memory = memory;
  }

  /** Takes the memory between two addresses, and one at or before them for links to count from. */
  public void setPool(int pool, int start, int end) {
    this.pool = pool;
    sentinel = start;
    poolEnd = end;
  }

  /** The most rows that a window may have, so that its list heads leave room for the rest. */
  public int maxRows() {
    return Math.min(MAX_ROWS, ((poolEnd - sentinel) >> 5) + 1);
  }

  /** Starts an empty window. */
  @Hot
  public void begin(int top, int bottom) {
    this.top = top;
    this.bottom = bottom;
    byte[] memory = this.memory;
    int sentinel = this.sentinel;
    Raw.put32(memory, sentinel + Runs.START, -1);
    int head = sentinel + SEGMENT_BYTES;
    toHeads = head - NEXT - 4 * top;
    for (int stop = head + 4 * (bottom - top); head != stop; head += 4) {
      Raw.put32(memory, head, sentinel);
    }
    firstSurface = head;
    nextSurface = head;
    lastSegment = poolEnd;
    overflowed = false;
  }

  /** The leftmost segment in a row of the window. One that ends a row starts beyond any panel. */
  @Inline
  int firstSegment(int row) {
    return nextSegment(toHeads + 4 * row);
  }

  @Inline
  int nextSegment(int segment) {
    return Raw.s32(memory, segment + NEXT);
  }

  /** How full the pool is, in 256ths. */
  public int fullness() {
    int size = poolEnd - sentinel;
    return Arithmetic.divide((size - (lastSegment - nextSurface) + Surface.MAX_BYTES) << 8, size);
  }

  /**
   * Inserts the polygon whose record has been written at {@link #nextSurface}, and tells whether it
   * shows so far. Only then is the record kept. There is always room for one more.
   */
  @NoInline
  @Hot
  public boolean insert(RowEnds ends, int rows, Planes planes) {
    int surface = nextSurface;
    int size = Raw.u8(memory, surface + Surface.SIZE);
    int across = planes.across[Planes.INVERSE_DEPTH];
    Raw.put32(
        memory, surface + Surface.DEPTH, planes.at(Planes.INVERSE_DEPTH, ClipSpace.ORIGIN, top));
    Raw.put32(memory, surface + Surface.DEPTH + 4, across);
    Raw.put32(
        memory,
        surface + Surface.DEPTH + 8,
        planes.down[Planes.INVERSE_DEPTH] - (across << Runs.COLUMN_BITS));
    // Each row may take one segment without asking for room.
    floor =
        surface
            + size
            + Surface.MAX_BYTES
            + (Math.min(Rows.bottom(rows), bottom) - Math.max(Rows.top(rows), top)) * SEGMENT_BYTES;
    overflowed = lastSegment - floor < 0;
    siblings = surface - pool << 16;
    toLinks = siblings - pool;
    if (!overflowed) {
      insertRows(ends);
    }
    if (siblings << 16 == 0 || overflowed) {
      return false;
    }
    Raw.put16(memory, surface + Surface.SEGMENTS, siblings);
    nextSurface = surface + size;
    return true;
  }

  /** Offers the segments that are left of a surface, if any are. */
  @Inline
  public void offer(int surface, VisibleRuns runs) {
    byte[] memory = this.memory;
    int link = Raw.u16(memory, surface + Surface.SEGMENTS);
    while (Raw.u16(memory, pool + link + Runs.START) == Raw.u16(memory, pool + link + Runs.END)) {
      link = Raw.u16(memory, pool + link + Runs.LINK);
      if (link == 0) {
        return;
      }
    }
    int across = Raw.s32(memory, surface + Surface.DEPTH + 4);
    int down = Raw.s32(memory, surface + Surface.DEPTH + 8) + (across << Runs.COLUMN_BITS);
    runs.setPlane(Raw.s32(memory, surface + Surface.DEPTH), across, down);
    runs.offerChain(link);
  }

  @Inline
  private void insertRows(RowEnds ends) {
    byte[] memory = this.memory;
    int row = ends.first;
    int head = toHeads + 4 * (top + ends.rowOf(row));
    int rowStart = (ends.rowOf(row) << Runs.COLUMN_BITS) - ClipSpace.ORIGIN;
    // With registers to spare, the fields that each new segment changes stay in them.
    boolean held = Core.hasManyRegisters();
    int latest = lastSegment;
    int links = siblings;
    int toLinks = this.toLinks;
    while (true) {
      int from = Raw.u16(memory, row + RowEnds.START);
      int to = Raw.u16(memory, row + RowEnds.END);
      if (from < to) {
        from += rowStart;
        to += rowStart;
        int previous = head;
        int segment;
        // Two steps to a turn, so that neither pointer has to be copied.
        while (true) {
          segment = Raw.s32(memory, previous + NEXT);
          if (Raw.u16(memory, segment + Runs.END) > from) {
            break;
          }
          previous = Raw.s32(memory, segment + NEXT);
          if (Raw.u16(memory, previous + Runs.END) > from) {
            int last = segment;
            segment = previous;
            previous = last;
            break;
          }
        }
        if (Raw.u16(memory, segment + Runs.START) < to) {
          if (held) {
            lastSegment = latest;
            siblings = links;
          }
          contest(previous, from, to);
          latest = lastSegment;
          links = siblings;
        } else if (held) {
          latest -= SEGMENT_BYTES;
          write(latest, previous, segment, from, to, links);
          links = latest + toLinks;
        } else {
          put(previous, segment, from, to);
        }
      } else if (RowEnds.stops(from)) {
        if (held) {
          lastSegment = latest;
          siblings = links;
        }
        return;
      }
      row += RowEnds.ROW_BYTES;
      head += 4;
      rowStart += 1 << Runs.COLUMN_BITS;
    }
  }

  /** Puts a segment of the new polygon between two others. */
  @Inline
  private void put(int previous, int next, int from, int to) {
    int segment = lastSegment - SEGMENT_BYTES;
    int links = siblings;
    lastSegment = segment;
    siblings = segment + toLinks;
    write(segment, previous, next, from, to, links);
  }

  @Inline
  private void write(int segment, int previous, int next, int from, int to, int links) {
    byte[] memory = this.memory;
    Raw.put32(memory, segment + NEXT, next);
    Raw.put16(memory, segment + Runs.START, from);
    Raw.put16(memory, segment + Runs.END, to);
    Raw.put32(memory, segment + Runs.LINK, links);
    Raw.put32(memory, previous + NEXT, segment);
  }

  /** The same if there is room. */
  @Inline
  private void link(int previous, int next, int from, int to) {
    if (lastSegment - floor < SEGMENT_BYTES) {
      overflowed = true;
    } else {
      put(previous, next, from, to);
    }
  }

  /** Inserts a span that overlaps the segment after this one, and perhaps more. */
  @NoInline
  @Hot
  private void contest(int previous, int from, int to) {
    byte[] memory = this.memory;
    int row = Runs.row(from);
    int own = nextSurface + Surface.DEPTH;
    int origin = Core.settle(Raw.s32(memory, own) + Raw.s32(memory, own + 8) * row);
    int across = Raw.s32(memory, own + 4);
    int segment = Raw.s32(memory, previous + NEXT);
    int start = Raw.u16(memory, segment + Runs.START);
    // The new polygon shows from `from` on, as far as the segments have been passed.
    do {
      int other = pool + Raw.u16(memory, segment + SURFACE) + Surface.DEPTH;
      int step = Core.settle(across - Raw.s32(memory, other + 4));
      int lead =
          Core.settle(origin - Raw.s32(memory, other) - Raw.s32(memory, other + 8) * row - 1);
      int end = Raw.u16(memory, segment + Runs.END);
      int lastLead = Core.settle(lead + step * (Math.min(end, to) - 1));
      lead = Core.settle(lead + step * Math.max(start, from));
      if ((lead ^ lastLead) < 0) {
        if (!splitWhereTheyCross(segment, Math.max(start, from), lead, step)) {
          return;
        }
      } else if (lead < 0) {
        if (from < start) {
          link(previous, segment, from, start);
        }
        if (end >= to) {
          return;
        }
        from = end;
        previous = segment;
      } else if (start < from) {
        if (end > to && !split(segment, to)) {
          return;
        }
        Raw.put16(memory, segment + Runs.END, from);
        previous = segment;
      } else if (end > to) {
        Raw.put16(memory, segment + Runs.START, to);
        break;
      } else {
        Raw.put16(memory, segment + Runs.START, end);
        Raw.put32(memory, previous + NEXT, Raw.s32(memory, segment + NEXT));
      }
      segment = Raw.s32(memory, previous + NEXT);
      start = Raw.u16(memory, segment + Runs.START);
    } while (start < to);
    link(previous, segment, from, to);
  }

  /** Splits a segment where a lead, which is given for one of its places, changes its sign. */
  @NoInline
  private boolean splitWhereTheyCross(int segment, int place, int lead, int step) {
    int closing = lead < 0 ? step : -step;
    int pixels = closing <= 0 ? 0 : Arithmetic.divide(lead < 0 ? ~lead : lead, closing);
    return split(
        segment, place + 1 + Math.min(pixels, Raw.u16(memory, segment + Runs.END) - place - 2));
  }

  /** Cuts a segment in two at a place, if there is room. */
  @NoInline
  @Cold
  private boolean split(int segment, int place) {
    int rest = lastSegment - SEGMENT_BYTES;
    if (rest - floor < 0) {
      overflowed = true;
      return false;
    }
    lastSegment = rest;
    for (int at = 0; at < SEGMENT_BYTES; at += 4) {
      Raw.put32(memory, rest + at, Raw.s32(memory, segment + at));
    }
    Raw.put16(memory, rest + Runs.START, place);
    Raw.put32(memory, segment + NEXT, rest);
    Raw.put16(memory, segment + Runs.END, place);
    Raw.put16(memory, segment + Runs.LINK, rest - pool);
    return true;
  }
}
