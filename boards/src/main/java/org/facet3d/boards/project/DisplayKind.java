package org.facet3d.boards.project;

import java.awt.Dimension;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Bus;
import org.facet3d.desktop.Panel;

/** What a project draws through: a display library, or a driver for a controller. */
public enum DisplayKind {
  TFT_ESPI(Panel.RGB565, Bus.SPI, "facet_tft_espi.h", null),
  LOVYANGFX(Panel.RGB565, Bus.SPI, "facet_lovyangfx.h", null),
  /** M5Stack's library for its own boards, which draws through its copy of LovyanGFX. */
  M5UNIFIED(Panel.RGB565, Bus.SPI, "facet_lovyangfx.h", null),
  ADAFRUIT_ST7735(Panel.RGB565, Bus.SPI, "facet_adafruit_tft.h", Controller.ST7735),
  ADAFRUIT_ST7789(Panel.RGB565, Bus.SPI, "facet_adafruit_tft.h", Controller.ST7789),
  ADAFRUIT_ST7796(Panel.RGB565, Bus.SPI, "facet_adafruit_tft.h", Controller.ST7796),
  ADAFRUIT_SSD1306(Panel.MONO, Bus.I2C, "facet_adafruit_ssd1306.h", null),
  ADAFRUIT_SSD1327(Panel.GRAY4, Bus.I2C, "facet_adafruit_gray.h", null),
  U8G2(Panel.MONO, Bus.I2C, "facet_u8g2.h", null),
  GXEPD2(Panel.EPAPER, Bus.SPI, "facet_gxepd2.h", null),
  /** ESP-IDF's own ST7789 driver. */
  ESP_LCD(Panel.RGB565, Bus.SPI, "facet_esp_lcd.h", Controller.ST7789),
  JD9365(Panel.RGB565, Bus.DSI, "facet_esp_lcd.h", null),
  ILI9881C(Panel.RGB565, Bus.DSI, "facet_esp_lcd.h", null),
  SSD1306(Panel.MONO, Bus.I2C, null, null),
  SH1106(Panel.MONO, Bus.I2C, null, null),
  ST7735(Panel.RGB565, Bus.SPI, null, Controller.ST7735),
  ST7789(Panel.RGB565, Bus.SPI, null, Controller.ST7789),
  ST7796(Panel.RGB565, Bus.SPI, null, Controller.ST7796),
  ILI9341(Panel.RGB565, Bus.SPI, null, Controller.ILI9341),
  GC9A01(Panel.RGB565, Bus.SPI, null, Controller.GC9A01);

  /** The format that it takes. Whether a colour panel is round is up to the controller. */
  final Panel pixels;

  final Bus usualBus;

  /** The library's header for it; null for Facet's own drivers, whose glue is the framework's. */
  final String adapter;

  /** Null unless it is for one colour controller alone. */
  final Controller controller;

  DisplayKind(Panel pixels, Bus usualBus, String adapter, Controller controller) {
    this.pixels = pixels;
    this.usualBus = usualBus;
    this.adapter = adapter;
    this.controller = controller;
  }

  /** Whether it is one of Facet's own drivers. */
  boolean isDriver() {
    return adapter == null;
  }

  boolean isEspLcd() {
    return this == ESP_LCD || usualBus == Bus.DSI;
  }

  /** What its name means there: ESP-IDF has its own ST7789, and a DSI board its usual panel. */
  DisplayKind under(Framework framework, Board board) {
    if (this == ST7789 && framework == Framework.ESP_IDF) {
      return ESP_LCD;
    }
    return this == ESP_LCD && board.bus() == Bus.DSI ? JD9365 : this;
  }

  /** Whether a project tells it which controller to drive. */
  boolean takesAnyController() {
    return this == TFT_ESPI || this == LOVYANGFX;
  }

  /** Whether it can drive a panel of this kind on this bus. */
  boolean suits(Panel panel, Bus bus) {
    boolean reaches =
        switch (this) {
          case LOVYANGFX, ESP_LCD -> bus == Bus.SPI || bus == Bus.PARALLEL;
          case SSD1306, SH1106 -> bus == Bus.I2C || bus == Bus.SPI;
          default -> bus == usualBus;
        };
    return reaches && (pixels.isColor() ? panel.isColor() : panel == pixels);
  }

  /** What must be installed for it, each after those that it needs. */
  List<Library> libraries() {
    return switch (this) {
      case TFT_ESPI -> List.of(Library.TFT_ESPI);
      case LOVYANGFX -> List.of(Library.LOVYANGFX);
      case M5UNIFIED -> List.of(Library.M5GFX, Library.M5UNIFIED);
      case ADAFRUIT_ST7735, ADAFRUIT_ST7789, ADAFRUIT_ST7796 -> overGfx(Library.ADAFRUIT_ST77XX);
      case ADAFRUIT_SSD1306 -> overGfx(Library.ADAFRUIT_SSD1306);
      case ADAFRUIT_SSD1327 -> overGfx(Library.ADAFRUIT_SSD1327);
      case GXEPD2 -> overGfx(Library.GXEPD2);
      case U8G2 -> List.of(Library.U8G2);
      default -> List.of();
    };
  }

  /** The library's name for the usual module of each size, if it knows only certain sizes. */
  Map<String, String> modules() {
    return new TreeMap<>(
        switch (this) {
          case U8G2 ->
              Map.of(
                  "128x64", "128X64_NONAME",
                  "128x32", "128X32_UNIVISION",
                  "102x64", "102X64_EA_OLEDS102",
                  "96x40", "96X40",
                  "96x16", "96X16_ER",
                  "72x40", "72X40_ER",
                  "64x48", "64X48_ER",
                  "64x32", "64X32_1F",
                  "48x64", "48X64_WINSTAR");
          case GXEPD2 ->
              Map.of(
                  "200x200", "GxEPD2_154_D67",
                  "122x250", "GxEPD2_213_GDEY0213B74",
                  "128x296", "GxEPD2_290_T94_V2",
                  "400x300", "GxEPD2_420_GDEY042T81");
          case ADAFRUIT_ST7735 ->
              Map.of(
                  "128x160", "INITR_BLACKTAB",
                  "128x128", "INITR_144GREENTAB",
                  "80x160", "INITR_MINI160x80_PLUGIN");
          default -> Map.<String, String>of();
        });
  }

  /** The panel that it brings to a board that has another kind, if not its controller's. */
  Dimension usualPanel() {
    return switch (pixels) {
      case MONO -> new Dimension(128, 64);
      case GRAY4 -> new Dimension(128, 128);
      case EPAPER -> new Dimension(250, 122);
      case RGB565, ROUND -> Controller.ST7789.usualPanel();
    };
  }

  /** The largest panel that it drives, where neither a controller nor a list of modules says. */
  Optional<Dimension> largestPanel() {
    return pixels.isColor() || !modules().isEmpty() ? Optional.empty() : Optional.of(usualPanel());
  }

  /** The clock that it brings to a board that has another kind of panel. */
  double usualMhz() {
    return usualBus == Bus.I2C ? 0.4 : pixels == Panel.EPAPER ? 4 : 40;
  }

  private static List<Library> overGfx(Library library) {
    return List.of(Library.ADAFRUIT_BUSIO, Library.ADAFRUIT_GFX, library);
  }

  /** What {@code --display} calls it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
