package org.facet3d.boards.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CoreTools;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.app.AppMemory;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.InputScript;
import org.facet3d.desktop.app.Playback;
import org.facet3d.importer.Resources;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Apps whose C depends on more than their code: on names, files and static initialisers. */
class SameOnBoardsTest {
  private static final String IMPORTS =
      "import org.facet3d.app.*; import org.facet3d.canvas.*; import org.facet3d.math.*;\n";

  @TempDir Path folder;

  private CompiledApp compile(String name, String text) throws IOException {
    return CompiledApp.compile(Files.writeString(folder.resolve(name + ".java"), IMPORTS + text));
  }

  private static void assertSame(CompiledApp app, Core... cores) {
    CoreTools.need();
    AppOnCore run =
        new AppOnCore(
            new Playback(app, new AppPanel(96, 48, Panel.RGB565, 0), InputScript.NONE, 3));
    for (Core core : cores) {
      assertEquals(OptionalInt.empty(), run.run(core).firstDifference(), core.toString());
    }
  }

  @Test
  void classesMayHaveTheNamesOfFacetsOwnCode() throws IOException {
    String glue =
        Stream.of("app_start.c", "app_start.h", "app_main.c")
            .map(name -> Resources.text(AppInC.class, name))
            .collect(Collectors.joining());
    Set<String> names =
        new TreeSet<>(
            List.of(
                "FacetLauncher",
                "LoopWatch",
                "AllocationLog",
                "Runtime",
                "Config",
                "Internal",
                "Buffer",
                "Größe"));
    Pattern.compile("\\bapp_([a-z])([a-z]*)\\b")
        .matcher(glue)
        .results()
        .forEach(name -> names.add(name.group(1).toUpperCase(Locale.ROOT) + name.group(2)));
    String classes =
        names.stream()
            .map(
                "final class %s { static final int BYTES = 2, H = 1; int n = BYTES + H; }\n"
                    ::formatted)
            .collect(Collectors.joining());
    String uses = names.stream().map("sum += new %s().n;"::formatted).collect(Collectors.joining());

    CompiledApp app =
        compile(
            "Names",
            """
            public final class Names implements App {
              int sum;
              public void begin(Device d) { for (int i = 0; i < 2; i++) { %s } }
              public void update(Device d) { d.canvas().text(0, 0, sum + "°"); }
            }
            """
                    .formatted(uses)
                + classes);

    assertSame(app, Core.CORTEX_M4F);
    assertTrue(arenaBytes(app) > 0);
  }

  @Test
  void initialisersRunOnceAndAreNeverStale() throws IOException {
    Path log = Files.writeString(folder.resolve("runs.txt"), "");
    String text =
        """
        import java.nio.file.*;
        public final class Tables implements App {
          enum Size { ONLY(next()); final int n; Size(int n) { this.n = n; } }
          record Pair(int a, int[] b) {}
          static final Pair PAIR = new Pair(next(), new int[] {(int) (Math.random() * 1e6)});
          static int next() {
            try {
              return 1000 * Files.readString(Files.writeString(Path.of("%s"), "x", StandardOpenOption.APPEND)).length();
            } catch (java.io.IOException e) { throw new IllegalStateException(e); }
          }
          final byte[] room = new byte[PAIR.a() + Size.ONLY.n];
          public void update(Device d) { d.canvas().text(0, 0, room.length + " " + PAIR.b()[0]); }
        }
        """
            .formatted(log);

    long first = arenaBytes(compile("Tables", text));
    CompiledApp again = compile("Tables", text);

    assertEquals(3000 + 4000 - 1000 - 2000, arenaBytes(again) - first);
    assertSame(again, Core.CORTEX_M4F);
    assertEquals("xxxx", Files.readString(log));
  }

  @Test
  void floatsAndTheLibrarysClassesInCovariantArraysAreTheSameOnEveryCore() throws IOException {
    Path features = Checkout.root().resolve("translator/src/test/resources");
    Files.copy(
        features.resolve("apps/FloatArithmetic.java"), folder.resolve("FloatArithmetic.java"));
    Files.copy(features.resolve("features/Trace.java"), folder.resolve("Trace.java"));
    assertSame(
        compile(
            "Sums",
            """
            import org.facet3d.engine.Display;
            import org.facet3d.display.BufferDisplay;
            public final class Sums implements App, Trace {
              long sum;
              public void put(long value) { sum = Long.rotateLeft(sum * 1000003, 7) + value; }
              public int hide(int value) { return value; }
              public void begin(Device d) {
                FloatArithmetic.run(this);
                for (float x = -9; x < 9; x += 0.37f) {
                  put(Float.floatToIntBits(Floats.sin(x) + Floats.atan2(x, 2) * Floats.sqrt(x * x + 1)));
                }
                BufferDisplay[] buffers = {null, new BufferDisplay(new byte[8], 4, 0, 0)};
                Display[] displays = buffers;
                displays[0] = displays[1];
                displays[0].send(0, 0, 1, 1, new byte[2]);
                flag(buffers[0] == buffers[1]);
              }
              public void update(Device d) { d.canvas().text(0, 0, (int) sum + "\\n" + (sum >> 32)); }
            }
            """),
        Core.values());
  }

  private static long arenaBytes(CompiledApp app) {
    try (AppRunner runner = new AppRunner(app, app.panel())) {
      return new AppMemory(app, runner.files()).arenaBytes(app.settingsFor(app.panel()));
    }
  }
}
