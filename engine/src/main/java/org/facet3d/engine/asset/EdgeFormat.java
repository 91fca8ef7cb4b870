package org.facet3d.engine.asset;

import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;

/**
 * The layout of a cluster's edges: a header, the inner edges sorted by kind, and then the edges
 * that it shares with other clusters.
 */
@Internal
public final class EdgeFormat {
  /** A sharp or open edge, which both wire and outline draw. */
  public static final int CREASE = 0;

  /** The first of the kinds that wire draws, which run from the coarsest mesh to the finest. */
  public static final int COARSEST = 1;

  public static final int FINEST = 4;

  /** The diagonal of a quad, which is drawn only where it is part of a silhouette. */
  public static final int DIAGONAL = 5;

  public static final int KINDS = 6;

  /** Edges of the coarsest kind lie a radius over this apart; each finer kind halves that. */
  public static final int COARSEST_PER_RADIUS = 3;

  /** A byte for each kind: the number of inner edges of that kind and those before it. */
  public static final int ENDS = 0;

  public static final int SHARED_COUNT = 6;

  /** How many pairs of triangles at the start of the cluster each lie in about one plane. */
  public static final int PAIR_COUNT = 7;

  public static final int HEADER_BYTES = 8;
  public static final int INNER_BYTES = 2;
  public static final int SHARED_BYTES = 4;

  /** A signed short: the distance to the other cluster, in records, above the kind. */
  public static final int SHARED_LINK = 2;

  public static final int KIND_BITS = 3;
  public static final int FARTHEST_LINK = Short.MAX_VALUE >> KIND_BITS;

  /** Inner and shared together. */
  public static final int MAX_EDGES = 255;

  private EdgeFormat() {}

  /** The edge from a triangle's corner to its next, and the triangle on its other side. */
  public static int edge(int triangle, int corner, int neighbor) {
    return neighbor << 9 | triangle << 2 | corner;
  }

  @Inline
  public static int triangle(int edge) {
    return edge >> 2 & 127;
  }

  @Inline
  static int corner(int edge) {
    return edge & 3;
  }

  @Inline
  public static int neighbor(int edge) {
    return edge >> 9;
  }

  /** The number of the vertex that an edge starts from, given its cluster's first triangle. */
  @Inline
  public static int from(@Const byte[] bytes, int triangles, int edge) {
    return Raw.u8(bytes, triangles + (edge & 511));
  }

  @Inline
  public static int to(@Const byte[] bytes, int triangles, int edge) {
    int corner = triangles + (edge & 511);
    return (edge & 2) == 0 ? Raw.u8(bytes, corner + 1) : Raw.u8(bytes, corner - 2);
  }

  /** The number of edges in a block. */
  @Inline
  public static int count(@Const byte[] bytes, int block) {
    return Raw.u8(bytes, block + ENDS + DIAGONAL) + Raw.u8(bytes, block + SHARED_COUNT);
  }

  @Inline
  public static int firstShared(@Const byte[] bytes, int block) {
    return block + HEADER_BYTES + Raw.u8(bytes, block + ENDS + DIAGONAL) * INNER_BYTES;
  }

  @Inline
  public static int kind(int link) {
    return link & ((1 << KIND_BITS) - 1);
  }

  /** The bytes from a cluster's record to that of the cluster that it shares an edge with. */
  @Inline
  public static int distance(int link) {
    return (link >> KIND_BITS) * AssetFormat.CLUSTER_BYTES;
  }
}
