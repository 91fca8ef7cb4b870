package org.facet3d.benchmarks;

import java.util.Arrays;
import java.util.List;
import org.facet3d.benchmarks.FeatureScene.Feature;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.harness.CoreRun;
import org.facet3d.boards.harness.SceneInput;
import org.facet3d.boards.harness.SceneProgram;
import org.facet3d.boards.scene.TimedScene;

/** A subject in the {@link FeatureScene}. What the feature takes of RAM comes on top of its own. */
record Featured(Subject subject, Feature feature, int amount) {
  private static final SceneProgram PROGRAM =
      SceneProgram.bundled(FeatureScene.class, TimedScene.class);

  /** Runs on a core, and fails unless that draws what the JVM draws. */
  CoreRun on(Core core) {
    SceneInput timed = subject.bench().workload().input();
    int[] settings = Arrays.copyOf(timed.settings(), FeatureScene.AMOUNT + 1);
    settings[FeatureScene.FEATURE] = feature.ordinal();
    settings[FeatureScene.AMOUNT] = amount;
    SceneInput input = SceneInput.of(timed.asset(), timed.frames(), settings);
    return PROGRAM
        .runOn(core, Optimization.SPEED, input)
        .requireFrames(PROGRAM.runOnJvm(input), List.of(core, feature));
  }
}
