package org.facet3d.math;

import org.facet3d.device.Angle;
import org.facet3d.device.Arithmetic;
import org.facet3d.device.NoInline;
import org.facet3d.device.Q16;

/**
 * Fixed-point arithmetic. Numbers are Q16, so 65536 means 1.0. Angles are 65536 to the turn, and
 * any {@code int} is an angle: whole turns are ignored.
 */
public final class Fixed {
  /** 1.0 in Q16. */
  public static final int ONE = 1 << 16;

  /** 0.5 in Q16. */
  public static final int HALF = ONE / 2;

  /** 360 degrees. */
  public static final int TURN = 1 << 16;

  /** 180 degrees. */
  public static final int HALF_TURN = TURN / 2;

  /** 90 degrees. */
  public static final int QUARTER_TURN = TURN / 4;

  /** How far the sine lies above its chord over a quarter turn: Q18, which fits 16 bits. */
  private static final char[] SINE_ABOVE_CHORD = sineAboveChord();

  /** Arctangents of 0 to 1 in steps of 1/64, in quarters of an angle unit. */
  private static final char[] ARCTANGENTS = arctangents();

  private Fixed() {}

  /** A whole number as Q16. */
  @Q16
  public static int of(int whole) {
    return whole << 16;
  }

  /** The whole number nearest to a Q16 value; halves round up. */
  public static int round(int value) {
    return (value >> 16) + (value >> 15 & 1);
  }

  /** The Q16 product, rounded down. It wraps if it does not fit. */
  public static int multiply(int a, int b) {
    // Three 32-bit products, because a Cortex-M0+ has no long multiply.
    int low = a & 0xFFFF;
    return (a >> 16) * b + low * (b >> 16) + (low * (b & 0xFFFF) >>> 16);
  }

  /**
   * The Q16 quotient, rounded toward zero. A quotient that does not fit, as when {@code b} is zero,
   * becomes the largest value of its sign.
   */
  public static int divide(int a, int b) {
    if (b == 0) {
      return a == 0 ? 0 : a > 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE;
    }
    if (a > -HALF && a < HALF) {
      return (a << 16) / b;
    }
    long quotient = ((long) a << 16) / b;
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, quotient));
  }

  /** The value that lies the Q16 fraction {@code fraction} of the way from one value to another. */
  public static int mix(int from, int to, int fraction) {
    return from + multiply(to - from, fraction);
  }

  /** The value, kept between two bounds. */
  public static int clamp(int value, int min, int max) {
    return Math.max(min, Math.min(max, value));
  }

  /** The angle of a whole number of degrees. It keeps its sign and loses whole turns. */
  @Angle
  public static int degrees(int degrees) {
    int scaled = degrees % 360 * TURN;
    return (scaled + (scaled < 0 ? -180 : 180)) / 360;
  }

  /** The sine in Q16, within one unit, and exact at multiples of a quarter turn. */
  @Q16
  @NoInline
  public static int sin(@Angle int angle) {
    int along = angle & (HALF_TURN - 1);
    if (along > QUARTER_TURN) {
      along = HALF_TURN - along;
    }
    int below = SINE_ABOVE_CHORD[along >> 6];
    int above = SINE_ABOVE_CHORD[(along >> 6) + 1];
    int sine = (along << 2) + (((below << 6) + (above - below) * (along & 63) + 128) >> 8);
    return (angle & HALF_TURN) == 0 ? sine : -sine;
  }

  /** The cosine in Q16, within one unit, and exact at multiples of a quarter turn. */
  @Q16
  public static int cos(@Angle int angle) {
    return sin(angle + QUARTER_TURN);
  }

  /**
   * The angle from the +x axis toward +y of the point (x, y), from -32768 to 32768 and within two
   * units. The coordinates may be in any unit. The origin gives 0.
   */
  @Angle
  public static int atan2(int y, int x) {
    // Unsigned, so that the magnitude of the most negative int is right.
    int across = Math.abs(x);
    int up = Math.abs(y);
    boolean steep = Integer.compareUnsigned(up, across) > 0;
    int longer = steep ? up : across;
    if (longer == 0) {
      return 0;
    }
    int shift = Math.max(0, 16 - Integer.numberOfLeadingZeros(longer));
    int ratio = Arithmetic.divide((steep ? across : up) >>> shift << 15, longer >>> shift); // Q15
    int below = ARCTANGENTS[ratio >> 9];
    int above = ARCTANGENTS[(ratio >> 9) + 1];
    int angle = ((below << 9) + (above - below) * (ratio & 511) + 1024) >> 11;
    if (steep) {
      angle = QUARTER_TURN - angle;
    }
    if (x < 0) {
      angle = HALF_TURN - angle;
    }
    return y < 0 ? -angle : angle;
  }

  /** The Q16 square root of a Q16 value, rounded down; 0 for a negative value. */
  @Q16
  public static int sqrt(int value) {
    return isqrt((long) value << 16);
  }

  /**
   * The square root of a whole number, rounded down; 0 for a negative number, and at most the
   * largest {@code int}.
   */
  public static int isqrt(long value) {
    if (value <= 0) {
      return 0;
    }
    int high = (int) (value >> 32);
    if (high == 0) {
      return isqrtUnsigned((int) value);
    }
    long rest = value;
    long root = 0;
    long bit = 1L << ((63 - Integer.numberOfLeadingZeros(high)) & ~1);
    for (; bit != 0; bit >>= 2) {
      long trial = root + bit;
      root >>= 1;
      if (rest >= trial) {
        rest -= trial;
        root += bit;
      }
    }
    return (int) Math.min(root, Integer.MAX_VALUE);
  }

  private static int isqrtUnsigned(int value) {
    int rest = value;
    int root = 0;
    int bit = 1 << ((31 - Integer.numberOfLeadingZeros(value)) & ~1);
    for (; bit != 0; bit >>= 2) {
      int trial = root + bit;
      root >>>= 1;
      if (Integer.compareUnsigned(rest, trial) >= 0) {
        rest -= trial;
        root += bit;
      }
    }
    return root;
  }

  private static char[] sineAboveChord() {
    // One entry to spare, which interpolation reads with no weight at the quarter turn.
    char[] table = new char[258];
    for (int i = 0; i <= 256; i++) {
      table[i] = (char) Math.round((StrictMath.sin(i * Math.PI / 512) - i / 256.0) * 4 * ONE);
    }
    return table;
  }

  private static char[] arctangents() {
    char[] table = new char[66];
    for (int i = 0; i < table.length; i++) {
      table[i] = (char) Math.round(StrictMath.atan(i / 64.0) * 4 * TURN / (2 * Math.PI));
    }
    return table;
  }
}
