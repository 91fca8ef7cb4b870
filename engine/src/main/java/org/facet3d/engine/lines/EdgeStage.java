package org.facet3d.engine.lines;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.asset.EdgeFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Clipper;
import org.facet3d.engine.geometry.Facing;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Projection;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.TriangleStage;
import org.facet3d.engine.shade.Tools;

/** Lists the triangles and edges of a projected cluster that line art shows. */
@Hot
final class EdgeStage {
  /** The rows that the slot last filled may touch, from the top of the panel. */
  int firstRow;

  int lastRow;

  final Facing facing;

  private final Tools tools;
  private final Clipper clipper;
  private final byte[] memory;
  private final Batch batch;
  private final Projection projection;

  private final int rowShift;
  private final int lowestRow;

  /** The vertices of one deformed neighbour, and its address. */
  private final byte[] deformed = new byte[AssetFormat.MAX_VERTICES * AssetFormat.VERTEX_BYTES];

  private int deformedCluster;

  /** The address of the next entry. */
  private int entry;

  private int propsLeft;

  EdgeStage(Tools tools) {
    this.tools = tools;
    memory = tools.memory;
    batch = tools.batch;
    projection = tools.projection;
    clipper = tools.polygon.clipper;
    facing = new Facing(projection);
    rowShift = EdgeEntries.rowShift(tools.view.height);
    lowestRow = tools.view.height - 1;
  }

  /** Whether the batch's cluster lists its edges. If not, its triangles' sides stand in. */
  @Inline
  boolean hasEdges() {
    return Raw.s32(batch.bytes, batch.cluster + AssetFormat.CLUSTER_EDGES) != 0;
  }

  /** The most bytes that {@link #list} will take. */
  int bytesFor(LineStyle style) {
    int edgeCount =
        hasEdges() ? EdgeFormat.count(batch.bytes, edgeBlock(batch.cluster)) : batch.triangleCount;
    propsLeft = Math.min(edgeCount, EdgeEntries.MAX_PROPS);
    return (style.solid ? batch.triangleCount * Slot.ENTRY_BYTES : 0)
        + (edgeCount + propsLeft) * EdgeEntries.BYTES;
  }

  /** Writes the entries of the batch's slot from an address on, and returns their end. */
  int list(@Const byte[] source, int vertices, int entries, LineStyle style) {
    int slot = batch.vertices - Slot.VERTICES;
    firstRow = lowestRow + 1;
    lastRow = -1;
    deformedCluster = Slot.NONE;
    entry = entries;
    Raw.put32(memory, slot + Slot.SOLID_ENTRIES, entries);
    if (style.solid && (hasEdges() || batch.instance.shading == InstanceData.OUTLINE)) {
      entry = tools.triangleStage.list(slot, entries, false, false);
      firstRow = TriangleStage.topOf(memory, entries, entry) - ClipSpace.ORIGIN;
      lastRow = tools.triangleStage.lowest - 1 - ClipSpace.ORIGIN;
    }
    Raw.put32(memory, slot + EdgeEntries.FIRST, entry);
    facing.select(batch.instance.boneOf(batch.cluster), batch.back);
    if (hasEdges() && style.lastKind == EdgeFormat.FINEST && !batch.mayClip) {
      facing.sortByWinding(batch, memory, pairedIn(batch.cluster));
    } else {
      facing.sort(batch, memory, source, vertices);
    }
    if (hasEdges()) {
      listEdges(edgeBlock(batch.cluster), style.lastKind);
    } else {
      listTriangles();
    }
    Raw.put32(memory, slot + Slot.ENTRIES_END, entry);
    return entry;
  }

  @Inline
  private int edgeBlock(int cluster) {
    return batch.instance.asset.start + Raw.s32(batch.bytes, cluster + AssetFormat.CLUSTER_EDGES);
  }

  /** How many of a cluster's first triangles are in pairs that face one way. */
  @Inline
  private int pairedIn(int cluster) {
    return 2 * Raw.u8(batch.bytes, edgeBlock(cluster) + EdgeFormat.PAIR_COUNT);
  }

  /** Clips the line between two of the batch's vertices, and tells whether any of it is left. */
  boolean project(int from, int to) {
    clipper.clip(projection, batch, memory, from | to << 8, 2);
    return clipper.count == 2;
  }

  /** Whether one of the batch's vertices lies outside a clipping plane. */
  @Inline
  boolean isOutside(int number) {
    return Raw.u16(memory, batch.vertex(number) + Slot.VERTEX_X) == 0;
  }

  /** The array that holds a cluster's vertices as they are now. */
  @Const
  @Inline
  private byte[] sourceOf(int cluster) {
    return Batch.isDeformed(batch.instance, cluster) ? deformed : batch.bytes;
  }

  /** Their address. Only one deformed cluster's are kept at a time. */
  @Inline
  private int verticesOf(int cluster) {
    if (!Batch.isDeformed(batch.instance, cluster)) {
      return ClusterLayout.firstVertex(batch.bytes, cluster);
    }
    if (cluster != deformedCluster) {
      deformedCluster = cluster;
      batch.instance.pose().deform(cluster, false, deformed, Raw.address(deformed, 0));
    }
    return Raw.address(deformed, 0);
  }

  @Inline
  private int trianglesOf(int cluster) {
    return batch.instance.asset.start + Raw.s32(batch.bytes, cluster + AssetFormat.CLUSTER_DATA);
  }

  /** Lists those that show, for their sides to be drawn. */
  @NoInline
  private void listTriangles() {
    @Const byte[] bytes = batch.bytes;
    for (int i = 0; i < batch.triangleCount; i++) {
      if (facing.shown[i] == 0) {
        continue;
      }
      int triangle = batch.triangles + i * AssetFormat.TRIANGLE_BYTES;
      int a = Raw.u8(bytes, triangle);
      int b = Raw.u8(bytes, triangle + 1);
      int c = Raw.u8(bytes, triangle + 2);
      if (batch.mayClip && (isOutside(a) || isOutside(b) || isOutside(c))) {
        if ((batch.planesOutside(memory, a)
                & batch.planesOutside(memory, b)
                & batch.planesOutside(memory, c))
            == 0) {
          entry = put(entry, 0, Character.MAX_VALUE, i);
        }
        continue;
      }
      int ay = Raw.u16(memory, batch.vertex(a) + Slot.VERTEX_Y);
      int by = Raw.u16(memory, batch.vertex(b) + Slot.VERTEX_Y);
      int cy = Raw.u16(memory, batch.vertex(c) + Slot.VERTEX_Y);
      int top = Math.min(ay, Math.min(by, cy));
      int bottom = Math.max(ay, Math.max(by, cy));
      entry = put(entry, top, bottom, i);
    }
  }

  /** Lists the edges up to a kind, and any others that are silhouettes unless all are drawn. */
  @NoInline
  private void listEdges(int block, int lastKind) {
    @Const byte[] bytes = batch.bytes;
    @Const byte[] shown = facing.shown;
    int at = block + EdgeFormat.HEADER_BYTES;
    int drawn = at + Raw.u8(bytes, block + EdgeFormat.ENDS + lastKind) * EdgeFormat.INNER_BYTES;
    int inner = EdgeFormat.firstShared(bytes, block);
    if (batch.mayClip) {
      listShownOfAny(at, drawn);
    } else {
      listShownOfUnclipped(at, drawn);
    }
    at = drawn;
    boolean silhouettes = lastKind != EdgeFormat.FINEST;
    for (; silhouettes && at != inner; at += EdgeFormat.INNER_BYTES) {
      int edge = Raw.u16(bytes, at);
      boolean own = shown[EdgeFormat.triangle(edge)] != 0;
      if (own != (shown[EdgeFormat.neighbor(edge)] != 0)) {
        addSilhouette(edge, own ? EdgeFormat.triangle(edge) : EdgeFormat.neighbor(edge));
      }
    }
    int end = inner + Raw.u8(bytes, block + EdgeFormat.SHARED_COUNT) * EdgeFormat.SHARED_BYTES;
    for (at = inner; at != end; at += EdgeFormat.SHARED_BYTES) {
      int edge = Raw.u16(bytes, at);
      if (shown[EdgeFormat.triangle(edge)] == 0) {
        continue;
      }
      int link = Raw.s16(bytes, at + EdgeFormat.SHARED_LINK);
      boolean wanted = EdgeFormat.kind(link) <= lastKind;
      // Where both sides show, the earlier cluster draws the edge.
      if (wanted && (link >= 0 || !isNeighborShown(edge, link, true))) {
        addEdge(edge);
      } else if (!wanted && silhouettes && !isNeighborShown(edge, link, false)) {
        addSilhouette(edge, EdgeFormat.triangle(edge));
      }
    }
  }

  @NoInline
  private void listShownOfAny(int at, int end) {
    listShown(at, end, true);
  }

  @NoInline
  private void listShownOfUnclipped(int at, int end) {
    listShown(at, end, false);
  }

  /** Lists the inner edges between two addresses that have a side that shows. */
  @Inline
  private void listShown(int at, int end, boolean mayClip) {
    @Const byte[] bytes = batch.bytes;
    @Const byte[] shown = facing.shown;
    int triangles = batch.triangles;
    int vertices = batch.vertices;
    int next = entry;
    for (; at != end; at += EdgeFormat.INNER_BYTES) {
      int edge = Raw.u16(bytes, at);
      if (shown[EdgeFormat.neighbor(edge)] != 0 || shown[EdgeFormat.triangle(edge)] != 0) {
        next = putEdge(next, triangles, vertices, edge, mayClip);
      }
    }
    entry = next;
  }

  /** Whether the triangle beyond one of the batch's shared edges shows. */
  @NoInline
  boolean isNeighborShown(int edge, int link, boolean surely) {
    int other = batch.cluster + EdgeFormat.distance(link);
    int number = EdgeFormat.neighbor(edge);
    // Its own cluster may judge the second half of a pair by the first.
    int first = surely && number < pairedIn(other) ? number & ~1 : number;
    for (; number >= first; number--) {
      int triangle = trianglesOf(other) + number * AssetFormat.TRIANGLE_BYTES;
      if (!facing.isShown(batch.bytes, triangle, sourceOf(other), verticesOf(other), surely)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Adds an edge of a triangle that shows. If that is under a pixel wide, the next triangle may
   * take its pixels from well in front, so the edge is given a prop at its nearest corner.
   */
  @NoInline
  private void addSilhouette(int edge, int triangle) {
    int first = entry;
    addEdge(edge);
    if (entry == first || batch.mayClip || propsLeft == 0) {
      return;
    }
    int corners = batch.triangles + triangle * AssetFormat.TRIANGLE_BYTES;
    int nearest = Raw.u8(batch.bytes, corners);
    int area = 0;
    int longest = 0;
    int before = batch.vertex(Raw.u8(batch.bytes, corners + 2));
    for (int i = 0; i < 3; i++) {
      int number = Raw.u8(batch.bytes, corners + i);
      int x = Raw.u16(memory, batch.vertex(number) + Slot.VERTEX_X);
      int y = Raw.u16(memory, batch.vertex(number) + Slot.VERTEX_Y);
      int across = x - Raw.u16(memory, before + Slot.VERTEX_X);
      int down = y - Raw.u16(memory, before + Slot.VERTEX_Y);
      area += across * y - down * x;
      longest = Math.max(longest, Math.max(Math.abs(across), Math.abs(down)));
      nearest = depthOf(number) > depthOf(nearest) ? number : nearest;
      before = batch.vertex(number);
    }
    if (Math.abs(area) < 16 * longest) {
      int line = Raw.s32(memory, first);
      Raw.put32(memory, first, EdgeEntries.prop(line, nearest));
      Raw.put32(memory, entry, line);
      entry += EdgeEntries.BYTES;
      propsLeft--;
    }
  }

  /** The 16-bit depth of one of the batch's vertices. */
  @Inline
  int depthOf(int number) {
    return Raw.u16(memory, batch.vertex(number) + Slot.VERTEX_DEPTH);
  }

  @NoInline
  private void addEdge(int edge) {
    entry = putEdge(entry, batch.triangles, batch.vertices, edge, batch.mayClip);
  }

  /** Writes an edge's entry at an address if it is on the panel, and returns the next address. */
  @Inline
  private int putEdge(int at, int triangles, int vertices, int edge, boolean mayClip) {
    int from = EdgeFormat.from(batch.bytes, triangles, edge);
    int to = EdgeFormat.to(batch.bytes, triangles, edge);
    int fromY = Raw.u16(memory, vertices + from * Slot.VERTEX_BYTES + Slot.VERTEX_Y);
    int toY = Raw.u16(memory, vertices + to * Slot.VERTEX_BYTES + Slot.VERTEX_Y);
    if (mayClip && (isOutside(from) || isOutside(to))) {
      if (!project(from, to)) {
        return at;
      }
      fromY = clipper.place(0) >>> 16;
      toY = clipper.place(1) >>> 16;
    }
    int subject = EdgeEntries.edge(from, to);
    return fromY < toY ? put(at, fromY, toY, subject) : put(at, toY, fromY, subject);
  }

  /** The same for anything that lies between two screen coordinates. */
  @Inline
  private int put(int at, int top, int bottom, int subject) {
    int first = Math.max(LineRaster.pixel(top - 16 * ClipSpace.ORIGIN), 0);
    int last = Math.min(LineRaster.pixel(bottom - 16 * ClipSpace.ORIGIN), lowestRow);
    if (first > last) {
      return at;
    }
    if (last > lastRow) {
      lastRow = last;
    }
    if (first < firstRow) {
      firstRow = first;
    }
    Raw.put32(memory, at, EdgeEntries.of(first >> rowShift, last >> rowShift, subject));
    return at + EdgeEntries.BYTES;
  }
}
