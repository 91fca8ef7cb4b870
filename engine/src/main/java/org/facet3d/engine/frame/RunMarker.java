package org.facet3d.engine.frame;

import org.facet3d.engine.raster.VisibleRuns;

/**
 * Notes where things show for an anti-aliaser, behind an interface so that a firmware without it
 * links none.
 */
interface RunMarker {
  /** Takes a chain of runs that the span buffer has found, and that has been painted. */
  void mark(VisibleRuns runs, int link);

  /** Has the strip touched where the batch's slot is to be drawn, within some groups of columns. */
  void touch(int slot, int left, int right);
}
