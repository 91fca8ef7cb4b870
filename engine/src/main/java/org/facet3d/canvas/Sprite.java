package org.facet3d.canvas;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.math.Fixed;

/**
 * A picture for {@link Canvas#sprite}, read in place from what {@code facet convert} makes of a
 * PNG. Bytes that are not a whole sprite give an empty one.
 */
public final class Sprite implements Figure {
  /** "FSP1". Then come a 16-bit width, height and kind, two spare bytes, and the pixels. */
  @Internal public static final int MAGIC = 0x31505346;

  /** The offset of the pixels. */
  @Internal public static final int HEADER_BYTES = 12;

  /** The longest side. */
  @Internal public static final int MAX_SIDE = 4096;

  /** Rows of RGB565. */
  @Internal public static final int OPAQUE = 0;

  /** Rows of RGB565, then rows of one byte of opacity each. */
  @Internal public static final int TRANSLUCENT = 1;

  /** Rows of bits, padded to bytes with the top bit leftmost; set bits take the pen's colour. */
  @Internal public static final int STENCIL = 2;

  /** The minimum Q16 scale at which a sprite is drawn. */
  static final int MIN_SCALE = 1 << 8;

  @Const private final byte[] data;
  private final int width;
  private final int height;
  private final int kind;

  /** Opens a sprite. The bytes must start on a multiple of four, and may lie in flash. */
  public Sprite(@Const byte[] data, int length) {
    this.data = data;
    boolean whole = isWhole(data, length);
    width = whole ? field(data, 4) : 0;
    height = whole ? field(data, 6) : 0;
    kind = whole ? field(data, 8) : OPAQUE;
  }

  /** The width in pixels. */
  public int width() {
    return width;
  }

  /** The height in pixels. */
  public int height() {
    return height;
  }

  /** Whether rows of RGB565 follow the header, as they do unless it is empty or a stencil. */
  @Internal
  public boolean hasColors() {
    return kind != STENCIL && width > 0 && height > 0;
  }

  /** The bytes that it was opened from. */
  @Internal
  @Const
  public byte[] bytes() {
    return data;
  }

  /** The size of a sprite's data. */
  @Internal
  public static int byteCount(int width, int height, int kind) {
    int row = kind == STENCIL ? (width + 7) >> 3 : kind == OPAQUE ? 2 * width : 3 * width;
    return HEADER_BYTES + row * height;
  }

  @Internal
  @Override
  public void replay(CanvasStrip strip, @Const int[] words, int at, int upper, int lower) {
    int columns = words[at + 2];
    if (columns < 0) {
      int more = at + DrawList.WORDS;
      drawTurned(
          strip,
          words[at],
          words[at + 1],
          words[more],
          words[more + 1],
          words[more + 2],
          words[more + 3]);
    } else {
      draw(strip, words[at], words[at + 1], columns & 0xFFFF, upper, columns >> 16, lower);
    }
  }

  /** Whether frames of a size fit in the sprite. */
  boolean holds(int frameWidth, int frameHeight) {
    return frameWidth > 0 && frameWidth <= width && frameHeight > 0 && frameHeight <= height;
  }

  /** The column of a frame's top left pixel, with its row in the high half. */
  int cornerOf(int frameWidth, int frameHeight, int frame) {
    if (frame == 0) {
      return 0;
    }
    int columns = width / frameWidth;
    int index = Math.floorMod(frame, columns * (height / frameHeight));
    return index % columns * frameWidth | index / columns * frameHeight << 16;
  }

  /** A bound on the pixels that a turned frame reaches along an axis, from its middle. */
  static int reach(int size, int scale, int perWidth, int perHeight) {
    int extent = (size & 0xFFFF) * Math.abs(perWidth) + (size >> 16) * Math.abs(perHeight);
    return Arithmetic.multiplyHigh(extent >> 1, scale) + 2;
  }

  /**
   * Draws the nearest pixels of a frame, whose corner and size hold their rows in the high half.
   */
  void drawTurned(CanvasStrip strip, int x, int y, int corner, int size, int scale, int angle) {
    int cosine = Fixed.cos(angle);
    int sine = Fixed.sin(angle);
    int stepU = Fixed.divide(cosine, scale);
    int stepV = Fixed.divide(-sine, scale);
    int across = reach(size, scale, cosine, sine);
    int down = reach(size, scale, sine, cosine);
    int left = Math.max(0, (x >> 16) - across);
    int right = Math.min(strip.width - 1, (x >> 16) + across);
    int wide = size << 16;
    int high = size & 0xFFFF0000;
    long fromX = ((long) left << 16) + Fixed.HALF - x;
    for (int row = Math.max(strip.top, (y >> 16) - down);
        row <= Math.min(strip.bottom - 1, (y >> 16) + down);
        row++) {
      long fromY = ((long) row << 16) + Fixed.HALF - y;
      int u = (wide >> 1) + (int) ((fromX * stepU - fromY * stepV) >> 16);
      int v = (high >> 1) + (int) ((fromX * stepV + fromY * stepU) >> 16);
      for (int column = left; column <= right; column++, u += stepU, v += stepV) {
        if (Integer.compareUnsigned(u, wide) < 0 && Integer.compareUnsigned(v, high) < 0) {
          drawRow(
              strip,
              strip.address(column, row),
              (corner & 0xFFFF) + (u >> 16),
              (corner >> 16) + (v >> 16),
              1);
        }
      }
    }
  }

  @Inline
  private void drawRow(CanvasStrip strip, int to, int column, int row, int count) {
    if (kind == STENCIL) {
      drawStencilRow(strip, to, (row * ((width + 7) >> 3) << 3) + column, count);
    } else {
      drawColorRow(strip, to, row * width + column, count);
    }
  }

  /** Draws the part of a box that is in the strip, with the sprite's own corner at an origin. */
  void draw(
      CanvasStrip strip, int originX, int originY, int left, int upper, int right, int lower) {
    int count = right - left + 1;
    int column = left - originX;
    int last = Math.min(lower, strip.bottom - 1);
    for (int y = Math.max(upper, strip.top); y <= last; y++) {
      drawRow(strip, strip.address(left, y), column, y - originY, count);
    }
  }

  private void drawStencilRow(CanvasStrip strip, int to, int firstBit, int count) {
    for (int i = 0; i < count; i++) {
      int bit = firstBit + i;
      if ((data[HEADER_BYTES + (bit >> 3)] << (bit & 7) & 0x80) != 0) {
        Raw.put16(strip.pixels, to + 2 * i, strip.ink);
      }
    }
  }

  private void drawColorRow(CanvasStrip strip, int to, int firstPixel, int count) {
    @Const byte[] bytes = data;
    byte[] out = strip.pixels;
    boolean opaque = kind == OPAQUE;
    int colors = Raw.address(bytes, HEADER_BYTES + 2 * firstPixel);
    int opacities = HEADER_BYTES + 2 * width * height + firstPixel;
    for (int i = 0; i < count; i++) {
      int weight = opaque ? CanvasStrip.OPAQUE : ((bytes[opacities + i] & 0xFF) + 4) >> 3;
      if (weight == CanvasStrip.OPAQUE) {
        Raw.put16(out, to + 2 * i, strip.ordered(Raw.u16(bytes, colors + 2 * i)));
      } else if (weight != 0) {
        strip.blend(to + 2 * i, Raw.u16(bytes, colors + 2 * i), weight);
      }
    }
  }

  private static boolean isWhole(@Const byte[] data, int length) {
    if (length < HEADER_BYTES
        || !Raw.isAligned(data)
        || Raw.s32(data, Raw.address(data, 0)) != MAGIC) {
      return false;
    }
    int across = field(data, 4);
    int down = field(data, 6);
    int format = field(data, 8);
    return Math.max(across, down) <= MAX_SIDE
        && format <= STENCIL
        && length >= byteCount(across, down, format);
  }

  private static int field(@Const byte[] data, int offset) {
    return Raw.u16(data, Raw.address(data, offset));
  }
}
