package org.facet3d.engine.lines;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.asset.EdgeFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Facing;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.shade.Tools;

/** Lists the triangles and edges of a projected cluster that line art shows. */
@Hot
final class EdgeStage {
  final EdgeEntries writer;

  private final Facing facing;
  private final Tools tools;
  private final byte[] memory;
  private final Batch batch;

  /** The vertices of one deformed neighbour, and its address. */
  private final byte[] deformed = new byte[AssetFormat.MAX_VERTICES * AssetFormat.VERTEX_BYTES];

  private int deformedCluster;

  /** The address of the next propped edge, and the end of the room for those. */
  private int propped;

  private int proppedEnd;

  EdgeStage(Tools tools) {
    this.tools = tools;
    memory = tools.memory;
    batch = tools.batch;
    facing = new Facing(tools.projection);
    writer = new EdgeEntries(tools, facing);
  }

  /** Whether the batch's cluster lists its edges. If not, its triangles' sides stand in. */
  @Inline
  private boolean hasEdges() {
    return Raw.s32(batch.bytes, batch.cluster + AssetFormat.CLUSTER_EDGES) != 0;
  }

  /** The most bytes that {@link #list} will take. */
  static int bytesFor(AssetData asset, int cluster, LineStyle style) {
    int triangles = Raw.u8(asset.bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
    int block = Raw.s32(asset.bytes, cluster + AssetFormat.CLUSTER_EDGES);
    int edges = block == 0 ? 3 * triangles : EdgeFormat.count(asset.bytes, asset.start + block);
    return (style.solid ? triangles * Slot.ENTRY_BYTES : 0)
        + (block == 0 ? 0 : roomForProps(style))
        + (edges * EdgeEntries.BYTES + 3 & ~3);
  }

  @Inline
  private static int roomForProps(LineStyle style) {
    return style.lastKind == EdgeFormat.FINEST
        ? 0
        : EdgeEntries.MAX_PROPS * EdgeEntries.PROPPED_BYTES;
  }

  /** Writes the entries of the batch's slot from an address on, and returns their end. */
  int list(@Const byte[] source, int vertices, int entries, LineStyle style) {
    int slot = batch.vertices - Slot.VERTICES;
    deformedCluster = Slot.NONE;
    int first = entries;
    Raw.put32(memory, slot + Slot.SOLID_ENTRIES, entries);
    if (style.solid && (hasEdges() || batch.instance.shading == InstanceData.OUTLINE)) {
      first = tools.triangleStage.list(slot, entries, false, false);
    }
    writer.begin(entries, first);
    propped = first;
    proppedEnd = first + (hasEdges() && !batch.mayClip ? roomForProps(style) : 0);
    facing.select(batch.instance.boneOf(batch.cluster), batch.back);
    int paired = hasEdges() && style.lastKind == EdgeFormat.FINEST ? pairedIn(batch.cluster) : -1;
    if (paired >= 0 && !batch.mayClip) {
      facing.sortByWinding(batch, memory, paired);
    } else {
      facing.sort(batch, memory, source, vertices);
      // A neighbour that leaves an edge to this cluster has asked only the first half of a pair.
      for (int i = 0; i < paired; i += 2) {
        facing.shown[i + 1] |= facing.shown[i];
      }
    }
    int end;
    if (hasEdges()) {
      int block = edgeBlock(batch.cluster);
      int inner = block + EdgeFormat.HEADER_BYTES;
      int wanted = Raw.u8(batch.bytes, block + EdgeFormat.ENDS + style.lastKind);
      int finer = inner + wanted * EdgeFormat.INNER_BYTES;
      int picked = pickEdges(block, finer, style.lastKind);
      end = writer.enter(memory, proppedEnd, picked, propped);
      end = writer.enter(batch.bytes, inner, finer, end);
    } else {
      end = writer.enter(memory, first, pickSides(), first);
    }
    Raw.put8(memory, slot + EdgeEntries.PROP_COUNT, (propped - first) / EdgeEntries.PROPPED_BYTES);
    Raw.put32(memory, slot + EdgeEntries.FIRST, first);
    Raw.put32(memory, slot + Slot.ENTRIES_END, end);
    return end + 3 & ~3;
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

  /**
   * Notes an edge in the asset's format for {@link EdgeEntries#enter}, and returns the next
   * address.
   */
  @Inline
  private int pick(int to, int edge) {
    Raw.put16(memory, to, edge);
    return to + EdgeFormat.INNER_BYTES;
  }

  /** Picks every side of the triangles that show. */
  private int pickSides() {
    int to = proppedEnd;
    for (int i = 0; i < batch.triangleCount; i++) {
      for (int corner = 0; corner < 3 && facing.shown[i] != 0; corner++) {
        to = pick(to, EdgeFormat.edge(i, corner, i));
      }
    }
    return to;
  }

  /**
   * Picks the shared edges up to a kind and, unless all are drawn, the silhouettes among the other
   * shared ones and among the inner ones from an address on.
   */
  @NoInline
  private int pickEdges(int block, int at, int lastKind) {
    @Const byte[] bytes = batch.bytes;
    @Const byte[] shown = facing.shown;
    int inner = EdgeFormat.firstShared(bytes, block);
    int to = proppedEnd;
    for (; lastKind != EdgeFormat.FINEST && at != inner; at += EdgeFormat.INNER_BYTES) {
      int edge = Raw.u16(bytes, at);
      boolean own = shown[EdgeFormat.triangle(edge)] != 0;
      if (own != (shown[EdgeFormat.neighbor(edge)] != 0)) {
        to = pickSilhouette(to, edge, own ? EdgeFormat.triangle(edge) : EdgeFormat.neighbor(edge));
      }
    }
    int end = inner + Raw.u8(bytes, block + EdgeFormat.SHARED_COUNT) * EdgeFormat.SHARED_BYTES;
    for (at = inner; at != end; at += EdgeFormat.SHARED_BYTES) {
      int edge = Raw.u16(bytes, at);
      if (shown[EdgeFormat.triangle(edge)] == 0) {
        continue;
      }
      int link = Raw.s16(bytes, at + EdgeFormat.SHARED_LINK);
      if (EdgeFormat.kind(link) > lastKind) {
        if (lastKind != EdgeFormat.FINEST && !isNeighborShown(edge, link, false, false)) {
          to = pickSilhouette(to, edge, EdgeFormat.triangle(edge));
        }
      } else if (link >= 0 || !isNeighborShown(edge, link, true, lastKind == EdgeFormat.FINEST)) {
        // Where both sides show, the earlier cluster draws the edge.
        to = pick(to, edge);
      }
    }
    return to;
  }

  /**
   * Whether the triangle beyond one of the batch's shared edges shows.
   *
   * @param surely whether it must be so far from edge-on that its own cluster will agree
   * @param byPairs whether that cluster judges the second half of a pair by the first
   */
  @Inline
  private boolean isNeighborShown(int edge, int link, boolean surely, boolean byPairs) {
    int other = batch.cluster + EdgeFormat.distance(link);
    int number = EdgeFormat.neighbor(edge);
    if ((number & 1) != 0 && byPairs && number < pairedIn(other)) {
      number--;
    }
    int triangle = trianglesOf(other) + number * AssetFormat.TRIANGLE_BYTES;
    @Const byte[] source = sourceOf(other);
    int vertices = verticesOf(other);
    return surely
        ? facing.isSurelyShown(batch.bytes, triangle, source, vertices)
        : facing.sideOf(batch.bytes, triangle, source, vertices) != 0;
  }

  /**
   * Picks an edge of a triangle that shows. If that is under a pixel wide, the next triangle may
   * take its pixels from well in front, so the edge is given a prop at its nearest corner.
   */
  @NoInline
  private int pickSilhouette(int to, int edge, int triangle) {
    if (propped == proppedEnd) {
      return pick(to, edge);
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
      nearest = writer.depthOf(number) > writer.depthOf(nearest) ? number : nearest;
      before = batch.vertex(number);
    }
    if (Math.abs(area) >= 16 * longest) {
      return pick(to, edge);
    }
    Raw.put8(memory, propped + EdgeEntries.PROP, nearest);
    writer.enter(memory, propped, pick(propped, edge), propped);
    propped += EdgeEntries.PROPPED_BYTES;
    return to;
  }
}
