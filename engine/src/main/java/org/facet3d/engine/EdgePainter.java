package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * Draws one worker's clusters in wire and outline. An outline's triangles are filled a little
 * behind where they lie and its edges are drawn a little in front, so the depth strip alone removes
 * hidden lines, in whatever order the clusters come.
 */
@Hot
final class EdgePainter implements ItemPainter {
  private final ClusterPainter core;
  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final EdgeStage stage;
  private final LoneWire loneWire;
  private final LineArt art;
  private final LineStyle style = new LineStyle();
  private final Occluders occluders;
  private final Lift lift = new Lift();
  private final int rowShift;
  private int ink;

  /** The strip's rows, for {@link EdgeEntries#meets}. */
  private int fromRow;

  private int toRow;

  EdgePainter(ClusterPainter core, LineArt art) {
    this.core = core;
    this.art = art;
    memory = core.memory;
    strip = core.strip;
    batch = core.batch;
    stage = new EdgeStage(core);
    loneWire = new LoneWire(core, stage);
    occluders = new Occluders(core, lift);
    rowShift = EdgeEntries.rowShift(core.view.height);
  }

  @Override
  public void drawItem(int item, Instance instance) {
    int slot = Raw.s32(memory, item + ClusterList.SLOT);
    if (slot == ClusterCache.NONE || !isLone(item)) {
      int cluster = Raw.s32(memory, item + ClusterList.CLUSTER);
      batch.select(instance, cluster, Raw.s32(memory, item + ClusterList.ROWS));
      slot = slot == ClusterCache.NONE ? fill(item) : slot;
    }
    int rows = Raw.s32(memory, item + ClusterList.ROWS);
    boolean more = Rows.meet(rows, core.ahead);
    ink = Pixels.order(instance.lineColor, strip.highByteFirst);
    boolean meets = Rows.meet(rows, strip.probe);
    if (meets && isLone(item)) {
      more &= loneWire.draw(item, slot, ink) || core.upward;
    } else if (meets) {
      strip.touch(
          Raw.u8(memory, item + ClusterList.LEFT), Raw.u8(memory, item + ClusterList.RIGHT));
      drawSlot(slot, instance);
    }
    if (!more) {
      core.cache.release(slot);
      Raw.put32(memory, item + ClusterList.ROWS, Rows.of(0, 0));
    }
  }

  @Inline
  private boolean isLone(int item) {
    return (Raw.s32(memory, item + ClusterList.ROWS) & ClusterList.LONE_WIRE) != 0;
  }

  /** Transforms the batch's cluster into a new slot. */
  private int fill(int item) {
    Stopwatch.enter(core.stopwatch, Stage.BIN, batch.vertexCount);
    style.choose(core.view, batch.instance, art.thinning);
    int slot;
    if (style.lastKind == EdgeFormat.FINEST && loneWire.suits()) {
      slot = loneWire.fill(item);
      int rows = Raw.s32(memory, item + ClusterList.ROWS);
      Raw.put32(memory, item + ClusterList.ROWS, rows | ClusterList.LONE_WIRE);
    } else {
      slot = stage.fill(item, style);
      int rows = Rows.of(stage.firstRow + Projection.ORIGIN, stage.lastRow + 1 + Projection.ORIGIN);
      int flags = Raw.s32(memory, item + ClusterList.ROWS) & Rows.FREE_BITS;
      Raw.put32(memory, item + ClusterList.ROWS, rows | flags);
    }
    Stopwatch.enter(core.stopwatch, Stage.DRAW, 0);
    return slot;
  }

  private void drawSlot(int slot, Instance instance) {
    batch.vertices = slot + Slot.VERTICES;
    fromRow = EdgeEntries.fromRow((strip.top - Projection.ORIGIN) >> rowShift);
    toRow = EdgeEntries.toRow((strip.bottom - 1 - Projection.ORIGIN) >> rowShift);
    lift.fit(core.view);
    if (batch.mayClip) {
      core.projection.select(instance, -1);
    }
    int triangles = Raw.s32(memory, slot + Slot.SOLID_ENTRIES);
    int edges = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    boolean listed = Raw.s32(batch.bytes, batch.cluster + AssetFormat.CLUSTER_EDGES) != 0;
    if (listed || instance.shading == Shading.OUTLINE) {
      occluders.color =
          instance.filled
              ? Pixels.order(instance.fillColor, strip.highByteFirst)
              : strip.background;
      fillTriangles(triangles, edges);
    }
    if (!listed) {
      drawSides(triangles, edges);
    }
    drawEdges(edges, Raw.s32(memory, slot + Slot.ENTRIES_END));
  }

  @NoInline
  private void fillTriangles(int at, int end) {
    for (; at != end; at += EdgeEntries.BYTES) {
      int entry = Raw.s32(memory, at);
      if (EdgeEntries.meets(entry, fromRow, toRow)) {
        occluders.fill(cornersOf(entry));
      }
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
    LineRaster.draw(
        strip,
        Raw.s32(memory, batch.vertex(from)),
        lift.applyTowards(stage.depthOf(from), prop),
        Raw.s32(memory, batch.vertex(to)),
        lift.applyTowards(stage.depthOf(to), prop),
        ink);
  }

  private void drawAnyEdge(int from, int to) {
    if (!batch.mayClip || !(stage.isOutside(from) || stage.isOutside(to))) {
      drawLine(memory, batch.vertex(from), batch.vertex(to));
    } else if (stage.project(from, to)) {
      int first = Raw.address(stage.cutEnds, 0);
      drawLine(stage.cutEnds, first, first + Slot.VERTEX_BYTES);
    }
  }

  @Inline
  private void drawLine(@Const byte[] vertices, int from, int to) {
    LineRaster.draw(
        strip,
        Raw.s32(vertices, from),
        lift.apply(Raw.u16(vertices, from + Slot.VERTEX_NEARNESS + 2)),
        Raw.s32(vertices, to),
        lift.apply(Raw.u16(vertices, to + Slot.VERTEX_NEARNESS + 2)),
        ink);
  }
}
