package org.facet3d.shape;

import org.facet3d.device.Hot;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.math.Fixed;

/**
 * Triangles that may come, go and change their corners. Each has three vertices of its own in its
 * cluster, so nothing is ever cut up again, and each corner can have a normal of its own.
 */
@Hot
final class LooseLayout implements MeshLayout {
  private static final int PER_CLUSTER = AssetFormat.MAX_VERTICES / 3;

  /** Ends a list of corners. */
  private static final char NONE = 0xFFFF;

  final AssetBuilder builder;

  /** The triangles that show, which are the first. */
  int count;

  private final MeshVertices vertices;
  private final char[] corners;
  private final byte[] colors;

  /** Each triangle's unit normal. */
  private final short[] normals;

  /** For each vertex, a list of the corners that meet there: its first, and each one's next. */
  private final char[] firstCorners;

  private final char[] nextCorners;
  private final Direction direction = new Direction();

  /** The minimum product of two normals across which the light is smooth. */
  private int minAgreement;

  LooseLayout(int vertexCount, int capacity, MeshPaint paint) {
    int clusters = (capacity + PER_CLUSTER - 1) / PER_CLUSTER;
    builder = new AssetBuilder(clusters, 3 * capacity, capacity, paint, true, 0);
    builder.usePaint(paint);
    vertices = new MeshVertices(vertexCount, paint);
    corners = new char[3 * capacity];
    colors = new byte[capacity];
    normals = new short[3 * capacity];
    firstCorners = new char[vertexCount];
    nextCorners = new char[3 * capacity];
    for (int first = 0; first < capacity; first += PER_CLUSTER) {
      int triangles = Math.min(capacity - first, PER_CLUSTER);
      builder.addCluster(3 * triangles, triangles);
    }
  }

  void setTriangle(int triangle, int a, int b, int c) {
    corners[3 * triangle] = (char) a;
    corners[3 * triangle + 1] = (char) b;
    corners[3 * triangle + 2] = (char) c;
  }

  void setCreaseAngle(int angle) {
    // The normals' lengths are only right to half a percent, which must not part equal ones.
    int unit = Direction.UNIT - Direction.UNIT / 128;
    minAgreement = Fixed.multiply(unit * unit, Fixed.cos(angle));
    if (angle >= Fixed.HALF_TURN) {
      minAgreement = Integer.MIN_VALUE;
    }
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
    colors[triangle] = (byte) color;
  }

  @Override
  public void shrink(int axis, int bits) {
    vertices.shrink(axis, bits);
  }

  @Override
  public void update() {
    surveyTriangles();
    int clusters = 0;
    for (int first = 0; first < count; first += PER_CLUSTER) {
      fillCluster(builder.cluster(clusters++), first, Math.min(count - first, PER_CLUSTER));
    }
    builder.show(clusters, count);
  }

  /** Finds each triangle's normal, and which corners meet at each vertex. */
  private void surveyTriangles() {
    for (int vertex = 0; vertex < vertices.count; vertex++) {
      firstCorners[vertex] = NONE;
    }
    for (int at = 0; at < 3 * count; at += 3) {
      int a = corners[at];
      int b = corners[at + 1];
      int c = corners[at + 2];
      direction.set(
          vertices.normal(a, b, c, 1, 2),
          vertices.normal(a, b, c, 2, 0),
          vertices.normal(a, b, c, 0, 1));
      normals[at] = (short) direction.x;
      normals[at + 1] = (short) direction.y;
      normals[at + 2] = (short) direction.z;
      for (int corner = at; corner < at + 3; corner++) {
        nextCorners[corner] = firstCorners[corners[corner]];
        firstCorners[corners[corner]] = (char) corner;
      }
    }
  }

  private void fillCluster(int cluster, int firstTriangle, int triangles) {
    builder.resize(cluster, 3 * triangles, triangles);
    int first = builder.vertex(cluster, 0);
    int end = builder.vertex(cluster, 3 * triangles);
    for (int i = 0; i < triangles; i++) {
      int triangle = builder.triangle(cluster, i);
      builder.putTriangle(triangle, 3 * i, 3 * i + 1, 3 * i + 2);
      if (builder.kind == MeshPaint.TRIANGLE_COLORS) {
        Raw.put8(builder.bytes, triangle + AssetFormat.TRIANGLE_PAINT, colors[firstTriangle + i]);
      }
      for (int number = 3 * i; number < 3 * i + 3; number++) {
        int vertex = corners[3 * firstTriangle + number];
        int address = first + number * AssetFormat.VERTEX_BYTES;
        vertices.copy(vertex, builder, first, end, number);
        putNormal(address, vertex, 3 * (firstTriangle + i));
        // Other data may have lain here while the cluster had another size.
        Raw.put8(builder.bytes, address + AssetFormat.VERTEX_HIDDEN_BACKS, 0);
      }
    }
  }

  /** Sums the normals at a vertex that bend little from the one at an index. */
  private void putNormal(int address, int vertex, int own) {
    int x = 0;
    int y = 0;
    int z = 0;
    for (int corner = firstCorners[vertex]; corner != NONE; corner = nextCorners[corner]) {
      // The multiple of three at or before a corner, without dividing.
      int at = (corner * 0xAAAB >>> 17) * 3;
      int agreement =
          normals[at] * normals[own]
              + normals[at + 1] * normals[own + 1]
              + normals[at + 2] * normals[own + 2];
      if (agreement >= minAgreement || at == own) {
        x += normals[at];
        y += normals[at + 1];
        z += normals[at + 2];
      }
    }
    builder.putNormal(address, x, y, z);
  }
}
