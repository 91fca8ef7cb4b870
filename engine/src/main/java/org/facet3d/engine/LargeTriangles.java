package org.facet3d.engine;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** Draws any triangle, a row at a time: it clips, tests depth, and has the visible runs painted. */
@Hot
final class LargeTriangles {
  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final Projection projection;
  private final Clipper clipper;
  final Planes planes;
  final Ramp ramp;
  private final PlainSpans spans;
  private final ThinTriangles thinTriangles;
  private final Corner first = new Corner();
  private final Corner second = new Corner();
  private final Corner third = new Corner();
  private final Corner hub = new Corner();
  private final Corner previous = new Corner();
  private final Corner next = new Corner();

  /** What takes the place of the plain spans during {@link #drawWith}. */
  private Spans special;

  private boolean thin;

  LargeTriangles(
      byte[] memory,
      Strip strip,
      Batch batch,
      Projection projection,
      Clipper clipper,
      PlainSpans spans) {
    this.memory = memory;
    this.strip = strip;
    this.batch = batch;
    this.projection = projection;
    this.clipper = clipper;
    this.spans = spans;
    planes = spans.planes;
    ramp = new Ramp(strip.highByteFirst);
    thinTriangles = new ThinTriangles(strip, planes, ramp);
  }

  /** Draws the part in the strip of the triangle that an entry of the batch's slot stands for. */
  @NoInline
  void draw(int entry, boolean textured) {
    int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
    int level = Raw.s32(memory, entry + Slot.ENTRY_ROWS) & Rows.FREE_BITS;
    spans.choose(textured, corners >>> 24, level);
    loadAll(corners, textured);
    clipAndFill(corners);
  }

  /** Draws an entry with other spans than the plain ones. */
  void drawWith(Spans special, int entry) {
    int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
    loadAll(corners, false);
    first.setShares(0, 0);
    second.setShares(Corner.WHOLE, 0);
    third.setShares(0, Corner.WHOLE);
    this.special = special;
    clipAndFill(corners);
    this.special = null;
  }

  @Inline
  private void loadAll(int corners, boolean textured) {
    load(first, corners & (Slot.LARGE - 1), textured);
    load(second, corners >> 8 & 0xFF, textured);
    load(third, corners >> 16 & 0xFF, textured);
  }

  private void clipAndFill(int corners) {
    if ((corners & Slot.CLIPPED) == 0) {
      fill(first, second, third);
      return;
    }
    projection.select(batch.instance, -1);
    clipper.clip(corners);
    for (int last = 2; last < clipper.count; last++) {
      clipper.read(0, hub, first, second, third);
      clipper.read(last - 1, previous, first, second, third);
      clipper.read(last, next, first, second, third);
      sortAndFill(hub, previous, next);
    }
  }

  private void load(Corner corner, int number, boolean textured) {
    int vertex = batch.vertex(number);
    corner.x = Raw.u16(memory, vertex + Slot.VERTEX_X);
    corner.y = Raw.u16(memory, vertex + Slot.VERTEX_Y);
    corner.values[Corner.NEARNESS] = Raw.s32(memory, vertex + Slot.VERTEX_NEARNESS) >>> 8 << 3;
    corner.values[Corner.LIGHT] = Raw.u8(memory, vertex + Slot.VERTEX_LIGHT) << 14;
    if (textured) {
      int uv = batch.uvs + number * AssetFormat.UV_BYTES;
      corner.values[Corner.U] = Raw.u16(batch.bytes, uv) << 8;
      corner.values[Corner.V] = Raw.u16(batch.bytes, uv + 2) << 8;
    }
  }

  private void sortAndFill(Corner a, Corner b, Corner c) {
    Corner upper = a.y <= b.y ? a : b;
    Corner lower = a.y <= b.y ? b : a;
    if (c.y < upper.y) {
      fill(c, upper, lower);
    } else if (c.y < lower.y) {
      fill(upper, c, lower);
    } else {
      fill(upper, lower, c);
    }
  }

  /** Fills the triangle whose corners come from top to bottom. */
  @NoInline
  private void fill(Corner a, Corner b, Corner c) {
    int top = Math.max(a.y >> 4, strip.top);
    int bottom = Math.min(c.y >> 4, strip.bottom);
    int area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    if (top >= bottom || area == 0) {
      return;
    }
    planes.begin(a, b, c, area);
    planes.fit(
        Planes.NEARNESS,
        a.values[Corner.NEARNESS],
        b.values[Corner.NEARNESS],
        c.values[Corner.NEARNESS]);
    if (special == null) {
      spans.begin(a, b, c, area);
    } else {
      special.begin(a, b, c);
    }
    thin = special == null && !spans.textured && thinTriangles.suit(a, b, c, area);
    if (thin) {
      strip.needDepths();
      thinTriangles.color = spans.color;
    }
    int middle = Math.min(Math.max(b.y >> 4, top), bottom);
    int slope = Edges.slope(c.x - a.x, c.y - a.y);
    fillRows(top, middle, Edges.crossing(a.x, a.y, slope, top), slope, a, b, area > 0);
    fillRows(middle, bottom, Edges.crossing(a.x, a.y, slope, middle), slope, b, c, area > 0);
  }

  /** Fills the rows between the long edge and the short one from one corner to another. */
  private void fillRows(
      int top, int bottom, int crossing, int slope, Corner from, Corner to, boolean longIsLeft) {
    if (top == bottom) {
      return;
    }
    int shortSlope = Edges.slope(to.x - from.x, to.y - from.y);
    int shortCrossing = Edges.crossing(from.x, from.y, shortSlope, top);
    int left = longIsLeft ? crossing : shortCrossing;
    int right = longIsLeft ? shortCrossing : crossing;
    int leftStep = longIsLeft ? slope : shortSlope;
    int rightStep = longIsLeft ? shortSlope : slope;
    if (thin && batch.smooth) {
      thinTriangles.drawSmooth(top, bottom - top, left, leftStep, right, rightStep);
      return;
    } else if (thin) {
      thinTriangles.drawFlat(top, bottom - top, left, leftStep, right, rightStep);
      return;
    }
    for (int row = top; row < bottom; row++) {
      int x = Math.max(Edges.pixel(left), Projection.ORIGIN);
      int end = Math.min(Edges.pixel(right), Projection.ORIGIN + strip.width);
      if (x < end && special == null) {
        fillSpan(x, end, row);
      } else if (x < end) {
        special.fill(x, end, row);
      }
      left += leftStep;
      right += rightStep;
    }
  }

  private void fillSpan(int x, int end, int row) {
    int step = planes.across[Planes.NEARNESS];
    do {
      int nearness = planes.at(Planes.NEARNESS, x, row);
      int at = strip.depthAt(x, row);
      int count = end - x;
      if (!strip.postpone(row, x, end, nearness, step)) {
        count = DepthSpans.claim(strip.depth, at, count, nearness, step);
      }
      if (count > 0) {
        spans.paint(at + strip.toColor, x, row, count);
      } else {
        count = DepthSpans.countHidden(strip.depth, at, end - x, nearness, step);
      }
      x += count;
    } while (x < end);
  }
}
