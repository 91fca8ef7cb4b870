package org.facet3d.importer.simplify;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Statistics;
import org.facet3d.importer.model.Surface;
import org.joml.Vector3d;

/**
 * Halves the long edges of a rigid surface, so that colours on its triangles can follow a texture.
 * Whether an edge is halved depends on it alone, so neighbours stay joined.
 */
final class Tessellation {
  private final Surface surface;
  private final double longest;
  private final List<float[]> vertices = new ArrayList<>();
  private final Map<List<Integer>, Integer> middles = new HashMap<>();
  private final IntStream.Builder triangles = IntStream.builder();

  /** The attributes that are blended, the position first. */
  private final List<float[]> attributes;

  private Tessellation(Surface surface, double longest) {
    this.surface = surface;
    this.longest = longest;
    attributes = List.of(surface.positions(), surface.normals(), surface.uvs(), surface.colors());
    int numbers = attributes.stream().mapToInt(this::width).sum();
    for (int vertex = 0; vertex < surface.vertexCount(); vertex++) {
      FloatBuffer own = FloatBuffer.allocate(numbers);
      for (float[] attribute : attributes) {
        own.put(attribute, vertex * width(attribute), width(attribute));
      }
      vertices.add(own.array());
    }
  }

  /** The model with its rigid, textured meshes cut into about so many triangles between them. */
  static Model of(Model model, int triangles) {
    RestPose pose = new RestPose(model);
    Map<Mesh, Double> scales = new IdentityHashMap<>();
    for (int node = 0; node < model.nodes().size(); node++) {
      List<Surface> surfaces = model.surfacesOf(node);
      if (surfaces.stream()
              .anyMatch(each -> model.materials().get(each.material()).texture().isPresent())
          && surfaces.stream()
              .allMatch(each -> each.joints().length == 0 && each.morphTargets().isEmpty())) {
        Vector3d scale = pose.world(node).getScale(new Vector3d());
        scales.merge(
            model.meshes().get(model.nodes().get(node).mesh()),
            scale.get(scale.maxComponent()),
            Math::max);
      }
    }
    // Slivers have little area, so the model's size bounds the cuts too.
    Statistics whole = Statistics.of(model);
    double longest =
        Math.max(Math.sqrt(8 * whole.surfaceArea() / triangles), whole.size().length() / 48);
    if (longest == 0) {
      return model;
    }
    return model.withSurfaces(
        mesh ->
            mesh.surfaces().stream()
                .map(
                    surface ->
                        scales.containsKey(mesh)
                                && model.materials().get(surface.material()).alpha()
                                    == Material.Alpha.OPAQUE
                            ? new Tessellation(surface, longest / scales.get(mesh)).cut()
                            : surface)
                .toList());
  }

  private Surface cut() {
    int[] given = surface.indices();
    for (int at = 0; at < given.length; at += 3) {
      cut(given[at], given[at + 1], given[at + 2]);
    }
    List<float[]> made = new ArrayList<>();
    int first = 0;
    for (float[] attribute : attributes) {
      FloatBuffer all = FloatBuffer.allocate(width(attribute) * vertices.size());
      for (float[] vertex : vertices) {
        all.put(vertex, first, width(attribute));
      }
      made.add(all.array());
      first += width(attribute);
    }
    return new Surface(
        surface.material(),
        triangles.build().toArray(),
        made.get(0),
        made.get(1),
        made.get(2),
        made.get(3));
  }

  private void cut(int a, int b, int c) {
    double first = length(a, b);
    if (length(b, c) > first || length(c, a) > first) {
      cut(b, c, a);
    } else if (first > longest) {
      int middle =
          middles.computeIfAbsent(
              List.of(Math.min(a, b), Math.max(a, b)), unused -> addMiddle(a, b));
      cut(a, middle, c);
      cut(middle, b, c);
    } else {
      triangles.add(a).add(b).add(c);
    }
  }

  private int addMiddle(int a, int b) {
    float[] middle = vertices.get(a).clone();
    for (int i = 0; i < middle.length; i++) {
      middle[i] = middle[i] / 2 + vertices.get(b)[i] / 2;
    }
    vertices.add(middle);
    return vertices.size() - 1;
  }

  private double length(int a, int b) {
    return new Vector3d(vertices.get(a)).distance(new Vector3d(vertices.get(b)));
  }

  private int width(float[] attribute) {
    return attribute.length / surface.vertexCount();
  }
}
