package org.facet3d.engine.sky;

import org.facet3d.device.Internal;
import org.facet3d.engine.raster.SpanBuffer;

/** One worker's way to the sky, so that a firmware without one links none. */
@Internal
public interface SkyLayer {
  /** A frame begins. */
  void beginFrame();

  /** Whether it paints anything. */
  boolean isVisible();

  /** Whether filling the strip before anything else costs less than finding what is bare. */
  boolean isCheaperThanGaps();

  /** Paints what is bare in some rows of the strip, given any span buffer that holds them. */
  void paint(int top, int bottom, SpanBuffer spans);
}
