package org.facet3d.engine.asset;

import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;

/** Where the arrays of a cluster lie, in bytes from its first triangle. */
@Internal
public final class ClusterLayout {
  private ClusterLayout() {}

  /** The vertices follow the triangles. */
  @Inline
  public static int vertices(int triangleCount) {
    return triangleCount * AssetFormat.TRIANGLE_BYTES;
  }

  /** The address of the first vertex, from that of the cluster's record. */
  @Inline
  public static int firstVertex(@Const byte[] bytes, int cluster) {
    return Raw.address(bytes, Raw.s32(bytes, cluster + AssetFormat.CLUSTER_DATA))
        + vertices(Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT));
  }

  /** How many of a cluster's vertices are twins, given the address of the first vertex. */
  @Inline
  public static int twinCount(@Const byte[] bytes, int firstVertex, int vertexCount) {
    return vertexCount > AssetFormat.MIN_ORIGINALS
        ? Raw.u8(bytes, firstVertex + AssetFormat.TWIN_COUNT)
        : 0;
  }

  /** Texture coordinates follow the vertices, if any triangle is textured. */
  @Inline
  public static int uvs(int triangleCount, int vertexCount) {
    return vertices(triangleCount) + vertexCount * AssetFormat.VERTEX_BYTES;
  }

  /** Vertex colours come last, if the material has them. */
  @Inline
  public static int colors(int triangleCount, int vertexCount, boolean textured) {
    return uvs(triangleCount, vertexCount) + (textured ? vertexCount * AssetFormat.UV_BYTES : 0);
  }

  /** The normals of the triangles of a faceted cluster with notes come first of all. */
  @Inline
  public static int faceNormals(int triangleCount) {
    return -AssetFormat.NOTE_BYTES - triangleCount * AssetFormat.TRIANGLE_BYTES;
  }
}
