package org.facet3d.display;

import java.util.Arrays;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.Display;

/**
 * Turns RGB565, low byte first, into one bit a pixel, and sends the whole frame when it ends.
 *
 * <p>Black stays dark and white stays lit. Other colours are dithered with a pattern that is fixed
 * to the screen, so a surface of steady brightness does not shimmer as it moves. What the next
 * display receives is bits and not RGB565, so this is the last adapter of a chain.
 */
@Hot
public final class MonoDisplay implements Display {
  /**
   * The brightness of white. A colour's is that of its strongest channel. By true luminance a red
   * or blue model would dither away to a few dots, and by any more a pale one would lose its shape.
   */
  private static final int WHITE = 63;

  /**
   * Added to two brightnesses at once, a word sets bits 15 and 31 where they pass their thresholds.
   * There are two words for each of four rows: first a 4x4 Bayer matrix, then a plain threshold.
   */
  private static final int[] BIASES = biases();

  private static final int PLAIN = 8;

  private final Display next;
  private final int panelWidth;
  private final int panelHeight;
  private final boolean pages;

  /** The bytes in one page, or in one row. */
  private final int stride;

  private final byte[] bits;
  private int pattern;

  /** Makes the adapter for a panel of this size. It holds one frame of bits. */
  public MonoDisplay(Display next, int width, int height, MonoLayout layout) {
    this.next = next;
    panelWidth = width;
    panelHeight = height;
    pages = layout == MonoLayout.PAGES;
    stride = pages ? width : (width + 7) >> 3;
    bits = new byte[stride * (pages ? (height + 7) >> 3 : height)];
  }

  /** Chooses between dithering, the default, and lighting all that is brighter than half. */
  public void setDithering(boolean on) {
    pattern = on ? 0 : PLAIN;
  }

  @Override
  public void send(int x, int y, int width, int height, @Const byte[] pixels) {
    next.await();
    if (((x | width | panelWidth) & 7) != 0) {
      sendSingly(x, y, width, height, pixels);
      return;
    }
    if (pages) {
      clearPages(x, y, width, height);
    }
    for (int row = y; row < y + height; row++) {
      if (!pages) {
        Arrays.fill(bits, row * stride + (x >> 3), row * stride + ((x + width) >> 3), (byte) 0);
      }
      lightRow(pixels, Raw.address(pixels, 2 * (row - y) * width), x, row, width);
    }
  }

  @Override
  public void beginFrame() {
    next.beginFrame();
  }

  @Override
  public void endFrame() {
    next.send(0, 0, panelWidth, panelHeight, bits);
    next.await();
    next.endFrame();
  }

  private void clearPages(int x, int y, int width, int height) {
    byte[] out = bits;
    for (int top = y & ~7; top < y + height; top += 8) {
      int rows = (0xFF << Math.max(0, y - top)) & (0xFF >> Math.max(0, top + 8 - y - height));
      int kept = ~(rows * 0x01010101);
      int at = Raw.address(out, (top >> 3) * stride + x);
      for (int end = at + width; at != end; at += 8) {
        Raw.put32(out, at, Raw.s32(out, at) & kept);
        Raw.put32(out, at + 4, Raw.s32(out, at + 4) & kept);
      }
    }
  }

  /** Lights a row's pixels in bits that are already clear, passing quickly over black. */
  private void lightRow(@Const byte[] pixels, int start, int x, int y, int width) {
    int end = start + 2 * width;
    int from = skipBlack(pixels, start, end);
    if (pages && from != end) {
      int to = Raw.address(bits, (y >> 3) * stride + x + ((from - start) >> 1));
      from = copyLineArt(pixels, from, end, bits, to, 0x01010101 << (y & 7));
    }
    while (from != end) {
      int leftBias = BIASES[pattern + 2 * (y & 3)];
      int rightBias = BIASES[pattern + 2 * (y & 3) + 1];
      int column = x + ((from - start) >> 1);
      if (pages) {
        int to = Raw.address(bits, (y >> 3) * stride + column);
        from = lightPages(pixels, from, end, to, y & 7, leftBias, rightBias);
      } else {
        int to = Raw.address(bits, y * stride + (column >> 3));
        from = lightBytes(pixels, from, end, to, leftBias, rightBias);
      }
      from = skipBlack(pixels, from, end);
    }
  }

  /** The address of the next eight pixels that are not all black, or the end. */
  @NoInline
  private static int skipBlack(@Const byte[] pixels, int start, int end) {
    int from = start;
    while (from != end && isBlack(pixels, from)) {
      from += 16;
    }
    return from;
  }

  @Inline
  private static boolean isBlack(@Const byte[] pixels, int from) {
    return (Raw.s32(pixels, from)
            | Raw.s32(pixels, from + 4)
            | Raw.s32(pixels, from + 8)
            | Raw.s32(pixels, from + 12))
        == 0;
  }

  /**
   * Copies pixels to a page for as long as they are black or white, and so need no weighing.
   * Returns the address of the eight among which it stopped, or the end.
   */
  @NoInline
  private static int copyLineArt(
      @Const byte[] pixels, int start, int end, byte[] out, int target, int lanes) {
    int from = start;
    do {
      int left = Raw.s32(pixels, from);
      int right = Raw.s32(pixels, from + 4);
      if ((left | right) != 0) {
        // In black and in white, every bit equals its neighbour.
        if (((left ^ left >> 1 | right ^ right >> 1) & 0x7FFF7FFF) != 0) {
          return from - ((from - start) & 8);
        }
        int to = target + ((from - start) >> 1);
        Raw.put32(out, to, Raw.s32(out, to) | (left << 8 >>> 16 | right >>> 8 << 16) & lanes);
      }
      from += 8;
    } while (from != end);
    return end;
  }

  /** Works eight pixels at a time until they are black, and returns the address reached. */
  @NoInline
  private int lightPages(
      @Const byte[] pixels, int start, int end, int target, int bit, int leftBias, int rightBias) {
    byte[] out = bits;
    int from = start;
    int to = target;
    do {
      Raw.put32(out, to, Raw.s32(out, to) | litBytes(pixels, from, leftBias, rightBias) << bit);
      int second = litBytes(pixels, from + 8, leftBias, rightBias);
      Raw.put32(out, to + 4, Raw.s32(out, to + 4) | second << bit);
      from += 16;
      to += 8;
    } while (from != end && !isBlack(pixels, from));
    return from;
  }

  /** As {@link #lightPages}, for rows. */
  @NoInline
  private int lightBytes(
      @Const byte[] pixels, int start, int end, int target, int leftBias, int rightBias) {
    int from = start;
    int to = target;
    do {
      int lit = litBytes(pixels, from, leftBias, rightBias) << 4;
      lit |= litBytes(pixels, from + 8, leftBias, rightBias);
      // The product gathers two bits from each byte in the top one, in reverse order.
      Raw.put8(bits, to, lit * 0x08040201 >>> 24);
      from += 16;
      to++;
    } while (from != end && !isBlack(pixels, from));
    return from;
  }

  /** For four pixels, four bytes that are 1 where lit. */
  @Inline
  private static int litBytes(@Const byte[] pixels, int from, int leftBias, int rightBias) {
    int left = litPair(Raw.s32(pixels, from), leftBias);
    int right = litPair(Raw.s32(pixels, from + 4), rightBias);
    return ((left | left >> 8) & 0xFFFF) | (right | right >> 8) << 16;
  }

  /** For two pixels in a word, bits 0 and 16 are set where lit. */
  @Inline
  private static int litPair(int pair, int bias) {
    if (((pair ^ pair >> 1) & 0x7FFF7FFF) == 0) {
      return pair & 0x00010001;
    }
    int red = pair >>> 10 & 0x003E003E;
    int green = pair >>> 5 & 0x003F003F;
    int blue = pair << 1 & 0x003E003E;
    return (greater(greater(red, green), blue) + bias) >>> 15 & 0x00010001;
  }

  /** The greater of two six-bit values, in each half of a word. */
  @Inline
  private static int greater(int a, int b) {
    int excess = (a | 0x00400040) - b;
    int ahead = excess & 0x00400040;
    return b + (excess & (ahead - (ahead >> 6)));
  }

  private void sendSingly(int x, int y, int width, int height, @Const byte[] pixels) {
    int from = Raw.address(pixels, 0);
    for (int row = y; row < y + height; row++) {
      for (int column = x; column < x + width; column++) {
        int bias = BIASES[pattern + 2 * (row & 3) + (column >> 1 & 1)] >>> 16 * (column & 1);
        int at = pages ? (row >> 3) * stride + column : row * stride + (column >> 3);
        int mask = pages ? 1 << (row & 7) : 0x80 >> (column & 7);
        boolean lit = (litPair(Raw.u16(pixels, from), bias) & 1) != 0;
        bits[at] = (byte) (lit ? bits[at] | mask : bits[at] & ~mask);
        from += 2;
      }
    }
  }

  private static int[] biases() {
    int[] bayer = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    int[] words = new int[2 * PLAIN];
    for (int i = 0; i < 16; i++) {
      int min = (2 * bayer[i] + 1) * WHITE / 32 + 1;
      words[i / 2] |= (0x8000 - min) << 16 * (i % 2);
      words[PLAIN + i / 2] |= (0x8000 - (WHITE + 1) / 2) << 16 * (i % 2);
    }
    return words;
  }
}
