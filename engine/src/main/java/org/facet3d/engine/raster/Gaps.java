package org.facet3d.engine.raster;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;

/**
 * Finds the stretches of a row that neither the depth strip nor the span buffer has anything in.
 */
@Hot
@Internal
public final class Gaps {
  /** The gap last found, in the panel's columns. */
  public int from;

  public int to;

  private final byte[] memory;
  private final Strip strip;
  private SpanBuffer spans;
  private int segment;

  /** The place of the row's first pixel, and the address of its depth. */
  private int rowPlace;

  private int rowDepths;

  /** The column at which the next segment starts, and the one at which the search ends. */
  private int covered;

  private int end;

  public Gaps(byte[] memory, Strip strip) {
    this.memory = memory;
    this.strip = strip;
  }

  /** Starts on a row. The span buffer is null unless its window has the row. */
  @Inline
  public void begin(SpanBuffer spans, int row) {
    this.spans = spans;
    rowDepths = strip.depthAt(ClipSpace.ORIGIN, row);
    to = 0;
    end = strip.width;
    covered = spans == null ? end : 0;
    if (spans != null) {
      segment = spans.firstSegment(row);
      rowPlace = row - spans.top << Runs.COLUMN_BITS;
    }
  }

  /** Moves to the next gap, and tells whether there is one. */
  @NoInline
  public boolean next() {
    int x = to;
    while (x < end) {
      if (x == covered) {
        x = passSegments(x);
        continue;
      }
      int tested = Math.min(covered, strip.depthsTo());
      int start = x >= strip.depthsFrom() && x < tested ? passDrawn(x, tested) : x;
      x = Math.max(start, strip.depthsFrom());
      if (x < tested) {
        x = VisibleRuns.skipEmpty(strip.depth, rowDepths + 2 * x, rowDepths + 2 * tested);
        x = x - rowDepths >> 1;
      }
      x = x < tested ? x : covered;
      if (x != start) {
        from = start;
        to = x;
        return true;
      }
    }
    return false;
  }

  /** The same more quickly in a strip without depths. */
  @Inline
  public boolean nextBetweenSegments() {
    from = to == covered && to != end ? passSegments(to) : to;
    to = covered;
    return from < end;
  }

  /** Returns the first column from one on that has no segment, and finds where the next starts. */
  @Inline
  private int passSegments(int x) {
    int place = rowPlace + x;
    int start;
    while ((start = Raw.u16(memory, segment + Runs.START)) <= place) {
      place = Math.max(place, Raw.u16(memory, segment + Runs.END));
      segment = spans.nextSegment(segment);
    }
    covered = Math.min(start - rowPlace, end);
    return place - rowPlace;
  }

  /** Neighbouring depths mostly share a bit, which proves many of them drawn at once. */
  @Inline
  private int passDrawn(int x, int to) {
    @Const byte[] depths = strip.depth;
    int at = rowDepths + 2 * x;
    int last = rowDepths + 2 * to;
    while (at != last && Raw.u16(depths, at) != 0) {
      at = (at + 2) & ~3;
      int stop = at + (last - at & -32);
      while (at != stop && isInBoth(shared(depths, at) & shared(depths, at + 16))) {
        at += 32;
      }
      if (last - at >= 16 && isInBoth(shared(depths, at))) {
        at += 16;
      }
      int doubtful = at + Math.min(last - at, 16);
      while (at != doubtful && Raw.u16(depths, at) != 0) {
        at += 2;
      }
    }
    return at - rowDepths >> 1;
  }

  /** The bits that four words share. */
  @Inline
  private static int shared(@Const byte[] depths, int at) {
    return Raw.s32(depths, at)
        & Raw.s32(depths, at + 4)
        & Raw.s32(depths, at + 8)
        & Raw.s32(depths, at + 12);
  }

  /** Whether the halves of a word share a bit. */
  @Inline
  private static boolean isInBoth(int bits) {
    return (bits & bits << 16) != 0;
  }
}
