package org.facet3d.engine.effect;

import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.Finisher;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.SmallStyle;
import org.facet3d.engine.shade.SmallTriangles;
import org.facet3d.engine.shade.StridePainter;
import org.facet3d.engine.shade.Strides;
import org.facet3d.engine.shade.Tools;

/**
 * Sets faces and polygons up as the plain painters do, and chooses the loops for a filter or a
 * dither.
 */
@Hot
final class Finish implements Finisher, StridePainter {
  private final Tools tools;
  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final SmallTriangles triangles;
  private final SmallFace face;
  private final Strides strides;
  private final FinishLoops loops;
  private final DitheredRamp ramp;
  private final DitheredFaces dithered;

  private boolean filters;
  private boolean dithers;

  /** Whether the surface last selected is a solid colour that is dithered. */
  private boolean solid;

  /** Its light in quarter levels, or -1 if that varies. */
  private int evenLight;

  Finish(Tools tools) {
    this.tools = tools;
    memory = tools.memory;
    strip = tools.strip;
    batch = tools.batch;
    triangles = tools.triangles;
    face = triangles.face;
    strides = tools.plain.strides;
    loops = new FinishLoops(tools);
    ramp = new DitheredRamp(strip, batch);
    dithered = new DitheredFaces(tools, ramp);
  }

  /** Takes over from the plain painters for a frame, if the effects ask for anything. */
  void beginFrame(EffectsData effects) {
    filters = effects.bilinear;
    dithers = effects.dithered;
    loops.dithers = dithers;
    tools.dithered |= dithers;
    tools.sun.leaveRoomForDither(dithers);

    strides.finished = filters || dithers;
    tools.finisher = strides.finished ? this : null;
    strides.painter = strides.finished ? this : null;
  }

  @Override
  public void draw(int slot) {
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    int solid = Raw.s32(memory, slot + Slot.SOLID_ENTRIES);
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    int entry = triangles.nextOrLast(solid - Slot.ENTRY_BYTES);
    if (entry - textured < 0 && dithers) {
      entry = dithered.drawSolid(entry, textured);
    } else if (!dithers) {
      triangles.drawSolidPart(slot);
    }
    if (filters) {
      drawTextured(textured, end, false);
    } else if (entry - end < 0) {
      dithered.drawTextured(entry, end);
    }
  }

  /** Draws the small textured entries between two addresses, with holes or else a filter. */
  @NoInline
  void drawTextured(int entry, int end, boolean cuts) {
    boolean usual = cuts && !filters && batch.isFullSize() && !strip.highByteFirst;
    if (entry != end && filters) {
      loops.selectTexture();
    }
    for (; (entry = nextSmall(entry, end)) != end; entry += Slot.ENTRY_BYTES) {
      int corners =
          cuts ? triangles.triangleOf(entry) : Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if (!face.trace(batch.vertices, corners, entry, Core.hasManyRegisters())) {
        continue;
      }
      if (usual) {
        triangles.fitTexture(corners, entry);
        loops.cutUsualFace();
        continue;
      }
      fitTexture(corners, lightOf(entry));
      if (cuts) {
        loops.cutFace();
      } else if (!dithers && !strip.highByteFirst) {
        loops.filterUsualFace();
      } else {
        loops.filterFace();
      }
    }
  }

  @Override
  public void select(int surface, int top) {
    tools.plain.select(surface, top);
    solid = dithers && !Surface.has(memory, surface, Surface.TEXTURED);
    Planes planes = tools.planes;
    boolean even = (planes.across[Planes.LIGHT] | planes.down[Planes.LIGHT]) == 0;
    int quarters = triangles.levelOf(surface) << 2;
    if (dithers && batch.smooth && even) {
      // The plain painter has dropped the fraction of a level, which a dither can show.
      int sum = 1;
      for (int point = 0; point < 3; point++) {
        sum += Raw.u8(memory, Surface.base(surface, point) + Slot.VERTEX_LIGHT);
      }
      quarters = sum * 171 >> 9;
      planes.level(Planes.LIGHT, quarters << Strides.LIGHT_BITS - 2);
    }
    evenLight = even ? quarters : -1;
    if (solid) {
      ramp.select(Raw.u8(memory, surface + Slot.ENTRY_PAINT));
    }
  }

  @Override
  public void paint(VisibleRuns runs, int link) {
    if (!solid) {
      tools.plain.paint(runs, link);
    } else if (evenLight >= 0) {
      ramp.paintEven(runs, memory, link, evenLight);
    } else {
      ramp.fill();
      ramp.paint(runs, memory, link, tools.planes);
    }
  }

  @Override
  public void paintStrides(int end) {
    if (!filters && batch.smooth) {
      ditherSmooth(end);
    } else if (!filters) {
      ditherFlat(end);
    } else {
      loops.selectTexture();
      if (dithers || batch.smooth || strip.highByteFirst) {
        loops.filterStrides(end);
      } else {
        loops.filterFlatStrides(end);
      }
    }
  }

  @NoInline
  private void ditherSmooth(int end) {
    dither(end, true);
  }

  @NoInline
  private void ditherFlat(int end) {
    dither(end, false);
  }

  @Inline
  private void dither(int end, boolean smooth) {
    if (Core.hasRotate() || strip.highByteFirst) {
      strides.dither(end, smooth, Core.hasRotate() ? strip.turn : 8);
    } else {
      strides.dither(end, smooth, 0);
    }
  }

  /** With v above u, whatever its size. */
  @NoInline
  private void fitTexture(int corners, int light) {
    face.fit(batch.vertices, corners, true, light, true, false, SmallStyle.PLAIN);
  }

  /** As {@link SmallFace#fit} takes it. */
  @Inline
  private int lightOf(int entry) {
    return batch.smooth ? -1 : triangles.levelOf(entry) << 2;
  }

  @Inline
  private int nextSmall(int entry, int end) {
    while ((entry = triangles.nextInStrip(entry, end)) != end
        && (Raw.u8(memory, entry + Slot.ENTRY_CORNERS) & Slot.LARGE) != 0) {
      entry += Slot.ENTRY_BYTES;
    }
    return entry;
  }
}
