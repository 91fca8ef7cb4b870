package org.facet3d.benchmarks;

import static org.facet3d.benchmarks.Table.millions;

import java.util.List;
import java.util.Map;
import org.facet3d.boards.core.CycleReport;
import org.facet3d.boards.core.CycleReport.Stored;
import org.facet3d.boards.core.Optimization;

/** The timed scenes in an RP2040's modelled cycles, against their targets. */
final class Rp2040Cycles {
  /** Thirty frames a second at 200 MHz. */
  private static final double USUAL_TARGET = 6.6e6;

  /** For the single models, nine tenths of what Facet 0.1.0 took. */
  private static final Map<String, Double> OTHER_TARGETS =
      Map.of(
          "box", 0.9 * 3.05e6,
          "fox", 0.9 * 1.17e6,
          "duck", 0.9 * 5.12e6,
          "cesiumman", 0.9 * 4.84e6,
          "teapot", 0.9 * 5.06e6,
          "kit", 15e6);

  private Rp2040Cycles() {}

  static Table table() {
    return Table.of(
        List.of(
            "Scene",
            "All in flash",
            "Hot code in RAM",
            "Misses: code",
            "Geometry",
            "Textures",
            "Target",
            "Result"),
        Subject.TIMED,
        Rp2040Cycles::row);
  }

  private static List<?> row(Subject scene) {
    CycleReport cycles = scene.cycles();
    Map<Stored, Long> missed = cycles.missed();
    double target = OTHER_TARGETS.getOrDefault(scene.name, USUAL_TARGET);
    return List.of(
        scene.name,
        millions(scene.bench().cycles(Optimization.SPEED, false).orElseThrow().perFrame()),
        millions(cycles.perFrame()),
        millions(missed.get(Stored.CODE) + missed.get(Stored.CONSTANTS)),
        millions(missed.get(Stored.GEOMETRY)),
        millions(missed.get(Stored.TEXELS) + missed.get(Stored.PALETTES)),
        millions(target),
        Targets.result(cycles.perFrame() / target));
  }
}
