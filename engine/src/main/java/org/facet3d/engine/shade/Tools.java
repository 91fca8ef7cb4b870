package org.facet3d.engine.shade;

import org.facet3d.device.Cold;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.MipmapChoice;
import org.facet3d.engine.geometry.Polygon;
import org.facet3d.engine.geometry.Projection;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.TriangleStage;
import org.facet3d.engine.geometry.VertexStage;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;

/** What one worker draws any cluster with, and lends to the effects and to line art. */
@Internal
@Cold
public final class Tools {
  public final byte[] memory;
  public final View view;
  public final Strip strip;
  public final Batch batch = new Batch();
  public final Projection projection;
  public final VertexStage vertexStage;
  public final Polygon polygon;
  public final TriangleStage triangleStage;

  public final Planes planes = new Planes();
  public final MipmapChoice mipmaps;
  public final Sunlight sun;
  public final SmallTriangles triangles;
  public final PlainPainter plain;

  /** Null unless this frame is filtered, dithered or supersampled. */
  public Finisher finisher;

  /** Set as a frame begins by whatever dithers it, for an anti-aliaser to take. */
  public boolean dithered;

  /** Null unless there are shadows. */
  public ShadowLayer shadows;

  /** The address of room for the {@link Surface} of a polygon that is drawn at once. */
  public int scratchSurface;

  public Tools(byte[] memory, View view, Strip strip) {
    this.memory = memory;
    this.view = view;
    this.strip = strip;
    projection = new Projection(view);
    vertexStage = new VertexStage(memory, projection);
    polygon = new Polygon(memory, batch, projection);
    triangleStage = new TriangleStage(memory, batch, polygon, projection, view);

    sun = new Sunlight(memory, batch);
    triangles = new SmallTriangles(memory, strip, batch, polygon.points);
    mipmaps = new MipmapChoice(memory, batch);
    plain = new PlainPainter(memory, strip, batch, view, planes, mipmaps);
  }

  /**
   * Writes the {@link Surface} of an entry that meets the window of the strip's {@link RowEnds}. If
   * it has any area, fits its inverse depth, traces it and tells so.
   */
  @NoInline
  @Hot
  public boolean beginPolygon(int entry, boolean textured, int surface) {
    polygon.load(entry, textured, surface);
    planes.begin(memory, surface, 0, 0);
    if (planes.area == 0) {
      return false;
    }
    planes.fitInverseDepth(memory, surface, extraBits());
    RowEnds ends = strip.ends;
    int rows = Raw.s32(memory, entry + Slot.ENTRY_ROWS);
    ends.first =
        Surface.has(memory, surface, Surface.CLIPPED)
            ? ends.tracePolygon(polygon.points, polygon.count, rows)
            : ends.traceFace(polygon.corners, rows);
    ends.cutToPanel(ends.first, polygon.points, polygon.count);
    return true;
  }

  /** The bits that the inverse depth of the batch's vertices has beyond that of {@link Planes}. */
  @Inline
  public int extraBits() {
    return batch.isClose() ? 0 : view.depthBits;
  }
}
