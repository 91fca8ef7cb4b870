package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Raw;

/** Draws the listed clusters that meet a strip, transforming those that are not in the cache. */
@Hot
final class ClusterPainter {
  Stopwatch stopwatch;

  /** Null unless there are {@link Effects}. */
  Styler styler;

  /** Null unless there is {@link LineArt}. */
  ItemPainter lineArt;

  /** Whether strips come from the bottom of the panel to its top. */
  boolean upward;

  /** The rows that may still be drawn after this strip, as a {@link Rows#probe}. */
  int ahead;

  final byte[] memory;
  private final int memoryBytes;
  final View view;
  final Strip strip;
  final Projection projection;
  final Batch batch = new Batch();
  final Sunlight sun = new Sunlight();
  final ClusterCache cache;
  private final LitPalettes palettes;
  final Clipper clipper;
  final VertexStage vertexStage;
  private final TriangleStage triangleStage;
  final SmallTriangles triangles;

  ClusterPainter(byte[] memory, int memoryBytes, View view, Strip strip, Projection projection) {
    this.memory = memory;
    this.memoryBytes = memoryBytes;
    this.view = view;
    this.strip = strip;
    this.projection = projection;
    cache = new ClusterCache(memory);
    palettes = new LitPalettes(memory);
    clipper = new Clipper(memory, batch, projection);
    PlainSpans spans = new PlainSpans(memory, strip, batch, view, palettes);
    LargeTriangles large = new LargeTriangles(memory, strip, batch, projection, clipper, spans);
    vertexStage = new VertexStage(memory, projection);
    triangleStage = new TriangleStage(memory, batch, clipper, strip.width);
    triangles = new SmallTriangles(memory, strip, batch, large);
  }

  /** Shares out the memory that a newly gathered list leaves. */
  void reset(ClusterList list) {
    batch.materialUser = null;
    int end = Raw.address(memory, memoryBytes);
    int wanted = list.leastCacheBytes();
    if (list.bytesForPalettes() == 0) {
      wanted += (list.end - list.first) * (512 / ClusterList.ITEM_BYTES);
    }
    if (end - list.end >= wanted + LitPalettes.BYTES) {
      end -= LitPalettes.BYTES;
      palettes.reset(end);
    } else {
      palettes.reset(ClusterCache.NONE);
    }
    cache.reset(list.end, end);
  }

  void draw(ClusterList list) {
    if (strip.bottom <= list.highest || strip.top >= list.lowest) {
      return;
    }
    cache.rewind();
    byte[] memory = this.memory;
    int probe = strip.probe;
    int end = list.end;
    for (int item = list.first; item != end; item += ClusterList.ITEM_BYTES) {
      if (Rows.meet(Raw.s32(memory, item + ClusterList.ROWS), probe)) {
        drawItem(item);
      }
    }
  }

  private void drawItem(int item) {
    int rows = Raw.s32(memory, item + ClusterList.ROWS);
    Instance instance = view.scene.instances[Raw.u16(memory, item + ClusterList.INSTANCE)];
    if (lineArt != null && instance.isLineArt()) {
      lineArt.drawItem(item, instance);
      return;
    }
    batch.select(instance, Raw.s32(memory, item + ClusterList.CLUSTER), rows);
    int slot = Raw.s32(memory, item + ClusterList.SLOT);
    if (slot == ClusterCache.NONE) {
      slot = fill(item);
      rows = Raw.s32(memory, item + ClusterList.ROWS);
    }
    if (Rows.meet(rows, strip.probe)) {
      batch.vertices = slot + Slot.VERTICES;
      int left = Raw.u8(memory, item + ClusterList.LEFT);
      int right = Raw.u8(memory, item + ClusterList.RIGHT);
      boolean styled = (rows & ClusterList.STYLED) != 0;
      if (strip.pending.open && !styled && triangles.areAllLarge(slot)) {
        strip.touchWithSpans(left, right);
      } else {
        strip.touch(left, right);
      }
      if (styled) {
        styler.draw(slot);
      } else {
        triangles.draw(slot);
      }
    }
    if (!Rows.meet(rows, ahead)) {
      cache.release(slot);
    }
  }

  /** Transforms the batch's cluster into a new slot. */
  private int fill(int item) {
    Instance instance = batch.instance;
    int cluster = batch.cluster;
    int count = batch.vertexCount;
    boolean deformed = Batch.isDeformed(instance, cluster);
    int entries =
        Slot.VERTICES + count * (Slot.VERTEX_BYTES + (batch.mayClip ? Slot.CLIP_BYTES : 0));
    int scratch = entries + batch.triangleCount * Slot.ENTRY_BYTES;
    boolean styled = (Raw.s32(memory, item + ClusterList.ROWS) & ClusterList.STYLED) != 0;
    scratch += styled ? styler.bytesForLight() : Slot.STOP_BYTES;
    int slot =
        cache.take(item, scratch + (deformed ? (count * AssetFormat.VERTEX_BYTES + 3) & ~3 : 0));
    batch.vertices = slot + Slot.VERTICES;
    entries += slot;

    @Const byte[] source = batch.bytes;
    int from = batch.triangles + ClusterLayout.vertices(batch.triangleCount);
    if (deformed) {
      source = memory;
      from = slot + scratch;
      Stopwatch.enter(stopwatch, Stage.SKIN, count);
      instance.pose.deform(cluster, batch.smooth, memory, from);
    }
    Stopwatch.enter(stopwatch, Stage.BIN, count);
    projection.select(instance, instance.boneOf(cluster));
    vertexStage.project(source, from, batch);

    triangleStage.flip = projection.mirrored != batch.back ? -1 : 1;
    triangleStage.lowest = 0;
    int solidCount = Raw.u8(batch.bytes, cluster + AssetFormat.CLUSTER_SOLID_COUNT);
    int firstTextured = batch.triangles + solidCount * AssetFormat.TRIANGLE_BYTES;
    int last = batch.triangles + batch.triangleCount * AssetFormat.TRIANGLE_BYTES;
    int textured = triangleStage.list(batch.triangles, firstTextured, entries, false);
    int end = triangleStage.list(firstTextured, last, textured, true);
    Raw.put32(memory, slot + Slot.SOLID_ENTRIES, entries);
    Raw.put32(memory, slot + Slot.TEXTURED_ENTRIES, textured);
    Raw.put32(memory, slot + Slot.ENTRIES_END, end);
    int used = end;
    if (end != entries && styled) {
      used = styler.light(source, from, entries, end);
    } else if (end != entries) {
      Raw.put32(memory, end, Rows.ALL);
      used += Slot.STOP_BYTES;
      sun.select(view.scene, projection, batch.back);
      if (batch.smooth) {
        vertexStage.light(source, from, batch.vertices, count, sun);
      } else {
        triangleStage.lightFaces(source, from, entries, end, sun);
      }
    }
    cache.trim(slot, used);
    // The slot is freed as soon as its last entry has been drawn.
    int rows = Raw.s32(memory, item + ClusterList.ROWS);
    int top = upward ? topOf(entries, end) : Rows.top(rows);
    Raw.put32(
        memory,
        item + ClusterList.ROWS,
        Rows.of(top, triangleStage.lowest) | (rows & Rows.FREE_BITS));
    Stopwatch.enter(stopwatch, Stage.DRAW, (end - entries) / Slot.ENTRY_BYTES);
    return slot;
  }

  /** The first row of any entry between two addresses. */
  private int topOf(int entry, int end) {
    int least = Integer.MAX_VALUE;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      least = Math.min(least, Raw.s32(memory, entry + Slot.ENTRY_ROWS));
    }
    return Rows.top(least);
  }
}
