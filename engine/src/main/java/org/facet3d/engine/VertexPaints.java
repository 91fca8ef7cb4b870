package org.facet3d.engine;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * Finds the vertices that a cluster's entries use, so that no others are lit, and then their
 * finished colours. Those follow the entries, a word each. A vertex may join triangles of different
 * paints, so the top byte says which paint its colour is for.
 */
@Hot
final class VertexPaints {
  private static final int SHADED = 1;
  private static final int SOLID = 256;

  /**
   * Per vertex: 0 if it is not used, {@link #SHADED} if it needs no colour, or {@link #SOLID} plus
   * a paint.
   */
  final char[] uses = new char[AssetFormat.MOST_VERTICES];

  private final byte[] memory;
  private final Batch batch;
  private final TriangleLook look;
  private final Fog fog;

  VertexPaints(byte[] memory, Batch batch, TriangleLook look, Fog fog) {
    this.memory = memory;
    this.batch = batch;
    this.look = look;
    this.fog = fog;
  }

  /**
   * Notes each vertex's use, and tells whether all the entries are small and of one solid paint.
   */
  @NoInline
  boolean findUses(int entries, int textured, int end) {
    char[] uses = this.uses;
    for (int i = batch.vertexCount - 1; i >= 0; i--) {
      uses[i] = 0;
    }
    for (int entry = textured; entry != end; entry += Slot.ENTRY_BYTES) {
      note(entry, SHADED);
    }
    int first = Raw.s32(memory, entries + Slot.ENTRY_CORNERS) & 0xFF000000;
    int differences = 0;
    for (int entry = entries; entry != textured; entry += Slot.ENTRY_BYTES) {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      differences |= corners ^ first;
      note(entry, look.hasPaints ? SOLID + (corners >>> 24) : SHADED);
    }
    return textured == end && (differences & (0xFF000000 | Slot.LARGE)) == 0;
  }

  /** Gives the vertices their colours under one gain. */
  @NoInline
  void paintUnlit(int gain) {
    for (int i = 0; i < batch.vertexCount; i++) {
      paint(i, gain, 0);
    }
  }

  /** Finishes a vertex with its gain and lift, if it belongs to a solid entry. */
  @Inline
  void paint(int number, int gain, int lift) {
    int paint = uses[number] - SOLID;
    if (paint < 0) {
      return;
    }
    int color = look.colorOf(paint);
    if (look.hasVertexColors) {
      color = look.timesVertexColor(color, number);
    }
    color = lift + Rgb.multiply(color, gain);
    if (fog.present) {
      color = fog.cover(color, Raw.u8(memory, batch.vertex(number) + Slot.VERTEX_LIGHT));
    }
    Raw.put32(memory, look.paints + 4 * number, paint << 24 | SmallEffects.squeezeGreen(color));
  }

  @Inline
  private void note(int entry, int use) {
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS) & (Slot.LARGE - 1)] = (char) use;
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 1)] = (char) use;
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 2)] = (char) use;
  }
}
