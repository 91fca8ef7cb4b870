package org.facet3d.boards.app;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.facet3d.app.Settings;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CycleReport;
import org.facet3d.boards.core.Emulator;
import org.facet3d.boards.core.Firmware;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.core.Profile;
import org.facet3d.boards.core.Run;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.desktop.app.AppFiles;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.Controls;
import org.facet3d.desktop.app.Playback;
import org.facet3d.desktop.app.Sensors;
import org.facet3d.display.MonoDisplay;
import org.facet3d.display.MonoLayout;
import org.facet3d.engine.Display;
import org.facet3d.importer.Resources;

/** Plays an app on the JVM and then, translated, on emulated cores, and compares the frames. */
public final class AppOnCore {
  private static final Duration TIME_LIMIT = Duration.ofMinutes(10);

  /**
   * What a run on a core found.
   *
   * @param firstDifference the first frame whose pixels or USB events are not the JVM's, if any
   * @param instructionsPerFrame the mean, for update, drawing and adapters but not for sending
   * @param maxInstructions those of the worst frame
   * @param updateFraction the fraction of the instructions that the app's update takes
   * @param ramBytes the arena, static data and the measured peak of the stack
   * @param codeBytes code and constants in flash, without the app's files
   * @param assetBytes the app's files in flash
   */
  public record Report(
      Core core,
      int frames,
      OptionalInt firstDifference,
      long instructionsPerFrame,
      long maxInstructions,
      double updateFraction,
      int ramBytes,
      int codeBytes,
      int assetBytes) {
    /** The figures by their JSON keys. */
    public Map<String, Object> toJson() {
      return new TreeMap<>(
          Map.of(
              "identical_to_jvm", firstDifference.isEmpty(),
              "instructions_per_frame", instructionsPerFrame,
              "ram_bytes", ramBytes,
              "code_bytes", codeBytes,
              "asset_bytes", assetBytes));
    }

    /** The figures for people. */
    public List<String> lines() {
      String verdict = firstDifference.isEmpty() ? "identical to" : "NOT the same as";
      return List.of(
          "%d frames on an emulated %s, %s the JVM's".formatted(frames, core, verdict),
          String.format(Locale.ROOT, "instructions  %,d a frame", instructionsPerFrame),
          String.format(Locale.ROOT, "RAM           %,d bytes", ramBytes),
          String.format(
              Locale.ROOT, "flash         %,d bytes of code, %,d of files", codeBytes, assetBytes));
    }
  }

  private final Playback playback;
  private final Settings settings;
  private final List<Integer> checksums = new ArrayList<>();
  private final AppFiles files;
  private final boolean onlyDrawn;
  private final List<Long> sent = new ArrayList<>();

  /** Plays on the JVM, where a mistake of the app's is found with its line. */
  public AppOnCore(Playback playback) {
    this(playback, playback.app().settingsFor(playback.panel()), false);
  }

  /** The same with a board's buffer and strips, which may send only what was drawn. */
  public AppOnCore(Playback playback, Settings settings, boolean onlyDrawn) {
    this.onlyDrawn = onlyDrawn;
    this.settings = settings;
    this.playback = playback;
    AppPanel panel = playback.panel();
    Checksum checksum = new Checksum(panel.isMono());
    Display display =
        panel.turnedFor(
            panel.isMono()
                ? new MonoDisplay(
                    checksum, panel.panelWidth(), panel.panelHeight(), MonoLayout.PAGES)
                : checksum);
    try (AppRunner runner = new AppRunner(playback.app(), panel, settings, checksum)) {
      files = runner.files();
      runner.setUsb(checksum);
      if (onlyDrawn) {
        runner.sendOnlyDrawn();
      }
      playback.play(
          runner,
          frame -> {
            runner.draw(display);
            sent.add(checksum.pixels());
            checksums.add(checksum.take());
          });
    }
  }

  /** The files that the app opened. */
  public AppFiles files() {
    return files;
  }

  /** The mean of the pixels that a frame sends after the first, which is sent whole. */
  public double sentPixels() {
    return sent.stream().skip(1).mapToLong(Long::longValue).average().orElse(sent.get(0));
  }

  /** Plays the same frames on a core. */
  public Report run(Core core) {
    Run run = emulator(core).run(input());
    int frames = checksums.size();
    int assetBytes = files.totalBytes();
    // Each frame has a lap for its update and one for its drawing.
    List<Long> laps = run.laps();
    return new Report(
        core,
        frames,
        IntStream.range(0, frames)
            .filter(i -> run.output().getInt(4 * i) != checksums.get(i))
            .findFirst(),
        run.instructions() / frames,
        IntStream.range(0, frames)
            .mapToLong(i -> laps.get(2 * i) + laps.get(2 * i + 1))
            .max()
            .orElseThrow(),
        (double) IntStream.range(0, frames).mapToLong(i -> laps.get(2 * i)).sum()
            / run.instructions(),
        run.figures().get("arena_bytes").intValue() + run.staticBytes() + run.stackBytes(),
        run.codeBytes() - assetBytes,
        assetBytes);
  }

  /** Counts each instruction of all the frames on a core. */
  public Profile profile(Core core) {
    return emulator(core).profile(input());
  }

  /**
   * Models the frames on an RP2040, with hot code in RAM as a project has it; see {@link
   * Emulator#cycles}.
   */
  public Optional<CycleReport> cycles() {
    Firmware placed = firmware(Core.CORTEX_M0PLUS).withHotCodeInRam();
    Map<String, Long> symbols = placed.symbols();
    Map<Long, byte[]> inFlash = new TreeMap<>();
    for (int i = 0; i < files.entries().size(); i++) {
      // The linker drops the files of an app that never asks for one.
      if (symbols.containsKey(AppInC.identifier(i))) {
        inFlash.put(symbols.get(AppInC.identifier(i)), files.entries().get(i).bytes());
      }
    }
    return new Emulator(placed, TIME_LIMIT)
        .cycles(input())
        .map(cycles -> new CycleReport(cycles, checksums.size(), inFlash));
  }

  /** The flash that the program takes with its files, which needs no emulator. */
  long linkedBytes(Core core) {
    Path elf = firmware(core).elf();
    String[] sizes =
        core.tool("size")
            .run(elf.getParent(), List.of(elf.toString()))
            .lines()
            .toList()
            .get(1)
            .strip()
            .split("\\s+", -1);
    return Long.parseLong(sizes[0]) + Long.parseLong(sizes[1]);
  }

  /** The linked program. */
  public Firmware firmware(Core core) {
    AppPanel panel = playback.panel();
    Map<String, String> sources = AppInC.files(playback.app(), files);
    sources.putAll(CLibrary.sources());
    sources.put("app_main.c", Resources.text(AppOnCore.class, "app_main.c"));
    // Known at build time, so that an adapter which is not used takes no flash.
    sources.put(
        "app_panel.h",
        "#define APP_MONO %d\n#define APP_TURNED %d\n#define APP_BOARD_BUFFER %d\n#define APP_BOARD_STRIPS %d\n#define APP_HIGH_BYTE_FIRST %b\n#define APP_ONLY_DRAWN %b\n"
            .formatted(
                panel.isMono() ? 1 : 0,
                panel.quarterTurns(),
                settings.bufferBytes,
                settings.twoStrips ? 2 : 1,
                settings.highByteFirst,
                onlyDrawn));
    return Firmware.build(core, Optimization.SPEED, sources);
  }

  private Emulator emulator(Core core) {
    return new Emulator(firmware(core), TIME_LIMIT);
  }

  private byte[] input() {
    AppPanel panel = playback.panel();
    int frames = checksums.size();
    ByteBuffer input = ByteBuffer.allocate(4 * (8 + 9 * frames)).order(ByteOrder.LITTLE_ENDIAN);
    input.putInt(panel.width()).putInt(panel.height());
    input.putInt(panel.panelWidth()).putInt(panel.panelHeight()).putInt(panel.isMono() ? 1 : 0);
    input.putInt(panel.quarterTurns()).putInt(AppPanel.TURNED_ROWS).putInt(frames);
    for (int frame = 0; frame < frames; frame++) {
      Controls controls = playback.script().at(frame);
      input.putInt(playback.app().elapsedBefore(frame)).putInt(controls.buttons());
      input.putInt(controls.slider()).putInt(controls.pointerX()).putInt(controls.pointerY());
      Sensors sensors = playback.script().sensorsAt(frame);
      IntStream.of(sensors.gravity()).forEach(input::putInt);
      input.putInt(sensors.clock());
    }
    return input.array();
  }
}
