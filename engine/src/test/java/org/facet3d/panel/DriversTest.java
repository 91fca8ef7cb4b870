package org.facet3d.panel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import org.facet3d.display.MonoDisplay;
import org.facet3d.display.MonoLayout;
import org.facet3d.display.RotatedDisplay;
import org.facet3d.engine.Display;
import org.facet3d.testing.panel.OledModel;
import org.facet3d.testing.panel.PanelModel;
import org.facet3d.testing.panel.TftModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sends noise through each driver to a model of its controller, and looks at the panel. */
class DriversTest {
  private final Random random = new Random(7);

  /** The places are those in TFT_eSPI's and Adafruit's tables. */
  @ParameterizedTest
  @CsvSource({
    "240, 320, 0, 0", "240, 240, 0, 0", "240, 280, 0, 20",
    "135, 240, 52, 40", "170, 320, 35, 0", "172, 320, 34, 0"
  })
  void st7789FindsEachGlassInEveryPosition(int width, int height, int column, int row) {
    inEveryPosition(
        width, height, glass -> checkSt7789(glass, TftModel.st7789(column, row, width, height)));
  }

  @Test
  void ili9341ShowsEveryPosition() {
    inEveryPosition(
        240,
        320,
        glass -> {
          PanelModel panel = TftModel.ili9341();
          Ili9341 driver = new Ili9341(new LateBus(panel), glass);
          driver.begin();
          int[] picture = sendNoise(driver, driver.width(), driver.height(), false);
          assertArrayEquals(mounted(picture, glass), panel.shown());
        });
  }

  /** The modules are those of Adafruit's BLACKTAB, 144GREENTAB and MINI160x80_PLUGIN. */
  @ParameterizedTest
  @CsvSource({
    "128, 160, 128, 160, 0, 0, false, false",
    "128, 128, 132, 132, 2, 1, true, false",
    "80, 160, 132, 162, 26, 1, true, true"
  })
  void st7735FindsEachGlassInEveryPosition(
      int width, int height, int columns, int rows, int x, int y, boolean bgr, boolean negative) {
    Rectangle wired = new Rectangle(x, y, width, height);
    inEveryPosition(
        width,
        height,
        glass -> checkSt7735(glass, TftModel.st7735(columns, rows, wired, bgr, negative)));
  }

  @Test
  void st7735WithTheLargerMemoryTakesAdafruitsGreenTabOffsets() {
    Glass glass = new Glass(128, 160);
    glass.offsetX = 2;
    glass.offsetY = 1;
    checkSt7735(glass, TftModel.st7735(132, 162, new Rectangle(2, 1, 128, 160), false, false));
  }

  @Test
  void st7796ShowsEveryPosition() {
    inEveryPosition(
        320,
        480,
        glass -> {
          PanelModel panel = TftModel.st7796();
          St7796 driver = new St7796(new LateBus(panel), glass);
          driver.begin();
          int[] picture = sendNoise(driver, driver.width(), driver.height(), false);
          assertArrayEquals(mounted(picture, glass), panel.shown());
        });
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "1, 0.80", "8, 0.83", "240, 0.90"})
  void gc9a01FillsItsCircleAndLeavesTheCornersUnsent(int bandRows, double maxSent) {
    inEveryPosition(
        240,
        240,
        glass -> {
          PanelModel panel = TftModel.gc9a01();
          LateBus bus = new LateBus(panel);
          Gc9a01 driver = new Gc9a01(bus, glass);
          driver.begin();
          if (bandRows > 0) {
            driver.skipCorners(bus, bandRows);
          }
          int[] wanted = mounted(sendNoise(driver, driver.width(), driver.height(), false), glass);
          int[] seen = panel.shown();
          for (int i = 0; i < seen.length; i++) {
            if (bandRows == 0
                || Math.hypot(i % 240 - 119.5, Math.floorDiv(i, 240) - 119.5) < 120.4) {
              assertEquals(wanted[i], seen[i]);
            }
          }
          assertTrue(bus.rowBytes <= maxSent * 2 * 240 * 240, bus.rowBytes + " bytes");
        });
  }

  /** The places are U8g2's. */
  @ParameterizedTest
  @CsvSource({
    "96, 16, 0, 0x02",
    "128, 64, 0, 0x12",
    "128, 32, 0, 0x02",
    "72, 40, 28, 0x12",
    "64, 48, 32, 0x12",
    "64, 32, 32, 0x12"
  })
  void ssd1306FindsEachGlassInEveryPosition(int width, int height, int column, int wiring) {
    inEveryPosition(
        width,
        height,
        glass -> {
          PanelModel panel = OledModel.ssd1306(column, width, height, wiring);
          Ssd1306 driver = new Ssd1306(new LateBus(panel), glass);
          driver.begin();
          assertArrayEquals(mounted(sendBits(driver, glass), glass), panel.shown());
        });
  }

  @Test
  void sh1106ShowsEveryPosition() {
    inEveryPosition(
        128,
        64,
        glass -> {
          PanelModel panel = OledModel.sh1106();
          Sh1106 driver = new Sh1106(new LateBus(panel), glass);
          driver.begin();
          assertArrayEquals(mounted(sendBits(driver, glass), glass), panel.shown());
        });
  }

  @Test
  void anOledBeginsDarkAndTakesAContrast() {
    OledModel panel = OledModel.ssd1306();
    Ssd1306 driver = new Ssd1306(new LateBus(panel), new Glass(128, 64));
    driver.begin();
    driver.setContrast(300);
    assertArrayEquals(new int[128 * 64], panel.shown());
    assertEquals(255, panel.contrast());
  }

  @Test
  void offsetsMoveThePictureToItsOwnRightAndDown() {
    inEveryPosition(
        135,
        240,
        glass -> {
          glass.offsetX = 3;
          glass.offsetY = -2;
          PanelModel panel = TftModel.st7789(52, 40, 135, 240);
          St7789 driver = new St7789(new LateBus(panel), glass);
          driver.begin();
          assertMoved(sendNoise(driver, driver.width(), driver.height(), false), glass, panel);
        });
    inEveryPosition(
        72,
        40,
        glass -> {
          glass.offsetX = 3;
          glass.offsetY = -2;
          PanelModel panel = OledModel.ssd1306(28, 72, 40, 0x12);
          Ssd1306 driver = new Ssd1306(new LateBus(panel), glass);
          driver.begin();
          assertMoved(sendBits(driver, glass), glass, panel);
        });
  }

  @Test
  void anOffsetStopsAtTheEdgeOfTheMemory() {
    Glass glass = new Glass(240, 240);
    glass.offsetX = -5;
    glass.offsetY = 1000;
    checkSt7789(glass, TftModel.st7789(0, 80, 240, 240));
  }

  private void checkSt7735(Glass glass, PanelModel panel) {
    St7735 driver = new St7735(new LateBus(panel), glass);
    driver.begin();
    int[] picture = sendNoise(driver, driver.width(), driver.height(), false);
    assertArrayEquals(mounted(picture, glass), panel.shown());
  }

  private void checkSt7789(Glass glass, PanelModel panel) {
    St7789 driver = new St7789(new LateBus(panel), glass);
    driver.begin();
    int[] picture = sendNoise(driver, driver.width(), driver.height(), false);
    assertArrayEquals(mounted(picture, glass), panel.shown());
  }

  private void inEveryPosition(int width, int height, Consumer<Glass> check) {
    for (int position = 0; position < 8; position++) {
      Glass glass = new Glass(width, height);
      glass.rotation = position / 2;
      glass.mirror = position % 2 == 1;
      glass.bgr = random.nextBoolean();
      glass.invert = random.nextBoolean();
      check.accept(glass);
    }
  }

  private int[] sendBits(Display driver, Glass glass) {
    Display mono = new MonoDisplay(driver, glass.width, glass.height, MonoLayout.PAGES);
    RotatedDisplay turned =
        new RotatedDisplay(mono, glass.width, glass.height, glass.rotation & 1, 8);
    return sendNoise(turned, turned.width(), turned.height(), true);
  }

  /** Sends strips of any height, each cut in two, and spoils a buffer as soon as it is free. */
  private int[] sendNoise(Display display, int width, int height, boolean mono) {
    int[] picture =
        random
            .ints(width * (long) height, 0, 1 << 16)
            .map(p -> mono ? p % 2 * 0xFFFF : p)
            .toArray();
    display.beginFrame();
    int top = 0;
    while (top < height) {
      int rows = Math.min(height - top, 1 + random.nextInt(40));
      int[] cuts = {0, 1 + random.nextInt(width - 1), width};
      for (int part = 0; part < 2; part++) {
        int columns = cuts[part + 1] - cuts[part];
        ByteBuffer pixels = ByteBuffer.allocate(2 * columns * rows);
        for (int i = 0; i < columns * rows; i++) {
          pixels.putShort((short) picture[(top + i / columns) * width + cuts[part] + i % columns]);
        }
        display.send(cuts[part], top, columns, rows, pixels.array());
        display.await();
        Arrays.fill(pixels.array(), (byte) 0x5A);
      }
      top += rows;
    }
    display.endFrame();
    return picture;
  }

  /** Compares the part of the panel that the moved picture still covers. */
  private static void assertMoved(int[] picture, Glass glass, PanelModel panel) {
    int width = glass.rotation % 2 == 0 ? glass.width : glass.height;
    int[] seen = panel.shown();
    for (int y = 0; y < picture.length / width + glass.offsetY; y++) {
      for (int x = glass.offsetX; x < width; x++) {
        int pixel = picture[(y - glass.offsetY) * width + x - glass.offsetX];
        assertEquals(tinted(pixel, glass), seen[placeOf(x, y, glass)]);
      }
    }
  }

  private static int[] mounted(int[] picture, Glass glass) {
    int width = glass.rotation % 2 == 0 ? glass.width : glass.height;
    int[] seen = new int[picture.length];
    for (int i = 0; i < picture.length; i++) {
      seen[placeOf(i % width, i / width, glass)] = tinted(picture[i], glass);
    }
    return seen;
  }

  private static int placeOf(int column, int y, Glass glass) {
    int width = glass.rotation % 2 == 0 ? glass.width : glass.height;
    int x = glass.mirror ? width - 1 - column : column;
    return switch (glass.rotation) {
      case 0 -> y * glass.width + x;
      case 1 -> x * glass.width + glass.width - 1 - y;
      case 2 -> (glass.height - 1 - y) * glass.width + glass.width - 1 - x;
      default -> (glass.height - 1 - x) * glass.width + y;
    };
  }

  private static int tinted(int pixel, Glass glass) {
    int ordered = glass.bgr ? pixel / 2048 + (pixel & 0x7E0) + pixel % 32 * 2048 : pixel;
    return glass.invert ? 0xFFFF - ordered : ordered;
  }
}
