package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Surface;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Each mesh of a model once, in one list of vertices and one of triangles, so that one budget is
 * spent where it shows most and neighbouring materials stay joined.
 */
final class Soup {
  /**
   * A surface's share of the lists.
   *
   * @param instances the number of nodes that show its mesh
   * @param scale what a length of 1 in the mesh becomes in the soup, roughly
   */
  record Portion(
      int mesh,
      Surface surface,
      Material material,
      int firstVertex,
      int instances,
      boolean mirrored,
      double scale) {
    boolean textured() {
      return material.texture().isPresent();
    }
  }

  /** Places are snapped to this many steps, which closes cracks that are only rounding. */
  private static final int GRID = 1 << 17;

  final List<Portion> parts = new ArrayList<>();

  /** At rest in world space, moved and scaled to fit a cube of side 1 around the origin. */
  final float[] positions;

  final int[] indices;
  private final int[] partOfVertex;

  Soup(Model model) {
    RestPose pose = new RestPose(model);
    int[] instances = new int[model.meshes().size()];
    int[] largest = largestInstances(model, pose, instances);
    List<double[]> placed = new ArrayList<>();
    List<Portion> unscaled = new ArrayList<>();
    int vertices = 0;
    int corners = 0;
    for (int mesh = 0; mesh < instances.length; mesh++) {
      for (Surface surface :
          instances[mesh] == 0 ? List.<Surface>of() : model.surfacesOf(largest[mesh])) {
        double scale = pose.isSkinned(largest[mesh], surface) ? 1 : scaleOf(pose, largest[mesh]);
        RestPose.Posed world = pose.vertices(largest[mesh], surface);
        // A part that a clip grows from nothing has no shape at rest.
        placed.add(scale > 0 ? world.positions() : unplaced(surface));
        Material material = model.materials().get(surface.material());
        unscaled.add(
            new Portion(
                mesh, surface, material, vertices, instances[mesh], world.mirrored(), scale));
        vertices += surface.vertexCount();
        corners += surface.indices().length;
      }
    }
    positions = new float[3 * vertices];
    indices = new int[corners];
    partOfVertex = new int[vertices];
    fill(unscaled, placed);
  }

  int vertexCount() {
    return partOfVertex.length;
  }

  Portion partOf(int vertex) {
    return parts.get(partOfVertex[vertex]);
  }

  int partNumberOf(int vertex) {
    return partOfVertex[vertex];
  }

  Vector3d position(int vertex) {
    return RestPose.load(positions, vertex);
  }

  /** The normal of the triangle that starts at an index, as long as twice its area. */
  Vector3d normal(int[] triangles, int at) {
    Vector3d first = position(triangles[at]);
    return position(triangles[at + 1]).sub(first).cross(position(triangles[at + 2]).sub(first));
  }

  /** How many triangles are drawn, with every instance counted. */
  long drawn(int[] triangles) {
    long count = 0;
    for (int at = 0; at < triangles.length; at += 3) {
      count += partOf(triangles[at]).instances();
    }
    return count;
  }

  private void fill(List<Portion> unscaled, List<double[]> placed) {
    Bounds bounds = Bounds.of(placed);
    Vector3dc half = bounds.halfSize();
    double side = Math.max(2 * half.get(half.maxComponent()), Double.MIN_NORMAL);
    Vector3dc centre = bounds.center();
    int corner = 0;
    for (Portion part : unscaled) {
      int first = part.firstVertex();
      double[] points = placed.get(parts.size());
      for (int i = 0; i < points.length; i++) {
        positions[3 * first + i] =
            (Math.round(GRID * (points[i] - centre.get(i % 3)) / side) + nudge(part.mesh(), i % 3))
                / GRID;
      }
      for (int index : part.surface().indices()) {
        indices[corner++] = first + index;
      }
      Arrays.fill(partOfVertex, first, first + points.length / 3, parts.size());
      parts.add(
          new Portion(
              part.mesh(),
              part.surface(),
              part.material(),
              first,
              part.instances(),
              part.mirrored(),
              part.scale() / side));
    }
  }

  /**
   * A fraction of a step that keeps meshes apart, lest a collapse join two that move separately.
   */
  private static float nudge(int mesh, int axis) {
    return (mesh >> 6 * axis & 63) / 64f;
  }

  /** Counts each mesh's nodes, and returns for each mesh the node that shows it largest. */
  private static int[] largestInstances(Model model, RestPose pose, int[] instances) {
    int[] largest = new int[instances.length];
    for (int node = 0; node < model.nodes().size(); node++) {
      int mesh = model.nodes().get(node).mesh();
      if (mesh >= 0
          && (instances[mesh]++ == 0 || scaleOf(pose, node) > scaleOf(pose, largest[mesh]))) {
        largest[mesh] = node;
      }
    }
    return largest;
  }

  private static double scaleOf(RestPose pose, int node) {
    return pose.world(node).getScale(new Vector3d()).length() / Math.sqrt(3);
  }

  private static double[] unplaced(Surface surface) {
    double[] points = new double[surface.positions().length];
    Arrays.setAll(points, i -> surface.positions()[i]);
    return points;
  }
}
