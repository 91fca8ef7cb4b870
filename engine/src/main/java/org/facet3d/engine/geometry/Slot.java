package org.facet3d.engine.geometry;

import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.engine.asset.AssetFormat;

/**
 * The layout of a transformed cluster in the cache: a header, the vertices on the screen, the
 * deformed vertices themselves if any may need clipping, and an entry for each triangle that can be
 * seen.
 */
@Internal
public final class Slot {
  /** No address: every slot and item lies on a multiple of four. */
  public static final int NONE = -1;

  public static final int SIZE = 0;

  /** The address of its item in the list, or {@link #NONE} while it is free. */
  public static final int OWNER = 4;

  /** Addresses: the first entry, the first textured one, and the end of them all. */
  public static final int SOLID_ENTRIES = 8;

  public static final int TEXTURED_ENTRIES = 12;
  public static final int ENTRIES_END = 16;

  /** A byte: the level of the texture that its small triangles show. */
  public static final int MIPMAP = 20;

  /** A byte: 4 if its entries run clockwise on the panel, or else 0. */
  public static final int SIDE = 21;

  /** A byte: 1 if its vertices may be dropped, to be projected again when they are needed. */
  public static final int MAY_BE_THIN = 22;

  public static final int VERTICES = 24;

  /** Zero for a vertex that needs clipping; its y then says which planes it lies outside. */
  public static final int VERTEX_X = 0;

  public static final int VERTEX_Y = 2;

  /** A word whose top 24 bits are inverse depth, and whose low byte is light in quarter levels. */
  public static final int VERTEX_INVERSE_DEPTH = 4;

  public static final int VERTEX_LIGHT = 4;

  /** The top 16 bits of that word, as the depth strip has them. */
  public static final int VERTEX_DEPTH = 6;

  public static final int VERTEX_BYTES = 8;

  /** {@link Rows}, with the light level of a flat triangle in the free bits. */
  public static final int ENTRY_ROWS = 0;

  /** Three vertex numbers in the asset's order, with the flags below in their spare bits. */
  public static final int ENTRY_CORNERS = 4;

  /** Those numbers without the flags. */
  public static final int NUMBERS = 0x3F3F3F3F;

  /**
   * A solid triangle's paint. A textured face that is not large has its fourth vertex, or first.
   */
  public static final int ENTRY_PAINT = 7;

  public static final int ENTRY_BYTES = 8;

  /** After the entries comes a word of {@link Rows#ALL}, which ends a search. */
  public static final int STOP_BYTES = 4;

  /** The triangle is not for the quick loops. */
  public static final int LARGE = 64;

  /** A small one is under this many pixels each way, or under twice that for the plain loops. */
  public static final int SMALL_PIXELS = 64;

  /**
   * It is half of a quad that is solid or large, and the larger half of a large one. In place of a
   * paint is the number of the quad's first half.
   */
  public static final int QUAD = 128;

  /** It is small, but crosses a side of the panel. Line art never has it. */
  public static final int CROSSES_SIDE = 1 << 15;

  /** With the scratch space for deforming that a slot needs while it is being filled. */
  public static final int MAX_BYTES =
      VERTICES
          + AssetFormat.MAX_VERTICES * (VERTEX_BYTES + AssetFormat.VERTEX_BYTES)
          + AssetFormat.MAX_TRIANGLES * ENTRY_BYTES
          + STOP_BYTES;

  private Slot() {}

  /** The address of the vertex at one of the corners in a word, whatever flags that has. */
  @Inline
  public static int vertex(int vertices, int corners, int corner) {
    return vertices + (corners >>> 8 * corner & LARGE - 1) * VERTEX_BYTES;
  }
}
