package org.facet3d.engine;

/** Lends the renderer a second core. Each call must order memory as a mutex does. */
public interface Executor {
  /** Has the other core call the job once, and returns without waiting for it. */
  void start(Job job);

  /** Returns once the job has returned. */
  void join();

  /** Waits for the lock, and takes it. It guards the display, and the rows that are left. */
  void lock();

  /** Lets go of the lock. */
  void unlock();
}
