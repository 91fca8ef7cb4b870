package org.facet3d.engine.effect;

import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** Arithmetic on all the channels of a colour at once. */
@Internal
public final class Rgb {
  /** Red and blue, with room above each for a product. */
  static final int OUTER = 0xFF00FF;

  /** Fog and highlights stop here, which is full in RGB565 and leaves room for rounding. */
  static final int BRIGHTEST = 252;

  /**
   * Linear light keeps this far from both ends of 16 bits, so that errors in mixing cannot wrap.
   */
  static final int MARGIN = 256;

  private static final int LINEAR_RANGE = 0xFFFF - 2 * MARGIN;

  /** Each channel without its top bit. */
  private static final int HALVED = 0x7F7F7F;

  /** Linear light for each sRGB level. */
  private static final char[] TO_LINEAR = toLinearTable();

  private static final int ENCODED_BITS = 10;
  private static final byte[] FROM_LINEAR = fromLinearTable();

  private Rgb() {}

  /** One channel: 2 is red, 1 green and 0 blue. */
  @Inline
  static int channel(int rgb, int index) {
    return rgb >> 8 * index & 0xFF;
  }

  @Inline
  static int multiply(int a, int b) {
    return ((a & 0xFF0000) * (channel(b, 2) + 1) & 0xFF000000
            | (a & 0xFF00) * (channel(b, 1) + 1) & 0xFF0000
            | (a & 0xFF) * (channel(b, 0) + 1))
        >>> 8;
  }

  /** Mixes two colours, with a weight from 0 to 256 for the second. */
  @Inline
  static int mix(int a, int b, int weight) {
    return mix3(a, b, 0, 256 - weight, weight, 0);
  }

  /** Mixes three colours by weights that add up to 256. */
  @Inline
  static int mix3(int a, int b, int c, int ofA, int ofB, int ofC) {
    int outer = (a & OUTER) * ofA + (b & OUTER) * ofB + (c & OUTER) * ofC;
    int green = (a & 0xFF00) * ofA + (b & 0xFF00) * ofB + (c & 0xFF00) * ofC;
    return ((outer & OUTER << 8) | (green & 0xFF0000)) >>> 8;
  }

  @Inline
  static int mean(int a, int b) {
    return (a & b) + ((a ^ b) >> 1 & HALVED);
  }

  /**
   * Whether mixing three colours as they are encoded is within seven levels of mixing them in
   * linear light. It is if they are within 40 levels in each channel, and bright ones may be
   * farther apart.
   */
  @Inline
  static boolean areClose(int a, int b, int c) {
    int first = a >> 1 & HALVED;
    int second = b >> 1 & HALVED;
    int third = c >> 1 & HALVED;
    int kept =
        keptIfClose(first - second) & keptIfClose(first - third) & keptIfClose(second - third);
    return (~kept & 0x808080) == 0 || areCloseIfBright(a, b, c);
  }

  /** Each channel's top bit is kept if that of a difference is under 20 either way. */
  @Inline
  private static int keptIfClose(int difference) {
    return 0x939393 + difference & 0x939393 - difference;
  }

  @NoInline
  private static boolean areCloseIfBright(int a, int b, int c) {
    return isCloseIn(a, b, c, 0) && isCloseIn(a, b, c, 1) && isCloseIn(a, b, c, 2);
  }

  /** The error is about the square of the range, over six times its middle. */
  @Inline
  private static boolean isCloseIn(int a, int b, int c, int index) {
    int min = Math.min(channel(a, index), Math.min(channel(b, index), channel(c, index)));
    int range = spreadOf(a, b, c, index);
    return range * range <= 21 * (2 * min + range) + 760;
  }

  /** At least the most that two of three colours differ in any channel, and under twice that. */
  static int spread(int a, int b, int c) {
    return spreadOf(a, b, c, 0) | spreadOf(a, b, c, 1) | spreadOf(a, b, c, 2);
  }

  @Inline
  private static int spreadOf(int a, int b, int c, int index) {
    int first = channel(a, index);
    int second = channel(b, index);
    int third = channel(c, index);
    return Math.max(first, Math.max(second, third)) - Math.min(first, Math.min(second, third));
  }

  /** A level from 0 to 255 as a weight from 0 to 256. */
  @Inline
  static int weight(int level) {
    return level + (level >> 7);
  }

  @Inline
  static int toLinear(int level) {
    return TO_LINEAR[level];
  }

  /** The linear light of an sRGB level, as a fraction from 0 to 65535. */
  public static int fractionOf(int level) {
    int linear = toLinear(level) - MARGIN;
    return linear + (linear * 516 >> 16);
  }

  /** One channel of a colour in linear light. */
  @Inline
  static int linearOf(int rgb, int index) {
    return toLinear(channel(rgb, index));
  }

  /** Linear light, which may have strayed into a margin, times a fraction from 0 to 65535. */
  @Inline
  static int timesFraction(int linear, int fraction) {
    return (linear - MARGIN) * fraction + (MARGIN << 16) >>> 16;
  }

  /** The 0xRRGGBB of a colour in linear light times the vertex colour at an address. */
  @Inline
  static int timesStored(int red, int green, int blue, @Const byte[] bytes, int at) {
    return encodeProduct(red, Raw.u16(bytes, at)) << 16
        | encodeProduct(green, Raw.u16(bytes, at + 2)) << 8
        | encodeProduct(blue, Raw.u16(bytes, at + 4));
  }

  /** As {@link #fromLinear} of {@link #timesFraction}, with one shift. */
  @Inline
  private static int encodeProduct(int linear, int fraction) {
    return FROM_LINEAR[
            ((linear - MARGIN) * fraction >>> 32 - ENCODED_BITS) + (MARGIN >> 16 - ENCODED_BITS)]
        & 0xFF;
  }

  /** Linear light times that of an sRGB level. White takes less than a level from it. */
  @Inline
  static int timesLevel(int linear, int level) {
    return timesFraction(linear, toLinear(level) - MARGIN);
  }

  /** The sRGB level of linear light, which may be anywhere from 0 to 65535. */
  @Inline
  static int fromLinear(int linear) {
    return FROM_LINEAR[linear >> (16 - ENCODED_BITS)] & 0xFF;
  }

  private static char[] toLinearTable() {
    char[] table = new char[256];
    for (int level = 0; level < table.length; level++) {
      double x = level / 255.0;
      double linear = x <= 0.04045 ? x / 12.92 : StrictMath.pow((x + 0.055) / 1.055, 2.4);
      table[level] = (char) (MARGIN + Math.round(linear * LINEAR_RANGE));
    }
    return table;
  }

  /** The inverse of {@link #TO_LINEAR}: the level nearest to the middle of each step. */
  private static byte[] fromLinearTable() {
    byte[] table = new byte[1 << ENCODED_BITS];
    int level = 0;
    for (int step = 0; step < table.length; step++) {
      int twiceMiddle = (2 * step + 1) << (16 - ENCODED_BITS);
      while (level < 255 && TO_LINEAR[level] + TO_LINEAR[level + 1] < twiceMiddle) {
        level++;
      }
      table[step] = (byte) level;
    }
    return table;
  }
}
