package org.facet3d.importer.motion;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.engine.asset.AssetFormat;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box that grows round the points given to it. */
final class Box {
  /** Asset units that cover rounding, and the little by which baked vertices may differ. */
  private static final int MARGIN = 8;

  private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
  private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

  void add(Vector3dc point) {
    min.min(point);
    max.max(point);
  }

  void addAll(Box other) {
    add(other.min);
    add(other.max);
  }

  Vector3d centre() {
    return new Vector3d(min).add(max).mul(0.5);
  }

  double halfDiagonal() {
    return min.distance(max) / 2;
  }

  /** The box round this one's corners after a matrix has moved them. */
  Box transformed(Matrix4dc matrix) {
    Box moved = new Box();
    corners().forEach(corner -> moved.add(matrix.transformPosition(corner)));
    return moved;
  }

  /** Whether the box, in radii, is within the range of a stored vertex. */
  boolean isStorable() {
    return corners().stream()
        .allMatch(corner -> Math.abs(corner.get(corner.maxComponent())) < 1.99);
  }

  /** Writes a box in radii as its centre and half sizes in asset units. */
  void write(ByteBuffer bytes) {
    for (int axis = 0; axis < 3; axis++) {
      bytes.putShort((short) Math.round(centre().get(axis) * AssetFormat.RADIUS));
    }
    for (int axis = 0; axis < 3; axis++) {
      double half = (max.get(axis) - min.get(axis)) / 2 * AssetFormat.RADIUS;
      bytes.putShort((short) (half + MARGIN));
    }
  }

  List<Vector3d> corners() {
    return IntStream.range(0, 8)
        .mapToObj(
            i ->
                new Vector3d(
                    (i & 1) == 0 ? min.x : max.x,
                    (i & 2) == 0 ? min.y : max.y,
                    (i & 4) == 0 ? min.z : max.z))
        .toList();
  }
}
