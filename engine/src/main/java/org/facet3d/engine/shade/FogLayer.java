package org.facet3d.engine.shade;

import org.facet3d.device.Internal;
import org.facet3d.engine.raster.VisibleRuns;

/** One worker's way to fog opaque pixels once they are painted. */
@Internal
public interface FogLayer {
  /** Fogs the pixels that have a depth, in some rows that lack only the span buffer's polygons. */
  void fogRows(int top, int bottom);

  /** Whether nothing but fog shows in a chain of runs, so that they need no painting first. */
  boolean hides(VisibleRuns runs, int link);

  /** Fogs a chain of runs of such a polygon. */
  void fogRuns(VisibleRuns runs, int link);
}
