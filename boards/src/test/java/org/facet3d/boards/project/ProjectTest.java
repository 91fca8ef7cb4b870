package org.facet3d.boards.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.importer.BadInputException;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
  private static final ModelAsset CAR =
      ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));

  private static final Pattern SETTING =
      Pattern.compile(
          "\\b((PIN|PANEL|PAD|OFFSET|DSI|BUS)_[A-Z_]+|ROTATION|INVERT|MIRROR|BGR|SWAP_BYTES"
              + "|BUTTON_PINS|TOUCH_SCREEN|USB_OUTPUT|BACK_HOLD_MILLISECONDS)\\b");

  private static final Pattern OWN_INCLUDE = Pattern.compile("#include \"(.*generated/.*)\"");

  @Test
  void everyChoiceHasItsHeadersAndDefinesTheSettingsThatItUses() {
    for (String name : new String[] {"qpad", "esp32-p4", "teensy4", "cyber-fidget"}) {
      Board board = Catalog.load().named(name);
      for (Framework framework : Target.frameworksFor(board)) {
        for (DisplayKind display : Target.displaysFor(board, framework)) {
          check(Target.of(board, framework, display));
        }
      }
    }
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

  /** Offsets are those of TFT_eSPI's tables for each glass. */
  @ParameterizedTest
  @CsvSource({
    "240, 135, 0, 135, 240, 1, ST7789, 52, 40",
    "135, 240, 90, 135, 240, 1, ST7789, 52, 40",
    "320, 170, 180, 170, 320, 3, ST7789, 35, 0",
    "320, 240, 270, 240, 320, 0, ST7789, 0, 0",
    "240, 240, 90, 240, 240, 1, ST7789, 0, 0",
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
        target, "board.cpp", "Panel_" + chip + " glass", "x = " + left + " +", "y = " + top + " +");
    assertEquals(turns % 2 == 0 ? columns : rows, target.picture().width());
  }

  @Test
  void dsiPanelGetsTheClockThatTheEstimateAssumes() {
    Target usual = Target.of(Catalog.load().named("esp32-p4"));
    assertHolds(usual, "main/config.h", "DSI_PIXEL_MHZ 80");
    assertHolds(usual.withPanel(720, 1280, 90, 60), "main/config.h", "DSI_PIXEL_MHZ 60");
  }

  private static void assertHolds(Target target, String file, String... texts) {
    String whole = new String(Project.ofModel("demo", target, CAR).files().get(file), UTF_8);
    List.of(texts).forEach(text -> assertTrue(whole.contains(text), text + " in " + whole));
  }

  private static void check(Target target) {
    Map<String, byte[]> files = Project.ofModel("demo", target, CAR).files();
    Layout layout = Layout.of(target, "demo");
    String config = new String(files.get(layout.code() + "config.h"), UTF_8);
    String board = new String(files.get(layout.code() + layout.boardFile()), UTF_8);
    SETTING
        .matcher(board)
        .results()
        .forEach(
            used ->
                assertTrue(
                    config.contains("#define " + used.group() + " "),
                    target + ": " + used.group()));
    OWN_INCLUDE
        .matcher(board)
        .results()
        .map(include -> Path.of(layout.code() + include.group(1)).toString())
        .forEach(path -> assertTrue(files.containsKey(path), target + ": " + path));
    assertFalse(new String(files.get("README.md"), UTF_8).contains("{{"), target.toString());
  }
}
