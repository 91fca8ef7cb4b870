package org.facet3d.engine.shade;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Reciprocals;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.raster.Planes;

/** Texture coordinates, or any other pair of values, in perspective across a large polygon. */
@Hot
@Internal
public final class TextureWalk {
  /** Values have 16 bits, and are taken and found with so many more. */
  public static final int TAKEN_BITS = 8;

  public static final int FOUND_BITS = 14;

  /** A {@link #slope} has so many fewer than that. */
  static final int SLOPE_BITS_FEWER = 5;

  /** The weight of every point where there is no perspective, and the bits that it adds. */
  private static final int AFFINE_WEIGHT = 1 << 30;

  private static final int AFFINE_BITS = 4;

  /** The values at the polygon's corners, and then at its base. */
  public final int[] us = new int[4];

  public final int[] vs = new int[4];

  /** The values at the base's nearest point, where the eye needs them finest. */
  public int nearestU;

  public int nearestV;

  /** The weight at the farthest point of the base. */
  int minWeight;

  /** What the values last found add to those. */
  public int u;

  public int v;

  private final byte[] memory;
  private final Planes planes;

  TextureWalk(byte[] memory, Planes planes) {
    this.memory = memory;
    this.planes = planes;
  }

  /**
   * Takes the stored texture coordinates of a surface's corners, perhaps with u and v exchanged.
   */
  @Inline
  public void takeCoordinates(Batch batch, int surface, boolean exchanged) {
    int toU = batch.uvs + (exchanged ? 2 : 0);
    int toV = batch.uvs + (exchanged ? 0 : 2);
    take(batch.bytes, toU, toV, surface, 0);
    take(batch.bytes, toU, toV, surface, 1);
    take(batch.bytes, toU, toV, surface, 2);
    if (Surface.has(memory, surface, Surface.CLIPPED)) {
      take(batch.bytes, toU, toV, surface, 3);
    }
  }

  @Inline
  private void take(@Const byte[] bytes, int toU, int toV, int surface, int corner) {
    int offset = Surface.corner(memory, surface, corner) * AssetFormat.UV_BYTES;
    us[corner] = Raw.u16(bytes, toU + offset) << TAKEN_BITS;
    vs[corner] = Raw.u16(bytes, toV + offset) << TAKEN_BITS;
  }

  /** Turns the values at a surface's corners into those at its base. */
  @Inline
  public void toBase(int surface) {
    if (Surface.has(memory, surface, Surface.CLIPPED)) {
      Surface.toBase(memory, surface, us);
      Surface.toBase(memory, surface, vs);
    }
  }

  /** Twice the area between the values at the base, in units of four a side. */
  @Inline
  int area() {
    int dropped = TAKEN_BITS + 2;
    return (us[1] - us[0] >> dropped) * (vs[2] - vs[0] >> dropped)
        - (us[2] - us[0] >> dropped) * (vs[1] - vs[0] >> dropped);
  }

  /** Exchanges u and v at the base. */
  @Inline
  void exchange() {
    for (int point = 0; point < 3; point++) {
      int u = us[point];
      us[point] = vs[point];
      vs[point] = u;
    }
  }

  /** Fits the planes to the values at the base. */
  @NoInline
  public void begin(int surface, boolean orthographic) {
    fit(surface, orthographic, false, false, 0);
  }

  /**
   * The same more quickly, for a surface that is {@link Surface#SHALLOW} or needs no perspective.
   * The planes of the second kind hold the coordinates themselves, and a repeat fills their word,
   * so that they wrap as the texture does.
   */
  @Inline
  void beginHere(int surface, boolean orthographic, boolean affine, int uvShift) {
    fit(surface, orthographic, true, affine, uvShift);
  }

  @Inline
  private void fitOne(int plane, int atA, int atB, int atC, int added, boolean here) {
    if (here) {
      planes.fitHere(plane, atA, atB, atC, added);
    } else {
      planes.fit(plane, atA, atB, atC);
    }
  }

  @Inline
  private void fit(int surface, boolean orthographic, boolean here, boolean affine, int uvShift) {
    int u = 0;
    int v = 0;
    int a = AFFINE_WEIGHT;
    int b = AFFINE_WEIGHT;
    int c = AFFINE_WEIGHT;
    int added = 16 - TAKEN_BITS - AFFINE_BITS + uvShift;
    if (!affine) {
      int shift = Raw.u8(memory, surface + Surface.MARKS) & Surface.INVERSE_DEPTH_SHIFT;
      a = orthographic ? 1 << 29 : Surface.inverseDepth(memory, Surface.base(surface, 0)) << shift;
      b = orthographic ? a : Surface.inverseDepth(memory, Surface.base(surface, 1)) << shift;
      c = orthographic ? a : Surface.inverseDepth(memory, Surface.base(surface, 2)) << shift;
      int nearest = a >= b && a >= c ? 0 : b >= c ? 1 : 2;
      u = us[nearest];
      v = vs[nearest];
      nearestU = u;
      nearestV = v;
      minWeight = Math.min(a, Math.min(b, c));
      added = 0;
      fitOne(Planes.WEIGHT, a, b, c, 0, here);
    }
    fitOne(
        Planes.WEIGHTED_U,
        weigh(us[0] - u, a),
        weigh(us[1] - u, b),
        weigh(us[2] - u, c),
        added,
        here);
    fitOne(
        Planes.WEIGHTED_V,
        weigh(vs[0] - v, a),
        weigh(vs[1] - v, b),
        weigh(vs[2] - v, c),
        added,
        here);
  }

  /** The step in each column from a value that has been found to the pixel with this reciprocal. */
  @Inline
  static int slope(int value, int weightedStep, int weightStep, int reciprocal) {
    int change = weightedStep - Arithmetic.multiplyQ16(weightStep, (short) (value >> 16));
    return Arithmetic.multiplyQ16(change, reciprocal);
  }

  /** Finds the values at a pixel. */
  @Inline
  public void findAt(int x, int row) {
    int weight = planes.at(Planes.WEIGHT, x, row);
    int up = bitsShort(weight);
    int reciprocal = reciprocal(weight, up);
    u = divide(planes.at(Planes.WEIGHTED_U, x, row), up, reciprocal);
    v = divide(planes.at(Planes.WEIGHTED_V, x, row), up, reciprocal);
  }

  /** The bits that a weight is shifted up by before its reciprocal is taken. */
  @Inline
  static int bitsShort(int weight) {
    int up = 0;
    for (; weight < Reciprocals.MIN_DEPTH && up < 28; weight <<= 2) {
      up += 2;
    }
    return up;
  }

  /** Rounding can take a weight to nothing at the horizon. */
  @Inline
  static int reciprocal(int weight, int up) {
    return Reciprocals.ofDepth(Math.max(weight << up, Reciprocals.MIN_DEPTH));
  }

  /** A value with {@link #FOUND_BITS} more bits, from its weighted plane. */
  @Inline
  static int divide(int weighted, int up, int reciprocal) {
    return (weighted << up >> 11) * reciprocal;
  }

  @Inline
  private static int weigh(int value, int weight) {
    return Arithmetic.multiplyHigh(value << 6, weight);
  }
}
