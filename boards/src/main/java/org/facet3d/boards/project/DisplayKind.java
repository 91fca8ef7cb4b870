package org.facet3d.boards.project;

import java.awt.Dimension;
import java.util.Locale;
import org.facet3d.boards.catalog.Bus;
import org.facet3d.engine.Renderer;

/** What a project draws through: a display library, or a driver for a controller. */
public enum DisplayKind {
  /** No project installs it for Arduino, since that could replace its owner's set-up. */
  TFT_ESPI(Bus.SPI, "facet_tft_espi.h", null, "bodmer/TFT_eSPI"),
  LOVYANGFX(Bus.SPI, "facet_lovyangfx.h", "LovyanGFX", "lovyan03/LovyanGFX"),
  ADAFRUIT_ST7789(
      Bus.SPI,
      "facet_adafruit_tft.h",
      "Adafruit ST7735 and ST7789 Library",
      "adafruit/Adafruit ST7735 and ST7789 Library"),
  ADAFRUIT_SSD1306(
      Bus.I2C, "facet_adafruit_ssd1306.h", "Adafruit SSD1306", "adafruit/Adafruit SSD1306"),
  U8G2(Bus.I2C, "facet_u8g2.h", "U8g2", "olikraus/U8g2"),
  /** ESP-IDF's own ST7789 driver. */
  ESP_LCD(Bus.SPI, "facet_esp_lcd.h", null, null),
  JD9365(Bus.DSI, "facet_esp_lcd.h", null, null),
  ILI9881C(Bus.DSI, "facet_esp_lcd.h", null, null),
  SSD1306(Bus.I2C),
  SH1106(Bus.I2C),
  ST7789(Bus.SPI),
  ILI9341(Bus.SPI);

  final Bus bus;

  /** The library's header for it; null for Facet's own drivers, whose glue is the framework's. */
  final String adapter;

  /** What each package manager calls the library to install; null if there is none. */
  final String arduinoLibrary;

  final String platformioLibrary;

  DisplayKind(Bus bus) {
    this(bus, null, null, null);
  }

  DisplayKind(Bus bus, String adapter, String arduinoLibrary, String platformioLibrary) {
    this.bus = bus;
    this.adapter = adapter;
    this.arduinoLibrary = arduinoLibrary;
    this.platformioLibrary = platformioLibrary;
  }

  /** Whether it is one of Facet's own drivers. */
  boolean isDriver() {
    return adapter == null;
  }

  boolean isMono() {
    return bus == Bus.I2C;
  }

  /** The largest panel that a project can drive through it, as the controller scans it. */
  Dimension largestPanel() {
    return switch (this) {
      case TFT_ESPI, JD9365, ILI9881C ->
          new Dimension(Renderer.LARGEST_PANEL, Renderer.LARGEST_PANEL);
      case LOVYANGFX -> new Dimension(320, 480);
      default -> isMono() ? new Dimension(128, 64) : new Dimension(240, 320);
    };
  }

  boolean isEspLcd() {
    return this == ESP_LCD || bus == Bus.DSI;
  }

  /** What {@code --display} calls it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
