package org.facet3d.importer.asset;

import java.util.BitSet;
import org.facet3d.engine.AssetFormat;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** A parallel view of a model, which tells whose back faces it shows. */
final class BackView {
  private static final int SIDE = 160;

  /** Points are placed to one part in two to this power of a pixel. */
  private static final int FRACTION_BITS = 7;

  private static final double ZOOM = ((SIDE - 2) << FRACTION_BITS) / (2.0 * AssetFormat.RADIUS);

  /** A back counts only if it is this much nearer than any front, in asset units. */
  private static final float CLEARANCE = 8;

  private static final int FRONT = 0;

  private final int[] xs;
  private final int[] ys;

  /** Towards the eye, and above the 0 that an empty pixel has. */
  private final double[] heights;

  private final float[] nearest = new float[SIDE * SIDE];

  /** Per pixel, one more than the cluster whose back it shows, or {@link #FRONT}. */
  private final int[] shown = new int[SIDE * SIDE];

  /** The first and last column of the row being filled. */
  private int left;

  private int right;

  private BackView(Opaque model, Vector3d toEye) {
    xs = new int[model.places.size()];
    ys = new int[xs.length];
    heights = new double[xs.length];
    // An up that is askew keeps the model's straight edges from running between the pixels.
    Matrix3d turn = new Matrix3d().setLookAlong(toEye.negate(), new Vector3d(0.31, 0.83, 0.47));
    Vector3d point = new Vector3d();
    for (int i = 0; i < xs.length; i++) {
      point.set(model.places.get(i, 0), model.places.get(i, 1), model.places.get(i, 2)).mul(turn);
      xs[i] = (int) (point.x * ZOOM + (SIDE << FRACTION_BITS >> 1));
      ys[i] = (int) (point.y * ZOOM + (SIDE << FRACTION_BITS >> 1));
      heights[i] = point.z + 2 * AssetFormat.RADIUS;
    }
  }

  /** The clusters with a back face that can be seen from a direction. */
  static BitSet backsSeen(Opaque model, Vector3d toEye) {
    BackView view = new BackView(model, new Vector3d(toEye));
    for (int cluster = 0; cluster < model.corners.length; cluster++) {
      int[] corners = model.corners[cluster];
      for (int at = 0; at < corners.length; at += 3) {
        int a = corners[at];
        int b = corners[at + 1];
        int c = corners[at + 2];
        int area = view.area(a, b, view.xs[c], view.ys[c]);
        if (area > 0) {
          view.fill(a, b, c, area, FRONT);
        } else if (area < 0 && model.doubleSided[cluster]) {
          view.fill(a, c, b, -area, cluster + 1);
        }
      }
    }
    BitSet seen = new BitSet();
    for (int owner : view.shown) {
      if (owner != FRONT) {
        seen.set(owner - 1);
      }
    }
    return seen;
  }

  private void fill(int a, int b, int c, int area, int owner) {
    int bottom = -(-Math.min(ys[a], Math.min(ys[b], ys[c])) >> FRACTION_BITS);
    int top = Math.max(ys[a], Math.max(ys[b], ys[c])) >> FRACTION_BITS;
    double toB = (heights[b] - heights[a]) / area;
    double toC = (heights[c] - heights[a]) / area;
    float across = (float) (toB * perColumn(c, a) + toC * perColumn(a, b));
    for (int y = bottom; y <= top; y++) {
      left = 0;
      right = SIDE - 1;
      narrow(b, c, y);
      double height = heights[a] + toB * narrow(c, a, y) + toC * narrow(a, b, y);
      float here = (float) (height + (double) across * left) - (owner == FRONT ? 0 : CLEARANCE);
      for (int at = y * SIDE + left; at <= y * SIDE + right; at++, here += across) {
        if (here > nearest[at]) {
          nearest[at] = here;
          shown[at] = owner;
        }
      }
    }
  }

  /** Keeps the columns on or left of an edge, and returns its area with the row's first pixel. */
  private int narrow(int from, int to, int y) {
    int first = area(from, to, 0, y << FRACTION_BITS);
    int step = perColumn(from, to);
    if (step > 0) {
      left = Math.max(left, -Math.floorDiv(first, step));
    } else if (step < 0) {
      right = Math.min(right, Math.floorDiv(first, -step));
    }
    return first;
  }

  private int perColumn(int from, int to) {
    return (ys[from] - ys[to]) << FRACTION_BITS;
  }

  /** Twice the area between an edge and a point, which is positive if that is to its left. */
  private int area(int from, int to, int x, int y) {
    return (xs[to] - xs[from]) * (y - ys[from]) - (ys[to] - ys[from]) * (x - xs[from]);
  }
}
