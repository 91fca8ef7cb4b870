package org.facet3d.engine.lines;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Reciprocals;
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
  private static final int SHORT_PIXELS = 64;

  private LineRaster() {}

  /** The column or row that a screen coordinate lies in. */
  @Inline
  static int pixel(int coordinate) {
    return (coordinate - SKEW) >> 4;
  }

  /** Draws the part in the strip of a line, in a pixel that is already in the strip's order. */
  @NoInline
  static void draw(Strip strip, int from, int fromDepth, int to, int toDepth, int ink) {
    trace(strip, from, fromDepth, to, toDepth, ink, false);
  }

  /** Draws an anti-aliased line in RGB565. It may reach a pixel farther each way. */
  @NoInline
  static void drawSmooth(Strip strip, int from, int fromDepth, int to, int toDepth, int ink) {
    trace(strip, from, fromDepth, to, toDepth, ink, true);
  }

  @Inline
  private static void trace(
      Strip strip, int from, int fromDepth, int to, int toDepth, int ink, boolean smooth) {
    int x0 = (from & 0xFFFF) - SKEW;
    int y0 = (from >>> 16) - SKEW;
    int x1 = (to & 0xFFFF) - SKEW;
    int y1 = (to >>> 16) - SKEW;
    int margin0 = margin(from);
    int margin1 = margin(to);
    boolean steep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
    if (steep && y1 >= y0) {
      walk(strip, y0, x0, y1, x1, margin0, margin1, fromDepth, toDepth, ink, true, smooth);
    } else if (steep) {
      walk(strip, y1, x1, y0, x0, margin1, margin0, toDepth, fromDepth, ink, true, smooth);
    } else if (x1 >= x0) {
      walk(strip, x0, y0, x1, y1, margin0, margin1, fromDepth, toDepth, ink, false, smooth);
    } else {
      walk(strip, x1, y1, x0, y0, margin1, margin0, toDepth, fromDepth, ink, false, smooth);
    }
  }

  /**
   * Nothing for an end inside its pixel's diamond, else half a pixel. Turned by 45 degrees, the
   * diamonds are the dark squares of a chessboard. Points count as lying a quarter of a step
   * further right and half a step further down, so that none is on a border.
   */
  @Inline
  private static int margin(int point) {
    int y = point >>> 16;
    return ((point + y + 24 - 2 * SKEW) ^ (point - y + 7)) >> 1 & 8;
  }

  /** Steps from a start to an end along the major axis, and from a side to another across it. */
  @Inline
  private static void walk(
      Strip strip,
      int start,
      int startSide,
      int end,
      int endSide,
      int startMargin,
      int endMargin,
      int startDepth,
      int endDepth,
      int ink,
      boolean steep,
      boolean smooth) {
    int first = (start + startMargin) >> 4;
    int stop = ((end - endMargin) >> 4) + 1;
    if (stop <= first) {
      return;
    }
    int slope = slope(endSide - startSide, end - start);
    int side = (startSide << 12) + (steep ? 1 << 10 : 1 << 11) - (smooth ? 1 << 15 : 0);
    side += ((first << 4) + 8 - start) * slope >> 4;
    int depthStep = depthStep(endDepth - startDepth, stop - first);
    int depth = (startDepth << DEPTH_FRACTION) + (depthStep >> 1);

    int right = ClipSpace.ORIGIN + strip.width;
    int skipped = Math.max((steep ? strip.top : ClipSpace.ORIGIN) - first, 0);
    int count = Math.min(stop, steep ? strip.bottom : right) - first - skipped;
    // From here the side counts from the strip's border. A smooth line also inks the next pixel.
    int lowest = steep ? ClipSpace.ORIGIN : strip.top;
    int room = (steep ? strip.width : strip.bottom - lowest) + (smooth ? 1 : 0) << 16;
    side += skipped * slope - ((smooth ? lowest - 1 : lowest) << 16);
    if (count <= 0) {
      return;
    }
    int lastSide = side + (count - 1) * slope;
    if ((side | lastSide | (room - 1 - side) | (room - 1 - lastSide)) < 0) {
      if ((side & lastSide) < 0 || (side >= room && lastSide >= room)) {
        return;
      }
      int entered = slope < 0 ? room - 1 - side : side;
      int speed = Math.abs(slope);
      int early = entered < 0 ? Arithmetic.divide(speed - 1 - entered, speed) : 0;
      if (lastSide < 0 || lastSide >= room) {
        count = Arithmetic.divide(room - 1 - entered, speed) + 1;
      }
      count -= early;
      skipped += early;
      side += early * slope;
    }
    depth += skipped * depthStep;
    first += skipped;
    if (smooth) {
      blend(strip, first, count, side, slope, depth, depthStep, ink, steep);
      return;
    }
    byte[] pixels = strip.color;
    byte[] depths = strip.depth;
    int toDepth = strip.toDepth;
    int stride = 2 * strip.width;
    int forward = steep ? stride : 2;
    int sideways = steep ? 2 : stride;
    int base = strip.origin + first * forward + lowest * sideways;
    int last = base + count * forward;
    do {
      int at = base + (side >> 16) * sideways;
      int inverseDepth = depth >> DEPTH_FRACTION;
      if (inverseDepth > Raw.u16(depths, at + toDepth)) {
        Raw.put16(depths, at + toDepth, inverseDepth);
        Raw.put16(pixels, at, ink);
      }
      side += slope;
      depth += depthStep;
      base += forward;
    } while (base != last);
  }

  /** A Q16 slope of at most one, which never overshoots. */
  @Inline
  private static int slope(int rise, int run) {
    if (run < Reciprocals.LENGTH_LIMIT) {
      return rise * Reciprocals.ofLength(Math.max(run, 1)) >> 4;
    }
    return Arithmetic.divide(rise << 15, run) << 1;
  }

  /** Depth is shared out among the pixels, so that it never goes beyond that of either end. */
  @Inline
  private static int depthStep(int change, int pixels) {
    if (pixels < SHORT_PIXELS) {
      return change * (Reciprocals.ofLength(pixels) >> (20 - DEPTH_FRACTION));
    }
    return Arithmetic.divide(change << DEPTH_FRACTION, pixels);
  }

  /** Shares each step's ink between two pixels. The side counts from one before the border. */
  private static void blend(
      Strip strip,
      int first,
      int count,
      int side,
      int slope,
      int depth,
      int depthStep,
      int ink,
      boolean steep) {
    int stride = 2 * strip.width;
    int sideways = steep ? 2 : stride;
    int room = steep ? strip.width : strip.bottom - strip.top;
    int base = strip.origin + (steep ? first * stride + 2 * ClipSpace.ORIGIN : 0);
    base += steep ? 0 : strip.top * stride + 2 * first;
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
