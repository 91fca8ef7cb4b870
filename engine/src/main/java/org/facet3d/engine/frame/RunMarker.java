package org.facet3d.engine.frame;

import org.facet3d.engine.raster.VisibleRuns;

/**
 * Notes where large polygons show, behind an interface so that a firmware without it links none.
 */
interface RunMarker {
  /** Takes a chain of runs that the span buffer has found, and that has been painted. */
  void mark(VisibleRuns runs, int link);
}
