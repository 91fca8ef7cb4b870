package org.facet3d.importer.model;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a model lies at rest, in its own units: the middle of its box, and its farthest vertex from
 * there.
 */
public record Bounds(Vector3dc center, Vector3dc halfSize, double radius) {
  /** Measures a model that has at least one triangle. */
  public static Bounds of(Model model) {
    RestPose pose = new RestPose(model);
    List<double[]> placed = new ArrayList<>();
    for (int node = 0; node < model.nodes().size(); node++) {
      for (Surface surface : model.surfacesOf(node)) {
        placed.add(pose.vertices(node, surface.withIndices(surface.indices())).positions());
      }
    }
    return of(placed);
  }

  /** Measures points, each of which is an x, a y and a z in one of the arrays. */
  public static Bounds of(List<double[]> placed) {
    Box box = new Box();
    Vector3d point = new Vector3d();
    for (double[] points : placed) {
      for (int at = 0; at < points.length; at += 3) {
        box.add(point.set(points[at], points[at + 1], points[at + 2]));
      }
    }
    Vector3d center = box.center();
    double squares = 0;
    for (double[] points : placed) {
      for (int at = 0; at < points.length; at += 3) {
        squares =
            Math.max(squares, center.distanceSquared(points[at], points[at + 1], points[at + 2]));
      }
    }
    return new Bounds(
        center, box.max().sub(center, new Vector3d()), squares > 0 ? Math.sqrt(squares) : 1);
  }

  /** Moves a point into both the box and the sphere, and returns it. */
  public Vector3d confine(Vector3d point) {
    point.sub(center).min(halfSize).max(halfSize.negate(new Vector3d()));
    return point.mul(Math.min(1, radius / point.length())).add(center);
  }
}
