package org.facet3d.engine;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * Lines of up to 16 pixels that ignore depth, each packed in a word. From the top, the word holds
 * the upper end's row on the panel in 12 bits with a sign, a flag, the drop in 4, the upper end's
 * column on the panel in 10, and the run plus 16 in 5. A <em>dot</em> is such a word with only a
 * row and a column.
 */
@Hot
final class ShortLines {
  static final int BYTES = 4;

  /** The flag of a dot whose column is off the panel, or beyond ten bits. */
  static final int ASIDE = 1 << 19;

  static final int MOST_COLUMNS = 1 << 10;

  private static final int ROW_SHIFT = 20;
  private static final int COLUMN_SHIFT = 5;
  private static final int DROP_SHIFT = ROW_SHIFT - COLUMN_SHIFT;
  private static final int RUN_BIAS = 16;
  private static final int ACROSS_SHIFT = 16;

  /**
   * By drop and run, the way from an end to the middle, or 0 where the ends are neighbours. It is
   * negative if the line is steep. A signed byte gives the bytes to the next column, and below it
   * each step has two bits: 1 if it is straight and 2 if it is diagonal.
   */
  private static final int[] STEPS = steps();

  private ShortLines() {}

  /** The dot at a column and a row of the panel. */
  @Inline
  static int dot(int column, int row, int columns) {
    boolean inside = Integer.compareUnsigned(column, columns) < 0;
    return inside ? row << ROW_SHIFT | column << COLUMN_SHIFT : ASIDE;
  }

  /** What a line adds to its upper dot, shifted up to line up with the dots. */
  @Inline
  static int span(int upper, int lower) {
    return lower - upper + (RUN_BIAS << COLUMN_SHIFT);
  }

  @Inline
  static boolean isShort(int span) {
    return (span & ~(15 << ROW_SHIFT | 31 << COLUMN_SHIFT)) == 0;
  }

  @Inline
  static int line(int upper, int span) {
    return upper + (span >> COLUMN_SHIFT);
  }

  /**
   * Draws the lines between two addresses, and drops those that end in the strip. Those that are
   * left lie from the address returned.
   */
  @NoInline
  static int drawDownward(Strip strip, byte[] memory, int first, int end, int ink) {
    return draw(strip, memory, first, end, ink, false);
  }

  /** The same for strips that come from the bottom, which drops those that begin in the strip. */
  @NoInline
  static int drawUpward(Strip strip, byte[] memory, int first, int end, int ink) {
    return draw(strip, memory, first, end, ink, true);
  }

  @Inline
  private static int draw(Strip strip, byte[] memory, int first, int end, int ink, boolean upward) {
    int top = strip.top - Projection.ORIGIN;
    int below = (strip.bottom - Projection.ORIGIN) << ROW_SHIFT;
    int stride = 2 * strip.width;
    byte[] pixels = strip.color;
    int kept = first;
    for (int at = first; at != end; at += BYTES) {
      int line = Raw.s32(memory, at);
      if (upward ? lowerEnd(line) >> ROW_SHIFT < top : line >= below) {
        continue;
      }
      int row = (line >> ROW_SHIFT) - top;
      if (upward ? row >= 0 : lowerEnd(line) < below) {
        Raw.put32(memory, at, Raw.s32(memory, kept));
        kept += BYTES;
        if (upward ? lowerEnd(line) < below : row >= 0) {
          trace(pixels, stride, 0, line, row, ink, false);
          continue;
        }
      }
      trace(pixels, stride, (strip.bottom - strip.top) * stride, line, row, ink, true);
    }
    return kept;
  }

  /** The line, moved down to the row of its lower end. */
  @Inline
  private static int lowerEnd(int line) {
    return line + ((line >> DROP_SHIFT & 15) << ROW_SHIFT);
  }

  /** Steps inward from both ends at once, so that the two halves share the arithmetic. */
  @Inline
  private static void trace(
      byte[] pixels, int stride, int size, int line, int row, int ink, boolean cut) {
    int drop = line >> DROP_SHIFT & 15;
    int run = (line & 31) - RUN_BIAS;
    // Places count bytes from the strip's first pixel.
    int upper = row * stride + 2 * (line >> COLUMN_SHIFT & (MOST_COLUMNS - 1));
    int lower = upper + drop * stride + 2 * run;
    put(pixels, upper, size, ink, cut);
    put(pixels, lower, size, ink, cut);
    int steps = STEPS[(line >> (DROP_SHIFT - 5) & 15 << 5) | (line & 31)];
    if (steps == 0) {
      return;
    }
    int across = (byte) (steps >> ACROSS_SHIFT);
    // A step is the base, plus once or twice the minor axis.
    int sideways = steps < 0 ? across : stride;
    int base = across + stride - 2 * sideways;
    int offset = 0;
    steps &= 0xFFFF;
    do {
      offset += base + (steps & 3) * sideways;
      put(pixels, upper + offset, size, ink, cut);
      put(pixels, lower - offset, size, ink, cut);
      steps >>>= 2;
    } while (steps != 0);
  }

  @Inline
  private static void put(byte[] pixels, int place, int size, int ink, boolean cut) {
    if (!cut || Integer.compareUnsigned(place, size) < 0) {
      Raw.put16(pixels, Raw.address(pixels, place), ink);
    }
  }

  private static int[] steps() {
    int[] table = new int[16 * 2 * RUN_BIAS];
    for (int i = 0; i < table.length; i++) {
      int drop = i / (2 * RUN_BIAS);
      int run = i % (2 * RUN_BIAS) - RUN_BIAS;
      int major = Math.max(drop, Math.abs(run));
      int minor = Math.min(drop, Math.abs(run));
      for (int step = major / 2; step > 0; step--) {
        int aside = (2 * step * minor + major) / (2 * major);
        int before = (2 * (step - 1) * minor + major) / (2 * major);
        table[i] = table[i] << 2 | (1 + aside - before);
      }
      if (table[i] != 0) {
        table[i] |= ((run < 0 ? -2 : 2) & 0xFF) << ACROSS_SHIFT;
        table[i] |= drop > Math.abs(run) ? Integer.MIN_VALUE : 0;
      }
    }
    return table;
  }
}
