package org.facet3d.boards.library;

import static org.facet3d.testing.Images.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.core.CoreException;
import org.facet3d.boards.project.DisplayKind;
import org.facet3d.boards.project.Project;
import org.facet3d.boards.project.Target;
import org.facet3d.boards.project.ViewerScene;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Screen;
import org.facet3d.desktop.Stage;
import org.facet3d.importer.Resources;
import org.facet3d.panel.TestCard;
import org.facet3d.shape.Shapes;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs each adapter against a stand-in for its vendor's library, whose DMA ends late. */
class VendorAdaptersTest {
  /** The vendors' headers that each stand-in takes the place of. */
  private static final Map<String, String> STAND_INS =
      Map.of(
          "arduino_libraries.h",
          "Arduino.h Wire.h TFT_eSPI.h LovyanGFX.hpp Adafruit_SPITFT.h Adafruit_SSD1306.h"
              + " U8g2lib.h Adafruit_GrayOLED.h GxEPD2_BW.h"
              + " hardware/clocks.h hardware/timer.h hardware/vreg.h",
          "sdks.h",
          "esp_attr.h esp_lcd_panel_io.h esp_lcd_panel_ops.h esp_lcd_mipi_dsi.h soc/soc_caps.h"
              + " freertos/FreeRTOS.h freertos/semphr.h freertos/task.h lvgl.h"
              + " pico/multicore.h pico/mutex.h hardware/sync.h");

  @TempDir static Path folder;
  private static ModelAsset car;
  private static Path program;

  @BeforeAll
  static void build() throws IOException {
    car = ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));
    Map<String, String> files =
        new HashMap<>(Resources.folder(VendorAdaptersTest.class, "vendors"));
    files.put("car.h", new CAsset("car", car.bytes(), "").header());
    STAND_INS.forEach(
        (standIn, headers) ->
            List.of(headers.split(" "))
                .forEach(header -> files.put(header, "#include \"" + standIn + "\"\n")));
    files.putAll(CLibrary.files());
    HostCompiler.write(folder, files);
    program = Files.move(link("adapters.cpp", "-pthread"), folder.resolve("adapters"));
  }

  private static Path link(String... arguments) {
    return HostCompiler.link(
        folder,
        "g++",
        Stream.concat(Stream.of("-std=c++17", "-I."), Stream.of(arguments)).toList());
  }

  /** For a source that declares what it needs of these headers itself. */
  private static Path linkWithEmpty(String source, String headers) {
    Path empty = folder.resolve("empty");
    List.of(headers.split(" ")).forEach(header -> HostCompiler.write(empty, Map.of(header, "")));
    return HostCompiler.link(folder, "g++", List.of("-std=c++17", "-Iempty", source));
  }

  @Test
  void picoBusSendsPixelsAsWordsAndSkipsRoundCorners() throws IOException {
    Path bus =
        linkWithEmpty(
            "pico_bus.cpp",
            "hardware/dma.h hardware/gpio.h hardware/i2c.h hardware/spi.h pico/time.h");

    for (Panel panel : List.of(Panel.RGB565, Panel.ROUND)) {
      int words = Integer.parseInt(HostCompiler.run(folder, bus.toString(), panel.word()));
      Screen lcd = new Screen(240, 240, panel);
      lcd.send(0, 0, 240, 240, Files.readAllBytes(folder.resolve("lcd")));
      Screen wanted = new Screen(240, 240, panel);
      new TestCard(240, 240, false).draw(wanted, false);
      assertArrayEquals(pixels(wanted.picture()), pixels(lcd.picture()));
      assertEquals(panel == Panel.ROUND ? 0.815 : 1, words / (240.0 * 240), 0.01);
    }
  }

  @Test
  void busesInputsAndUsbReachTheWires() {
    Path wires =
        linkWithEmpty(
            "wires.cpp",
            "Arduino.h SPI.h Wire.h Keyboard.h Mouse.h hardware/gpio.h hardware/sync.h"
                + " hardware/timer.h");
    assertEquals("checked", HostCompiler.run(folder, wires.toString(), ""));
  }

  /** The second is ESP-IDF 5's REG_SPI_BASE for the C3, with TFT_eSPI 2.5.43's port. */
  @ParameterizedTest
  @CsvSource({
    "facet_lvgl.h -DLVGL_VERSION_MINOR=1, needs LVGL 9.2",
    "facet_tft_espi.h -DESP32 -DSPI_PORT=1 -DREG_SPI_BASE(i)=((i)==2?0x60024000:0), use LovyanGFX"
  })
  void libraryThatCannotWorkIsNamedByTheCompiler(String arguments, String remedy) {
    String command = "-std=c++17 -I. -fsyntax-only -xc++ src/" + arguments;
    String errors =
        assertThrows(CoreException.class, () -> HostCompiler.run(folder, "g++", command))
            .getMessage();
    assertTrue(errors.contains(remedy), errors);
  }

  @Test
  void assetOnATeensyLiesInTheOneSectionThatStaysInFlash() throws IOException {
    HostCompiler.write(folder, Map.of("asset.c", new CAsset("car", new byte[64], "").source()));
    HostCompiler.run(folder, "gcc", "-S -D__IMXRT1062__ asset.c");
    assertTrue(
        Files.readString(folder.resolve("asset.s")).matches("(?s).*\\.progmem[^:]*car_asset:.*"));
  }

  @ParameterizedTest
  @CsvSource({
    "Viewer, CONFIG_IDF_TARGET_ESP32",
    "Viewer, CONFIG_IDF_TARGET_ESP32S3",
    "Wireframe, ARDUINO",
    "Walk, ARDUINO",
    "Attitude, ARDUINO",
    "Thermal, ARDUINO",
    "Tutorial, STEP=4",
    "Tutorial, STEP=6"
  })
  void exampleDrawsAMovingPicture(String name, String macro) throws IOException {
    String sketch = "-DSKETCH=\"examples/%1$s/%1$s.ino\"".formatted(name);
    HostCompiler.run(folder, link("sketch.cpp", sketch, "-D" + macro).toString(), "");

    byte[] frames = Files.readAllBytes(folder.resolve("lcd"));
    int half = frames.length / 2;
    assertFalse(Arrays.equals(frames, 0, half, frames, half, frames.length));
  }

  @Test
  void browserShowsOneModelAfterAnotherAndOutlivesBadFiles() throws IOException {
    Path card = Files.createDirectory(folder.resolve("card"));
    ModelLoader loader = new ModelLoader();
    loader.textureSize(32);
    Path model = Checkout.root().resolve("examples/models/car.glb");
    Files.write(card.resolve("a.facet"), loader.load(model).bytes());
    Files.write(card.resolve("b.facet"), new byte[200_000]);
    Files.write(card.resolve("c.FACET"), Shapes.sphere(0xFF8000, 12).bytes());
    Files.write(card.resolve("d.facet"), Arrays.copyOf(car.bytes(), 999));
    Files.write(card.resolve("notes.txt"), new byte[9]);

    String captions = HostCompiler.run(folder, link("browser.cpp").toString(), "");

    String round = "a.facet\n\\|b.facet\nout of memory[^|]*\\|c.FACET\n\\|d.facet\n[^|]+\\|";
    assertTrue(captions.matches("(" + round + "){3}"), captions);
    byte[] frames = Files.readAllBytes(folder.resolve("lcd"));
    int frame = frames.length / 12;
    assertTrue(Arrays.equals(frames, 0, 8 * frame, frames, 4 * frame, 12 * frame));
    int belowCaption = frame / 4;
    for (int start : new int[] {0, 2 * frame}) {
      assertFalse(
          Arrays.equals(
              frames,
              start + belowCaption,
              start + frame,
              frames,
              frame + belowCaption,
              2 * frame));
    }
  }

  @Test
  void sketchesOfTheFirstHourDrawAMovingModelAndItsCaption() throws IOException {
    Path manual = Checkout.root().resolve("docs");
    List<String> sketches =
        Pattern.compile("(?s)```cpp\n(.*?)```")
            .matcher(Files.readString(manual.resolve("first-hour.md")))
            .results()
            .map(match -> match.group(1))
            .toList();
    String model = new CAsset("model", car.bytes(), "").header();
    Screen lcd = new Screen(240, 320, Panel.RGB565);
    for (String sketch : sketches) {
      HostCompiler.write(folder, Map.of("model.h", model, "FirstHour.ino", sketch));
      HostCompiler.run(folder, link("sketch.cpp", "-DSKETCH=\"FirstHour.ino\"").toString(), "");
      byte[] frames = Files.readAllBytes(folder.resolve("lcd"));
      int half = frames.length / 2;
      assertFalse(Arrays.equals(frames, 0, half, frames, half, frames.length), "nothing moves");
      lcd.send(0, 0, 240, 320, Arrays.copyOfRange(frames, half, frames.length));
    }
    int[] caption = lcd.picture().getRGB(8, 8, 80, 14, null, 0, 80);
    assertTrue(Arrays.stream(caption).filter(pixel -> pixel == 0xFFFFFFFF).count() > 100);
  }

  /** The last owner's TFT_eSPI has a larger panel than the project was made for. */
  @ParameterizedTest
  @CsvSource({
    "esp32, TFT_ESPI, 240, 320, 240, 320",
    "pico, TFT_ESPI, 240, 135, 135, 240",
    "esp32, ADAFRUIT_SSD1306, 128, 64, 128, 64",
    "esp32, TFT_ESPI, 320, 240, 320, 480"
  })
  void projectsBoardFileShowsTheModel(
      String board,
      DisplayKind display,
      int width,
      int height,
      int columns,
      int rows,
      @TempDir Path project)
      throws IOException {
    Target target =
        Target.of(Catalog.load().named(board), null, display).withPanel(width, height, 0, 40);
    OutputFiles.writeFolder(project, Project.ofModel("car", target, car).files());
    // This computer's pointers are longer.
    Path config = project.resolve("config.h");
    Files.writeString(config, Files.readString(config).replace("MEMORY 512", "MEMORY 4096"));
    Path sketch =
        link(
            "sketch.cpp",
            "-DSKETCH=\"" + project.resolve("board.cpp") + "\"",
            board.equals("pico") ? "-DARDUINO_ARCH_RP2040" : "-DESP32",
            "-DTFT_WIDTH=" + columns,
            "-DTFT_HEIGHT=" + rows,
            project.resolve("scene.c").toString(),
            project.resolve("src/generated/model.c").toString());
    HostCompiler.run(folder, sketch.toString(), "");

    Stage stage = target.stage();
    if (width > height && columns < rows) {
      stage.setSize(rows, columns);
    }
    stage.add(car).play("0");
    byte[] frames = Files.readAllBytes(folder.resolve("lcd"));
    Screen lcd = new Screen(stage.width(), stage.height(), Panel.RGB565);
    lcd.send(
        0,
        0,
        stage.width(),
        stage.height(),
        Arrays.copyOfRange(frames, frames.length / 2, frames.length));
    assertArrayEquals(ViewerScene.pixelsAfter(3500, stage), pixels(lcd.picture()));
  }

  @ParameterizedTest
  @CsvSource({
    "tft_espi, 240, 320, RGB565, 0, true",
    "tft_espi_dma_begun, 480, 320, RGB565, 0, true",
    "tft_espi_blocking, 135, 240, RGB565, 0, false",
    "lovyangfx, 320, 240, RGB565, 0, true",
    "adafruit_tft, 240, 240, RGB565, 0, true",
    "adafruit_ssd1306, 128, 64, MONO, 0, false",
    "adafruit_ssd1306, 128, 32, MONO, 1, false",
    "u8g2_full, 128, 64, MONO, 2, false",
    "u8g2_paged, 84, 52, MONO, 0, false",
    "u8g2_rows, 122, 60, MONO, 3, false",
    "adafruit_gray, 128, 96, GRAY4, 1, false",
    "gxepd2, 122, 250, EPAPER, 1, false",
    "esp_lcd_bus, 320, 480, RGB565, 0, true",
    "esp_lcd_spi, 172, 320, RGB565, 0, true",
    "esp_lcd_refusing, 240, 320, RGB565, 0, true",
    "esp_lcd_dma2d, 400, 640, RGB565, 1, true",
    "esp_lcd_dma2d, 400, 640, RGB565, 0, true",
    "esp_lcd_dsi, 400, 640, RGB565, 3, false",
    "esp_lcd_rgb, 480, 272, RGB565, 0, false",
    "freertos, 240, 320, RGB565, 0, false",
    "core1, 240, 320, RGB565, 0, false",
    "lvgl, 100, 90, RGB565, 0, false"
  })
  void panelShowsWhatTheDesktopDraws(
      String adapter, int width, int height, Panel panel, int turns, boolean usesDma)
      throws IOException {
    String arguments = "%s %d %d %d".formatted(adapter, width, height, turns);
    String late = HostCompiler.run(folder, program.toString(), arguments);

    byte[] shown = Files.readAllBytes(folder.resolve("lcd"));
    Screen lcd = new Screen(width, height, Panel.RGB565);
    lcd.send(0, 0, width, height, shown);
    int[] seen = pixels(lcd.picture());
    if (panel == Panel.GRAY4) {
      Arrays.setAll(seen, i -> 0xFF000000 | shown[2 * i] * 0x111111);
    }
    Stage stage = new Stage(width, height);
    stage.setPanel(panel);
    stage.setRotation(90 * turns);
    if (panel.isMono()) {
      stage.setBackground(0);
    }
    stage.add(car).setShading(car.asset().shading());
    stage.orbit(45, 22.5, 3.5);
    assertArrayEquals(pixels(stage.draw()), seen);
    assertEquals(String.valueOf(usesDma), late, "whether drawing overlapped sending");
  }
}
