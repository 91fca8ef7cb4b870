package org.facet3d.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.facet3d.boards.estimate.Prices;
import org.facet3d.desktop.OutputFiles;

/** What {@code scripts/performance} runs, from the root of the checkout. */
public final class Performance {
  private static final Page MANUAL = new Page(Path.of("docs/performance.md"));
  private static final Path BASELINE = Path.of("benchmarks/baseline.tsv");
  private static final Path PRICES =
      Path.of("boards/src/main/resources/org/facet3d/boards/estimate", Prices.FILE_NAME);

  private Performance() {}

  /** Takes {@code check}, or the parts to rewrite, or nothing for all of them. */
  public static void main(String[] arguments) throws IOException {
    Map<String, Runnable> parts = parts();
    List<String> chosen = arguments.length == 0 ? List.copyOf(parts.keySet()) : List.of(arguments);
    if (chosen.equals(List.of("check"))) {
      if (!Baseline.holds(Files.readString(BASELINE), Baseline.measure(), System.out)) {
        fail("A scene costs over 3% more. If that is meant, run: scripts/performance");
      }
      return;
    }
    if (!parts.keySet().containsAll(chosen)) {
      fail("Give check, or any of: " + String.join(" ", parts.keySet()));
    }
    if (!Files.isDirectory(Subject.REFERENCE_MODELS)) {
      fail("The timed scenes' models belong in " + Subject.REFERENCE_MODELS);
    }
    for (String name : chosen) {
      long start = System.nanoTime();
      parts.get(name).run();
      System.out.println(Table.format("%s took %.0f s\n", name, (System.nanoTime() - start) / 1e9));
    }
  }

  private static Map<String, Runnable> parts() {
    Map<String, Runnable> parts = new LinkedHashMap<>();
    addTable(parts, "peers", Targets::againstPeers);
    parts.put("readme", Performance::writeHeadline);
    addTable(parts, "targets", Targets::otherTargets);
    parts.put("baseline", () -> write(BASELINE, Baseline.text(Baseline.measure())));
    parts.put("prices", Performance::writePrices);
    parts.put(
        "cycles",
        () -> fill(new Page(Path.of("docs/board-speed.md")), "cycles", Rp2040Cycles.table()));
    addTable(parts, "stages", Stages::tables);
    addTable(parts, "sizes", Targets::sizes);
    addTable(parts, "code", Width::code);
    addTable(parts, "ram", Scale::ram);
    addTable(parts, "antialiasing", Scale::antialiasing);
    addTable(parts, "panels", Scale::panels);
    addTable(parts, "triangles", Scale::triangles);
    addTable(parts, "instances", Scale::instances);
    addTable(parts, "workers", Scale::workers);
    addTable(parts, "flash", Scale::flash);
    addTable(parts, "width", Width::table);
    addTable(parts, "effects", Width::effects);
    parts.put(
        "collisions",
        () -> fill(new Page(Path.of("docs/collisions.md")), "collisions", Collisions.table()));
    parts.put(
        "heightmaps",
        () -> fill(new Page(Path.of("docs/live-data.md")), "heightmaps", HeightMaps.table()));
    parts.put(
        "examples",
        () -> fill(new Page(Path.of("docs/examples.md")), "examples", Examples.table()));
    parts.put("levels", Performance::writeLevels);
    addTable(parts, "looks", Width::looks);
    addTable(parts, "jvm", JvmFrames::figures);
    return parts;
  }

  private static void addTable(Map<String, Runnable> parts, String name, Supplier<?> figures) {
    parts.put(name, () -> fill(MANUAL, name, figures.get()));
  }

  private static void writeHeadline() {
    fill(new Page(Path.of("README.md")), "headline", Targets.headline());
    write(Path.of("docs/pictures/speed.svg"), Chart.svg());
  }

  private static void writeLevels() {
    Page page = new Page(Path.of("docs/levels.md"));
    fill(page, "kit", Levels.kit());
    fill(page, "drives", Levels.drives());
  }

  private static void writePrices() {
    Prices prices = Calibration.fit();
    write(PRICES, prices.table());
    fill(new Page(Path.of("docs/fitting.md")), "errors", Calibration.errors(prices));
  }

  private static void fill(Page page, String name, Object figures) {
    System.out.println(figures);
    page.fill(name, figures);
  }

  private static void write(Path file, String text) {
    OutputFiles.write(file, text.getBytes(UTF_8));
  }

  @SuppressWarnings("SystemExitOutsideMain")
  private static void fail(String message) {
    System.err.println(message);
    System.exit(1);
  }
}
