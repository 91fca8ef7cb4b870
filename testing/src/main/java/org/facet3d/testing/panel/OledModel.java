package org.facet3d.testing.panel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.Arrays;
import java.util.Random;

/** A module with an SSD1306 or an SH1106, in page addressing. Its panel is mounted upside down. */
public final class OledModel implements PanelModel {
  private final boolean sh1106;
  private final int segments;
  private final int firstColumn;
  private final int width;
  private final int height;
  private final int rowWiring;
  private final int[] memory;

  /** The last parameter of each command that takes one. */
  private final int[] registers = new int[256];

  private int pending = -1;
  private int page;
  private int column;
  private int startLine;
  private boolean columnsReversed;
  private boolean rowsReversed;
  private boolean inverted;
  private boolean on;

  private OledModel(boolean sh1106, int firstColumn, int width, int height, int rowWiring) {
    this.sh1106 = sh1106;
    this.firstColumn = firstColumn;
    this.width = width;
    this.height = height;
    this.rowWiring = rowWiring;
    segments = sh1106 ? 132 : 128;
    memory = new Random(1).ints(8L * segments, 0, 256).toArray();
  }

  /** A module whose panel begins at this column, and needs this parameter for command DA. */
  public static OledModel ssd1306(int firstColumn, int width, int height, int rowWiring) {
    return new OledModel(false, firstColumn, width, height, rowWiring);
  }

  /** The usual module of 128x64. */
  public static OledModel ssd1306() {
    return ssd1306(0, 128, 64, 0x12);
  }

  /** The usual module of 128x64, in the middle of 132 columns. */
  public static OledModel sh1106() {
    return new OledModel(true, 2, 128, 64, 0x12);
  }

  /** Takes what followed the address in one I2C transfer. */
  public void acceptTransfer(byte[] bytes) {
    assertEquals(0, bytes[0] & ~0x40, "the control byte must be 00 or 40");
    acceptAll(bytes[0] == 0x40, Arrays.copyOfRange(bytes, 1, bytes.length));
  }

  /** The last contrast that was set. */
  public int contrast() {
    return registers[0x81];
  }

  @Override
  public void elapse(int milliseconds) {}

  @Override
  public void accept(boolean isData, int value) {
    if (isData) {
      assertEquals(-1, pending, "data came in place of a command's parameter");
      assertTrue(sh1106 || registers[0x20] == 2, "page addressing was not chosen");
      assertTrue(column < segments, "data ran past the last column");
      memory[page * segments + column++] = value;
    } else if (pending >= 0) {
      registers[pending] = value;
      pending = -1;
    } else if (value < 0x10) {
      column = (column & 0xF0) | value;
    } else if (value < 0x20) {
      column = (column & 0x0F) | (value & 15) << 4;
    } else if ((value & 0xC0) == 0x40) {
      startLine = value & 63;
    } else if ((value & 0xF8) == 0xB0) {
      page = value & 7;
    } else {
      execute(value);
    }
  }

  private void execute(int command) {
    String unknown = "unknown command %02X".formatted(command);
    switch (command) {
      case 0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB -> pending = command;
      case 0x20, 0x8D, 0xAD -> {
        assertEquals(sh1106, command == 0xAD, unknown);
        pending = command;
      }
      case 0x2E, 0x30, 0x31, 0x32, 0x33 -> assertEquals(sh1106, command != 0x2E, unknown);
      case 0xA0, 0xA1 -> columnsReversed = command == 0xA1;
      case 0xC0, 0xC8 -> rowsReversed = command == 0xC8;
      case 0xA6, 0xA7 -> inverted = command == 0xA7;
      case 0xAE, 0xAF -> on = command == 0xAF;
      case 0xA4 -> {}
      default -> fail(unknown);
    }
  }

  @Override
  public int[] shown() {
    assertTrue(on, "the panel is off");
    assertTrue(sh1106 ? registers[0xAD] == 0x8B : registers[0x8D] == 0x14, "no high voltage");
    assertEquals(height - 1, registers[0xA8], "the number of rows");
    assertEquals(rowWiring, registers[0xDA], "the rows' wiring");
    int[] seen = new int[width * height];
    for (int i = 0; i < seen.length; i++) {
      int x = firstColumn + i % width;
      int line = rowsReversed ? i / width : height - 1 - i / width;
      int row = (line + startLine + registers[0xD3]) % 64;
      int bits = memory[row / 8 * segments + (columnsReversed ? x : segments - 1 - x)];
      seen[i] = ((bits >> row % 8 & 1) != 0) != inverted ? 0xFFFF : 0;
    }
    return seen;
  }
}
