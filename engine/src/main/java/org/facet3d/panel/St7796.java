package org.facet3d.panel;

import org.facet3d.device.Const;
import org.facet3d.engine.Display;

/** Drives an ST7796 colour panel of 320x480 on SPI. It takes RGB565 with the high byte first. */
public final class St7796 implements Display {
  /** The register values that TFT_eSPI uses, as a command, a count and its parameters. */
  private static final byte[] ANALOGUE =
      Tables.of(
          "F0 01 C3 F0 01 96 " // Unlock the second set of commands.
              + "B4 01 01 " // Dot inversion.
              + "B6 03 80 02 3B " // Scan direction and 480 lines.
              + "E8 08 40 8A 00 00 29 19 A5 33 " // Output timing.
              + "C1 01 06 C2 01 A7 C5 01 18 " // Power and VCOM; the gamma curve follows.
              + "E0 0E F0 09 0B 06 04 15 2F 54 42 3C 17 14 18 1B "
              + "E1 0E E0 09 0B 06 04 03 2B 43 42 3B 16 14 17 1B "
              + "F0 01 3C F0 01 69"); // Lock them again.

  private final Tft tft;

  /** Makes the driver. It sends nothing until {@link #begin}. */
  public St7796(Bus bus, Glass glass) {
    tft = new Tft(bus, glass, TftModule.st7796(glass.width, glass.height), 0);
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
