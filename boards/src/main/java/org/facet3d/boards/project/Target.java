package org.facet3d.boards.project;

import static java.util.stream.Collectors.joining;

import java.awt.Dimension;
import java.util.List;
import java.util.stream.Stream;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Bus;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Stage;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.importer.BadInputException;

/**
 * What a project is for. Make one with {@link #of}.
 *
 * @param board with the panel and bus that the display has
 */
public record Target(Board board, Framework framework, DisplayKind display) {
  /** Enough for strips of 16 rows or more. Turned, a shorter one wastes most of each cache line. */
  private static final int DSI_RAM_BYTES = 160 * 1024;

  /** A board with its usual framework and display. */
  public static Target of(Board board) {
    return of(board, null, null);
  }

  /**
   * A board with a framework and a display, each of which is the board's usual one if null. A
   * display of another kind than the board's brings its own usual panel.
   *
   * @throws BadInputException listing the choices, if these do not go together
   */
  public static Target of(Board board, Framework framework, DisplayKind display) {
    Framework builder = framework == null ? usualFramework(board, display) : framework;
    require(board.name(), "framework", builder, frameworksFor(board));
    List<DisplayKind> displays = displaysFor(board, builder);
    DisplayKind kind = display == null ? named(board.display(), displays) : display;
    if (builder == Framework.ESP_IDF && kind == DisplayKind.ST7789) {
      kind = DisplayKind.ESP_LCD;
    } else if (kind == DisplayKind.ESP_LCD && board.bus() == Bus.DSI) {
      kind = DisplayKind.JD9365;
    }
    require(board.name() + " under " + builder, "display", kind, displays);
    Target target = new Target(board, builder, kind);
    if (kind.bus == board.bus()) {
      return target.withPanel(board.width(), board.height(), board.rotate(), board.busMhz());
    }
    return kind.isMono() ? target.withPanel(128, 64, 0, 0.4) : target.withPanel(240, 320, 0, 40);
  }

  /** The frameworks that a project for this board may use. */
  public static List<Framework> frameworksFor(Board board) {
    Wiring wiring = Wiring.of(board);
    return Stream.of(Framework.values())
        .filter(
            framework ->
                switch (framework) {
                  case ARDUINO -> !wiring.is("fidget");
                  case PLATFORMIO -> wiring.is("fidget") || wiring.has("pio_board");
                  case ESP_IDF -> wiring.has("idf_target");
                  case PICO_SDK -> wiring.has("pico_board");
                })
        .toList();
  }

  /** The displays that a project for this board and framework may use. */
  public static List<DisplayKind> displaysFor(Board board, Framework framework) {
    Wiring wiring = Wiring.of(board);
    if (wiring.is("fidget")) {
      return List.of(DisplayKind.SSD1306);
    }
    return Stream.of(DisplayKind.values())
        .filter(
            kind ->
                switch (framework) {
                  case ARDUINO, PLATFORMIO ->
                      switch (kind) {
                        case TFT_ESPI -> wiring.hasTftEspi();
                        case LOVYANGFX -> !wiring.is("other");
                        default -> !kind.isEspLcd();
                      };
                  case ESP_IDF ->
                      kind.isEspLcd() && (kind.bus != Bus.DSI || board.bus() == Bus.DSI);
                  case PICO_SDK -> kind.isDriver();
                })
        .toList();
  }

  /**
   * The same with another panel.
   *
   * @param rotate how far the picture is turned clockwise, in degrees
   * @throws BadInputException if the display's controller has no such panel
   */
  public Target withPanel(int width, int height, int rotate, double busMhz) {
    Panel pixels = display.isMono() ? Panel.MONO : Panel.RGB565;
    Target target =
        new Target(
            board.withPanel(width, height, pixels, rotate, display.bus, busMhz, hasDma()),
            framework,
            display);
    Mounting mounting = target.mounting();
    Dimension largest = display.largestPanel();
    if (mounting.width() > largest.width || mounting.height() > largest.height) {
      throw new BadInputException(
          "%s drives panels of up to %dx%d, not %dx%d; give another --size or --display"
              .formatted(display, largest.width, largest.height, width, height));
    }
    return target;
  }

  /** How the panel's controller must be set up. */
  Mounting mounting() {
    return Mounting.of(board);
  }

  /** The screen as a scene sees it, the right way up. */
  public AppPanel picture() {
    return AppPanel.ofPanel(board.width(), board.height(), board.pixels(), board.rotate() / 90)
        .upright();
  }

  /** An empty stage like that screen. */
  public Stage stage() {
    Stage stage = board.stage();
    stage.setRotation(0);
    stage.setSize(picture().width(), picture().height());
    if (display.bus == Bus.DSI) {
      stage.setRam(Math.min(DSI_RAM_BYTES, board.ramBytes()));
    }
    return stage;
  }

  Wiring wiring() {
    return Wiring.of(board);
  }

  /** Whether Facet turns the picture, since the controller cannot. */
  boolean turnsInSoftware() {
    return display.bus != Bus.SPI;
  }

  private boolean hasDma() {
    return switch (display) {
      case TFT_ESPI -> wiring().hasTftEspiDma();
      case LOVYANGFX, ESP_LCD, JD9365, ILI9881C -> true;
      case ST7789, ILI9341 -> framework == Framework.PICO_SDK;
      default -> false;
    };
  }

  private static Framework usualFramework(Board board, DisplayKind display) {
    List<Framework> frameworks = frameworksFor(board);
    List<Framework> able =
        frameworks.stream()
            .filter(each -> display != null && displaysFor(board, each).contains(display))
            .toList();
    return named(board.framework(), able.isEmpty() ? frameworks : able);
  }

  /** The choice with this name, or else the first. */
  private static <T> T named(String name, List<T> choices) {
    return choices.stream()
        .filter(choice -> choice.toString().equals(name))
        .findFirst()
        .orElse(choices.get(0));
  }

  private static void require(String owner, String option, Object chosen, List<?> choices) {
    if (!choices.contains(chosen)) {
      throw new BadInputException(
          "there is no project for %s with %s; give --%s one of %s"
              .formatted(
                  owner,
                  chosen,
                  option,
                  choices.stream().map(Object::toString).collect(joining(", "))));
    }
  }
}
