package org.facet3d.panel;

/**
 * How the usual module with a colour controller is built: where its panel lies in the controller's
 * memory, and the settings at which it shows a true, upright picture.
 */
public final class TftModule {
  /** The columns of the controller's memory, as the module has it set. */
  public final int columns;

  /** Its rows. */
  public final int rows;

  /** The panel's first column, with neither axis flipped. */
  public final int firstColumn;

  /** The panel's first row. */
  public final int firstRow;

  /** The parameter of MADCTL, which flips the axes and orders the colours. */
  public final int addressMode;

  /** Whether the controller must invert, as for an IPS panel. */
  public final boolean inverted;

  private TftModule(
      int columns, int rows, int firstColumn, int firstRow, int addressMode, boolean inverted) {
    this.columns = columns;
    this.rows = rows;
    this.firstColumn = firstColumn;
    this.firstRow = firstRow;
    this.addressMode = addressMode;
    this.inverted = inverted;
  }

  /** The 1.8 inch module of 128x160, the 1.44 inch of 128x128, or the IPS 0.96 inch of 80x160. */
  public static TftModule st7735(int width, int height) {
    int mode = Tft.FLIP_COLUMNS | Tft.FLIP_ROWS;
    if (width == 128 && height == 160) {
      return new TftModule(128, 160, 0, 0, mode, false);
    }
    if (width == 128 && height == 128) {
      return new TftModule(132, 132, 2, 1, mode | Tft.BGR, false);
    }
    return new TftModule(
        132, 162, margin(132, width), margin(162, height), mode | Tft.BGR, width == 80);
  }

  /**
   * A smaller panel is wired to the middle of the memory, except a square one, to its first rows.
   */
  public static TftModule st7789(int width, int height) {
    return new TftModule(
        240, 320, margin(240, width), width == height ? 0 : margin(320, height), 0, true);
  }

  /** The 3.5 and 4 inch modules of 320x480. */
  public static TftModule st7796(int width, int height) {
    return new TftModule(
        320, 480, margin(320, width), margin(480, height), Tft.FLIP_COLUMNS | Tft.BGR, false);
  }

  /** The modules of 240x320. */
  public static TftModule ili9341(int width, int height) {
    return new TftModule(
        240,
        320,
        margin(240, width),
        width == height ? 0 : margin(320, height),
        Tft.FLIP_COLUMNS | Tft.BGR,
        false);
  }

  /** The round 1.28 inch module of 240x240. */
  public static TftModule gc9a01(int width, int height) {
    return new TftModule(240, 240, margin(240, width), margin(240, height), Tft.BGR, true);
  }

  /** Whether the usual mode flips both axes, which is half a turn. */
  public boolean isUpsideDown() {
    return (~addressMode & (Tft.FLIP_COLUMNS | Tft.FLIP_ROWS)) == 0;
  }

  /** Whether the usual mode puts blue first. */
  public boolean isBlueFirst() {
    return (addressMode & Tft.BGR) != 0;
  }

  private static int margin(int memory, int panel) {
    return Math.max(0, memory - panel) >> 1;
  }
}
