package org.facet3d.engine.frame;

import org.facet3d.device.Cold;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.raster.DepthRow;
import org.facet3d.engine.raster.RunPainter;
import org.facet3d.engine.raster.SpanBuffer;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.FogLayer;
import org.facet3d.engine.shade.Styler;
import org.facet3d.engine.shade.Tools;

/**
 * Finds where large polygons show, and has that painted. Those of coarse clusters go through the
 * {@link SpanBuffer}, a window at a time, so that no pixel is painted twice.
 */
@Hot
@Cold
final class Surfaces implements RunPainter {
  /** Ways to take a polygon: into the span buffer, or through one of a depth row's two passes. */
  static final int INSERT = 0;

  static final int MEASURE = 1;
  static final int OFFER = 2;

  /** The pool starts with room for a polygon that is drawn at once, and for cut runs. */
  private static final int SCRATCH_BYTES = Surface.MAX_BYTES + VisibleRuns.BYTES;

  /** With no coarse cluster, the span buffer needs only an empty row. */
  static final int UNUSED_POOL_BYTES = SCRATCH_BYTES + 2 * SpanBuffer.SEGMENT_BYTES;

  final SpanBuffer spans;
  final VisibleRuns runs;

  /** Null unless there are effects. */
  Styler styler;

  FogLayer fog;

  /** Null unless there is anti-aliasing. */
  RunMarker marker;

  /** Null unless a pixel is being picked. */
  Probe probe;

  private final Tools tools;
  private final byte[] memory;
  private final Batch batch;
  private final DepthRow depthRow;
  private int poolEnd;
  private int way;

  /** The surface whose runs are on offer, and whether a painter has turned to it. */
  private int surface;

  private boolean selected;

  Surfaces(Tools tools) {
    this.tools = tools;
    memory = tools.memory;
    batch = tools.batch;
    spans = new SpanBuffer(memory);
    depthRow = new DepthRow(memory, tools.strip.width);
    runs = new VisibleRuns(memory, tools.strip, tools.view, this);
  }

  /** The smallest pool: room for a depth row or for a few polygons. */
  static int minPoolBytes(int width) {
    return SCRATCH_BYTES + Math.max(DepthRow.bytes(width), 4 * Surface.MAX_BYTES);
  }

  /** Takes the memory between two addresses. */
  void setPool(int start, int end) {
    tools.scratchSurface = start;
    runs.setPool(start, Surface.MAX_BYTES);
    spans.setPool(start, start + SCRATCH_BYTES, end);
    poolEnd = end;
  }

  /** Starts a pass over the polygons in a window of rows. */
  @Hot
  void begin(int way, int top, int bottom) {
    this.way = way;
    if (way == INSERT) {
      spans.begin(top, bottom);
    } else if (way == MEASURE) {
      spans.overflowed = false;
      depthRow.begin(poolEnd);
    } else {
      runs.begin(spans.top);
    }
  }

  /** Takes the large entries of the batch's slot that meet the window. */
  @NoInline
  @Hot
  void add(int slot, int instance) {
    byte[] memory = this.memory;
    int probe = Rows.probe(spans.top, spans.bottom);
    tools.strip.ends.select(slot, batch.vertices, spans.top, spans.bottom);
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    int entry = Raw.s32(memory, slot + Slot.SOLID_ENTRIES);
    for (; (entry = nextLarge(entry, end, probe)) != end; entry += Slot.ENTRY_BYTES) {
      addEntry(entry, isTextured(slot, entry), instance);
    }
  }

  /** Draws the large entries of a cluster that is not coarse, against the depth strip. */
  @NoInline
  @Cold
  void drawAtOnce(int slot, int instance) {
    byte[] memory = this.memory;
    Strip strip = tools.strip;
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    for (int top = strip.top; top < strip.bottom; top += SpanBuffer.MAX_ROWS) {
      int bottom = Math.min(top + SpanBuffer.MAX_ROWS, strip.bottom);
      int probe = Rows.probe(top, bottom);
      strip.ends.select(slot, batch.vertices, top, bottom);
      int entry = Raw.s32(memory, slot + Slot.SOLID_ENTRIES);
      for (; (entry = nextLarge(entry, end, probe)) != end; entry += Slot.ENTRY_BYTES) {
        surface = tools.scratchSurface;
        selected = false;
        if (tools.beginPolygon(entry, isTextured(slot, entry), surface)) {
          describe(entry, surface, instance);
          runs.claim(strip.ends, tools.planes, top);
        }
      }
    }
  }

  /** Has the plain loops use the tint of the batch's instance, if there are effects. */
  @Inline
  void applyTint() {
    if (batch.instance.tint != -1 && styler != null) {
      styler.tint();
    }
  }

  /** Paints what the span buffer has found. */
  void paintAll() {
    runs.begin(spans.top);
    int end = spans.nextSurface;
    for (int at = spans.firstSurface; at != end; at += Raw.u8(memory, at + Surface.SIZE)) {
      surface = at;
      selected = false;
      spans.offer(at, runs);
    }
  }

  @Override
  @Hot
  public void paint(int link) {
    int instance = Raw.u16(memory, surface + Surface.INSTANCE);
    if (fog == null || runs.claiming || !fog.hides(runs, link)) {
      paintSurface(link, instance);
    }
    if (fog != null && !runs.claiming) {
      fog.fogRuns(runs, link);
    }
    if (marker != null && !runs.claiming) {
      marker.mark(runs, link);
    }
    if (probe != null) {
      probe.note(instance);
    }
  }

  @Inline
  private void paintSurface(int link, int instance) {
    int flags = Raw.u8(memory, surface + Surface.LIST_FLAGS);
    if (!selected) {
      selected = true;
      InstanceData owner = tools.view.inFrame(instance);
      int cluster = Raw.s32(memory, surface + Surface.CLUSTER);
      if (cluster != batch.cluster
          || owner != batch.materialUser
          || flags != (batch.flags & 0xFF)) {
        batch.select(owner, cluster, flags);
      }
      if ((flags & Batch.STYLED) != 0) {
        styler.select(surface);
      } else {
        applyTint();
        if (tools.finisher == null) {
          tools.plain.select(surface, runs.top);
        } else {
          tools.finisher.select(surface, runs.top);
        }
      }
    }
    if ((flags & Batch.STYLED) != 0) {
      styler.paint(runs, link);
    } else if (tools.finisher != null) {
      tools.finisher.paint(runs, link);
    } else {
      tools.plain.paint(runs, link);
    }
    if (tools.shadows != null) {
      tools.shadows.shadeRuns(runs, link, surface, batch.instance);
    }
  }

  @Inline
  private void addEntry(int entry, boolean textured, int instance) {
    if (spans.overflowed) {
      return;
    }
    int record = way == INSERT ? spans.nextSurface : tools.scratchSurface;
    if (!tools.beginPolygon(entry, textured, record)
        || (way == INSERT
            && !spans.insert(
                tools.strip.ends, Raw.s32(memory, entry + Slot.ENTRY_ROWS), tools.planes))) {
      return;
    }
    describe(entry, record, instance);
    if (way != INSERT) {
      passDepthRow();
    }
  }

  @NoInline
  private void passDepthRow() {
    if (way == MEASURE) {
      depthRow.measure(tools.strip.ends, tools.planes, spans.top);
    } else {
      surface = tools.scratchSurface;
      selected = false;
      depthRow.offer(tools.strip.ends, tools.planes, spans.top, runs);
    }
  }

  /** The first large entry from an address on that meets some rows, or the end. */
  @Inline
  private int nextLarge(int entry, int end, int probe) {
    while (entry != end
        && ((Raw.u8(memory, entry + Slot.ENTRY_CORNERS) & Slot.LARGE) == 0
            || !Rows.meet(Raw.s32(memory, entry + Slot.ENTRY_ROWS), probe))) {
      entry += Slot.ENTRY_BYTES;
    }
    return entry;
  }

  @Inline
  private boolean isTextured(int slot, int entry) {
    return entry - Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES) >= 0;
  }

  /** Adds to a surface what painting it will need. */
  @Inline
  private void describe(int entry, int record, int instance) {
    Raw.put16(memory, record + Surface.INSTANCE, instance);
    if ((batch.flags & Batch.STYLED) != 0) {
      styler.describe(entry, record);
    }
  }
}
