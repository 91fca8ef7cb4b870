package org.facet3d.panel;

import org.facet3d.device.Const;
import org.facet3d.display.RoundPanel;
import org.facet3d.engine.Display;

/** Drives a round GC9A01 panel of 240x240 on SPI. It takes RGB565 with the high byte first. */
public final class Gc9a01 implements Display {
  /** The register values that Waveshare's modules use, as a command, a count and its parameters. */
  private static final byte[] ANALOGUE =
      Tables.of(
          "EF 00 EB 01 14 FE 00 EF 00 EB 01 14 " // Unlock the inner registers, most of them
              // undocumented.
              + "84 01 40 85 01 FF 86 01 FF 87 01 FF 88 01 0A 89 01 21 "
              + "8A 01 00 8B 01 80 8C 01 01 8D 01 01 8E 01 FF 8F 01 FF "
              + "B6 02 00 20 " // Scan direction.
              + "90 04 08 08 08 08 BD 01 06 BC 01 00 FF 03 60 01 04 "
              + "C3 01 13 C4 01 13 C9 01 22 " // Regulators.
              + "BE 01 11 E1 02 10 0E DF 03 21 0C 02 "
              + "F0 06 45 09 08 08 26 2A F1 06 43 70 72 36 37 6F " // Gamma.
              + "F2 06 45 09 08 08 26 2A F3 06 43 70 72 36 37 6F "
              + "ED 02 1B 0B AE 01 77 CD 01 63 70 09 07 07 04 0E 0F 09 07 08 03 "
              + "E8 01 34 " // Frame rate.
              + "62 0C 18 0D 71 ED 70 70 18 0F 71 EF 70 70 "
              + "63 0C 18 11 71 F1 70 70 18 13 71 F3 70 70 "
              + "64 07 28 29 F1 01 F1 00 07 "
              + "66 0A 3C 00 CD 67 45 45 10 00 00 00 "
              + "67 0A 00 3C 00 00 00 01 54 10 32 98 "
              + "74 07 10 85 80 00 00 4E 00 98 02 3E 07");

  private final Tft tft;

  /** Null while whole rectangles are sent. */
  private RowWriter rowWriter;

  private int bandRows;

  /** Makes the driver. It sends nothing until {@link #begin}. */
  public Gc9a01(Bus bus, Glass glass) {
    tft = new Tft(bus, glass, TftModule.gc9a01(glass.width, glass.height), 0);
  }

  /** Resets the controller and turns the panel on, which takes about half a second. */
  public void begin() {
    tft.begin(ANALOGUE, ANALOGUE.length);
  }

  /**
   * Leaves the corners unsent, by cutting each band of so many rows down to the panel. Only a
   * rectangle's last band is sent while drawing goes on, so with DMA give the panel's height.
   */
  public void skipCorners(RowWriter writer, int rows) {
    rowWriter = writer;
    bandRows = Math.max(1, rows);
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
    if (rowWriter == null) {
      tft.send(x, y, width, height, pixels);
      return;
    }
    for (int top = y; top < y + height; top += bandRows) {
      int rows = Math.min(bandRows, y + height - top);
      int widest = Math.max(top, Math.min(tft.height >> 1, top + rows - 1));
      int inset = RoundPanel.inset(tft.width, tft.height, widest);
      int left = Math.max(x, inset);
      int columns = Math.min(x + width, tft.width - inset) - left;
      if (columns > 0) {
        tft.open(left, top, columns, rows);
        rowWriter.writeRows(
            pixels, 2 * ((top - y) * width + left - x), 2 * columns, 2 * width, rows);
      }
    }
  }

  @Override
  public void await() {
    tft.bus.await();
  }
}
