package org.facet3d.shape;

import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.EdgeFormat;

/**
 * Lists the edges of a convex shape for wire and outline. Its faces are flat, so an edge between
 * triangles in one plane is a diagonal and is left out.
 */
final class ShapeEdges {
  private static final int OPEN = -1;

  /** The clusters of a shape that meet are at most this many apart. */
  private static final int FARTHEST_NEIGHBOR = 2;

  /** Squared sines of a bend, in Q14: about half a degree, and 40. */
  private static final int FLAT = 1;

  private static final int SHARP = 6770;

  private ShapeEdges() {}

  /**
   * The maximum number of bytes that {@link #add} takes, where clusters meet along so many edges.
   */
  static int maxBytes(int clusters, int triangles, int seams) {
    return clusters * (EdgeFormat.HEADER_BYTES + 4) + 3 * triangles + 6 * seams;
  }

  /** Appends the edges of every cluster. */
  static void add(AssetBuilder builder) {
    byte[] bytes = builder.bytes;
    for (int number = 0; number < builder.clusterCount(); number++) {
      int block = builder.beginEdges(builder.cluster(number));
      int first = block + EdgeFormat.HEADER_BYTES;
      int at = first;
      for (int kind = 0; kind < EdgeFormat.KINDS; kind++) {
        at =
            kind <= EdgeFormat.COARSEST
                ? writeInner(builder, builder.cluster(number), kind, at)
                : at;
        Raw.put8(bytes, block + EdgeFormat.ENDS + kind, (at - first) / EdgeFormat.INNER_BYTES);
      }
      int end = builder.clusterCount() > 1 ? writeShared(builder, number, at) : at;
      Raw.put8(bytes, block + EdgeFormat.SHARED_COUNT, (end - at) / EdgeFormat.SHARED_BYTES);
      builder.endEdges(end);
    }
  }

  /** Writes a cluster's inner edges of one kind at an address, and returns their end. */
  private static int writeInner(AssetBuilder builder, int cluster, int kind, int at) {
    for (int side = 0; side < 3 * builder.triangleCount(cluster); side++) {
      int mate = mateIn(builder, cluster, side, cluster);
      // A shape of several clusters is closed, so there a side without a mate is shared.
      boolean listed = mate == OPEN ? builder.clusterCount() == 1 : mate < side;
      if (listed && kindOf(builder, cluster, side, cluster, mate) == kind) {
        int neighbor = (mate == OPEN ? side : mate) / 3;
        Raw.put16(builder.bytes, at, EdgeFormat.edge(side / 3, side % 3, neighbor));
        at += EdgeFormat.INNER_BYTES;
      }
    }
    return at;
  }

  private static int writeShared(AssetBuilder builder, int number, int at) {
    int cluster = builder.cluster(number);
    int last = Math.min(number + FARTHEST_NEIGHBOR, builder.clusterCount() - 1);
    for (int side = 0; side < 3 * builder.triangleCount(cluster); side++) {
      int mate = mateIn(builder, cluster, side, cluster);
      for (int i = Math.max(number - FARTHEST_NEIGHBOR, 0); mate == OPEN && i <= last; i++) {
        mate = mateIn(builder, cluster, side, builder.cluster(i));
        if (mate != OPEN) {
          int kind = kindOf(builder, cluster, side, builder.cluster(i), mate);
          int link = (i - number) << EdgeFormat.KIND_BITS | kind;
          Raw.put16(builder.bytes, at, EdgeFormat.edge(side / 3, side % 3, mate / 3));
          Raw.put16(builder.bytes, at + EdgeFormat.SHARED_LINK, link);
          at += EdgeFormat.SHARED_BYTES;
        }
      }
    }
    return at;
  }

  /** The side in a cluster that runs back along another. Side 3 t + c leaves corner c of t. */
  private static int mateIn(AssetBuilder builder, int cluster, int side, int other) {
    byte[] bytes = builder.bytes;
    int from = corner(builder, cluster, side / 3, side % 3);
    int to = corner(builder, cluster, side / 3, (side + 1) % 3);
    int vertices = builder.vertex(other, 0);
    int triangle = builder.triangle(other, 0);
    for (int i = 0; i < builder.triangleCount(other); i++) {
      for (int c = 0; c < 3; c++) {
        if (coincide(bytes, to, vertices + Raw.u8(bytes, triangle + c) * AssetFormat.VERTEX_BYTES)
            && coincide(bytes, from, corner(builder, other, i, (c + 1) % 3))) {
          return 3 * i + c;
        }
      }
      triangle += AssetFormat.TRIANGLE_BYTES;
    }
    return OPEN;
  }

  private static int kindOf(AssetBuilder builder, int cluster, int side, int other, int mate) {
    if (mate == OPEN) {
      return EdgeFormat.CREASE;
    }
    int ownShift = excessBits(builder, cluster, side / 3);
    int beyondShift = excessBits(builder, other, mate / 3);
    long product = 0;
    long own = 0;
    long beyond = 0;
    for (int axis = 0; axis < 3; axis++) {
      long a = normal(builder, cluster, side / 3, axis) >> ownShift;
      long b = normal(builder, other, mate / 3, axis) >> beyondShift;
      product += a * b;
      own += a * a;
      beyond += b * b;
    }
    long squares = own * beyond;
    long sine = (squares - product * product) << 14;
    if (product < 0 || sine > SHARP * squares) {
      return EdgeFormat.CREASE;
    }
    return sine > FLAT * squares ? EdgeFormat.COARSEST : EdgeFormat.DIAGONAL;
  }

  /**
   * How far to shift a triangle's normal so that it fits 11 bits, which leaves room to multiply.
   */
  private static int excessBits(AssetBuilder builder, int cluster, int triangle) {
    int bits = 0;
    for (int axis = 0; axis < 3; axis++) {
      bits |= Math.abs(normal(builder, cluster, triangle, axis));
    }
    return Math.max(Integer.SIZE - 11 - Integer.numberOfLeadingZeros(bits), 0);
  }

  private static int normal(AssetBuilder builder, int cluster, int triangle, int axis) {
    byte[] bytes = builder.bytes;
    int first = 2 * ((axis + 1) % 3);
    int second = 2 * ((axis + 2) % 3);
    int sum = 0;
    for (int c = 0; c < 3; c++) {
      int from = corner(builder, cluster, triangle, c);
      int to = corner(builder, cluster, triangle, (c + 1) % 3);
      sum +=
          Raw.u16(bytes, from + first) * Raw.u16(bytes, to + second)
              - Raw.u16(bytes, from + second) * Raw.u16(bytes, to + first);
    }
    return sum;
  }

  private static int corner(AssetBuilder builder, int cluster, int triangle, int corner) {
    int number = Raw.u8(builder.bytes, builder.triangle(cluster, triangle) + corner);
    return builder.vertex(cluster, number);
  }

  private static boolean coincide(byte[] bytes, int a, int b) {
    return Raw.u16(bytes, a) == Raw.u16(bytes, b)
        && Raw.u16(bytes, a + 2) == Raw.u16(bytes, b + 2)
        && Raw.u16(bytes, a + 4) == Raw.u16(bytes, b + 4);
  }
}
