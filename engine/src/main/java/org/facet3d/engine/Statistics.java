package org.facet3d.engine;

import org.facet3d.engine.frame.Timer;

/** Where the last frame's time went. With two workers, each figure is the sum over both. */
public final class Statistics {
  private final Stopwatch[] stopwatches = new Stopwatch[2];
  private final int count;

  /** Times every frame that a renderer draws from now on. */
  public Statistics(Renderer renderer, Clock clock) {
    count = renderer.workerCount;
    for (int i = 0; i < count; i++) {
      stopwatches[i] = new Stopwatch(clock);
      renderer.workers[i].setTimer(stopwatches[i]);
    }
  }

  /** The time spent in a stage, in the clock's unit. */
  public int time(Stage stage) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += stopwatches[i].times[stage.ordinal()];
    }
    return sum;
  }

  /** How much a stage worked on; each {@link Stage} says what it counts. */
  public int count(Stage stage) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += stopwatches[i].counts[stage.ordinal()];
    }
    return sum;
  }

  /** One worker's times and counts for each {@link Stage} of a frame. */
  private static final class Stopwatch implements Timer {
    private static final int STAGES = 5;

    final int[] times = new int[STAGES];
    final int[] counts = new int[STAGES];

    private final Clock clock;
    private int running;
    private int since;

    Stopwatch(Clock clock) {
      this.clock = clock;
    }

    @Override
    public void beginFrame() {
      for (int i = 0; i < STAGES; i++) {
        times[i] = 0;
        counts[i] = 0;
      }
    }

    @Override
    public void start(int stage) {
      running = stage;
      since = clock.now();
    }

    @Override
    public void lap(int stage, int count) {
      int now = clock.now();
      times[running] += now - since;
      counts[stage] += count;
      running = stage;
      since = now;
    }
  }
}
