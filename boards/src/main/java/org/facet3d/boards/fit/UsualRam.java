package org.facet3d.boards.fit;

import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.BoardUse;
import org.facet3d.boards.estimate.Estimate;
import org.facet3d.boards.estimate.Workload;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;

/** The RAM that a board gives a model unless it is told: as much as helps, but half is left. */
public final class UsualRam {
  /** Each doubling must raise the frame rate by this factor. */
  private static final double MIN_GAIN = 1.03;

  private UsualRam() {}

  /** Gives a stage that RAM unless its RAM is set, and estimates its one actor. */
  public static Estimate settle(Board board, BoardStage stage, Actor actor) {
    Estimate first = Estimate.of(board, Workload.of(stage, actor));
    return stage.hasRamBound() ? first : raise(first, stage, actor, Goal.usual(board));
  }

  /** Where raising stops: at so many bytes, or at a frame rate. */
  record Goal(int maxBytes, double fps) {
    static final Goal NONE = new Goal(0, 0);

    static Goal usual(Board board) {
      return new Goal(BoardUse.usualLimit(board), Double.POSITIVE_INFINITY);
    }
  }

  /**
   * Doubles the RAM of an estimate of this actor for as long as that pays, and sets the stage's.
   */
  static Estimate raise(Estimate first, BoardStage stage, Actor actor, Goal goal) {
    int max = goal.maxBytes();
    Estimate best = first;
    while (best.workload().ramBytes() < max && best.fps() < goal.fps() && canGain(best)) {
      stage.setRam(Math.min(max, 2 * best.workload().ramBytes()));
      Estimate roomier = Estimate.of(first.board(), Workload.of(stage, actor));
      if (roomier.fps() < MIN_GAIN * best.fps()) {
        break;
      }
      best = roomier;
    }
    stage.setRam(best.workload().ramBytes());
    return best;
  }

  /** No RAM beats the bus, so a trial is spared where that is all but reached. */
  private static boolean canGain(Estimate estimate) {
    return MIN_GAIN * estimate.fps() * estimate.pace().busSeconds() <= 1;
  }
}
