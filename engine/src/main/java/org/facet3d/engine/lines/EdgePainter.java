package org.facet3d.engine.lines;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Clipper;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Polygon;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Tools;

/**
 * Draws one worker's clusters in wire and outline. An outline's triangles are filled a little
 * behind where they lie and its edges are drawn a little in front, so the depth strip alone removes
 * hidden lines, in whatever order the clusters come.
 */
@Hot
@Internal
public final class EdgePainter implements LinePainter {
  private final Tools tools;
  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final EdgeStage stage;
  private final EdgeEntries entries;

  private final LineSettings settings;
  private final LineStyle style = new LineStyle();
  private final Occluders occluders;
  private final DepthBias bias = new DepthBias();
  private final LineRaster raster = new LineRaster();
  private int ink;

  /** The points of a {@link LineRaster} at which the strip starts and ends, with its margin. */
  private int top;

  private int bottom;

  public EdgePainter(Tools tools, LineSettings settings) {
    this.tools = tools;
    this.settings = settings;
    memory = tools.memory;
    strip = tools.strip;
    batch = tools.batch;
    stage = new EdgeStage(tools);
    entries = stage.writer;
    occluders = new Occluders(tools, bias);
  }

  @Override
  public int bytesForEntries(InstanceData instance, int cluster) {
    style.choose(tools.view, instance, settings.thinning);
    return EdgeStage.bytesFor(instance.asset, cluster, style);
  }

  @Override
  public int list(@Const byte[] source, int vertices, int first) {
    return stage.list(source, vertices, first, style);
  }

  @Override
  public int rows() {
    return entries.rows(margin());
  }

  @Override
  public int margin() {
    return Brush.margin(settings.brush);
  }

  @Override
  public void draw(int slot) {
    InstanceData instance = batch.instance;
    bias.fit(tools.view);
    int triangles = Raw.s32(memory, slot + Slot.SOLID_ENTRIES);
    int at = Raw.s32(memory, slot + EdgeEntries.FIRST);
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    if (triangles != at) {
      int fill = Pixels.order(instance.fillColor, strip.highByteFirst);
      occluders.fill(triangles, at, instance.filled ? fill : strip.background);
    }
    if (at == end) {
      return;
    }
    ink = Pixels.order(instance.lineColor, strip.highByteFirst);
    top = LineRaster.startOfRow(strip.top - margin());
    bottom = LineRaster.startOfRow(strip.bottom + margin());
    raster.aim(strip);
    int plain = at + Raw.u8(memory, slot + EdgeEntries.PROP_COUNT) * EdgeEntries.PROPPED_BYTES;
    for (;
        (at = next(at, plain, EdgeEntries.PROPPED_BYTES)) != plain;
        at += EdgeEntries.PROPPED_BYTES) {
      drawAny(at, entries.depthOf(Raw.u8(memory, at + EdgeEntries.PROP)));
    }
    if (batch.mayClip || settings.brush != Brush.THINNEST) {
      for (; (at = next(at, end, EdgeEntries.BYTES)) != end; at += EdgeEntries.BYTES) {
        drawAny(at, 0);
      }
    } else {
      raster.drawEdges(memory, at, end, batch.vertices, bias, ink);
    }
  }

  /** The first edge from an address on that may meet the strip, or the end. */
  @Inline
  private int next(int at, int end, int edgeBytes) {
    int vertices = batch.vertices;
    for (; at != end; at += edgeBytes) {
      int upper = vertices + Raw.u8(memory, at + EdgeEntries.UPPER) * Slot.VERTEX_BYTES;
      if (Polygon.isAbove(Raw.s32(memory, upper), bottom)) {
        int lower =
            Raw.s32(memory, vertices + Raw.u8(memory, at + EdgeEntries.LOWER) * Slot.VERTEX_BYTES);
        // An end that needs clipping has no row or column, and looks as if it lay above the panel.
        if (!Polygon.isAbove(lower, top) || (lower & 0xFFFF) == 0) {
          break;
        }
      }
    }
    return at;
  }

  /** Draws the edge at an address, and takes it towards a prop's depth if that is nearer. */
  @NoInline
  private void drawAny(int at, int prop) {
    int upper = Raw.u8(memory, at + EdgeEntries.UPPER);
    int lower = Raw.u8(memory, at + EdgeEntries.LOWER);
    @Const byte[] vertices = memory;
    if (!batch.mayClip || !(entries.isOutside(upper) || entries.isOutside(lower))) {
      upper = batch.vertex(upper);
      lower = batch.vertex(lower);
    } else if (entries.project(upper, lower)) {
      Clipper clipper = tools.polygon.clipper;
      vertices = clipper.projected;
      upper = clipper.vertex(0);
      lower = clipper.vertex(1);
    } else {
      return;
    }
    int from = Raw.s32(vertices, upper);
    int to = Raw.s32(vertices, lower);
    int fromDepth = bias.applyTowards(Raw.u16(vertices, upper + Slot.VERTEX_DEPTH), prop);
    int toDepth = bias.applyTowards(Raw.u16(vertices, lower + Slot.VERTEX_DEPTH), prop);
    int brush = settings.brush;
    if (brush == Brush.THINNEST) {
      raster.draw(from, fromDepth, to, toDepth, ink, false);
    } else {
      fromDepth = bias.forBrush(fromDepth, brush);
      toDepth = bias.forBrush(toDepth, brush);
      Brush.draw(strip, from, fromDepth, to, toDepth, batch.instance.lineColor, brush);
    }
  }
}
