package org.facet3d.boards.harness;

import java.util.List;
import org.facet3d.boards.core.CoreException;

/**
 * What a scene drew on an emulated core, and what it took there.
 *
 * @param instructions of each frame, without start-up and without sending
 * @param arenaBytes all that the scene made at start-up
 * @param stackBytes the measured peak, at start-up or in any frame
 * @param codeBytes code and constants in flash, without the asset
 */
public record CoreRun(
    Recording frames,
    List<Long> instructions,
    int arenaBytes,
    int staticBytes,
    int stackBytes,
    int codeBytes) {
  /** The mean over the frames. */
  public long instructionsPerFrame() {
    return instructions.stream().mapToLong(Long::longValue).sum()
        / Math.max(1, instructions.size());
  }

  /** All the RAM that the scene needs. */
  public int ramBytes() {
    return arenaBytes + staticBytes + stackBytes;
  }

  /**
   * Returns this run, if it sent the bytes that the JVM did.
   *
   * @param where names the run in the failure
   * @throws CoreException if any byte differs
   */
  public CoreRun requireFrames(Recording onJvm, Object where) {
    frames
        .firstDifference(onJvm)
        .ifPresent(
            frame -> {
              throw new CoreException("frame " + frame + " on " + where + " is not the JVM's");
            });
    return this;
  }
}
