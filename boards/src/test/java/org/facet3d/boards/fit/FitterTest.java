package org.facet3d.boards.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.BoardUse;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.estimate.Estimate;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.LookScore;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.importer.BadInputException;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitterTest {
  private static final Path CAR = Checkout.root().resolve("examples/models/car.glb");

  @TempDir Path folder;

  /** A Pico with some of its figures changed. */
  private Board pico(String changes) throws IOException {
    Path file = Files.writeString(folder.resolve("boards.json"), "{\"pico\": {" + changes + "}}");
    return Catalog.load(List.of(file)).named("pico");
  }

  private static Fitted fit(Path model, Board board, double fps) {
    return new Fitter(board, board::stage, new ModelLoader(), fps).fit(model);
  }

  @Test
  void assetIsFittedToANumberOfBytesWithoutABoard() throws IOException {
    Supplier<BoardStage> stages = pico("")::stage;
    int max = ModelAsset.load(CAR).bytes().length * 6 / 10;

    Fitted fitted = Fitter.toBytes(max, stages, new ModelLoader()).fit(CAR);

    int length = fitted.model().bytes().length;
    assertTrue(length <= max && length > max / 2, length + " of " + max);
    Fitter hopeless = Fitter.toBytes(300, stages, new ModelLoader());
    String message = assertThrows(BadInputException.class, () -> hopeless.fit(CAR)).getMessage();
    assertTrue(message.contains("300 bytes") && message.contains("raise --bytes"), message);
  }

  @Test
  void modelThatFitsLosesNothing() throws IOException {
    Fitted fitted = fit(CAR, pico(""), 10);

    assertEquals(List.of(), fitted.givenUp());
    assertEquals(ModelAsset.load(CAR).bytes().length, fitted.model().bytes().length);
    assertTrue(fitted.comparison().isEmpty());
  }

  @Test
  void ramGrowsWhileItPaysAndLeavesHalf() throws IOException {
    Board board = pico("");
    ModelAsset car = ModelAsset.load(CAR);
    IntToDoubleFunction fpsIn =
        bytes -> {
          BoardStage stage = board.stage();
          stage.setRam(bytes);
          return BoardReport.of(board, stage, stage.add(car)).estimate().fps();
        };

    BoardStage stage = board.stage();
    Estimate usual = BoardReport.of(board, stage, stage.add(car)).estimate();
    int ram = usual.workload().ramBytes();
    int max = BoardUse.usualLimit(board);
    assertEquals(new BoardUse(true, true, 2, usual.ramBytes() - ram), usual.pace().use());
    assertTrue(usual.ramBytes() <= board.ramBytes() / 2);
    assertTrue(ram <= max && fpsIn.applyAsDouble(Math.min(max, 2 * ram)) < 1.03 * usual.fps());
    assertTrue(ram == 32768 || usual.fps() >= 1.03 * fpsIn.applyAsDouble(32768));
    assertEquals(32768, stage.ramBytes());
    assertEquals(32768, fit(CAR, pico("\"ram_bytes\": 60000"), 0).ramBytes());
    assertEquals(32768, fit(CAR, pico("\"bus_mhz\": 1"), 0).ramBytes());
  }

  @Test
  void speedTakesOnlyTheRamThatTheSceneLeaves() throws IOException {
    Board board = pico("");
    for (int scene = 32768; scene < board.ramBytes() - 1024; scene += 1024) {
      assertTrue(scene + BoardUse.of(board, scene, scene).ramBytes() <= board.ramBytes());
    }
    assertEquals(1, BoardUse.of(board, 16384, 12000).workers());
    assertEquals(1, BoardUse.of(pico("\"processors\": 1"), 65536, 60000).workers());
  }

  @Test
  void aBoardsOwnCyclesReplaceTheModel() throws IOException {
    Estimate modelled = fit(CAR, pico(""), 0).estimate();
    Estimate told = fit(CAR, pico("\"cycles_per_instruction\": 3"), 0).estimate();

    assertEquals(3.0 * told.instructions(), told.pace().cycles());
    assertEquals(1.55, modelled.pace().cycles() / modelled.instructions(), 0.2);
  }

  @Test
  void trianglesGoUntilTheRateIsJustReached() throws IOException {
    Board board = pico("\"width\": 128, \"height\": 128");
    Path teapot = Shared.path("reference/models/teapot.obj");
    double wanted = 2 * fit(teapot, board, 0).estimate().fps();

    Fitted fitted = fit(teapot, board, wanted);

    double fps = fitted.estimate().fps();
    assertTrue(fps >= wanted && fps < 1.15 * wanted, fps + " for " + wanted);
    assertTrue(
        fitted.givenUp().get(0).startsWith("triangles, from 6,320 to "), fitted.lines().toString());
    assertTrue(fitted.comparison().isPresent());
  }

  @Test
  void ruinIsRefusedWithARateThatIsThenGranted() throws IOException {
    Board board = pico("\"mhz\": 12, \"width\": 128, \"height\": 128");
    String message = assertThrows(BadInputException.class, () -> fit(CAR, board, 45)).getMessage();
    Matcher rate = Pattern.compile("give --fps ([0-9.]+),").matcher(message);
    assertTrue(rate.find(), message);

    Fitted fitted = fit(CAR, board, Double.parseDouble(rate.group(1)));

    assertTrue(fitted.estimate().fps() >= Double.parseDouble(rate.group(1)));
    assertEquals(new LookScore(ModelAsset.load(CAR)).of(fitted.model()), fitted.score(), 1e-9);
    assertTrue(fitted.score() <= 20, fitted.lines().toString());
  }

  @Test
  void trianglesThatTheUserChoseAreObeyedWithAWarning() throws IOException {
    Board board = pico("");
    Fitted fitted = new Fitter(board, board::stage, new ModelLoader().triangles(10), 5).fit(CAR);

    assertTrue(fitted.model().asset().triangleCount() <= 10);
    assertTrue(fitted.model().warnings().toString().contains("ruined"));
  }

  @Test
  void texturesShrinkBeforeTrianglesWhenFlashIsShort() throws IOException {
    Path man = Shared.path("reference/models/CesiumMan.glb");
    long whole = fit(man, pico(""), 0).estimate().flashBytes();
    Board board = pico("\"framework_bytes\": 0, \"app_bytes\": " + (whole - 20_000));

    Fitted fitted = fit(man, board, 0);
    assertEquals(List.of("texture size, from 256 to 128"), fitted.givenUp());
    assertTrue(fitted.estimate().flashBytes() <= board.appBytes());
  }

  @Test
  void keysThinOutWhenTheyFillTheFlash() throws IOException {
    Path fox = Shared.path("reference/models/fox/Fox.gltf");
    Board roomy = pico("");
    Estimate small =
        new Fitter(roomy, roomy::stage, new ModelLoader().textureSize(64), 0).fit(fox).estimate();
    Board board = pico("\"framework_bytes\": 0, \"app_bytes\": " + (small.flashBytes() - 1000));

    List<String> givenUp = fit(fox, board, 0).givenUp();

    assertEquals(
        List.of(
            "texture size, from 256 to 64",
            "keys, so that clips stray by up to 0.8% of the radius"),
        givenUp);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "bus_mhz": 10      | 40 | frames a second at 10.0 MHz; lower --fps or raise --bus-mhz
          "mhz": 1           | 30 | triangles make only
          "app_bytes": 70000 | 0  | bytes of flash, code included, and 4,464 are free
          "ram_bytes": 4000  | 0  | bytes of RAM and it has 4,000; lower --size
          """)
  void saysPlainlyWhenNothingCanFit(String changes, double fps, String why) throws IOException {
    Board board = pico(changes);

    String message = assertThrows(BadInputException.class, () -> fit(CAR, board, fps)).getMessage();

    assertTrue(message.contains("car.glb cannot be fitted to pico: "), message);
    assertTrue(message.contains(why), message);
  }
}
