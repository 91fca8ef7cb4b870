package org.facet3d.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.facet3d.boards.app.AppOnCore;
import org.facet3d.boards.core.Core;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.InputScript;
import org.facet3d.desktop.app.Playback;

/** What the example apps cost, as {@code facet run --target cortex-m0plus} gives it. */
final class Examples {
  private record Example(String name, String file, int frames) {}

  private static final List<Example> ALL =
      List.of(
          new Example("fidget", "fidget/Fidget.java", 128),
          new Example("walker", "walker/Walker.java", 165),
          new Example("cube", "cube/Cube.java", 120),
          new Example("starfield", "starfield/Starfield.java", 120),
          new Example("track, lesson 6", "track/Lesson6.java", 144),
          new Example("explorer", "explorer/Explorer.java", 290),
          new Example("racer", "racer/Racer.java", 150),
          new Example("watch", "watch/Watch.java", 90));

  private Examples() {}

  static Table table() {
    return Table.of(
        List.of(
            "Example", "Screen", "Frames", "Instructions", "RP2040 cycles", "RAM, KB", "Code, KB"),
        ALL,
        Examples::row);
  }

  private static List<?> row(Example example) {
    Path file = Path.of("examples", example.file);
    Path input = file.resolveSibling("input.txt");
    InputScript script = Files.exists(input) ? InputScript.read(input) : InputScript.NONE;
    CompiledApp app = CompiledApp.compile(file);
    AppPanel panel = app.panel();
    AppOnCore run = new AppOnCore(new Playback(app, panel, script, example.frames));
    AppOnCore.Report report = run.run(Core.CORTEX_M0PLUS);
    if (report.firstDifference().isPresent()) {
      throw new IllegalStateException(file + " differs from the JVM on the core");
    }
    return List.of(
        example.name,
        panel.width() + "x" + panel.height() + (panel.isMono() ? ", one bit" : ""),
        example.frames,
        thousands(report.instructionsPerFrame()),
        thousands(run.cycles().orElseThrow().perFrame()),
        thousands(report.ramBytes()),
        thousands(report.codeBytes()));
  }

  private static long thousands(long count) {
    return Math.round(count / 1000.0);
  }
}
