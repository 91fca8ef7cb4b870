package org.facet3d.boards.fit;

import org.facet3d.boards.estimate.Estimate;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.Reductions;
import org.facet3d.importer.simplify.Method;

/**
 * A reduction of a model, and what it would take on a board.
 *
 * @param room the maximum number of bytes that its asset may have
 */
record Trial(Reductions.Reduced reduced, Method method, Estimate estimate, long room) {
  private static final int BISECTIONS = 24;

  ModelAsset model() {
    return reduced.asset();
  }

  int triangles() {
    return (int) reduced.model().triangleCount();
  }

  int bytes() {
    return model().asset().length();
  }

  boolean fits() {
    return bytes() <= room;
  }

  boolean passes(double fps) {
    return fits() && estimate.fps() >= fps;
  }

  /** The larger of its fractions of the flash and of the instructions that a rate allows. */
  double load(double fps) {
    double flash = (double) bytes() / Math.max(room, 1);
    double light = 1e-3;
    double heavy = 1e4;
    for (int step = 0; step < BISECTIONS; step++) {
      double load = Math.sqrt(light * heavy);
      if (estimate.pace().times(1 / load).fps() >= fps) {
        heavy = load;
      } else {
        light = load;
      }
    }
    return Math.max(flash, heavy);
  }
}
