package org.facet3d.engine.effect;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.Finisher;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.SmallStyle;
import org.facet3d.engine.shade.SmallTriangles;
import org.facet3d.engine.shade.StridePainter;
import org.facet3d.engine.shade.Strides;
import org.facet3d.engine.shade.Tools;

/** Sets faces and polygons up as the plain painters do, and chooses their {@link FinishLoops}. */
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

  private boolean filters;
  private boolean dithers;

  /** Whether the surface last selected is a solid colour that is dithered. */
  private boolean solid;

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
  }

  /** Takes over from the plain painters for a frame, if the effects ask for anything. */
  void beginFrame(EffectsData effects) {
    filters = effects.bilinear;
    dithers = effects.dithered;
    loops.dithers = dithers;
    tools.dithered |= dithers;

    tools.finisher = filters || dithers ? this : null;
    strides.painter = filters || dithers ? this : null;
  }

  @Override
  public void prepare() {
    if (dithers && batch.smooth) {
      tools.sun.leaveRoomForDither();
    }
  }

  @Override
  public void draw(int slot) {
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    int solid = Raw.s32(memory, slot + Slot.SOLID_ENTRIES);
    if (dithers && solid != textured) {
      drawSolid(solid, textured);
    } else if (!dithers) {
      triangles.drawSolidPart(slot);
    }
    drawTextured(textured, Raw.s32(memory, slot + Slot.ENTRIES_END), false);
  }

  /** Draws the small textured entries between two addresses, with holes if they have any. */
  @NoInline
  void drawTextured(int entry, int end, boolean cuts) {
    boolean usual = !filters && batch.isFullSize() && !strip.highByteFirst;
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
      } else {
        fitTexture(corners, lightOf(entry));
      }
      if (cuts && usual) {
        loops.cutUsualFace();
      } else if (cuts) {
        loops.cutFace();
      } else if (filters && !dithers && !strip.highByteFirst) {
        loops.filterUsualFace();
      } else if (filters) {
        loops.filterFace();
      } else if (usual) {
        loops.ditherUsualFace();
      } else {
        loops.ditherFace();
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
    if (solid) {
      ramp.select(Raw.u8(memory, surface + Slot.ENTRY_PAINT));
      if (!ramp.filled) {
        ramp.fillFor(even ? quarters : -1);
      }
    }
  }

  @Override
  public void paint(VisibleRuns runs, int link) {
    if (!solid) {
      tools.plain.paint(runs, link);
      return;
    }
    strides.lightStep = tools.planes.across[Planes.LIGHT];
    int next = strides.first();
    do {
      int start = Raw.u16(memory, runs.pool + link + Runs.START);
      int count = Raw.u16(memory, runs.pool + link + Runs.END) - start;
      link = Raw.u16(memory, runs.pool + link + Runs.LINK);
      if (count != 0) {
        int at = strip.pixelAt(ClipSpace.ORIGIN + Runs.column(start), runs.top + Runs.row(start));
        strides.put(next, at, at + 2 * count, 0, 0);
        strides.putLight(next, tools.planes.at(Planes.LIGHT, Runs.column(start), Runs.row(start)));
        next = strides.after(next);
      }
    } while (link != 0);
    strides.paint(next);
  }

  @Override
  public void paintStrides(int end) {
    if (solid) {
      ramp.paint(strides, end);
    } else if (!filters && batch.smooth) {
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

  /** Lends the batch the ramp as its colours meanwhile. */
  @NoInline
  private void drawSolid(int entry, int end) {
    @Const byte[] colorBytes = batch.colorBytes;
    int colors = batch.colors;
    batch.colorBytes = ramp.pixels;
    batch.colors = Raw.address(ramp.pixels, 0);
    int vertices = batch.vertices;
    entry -= Slot.ENTRY_BYTES;
    while ((entry = triangles.nextOrLast(entry)) - end < 0) {
      int word = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((word & Slot.LARGE) != 0) {
        continue;
      }
      int corners = Core.settle(triangles.withFourth(word));
      if (face.trace(vertices, corners, entry, Core.hasManyRegisters())) {
        int light = lightOf(entry);
        ramp.select(triangles.paintOf(word));
        if (!ramp.filled) {
          ramp.fillFor(light < 0 ? sharedLight(corners) : light);
        }
        face.fit(vertices, corners, true, light, false, false, SmallStyle.PLAIN);
        triangles.paintRows(true, SmallTriangles.SOLID, false, SmallStyle.DITHERED, 0);
      }
    }
    batch.colorBytes = colorBytes;
    batch.colors = colors;
  }

  /** The light of a smooth face in quarter levels, or -1 if its corners differ at all. */
  @Inline
  private int sharedLight(int corners) {
    int light = Raw.u8(memory, Slot.vertex(batch.vertices, corners, 0) + Slot.VERTEX_LIGHT);
    for (int corner = 1; corner < 4; corner++) {
      if (Raw.u8(memory, Slot.vertex(batch.vertices, corners, corner) + Slot.VERTEX_LIGHT)
          != light) {
        return -1;
      }
    }
    return light;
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
