package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.math.Fixed;

/** Finds where a cluster may be seen, without touching its vertices. */
@Hot
@Internal
@Cold
public final class ClusterBounds {
  /** Nearer the cone's apex than this, the eye's coordinates are too coarse to judge by. */
  private static final int MIN_APEX_SQUARES = 1 << 18;

  /** In sixteenths of a pixel: for rounding, and for lines, which include both their ends. */
  private static final int MARGIN = 16;

  /** Within so many sixteenths of the panel's middle, a vertex is well inside the guard band. */
  private static final int SAFE_OFFSET = View.GUARD_PIXELS * 31 / 2;

  /** What the shifts may have lost of a centre and a reach, in quarters of clip space. */
  private static final int ROUNDING = 6;

  /** The {@link Rows} that the cluster may cover. */
  public int rows;

  /** The panel's columns that it may cover: from the left up to the right. */
  public int left;

  public int right;

  /** A quarter of the w of the cluster's middle. */
  public int depth;

  /** A quarter of its greatest w. */
  int farthest;

  /** Whether it reaches nearer than the range of the depth strip. */
  public boolean close;

  /** Whether a vertex may lie before the near plane or outside the guard band. */
  public boolean mayClip;

  private final View view;
  private final Projection projection;
  private final int[] box = new int[6];

  public ClusterBounds(View view, Projection projection) {
    this.view = view;
    this.projection = projection;
  }

  /** Whether all the front faces of a cluster at rest, or all its back faces, are turned away. */
  public boolean facesAway(@Const byte[] bytes, int cluster, boolean back) {
    int sine = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_CONE_SINE);
    int radius = projection.eyeRadius;
    if (sine == AssetFormat.NO_CONE || radius < 0) {
      return false;
    }
    int toApex =
        back
            ? Raw.u16(bytes, cluster + AssetFormat.CLUSTER_CONE_BACK)
            : -Raw.u16(bytes, cluster + AssetFormat.CLUSTER_CONE_FRONT);
    int along = 0;
    int squares = 0;
    for (int axis = 0; axis < 3; axis++) {
      int direction = Raw.s8(bytes, cluster + AssetFormat.CLUSTER_CONE_AXIS + axis);
      int center = Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 2 * axis);
      int apex = (center + (direction * toApex >> 7)) * radius >> 14;
      int sight = (apex - projection.eye[axis]) >> 2;
      along += sight * direction;
      squares += sight * sight;
    }
    along = (back ? -along : along) >> 7;
    return along > 0
        && squares > MIN_APEX_SQUARES
        && along * along > (((squares >> 7) + 1) * (sine * sine >> 4) >> 3);
  }

  /** Whether the rest of an opaque, solid model is known to cover all of a cluster's back faces. */
  public boolean hidesBacks(InstanceData instance, int cluster) {
    @Const byte[] bytes = instance.asset.bytes;
    int vertices = ClusterLayout.firstVertex(bytes, cluster);
    int sides =
        projection.space.uncut || projection.clearOfEye
            ? Raw.u8(bytes, vertices + AssetFormat.VERTEX_HIDDEN_BACKS)
            : 0;
    if (instance.pose() != null || projection.eyeRadius < 0) {
      return (sides & AssetFormat.HIDDEN_IN_ANY_POSE) != 0;
    }
    for (int axis = 0; axis < 3; axis++) {
      int center = Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 2 * axis);
      int half = Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 2 * axis);
      int sight = projection.eye[axis] - (center * projection.eyeRadius >> 14);
      int reach = half * projection.eyeRadius >> 14;
      int seenFrom = (sight >= -reach ? 1 : 0) | (sight <= reach ? 2 : 0);
      if ((seenFrom & ~(sides >> 2 * axis)) == 0) {
        return true;
      }
    }
    return false;
  }

  /**
   * Measures a cluster through the selected matrix, and tells whether it may be seen in some rows.
   *
   * @param band those rows, as a {@link Rows#probe}
   * @param mayBeClose whether it can be drawn without the depth strip
   */
  public boolean measure(
      InstanceData instance, int cluster, boolean deformed, int band, boolean mayBeClose) {
    if (deformed) {
      instance.pose().bound(cluster, box);
    } else {
      @Const byte[] bytes = instance.asset.bytes;
      for (int axis = 0; axis < 3; axis++) {
        box[axis] = Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 2 * axis);
        box[3 + axis] = Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 2 * axis);
      }
    }
    // In quarters, since the corners of a box reach beyond the sphere that clip space was fitted
    // to.
    @Const int[] m = projection.matrix;
    int wx = m[8];
    int wy = m[9];
    int wz = m[10];
    int w = center(8);
    int reach = reach(wx >> 1, wy >> 1, wz >> 1);
    ClipSpace space = projection.space;
    close = mayBeClose && space.reachesClose && w - reach <= space.depthNear >> 2;
    int near = (close ? space.closeNear : space.depthNear) >> 2;
    if (w + reach < near) {
      return false;
    }
    depth = w;
    farthest = w + reach;

    mayClip = w - reach <= near;
    int nearest = Math.max(w - reach, near);
    if (projection.space.fixedDivisor != 0) {
      wx = 0;
      wy = 0;
      wz = 0;
      w = projection.space.fixedDivisor >> 2;
      nearest = w;
    }
    nearest = Fixed.clamp(nearest, 1, Reciprocals.MIN_DEPTH);
    int middle = Fixed.clamp(w, nearest, 2 * nearest);
    int up = Reciprocals.bitsShort(nearest);
    int toNearest = Reciprocals.ofUsualDepth(nearest << up);
    int toMiddle = Reciprocals.ofUsualDepth(middle << up) - 1;
    int size = view.height;
    int margin = MARGIN + 16 * view.lineMargin;
    // Each axis is measured from a line of sight through about the middle of the box, since depth
    // hardly moves a point that is close to that line. Its lean is in Q15 of the guard band.
    for (int row = 4; ; row = 0) {
      int center = center(row);
      int lean = Arithmetic.multiplyQ16(Fixed.clamp(center, -middle, middle) << up, toMiddle) >> 12;
      center -= 2 * Arithmetic.multiplyQ16(w, lean);
      reach =
          reach(
              (m[row] >> 1) - Arithmetic.multiplyQ16(wx, lean),
              (m[row + 1] >> 1) - Arithmetic.multiplyQ16(wy, lean),
              (m[row + 2] >> 1) - Arithmetic.multiplyQ16(wz, lean));
      int before = sixteenths(reach - center, nearest, up, toNearest) - (lean >> 1);
      int after = sixteenths(reach + center, nearest, up, toNearest) + (lean >> 1);
      mayClip |= Math.max(before, after) >= SAFE_OFFSET;

      int first = Math.max((ClipSpace.center(size) - margin - before) >> 4, ClipSpace.ORIGIN);
      int end = Math.min((ClipSpace.center(size) + margin + after) >> 4, ClipSpace.ORIGIN + size);
      if (first >= end) {
        return false;
      }
      if (row == 0) {
        left = first - ClipSpace.ORIGIN;
        right = end - ClipSpace.ORIGIN;
        return true;
      }
      rows = Rows.of(first, end);
      if (!Rows.meet(rows, band)) {
        return false;
      }
      size = view.width;
    }
  }

  @Inline
  private int center(int row) {
    @Const int[] m = projection.matrix;
    return (m[row] * box[0] + m[row + 1] * box[1] + m[row + 2] * box[2] + m[row + 3]) >> 2;
  }

  /** How far the box reaches along a row of halved factors, each of which may be out by one. */
  @Inline
  private int reach(int x, int y, int z) {
    int sum = (Math.abs(x) + 1) * box[3] + (Math.abs(y) + 1) * box[4] + (Math.abs(z) + 1) * box[5];
    return (sum >>> 1) + ROUNDING;
  }

  /** The most that a clip distance spans at any depth from the nearest on, up to the guard band. */
  @Inline
  private static int sixteenths(int distance, int nearest, int up, int toNearest) {
    return Arithmetic.multiplyQ16(Fixed.clamp(distance, 0, 2 * nearest) << up, toNearest) >> 13;
  }

  /** Whether the cluster last measured may reach beyond a depth. */
  public boolean reachesBeyond(long depth) {
    return projection.space.isBefore(depth, farthest);
  }

  /** Whether all of it lies beyond a depth. */
  public boolean liesBeyond(long limit) {
    return limit != Long.MAX_VALUE && projection.space.isBefore(limit, 2 * depth - farthest);
  }

  /** Whether a length in asset units spans more than some pixels, at the cluster last measured. */
  public boolean spansMore(int length, int pixels) {
    return spansMoreAt(Math.max(depth, farthest >> 1), length, pixels);
  }

  /** The same at the middle of its instance, unless the camera is about there. */
  public boolean spansMoreAtMiddle(int length, int pixels) {
    return spansMoreAt(Math.max(projection.middleDepth() >> 2, depth >> 1), length, pixels);
  }

  private boolean spansMoreAt(int quarterDepth, int length, int pixels) {
    int divisor = projection.space.fixedDivisor;
    int distance = divisor != 0 ? divisor >> 2 : quarterDepth;
    return (length >> 2) * projection.unitAcross > pixels * (distance / View.GUARD_PIXELS);
  }
}
