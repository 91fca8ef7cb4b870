package org.facet3d.boards.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.BoardUse;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CoreTools;
import org.facet3d.boards.core.Emulator;
import org.facet3d.boards.core.Firmware;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.importer.Resources;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The host build has longer pointers and more memory, so it cannot show that a board's is enough.
 */
class ProjectMemoryTest {
  @ParameterizedTest
  @CsvSource({
    "qpad, walker/Walker.java",
    "esp32-p4, track/Lesson6.java",
    "cyber-fidget, fidget/Fidget.java",
    "pico, ../boards/src/test/resources/apps/Litter.java",
    "esp32, models/car.glb",
    "qpad, models/car.glb"
  })
  void arenaIsEnoughOnA32BitCoreAndLittleIsSpare(String name, String example) {
    CoreTools.need();
    Board board = Catalog.load().named(name);
    Target target = Target.of(board);
    Path file = Checkout.root().resolve("examples/" + example);
    Project project =
        example.endsWith(".java")
            ? Project.ofApp("demo", target, CompiledApp.compile(file))
            : Project.ofModel("demo", target, ModelAsset.load(file));

    Map<String, String> sources = CLibrary.sources();
    project
        .files()
        .forEach(
            (path, bytes) -> {
              String own = Path.of(path).getFileName().toString();
              if (own.matches("(scene|model|app|project|file\\d).*\\.[ch]")) {
                sources.put(own, new String(bytes, UTF_8).replaceAll("\"\\S*generated/", "\""));
              }
            });
    sources.put("weigh.c", Resources.text(ProjectMemoryTest.class, "weigh.c"));
    sources.put(
        "weigh.h",
        "enum { WIDTH = %d, HEIGHT = %d, OPTIONS = %d, QUARTER_TURNS = %d };\n"
            .formatted(
                board.width(), board.height(), board.rendererOptions(), board.rotate() / 90));
    Emulator emulator =
        new Emulator(
            Firmware.build(Core.RV32IMAC, Optimization.SPEED, sources), Duration.ofMinutes(2));

    long alone = emulator.run(new byte[] {0}).figures().get("arena_bytes");
    long shared = emulator.run(new byte[] {1}).figures().get("arena_bytes");
    boolean hasTwo =
        project.files().values().stream()
            .anyMatch(bytes -> new String(bytes, UTF_8).contains("#define SECOND_CORE 1"));
    long arena = project.ramBytes() - (hasTwo ? BoardUse.SECOND_WORKER_BYTES : 0);
    String figures = "%d and %d of %d".formatted(alone, shared, arena);
    assertTrue(Math.max(alone, shared) <= arena, figures);
    assertTrue(alone >= 0.95 * arena, figures);
  }
}
