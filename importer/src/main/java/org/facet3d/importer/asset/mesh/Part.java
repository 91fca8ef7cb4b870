package org.facet3d.importer.asset.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Surface;

/**
 * A surface as one node shows it at rest, in world space.
 *
 * @param indices three vertices per triangle, counter-clockwise even under a mirroring node
 * @param normals empty where the file has none
 * @param pieces per vertex, which of several joined parts it came from; or empty
 */
public record Part(
    int node, Surface surface, int[] indices, double[] positions, double[] normals, int[] pieces) {
  public static List<Part> listOf(Model model) {
    RestPose rest = new RestPose(model);
    List<Part> parts = new ArrayList<>();
    for (int node = 0; node < model.nodes().size(); node++) {
      for (Surface surface : model.surfacesOf(node)) {
        parts.add(of(rest, node, surface));
      }
    }
    return parts;
  }

  public static Part of(RestPose rest, int node, Surface surface) {
    RestPose.Posed vertices = rest.vertices(node, surface);
    int[] indices = vertices.mirrored() ? reversed(surface.indices()) : surface.indices();
    return new Part(node, surface, indices, vertices.positions(), vertices.normals(), new int[0]);
  }

  /** Rigid parts as one, in the node of the first. All have normals, or none has. */
  public static Part ofPieces(List<Part> parts) {
    IntStream.Builder indices = IntStream.builder();
    IntStream.Builder pieces = IntStream.builder();
    int count = 0;
    for (int piece = 0; piece < parts.size(); piece++) {
      for (int vertex : parts.get(piece).indices) {
        indices.add(count + vertex);
      }
      for (int end = count + parts.get(piece).vertexCount(); count < end; count++) {
        pieces.add(piece);
      }
    }
    return new Part(
        parts.get(0).node,
        Surface.joined(parts.stream().map(Part::surface).toList()),
        indices.build().toArray(),
        parts.stream().flatMapToDouble(part -> Arrays.stream(part.positions)).toArray(),
        parts.stream().flatMapToDouble(part -> Arrays.stream(part.normals)).toArray(),
        pieces.build().toArray());
  }

  /** Which of the joined parts a vertex came from. */
  public int pieceOf(int vertex) {
    return pieces.length == 0 ? 0 : pieces[vertex];
  }

  /** The same vertices in other triangles. */
  Part joined(int[] triangles) {
    return new Part(node, surface, triangles, positions, normals, pieces);
  }

  /** The same triangles with their vertices elsewhere. */
  Part shaped(RestPose.Posed shape) {
    return new Part(node, surface, indices, shape.positions(), shape.normals(), pieces);
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  public int triangleCount() {
    return indices.length / 3;
  }

  private static int[] reversed(int[] indices) {
    int[] turned = indices.clone();
    for (int i = 0; i < turned.length; i += 3) {
      turned[i + 1] = indices[i + 2];
      turned[i + 2] = indices[i + 1];
    }
    return turned;
  }
}
