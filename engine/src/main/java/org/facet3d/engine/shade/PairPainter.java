package org.facet3d.engine.shade;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;

/**
 * Paints a strip that has four samples to a pixel. Where a face shows in both of a pixel's samples
 * in a row, that <em>pair</em> has one texel: the left sample's in the upper row, and the right's
 * in the lower. So a texture has two samples on a diagonal, while coverage and depth keep all four.
 * A large polygon whose texture would lose by that is left to the plain loops.
 *
 * <p>A pair fills a word, and has its low bytes first.
 */
@Hot
@Internal
public final class PairPainter implements Finisher, StridePainter {
  /** The most slant times light that pairs may have, in texels and levels. */
  private static final int MAX_SLANT = 12;

  private final Planes planes;
  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final PlainPainter plain;
  private final Strides strides;
  private final SmallTriangles triangles;

  public PairPainter(Tools tools) {
    memory = tools.memory;
    strip = tools.strip;
    batch = tools.batch;
    plain = tools.plain;
    planes = tools.planes;
    strides = plain.strides;
    triangles = tools.triangles;
  }

  @Override
  public void draw(int slot) {
    int entry = triangles.nextOrLast(Raw.s32(memory, slot + Slot.SOLID_ENTRIES) - Slot.ENTRY_BYTES);
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    if (entry - textured < 0) {
      entry = drawSolid(entry, textured);
    }
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    if (entry - end < 0) {
      drawTextured(entry, end);
    }
  }

  @Override
  public void select(int surface, int top) {
    plain.select(surface, top);
    if (Surface.has(memory, surface, Surface.TEXTURED)) {
      int level = plain.level < 0 ? Pixels.FULL_LIGHT : plain.level;
      strides.painter = slant() * level <= (plain.textureScale() >> 5) * MAX_SLANT ? this : null;
    }
  }

  @Override
  public void paint(VisibleRuns runs, int link) {
    plain.paint(runs, link);
  }

  @Override
  public void paintStrides(int end) {
    if (strides.litPalette == Slot.NONE && strides.fullSize) {
      lightFullSize(end);
    } else if (strides.litPalette == Slot.NONE) {
      lightAnySize(end);
    } else if (strides.fullSize) {
      copyFullSize(end);
    } else {
      copyAnySize(end);
    }
  }

  @NoInline
  private void lightFullSize(int end) {
    paintEach(end, true, true);
  }

  @NoInline
  private void lightAnySize(int end) {
    paintEach(end, false, true);
  }

  @NoInline
  private void copyFullSize(int end) {
    paintEach(end, true, false);
  }

  @NoInline
  private void copyAnySize(int end) {
    paintEach(end, false, false);
  }

  /** Paints the strides before an address. */
  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  private void paintEach(int last, boolean full, boolean lights) {
    byte[] pixels = strip.color;
    @Const byte[] list = strides.list;
    int texels = batch.texels;
    int palette = lights ? batch.colors : strides.litPalette;
    int mask = full ? Core.settle(Batch.FULL_SIZE_MASK) : batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int lightStep = strides.lightStep;
    int firstRow = Raw.address(pixels, 0);
    int rowBytes = strip.stride;
    int stride = strides.first();
    do {
      int at = Raw.s32(list, stride + Strides.AT);
      int end = Raw.s32(list, stride + Strides.END);
      int uv = Raw.s32(list, stride + Strides.UV);
      int step = Raw.s32(list, stride + Strides.STEP);
      int light = Raw.s32(list, stride + Strides.LIGHT);
      int level = light >>> Strides.LIGHT_BITS;
      if ((at & 2) != 0) {
        Raw.put16(pixels, at, shade(uv, level, texels, palette, mask, merge, shift, full, lights));
        uv += step;
        light += lightStep;
        at += 2;
      }
      int pairsEnd = end & ~3;
      // What the lower row of a pixel adds, to take the right sample.
      int lower = -(Arithmetic.divide(at - firstRow, rowBytes) & 1) & step;
      uv += lower;
      step = Core.settle(2 * step);
      for (int stop = at + (pairsEnd - at & 12); at != stop; at += 4) {
        level = light + (lightStep >> 1) >>> Strides.LIGHT_BITS;
        putPair(pixels, at, shade(uv, level, texels, palette, mask, merge, shift, full, lights));
        uv += step;
        light += 2 * lightStep;
      }
      for (; at != pairsEnd; at += 16) {
        // As in the plain loops, four of the panel's pixels share the level in their middle.
        level = light + 3 * lightStep + (lightStep >> 1) >>> Strides.LIGHT_BITS;
        putPair(pixels, at, shade(uv, level, texels, palette, mask, merge, shift, full, lights));
        uv = Core.settle(uv + step);
        putPair(
            pixels, at + 4, shade(uv, level, texels, palette, mask, merge, shift, full, lights));
        uv = Core.settle(uv + step);
        putPair(
            pixels, at + 8, shade(uv, level, texels, palette, mask, merge, shift, full, lights));
        uv = Core.settle(uv + step);
        putPair(
            pixels, at + 12, shade(uv, level, texels, palette, mask, merge, shift, full, lights));
        uv = Core.settle(uv + step);
        light = lights ? Core.settle(light + 8 * lightStep) : 0;
      }
      if (at != end) {
        level = light >>> Strides.LIGHT_BITS;
        Raw.put16(
            pixels,
            at,
            shade(uv - lower, level, texels, palette, mask, merge, shift, full, lights));
      }
    } while ((stride += Strides.BYTES) != last);
  }

  /** Draws from a solid entry that meets the strip, and returns the first past an end that does. */
  @NoInline
  private int drawSolid(int entry, int end) {
    int vertices = batch.vertices;
    do {
      int word = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((word & Slot.LARGE) != 0) {
        continue;
      }
      int corners = Core.settle(triangles.withFourth(word));
      if (!triangles.face.trace(vertices, corners, entry, Core.hasManyRegisters())) {
        continue;
      }
      int spread = batch.color(triangles.paintOf(word));
      int level =
          batch.smooth
              ? triangles.face.evenLight(vertices, corners) >> 2
              : triangles.levelOf(entry);
      if (level < 0) {
        triangles.ramp.choose(spread);
        triangles.drawRamp(corners);
      } else {
        triangles.face.fit(vertices, corners, false, 0, false, false, SmallStyle.PLAIN);
        paintRows(SmallTriangles.SOLID, (Pixels.lightSolid(spread, level) & 0xFFFF) * 0x10001);
      }
    } while ((entry = triangles.nextOrLast(entry)) - end < 0);
    return entry;
  }

  /** Draws from a textured entry that meets the strip up to an end. */
  @NoInline
  private void drawTextured(int entry, int end) {
    int vertices = batch.vertices;
    boolean here = Core.hasManyRegisters();
    do {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((corners & Slot.LARGE) != 0 || !triangles.setUpTextured(vertices, corners, entry)) {
        continue;
      }
      if (!batch.isFullSize()) {
        paintAnySize();
      } else if (here) {
        paintRows(SmallTriangles.FULL_SIZE, 0);
      } else {
        paintFullSize();
      }
    } while ((entry = triangles.nextOrLast(entry)) - end < 0);
  }

  @NoInline
  private void paintAnySize() {
    paintRows(SmallTriangles.ANY_SIZE, 0);
  }

  @NoInline
  private void paintFullSize() {
    paintRows(SmallTriangles.FULL_SIZE, 0);
  }

  /** Tests and paints the samples of the face that has been set up, given a solid one's pair. */
  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  private void paintRows(int texture, int pair) {
    boolean textured = texture != SmallTriangles.SOLID;
    boolean full = texture == SmallTriangles.FULL_SIZE;
    SmallFace face = triangles.face;
    byte[] memory = this.memory;
    byte[] pixels = strip.color;
    byte[] depths = strip.depth;
    int row = face.table + face.row * RowEnds.ROW_BYTES;
    int across = face.depthAcross;
    int depthDown = face.depthDown;
    int depth = face.depth + depthDown * face.row;
    int uvAcross = face.uvAcross;
    int uv = face.uv + face.uvDown * face.row;
    int lower = -(face.row & 1) & uvAcross;
    int stride = face.stride;
    int rowDepths = face.beforeDepths + 2 + stride * face.row;
    int toColor = strip.toColor;
    int texels = batch.texels;
    int palette = batch.colors;
    int mask = full ? Core.settle(Batch.FULL_SIZE_MASK) : batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int first = Raw.u16(memory, row + RowEnds.START);
    int end = Raw.u16(memory, row + RowEnds.END);
    while (true) {
      int at = rowDepths + 2 * first;
      int last = rowDepths + 2 * end;
      int here = depth + across * first;
      int uvHere = uv + uvAcross * first;
      int pairsEnd = last & ~3;
      do {
        if ((at & 2) == 0) {
          uvHere += lower;
          for (; at != pairsEnd && shows(textured, at, here, across); at = Core.settle(at + 4)) {
            int word = here;
            int left = textured ? here >>> 16 : Core.settle(here >>> 16);
            here += across;
            Raw.put32(depths, at, here);
            Raw.put16(depths, at, left);
            if (textured) {
              putPair(
                  pixels,
                  at + toColor,
                  shade(
                      uvHere,
                      SmallFace.levelOf(word),
                      texels,
                      palette,
                      mask,
                      merge,
                      shift,
                      full,
                      true));
            } else {
              Raw.put32(pixels, at + toColor, pair);
            }
            here = Core.settle(here + across);
            uvHere = textured ? Core.settle(uvHere + 2 * uvAcross) : 0;
          }
          if (at == last) {
            break;
          }
          uvHere -= lower;
        }
        if (here >>> 16 > Raw.u16(depths, at)) {
          Raw.put16(depths, at, here >>> 16);
          int level = SmallFace.levelOf(here);
          Raw.put16(
              pixels,
              at + toColor,
              textured
                  ? shade(uvHere, level, texels, palette, mask, merge, shift, full, true)
                  : pair);
        }
        here += across;
        uvHere += uvAcross;
        at += 2;
      } while (at != last);
      do {
        row = Core.settle(row + RowEnds.ROW_BYTES);
        // A texture needs the registers for its samples.
        depth += textured ? face.depthDown : depthDown;
        rowDepths += textured ? face.stride : stride;
        uv += face.uvDown;
        lower ^= uvAcross;
        first = Raw.u16(memory, row + RowEnds.START);
        end = Raw.u16(memory, row + RowEnds.END);
        if (first >= end && RowEnds.stops(first)) {
          return;
        }
      } while (first >= end);
    }
  }

  /**
   * Whether a face is known to show in the pair whose depths are at an address. A solid one, which
   * loses little by going singly, asks only whether anything is there.
   */
  @Inline
  private boolean shows(boolean textured, int at, int word, int across) {
    return textured
        ? word >>> 16 > Raw.u16(strip.depth, at)
            && word + across >>> 16 > Raw.u16(strip.depth, at + 2)
        : Raw.s32(strip.depth, at) == 0;
  }

  /**
   * The texels that the selected surface passes in a sample both across and down, times a 32nd of
   * its {@link PlainPainter#textureScale}. Two samples on a diagonal see a texture's upright and
   * level lines as well as four do, and slanting ones less well.
   */
  @Inline
  private int slant() {
    int widthBits =
        Raw.u8(batch.bytes, batch.material + AssetFormat.MATERIAL_WIDTH_BITS) - batch.mipmap;
    int heightBits = 32 - batch.texelShift - widthBits;
    return (lesserSlope(Planes.WEIGHTED_U) >> 15 - widthBits)
        + (lesserSlope(Planes.WEIGHTED_V) >> 15 - heightBits);
  }

  @Inline
  private int lesserSlope(int plane) {
    return Math.min(Math.abs(planes.across[plane]), Math.abs(planes.down[plane]));
  }

  /** The pixel for some coordinates: lit at a level, or from a lit palette. */
  @Inline
  private int shade(
      int uv,
      int level,
      int texels,
      int palette,
      int mask,
      int merge,
      int shift,
      boolean full,
      boolean lights) {
    int texel = texels + Batch.texel(uv, full, mask, merge, shift);
    return lights
        ? Pixels.light(Pixels.spreadAt(batch.bytes, texel, batch.colorBytes, palette), level)
        : Raw.u16(memory, palette + 2 * Raw.u8(batch.bytes, texel));
  }

  @Inline
  private static void putPair(byte[] pixels, int at, int pixel) {
    // Otherwise C would clear the high half first.
    pixel = Core.settle(pixel);
    Raw.put16(pixels, at, pixel);
    Raw.put16(pixels, at + 2, Core.settle(pixel));
  }
}
