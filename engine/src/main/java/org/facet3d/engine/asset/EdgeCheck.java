package org.facet3d.engine.asset;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Raw;

/** Proves that a cluster's edges lie in the asset, and name triangles and clusters that exist. */
@Cold
final class EdgeCheck {
  private EdgeCheck() {}

  /** Checks the cluster whose record lies some bytes into the section of clusters. */
  static boolean check(@Const byte[] bytes, int length, int clusters, int clusterBytes, int at) {
    int offset = Raw.s32(bytes, clusters + at + AssetFormat.CLUSTER_EDGES);
    if (offset == 0) {
      return true;
    }
    if (!AssetCheck.lies(offset, EdgeFormat.HEADER_BYTES, length)) {
      return false;
    }
    int block = Raw.address(bytes, offset);
    int inner = 0;
    for (int kind = 0; kind < EdgeFormat.KINDS; kind++) {
      int end = Raw.u8(bytes, block + EdgeFormat.ENDS + kind);
      if (end < inner) {
        return false;
      }
      inner = end;
    }
    int shared = Raw.u8(bytes, block + EdgeFormat.SHARED_COUNT);
    int size = inner * EdgeFormat.INNER_BYTES + shared * EdgeFormat.SHARED_BYTES;
    if (inner + shared > EdgeFormat.MAX_EDGES
        || 2 * Raw.u8(bytes, block + EdgeFormat.PAIR_COUNT) > triangleCount(bytes, clusters + at)
        || !AssetCheck.lies(offset + EdgeFormat.HEADER_BYTES, size, length)) {
      return false;
    }
    int address = block + EdgeFormat.HEADER_BYTES;
    for (int i = 0; i < inner + shared; i++) {
      int edge = Raw.u16(bytes, address);
      int other = at;
      if (i >= inner) {
        other += EdgeFormat.distance(Raw.s16(bytes, address + EdgeFormat.SHARED_LINK));
      }
      if (other < 0
          || other > clusterBytes - AssetFormat.CLUSTER_BYTES
          || EdgeFormat.corner(edge) > 2
          || EdgeFormat.triangle(edge) >= triangleCount(bytes, clusters + at)
          || EdgeFormat.neighbor(edge) >= triangleCount(bytes, clusters + other)) {
        return false;
      }
      address += i < inner ? EdgeFormat.INNER_BYTES : EdgeFormat.SHARED_BYTES;
    }
    return true;
  }

  private static int triangleCount(@Const byte[] bytes, int cluster) {
    return Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
  }
}
