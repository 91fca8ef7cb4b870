package org.facet3d.engine;

import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** Tests and writes the depths along a row of a large triangle, from a nearness and its step. */
@Hot
final class DepthSpans {
  private static final int DEPTH_SHIFT = Projection.NEARNESS_BITS - 16;

  private DepthSpans() {}

  /** Writes depths for as long as they are nearer than those there, and returns how many. */
  @NoInline
  static int claim(byte[] depths, int start, int most, int nearness, int step) {
    int at = start;
    int end = start + 2 * most;
    if (most > 4 && isInRange(nearness, step, most)) {
      if ((at & 2) != 0) {
        if (!claimOne(depths, at, nearness)) {
          return 0;
        }
        nearness += step;
        at += 2;
      }
      // Where nothing has been drawn, four pixels need one test.
      int high = nearness << (16 - DEPTH_SHIFT);
      int highStep = step << (16 - DEPTH_SHIFT);
      int stop = at + ((end - at) & ~7);
      while (at != stop && (Raw.s32(depths, at) | Raw.s32(depths, at + 4)) == 0) {
        high = putPair(depths, at, high, highStep);
        high = putPair(depths, at + 4, high, highStep);
        at = Core.settle(at + 8);
      }
      nearness = high >>> (16 - DEPTH_SHIFT);
    }
    while (at != end && claimOne(depths, at, nearness)) {
      nearness += step;
      at += 2;
    }
    return (at - start) >> 1;
  }

  /** Stores the high halves of a value and the next, and returns the one after. */
  @Inline
  private static int putPair(byte[] depths, int at, int high, int step) {
    int next = Core.settle(high + step);
    Raw.put32(depths, at, next);
    Raw.put16(depths, at, high >>> 16);
    return Core.settle(next + step);
  }

  /** Whether the depths at both ends of so many steps fit 16 bits and are nearer than nothing. */
  @Inline
  static boolean isInRange(int nearness, int step, int steps) {
    int first = nearness >> DEPTH_SHIFT;
    int last = nearness + step * steps >> DEPTH_SHIFT;
    return (first | first - 1 | last | last - 1) >> 16 == 0;
  }

  /** Writes one depth if it is nearer than the one there, and tells whether it was. */
  @Inline
  static boolean claimOne(byte[] depths, int at, int nearness) {
    int depth = nearness >> DEPTH_SHIFT;
    if (depth <= Raw.u16(depths, at)) {
      return false;
    }
    Raw.put16(depths, at, depth);
    return true;
  }

  /** Counts the pixels, from a hidden one on, until one would be seen. */
  static int countHidden(byte[] depths, int start, int most, int nearness, int step) {
    int at = start;
    int end = start + 2 * most;
    do {
      nearness += step;
      at += 2;
    } while (at != end && nearness >> DEPTH_SHIFT <= Raw.u16(depths, at));
    return (at - start) >> 1;
  }
}
