package org.facet3d.cli;

import java.awt.Dimension;
import java.util.Optional;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.Panel;
import picocli.CommandLine.Option;

/** The options that describe the panel and the RAM for drawing on it. Null is "not given". */
final class PanelOptions {
  private static final Dimension DEFAULT_SIZE = new Dimension(240, 320);

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = Values.Size.class,
      description = "The panel's size in pixels; 240x320 by default.")
  Dimension size;

  @Option(
      names = "--panel",
      paramLabel = "KIND",
      converter = Values.Panels.class,
      description = "The panel's pixels: rgb565 by default, mono, gray4, round or epaper.")
  Panel panel;

  @Option(
      names = "--rotate",
      paramLabel = "DEG",
      converter = Values.Rotation.class,
      description = "Turn the picture clockwise on the panel: 0, 90, 180 or 270.")
  Integer rotate;

  @Option(
      names = "--background",
      paramLabel = "RRGGBB",
      converter = Values.Color.class,
      description = "A dark neutral by default, or black on a panel without colour.")
  Integer background;

  @Option(
      names = "--ram",
      paramLabel = "BYTES",
      converter = Values.Count.class,
      description = "Maximum RAM, stack included; 32768, or the minimum that works.")
  Integer ram;

  @Option(
      names = "--board",
      paramLabel = "NAME",
      description = "Take the panel from a board; 'facet boards' lists them.")
  private String boardName;

  @Option(
      names = "--bus-mhz",
      paramLabel = "N",
      converter = Values.Positive.class,
      description = "How fast the board feeds its panel; the board's usual rate by default.")
  private Double busMhz;

  private Board board;

  /** Returns the board that was named, if any. */
  Optional<Board> board() {
    if (board == null && boardName != null) {
      Board named = Catalog.load().named(boardName);
      board = busMhz == null ? named : named.withBusMhz(busMhz);
    }
    return Optional.ofNullable(board);
  }

  /** Returns an empty stage with room for one actor. */
  BoardStage stage() {
    BoardStage stage =
        board()
            .map(Board::stage)
            .orElseGet(() -> new BoardStage(DEFAULT_SIZE.width, DEFAULT_SIZE.height, 1));
    if (size != null) {
      stage.setSize(size.width, size.height);
    }
    if (panel != null) {
      stage.setPanel(panel);
    }
    if (rotate != null) {
      stage.setRotation(rotate);
    }
    stage.setBackground(background == null ? stage.panel().usualBackground() : background);
    if (ram != null) {
      stage.setRam(ram);
    }
    return stage;
  }
}
