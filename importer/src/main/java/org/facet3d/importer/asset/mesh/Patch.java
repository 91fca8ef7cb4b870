package org.facet3d.importer.asset.mesh;

import org.facet3d.engine.asset.AssetFormat;

/**
 * Welded triangles of one part that may share a cluster.
 *
 * @param origins per triangle, its number in the part
 * @param corners three vertices per triangle
 * @param paints per triangle, its palette index, or {@link #TEXTURED} plus the texels that it spans
 * @param sources per vertex, its number in the part
 * @param uvs per vertex, the stored texture coordinates
 */
public record Patch(
    Vertices vertices,
    Finish finish,
    int uvShift,
    int[] origins,
    int[] corners,
    int[] paints,
    int[] sources,
    int[] uvs) {
  public static final int TEXTURED = 256;

  public int triangleCount() {
    return paints.length;
  }

  /** One coordinate of a vertex, in asset units. */
  int coordinate(int vertex, int axis) {
    return vertices.positions[3 * sources[vertex] + axis];
  }

  /** A number that all the part's vertices in the same place share. */
  public int place(int vertex) {
    return vertices.places[sources[vertex]];
  }

  /** The part's own vertex at which one of the triangles has a vertex, before welding. */
  public int sourceAt(int triangle, int vertex) {
    int corner = 0;
    while (corners[3 * triangle + corner] != vertex) {
      corner++;
    }
    return vertices.part.indices()[3 * origins[triangle] + corner];
  }

  /** Whether its triangles are {@link FlatFaces}, whose normals need not be their planes'. */
  public boolean hasGivenFaceNormals() {
    return isFaceted() && vertices.normals.isPresent();
  }

  /** The stored normal of such a triangle. */
  public int givenFaceNormal(int triangle) {
    return vertices.normals.orElseThrow()[vertices.part.indices()[3 * origins[triangle]]];
  }

  /** Whether each triangle is lit by its own normal. */
  public boolean isFaceted() {
    return (finish.flags() & AssetFormat.FACETED) != 0;
  }
}
