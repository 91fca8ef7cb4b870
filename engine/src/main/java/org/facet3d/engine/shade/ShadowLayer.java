package org.facet3d.engine.shade;

import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.raster.VisibleRuns;

/** One worker's way to the shadows, so that a firmware without them links none. */
@Internal
public interface ShadowLayer {
  /** Has the view take in the shadows' depths. One worker does so before each frame. */
  void measure();

  /** Then it finds where they fall, or else hides them, once those depths are settled. */
  void project(boolean shown);

  /** Whether shadows fall on an unseen ground in the strip. */
  boolean catchesInStrip();

  /** Shades that ground, before any instance is drawn over it. */
  void shadeCatcher();

  /**
   * Whether a blob may lie on the batch's cluster, which has been projected between two columns.
   */
  boolean isNearBlob(int left, int right);

  /** Makes the triangles large that one may lie on, among some entries. Tells whether any was. */
  boolean enlargeUnderBlobs(int entry, int end);

  /** Casts outlines on the pixels that have a depth, in rows that lack only large polygons. */
  void shadeRows(int top, int bottom);

  /** Shades a chain of runs of an instance's {@link Surface}, which has just been painted. */
  void shadeRuns(VisibleRuns runs, int link, int surface, InstanceData instance);

  /**
   * Casts blobs on what a cut-out {@link Surface} has just drawn of a stretch in which it was
   * nearest, between two screen columns. The tools' planes must have its inverse depth.
   */
  void shadeCutOut(int surface, int row, int from, int to);
}
