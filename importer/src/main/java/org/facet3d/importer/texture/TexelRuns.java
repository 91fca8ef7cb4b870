package org.facet3d.importer.texture;

/** The texels that a triangle touches, a row at a time. */
public final class TexelRuns {
  /** In texels: a corner that lies on a texel's border, give or take rounding, stays out of it. */
  static final double SLACK = 0.125;

  /** A question about one row's texels, from a first column to a last. */
  public interface Test {
    /** Answers it for one row. */
    boolean holds(int row, int first, int last);
  }

  private TexelRuns() {}

  /** Whether a test holds for every row of a triangle of x, y pairs in texels. */
  public static boolean all(double[] xy, Test test) {
    double top = Math.min(xy[1], Math.min(xy[3], xy[5]));
    double bottom = Math.max(xy[1], Math.max(xy[3], xy[5]));
    for (int row = (int) top; row <= (int) bottom; row++) {
      double left = Double.MAX_VALUE;
      double right = 0;
      for (int edge = 0; edge < 6; edge += 2) {
        int next = (edge + 2) % 6;
        double from = xy[edge + 1];
        double to = xy[next + 1];
        if (Math.max(from, to) < row || Math.min(from, to) > row + 1) {
          continue;
        }
        for (int side = 0; side < 2; side++) {
          double fraction = from == to ? side : (row + side - from) / (to - from);
          double x = xy[edge] + (xy[next] - xy[edge]) * Math.max(0, Math.min(1, fraction));
          left = Math.min(left, x);
          right = Math.max(right, x);
        }
      }
      if (!test.holds(row, (int) left, (int) right)) {
        return false;
      }
    }
    return true;
  }

  /** A triangle of u, v pairs in the texels of a picture. */
  public static double[] scaled(double[] uv, int width, int height) {
    double[] xy = new double[6];
    for (int i = 0; i < 6; i++) {
      xy[i] = uv[i] * (i % 2 == 0 ? width : height);
    }
    return xy;
  }

  /** Twice the area of a triangle of x, y pairs, whose sign gives its winding. */
  public static double twiceSignedArea(double[] xy) {
    return (xy[2] - xy[0]) * (xy[5] - xy[1]) - (xy[4] - xy[0]) * (xy[3] - xy[1]);
  }

  /** A triangle with each corner moved a little inwards, off any border that it lies on. */
  public static double[] withSlack(double[] xy) {
    double[] moved = new double[6];
    for (int i = 0; i < 6; i++) {
      double toMiddle = (xy[i % 2] + xy[i % 2 + 2] + xy[i % 2 + 4]) / 3 - xy[i];
      moved[i] = xy[i] + Math.max(-SLACK, Math.min(SLACK, toMiddle));
    }
    return moved;
  }
}
