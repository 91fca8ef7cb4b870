package org.facet3d.canvas;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * Lines one pixel wide. A line is walked along its major axis from the end with the smaller
 * coordinate. With major span n and minor span m, step k lies ceil((k m - floor(n / 2)) / n) along
 * the minor axis. That is the Cyber Fidget's rule, and it lets a strip start at any step.
 */
@Hot
final class Lines {
  /** Ends within this distance of the origin keep every product inside 31 bits. */
  static final int NEAR = 1 << 14;

  private Lines() {}

  @Inline
  static boolean isNear(int x0, int y0, int x1, int y1) {
    return ((x0 + NEAR | y0 + NEAR | x1 + NEAR | y1 + NEAR) & -2 * NEAR) == 0;
  }

  /** Draws a line whose ends are both near. */
  static void draw(CanvasStrip strip, int x0, int y0, int x1, int y1) {
    if (!strip.contains(x0, y0) || !strip.contains(x1, y1)) {
      drawCut(strip, x0, y0, x1, y1);
      return;
    }
    int across = x1 - x0;
    int down = y1 - y0;
    int wide = Math.abs(across);
    int high = Math.abs(down);
    int row = strip.width << 1;
    // Either way round, a line whose spans have opposite signs steps back along its minor axis.
    boolean rising = (across ^ down) < 0;
    if (high > wide) {
      int start = down < 0 ? strip.address(x1, y1) : strip.address(x0, y0);
      walk(strip, start, high, -(high >> 1), row, rising ? -2 : 2, high, wide);
    } else {
      int start = across < 0 ? strip.address(x1, y1) : strip.address(x0, y0);
      walk(strip, start, wide, -(wide >> 1), 2, rising ? -row : row, wide, high);
    }
  }

  @NoInline
  private static void drawCut(CanvasStrip strip, int x0, int y0, int x1, int y1) {
    int across = Math.abs(x1 - x0);
    int down = Math.abs(y1 - y0);
    boolean steep = down > across;
    boolean backward = steep ? y1 < y0 : x1 < x0;
    int x = backward ? x1 : x0;
    int y = backward ? y1 : y0;
    int endX = backward ? x0 : x1;
    int endY = backward ? y0 : y1;
    int major = steep ? down : across;
    int minor = steep ? across : down;
    int sign = (steep ? endX < x : endY < y) ? -1 : 1;
    int right = strip.width - 1;
    int lower = strip.bottom - 1;
    int first = Math.max(0, steep ? strip.top - y : -x);
    int last = Math.min(major, steep ? lower - y : right - x);
    int toLow = steep ? -x : strip.top - y;
    int toHigh = steep ? right - x : lower - y;
    int enter = sign > 0 ? toLow : -toHigh;
    int leave = sign > 0 ? toHigh : -toLow;
    if (enter > minor || leave < 0 || first > last) {
      return;
    }
    if (enter > 0) {
      first = Math.max(first, lastStepAt(enter - 1, major, minor) + 1);
    }
    if (leave < minor) {
      last = Math.min(last, lastStepAt(leave, major, minor));
    }
    if (first > last) {
      return;
    }
    int error = -(major >> 1);
    if (first > 0) {
      error += first * minor;
      int aside = Arithmetic.divide(error + major - 1, major);
      error -= aside * major;
      x += steep ? aside * sign : first;
      y += steep ? first : aside * sign;
    }
    int row = strip.width << 1;
    int forward = steep ? row : 2;
    int sideways = (steep ? 2 : row) * sign;
    walk(strip, strip.address(x, y), last - first, error, forward, sideways, major, minor);
  }

  /** Draws an anti-aliased line whose ends are both near: two pixels share each step's ink. */
  static void drawSmooth(CanvasStrip strip, int x0, int y0, int x1, int y1) {
    boolean steep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
    boolean backward = steep ? y1 < y0 : x1 < x0;
    int start = steep ? Math.min(y0, y1) : Math.min(x0, x1);
    int end = steep ? Math.max(y0, y1) : Math.max(x0, x1);
    int side = steep ? (backward ? x1 : x0) : (backward ? y1 : y0);
    int rise = (steep ? x0 + x1 : y0 + y1) - 2 * side;
    int slope = start == end ? 0 : Arithmetic.divide(rise << 16, end - start); // Q16
    int first = Math.max(start, steep ? strip.top : 0);
    int last = Math.min(end, (steep ? strip.bottom : strip.width) - 1);
    int pixel = strip.ordered(strip.ink);
    // Half a weight is added, so that the slope's rounding cannot dim the far end.
    int position = (side << 16) + 1024 + (first - start) * slope;
    for (int along = first; along <= last; along++) {
      int aside = position >> 16;
      int fraction = position >> 11 & (CanvasStrip.OPAQUE - 1);
      shade(
          strip,
          steep ? aside : along,
          steep ? along : aside,
          pixel,
          CanvasStrip.OPAQUE - fraction);
      shade(strip, steep ? aside + 1 : along, steep ? along : aside + 1, pixel, fraction);
      position += slope;
    }
  }

  @Inline
  private static void shade(CanvasStrip strip, int x, int y, int pixel, int weight) {
    if (strip.contains(x, y)) {
      strip.blend(strip.address(x, y), pixel, weight);
    }
  }

  /** The last step that lies no more than {@code aside} along the minor axis. */
  @Inline
  private static int lastStepAt(int aside, int major, int minor) {
    return Arithmetic.divide(aside * major + (major >> 1), minor);
  }

  @Inline
  private static void walk(
      CanvasStrip strip,
      int start,
      int steps,
      int startError,
      int forward,
      int sideways,
      int major,
      int minor) {
    byte[] pixels = strip.pixels;
    int ink = strip.ink;
    int at = start;
    int error = startError;
    for (int left = steps; left >= 0; left--) {
      Raw.put16(pixels, at, ink);
      at += forward;
      error += minor;
      if (error > 0) {
        error -= major;
        at += sideways;
      }
    }
  }
}
