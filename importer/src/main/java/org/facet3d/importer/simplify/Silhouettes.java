package org.facet3d.importer.simplify;

import java.util.BitSet;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** The shadows that triangles cast from a few directions, by which outlines are compared. */
final class Silhouettes {
  private static final int SIDE = 160;
  private static final int VIEWS = 5;

  /** Pixels per unit, such that the soup's cube fits whichever way it is turned. */
  private static final float ZOOM = SIDE / 1.74f;

  private final BitSet covered = new BitSet(VIEWS * SIDE * SIDE);

  Silhouettes(Soup soup, int[] triangles) {
    float[] flat = new float[2 * soup.vertexCount()];
    Vector3f point = new Vector3f();
    for (int view = 0; view < VIEWS; view++) {
      Matrix3f turn = new Matrix3f().rotationXYZ(0.1f + 0.2f * view, 0.2f + 2.4f * view, 0);
      for (int vertex = 0; vertex < soup.vertexCount(); vertex++) {
        float[] at = soup.positions;
        turn.transform(point.set(at[3 * vertex], at[3 * vertex + 1], at[3 * vertex + 2]));
        flat[2 * vertex] = SIDE / 2f + ZOOM * point.x;
        flat[2 * vertex + 1] = SIDE / 2f + ZOOM * point.y;
      }
      for (int at = 0; at < triangles.length; at += 3) {
        int a = 2 * triangles[at];
        int b = 2 * triangles[at + 1];
        int c = 2 * triangles[at + 2];
        Soup.Portion part = soup.partOf(triangles[at]);
        boolean front = isLeftOf(flat, a, b, flat[c], flat[c + 1]) != part.mirrored();
        if (front || part.material().doubleSided()) {
          fill(view, flat, a, b, c);
        }
      }
    }
  }

  /** The pixels that only one of the two covers, as a fraction of those that this one covers. */
  double differenceFrom(Silhouettes other) {
    BitSet different = (BitSet) covered.clone();
    different.xor(other.covered);
    return (double) different.cardinality() / Math.max(covered.cardinality(), 1);
  }

  private void fill(int view, float[] flat, int a, int b, int c) {
    int left = (int) Math.ceil(Math.min(flat[a], Math.min(flat[b], flat[c])));
    int right = (int) Math.max(flat[a], Math.max(flat[b], flat[c]));
    int top = (int) Math.ceil(Math.min(flat[a + 1], Math.min(flat[b + 1], flat[c + 1])));
    int bottom = (int) Math.max(flat[a + 1], Math.max(flat[b + 1], flat[c + 1]));
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        boolean side = isLeftOf(flat, a, b, x, y);
        if (side == isLeftOf(flat, b, c, x, y) && side == isLeftOf(flat, c, a, x, y)) {
          covered.set((view * SIDE + y) * SIDE + x);
        }
      }
    }
  }

  private static boolean isLeftOf(float[] flat, int from, int to, float x, float y) {
    return (flat[to] - flat[from]) * (y - flat[from + 1])
        > (flat[to + 1] - flat[from + 1]) * (x - flat[from]);
  }
}
