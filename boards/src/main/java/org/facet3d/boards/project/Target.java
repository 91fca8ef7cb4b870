package org.facet3d.boards.project;

import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Bus;
import org.facet3d.boards.catalog.Chip;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.importer.BadInputException;

/**
 * What a project is for. Make one with {@link #of}.
 *
 * @param board with the panel and bus that the display has
 * @param chosenController null if the panel's size tells the controller, or it has none of these
 */
public record Target(
    Board board, Framework framework, DisplayKind display, Controller chosenController) {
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
    return offered(board, framework, display, null).checked();
  }

  /** The same before any check of its panel or pins. The controller may be null too. */
  static Target offered(
      Board board, Framework framework, DisplayKind display, Controller controller) {
    Choices choices = new Choices(board);
    Framework builder = choices.framework(framework, display);
    DisplayKind kind = choices.display(display, builder);
    if (controller != null && !kind.takesAnyController() && controller != kind.controller) {
      throw new BadInputException(
          "%s is not set up by --controller; give --display %s, or lovyangfx"
              .formatted(kind, controller));
    }
    return assembled(board, builder, kind, controller);
  }

  /** The same for a project that exists, and so needs no choice to be offered still. */
  static Target assembled(
      Board board, Framework framework, DisplayKind display, Controller controller) {
    boolean suits = display.suits(board.pixels(), board.bus());
    Controller chosen = display.takesAnyController() ? controller : display.controller;
    if (chosen == null && suits && display.takesAnyController()) {
      chosen = wiredController(board).orElse(null);
    }
    boolean samePanel =
        suits && (chosen == null || chosen.usualPanel().equals(controllerOf(board).usualPanel()));
    Dimension size =
        samePanel
            ? new Dimension(board.width(), board.height())
            : chosen == null ? display.usualPanel() : chosen.usualPanel();
    Panel pixels =
        chosen == Controller.GC9A01 ? Panel.ROUND : samePanel ? board.pixels() : display.pixels;
    Bus bus = busOf(board, display);
    double mhz = suits ? board.busMhz() : display.usualMhz();
    if (!samePanel && bus == Bus.SPI) {
      mhz = reachableMhz(board, chosen == null ? mhz : Math.min(mhz, chosen.maxMhz));
    }
    int rotate = suits ? board.rotate() : 0;
    boolean dma = hasDma(Chip.of(board), framework, display);
    Board usable = framework == Framework.MICROPYTHON ? PythonProject.limited(board) : board;
    return new Target(
        usable.withPanel(size.width, size.height, pixels, rotate, bus, mhz, dma),
        framework,
        display,
        chosen);
  }

  /** The frameworks that a project for this board may use. */
  public static List<Framework> frameworksFor(Board board) {
    return new Choices(board).frameworks();
  }

  /** The displays that a project for this board and framework may use. */
  public static List<DisplayKind> displaysFor(Board board, Framework framework) {
    return new Choices(board).displays(framework);
  }

  /**
   * The same with another panel.
   *
   * @param rotate how far the picture is turned clockwise, in degrees
   * @throws BadInputException if the display's controller has no such panel
   */
  public Target withPanel(int width, int height, int rotate, double busMhz) {
    return resized(width, height, rotate, busMhz).checked();
  }

  /** The same, with a landscape app's picture turned if the panel's is portrait and too narrow. */
  public Target turnedFor(CompiledApp app) {
    return resized(
        board.width(),
        board.height(),
        app.rotationOn(board.width(), board.height(), board.rotate()),
        board.busMhz());
  }

  Target resized(int width, int height, int rotate, double busMhz) {
    return new Target(
        board.withPanel(width, height, board.pixels(), rotate, board.bus(), busMhz, board.dma()),
        framework,
        display,
        chosenController);
  }

  /** The same with a bus that is no faster than the usual module with its controller takes. */
  Target slowedForController() {
    double max = Math.min(board.busMhz(), controller().orElseThrow().maxMhz);
    return resized(board.width(), board.height(), board.rotate(), reachableMhz(board, max));
  }

  /** Refuses a panel that the display cannot drive, and pins that the chip cannot give. */
  Target checked() {
    Mounting mounting = mounting();
    String size = board.width() + "x" + board.height();
    if (!display.modules().isEmpty() && !display.modules().containsKey(mounting.size())) {
      throw new BadInputException(
          "%s is set up for panels of %s, not %s; give another --size or --display"
              .formatted(display, String.join(", ", display.modules().keySet()), size));
    }
    // TFT_eSPI takes its controller from its owner's set-up, unless one is named.
    Optional<Dimension> largest =
        display == DisplayKind.TFT_ESPI && chosenController == null
            ? Optional.empty()
            : controller().map(Controller::largestPanel).or(display::largestPanel);
    if (largest.isPresent() && !mounting.fits(largest.get())) {
      throw new BadInputException(
          "%s drives panels of up to %dx%d, not %s; give another --size or --display"
              .formatted(display, largest.get().width, largest.get().height, size));
    }
    new Pins(this).check();
    return this;
  }

  /** How the panel's controller must be set up. */
  Mounting mounting() {
    return Mounting.of(board, display);
  }

  /** The colour controller that the project sets up, if it does. */
  Optional<Controller> controller() {
    if (chosenController != null || !display.takesAnyController()) {
      return Optional.ofNullable(chosenController);
    }
    Controller usual = Controller.usualFor(mounting(), board.pixels());
    boolean likeItsExamples =
        display == DisplayKind.TFT_ESPI && mounting().size().equals("240x320");
    return statedController(board)
        .filter(stated -> stated.usualPanel().equals(usual.usualPanel()))
        .or(() -> Optional.of(likeItsExamples ? Controller.ILI9341 : usual));
  }

  /** The screen as a scene sees it, the right way up. */
  public AppPanel picture() {
    return AppPanel.ofPanel(board.width(), board.height(), board.pixels(), board.rotate() / 90)
        .upright();
  }

  /** An empty stage like that screen. */
  public BoardStage stage() {
    BoardStage stage = board.stage();
    stage.setRotation(0);
    stage.setSize(picture().width(), picture().height());
    if (board.bus() == Bus.DSI) {
      stage.setRam(Math.min(DSI_RAM_BYTES, board.ramBytes()));
    }
    return stage;
  }

  Chip chip() {
    return Chip.of(board);
  }

  /** Whether Facet turns the picture, since the controller cannot. */
  boolean turnsInSoftware() {
    return !board.pixels().isColor() || board.bus() == Bus.DSI;
  }

  /** The board's own bus if the display suits its panel, and else the display's. */
  static Bus busOf(Board board, DisplayKind display) {
    return display.suits(board.pixels(), board.bus()) ? board.bus() : display.usualBus;
  }

  /** The controller of a board's own panel, if that is a colour one. */
  static Controller controllerOf(Board board) {
    return statedController(board)
        .orElseGet(
            () -> Controller.usualFor(Mounting.of(board, DisplayKind.LOVYANGFX), board.pixels()));
  }

  /** The controller that a board's wiring names, or else its usual display. */
  private static Optional<Controller> statedController(Board board) {
    return wiredController(board)
        .or(
            () ->
                Choices.named(board.display(), DisplayKind.values())
                    .findFirst()
                    .map(kind -> kind.controller));
  }

  private static Optional<Controller> wiredController(Board board) {
    String stated = board.wiring().controller();
    Optional<Controller> named = Choices.named(stated, Controller.values()).findFirst();
    if (named.isEmpty() && !stated.isEmpty()) {
      throw new BadInputException(
          "board %s: no controller is called %s; choose from %s"
              .formatted(board.name(), stated, List.of(Controller.values())));
    }
    return named;
  }

  /** The fastest SPI up to a rate: a fraction of 80 MHz, or of half an RP2040's clock. */
  private static double reachableMhz(Board board, double max) {
    double source =
        switch (Chip.of(board).family()) {
          case RP2040 -> board.mhz() / 2;
          case ESP32 -> 80;
          default -> max;
        };
    return source / Math.ceil(source / max);
  }

  private static boolean hasDma(Chip chip, Framework framework, DisplayKind display) {
    return switch (display) {
      case TFT_ESPI -> chip.tftEspi().equals("dma");
      case LOVYANGFX, M5UNIFIED, ESP_LCD, JD9365, ILI9881C -> true;
      default ->
          display.isDriver()
              && display.pixels.isColor()
              && (framework == Framework.PICO_SDK || framework == Framework.ESP_IDF);
    };
  }
}
