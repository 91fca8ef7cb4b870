package org.facet3d.engine.lines;

import org.facet3d.device.Arithmetic;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.EdgeFormat;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.View;

/** What line art shows of one instance, at its size on the screen. */
final class LineStyle {
  /** Thinning keeps the edges of a wire model at least this many pixels apart. */
  private static final int MIN_SPACING = 4;

  /** A thinned model is dense if a square as wide as its radius has fewer pixels per triangle. */
  private static final int DENSE_PIXELS = 4;

  /** Edges of the kinds up to this are drawn, and silhouettes too unless it is the finest. */
  int lastKind;

  /** Whether the triangles are filled, to hide what lies behind them. */
  boolean solid;

  void choose(View view, InstanceData instance, boolean thinning) {
    solid = instance.shading == InstanceData.OUTLINE;
    lastKind = solid ? EdgeFormat.CREASE : EdgeFormat.FINEST;
    if (solid || !thinning) {
      return;
    }
    long depth = view.orthographic ? view.fixedDepth : -view.along(instance, 2);

    // The radius in pixels is this over the depth.
    long size =
        Arithmetic.multiplyLong(instance.largestScale(), view.focal) / (65536 / View.GUARD_PIXELS);
    int spacings = EdgeFormat.COARSEST_PER_RADIUS * MIN_SPACING;
    int finest = spacings << (EdgeFormat.FINEST - EdgeFormat.COARSEST);
    if (depth <= 0 || size >= depth * finest) {
      return;
    }
    int radius = (int) (size / depth);
    lastKind = EdgeFormat.COARSEST;
    while (radius >> lastKind >= spacings) {
      lastKind++;
    }
    // Below a few pixels even a box would count as dense.
    int room = Math.max(radius * radius / DENSE_PIXELS, AssetFormat.MAX_TRIANGLES);
    solid = instance.asset.header(AssetFormat.HEADER_TRIANGLES) > room;
  }
}
