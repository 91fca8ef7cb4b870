package org.facet3d.engine.raster;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.math.Colors;

/**
 * Lights and stores RGB565 pixels. A <em>spread</em> colour has gaps of five bits between its
 * channels, so that one multiplication by a light level from 0 to 32 lights all three.
 */
@Internal
public final class Pixels {
  public static final int FULL_LIGHT = 32;

  /** The bits that matter in the product of a spread colour and a level. */
  public static final int LIT_CHANNELS = 0xF81F07E0;

  /** The least bit of each channel of such a product. */
  public static final int ONES = 1 << 22 | 1 << 11 | 1;

  /** Half a step in the other channels of two pixels, for {@link #lightPair}. */
  public static final int EVEN_HALF_STEPS = 16 << 21 | 16 << 11 | 16;

  /** Half a step in each channel of such a product, which rounds it. */
  public static final int HALF_STEPS = 16 * ONES;

  private Pixels() {}

  /** The spread form of an RGB565 colour. */
  @Inline
  public static int spread(int rgb565) {
    return ((rgb565 << 16 | rgb565) & LIT_CHANNELS) >>> 5;
  }

  /** A spread colour at a light level, as RGB565 in the low half of the result. */
  @Inline
  public static int light(int spread, int level) {
    return gather(spread * level);
  }

  /** The same for a solid colour, whose wide bands would show a grey's green rounding otherwise. */
  @Inline
  public static int lightSolid(int spread, int level) {
    return isGrey(spread) ? lightGrey(spread, level) : light(spread, level);
  }

  /** Whether a spread colour is as near to grey as RGB565 comes. */
  @Inline
  public static boolean isGrey(int spread) {
    return Integer.compareUnsigned(spread - (spread >> 22) * (ONES + 1), 1) <= 0;
  }

  /** Such a colour at a light level. */
  @Inline
  public static int lightGrey(int spread, int level) {
    return Colors.grey565((spread >> 22) * level + FULL_LIGHT / 2 >> 5);
  }

  /** The RGB565 in a spread colour that has been multiplied by a level. */
  @Inline
  public static int gather(int product) {
    return fold(product + HALF_STEPS & LIT_CHANNELS);
  }

  /** The same for a product that holds only its {@link #LIT_CHANNELS}. */
  @Inline
  static int fold(int lit) {
    return lit | lit >>> 16;
  }

  /** The spread colour of the texel at an address. */
  @Inline
  public static int spreadAt(@Const byte[] bytes, int texel, @Const byte[] colors, int palette) {
    int spread = Raw.s32(colors, palette + 4 * Raw.u8(bytes, texel));
    // With few registers, the level must not be worked out before this.
    return Core.hasDivide() ? spread : Core.settle(spread);
  }

  /**
   * A spread colour, lit and as it must be stored. A loop passes in {@link #HALF_STEPS} and {@link
   * #LIT_CHANNELS}, to have a say in where they are kept.
   */
  @Inline
  public static int lightInOrder(int spread, int level, int halves, int channels, int turn) {
    if (Core.hasRotate()) {
      // Such a core rotates an operand for nothing.
      int lit =
          Integer.rotateRight(spread * level + halves, turn) & Integer.rotateRight(channels, turn);
      return lit | Integer.rotateRight(lit, 16);
    }
    return foldInOrder(spread * level + halves & channels, turn);
  }

  /** A folded product as it must be stored, given the strip's {@link Strip#turn}. */
  @Inline
  public static int foldInOrder(int lit, int turn) {
    if (Core.hasRotate()) {
      return (lit | (lit << 16 | lit >>> 16)) >>> turn;
    }
    if (turn == 0) {
      return fold(lit);
    }
    // One multiplication shifts down by both 8 and 24, and the gaps between channels stop any
    // carry.
    return Core.hasDivide()
        ? (int) (Integer.toUnsignedLong(lit) * 0x1000100L >>> 32) | lit << 8
        : Arithmetic.swapBytePairs(Core.settle(Core.settle(lit) >>> 16) + lit);
  }

  /**
   * Two pixels in a word at a level under {@link #FULL_LIGHT}, plus offsets. Its channels are taken
   * in two sets, each with room below for a fraction.
   *
   * @param channels {@link #LIT_CHANNELS}, for the loop to have a say in where it is kept
   * @param evenOffset what is added to the other set, which lies five bits higher meanwhile
   */
  @Inline
  public static int lightPair(int pair, int level, int evenOffset, int oddOffset, int channels) {
    int odd = pair & channels;
    int even = (pair ^ odd) * level + evenOffset >>> 5 & ~channels;
    int lit =
        Core.hasDivide()
            ? (int) (Integer.toUnsignedLong(odd) * Integer.toUnsignedLong(level << 27) >>> 32)
            : (odd >>> 5) * level;
    return even | (lit + oddOffset & channels);
  }

  /** A light level times a fraction that fills a word. */
  @Inline
  public static int share(int fraction, int level) {
    if (Core.hasDivide()) {
      return (int) (Integer.toUnsignedLong(fraction) * Integer.toUnsignedLong(level) >>> 32);
    }
    return (fraction >>> 16) * level + ((fraction & 0xFFFF) * level >>> 16) >>> 16;
  }

  /** The low half of a word as it must be stored. */
  @Inline
  public static int order(int rgb565, boolean highByteFirst) {
    return highByteFirst ? (rgb565 & 0xFF) << 8 | (rgb565 >> 8 & 0xFF) : rgb565;
  }

  /** Stores one or more equal pixels between two addresses. */
  @Inline
  public static void fill(byte[] pixels, int at, int end, int rgb565, boolean highByteFirst) {
    int pixel = order(rgb565, highByteFirst) & 0xFFFF;
    Raw.put16(pixels, at, pixel);
    Raw.put16(pixels, end - 2, pixel);
    fillWords(pixels, at, end, pixel << 16 | pixel);
  }

  /** The same for two pixels by turns, given the word that they make in memory. */
  @Inline
  public static void fillPairs(byte[] pixels, int at, int end, int pair) {
    Raw.put16(pixels, at, pair >>> ((at & 2) << 3));
    Raw.put16(pixels, end - 2, pair >>> ((~end & 2) << 3));
    fillWords(pixels, at, end, pair);
  }

  /** As {@link #fill} with a word of two equal pixels as they are stored, for long stretches. */
  @NoInline
  public static void fillMany(byte[] buffer, int at, int end, int pair) {
    Raw.put16(buffer, at, pair);
    Raw.put16(buffer, end - 2, pair);
    at = at + 2 & ~3;
    end &= ~3;
    for (int stop = at + (end - at & 12); at != stop; at += 4) {
      Raw.put32(buffer, at, pair);
    }
    if ((end - at & 16) != 0) {
      at = Raw.put128(buffer, at, pair, pair, pair, pair);
    }
    while (at != end) {
      at = Raw.put128(buffer, at, pair, pair, pair, pair);
      at = Raw.put128(buffer, at, pair, pair, pair, pair);
    }
  }

  /** Fills the whole words between two addresses. */
  @Inline
  private static void fillWords(byte[] pixels, int at, int end, int pair) {
    int word = (at + 2) & ~3;
    int last = end & ~3;
    if ((last - word & 4) != 0) {
      Raw.put32(pixels, word, pair);
      word += 4;
    }
    // Two registers, so that a core that can store a pair does.
    for (int twin = Core.settle(pair); word != last; word += 8) {
      Raw.put32(pixels, word, pair);
      Raw.put32(pixels, word + 4, twin);
    }
  }

  /** Stores a pixel. Two byte stores cost less than a swap on most cores. */
  @Inline
  public static void put(byte[] pixels, int address, int rgb565, boolean highByteFirst) {
    if (highByteFirst) {
      Raw.put8(pixels, address, rgb565 >> 8);
      Raw.put8(pixels, address + 1, rgb565);
    } else {
      Raw.put16(pixels, address, rgb565);
    }
  }
}
