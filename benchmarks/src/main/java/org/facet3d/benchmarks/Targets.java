package org.facet3d.benchmarks;

import static org.facet3d.benchmarks.Table.atLeastTimes;
import static org.facet3d.benchmarks.Table.change;
import static org.facet3d.benchmarks.Table.format;
import static org.facet3d.benchmarks.Table.millions;
import static org.facet3d.benchmarks.Table.times;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import org.facet3d.benchmarks.Subject.Cost;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.estimate.Workload;
import org.facet3d.engine.Shading;

/** The tables that set Facet against its peers and against the project's targets. */
final class Targets {
  /** In the order that tables show them. */
  static final List<Core> CORES = List.of(Core.CORTEX_M4F, Core.RV32IMAC, Core.CORTEX_M0PLUS);

  /** A bound on the instructions of a frame. */
  record Budget(Subject subject, Core core, long instructions) {}

  static final List<Budget> BUDGETS =
      List.of(
          new Budget(Subject.MAN.playing(0), Core.RV32IMAC, 2_600_000),
          new Budget(Subject.FOX.playing(0), Core.RV32IMAC, 800_000),
          new Budget(Subject.TEAPOT.shaded(Shading.WIRE), Core.CORTEX_M4F, 1_300_000),
          new Budget(Subject.CAR.onOled().shaded(Shading.OUTLINE), Core.CORTEX_M0PLUS, 500_000),
          new Budget(Subject.CAR.onOled().shaded(Shading.FLAT), Core.CORTEX_M0PLUS, 500_000));

  private static final Map<Core, Double> MIN_GAIN =
      Map.of(Core.CORTEX_M4F, 2.0, Core.RV32IMAC, 3.0, Core.CORTEX_M0PLUS, 4.0);

  private static final Map<Core, Double> MIN_GAIN_ON_WORLDS =
      Map.of(Core.CORTEX_M4F, 2.5, Core.RV32IMAC, 3.5, Core.CORTEX_M0PLUS, 4.0);

  /** These worlds are held to three times on cortex-m4f. */
  private static final List<String> FLAT_WORLDS = List.of("dungeon", "town", "crates");

  private Targets() {}

  /** How many times fewer instructions Facet takes than the faster peer. */
  static double speedUp(Subject scene, Core core) {
    return (double) Peers.of(scene, core).fewest() / scene.instructions(core);
  }

  private static double minSpeedUp(Subject scene, Core core) {
    if (core == Core.CORTEX_M4F && FLAT_WORLDS.contains(scene.name)) {
      return 3;
    }
    return (Subject.WORLDS.contains(scene) ? MIN_GAIN_ON_WORLDS : MIN_GAIN).get(core);
  }

  static double meanSpeedUp(Core core) {
    return Math.exp(
        Subject.TIMED.parallelStream()
            .mapToDouble(s -> Math.log(speedUp(s, core)))
            .average()
            .orElseThrow());
  }

  /** The README's sentence. */
  static String headline() {
    List<String> parts = new ArrayList<>();
    for (Core core : CORES) {
      double min = Subject.TIMED.stream().mapToDouble(s -> speedUp(s, core)).min().orElseThrow();
      parts.add(
          format(
              "**%s** on %s (%s at worst)",
              atLeastTimes(meanSpeedUp(core)), core, atLeastTimes(min)));
    }
    return "Over five models and six worlds at 240x320, in 32 KiB of RAM, Facet takes fewer\n"
        + "instructions a frame than the faster of tgx and small3dlib, which use 309 KB and"
        + " 462 KB,\n"
        + "by a geometric mean of\n"
        + String.join(",\n", parts)
        + ".";
  }

  static Table againstPeers() {
    Table table =
        new Table(
            List.of(
                "Core",
                "Scene",
                "Facet",
                "Faster peer",
                "Its count",
                "Speed-up",
                "Target",
                "Result"));
    for (Core core : CORES) {
      double mean = meanSpeedUp(core);
      for (Subject scene : Subject.TIMED) {
        Peers peers = Peers.of(scene, core);
        table.row(
            core,
            scene.name,
            millions(scene.instructions(core)),
            peers.faster(),
            millions(peers.fewest()),
            times(speedUp(scene, core)),
            format("%.1fx", minSpeedUp(scene, core)),
            result(minSpeedUp(scene, core) / speedUp(scene, core)));
      }

      table.row(
          core, "geometric mean", List.of("", "", ""), "**" + times(mean) + "**", List.of("", ""));
    }
    return table;
  }

  static Table otherTargets() {
    Table table = new Table(List.of("Work", "Measured", "At most", "Result"));
    for (Budget budget : BUDGETS) {
      double count = (double) budget.subject.instructions(budget.core);
      table.row(
          budget.subject.name + ", on " + budget.core,
          millions(count) + " million",
          millions(budget.instructions) + " million",
          result(count / budget.instructions));
    }
    addWorst(
        table,
        "Built with -Os",
        1.05,
        (scene, core) -> (double) scene.cost(core, Optimization.SIZE).instructions());
    addWorst(
        table,
        "High byte first with two strips",
        1.15,
        (scene, core) ->
            (double) scene.withOptions("SPI", Workload.SPI_OPTIONS).instructions(core));
    for (Subject scene : Subject.MODELS) {
      int max = Peers.of(scene, Core.RV32IMAC).tgxAssetBytes();

      int bytes = scene.asset().asset().length();

      table.row(
          "Asset bytes, " + scene.name + ", against tgx's",
          bytes,
          max,
          result((double) bytes / max));
    }
    int code = Subject.DUCK.cost(Core.CORTEX_M4F, Optimization.SPEED).codeBytes();
    int maxCode = 48 * 1024;
    return table.row(
        "Code bytes of a static textured viewer, on cortex-m4f",
        code,
        maxCode,
        result((double) code / maxCode));
  }

  /** For each core, the timed scene that a variation slows the most. */
  private static void addWorst(
      Table table, String work, double max, ToDoubleBiFunction<Subject, Core> instructions) {
    for (Core core : CORES) {
      Map.Entry<Subject, Double> worst =
          Subject.TIMED.parallelStream()
              .map(s -> Map.entry(s, instructions.applyAsDouble(s, core) / s.instructions(core)))
              .max(Map.Entry.comparingByValue())
              .orElseThrow();
      table.row(
          work + ", on " + core + "; the worst scene is " + worst.getKey().name,
          change(worst.getValue()),
          change(max),
          result(worst.getValue() / max));
    }
  }

  static Table sizes() {
    Table table =
        new Table(
            List.of(
                "Scene",
                "Triangles",
                "Covered pixels",
                "Peers' pixels",
                "Asset",
                "RAM",
                "Stack in it"));
    for (Subject scene : Subject.TIMED) {
      Cost cost = scene.cost(Core.CORTEX_M4F, Optimization.SPEED);
      table.row(
          scene.name,
          scene.asset().asset().triangleCount(),
          scene.bench().coveredPixels(),
          Peers.of(scene, Core.CORTEX_M4F).coveredPixels(),
          scene.asset().asset().length(),
          cost.ramBytes(),
          cost.stackBytes());
    }
    return table;
  }

  /** Says whether a cost kept to its bound, given the one over the other. */
  static String result(double costOverBound) {
    double percent = 100 * (costOverBound - 1);
    return percent <= 0 ? "met" : format("**missed** by %.1f%%", Math.max(0.1, percent));
  }
}
