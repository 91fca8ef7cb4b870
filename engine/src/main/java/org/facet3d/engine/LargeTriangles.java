package org.facet3d.engine;

import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** Draws any triangle, a row at a time: it clips, tests depth, and has the visible runs painted. */
@Hot
final class LargeTriangles {
  private static final int DEPTH_SHIFT = Projection.NEARNESS_BITS - 16;

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final Projection projection;
  private final Clipper clipper;
  final Planes planes;
  private final PlainSpans spans;
  private final Corner first = new Corner();
  private final Corner second = new Corner();
  private final Corner third = new Corner();
  private final Corner hub = new Corner();
  private final Corner previous = new Corner();
  private final Corner next = new Corner();

  /** What takes the place of the plain spans during {@link #drawWith}. */
  private Spans special;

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
    int rowAddress = strip.origin + 2 * row * strip.width;
    int step = planes.across[Planes.NEARNESS];
    do {
      int nearness = planes.at(Planes.NEARNESS, x, row);
      int at = rowAddress + 2 * x;
      int count = claim(strip.depth, at + strip.toDepth, end - x, nearness, step);
      if (count > 0) {
        spans.paint(at, x, row, count);
      } else {
        count = countHidden(strip.depth, at + strip.toDepth, end - x, nearness, step);
      }
      x += count;
    } while (x < end);
  }

  /** Writes depths for as long as they are nearer than those there, and returns how many. */
  @NoInline
  static int claim(byte[] depths, int start, int most, int nearness, int step) {
    int at = start;
    int end = start + 2 * most;
    if (most > 4 && isInRange(nearness) && isInRange(nearness + step * most)) {
      if ((at & 2) != 0) {
        if (!claimOne(depths, at, nearness)) {
          return 0;
        }
        nearness += step;
        at += 2;
      }
      // Where nothing has been drawn, four pixels need one test.
      int high = nearness << (16 - DEPTH_SHIFT);
      int highStep = step << (16 - DEPTH_SHIFT);
      int stop = at + ((end - at) & ~7);
      while (at != stop && (Raw.s32(depths, at) | Raw.s32(depths, at + 4)) == 0) {
        high = putPair(depths, at, high, highStep);
        high = putPair(depths, at + 4, high, highStep);
        at = Core.settle(at + 8);
      }
      nearness = high >>> (16 - DEPTH_SHIFT);
    }
    while (at != end && claimOne(depths, at, nearness)) {
      nearness += step;
      at += 2;
    }
    return (at - start) >> 1;
  }

  /** Stores the high halves of a value and the next, and returns the one after. */
  @Inline
  private static int putPair(byte[] depths, int at, int high, int step) {
    int next = Core.settle(high + step);
    Raw.put32(depths, at, next);
    Raw.put16(depths, at, high >>> 16);
    return Core.settle(next + step);
  }

  @Inline
  private static boolean isInRange(int nearness) {
    return nearness >> DEPTH_SHIFT > 0 && nearness >> Projection.NEARNESS_BITS == 0;
  }

  @Inline
  private static boolean claimOne(byte[] depths, int at, int nearness) {
    int depth = nearness >> DEPTH_SHIFT;
    if (depth <= Raw.u16(depths, at)) {
      return false;
    }
    Raw.put16(depths, at, depth);
    return true;
  }

  static int countHidden(byte[] depths, int start, int most, int nearness, int step) {
    int at = start;
    int end = start + 2 * most;
    do {
      nearness += step;
      at += 2;
    } while (at != end && nearness >> DEPTH_SHIFT <= Raw.u16(depths, at));
    return (at - start) >> 1;
  }
}
