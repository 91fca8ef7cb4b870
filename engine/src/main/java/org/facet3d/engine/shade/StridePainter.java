package org.facet3d.engine.shade;

import org.facet3d.device.Internal;

/** Takes over from the loops of {@link Strides}, so that a firmware without it links none. */
@Internal
public interface StridePainter {
  /** Paints the strides before an address, of which there is at least one. */
  void paintStrides(int end);
}
