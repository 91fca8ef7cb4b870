package org.facet3d.panel;

import org.facet3d.device.Const;
import org.facet3d.engine.Display;

/**
 * Drives an ST7789 colour panel on SPI. It takes RGB565 with the high byte first, and knows where a
 * panel of 240x320, 240x240, 240x280, 135x240, 170x320 or 172x320 lies in the controller's memory.
 */
public final class St7789 implements Display {
  private final Tft tft;

  /** Makes the driver. It sends nothing until {@link #begin}. */
  public St7789(Bus bus, Glass glass) {
    tft = new Tft(bus, glass, TftModule.st7789(glass.width, glass.height), 0);
  }

  /** Resets the controller and turns the panel on, which takes about half a second. */
  public void begin() {
    tft.begin(null, 0);
  }

  /** The width to draw at, after rotation. */
  public int width() {
    return tft.width;
  }

  /** The height to draw at, after rotation. */
  public int height() {
    return tft.height;
  }

  @Override
  public void send(int x, int y, int width, int height, @Const byte[] pixels) {
    tft.send(x, y, width, height, pixels);
  }

  @Override
  public void await() {
    tft.bus.await();
  }
}
