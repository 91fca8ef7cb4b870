package org.facet3d.importer.asset.mesh;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds the triangles of a smooth part that have one normal each, as those of a polygon between
 * sharp edges do. Such a triangle can keep that normal itself, and then shares vertices with its
 * neighbours and is lit only if it is seen.
 */
public final class FlatFaces {
  /** Fewer than this fraction of a part's triangles would make only scattered clusters. */
  private static final double MIN_FRACTION = 0.2;

  private FlatFaces() {}

  /** None if the part bends or has vertex colours, since its normals then stay with vertices. */
  public static BitSet of(Vertices vertices) {
    BitSet flat = new BitSet();
    if (vertices.normals.isEmpty()
        || vertices.deformation.isPresent()
        || vertices.colors.length > 0) {
      return flat;
    }
    int[] normals = vertices.normals.get();
    int[] indices = vertices.part.indices();
    BitSet curvedKinds = new BitSet();
    for (int first = 0; first < indices.length; first += 3) {
      int normal = normals[indices[first]];
      if (normal != normals[indices[first + 1]] || normal != normals[indices[first + 2]]) {
        Arrays.stream(indices, first, first + 3).forEach(v -> curvedKinds.set(vertices.kinds[v]));
      }
    }
    // One that shares a vertex with a curved triangle would only have that projected twice.
    for (int first = 0; first < indices.length; first += 3) {
      flat.set(
          first / 3,
          Arrays.stream(indices, first, first + 3)
              .noneMatch(vertex -> curvedKinds.get(vertices.kinds[vertex])));
    }
    return flat.cardinality() < MIN_FRACTION * vertices.part.triangleCount() ? new BitSet() : flat;
  }
}
