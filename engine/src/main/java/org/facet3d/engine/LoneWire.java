package org.facet3d.engine;

import java.util.Arrays;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.math.Fixed;

/**
 * The quick loops for a wire model that is alone in view, so that depth cannot matter. A slot keeps
 * no vertices: it holds {@link ShortLines}, and then each other edge as two points of a raster.
 */
@Hot
final class LoneWire {
  /** Addresses in the slot's header: the first short line left, the first long one, and the end. */
  private static final int SHORT = Slot.SOLID_ENTRIES;

  private static final int LONG = Slot.TEXTURED_ENTRIES;
  private static final int END = Slot.ENTRIES_END;
  private static final int HEADER_BYTES = Slot.VERTICES;

  private static final int LONG_BYTES = 8;

  /** While a slot is filled, a vertex is its sixteenths from the panel's corner, then its dot. */
  private static final int VERTEX_DOT = 4;

  private final ClusterPainter core;
  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final EdgeStage stage;
  private final ClusterBounds bounds;
  private final int columns;

  /** Long lines are gathered downward from the end of the slot; this is the latest. */
  private int longLines;

  LoneWire(ClusterPainter core, EdgeStage stage) {
    this.core = core;
    this.stage = stage;
    memory = core.memory;
    strip = core.strip;
    batch = core.batch;
    bounds = new ClusterBounds(core.view, core.projection);
    columns = Math.min(strip.width, ShortLines.MOST_COLUMNS);
  }

  /** Whether these loops can draw the batch's cluster, given that it shows all its edges. */
  boolean suits() {
    View view = core.view;
    return view.instancesInView == 1
        && view.scene.lines == null
        && !view.orthographic
        && !batch.mayClip
        && !Batch.isDeformed(batch.instance, batch.cluster)
        && Raw.s32(batch.bytes, batch.cluster + AssetFormat.CLUSTER_EDGES) != 0;
  }

  /** Fills a new slot from the batch's cluster, and returns it. */
  int fill(int item) {
    @Const byte[] bytes = batch.bytes;
    int block = stage.edgeBlock();
    int room = HEADER_BYTES + EdgeFormat.count(bytes, block) * LONG_BYTES;
    int slot = core.cache.take(item, room + batch.vertexCount * Slot.VERTEX_BYTES);
    batch.vertices = slot + room;
    longLines = batch.vertices;
    boolean rigid = stage.selectBone() < 0;
    int top = project(batch.triangles + ClusterLayout.vertices(batch.triangleCount));
    int rows = Raw.s32(memory, item + ClusterList.ROWS);
    top = Fixed.clamp(top, Rows.top(rows), Rows.bottom(rows) - 1);
    Raw.put32(
        memory, item + ClusterList.ROWS, Rows.of(top, Rows.bottom(rows)) | (rows & Rows.FREE_BITS));
    if (rigid && bounds.facesAway(bytes, batch.cluster, !batch.back)) {
      Arrays.fill(stage.facing.shown, (byte) 1);
    } else {
      sort(block);
    }
    int entry = listShared(block, listInner(block, slot + HEADER_BYTES));
    Raw.put32(memory, slot + SHORT, slot + HEADER_BYTES);
    Raw.put32(memory, slot + LONG, entry);
    for (int from = longLines; from != batch.vertices; from += 4) {
      Raw.put32(memory, entry, Raw.s32(memory, from));
      entry += 4;
    }
    Raw.put32(memory, slot + END, entry);
    core.cache.trim(slot, entry);
    return slot;
  }

  /** Draws the part of an item's slot that is in the strip, and tells whether more lies below. */
  boolean draw(int item, int slot, int ink) {
    int left = Raw.u8(memory, item + ClusterList.LEFT);
    int right = Raw.u8(memory, item + ClusterList.RIGHT);
    strip.touchColor(left, right);
    int first = Raw.s32(memory, slot + LONG);
    int kept = Raw.s32(memory, slot + SHORT);
    kept =
        core.upward
            ? ShortLines.drawUpward(strip, memory, kept, first, ink)
            : ShortLines.drawDownward(strip, memory, kept, first, ink);
    Raw.put32(memory, slot + SHORT, kept);
    boolean more = kept != first;
    for (int at = first; at != Raw.s32(memory, slot + END); at += LONG_BYTES) {
      int upper = Raw.s32(memory, at);
      int lower = Raw.s32(memory, at + 4);
      int lastRow = LineRaster.pixel(lower >>> 16);
      more |= lastRow >= strip.bottom;
      if (LineRaster.pixel(upper >>> 16) < strip.bottom && lastRow >= strip.top) {
        strip.touch(left, right);
        LineRaster.draw(strip, upper, 1, lower, 1, ink);
      }
    }
    return more;
  }

  /** Projects the batch's vertices from an address, and returns the highest one's row. */
  @NoInline
  private int project(int from) {
    byte[] memory = this.memory;
    @Const byte[] source = batch.bytes;
    @Const int[] m = core.projection.matrix;
    int biasX = VertexStage.unbiased(m, 0);
    int biasY = VertexStage.unbiased(m, 4);
    int biasW = VertexStage.unbiased(m, 8);
    int centerX = core.projection.centerX - LineRaster.SKEW - 16 * Projection.ORIGIN;
    int centerY = core.projection.centerY - LineRaster.SKEW - 16 * Projection.ORIGIN;
    int columns = this.columns;
    int top = Integer.MAX_VALUE;
    int to = batch.vertices;
    int end = batch.vertex(batch.vertexCount);
    do {
      int x = Raw.u16(source, from);
      int y = Raw.u16(source, from + 2);
      int z = Raw.u16(source, from + 4);
      int clipX = VertexStage.transform(m, 0, x, y, z, biasX);
      int clipY = VertexStage.transform(m, 4, x, y, z, biasY);
      int w = VertexStage.transform(m, 8, x, y, z, biasW);
      while (w < Reciprocals.LEAST_DEPTH) {
        w = w > 0 ? w << 1 : Reciprocals.LEAST_DEPTH;
        clipX <<= 1;
        clipY <<= 1;
      }
      int reciprocal = Reciprocals.ofDepth(w);
      x = centerX + Projection.offset(clipX, reciprocal);
      y = centerY + Projection.offset(clipY, reciprocal);
      Raw.put16(memory, to + Slot.VERTEX_X, x);
      Raw.put16(memory, to + Slot.VERTEX_Y, y);
      Raw.put32(memory, to + VERTEX_DOT, ShortLines.dot(x >> 4, y >> 4, columns));
      top = Math.min(top, y);
      from += AssetFormat.VERTEX_BYTES;
      to += Slot.VERTEX_BYTES;
    } while (to != end);
    return (top >> 4) + Projection.ORIGIN;
  }

  /** Finds the triangles that show by their winding on the screen, which is good enough here. */
  @NoInline
  private void sort(int block) {
    int paired = 2 * Raw.u8(batch.bytes, block + EdgeFormat.PAIR_COUNT);
    sortSome(0, paired, 2);
    sortSome(paired, batch.triangleCount, 1);
  }

  @Inline
  private void sortSome(int first, int stop, int together) {
    byte[] memory = this.memory;
    @Const byte[] bytes = batch.bytes;
    byte[] shown = stage.facing.shown;
    int vertices = batch.vertices;
    int flip = core.projection.mirrored != batch.back ? -1 : 0;
    int to = Raw.address(shown, first);
    int triangle = batch.triangles + first * AssetFormat.TRIANGLE_BYTES;
    int end = batch.triangles + stop * AssetFormat.TRIANGLE_BYTES;
    for (; triangle != end; triangle += together * AssetFormat.TRIANGLE_BYTES) {
      int a = vertices + Raw.u8(bytes, triangle) * Slot.VERTEX_BYTES;
      int b = vertices + Raw.u8(bytes, triangle + 1) * Slot.VERTEX_BYTES;
      int c = vertices + Raw.u8(bytes, triangle + 2) * Slot.VERTEX_BYTES;
      int ax = Raw.s16(memory, a + Slot.VERTEX_X);
      int ay = Raw.s16(memory, a + Slot.VERTEX_Y);
      int area =
          (Raw.s16(memory, b + Slot.VERTEX_X) - ax) * (Raw.s16(memory, c + Slot.VERTEX_Y) - ay)
              - (Raw.s16(memory, c + Slot.VERTEX_X) - ax)
                  * (Raw.s16(memory, b + Slot.VERTEX_Y) - ay);
      if (together == 2) {
        Raw.put16(shown, to, (area ^ flip) >> 31);
      } else {
        Raw.put8(shown, to, (area ^ flip) >> 31);
      }
      to += together;
    }
  }

  @NoInline
  private int listInner(int block, int entry) {
    @Const byte[] bytes = batch.bytes;
    @Const byte[] shown = stage.facing.shown;
    int triangles = batch.triangles;
    int dots = batch.vertices + VERTEX_DOT;
    int at = block + EdgeFormat.HEADER_BYTES;
    int end =
        at + Raw.u8(bytes, block + EdgeFormat.ENDS + EdgeFormat.FINEST) * EdgeFormat.INNER_BYTES;
    for (; at != end; at += EdgeFormat.INNER_BYTES) {
      int edge = Raw.u16(bytes, at);
      if (shown[EdgeFormat.neighbor(edge)] != 0 || shown[EdgeFormat.triangle(edge)] != 0) {
        entry = add(bytes, triangles, dots, edge, entry);
      }
    }
    return entry;
  }

  @NoInline
  private int listShared(int block, int entry) {
    @Const byte[] bytes = batch.bytes;
    @Const byte[] shown = stage.facing.shown;
    int at = EdgeFormat.firstShared(bytes, block);
    int end = at + Raw.u8(bytes, block + EdgeFormat.SHARED_COUNT) * EdgeFormat.SHARED_BYTES;
    for (; at != end; at += EdgeFormat.SHARED_BYTES) {
      int edge = Raw.u16(bytes, at);
      if (shown[EdgeFormat.triangle(edge)] != 0) {
        int link = Raw.s16(bytes, at + EdgeFormat.SHARED_LINK);
        if (EdgeFormat.kind(link) != EdgeFormat.DIAGONAL
            && (link >= 0 || !stage.isNeighborShown(edge, link, true))) {
          entry = add(bytes, batch.triangles, batch.vertices + VERTEX_DOT, edge, entry);
        }
      }
    }
    return entry;
  }

  /** Leaves out an edge within one pixel, which the edges that lead to it light. */
  @Inline
  private int add(@Const byte[] bytes, int triangles, int dots, int edge, int entry) {
    int from = dots + EdgeFormat.from(bytes, triangles, edge) * Slot.VERTEX_BYTES;
    int to = dots + EdgeFormat.to(bytes, triangles, edge) * Slot.VERTEX_BYTES;
    int one = Raw.s32(memory, from);
    int other = Raw.s32(memory, to);
    if (one == other && one != ShortLines.ASIDE) {
      return entry;
    }
    int upper = Math.min(one, other);
    int span = ShortLines.span(upper, one ^ other ^ upper);
    if (one == other || !ShortLines.isShort(span)) {
      return addLong(edge, entry);
    }
    Raw.put32(memory, entry, ShortLines.line(upper, span));
    return entry + ShortLines.BYTES;
  }

  /** Adds an edge that is not short as two that are, if it can, and else as a long one. */
  @NoInline
  private int addLong(int edge, int entry) {
    int from = batch.vertex(EdgeFormat.from(batch.bytes, batch.triangles, edge));
    int to = batch.vertex(EdgeFormat.to(batch.bytes, batch.triangles, edge));
    int upper = Math.min(Raw.s32(memory, from + VERTEX_DOT), Raw.s32(memory, to + VERTEX_DOT));
    int lower = Math.max(Raw.s32(memory, from + VERTEX_DOT), Raw.s32(memory, to + VERTEX_DOT));
    int fromX = Raw.s16(memory, from + Slot.VERTEX_X);
    int toX = Raw.s16(memory, to + Slot.VERTEX_X);
    int fromY = Raw.s16(memory, from + Slot.VERTEX_Y);
    int toY = Raw.s16(memory, to + Slot.VERTEX_Y);
    if ((fromX & toX) < 0 || Math.min(fromX, toX) >= 16 * strip.width) {
      return entry;
    }
    int middle = ShortLines.dot((fromX + toX) >> 5, (fromY + toY) >> 5, columns);
    int first = Math.min(upper, middle);
    int second = Math.min(middle, lower);
    int firstSpan = ShortLines.span(first, Math.max(upper, middle));
    int secondSpan = ShortLines.span(second, Math.max(middle, lower));
    if (middle != ShortLines.ASIDE && ShortLines.isShort(firstSpan | secondSpan)) {
      Raw.put32(memory, entry, ShortLines.line(first, firstSpan));
      Raw.put32(memory, entry + ShortLines.BYTES, ShortLines.line(second, secondSpan));
      return entry + 2 * ShortLines.BYTES;
    }
    longLines -= LONG_BYTES;
    Raw.put32(memory, longLines + (fromY < toY ? 0 : 4), point(fromX, fromY));
    Raw.put32(memory, longLines + (fromY < toY ? 4 : 0), point(toX, toY));
    return entry;
  }

  /** A vertex as a point of {@link LineRaster}. */
  @Inline
  private static int point(int x, int y) {
    int offset = 16 * Projection.ORIGIN + LineRaster.SKEW;
    return (y + offset) << 16 | ((x + offset) & 0xFFFF);
  }
}
