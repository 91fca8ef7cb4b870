package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;

/** Cuts a polygon or a line at the near plane and the guard band, and projects what is left. */
@Hot
@Internal
@Cold
public final class Clipper {
  /** A quad may gain a point at each of the five planes. */
  static final int MAX_POINTS = 9;

  /** A whole weight of a corner. */
  static final int WEIGHT_BITS = 30;

  /** A point is x, y and w, then its weights of the second, third and fourth corner. */
  private static final int POINT_INTS = 6;

  private static final int WEIGHTS = 3;

  /** The number of points that are left. */
  public int count;

  /** Those points, laid out as the vertices of a {@link Slot}. */
  public final byte[] projected = new byte[MAX_POINTS * Slot.VERTEX_BYTES];

  /** Two lists of points, between which each cut copies; and where the current one starts. */
  private final int[] points = new int[2 * MAX_POINTS * POINT_INTS];

  private int first;

  /** Clips two, three or four of the batch's vertices, whose numbers are the bytes of a word. */
  public void clip(
      Projection projection, Batch batch, @Const byte[] memory, int corners, int cornerCount) {
    batch.aim(projection);
    boolean deformed = batch.keepsDeformed();
    int vertices = deformed ? batch.vertex(batch.vertexCount) : batch.storedVertices();
    int planes = 0;
    for (int corner = 0; corner < cornerCount; corner++) {
      int number = corners >> 8 * corner & (Slot.LARGE - 1);
      int point = corner * POINT_INTS;
      projection.toClip(
          deformed ? memory : batch.bytes,
          vertices + number * AssetFormat.VERTEX_BYTES,
          points,
          point);
      for (int other = 1; other <= 3; other++) {
        points[point + WEIGHTS + other - 1] = other == corner ? 1 << WEIGHT_BITS : 0;
      }
      planes |= batch.planesOutside(memory, number);
    }
    cutAndPlace(projection.space, cornerCount, planes);
  }

  /** Gives {@link #clipLine} its first or second end. */
  public void setEnd(int end, int x, int y, int w) {
    points[end * POINT_INTS] = x;
    points[end * POINT_INTS + 1] = y;
    points[end * POINT_INTS + 2] = w;
  }

  /** Clips the line between those ends, which leaves two points or none. */
  public void clipLine(ClipSpace space) {
    int planes = 0;
    for (int point = 0; point <= POINT_INTS; point += POINT_INTS) {
      planes |= space.outside(points[point], points[point + 1], points[point + 2]);
    }
    cutAndPlace(space, 2, planes);
  }

  /** The address of a point in {@link #projected}. */
  @Inline
  public int vertex(int index) {
    return Raw.address(projected, index * Slot.VERTEX_BYTES);
  }

  /** A point's y above its x. */
  @Inline
  public int place(int index) {
    return Raw.s32(projected, vertex(index));
  }

  /** A point's weight of the second, third or fourth corner, which are numbered from 0. */
  @Inline
  int weight(int index, int corner) {
    return points[first + index * POINT_INTS + WEIGHTS + corner];
  }

  private void cutAndPlace(ClipSpace space, int cornerCount, int planes) {
    count = cornerCount;
    first = 0;
    for (int plane = 0; planes != 0 && count != 0; plane++) {
      if ((planes & 1) != 0) {
        cut(space, plane, cornerCount > 2);
      }
      planes >>>= 1;
    }
    for (int i = 0; i < count; i++) {
      int point = first + i * POINT_INTS;
      int w = Math.max(points[point + 2], space.near);
      space.place(projected, vertex(i), points[point], points[point + 1], w);
    }
  }

  /** How far inside a plane a point lies. */
  private int inside(ClipSpace space, int plane, int point) {
    int w = points[point + 2];
    if (plane == 0) {
      return Math.max(w, -ClipSpace.LIMIT) - space.near;
    }
    int offset = points[point + ((plane - 1) >> 1)] >> 2;
    return space.guard(w) + ((plane & 1) != 0 ? offset : -offset);
  }

  private void cut(ClipSpace space, int plane, boolean closed) {
    int start = MAX_POINTS * POINT_INTS - first;
    int end = first + count * POINT_INTS;
    int previous = closed ? end - POINT_INTS : first;
    int before = inside(space, plane, previous);
    count = 0;
    for (int point = first; point != end; point += POINT_INTS) {
      int now = inside(space, plane, point);
      // Always from the inner end, so that polygons that share an edge cut it at the same point.
      if (now >= 0 && before < 0) {
        add(start, point, previous, weightInside(now, before));
      } else if (now < 0 && before >= 0) {
        add(start, previous, point, weightInside(before, now));
      }
      if (now >= 0) {
        add(start, point, point, 0);
      }
      previous = point;
      before = now;
    }
    first = start;
  }

  @NoInline
  private static int weightInside(int within, int without) {
    return (int) (((long) within << WEIGHT_BITS) / ((long) within - without));
  }

  /** Adds to the list at a start the point that lies a fraction of the way from one to another. */
  @NoInline
  @Cold
  private void add(int start, int from, int to, int weight) {
    // Rounding can make a sliver's polygon concave, and so give it more points than a convex one.
    if (count == MAX_POINTS) {
      return;
    }
    int made = start + count++ * POINT_INTS;
    for (int i = 0; i < POINT_INTS; i++) {
      int value = points[from + i];
      int change = points[to + i] - value;
      if (change != 0) {
        value += (int) (Arithmetic.multiplyLong(change, weight) >> WEIGHT_BITS);
      }
      points[made + i] = value;
    }
  }
}
