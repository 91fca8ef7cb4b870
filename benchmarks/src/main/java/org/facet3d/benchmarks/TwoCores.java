package org.facet3d.benchmarks;

import java.util.Arrays;
import java.util.List;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.harness.CoreRun;
import org.facet3d.boards.harness.Recording;
import org.facet3d.boards.harness.SceneProgram;
import org.facet3d.boards.scene.TimedScene;
import org.facet3d.engine.Renderer;
import org.facet3d.importer.Resources;
import org.facet3d.tools.bench.Bench;

/** The timed scene on two rv32imac cores that run side by side; {@code two_cores.c} says how. */
final class TwoCores {
  private static final SceneProgram PROGRAM =
      new SceneProgram(
          TimedScene.class,
          List.of(SceneProgram.bundledSource(TimedScene.class)),
          Resources.text(TwoCores.class, "two_cores.c"));

  private TwoCores() {}

  /** The mean length of a frame, waiting included. It fails unless one worker draws the same. */
  static long instructions(Subject subject) {
    Bench two = subject.withOptions("two workers", Renderer.TWO_WORKERS).bench();
    CoreRun run = PROGRAM.runOn(Core.RV32IMAC, Optimization.SPEED, two.workload().input());
    Bench one = subject.bench();
    Recording expected = one.onJvm();
    for (int frame = 0; frame < TimedScene.FRAMES; frame++) {
      if (!Arrays.equals(one.pixels(expected, frame), two.pixels(run.frames(), frame))) {
        throw new IllegalStateException(subject.name + " comes out differently on two cores");
      }
    }
    return run.instructionsPerFrame();
  }
}
