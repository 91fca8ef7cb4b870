package org.facet3d.canvas;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * A typeface at one size, for {@link Canvas#setFont}. It is read in place from what {@code facet
 * convert} makes of a TTF or OTF file. Bytes that are not a whole font give one that draws nothing.
 */
@Hot
public final class Font implements Typeface, Figure {
  /**
   * "FFN1". Then come 16-bit numbers: the glyphs, the kerning pairs, the height of a line and that
   * of capitals. Then a record for each glyph and one more, the pairs, and the pixels.
   */
  @Internal public static final int MAGIC = 0x314E4646;

  /** The offset of the first glyph's record. */
  @Internal public static final int HEADER_BYTES = 12;

  /**
   * A glyph's record: a 32-bit character, in rising order, and offset of its pixels; then in 16
   * bits its first pair, advance, width, height, left edge and top edge. Glyph 0 is the box.
   */
  @Internal public static final int RECORD_BYTES = 20;

  /** A kerning pair: the 16-bit number of the second glyph, in rising order, and pixels to add. */
  @Internal public static final int PAIR_BYTES = 4;

  /** Pixels are rows of one-byte steps. A step below this is one pixel of that weight. */
  @Internal public static final int END_OF_ROW = 32;

  /** A step above this passes over so many pixels. */
  @Internal public static final int CLEAR = 64;

  /** A step above this inks so many pixels. */
  @Internal public static final int SOLID = 128;

  private static final int PIXELS = 4;
  private static final int FIRST_PAIR = 8;
  private static final int ADVANCE = 10;
  private static final int WIDTH = 12;
  private static final int HEIGHT = 14;
  private static final int LEFT = 16;
  private static final int TOP = 18;

  @Const private final byte[] data;
  private final int count;

  /** Opens a font. The bytes must start on a multiple of four, and may lie in flash. */
  public Font(@Const byte[] data, int length) {
    this.data = data;
    count = isWhole(data, length) ? Raw.u16(data, Raw.address(data, 4)) : 0;
  }

  /** The pixels from one line of text to the next. */
  @Override
  public int lineHeight() {
    return count == 0 ? 0 : Raw.u16(data, Raw.address(data, 8));
  }

  /** The height of capitals and digits in pixels. */
  public int capitalHeight() {
    return count == 0 ? 0 : Raw.u16(data, Raw.address(data, 10));
  }

  @Internal
  @Override
  public int glyph(int character) {
    // No glyph is later than it would be if the font left out no character from the space on.
    int high = Math.min(count - 1, character - ' ' + 1);
    int low = 0;
    for (int middle = high; low < high; middle = (low + high + 1) >> 1) {
      int found = Raw.s32(data, record(data, middle));
      if (found == character) {
        return middle;
      } else if (found < character) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return 0;
  }

  @Internal
  @Override
  public int advance(int glyph, int next) {
    if (count == 0) {
      return 0;
    }
    int record = record(data, glyph);
    int pairs = record(data, count + 1);
    int low = Raw.u16(data, record + FIRST_PAIR);
    int high = Raw.u16(data, record + RECORD_BYTES + FIRST_PAIR);
    while (low < high) {
      int middle = (low + high) >> 1;
      int found = Raw.u16(data, pairs + middle * PAIR_BYTES);
      if (found == next) {
        return Raw.s16(data, record + ADVANCE) + Raw.s16(data, pairs + middle * PAIR_BYTES + 2);
      } else if (found < next) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return Raw.s16(data, record + ADVANCE);
  }

  @Internal
  @Override
  public int rows(CanvasStrip strip, int x, int y, int glyph) {
    if (!reaches(strip, x, y, glyph)) {
      return -1;
    }
    int upper = y + Raw.s16(data, record(data, glyph) + TOP);
    return Math.max(upper, 0)
        | Math.min(upper + Raw.u16(data, record(data, glyph) + HEIGHT) - 1, strip.bottom) << 16;
  }

  @Internal
  @Override
  public void replay(CanvasStrip strip, @Const int[] words, int at, int upper, int lower) {
    draw(strip, words[at], words[at + 1], words[at + 2]);
  }

  @Internal
  @Override
  public void draw(CanvasStrip strip, int x, int y, int glyph) {
    if (!reaches(strip, x, y, glyph)) {
      return;
    }
    @Const byte[] bytes = data;
    int record = record(bytes, glyph);
    int left = x + Raw.s16(bytes, record + LEFT);
    int row = y + Raw.s16(bytes, record + TOP);
    int end = Math.min(strip.bottom, row + Raw.u16(bytes, record + HEIGHT));
    int next = Raw.address(bytes, Raw.s32(bytes, record + PIXELS));
    while (row < strip.top) {
      row += Raw.u8(bytes, next++) == END_OF_ROW ? 1 : 0;
    }
    if (left < 0 || left + Raw.u16(bytes, record + WIDTH) > strip.width) {
      drawCut(strip, next, left, row, end);
    } else {
      drawWhole(strip, next, strip.address(left, row), strip.address(left, end));
    }
  }

  @NoInline
  private void drawWhole(CanvasStrip strip, int firstStep, int start, int end) {
    @Const byte[] bytes = data;
    byte[] pixels = strip.pixels;
    boolean swapped = strip.highByteFirst;
    int ink = strip.ink;
    int over = strip.spreadInk();
    int stride = 2 * strip.width;
    int next = firstStep;
    for (int row = start; row != end; row += stride) {
      int at = row;
      for (int step = Raw.u8(bytes, next++); step != END_OF_ROW; step = Raw.u8(bytes, next++)) {
        if (step < END_OF_ROW) {
          CanvasStrip.mix(pixels, at, over, step, swapped);
          at += 2;
        } else if (step < SOLID) {
          at += 2 * (step - CLEAR);
        } else {
          int stop = at + 2 * (step - SOLID);
          do {
            Raw.put16(pixels, at, ink);
            at += 2;
          } while (at != stop);
        }
      }
    }
  }

  private void drawCut(CanvasStrip strip, int firstStep, int left, int firstRow, int end) {
    int x = left;
    for (int next = firstStep, y = firstRow; y < end; next++) {
      int step = Raw.u8(data, next);
      strip.shade(
          x,
          x + length(step) - 1,
          y,
          step < END_OF_ROW ? step : step > SOLID ? CanvasStrip.OPAQUE : 0);
      x = step == END_OF_ROW ? left : x + length(step);
      y += step == END_OF_ROW ? 1 : 0;
    }
  }

  @Inline
  private boolean reaches(CanvasStrip strip, int x, int y, int glyph) {
    if (count == 0 || !Lines.isNear(x, y, 0, 0)) {
      return false;
    }
    int record = record(data, glyph);
    int left = x + Raw.s16(data, record + LEFT);
    int top = y + Raw.s16(data, record + TOP);
    return Math.max(top, strip.top) < Math.min(top + Raw.u16(data, record + HEIGHT), strip.bottom)
        && left < strip.width
        && left + Raw.u16(data, record + WIDTH) > 0;
  }

  @Inline
  private static int record(@Const byte[] data, int glyph) {
    return Raw.address(data, HEADER_BYTES + glyph * RECORD_BYTES);
  }

  /** The pixels that a step covers; for a byte that is no step, more than any row has. */
  private static int length(int step) {
    if (step <= END_OF_ROW) {
      return step == END_OF_ROW ? 0 : 1;
    }
    return step > SOLID ? step - SOLID : step > CLEAR && step < SOLID ? step - CLEAR : 1 << 16;
  }

  private static boolean isWhole(@Const byte[] data, int length) {
    if (length < HEADER_BYTES
        || !Raw.isAligned(data)
        || Raw.s32(data, Raw.address(data, 0)) != MAGIC) {
      return false;
    }
    int glyphs = Raw.u16(data, Raw.address(data, 4));
    int pairs = Raw.u16(data, Raw.address(data, 6));
    int offset = HEADER_BYTES + (glyphs + 1) * RECORD_BYTES + pairs * PAIR_BYTES;
    if (offset > length) {
      return false;
    }
    for (int glyph = 0; glyph < glyphs; glyph++) {
      int record = record(data, glyph);
      if (Raw.s32(data, record + PIXELS) != offset
          || Raw.u16(data, record + RECORD_BYTES + FIRST_PAIR) > pairs) {
        return false;
      }
      for (int rows = Raw.u16(data, record + HEIGHT), x = 0; rows > 0; offset++) {
        int step = offset < length ? data[offset] & 0xFF : CLEAR;
        x = step == END_OF_ROW ? 0 : x + length(step);
        rows -= step == END_OF_ROW ? 1 : 0;
        if (x > Raw.u16(data, record + WIDTH)) {
          return false;
        }
      }
    }
    return true;
  }
}
