package org.facet3d.importer.read.io;

import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.facet3d.importer.BadInputException;

/** How long another maker's decoder may take, since damaged data could keep it busy for ever. */
public record TimeLimit(Duration duration) {
  private static final long BASE_SECONDS = 20;

  /** The limit for so many bytes, given a rate far below that of any sound file. */
  public static TimeLimit of(long bytes, long bytesPerSecond) {
    return new TimeLimit(Duration.ofSeconds(BASE_SECONDS + bytes / bytesPerSecond));
  }

  /**
   * Runs a decoder on a thread of its own. Java cannot stop a thread, so one that overruns is left
   * to end with the program.
   *
   * @throws ExecutionException holding whatever the decoder threw
   */
  public <T> T call(Callable<T> decoder) throws ExecutionException, InterruptedIOException {
    FutureTask<T> task = new FutureTask<>(decoder);
    Thread thread = new Thread(task, "decoder");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(duration.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw passed();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("reading was cancelled");
    } finally {
      task.cancel(true);
    }
  }

  /** The refusal of a file whose reader overran. */
  BadInputException passed() {
    BadInputException refusal =
        Damage.of("its reader was stopped, unfinished, after " + duration.toSeconds() + " s");
    refusal.initCause(new TimeoutException());
    return refusal;
  }
}
