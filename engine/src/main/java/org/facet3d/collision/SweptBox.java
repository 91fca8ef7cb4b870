package org.facet3d.collision;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.math.Vector;

/** The space that a query looks at: the box round an upright capsule, moved along a line. */
@Hot
final class SweptBox {
  /** What {@link #remoteness} gives beyond the radius. */
  static final int OUT_OF_REACH = Integer.MAX_VALUE;

  /** The box's centre at the start. */
  final Vector start = new Vector();

  final Vector motion = new Vector();

  /** The minimum x, y and z of all that the capsule's axis passes through, then the maximum. */
  final int[] core = new int[6];

  int radius;
  int halfHeight;

  /** What takes the radius to 14 bits or fewer. */
  private int shift;

  /** Takes a capsule by the lower end of its axis, and its motion. */
  void set(Vector foot, int length, int radius, int x, int y, int z) {
    if (radius != this.radius) {
      this.radius = radius;
      shift = Math.max(18 - Integer.numberOfLeadingZeros(radius), 0);
    }
    halfHeight = radius + (length + 1 >> 1);
    start.set(foot.x, foot.y + (length >> 1), foot.z);
    motion.set(x, y, z);
    bound(0, foot.x, x);
    bound(1, foot.y, y);
    bound(2, foot.z, z);
    core[4] += length;
  }

  /** A number that grows with the distance from the core to a box, which is given as it is. */
  int remoteness(@Const int[] box) {
    int y = gap(1, box);
    if (y > radius) {
      return OUT_OF_REACH;
    }
    int x = gap(0, box);
    int z = gap(2, box);
    return Math.max(x, z) > radius || squares(x, y, z) > squares(radius, 0, 0)
        ? OUT_OF_REACH
        : squares(x, y, z);
  }

  /** Whether another capsule stays inside this one, which does not move. */
  boolean holds(SweptBox other) {
    Vector from = other.start;
    Vector by = other.motion;
    return holdsAt(other, from.x, from.y, from.z)
        && holdsAt(other, from.x + by.x, from.y + by.y, from.z + by.z);
  }

  private boolean holdsAt(SweptBox other, int x, int y, int z) {
    int room = radius - other.radius;
    int across = Math.abs(x - start.x);
    int up = Math.max(Math.abs(y - start.y) + other.halfHeight + room - halfHeight, 0);
    int along = Math.abs(z - start.z);
    return Math.max(across, Math.max(up, along)) <= room
        && squares(across, up, along) <= squares(room, 0, 0);
  }

  @Inline
  private int gap(int axis, @Const int[] box) {
    int beyond = box[axis] - core[3 + axis];
    return beyond > 0 ? beyond : Math.max(core[axis] - box[3 + axis], 0);
  }

  @Inline
  private int squares(int x, int y, int z) {
    return (x >> shift) * (x >> shift) + (y >> shift) * (y >> shift) + (z >> shift) * (z >> shift);
  }

  @Inline
  private void bound(int axis, int from, int moved) {
    core[axis] = from + Math.min(moved, 0);
    core[3 + axis] = from + Math.max(moved, 0);
  }
}
