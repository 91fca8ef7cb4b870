package org.facet3d.boards.estimate;

import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.BoardUse;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.meter.Work;
import org.facet3d.boards.scene.TimedScene;
import org.facet3d.engine.Renderer;

/**
 * What the timed scene would take in a new project for a board, from work counted on the JVM.
 *
 * @param instructions per frame, of all the workers
 * @param codeBytes the part of the library that the scene links
 */
public record Estimate(Workload workload, long instructions, Pace pace, int codeBytes) {
  private static final Prices PRICES = Prices.standard();
  private static final double USUAL_LEAD_IN = 0.25;

  /** Counts and prices a workload. */
  public static Estimate of(Board board, Workload workload) {
    return of(board, workload, BoardUse.of(board, workload.ramBytes(), workload.bufferBytes()));
  }

  /** The same for a project that uses the board in another way. */
  public static Estimate of(Board board, Workload workload, BoardUse use) {
    int features = workload.setting(TimedScene.FEATURES);
    int options = workload.setting(TimedScene.RENDERER_OPTIONS);
    // With no executor, one of two workers draws it all, in its half of the memory.
    Work work =
        workload
            .with(TimedScene.FEATURES, features | (use.onlyDrawn() ? TimedScene.ONLY_DRAWN : 0))
            .with(
                TimedScene.RENDERER_OPTIONS,
                options | (use.workers() > 1 ? Renderer.TWO_WORKERS : 0))
            .work();
    long instructions = PRICES.instructions(work, board.core());
    double cycles = Pace.cyclesOf(board, use.codeInRam(), instructions, PRICES.cycles(work));
    // Each worker goes through all that comes before its first strip. A one-bit frame is sent at
    // its end, so there the usual fraction stands in.
    double serial = workload.panel().isMono() ? USUAL_LEAD_IN : work.leadIn();
    return new Estimate(
        workload,
        instructions,
        new Pace(board, use, workload.pixels(), cycles, serial, work.sentPixels()),
        PRICES.codeBytes(features, board.core()));
  }

  /** The instructions that {@code bench} would count for a workload. */
  public static long instructions(Workload workload, Core core) {
    return PRICES.instructions(workload.work(), core);
  }

  /** The board that it is for. */
  public Board board() {
    return pace.board();
  }

  /** Frames a second. */
  public double fps() {
    return pace.fps();
  }

  /** All the RAM: the scene's, and what the project takes to be quick. */
  public int ramBytes() {
    return workload.ramBytes() + pace.use().ramBytes();
  }

  /** The asset and the code that draws it. */
  public long flashBytes() {
    return (long) workload.assetBytes() + codeBytes;
  }

  /** Whether asset and code fit in what the framework leaves of the app partition. */
  public boolean fitsFlash() {
    return flashBytes() <= board().freeFlashBytes();
  }

  /** Whether drawing fits in the RAM that the framework leaves. */
  public boolean fitsRam() {
    return workload.ramBytes() <= board().ramBytes();
  }

  /** Whether it fits in both. */
  public boolean fits() {
    return fitsFlash() && fitsRam();
  }
}
