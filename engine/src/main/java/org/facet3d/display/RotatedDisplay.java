package org.facet3d.display;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.Display;

/** Turns the picture for a panel that cannot turn it itself. Either byte order passes through. */
@Hot
public final class RotatedDisplay implements Display {
  private final Relay relay;
  private final int pictureWidth;
  private final int pictureHeight;
  private final int quarters;

  /**
   * Makes the adapter. After an odd number of quarter turns, the picture is as wide as the panel is
   * high.
   *
   * @param next the panel, or another adapter
   * @param panelWidth the panel's width, as it scans
   * @param panelHeight the panel's height, as it scans
   * @param quarterTurns how far to turn the picture clockwise; -1 is the same as 3
   * @param bufferRows how many of the picture's rows to buffer; a strip's height sends it whole
   */
  public RotatedDisplay(
      Display next, int panelWidth, int panelHeight, int quarterTurns, int bufferRows) {
    quarters = quarterTurns & 3;
    boolean sideways = (quarters & 1) != 0;
    pictureWidth = sideways ? panelHeight : panelWidth;
    pictureHeight = sideways ? panelWidth : panelHeight;
    relay = new Relay(next, Math.max(pictureWidth * bufferRows, panelWidth));
  }

  /** The width to draw at. */
  public int width() {
    return pictureWidth;
  }

  /** The height to draw at. */
  public int height() {
    return pictureHeight;
  }

  @Override
  public void send(int x, int y, int width, int height, @Const byte[] pixels) {
    int fromRight = pictureWidth - x - width;
    int fromBottom = pictureHeight - y - height;
    int row = 2 * width;
    int lastRow = row * (height - 1);
    if (quarters == 0) {
      turn(x, y, width, height, pixels, 0, 2, row);
    } else if (quarters == 1) {
      turn(fromBottom, x, height, width, pixels, lastRow, -row, 2);
    } else if (quarters == 2) {
      turn(fromRight, fromBottom, width, height, pixels, lastRow + row - 2, -2, -row);
    } else {
      turn(y, fromRight, height, width, pixels, row - 2, row, -2);
    }
  }

  @Override
  public void beginFrame() {
    relay.next.beginFrame();
  }

  @Override
  public void endFrame() {
    relay.endFrame();
  }

  /** Sends a panel rectangle, given the offset of its first pixel and those to its neighbours. */
  private void turn(
      int x, int y, int width, int height, @Const byte[] pixels, int first, int right, int down) {
    int max = relay.rowsOf(width);
    for (int done = 0; done < height; done += max) {
      int rows = Math.min(max, height - done);
      byte[] out = relay.take();
      int from = Raw.address(pixels, 0) + first + done * down;
      int to = Raw.address(out, 0);
      int tiled = Math.abs(down) == 2 && width >= 2 ? rows & ~3 : 0;
      for (int column = 0; column < width && tiled > 0; ) {
        // An odd last column is copied together with the one before it again.
        int at = Math.min(column, width - 2);
        int columns = at + 4 <= width ? 4 : 2;
        copyTiles(
            pixels, from + at * right, right, down, out, to + 2 * at, 2 * width, tiled, columns);
        column += columns;
      }
      for (int row = tiled; row < rows; row++) {
        copyRow(pixels, from + row * down, right, out, to + 2 * row * width, width);
      }
      relay.send(x, y + done, width, rows);
    }
  }

  private static void copyRow(
      @Const byte[] pixels, int start, int right, byte[] out, int target, int width) {
    int from = start;
    int to = target;
    for (int end = target + (width >> 1 << 2); to != end; to += 4) {
      Raw.put16(out, to, Raw.u16(pixels, from));
      Raw.put16(out, to + 2, Raw.u16(pixels, from + right));
      from += 2 * right;
    }
    if ((width & 1) != 0) {
      Raw.put16(out, to, Raw.u16(pixels, from));
    }
  }

  /** Makes each step along the strip's rows a constant, which a load carries at no cost. */
  @NoInline
  private static void copyTiles(
      @Const byte[] pixels,
      int from,
      int right,
      int down,
      byte[] out,
      int to,
      int stride,
      int rows,
      int columns) {
    if (columns == 4 && down > 0) {
      copyDown(pixels, from, right, 2, out, to, stride, rows, 4);
    } else if (columns == 4) {
      copyDown(pixels, from, right, -2, out, to, stride, rows, 4);
    } else if (down > 0) {
      copyDown(pixels, from, right, 2, out, to, stride, rows, 2);
    } else {
      copyDown(pixels, from, right, -2, out, to, stride, rows, 2);
    }
  }

  /** Copies two or four of the strip's rows into as many of the panel's columns. */
  @Inline
  private static void copyDown(
      @Const byte[] pixels,
      int start,
      int right,
      int down,
      byte[] out,
      int target,
      int stride,
      int rows,
      int columns) {
    int first = start;
    int second = first + right;
    int third = second + right;
    int fourth = third + right;
    int to = target;
    for (int end = start + rows * down; first != end; first += 4 * down) {
      copyAcross(pixels, first, second, third, fourth, 0, out, to, columns);
      to += stride;
      copyAcross(pixels, first, second, third, fourth, down, out, to, columns);
      to += stride;
      copyAcross(pixels, first, second, third, fourth, 2 * down, out, to, columns);
      to += stride;
      copyAcross(pixels, first, second, third, fourth, 3 * down, out, to, columns);
      to += stride;
      second += 4 * down;
      third += 4 * down;
      fourth += 4 * down;
    }
  }

  @Inline
  private static void copyAcross(
      @Const byte[] pixels,
      int first,
      int second,
      int third,
      int fourth,
      int offset,
      byte[] out,
      int to,
      int columns) {
    Raw.put16(out, to, Raw.u16(pixels, first + offset));
    Raw.put16(out, to + 2, Raw.u16(pixels, second + offset));
    if (columns == 4) {
      Raw.put16(out, to + 4, Raw.u16(pixels, third + offset));
      Raw.put16(out, to + 6, Raw.u16(pixels, fourth + offset));
    }
  }
}
