package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** Paints runs of a large opaque triangle under the white light. */
@Hot
final class PlainSpans {
  /** Twice the area, in 256ths of a pixel, that repays lighting one palette entry. */
  private static final int AREA_PER_COLOR = 8 * 512;

  final Planes planes = new Planes();

  boolean textured;

  /** The spread colour of a triangle that is not. */
  int color;

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final View view;
  private final LitPalettes palettes;
  private final TextureWalk walk = new TextureWalk(planes);
  private int level;
  private int litPalette;

  /**
   * The texture is 256 texels each way, where u above v gives a texel's place more quickly. The
   * lower carries into the upper, so the order must not depend on whether there is a lit palette.
   */
  private boolean fullSize;

  PlainSpans(byte[] memory, Strip strip, Batch batch, View view, LitPalettes palettes) {
    this.memory = memory;
    this.strip = strip;
    this.batch = batch;
    this.view = view;
    this.palettes = palettes;
  }

  /** Takes the paint and light level of a triangle's entry. */
  void choose(boolean textured, int paint, int level) {
    this.textured = textured;
    this.level = level;
    if (!textured) {
      color = batch.color(paint);
    }
  }

  /** Fits the planes that painting needs. */
  void begin(Corner a, Corner b, Corner c, int area) {
    if (batch.smooth) {
      planes.fit(
          Planes.LIGHT, a.values[Corner.LIGHT], b.values[Corner.LIGHT], c.values[Corner.LIGHT]);
    } else {
      planes.level(Planes.LIGHT, level << 16);
    }
    if (textured) {
      boolean big = Math.abs(area) > batch.paletteSize * AREA_PER_COLOR;
      litPalette =
          batch.smooth ? ClusterCache.NONE : palettes.find(batch, level, big, strip.highByteFirst);
      fullSize = batch.texelShift == 16;
      walk.begin(a, b, c, fullSize ? Corner.V : Corner.U, view.orthographic);
    }
  }

  /** Paints pixels from an address on, which is that of a column and row. */
  void paint(int at, int x, int row, int count) {
    if (textured) {
      paintTextured(at, x, row, count);
    } else if (batch.smooth) {
      paintSmooth(at, at + 2 * count, planes.at(Planes.LIGHT, x, row));
    } else {
      paintFlat(at, at + 2 * count);
    }
  }

  private void paintFlat(int at, int end) {
    Pixels.fill(strip.color, at, end, Pixels.light(color, level), strip.highByteFirst);
  }

  private void paintSmooth(int at, int end, int light) {
    byte[] pixels = strip.color;
    int spread = color;
    int step = planes.across[Planes.LIGHT];
    boolean swapped = strip.highByteFirst;
    do {
      Pixels.put(pixels, at, Pixels.light(spread, light >> 16), swapped);
      light += step;
      at += 2;
    } while (at != end);
  }

  @Inline
  private void paintTextured(int at, int x, int row, int count) {
    do {
      int length = walk.plot(x, row, count, batch.uvShift);
      int end = at + 2 * length;
      if (litPalette == ClusterCache.NONE) {
        lightTexels(at, end, planes.at(Planes.LIGHT, x, row));
      } else if (fullSize) {
        copyFullSize(at, end);
      } else {
        copyAnySize(at, end);
      }
      at = end;
      x += length;
      count -= length;
    } while (count > 0);
  }

  @NoInline
  private void copyFullSize(int at, int end) {
    copyTexels(at, end, true);
  }

  @NoInline
  private void copyAnySize(int at, int end) {
    copyTexels(at, end, false);
  }

  @Inline
  private void copyTexels(int at, int end, boolean full) {
    byte[] pixels = strip.color;
    @Const byte[] bytes = batch.bytes;
    int texels = batch.texels;
    int palette = litPalette;
    int mask = full ? Core.settle(0xFF00) : batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    @Const int[] strides = walk.strides;
    int plotted = walk.plotted;
    int strideBytes = 2 << walk.strideBits;
    int stride = 0;
    int uv;
    int step;
    do {
      uv = strides[stride];
      step = strides[stride + 1];
      stride += 2;
      int stop = at + (stride == plotted ? (end - at) & ~7 : strideBytes);
      for (; at != stop; at += 8) {
        copyTexel(pixels, at, palette, bytes, texels + texel(uv, full, mask, merge, shift));
        uv = advance(uv, step, full);
        copyTexel(pixels, at + 2, palette, bytes, texels + texel(uv, full, mask, merge, shift));
        uv = advance(uv, step, full);
        copyTexel(pixels, at + 4, palette, bytes, texels + texel(uv, full, mask, merge, shift));
        uv = advance(uv, step, full);
        copyTexel(pixels, at + 6, palette, bytes, texels + texel(uv, full, mask, merge, shift));
        uv = advance(uv, step, full);
      }
    } while (stride != plotted);
    for (; at != end; at += 2) {
      copyTexel(pixels, at, palette, bytes, texels + texel(uv, full, mask, merge, shift));
      uv += step;
    }
  }

  /** Left to itself, a compiler keeps four multiples of the step, for which it has no registers. */
  @Inline
  private static int advance(int uv, int step, boolean full) {
    return full ? Core.settle(uv + step) : uv + step;
  }

  @Inline
  private static int texel(int uv, boolean full, int mask, int merge, int shift) {
    return full ? Core.settle((uv & mask) + (uv >>> 24)) : Batch.texel(uv, mask, merge, shift);
  }

  @Inline
  private void copyTexel(byte[] pixels, int at, int palette, @Const byte[] bytes, int texel) {
    Raw.put16(pixels, at, Raw.u16(memory, palette + 2 * Raw.u8(bytes, texel)));
  }

  @NoInline
  private void lightTexels(int at, int end, int light) {
    if (fullSize) {
      lightEach(at, end, light, true);
    } else {
      lightEach(at, end, light, false);
    }
  }

  @Inline
  private void lightEach(int at, int end, int light, boolean full) {
    byte[] pixels = strip.color;
    @Const byte[] bytes = batch.bytes;
    int texels = batch.texels;
    int palette = batch.palette;
    int mask = full ? 0xFF00 : batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int lightStep = planes.across[Planes.LIGHT];
    boolean swapped = strip.highByteFirst;
    for (int stride = 0; at != end; stride += 2) {
      int uv = walk.strides[stride];
      int step = walk.strides[stride + 1];
      int stop = at + Math.min(2 << walk.strideBits, end - at);
      do {
        int index = Raw.u8(bytes, texels + texel(uv, full, mask, merge, shift));
        Pixels.put(
            pixels, at, Pixels.light(Raw.s32(bytes, palette + 4 * index), light >> 16), swapped);
        uv += step;
        light += lightStep;
        at += 2;
      } while (at != stop);
    }
  }
}
