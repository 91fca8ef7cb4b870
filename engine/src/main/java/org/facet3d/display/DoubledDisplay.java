package org.facet3d.display;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Raw;
import org.facet3d.engine.Display;

/** Half-resolution rendering: each pixel of the picture becomes two by two of the panel's. */
@Hot
public final class DoubledDisplay implements Display {
  private final Relay relay;
  private final int panelWidth;
  private final int panelHeight;

  /** Makes the adapter, with a buffer of so many of the panel's rows, and at least two. */
  public DoubledDisplay(Display next, int panelWidth, int panelHeight, int bufferRows) {
    this.panelWidth = panelWidth;
    this.panelHeight = panelHeight;
    relay = new Relay(next, panelWidth * Math.max(2, bufferRows));
  }

  /** The width to draw at: half the panel's, rounded up. */
  public int width() {
    return (panelWidth + 1) >> 1;
  }

  /** The height to draw at: half the panel's, rounded up. */
  public int height() {
    return (panelHeight + 1) >> 1;
  }

  @Override
  public void send(int x, int y, int width, int height, @Const byte[] pixels) {
    int wide = Math.min(2 * width, panelWidth - 2 * x);
    int max = relay.rowsOf(wide) >> 1;
    for (int done = 0; done < height; done += max) {
      int rows = Math.min(max, height - done);
      byte[] out = relay.take();
      for (int row = 0; row < rows; row++) {
        int from = Raw.address(pixels, 2 * (done + row) * width);
        doubleRow(pixels, from, out, Raw.address(out, 4 * row * wide), wide);
      }
      int top = 2 * (y + done);
      relay.send(2 * x, top, wide, Math.min(2 * rows, panelHeight - top));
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

  private static void doubleRow(@Const byte[] pixels, int from, byte[] out, int to, int wide) {
    int below = to + 2 * wide;
    if ((wide & 1) == 0) {
      for (int i = 0; i < wide; i += 2) {
        int pair = Raw.u16(pixels, from + i) * 0x10001;
        Raw.put32(out, to + 2 * i, pair);
        Raw.put32(out, below + 2 * i, pair);
      }
    } else {
      for (int i = 0; i < wide; i++) {
        int pixel = Raw.u16(pixels, from + (i & ~1));
        Raw.put16(out, to + 2 * i, pixel);
        Raw.put16(out, below + 2 * i, pixel);
      }
    }
  }
}
