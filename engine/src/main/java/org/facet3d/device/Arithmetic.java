package org.facet3d.device;

/** Operations that each core does in its own cheapest way, always with the same result. */
public final class Arithmetic {
  private Arithmetic() {}

  /** {@code (wide * narrow) >> 16} without overflow; {@code narrow} must fit a {@code short}. */
  public static int multiplyQ16(int wide, int narrow) {
    if (narrow != (short) narrow) {
      throw new IllegalArgumentException(narrow + " does not fit 16 bits");
    }
    return (int) ((long) wide * narrow >> 16);
  }

  /** The high 32 bits of the signed 64-bit product. */
  public static int multiplyHigh(int a, int b) {
    return (int) ((long) a * b >> 32);
  }

  /** The signed 64-bit product, which a Cortex-M0+ builds from four 16-bit ones. */
  public static long multiplyLong(int a, int b) {
    return (long) a * b;
  }

  /** {@code dividend / divisor} with no tests in C; it must neither divide by zero nor overflow. */
  public static int divide(int dividend, int divisor) {
    if (divisor == 0 || (divisor == -1 && dividend == Integer.MIN_VALUE)) {
      throw new IllegalArgumentException(dividend + " cannot be divided by " + divisor);
    }
    return dividend / divisor;
  }

  /** The high half of one word below that of another. */
  public static int highHalves(int lower, int upper) {
    return lower >>> 16 | upper & 0xFFFF0000;
  }

  /** Exchanges the two bytes in each half of a word. */
  public static int swapBytePairs(int value) {
    return (value & 0x00FF00FF) << 8 | (value >>> 8 & 0x00FF00FF);
  }
}
