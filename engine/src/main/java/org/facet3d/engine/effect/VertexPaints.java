package org.facet3d.engine.effect;

import org.facet3d.device.Const;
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
  /** Among an entry's free bits: it is opaque, and a ramp between these colours is all it needs. */
  static final int RAMPED = 1;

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

  /** Notes each vertex's use. */
  @NoInline
  void findUses(int entries, int textured, int end) {
    char[] uses = this.uses;
    for (int i = batch.vertexCount - 1; i >= 0; i--) {
      uses[i] = 0;
    }
    for (int entry = textured; entry != end; entry += Slot.ENTRY_BYTES) {
      note(entry, SHADED);
    }
    boolean paints = look.hasPaints;
    for (int entry = entries; entry != textured; entry += Slot.ENTRY_BYTES) {
      note(entry, paints ? SOLID + Raw.u8(memory, entry + Slot.ENTRY_PAINT) : SHADED);
    }
  }

  /** Marks the solid entries that are {@link #RAMPED}, and tells whether all are. */
  @NoInline
  boolean markRamps(int entry, int end) {
    byte[] memory = this.memory;
    int paints = look.paints;
    boolean colored = look.hasVertexColors;
    boolean all = true;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      int a = at(memory, paints, corners, 0);
      int b = at(memory, paints, corners, 1);
      int c = at(memory, paints, corners, 2);
      if ((corners & Slot.LARGE) == 0
          && areFor(corners, a, b, c)
          && (!colored || Rgb.areClose(a, b, c))) {
        Raw.put32(
            memory, entry + Slot.ENTRY_ROWS, Raw.s32(memory, entry + Slot.ENTRY_ROWS) | RAMPED);
      } else {
        all = false;
      }
    }
    return all;
  }

  /** The colour at one of an entry's corners. */
  @Inline
  static int at(@Const byte[] memory, int paints, int corners, int corner) {
    return Raw.s32(memory, paints + 4 * (corners >>> 8 * corner & Slot.LARGE - 1));
  }

  /** Whether three colours are for the paint of the entry with these corners. */
  @Inline
  static boolean areFor(int corners, int a, int b, int c) {
    return ((a ^ corners) | (b ^ corners) | (c ^ corners)) >>> 24 == 0;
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
    boolean colored = look.hasVertexColors;
    boolean shiny = shaded && look.shadeBytes == 8;
    boolean rounds = !look.paintsAreUnlit && look.rounds();
    int count = batch.vertexCount;
    int stored = look.vertexColors();
    boolean fogged = fog.present;
    int paints = look.paints;
    int shade = look.shades;
    int shadeBytes = look.shadeBytes;
    int last = 0;
    int base = 0;
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int number = 0; number != count; number++, shade += shadeBytes) {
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
      int color =
          colored
              ? Rgb.timesStored(
                  red, green, blue, batch.bytes, stored + number * AssetFormat.COLOR_BYTES)
              : base;

      color = Rgb.multiply(color, shaded ? Raw.s32(memory, shade) : unlitMultiplier);
      color += shiny ? Raw.s32(memory, shade + 4) : 0;
      if (fogged) {
        color = fog.cover(color, Raw.u8(memory, batch.vertex(number) + Slot.VERTEX_LIGHT));
      }
      Raw.put32(
          memory,
          paints + 4 * number,
          (use - SOLID) << 24 | (rounds ? RunColors.rounded(color) : color));
    }
  }

  @Inline
  private void note(int entry, int use) {
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS) & (Slot.LARGE - 1)] = (char) use;
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 1) & (Slot.LARGE - 1)] = (char) use;
    uses[Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 2)] = (char) use;
  }
}
