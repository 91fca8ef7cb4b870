package org.facet3d.engine.lines;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Clipper;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Rows;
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

  private final LineSettings settings;
  private final LineStyle style = new LineStyle();
  private final Occluders occluders;
  private final DepthBias bias = new DepthBias();
  private final int rowShift;
  private int ink;

  /** The strip's rows, for {@link EdgeEntries#meets}. */
  private int fromRow;

  private int toRow;

  public EdgePainter(Tools tools, LineSettings settings) {
    this.tools = tools;
    this.settings = settings;
    memory = tools.memory;
    strip = tools.strip;
    batch = tools.batch;
    stage = new EdgeStage(tools);
    occluders = new Occluders(tools, bias);
    rowShift = EdgeEntries.rowShift(tools.view.height);
  }

  @Override
  public int bytesForEntries() {
    style.choose(tools.view, batch.instance, settings.thinning);
    return stage.bytesFor(style);
  }

  @Override
  public int list(@Const byte[] source, int vertices, int entries) {
    return stage.list(source, vertices, entries, style);
  }

  @Override
  public int rows() {
    int margin = stage.firstRow > stage.lastRow ? 0 : margin();
    return Rows.of(
        stage.firstRow - margin + ClipSpace.ORIGIN, stage.lastRow + 1 + margin + ClipSpace.ORIGIN);
  }

  @Override
  public int margin() {
    return Brush.margin(settings.brush);
  }

  @Override
  public void draw(int slot) {
    InstanceData instance = batch.instance;
    ink = Pixels.order(instance.lineColor, strip.highByteFirst);
    int first = Math.max(strip.top - margin() - ClipSpace.ORIGIN, 0);
    int stop = Math.min(strip.bottom + margin() - ClipSpace.ORIGIN, tools.view.height);
    fromRow = EdgeEntries.fromRow(first >> rowShift);
    toRow = EdgeEntries.toRow(stop - 1 >> rowShift);
    bias.fit(tools.view);
    int edges = Raw.s32(memory, slot + EdgeEntries.FIRST);
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    occluders.fill(
        Raw.s32(memory, slot + Slot.SOLID_ENTRIES),
        edges,
        instance.filled ? Pixels.order(instance.fillColor, strip.highByteFirst) : strip.background);
    if (stage.hasEdges()) {
      drawEdges(edges, end);
    } else {
      drawSides(edges, end);
    }
  }

  /** Draws every side of the triangles, for a cluster that has no list of edges. */
  private void drawSides(int at, int end) {
    for (; at != end; at += EdgeEntries.BYTES) {
      int entry = Raw.s32(memory, at);
      if (EdgeEntries.meets(entry, fromRow, toRow)) {
        int corners = cornersOf(entry);
        drawAnyEdge(corners & 0xFF, corners >> 8 & 0xFF);
        drawAnyEdge(corners >> 8 & 0xFF, corners >> 16 & 0xFF);
        drawAnyEdge(corners >> 16 & 0xFF, corners & 0xFF);
      }
    }
  }

  private int cornersOf(int entry) {
    int triangle = batch.triangles + EdgeEntries.triangle(entry) * AssetFormat.TRIANGLE_BYTES;
    return Raw.s32(batch.bytes, triangle);
  }

  @NoInline
  private void drawEdges(int at, int end) {
    byte[] memory = this.memory;
    int fromRow = this.fromRow;
    int toRow = this.toRow;
    for (; at != end; at += EdgeEntries.BYTES) {
      int entry = Raw.s32(memory, at);
      if (EdgeEntries.meets(entry, fromRow, toRow)) {
        int from = EdgeEntries.from(entry);
        int to = EdgeEntries.to(entry);
        if (batch.mayClip) {
          drawAnyEdge(from, to);
        } else if (from != to) {
          drawLine(memory, batch.vertex(from), batch.vertex(to));
        } else if (at + EdgeEntries.BYTES != end) {
          at += EdgeEntries.BYTES;
          drawPropped(Raw.s32(memory, at), stage.depthOf(from));
        }
      }
    }
  }

  private void drawPropped(int entry, int prop) {
    int from = EdgeEntries.from(entry);
    int to = EdgeEntries.to(entry);
    trace(
        Raw.s32(memory, batch.vertex(from)),
        bias.applyTowards(stage.depthOf(from), prop),
        Raw.s32(memory, batch.vertex(to)),
        bias.applyTowards(stage.depthOf(to), prop));
  }

  private void drawAnyEdge(int from, int to) {
    if (!batch.mayClip || !(stage.isOutside(from) || stage.isOutside(to))) {
      drawLine(memory, batch.vertex(from), batch.vertex(to));
    } else if (stage.project(from, to)) {
      Clipper clipper = tools.polygon.clipper;
      drawLine(clipper.projected, clipper.vertex(0), clipper.vertex(1));
    }
  }

  @Inline
  private void drawLine(@Const byte[] vertices, int from, int to) {
    trace(
        Raw.s32(vertices, from),
        bias.apply(Raw.u16(vertices, from + Slot.VERTEX_DEPTH)),
        Raw.s32(vertices, to),
        bias.apply(Raw.u16(vertices, to + Slot.VERTEX_DEPTH)));
  }

  @Inline
  private void trace(int from, int fromDepth, int to, int toDepth) {
    if (settings.brush == Brush.THINNEST) {
      LineRaster.draw(strip, from, fromDepth, to, toDepth, ink);
    } else {
      brush(from, fromDepth, to, toDepth);
    }
  }

  @NoInline
  private void brush(int from, int fromDepth, int to, int toDepth) {
    Brush.draw(
        strip,
        from,
        bias.forBrush(fromDepth, settings.brush),
        to,
        bias.forBrush(toDepth, settings.brush),
        batch.instance.lineColor,
        settings.brush);
  }
}
