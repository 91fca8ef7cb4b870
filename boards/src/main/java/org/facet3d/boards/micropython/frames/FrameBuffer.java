package org.facet3d.boards.micropython.frames;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.display.GrayDisplay;

/**
 * Writes a picture into the top left of a MicroPython {@code FrameBuffer}, and touches none of its
 * other pixels. The formats have the numbers that {@code framebuf} gives them. This is device Java.
 */
@Hot
public final class FrameBuffer {
  /** One bit, in pages of eight rows with the top row in bit 0. */
  public static final int MONO_VLSB = 0;

  /** Sixteen bits. */
  public static final int RGB565 = 1;

  /** Sixteen greys, with the left pixel in the high half of a byte. */
  public static final int GS4_HMSB = 2;

  /** One bit, in rows with the left pixel in bit 7. */
  public static final int MONO_HLSB = 3;

  /** One bit, in rows with the left pixel in bit 0. */
  public static final int MONO_HMSB = 4;

  /** Four greys, with the left pixel in the lowest bits of a byte. */
  public static final int GS2_HMSB = 5;

  /** 256 greys. */
  public static final int GS8 = 6;

  /** How many formats there are. */
  public static final int FORMATS = 7;

  private static final byte[] BITS_PER_PIXEL = {1, 16, 4, 1, 1, 2, 8};

  private final int pictureWidth;
  private final int pictureHeight;
  private int format;
  private int stride;
  private boolean swaps;

  /** Makes a writer of pictures of this size. */
  public FrameBuffer(int width, int height) {
    pictureWidth = width;
    pictureHeight = height;
  }

  /**
   * Describes the buffer that later pictures go to.
   *
   * @param stride the pixels from one of its rows to the next
   * @param swaps whether to exchange the bytes of each pixel that arrives
   */
  public void aim(int format, int stride, boolean swaps) {
    this.format = format;
    this.stride = stride;
    this.swaps = swaps;
  }

  /** Whether the format takes the bits of a {@code MonoDisplay} in place of RGB565. */
  public static boolean isMono(int format) {
    return BITS_PER_PIXEL[format] == 1;
  }

  /** How long the buffer must be to hold the picture. */
  public int minBytes() {
    if (format == MONO_VLSB) {
      return ((pictureHeight - 1) >> 3) * stride + pictureWidth;
    }
    return (((pictureHeight - 1) * stride + pictureWidth) * BITS_PER_PIXEL[format] + 7) >>> 3;
  }

  /** Writes a rectangle of RGB565, or the whole picture's bits in the layout nearest the format. */
  public void write(byte[] buffer, int x, int y, int width, int height, @Const byte[] pixels) {
    if (format == MONO_VLSB) {
      writePages(buffer, pixels);
    } else if (isMono(format)) {
      writeBitRows(buffer, pixels);
    } else {
      for (int row = 0; row < height; row++) {
        int from = 2 * row * width;
        int to = (y + row) * stride + x;
        if (format != RGB565) {
          writeGreys(pixels, from, buffer, to, width);
        } else if (swaps) {
          writeColors(pixels, from, buffer, 2 * to, width, true);
        } else {
          writeColors(pixels, from, buffer, 2 * to, width, false);
        }
      }
    }
  }

  private void writePages(byte[] buffer, @Const byte[] bits) {
    int width = pictureWidth;
    for (int top = 0; top < pictureHeight; top += 8) {
      int from = (top >> 3) * width;
      int to = (top >> 3) * stride;
      if (pictureHeight - top >= 8) {
        System.arraycopy(bits, from, buffer, to, width);
        continue;
      }
      for (int x = 0; x < width; x++) {
        merge(buffer, to + x, bits[from + x], (1 << (pictureHeight - top)) - 1);
      }
    }
  }

  private void writeBitRows(byte[] buffer, @Const byte[] bits) {
    int whole = pictureWidth >> 3;
    int rest = 0xFF00 >> (pictureWidth & 7) & 0xFF;
    int from = 0;
    for (int y = 0; y < pictureHeight; y++) {
      int to = y * stride >> 3;
      if (format == MONO_HLSB) {
        System.arraycopy(bits, from, buffer, to, whole);
      } else {
        for (int i = 0; i < whole; i++) {
          buffer[to + i] = (byte) ordered(bits[from + i] & 0xFF);
        }
      }
      from += whole;
      if (rest != 0) {
        merge(buffer, to + whole, ordered(bits[from++] & 0xFF), ordered(rest));
      }
    }
  }

  /** Eight pixels with the left one in bit 7, in the format's order. */
  private int ordered(int eight) {
    if (format == MONO_HLSB) {
      return eight;
    }
    // The products spread the bits out, and the last gathers them in reverse.
    return ((eight * 0x0802 & 0x22110) | (eight * 0x8020 & 0x88440)) * 0x10101 >> 16 & 0xFF;
  }

  private void writeGreys(@Const byte[] pixels, int offset, byte[] buffer, int first, int count) {
    int depth = BITS_PER_PIXEL[format];
    int brightest = (1 << depth) - 1;
    // In Q8, from the sixteen greys of a GrayDisplay to the format's.
    int factor = brightest * 256 / 15;
    int flip = format == GS4_HMSB ? 4 : 0;
    boolean swapped = swaps;
    int from = Raw.address(pixels, offset);
    for (int bit = first * depth; bit < (first + count) * depth; bit += depth) {
      int pixel = Raw.u16(pixels, from);
      pixel = swapped ? Arithmetic.swapBytePairs(pixel) : pixel;
      from += 2;
      int level = ((GrayDisplay.brightness(pixel) >> 16) * factor + (1 << 18)) >> 19;
      int shift = (bit & 7) ^ flip;
      merge(buffer, bit >> 3, level << shift, brightest << shift);
    }
  }

  @Inline
  private static void writeColors(
      @Const byte[] pixels, int offset, byte[] buffer, int place, int count, boolean swapped) {
    int from = Raw.address(pixels, offset);
    int to = Raw.address(buffer, place);
    int end = to + 2 * count;
    if (((offset | place) & 3) == 0 && Raw.isAligned(buffer)) {
      for (int last = to + (count >> 2 << 3); to != last; to += 8) {
        Raw.put32(buffer, to, turned(Raw.s32(pixels, from), swapped));
        Raw.put32(buffer, to + 4, turned(Raw.s32(pixels, from + 4), swapped));
        from += 8;
      }
    }
    for (; to != end; to += 2) {
      Raw.put16(buffer, to, turned(Raw.u16(pixels, from), swapped));
      from += 2;
    }
  }

  @Inline
  private static int turned(int pair, boolean swapped) {
    return swapped ? Arithmetic.swapBytePairs(pair) : pair;
  }

  @Inline
  private static void merge(byte[] buffer, int place, int bits, int mask) {
    buffer[place] = (byte) ((buffer[place] & ~mask) | (bits & mask));
  }
}
