package org.facet3d.desktop;

import org.facet3d.motion.Animator;

/** Makes looping GIFs of a stage. */
public final class Movies {
  private static final double FRAMES_PER_SECOND = 25;
  private static final double TURN_SECONDS = 4;

  /** A longer clip gets fewer frames a second. */
  private static final int MAX_FRAMES = 500;

  private Movies() {}

  /** Returns a GIF in which the camera circles once from its present orbit. */
  public static byte[] turntable(Stage stage) {
    int frames = framesIn(TURN_SECONDS);
    return record(stage, frames, TURN_SECONDS, () -> stage.nudgeCamera(-360.0 / frames, 0, 1));
  }

  /** Returns a GIF of the actor's present clip, once through from its present time. */
  public static byte[] clip(Stage stage, Actor actor) {
    Animator animator = actor.animator();
    double seconds = animator.duration(animator.clip()) / 1000.0;
    int frames = framesIn(seconds);
    return record(stage, frames, seconds, () -> stage.advance(seconds / frames));
  }

  private static int framesIn(double seconds) {
    return (int) Math.max(1, Math.min(MAX_FRAMES, Math.round(seconds * FRAMES_PER_SECOND)));
  }

  private static byte[] record(Stage stage, int frames, double seconds, Runnable step) {
    Gif gif = new Gif();
    for (int frame = 0; frame < frames; frame++) {
      gif.add(stage.draw(), seconds / frames);
      step.run();
    }
    return gif.finish();
  }
}
