package org.facet3d.engine.shade;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;

/**
 * A list of stretches of pixels along which texture coordinates and light change linearly, and the
 * loops that paint them. Listing first leaves each loop all the registers.
 */
@Hot
@Internal
public final class Strides {
  /** Light has this many fraction bits below its level. */
  public static final int LIGHT_BITS = 24;

  /** A stride's words: its first address and its end; v above u, and their step; its light. */
  public static final int AT = 0;

  public static final int END = 4;
  public static final int UV = 8;
  public static final int STEP = 12;
  public static final int LIGHT = 16;
  public static final int BYTES = 20;
  private static final int CAPACITY = 16;

  /** What a dither covers: RGB565, or the levels of light too. */
  private static final int DITHER_COLOR = 1;

  private static final int DITHER_ALL = 2;

  private static final int[] HALVES = halves();

  /** The address of the batch's palette at the surface's one level, or {@link Slot#NONE}. */
  int litPalette;

  public int lightStep;

  /** Whether the texture {@link Batch#isFullSize}, and the strides have u above v. */
  boolean fullSize;

  /** Null unless another paints them. */
  public StridePainter painter;

  /** Whether that painter takes only v above u, and no lit palette. */
  public boolean finished;

  public final byte[] list = new byte[CAPACITY * BYTES];

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final int lastPlace;

  Strides(byte[] memory, Strip strip, Batch batch) {
    this.memory = memory;
    this.strip = strip;
    this.batch = batch;
    lastPlace = Raw.address(list, (CAPACITY - 1) * BYTES);
  }

  /** The address of the first stride. */
  @Inline
  public int first() {
    return Raw.address(list, 0);
  }

  /** Writes a stride's pixels and coordinates at an address in the list. */
  @Inline
  public void put(int stride, int at, int end, int uv, int step) {
    Raw.put32(list, stride + AT, at);
    Raw.put32(list, stride + END, end);
    Raw.put32(list, stride + UV, uv);
    Raw.put32(list, stride + STEP, step);
  }

  /** The same for its light, which a lit palette has no need of. */
  @Inline
  public void putLight(int stride, int light) {
    Raw.put32(list, stride + LIGHT, light);
  }

  /** The address after a stride. If the list is full it is painted, and starts again. */
  @Inline
  public int after(int stride) {
    if (stride != lastPlace) {
      return stride + BYTES;
    }
    paint(stride + BYTES);
    return first();
  }

  /** Paints the strides before an address. */
  @NoInline
  @Hot
  public void paint(int end) {
    if (end == first()) {
      return;
    }

    boolean swapped = strip.highByteFirst;

    if (painter != null) {
      painter.paintStrides(end);
    } else if (litPalette != Slot.NONE && fullSize) {
      copyFullSize(end);
    } else if (litPalette != Slot.NONE) {
      copyAnySize(end);
    } else if (fullSize && swapped) {
      lightFullSizeSwapped(end);
    } else if (fullSize) {
      lightFullSize(end);
    } else if (swapped && !Core.hasRotate()) {
      lightAnySizeSwapped(end);
    } else {
      lightAnySize(end);
    }
  }

  @NoInline
  @Hot
  private void copyFullSize(int end) {
    paintEach(end, true, false, 0, 0);
  }

  @NoInline
  private void copyAnySize(int end) {
    paintEach(end, false, false, 0, 0);
  }

  @NoInline
  @Hot
  private void lightFullSize(int end) {
    paintEach(end, true, true, 0, 0);
  }

  @NoInline
  private void lightAnySize(int end) {
    // Where rotating is cheap, one loop serves both byte orders.
    paintEach(end, false, true, Core.hasRotate() ? strip.turn : 0, 0);
  }

  @NoInline
  private void lightFullSizeSwapped(int end) {
    paintEach(end, true, true, 8, 0);
  }

  @NoInline
  private void lightAnySizeSwapped(int end) {
    paintEach(end, false, true, 8, 0);
  }

  /** The {@link SmallStyle#threshold} of the pixel at an address. */
  @Inline
  public int thresholdAt(int at) {
    return thresholdOf(halvesAt(at - Raw.address(strip.color, 0), strip.width, strip.top));
  }

  @Inline
  private static int thresholdOf(int halves) {
    return (~halves & 28) << 2;
  }

  /** The {@link SmallStyle#halvesFor} that, at an offset in a strip of some width and top row. */
  @Inline
  private static int halvesAt(int offset, int width, int top) {
    int row = Arithmetic.divide(offset >> 1, width);
    return HALVES[(top + row << 1 | (offset >> 1) - row * width & 1) & 7];
  }

  private static int[] halves() {
    int[] table = new int[8];
    for (int i = 0; i < table.length; i++) {
      table[i] = SmallStyle.halvesFor(SmallStyle.threshold(i, i >> 1));
    }
    return table;
  }

  /** Paints the strides before an address with a dither, which may leave the light alone. */
  @Inline
  public void dither(int last, boolean smooth, int turn) {
    paintEach(last, false, true, turn, smooth ? DITHER_ALL : DITHER_COLOR);
  }

  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  private void paintEach(int last, boolean full, boolean lights, int turn, int dither) {
    byte[] pixels = strip.color;
    @Const byte[] bytes = batch.bytes;
    int texels = batch.texels;
    @Const byte[] colors = batch.colorBytes;
    int palette = lights ? batch.colors : litPalette;
    int mask = full ? Core.settle(Batch.FULL_SIZE_MASK) : batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int lightStep = dither == DITHER_COLOR ? 0 : this.lightStep;
    int toMiddle = lightStep + (lightStep >> 1);
    int channels = lights ? Core.settle(Pixels.LIT_CHANNELS) : 0;
    int halves = lights ? Core.settle(Pixels.HALF_STEPS) : 0;
    int beforePixels = Raw.address(pixels, 2);
    int width = strip.width;
    int top = strip.top;

    int stride = first();
    do {
      int at = Raw.s32(list, stride + AT);
      int end = Raw.s32(list, stride + END);
      int uv = Raw.s32(list, stride + UV);
      int step = Raw.s32(list, stride + STEP);
      int light = Raw.s32(list, stride + LIGHT);
      // Pixels take turns with two thresholds, and the last has the odd one.
      int oddHalves = dither == 0 ? halves : halvesAt(end - beforePixels, width, top);
      int threshold = thresholdOf(oddHalves);
      halves = dither == 0 ? halves : oddHalves ^ Pixels.HALF_STEPS;
      int up = LIGHT_BITS - SmallFace.LIGHT_FRACTION;
      int toEven =
          dither == DITHER_ALL ? (threshold ^ SmallStyle.HALF_THRESHOLD) - threshold << up : 0;
      light += dither == DITHER_ALL ? threshold + 8 << up : 0;
      int level = light >>> LIGHT_BITS;
      int texel;
      if (((end - at) & 2) != 0) {
        texel = texels + Batch.texel(uv, full, mask, merge, shift);
        plot(pixels, at, bytes, texel, colors, palette, lights, level, oddHalves, channels, turn);
        uv = Core.settle(uv + step);
        at += 2;
        light += lightStep;
      }
      if (((end - at) & 4) != 0) {
        level = light + (lightStep >> 1) + toEven >>> LIGHT_BITS;
        texel = texels + Batch.texel(uv, full, mask, merge, shift);
        plot(pixels, at, bytes, texel, colors, palette, lights, level, halves, channels, turn);
        uv = Core.settle(uv + step);
        level = light + (lightStep >> 1) >>> LIGHT_BITS;
        texel = texels + Batch.texel(uv, full, mask, merge, shift);
        plot(
            pixels, at + 2, bytes, texel, colors, palette, lights, level, oddHalves, channels,
            turn);
        uv = Core.settle(uv + step);
        at += 4;
        light += 2 * lightStep;
      }
      // Four pixels share the level in their middle. Left to itself, a compiler would keep four
      // multiples of the step, and it has no registers for them.
      light += toMiddle;
      for (; at != end; at += 8) {
        level = light + toEven >>> LIGHT_BITS;
        int odd = light >>> LIGHT_BITS;
        step = Core.keepHigh(step);
        halves = lights ? Core.keepHigh(halves) : 0;
        texel = texels + Batch.texel(uv, full, mask, merge, shift);
        plot(pixels, at, bytes, texel, colors, palette, lights, level, halves, channels, turn);
        uv = Core.settle(uv + step);
        step = Core.keepHigh(step);
        halves = lights ? Core.keepHigh(halves) : 0;
        oddHalves = dither == 0 ? halves : oddHalves;
        texel = texels + Batch.texel(uv, full, mask, merge, shift);
        plot(pixels, at + 2, bytes, texel, colors, palette, lights, odd, oddHalves, channels, turn);
        uv = Core.settle(uv + step);
        step = Core.keepHigh(step);
        halves = lights ? Core.keepHigh(halves) : 0;
        texel = texels + Batch.texel(uv, full, mask, merge, shift);
        plot(pixels, at + 4, bytes, texel, colors, palette, lights, level, halves, channels, turn);
        uv = Core.settle(uv + step);
        step = Core.keepHigh(step);
        halves = lights ? Core.keepHigh(halves) : 0;
        oddHalves = dither == 0 ? halves : oddHalves;
        texel = texels + Batch.texel(uv, full, mask, merge, shift);
        plot(pixels, at + 6, bytes, texel, colors, palette, lights, odd, oddHalves, channels, turn);
        uv = Core.settle(uv + step);
        light = lights && dither != DITHER_COLOR ? Core.settle(light + 4 * lightStep) : light;
      }
      stride += BYTES;
    } while (stride != last);
  }

  /** Paints a pixel from the texel at an address. */
  @Inline
  private void plot(
      byte[] pixels,
      int at,
      @Const byte[] bytes,
      int texel,
      @Const byte[] colors,
      int palette,
      boolean lights,
      int level,
      int halves,
      int channels,
      int turn) {
    Raw.put16(
        pixels,
        at,
        lights
            ? Pixels.lightInOrder(
                Pixels.spreadAt(bytes, texel, colors, palette), level, halves, channels, turn)
            : Raw.u16(memory, palette + 2 * Raw.u8(bytes, texel)));
  }
}
