package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * The layout of the record that a large polygon leaves for its painter. It starts as a {@link Slot}
 * entry does, and has all that painting needs, so the slot may go. Values are fitted to the
 * polygon's <em>base</em>: its first three corners or, if it was clipped, three of its points.
 */
@Internal
public final class Surface {
  /** The entry's corners, with the paint of its first triangle even if it is a quad. */
  public static final int CORNERS = Slot.ENTRY_CORNERS;

  /** The three vertices of the base, as a slot has them. */
  static final int BASE = 8;

  public static final int CLUSTER = 32;
  public static final int INSTANCE = 36;

  /** Bytes: the cluster's flags in the list, and a quad's fourth vertex. */
  public static final int LIST_FLAGS = 38;

  static final int FOURTH = 39;

  /** The span buffer's plane of inverse depth: origin, and steps across and down. */
  public static final int DEPTH = 40;

  /** The span buffer's link to the first of its segments, in 16 bits. */
  public static final int SEGMENTS = 52;

  /**
   * Bytes: the record's size; and the bits that fill the greatest inverse depth, with flags above.
   */
  public static final int SIZE = 54;

  public static final int MARKS = 55;
  public static final int INVERSE_DEPTH_SHIFT = 31;
  public static final int CLIPPED = 32;
  public static final int TEXTURED = 64;

  /**
   * Its least inverse depth, shifted like the greatest, is still one that has a usual reciprocal.
   */
  public static final int SHALLOW = 128;

  public static final int PLAIN_BYTES = 56;

  /** What the effects add there. */
  static final int STYLED_BYTES = 32;

  /** A clipped polygon's record ends with each base point's {@link Clipper#weight weights}. */
  static final int WEIGHT_BYTES = 36;

  public static final int MAX_BYTES = PLAIN_BYTES + STYLED_BYTES + WEIGHT_BYTES;

  private Surface() {}

  /** The address of a vertex of the base. */
  @Inline
  public static int base(int surface, int index) {
    return surface + BASE + index * Slot.VERTEX_BYTES;
  }

  /**
   * The inverse depth of a vertex, in 29 bits. The light that shares its word is too slight to
   * matter.
   */
  @Inline
  public static int inverseDepth(@Const byte[] memory, int vertex) {
    return Raw.s32(memory, vertex + Slot.VERTEX_INVERSE_DEPTH) >>> 3;
  }

  /** The number of the vertex at a corner. A triangle's fourth is its first. */
  @Inline
  public static int corner(@Const byte[] memory, int surface, int corner) {
    return Raw.u8(memory, surface + (corner == 3 ? FOURTH : CORNERS + corner)) & (Slot.LARGE - 1);
  }

  @Inline
  public static boolean has(@Const byte[] memory, int surface, int mark) {
    return (Raw.u8(memory, surface + MARKS) & mark) != 0;
  }

  /** Turns a value's four entries for the corners of a clipped polygon into three for its base. */
  @NoInline
  public static void toBase(@Const byte[] memory, int surface, int[] values) {
    int weight = surface + Raw.u8(memory, surface + SIZE) - WEIGHT_BYTES;
    int first = values[0];
    int toSecond = values[1] - first << (32 - Clipper.WEIGHT_BITS);
    int toThird = values[2] - first << (32 - Clipper.WEIGHT_BITS);
    int toFourth = values[3] - first << (32 - Clipper.WEIGHT_BITS);
    for (int i = 0; i < 3; i++) {
      values[i] =
          first
              + Arithmetic.multiplyHigh(toSecond, Raw.s32(memory, weight))
              + Arithmetic.multiplyHigh(toThird, Raw.s32(memory, weight + 4))
              + Arithmetic.multiplyHigh(toFourth, Raw.s32(memory, weight + 8));
      weight += 12;
    }
  }
}
