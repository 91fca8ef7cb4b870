package org.facet3d.engine.frame;

import org.facet3d.device.Internal;
import org.facet3d.engine.raster.Strip;

/**
 * Cuts strips down to what must be sent. Behind an interface, it is linked only where it is used.
 */
@Internal
public interface Trimmer {
  /** Starts a frame whose background is this RGB565, on the last frame's display or another. */
  void beginFrame(boolean sameDisplay, int background);

  /** Leaves at the start of a finished strip the rectangle to send, which may have no rows. */
  void trim(Strip strip);

  /** Has all of the next frame sent. */
  void invalidate();
}
