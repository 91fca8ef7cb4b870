package org.facet3d.importer.asset.mesh;

import org.facet3d.engine.asset.AssetFormat;

/**
 * Welded triangles of one part that may share a cluster.
 *
 * @param corners three vertices per triangle
 * @param paints per triangle, its palette index, or {@link #TEXTURED} plus the texels that it spans
 * @param sources per vertex, its number in the part
 * @param uvs per vertex, the stored texture coordinates
 */
public record Patch(
    Vertices vertices,
    Finish finish,
    int uvShift,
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

  /** Whether each triangle is lit by its own normal. */
  public boolean isFaceted() {
    return (finish.flags() & AssetFormat.FACETED) != 0;
  }
}
