package org.facet3d.boards.app;

import static org.facet3d.desktop.ModelReport.row;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.estimate.Pace;
import org.facet3d.boards.fit.BoardReport;
import org.facet3d.desktop.app.AppPanel;

/**
 * Whether an app fits a board, how fast it would run there, and what to change first.
 *
 * @param pace the updates a second that it asks for, which it never passes
 * @param ramBytes its arena, static data and stack
 * @param mean how long its mean frame takes
 * @param run on the board's emulated core
 */
public record AppReport(
    AppPanel panel,
    int pace,
    long arenaBytes,
    long ramBytes,
    boolean hasScene,
    AppOnCore.Report run,
    Pace mean) {
  /** Whether it fits both the flash and the RAM that the framework leaves. */
  public boolean fits() {
    return flashBytes() <= board().freeFlashBytes() && arenaBytes <= board().ramBytes();
  }

  private long flashBytes() {
    return (long) run.codeBytes() + run.assetBytes();
  }

  /** The board that it is for. */
  public Board board() {
    return mean.board();
  }

  private long projectBytes() {
    return ramBytes + mean.use().ramBytes();
  }

  private Pace worst() {
    return mean.times((double) run.maxInstructions() / run.instructionsPerFrame());
  }

  private double fps(Pace frame) {
    return Math.rint(10 * Math.min(pace, frame.fps())) / 10;
  }

  private String advice() {
    if (arenaBytes > board().ramBytes()) {
      return "Make fewer or smaller objects, or lower @Setup's drawings; the buffer is already the"
          + " minimum.";
    } else if (!fits()) {
      return run.assetBytes() > run.codeBytes()
          ? "Shrink its files; facet convert --triangles and --texture-size reduce a model."
          : "Shrink its static tables, or give them a narrower type.";
    } else if (fps(worst()) >= Math.min(pace, BoardReport.SMOOTH_FPS)) {
      return "Nothing needs to change.";
    } else if (worst().isLimitedByBus()) {
      return "The panel's bus is the limit; feed it faster if it allows, or use a smaller panel.";
    }
    String profile =
        "facet run --target " + board().core() + " --profile shows where the time goes.";
    return hasScene
        ? "Use fewer triangles: reduce a model with facet convert --triangles N, and name the"
            + " .facet file in the app. Or raise @Setup's bufferBytes; "
            + profile
        : "Draw less; " + profile;
  }

  /** The figures by their JSON keys. */
  public Map<String, Object> toJson() {
    Map<String, Object> json = new LinkedHashMap<>(run.toJson());
    json.put("board", board().name());
    json.put("fits", fits());
    json.put("frames", run.frames());
    json.put("estimated_instructions_per_frame", run.instructionsPerFrame());
    json.put("estimated_fps", fps(mean));
    json.put("worst_fps", fps(worst()));
    json.put("flash_bytes", flashBytes());
    json.put("free_flash_bytes", board().freeFlashBytes());
    json.put("ram_bytes", ramBytes);
    json.put("project_ram_bytes", projectBytes());
    json.put("workers", mean.use().workers());
    json.put("free_ram_bytes", board().ramBytes());
    json.put("advice", advice());
    return json;
  }

  /** The report for a person. */
  public List<String> lines() {
    List<String> lines = BoardReport.opening(board(), fits(), flashBytes(), run.codeBytes());
    Collections.addAll(
        lines,
        row(
            "Picture",
            "%dx%d%s",
            panel.width(),
            panel.height(),
            panel.quarterTurns() == 0
                ? ""
                : ", turned by " + 90 * panel.quarterTurns() + " degrees"),
        row("RAM", "%,d of %,d free bytes", projectBytes(), board().ramBytes()),
        row(
            "Speed",
            "about %.1f fps, and %.1f in the worst of %d frames; its pace is %d",
            fps(mean),
            fps(worst()),
            run.frames(),
            pace),
        row(
            "",
            "from an emulated %s, %s %.1f cycles an instruction",
            board().core(),
            board().hasCycleModel() ? "modelled at" : "assuming",
            mean.cycles() / run.instructionsPerFrame()),
        row("", "%s", mean.use().describe()),
        row("Advice", "%s", advice()));
    return lines;
  }
}
