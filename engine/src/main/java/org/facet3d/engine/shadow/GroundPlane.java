package org.facet3d.engine.shadow;

import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Planes;

/** The {@link Planes#INVERSE_DEPTH} of a level plane at each pixel, in arithmetic that wraps. */
final class GroundPlane {
  /** Slopes are measured over two to this power pixels. */
  private static final int SPAN_BITS = 10;

  /** A camera that is lower than this, in Q16, sees the plane edge on. */
  private static final int MIN_HEIGHT = 1 << 10;

  /** The least sine of an orthographic camera's pitch, in Q14. */
  private static final int MIN_TILT = 64;

  /** Whether the camera sees the plane from above. If not, nothing else here is set. */
  boolean seen;

  int across;

  /** How much nearer than the plane a surface that lies in it may be drawn. */
  int slack;

  private int origin;
  private int down;

  void fit(View view, int y) {
    long height = (long) view.scene.camera.y - y;
    seen =
        Math.abs(height) < View.FARTHEST
            && (view.orthographic ? view.scene.camera.axes[5] >= MIN_TILT : height >= MIN_HEIGHT);

    if (!seen) {
      return;
    }
    long first = inverseDepth(view, height, 0, 0);
    long perColumn = inverseDepth(view, height, 1 << SPAN_BITS, 0) - first >> SPAN_BITS;
    long perRow = inverseDepth(view, height, 0, 1 << SPAN_BITS) - first >> SPAN_BITS;
    across = (int) perColumn;
    down = (int) perRow;
    origin = (int) first - down * ClipSpace.ORIGIN;
    int depthStep = 1 << Planes.TO_DEPTH_BITS - view.depthBits;
    slack = 2 * (Math.abs(across) + Math.abs(down) + depthStep);
  }

  /** At a column of the panel, and a row in screen coordinates. */
  @Inline
  int at(int column, int row) {
    return origin + across * column + down * row;
  }

  private static long inverseDepth(View view, long height, int column, int row) {
    @Const short[] axes = view.scene.camera.axes;
    // How far the line of sight climbs, in Q14 of half a pixel.
    int rise = axes[3] * (2 * column + 1 - view.width) + axes[4] * (view.height - 2 * row - 1);
    if (view.orthographic) {
      long depth = ((height << 14) + (long) rise * view.fixedDepth / view.height) / axes[5];
      return view.inverseDepthOf(Math.max(-(1L << 33), Math.min(depth, 1L << 33)));
    }
    long fall =
        (axes[5] << 4) - ((long) rise << 20) / ((long) view.scene.camera.zoom * view.height);
    return Math.min(view.inverseDepthOf(height), 1L << 36) * fall >> 18;
  }
}
