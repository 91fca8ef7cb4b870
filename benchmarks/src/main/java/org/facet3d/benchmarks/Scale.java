package org.facet3d.benchmarks;

import static org.facet3d.benchmarks.Table.format;
import static org.facet3d.benchmarks.Table.millions;

import java.util.List;
import org.facet3d.benchmarks.FeatureScene.Feature;
import org.facet3d.benchmarks.Shapes.Trait;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.harness.CoreRun;
import org.facet3d.boards.meter.FlashCache;
import org.facet3d.boards.meter.Meter;
import org.facet3d.boards.scene.TimedScene;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Shading;
import org.facet3d.tools.bench.Bench;

/** How a frame's cost follows RAM, panel, triangles, instances and workers, on one core. */
final class Scale {
  private static final Core CORE = Core.RV32IMAC;
  private static final int KIB = 1024;
  private static final int CACHE_BYTES = 16 * KIB;
  private static final double BUSIER_WORKERS_FRACTION = 0.6;
  private static final double MAX_COST_OF_HALF_THE_RAM = 1.4;

  private Scale() {}

  static Table ram() {
    return Table.of(
        List.of("Scene", "16 KiB", "24 KiB", "32 KiB", "64 KiB", "16 over 32", "Result"),
        Subject.TIMED,
        scene -> {
          double ratio =
              (double) scene.inRam(16 * KIB).instructions(CORE) / scene.instructions(CORE);
          return List.of(
              scene.name,
              List.of(
                  count(scene.inRam(16 * KIB)),
                  count(scene.inRam(24 * KIB)),
                  count(scene),
                  count(scene.inRam(64 * KIB))),
              Table.times(ratio),
              Targets.result(ratio / MAX_COST_OF_HALF_THE_RAM));
        });
  }

  static Table antialiasing() {
    return Table.of(
        List.of("Scene", "Off", "Edges", "More for each covered pixel", "Full", "Over off"),
        Subject.TIMED,
        scene -> {
          Subject edges =
              scene.with("edges", (stage, actor) -> stage.setAntialiasing(Antialiasing.EDGES));
          Subject full =
              scene.with("full", (stage, actor) -> stage.setAntialiasing(Antialiasing.FULL));
          long off = scene.instructions(CORE);
          return List.of(
              scene.name,
              count(scene),
              count(edges),
              (edges.instructions(CORE) - off) / scene.bench().coveredPixels(),
              count(full),
              Table.times((double) full.instructions(CORE) / off));
        });
  }

  static Table panels() {
    return Table.of(
        List.of("Panel", "Covered pixels", "In 32 KiB", "In 128 KiB"),
        List.of(
            List.of(128, 64),
            List.of(240, 135),
            List.of(240, 320),
            List.of(480, 320),
            List.of(800, 480),
            List.of(1280, 800)),
        size -> {
          Subject duck = Subject.DUCK.sized(size.get(0), size.get(1));
          return List.of(
              size.get(0) + "x" + size.get(1),
              duck.bench().coveredPixels(),
              count(duck),
              count(duck.inRam(128 * KIB)));
        });
  }

  static Table triangles() {
    return Table.of(
        List.of("Triangles", "Smooth", "Flat", "Covered pixels", "Asset bytes"),
        List.of(12, 36, 100, 300, 1000, 3000, 10_000, 20_000, 100_000),
        triangles -> {
          Subject ball = Subject.of("ball " + triangles, Shapes.ball(triangles, Trait.TEXTURE));
          int made = ball.asset().asset().triangleCount();
          return List.of(
              made,
              count(ball.shaded(Shading.SMOOTH)),
              count(ball.shaded(Shading.FLAT)),
              ball.bench().coveredPixels(),
              ball.asset().asset().length());
        });
  }

  static Table instances() {
    return Table.of(
        List.of("Instances", "Only the first in view", "Also one in ten of the rest", "RAM bytes"),
        List.of(1, 10, 50, 100, 200),
        instances -> {
          CoreRun hidden = new Featured(Subject.CAR, Feature.HIDDEN_CROWD, instances - 1).on(CORE);
          CoreRun seen = new Featured(Subject.CAR, Feature.CROWD, instances - 1).on(CORE);
          return List.of(
              instances,
              millions(hidden.instructionsPerFrame()),
              millions(seen.instructionsPerFrame()),
              seen.ramBytes());
        });
  }

  static Table workers() {
    return Table.of(
        List.of("Scene", "Two in 32 KiB", "Two with 32 KiB each", "Result"),
        Subject.TIMED,
        scene -> List.of(scene.name, busierFraction(scene, 32).get(0), busierFraction(scene, 64)));
  }

  /** The length of a frame on two cores, over that of one worker in 32 KiB. */
  private static List<String> busierFraction(Subject scene, int kib) {
    double fraction =
        (double) TwoCores.instructions(scene.inRam(kib * KIB)) / scene.instructions(CORE);
    return List.of(
        format("%.0f%%", 100 * fraction), Targets.result(fraction / BUSIER_WORKERS_FRACTION));
  }

  static Table flash() {
    return Table.of(
        List.of("Scene", "Asset bytes", "Reads", "Fetched in 8-byte lines", "In 32-byte lines"),
        List.of(
            Subject.BOX,
            Subject.FOX,
            Subject.DUCK,
            Subject.MAN,
            Subject.TEAPOT,
            Subject.MAN.playing(0),
            Subject.TOWN),
        Scale::flashRow);
  }

  private static List<?> flashRow(Subject scene) {
    Bench bench = scene.bench();
    FlashCache narrow = new FlashCache(CACHE_BYTES, 8);
    FlashCache wide = new FlashCache(CACHE_BYTES, 32);
    long[] reads = {0};
    Meter.work(
        TimedScene.class,
        bench.workload().input(),
        address -> {
          reads[0]++;
          narrow.read(address);
          wide.read(address);
        });
    return List.of(
        scene.name,
        bench.workload().assetBytes(),
        reads[0] / TimedScene.FRAMES,
        narrow.fetchedBytes() / TimedScene.FRAMES,
        wide.fetchedBytes() / TimedScene.FRAMES);
  }

  private static String count(Subject subject) {
    return millions(subject.instructions(CORE));
  }
}
