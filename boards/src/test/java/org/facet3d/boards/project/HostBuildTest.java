package org.facet3d.boards.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.facet3d.boards.library.HostCompiler.run;
import static org.facet3d.testing.Images.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.facet3d.app.Button;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.library.HostCompiler;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.Looks;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Screen;
import org.facet3d.desktop.Stage;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.Controls;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Shading;
import org.facet3d.importer.Resources;
import org.facet3d.panel.TestCard;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Builds projects' own scenes for this computer, and compares their pictures with the JVM's. */
class HostBuildTest {
  @TempDir Path folder;

  private static Target target(String board) {
    return Target.of(Catalog.load().named(board));
  }

  private int[] frame(int number) throws IOException {
    BufferedImage picture =
        ImageIO.read(folder.resolve("frame-%04d.bmp".formatted(number)).toFile());
    return pixels(picture);
  }

  /** Quicker than CMake, since the library is not compiled again. */
  private void drawFrames(Map<String, byte[]> files, int frames, String... options) {
    OutputFiles.writeFolder(folder, files);
    List<String> arguments = new ArrayList<>(List.of(options));
    files.keySet().stream()
        .filter(path -> path.matches("(.*/)?(main|scene|model|app\\w*)\\.c"))
        .forEach(arguments::add);
    run(folder, HostCompiler.link(folder, "gcc", arguments).toString(), "" + frames);
  }

  @Test
  void readmeCommandsDrawTheRunningFoxFromASceneInCpp() throws IOException {
    Needs.program("cmake");
    ModelAsset fox = ModelAsset.load(Shared.path("reference/models/fox/Fox.gltf"));
    Target target = target("esp32");
    Project project = Project.ofModel("fox", target, fox, fox.findClip("Run"), target.stage());
    OutputFiles.writeFolder(folder, project.files());
    Files.move(folder.resolve("scene.c"), folder.resolve("scene.cpp"));
    for (String arguments : List.of("-S host -B build-host", "--build build-host --parallel")) {
      assertTrue(Files.readString(folder.resolve("README.md")).contains("cmake " + arguments));
      run(folder, "cmake", arguments.replace("parallel", "parallel 2"));
    }
    run(folder, folder.resolve("build-host/host").toString(), "12");

    Stage stage = new Stage(240, 320);
    stage.add(fox).play("Run");
    assertArrayEquals(ViewerScene.pixelsAfter(200, stage), frame(11));
  }

  @ParameterizedTest
  @EnumSource(names = {"SSD1306", "ADAFRUIT_SSD1327", "GC9A01", "GXEPD2"})
  void modelOnEachKindOfPanelIsAsOnTheDesktop(DisplayKind display) throws IOException {
    ModelAsset car = ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));
    Target target = Target.of(Catalog.load().named("pico"), null, display);
    drawFrames(Project.ofModel("car", target, car).files(), 3);

    Stage stage = target.board().stage();
    stage.add(car).play("0");
    assertArrayEquals(ViewerScene.pixelsAfter(50, stage), frame(2));
  }

  @ParameterizedTest
  @CsvSource({"SMOOTH, OUTLINE, METAL", "OUTLINE, BLOB, NONE"})
  void looksAreAsOnTheDesktop(Shading shading, Looks.Shadow shadow, Looks.Finish matcap)
      throws IOException {
    ModelAsset car =
        new ModelLoader().shading(shading).load(Checkout.root().resolve("examples/models/car.glb"));
    Target target = target("pico");
    BoardStage stage = target.stage();
    stage.setLooks(
        new Looks(
            Looks.skyOf("dusk"),
            shadow,
            matcap,
            2.5,
            true,
            true,
            shadow == Looks.Shadow.BLOB ? Antialiasing.FULL : Antialiasing.EDGES));
    drawFrames(Project.ofModel("car", target, car, 0, stage).files(), 3);
    assertArrayEquals(ViewerScene.pixelsAfter(50, stage), frame(2));
  }

  @ParameterizedTest
  @CsvSource({
    "qpad, walker/Walker.java",
    "esp32-p4, track/Lesson6.java",
    "cyber-fidget, fidget/Fidget.java"
  })
  void appDrawsWhatItDrawsOnTheJvm(String board, String file) throws IOException {
    CompiledApp app = CompiledApp.compile(Checkout.root().resolve("examples/" + file));
    drawFrames(Project.ofApp("app", target(board), app).files(), 3);

    try (AppRunner runner = new AppRunner(app, target(board).picture())) {
      for (int frame = 0; frame < 3; frame++) {
        runner.step(Controls.AT_REST, app.elapsedBefore(frame));
        assertArrayEquals(pixels(runner.picture()), frame(frame));
      }
    }
  }

  @Test
  void cyberFidgetAppHasTheButtonsAndTheWayBack() throws IOException {
    CompiledApp app = CompiledApp.compile(Checkout.root().resolve("examples/walker/Walker.java"));
    Map<String, byte[]> files = Project.ofApp("app", target("cyber-fidget"), app).files();
    OutputFiles.writeFolder(folder, files);
    for (String name : List.of("HAL.h", "ButtonManager.h", "MenuManager.h")) {
      Files.writeString(folder.resolve(name), Resources.text(HostBuildTest.class, "HAL.h"));
    }
    Files.writeString(
        folder.resolve("firmware.cpp"), Resources.text(HostBuildTest.class, "fidget_firmware.cpp"));
    // This computer's pointers are longer.
    Path config = folder.resolve("lib/FacetApp/config.h");
    Files.writeString(config, Files.readString(config).replace("MEMORY 512", "MEMORY 16384"));
    List<String> arguments = new ArrayList<>(List.of("-I.", "firmware.cpp"));
    files.keySet().stream()
        .filter(path -> path.matches("lib/.*/(FacetApp.cpp|(scene|app\\w*)\\.c)"))
        .forEach(arguments::add);
    arguments.add("-lstdc++");
    run(folder, HostCompiler.link(folder, "gcc", arguments).toString(), "");

    try (AppRunner runner = new AppRunner(app, app.panel())) {
      for (int frame = 0; frame < 10; frame++) {
        runner.step(Controls.AT_REST.with(Button.UP, true).with(Button.LEFT, true), 20);
      }
      byte[] pages = Files.readAllBytes(folder.resolve("lcd"));
      int[] lcd = new int[128 * 64];
      Arrays.setAll(
          lcd, i -> (pages[i / 1024 * 128 + i % 128] >> (i / 128 % 8) & 1) == 0 ? 0xFF000000 : -1);
      assertArrayEquals(pixels(runner.picture()), lcd);
    }
  }

  @Test
  void manualsGaugePointsUpWithTheSliderInTheMiddle() throws IOException {
    ModelAsset car = ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));
    Map<String, byte[]> files = Project.ofModel("gauge", target("esp32"), car).files();
    String page = Files.readString(Checkout.root().resolve("docs/projects.md"));
    files.put("scene.c", page.replaceAll("(?s).*```c\n(.*?)```.*", "$1").getBytes(UTF_8));
    drawFrames(files, 1);

    int[] picture = frame(0);
    Color needle = new Color(picture[120 * 240 + 120]);
    assertTrue(needle.getRed() > needle.getGreen() && needle.getBlue() == 0, needle.toString());
    assertEquals(picture[0], picture[160 * 240 + 160], "beside the needle");
    assertEquals(Color.WHITE.getRGB(), picture[160 * 240 + 1], "the dial's rim");
  }

  @Test
  void testCardTakesTheScenesPlace() throws IOException {
    ModelAsset car = ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));
    drawFrames(Project.ofModel("car", target("pico"), car).files(), 1, "-DTEST_CARD=1");

    Screen screen = new Screen(240, 320, Panel.RGB565);
    TestCard card = new TestCard(240, 320, false);
    card.setControls(0, 128, 0, 0);
    card.draw(screen, false);
    assertArrayEquals(pixels(screen.picture()), frame(0));
  }

  @Test
  void testCardOnRoundPanelIsWhole() throws IOException {
    ModelAsset car = ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));
    drawFrames(Project.ofModel("car", target("rp2040-round"), car).files(), 1, "-DTEST_CARD=1");

    Screen screen = new Screen(168, 168, Panel.RGB565);
    TestCard card = new TestCard(168, 168, false);
    card.setControls(0, 128, 0, 0);
    card.draw(screen, false);
    BufferedImage lcd = new BufferedImage(240, 240, BufferedImage.TYPE_INT_RGB);
    lcd.setRGB(36, 36, 168, 168, pixels(screen.picture()), 0, 168);
    assertArrayEquals(pixels(lcd), frame(0));
  }
}
