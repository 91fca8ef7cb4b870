package org.facet3d.collision;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.engine.Instance;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * A triangle in the scene's coordinates, solid from both sides. Its normal and its edges are worked
 * out when they are first wanted. Their directions have 14 bits, as an asset's coordinates do.
 */
@Hot
final class Triangle {
  /** The x, y and z of each corner. */
  final int[] corners = new int[9];

  /** Zero if the triangle has no area. Valid after {@link #findNormal}. */
  final UnitVector normal = new UnitVector();

  Instance instance;

  /** The radius of the model, or of the level's piece, that it belongs to. */
  int modelSize;

  /** The minimum x, y and z, then the maximum. */
  final int[] box = new int[6];

  /** What it is sorted by. */
  int remoteness;

  /** The direction of the edge that leaves each corner, and its length. */
  private final short[] directions = new short[9];

  private final int[] lengths = new int[3];

  /**
   * The last plane found between it and the capsule: its normal, and the gap at the first corner.
   */
  private final short[] parting = new short[3];

  private int partingGap;
  private boolean hasParting;
  private boolean hasNormal;
  private boolean hasEdges;

  /** The Q16 fraction that a part is of a whole, from 0 to 1 and to 14 bits, never rounded up. */
  static int fraction(int part, int whole) {
    if (part <= 0 || part >= whole) {
      return part <= 0 ? 0 : Fixed.ONE;
    }
    int shift = Integer.numberOfLeadingZeros(whole) - 1;
    return Arithmetic.divide(part << shift, (whole << shift >> 15) + 1) << 1;
  }

  /** Takes up new corners. */
  void reset(Instance owner, int size) {
    modelSize = size;
    instance = owner;
    hasNormal = false;
    hasEdges = false;
    hasParting = false;
    for (int axis = 0; axis < 3; axis++) {
      int a = corners[axis];
      int b = corners[3 + axis];
      int c = corners[6 + axis];
      box[axis] = Math.min(a, Math.min(b, c));
      box[3 + axis] = Math.max(a, Math.max(b, c));
    }
  }

  /** Whether a point lies in its box, grown by a margin. */
  boolean isNear(Vector point, int margin) {
    return isBetween(0, point.x, margin)
        && isBetween(1, point.y, margin)
        && isBetween(2, point.z, margin);
  }

  /** Makes {@link #normal} valid, and tells whether the triangle has an area. */
  boolean findNormal() {
    if (!hasNormal) {
      hasNormal = true;
      long x = crossed(1, 2);
      long y = crossed(2, 0);
      long z = crossed(0, 1);
      long bits = Math.abs(x) | Math.abs(y) | Math.abs(z);
      int shift = Math.max(34 - Long.numberOfLeadingZeros(bits), 0);
      normal.aim((int) (x >> shift), (int) (y >> shift), (int) (z >> shift));
    }
    return (normal.x | normal.y | normal.z) != 0;
  }

  /** How far a point lies in front of the triangle's plane. */
  int heightOf(Vector point) {
    return fromCorner(normal, point);
  }

  /** Whether a point lies straight over or under the triangle, grown by a margin. */
  boolean covers(int x, int y, int z, int margin, UnitVector scratch) {
    findEdges(scratch);
    for (int at = 0; at < 9; at += 3) {
      int alongX = directions[at];
      int alongY = directions[at + 1];
      int alongZ = directions[at + 2];
      scratch.set(
          normal.y * alongZ - normal.z * alongY + (1 << 13) >> 14,
          normal.z * alongX - normal.x * alongZ + (1 << 13) >> 14,
          normal.x * alongY - normal.y * alongX + (1 << 13) >> 14);
      if (scratch.along(x - corners[at], y - corners[at + 1], z - corners[at + 2]) < -margin) {
        return false;
      }
    }
    return true;
  }

  /** Whether the inside of the triangle is what is nearest to an upright axis, and if so, how. */
  private boolean measureFace(Vector foot, int length, Contact result) {
    int low = heightOf(foot);
    int high = low + UnitVector.times(length, normal.y);
    int side = low + high < 0 ? -1 : 1;
    result.instance = instance;
    result.distance = Math.min(low * side, high * side);
    result.rise = high * side < low * side ? length : 0;
    if (result.distance < 0) {
      result.rise = Fixed.multiply(length, fraction(Math.abs(low), Math.abs(high - low)));
    }
    result.onFace = covers(foot.x, foot.y + result.rise, foot.z, 0, result.normal);
    result.normal.copy(normal, side);
    return result.onFace;
  }

  /** Gives the plane that the last measuring found beside an edge, with the axis now elsewhere. */
  boolean recall(Vector foot, Contact result) {
    if (hasParting) {
      result.normal.set(parting[0], parting[1], parting[2]);
      result.distance = partingGap + fromCorner(result.normal, foot);
    }
    return hasParting;
  }

  /** Finds where the triangle is nearest to an upright axis. It needs its normal. */
  void measure(Vector foot, int length, Contact result, Vector scratch) {
    if (measureFace(foot, length, result)) {
      return;
    }
    long min = Long.MAX_VALUE;
    int x = 0;
    int y = 0;
    int z = 0;
    for (int edge = 0; edge < 3; edge++) {
      int rise = fromEdge(edge, foot, length, scratch, result.normal);
      long squares =
          Arithmetic.multiplyLong(scratch.x, scratch.x)
              + Arithmetic.multiplyLong(scratch.y, scratch.y)
              + Arithmetic.multiplyLong(scratch.z, scratch.z);
      if (squares < min) {
        min = squares;
        x = scratch.x;
        y = scratch.y;
        z = scratch.z;
        result.rise = rise;
      }
    }
    if (min == 0) {
      result.normal.copy(normal, normal.y < 0 ? -1 : 1);
    } else {
      result.normal.aim(x, y, z);
    }
    result.distance = result.normal.along(x, y, z);
    hasParting = true;
    parting[0] = (short) result.normal.x;
    parting[1] = (short) result.normal.y;
    parting[2] = (short) result.normal.z;
    partingGap = result.distance - fromCorner(result.normal, foot);
  }

  private int fromCorner(UnitVector direction, Vector point) {
    return direction.along(point.x - corners[0], point.y - corners[1], point.z - corners[2]);
  }

  /** Gives the shortest way from an edge to an upright axis, and returns how far up it arrives. */
  private int fromEdge(int edge, Vector foot, int length, Vector way, UnitVector scratch) {
    int at = 3 * edge;
    int x = foot.x - corners[at];
    int y = foot.y - corners[at + 1];
    int z = foot.z - corners[at + 2];
    // The distance is convex along the edge, so an end of the axis that is nearest is the answer.
    way.set(x, y, z);
    dropAlong(edge, way, scratch);
    if (way.y >= 0 || length == 0) {
      return 0;
    }
    way.set(x, y + length, z);
    dropAlong(edge, way, scratch);
    if (way.y <= 0) {
      return length;
    }
    int next = edge == 2 ? 0 : at + 3;
    int runX = corners[next] - corners[at];
    int runZ = corners[next + 2] - corners[at + 2];
    scratch.aim(runX, 0, runZ);
    int run = scratch.along(runX, 0, runZ);
    int gone = Fixed.clamp(scratch.along(x, 0, z), 0, run);
    way.set(x, 0, z);
    scratch.advance(way, -gone);
    int climbed = Fixed.multiply(corners[next + 1] - corners[at + 1], fraction(gone, run));
    return Fixed.clamp(climbed - y, 0, length);
  }

  /** Turns the way from an edge's start to a point into the shortest way from the edge. */
  private void dropAlong(int edge, Vector way, UnitVector scratch) {
    scratch.set(directions[3 * edge], directions[3 * edge + 1], directions[3 * edge + 2]);
    int gone = Fixed.clamp(scratch.along(way), 0, lengths[edge]);
    scratch.advance(way, -gone);
    if (gone > Fixed.ONE && gone < lengths[edge]) {
      // Far along an edge, the rounding of its direction leaves a little, which would tilt the way.
      scratch.advance(way, -scratch.along(way));
    }
  }

  private void findEdges(UnitVector scratch) {
    if (hasEdges) {
      return;
    }
    hasEdges = true;
    for (int edge = 0; edge < 3; edge++) {
      int at = 3 * edge;
      int next = edge == 2 ? 0 : at + 3;
      int x = corners[next] - corners[at];
      int y = corners[next + 1] - corners[at + 1];
      int z = corners[next + 2] - corners[at + 2];
      scratch.aim(x, y, z);
      directions[at] = (short) scratch.x;
      directions[at + 1] = (short) scratch.y;
      directions[at + 2] = (short) scratch.z;
      lengths[edge] = scratch.along(x, y, z);
    }
  }

  private boolean isBetween(int axis, int at, int margin) {
    return at >= box[axis] - margin && at <= box[3 + axis] + margin;
  }

  /** One component of the cross product of the edges from the first corner. */
  private long crossed(int i, int j) {
    return Arithmetic.multiplyLong(corners[3 + i] - corners[i], corners[6 + j] - corners[j])
        - Arithmetic.multiplyLong(corners[3 + j] - corners[j], corners[6 + i] - corners[i]);
  }
}
