package org.facet3d.panel;

import org.facet3d.device.Const;
import org.facet3d.math.Fixed;

/** What the colour controllers share: MIPI's display commands. */
final class Tft {
  // The bits of ADDRESS_MODE. Flips are of the memory's own axes, whether or not they are
  // exchanged.
  static final int FLIP_ROWS = 0x80;
  static final int FLIP_COLUMNS = 0x40;
  static final int EXCHANGE = 0x20;
  static final int BGR = 0x08;

  private static final int RESET = 0x01;
  private static final int WAKE = 0x11;
  private static final int NORMAL_MODE = 0x13;
  private static final int INVERSION_OFF = 0x20;
  private static final int INVERSION_ON = 0x21;
  private static final int DISPLAY_ON = 0x29;
  private static final int SET_COLUMNS = 0x2A;
  private static final int SET_ROWS = 0x2B;
  private static final int WRITE_PIXELS = 0x2C;
  private static final int ADDRESS_MODE = 0x36;
  private static final int PIXEL_FORMAT = 0x3A;
  private static final int RGB565 = 0x55;

  /** Milliseconds that cover every controller's waits after a reset and after waking. */
  private static final int SETTLING = 150;

  private static final int[] TURNS = {
    0, EXCHANGE | FLIP_COLUMNS, FLIP_COLUMNS | FLIP_ROWS, EXCHANGE | FLIP_ROWS
  };

  final Bus bus;
  final int width;
  final int height;
  private final int addressMode;
  private final boolean inverted;
  private final int left;
  private final int top;

  /** In RAM and in the object, since DMA may read it after a call has returned. */
  private final byte[] message = new byte[4];

  /** An offset may move the picture {@code slack} pixels past the usual module's memory. */
  Tft(Bus bus, Glass glass, TftModule module, int slack) {
    this.bus = bus;
    int mode = TURNS[glass.rotation & 3] ^ module.addressMode ^ (glass.bgr ? BGR : 0);
    boolean sideways = (mode & EXCHANGE) != 0;
    if (glass.mirror) {
      mode ^= sideways ? FLIP_ROWS : FLIP_COLUMNS;
    }
    addressMode = mode;
    inverted = module.inverted != glass.invert;
    width = sideways ? glass.height : glass.width;
    height = sideways ? glass.width : glass.height;

    int spareColumns = Math.max(0, module.columns - glass.width);
    int spareRows = Math.max(0, module.rows - glass.height);
    int column =
        (mode & FLIP_COLUMNS) != 0 ? spareColumns - module.firstColumn : module.firstColumn;
    int row = (mode & FLIP_ROWS) != 0 ? spareRows - module.firstRow : module.firstRow;
    int spareAcross = slack + (sideways ? spareRows : spareColumns);
    int spareDown = slack + (sideways ? spareColumns : spareRows);
    left = Fixed.clamp((sideways ? row : column) + glass.offsetX, 0, spareAcross);
    top = Fixed.clamp((sideways ? column : row) + glass.offsetY, 0, spareDown);
  }

  /**
   * Resets the controller, sends it a table in which each command is followed by its count of
   * parameters, then by those, and turns it on.
   */
  void begin(@Const byte[] table, int length) {
    bus.delay(SETTLING);
    command(RESET);
    bus.delay(SETTLING);
    for (int at = 0; at < length; at += 2 + table[at + 1]) {
      command(table[at]);
      if (table[at + 1] != 0) {
        bus.write(true, table, at + 2, table[at + 1]);
      }
    }

    command(WAKE);
    bus.delay(SETTLING);
    set(PIXEL_FORMAT, RGB565);
    set(ADDRESS_MODE, addressMode);
    command(inverted ? INVERSION_ON : INVERSION_OFF);
    command(NORMAL_MODE);
    command(DISPLAY_ON);
  }

  void send(int x, int y, int columns, int rows, @Const byte[] pixels) {
    open(x, y, columns, rows);
    bus.write(true, pixels, 0, 2 * columns * rows);
  }

  /** Leaves the bus idle, and the controller waiting for a rectangle's pixels. */
  void open(int x, int y, int columns, int rows) {
    range(SET_COLUMNS, left + x, columns);
    range(SET_ROWS, top + y, rows);
    command(WRITE_PIXELS);
  }

  private void set(int code, int value) {
    command(code);
    message[0] = (byte) value;
    bus.write(true, message, 0, 1);
  }

  private void range(int code, int first, int count) {
    command(code);
    int last = first + count - 1;
    message[0] = (byte) (first >> 8);
    message[1] = (byte) first;
    message[2] = (byte) (last >> 8);
    message[3] = (byte) last;
    bus.write(true, message, 0, 4);
  }

  /** Leaves the bus idle and the message free for the command's parameters. */
  private void command(int code) {
    bus.await();
    message[0] = (byte) code;
    bus.write(false, message, 0, 1);
    bus.await();
  }
}
