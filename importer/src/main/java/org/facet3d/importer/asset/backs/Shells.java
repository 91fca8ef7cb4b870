package org.facet3d.importer.asset.backs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.facet3d.importer.asset.edges.HalfEdges;
import org.facet3d.importer.model.DisjointSets;
import org.facet3d.importer.model.TupleTable;

/** Finds the shells of a model: the sets of triangles that are joined at their corners. */
final class Shells {
  /** Stands for any shell that is closed and faces outward, and so hides its own backs. */
  static final int SOLID = -1;

  private final Opaque model;

  private final DisjointSets places;

  private Shells(Opaque model) {
    this.model = model;
    places = new DisjointSets(model.positions.length / 3);
    for (int[] corners : model.corners) {
      for (int side = 0; side < corners.length; side++) {
        places.join(corners[side], corners[HalfEdges.next(side)]);
      }
    }
  }

  /** Per place, a number for its shell, or {@link #SOLID}. */
  static int[] of(Opaque model) {
    Shells shells = new Shells(model);
    BitSet open = shells.openShells();
    long[] volumes = shells.volumes();
    return IntStream.range(0, volumes.length)
        .map(shells.places::find)
        .map(shell -> !open.get(shell) && volumes[shell] > 0 ? SOLID : shell)
        .toArray();
  }

  /** The shells with an edge that triangles run along more often one way than the other. */
  private BitSet openShells() {
    int[] balances = new int[Arrays.stream(model.corners).mapToInt(each -> each.length).sum()];
    TupleTable edges = new TupleTable(2);
    int[] ends = new int[2];
    for (int[] corners : model.corners) {
      for (int side = 0; side < corners.length; side++) {
        int from = corners[side];
        int to = corners[HalfEdges.next(side)];
        ends[0] = Math.min(from, to);
        ends[1] = Math.max(from, to);
        balances[edges.numberOf(ends, 0)] += Integer.signum(to - from);
      }
    }
    BitSet open = new BitSet();
    for (int edge = 0; edge < edges.size(); edge++) {
      if (balances[edge] != 0) {
        open.set(places.find(edges.get(edge, 0)));
      }
    }
    return open;
  }

  /** Six times each closed shell's volume, which is negative if it is inside out. */
  private long[] volumes() {
    long[] volumes = new long[model.positions.length / 3];
    int[] at = model.positions;
    for (int[] corners : model.corners) {
      for (int side = 0; side < corners.length; side++) {
        int a = corners[side];
        int b = 3 * corners[HalfEdges.next(side)];
        int c = 3 * corners[HalfEdges.next(HalfEdges.next(side))];
        long across = (long) at[b + 1] * at[c + 2] - (long) at[b + 2] * at[c + 1];
        volumes[places.find(a)] += at[3 * a] * across;
      }
    }
    return volumes;
  }
}
