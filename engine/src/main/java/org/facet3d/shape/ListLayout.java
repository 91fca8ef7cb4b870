package org.facet3d.shape;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;

/** A list of triangles that never changes, cut into clusters within which they share vertices. */
@Hot
final class ListLayout implements MeshLayout {
  final AssetBuilder builder;

  private final MeshVertices vertices;

  /** For each vertex the sum of its triangles' normals, weighted by area; null if faceted. */
  private final int[] normals;

  /** Which vertex each of the clusters' vertices is, in their order. */
  private final char[] sources;

  private final char[] firstTriangles;

  ListLayout(TriangleList triangles, MeshPaint paint, boolean smooth) {
    int clusterCount = 0;
    int copies = 0;
    for (int first = 0; first < triangles.count; clusterCount++) {
      first = triangles.next(first);
      copies += triangles.memberCount;
    }
    builder = new AssetBuilder(clusterCount, copies, triangles.count, paint, smooth, 0);
    builder.usePaint(paint);
    vertices = new MeshVertices(triangles.vertexCount, paint);
    normals = smooth ? new int[3 * triangles.vertexCount] : null;
    sources = new char[copies];
    firstTriangles = new char[clusterCount];
    addClusters(triangles);
  }

  @Override
  public void setVertex(int vertex, int x, int y, int z) {
    vertices.set(vertex, x, y, z);
  }

  @Override
  public void setHeight(int vertex, int y) {
    vertices.setHeight(vertex, y);
  }

  @Override
  public void paintVertex(int vertex, int paint) {
    vertices.paint(vertex, paint);
  }

  @Override
  public void paintTriangle(int triangle, int color) {
    int holder = 0;
    int after = builder.clusterCount();
    while (after - holder > 1) {
      int middle = (holder + after) >> 1;
      if (firstTriangles[middle] <= triangle) {
        holder = middle;
      } else {
        after = middle;
      }
    }
    int address = builder.triangle(builder.cluster(holder), triangle - firstTriangles[holder]);
    Raw.put8(builder.bytes, address + AssetFormat.TRIANGLE_PAINT, color);
  }

  @Override
  public void shrink(int axis, int bits) {
    vertices.shrink(axis, bits);
  }

  @Override
  public void update() {
    if (normals != null) {
      sumNormals();
    }
    int copy = 0;
    for (int i = 0; i < builder.clusterCount(); i++) {
      int cluster = builder.cluster(i);
      int count = builder.vertexCount(cluster);
      int first = builder.vertex(cluster, 0);
      int end = builder.vertex(cluster, count);
      for (int number = 0; number < count; number++) {
        int vertex = sources[copy++];
        vertices.copy(vertex, builder, first, end, number);
        if (normals != null) {
          builder.putNormal(
              first + number * AssetFormat.VERTEX_BYTES,
              normals[3 * vertex],
              normals[3 * vertex + 1],
              normals[3 * vertex + 2]);
        }
      }
    }
  }

  private void addClusters(TriangleList triangles) {
    int copy = 0;
    int first = 0;
    while (first < triangles.count) {
      int end = triangles.next(first);
      firstTriangles[builder.clusterCount()] = (char) first;
      int cluster = builder.addCluster(triangles.memberCount, end - first);
      for (int i = 0; i < triangles.memberCount; i++) {
        sources[copy++] = triangles.members[i];
      }
      for (int i = first; i < end; i++) {
        builder.putTriangle(
            builder.triangle(cluster, i - first),
            triangles.member(i, 0),
            triangles.member(i, 1),
            triangles.member(i, 2));
      }
      first = end;
    }
  }

  private void sumNormals() {
    @Const byte[] bytes = builder.bytes;
    int[] sums = normals;
    for (int i = 0; i < 3 * vertices.count; i++) {
      sums[i] = 0;
    }
    int firstCopy = 0;
    for (int i = 0; i < builder.clusterCount(); i++) {
      int cluster = builder.cluster(i);
      int end = builder.vertex(cluster, 0);
      for (int triangle = builder.triangle(cluster, 0);
          triangle != end;
          triangle += AssetFormat.TRIANGLE_BYTES) {
        int a = sources[firstCopy + Raw.u8(bytes, triangle)];
        int b = sources[firstCopy + Raw.u8(bytes, triangle + 1)];
        int c = sources[firstCopy + Raw.u8(bytes, triangle + 2)];
        int x = vertices.normal(a, b, c, 1, 2);
        int y = vertices.normal(a, b, c, 2, 0);
        int z = vertices.normal(a, b, c, 0, 1);
        addTo(sums, 3 * a, x, y, z);
        addTo(sums, 3 * b, x, y, z);
        addTo(sums, 3 * c, x, y, z);
      }
      firstCopy += builder.vertexCount(cluster);
    }
  }

  @Inline
  private static void addTo(int[] sums, int at, int x, int y, int z) {
    sums[at] += x;
    sums[at + 1] += y;
    sums[at + 2] += z;
  }
}
