package org.facet3d.boards.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CoreTools;
import org.facet3d.boards.core.Emulator;
import org.facet3d.boards.core.Firmware;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.core.Run;
import org.facet3d.boards.library.CAsset;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.desktop.Png;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.InputScript;
import org.facet3d.desktop.app.Playback;
import org.facet3d.importer.Resources;
import org.facet3d.importer.font.Characters;
import org.facet3d.importer.font.FontCompiler;
import org.facet3d.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fonts and smooth shapes in an app and from C, on the emulated cores. */
class LetteringOnCoresTest {
  @TempDir Path folder;

  @Test
  void anAppsFontsAndShapesAreTheJvmsOnEveryCore() throws IOException {
    CoreTools.need();
    Files.copy(Needs.font(), folder.resolve("façade.ttf"));
    Png.write(new BufferedImage(6, 3, BufferedImage.TYPE_BYTE_GRAY), folder.resolve("café.png"));
    Path source =
        Files.writeString(
            folder.resolve("Dial.java"), Resources.text(LetteringOnCoresTest.class, "Dial.java"));
    CompiledApp app = CompiledApp.compile(source);
    AppOnCore run = new AppOnCore(new Playback(app, app.panel(), InputScript.NONE, 12));

    assertEquals(List.of(), run.files().warnings());
    for (Core core : Core.values()) {
      assertEquals(OptionalInt.empty(), run.run(core).firstDifference(), core.toString());
    }
  }

  /** The bounds are tgx 1.1.4's counts; docs/2d.md has the method. */
  @Test
  void textLinesAndArcsFromCTakeFewerInstructionsThanTheFastestPeer() {
    CoreTools.need();
    Map<String, String> program = new TreeMap<>(CLibrary.sources());
    program.put("main.c", Resources.text(LetteringOnCoresTest.class, "lettering.c"));
    program.put(
        "font.h",
        new CAsset(
                "font",
                FontCompiler.compile(Needs.font(), 18, true, Characters.parse(Characters.USUAL))
                    .bytes(),
                "")
            .header());
    Emulator emulator =
        new Emulator(
            Firmware.build(Core.CORTEX_M4F, Optimization.SPEED, program), Duration.ofSeconds(60));

    long[] peer = {33_320, 77_280, 516_280};
    for (int job = 0; job < peer.length; job++) {
      Run run = emulator.run(new byte[] {(byte) job});

      assertTrue(run.figures().get("inked") > 700);
      assertTrue(run.instructions() < peer[job], job + " took " + run.instructions());
    }
  }
}
