package org.facet3d.engine.lines;

import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Tools;

/** What the renderer sees of a set of 3D lines, which a firmware need not link. */
@Internal
public interface SceneLines {
  /** Has the view take in the lines' depths. */
  void measure(View view);

  /** Projects the lines with a worker's tools, once the view's depths are settled. */
  void project(Tools tools);

  /** Draws the lines that cross a strip. The first worker and the second may call it at once. */
  void draw(Strip strip, boolean second);
}
