package org.facet3d.engine.shade;

import org.facet3d.device.Internal;
import org.facet3d.engine.raster.VisibleRuns;

/**
 * Filters, dithers or supersamples clusters that are otherwise plain. It takes over only the loops
 * that paint them, so they are lit, listed and set up as cheaply as ever.
 */
@Internal
public interface Finisher {
  /** As {@link SmallTriangles#draw}. */
  void draw(int slot);

  /** As {@link PlainPainter#select}. */
  void select(int surface, int top);

  /** As {@link PlainPainter#paint}. */
  void paint(VisibleRuns runs, int link);
}
