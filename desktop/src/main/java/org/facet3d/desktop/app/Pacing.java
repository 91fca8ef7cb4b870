package org.facet3d.desktop.app;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.function.IntPredicate;

/** Runs frames in real time. */
public final class Pacing {
  private Pacing() {}

  /**
   * Calls {@code frame} at a rate, or as often as it allows, until it returns false.
   *
   * @param frame takes the milliseconds since its last call
   */
  public static void run(int framesPerSecond, IntPredicate frame) throws InterruptedException {
    long period = SECONDS.toNanos(1) / framesPerSecond;
    long due = System.nanoTime();
    long last = NANOSECONDS.toMillis(due);
    long now = last;
    while (frame.test((int) (now - last))) {
      // A late frame is not made up for with a burst of early ones.
      due = Math.max(due + period, System.nanoTime() - period);
      NANOSECONDS.sleep(due - System.nanoTime());
      last = now;
      now = NANOSECONDS.toMillis(System.nanoTime());
    }
  }
}
