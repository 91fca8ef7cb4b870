package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** Gives each triangle of a cluster that faces the camera and covers a pixel centre an entry. */
@Hot
final class TriangleStage {
  /** A triangle whose corners are within this of its first, in y above x, is small. */
  private static final int NEARBY = (Reciprocals.LENGTH_LIMIT / 2) * 0x10001;

  /** And it is on the panel if that corner is as far from the sides. */
  private static final int INNER_LEFT = Projection.ORIGIN * 16 + Reciprocals.LENGTH_LIMIT / 2;

  /** In an entry's free bits until it is lit: sorting reversed its winding. */
  private static final int EXCHANGED = 1;

  /** Until it is classified, an entry that may be large has one of these bits in its corners. */
  private static final int DOUBTFUL = Slot.LARGE * 0x010101;

  /** -1 if the triangles to keep are those that run clockwise on the panel, else 1. */
  int flip;

  /** The row below the lowest entry since this was last set to 0. */
  int lowest;

  private final byte[] memory;
  private final Batch batch;
  private final Clipper clipper;
  private final int width;

  /** The width that is left between the two margins, in a word's high half. */
  private final int innerWidth;

  private boolean doubtful;

  TriangleStage(byte[] memory, Batch batch, Clipper clipper, int width) {
    this.memory = memory;
    this.batch = batch;
    this.clipper = clipper;
    this.width = width;
    innerWidth = Math.max(width * 16 - Reciprocals.LENGTH_LIMIT, 0) << 16;
  }

  /** Lists the triangles between two addresses, from an entry on, and returns the next entry. */
  int list(int triangle, int end, int entry, boolean textured) {
    if (batch.mayClip) {
      return listAny(triangle, end, entry, textured);
    }
    return listUnclipped(triangle, end, entry, textured);
  }

  /**
   * Gives the entries between two addresses their light levels. Until then their lowest bit says
   * whether sorting the corners reversed their winding.
   */
  void lightFaces(@Const byte[] source, int vertices, int entry, int end, Sunlight sun) {
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      int rows = Raw.s32(memory, entry + Slot.ENTRY_ROWS);
      int level = Pixels.FULL_LIGHT;
      if (batch.lit) {
        int exchanged = rows & EXCHANGED;
        int a = Raw.u8(memory, entry + Slot.ENTRY_CORNERS) & (Slot.LARGE - 1);
        int b = Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 1 + exchanged);
        int c = Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 2 - exchanged);
        level =
            sun.levelOfFace(
                source,
                vertices + a * AssetFormat.VERTEX_BYTES,
                vertices + b * AssetFormat.VERTEX_BYTES,
                vertices + c * AssetFormat.VERTEX_BYTES);
      }
      Raw.put32(memory, entry + Slot.ENTRY_ROWS, (rows & ~Rows.FREE_BITS) | level);
    }
  }

  private int listUnclipped(int triangle, int end, int entry, boolean textured) {
    if (triangle == end) {
      return entry;
    }
    int next = listFacing(triangle, end, entry);
    return doubtful || textured ? classify(entry, next, textured) : next;
  }

  /**
   * Lists the triangles that face the camera and straddle a column and a row of pixel centres.
   * Those that are not plainly small and on the panel are marked as doubtful, for {@link
   * #classify}.
   */
  @NoInline
  private int listFacing(int triangle, int end, int entry) {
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
      if (!isPlain(a, b, c)) {
        doubtful = true;
        first += Slot.LARGE;
      }
      Raw.put8(memory, entry + Slot.ENTRY_PAINT, Raw.u8(bytes, triangle - 1));
      if (isAbove(b, a)) {
        if (isAbove(c, b)) {
          put(memory, entry, EXCHANGED, third, second, first, c, a);
        } else if (isAbove(c, a)) {
          put(memory, entry, 0, second, third, first, b, a);
        } else {
          put(memory, entry, EXCHANGED, second, first, third, b, c);
        }
      } else if (isAbove(c, a)) {
        put(memory, entry, 0, third, first, second, c, b);
      } else if (isAbove(c, b)) {
        put(memory, entry, EXCHANGED, first, third, second, a, b);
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

  @Inline
  private static boolean isAbove(int point, int other) {
    return Integer.compareUnsigned(point, other) < 0;
  }

  /** Writes an entry's rows and corners. */
  @Inline
  private void put(
      byte[] memory, int entry, int flags, int upper, int middle, int lower, int top, int bottom) {
    Raw.put8(memory, entry + Slot.ENTRY_CORNERS, upper);
    Raw.put8(memory, entry + Slot.ENTRY_CORNERS + 1, middle);
    Raw.put8(memory, entry + Slot.ENTRY_CORNERS + 2, lower);
    Raw.put32(memory, entry + Slot.ENTRY_ROWS, Rows.between(top, bottom) + flags);
    if (isAbove(lowest, bottom)) {
      lowest = bottom;
    }
  }

  @Inline
  private boolean isInner(int point) {
    return Integer.compareUnsigned((point << 16) - (INNER_LEFT << 16), innerWidth) < 0;
  }

  @Inline
  private static boolean isNearby(int a, int b, int c) {
    int corner = Core.settle(a - NEARBY);
    return ((b - corner | c - corner) & ~(2 * NEARBY - 0x10001)) == 0;
  }

  @Inline
  private boolean isPlain(int a, int b, int c) {
    return isNearby(a, b, c) && (isInner(a) || (isOnPanel(a) && isOnPanel(b) && isOnPanel(c)));
  }

  /** Settles which entries are large, drops those beside the panel, and returns their new end. */
  @NoInline
  private int classify(int entry, int end, boolean textured) {
    byte[] memory = this.memory;
    int kept = entry;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      int rows = Raw.s32(memory, entry + Slot.ENTRY_ROWS);
      int word = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      int doubt = word & DOUBTFUL;
      if (textured || doubt != 0) {
        word -= doubt;
        int a = batch.vertex(word & 0xFF);
        int b = batch.vertex(word >> 8 & 0xFF);
        int c = batch.vertex(word >> 16 & 0xFF);
        if (doubt != 0) {
          int ax = Raw.u16(memory, a + Slot.VERTEX_X);
          int bx = Raw.u16(memory, b + Slot.VERTEX_X);
          int cx = Raw.u16(memory, c + Slot.VERTEX_X);
          int left = (Math.min(ax, Math.min(bx, cx)) >> 4) - Projection.ORIGIN;
          int right = (Math.max(ax, Math.max(bx, cx)) >> 4) - Projection.ORIGIN;
          if (right <= 0 || left >= width) {
            continue;
          }
          int size = (right - left + 1) | (Rows.bottom(rows) - Rows.top(rows) + 1);
          if (left < 0 || right > width || size >= SmallTriangles.PIXEL_LIMIT) {
            word |= Slot.LARGE;
          }
        }
        if (textured && needsPerspective(memory, a, b, c, word >>> 24)) {
          word |= Slot.LARGE;
        }
      }
      Raw.put32(memory, kept + Slot.ENTRY_ROWS, rows);
      Raw.put32(memory, kept + Slot.ENTRY_CORNERS, word);
      kept += Slot.ENTRY_BYTES;
    }
    return kept;
  }

  @Inline
  private boolean isOnPanel(int point) {
    return Projection.isBetweenSides(point << 16 >>> 20, width);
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
      int rows = (a & b & c) != 0 ? 0 : clipper.rowsShown(word, flip);
      if (rows != 0) {
        lowest = Math.max(lowest, Rows.bottom(rows));
        Raw.put32(memory, entry + Slot.ENTRY_ROWS, rows);
        Raw.put32(memory, entry + Slot.ENTRY_CORNERS, word | Slot.LARGE | Slot.CLIPPED);
        entry += Slot.ENTRY_BYTES;
      }
    }
    return listUnclipped(run, end, entry, textured);
  }

  /**
   * Whether affine texturing might be out by half a texel and by half a pixel. Its error is at most
   * a quarter of the triangle, times the range of nearness over the least nearness.
   */
  @Inline
  static boolean needsPerspective(byte[] memory, int a, int b, int c, int span) {
    int atA = Raw.u16(memory, a + Slot.VERTEX_NEARNESS + 2);
    int atB = Raw.u16(memory, b + Slot.VERTEX_NEARNESS + 2);
    int atC = Raw.u16(memory, c + Slot.VERTEX_NEARNESS + 2);
    int least = Math.min(atA, Math.min(atB, atC));
    int range = Math.max(atA, Math.max(atB, atC)) - least;
    if (span != AssetFormat.WIDE_SPAN && range * span <= 2 * least) {
      return false;
    }
    int x = Raw.u16(memory, b + Slot.VERTEX_X);
    int size =
        Math.max(
            Math.abs(Raw.u16(memory, a + Slot.VERTEX_X) - x)
                + Math.abs(Raw.u16(memory, c + Slot.VERTEX_X) - x),
            Raw.u16(memory, c + Slot.VERTEX_Y) - Raw.u16(memory, a + Slot.VERTEX_Y));
    return range * (size >> 5) >= least;
  }
}
