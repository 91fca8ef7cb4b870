package org.facet3d.importer.asset;

import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.engine.AssetFormat;
import org.facet3d.importer.model.TupleTable;

/** The triangles of a model that hide whatever is behind them, welded by place within each node. */
final class Opaque {
  /** Per place, x, y and z in asset units. */
  final int[] positions;

  /** Per cluster, three places for each triangle; none if it may be seen through. */
  final int[][] corners;

  final boolean[] doubleSided;

  Opaque(List<Cluster> clusters) {
    TupleTable places = new TupleTable(4);
    corners = new int[clusters.size()][];
    doubleSided = new boolean[clusters.size()];
    for (int number = 0; number < corners.length; number++) {
      Cluster cluster = clusters.get(number);
      corners[number] = includes(cluster) ? placesOf(cluster, places) : new int[0];
      doubleSided[number] = includesBacksOf(cluster);
    }
    positions = IntStream.range(0, 3 * places.size()).map(i -> places.get(i / 3, i % 3)).toArray();
  }

  static boolean includesBacksOf(Cluster cluster) {
    return includes(cluster) && (cluster.patch().finish().flags() & AssetFormat.DOUBLE_SIDED) != 0;
  }

  /** Per cluster, whether it and all that are joined to it have no open edge. */
  boolean[] closed() {
    int[] shells = IntStream.range(0, corners.length).toArray();
    int edgeCount = IntStream.range(0, corners.length).map(i -> corners[i].length).sum();
    int[] firstUsers = new int[edgeCount];
    int[] balances = new int[edgeCount];
    TupleTable edges = new TupleTable(2);
    int[] ends = new int[2];
    for (int cluster = 0; cluster < corners.length; cluster++) {
      for (int side = 0; side < corners[cluster].length; side++) {
        int from = corners[cluster][side];
        int to = corners[cluster][HalfEdges.next(side)];
        ends[0] = Math.min(from, to);
        ends[1] = Math.max(from, to);
        int known = edges.size();
        int edge = edges.numberOf(ends, 0);
        firstUsers[edge] = edge == known ? cluster : firstUsers[edge];
        shells[shellOf(shells, cluster)] = shellOf(shells, firstUsers[edge]);
        balances[edge] += Integer.signum(to - from);
      }
    }
    boolean[] open = new boolean[corners.length];
    for (int edge = 0; edge < edges.size(); edge++) {
      open[shellOf(shells, firstUsers[edge])] |= balances[edge] != 0;
    }
    boolean[] closed = new boolean[corners.length];
    for (int cluster = 0; cluster < closed.length; cluster++) {
      closed[cluster] = !open[shellOf(shells, cluster)];
    }
    return closed;
  }

  private static int shellOf(int[] shells, int cluster) {
    while (shells[cluster] != cluster) {
      shells[cluster] = shells[shells[cluster]];
      cluster = shells[cluster];
    }
    return cluster;
  }

  private static boolean includes(Cluster cluster) {
    return (cluster.patch().finish().flags() & (AssetFormat.CUT_OUT | AssetFormat.BLEND)) == 0;
  }

  private static int[] placesOf(Cluster cluster, TupleTable places) {
    int[] key = {0, 0, 0, cluster.patch().vertices().part.node()};
    int[] numbers = new int[cluster.vertices().length];
    for (int vertex = 0; vertex < numbers.length; vertex++) {
      for (int axis = 0; axis < 3; axis++) {
        key[axis] = cluster.coordinate(vertex, axis);
      }
      numbers[vertex] = places.numberOf(key, 0);
    }
    return IntStream.of(cluster.corners()).map(corner -> numbers[corner]).toArray();
  }
}
