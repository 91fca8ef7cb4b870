package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.model.DisjointSets;
import org.facet3d.importer.model.MorphTarget;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.TupleTable;
import org.joml.Vector3d;

/**
 * Gives reduced triangles back what welding hid: material, texture coordinates, colour and normals.
 *
 * <p>A chart is a patch of the original with no seam in it. Each triangle takes all its paint from
 * one chart, so that it never stretches across the atlas; and at each corner it takes the vertex
 * whose own triangles faced most nearly its way, which keeps hard edges hard.
 */
final class Repainter {
  private static final int MAX_CHOICES = 64;

  /** Small enough that a chart at all three corners always beats one at two. */
  private static final double FACING_WEIGHT = 0.19;

  private final Soup soup;
  private final Welding welding;
  private final Welding seams;
  private final DisjointSets charts;
  private final float[] facings;

  /** Takes the welding that was reduced, and the one that keeps seams, which may be the same. */
  Repainter(Soup soup, Welding welding, Welding seams) {
    this.soup = soup;
    this.welding = welding;
    this.seams = seams;
    boolean hasChoices = welding.groups < soup.vertexCount();
    charts = new DisjointSets(soup.vertexCount());
    facings = new float[hasChoices ? soup.positions.length : 0];
    // With one vertex in each group and one part, a single chart is as good as the true ones.
    if (hasChoices || soup.parts.size() > 1) {
      for (int i = 0; i < seams.indices.length; i++) {
        charts.join(seams.leader[seams.indices[i]], seams.leader[seams.indices[i - i % 3]]);
      }
    }
    for (int at = 0; hasChoices && at < soup.indices.length; at += 3) {
      Vector3d normal = soup.normal(soup.indices, at);
      for (int i = 0; i < 9; i++) {
        facings[3 * soup.indices[at + i / 3] + i % 3] += (float) normal.get(i % 3);
      }
    }
  }

  /** For each of the soup's parts, what is left of it; perhaps a surface with no triangles. */
  List<Surface> surfaces(int[] triangles) {
    List<List<int[]>> corners = new ArrayList<>();
    soup.parts.forEach(part -> corners.add(new ArrayList<>()));
    for (int at = 0; at < triangles.length; at += 3) {
      Vector3d normal = soup.normal(triangles, at);
      int chart = bestChart(triangles, at, normal);
      int[] own = new int[3];
      for (int corner = 0; corner < 3; corner++) {
        own[corner] = bestVertex(triangles[at + corner], chart, normal);
      }
      for (int corner = 0; corner < 3; corner++) {
        int paint = nearestInChart(own, corner, chart);
        corners.get(soup.partNumberOf(paint)).add(new int[] {own[corner], paint});
      }
    }
    List<Surface> surfaces = new ArrayList<>();
    for (int part = 0; part < corners.size(); part++) {
      surfaces.add(surface(soup.parts.get(part), corners.get(part)));
    }
    return surfaces;
  }

  /** The chart that reaches most corners and, of those, faces the right way. */
  private int bestChart(int[] triangles, int at, Vector3d normal) {
    Map<Integer, Double> votes = new HashMap<>();
    for (int corner = at; corner < at + 3; corner++) {
      Map<Integer, Double> vote = new HashMap<>();
      for (int vertex : choices(triangles[corner])) {
        vote.merge(chartOf(vertex), 1 + FACING_WEIGHT * agreement(vertex, normal), Math::max);
      }
      vote.forEach((chart, weight) -> votes.merge(chart, weight, Double::sum));
    }
    return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  private int bestVertex(int leader, int chart, Vector3d normal) {
    return choices(leader).stream()
        .max(
            Comparator.comparing((Integer vertex) -> chartOf(vertex) == chart)
                .thenComparingDouble(vertex -> agreement(vertex, normal)))
        .orElseThrow();
  }

  private int nearestInChart(int[] corners, int corner, int chart) {
    Vector3d place = soup.position(corners[corner]);
    return chartOf(corners[corner]) == chart
        ? corners[corner]
        : Arrays.stream(corners)
            .filter(vertex -> chartOf(vertex) == chart)
            .boxed()
            .min(Comparator.comparingDouble(vertex -> place.distance(soup.position(vertex))))
            .orElseThrow();
  }

  private List<Integer> choices(int leader) {
    List<Integer> vertices = new ArrayList<>();
    for (int at = leader; at >= 0 && vertices.size() < MAX_CHOICES; at = welding.next[at]) {
      vertices.add(at);
    }
    return vertices;
  }

  /** The cosine between a normal and the way that a vertex's triangles faced. */
  private double agreement(int vertex, Vector3d normal) {
    if (facings.length == 0) {
      return 0;
    }
    int at = 3 * vertex;
    double cosine = normal.angleCos(new Vector3d(facings[at], facings[at + 1], facings[at + 2]));
    return Double.isFinite(cosine) ? cosine : 0;
  }

  private int chartOf(int vertex) {
    return charts.find(seams.leader[vertex]);
  }

  /** Takes for each corner the vertex that gives its shape and the one that gives its paint. */
  private Surface surface(Soup.Portion part, List<int[]> corners) {
    TupleTable vertices = new TupleTable(2);
    int[] indices = corners.stream().mapToInt(corner -> vertices.numberOf(corner, 0)).toArray();
    int[] painters = new int[vertices.size()];
    Arrays.setAll(painters, vertex -> vertices.get(vertex, 1) - part.firstVertex());
    Surface surface = part.surface().withVertices(painters, indices);
    for (int vertex = 0; vertex < painters.length; vertex++) {
      int shaper = vertices.get(vertex, 0);
      if (shaper != vertices.get(vertex, 1)) {
        Soup.Portion from = soup.partOf(shaper);
        copyShape(from.surface(), shaper - from.firstVertex(), surface, vertex);
      }
    }
    return surface;
  }

  private static void copyShape(Surface from, int source, Surface to, int vertex) {
    copy(from.positions(), source, to.positions(), vertex);
    copy(from.normals(), source, to.normals(), vertex);
    if (from.joints().length > 0 && to.joints().length > 0) {
      System.arraycopy(from.joints(), 4 * source, to.joints(), 4 * vertex, 4);
      System.arraycopy(from.weights(), 4 * source, to.weights(), 4 * vertex, 4);
    }
    for (int i = 0; i < to.morphTargets().size(); i++) {
      MorphTarget target = from.morphTargets().get(i);
      copy(target.positions(), source, to.morphTargets().get(i).positions(), vertex);
      copy(target.normals(), source, to.morphTargets().get(i).normals(), vertex);
    }
  }

  private static void copy(float[] from, int source, float[] to, int vertex) {
    if (from.length > 0 && to.length > 0) {
      System.arraycopy(from, 3 * source, to, 3 * vertex, 3);
    }
  }
}
