package org.facet3d.boards.project;

import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Bus;

/**
 * A panel as its controller sees it.
 *
 * @param quarterTurns of the picture, clockwise
 */
record Mounting(int width, int height, int quarterTurns) {
  private static final int ST7789_COLUMNS = 240;
  private static final int ST7789_ROWS = 320;

  /** Panels on SPI scan along their short side, so one sold as 320x240 is a 240x320 on its side. */
  static Mounting of(Board board) {
    int turns = board.rotate() / 90;
    return board.bus() == Bus.SPI && board.width() > board.height()
        ? new Mounting(board.height(), board.width(), (turns + 1) % 4)
        : new Mounting(board.width(), board.height(), turns);
  }

  boolean fitsSt7789() {
    return width <= ST7789_COLUMNS && height <= ST7789_ROWS;
  }

  /** Smaller glass lies in the middle of an ST7789's columns. */
  int firstColumn() {
    return fitsSt7789() ? (ST7789_COLUMNS - width) / 2 : 0;
  }

  /** It lies in the middle of the rows too, or if it is square, in the first of them. */
  int firstRow() {
    return fitsSt7789() && width != height ? (ST7789_ROWS - height) / 2 : 0;
  }
}
