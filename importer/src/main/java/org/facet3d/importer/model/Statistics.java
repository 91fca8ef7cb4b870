package org.facet3d.importer.model;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The measures of a model at rest, upright and in the file's own units. Every instance of a mesh
 * counts, and so do degenerate triangles.
 *
 * @param size the extent of the bounding box
 */
public record Statistics(long triangles, Vector3dc size, double surfaceArea) {
  /** Measures a model. */
  public static Statistics of(Model model) {
    RestPose pose = new RestPose(model);
    Box box = new Box();
    Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    double area = 0;
    for (int node = 0; node < model.nodes().size(); node++) {
      for (Surface surface : model.surfacesOf(node)) {
        double[] positions = pose.vertices(node, surface).positions();
        for (int i = 0; i < surface.indices().length; i++) {
          int at = 3 * surface.indices()[i];
          Vector3d corner = corners[i % 3].set(positions[at], positions[at + 1], positions[at + 2]);
          box.add(corner);
          if (i % 3 == 2) {
            area += corners[1].sub(corners[0]).cross(corner.sub(corners[0])).length() / 2;
          }
        }
      }
    }
    long triangles = model.triangleCount();
    Vector3d size = triangles == 0 ? new Vector3d() : box.size();
    for (int axis = 0; axis < 3; axis++) {
      // A quarter turn leaves a flat model a rounding error thick.
      size.setComponent(axis, size.get(axis) < 1e-12 * size.length() ? 0 : size.get(axis));
    }
    return new Statistics(triangles, size, area);
  }
}
