package org.facet3d.panel;

import org.facet3d.device.Const;
import org.facet3d.engine.Display;

/** Drives an ILI9341 colour panel of 240x320 on SPI. It takes RGB565 with the high byte first. */
public final class Ili9341 implements Display {
  /** The register values that Adafruit's modules use, as a command, a count and its parameters. */
  private static final byte[] ANALOGUE =
      Tables.of(
          "CF 03 00 C1 30 " // Power control B.
              + "ED 04 64 03 12 81 " // Power-on sequence.
              + "E8 03 85 00 78 " // Driver timing A.
              + "CB 05 39 2C 00 34 02 " // Power control A.
              + "F7 01 20 " // Pump ratio.
              + "EA 02 00 00 " // Driver timing B.
              + "C0 01 23 C1 01 10 " // Grey-scale voltage and step-up factor.
              + "C5 02 3E 28 C7 01 86 " // VCOM.
              + "B1 02 00 18 " // Frame rate.
              + "B6 03 08 82 27 " // Scan direction and 320 lines.
              + "F2 01 00 26 01 01 " // One gamma curve, whose two halves follow.
              + "E0 0F 0F 31 2B 0C 0E 08 4E F1 37 07 10 03 0E 09 00 "
              + "E1 0F 00 0E 14 03 11 07 31 C1 48 08 0F 0C 31 36 0F");

  private final Tft tft;

  /** Makes the driver. It sends nothing until {@link #begin}. */
  public Ili9341(Bus bus, Glass glass) {
    tft = new Tft(bus, glass, TftModule.ili9341(glass.width, glass.height), 0);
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
