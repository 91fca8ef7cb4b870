package org.facet3d.boards.app;

import java.util.regex.Pattern;
import org.facet3d.app.Settings;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.BoardUse;
import org.facet3d.boards.catalog.Bus;
import org.facet3d.boards.core.CycleReport;
import org.facet3d.boards.estimate.Pace;
import org.facet3d.desktop.app.AppFiles;
import org.facet3d.desktop.app.AppMemory;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.InputScript;
import org.facet3d.desktop.app.Playback;
import org.facet3d.engine.Renderer;
import org.facet3d.importer.BadInputException;

/** The memory that an app takes on a board, with a buffer that is made smaller if it must be. */
public final class AppFit {
  /** More than the library links with every feature of 3D, and with none. */
  private static final int MAX_LIBRARY_BYTES = 256 * 1024;

  private static final int MAX_FLAT_LIBRARY_BYTES = 32 * 1024;

  /** A token of C compiles to less than this; so does half of a table's number and its comma. */
  private static final int MAX_BYTES_PER_TOKEN = 2;

  /** A worker gains under 3% from doubling this many times the usual buffer. */
  private static final int AMPLE_BUFFERS = 3;

  /** An RP2040's for each instruction, where this computer cannot run the model. */
  private static final double USUAL_CYCLES = 1.6;

  /** The fraction of drawing that each of two workers does. */
  private static final double USUAL_LEAD_IN = 0.12;

  private static final Pattern TOKEN = Pattern.compile("\\w++|\\S");

  private final Board board;
  private final CompiledApp app;
  private final AppPanel panel;
  private final AppFiles files;
  private final boolean hasScene;
  private final Settings settings;
  private final long arenaBytes;
  private final BoardUse use;

  /** Begins the app, and reports a mistake there with its line. */
  public AppFit(Board board, CompiledApp app, AppPanel panel) {
    this.board = board;
    this.app = app;
    this.panel = panel;
    try (AppRunner runner = new AppRunner(app, panel)) {
      files = runner.files();
      hasScene = runner.renderer().isPresent();
    }
    settings = app.settingsFor(panel);
    settings.twoStrips = (board.rendererOptions() & Renderer.TWO_STRIPS) != 0;
    settings.highByteFirst = (board.rendererOptions() & Renderer.HIGH_BYTE_FIRST) != 0;
    AppMemory memory = new AppMemory(app, files);
    if (hasScene && app.setup().bufferBytes() == 0) {
      long room = BoardUse.usualLimit(board) - memory.arenaBytes(settings) + settings.bufferBytes;
      int workers = BoardUse.of(board, 0, Integer.MAX_VALUE).workers();
      long ample = (long) workers * AMPLE_BUFFERS * settings.bufferBytes;
      // A small panel's strips hold the whole frame much sooner.
      long useful = settings.bufferBytes + (long) workers * 6 * panel.width() * panel.height();
      settings.bufferBytes =
          (int) Math.max(settings.bufferBytes, Math.min(Math.min(ample, useful), room));
    }
    long excess = memory.arenaBytes(settings) - board.ramBytes();
    // A smaller buffer is slower, but draws the same pixels.
    settings.bufferBytes = (int) Math.max(0, settings.bufferBytes - (excess > 0 ? excess + 64 : 0));
    arenaBytes = memory.arenaBytes(settings);
    use = hasScene ? BoardUse.of(board, arenaBytes, settings.bufferBytes) : BoardUse.flat(board);
  }

  /** Whether it shows 3D. */
  public boolean hasScene() {
    return hasScene;
  }

  /** What its project turns on for speed. */
  public BoardUse use() {
    return use;
  }

  /** The screen that an app has on a board, and how it lies on the panel. */
  public static AppPanel panelOf(Board board, CompiledApp app) {
    return AppPanel.ofPanel(
        board.width(),
        board.height(),
        board.pixels(),
        app.rotationOn(board.width(), board.height(), board.rotate()) / 90);
  }

  /** The files that the app opened. */
  public AppFiles files() {
    return files;
  }

  /** The settings that it gets. */
  public Settings settings() {
    return settings;
  }

  /** The arena that its objects take. */
  public long arenaBytes() {
    return arenaBytes;
  }

  /** The flash that its files take. */
  public long assetBytes() {
    return files.totalBytes();
  }

  /**
   * At least the flash that its code, tables and the library take. Where that decides whether it
   * fits, it is linked to find out, if the core's compiler is installed.
   */
  public long codeBytes() {
    long tokens =
        app.translation().files().entrySet().stream()
            .filter(file -> file.getKey().endsWith(".c"))
            .mapToLong(file -> TOKEN.matcher(file.getValue()).results().count())
            .sum();
    long max =
        MAX_BYTES_PER_TOKEN * tokens + (hasScene ? MAX_LIBRARY_BYTES : MAX_FLAT_LIBRARY_BYTES);
    long room = board.freeFlashBytes() - assetBytes();
    if (max <= room || room <= 0) {
      return max;
    }
    try {
      return new AppOnCore(new Playback(app, panel, InputScript.NONE, 1), settings, false)
              .linkedBytes(board.core())
          - assetBytes();
    } catch (BadInputException noCompiler) {
      return max;
    }
  }

  /** Plays the app on the board's emulated core. */
  public AppReport measure(InputScript script, int frames) {
    // A colour panel's controller turns the picture at no cost.
    AppPanel played = board.pixels().isColor() && board.bus() != Bus.DSI ? panel.upright() : panel;
    // One core stands for both, with a worker's share of the buffer.
    Settings shared = app.settingsFor(panel);
    shared.twoStrips = settings.twoStrips;
    shared.highByteFirst = settings.highByteFirst;
    shared.bufferBytes = settings.bufferBytes / use.workers();
    AppOnCore onCore =
        new AppOnCore(new Playback(app, played, script, frames), shared, use.onlyDrawn());
    AppOnCore.Report run = onCore.run(board.core());
    long instructions = run.instructionsPerFrame();
    long modelled =
        !board.hasCycleModel()
            ? 0
            : onCore
                .cycles()
                .map(CycleReport::perFrame)
                .orElse(Math.round(USUAL_CYCLES * instructions));
    double serial = run.updateFraction() + (1 - run.updateFraction()) * USUAL_LEAD_IN;
    double cycles = Pace.cyclesOf(board, use.codeInRam() || !hasScene, instructions, modelled);
    Pace mean = new Pace(board, use, panel.pixels(), cycles, serial, onCore.sentPixels());
    long ramBytes = (long) run.ramBytes() + settings.bufferBytes - shared.bufferBytes;
    return new AppReport(panel, app.pace(), arenaBytes, ramBytes, hasScene, run, mean);
  }
}
