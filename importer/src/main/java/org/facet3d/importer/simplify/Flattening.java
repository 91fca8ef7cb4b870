package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Node;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Surface;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Makes one mesh of a still model's many. Some editors give every leaf or screw its own node;
 * apart, each costs a cluster, and none can be traded against its neighbours.
 */
final class Flattening {
  private Flattening() {}

  /** The model as one node at a centre, with a surface for each material and kind of vertex. */
  static Model of(Model model, Vector3dc center) {
    RestPose pose = new RestPose(model);
    Map<List<Object>, List<Surface>> alike = new LinkedHashMap<>();
    for (int node = 0; node < model.nodes().size(); node++) {
      for (Surface surface : model.surfacesOf(node)) {
        List<Object> kind =
            List.of(
                surface.material(),
                surface.normals().length > 0,
                surface.uvs().length > 0,
                surface.colors().length > 0);
        alike
            .computeIfAbsent(kind, unused -> new ArrayList<>())
            .add(placed(surface, pose.vertices(node, surface), center));
      }
    }
    return ofOneMesh(model, center, alike.values().stream().map(Surface::joined).toList());
  }

  /** A model's materials and credits with other surfaces, which lie about a centre. */
  static Model ofOneMesh(Model model, Vector3dc center, List<Surface> surfaces) {
    Node node = new Node("", -1, center, new Quaterniond(), new Vector3d(1), 0, -1, new float[0]);
    return new Model(
        List.of(node),
        List.of(new Mesh(surfaces)),
        model.materials(),
        List.of(),
        List.of(),
        model.credits(),
        model.warnings());
  }

  private static Surface placed(Surface surface, RestPose.Posed posed, Vector3dc center) {
    float[] positions = new float[posed.positions().length];
    float[] normals = new float[posed.normals().length];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (float) (posed.positions()[i] - center.get(i % 3));
    }
    for (int i = 0; i < normals.length; i++) {
      normals[i] = (float) posed.normals()[i];
    }
    int[] indices = surface.indices().clone();
    for (int at = 0; at < indices.length && posed.mirrored(); at += 3) {
      indices[at + 1] = surface.indices()[at + 2];
      indices[at + 2] = surface.indices()[at + 1];
    }
    return new Surface(
        surface.material(), indices, positions, normals, surface.uvs(), surface.colors());
  }
}
