package org.facet3d.engine.geometry;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;

/** A large triangle or quad on the screen, clipped if need be. */
@Hot
@Internal
@Cold
public final class Polygon {
  /** Its points in order, each y above x. */
  public final int[] points = new int[Clipper.MAX_POINTS];

  public int count;

  /** The numbers of its four vertices, a byte apart. A triangle's fourth is its first. */
  public int corners;

  /** The least and the greatest {@link Surface#inverseDepth} of its points. */
  public int farthest;

  public int nearest;

  public final Clipper clipper = new Clipper();

  private final byte[] memory;
  private final Batch batch;
  private final Projection projection;
  private final int[] values = new int[4];

  public Polygon(byte[] memory, Batch batch, Projection projection) {
    this.memory = memory;
    this.batch = batch;
    this.projection = projection;
  }

  /** Twice the signed area between three points, which is negative if they run anticlockwise. */
  @Inline
  public static int area(int a, int b, int c) {
    int x = a & 0xFFFF;
    int y = a >>> 16;
    return ((b & 0xFFFF) - x) * ((c >>> 16) - y) - ((c & 0xFFFF) - x) * ((b >>> 16) - y);
  }

  /** Whether a point comes before another, row by row. */
  @Inline
  public static boolean isAbove(int point, int other) {
    return Integer.compareUnsigned(point, other) < 0;
  }

  /** Clips three or four of the batch's vertices, and gives the sign of the area that is left. */
  int clip(int corners, int cornerCount) {
    clipper.clip(projection, batch, memory, corners, cornerCount);
    count = clipper.count;
    int area = 0;
    for (int i = 0; i < count; i++) {
      points[i] = clipper.place(i);

      area += i < 2 ? 0 : area(points[0], points[i - 1], points[i]);
    }
    return area;
  }

  /** Turns to an entry of the batch's slot, and writes its {@link Surface} but for the depths. */
  @Inline
  public void load(int entry, boolean textured, int surface) {
    byte[] memory = this.memory;
    int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
    int fourth = corners & (Slot.LARGE - 1);
    int a = batch.vertex(fourth);
    int b = Slot.vertex(batch.vertices, corners, 1);
    int c = batch.vertex(corners >> 16 & 0xFF);
    boolean quad = (corners & Slot.QUAD) != 0;
    if (quad) {
      fourth = batch.fourthOf(corners);
      int paint = Raw.u8(batch.bytes, batch.pairOf(corners) + AssetFormat.TRIANGLE_PAINT);
      corners = corners << 8 >>> 8 | paint << 24;
    }
    int d = batch.vertex(fourth);
    this.corners = corners << 8 >>> 8 | fourth << 24;
    Raw.put32(memory, surface + Slot.ENTRY_ROWS, Raw.s32(memory, entry + Slot.ENTRY_ROWS));
    Raw.put32(memory, surface + Surface.CORNERS, corners);
    Raw.put32(memory, surface + Surface.CLUSTER, batch.cluster);
    Raw.put8(memory, surface + Surface.LIST_FLAGS, batch.flags);
    Raw.put8(memory, surface + Surface.FOURTH, fourth);
    int size = Surface.PLAIN_BYTES + ((batch.flags & Batch.STYLED) != 0 ? Surface.STYLED_BYTES : 0);
    int marks = textured ? Surface.TEXTURED : 0;
    if (batch.mayClip && (isOutside(a) || isOutside(b) || isOutside(c) || isOutside(d))) {
      marks |= Surface.CLIPPED;
      Raw.put8(memory, surface + Surface.SIZE, size + Surface.WEIGHT_BYTES);
      count = quad ? 4 : 3;
      loadClipped(this.corners, surface, surface + size);
    } else {
      Raw.put8(memory, surface + Surface.SIZE, size);
      int first = takeCorner(a, surface, 0);
      int second = takeCorner(b, surface, 1);
      int third = takeCorner(c, surface, 2);
      int max = Math.max(first, Math.max(second, third));
      int min = Math.min(first, Math.min(second, third));
      count = 3;

      if (quad) {
        count = 4;
        points[3] = Raw.s32(memory, d);
        max = Math.max(max, Surface.inverseDepth(memory, d));
        min = Math.min(min, Surface.inverseDepth(memory, d));
      }
      nearest = max;
      farthest = min;
    }
    int shift = Integer.numberOfLeadingZeros(nearest | 1) - 2;
    marks |=
        farthest << shift >= Reciprocals.MIN_DEPTH + (Reciprocals.MIN_DEPTH >> 3)
            ? Surface.SHALLOW
            : 0;
    Raw.put8(memory, surface + Surface.MARKS, marks | shift);
  }

  /** Makes a vertex a point and a part of the base, and returns its inverse depth. */
  @Inline
  private int takeCorner(int vertex, int surface, int corner) {
    int inverseDepth = Surface.inverseDepth(memory, vertex);
    points[corner] = copy(memory, vertex, Surface.base(surface, corner));
    return inverseDepth;
  }

  @Inline
  private boolean isOutside(int vertex) {
    return Raw.u16(memory, vertex + Slot.VERTEX_X) == 0;
  }

  /** Copies a vertex into the memory, and returns its place. */
  @Inline
  private int copy(@Const byte[] source, int from, int to) {
    int place = Raw.s32(source, from);
    int word = Raw.s32(source, from + 4);
    Raw.put32(memory, to, place);
    Raw.put32(memory, to + 4, word);
    return place;
  }

  /** Takes the largest triangle that has the first point as the base. */
  @NoInline
  private void loadClipped(int corners, int surface, int weights) {
    clip(corners, count);

    int second = 0;
    int third = 0;
    int largest = 0;
    nearest = 0;
    farthest = Integer.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      int inverseDepth = Surface.inverseDepth(clipper.projected, clipper.vertex(i));
      nearest = Math.max(nearest, inverseDepth);
      farthest = Math.min(farthest, inverseDepth);
      for (int j = 1; j < i; j++) {
        int area = Math.abs(area(points[0], points[j], points[i]));
        if (area > largest) {
          largest = area;
          second = j;
          third = i;
        }
      }
    }
    for (int i = 0; i < 3; i++) {
      int point = i == 0 ? 0 : i == 1 ? second : third;
      copy(clipper.projected, clipper.vertex(point), Surface.base(surface, i));
      for (int corner = 0; corner < 3; corner++) {
        Raw.put32(memory, weights + 12 * i + 4 * corner, clipper.weight(point, corner));
      }
    }
    if (batch.smooth) {
      mixLight(surface);
    }
  }

  private void mixLight(int surface) {
    for (int corner = 0; corner < 4; corner++) {
      int vertex = batch.vertex(Surface.corner(memory, surface, corner));
      values[corner] = Raw.u8(memory, vertex + Slot.VERTEX_LIGHT) << 8;
    }
    Surface.toBase(memory, surface, values);
    for (int i = 0; i < 3; i++) {
      Raw.put8(memory, Surface.base(surface, i) + Slot.VERTEX_LIGHT, (values[i] + 0x80) >> 8);
    }
  }
}
