package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;

/** Texture coordinates in perspective across a large triangle: exact every few pixels. */
@Hot
final class TextureWalk {
  /** Coordinates are found with this many more fraction bits than are stored. */
  static final int FRACTION_BITS = 9;

  private static final int HALF = 1 << (FRACTION_BITS - 1);
  private static final int MOST_STRIDES = 8;

  private static final int LONGEST_STRIDE_BITS = 6;

  /** Two to this power pixels may be stepped linearly, with an error under half a pixel. */
  int strideBits;

  /**
   * For each stride, its first pixel's v and u and their step, in words for {@link Batch#texel}.
   */
  final int[] strides = new int[2 * MOST_STRIDES];

  /** The ints of that in use. */
  int plotted;

  /** The coordinates last found. */
  int u;

  int v;

  private final Planes planes;

  /** Coordinates are taken from the nearest corner, where the eye needs them finest. */
  private int nearestU;

  private int nearestV;

  TextureWalk(Planes planes) {
    this.planes = planes;
  }

  /** Turns to a triangle. With {@link Corner#V} as the first coordinate, u and v change places. */
  void begin(Corner a, Corner b, Corner c, int first, boolean orthographic) {
    int second = Corner.U + Corner.V - first;
    int weightA = orthographic ? 1 : a.values[Corner.NEARNESS];
    int weightB = orthographic ? 1 : b.values[Corner.NEARNESS];
    int weightC = orthographic ? 1 : c.values[Corner.NEARNESS];
    Corner nearest = weightA >= weightB && weightA >= weightC ? a : weightB >= weightC ? b : c;
    nearestU = nearest.values[first];
    nearestV = nearest.values[second];
    int shift = Integer.numberOfLeadingZeros(weightA | weightB | weightC | 1) - 2;
    weightA <<= shift;
    weightB <<= shift;
    weightC <<= shift;
    planes.fit(Planes.WEIGHT, weightA, weightB, weightC);
    planes.fit(
        Planes.WEIGHTED_U,
        weigh(a.values[first] - nearestU, weightA),
        weigh(b.values[first] - nearestU, weightB),
        weigh(c.values[first] - nearestU, weightC));
    planes.fit(
        Planes.WEIGHTED_V,
        weigh(a.values[second] - nearestV, weightA),
        weigh(b.values[second] - nearestV, weightB),
        weigh(c.values[second] - nearestV, weightC));
    nearestU *= 2;
    nearestV *= 2;
    // Stepping n pixels errs by n * n / 4 times the weight's change per pixel over the weight.
    int least = Math.min(weightA, Math.min(weightB, weightC));
    int change = Math.abs(planes.across[Planes.WEIGHT]);
    strideBits = LONGEST_STRIDE_BITS;
    while (strideBits > 2 && change > least >> (2 * strideBits - 1)) {
      strideBits--;
    }
  }

  /** Finds the coordinates from the values of the three planes at a pixel. */
  @Inline
  void find(int weight, int weightedU, int weightedV) {
    while (weight < Reciprocals.LEAST_DEPTH) {
      // Rounding can take the weight to nothing at the horizon.
      weight = weight > 0 ? weight << 2 : Reciprocals.LEAST_DEPTH;
      weightedU <<= 2;
      weightedV <<= 2;
    }
    int reciprocal = Reciprocals.ofDepth(weight);
    u = ((weightedU >> 11) * reciprocal >> 5) + nearestU;
    v = ((weightedV >> 11) * reciprocal >> 5) + nearestV;
  }

  /** Plots the strides for some pixels from a column on, and returns how many of them fit. */
  @NoInline
  int plot(int x, int row, int count, int uvShift) {
    int bits = strideBits;
    int length = Math.min(count, MOST_STRIDES << bits);
    int weight = planes.at(Planes.WEIGHT, x, row);
    int weightedU = planes.at(Planes.WEIGHTED_U, x, row);
    int weightedV = planes.at(Planes.WEIGHTED_V, x, row);
    // The last stride aims at its own last pixel, since the next lies outside the triangle.
    int left = length - 1;
    int steps = 0;
    int at = 0;
    int lastU = 0;
    int lastV = 0;
    while (true) {
      find(weight, weightedU, weightedV);
      int nextU = u << uvShift;
      int nextV = v << uvShift;
      if (steps == 1 << bits) {
        strides[at - 1] = pack((nextU - lastU >> bits) + HALF, (nextV - lastV >> bits) + HALF);
      } else if (steps > 0) {
        int share = Reciprocals.ofLength(steps) >> 6;
        strides[at - 1] =
            pack(
                (Arithmetic.multiplyQ16(nextU - lastU, share) << 2) + HALF,
                (Arithmetic.multiplyQ16(nextV - lastV, share) << 2) + HALF);
        break;
      }
      lastU = nextU;
      lastV = nextV;
      strides[at] = pack(nextU, nextV);
      at += 2;
      if (left == 0) {
        break;
      }
      steps = Math.min(left, 1 << bits);
      left -= steps;
      weight += planes.across[Planes.WEIGHT] * steps;
      weightedU += planes.across[Planes.WEIGHTED_U] * steps;
      weightedV += planes.across[Planes.WEIGHTED_V] * steps;
    }
    plotted = at;
    return length;
  }

  /** v and u in one word for {@link Batch#texel}. */
  @Inline
  private static int pack(int u, int v) {
    return (v >> FRACTION_BITS << 16) + (u >> FRACTION_BITS);
  }

  private static int weigh(int coordinate, int weight) {
    return Arithmetic.multiplyHigh(coordinate << 6, weight);
  }
}
