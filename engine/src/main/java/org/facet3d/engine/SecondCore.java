package org.facet3d.engine;

import org.facet3d.engine.frame.Layers;
import org.facet3d.engine.frame.Timer;
import org.facet3d.engine.frame.Trimmer;
import org.facet3d.engine.frame.Worker;
import org.facet3d.engine.geometry.View;

/**
 * Draws each frame down from the top on the calling core and up from the bottom on another, until
 * the two meet. Each takes its next strip when it is ready for it, so whatever makes rows dear, and
 * whatever else a core has to do, they finish together.
 */
final class SecondCore implements Renderer.Sharing, Job {
  /** Strips shrink to this many rows as the workers close in, so that the last is soon drawn. */
  private static final int LAST_ROWS = 4;

  private final View view;
  private final Worker upper;
  private final Worker lower;
  private final Executor executor;
  private Layers layers;
  private Display display;
  private Trimmer trimmer;

  /** The rows that neither worker has taken. The executor's lock guards them. */
  private int top;

  private int bottom;

  SecondCore(View view, Worker upper, Worker lower, Executor executor) {
    this.view = view;
    this.upper = upper;
    this.lower = lower;
    this.executor = executor;
    lower.turnUpward();
  }

  @Override
  public void draw(Layers layers, Display display, Trimmer trimmer) {
    this.trimmer = trimmer;
    this.layers = layers;
    this.display = display;
    top = 0;
    bottom = view.height / view.samples;
    executor.start(this);
    sweep(upper);
    executor.join();
  }

  @Override
  public void run() {
    Timer.resume(lower.timer, Timer.BIN);
    sweep(lower);
    Timer.enter(lower.timer, Timer.SEND, 0);
  }

  /** A strip is sent and the next taken under one lock, so as not to wait behind another send. */
  private void sweep(Worker worker) {
    int max = worker.beginPanel(layers);
    executor.lock();
    while (top != bottom) {
      int from = top;
      int to = bottom;
      int rows = Math.min(Math.min(max, to - from), Math.max((to - from) / 2, LAST_ROWS));
      if (worker == upper) {
        top += rows;
      } else {
        bottom -= rows;
      }
      executor.unlock();
      worker.drawPanelStrip(from, to, rows);
      if (trimmer != null) {
        trimmer.trim(worker.output);
      }
      executor.lock();
      StripSender.send(worker.output, display);
    }
    executor.unlock();
  }
}
