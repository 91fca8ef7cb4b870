package org.facet3d.testing.panel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** A module with a colour controller. Analogue settings are counted but have no effect. */
public final class TftModel implements PanelModel {
  // How a module's panel is built, where that differs from the controller's idea of it.
  private static final int RIGHT_TO_LEFT = 1;
  private static final int BOTTOM_TO_TOP = 2;
  private static final int BLUE_FIRST = 4;
  private static final int NEGATIVE = 8;

  // Each controller's own commands, with their counts of parameters.
  private static final String ILI9341 =
      "C0=1 C1=1 C7=1 F2=1 F7=1 B1=2 C5=2 EA=2 B6=3 CF=3 E8=3 ED=4 CB=5 E0=15 E1=15";
  private static final String ST7735 =
      "B1=3 B2=3 B3=6 B4=1 C0=3 C1=1 C2=2 C3=2 C4=2 C5=1 E0=16 E1=16";
  private static final String ST7796 = "F0=1 B4=1 B6=3 E8=8 C1=1 C2=1 C5=1 E0=14 E1=14";
  private static final String GC9A01 =
      "EF=0 FE=0 EB=1 84=1 85=1 86=1 87=1 88=1 89=1 8A=1 8B=1 8C=1 8D=1 8E=1 8F=1 B6=2 90=4 BD=1"
          + " BC=1 FF=3 C3=1 C4=1 C9=1 BE=1 E1=2 DF=3 F0=6 F1=6 F2=6 F3=6 ED=2 AE=1 CD=1 70=9 E8=1"
          + " 62=12 63=12 64=7 66=10 67=10 74=7 98=2";

  private final Map<Integer, Integer> ownCommands = new HashMap<>();
  private final int memoryWidth;
  private final int memoryHeight;
  private final Rectangle wired;
  private final int build;
  private final int[] memory;
  private final int[] parameters = new int[16];
  private final int[] columns = new int[2];
  private final int[] rows = new int[2];
  private int command;
  private int received;
  private int addressMode;
  private int pixelFormat = 0x66;
  private boolean awake;
  private boolean on;
  private boolean inverted;
  private int now;
  private int readyAt = 5;
  private int wakeAt = 120;

  private TftModel(String commands, int width, int height, Rectangle wired, int build) {
    Pattern.compile("(\\w+)=(\\d+)")
        .matcher(commands)
        .results()
        .forEach(
            pair ->
                ownCommands.put(
                    Integer.parseInt(pair.group(1), 16), Integer.parseInt(pair.group(2))));
    memoryWidth = width;
    memoryHeight = height;
    this.wired = wired;
    this.build = build;
    memory = new Random(1).ints((long) width * height, 0, 1 << 16).toArray();
  }

  /** The usual IPS module, whose panel shows a negative, wired from this column and row. */
  public static TftModel st7789(int column, int row, int width, int height) {
    return new TftModel("", 240, 320, new Rectangle(column, row, width, height), NEGATIVE);
  }

  /** The usual module, whose columns run from right to left and whose filters are blue first. */
  public static TftModel ili9341() {
    return new TftModel(ILI9341, 240, 320, new Rectangle(240, 320), RIGHT_TO_LEFT | BLUE_FIRST);
  }

  /** The usual module, which is built as the ILI9341's is. */
  public static TftModel st7796() {
    return new TftModel(ST7796, 320, 480, new Rectangle(320, 480), RIGHT_TO_LEFT | BLUE_FIRST);
  }

  /** The usual module, as if its panel were square. */
  public static TftModel gc9a01() {
    return new TftModel(GC9A01, 240, 240, new Rectangle(240, 240), BLUE_FIRST | NEGATIVE);
  }

  /** A module that is mounted upside down, with its panel somewhere in a memory of this size. */
  public static TftModel st7735(
      int columns, int rows, Rectangle wired, boolean blueFirst, boolean negative) {
    int build =
        RIGHT_TO_LEFT | BOTTOM_TO_TOP | (blueFirst ? BLUE_FIRST : 0) | (negative ? NEGATIVE : 0);
    return new TftModel(ST7735, columns, rows, wired, build);
  }

  @Override
  public void elapse(int milliseconds) {
    now += milliseconds;
  }

  @Override
  public void accept(boolean isData, int value) {
    if (!isData) {
      assertEquals(expectedBytes(), received, "bytes after command %02X".formatted(command));
      assertTrue(now >= readyAt, "a command came within 5 ms of a reset or waking");
      command = value;
      received = 0;
    } else if (command == 0x2C) {
      pixelByte(value);
      return;
    } else {
      parameters[received++] = value;
    }
    if (received == expectedBytes()) {
      execute();
    }
  }

  private int expectedBytes() {
    return switch (command) {
      case 0x00, 0x01, 0x11, 0x13, 0x20, 0x21, 0x29 -> 0;
      case 0x26, 0x36, 0x3A -> 1;
      case 0x2A, 0x2B -> 4;
      case 0x2C -> 2 * (columns[1] - columns[0] + 1) * (rows[1] - rows[0] + 1);
      default -> {
        assertTrue(ownCommands.containsKey(command), "unknown command %02X".formatted(command));
        yield ownCommands.get(command);
      }
    };
  }

  private void execute() {
    switch (command) {
      case 0x01 -> {
        awake = false;
        on = false;
        inverted = false;
        readyAt = now + 5;
        wakeAt = now + 120;
      }
      case 0x11 -> {
        assertTrue(now >= wakeAt, "woken within 120 ms of a reset");
        awake = true;
        readyAt = now + 5;
      }
      case 0x20, 0x21 -> inverted = command == 0x21;
      case 0x29 -> on = true;
      case 0x2A, 0x2B -> {
        int[] range = command == 0x2A ? columns : rows;
        range[0] = parameters[0] << 8 | parameters[1];
        range[1] = parameters[2] << 8 | parameters[3];
      }
      case 0x36 -> addressMode = parameters[0];
      case 0x3A -> pixelFormat = parameters[0];
      default -> {}
    }
  }

  private void pixelByte(int value) {
    int index = received / 2;
    parameters[received++ % 2] = value;
    if (received % 2 != 0) {
      return;
    }
    int across = columns[1] - columns[0] + 1;
    int x = columns[0] + index % across;
    int y = rows[0] + index / across;
    boolean exchanged = (addressMode & 0x20) != 0;
    int column = exchanged ? y : x;
    int row = exchanged ? x : y;
    assertTrue(
        y <= rows[1] && column < memoryWidth && row < memoryHeight,
        "a pixel fell outside the memory");
    assertEquals(5, pixelFormat & 7, "the format is not 16 bits a pixel");
    column = (addressMode & 0x40) != 0 ? memoryWidth - 1 - column : column;
    row = (addressMode & 0x80) != 0 ? memoryHeight - 1 - row : row;
    memory[row * memoryWidth + column] = parameters[0] << 8 | parameters[1];
  }

  @Override
  public int[] shown() {
    assertTrue(awake && on, "the panel is asleep or off");
    boolean blueFirst = ((addressMode & 0x08) != 0) != ((build & BLUE_FIRST) != 0);
    boolean negative = inverted != ((build & NEGATIVE) != 0);
    int[] seen = new int[wired.width * wired.height];
    for (int i = 0; i < seen.length; i++) {
      int x = (build & RIGHT_TO_LEFT) != 0 ? wired.width - 1 - i % wired.width : i % wired.width;
      int y = (build & BOTTOM_TO_TOP) != 0 ? wired.height - 1 - i / wired.width : i / wired.width;
      int pixel = memory[(wired.y + y) * memoryWidth + wired.x + x];
      pixel = blueFirst ? pixel >> 11 | (pixel & 0x7E0) | (pixel & 31) << 11 : pixel;
      seen[i] = negative ? pixel ^ 0xFFFF : pixel;
    }
    return seen;
  }
}
