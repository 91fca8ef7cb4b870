package org.facet3d.engine.effect;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.SmallStyle;
import org.facet3d.engine.shade.Strides;
import org.facet3d.math.Dither;

/**
 * One solid colour at every quarter level of light, for a dither. A pixel's threshold is added to
 * its light, and each level's four quarters round the colour with a threshold each. So one look-up
 * dithers both the light and RGB565.
 */
@Hot
final class DitheredRamp {
  /** As long as eight bits can count, since a damaged asset can give any level. */
  final byte[] pixels = new byte[2 * 256];

  private final Strip strip;
  private final Batch batch;

  /** The colour last selected, and its {@link Dither#fine} form. */
  private int rgb;

  private int fine;

  /** Whether all the levels are that colour's. */
  boolean filled;

  DitheredRamp(Strip strip, Batch batch) {
    this.strip = strip;
    this.batch = batch;
  }

  /** Turns to an entry of the batch's palette, under its instance's tint. */
  @Inline
  void select(int paint) {
    int color = Raw.s32(batch.bytes, batch.palette + 4 * (batch.paletteSize + paint));
    if (color != rgb || batch.instance.tint != -1) {
      take(color);
    }
  }

  /** Fills what is needed of it for one light in quarter levels, or for any if that is negative. */
  @NoInline
  void fillFor(int quarters) {
    filled = quarters < 0;
    // Interpolation may overshoot a little.
    int last = filled ? Pixels.FULL_LIGHT + 1 : quarters + 3 >> 2;
    int fine = this.fine;
    boolean swapped = strip.highByteFirst;
    for (int level = filled ? 0 : quarters >> 2; level <= last; level++) {
      int lit = Dither.lit(fine, Math.min(level, Pixels.FULL_LIGHT));
      int first = Dither.pair(lit, 4 * Pixels.ONES, 8 * Pixels.ONES);
      int second = Dither.pair(lit, 20 * Pixels.ONES, 8 * Pixels.ONES);
      int at = Raw.address(pixels, 8 * (level & 63));
      Raw.put32(pixels, at, swapped ? Arithmetic.swapBytePairs(first) : first);
      Raw.put32(pixels, at + 4, swapped ? Arithmetic.swapBytePairs(second) : second);
    }
  }

  /** Paints the {@link Strides} before an address. */
  @NoInline
  void paint(Strides strides, int last) {
    @Const byte[] list = strides.list;
    byte[] colors = strip.color;
    int shades = Raw.address(pixels, 0);
    int step = strides.lightStep;
    int up = Strides.LIGHT_BITS - SmallFace.LIGHT_FRACTION;
    for (int stride = strides.first(); stride != last; stride += Strides.BYTES) {
      int at = Raw.s32(list, stride + Strides.AT);
      int end = Raw.s32(list, stride + Strides.END);
      int threshold = strides.thresholdAt(at);
      int light = Raw.s32(list, stride + Strides.LIGHT);
      int even = light + (threshold << up);
      int odd = light + step + ((threshold ^ SmallStyle.HALF_THRESHOLD) << up);
      if ((end - at & 2) != 0) {
        Raw.put16(colors, end - 2, pixelAt(shades, even + step * (end - at - 2 >> 1)));
        end -= 2;
      }
      int left = pixelAt(shades, even);
      int right = pixelAt(shades, odd);
      for (; at != end; at += 4) {
        Raw.put16(colors, at, left);
        Raw.put16(colors, at + 2, right);
        if (step != 0) {
          left = pixelAt(shades, even += 2 * step);
          right = pixelAt(shades, odd += 2 * step);
        }
      }
    }
  }

  @Inline
  private int pixelAt(int shades, int light) {
    return Raw.u16(pixels, shades + 2 * (light >>> Strides.LIGHT_BITS - 2 & 0xFF));
  }

  @NoInline
  private void take(int color) {
    int tint = batch.instance.tint;
    int tinted = tint == -1 ? color : Rgb.multiply(color, tint);
    if (tinted != rgb) {
      rgb = tinted;
      fine = Dither.fine(tinted);
      filled = false;
    }
  }
}
