package org.facet3d.engine.frame;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.raster.Strip;

/**
 * Trims each strip to the box round what was drawn there in this frame or the last. The strip knows
 * roughly where it was drawn on, and the margins of that are searched for where background ends.
 * Reading or moving a pixel takes a tenth of the time that the quickest SPI takes to send it.
 */
@Hot
@Internal
public final class DrawnArea implements Trimmer {
  private static final int GROUP = 1 << Strip.GROUP_BITS;

  /** For each of the panel's rows, the first group of columns that is not background there. */
  private final byte[] shownLeft;

  /** The group after the last, or 0 if the row is all background. */
  private final byte[] shownRight;

  /** Whether the last frame's display is known to show it still. */
  private boolean shown;

  private int background;

  /** Makes one for a panel of so many rows. */
  public DrawnArea(int height) {
    shownLeft = new byte[height];
    shownRight = new byte[height];
  }

  @Override
  public void invalidate() {
    shown = false;
  }

  @Override
  public void beginFrame(boolean sameDisplay, int background) {
    if (!shown || !sameDisplay || background != this.background) {
      for (int row = 0; row < shownLeft.length; row++) {
        shownLeft[row] = 0;
        shownRight[row] = (byte) Strip.ALL_GROUPS;
      }
    }
    shown = true;
    this.background = background;
  }

  @Override
  public void trim(Strip strip) {
    int firstRow = strip.sentY;
    int rows = strip.sentRows;
    findDrawn(strip);
    int drawnTop = strip.sentY;
    int drawnBottom = drawnTop + strip.sentRows;

    int left = Strip.ALL_GROUPS;
    int right = 0;
    int top = firstRow + rows;
    int bottom = firstRow;
    for (int row = firstRow; row < firstRow + rows; row++) {
      boolean drawn = row >= drawnTop && row < drawnBottom;
      if (drawn || shownRight[row] != 0) {
        left = Math.min(left, shownLeft[row] & 0xFF);
        right = Math.max(right, shownRight[row] & 0xFF);
        top = Math.min(top, row);
        bottom = row + 1;
        shownLeft[row] = (byte) (drawn ? strip.left : Strip.ALL_GROUPS);
        shownRight[row] = (byte) (drawn ? strip.right : 0);
      }
    }
    strip.sentY = firstRow;
    strip.sentRows = bottom - firstRow;
    if (bottom > top) {
      int x = GROUP * Math.min(left, strip.left);
      int width = Math.min(GROUP * Math.max(right, strip.right), strip.width) - x;
      // Rows at the bottom are dropped for nothing. Any other saving must pay for moving pixels.
      if (8 * width * (bottom - top) <= 7 * strip.width * strip.sentRows) {
        pack(strip, x, top, width, bottom - top);
      }
    }
  }

  /** Narrows the strip's groups, and the rows that it sends, to those that are not background. */
  private static void findDrawn(Strip strip) {
    @Const byte[] pixels = strip.color;
    int from = 2 * GROUP * strip.left;
    int to = Math.min(2 * GROUP * strip.right, strip.stride);
    int top = 0;
    int bottom = 0;
    // In bytes along a row. Whole words are read, so with an odd width they may be a pixel wide.
    int first = to;
    int last = from;
    int start = Raw.address(pixels, 0);
    for (int row = 0; from < to && row < strip.sentRows; row++, start += strip.stride) {
      int end = (start + to + 2) & ~3;
      int at = afterBackground(pixels, (start + from) & ~3, end, strip.background);
      if (at != end) {
        top = bottom == 0 ? row : top;
        bottom = row + 1;
        first = Math.min(first, at - start);
        int known = Math.max(at, (start + last) & ~3);
        last = Math.max(last, beforeBackground(pixels, known, end, strip.background) - start);
      }
    }
    strip.left = bottom == 0 ? Strip.ALL_GROUPS : Math.max(first, from) / (2 * GROUP);
    strip.right = bottom == 0 ? 0 : (Math.min(last, to) + 2 * GROUP - 1) / (2 * GROUP);
    strip.sentY += top;
    strip.sentRows = bottom - top;
  }

  /** The address of the first word that is not background, or else the end. */
  @NoInline
  private static int afterBackground(@Const byte[] pixels, int from, int end, int background) {
    int at = from;
    while (end - at >= 32 && isBackground(pixels, at, background)) {
      at += 32;
    }
    while (at != end && Raw.s32(pixels, at) == background) {
      at += 4;
    }
    return at;
  }

  /** The address after the last word that is not background, or else the start. */
  @NoInline
  private static int beforeBackground(@Const byte[] pixels, int start, int end, int background) {
    int at = end;
    while (at - start >= 32 && isBackground(pixels, at - 32, background)) {
      at -= 32;
    }
    while (at != start && Raw.s32(pixels, at - 4) == background) {
      at -= 4;
    }
    return at;
  }

  @Inline
  private static boolean isBackground(@Const byte[] pixels, int at, int background) {
    return Raw.s32(pixels, at) == background
        && Raw.s32(pixels, at + 4) == background
        && Raw.s32(pixels, at + 8) == background
        && Raw.s32(pixels, at + 12) == background
        && Raw.s32(pixels, at + 16) == background
        && Raw.s32(pixels, at + 20) == background
        && Raw.s32(pixels, at + 24) == background
        && Raw.s32(pixels, at + 28) == background;
  }

  /** Moves a rectangle to the start of the strip, in rows with no padding, as displays take it. */
  private static void pack(Strip strip, int x, int y, int width, int rows) {
    byte[] pixels = strip.color;
    int from = (y - strip.sentY) * strip.stride + 2 * x;
    for (int to = 0; to != 2 * width * rows; to += 2 * width, from += strip.stride) {
      if (strip.width % 2 == 0 && width % GROUP == 0) {
        copyGroups(pixels, Raw.address(pixels, from), Raw.address(pixels, to), 2 * width);
      } else {
        System.arraycopy(pixels, from, pixels, to, 2 * width);
      }
    }
    strip.sentX = x;
    strip.sentY = y;
    strip.sentWidth = width;
    strip.sentRows = rows;
    strip.touchColor(0, Strip.ALL_GROUPS);
  }

  @NoInline
  private static void copyGroups(byte[] pixels, int source, int target, int bytes) {
    for (int from = source, to = target; to != target + bytes; from += 16, to += 16) {
      Raw.put32(pixels, to, Raw.s32(pixels, from));
      Raw.put32(pixels, to + 4, Raw.s32(pixels, from + 4));
      Raw.put32(pixels, to + 8, Raw.s32(pixels, from + 8));
      Raw.put32(pixels, to + 12, Raw.s32(pixels, from + 12));
    }
  }
}
