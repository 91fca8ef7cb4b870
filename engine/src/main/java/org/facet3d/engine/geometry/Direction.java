package org.facet3d.engine.geometry;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;

/** A vector that is {@link #UNIT} long to within half a percent, or zero. It needs no division. */
@Hot
@Internal
public final class Direction {
  /** A stored normal's length, with four more bits. */
  public static final int UNIT = AssetFormat.NORMAL_LENGTH << 4;

  private static final int FIRST_ROOT = 64;

  /**
   * A stored normal's length times 1024, over the root of the middle of each step from 64 to 256.
   */
  private static final short[] INVERSE_ROOTS = inverseRoots();

  public int x;
  public int y;
  public int z;

  /** Takes the direction of any vector. */
  @NoInline
  public void set(int x, int y, int z) {
    normalize(x, y, z);
  }

  @Inline
  private void normalize(int x, int y, int z) {
    int shift = spareBits(x, y, z);
    int scaledX = x << shift >> 17;
    int scaledY = y << shift >> 17;
    int scaledZ = z << shift >> 17;
    int inverse = inverseLength(scaledX, scaledY, scaledZ);
    this.x = scaledX * inverse >> 16;
    this.y = scaledY * inverse >> 16;
    this.z = scaledZ * inverse >> 16;
  }

  /**
   * The product of a vector with the normal of a triangle between three vertices in the asset's
   * format, as if that were a stored normal. The vector's components are below 2^17.
   */
  @Inline
  public static int alongFace(@Const byte[] source, int a, int b, int c, int x, int y, int z) {
    int abX = side(source, a, b, 0);
    int acX = side(source, a, c, 0);
    int abY = side(source, a, b, 2);
    int acY = side(source, a, c, 2);
    int normalZ = Core.settle(abX * acY - abY * acX);
    int abZ = side(source, a, b, 4);
    int acZ = side(source, a, c, 4);
    int normalX = Core.settle(abY * acZ - abZ * acY);
    int normalY = Core.settle(abZ * acX - abX * acZ);
    int shift = spareBits(normalX, normalY, normalZ);
    normalX = normalX << shift >> 17;
    normalY = normalY << shift >> 17;
    normalZ = normalZ << shift >> 17;
    int product = normalX * (x >> 1) + normalY * (y >> 1) + normalZ * (z >> 1);
    return (product >> 14) * inverseLength(normalX, normalY, normalZ) >> 5;
  }

  /** How far three values can be shifted up together. */
  @Inline
  private static int spareBits(int x, int y, int z) {
    return Integer.numberOfLeadingZeros((x ^ x << 1) | (y ^ y << 1) | (z ^ z << 1) | 1);
  }

  /** {@link #UNIT} in Q16 over the length of a vector whose longest component has 14 bits. */
  @Inline
  public static int inverseLength(int x, int y, int z) {
    int squares = squares(x, y, z) >> 20;
    return squares >= 4 * FIRST_ROOT
        ? INVERSE_ROOTS[(squares >> 2) - FIRST_ROOT] >> 1
        : INVERSE_ROOTS[Math.max(squares - FIRST_ROOT, 0)];
  }

  /** Takes the normal of the triangle between three vertices in the asset's format. */
  @Inline
  void setToFace(@Const byte[] source, int a, int b, int c) {
    int abX = side(source, a, b, 0);
    int abY = side(source, a, b, 2);
    int abZ = side(source, a, b, 4);
    int acX = side(source, a, c, 0);
    int acY = side(source, a, c, 2);
    int acZ = side(source, a, c, 4);
    set(abY * acZ - abZ * acY, abZ * acX - abX * acZ, abX * acY - abY * acX);
  }

  /** Takes the direction of the cross product of two vectors. */
  @Inline
  public void setToCross(int abX, int abY, int abZ, int acX, int acY, int acZ) {
    normalize(abY * acZ - abZ * acY, abZ * acX - abX * acZ, abX * acY - abY * acX);
  }

  /** One component of a stored normal. */
  @Inline
  public static int stored(@Const byte[] source, int vertex, int axis) {
    return (Raw.u8(source, vertex + AssetFormat.VERTEX_NORMAL + axis) - AssetFormat.NORMAL_BIAS)
        << 4;
  }

  @Inline
  public static int squares(int x, int y, int z) {
    return x * x + y * y + z * z;
  }

  @Inline
  private static int side(@Const byte[] source, int from, int to, int offset) {
    return Raw.u16(source, to + offset) - Raw.u16(source, from + offset);
  }

  private static short[] inverseRoots() {
    short[] table = new short[3 * FIRST_ROOT];
    for (int i = 0; i < table.length; i++) {
      table[i] =
          (short) Math.round(1024 * AssetFormat.NORMAL_LENGTH / Math.sqrt(FIRST_ROOT + i + 0.5));
    }
    return table;
  }
}
