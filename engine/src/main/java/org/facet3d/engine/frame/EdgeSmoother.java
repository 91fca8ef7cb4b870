package org.facet3d.engine.frame;

import org.facet3d.canvas.Painter;
import org.facet3d.device.Internal;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.StepFilter;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;

/**
 * Passes a worker's rows through a {@link StepFilter}. That needs the row after each, so the worker
 * draws one row ahead of what it sends.
 */
@Internal
public final class EdgeSmoother implements Antialiaser, RunMarker {
  private final Worker worker;
  private final Strip strip;
  private final StepFilter filter;

  /** The groups of columns that the filter's last row may have something in. */
  private int left;

  private int right;

  /** Whether large polygons keep their textures sharp in this frame. */
  private boolean marks;

  public EdgeSmoother(Worker worker) {
    this.worker = worker;
    strip = worker.strip;
    filter = new StepFilter(strip);
    worker.markRunsWith(this);
  }

  @Override
  public int beginFrame(int rows) {
    marks = !drawsOverPolygons();
    rows = Math.min(rows, StepFilter.MAX_ROWS);
    worker.drawStrip(0, worker.tools.view.height, 1);
    left = strip.left;
    right = strip.right;
    filter.begin(worker.isUpward());
    strip.beginFrame(rows, Pixels.order(strip.background, strip.highByteFirst) & 0xFFFF);
    return rows;
  }

  @Override
  public void drawStrip(int from, int to, int rows) {
    int height = worker.tools.view.height;
    boolean upward = worker.isUpward();
    int top = upward ? to - rows : from;
    // The strip that ends at the panel's edge has no row beyond it to draw.
    boolean isLast = upward ? top == 0 : top + rows == height;
    int drawn = isLast ? Math.max(rows - 1, 1) : rows;
    if (upward) {
      worker.drawStrip(Math.max(from - 1, 0), Math.max(to - 1, 1), drawn);
    } else {
      worker.drawStrip(Math.min(from + 1, height - 1), Math.min(to + 1, height), drawn);
    }
    int ownLeft = rows < 2 ? Math.min(left, strip.left) : strip.left;
    int ownRight = rows < 2 ? Math.max(right, strip.right) : strip.right;
    strip.touchColor(isLast ? 0 : left, isLast ? Strip.ALL_GROUPS : right);

    left = ownLeft;
    right = ownRight;
    if (strip.left < strip.right) {
      filter.advance(upward ? drawn - 1 : 0, upward ? rows - 1 : 0, isLast ? rows - 1 : rows);
    }
    if (isLast) {
      filter.finish(upward ? 0 : rows - 1);
    }

    strip.sentY = top;
    strip.sentRows = rows;
  }

  @Override
  public void mark(VisibleRuns runs, int link) {
    if (marks) {
      filter.markInsides(worker.tools.memory, runs, link);
    }
  }

  @Override
  public void touch(int slot, int left, int right) {
    FaceColumns.touch(worker.tools, slot, left, right);
  }

  /** Whether the frame may have lines or blended surfaces, whose edges can lie within a run. */
  private boolean drawsOverPolygons() {
    View view = worker.tools.view;
    boolean any = worker.hasLines();
    for (int i = 0; !any && i < view.instanceCount; i++) {
      InstanceData instance = view.inFrame(i);
      any =
          instance.isLineArt()
              || instance.tint >>> 24 != 0xFF
              || (instance.asset.materialFlags & AssetFormat.BLEND) != 0;
    }
    return any;
  }

  @Override
  public void paintBackdrop(Painter backdrop) {
    worker.paintLayer(backdrop, strip);
  }
}
