package org.facet3d.shape;

import org.facet3d.device.Color;
import org.facet3d.engine.Asset;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.math.Fixed;

/**
 * Simple solids, built in RAM at start-up. Each reaches from -1 to 1 along its axes, so an
 * instance's scale is its radius or half its side. Colours are 0xRRGGBB.
 */
public final class Shapes {
  /** The minimum number of sides that a round shape can have. */
  public static final int FEWEST_SIDES = 3;

  /** The maximum number of sides that a round shape can have. */
  public static final int MOST_SIDES = AssetFormat.MAX_VERTICES / 2;

  /** Each face's corners, counter-clockwise. Bits 0, 1 and 2 of a corner say that x, y, z is 1. */
  private static final byte[] BOX_FACES = {
    1, 3, 7, 5, 0, 4, 6, 2, 2, 6, 7, 3, 0, 1, 5, 4, 4, 5, 7, 6, 0, 2, 3, 1
  };

  private Shapes() {}

  /** A cube. Stretch its instance for any other box. */
  public static Asset box(@Color int rgb) {
    AssetBuilder builder = start(1, 8, 12, 0, false, rgb);
    int cluster = builder.addCluster(8, 12);
    for (int i = 0; i < 8; i++) {
      builder.putPosition(builder.vertex(cluster, i), side(i, 1), side(i, 2), side(i, 4));
    }
    for (int i = 0; i < 24; i += 4) {
      putQuad(
          builder,
          cluster,
          i / 2,
          BOX_FACES[i],
          BOX_FACES[i + 1],
          BOX_FACES[i + 2],
          BOX_FACES[i + 3]);
    }
    return finish(builder);
  }

  /** A level square at y = 0, seen from both sides. */
  public static Asset plane(@Color int rgb) {
    AssetBuilder builder = start(1, 4, 2, 0, false, rgb);
    builder.setDoubleSided(true);
    int cluster = builder.addCluster(4, 2);
    for (int i = 0; i < 4; i++) {
      builder.putPosition(builder.vertex(cluster, i), side(i, 1), 0, side(i, 2));
    }
    putQuad(builder, cluster, 0, 0, 2, 3, 1);
    return finish(builder);
  }

  /** A sphere with this many sides round its equator, and half as many from pole to pole. */
  public static Asset sphere(@Color int rgb, int sides) {
    int around = Fixed.clamp(sides, FEWEST_SIDES, MOST_SIDES);
    int bands = (around + 1) / 2;
    int perCluster = AssetFormat.MAX_VERTICES / around - 1;
    int clusters = (bands + perCluster - 1) / perCluster;
    AssetBuilder builder =
        start(
            clusters,
            (bands + clusters - 2) * around + 2,
            2 * (bands - 1) * around,
            (clusters - 1) * around,
            true,
            rgb);
    for (int first = 0; first < bands; first += perCluster) {
      int last = Math.min(first + perCluster, bands);
      int poles = (first == 0 ? 1 : 0) + (last == bands ? 1 : 0);
      int cluster =
          builder.addCluster(
              (last - first + 1 - poles) * around + poles, (2 * (last - first) - poles) * around);
      int vertex = 0;
      int triangle = 0;
      int above = 0;
      for (int ring = first; ring <= last; ring++) {
        int count = ring == 0 || ring == bands ? 1 : around;
        int radius = Fixed.sin(ring * Fixed.HALF_TURN / bands);
        int y = Fixed.cos(ring * Fixed.HALF_TURN / bands);
        putRing(builder, builder.vertex(cluster, vertex), count, radius, y, radius, y);
        if (ring > first) {
          triangle = putBand(builder, cluster, triangle, vertex - above, above, count);
        }
        vertex += count;
        above = count;
      }
    }
    return finish(builder);
  }

  /** A closed, upright cylinder with this many sides. */
  public static Asset cylinder(@Color int rgb, int sides) {
    return tapered(rgb, Fixed.clamp(sides, FEWEST_SIDES, MOST_SIDES), false);
  }

  /** A closed cone with this many sides, and its tip at the top. */
  public static Asset cone(@Color int rgb, int sides) {
    return tapered(rgb, Fixed.clamp(sides, FEWEST_SIDES, MOST_SIDES), true);
  }

  private static Asset tapered(int rgb, int sides, boolean pointed) {
    int caps = pointed ? 1 : 2;
    AssetBuilder builder =
        start(1 + caps, (2 + caps) * sides, caps * (2 * sides - 2), caps * sides, true, rgb);
    // A cone's tip is a whole ring, because each side needs its own normal there.
    int wall = builder.addCluster(2 * sides, caps * sides);
    int rise = pointed ? Fixed.HALF : 0;
    putRing(
        builder,
        builder.vertex(wall, 0),
        sides,
        pointed ? 0 : Fixed.ONE,
        Fixed.ONE,
        Fixed.ONE,
        rise);
    putRing(builder, builder.vertex(wall, sides), sides, Fixed.ONE, -Fixed.ONE, Fixed.ONE, rise);
    if (pointed) {
      for (int i = 0; i < sides; i++) {
        builder.putTriangle(builder.triangle(wall, i), i, sides + i, sides + (i + 1) % sides);
      }
    } else {
      putBand(builder, wall, 0, 0, sides, sides);
    }
    for (int cap = 0; cap < caps; cap++) {
      int cluster = builder.addCluster(sides, sides - 2);
      int y = side(cap, 1);
      putRing(builder, builder.vertex(cluster, 0), sides, Fixed.ONE, y, 0, y);
      for (int i = 0; i < sides - 2; i++) {
        builder.putTriangle(builder.triangle(cluster, i), 0, i + 2 - cap, i + 1 + cap);
      }
    }
    return finish(builder);
  }

  private static AssetBuilder start(
      int clusters, int vertices, int triangles, int seams, boolean smooth, int rgb) {
    int edgeBytes = ShapeEdges.maxBytes(clusters, triangles, seams);
    AssetBuilder builder = new AssetBuilder(clusters, vertices, triangles, null, smooth, edgeBytes);
    builder.setColor(0, rgb);
    return builder;
  }

  private static Asset finish(AssetBuilder builder) {
    ShapeEdges.add(builder);
    return builder.finish();
  }

  /** Writes vertices round the y axis, with normals that lean outward and up by these amounts. */
  private static void putRing(
      AssetBuilder builder, int first, int count, int radius, int y, int outward, int up) {
    for (int i = 0; i < count; i++) {
      int vertex = first + i * AssetFormat.VERTEX_BYTES;
      int sin = Fixed.sin(i * Fixed.TURN / count);
      int cos = Fixed.cos(i * Fixed.TURN / count);
      builder.putPosition(vertex, Fixed.multiply(radius, sin), y, Fixed.multiply(radius, cos));
      builder.putNormal(vertex, Fixed.multiply(outward, sin), up, Fixed.multiply(outward, cos));
    }
  }

  /**
   * Joins the ring that starts at a vertex to the one after it. Either may be a single vertex.
   * Returns the number of the next triangle.
   */
  private static int putBand(
      AssetBuilder builder, int cluster, int triangle, int upper, int upperCount, int lowerCount) {
    int lower = upper + upperCount;
    for (int i = 0; i < Math.max(upperCount, lowerCount); i++) {
      int corner = upper + i % upperCount;
      int opposite = lower + (i + 1) % lowerCount;
      if (lowerCount > 1) {
        builder.putTriangle(builder.triangle(cluster, triangle++), corner, lower + i, opposite);
      }
      if (upperCount > 1) {
        builder.putTriangle(
            builder.triangle(cluster, triangle++), corner, opposite, upper + (i + 1) % upperCount);
      }
    }
    return triangle;
  }

  private static void putQuad(
      AssetBuilder builder, int cluster, int triangle, int a, int b, int c, int d) {
    builder.putTriangle(builder.triangle(cluster, triangle), a, b, c);
    builder.putTriangle(builder.triangle(cluster, triangle + 1), a, c, d);
  }

  private static int side(int corner, int bit) {
    return (corner & bit) != 0 ? Fixed.ONE : -Fixed.ONE;
  }
}
