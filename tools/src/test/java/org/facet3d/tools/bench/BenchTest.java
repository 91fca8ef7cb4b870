package org.facet3d.tools.bench;

import static org.facet3d.testing.Images.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.facet3d.boards.catalog.BoardUse;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CycleReport;
import org.facet3d.boards.core.CycleReport.Stored;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.core.Profile;
import org.facet3d.boards.estimate.Prices;
import org.facet3d.boards.estimate.Workload;
import org.facet3d.boards.harness.CoreRun;
import org.facet3d.boards.harness.Recording;
import org.facet3d.boards.meter.Work;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Panel;
import org.facet3d.engine.Shading;
import org.facet3d.importer.read.Sides;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;
import org.facet3d.testing.PictureMatch;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BenchTest {
  private static final ModelAsset CAR =
      ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));

  private static void needCores() {
    Core.programs().forEach(Needs::program);
  }

  /** Runs on every core, which must draw the JVM's frames within the RAM that was promised. */
  private static Recording onEveryCore(Bench bench) {
    needCores();
    Recording expected = bench.onJvm();
    List<CoreRun> runs =
        List.of(Core.values()).parallelStream().map(c -> bench.on(c, Optimization.SPEED)).toList();
    for (CoreRun run : runs) {
      assertEquals(OptionalInt.empty(), run.frames().firstDifference(expected));
      int promised = bench.workload().ramBytes();
      assertTrue(run.ramBytes() <= promised, run.ramBytes() + " bytes of " + promised);
      assertTrue(run.ramBytes() > promised - 2048, run.ramBytes() + " bytes of " + promised);
    }
    return runs.get(0).frames();
  }

  @Test
  void hotCodeFitsItsRamAndSparesMostMissesOfCode() {
    needCores();
    BoardStage stage = new BoardStage(240, 320, 1);
    Bench bench = new Bench(Workload.of(stage, stage.add(CAR)));
    for (Core core : Core.values()) {
      int bytes = bench.ramCodeBytes(core, Optimization.SPEED);
      assertTrue(
          bytes <= BoardUse.HOT_CODE_BYTES, core + ": " + bytes + "; take @Hot off a method");
    }

    CycleReport inRam = bench.cycles(Optimization.SPEED, true).orElseThrow();
    CycleReport inFlash = bench.cycles(Optimization.SPEED, false).orElseThrow();

    assertEquals(1, (double) inRam.withoutMisses() / inFlash.withoutMisses(), 0.01);
    assertTrue(4 * inRam.missed().get(Stored.CODE) < inFlash.missed().get(Stored.CODE));
    assertTrue(inRam.missed().get(Stored.TEXELS) > 0 && inRam.missed().get(Stored.GEOMETRY) > 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "fox", "duck", "cesiumman", "teapot"})
  void timedSceneMatchesItsReferenceOnEveryCore(String scene) {
    Map<String, String> row =
        Shared.table("peers.tsv").stream()
            .filter(peers -> peers.get("scene").equals(scene))
            .findFirst()
            .orElseThrow();
    Shading shading = Shading.valueOf(row.get("shading").toUpperCase(Locale.ROOT));
    BoardStage stage = new BoardStage(240, 320, 1);
    stage.setBackground(PictureMatch.BACKGROUND);
    Actor actor =
        stage.add(
            new ModelLoader()
                .sides(Sides.FILE)
                .mipmaps(false)
                .shading(shading)
                .load(Shared.path("reference/" + row.get("model"))));
    actor.setShading(shading);
    Bench bench = new Bench(Workload.of(stage, actor));

    Recording frames = onEveryCore(bench);

    assertEquals(32768, bench.workload().ramBytes());
    for (String frame : List.of("02", "11")) {
      PictureMatch.of(
              Shared.path("reference/timed/" + scene + "-" + frame + ".png"),
              bench.picture(frames, Integer.parseInt(frame)))
          .assertWithin(0.03);
    }
    double covered = Double.parseDouble(row.get("covered_pixels"));
    assertEquals(covered, bench.coveredPixels(), 0.005 * covered);
  }

  @ParameterizedTest
  @ValueSource(strings = {"models/BoxTextured.glb", "models/Duck.glb", "imports/jacked.obj"})
  void estimateIsWithinAFifthOnModelsThatThePricesHaveNotSeen(String model) {
    needCores();
    BoardStage stage = new BoardStage(240, 320, 1);
    Bench bench =
        new Bench(
            Workload.of(stage, stage.add(ModelAsset.load(Shared.path("reference/" + model)))));
    Work work = bench.workload().work();
    long cycles = bench.cycles(Optimization.SPEED, true).orElseThrow().perFrame();
    assertEquals(1, (double) Prices.standard().cycles(work) / cycles, 0.2, "RP2040 cycles");

    for (Core core : Core.values()) {
      CoreRun run = bench.on(core, Optimization.SPEED);
      double estimate = (double) Prices.standard().instructions(work, core);
      assertEquals(
          1, estimate / run.instructionsPerFrame(), 0.2, core + ": scripts/performance refits");
    }
  }

  /** The deepest calls: clipping, effects, skins and lines, behind two display adapters. */
  @ParameterizedTest
  @CsvSource({
    "reference/models/CesiumMan.glb, SMOOTH, 0.15",
    "reference/models/CesiumMan.glb, OUTLINE, 0.15",
    "reference/models/AlphaBlendModeTest.glb, SMOOTH, 0.15",
    "reference/models/vertexcolor/VertexColorTest.gltf, SMOOTH, 2.6"
  })
  void leastRamHoldsTheDeepestStack(String model, Shading shading, double distance) {
    BoardStage stage = new BoardStage(64, 128, 1);
    stage.setPanel(Panel.MONO);
    stage.setRotation(90);
    Actor actor = stage.add(new ModelLoader().shading(shading).load(Shared.path(model)));
    actor.setShading(shading);
    if (!actor.model().clips().isEmpty()) {
      actor.play("0");
    }
    stage.setRam(stage.minRamBytes());

    onEveryCore(new Bench(Workload.of(stage, actor).seenFrom(20, distance)));
  }

  @ParameterizedTest
  @CsvSource({"RGB565, 0, false", "RGB565, 270, true", "MONO, 90, false"})
  void framesAreThoseThatAStageDraws(Panel panel, int rotation, boolean spi) {
    BoardStage stage = new BoardStage(100, 75, 1);
    stage.setPanel(panel);
    stage.setRotation(rotation);
    stage.setBoardOptions(spi ? Workload.SPI_OPTIONS : 0);
    Actor actor = stage.add(CAR);
    actor.play("Drive");
    Bench bench = new Bench(Workload.of(stage, actor));

    actor.seek(0.375);
    stage.setLight(4, 7, 6, 0.3, 0.7);
    stage.orbit(6 * 22.5, 20, 2.6);
    assertArrayEquals(pixels(stage.draw()), pixels(bench.picture(bench.onJvm(), 6)));
  }

  /** Fails when the engine's classes or loops have moved away from what the breakdown knows. */
  @Test
  void breakdownKnowsEveryStageAndUnit() {
    needCores();
    BoardStage stage = new BoardStage(240, 320, 1);
    Bench bench = new Bench(Workload.of(stage, stage.add(CAR)));
    Profile profile = bench.profile(Core.RV32IMAC, Optimization.SPEED);

    Breakdown breakdown = Breakdown.of(bench, profile);

    assertEquals(
        List.of("vertex", "model triangle", "triangle set up", "row", "covered pixel"),
        breakdown.units().stream().map(Breakdown.Unit::name).toList());
    long frame = profile.total() / 16;
    assertTrue(breakdown.stages().get(Breakdown.OTHER) < frame / 25, breakdown.toString());
  }

  @Test
  void stillViewerLinksNoOptionalFeature() {
    needCores();
    BoardStage stage = new BoardStage(240, 320, 1);
    Bench bench = new Bench(Workload.of(stage, stage.add(CAR)));

    Set<String> symbols =
        bench.profile(Core.CORTEX_M0PLUS, Optimization.SPEED).firmware().symbols().keySet();

    assertTrue(symbols.contains("facet_viewer_draw"));
    for (String symbol : symbols) {
      assertFalse(symbol.matches("facet_(animator|effects|mono|line_art).*"), symbol);
    }
  }
}
