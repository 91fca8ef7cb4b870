package org.facet3d.display;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Raw;
import org.facet3d.engine.Display;

/**
 * Exchanges the two bytes of every pixel. The renderer can draw in either order at no cost, so this
 * is for when displays that differ share one picture, or the pixels come from elsewhere.
 */
@Hot
public final class SwappedDisplay implements Display {
  private final Relay relay;

  /** Makes the adapter for a picture of this width, with a buffer of at least one row. */
  public SwappedDisplay(Display next, int width, int bufferRows) {
    relay = new Relay(next, width * Math.max(1, bufferRows));
  }

  @Override
  public void send(int x, int y, int width, int height, @Const byte[] pixels) {
    int max = relay.rowsOf(width);
    for (int done = 0; done < height; done += max) {
      int rows = Math.min(max, height - done);
      swap(pixels, 2 * done * width, relay.take(), 2 * rows * width);
      relay.send(x, y + done, width, rows);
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

  private static void swap(@Const byte[] pixels, int offset, byte[] out, int bytes) {
    int from = Raw.address(pixels, offset);
    int to = Raw.address(out, 0);
    int inWords = (offset & 3) == 0 ? bytes & ~3 : 0;
    for (int i = 0; i < inWords; i += 4) {
      Raw.put32(out, to + i, Arithmetic.swapBytePairs(Raw.s32(pixels, from + i)));
    }
    for (int i = inWords; i < bytes; i += 2) {
      Raw.put16(out, to + i, Arithmetic.swapBytePairs(Raw.u16(pixels, from + i)));
    }
  }
}
