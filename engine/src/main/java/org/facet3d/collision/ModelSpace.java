package org.facet3d.collision;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.Pose;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * A swept box as one instance sees it. Its tests work on the asset's coordinates as they are stored
 * and never reject what the box touches, so only the few triangles that pass are transformed.
 */
@Hot
final class ModelSpace {
  /** Covers all rounding, in asset units. */
  private static final int MARGIN = 16;

  /** The swept box's bounds along the model's axes, biased as stored coordinates are. */
  final int[] low = new int[3];

  final int[] high = new int[3];

  /** Whether the box moves, so that {@link #isOnPath} can reject more than the bounds do. */
  boolean swept;

  /** Along the model's axes, in the scene's units: the box's start, motion and half size. */
  private final int[] start = new int[3];

  private final int[] motion = new int[3];
  private final int[] half = new int[3];
  private final int[] scale = new int[3];
  private final int[] heading = new int[3];
  private final UnitVector scratch = new UnitVector();

  /** A box that is being tested, from the swept box's start. */
  private final int[] offset = new int[3];

  private final int[] reach = new int[3];

  /** Rows of factors from asset units to the scene's, in Q16. */
  private final int[] matrix = new int[9];

  private InstanceData instance;

  /** Turns to an instance, and tells whether the box may touch it at rest. */
  boolean enter(InstanceData instance, SweptBox box) {
    @Const short[] axes = instance.axes;
    Vector from = box.start;
    Vector by = box.motion;
    swept = (by.x | by.y | by.z) != 0;
    int x = from.x - instance.x;
    int y = from.y - instance.y;
    int z = from.z - instance.z;
    int rounding = (Math.abs(x) + Math.abs(y) + Math.abs(z) + box.halfHeight >> 11) + 32;
    for (int axis = 0; axis < 3; axis++) {
      scale[axis] = instance.scale(axis);
      start[axis] = Orientation.along(axes, axis, x, y, z);
      motion[axis] = swept ? Orientation.along(axes, axis, by.x, by.y, by.z) : 0;
      half[axis] =
          UnitVector.times(box.radius, Math.abs(axes[axis]))
              + UnitVector.times(box.halfHeight, Math.abs(axes[3 + axis]))
              + UnitVector.times(box.radius, Math.abs(axes[6 + axis]))
              + rounding;
      low[axis] = start[axis] + Math.min(motion[axis], 0) - half[axis];
      high[axis] = start[axis] + Math.max(motion[axis], 0) + half[axis];
      int size = toScene(axis, instance.asset.halfSize(axis));
      if (low[axis] > size || high[axis] < -size) {
        return false;
      }
      offset[axis] = -start[axis];
      reach[axis] = size + half[axis];
    }
    if (swept) {
      scratch.aim(motion[0], motion[1], motion[2]);
      heading[0] = scratch.x;
      heading[1] = scratch.y;
      heading[2] = scratch.z;
      if (!isOnPath()) {
        return false;
      }
    }
    for (int axis = 0; axis < 3; axis++) {
      storeBounds(axis);
    }
    select(instance);
    return true;
  }

  /** Turns to an instance for {@link #place} and {@link #carry} alone. */
  void select(InstanceData instance) {
    this.instance = instance;
    for (int column = 0; column < 3; column++) {
      int size = instance.scale(column);
      for (int at = column; at < 9; at += 3) {
        matrix[at] = UnitVector.times(size, instance.axes[at]) << 2;
      }
    }
  }

  /** Whether the bounds meet those of the cluster whose record is at an address. */
  @Inline
  boolean meetsCluster(@Const byte[] bytes, int cluster) {
    return meetsAlong(0, bytes, cluster)
        && meetsAlong(2, bytes, cluster)
        && meetsAlong(1, bytes, cluster);
  }

  /** Whether the moving box may touch a cluster that its bounds meet. */
  boolean passesCluster(@Const byte[] bytes, int cluster) {
    for (int axis = 0; axis < 3; axis++) {
      take(
          axis,
          Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 2 * axis),
          Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 2 * axis));
    }
    return isOnPath();
  }

  /** Likewise for the triangle between the vertices at three addresses. */
  boolean passesTriangle(@Const byte[] bytes, int a, int b, int c) {
    for (int axis = 0; axis < 3; axis++) {
      int first = Raw.u16(bytes, a + 2 * axis);
      int second = Raw.u16(bytes, b + 2 * axis);
      int third = Raw.u16(bytes, c + 2 * axis);
      int min = Math.min(first, Math.min(second, third));
      int max = Math.max(first, Math.max(second, third));
      take(axis, (min + max >> 1) - AssetFormat.POSITION_BIAS, max - min >> 1);
    }
    return isOnPath();
  }

  /** Writes where the vertex at an address is in the scene. */
  void place(@Const byte[] bytes, int vertex, int[] to, int at) {
    int x = Raw.u16(bytes, vertex) - AssetFormat.POSITION_BIAS;
    int y = Raw.u16(bytes, vertex + 2) - AssetFormat.POSITION_BIAS;
    int z = Raw.u16(bytes, vertex + 4) - AssetFormat.POSITION_BIAS;
    to[at] = instance.x + row(0, x, y, z);
    to[at + 1] = instance.y + row(3, x, y, z);
    to[at + 2] = instance.z + row(6, x, y, z);
  }

  /**
   * Writes the matrix from the coordinates that a bone carries, or with -1 none, to the scene's.
   */
  void carry(@Const int[] bones, int bone, int[] result) {
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 4; column++) {
        int sum = bone < 0 && column < 3 ? matrix[3 * row + column] : 0;
        for (int k = 0; bone >= 0 && k < 3; k++) {
          sum += Fixed.multiply(matrix[3 * row + k], bones[bone * Pose.BONE_INTS + 4 * k + column]);
        }
        // A bone's translation is in quarter units.
        result[4 * row + column] = column < 3 ? sum : sum >> 2;
      }
    }
    result[3] += instance.x;
    result[7] += instance.y;
    result[11] += instance.z;
  }

  @Inline
  private int row(int at, int x, int y, int z) {
    return Arithmetic.multiplyQ16(matrix[at], x)
        + Arithmetic.multiplyQ16(matrix[at + 1], y)
        + Arithmetic.multiplyQ16(matrix[at + 2], z);
  }

  @Inline
  private boolean meetsAlong(int axis, @Const byte[] bytes, int cluster) {
    int centre = Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 2 * axis);
    int size = Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 2 * axis);
    centre += AssetFormat.POSITION_BIAS;
    return centre - size <= high[axis] && centre + size >= low[axis];
  }

  private void take(int axis, int centre, int size) {
    offset[axis] = UnitVector.times(scale[axis], centre) - start[axis];
    reach[axis] = toScene(axis, size) + half[axis];
  }

  /** A half size in the scene's units, with the margin. */
  private int toScene(int axis, int size) {
    return UnitVector.times(Math.abs(scale[axis]), Math.min(size + MARGIN, Short.MAX_VALUE));
  }

  /** Whether no plane through the path and one of the axes parts the path from the tested box. */
  private boolean isOnPath() {
    for (int i = 0; i < 3; i++) {
      int j = i == 2 ? 0 : i + 1;
      int aside =
          Arithmetic.multiplyQ16(offset[i], heading[j])
              - Arithmetic.multiplyQ16(offset[j], heading[i]);
      int room =
          Arithmetic.multiplyQ16(reach[i], Math.abs(heading[j]))
              + Arithmetic.multiplyQ16(reach[j], Math.abs(heading[i]));
      if (Math.abs(aside) > room + (half[i] >> 2)) {
        return false;
      }
    }
    return true;
  }

  /** Takes the bounds along an axis from the scene's units to stored coordinates. */
  private void storeBounds(int axis) {
    int size = Math.min(Math.max(Math.abs(scale[axis]), 1), (1 << 29) - 1);
    int shift = Integer.numberOfLeadingZeros(size) - 3;
    int inverse = Arithmetic.divide((1 << 30) - 1, size << shift >> 13);
    int min = scale[axis] < 0 ? -high[axis] : low[axis];
    int max = scale[axis] < 0 ? -low[axis] : high[axis];
    low[axis] = stored(min, size, shift, inverse) - MARGIN;
    high[axis] = stored(max, size, shift, inverse) + MARGIN;
  }

  @Inline
  private static int stored(int length, int size, int shift, int inverse) {
    int limited = Math.max(-2 * size, Math.min(length, 2 * size));
    return (Arithmetic.multiplyQ16(limited << shift, inverse) >> 13) + AssetFormat.POSITION_BIAS;
  }
}
