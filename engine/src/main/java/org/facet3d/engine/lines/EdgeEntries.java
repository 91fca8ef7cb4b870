package org.facet3d.engine.lines;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.EdgeFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Clipper;
import org.facet3d.engine.geometry.Facing;
import org.facet3d.engine.geometry.Polygon;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.TriangleStage;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.shade.Tools;

/**
 * The entries of a line-art slot: those of filled triangles, then propped edges, then the other
 * edges. An edge is the numbers of two vertices. It has no rows, since the vertices tell those.
 */
@Hot
final class EdgeEntries {
  /** The field of the slot's header that has the address of the first edge. */
  static final int FIRST = Slot.TEXTURED_ENTRIES;

  /** The byte of the header that counts the propped edges. */
  static final int PROP_COUNT = Slot.MIPMAP;

  /** Bytes: the end that is higher on the screen, and the other. */
  static final int UPPER = 0;

  static final int LOWER = 1;
  static final int BYTES = 2;

  /** A propped edge has a third vertex, which it is drawn as near as. */
  static final int PROP = 2;

  static final int PROPPED_BYTES = 4;
  static final int MAX_PROPS = 32;

  private final Tools tools;
  private final Facing facing;
  private final Clipper clipper;
  private final byte[] memory;
  private final Batch batch;

  /** The first and last of the points that the slot last filled may touch. */
  private int highest;

  private int lowest;

  EdgeEntries(Tools tools, Facing facing) {
    this.tools = tools;
    this.facing = facing;
    clipper = tools.polygon.clipper;
    memory = tools.memory;
    batch = tools.batch;
  }

  /** Starts on a slot that has just had its triangles listed between two addresses. */
  void begin(int triangles, int end) {
    highest = -1;
    lowest = 0;
    if (triangles != end) {
      highest = LineRaster.startOfRow(TriangleStage.topOf(memory, triangles, end));
      lowest = LineRaster.startOfRow(tools.triangleStage.lowest - 1);
    }
  }

  /** The {@link Rows} that its entries may touch, with lines that reach so many farther. */
  int rows(int margin) {
    int top = Math.max(LineRaster.pixel(highest >>> 16) - margin, ClipSpace.ORIGIN);
    int bottom = LineRaster.pixel(lowest >>> 16) + 1 + margin;
    bottom = Math.min(bottom, ClipSpace.ORIGIN + tools.view.height);
    return top < bottom ? Rows.of(top, bottom) : Rows.of(ClipSpace.ORIGIN, ClipSpace.ORIGIN);
  }

  /** Clips the line between two of the batch's vertices, and tells whether any of it is left. */
  boolean project(int from, int to) {
    clipper.clip(tools.projection, batch, memory, from | to << 8, 2);
    return clipper.count == 2;
  }

  /** Whether one of the batch's vertices lies outside a clipping plane. */
  @Inline
  boolean isOutside(int number) {
    return Raw.u16(memory, batch.vertex(number) + Slot.VERTEX_X) == 0;
  }

  /** The 16-bit depth of one of the batch's vertices. */
  @Inline
  int depthOf(int number) {
    return Raw.u16(memory, batch.vertex(number) + Slot.VERTEX_DEPTH);
  }

  /**
   * Writes from an address on the entries of the edges between two others that have a side that
   * shows, and returns their end. Those edges are in the asset's format, and may be overwritten.
   */
  @Inline
  int enter(@Const byte[] source, int at, int end, int entry) {
    return batch.mayClip
        ? enterClipped(source, at, end, entry)
        : enterUnclipped(source, at, end, entry);
  }

  @NoInline
  private int enterClipped(@Const byte[] source, int at, int end, int entry) {
    return enterEach(source, at, end, entry, true);
  }

  @NoInline
  private int enterUnclipped(@Const byte[] source, int at, int end, int entry) {
    return enterEach(source, at, end, entry, false);
  }

  @Inline
  private int enterEach(@Const byte[] source, int at, int end, int entry, boolean mayClip) {
    @Const byte[] shown = facing.shown;
    byte[] memory = this.memory;
    @Const byte[] bytes = batch.bytes;
    int triangles = batch.triangles;
    int vertices = batch.vertices;
    int highest = this.highest;
    int lowest = this.lowest;
    for (; at != end; at += EdgeFormat.INNER_BYTES) {
      int edge = Raw.u16(source, at);
      if (shown[EdgeFormat.neighbor(edge)] == 0 && shown[EdgeFormat.triangle(edge)] == 0) {
        continue;
      }
      int from = EdgeFormat.from(bytes, triangles, edge);
      int to = EdgeFormat.to(bytes, triangles, edge);
      int start = Raw.s32(memory, vertices + from * Slot.VERTEX_BYTES);
      int stop = Raw.s32(memory, vertices + to * Slot.VERTEX_BYTES);
      if (mayClip && (isOutside(from) || isOutside(to))) {
        if ((batch.planesOutside(memory, from) & batch.planesOutside(memory, to)) != 0
            || !project(from, to)) {
          continue;
        }
        start = clipper.place(0);
        stop = clipper.place(1);
        if (!meetsPanel(start, stop) && !meetsPanel(stop, start)) {
          continue;
        }
      }
      if (Polygon.isAbove(start, stop)) {
        Raw.put16(memory, entry, from | to << 8);
        highest = Polygon.isAbove(start, highest) ? start : highest;
        lowest = Polygon.isAbove(lowest, stop) ? stop : lowest;
      } else {
        Raw.put16(memory, entry, to | from << 8);
        highest = Polygon.isAbove(stop, highest) ? stop : highest;
        lowest = Polygon.isAbove(lowest, start) ? start : lowest;
      }
      entry += BYTES;
    }
    this.highest = highest;
    this.lowest = lowest;
    return entry;
  }

  @Inline
  private boolean meetsPanel(int upper, int lower) {
    View view = tools.view;
    int bottom = ClipSpace.ORIGIN + view.height + view.lineMargin;
    return Polygon.isAbove(upper, LineRaster.startOfRow(bottom))
        && !Polygon.isAbove(lower, LineRaster.startOfRow(ClipSpace.ORIGIN - view.lineMargin));
  }
}
