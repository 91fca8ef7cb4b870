package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;

/** Gives each triangle of a cluster that faces the camera and covers a pixel centre an entry. */
@Hot
@Internal
public final class TriangleStage {
  /** A triangle whose corners are within this of its first, in y above x, is small. */
  private static final int NEARBY = (Reciprocals.LENGTH_LIMIT / 2) * 0x10001;

  /** And within four pixels, its texture has no need of perspective. */
  private static final int TINY = 64 * 0x10001;

  /** A textured one this many pixels wide is quicker as a medium one. */
  private static final int LONG_ROW = 32;

  private static final int SHORT = LONG_ROW * 8 * 0x10001;

  /** A small one is on the panel if that corner is as far from the sides. */
  private static final int INNER_LEFT = ClipSpace.ORIGIN * 16 + Reciprocals.LENGTH_LIMIT / 2;

  /** Until it is classified, an entry that may be large has one of these bits in its corners. */
  private static final int DOUBTFUL = Slot.LARGE * 0x010101;

  private static final int QUAD_BYTES = 2 * AssetFormat.TRIANGLE_BYTES;

  /** -1 if the triangles to keep are those that run clockwise on the panel, else 1. */
  private int flip;

  /** The row below the lowest entry of the cluster last listed, and whether any entry is large. */
  public int lowest;

  public boolean anyLarge;

  private final byte[] memory;
  private final Batch batch;
  private final Polygon polygon;
  private final int height;
  private final int width;

  /** The width that is left between the two margins, in a word's high half. */
  private final int innerWidth;

  private boolean doubtful;

  /** What marks a {@link Slot#MEDIUM} triangle, which only the plain loops can draw as such. */
  private int medium;

  public TriangleStage(byte[] memory, Batch batch, Polygon polygon, View view) {
    this.memory = memory;
    this.batch = batch;
    this.polygon = polygon;
    width = view.width;
    height = view.height;
    innerWidth = Math.max(width * 16 - Reciprocals.LENGTH_LIMIT, 0) << 16;
  }

  /** Lists the batch's triangles in its slot from an address on, and returns the entries' end. */
  @Hot
  public int list(int slot, int entry, boolean mirrored, boolean keepsQuads) {
    flip = mirrored != batch.back ? -1 : 1;
    lowest = 0;
    anyLarge = false;
    boolean plain =
        (batch.flags & (Batch.COARSE | Batch.STYLED)) == 0 && !batch.instance.isLineArt();
    medium = plain ? Slot.MEDIUM : Slot.LARGE;
    int solidCount = Raw.u8(batch.bytes, batch.cluster + AssetFormat.CLUSTER_SOLID_COUNT);
    int firstTextured = batch.triangles + solidCount * AssetFormat.TRIANGLE_BYTES;
    int vertices = batch.storedVertices();
    int solidQuads = 0;
    int texturedQuads = 0;
    if (keepsQuads && batch.vertexCount > 3) {
      solidQuads = Raw.u8(batch.bytes, vertices + AssetFormat.SOLID_QUADS);
      texturedQuads = Raw.u8(batch.bytes, vertices + AssetFormat.TEXTURED_QUADS);
    }
    Raw.put32(memory, slot + Slot.SOLID_ENTRIES, entry);
    entry = listAll(batch.triangles, firstTextured, solidQuads, entry, false);
    Raw.put32(memory, slot + Slot.TEXTURED_ENTRIES, entry);
    entry = listAll(firstTextured, vertices, texturedQuads, entry, true);
    Raw.put32(memory, slot + Slot.ENTRIES_END, entry);
    return entry;
  }

  /** The first row of any entry between two addresses, or one below any panel. */
  public static int topOf(@Const byte[] memory, int entry, int end) {
    int min = Integer.MAX_VALUE;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      min = Math.min(min, Raw.s32(memory, entry + Slot.ENTRY_ROWS));
    }
    return Rows.top(min);
  }

  private int listAll(int triangle, int end, int quads, int entry, boolean textured) {
    for (; quads != 0 && end - triangle >= QUAD_BYTES; quads--) {
      entry = listQuad(triangle, entry, textured);
      triangle += QUAD_BYTES;
    }
    return listTriangles(triangle, end, entry, textured);
  }

  private int listTriangles(int triangle, int end, int entry, boolean textured) {
    if (batch.mayClip) {
      return listAny(triangle, end, entry, textured);
    }
    return listUnclipped(triangle, end, entry, textured);
  }

  /** Lists two triangles as one quad, unless rounding has left that concave on the screen. */
  @Inline
  private int listQuad(int triangle, int entry, boolean textured) {
    @Const byte[] bytes = batch.bytes;
    int first = Raw.s32(bytes, triangle) << 8 >>> 8;
    int second = Raw.s32(bytes, triangle + AssetFormat.TRIANGLE_BYTES) << 8 >>> 8;
    int a = Raw.s32(memory, batch.vertex(first & 0xFF));
    int b = Raw.s32(memory, batch.vertex(first >> 8 & 0xFF));
    int c = Raw.s32(memory, batch.vertex(first >> 16));
    int d = Raw.s32(memory, batch.vertex(second >> 8 & 0xFF));
    int marks = (triangle - batch.triangles) << 22 | Slot.QUAD;
    if (batch.mayClip && (a << 16 == 0 || b << 16 == 0 || c << 16 == 0 || d << 16 == 0)) {
      return listClipped(first | second >> 8 << 24, 4, first | marks, entry);
    }
    int atB = Polygon.area(a, b, c) * flip;
    int atD = Polygon.area(a, c, d) * flip;
    if ((atB | atD) >= 0) {
      return entry;
    }
    int atA = Polygon.area(a, b, d) * flip;
    if ((atB & atD & atA & atB + atD - atA) >= 0) {
      return listUnclipped(triangle, triangle + QUAD_BYTES, entry, textured);
    }
    int[] points = polygon.points;
    points[0] = a;
    points[1] = b;
    points[2] = c;
    points[3] = d;
    return listPolygon(4, (atB <= atD ? first : second) | marks, entry);
  }

  /** Clips three or four vertices, and gives them an entry with these corners if any is left. */
  @NoInline
  private int listClipped(int vertices, int count, int corners, int entry) {
    int outside = -1;
    for (int corner = 0; corner < count; corner++) {
      outside &= batch.planesOutside(memory, vertices >> 8 * corner & 0xFF);
    }
    if (outside != 0 || polygon.clip(vertices, count) * flip >= 0) {
      return entry;
    }
    return listPolygon(polygon.count, corners, entry);
  }

  /** Gives the polygon's first points a large entry, if they span a pixel's centre on the panel. */
  @NoInline
  private int listPolygon(int count, int corners, int entry) {
    int top = Integer.MAX_VALUE;
    int bottom = 0;
    int left = Integer.MAX_VALUE;
    int right = 0;
    for (int i = 0; i < count; i++) {
      int point = polygon.points[i];
      top = Math.min(top, point >>> 20);
      bottom = Math.max(bottom, point >>> 20);
      left = Math.min(left, point << 16 >>> 20);
      right = Math.max(right, point << 16 >>> 20);
    }
    if (Math.max(top, ClipSpace.ORIGIN) >= Math.min(bottom, ClipSpace.ORIGIN + height)
        || Math.max(left, ClipSpace.ORIGIN) >= Math.min(right, ClipSpace.ORIGIN + width)) {
      return entry;
    }
    lowest = Math.max(lowest, bottom);
    anyLarge = true;
    Raw.put32(memory, entry + Slot.ENTRY_ROWS, Rows.of(top, bottom));
    Raw.put32(memory, entry + Slot.ENTRY_CORNERS, corners | Slot.LARGE);
    return entry + Slot.ENTRY_BYTES;
  }

  private int listUnclipped(int triangle, int end, int entry, boolean textured) {
    if (triangle == end) {
      return entry;
    }
    int next = textured ? listTextured(triangle, end, entry) : listSolid(triangle, end, entry);
    return doubtful || batch.isCoarse() ? classify(entry, next, textured) : next;
  }

  @NoInline
  @Hot
  private int listSolid(int triangle, int end, int entry) {
    return listFacing(triangle, end, entry, NEARBY);
  }

  @NoInline
  @Hot
  private int listTextured(int triangle, int end, int entry) {
    return listFacing(triangle, end, entry, TINY);
  }

  /**
   * Lists the triangles that face the camera and straddle a column and a row of pixel centres.
   * Those that are not plainly small and on the panel are marked as doubtful, for {@link
   * #classify}.
   */
  @Inline
  private int listFacing(int triangle, int end, int entry, int reach) {
    byte[] memory = this.memory;
    @Const byte[] bytes = batch.bytes;
    int vertices = batch.vertices;
    int flip = this.flip;
    lowest <<= 20;
    doubtful = false;
    do {
      // Words of y above x.
      int first = Raw.u8(bytes, triangle);
      int second = Raw.u8(bytes, triangle + 1);
      int third = Raw.u8(bytes, triangle + 2);
      int a = Raw.s32(memory, vertices + first * Slot.VERTEX_BYTES);
      int b = Raw.s32(memory, vertices + second * Slot.VERTEX_BYTES);
      int c = Raw.s32(memory, vertices + third * Slot.VERTEX_BYTES);
      triangle = Core.settle(triangle + AssetFormat.TRIANGLE_BYTES);
      if (!runsAnticlockwise((b - a) * flip, c - a)) {
        continue;
      }
      int spread = (a ^ b) | (a ^ c);
      if (spread >>> 20 == 0 || spread << 16 >>> 20 == 0) {
        continue;
      }
      if (!isPlain(a, b, c, reach)) {
        doubtful = true;
        first += Slot.LARGE;
      }
      Raw.put8(memory, entry + Slot.ENTRY_PAINT, Raw.u8(bytes, triangle - 1));
      if (Polygon.isAbove(b, a)) {
        if (Polygon.isAbove(c, b)) {
          put(memory, entry, Slot.EXCHANGED, third, second, first, c, a);
        } else if (Polygon.isAbove(c, a)) {
          put(memory, entry, 0, second, third, first, b, a);
        } else {
          put(memory, entry, Slot.EXCHANGED, second, first, third, b, c);
        }
      } else if (Polygon.isAbove(c, a)) {
        put(memory, entry, 0, third, first, second, c, b);
      } else if (Polygon.isAbove(c, b)) {
        put(memory, entry, Slot.EXCHANGED, first, third, second, a, b);
      } else {
        put(memory, entry, 0, first, second, third, a, c);
      }
      entry += Slot.ENTRY_BYTES;
    } while (triangle != end);
    lowest >>>= 20;
    return entry;
  }

  /** Takes two sides as differences of points, whose y has lent one to any negative x. */
  @Inline
  private static boolean runsAnticlockwise(int toB, int toC) {
    int bx = (short) toB;
    int cx = (short) toC;
    if (Core.hasDivide()) {
      // Such cores also multiply wide. Both products gain the same fraction of bx * cx.
      return Arithmetic.multiplyQ16(toC, bx) < Arithmetic.multiplyQ16(toB, cx);
    }
    return bx * (toC - cx >> 16) < cx * (toB - bx >> 16);
  }

  /** Writes an entry's rows and corners. */
  @Inline
  private void put(
      byte[] memory, int entry, int flags, int upper, int middle, int lower, int top, int bottom) {
    Raw.put8(memory, entry + Slot.ENTRY_CORNERS, upper);
    Raw.put8(memory, entry + Slot.ENTRY_CORNERS + 1, middle);
    Raw.put8(memory, entry + Slot.ENTRY_CORNERS + 2, lower);
    Raw.put32(memory, entry + Slot.ENTRY_ROWS, Rows.between(top, bottom) + flags);
    if (Polygon.isAbove(lowest, bottom)) {
      lowest = bottom;
    }
  }

  @Inline
  private boolean isInner(int point) {
    return Integer.compareUnsigned((point << 16) - (INNER_LEFT << 16), innerWidth) < 0;
  }

  @Inline
  private static boolean isNearby(int a, int b, int c, int reach) {
    int corner = Core.settle(a - reach);
    return ((b - corner | c - corner) & ~(2 * reach - 0x10001)) == 0;
  }

  @Inline
  private boolean isPlain(int a, int b, int c, int reach) {
    return isNearby(a, b, c, reach)
        && (isInner(a) || (isOnPanel(a) && isOnPanel(b) && isOnPanel(c)));
  }

  /** Settles which entries are large, drops those off the panel, and returns their new end. */
  @NoInline
  @Hot
  private int classify(int entry, int end, boolean textured) {
    byte[] memory = this.memory;
    int kept = entry;
    int coarse = batch.isCoarse() ? Slot.LARGE : 0;
    int all = 0;
    int vertices = batch.vertices;
    int panel = Rows.probe(ClipSpace.ORIGIN, ClipSpace.ORIGIN + height);
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      int rows = Raw.s32(memory, entry + Slot.ENTRY_ROWS);
      int word = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if (!Rows.meet(rows, panel)) {
        continue;
      }
      int doubt = word & DOUBTFUL;
      if (doubt != 0) {
        word -= doubt;
        int a = Core.settle(vertices + (word & 0xFF) * Slot.VERTEX_BYTES);
        int b = Core.settle(vertices + (word >> 8 & 0xFF) * Slot.VERTEX_BYTES);
        int c = Core.settle(vertices + (word >> 16 & 0xFF) * Slot.VERTEX_BYTES);
        int first = Raw.s32(memory, a);
        if (!textured
            || !isInner(first)
            || !isNearby(first, Raw.s32(memory, b), Raw.s32(memory, c), SHORT)) {
          int ax = Raw.u16(memory, a + Slot.VERTEX_X);
          int bx = Raw.u16(memory, b + Slot.VERTEX_X);
          int cx = Raw.u16(memory, c + Slot.VERTEX_X);
          int left = (Math.min(ax, Math.min(bx, cx)) >> 4) - ClipSpace.ORIGIN;
          int right = (Math.max(ax, Math.max(bx, cx)) >> 4) - ClipSpace.ORIGIN;
          if (right <= 0 || left >= width) {
            continue;
          }
          int size = (right - left + 1) | (Rows.bottom(rows) - Rows.top(rows) + 1);
          if (size >= 2 * Slot.SMALL_PIXELS) {
            word |= Slot.LARGE;
          } else if (size >= Slot.SMALL_PIXELS
              || (textured && medium == Slot.MEDIUM && right - left >= LONG_ROW)
              || left < 0
              || right > width) {
            word |= medium;
          }
        }
        if (textured && coarse == 0 && needsPerspective(memory, a, b, c, word >>> 24)) {
          word = word & ~Slot.MEDIUM | Slot.LARGE;
        }
      }
      Raw.put32(memory, kept + Slot.ENTRY_ROWS, rows);
      Raw.put32(memory, kept + Slot.ENTRY_CORNERS, word | coarse);
      kept += Slot.ENTRY_BYTES;
      all |= word | coarse;
    }
    anyLarge |= (all & Slot.LARGE) != 0;
    return kept;
  }

  @Inline
  private boolean isOnPanel(int point) {
    return ClipSpace.isBetweenSides(point << 16 >>> 20, width);
  }

  private int listAny(int triangle, int end, int entry, boolean textured) {
    @Const byte[] bytes = batch.bytes;
    int run = triangle;
    for (; triangle != end; triangle += AssetFormat.TRIANGLE_BYTES) {
      int a = batch.planesOutside(memory, Raw.u8(bytes, triangle));
      int b = batch.planesOutside(memory, Raw.u8(bytes, triangle + 1));
      int c = batch.planesOutside(memory, Raw.u8(bytes, triangle + 2));
      if ((a | b | c) == 0) {
        continue;
      }
      entry = listUnclipped(run, triangle, entry, textured);
      run = triangle + AssetFormat.TRIANGLE_BYTES;
      int word = Raw.s32(bytes, triangle);
      entry = listClipped(word, 3, word, entry);
    }
    return listUnclipped(run, end, entry, textured);
  }

  /**
   * Whether affine texturing might be out by half a texel and by half a pixel. Its error is at most
   * a quarter of the triangle, times the range of inverse depth over the least inverse depth.
   */
  @Inline
  public static boolean needsPerspective(byte[] memory, int a, int b, int c, int span) {
    int atA = Raw.u16(memory, a + Slot.VERTEX_INVERSE_DEPTH + 2);
    int atB = Raw.u16(memory, b + Slot.VERTEX_INVERSE_DEPTH + 2);
    int atC = Raw.u16(memory, c + Slot.VERTEX_INVERSE_DEPTH + 2);
    int min = Math.min(atA, Math.min(atB, atC));
    int range = Math.max(atA, Math.max(atB, atC)) - min;
    if (span != AssetFormat.WIDE_SPAN && range * span <= 2 * min) {
      return false;
    }
    int x = Raw.u16(memory, b + Slot.VERTEX_X);
    int size =
        Math.max(
            Math.abs(Raw.u16(memory, a + Slot.VERTEX_X) - x)
                + Math.abs(Raw.u16(memory, c + Slot.VERTEX_X) - x),
            Raw.u16(memory, c + Slot.VERTEX_Y) - Raw.u16(memory, a + Slot.VERTEX_Y));
    return range * (size >> 5) >= min
        && (bends(memory, a, b, span) || bends(memory, b, c, span) || bends(memory, a, c, span));
  }

  /**
   * A side's middle errs by half its length, times its ends' difference in inverse depth over their
   * sum.
   */
  @NoInline
  private static boolean bends(byte[] memory, int from, int to, int span) {
    int first = Raw.u16(memory, from + Slot.VERTEX_INVERSE_DEPTH + 2);
    int second = Raw.u16(memory, to + Slot.VERTEX_INVERSE_DEPTH + 2);
    int across =
        Math.abs(Raw.u16(memory, from + Slot.VERTEX_X) - Raw.u16(memory, to + Slot.VERTEX_X));
    int down =
        Math.abs(Raw.u16(memory, from + Slot.VERTEX_Y) - Raw.u16(memory, to + Slot.VERTEX_Y));
    int pixels = (Math.max(across, down) >> 4) + 1;
    return Math.abs(first - second)
            * (span == AssetFormat.WIDE_SPAN ? pixels : Math.min(pixels, span))
        > first + second;
  }
}
