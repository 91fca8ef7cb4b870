package org.facet3d.panel;

import org.facet3d.device.Const;
import org.facet3d.engine.Display;

/**
 * Drives an ST7735 colour panel on SPI. It takes RGB565 with the high byte first, and knows the
 * usual modules of 128x160, 128x128 and 80x160.
 */
public final class St7735 implements Display {
  /** The register values that Adafruit's modules use, as a command, a count and its parameters. */
  private static final byte[] ANALOGUE =
      Tables.of(
          "B1 03 01 2C 2D B2 03 01 2C 2D B3 06 01 2C 2D 01 2C 2D " // Frame rates.
              + "B4 01 07 " // Column inversion.
              + "C0 03 A2 02 84 C1 01 C5 C2 02 0A 00 C3 02 8A 2A C4 02 8A EE " // Power.
              + "C5 01 0E " // VCOM; the two halves of the gamma curve follow.
              + "E0 10 02 1C 07 12 37 32 29 2D 29 25 2B 39 00 01 03 10 "
              + "E1 10 03 1D 07 06 2E 2C 29 2D 2E 2E 37 3F 00 00 02 10");

  /** Some modules of 128x160 have their memory set to 132x162, and need offsets. */
  private static final int SLACK = 4;

  private final Tft tft;

  /** Makes the driver. It sends nothing until {@link #begin}. */
  public St7735(Bus bus, Glass glass) {
    tft = new Tft(bus, glass, TftModule.st7735(glass.width, glass.height), SLACK);
  }

  /** Resets the controller and turns the panel on, which takes about half a second. */
  public void begin() {
    tft.begin(ANALOGUE, ANALOGUE.length);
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
