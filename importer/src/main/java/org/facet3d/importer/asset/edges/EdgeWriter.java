package org.facet3d.importer.asset.edges;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.facet3d.engine.asset.EdgeFormat;
import org.facet3d.importer.asset.mesh.Blocks;
import org.facet3d.importer.asset.mesh.Cluster;
import org.facet3d.importer.asset.mesh.Vertices;
import org.joml.Vector3d;

/** Finds the edges of one part, and writes each cluster's in the layout of {@link EdgeFormat}. */
public final class EdgeWriter {
  /** Rounding can turn over a triangle thinner than this many asset units. */
  private static final double SLIVER_UNITS = 3;

  private static final long SHARED = 1L << 48;

  private final HalfEdges mesh;
  private final byte[] kinds;
  private final boolean rigid;
  private final boolean doubleSided;
  private final Vector3d first = new Vector3d();
  private final Vector3d second = new Vector3d();

  /** Takes all the clusters of a part, in the order of their records. */
  public EdgeWriter(Vertices vertices, List<Cluster> clusters, boolean doubleSided) {
    this.doubleSided = doubleSided;
    rigid = vertices.deformation.isEmpty();
    mesh = new HalfEdges(vertices, clusters);
    boolean[] creases = Creases.of(mesh);
    boolean[] diagonals = Diagonals.of(mesh, creases);
    kinds = new byte[creases.length];
    for (int side = 0; side < kinds.length; side++) {
      int smooth = diagonals[side] ? EdgeFormat.DIAGONAL : EdgeFormat.FINEST;
      kinds[side] = (byte) (creases[side] ? EdgeFormat.CREASE : smooth);
    }
    Thinning.sort(mesh, kinds);
  }

  /** The block of one of the clusters; empty if it has no shape at rest to find edges in. */
  public byte[] block(int cluster) {
    int from = 3 * mesh.firstTriangles[cluster];
    int to = 3 * mesh.firstTriangles[cluster + 1];
    long[] keys = new long[to - from];
    int count = 0;
    boolean collapsed = true;
    for (int side = from; side < to; side++) {
      collapsed &= mesh.mates[side] == HalfEdges.COLLAPSED;
      if (isListed(side)) {
        keys[count++] = key(side);
      }
    }
    Arrays.sort(keys, 0, count);
    if (collapsed) {
      return new byte[0];
    }
    // Only a tangle that is no surface has more edges than fit.
    byte[] block = write(Arrays.copyOf(keys, Math.min(count, EdgeFormat.MAX_EDGES)));
    block[EdgeFormat.PAIR_COUNT] = (byte) (QuadOrder.pairedCount(mesh, cluster) / 2);
    return block;
  }

  private static byte[] write(long[] keys) {
    int shared = (int) Arrays.stream(keys).filter(key -> key >= SHARED).count();
    ByteBuffer block =
        Blocks.buffer(
            EdgeFormat.HEADER_BYTES
                + (keys.length - shared) * EdgeFormat.INNER_BYTES
                + shared * EdgeFormat.SHARED_BYTES);
    block.put(EdgeFormat.SHARED_COUNT, (byte) shared).position(EdgeFormat.HEADER_BYTES);
    for (int i = 0; i < keys.length; i++) {
      block.putShort((short) keys[i]);
      int above = (int) (keys[i] >> 16);
      if (keys[i] >= SHARED) {
        block.putShort((short) above);
      }
      for (int kind = above; keys[i] < SHARED && kind < EdgeFormat.KINDS; kind++) {
        block.put(EdgeFormat.ENDS + kind, (byte) (i + 1));
      }
    }
    return block.array();
  }

  /** Whether a side's cluster lists it: one side of an inner edge, and both of a shared one. */
  private boolean isListed(int side) {
    int mate = mesh.mates[side];
    if (mate < 0) {
      return mate == HalfEdges.OPEN;
    }
    if (kinds[side] == EdgeFormat.DIAGONAL && !mayBeSilhouette(side)) {
      return false;
    }
    if (isLinked(side)) {
      return distance(side) != 0 || side < mate;
    }
    // The larger triangle speaks for both.
    int order = Float.compare(mesh.areas[side / 3], mesh.areas[mate / 3]);
    return Math.abs(distance(side)) > EdgeFormat.FARTHEST_LINK
        || order > 0
        || (order == 0 && side < mate);
  }

  /** An edge's bytes, below what sorts inner edges by kind and shared ones by their neighbour. */
  private long key(int side) {
    int neighbor = isLinked(side) ? mesh.mates[side] : side;
    int edge = EdgeFormat.edge(numberInCluster(side), side % 3, numberInCluster(neighbor));
    if (neighbor == side || distance(side) == 0) {
      return (long) kinds[side] << 16 | edge;
    }
    long link = ((long) distance(side) << EdgeFormat.KIND_BITS | kinds[side]) & 0xFFFF;
    return SHARED | link << 16 | edge;
  }

  /** Whether the renderer should ask the triangle beyond a side which way it faces. */
  private boolean isLinked(int side) {
    int mate = mesh.mates[side];
    return mate >= 0
        && Math.abs(distance(side)) <= EdgeFormat.FARTHEST_LINK
        && !isSliver(side)
        && !isSliver(mate)
        && !(rigid && mesh.bend(side, mate) >= 1);
  }

  /** A valley in a rigid surface that is seen from outside is always behind a ridge. */
  private boolean mayBeSilhouette(int side) {
    int mate = mesh.mates[side];
    boolean ridge = mesh.along(HalfEdges.next(mate), first).dot(mesh.normal(side, second)) < 0;
    boolean opposite = mesh.along(HalfEdges.next(side), first).dot(mesh.normal(mate, second)) < 0;
    return isLinked(side) && (!rigid || doubleSided || ridge || opposite);
  }

  private boolean isSliver(int side) {
    double longest = 0;
    for (int i = side - side % 3; i < side - side % 3 + 3; i++) {
      longest = Math.max(longest, mesh.along(i, first).lengthSquared());
    }
    return mesh.areas[side / 3] < SLIVER_UNITS * Math.sqrt(longest);
  }

  /** How many clusters further on the triangle beyond a side is. */
  private int distance(int side) {
    return mesh.clusterOf[mesh.mates[side] / 3] - mesh.clusterOf[side / 3];
  }

  private int numberInCluster(int side) {
    return side / 3 - mesh.firstTriangles[mesh.clusterOf[side / 3]];
  }
}
