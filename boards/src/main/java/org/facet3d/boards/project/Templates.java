package org.facet3d.boards.project;

import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Bus;
import org.facet3d.boards.catalog.Chip;
import org.facet3d.boards.catalog.Part;
import org.facet3d.boards.catalog.Partitions;
import org.facet3d.boards.catalog.Wiring;
import org.facet3d.desktop.Panel;
import org.facet3d.importer.Resources;
import org.facet3d.panel.TftModule;

/** Fills in the Mustache templates of one project. */
final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .escapeHTML(false)
          .emptyStringIsFalse(true)
          .withLoader(name -> new StringReader(text(name)));

  private final Map<String, Object> values = new HashMap<>();
  private final Target target;
  private final Board board;
  private final Wiring wiring;
  private final Chip chip;
  private final DisplayKind display;

  Templates(String name, Target target, Layout layout, Map<String, Object> more) {
    this.target = target;
    board = target.board();
    wiring = board.wiring();
    chip = target.chip();
    display = target.display();
    values.putAll(more);
    values.put("name", name);
    values.put("code", layout.code());
    values.put("generated", layout.generated());
    values.put("board_file", layout.boardFile());
    describeBoard();
    describeBuild();
    describePins();
    describeDisplay();
    describePanel();
  }

  String fill(String template) {
    return COMPILER.compile(text(template)).execute(values);
  }

  private void describeBoard() {
    boolean configurable = chip.family().isConfigurable();
    long mhz = Math.round(board.mhz());
    values.put("board", board.name().replaceAll("[^\\w-]", "_"));
    values.put("title", board.title().replaceAll(" with an? .*", ""));
    values.put("mhz", mhz);
    values.put("unusual_mhz", chip.mhz() != null && chip.mhz() != mhz);
    values.put(chip.family().toString(), true);
    values.put("movable_bus", configurable);
    values.put("own_screen", !wiring.displays().isEmpty());
    values.put("has_code_ram", chip.family() != Chip.Family.OTHER);
    values.put("has_second_core", configurable && board.processors() > 1);
    values.put(
        "has_usb",
        chip.family() == Chip.Family.RP2040
            && target.framework() != Framework.PICO_SDK
            && values.containsKey("app"));
  }

  private void describeBuild() {
    values.put(target.framework().name().toLowerCase(Locale.ROOT), true);
    values.put("core", chip.core());
    values.put("core_title", chip.coreTitle());
    values.put("core_index", chip.coreIndex());
    values.put("pio_platform", chip.pioPlatform());
    values.put("idf_target", chip.idfTarget());
    values.put("tft_espi_flag", chip.tftEspiFlag());
    values.put("sdkconfig", chip.sdkconfig());
    values.put("has_revisions", chip.revisions());
    String fqbn = either(wiring.fqbn(), chip.fqbn());
    if (chip.family() == Chip.Family.RP2040) {
      fqbn += (fqbn.contains("=") ? "," : ":") + "usbstack=picosdk";
    }
    values.put("fqbn", fqbn);
    values.put("boot2", fqbn.replaceAll(".*boot2=(\\w+).*|.*", "$1"));
    values.put("pio_board", either(wiring.pioBoard(), chip.pioBoard()));
    values.put("pico_board", either(wiring.picoBoard(), chip.picoBoard()));
    values.put("usb_serial", wiring.usbSerial());
    values.put("flash_mode", wiring.flashMode());
    values.put("flash_mode_name", wiring.flashMode().toUpperCase(Locale.ROOT));
    values.put("flash_mhz", wiring.flashMhz());
    Partitions.of(board)
        .ifPresent(
            table -> {
              values.put("app_bytes", table.appBytes());
              values.put("flash_mb", table.flashMegabytes());
            });
    List<Library> libraries = display.libraries();
    values.put("arduino_libraries", join(libraries.stream().map(Library::forArduino).toList()));
    values.put("pio_libraries", libraries.stream().map(Library::forPlatformio).toList());
    values.put("has_libraries", !libraries.isEmpty());
  }

  private void describePins() {
    Pins pins = new Pins(target);
    Set<Part> parts = pins.parts();
    parts.forEach(part -> values.put(part.toString(), wiring.pinsOf(part)));
    values.put("pin_uses", pins.uses().stream().map(use -> use + " " + use.pin()).toList());
    values.put("button_pins", listOf(Part.BUTTONS));
    values.put("pad_pins", listOf(Part.PADS));
    values.put("slider_pin", listOf(Part.SLIDER));
    values.put("speaker_pin", listOf(Part.SPEAKER));
    values.put(
        "m5_buttons",
        IntStream.range(0, wiring.m5Buttons().size())
            .mapToObj(
                i ->
                    Map.of(
                        "index", i, "button", wiring.m5Buttons().get(i).toUpperCase(Locale.ROOT)))
            .toList());
    boolean preset =
        display == DisplayKind.LOVYANGFX
            && !wiring.lovyangfxBoard().isEmpty()
            && (wiring.controller().isEmpty()
                || String.valueOf(target.chosenController()).equals(wiring.controller()));
    boolean ownPins = !preset && display != DisplayKind.TFT_ESPI;
    boolean touch = parts.contains(Part.XPT2046) || parts.contains(Part.CST816);
    values.put("lovyangfx_board", preset ? wiring.lovyangfxBoard() : "");
    values.put("own_pins", ownPins);
    values.put("spi_pins", ownPins && parts.contains(Part.SPI));
    values.put("i2c_pins", parts.contains(Part.I2C));
    values.put("backlight", ownPins && (parts.contains(Part.SPI) || parts.contains(Part.PARALLEL)));
    values.put("has_backlight_pin", wiring.pinsOf(Part.SPI).get("backlight") != Wiring.NO_PIN);
    values.put("touch_screen", touch || display == DisplayKind.M5UNIFIED ? 1 : 0);
    values.put("reads_touch", touch);
    values.put("unread_touch", !touch && (wiring.has(Part.XPT2046) || wiring.has(Part.CST816)));
    values.put("spi_block", wiring.pinsOf(Part.SPI).get("sck") / 8 % 2);
    int block = wiring.i2cBlock();
    boolean secondWire = chip.family() == Chip.Family.RP2040 && block != wiring.wireBlock();
    values.put("second_wire", secondWire);
    values.put("wire", secondWire ? "Wire1" : "Wire");
  }

  private void describeDisplay() {
    boolean driver = display.isDriver() && chip.family() != Chip.Family.FIDGET;
    boolean lovyan = display == DisplayKind.LOVYANGFX;
    boolean ownPins = values.get("own_pins").equals(true);
    boolean placed = driver || display == DisplayKind.ESP_LCD || (lovyan && ownPins);
    values.put(display.toString(), true);
    values.put("display", display.toString());
    values.put("adapter", display.isDriver() ? "facet_arduino_bus.h" : display.adapter);
    values.put("driver", driver);
    values.put("adafruit_tft", "facet_adafruit_tft.h".equals(display.adapter));
    values.put("dsi", board.bus() == Bus.DSI);
    values.put("bus_hz", (long) Math.ceil(board.busMhz() * 1e6 - 0.001));
    values.put("bus_mhz", Math.round(board.busMhz()));
    values.put("turns_in_software", target.turnsInSoftware());
    values.put("has_touch", display.takesAnyController() || display == DisplayKind.M5UNIFIED);
    values.put("has_bgr", (placed && board.pixels().isColor()) || board.bus() == Bus.DSI);
    values.put("has_placement", placed);
    values.put("self_set_up", display == DisplayKind.M5UNIFIED || (lovyan && !ownPins));
    values.put("lovyan_adapter", lovyan || display == DisplayKind.M5UNIFIED);
    values.put("has_mirror", placed || lovyan || display == DisplayKind.M5UNIFIED);
    values.put(
        "has_spi_mode",
        values.get("spi_pins").equals(true) && (placed || display == DisplayKind.ADAFRUIT_ST7789));
    // In mode 0 an RP2040 rests between words. The ST7789 is known to take mode 3 as well,
    // but LovyanGFX goes back to mode 0 there with every write.
    boolean gapless =
        chip.family() == Chip.Family.RP2040
            && !lovyan
            && target.controller().filter(Controller.ST7789::equals).isPresent();
    values.put("spi_mode", gapless ? 3 : 0);
  }

  private void describePanel() {
    Mounting mounting = target.mounting();
    Panel pixels = board.pixels();
    values.put("width", mounting.width());
    values.put("height", mounting.height());
    values.put("quarter_turns", mounting.quarterTurns());
    values.put("color", pixels.isColor());
    values.put("mono", pixels.isMono());
    values.put("panel_" + pixels.word(), true);
    values.put("invert", wiring.invert() ? 1 : 0);
    values.put("bgr", wiring.bgr() ? 1 : 0);
    values.put("module_name", display.modules().getOrDefault(mounting.size(), ""));
    target
        .controller()
        .ifPresent(
            controller -> {
              TftModule module = controller.moduleOf(mounting);
              values.put("controller", controller.name());
              values.put("is_" + controller, true);
              values.put("is_" + mounting.size(), true);
              values.put("memory_width", module.columns);
              values.put("memory_height", module.rows);
              values.put("first_column", module.firstColumn);
              values.put("first_row", module.firstRow);
              values.put("usually_inverted", module.inverted);
              values.put("upside_down", module.isUpsideDown());
              values.put("red_first", controller == Controller.ST7735 && !module.isBlueFirst());
            });
  }

  private String listOf(Part part) {
    return wiring.pinsOf(part).values().stream().map(String::valueOf).collect(joining(", "));
  }

  private static String join(List<String> names) {
    return names.stream().map(name -> '"' + name + '"').collect(joining(" "));
  }

  private static String either(String own, String usual) {
    return own.isEmpty() && usual != null ? usual : own;
  }

  private static String text(String template) {
    return Resources.text(Templates.class, "templates/" + template + ".mustache");
  }
}
