package org.facet3d.engine.lines;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Inline;
import org.facet3d.engine.geometry.View;

/** Brings a line's depths forward by about a pixel, so that it wins over a surface it lies on. */
final class DepthBias {
  /** What keeps a silhouette in sight moves a line or a surface at most this many biases. */
  static final int MAX_BIASES = 8;

  /** Covers the rounding of the line's depth and the surface's. */
  private static final int MIN = 3;

  /** One pixel over the focal length in Q16, times {@link View#focal}. */
  private static final int PIXEL = (1 << 30) / (View.GUARD_PIXELS / 4);

  private static final int MAX_FRACTION = 1 << 12;
  private static final int NEAREST = 0xFFFF;

  /** A depth gains this Q16 share of itself, and then the step. */
  int fraction;

  int step;
  private int focal;

  /** Follows a frame's view. */
  void fit(View view) {
    if (view.focal == focal && !view.orthographic) {
      return;
    }
    fraction = Math.min(Arithmetic.divide(PIXEL, Math.max(view.focal, 1)), MAX_FRACTION);
    step = MIN;
    focal = view.focal;
    if (view.orthographic) {
      long gain = Arithmetic.multiplyLong(view.fixedDepth, fraction) / (view.far - view.near);
      step += (int) Math.min(gain, MAX_FRACTION);
      fraction = 0;
      focal = -1;
    }
  }

  /** How far a 16-bit depth is lifted. */
  @Inline
  int reach(int depth) {
    return (depth * fraction >> 16) + step;
  }

  /** Lifts a 16-bit depth, in which greater is nearer. */
  @Inline
  int apply(int depth) {
    return Math.min(depth + reach(depth), NEAREST);
  }

  /** Lifts a depth further for a brush, whose sides would sink into a sloping surface. */
  int forBrush(int depth, int style) {
    return Math.min(depth + Brush.margin(style) * reach(depth), NEAREST);
  }

  /** Lifts a depth after taking it some way towards another, if that is nearer. */
  @Inline
  int applyTowards(int depth, int other) {
    return apply(other > depth ? Math.min(other, depth + MAX_BIASES * reach(depth)) : depth);
  }
}
