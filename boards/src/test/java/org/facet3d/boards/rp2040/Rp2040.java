package org.facet3d.boards.rp2040;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.facet3d.boards.app.AppInC;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CoreException;
import org.facet3d.boards.core.Firmware;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.core.Tool;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.desktop.app.AppFiles;
import org.facet3d.desktop.app.Playback;
import org.facet3d.importer.Resources;
import org.facet3d.importer.Scratch;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;

/** Plays apps on rp2040js, through a panel driver and the chip's own I2C, SPI and DMA. */
final class Rp2040 {
  private static final String PACKAGE = "rp2040js@1.4.3";
  private static final long FLASH = 0x10000000L;
  private static final Core CORE = Core.CORTEX_M0PLUS;

  enum Kind {
    COMMAND,
    DATA,
    I2C,
    DELAY
  }

  /** A run of SPI bytes, an I2C transfer, or a delay of {@code value} milliseconds. */
  record Event(Kind kind, int value, byte[] bytes) {}

  /** One frame. Only {@code cyclesWithBus} includes the time spent waiting for the bus. */
  record Frame(
      long instructions, long cycles, long flashMisses, long cyclesWithBus, List<Event> events) {}

  private Rp2040() {}

  /** Returns start-up, as if it were a frame, and then each frame. */
  static List<Frame> play(Playback playback, AppFiles files, int bufferBytes, Path folder)
      throws IOException {
    Needs.program(CORE.tool("gcc").name());
    Path script = install().resolve("run.mjs");
    OutputFiles.write(script, Resources.bytes(Rp2040.class, "run.mjs"));
    Firmware firmware = build(playback, files, bufferBytes);
    String elf = firmware.elf().toString();
    Tool objcopy = CORE.tool("objcopy");
    objcopy.run(folder, List.of("-Obinary", "-j.runtime", "-j.text", elf, "flash.bin"));
    objcopy.run(folder, List.of("-Obinary", "-j.hot", "-j.data", elf, "data.bin"));
    Map<String, Long> symbols = firmware.symbols();
    new Tool("node", "nodejs")
        .run(
            folder,
            List.of(
                script.toString(),
                folder.toString(),
                symbols.get("core_main").toString(),
                symbols.get("core_stack_top").toString(),
                symbols.get("core_hot_start").toString()));
    return List.of(
        new ObjectMapper().readValue(folder.resolve("frames.json").toFile(), Frame[].class));
  }

  private static Firmware build(Playback playback, AppFiles files, int bufferBytes) {
    String frames =
        IntStream.range(0, playback.frames())
            .mapToObj(
                i ->
                    "{%d, %d}"
                        .formatted(
                            playback.app().elapsedBefore(i), playback.script().at(i).buttons()))
            .collect(Collectors.joining(", "));
    Map<String, String> sources = AppInC.files(playback.app(), files);
    sources.putAll(CLibrary.sources());
    sources.put("rp2040_main.c", Resources.text(Rp2040.class, "rp2040_main.c"));
    sources.put(
        "rp2040_play.h",
        """
        #define PLAY_MONO %b
        #define PLAY_WIDTH %d
        #define PLAY_HEIGHT %d
        #define PLAY_BUFFER_BYTES %d
        #define PLAY_FRAMES %s
        """
            .formatted(
                playback.panel().isMono(),
                playback.panel().width(),
                playback.panel().height(),
                bufferBytes,
                frames));
    return Firmware.buildAt(FLASH, CORE, Optimization.SPEED, sources).withHotCodeInRam();
  }

  /**
   * The folder in which the emulator can be imported, after fetching it if this is the first run.
   */
  private static Path install() throws IOException {
    Needs.program("node");
    Path home = Checkout.root().resolve("target").resolve(PACKAGE);
    if (!Files.exists(home.resolve("package-lock.json"))) {
      Needs.program("npm");
      // It gets its name only when it is whole, since another JVM may want it meanwhile.
      try (Scratch scratch =
          new Scratch(
              Files.createTempDirectory(Files.createDirectories(home.getParent()), "npm"))) {
        Path fresh = Files.createDirectory(scratch.folder().resolve(PACKAGE));
        new Tool("npm", "npm")
            .run(
                fresh,
                List.of("install", "--prefix", ".", "--ignore-scripts", "--no-audit", PACKAGE));
        Files.move(fresh, home, StandardCopyOption.ATOMIC_MOVE);
      } catch (CoreException | FileSystemException e) {
        Needs.that(
            Files.exists(home.resolve("package-lock.json")),
            PACKAGE + " could not be installed: " + e.getMessage());
      }
    }
    return home;
  }
}
