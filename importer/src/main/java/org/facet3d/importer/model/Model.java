package org.facet3d.importer.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/**
 * A model as read from any format, in glTF's conventions: right-handed, +y up, counter-clockwise
 * front faces. Parts refer to each other by index, with -1 for none.
 *
 * @param nodes the nodes of the scene, each after its parent
 * @param credits author and licence as the file gives them, or empty
 * @param warnings what the reader could not find or had to leave out, a sentence each
 */
public record Model(
    List<Node> nodes,
    List<Mesh> meshes,
    List<Material> materials,
    List<Skin> skins,
    List<Clip> clips,
    String credits,
    List<String> warnings) {
  /** A model of one surface, whose material is number 0. */
  public static Model of(Surface surface, Material material) {
    float[] weights = new float[surface.morphTargets().size()];
    Node node =
        new Node("", -1, new Vector3d(), new Quaterniond(), new Vector3d(1), 0, -1, weights);
    return new Model(
        List.of(node),
        List.of(new Mesh(List.of(surface))),
        List.of(material),
        List.of(),
        List.of(),
        "",
        List.of());
  }

  /** The surfaces of a node's mesh, or none if it has no mesh. */
  public List<Surface> surfacesOf(int node) {
    int mesh = nodes.get(node).mesh();
    return mesh < 0 ? List.of() : meshes.get(mesh).surfaces();
  }

  /** The triangles drawn, counting a mesh once for each node that shows it. */
  public long triangleCount() {
    long[] perMesh = new long[meshes.size()];
    for (int mesh = 0; mesh < perMesh.length; mesh++) {
      for (Surface surface : meshes.get(mesh).surfaces()) {
        perMesh[mesh] += surface.triangleCount();
      }
    }
    long triangles = 0;
    for (Node node : nodes) {
      triangles += node.mesh() < 0 ? 0 : perMesh[node.mesh()];
    }
    return triangles;
  }

  /** This model turned about its origin, clips and all, by a new node above all others. */
  public Model turned(Quaterniondc rotation) {
    List<Node> below = new ArrayList<>();
    below.add(new Node("", -1, new Vector3d(), rotation, new Vector3d(1), -1, -1, new float[0]));
    for (Node node : nodes) {
      below.add(
          new Node(
              node.name(),
              node.parent() + 1,
              node.translation(),
              node.rotation(),
              node.scale(),
              node.mesh(),
              node.skin(),
              node.morphWeights()));
    }
    List<Skin> newSkins = new ArrayList<>();
    for (Skin skin : skins) {
      newSkins.add(
          new Skin(
              Arrays.stream(skin.joints()).map(joint -> joint + 1).toArray(), skin.inverseBinds()));
    }
    List<Clip> newClips = new ArrayList<>();
    for (Clip clip : clips) {
      newClips.add(
          new Clip(
              clip.name(),
              clip.channels().stream().map(each -> each.on(each.node() + 1)).toList()));
    }
    return new Model(below, meshes, materials, newSkins, newClips, credits, warnings);
  }

  /**
   * This model with other surfaces in each mesh. Those without triangles are dropped, and a node
   * whose mesh is gone stays as a joint.
   */
  public Model withSurfaces(Function<Mesh, List<Surface>> surfacesOfMesh) {
    List<Mesh> kept = new ArrayList<>();
    int[] places = new int[meshes.size()];
    for (int mesh = 0; mesh < places.length; mesh++) {
      List<Surface> surfaces =
          surfacesOfMesh.apply(meshes.get(mesh)).stream()
              .filter(surface -> surface.triangleCount() > 0)
              .toList();
      places[mesh] = surfaces.isEmpty() ? -1 : kept.size();
      if (!surfaces.isEmpty()) {
        kept.add(new Mesh(surfaces));
      }
    }
    List<Node> newNodes =
        nodes.stream()
            .map(
                node ->
                    node.mesh() < 0 || places[node.mesh()] < 0
                        ? node.withMesh(-1, -1, new float[0])
                        : node.withMesh(places[node.mesh()], node.skin(), node.morphWeights()))
            .toList();
    List<Clip> newClips = new ArrayList<>();
    for (Clip clip : clips) {
      List<Channel> channels = new ArrayList<>(clip.channels());
      channels.removeIf(
          each ->
              each.property() == Channel.Property.WEIGHTS && newNodes.get(each.node()).mesh() < 0);
      newClips.add(new Clip(clip.name(), channels));
    }
    return new Model(newNodes, kept, materials, skins, newClips, credits, warnings);
  }

  /** This model with other clips. */
  public Model withClips(List<Clip> newClips) {
    return new Model(nodes, meshes, materials, skins, newClips, credits, warnings);
  }

  /** This model with other materials, under the same numbers. */
  public Model withMaterials(List<Material> newMaterials) {
    return new Model(nodes, meshes, newMaterials, skins, clips, credits, warnings);
  }

  /** This model with other meshes in the same places, and other warnings. */
  public Model with(List<Mesh> newMeshes, List<String> newWarnings) {
    return new Model(nodes, newMeshes, materials, skins, clips, credits, newWarnings);
  }
}
