package org.facet3d.engine.effect;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.SmallStyle;
import org.facet3d.engine.shade.Strides;
import org.facet3d.math.Dither;

/**
 * One solid colour at every quarter level of light, for a dither. A pixel's threshold is added to
 * its light, and each level's four quarters round the colour with a threshold each. So one look-up
 * dithers both the light and RGB565. Under one light, a pattern of two by two pixels needs none.
 */
@Hot
final class DitheredRamp {
  /** The bits of each channel of a fine colour over 128, which a quarter level adds. */
  private static final int QUARTER_BITS = 7 << 22 | 7 << 11 | 15;

  /** As long as eight bits can count, since a damaged asset can give any level. */
  final byte[] pixels = new byte[2 * 256];

  private final Strip strip;
  private final Batch batch;

  /** The colour last selected, and its {@link Dither#fine} form. */
  private int rgb;

  private int fine;

  /** The fine colour that the table is for. */
  private int filled;

  DitheredRamp(Strip strip, Batch batch) {
    this.strip = strip;
    this.batch = batch;
  }

  /** Turns to an entry of the batch's palette, under its instance's tint. */
  @Inline
  void select(int paint) {
    int color = Raw.s32(batch.bytes, batch.palette + 4 * (batch.paletteSize + paint));
    int tint = batch.instance.tint;
    if (tint != -1) {
      color = Rgb.multiply(color, tint);
    }
    if (color != rgb) {
      rgb = color;
      fine = Dither.fine(color);
    }
  }

  /** Has the table be that colour's. */
  @Inline
  void fill() {
    if (fine != filled && strip.highByteFirst) {
      fillSwapped();
    } else if (fine != filled) {
      fillInOrder();
    }
  }

  /** That colour under a light in quarter levels, as a fine one. */
  @Inline
  int lit(int quarters) {
    return Dither.lit(fine, quarters >> 2) + (quarters & 3) * (fine >>> 7 & QUARTER_BITS);
  }

  /** A fine colour's two pixels in a row: with the low threshold, and above it with the high. */
  @Inline
  int pair(int lit, int row) {
    int threshold = (4 + 8 * (row & 1)) * Pixels.ONES;
    return inOrder(Dither.pair(lit, threshold, Pixels.HALF_STEPS), strip.highByteFirst);
  }

  /** Paints a chain of runs under one light in quarter levels. */
  @NoInline
  void paintEven(VisibleRuns runs, @Const byte[] memory, int link, int quarters) {
    byte[] colors = strip.color;
    int lit = lit(quarters);
    int even = pair(lit, 0);
    int odd = Integer.rotateLeft(pair(lit, 1), 16);
    int pool = runs.pool;
    int top = runs.top;
    int first = strip.pixelAt(ClipSpace.ORIGIN, top);
    int stride = strip.stride;
    do {
      int start = Raw.u16(memory, pool + link + Runs.START);
      int count = Raw.u16(memory, pool + link + Runs.END) - start;
      link = Raw.u16(memory, pool + link + Runs.LINK);
      if (count != 0) {
        int row = first + Runs.row(start) * stride;
        int at = row + 2 * Runs.column(start);
        int pair = (top + Runs.row(start) & 1) == 0 ? even : odd;
        // A panel of odd width has every other row off a word's boundary.
        Pixels.fillPairs(
            colors, at, at + 2 * count, (row & 2) == 0 ? pair : Integer.rotateLeft(pair, 16));
      }
    } while (link != 0);
  }

  /** The same from the table, under the light of some planes. */
  @NoInline
  void paint(VisibleRuns runs, @Const byte[] memory, int link, Planes planes) {
    byte[] colors = strip.color;
    int shades = Raw.address(pixels, 0);
    int origin = planes.at(Planes.LIGHT, 0, 0);
    int step = planes.across[Planes.LIGHT];
    int down = planes.down[Planes.LIGHT];
    int up = Strides.LIGHT_BITS - SmallFace.LIGHT_FRACTION;
    int pool = runs.pool;
    int top = runs.top;
    int first = strip.pixelAt(ClipSpace.ORIGIN, top);
    int stride = strip.stride;
    do {
      int start = Raw.u16(memory, pool + link + Runs.START);
      int count = Raw.u16(memory, pool + link + Runs.END) - start;
      link = Raw.u16(memory, pool + link + Runs.LINK);
      int at = first + Runs.row(start) * stride + 2 * Runs.column(start);
      int threshold = SmallStyle.threshold(start, top + Runs.row(start));
      int light = origin + down * Runs.row(start) + step * Runs.column(start);
      int even = light + (threshold << up);
      int odd = light + step + ((threshold ^ SmallStyle.HALF_THRESHOLD) << up);
      for (int end = at + (count >> 1 << 2); at != end; at += 4) {
        Raw.put16(colors, at, pixelAt(shades, even));
        Raw.put16(colors, at + 2, pixelAt(shades, odd));
        even += 2 * step;
        odd += 2 * step;
      }
      if ((count & 1) != 0) {
        Raw.put16(colors, at, pixelAt(shades, even));
      }
    } while (link != 0);
  }

  @Inline
  private int pixelAt(int shades, int light) {
    return Raw.u16(pixels, shades + 2 * (light >>> Strides.LIGHT_BITS - 2 & 0xFF));
  }

  @NoInline
  private void fillInOrder() {
    fillLevels(false);
  }

  @NoInline
  private void fillSwapped() {
    fillLevels(true);
  }

  @Inline
  private void fillLevels(boolean swapped) {
    int fine = this.fine;
    filled = fine;
    int at = Raw.address(pixels, 0);
    for (int level = 0; level <= Pixels.FULL_LIGHT; level++, at += 8) {
      int lit = Core.settle(Dither.lit(fine, level));
      Raw.put32(pixels, at, inOrder(Dither.pair(lit, 4 * Pixels.ONES, 8 * Pixels.ONES), swapped));
      Raw.put32(
          pixels, at + 4, inOrder(Dither.pair(lit, 20 * Pixels.ONES, 8 * Pixels.ONES), swapped));
    }
    // Interpolation may overshoot a little.
    Raw.put32(pixels, at, Raw.s32(pixels, at - 8));
    Raw.put32(pixels, at + 4, Raw.s32(pixels, at - 4));
  }

  @Inline
  private static int inOrder(int pair, boolean swapped) {
    return swapped ? Arithmetic.swapBytePairs(pair) : pair;
  }
}
