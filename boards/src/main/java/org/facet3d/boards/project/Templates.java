package org.facet3d.boards.project;

import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.facet3d.boards.Resources;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Bus;

/** Fills in the Mustache templates of one project. */
final class Templates {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler().escapeHTML(false).withLoader(name -> new StringReader(text(name)));

  private final Map<String, Object> values = new HashMap<>();

  Templates(String name, Target target, Layout layout, Map<String, Object> more) {
    values.putAll(target.wiring().values());
    values.putAll(more);
    values.put("name", name);
    values.put("code", layout.code());
    values.put("generated", layout.generated());
    values.put("board_file", layout.boardFile());
    describeBoard(target);
    describeDisplay(target);
    describeMounting(target.mounting());
  }

  String fill(String template) {
    return COMPILER.compile(text(template)).execute(values);
  }

  private void describeBoard(Target target) {
    Board board = target.board();
    Wiring wiring = target.wiring();
    Framework framework = target.framework();
    boolean configurable = wiring.is("rp2040") || wiring.is("esp32");
    values.put("board", board.name());
    values.put("title", board.title().replaceAll(" with an? .*", ""));
    values.put("mhz", Math.round(board.mhz()));
    values.put(wiring.values().get("family").toString(), true);
    values.put(framework.name().toLowerCase(Locale.ROOT), true);
    values.put("movable_bus", configurable);
    values.put("has_second_core", configurable && board.processors() > 1);
    values.put(
        "has_usb",
        wiring.is("rp2040") && framework != Framework.PICO_SDK && values.containsKey("app"));
  }

  private void describeDisplay(Target target) {
    Board board = target.board();
    DisplayKind display = target.display();
    boolean fidget = target.wiring().is("fidget");
    boolean tftEspi = display == DisplayKind.TFT_ESPI;
    boolean lovyan = display == DisplayKind.LOVYANGFX;
    boolean placed = lovyan || display == DisplayKind.ESP_LCD || (display.isDriver() && !fidget);
    values.put(display.toString(), true);
    values.put("display", display.toString());
    values.put("adapter", display.isDriver() ? "facet_arduino_bus.h" : display.adapter);
    values.put("arduino_library", display.arduinoLibrary);
    values.put("pio_library", display.platformioLibrary);
    values.put("driver", display.isDriver() && !fidget);
    values.put("mono", display.isMono());
    values.put("dsi", display.bus == Bus.DSI);
    values.put("spi_pins", display.bus == Bus.SPI && !tftEspi);
    values.put("i2c_pins", display.bus == Bus.I2C && !fidget);
    values.put("bus_hz", Math.round(board.busMhz() * 1e6));
    values.put("bus_mhz", Math.round(board.busMhz()));
    values.put("turns_in_software", target.turnsInSoftware());
    values.put("has_touch", tftEspi || lovyan);
    values.put("has_bgr", (placed && !display.isMono()) || display.bus == Bus.DSI);
    values.put("has_placement", placed);
  }

  private void describeMounting(Mounting mounting) {
    values.put("width", mounting.width());
    values.put("height", mounting.height());
    values.put("quarter_turns", mounting.quarterTurns());
    values.put("short_oled", mounting.height() <= 32);
    values.put("fits_st7789", mounting.fitsSt7789());
    values.put("first_column", mounting.firstColumn());
    values.put("first_row", mounting.firstRow());
  }

  private static String text(String template) {
    return Resources.text(Templates.class, "templates/" + template + ".mustache");
  }
}
