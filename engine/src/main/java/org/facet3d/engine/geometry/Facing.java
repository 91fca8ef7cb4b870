package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;

/**
 * Tells which triangles face the camera. It works in the model's space, because on the screen
 * rounding turns small triangles over and would scatter a silhouette.
 */
@Hot
@Internal
public final class Facing {
  /** The eye's coordinates and {@link #radius} stay below two to this power. */
  private static final int EYE_BITS = 14;

  /** For each triangle of the cluster last sorted, 0 unless it shows the wanted side. */
  public final byte[] shown = new byte[AssetFormat.MAX_TRIANGLES];

  private final Projection projection;
  private final long[] minors = new long[4];

  /** The eye in stored coordinates, times the radius, which is 0 in an orthographic view. */
  private int x;

  private int y;
  private int z;
  private int radius;

  /** All ones where the backs are wanted. */
  private int flip;

  public Facing(Projection projection) {
    this.projection = projection;
  }

  /** Finds the eye for the selected matrix, which is the instance's own if the bone is -1. */
  public void select(int bone, boolean back) {
    flip = back ? -1 : 0;
    if (bone < 0 && projection.eyeRadius >= 0) {
      x = projection.eye[0];
      y = projection.eye[1];
      z = projection.eye[2];
      radius = projection.eyeRadius;
    } else {
      solve();
    }
    x = (x << EYE_BITS) + AssetFormat.POSITION_BIAS * radius;
    y = (y << EYE_BITS) + AssetFormat.POSITION_BIAS * radius;
    z = (z << EYE_BITS) + AssetFormat.POSITION_BIAS * radius;
  }

  /**
   * Fills {@link #shown} for a projected cluster. Where a triangle's area on the screen is more
   * than rounding could account for, its winding gives the answer sooner.
   */
  @NoInline
  public void sort(Batch batch, @Const byte[] memory, @Const byte[] source, int vertices) {
    @Const byte[] bytes = batch.bytes;
    int turn = projection.mirrored ? ~flip : flip;
    int projected = batch.vertices;
    // A vertex that needs clipping has no place on the screen, so no area is enough.
    int slack = batch.mayClip ? Integer.MAX_VALUE : 6;
    int triangle = batch.triangles;
    int to = Raw.address(shown, 0);
    for (int end = to + batch.triangleCount; to != end; to++) {
      int a = Raw.s32(memory, projected + Raw.u8(bytes, triangle) * Slot.VERTEX_BYTES);
      int b =
          Core.settle(
              Raw.s32(memory, projected + Raw.u8(bytes, triangle + 1) * Slot.VERTEX_BYTES) - a);
      int c =
          Core.settle(
              Raw.s32(memory, projected + Raw.u8(bytes, triangle + 2) * Slot.VERTEX_BYTES) - a);
      int bx = (short) b;
      int cy = Core.settle(c - (short) c >> 16);
      int area = Core.settle(bx * cy);
      int lengths = Core.settle((bx ^ bx >> 31) + (cy ^ cy >> 31));
      int by = Core.settle(b - (short) b >> 16);
      int cx = (short) c;
      area = Core.settle(area - cx * by);
      lengths = Core.settle(lengths + (by ^ by >> 31) + (cx ^ cx >> 31));
      boolean sure = (area ^ area >> 31) - lengths > slack;
      Raw.put8(shown, to, sure ? (area ^ turn) >>> 31 : sideOf(bytes, triangle, source, vertices));
      triangle += AssetFormat.TRIANGLE_BYTES;
    }
  }

  /**
   * The same by winding alone, which serves where no silhouette is drawn. So many triangles from
   * the first come in pairs that lie in about one plane, and share an answer.
   */
  @NoInline
  public void sortByWinding(Batch batch, @Const byte[] memory, int paired) {
    int turn = projection.mirrored ? ~flip : flip;
    sortSome(batch, memory, 0, paired, 2, turn);
    sortSome(batch, memory, paired, batch.triangleCount, 1, turn);
  }

  @Inline
  private void sortSome(
      Batch batch, @Const byte[] memory, int first, int stop, int together, int turn) {
    @Const byte[] bytes = batch.bytes;
    byte[] shown = this.shown;
    int vertices = batch.vertices;
    int to = Raw.address(shown, first);
    int triangle = batch.triangles + first * AssetFormat.TRIANGLE_BYTES;
    int end = batch.triangles + stop * AssetFormat.TRIANGLE_BYTES;
    for (; triangle != end; triangle += together * AssetFormat.TRIANGLE_BYTES) {
      int a = Raw.s32(memory, vertices + Raw.u8(bytes, triangle) * Slot.VERTEX_BYTES);
      int b = Raw.s32(memory, vertices + Raw.u8(bytes, triangle + 1) * Slot.VERTEX_BYTES) - a;
      int c = Raw.s32(memory, vertices + Raw.u8(bytes, triangle + 2) * Slot.VERTEX_BYTES) - a;
      // A negative x has borrowed from y, and adding a half gives that back.
      int area = (short) b * (c + 0x8000 >> 16) - (short) c * (b + 0x8000 >> 16);
      Raw.put8(shown, to, (area ^ turn) >>> 31);
      Raw.put8(shown, to + together - 1, (area ^ turn) >>> 31);
      to += together;
    }
  }

  /** One if a triangle, which may be of another cluster, shows the wanted side, and else 0. */
  @NoInline
  public int sideOf(@Const byte[] bytes, int triangle, @Const byte[] source, int vertices) {
    return side(bytes, triangle, source, vertices, false);
  }

  /**
   * Whether it does so from far enough off edge-on that its own cluster's cone and winding agree.
   */
  @NoInline
  public boolean isSurelyShown(
      @Const byte[] bytes, int triangle, @Const byte[] source, int vertices) {
    return side(bytes, triangle, source, vertices, true) != 0;
  }

  @Inline
  private int side(
      @Const byte[] bytes, int triangle, @Const byte[] source, int vertices, boolean surely) {
    int a = vertices + Raw.u8(bytes, triangle) * AssetFormat.VERTEX_BYTES;
    int b = vertices + Raw.u8(bytes, triangle + 1) * AssetFormat.VERTEX_BYTES;
    int c = vertices + Raw.u8(bytes, triangle + 2) * AssetFormat.VERTEX_BYTES;
    int ax = Raw.u16(source, a);
    int bx = Raw.u16(source, b) - ax;
    int cx = Raw.u16(source, c) - ax;
    int ay = Raw.u16(source, a + 2);
    int by = Raw.u16(source, b + 2) - ay;
    int cy = Raw.u16(source, c + 2) - ay;
    int normalZ = bx * cy - by * cx;
    int az = Raw.u16(source, a + 4);
    int bz = Raw.u16(source, b + 4) - az;
    int cz = Raw.u16(source, c + 4) - az;
    int normalX = by * cz - bz * cy;
    int normalY = bz * cx - bx * cz;
    // The line of sight is halved, so that it fits a short.
    int sightX = (x - ax * radius) >> (EYE_BITS + 1);
    int sightY = (y - ay * radius) >> (EYE_BITS + 1);
    int sightZ = (z - az * radius) >> (EYE_BITS + 1);
    int product =
        Arithmetic.multiplyQ16(normalX, sightX)
            + Arithmetic.multiplyQ16(normalY, sightY)
            + Arithmetic.multiplyQ16(normalZ, sightZ);
    if (surely) {
      int margin =
          (normalX ^ normalX >> 31 | normalY ^ normalY >> 31 | normalZ ^ normalZ >> 31) >> 8;
      return (product ^ flip) > margin + 4 ? 1 : 0;
    }
    // Where the high bits are about nothing, the whole product fits, and wrapping does no harm.
    if (product + 4 >= 0 && product < 4) {
      product = normalX * sightX + normalY * sightY + normalZ * sightZ;
    }
    return (-product ^ flip) >>> 31;
  }

  /** The eye is the point that the matrix takes to nothing, which Cramer's rule gives. */
  private void solve() {
    @Const int[] m = projection.matrix;
    long bits = 0;
    for (int column = 0; column < 4; column++) {
      int first = column == 0 ? 1 : 0;
      int second = column <= 1 ? 2 : 1;
      int third = column == 3 ? 2 : 3;
      long minor =
          term(m, first, second, third)
              - term(m, second, first, third)
              + term(m, third, first, second);
      minors[column] = ((column & 1) == 0) == projection.mirrored ? minor : -minor;
      bits |= Math.abs(minor);
    }
    int shift = Math.max(Long.SIZE - EYE_BITS - Long.numberOfLeadingZeros(bits), 0);
    x = (int) (minors[0] >> shift);
    y = (int) (minors[1] >> shift);
    z = (int) (minors[2] >> shift);
    radius = (int) (minors[3] >> shift);
  }

  /** One term of a minor, expanded along row w, which is (0, 0, 0, 1) in an orthographic view. */
  private long term(@Const int[] m, int pivot, int left, int right) {
    int weight = projection.space.fixedDivisor == 0 ? factor(m, 8, pivot) : pivot == 3 ? 1 : 0;
    long area =
        Arithmetic.multiplyLong(factor(m, 0, left), factor(m, 4, right))
            - Arithmetic.multiplyLong(factor(m, 0, right), factor(m, 4, left));
    return area * weight;
  }

  /** An element of the matrix, for points in radii and not in asset units. */
  @Inline
  private static int factor(@Const int[] m, int row, int column) {
    return column == 3 ? m[row + 3] >> EYE_BITS : m[row + column];
  }
}
