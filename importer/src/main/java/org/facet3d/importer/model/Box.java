package org.facet3d.importer.model;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box that grows round the points given to it. */
public final class Box {
  private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
  private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

  /** Grows to hold a point. */
  public void add(Vector3dc point) {
    min.min(point);
    max.max(point);
  }

  /** Grows to hold the box that reaches {@code halfSize} either way from a point. */
  public void add(Vector3dc center, Vector3dc halfSize) {
    add(center.sub(halfSize, new Vector3d()));
    add(center.add(halfSize, new Vector3d()));
  }

  /** Grows to hold another box. */
  public void addAll(Box other) {
    min.min(other.min);
    max.max(other.max);
  }

  /** The lowest corner. */
  public Vector3dc min() {
    return min;
  }

  /** The highest corner. */
  public Vector3dc max() {
    return max;
  }

  /** The middle, as a new vector. */
  public Vector3d center() {
    return new Vector3d(min).add(max).mul(0.5);
  }

  /** The extent along each axis, as a new vector. */
  public Vector3d size() {
    return new Vector3d(max).sub(min);
  }

  /** The distance between opposite corners. */
  public double diagonal() {
    return min.distance(max);
  }

  /** The box round this one's corners after a matrix has moved them. */
  public Box transformed(Matrix4dc matrix) {
    Box moved = new Box();
    corners().forEach(corner -> moved.add(matrix.transformPosition(corner)));
    return moved;
  }

  /** All eight, as new vectors. */
  public List<Vector3d> corners() {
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
