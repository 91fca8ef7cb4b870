package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.math.Fixed;

/**
 * Takes x, y and the depth w to the screen. The space is scaled so that one object's values fill 30
 * bits, and x / w and y / w run from -1 to 1 across the guard band.
 *
 * <p>Screen coordinates have four fraction bits, and are offset so that they are never negative and
 * so that dropping the fraction gives the first pixel whose centre is not before them.
 */
@Hot
@Internal
@Cold
public final class ClipSpace {
  /** The number that screen coordinates give to the panel's first column and row. */
  public static final int ORIGIN = View.GUARD_PIXELS;

  static final int LIMIT = (1 << 30) - 1;

  /** The bits of the inverse depth that {@link #place} works with, which is one over the depth. */
  private static final int INVERSE_DEPTH_BITS = 27;

  /** A little over a half, since {@link #toScreen} first rounds down. */
  private static final int ROUNDING = 5 << 13;

  /** The middle of the panel, for {@link #toScreen}. */
  final int centerX;

  final int centerY;

  /** The w at which things are cut, and that is given the greatest inverse depth. */
  public int near;

  /** In an orthographic view, what x and y are divided by in place of w; else 0. */
  int fixedDivisor;

  /** Whether all of the object is beyond the start of the depth strip's range. */
  boolean uncut;

  /** Whether some of it lies between the near plane and that start. */
  boolean reachesClose;

  /** The w of the near plane, and of that start. */
  public int closeNear;

  int depthNear;

  private final View view;
  private int factor;
  private int shift;
  private int inverseDepthScale;

  /** In an orthographic view: the w of the object's middle, and the inverse depth there. */
  private int middle;

  private int inverseDepthAtMiddle;

  ClipSpace(View view) {
    this.view = view;
    centerX = (center(view.width) << 16) + ROUNDING;
    centerY = (center(view.height) << 16) + ROUNDING;
  }

  /** The screen coordinate of the middle of a panel this wide or high. */
  @Inline
  static int center(int pixels) {
    return ORIGIN * 16 + pixels * 8 + 7;
  }

  /** Scales the space for a sphere at a depth, whose centre is at most so far off the axis. */
  public void fit(long depth, long aside, long radius) {
    long extent = (aside + radius >> 4) * Math.max(view.focal, Fixed.ONE / 4) >> 12;
    extent = Math.max(Math.max(extent, view.fixedDepth), Math.abs(depth) + radius);
    shift = Math.max(49 - Long.numberOfLeadingZeros(extent), 0);
    factor = Arithmetic.divide(1 << 29, (int) (extent >> shift) + 2);
    int start = view.near << view.depthBits;
    uncut = depth - radius >= start;
    reachesClose = !uncut && view.depthBits != 0;
    closeNear = Math.max(toClip(Math.min(view.near, depth + radius)), 1);
    depthNear = Math.max(toClip(Math.min(start, depth + radius)), 1);
    fixedDivisor = 0;
    if (view.orthographic) {
      fixedDivisor = Math.max(toClip(view.fixedDepth), 1);
      long range = view.far - view.near;
      long max = (1 << INVERSE_DEPTH_BITS) - (1 << 19);
      middle = toClip(depth);
      inverseDepthAtMiddle = (int) ((view.far - depth) * max / range) + (1 << 18);
      inverseDepthScale = (int) Math.min((max << 23) / factor * (1L << shift) / range, LIMIT);
    }
    chooseRange(false);
  }

  /**
   * Has inverse depth count from the near plane if close, and else from the depth strip's start.
   */
  @Inline
  public void chooseRange(boolean close) {
    near = close ? closeNear : depthNear;
    if (fixedDivisor == 0) {
      // Inverse depth keeps a little away from its limit, which interpolation may overshoot.
      inverseDepthScale = near - (near >> 9);
    }
  }

  /** Moves what is projected next a hair back, so that it loses where rounding would decide. */
  @Inline
  void setBack() {
    if (fixedDivisor == 0) {
      inverseDepthScale -= inverseDepthScale >> 12;
    }
  }

  /** A depth, or a length along the line of sight, in this space. */
  public int toClip(long length) {
    return (int) (length * (2L * factor) >> shift);
  }

  /** The depth that a w stands for. */
  long fromClip(int w) {
    return ((long) w << shift) / (2L * factor);
  }

  /** Whether a depth of any size comes before four times a w. */
  boolean isBefore(long depth, int quarter) {
    return depth * factor >> shift + 1 < quarter;
  }

  /** As {@link #toClip}, for a length across the line of sight. */
  public int toClipAcross(long length) {
    return (int) (Arithmetic.multiplyLong((int) (length * factor >> shift + 1), view.focal) >> 14);
  }

  /** What x and y are divided by at a depth. */
  @Inline
  public int divisor(int w) {
    return fixedDivisor != 0 ? fixedDivisor : w;
  }

  /** A quarter of how far x and y may go at a depth. */
  @Inline
  int guard(int w) {
    int divisor = divisor(w) >> 2;
    return divisor - (divisor >> 6);
  }

  /** A bit for each plane that a point lies outside: near, left, right, top and bottom. */
  @Inline
  int outside(int x, int y, int w) {
    int guard = guard(w);
    if ((w - near | guard - Math.abs(x >> 2) | guard - Math.abs(y >> 2)) >= 0 && w > 0) {
      return 0;
    }
    int planes = w < near ? 1 : 0;
    planes |= guard + (x >> 2) < 0 ? 2 : 0;
    planes |= guard - (x >> 2) < 0 ? 4 : 0;
    planes |= guard + (y >> 2) < 0 ? 8 : 0;
    return planes | (guard - (y >> 2) < 0 ? 16 : 0);
  }

  /** Projects a point that lies inside all those planes, to a vertex as a {@link Slot} has it. */
  @Inline
  void place(byte[] to, int vertex, int x, int y, int w) {
    int divisor = Math.min(Math.max(divisor(w), 1), LIMIT);
    int up = Reciprocals.bitsShort(divisor);
    int reciprocal = Reciprocals.ofUsualDepth(divisor << up);
    Raw.put16(to, vertex + Slot.VERTEX_X, toScreen(x << up, reciprocal, centerX) >>> 16);
    Raw.put16(to, vertex + Slot.VERTEX_Y, toScreen(y << up, reciprocal, centerY) >>> 16);
    int word =
        fixedDivisor == 0
            ? inverseDepthWord(Arithmetic.multiplyQ16(inverseDepthScale << up, reciprocal))
            : linearWord(w);
    Raw.put32(to, vertex + Slot.VERTEX_INVERSE_DEPTH, word);
  }

  @Inline
  int inverseDepthScale() {
    return inverseDepthScale;
  }

  /** A screen coordinate in the high half, from an x or y, its depth's reciprocal and a middle. */
  @Inline
  static int toScreen(int clip, int reciprocal, int middle) {
    return (clip >> 13) * reciprocal + middle;
  }

  @Inline
  static int inverseDepthWord(int inverseDepth) {
    return inverseDepth << (32 - INVERSE_DEPTH_BITS);
  }

  @NoInline
  private int linearWord(int w) {
    int behind = (int) (Arithmetic.multiplyLong(w - middle, inverseDepthScale) >> 24);
    return inverseDepthWord(inverseDepthAtMiddle - behind);
  }
}
