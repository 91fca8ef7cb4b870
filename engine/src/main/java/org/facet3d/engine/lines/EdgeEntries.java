package org.facet3d.engine.lines;

import org.facet3d.device.Inline;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Slot;

/**
 * The entries of a line-art slot. Each is a word: the first and last row of the panel that it may
 * touch, in ten bits each, then a triangle's number or an edge's two vertices. On a panel of more
 * than 1,024 rows they count pairs of rows.
 */
final class EdgeEntries {
  static final int BYTES = 4;

  /**
   * The field of the slot's header that has their address. Those of filled triangles come first.
   */
  static final int FIRST = Slot.TEXTURED_ENTRIES;

  /** The most {@link #prop props} in a slot. */
  static final int MAX_PROPS = 32;

  private static final int ROW_BITS = 10;
  private static final int VERTEX_BITS = 6;
  private static final int LAST_SHIFT = 2 * VERTEX_BITS;
  private static final int FIRST_SHIFT = LAST_SHIFT + ROW_BITS;

  private EdgeEntries() {}

  /** How far rows are shifted down on a panel of this height. */
  static int rowShift(int height) {
    return height > 1 << ROW_BITS ? 1 : 0;
  }

  @Inline
  static int of(int first, int last, int subject) {
    return first << FIRST_SHIFT | last << LAST_SHIFT | subject;
  }

  @Inline
  static int edge(int from, int to) {
    return from << VERTEX_BITS | to;
  }

  /** An entry to go before an edge's, naming twice a vertex that the edge is drawn as near as. */
  @Inline
  static int prop(int entry, int vertex) {
    return (entry & -1 << LAST_SHIFT) | edge(vertex, vertex);
  }

  @Inline
  static int from(int entry) {
    return entry >> VERTEX_BITS & (AssetFormat.MAX_VERTICES - 1);
  }

  @Inline
  static int to(int entry) {
    return entry & (AssetFormat.MAX_VERTICES - 1);
  }

  @Inline
  static int triangle(int entry) {
    return entry & (AssetFormat.MAX_TRIANGLES - 1);
  }

  /** Prepares a strip's first row for {@link #meets}. */
  @Inline
  static int fromRow(int first) {
    return first << FIRST_SHIFT;
  }

  /** Prepares a strip's last row for {@link #meets}. */
  @Inline
  static int toRow(int last) {
    return (last + 1 << FIRST_SHIFT) - 1;
  }

  @Inline
  static boolean meets(int entry, int fromRow, int toRow) {
    return Integer.compareUnsigned(entry, toRow) <= 0
        && Integer.compareUnsigned(entry << ROW_BITS, fromRow) >= 0;
  }
}
