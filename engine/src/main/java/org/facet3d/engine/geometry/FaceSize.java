package org.facet3d.engine.geometry;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** Decides how a face is drawn that is not plainly small and between the panel's sides. */
@Hot
@Internal
public final class FaceSize {
  /** Answers besides the flags of an entry: it misses the panel; a quad's halves would be small. */
  static final int UNSEEN = -1;

  static final int HALVES = -2;

  /** Only a damaged asset has a face wider than the guard band, whose edges would overflow. */
  static final int MAX_PIXELS = 2 * View.GUARD_PIXELS;

  /** The span of a face with no texture. */
  static final int SOLID = -1;

  /** Whether the plain loops will draw the faces. */
  boolean plain;

  /** The {@link Rows} of the face last measured. */
  int rows;

  private final byte[] memory;
  private final Batch batch;
  private final int width;

  FaceSize(byte[] memory, Batch batch, int width) {
    this.memory = memory;
    this.batch = batch;
    this.width = width;
  }

  /**
   * Measures a face that spans so many texels, and returns its flags. Without perspective, a quad's
   * planes miss two corners by as much as the middles of both diagonals err together. That must be
   * under half a pixel or half a texel.
   *
   * @param corners four vertex numbers, a byte apart; a triangle's fourth is its first
   * @param wanted the rows that matter, as a {@link Rows#probe}
   */
  @NoInline
  @Hot
  int ofFace(int corners, int span, int wanted) {
    byte[] memory = this.memory;
    int vertices = batch.vertices;
    int a = Core.settle(Slot.vertex(vertices, corners, 0));
    int b = Core.settle(Slot.vertex(vertices, corners, 1));
    int c = Core.settle(Slot.vertex(vertices, corners, 2));
    int d = Core.settle(Slot.vertex(vertices, corners, 3));
    int columns = range(a, b, c, d, Slot.VERTEX_X);
    int left = (columns << 16 >>> 20) - ClipSpace.ORIGIN;
    int right = (columns >>> 20) - ClipSpace.ORIGIN;
    if (right <= 0 || left >= width) {
      return UNSEEN;
    }
    int heights = range(a, b, c, d, Slot.VERTEX_Y);
    int top = heights << 16 >>> 20;
    int bottom = heights >>> 20;
    rows = Rows.of(top, bottom);
    int size = (right - left + 1) | (bottom - top + 1);
    if (!Rows.meet(rows, wanted) || size >= MAX_PIXELS) {
      return UNSEEN;
    }
    int flags = left < 0 || right > width ? Slot.CROSSES_SIDE : 0;
    if (plain
        ? size >= 2 * Slot.SMALL_PIXELS
        : size >= Slot.SMALL_PIXELS
            || batch.isCoarse()
            || (flags != 0 && batch.instance.isLineArt())) {
      return Slot.LARGE;
    }
    if (span == SOLID) {
      return flags;
    }
    // An error counts in texels or in pixels, whichever makes it less.
    span = Math.min(span, Math.max(right - left, bottom - top) + 1);
    if (a == d) {
      return needsPerspective(memory, a, b, c, span) ? Slot.LARGE : flags;
    }
    int bend = bend(memory, a, c, span) + bend(memory, b, d, span);
    int limit = inverseDepth(memory, a) + inverseDepth(memory, c);
    return bend <= limit ? flags : bend <= 2 * limit ? HALVES : Slot.LARGE;
  }

  /**
   * Whether affine texturing might be out by half a texel and by half a pixel. Its error is at most
   * a quarter of the triangle, times the range of inverse depth over the least inverse depth.
   */
  @Inline
  public static boolean needsPerspective(byte[] memory, int a, int b, int c, int span) {
    int atA = inverseDepth(memory, a);
    int atB = inverseDepth(memory, b);
    int atC = inverseDepth(memory, c);
    int min = Math.min(atA, Math.min(atB, atC));
    int range = Math.max(atA, Math.max(atB, atC)) - min;
    return range * span > 2 * min
        && (bends(memory, a, b, span) || bends(memory, b, c, span) || bends(memory, a, c, span));
  }

  /** The greatest of a coordinate of four vertices, above the least. */
  @Inline
  private int range(int a, int b, int c, int d, int field) {
    int min = Raw.u16(memory, a + field);
    int max = Raw.u16(memory, c + field);
    if (max < min) {
      int other = min;
      min = max;
      max = other;
    }
    int low = Raw.u16(memory, b + field);
    int high = Raw.u16(memory, d + field);
    return high < low
        ? Math.max(max, low) << 16 | Math.min(min, high)
        : Math.max(max, high) << 16 | Math.min(min, low);
  }

  @NoInline
  private static boolean bends(byte[] memory, int from, int to, int span) {
    return bend(memory, from, to, span) > inverseDepth(memory, from) + inverseDepth(memory, to);
  }

  /** A line's middle errs by half of this, over the sum of its ends' inverse depths. */
  @Inline
  private static int bend(byte[] memory, int from, int to, int span) {
    int across =
        Math.abs(Raw.u16(memory, from + Slot.VERTEX_X) - Raw.u16(memory, to + Slot.VERTEX_X));
    int down =
        Math.abs(Raw.u16(memory, from + Slot.VERTEX_Y) - Raw.u16(memory, to + Slot.VERTEX_Y));
    int pixels = (Math.max(across, down) >> 4) + 1;
    return Math.abs(inverseDepth(memory, from) - inverseDepth(memory, to)) * Math.min(pixels, span);
  }

  @Inline
  private static int inverseDepth(@Const byte[] memory, int vertex) {
    return Raw.u16(memory, vertex + Slot.VERTEX_DEPTH);
  }
}
