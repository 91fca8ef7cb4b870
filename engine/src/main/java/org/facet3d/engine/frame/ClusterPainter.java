package org.facet3d.engine.frame;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.TriangleStage;
import org.facet3d.engine.lines.LinePainter;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Styler;
import org.facet3d.engine.shade.Tools;

/** Draws the listed clusters that meet a strip, transforming those that are not in the cache. */
@Hot
@Cold
final class ClusterPainter {
  /** Passes over the list. The first draws all that is opaque, and the rest only a later window. */
  static final int FIRST_WINDOW = 0;

  static final int LATER_WINDOW = 1;
  static final int BLENDED = 2;

  /** Each of these is null unless its feature is in use. */
  Timer timer;

  Styler styler;
  LinePainter lineArt;

  /** The rows that may still be drawn after this strip, as a {@link Rows#probe}. */
  int ahead;

  /** The same with this strip's. */
  int rowsLeft;

  /** Whether the span buffer's window reaches the strip's end, so that its slots can go. */
  boolean lastWindow;

  /** Whether a coarse cluster has met the strip. */
  boolean metCoarse;

  private final Tools tools;
  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final ClusterList list;
  private final Surfaces surfaces;
  private final ClusterCache cache;
  private final UsedVertices usedVertices;

  ClusterPainter(Tools tools, ClusterList list, Surfaces surfaces) {
    this.tools = tools;
    this.list = list;
    this.surfaces = surfaces;
    memory = tools.memory;
    strip = tools.strip;
    batch = tools.batch;
    cache = new ClusterCache(memory);
    usedVertices = new UsedVertices(tools);
  }

  /** Gives the cache the memory between a newly gathered list and an address. */
  void reset(int end, int scratchBytes) {
    cache.reset(list.end, end, scratchBytes);
  }

  @Hot
  void draw(int pass) {
    if (strip.bottom <= list.highest || strip.top >= list.lowest) {
      return;
    }
    cache.rewind();
    byte[] memory = this.memory;
    int probe =
        pass == LATER_WINDOW ? Rows.probe(surfaces.spans.top, surfaces.spans.bottom) : strip.probe;
    // Taking the wanted flags from an item's rows leaves those bits clear only if it has them.
    int wanted = pass == BLENDED ? Batch.BLENDED : pass == LATER_WINDOW ? Batch.COARSE : 0;
    int tested = Rows.CARRIES | Batch.BLENDED | wanted;
    probe -= wanted;
    int end = list.end;
    for (int item = list.first; item != end; item += ClusterList.ITEM_BYTES) {
      if ((Raw.s32(memory, item + ClusterList.ROWS) + probe & tested) == 0) {
        drawItem(item);
      }
    }
  }

  @NoInline
  @Hot
  private void drawItem(int item) {
    int rows = Raw.s32(memory, item + ClusterList.ROWS);
    int slot = Raw.s32(memory, item + ClusterList.SLOT);
    int number = Raw.u16(memory, item + ClusterList.INSTANCE);
    batch.select(tools.view.inFrame(number), Raw.s32(memory, item + ClusterList.CLUSTER), rows);
    if (slot == Slot.NONE) {
      slot = fill(item);
      rows = Raw.s32(memory, item + ClusterList.ROWS);
    } else if (ClusterCache.isThin(memory, slot)) {
      batch.vertices = cache.scratch + Slot.VERTICES;
      usedVertices.restore(slot, strip.probe);
    } else {
      batch.vertices = slot + Slot.VERTICES;
    }
    boolean coarse = batch.isCoarse();
    if (Rows.meet(rows, strip.probe)) {
      int left = Raw.u8(memory, item + ClusterList.LEFT);
      int right = Raw.u8(memory, item + ClusterList.RIGHT);
      if (coarse) {
        metCoarse = true;
        strip.touchColor(left, right);
        surfaces.add(slot, number);
      } else {
        if (surfaces.marker == null) {
          strip.touch(left, right);
        } else {
          surfaces.marker.touch(slot, left, right);
        }
        drawAtOnce(slot, number, (rows & Batch.HAS_LARGE) != 0);
      }
    }
    boolean done = (lastWindow || !coarse) && !Rows.meet(rows, ahead);
    if (slot != cache.scratch) {
      if (done) {
        cache.release(slot);
      }
    } else if (!done) {
      cache.keep(item, coarse ? rowsLeft : ahead, rowsLeft);
    }
  }

  /**
   * Whether a cluster's vertices come straight from the asset, and only the plain light is on it.
   */
  @NoInline
  @Cold
  static boolean mayBeThin(InstanceData instance, int cluster, int flags) {
    return (flags & Batch.STYLED) == 0
        && !instance.isLineArt()
        && !Batch.isDeformed(instance, cluster);
  }

  /** Draws a cluster against the depth strip. */
  @Inline
  private void drawAtOnce(int slot, int number, boolean hasLarge) {
    strip.ends.select(slot, batch.vertices, strip.top, strip.bottom);
    if (drawsLines()) {
      lineArt.draw(slot);
    } else {
      batch.selectMipmap(Raw.u8(memory, slot + Slot.MIPMAP));
      if ((batch.flags & Batch.STYLED) != 0) {
        styler.draw(slot);
      } else {
        surfaces.applyTint();
        if (tools.finisher == null) {
          tools.triangles.draw(slot);
        } else {
          tools.finisher.draw(slot);
        }
      }
    }
    if (hasLarge) {
      surfaces.drawAtOnce(slot, number);
    }
    if (surfaces.probe != null) {
      surfaces.probe.note(number);
    }
  }

  /** To a probe, line art is solid. */
  @Inline
  private boolean drawsLines() {
    return lineArt != null && batch.instance.isLineArt() && surfaces.probe == null;
  }

  /** Transforms the batch's cluster into a new slot. */
  @NoInline
  @Cold
  private int fill(int item) {
    int count = batch.vertexCount;
    boolean deformed = Batch.isDeformed(batch.instance, batch.cluster);
    boolean styled = (batch.flags & Batch.STYLED) != 0;
    boolean lines = drawsLines();
    int stored = deformed ? batch.storedVertexBytes() : 0;
    int afterVertices = Slot.VERTICES + count * Slot.VERTEX_BYTES;
    int entryBytes = batch.triangleCount * Slot.ENTRY_BYTES;
    entryBytes =
        lines
            ? lineArt.bytesForEntries(batch.instance, batch.cluster)
            : entryBytes + Slot.STOP_BYTES + (styled ? styler.bytesForLight() : 0);
    int slot = cache.take(item, afterVertices + entryBytes + stored);
    Raw.put8(
        memory,
        slot + Slot.MAY_BE_THIN,
        mayBeThin(batch.instance, batch.cluster, batch.flags) ? 1 : 0);
    batch.vertices = slot + Slot.VERTICES;
    int entries = slot + afterVertices + (batch.mayClip ? stored : 0);
    @Const byte[] source = batch.bytes;
    int from = batch.storedVertices();
    if (deformed) {
      source = memory;
      from = batch.mayClip ? entries - stored : entries + entryBytes;
      Timer.enter(timer, Timer.SKIN, count);
      batch.instance.pose().deform(batch.cluster, batch.smooth, memory, from);
    }
    Timer.enter(timer, Timer.BIN, count);
    batch.aim(tools.projection);
    tools.vertexStage.project(source, from, batch);
    int flags = batch.flags & Rows.FREE_BITS;
    TriangleStage stage = tools.triangleStage;

    // What the effects make of an entry may depend on the others, so they keep them all.
    stage.wanted =
        styled ? Rows.probe(ClipSpace.ORIGIN, ClipSpace.ORIGIN + tools.view.height) : rowsLeft;
    if (lines) {
      cache.trim(slot, lineArt.list(source, from, entries));
      Raw.put32(memory, item + ClusterList.ROWS, lineArt.rows() | flags);
      Timer.enter(timer, Timer.DRAW, 0);
      return slot;
    }
    boolean keepsQuads = !styled || styler.keepsQuads();
    if (batch.smooth && !styled) {
      tools.sun.light(tools.view.scene, tools.projection, source, from, entries, entries);
    }
    boolean underBlob = tools.shadows != null && isNearBlob(item);
    int end =
        stage.list(slot, entries, keepsQuads && !underBlob, !styled || styler.drawsLikePlain());
    stage.anyLarge |= underBlob && tools.shadows.enlargeUnderBlobs(entries, end);
    Raw.put32(memory, end, Rows.ALL);
    int used = end + Slot.STOP_BYTES;
    boolean picksMipmap =
        batch.hasMipmaps()
            && !batch.isCoarse()
            && end != Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    Raw.put8(
        memory, slot + Slot.MIPMAP, picksMipmap ? tools.mipmaps.ofCluster(tools.projection) : 0);
    if (end != entries && styled) {
      used = styler.light(source, from, entries, end);
    } else if (end != entries && !batch.smooth) {
      tools.sun.light(tools.view.scene, tools.projection, source, from, entries, end);
    }
    cache.trim(slot, used);
    if (stage.anyLarge && !batch.isCoarse() && !(styled && isSeeThrough())) {
      flags |= Batch.HAS_LARGE;
    }
    // The slot is freed as soon as its last entry has been drawn.
    int top =
        list.upward || batch.mayClip || stage.anyLarge
            ? TriangleStage.topOf(memory, entries, end)
            : Rows.top(batch.flags);
    Raw.put32(memory, item + ClusterList.ROWS, Rows.of(top, stage.lowest) | flags);
    Timer.enter(timer, Timer.DRAW, (end - entries) / Slot.ENTRY_BYTES);
    return slot;
  }

  @Inline
  private boolean isNearBlob(int item) {
    return !batch.isCoarse()
        && tools.shadows.isNearBlob(
            Raw.u8(memory, item + ClusterList.LEFT) << Strip.GROUP_BITS,
            Raw.u8(memory, item + ClusterList.RIGHT) << Strip.GROUP_BITS);
  }

  @Inline
  private boolean isSeeThrough() {
    return (batch.flags & Batch.BLENDED) != 0 || (batch.materialFlags & AssetFormat.CUT_OUT) != 0;
  }
}
