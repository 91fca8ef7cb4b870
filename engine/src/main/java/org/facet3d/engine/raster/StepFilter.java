package org.facet3d.engine.raster;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Reciprocals;

/**
 * Softens the edges between each row and the next. A <em>step</em> is a stretch of columns in which
 * the two contrast. At each of its ends the edge turns into one of the rows, and the pixel in that
 * corner is mixed with the one across the step, less and less towards the step's middle.
 *
 * <p>Steps that lie wholly within large polygons are their texture's, and are left alone. Each
 * change is worked out from the rows as they were drawn and then added, so it makes no difference
 * which row is above.
 */
@Hot
@Internal
public final class StepFilter {
  /** The top bits of each channel, in which pixels that contrast differ. */
  private static final int COARSE_BITS = 0xC618;

  /** A pixel times 0x10001 has its channels apart here, with five bits free above each. */
  private static final int CHANNELS = 0x07E0F81F;

  /** The channels of two pixels that have been shifted down by one, with a bit free above each. */
  private static final int HALVES = 0x7BEF7BEF;

  /** Two such pixels contrast if a channel differs by this, which is 32 levels. */
  private static final int CONTRAST = (2 << 11 | 4 << 5 | 2) * 0x10001;

  private static final int CONTRAST_BITS = ~(2 * CONTRAST - (1 << 11 | 1 << 5 | 1) * 0x10001);

  /** The channels of a pixel that has been shifted down by two. */
  private static final int QUARTERS = 0x39E7;

  /** In bytes of a row: steps this long fade, and those over the longest do so as if they were. */
  private static final int LONG_STEP = 2 * 4;

  private static final int LONGEST_STEP = 2 * 32;

  /** A change is a word: what is added to a pixel, and then its offset in the row. */
  private static final int CHANGE_BYTES = 4;

  private static final int GROUP_BYTES = 2 << Strip.GROUP_BITS;

  /** The bytes of a row that one word of bits stands for. */
  private static final int WORD_OF_PAIRS = 4 * 32;

  /** The most rows that a strip may have. */
  public static final int MAX_ROWS = 20;

  private final Strip strip;
  private final int rowBytes;
  private final int coarseBits;

  /** A row takes no more changes from one neighbour once they fill so many bytes. */
  private final int changeLimit;

  /** Holds all that follow, and two lists of changes. */
  private final byte[] memory;

  /** The row last taken, and a list of the offsets in it at which there may be a step. */
  private final int line;

  private final int candidates;

  /**
   * A bit for each pair of columns that lies within a large polygon's run: in the row last taken,
   * and then in each row of the strip.
   */
  private final int insides;

  private final int insideBytes;

  /** A bit for each of those rows that may have any. */
  private int markedRows;

  /** The changes that the row last taken has from the one before it, and the other list. */
  private int changes;

  private int changesEnd;
  private int spareChanges;

  /** 1 if rows come from the top down, and else -1. */
  private int way;

  /** The row of the strip being worked on, and what it has left of its limit. */
  private int row;

  private int room;

  public StepFilter(Strip strip) {
    this.strip = strip;
    rowBytes = strip.stride;
    coarseBits = Pixels.order(COARSE_BITS, strip.highByteFirst) * 0x10001;
    changeLimit = (strip.width / 4 + 1) * CHANGE_BYTES;
    insideBytes = (strip.width >> 6) + 1 << 2;
    int lineBytes = rowBytes + 7 & ~7;
    int listBytes = changeLimit + LONGEST_STEP / 2 * CHANGE_BYTES;
    memory = new byte[lineBytes + lineBytes / 2 + 2 * listBytes + (1 + MAX_ROWS) * insideBytes];
    line = Raw.address(memory, 0);
    candidates = line + lineBytes;
    changes = candidates + lineBytes / 2;
    spareChanges = changes + listBytes;
    insides = spareChanges + listBytes;
  }

  /** Notes a chain of runs in the strip, of a polygon that nothing will be drawn over. */
  @Hot
  public void markInsides(@Const byte[] pool, VisibleRuns runs, int link) {
    byte[] memory = this.memory;
    int first = insides + (1 + runs.top - strip.top) * insideBytes;
    int insideBytes = this.insideBytes;
    int links = runs.pool;
    int rows = 0;
    do {
      int run = links + link;
      int start = Raw.u16(pool, run + Runs.START);
      int end = Raw.u16(pool, run + Runs.END);
      link = Raw.u16(pool, run + Runs.LINK);
      if (end - start > 3) {
        int row = first + Runs.row(start) * insideBytes;
        rows |= 2 << Runs.row(start);
        Bits.set(memory, row, (Runs.column(start) >> 1) + 1, Runs.column(end - 1) >> 1);
      }
    } while (link != 0);
    markedRows |= rows << runs.top - strip.top;
  }

  /** Takes the first row of the strip, as one that has none before it. */
  public void begin(boolean upward) {
    way = upward ? -1 : 1;
    copy(strip.color, Raw.address(strip.color, 0), memory, line);
    changesEnd = changes;
    takeInsides(0);
  }

  /**
   * Takes some rows of the strip in turn from one on, and writes the row before each into the strip
   * from another on. Outside the columns that the strip has touched, all must be background.
   */
  @Hot
  public void advance(int sourceRow, int targetRow, int count) {
    int end = Math.min(strip.right * GROUP_BYTES, rowBytes);
    int start = Math.min(strip.left * GROUP_BYTES, end);
    int groups = (rowBytes & 2) != 0 ? start : Math.max(end & -GROUP_BYTES, start);
    int toSource = (sourceRow - targetRow) * rowBytes;
    int toNext = way * rowBytes;
    int at = Raw.address(strip.color, targetRow * rowBytes);
    for (; count > 0; count--, sourceRow += way, at += toNext) {
      row = at;
      if (toSource != 0) {
        copy(strip.color, at + toSource, strip.color, at);
      }
      advanceRow(sourceRow, start, groups, end);
    }
  }

  /** Takes the offsets at which a row's touched columns start, leave whole groups, and end. */
  @Inline
  private void advanceRow(int sourceRow, int start, int groups, int end) {
    int newInsides = insides + (1 + sourceRow) * insideBytes;
    int found = candidates;
    if (start != groups && strip.highByteFirst) {
      found = exchangeSwapped(start, groups, newInsides);
    } else if (start != groups) {
      found =
          (markedRows & markedRows >> sourceRow + 1 & 1) != 0
              ? exchangeInOrder(start, groups, newInsides)
              : exchangeUnmarked(start, groups);
    }
    found = groups == end ? found : exchangePixels(groups, end, newInsides, found);
    takeInsides(sourceRow);
    int earlier = changes;
    int earlierEnd = changesEnd;
    changes = spareChanges;
    changesEnd = changes;
    spareChanges = earlier;
    if (found != candidates && strip.highByteFirst) {
      softenSwapped(found);
    } else if (found != candidates) {
      softenInOrder(found);
    }
    apply(earlier, earlierEnd);
  }

  /** Writes the row last taken into a row of the strip, as one that has none after it. */
  public void finish(int targetRow) {
    row = Raw.address(strip.color, targetRow * rowBytes);
    copy(memory, line, strip.color, row);
    apply(changes, changesEnd);
    takeInsides(0);
  }

  /**
   * Makes a row's bits those of the row last taken, and leaves its own clear for the next strip.
   */
  @Inline
  private void takeInsides(int row) {
    int marked = markedRows;
    if ((marked & (2 << row | 1)) == 0) {
      return;
    }
    markedRows = marked & ~(2 << row | 1) | marked >> row + 1 & 1;
    byte[] memory = this.memory;
    int from = insides + (1 + row) * insideBytes;
    int to = insides;
    int end = from + insideBytes;
    do {
      Raw.put32(memory, to, Raw.s32(memory, from));
      Raw.put32(memory, from, 0);
      to += 4;
    } while ((from += 4) != end);
  }

  /** The bits that two rows share, from that for the pair at an offset to the end of its word. */
  @Inline
  private static int insidesAt(@Const byte[] memory, int offset, int one, int other) {
    int word = offset >> 7 << 2;
    return (Raw.s32(memory, one + word) & Raw.s32(memory, other + word)) >>> (offset >> 2 & 31);
  }

  @NoInline
  private void copy(@Const byte[] source, int from, byte[] target, int to) {
    for (int end = from + rowBytes; from != end; from += 2, to += 2) {
      Raw.put16(target, to, Raw.u16(source, from));
    }
  }

  @NoInline
  @Hot
  private int exchangeInOrder(int start, int end, int newInsides) {
    return exchangeGroups(start, end, newInsides, true, false);
  }

  @NoInline
  @Hot
  private int exchangeUnmarked(int start, int end) {
    return exchangeGroups(start, end, 0, false, false);
  }

  @NoInline
  private int exchangeSwapped(int start, int end, int newInsides) {
    return exchangeGroups(start, end, newInsides, true, true);
  }

  /**
   * Exchanges the row and the line between two offsets, lists a pixel of each pair of columns that
   * has a step, and returns the list's end.
   */
  @Inline
  private int exchangeGroups(int start, int end, int newInsides, boolean marked, boolean swapped) {
    byte[] pixels = strip.color;
    byte[] memory = this.memory;
    int coarse = coarseBits;
    int way = this.way;
    int halves = Core.settle(HALVES);
    int bias = Core.settle(CONTRAST);
    int bits = Core.settle(CONTRAST_BITS);
    int line = this.line;
    int found = candidates;
    int at = row + start;
    int kept = line + start;
    do {
      int outside = marked ? ~insidesAt(memory, kept - line, insides, newInsides) : -1;
      int stop = line + (marked ? Math.min((kept - line | WORD_OF_PAIRS - 1) + 1, end) : end);
      do {
        at = Core.settle(at);
        kept = Core.settle(kept);
        if ((outside & 15) == 0) {
          exchange(pixels, at, memory, kept);
          exchange(pixels, at + 4, memory, kept + 4);
          exchange(pixels, at + 8, memory, kept + 8);
          exchange(pixels, at + 12, memory, kept + 12);
        } else {
          found =
              compare(
                  pixels, at, memory, kept, 0, outside, line, coarse, way, halves, bias, bits,
                  found, swapped);
          found =
              compare(
                  pixels, at, memory, kept, 1, outside, line, coarse, way, halves, bias, bits,
                  found, swapped);
          found =
              compare(
                  pixels, at, memory, kept, 2, outside, line, coarse, way, halves, bias, bits,
                  found, swapped);
          found =
              compare(
                  pixels, at, memory, kept, 3, outside, line, coarse, way, halves, bias, bits,
                  found, swapped);
        }
        outside = marked ? outside >> 4 : -1;
        at += GROUP_BYTES;
        kept += GROUP_BYTES;
      } while (kept != stop);
    } while (marked && kept != line + end);
    return found;
  }

  @Inline
  private static void exchange(byte[] pixels, int at, byte[] memory, int kept) {
    int fresh = Raw.s32(pixels, at);
    Raw.put32(pixels, at, Raw.s32(memory, kept));
    Raw.put32(memory, kept, fresh);
  }

  /** Exchanges one pair of a group unless its rows are alike, and lists any step in it. */
  @Inline
  private static int compare(
      byte[] pixels,
      int at,
      byte[] memory,
      int kept,
      int pair,
      int outside,
      int line,
      int coarse,
      int way,
      int halves,
      int bias,
      int bits,
      int found,
      boolean swapped) {
    int fresh = Raw.s32(pixels, at + 4 * pair);
    int old = Raw.s32(memory, kept + 4 * pair);
    if (fresh == old) {
      return found;
    }
    Raw.put32(pixels, at + 4 * pair, old);
    Raw.put32(memory, kept + 4 * pair, fresh);
    if (((fresh ^ old) & coarse) == 0 || (outside & 1 << pair) == 0) {
      return found;
    }
    return note(
        memory, fresh, old, way, halves, bias, bits, kept - line + 4 * pair, found, swapped);
  }

  /** Lists the first of two pixels that contrasts with the older row. */
  @Inline
  private static int note(
      byte[] memory,
      int fresh,
      int old,
      int way,
      int halves,
      int bias,
      int bits,
      int offset,
      int found,
      boolean swapped) {
    int change = (inOrder(fresh, swapped) >>> 1 & halves) - (inOrder(old, swapped) >>> 1 & halves);
    // A channel that differs too much, either way, sets a bit above its range.
    int contrasts = change * way + bias & bits;
    if (contrasts == 0) {
      return found;
    }
    Raw.put16(memory, found, contrasts << 16 != 0 ? offset : offset + 2);
    return found + 2;
  }

  @Inline
  private static int inOrder(int pair, boolean swapped) {
    return swapped ? Arithmetic.swapBytePairs(pair) : pair;
  }

  /** The same for what is left of a row, or for all of one that may lie off a word's boundary. */
  @NoInline
  private int exchangePixels(int offset, int end, int newInsides, int found) {
    byte[] pixels = strip.color;
    byte[] memory = this.memory;
    int row = this.row;
    int line = this.line;
    int coarse = coarseBits;
    for (; offset < end; offset += 4) {
      int old = Raw.s32(memory, line + offset);
      int fresh = Raw.u16(pixels, row + offset);
      Raw.put16(pixels, row + offset, old);
      if (offset + 2 != end) {
        fresh |= Raw.u16(pixels, row + offset + 2) << 16;
        Raw.put16(pixels, row + offset + 2, old >>> 16);
      }
      Raw.put32(memory, line + offset, fresh);
      if (((fresh ^ old) & coarse) != 0
          && (insidesAt(memory, offset, insides, newInsides) & 1) == 0) {
        found =
            note(
                memory,
                fresh,
                old,
                way,
                HALVES,
                CONTRAST,
                CONTRAST_BITS,
                offset,
                found,
                strip.highByteFirst);
      }
    }
    return found;
  }

  @NoInline
  @Hot
  private void softenInOrder(int foundEnd) {
    soften(foundEnd, false);
  }

  @NoInline
  private void softenSwapped(int foundEnd) {
    soften(foundEnd, true);
  }

  /** Softens the steps that the listed pixels lie in. */
  @Inline
  private void soften(int foundEnd, boolean swapped) {
    byte[] pixels = strip.color;
    byte[] memory = this.memory;
    int row = this.row;
    int line = this.line;
    int rowBytes = this.rowBytes;
    int coarse = coarseBits;
    int done = 0;
    room = changeLimit;
    for (int found = candidates; found != foundEnd; found += 2) {
      int from = Raw.u16(memory, found);
      if (from < done) {
        continue;
      }
      int old = Raw.u16(pixels, row + from);
      int bits = (old ^ Raw.u16(memory, line + from)) & coarse;
      if (bits == 0 || from == rowBytes) {
        continue;
      }
      int last = from;
      int after = 0;
      while (last + 2 != rowBytes
          && (((after = Raw.u16(pixels, row + last + 2)) ^ Raw.u16(memory, line + last + 2)) & bits)
              != 0) {
        last += 2;
      }
      int before = 0;
      while (from != done
          && (((before = Raw.u16(pixels, row + from - 2)) ^ Raw.u16(memory, line + from - 2))
                  & bits)
              != 0) {
        from -= 2;
      }
      // Beside the step, both rows are like one of its sides. The other side has the corner.
      boolean oldFirst = hasHighest(before ^ old, bits, swapped);
      boolean oldLast = hasHighest(after ^ old, bits, swapped);
      boolean hasFirst = from != done;
      done = last + 2;
      if (done - from >= LONG_STEP) {
        if (hasFirst) {
          fade(from, 2, done - from, oldFirst, swapped);
        }
        if (done != rowBytes) {
          fade(last, -2, done - from, oldLast, swapped);
        }
      } else {
        int toFresh = quarterTo(pixels, row + from, memory, line + from, swapped);
        if (hasFirst) {
          change(pixels, row, from, toFresh, oldFirst, swapped);
        }
        if (done != rowBytes && (last != from || oldFirst != oldLast)) {
          toFresh =
              last == from ? toFresh : quarterTo(pixels, row + last, memory, line + last, swapped);
          change(pixels, row, last, toFresh, oldLast, swapped);
        }
      }
      if (room <= 0 || changesEnd - changes >= changeLimit) {
        return;
      }
    }
  }

  /** Whether some differences have the highest of these bits. */
  @Inline
  private static boolean hasHighest(int differences, int bits, boolean swapped) {
    return 2 * Pixels.order(differences & bits, swapped) > Pixels.order(bits, swapped);
  }

  /** A quarter of the way from a pixel of the older row to one of the newer. */
  @Inline
  private static int quarterTo(
      @Const byte[] pixels, int old, @Const byte[] memory, int fresh, boolean swapped) {
    return (Pixels.order(Raw.u16(memory, fresh), swapped) >> 2 & QUARTERS)
        - (Pixels.order(Raw.u16(pixels, old), swapped) >> 2 & QUARTERS);
  }

  /** Mixes the half of a step from a corner on. The edge crosses between the rows at its middle. */
  @Inline
  private void fade(int corner, int way, int bytes, boolean inOld, boolean swapped) {
    byte[] pixels = strip.color;
    int row = this.row;
    int line = this.line;
    // In 256ths of a thirty-second.
    int fall = Reciprocals.ofLength(Math.min(bytes, LONGEST_STEP)) >> 6;
    for (int weight = (16 << 8) - (fall >> 1); weight >= 1 << 8; weight -= fall) {
      int old = Pixels.order(Raw.u16(pixels, row + corner), swapped);
      int fresh = Pixels.order(Raw.u16(memory, line + corner), swapped);
      int toFresh = share(fresh, weight >> 8) - share(old, weight >> 8);
      change(pixels, row, corner, toFresh, inOld, swapped);
      corner += way;
    }
  }

  /** A pixel's channels times so many thirty-seconds, rounded down so that no sum overflows. */
  @Inline
  private static int share(int pixel, int weight) {
    int channels = (pixel * 0x10001 & CHANNELS) * weight >>> 5 & CHANNELS;
    return channels | channels >>> 16;
  }

  /** Adds to a pixel of the older row now, or takes as much from the newer row's later. */
  @Inline
  private void change(
      byte[] pixels, int row, int offset, int toFresh, boolean inOld, boolean swapped) {
    if (inOld) {
      Pixels.put(
          pixels,
          row + offset,
          Pixels.order(Raw.u16(pixels, row + offset), swapped) + toFresh,
          swapped);
      room -= CHANGE_BYTES;
    } else {
      int change = changesEnd;
      changesEnd = change + CHANGE_BYTES;
      Raw.put16(memory, change, -toFresh);
      Raw.put16(memory, change + 2, offset);
    }
  }

  @Inline
  private void apply(int change, int end) {
    byte[] pixels = strip.color;
    boolean swapped = strip.highByteFirst;
    int row = this.row;
    for (; change != end; change += CHANGE_BYTES) {
      int at = row + Raw.u16(memory, change + 2);
      Pixels.put(
          pixels,
          at,
          Pixels.order(Raw.u16(pixels, at), swapped) + Raw.u16(memory, change),
          swapped);
    }
  }
}
