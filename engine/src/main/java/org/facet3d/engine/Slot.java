package org.facet3d.engine;

/**
 * The layout of a transformed cluster in the cache: a header, the vertices on the screen, the same
 * in clip space if any may need clipping, and an entry for each triangle that can be seen.
 */
final class Slot {
  static final int SIZE = 0;

  /** The address of its item in the list, or {@link ClusterCache#NONE} while it is free. */
  static final int OWNER = 4;

  /** Addresses: the first entry, the first textured one, and the end of them all. */
  static final int SOLID_ENTRIES = 8;

  static final int TEXTURED_ENTRIES = 12;
  static final int ENTRIES_END = 16;
  static final int VERTICES = 20;

  /** Zero for a vertex that needs clipping; its y then says which planes it lies outside. */
  static final int VERTEX_X = 0;

  static final int VERTEX_Y = 2;

  /** A word whose top 24 bits are nearness, and whose low byte is light in quarter levels. */
  static final int VERTEX_NEARNESS = 4;

  static final int VERTEX_LIGHT = 4;
  static final int VERTEX_BYTES = 8;
  static final int CLIP_BYTES = 12;

  /** {@link Rows}, with the light level of a flat triangle in the free bits. */
  static final int ENTRY_ROWS = 0;

  /** Three vertex numbers, from top to bottom unless clipped. The first also holds the flags. */
  static final int ENTRY_CORNERS = 4;

  static final int ENTRY_PAINT = 7;
  static final int ENTRY_BYTES = 8;

  /** After the entries comes a word of {@link Rows#ALL}, which ends a search, unless styled. */
  static final int STOP_BYTES = 4;

  /** The triangle is not for the quick loops. */
  static final int LARGE = 64;

  static final int CLIPPED = 128;

  /** With the scratch space for deforming that a slot needs while it is being filled. */
  static final int MOST_BYTES =
      VERTICES
          + AssetFormat.MOST_VERTICES * (VERTEX_BYTES + CLIP_BYTES + AssetFormat.VERTEX_BYTES)
          + AssetFormat.MOST_TRIANGLES * ENTRY_BYTES
          + STOP_BYTES;

  private Slot() {}
}
