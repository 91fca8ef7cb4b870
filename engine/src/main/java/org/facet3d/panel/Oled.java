package org.facet3d.panel;

import org.facet3d.device.Const;
import org.facet3d.math.Fixed;

/** What the one-bit controllers share: a memory of eight pages, written a page at a time. */
final class Oled {
  private static final int PAGES = 8;
  private static final int COLUMN_HIGH = 0x10;
  private static final int START_LINE = 0x40;
  private static final int CONTRAST = 0x81;
  private static final int COLUMN_ORDER = 0xA0;
  private static final int INVERSION = 0xA6;
  private static final int ROW_COUNT = 0xA8;
  private static final int DISPLAY_ON = 0xAF;
  private static final int PAGE = 0xB0;
  private static final int ROW_ORDER = 0xC0;
  private static final int ROW_WIRING = 0xDA;

  /** Milliseconds for the supply to rise. */
  private static final int SETTLING = 100;

  private static final byte[] COMMON =
      Tables.of(
          "AE " // Display off.
              + "D5 80 " // Clock.
              + "D3 00 " // No shift of the rows.
              + "DB 40 " // VCOM.
              + "A4"); // Show the memory.

  /** Both memories' widths are multiples of its length. */
  private static final byte[] DARK = new byte[4];

  final Bus bus;
  private final int memoryWidth;
  private final int width;
  private final int height;
  private final int left;
  private final int startLine;
  private final boolean flipColumns;
  private final boolean flipRows;
  private final boolean inverted;
  private final byte[] message = new byte[3];

  Oled(Bus bus, Glass glass, int memoryWidth) {
    this.bus = bus;
    this.memoryWidth = memoryWidth;
    width = glass.width;
    height = glass.height;
    inverted = glass.invert;

    // After the quarter turn that an adapter makes, the picture's right is the memory's down.
    boolean sideways = (glass.rotation & 1) != 0;
    boolean upright = (glass.rotation & 2) == 0;
    // The usual module is mounted so that both orders must be reversed.
    flipColumns = upright != (glass.mirror && !sideways);
    flipRows = upright != (glass.mirror && sideways);
    int spare = Math.max(0, memoryWidth - width);
    // A panel of 96 columns is wired to one end of the memory, and any other to its middle.
    int first = width != 96 ? spare >> 1 : flipColumns ? 0 : spare;
    left = Fixed.clamp(first + (sideways ? -glass.offsetY : glass.offsetX), 0, spare);
    startLine = -(sideways ? glass.offsetX : glass.offsetY) & (8 * PAGES - 1);
  }

  void begin(@Const byte[] power, int length) {
    bus.delay(SETTLING);
    write(false, COMMON, 0, COMMON.length);
    write(false, power, 0, length);
    command(2, ROW_COUNT, height - 1, 0);
    // A long, low panel has its rows wired in sequence, and any other from alternate sides.
    command(2, ROW_WIRING, width >= 4 * height ? 0x02 : 0x12, 0);
    command(
        3,
        COLUMN_ORDER | (flipColumns ? 1 : 0),
        ROW_ORDER | (flipRows ? 8 : 0),
        START_LINE | startLine);
    command(3, INVERSION | (inverted ? 1 : 0), CONTRAST, 0xCF);
    // The memory holds noise at power-on.
    for (int page = 0; page < PAGES; page++) {
      moveTo(page, 0);
      for (int column = 0; column < memoryWidth; column += DARK.length) {
        write(true, DARK, 0, DARK.length);
      }
    }
    command(1, DISPLAY_ON, 0, 0);
    bus.await();
    bus.delay(SETTLING);
  }

  void setContrast(int level) {
    command(2, CONTRAST, Fixed.clamp(level, 0, 255), 0);
    bus.await();
  }

  void send(@Const byte[] bits) {
    for (int page = 0; 8 * page < height; page++) {
      moveTo(page, left);
      write(true, bits, page * width, width);
    }
  }

  private void moveTo(int page, int column) {
    command(3, PAGE | page, column & 15, COLUMN_HIGH | column >> 4);
  }

  private void command(int count, int first, int second, int third) {
    bus.await();
    message[0] = (byte) first;
    message[1] = (byte) second;
    message[2] = (byte) third;
    bus.write(false, message, 0, count);
  }

  private void write(boolean isData, @Const byte[] bytes, int offset, int count) {
    bus.await();
    bus.write(isData, bytes, offset, count);
  }
}
