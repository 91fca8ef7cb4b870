package org.facet3d.boards.fit;

import static org.facet3d.desktop.ModelReport.row;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Partitions;
import org.facet3d.boards.estimate.Estimate;
import org.facet3d.boards.estimate.Workload;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;

/**
 * Whether a model fits a board, how fast it would run there, and what to change first.
 *
 * @param advice one sentence
 */
public record BoardReport(Estimate estimate, String advice) {
  /** From this rate on, motion looks smooth and nothing need change. */
  public static final double SMOOTH_FPS = 30;

  private static final double WORTHWHILE_GAIN = 1.1;

  /** With more of the panel's pixels than this for each triangle, filling is most of the work. */
  private static final int PIXELS_PER_SMALL_TRIANGLE = 100;

  /**
   * Reports on an actor that is alone on a stage, in the stage's RAM if that is set and else in the
   * {@link UsualRam}. The stage keeps its amount of RAM.
   */
  public static BoardReport of(Board board, BoardStage stage, Actor actor) {
    int ram = stage.ramBytes();
    Estimate estimate = UsualRam.settle(board, stage, actor);
    String advice = advise(estimate, stage, actor);
    stage.setRam(ram);
    return new BoardReport(estimate, advice);
  }

  /** The instructions that {@code bench} would count, which draws with one strip on any board. */
  public static long benchInstructions(Board board, BoardStage stage, Actor actor) {
    int options = stage.boardOptions();
    stage.setBoardOptions(0);
    Workload plain = Workload.of(stage, actor);
    stage.setBoardOptions(options);
    return Estimate.instructions(plain, board.core());
  }

  private static String advise(Estimate estimate, BoardStage stage, Actor actor) {
    Board board = estimate.board();
    String convert = "facet convert --board " + board.name();
    if (!estimate.fitsRam()) {
      return stage.minRamBytes() <= board.ramBytes()
          ? "Draw in less RAM, with --ram " + board.ramBytes() + "; no pixel changes."
          : "Use a smaller --size, or a model with fewer joints; even the minimum RAM is too much.";
    }
    if (!estimate.fitsFlash()) {
      return "Shrink the asset; " + convert + " finds the texture size and triangles that fit.";
    }
    if (estimate.fps() >= SMOOTH_FPS) {
      return "Nothing needs to change.";
    }
    if (estimate.pace().isLimitedByBus()) {
      return "Feed the panel faster if it allows (--bus-mhz), or show the model smaller.";
    }
    int ram = stage.ramBytes();
    int more = Fitter.ampleRam(board);
    if (more > ram) {
      stage.setRam(more);
      double fps = Estimate.of(board, Workload.of(stage, actor)).fps();
      stage.setRam(ram);
      if (fps > WORTHWHILE_GAIN * estimate.fps()) {
        return String.format(Locale.ROOT, "Give it more RAM: --ram %d makes %.0f fps.", more, fps);
      }
    }
    long pixels = (long) stage.width() * stage.height();
    return pixels / PIXELS_PER_SMALL_TRIANGLE > actor.model().asset().triangleCount()
        ? "Fill fewer pixels: draw at half the size through facet_doubled_display."
        : "Use fewer triangles; " + convert + " --fps N finds how many.";
  }

  /** The keys that {@code check --board} adds. */
  public Map<String, Object> toJson() {
    Board board = estimate.board();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("board", board.name());
    json.put("fits", estimate.fits());
    json.put("estimated_fps", Math.rint(estimate.fps() * 100) / 100);
    json.put("limit", limit());
    json.put("core", board.core().toString());
    json.put("cycles_per_instruction", Math.rint(100 * cyclesPerInstruction()) / 100);
    json.put("workers", estimate.pace().use().workers());
    json.put("project_ram_bytes", estimate.ramBytes());
    json.put("extrapolated", board.extrapolated());
    json.put("flash_bytes", estimate.flashBytes());
    json.put("free_flash_bytes", board.freeFlashBytes());
    json.put("board_ram_bytes", estimate.workload().ramBytes());
    json.put("free_ram_bytes", board.ramBytes());
    json.put("advice", advice);
    return json;
  }

  /** The report for a person. */
  public List<String> lines() {
    Board board = estimate.board();
    List<String> lines =
        opening(board, estimate.fits(), estimate.flashBytes(), estimate.codeBytes());
    lines.add(
        row(
            "RAM",
            "%,d of %,d free bytes for the speed below, with %,d for the scene",
            estimate.ramBytes(),
            board.ramBytes(),
            estimate.workload().ramBytes()));
    lines.add(row("Speed", "about %.1f fps, limited by the %s", estimate.fps(), limit()));
    lines.add(row("", "%s", estimate.pace().use().describe()));
    lines.add(
        row(
            "Processor",
            "%.1f ms: %.2f million instructions at %.0f MHz, %s %.1f cycles each",
            1000 * estimate.pace().processorSeconds(),
            estimate.instructions() / 1e6,
            board.mhz(),
            board.hasCycleModel() ? "modelled at" : "assuming",
            cyclesPerInstruction()));
    if (board.extrapolated()) {
      lines.add(row("", "extrapolated from %s; this processor was never counted", board.core()));
    }
    lines.add(
        row(
            "Bus",
            "%.1f ms: %s at %.1f MHz, %s",
            1000 * estimate.pace().busSeconds(),
            board.bus().name(),
            board.busMhz(),
            estimate.pace().overlaps() ? "while drawing goes on" : "while drawing waits"));
    lines.add(row("Advice", "%s", advice));
    return lines;
  }

  /** The first lines of a model's or an app's report, to which more may be added. */
  public static List<String> opening(Board board, boolean fits, long flashBytes, int codeBytes) {
    List<String> lines = new ArrayList<>();
    lines.add(board.title() + ": " + (fits ? "it fits" : "it DOES NOT FIT"));
    lines.add(
        row(
            "Flash",
            "%,d of %,d free bytes, with %,d of code",
            flashBytes,
            board.freeFlashBytes(),
            codeBytes));
    Partitions.note(board, flashBytes).ifPresent(note -> lines.add(row("", "%s", note)));
    return lines;
  }

  private double cyclesPerInstruction() {
    return estimate.pace().cycles() / estimate.instructions();
  }

  private String limit() {
    return estimate.pace().isLimitedByBus() ? "bus" : "processor";
  }
}
