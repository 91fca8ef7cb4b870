package org.facet3d.engine.lines;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Polygon;
import org.facet3d.engine.geometry.Reciprocals;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;

/**
 * Lines one pixel wide that are tested against depth. A <em>point</em> is a word with screen
 * coordinates x in its low half and y in its high half.
 *
 * <p>A line lights a pixel if it meets the diamond between the middles of the pixel's sides. So a
 * chain of lines, however short, is unbroken and one pixel thick. Each pixel is a function of the
 * two ends alone, wherever a strip starts.
 */
@Hot
final class LineRaster {
  /** What screen coordinates are ahead of the true place, in sixteenths of a pixel. */
  static final int SKEW = 7;

  private static final int DEPTH_FRACTION = 15;

  /** A line of up to this many pixels is shorter than {@link Reciprocals#LENGTH_LIMIT}. */
  private static final int SHORT_PIXELS = 60;

  private Strip strip;

  /** What lifts an edge's 16-bit depths, and gives them their fraction bits. */
  private int depthFactor;

  private int depthLift;

  /** The strip's rows, and the column after its last. */
  private int top;

  private int bottom;
  private int right;

  /**
   * Across a flat line and a steep one, in Q16 pixels: what makes a screen coordinate count from
   * the strip's border, and the distance to its other border.
   */
  private int flatSide;

  private int flatRoom;
  private int steepSide;
  private int steepRoom;

  /** The addresses of column 0 of the screen in the top row, and of row 0 in the first column. */
  private int flatOrigin;

  private int steepOrigin;
  private int stride;
  private int toDepth;
  private int ink;

  /** The column or row that a screen coordinate lies in. */
  @Inline
  static int pixel(int coordinate) {
    return (coordinate - SKEW) >> 4;
  }

  /** The least point that lies in a row. */
  @Inline
  static int startOfRow(int row) {
    return (row << 4) + SKEW << 16;
  }

  /** Turns to the rows that a strip has now. */
  void aim(Strip strip) {
    this.strip = strip;
    top = strip.top;
    bottom = strip.bottom;
    right = ClipSpace.ORIGIN + strip.width;
    flatSide = (1 << 11) - (SKEW << 12) - (top << 16);
    steepSide = (1 << 10) - (SKEW << 12) - (ClipSpace.ORIGIN << 16);
    flatRoom = bottom - top << 16;
    steepRoom = strip.width << 16;
    flatOrigin = strip.pixelAt(0, top);
    steepOrigin = strip.pixelAt(ClipSpace.ORIGIN, 0);
    stride = strip.stride;
    toDepth = strip.toDepth;
  }

  /**
   * Draws the part in the strip of a line. Its ink is a pixel in the strip's order, or RGB565 if it
   * is smooth, and then it may reach a pixel farther each way.
   */
  @NoInline
  void draw(int from, int fromDepth, int to, int toDepth, int ink, boolean smooth) {
    this.ink = ink;
    boolean down = Polygon.isAbove(from, to);
    int upperDepth = (down ? fromDepth : toDepth) << DEPTH_FRACTION;
    int lowerDepth = (down ? toDepth : fromDepth) << DEPTH_FRACTION;
    trace(down ? from : to, upperDepth, down ? to : from, lowerDepth, smooth);
  }

  /** The same for the {@link EdgeEntries} between two addresses, none of which needs clipping. */
  @NoInline
  void drawEdges(@Const byte[] memory, int at, int end, int vertices, DepthBias bias, int ink) {
    this.ink = ink;
    depthFactor = (1 << DEPTH_FRACTION) + (bias.fraction >> 16 - DEPTH_FRACTION);
    depthLift = bias.step << DEPTH_FRACTION;
    int topPoint = startOfRow(top);
    int bottomPoint = startOfRow(bottom);
    at -= EdgeEntries.BYTES;
    while (true) {
      // The search has copies of its own, so that they take registers only while it runs.
      int base = Core.settle(vertices);
      int stop = Core.settle(end);
      int above = Core.settle(topPoint);
      int below = Core.settle(bottomPoint);
      int upper;
      int lower;
      int from;
      int to;
      while (true) {
        at = Core.settle(at + EdgeEntries.BYTES);
        if (at == stop) {
          return;
        }
        upper = Raw.u8(memory, at + EdgeEntries.UPPER);
        from = Raw.s32(memory, base + upper * Slot.VERTEX_BYTES);
        if (Polygon.isAbove(from, below)) {
          lower = Raw.u8(memory, at + EdgeEntries.LOWER);
          to = Raw.s32(memory, base + lower * Slot.VERTEX_BYTES);
          if (!Polygon.isAbove(to, above)) {
            break;
          }
        }
      }
      int depths = Core.settle(base + Slot.VERTEX_DEPTH);
      int fromDepth = Raw.u16(memory, depths + upper * Slot.VERTEX_BYTES) * depthFactor + depthLift;
      int toDepth = Raw.u16(memory, depths + lower * Slot.VERTEX_BYTES) * depthFactor + depthLift;
      // A depth that is lifted beyond the nearest overflows into the sign.
      if ((fromDepth | toDepth) < 0) {
        fromDepth = fromDepth < 0 ? Integer.MAX_VALUE : fromDepth;
        toDepth = toDepth < 0 ? Integer.MAX_VALUE : toDepth;
      }
      trace(from, fromDepth, to, toDepth, false);
    }
  }

  /** Draws a line that does not go up. */
  @Inline
  private void trace(int upper, int upperDepth, int lower, int lowerDepth, boolean smooth) {
    int x0 = upper & 0xFFFF;
    int y0 = upper >>> 16;
    int x1 = lower & 0xFFFF;
    int y1 = lower >>> 16;
    if (x0 - x1 >= y1 - y0) {
      // Only here can the ends be one point.
      walk(x1, y1, x0, y0, Math.max(x0 - x1, 1), lowerDepth, upperDepth, false, smooth);
    } else if (x1 - x0 >= y1 - y0) {
      walk(x0, y0, x1, y1, x1 - x0, upperDepth, lowerDepth, false, smooth);
    } else {
      walk(y0, x0, y1, x1, y1 - y0, upperDepth, lowerDepth, true, smooth);
    }
  }

  /**
   * A point's place along the major axis in half pixels: odd inside a pixel's diamond, and even in
   * the diamond round a pixel's corner. Turned by 45 degrees, those are a chessboard's squares.
   * Points count as lying a quarter of a step further right and half a step further down, so that
   * none is on a border.
   */
  @Inline
  private static int halves(int along, int side, boolean steep) {
    return (along + side + 8 - 2 * SKEW >> 4) + (along - side + (steep ? 8 : 7) >> 4);
  }

  /** Steps from a start to an end along the major axis, and from a side to another across it. */
  @Inline
  private void walk(
      int start,
      int startSide,
      int end,
      int endSide,
      int run,
      int startDepth,
      int endDepth,
      boolean steep,
      boolean smooth) {
    int first = halves(start, startSide, steep) >> 1;
    // Half a pixel on, which rounds up.
    int stop = halves(end + 8, endSide + 8, steep) >> 1;
    int count = stop - first;
    // Neither overshoots: the Q16 slope is rounded down, and depth is shared out among the pixels.
    int slope;
    int depthStep;
    if (Integer.compareUnsigned(count - 1, SHORT_PIXELS) < 0) {
      slope = (endSide - startSide) * Reciprocals.ofLength(run) >> 4;
      depthStep = (endDepth - startDepth >> DEPTH_FRACTION) * (Reciprocals.ofLength(count) >> 5);
    } else if (count > 0) {
      slope = Arithmetic.divide(endSide - startSide << 15, run) << 1;
      depthStep = Arithmetic.divide(endDepth - startDepth, count);
    } else {
      return;
    }
    int depth = startDepth + (depthStep >> 1);
    // The side counts from the strip's border. A smooth line also inks the pixel before.
    int side = Core.settle((steep ? steepSide : flatSide) + (startSide << 12));
    side += (((first << 4) + 8 + SKEW - start) * slope >> 4) + (smooth ? 1 << 15 : 0);
    int room = (steep ? steepRoom : flatRoom) + (smooth ? 1 << 16 : 0);

    int least = steep ? top : ClipSpace.ORIGIN;
    int limit = steep ? bottom : right;
    if (first < least || stop > limit) {
      int skipped = Math.max(least - first, 0);
      first += skipped;
      stop = Math.min(stop, limit);
      if (stop <= first) {
        return;
      }
      side += skipped * slope;
      depth += skipped * depthStep;
      count = stop - first;
    }
    int lastSide = side + (count - 1) * slope;
    if (Integer.compareUnsigned(side, room) >= 0 || Integer.compareUnsigned(lastSide, room) >= 0) {
      if ((side & lastSide) < 0 || (side >= room && lastSide >= room)) {
        return;
      }
      int entered = slope < 0 ? room - 1 - side : side;
      int speed = Math.abs(slope);
      if (lastSide < 0 || lastSide >= room) {
        stop = first + Arithmetic.divide(room - 1 - entered, speed) + 1;
      }
      if (entered < 0) {
        int early = Arithmetic.divide(speed - 1 - entered, speed);
        first += early;
        side += early * slope;
        depth += early * depthStep;
      }
    }
    int forward = steep ? stride : 2;
    int sideways = steep ? 2 : stride;
    // Addresses count from the line's end, so that the loop needs no comparison.
    int pixelsEnd = Core.settle((steep ? steepOrigin : flatOrigin) + stop * forward);
    int offset = Core.settle(first - stop) * forward;
    if (smooth) {
      blend(pixelsEnd + offset, stop - first, side, slope, depth, depthStep, steep);
      return;
    }
    byte[] pixels = strip.color;
    byte[] depths = strip.depth;
    int depthsEnd = Core.settle(pixelsEnd + toDepth);
    do {
      int at = Core.settle(offset + (side >> 16) * sideways);
      if (depth >> DEPTH_FRACTION > Raw.u16(depths, depthsEnd + at)) {
        // A core that shifts as it compares is better off shifting again than keeping the result.
        depth = Core.hasRotate() ? Core.settle(depth) : depth;
        Raw.put16(depths, depthsEnd + at, depth >> DEPTH_FRACTION);
        Raw.put16(pixels, pixelsEnd + at, ink);
      }
      side += slope;
      depth += depthStep;
      offset += forward;
    } while (offset != 0);
  }

  /** Shares each step's ink between two pixels. The side counts from one before the border. */
  private void blend(
      int base, int count, int side, int slope, int depth, int depthStep, boolean steep) {
    int sideways = steep ? 2 : stride;
    int room = (steep ? steepRoom : flatRoom) >> 16;
    int spread = Pixels.spread(ink);
    for (int i = 0; i < count; i++) {
      int aside = side >> 16;
      int weight = ((side & 0xFFFF) + (1 << 10)) >> 11;
      int at = base + aside * sideways;
      if (aside > 0) {
        mix(strip, at - sideways, depth >> DEPTH_FRACTION, spread, Pixels.FULL_LIGHT - weight);
      }
      if (aside < room) {
        mix(strip, at, depth >> DEPTH_FRACTION, spread, weight);
      }
      side += slope;
      depth += depthStep;
      base += steep ? stride : 2;
    }
  }

  @Inline
  static void mix(Strip strip, int at, int inverseDepth, int spread, int weight) {
    if (inverseDepth > Raw.u16(strip.depth, at + strip.toDepth)) {
      int under = Pixels.spread(Pixels.order(Raw.u16(strip.color, at), strip.highByteFirst));
      int mixed = Pixels.light(spread * weight + under * (Pixels.FULL_LIGHT - weight), 1);
      Raw.put16(strip.color, at, Pixels.order(mixed, strip.highByteFirst));
    }
  }
}
