package org.facet3d.engine;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;

/**
 * The spans of large triangles whose depths nothing has needed yet. While a strip holds only spans
 * that do not overlap, as a floor or the faces of a crate give, no depth is tested, written or
 * cleared. They are noted at the start of their rows' own depths, where a zero word ends them.
 */
@Hot
final class PendingDepths {
  /** The groups of columns whose depths the notes may take up. */
  static final int GROUPS = 4;

  /** A note is the span's end above its first column, then its nearness and that one's step. */
  private static final int NOTE_BYTES = 12;

  private static final int MOST_BYTES = 5 * NOTE_BYTES;

  /** Whether the strip's depths hold nothing but notes. */
  boolean open;

  /** The groups of columns that the spans lie in. */
  int left;

  int right;

  private final int[] notes = new int[MOST_BYTES / 4];

  /** Turns to a strip with no depths. */
  @Inline
  void begin(int width) {
    open = width > GROUPS << Strip.GROUP_BITS;
    left = Strip.ALL_GROUPS;
    right = 0;
  }

  /**
   * Makes ready for spans in some groups of columns. Rows are not trusted to have been cleared,
   * since a damaged cluster can leave depths outside its bounds, and those must never pass for
   * notes.
   */
  @Inline
  void expect(Strip strip, int from, int to) {
    for (int row = strip.top; right == 0 && row != strip.bottom; row++) {
      Raw.put32(strip.depth, notesOf(strip, row), 0);
    }
    left = Math.min(left, from);
    right = Math.max(right, to);
  }

  /** Notes a span that will be seen whole, unless it meets another or its row has no room. */
  @Inline
  boolean add(Strip strip, int row, int x, int end, int nearness, int step) {
    byte[] depths = strip.depth;
    int first = notesOf(strip, row);
    int at = first;
    for (int note; (note = Raw.s32(depths, at)) != 0; at += NOTE_BYTES) {
      if (x < note >>> 16 && end > (note & 0xFFFF)) {
        return false;
      }
    }
    if (at - first == MOST_BYTES || !DepthSpans.isInRange(nearness, step, end - x - 1)) {
      return false;
    }
    Raw.put32(depths, at, end << 16 | x);
    Raw.put32(depths, at + 4, nearness);
    Raw.put32(depths, at + 8, step);
    Raw.put32(depths, at + NOTE_BYTES, 0);
    return true;
  }

  /** Replaces the notes with the depths that they stand for. */
  void close(Strip strip) {
    open = false;
    byte[] depths = strip.depth;
    for (int row = strip.top; right != 0 && row != strip.bottom; row++) {
      int at = notesOf(strip, row);
      int count = 0;
      for (; count % 3 != 0 || Raw.s32(depths, at) != 0; at += 4) {
        notes[count++] = Raw.s32(depths, at);
        Raw.put32(depths, at, 0);
      }
      for (int i = 0; i != count; i += 3) {
        int x = notes[i] & 0xFFFF;
        DepthSpans.claim(
            depths, strip.depthAt(x, row), (notes[i] >>> 16) - x, notes[i + 1], notes[i + 2]);
      }
    }
  }

  @Inline
  private static int notesOf(Strip strip, int row) {
    return strip.depthAt(Projection.ORIGIN + 1, row) & ~3;
  }
}
