package org.facet3d.importer.asset.mesh;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Some triangles of a patch.
 *
 * @param triangles their numbers in the patch, the solid ones first
 * @param vertices the numbers in the patch of the vertices that they use
 * @param corners three places in {@code vertices} per triangle
 * @param solid the pairs that the solid triangles start with
 * @param textured the same for the textured ones
 */
public record Cluster(
    Patch patch, int[] triangles, int[] vertices, int[] corners, Pairs solid, Pairs textured) {
  public Cluster(Patch patch, int[] triangles, int[] vertices, int[] corners) {
    this(patch, triangles, vertices, corners, Pairs.NONE, Pairs.NONE);
  }

  public int solidCount() {
    int count = 0;
    while (count < triangles.length && patch.paints()[triangles[count]] < Patch.TEXTURED) {
      count++;
    }
    return count;
  }

  /** The same triangles, with vertices of equal skin weights next to each other. */
  public Cluster sortedByWeights() {
    List<Integer> sorted =
        Arrays.stream(vertices)
            .boxed()
            .sorted(
                Comparator.comparingInt(v -> patch.vertices().weightClasses[patch.sources()[v]]))
            .toList();
    return new Cluster(
        patch,
        triangles,
        sorted.stream().mapToInt(Integer::intValue).toArray(),
        Arrays.stream(corners).map(corner -> sorted.indexOf(vertices[corner])).toArray(),
        solid,
        textured);
  }

  /**
   * The same triangles with their twins last: the vertices that lie where another does, and differ
   * only in normal, colour or texture coordinates. The renderer projects each place once.
   */
  public Cluster withTwinsLast() {
    int[] order =
        IntStream.range(0, vertices.length)
            .boxed()
            .sorted(Comparator.comparing(vertex -> originalOf(vertex) != vertex))
            .mapToInt(Integer::intValue)
            .toArray();
    int[] places = new int[order.length];
    IntStream.range(0, order.length).forEach(place -> places[order[place]] = place);
    return new Cluster(
        patch,
        triangles,
        Arrays.stream(order).map(vertex -> vertices[vertex]).toArray(),
        Arrays.stream(corners).map(corner -> places[corner]).toArray(),
        solid,
        textured);
  }

  /** The first of the cluster's vertices that lies where this one does. */
  public int originalOf(int vertex) {
    int first = 0;
    while (patch.place(vertices[first]) != patch.place(vertices[vertex])) {
      first++;
    }
    return first;
  }

  /** The side of a square that is twice as large as the median triangle, in asset units. */
  public double medianSide() {
    double[] areas = new double[triangles.length];
    Arrays.setAll(areas, triangle -> normal(3 * triangle).length());
    Arrays.sort(areas);
    return Math.sqrt(areas[(areas.length - 1) / 2]);
  }

  /** The place of a corner, counted through all the triangles. */
  public Vector3d point(int corner) {
    int vertex = corners[corner];
    return new Vector3d(coordinate(vertex, 0), coordinate(vertex, 1), coordinate(vertex, 2));
  }

  /** The normal of a corner's triangle, as long as twice its area. */
  public Vector3d normal(int corner) {
    int first = corner - corner % 3;
    Vector3d origin = point(first);
    return point(first + 1).sub(origin).cross(point(first + 2).sub(origin));
  }

  /** One coordinate of one of the cluster's vertices, in asset units. */
  public int coordinate(int vertex, int axis) {
    return patch.coordinate(vertices[vertex], axis);
  }
}
