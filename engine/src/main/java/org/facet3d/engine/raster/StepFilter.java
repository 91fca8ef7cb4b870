package org.facet3d.engine.raster;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Reciprocals;

/**
 * Softens the steps of edges, a row at a time. A pixel that contrasts with a neighbour in its row
 * and with one in its column is the corner of a step, and is mixed with all four. Where the step is
 * long, the mixing fades out along it. Straight edges and smooth shading are left alone.
 *
 * <p>It keeps three <em>lines</em>: the row being filtered, the one before it and the one after.
 * Which of those two is above makes no difference.
 */
@Hot
@Internal
public final class StepFilter {
  /** The top three bits of each channel of two pixels, in which any that contrast differ. */
  private static final int COARSE_BITS = 0xE71CE71C;

  /** A pixel times 0x10001 has its channels apart here, with five bits free above each. */
  private static final int CHANNELS = 0x07E0F81F;

  /** Colours contrast if a channel differs by this, which is 32 levels. */
  private static final int CONTRAST = 8 << 21 | 4 << 11 | 4;

  private static final int CONTRAST_BITS = ~(2 * CONTRAST - (1 << 21 | 1 << 11 | 1));
  private static final int HALF_STEPS = 16 << 21 | 16 << 11 | 16;

  /**
   * Steps of so many pixels fade out, and any longer than the longest do so as if they were that.
   */
  private static final int LONG_STEP = 4;

  private static final int LONGEST_STEP = 32;

  private final int rowBytes;
  private final boolean highByteFirst;
  private final int coarseBits;

  /** Each has a word before and after its pixels, which repeats the pixel beside it. */
  private final byte[] lines;

  /** The addresses of their first pixels. */
  private int before;

  private int middle;
  private int after;

  /** The row being written. */
  private byte[] pixels;

  private int row;

  public StepFilter(int width, boolean highByteFirst) {
    this.highByteFirst = highByteFirst;
    rowBytes = 2 * width;
    coarseBits = Pixels.order(COARSE_BITS & 0xFFFF, highByteFirst) * 0x10001;
    int lineBytes = (rowBytes + 11) & ~3;
    lines = new byte[3 * lineBytes];
    before = Raw.address(lines, 4);
    middle = before + lineBytes;
    after = middle + lineBytes;
  }

  /**
   * Takes a row of a strip as the next, and writes the one before it into a row of that strip. In
   * the columns that the strip has not touched, every line must be background.
   */
  public void advance(Strip strip, int sourceRow, int targetRow) {
    rotate();
    int start = strip.left << Strip.GROUP_BITS + 1;
    int end = Math.min(strip.right << Strip.GROUP_BITS + 1, rowBytes);
    pixels = strip.color;
    row = Raw.address(pixels, targetRow * rowBytes);
    if (start < end) {
      shift(Raw.address(pixels, sourceRow * rowBytes), start, end);
      findCorners(start, (end + 3) & ~3);
    }
  }

  /** Starts with the first row of a strip, which is taken to be the one before itself as well. */
  public void fill(Strip strip) {
    for (int i = 0; i < 3; i++) {
      rotate();
      System.arraycopy(strip.color, 0, lines, after - Raw.address(lines, 0), rowBytes);
      padLine();
    }
  }

  /** Writes the last row that was taken into a row of a strip, as if it came after itself too. */
  public void finish(Strip strip, int targetRow) {
    System.arraycopy(
        lines, after - Raw.address(lines, 0), strip.color, targetRow * rowBytes, rowBytes);
    advance(strip, targetRow, targetRow);
  }

  @Inline
  private void rotate() {
    int oldest = before;
    before = middle;
    middle = after;
    after = oldest;
  }

  @Inline
  private void padLine() {
    Raw.put16(lines, after - 2, Raw.u16(lines, after));
    Raw.put16(lines, after + rowBytes, Raw.u16(lines, after + rowBytes - 2));
  }

  /** Moves the new row into its line, and the middle line into the strip. */
  @NoInline
  @Hot
  private void shift(int source, int start, int end) {
    byte[] lines = this.lines;
    byte[] pixels = this.pixels;
    int from = source + start;
    int to = row + start;
    int next = after + start;
    int now = middle + start;
    int stop = ((source | row) & 3) != 0 ? next : next + ((end - start) & ~15);
    for (; next != stop; next += 16, now += 16, from += 16, to += 16) {
      shiftWord(lines, pixels, from, next, now, to);
      shiftWord(lines, pixels, from + 4, next + 4, now + 4, to + 4);
      shiftWord(lines, pixels, from + 8, next + 8, now + 8, to + 8);
      shiftWord(lines, pixels, from + 12, next + 12, now + 12, to + 12);
    }
    for (stop = after + end; next != stop; next += 2, now += 2, from += 2, to += 2) {
      Raw.put16(lines, next, Raw.u16(pixels, from));
      Raw.put16(pixels, to, Raw.u16(lines, now));
    }
    padLine();
  }

  @Inline
  private static void shiftWord(byte[] lines, byte[] pixels, int from, int next, int now, int to) {
    Raw.put32(lines, next, Raw.s32(pixels, from));
    Raw.put32(pixels, to, Raw.s32(lines, now));
  }

  /** Passes two pixels at a time where the coarse bits show that neither is a corner. */
  @NoInline
  @Hot
  private void findCorners(int start, int end) {
    @Const byte[] lines = this.lines;
    int coarse = coarseBits;
    int toBefore = before - middle;
    int toAfter = after - middle;
    int stop = middle + end;
    int at = middle + start;
    do {
      int pair = Raw.s32(lines, at);
      int upright =
          ((pair ^ Raw.s32(lines, at + toBefore)) | (pair ^ Raw.s32(lines, at + toAfter))) & coarse;
      if (upright != 0) {
        int level = pair ^ (pair << 16 | Raw.u16(lines, at - 2));
        level |= pair ^ (pair >>> 16 | Raw.u16(lines, at + 4) << 16);
        level &= coarse;
        if (upright << 16 != 0 && level << 16 != 0) {
          soften(at - middle);
        }
        if (upright >>> 16 != 0 && level >>> 16 != 0 && at + 2 - middle != rowBytes) {
          soften(at + 2 - middle);
        }
      }
      at += 4;
    } while (at != stop);
  }

  @NoInline
  @Hot
  private void soften(int offset) {
    if (highByteFirst) {
      softenIn(offset, true);
    } else {
      softenIn(offset, false);
    }
  }

  @Inline
  private void softenIn(int offset, boolean swapped) {
    int own = channelsAt(middle + offset, swapped);
    int left = channelsAt(middle + offset - 2, swapped);
    int right = channelsAt(middle + offset + 2, swapped);
    boolean stepsLeft = contrast(own, left);
    if (!stepsLeft && !contrast(own, right)) {
      return;
    }
    int one = channelsAt(before + offset, swapped);
    int other = channelsAt(after + offset, swapped);
    boolean facesBefore = contrast(own, one);
    boolean facesAfter = contrast(own, other);
    if (facesBefore || facesAfter) {
      put(offset, 16 * own + 4 * (left + right + one + other), swapped);
    }
    if (facesBefore != facesAfter) {
      int beyond = facesBefore ? before : after;
      int way = stepsLeft ? 2 : -2;
      int far = offset + (LONG_STEP - 1) * way;
      if (isInRow(far)
          && ((Raw.u16(lines, middle + far) ^ Raw.u16(lines, beyond + far)) & coarseBits) != 0) {
        fade(offset, way, beyond);
      }
    }
  }

  /** Mixes the first half of a step with the line beyond it, less and less from its corner on. */
  @NoInline
  private void fade(int corner, int way, int beyond) {
    int own = channelsAt(middle + corner, highByteFirst);
    int length = 1;
    for (int at = corner + way; length < LONGEST_STEP && isInRow(at); at += way, length++) {
      int here = channelsAt(middle + at, highByteFirst);
      if (contrast(own, here) || !contrast(here, channelsAt(beyond + at, highByteFirst))) {
        break;
      }
    }
    if (length < LONG_STEP) {
      return;
    }
    // In 256ths of a thirty-second. The edge crosses the border of the two rows at the step's
    // middle.
    int fall = Reciprocals.ofLength(length) >> 7;
    for (int at = corner, fraction = (16 << 8) - (fall >> 1);
        fraction >= 1 << 8;
        at += way, fraction -= fall) {
      int here = channelsAt(middle + at, highByteFirst);
      put(
          at,
          32 * here + (channelsAt(beyond + at, highByteFirst) - here) * (fraction >> 8),
          highByteFirst);
    }
  }

  @Inline
  private boolean isInRow(int offset) {
    return Integer.compareUnsigned(offset, rowBytes) < 0;
  }

  @Inline
  private int channelsAt(int address, boolean swapped) {
    return Pixels.order(Raw.u16(lines, address), swapped) * 0x10001 & CHANNELS;
  }

  /** Takes channels whose weights add up to 32. */
  @Inline
  private void put(int offset, int sum, boolean swapped) {
    int channels = (sum + HALF_STEPS) >>> 5 & CHANNELS;
    Pixels.put(pixels, row + offset, channels | channels >>> 16, swapped);
  }

  /** A channel that differs too much, either way, sets a bit above its range. */
  @Inline
  private static boolean contrast(int a, int b) {
    return ((a - b + CONTRAST) & CONTRAST_BITS) != 0;
  }
}
