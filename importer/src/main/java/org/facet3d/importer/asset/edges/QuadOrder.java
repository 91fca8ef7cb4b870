package org.facet3d.importer.asset.edges;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.importer.asset.mesh.Cluster;
import org.facet3d.importer.asset.mesh.Vertices;

/** Puts the halves of flat quads first in their cluster, so that wire can cull them in pairs. */
public final class QuadOrder {
  /** Halves within eight degrees of one plane face the same way, as far as the eye can tell. */
  private static final double MIN_BEND = 0.99;

  private QuadOrder() {}

  /** Reorders the triangles of a part's clusters, which must be untextured. */
  public static List<Cluster> arrange(Vertices vertices, List<Cluster> clusters) {
    HalfEdges mesh = new HalfEdges(vertices, clusters);
    boolean[] diagonals = Diagonals.of(mesh, Creases.of(mesh));
    boolean[] placed = new boolean[mesh.areas.length];
    List<Cluster> arranged = new ArrayList<>();
    for (int number = 0; number < clusters.size(); number++) {
      int first = mesh.firstTriangles[number];
      int end = mesh.firstTriangles[number + 1];
      IntStream.Builder order = IntStream.builder();
      for (int side = 3 * first; side < 3 * end; side++) {
        int other = mesh.mates[side] / 3;
        if (diagonals[side] && joinsHalves(mesh, side) && !placed[side / 3] && !placed[other]) {
          placed[side / 3] = true;
          placed[other] = true;
          order.add(side / 3).add(other);
        }
      }
      IntStream.range(first, end).filter(triangle -> !placed[triangle]).forEach(order);
      arranged.add(reorder(clusters.get(number), order.build().map(t -> t - first).toArray()));
    }
    return arranged;
  }

  /** How many of a cluster's triangles, from its first, come in pairs that lie in one plane. */
  static int pairedCount(HalfEdges mesh, int cluster) {
    int first = mesh.firstTriangles[cluster];
    int triangle = first;
    while (triangle + 1 < mesh.firstTriangles[cluster + 1] && leadsPair(mesh, triangle)) {
      triangle += 2;
    }
    return triangle - first;
  }

  private static boolean leadsPair(HalfEdges mesh, int triangle) {
    return IntStream.range(3 * triangle, 3 * triangle + 3)
        .anyMatch(side -> mesh.mates[side] / 3 == triangle + 1 && joinsHalves(mesh, side));
  }

  private static boolean joinsHalves(HalfEdges mesh, int side) {
    int mate = mesh.mates[side];
    return mesh.clusterOf[mate / 3] == mesh.clusterOf[side / 3]
        && mesh.bend(side, mate) > MIN_BEND
        && mesh.areas[side / 3] > 0;
  }

  private static Cluster reorder(Cluster cluster, int[] order) {
    return new Cluster(
        cluster.patch(),
        IntStream.of(order).map(t -> cluster.triangles()[t]).toArray(),
        cluster.vertices(),
        IntStream.range(0, 3 * order.length)
            .map(corner -> cluster.corners()[3 * order[corner / 3] + corner % 3])
            .toArray());
  }
}
