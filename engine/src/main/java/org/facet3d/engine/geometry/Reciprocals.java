package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** The divisions of the hot paths. A core that cannot divide gets the same answers from tables. */
@Internal
public final class Reciprocals {
  /** Smaller depths must be scaled up before {@link #ofDepth}. */
  public static final int MIN_DEPTH = 1 << 28;

  /** {@link #ofLength} takes lengths below this. */
  public static final int LENGTH_LIMIT = 1 << 10;

  private static final int LENGTH_ONE = 1 << 20;
  private static final int SMALL_AREA = 1 << 14;
  private static final int STEP_BITS = 9;
  private static final int FIRST_STEP = 1 << 16 >> STEP_BITS;
  private static final int[] OF_LENGTH = lengths();

  /** 2^31 over each step from 2^16 to 2^18, rounded up at eight fraction bits, in words. */
  @Hot private static final byte[] OF_STEP = steps();

  private Reciprocals() {}

  /** Whether a depth is from the least up to four times that. */
  @Inline
  static boolean takesDepth(int depth) {
    return Integer.compareUnsigned(depth - MIN_DEPTH, 3 * MIN_DEPTH) < 0;
  }

  /** How many bits a positive depth must be shifted up by, to be at least the least. */
  @Inline
  static int bitsShort(int depth) {
    int up = 0;
    while (depth << up < MIN_DEPTH) {
      up++;
    }
    return up;
  }

  /** About 2^43 / depth, which fits a short, for a depth that it {@link #takesDepth takes}. */
  @Inline
  public static int ofUsualDepth(int depth) {
    return Core.hasDivide()
        ? Arithmetic.divide(Integer.MAX_VALUE, depth >> 12)
        : lookUp(depth >> 12);
  }

  /** The same for any depth from the least on. */
  @Inline
  public static int ofDepth(int depth) {
    return Core.hasDivide() || depth >> 30 != 0
        ? Arithmetic.divide(Integer.MAX_VALUE, depth >> 12)
        : lookUp(depth >> 12);
  }

  /**
   * The reciprocal of an area of either sign, for {@link #overArea}. A small area's has only the
   * eleven or more bits that one look in a table gives.
   */
  @Inline
  public static int ofArea(int area) {
    if (!Core.hasDivide()) {
      return lookUpArea(area);
    }
    if (Integer.compareUnsigned(area + SMALL_AREA - 1, 2 * SMALL_AREA - 1) < 0) {
      return Arithmetic.divide(Integer.MAX_VALUE >> 6, area) << 11;
    }
    return Integer.compareUnsigned(area + 4 * SMALL_AREA - 1, 8 * SMALL_AREA - 1) < 0
        ? Arithmetic.divide(Integer.MAX_VALUE >> 2, area) << 7
        : Arithmetic.divide(Integer.MAX_VALUE, area) << 5;
  }

  /** About 2^20 times a length under 2^11, over an area of at least 64. */
  @Inline
  public static int overArea(int length, int reciprocal) {
    return Core.hasDivide()
        ? Arithmetic.multiplyQ16(reciprocal, length)
        : overLookedUp(length, reciprocal);
  }

  /** The same with one short multiplication, for what {@link #lookUpArea} gives. */
  @Inline
  static int overLookedUp(int length, int reciprocal) {
    return length * (reciprocal >> 5) >> (reciprocal & 31);
  }

  /** About 2^31 / height, for any that is positive. */
  @Inline
  public static int ofHeight(int height) {
    if (Core.hasDivide()) {
      return Arithmetic.divide(Integer.MAX_VALUE, height);
    }
    return height >> 10 == 0 ? OF_LENGTH[height] : Arithmetic.divide(Integer.MAX_VALUE, height);
  }

  /** 2^20 / length, rounded down. */
  @Inline
  public static int ofLength(int length) {
    return Core.hasDivide()
        ? Arithmetic.divide(LENGTH_ONE, length)
        : (OF_LENGTH[length] + 1) >>> 11;
  }

  /** Divides {@code Integer.MAX_VALUE} by 2^16 up to 2^18. A chord is under one too high. */
  @Inline
  static int lookUp(int divisor) {
    int step =
        Core.settle(Raw.address(OF_STEP, 0) + 4 * Core.settle((divisor >> STEP_BITS) - FIRST_STEP));
    int before = Raw.s32(OF_STEP, step);
    int drop = Core.settle(before - Raw.s32(OF_STEP, step + 4));
    int along = divisor << (32 - STEP_BITS) >>> (32 - STEP_BITS);
    int quotient = before - (drop * along >> STEP_BITS) >> 8;
    return quotient + (quotient * divisor >> 31);
  }

  /** The quotient of {@link #ofArea}, above five bits that say how far to shift its products. */
  @NoInline
  @Hot
  static int lookUpArea(int area) {
    int size = Math.abs(area);
    int quotient;
    int shift = 5;
    if (size >> 10 == 0) {
      quotient = OF_LENGTH[size] >> 6;
    } else if (size >> 18 == 0) {
      int dropped = 0;
      if (size >> 12 == 0) {
        size <<= 6;
      } else if (size >> 14 == 0) {
        size <<= 4;
        dropped = 2;
      } else if (size >> 16 == 0) {
        size <<= 2;
        shift = 9;
      } else {
        shift = 11;
      }
      quotient = lookUp(size) >> dropped;
    } else {
      quotient = Arithmetic.divide(Integer.MAX_VALUE, size);
      shift = 11;
    }
    return ((area < 0 ? -quotient : quotient) << 5) + shift;
  }

  private static int[] lengths() {
    int[] table = new int[LENGTH_LIMIT];
    for (int length = 1; length < LENGTH_LIMIT; length++) {
      table[length] = Integer.MAX_VALUE / length;
    }
    return table;
  }

  private static byte[] steps() {
    byte[] table = new byte[4 * (3 * FIRST_STEP + 1)];
    for (int i = 0; i < table.length; i++) {
      table[i] = (byte) ((1 << 30) / (FIRST_STEP + i / 4) + 1 >> 8 * (i % 4));
    }
    return table;
  }
}
