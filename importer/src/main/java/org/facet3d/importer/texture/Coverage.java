package org.facet3d.importer.texture;

import java.util.Arrays;
import org.facet3d.importer.model.Texture.Wrap;

/** Which texels of a picture a model's triangles can show. */
final class Coverage {
  /** No triangle reaches the texel. */
  static final byte UNUSED = 0;

  /** A triangle reaches into the texel but misses its centre. */
  static final byte TOUCHED = 1;

  /** A triangle holds the texel's centre. */
  static final byte INSIDE = 2;

  /** In texels: an edge that lies on a texel's border, give or take rounding, stays out of it. */
  private static final double SLACK = 1.0 / 256;

  /**
   * Triangles that tile or overlap could take time without bound. Once they have marked this many
   * times the picture's area it is no atlas, and all of it counts as used.
   */
  private static final int MAX_LAYERS = 32;

  private final int width;
  private final int height;
  private final Wrap wrapU;
  private final Wrap wrapV;
  private final byte[] levels;
  private final double[] xs = new double[3];
  private final double[] ys = new double[3];
  private double budget;
  private double left;
  private double right;

  private Coverage(int width, int height, Wrap wrapU, Wrap wrapV) {
    this.width = width;
    this.height = height;
    this.wrapU = wrapU;
    this.wrapV = wrapV;
    this.levels = new byte[width * height];
  }

  /** Returns a level per texel, given six floats per triangle. No triangles means all inside. */
  static byte[] of(int width, int height, Wrap wrapU, Wrap wrapV, float[] triangles) {
    Coverage coverage = new Coverage(width, height, wrapU, wrapV);
    coverage.budget = (double) MAX_LAYERS * width * height + 16.0 * triangles.length;
    boolean isAtlas = triangles.length > 0;
    for (int i = 0; i < triangles.length && isAtlas; i += 6) {
      isAtlas = coverage.add(triangles, i);
    }
    if (!isAtlas) {
      Arrays.fill(coverage.levels, INSIDE);
    }
    return coverage.levels;
  }

  /** Marks one triangle, or returns false if that would overrun the budget. */
  private boolean add(float[] triangles, int start) {
    for (int corner = 0; corner < 3; corner++) {
      xs[corner] = (double) triangles[start + 2 * corner] * width;
      ys[corner] = (double) triangles[start + 2 * corner + 1] * height;
      if (!(Math.abs(xs[corner]) + Math.abs(ys[corner]) < 1 << 29)) {
        return false;
      }
    }
    double top = Math.min(ys[0], Math.min(ys[1], ys[2]));
    double bottom = Math.max(ys[0], Math.max(ys[1], ys[2]));
    int lastRow = lastTexel(top, bottom);
    for (int y = firstTexel(top, bottom); y <= lastRow; y++) {
      int row = wrapV.texel(y, height) * width;
      if (findSpan(y, y + 1)) {
        mark(row, firstTexel(left, right), lastTexel(left, right), TOUCHED);
      }
      if (findSpan(y + 0.5, y + 0.5)) {
        mark(row, (int) Math.ceil(left - 0.5), (int) Math.floor(right - 0.5), INSIDE);
      }
      if (--budget < 0) {
        return false;
      }
    }
    return true;
  }

  /** Sets left and right to the triangle's extent between two heights, if it has any there. */
  private boolean findSpan(double top, double bottom) {
    left = Double.POSITIVE_INFINITY;
    right = Double.NEGATIVE_INFINITY;
    for (int a = 0, b = 2; a < 3; b = a++) {
      int upper = ys[a] < ys[b] ? a : b;
      int lower = a + b - upper;
      if (ys[lower] < top || ys[upper] > bottom) {
        continue;
      }
      double from = xs[upper];
      double to = xs[lower];
      double slope = (to - from) / (ys[lower] - ys[upper]);
      if (ys[upper] < top) {
        from += (top - ys[upper]) * slope;
      }
      if (ys[lower] > bottom) {
        to -= (ys[lower] - bottom) * slope;
      }
      left = Math.min(left, Math.min(from, to));
      right = Math.max(right, Math.max(from, to));
    }
    return left <= right;
  }

  private void mark(int row, int first, int last, byte level) {
    int from = wrapU == Wrap.CLAMP && first <= last ? wrapU.texel(first, width) : first;
    int to = wrapU == Wrap.CLAMP && first <= last ? wrapU.texel(last, width) : last;
    to = Math.min(to, from + 2 * width);
    boolean wraps = from < 0 || to >= width;
    for (int x = from; x <= to; x++) {
      int at = row + (wraps ? wrapU.texel(x, width) : x);
      if (levels[at] < level) {
        levels[at] = level;
      }
    }
    budget -= Math.max(0, to - from) / 2.0;
  }

  private static int firstTexel(double from, double to) {
    return (int) Math.floor(Math.min(from + SLACK, to));
  }

  private static int lastTexel(double from, double to) {
    return Math.max(firstTexel(from, to), (int) Math.floor(to - SLACK));
  }
}
