package org.facet3d.boards.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
  private static final Pattern SETTING =
      Pattern.compile(
          "\\b((PIN|PANEL|PAD|OFFSET|DSI|BUS)_[A-Z_]+|ROTATION|INVERT|MIRROR|BGR|SWAP_BYTES"
              + "|BUTTON_PINS|DATA_PINS|CPU_MHZ|TILT_ROTATION|TOUCH_EDGES|TOUCH_SCREEN|USB_OUTPUT|BACK_HOLD_MILLISECONDS)\\b");

  private static final Pattern OWN_INCLUDE = Pattern.compile("#include \".*generated/(.*)\"");

  @Test
  void everyChoiceHasItsHeadersAndDefinesTheSettingsThatItUses() {
    Set<String> sources = new HashSet<>(Resources.folder(Project.class, "fixed").keySet());
    CLibrary.sources().keySet().forEach(path -> sources.add(path.replace("src/", "")));
    for (Target target : EveryTarget.all()) {
      Templates templates = EveryTarget.templatesOf(target);
      Layout layout = Layout.of(target, "demo");
      String name = EveryTarget.nameOf(target);
      layout.templates().values().forEach(templates::fill);
      String config = templates.fill("config.h");
      String board = templates.fill(layout.templates().get(layout.code() + layout.boardFile()));
      for (MatchResult used : SETTING.matcher(board).results().toList()) {
        assertTrue(config.contains("#define " + used.group() + " "), name + ": " + used.group());
      }
      for (MatchResult include : OWN_INCLUDE.matcher(board).results().toList()) {
        assertTrue(sources.contains(include.group(1)), name + ": " + include.group());
      }
      assertFalse(templates.fill("README.md").contains("{{"), name);
    }
  }

  @Test
  void everyLibraryIsPinned() {
    for (Target target : EveryTarget.all()) {
      if (target.framework() == Framework.PLATFORMIO && !target.display().isDriver()) {
        String ini = EveryTarget.templatesOf(target).fill("platformio.ini");
        assertTrue(ini.matches("(?s).*lib_deps =\n(  [^\n]+@\\d+\\.\\d+\\.\\d+\n)+(\n.*)?"), ini);
      }
    }
  }

  /** Each text is from the vendor's source that the board's basis or the manual names. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cyd          | ARDUINO    |           | config.h           | #define LGFX_ESP32_2432S028,BUS_HZ 40000000,TOUCH_SCREEN 1,ROTATION 1
          t-display-s3 | ARDUINO    |           | config.h           | PIN_POWER_HIGH 15,PIN_WR 8,{ 39,PIN_TOUCH_SDA 18
          t-display-s3 | ARDUINO    |           | board.cpp          | Bus_Parallel8,Panel_ST7789,offset_x = 35 +
          t-display-s3 | ESP_IDF    |           | main/board.c       | esp_lcd_new_i80_bus,first_column = 35
          m5-core2     | PLATFORMIO |           | src/board.cpp      | M5.begin(),getButton(2).isPressed()) controls.buttons
          heltec-v3    | ARDUINO    |           | config.h           | PIN_POWER_LOW 36,PIN_RESET 21,PIN_SDA 17
          rp2040-round | PICO_SDK   |           | src/board.c        | facet_gc9a01_skip_corners,facet_qmi8658_buttons
          rp2040-round | PLATFORMIO | TFT_ESPI  | platformio.ini     | -DGC9A01_DRIVER,-DTFT_SPI_PORT=1,-DTFT_BL=25
          picosystem   | PICO_SDK   |           | src/config.h       | CPU_MHZ 250,BUS_HZ 62500000,BUS_SPI_MODE 3
          picosystem   | ARDUINO    | ADAFRUIT_ST7789 | board.cpp    | setRotation((ROTATION + 2) % 4)
          qpad         | PICO_SDK   |           | src/config.h       | CPU_MHZ 200
          qpad         | ARDUINO    | ST7789    | board.cpp          | ? SPI1 : SPI;,spi.setRX(NOPIN)
          qpad         | ARDUINO    | ST7789    | config.h           | BUS_HZ 33333334
          pico         | ARDUINO    |           | config.h           | CPU_MHZ 125
          esp32-p4     | PLATFORMIO |           | platformio.ini     | board = esp32-p4_r3-evboard
          esp32-s3     | ESP_IDF    |           | sdkconfig.defaults | MODE_QIO=y,FREQ_80M=y,INSTRUCTION_CACHE_32KB=y,TABLE_CUSTOM=y
          stm32f411    | PLATFORMIO | TFT_ESPI  | platformio.ini     | -DSTM32
          """)
  void projectHasItsVendorsSettings(
      String board, Framework framework, DisplayKind display, String file, String texts) {
    assertHolds(Target.of(Catalog.load().named(board), framework, display), file, texts.split(","));
  }

  @Test
  void stm32sTftEspiKeepsTheUsualSpiPins() {
    Target target =
        Target.of(Catalog.load().named("stm32f411"), Framework.PLATFORMIO, DisplayKind.TFT_ESPI);
    assertFalse(EveryTarget.templatesOf(target).fill("platformio.ini").contains("=-1"));
  }

  @Test
  void anotherControllerIsNotLeftToLovyanGfxsOwnSetUp() {
    Target target = Target.offered(Catalog.load().named("cyd"), null, null, Controller.ST7789);
    assertHolds(target, "board.cpp", "Panel_ST7789 lcd", "Touch_XPT2046");
  }

  @Test
  void sizeThatMeansASlowerControllerSlowsTheBusUnlessItIsGiven() {
    Recipe recipe = new Recipe();
    recipe.board = "esp32-s3";
    recipe.width = 160;
    recipe.height = 80;
    assertEquals(80.0 / 3, recipe.newTarget(Catalog.load()).board().busMhz(), 1e-9);
    recipe.busMhz = 40.0;
    assertEquals(40, recipe.newTarget(Catalog.load()).board().busMhz());
  }

  @Test
  void whatCannotWorkIsRefused() {
    Board c3 = Catalog.load().named("esp32-c3");
    Target u8g2 = Target.of(c3, null, DisplayKind.U8G2);

    assertThrows(BadInputException.class, () -> Target.of(c3, null, DisplayKind.TFT_ESPI));
    assertThrows(BadInputException.class, () -> u8g2.withPanel(70, 40, 0, 0.4));
    assertHolds(u8g2.withPanel(72, 40, 0, 0.4), "board.cpp", "U8G2_SSD1306_72X40_ER_F_HW_I2C");
  }

  @Test
  void usersOwnWiringReachesTheProject(@TempDir Path folder) throws IOException {
    String json =
        """
        {
          "badge": {"like": "pico", "wiring": {"pins": {"spi": {"dc": 3, "reset": null}, "buttons": {"a": 0}}}},
          "oled": {"like": "esp32", "display": "ssd1306", "panel": "mono", "width": 128, "height": 64},
          "clone": {"like": "cyd", "wiring": {"controller": "st7789", "pins": {"xpt2046": {"cs": 27}}}},
          "own": {"like": "esp32", "wiring": {"chip": "esp32-s3", "pins": {"i2c": {"sda": 1, "scl": 2}}}}
        }
        """;
    Catalog catalog = Catalog.load(List.of(Files.writeString(folder.resolve("mine.json"), json)));

    assertHolds(
        Target.of(catalog.named("badge")),
        "src/config.h",
        "PIN_SCK 18",
        "PIN_DC 3",
        "PIN_RESET -1",
        "{ -1, -1, -1, -1, 0, -1 }");
    assertHolds(Target.of(catalog.named("oled")), "board.cpp", "SpiBus", "facet_screen_mono");
    assertHolds(Target.of(catalog.named("clone")), "config.h", "PIN_TOUCH_CS 27", "PIN_DC 2");
    assertHolds(Target.of(catalog.named("own")), "README.md", "--fqbn esp32:esp32:esp32s3");
    assertHolds(Target.of(catalog.named("own")), "config.h", "PIN_SDA 1");
  }

  @Test
  void everyBoardKeepsItsUsualFrameworkAndPanel() {
    for (Board board : Catalog.load().boards()) {
      Target target = Target.of(board);
      assertEquals(board.framework(), target.framework().toString());
      assertEquals(board.bus(), target.board().bus());
      assertEquals(board.width(), target.board().width());
      assertEquals(board.dma(), target.board().dma(), "check and new disagree on " + board.name());
    }
  }

  @Test
  void usersBoardGetsTheProjectOfTheBoardThatItIsLike(@TempDir Path folder) throws IOException {
    String json =
        """
        {"badge": {"like": "qpad", "framework": "pico-sdk"}, "odd": {"like": "pico", "wiring": "z80"}}
        """;
    Catalog catalog = Catalog.load(List.of(Files.writeString(folder.resolve("mine.json"), json)));

    Target badge = Target.of(catalog.named("badge"));
    assertHolds(badge, "CMakeLists.txt", "PICO_BOARD seeed_xiao_rp2040");
    assertHolds(badge, "src/config.h", "PAD_PINS");
    assertThrows(BadInputException.class, () -> Target.of(catalog.named("odd")));
  }

  /** Offsets are those of TFT_eSPI's tables for each panel. */
  @ParameterizedTest
  @CsvSource({
    "240, 135, 0, 135, 240, 1, ST7789, 52, 40",
    "135, 240, 90, 135, 240, 1, ST7789, 52, 40",
    "320, 170, 180, 170, 320, 3, ST7789, 35, 0",
    "320, 240, 270, 240, 320, 0, ST7789, 0, 0",
    "240, 240, 90, 240, 240, 1, ST7789, 0, 0",
    "160, 80, 0, 80, 160, 1, ST7735S, 26, 1",
    "480, 320, 0, 320, 480, 1, ST7796, 0, 0"
  })
  void controllerGetsItsOwnSizeAndDrawsThePictureThatCheckDoes(
      int width,
      int height,
      int rotate,
      int columns,
      int rows,
      int turns,
      String chip,
      int left,
      int top) {
    Target target =
        Target.of(Catalog.load().named("esp32-c3")).withPanel(width, height, rotate, 40);

    assertHolds(target, "config.h", "WIDTH " + columns, "HEIGHT " + rows, "ROTATION " + turns);
    assertHolds(
        target, "board.cpp", "Panel_" + chip + " lcd", "x = " + left + " +", "y = " + top + " +");
    assertEquals(turns % 2 == 0 ? columns : rows, target.picture().width());
  }

  @Test
  void dsiPanelGetsTheClockThatTheEstimateAssumes() {
    Target usual = Target.of(Catalog.load().named("esp32-p4"));
    assertHolds(usual, "main/config.h", "DSI_PIXEL_MHZ 80");
    assertHolds(usual.withPanel(720, 1280, 90, 60), "main/config.h", "DSI_PIXEL_MHZ 60");
  }

  private static void assertHolds(Target target, String file, String... texts) {
    Map<String, String> own = Layout.of(target, "demo").templates();
    String template = own.getOrDefault(file, Path.of(file).getFileName().toString());
    String whole = EveryTarget.templatesOf(target).fill(template);
    List.of(texts).forEach(text -> assertTrue(whole.contains(text), text + " in " + whole));
  }
}
