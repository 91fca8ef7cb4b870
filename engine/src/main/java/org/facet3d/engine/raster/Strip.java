package org.facet3d.engine.raster;

import org.facet3d.device.Cold;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Rows;

/** The colour and depth of the rows being drawn. Only what was drawn on is cleared again. */
@Hot
@Internal
@Cold
public final class Strip {
  /** Drawn-on columns are remembered, and cleared, in groups of two to this power. */
  public static final int GROUP_BITS = 3;

  private static final int GROUP_BYTES = 2 << GROUP_BITS;
  private static final int BLOCK_BYTES = 4 * GROUP_BYTES;
  public static final int ALL_GROUPS = 255;

  /** A taller strip would save nothing worth counting. */
  private static final int MAX_PIXELS = 0xFFFF;

  public final int width;

  /** The bytes in a row. */
  public final int stride;

  public final boolean highByteFirst;

  /** The bits that a pixel is rotated by before it is stored: 8 or 0. */
  public final int turn;

  /** The rows that are cleared and sent. Within a frame they never grow. */
  public int capacity;

  /** Greater is nearer, and 0 is empty. It follows the colours in one of their arrays. */
  public byte[] depth;

  public byte[] color;

  /** The rows, counted from {@link ClipSpace#ORIGIN}, and the same as a {@link Rows#probe}. */
  public int top;

  public int bottom;
  public int probe;

  /** The address that the pixel at screen coordinates (0, 0) would have in {@link #color}. */
  public int origin;

  /** What to add to a pixel's address to get its depth's. */
  public int toDepth;

  public int toColor;

  /** Its table follows the strips in the worker's memory. */
  public final RowEnds ends;

  /** The address just before where the depth of column 0 of the screen would be, in the top row. */
  public int beforeDepths;

  /** Two pixels of the background, as they are stored. */
  public int background;

  /** Whether this frame's strips have depths. Without them, only the span buffer may draw. */
  public boolean hasDepths = true;

  /** Whether every pixel of the next rows will be painted, so that they need no clearing. */
  public boolean covered;

  /** The groups of columns that may differ from the background. */
  public int left;

  public int right;

  /** The panel's rectangle that {@link #color} starts with: the whole strip, unless trimmed. */
  public int sentX;

  public int sentY;
  public int sentWidth;
  public int sentRows;

  /** The groups of columns whose depths may have been written. */
  int depthLeft;

  int depthRight;

  private final byte[] memory;

  /** Null unless there are two strips. */
  private final byte[] second;

  private final int secondBytes;
  private int depthOffset;
  private byte[] spare;

  private int spareLeft;
  private int spareRight;

  /** Strips lie at the start of the worker's memory, and of a second array if that has a size. */
  public Strip(int width, byte[] memory, int secondBytes, boolean highByteFirst) {
    this.width = width;
    stride = 2 * width;
    this.memory = memory;
    ends = new RowEnds(memory, width);
    this.secondBytes = secondBytes;
    this.highByteFirst = highByteFirst;
    turn = highByteFirst ? 8 : 0;
    second = secondBytes > 0 ? new byte[secondBytes] : null;
  }

  /** The size of one buffer, with room for clearing to run past the last row. */
  public static int bufferBytes(int width, int rows) {
    return (2 * width * rows + BLOCK_BYTES + 4 + 3) & ~3;
  }

  /** Whether a strip can be drawn while the one before is still being sent. */
  public boolean hasSpare() {
    return spare != null;
  }

  /** The buffer that {@link #begin} will turn to. */
  @Inline
  public byte[] nextBuffer() {
    return exchanges() ? spare : color;
  }

  /** If the last strip was not sent, the one before may still be leaving the other buffer. */
  @Inline
  private boolean exchanges() {
    return spare != null && sentRows != 0;
  }

  /** How much of the worker's memory strips of a height take; more than any, if they cannot fit. */
  public int bytesFor(int rows) {
    int bytes = bufferBytes(width, rows);
    if (width * rows > MAX_PIXELS || (second != null && bytes > secondBytes)) {
      return Integer.MAX_VALUE / 2;
    }
    return (!hasDepths || 2 * bytes <= secondBytes ? bytes : 2 * bytes) + RowEnds.bytesFor(rows);
  }

  /** The address of the depth of a pixel, counted along the strip's rows. */
  public int depthOf(int pixel) {
    return Raw.address(depth, depthOffset + 2 * pixel);
  }

  /** The address of the colour of the pixel at these screen coordinates. */
  @Inline
  public int pixelAt(int x, int row) {
    return origin + row * stride + 2 * x;
  }

  /** The same for its depth. */
  @Inline
  public int depthAt(int x, int row) {
    return origin + toDepth + row * stride + 2 * x;
  }

  public void beginFrame(int rows, int rgb565) {
    capacity = rows;
    depthOffset = bufferBytes(width, rows);
    depth = 2 * depthOffset <= secondBytes ? second : memory;
    color = memory;
    spare = second;
    ends.table = Raw.address(memory, bytesFor(rows) - RowEnds.bytesFor(rows));
    int pixel = Pixels.order(rgb565, highByteFirst);
    background = pixel << 16 | pixel;
    touchColor(0, ALL_GROUPS);
    depthLeft = 0;
    depthRight = hasDepths ? ALL_GROUPS : 0;
    spareLeft = 0;
    spareRight = ALL_GROUPS;
  }

  /** Moves to other rows of the panel, in the other buffer if there is one, and clears them. */
  public void begin(int firstRow, int rows) {
    clear(depth, depthOffset, depthLeft, depthRight, 0);
    depthLeft = ALL_GROUPS;
    depthRight = 0;

    if (exchanges()) {
      exchange();
    }
    clear(color, 0, left, covered ? 0 : right, background);
    left = covered ? 0 : ALL_GROUPS;
    right = covered ? ALL_GROUPS : 0;
    sentX = 0;
    sentY = firstRow;
    sentWidth = width;
    sentRows = rows;
    top = firstRow + ClipSpace.ORIGIN;
    bottom = top + rows;
    probe = Rows.probe(top, bottom);
    origin = Raw.address(color, 0) - 2 * (top * width + ClipSpace.ORIGIN);
    toDepth = Raw.address(depth, depthOffset) - Raw.address(color, 0);
    toColor = -toDepth;

    beforeDepths = depthOf(-1 - ClipSpace.ORIGIN);
  }

  /** The first of the panel's columns that may have a depth. */
  @Inline
  public int depthsFrom() {
    return depthLeft << GROUP_BITS;
  }

  /** The column after the last, which may lie beyond the panel or before the first. */
  @Inline
  public int depthsTo() {
    return depthRight << GROUP_BITS;
  }

  /** Turns to some rows of the panel whose pixels are to lie in another strip's buffer. */
  public void shareBuffer(Strip other, int firstRow, int rows) {
    color = other.color;
    spare = other.spare;
    sentX = 0;
    sentY = firstRow;
    sentWidth = width;
    sentRows = rows;
  }

  /** Notes that the groups of columns from {@code from} up to {@code to} may be drawn on. */
  @Inline
  public void touch(int from, int to) {
    // The colours' groups include the depths'.
    if (from < depthLeft) {
      depthLeft = from;
      left = Math.min(left, from);
    }
    if (to > depthRight) {
      depthRight = to;
      right = Math.max(right, to);
    }
  }

  /** Notes that such groups may be drawn on, but not their depths. */
  @Inline
  public void touchColor(int from, int to) {
    left = Math.min(left, from);
    right = Math.max(right, to);
  }

  public void touchAll() {
    touch(0, ALL_GROUPS);
  }

  private void exchange() {
    byte[] buffer = color;
    color = spare;
    spare = buffer;
    int group = left;
    left = spareLeft;
    spareLeft = group;
    group = right;
    right = spareRight;
    spareRight = group;
  }

  @Hot
  private void clear(byte[] buffer, int offset, int left, int right, int word) {
    int from = left * GROUP_BYTES;
    // An odd width puts every other row off a word boundary, so those start a pixel early.
    int bytes = Math.min(right * GROUP_BYTES, stride) - from + (stride & 2);
    if (right <= left || bytes <= 0) {
      return;
    }
    int step = stride;
    int row = Raw.address(buffer, offset + from);
    int end = row + capacity * step;
    // What lies beside the groups is clear already, so rows that nearly meet are done as one.
    if (step - bytes < BLOCK_BYTES) {
      step = end - row;
      bytes += step - stride;
    }
    bytes = bytes + BLOCK_BYTES - 1 & -BLOCK_BYTES;
    // Otherwise C would copy the word to three more registers for each block.
    int second = Core.settle(word);
    int third = Core.settle(word);
    int fourth = Core.settle(word);
    do {
      int at = row & ~3;
      // A counted loop spares the JVM a check of each store's bounds.
      for (int blocks = bytes / BLOCK_BYTES; blocks > 0; blocks--) {
        at = Raw.put128(buffer, at, word, second, third, fourth);
        at = Raw.put128(buffer, at, word, second, third, fourth);
        at = Raw.put128(buffer, at, word, second, third, fourth);
        at = Raw.put128(buffer, at, word, second, third, fourth);
      }
      row += step;
    } while (row != end);
  }
}
