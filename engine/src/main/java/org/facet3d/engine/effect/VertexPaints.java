package org.facet3d.engine.effect;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Slot;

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
  final char[] uses = new char[AssetFormat.MAX_VERTICES];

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

  /**
   * Finishes the vertices of the solid entries. They take their shades if they have any, and
   * otherwise this multiplier.
   */
  @NoInline
  void paint(int unlitMultiplier) {
    TriangleLook look = this.look;
    char[] uses = this.uses;
    boolean shaded = batch.smooth;
    int count = batch.vertexCount;
    int last = 0;
    int base = 0;
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int number = 0; number != count; number++) {
      int use = uses[number];
      if (use < SOLID) {
        continue;
      }
      if (use != last) {
        last = use;
        base = look.colorOf(use - SOLID);
        red = Rgb.linearOf(base, 2);
        green = Rgb.linearOf(base, 1);
        blue = Rgb.linearOf(base, 0);
      }
      int color = look.hasVertexColors ? look.timesVertexColor(red, green, blue, number) : base;
      int shade = look.shadeOfVertex(number);
      color = Rgb.multiply(color, shaded ? Raw.s32(memory, shade) : unlitMultiplier);
      color += shaded ? look.offsetAt(shade) : 0;
      if (fog.present) {
        color = fog.cover(color, Raw.u8(memory, batch.vertex(number) + Slot.VERTEX_LIGHT));
      }
      Raw.put32(
          memory, look.paints + 4 * number, (use - SOLID) << 24 | SmallEffects.squeezeGreen(color));
    }
  }

  @Inline
  private void note(int entry, int use) {
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS) & (Slot.LARGE - 1)] = (char) use;
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 1) & (Slot.LARGE - 1)] = (char) use;
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 2)] = (char) use;
  }
}
