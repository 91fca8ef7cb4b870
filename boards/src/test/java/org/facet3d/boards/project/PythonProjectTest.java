package org.facet3d.boards.project;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.facet3d.boards.SampleModel;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.catalog.Part;
import org.facet3d.boards.core.Tool;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.desktop.SourceFiles;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Resources;
import org.facet3d.importer.model.Progress;
import org.facet3d.testing.Needs;
import org.facet3d.testing.panel.OledModel;
import org.facet3d.testing.panel.PanelModel;
import org.facet3d.testing.panel.TftModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs projects' Python on CPython, and has models of the controllers decode what it sends. */
class PythonProjectTest {
  private static final ModelAsset CAR = new ModelLoader().textureSize(16).load(SampleModel.file());

  @TempDir private Path folder;

  @Test
  void anOledShowsTheFrameBuffer() throws IOException {
    byte[] pages = noise(1024);
    int[] expected =
        IntStream.range(0, 128 * 64)
            .map(i -> (pages[i / 1024 * 128 + i % 128] >> (i / 128 % 8) & 1) * 0xFFFF)
            .toArray();
    assertArrayEquals(expected, lcd(target("qpad", null), OledModel.ssd1306(), pages));
    assertArrayEquals(
        expected, lcd(target("esp32", DisplayKind.SH1106), OledModel.sh1106(), pages));
  }

  @Test
  void aColorPanelShowsTheStrips() throws IOException {
    assertShowsStrips(target("pico", null), TftModel.st7789(0, 0, 240, 320));
    assertShowsStrips(target("esp32-c6", DisplayKind.ILI9341), TftModel.ili9341());
    assertShowsStrips(target("rp2040-round", null), TftModel.gc9a01());
    assertShowsStrips(
        target("t-display", null).withPanel(135, 240, 0, 40), TftModel.st7789(52, 40, 135, 240));
  }

  @Test
  void everyChoiceCanBeWritten() {
    int count = 0;
    for (Board board : Catalog.load(List.of()).boards()) {
      for (DisplayKind display : Target.displaysFor(board, Framework.MICROPYTHON)) {
        assertTrue(RecordedDriver.values(target(board.name(), display)).containsKey("start"));
        count++;
      }
    }
    assertTrue(count > 20);
  }

  @Test
  void theModelIsFittedToTheHeapAndARefreshKeepsMain() throws IOException {
    Recipe recipe = new Recipe();
    recipe.board = "esp32";
    recipe.framework = Framework.MICROPYTHON;
    recipe.sky = "dusk";
    new ProjectFolder(folder, Progress.SILENT).write(recipe, new SourceFiles(false));
    assertTrue(Files.size(folder.resolve("generated/model.facet")) < 48 * 1024);
    String model = Files.readString(folder.resolve("generated/model.py"));
    assertTrue(model.contains("Sky\", or more"), model);
    assertTrue(model.contains("\n    sky.set_gradient(0x1A2050, 0xF0A070, 0x302838)\n"), model);
    Files.writeString(folder.resolve("main.py"), "mine");

    Recipe turned = new Recipe();
    turned.rotate = 90;
    new ProjectFolder(folder, Progress.SILENT).write(turned, new SourceFiles(false));

    assertEquals("mine", Files.readString(folder.resolve("main.py")));
    assertTrue(Files.readString(folder.resolve("generated/panel.py")).contains("WIDTH = 320"));
  }

  @Test
  void anOledOnItsSideIsRefused() {
    Target sideways = target("qpad", null).withPanel(128, 64, 90, 1);
    assertThrows(BadInputException.class, () -> Project.ofModel("demo", sideways, CAR));
  }

  private void assertShowsStrips(Target target, PanelModel panel) throws IOException {
    byte[] pixels = noise(2 * target.picture().width() * target.picture().height());
    int[] expected = ByteBuffer.wrap(pixels).asCharBuffer().chars().toArray();
    assertArrayEquals(expected, lcd(target, panel, pixels), target.board().name());
  }

  private int[] lcd(Target target, PanelModel panel, byte[] pixels) throws IOException {
    Needs.program("python3");
    Path project = folder.resolve(target.board().name());
    OutputFiles.writeFolder(project, Project.ofModel("demo", target, CAR).files());
    Files.write(project.resolve("pixels"), pixels);
    Files.writeString(project.resolve("run.py"), Resources.text(getClass(), "run_main.py"));
    String dc = target.board().wiring().pinsOf(Part.SPI).get("dc").toString();
    String log = new Tool("python3", "python3").run(project, List.of("run.py", dc, "pixels"));
    for (String[] event : log.lines().map(line -> line.split(" ", 2)).toList()) {
      switch (event[0]) {
        case "wait" -> panel.elapse(Integer.parseInt(event[1]));
        case "transfer" -> ((OledModel) panel).acceptTransfer(HexFormat.of().parseHex(event[1]));
        default -> panel.acceptAll(event[0].equals("data"), HexFormat.of().parseHex(event[1]));
      }
    }
    return panel.shown();
  }

  private static Target target(String board, DisplayKind display) {
    return Target.of(Catalog.load(List.of()).named(board), Framework.MICROPYTHON, display);
  }

  private static byte[] noise(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }
}
