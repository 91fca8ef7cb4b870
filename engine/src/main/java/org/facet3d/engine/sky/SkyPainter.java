package org.facet3d.engine.sky;

import org.facet3d.canvas.Sprite;
import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.raster.Gaps;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.SpanBuffer;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Dither;
import org.facet3d.math.Fixed;

/** Paints the sky into the {@link Gaps}. A pixel's colour depends only on its place. */
@Hot
@Internal
public final class SkyPainter implements SkyLayer {
  /** Dithering moves a panorama's samples by odd numbers of these, which are eighths of a texel. */
  private static final int NUDGE = Fixed.ONE / 8;

  private final SkyData sky;
  private final Strip strip;
  private final Gaps gaps;
  private final SkyGrid grid;

  /** For the row being painted: the address of its first pixel, and its rows below a cell's top. */
  private int rowStart;

  private int rowInCell;

  /** What dithering adds to u and v in the row's even columns, and takes in its odd ones. */
  private int nudgeU;

  private int nudgeV;

  /** What dithering adds to the gradient in four columns of the row. */
  private final int[] thresholds = new int[4];

  public SkyPainter(SkyData sky, Tools tools, int width) {
    this.sky = sky;
    strip = tools.strip;
    gaps = new Gaps(tools.memory, strip);
    grid = new SkyGrid(sky, tools.view, width);
  }

  @Override
  public void beginFrame() {
    grid.forget();
  }

  @Override
  public boolean isVisible() {
    return sky.visible;
  }

  @Override
  public void paint(int top, int bottom, SpanBuffer spans) {
    if (!sky.visible) {
      return;
    }
    int nudge = sky.dithered ? NUDGE : 0;
    for (int row = top; row != bottom; row++) {
      rowStart = strip.pixelAt(ClipSpace.ORIGIN, row);
      rowInCell = row & (1 << grid.cellBits) - 1;
      nudgeU = (row & 1) == 0 ? -nudge : 3 * nudge;
      nudgeV = (row & 1) == 0 ? -3 * nudge : nudge;

      for (int x = 0; sky.panorama == null && x < 4; x++) {
        thresholds[x] = sky.dithered ? Dither.threshold(x, row) : Dither.NEAREST;
      }
      gaps.begin(spans, row);
      while (gaps.next()) {
        grid.moveTo(row - ClipSpace.ORIGIN);
        if (sky.panorama == null) {
          paintGradient(gaps.from, gaps.to);
        } else if (strip.highByteFirst) {
          paintPanoramaSwapped(gaps.from, gaps.to);
        } else {
          paintPanoramaInOrder(gaps.from, gaps.to);
        }
      }
    }
  }

  /** Each four columns share one step of the gradient, and most have that of the last four. */
  @NoInline
  private void paintGradient(int x, int end) {
    int bits = grid.cellBits;
    int cell = x >> bits;
    int right = grid.at(cell, SkyGrid.V, rowInCell);
    int from = x;
    int current = -1;
    for (x &= ~3; x < end; x = cell << bits) {
      int v = right;
      right = grid.at(++cell, SkyGrid.V, rowInCell);
      if (v >> 16 == current && right >> 16 == current) {
        continue;
      }
      int step = right - v >> bits - 2;
      v += step * ((x & (1 << bits) - 1) >> 2);
      for (int stop = Math.min(cell << bits, end); x < stop; x += 4, v += step) {
        if (v >> 16 != current) {
          if (x > from) {
            fillStep(from, x, current);
            from = x;
          }
          current = v >> 16;
        }
      }
    }
    fillStep(from, end, current);
  }

  /** Fills the columns from one up to another with a step of the gradient. */
  @NoInline
  private void fillStep(int x, int end, int step) {
    byte[] pixels = strip.color;
    int fine = sky.gradient[step];
    int at = rowStart + 2 * x;
    int last = rowStart + 2 * end;
    if ((at & 2) != 0) {
      Raw.put16(pixels, at, pixelOf(fine, x++));
      at += 2;
    }
    int first = pixelOf(fine, x) & 0xFFFF | pixelOf(fine, x + 1) << 16;
    int second = pixelOf(fine, x + 2) & 0xFFFF | pixelOf(fine, x + 3) << 16;
    for (int stop = at + (last - at & -16); at != stop; at += 16) {
      Raw.put32(pixels, at, first);
      Raw.put32(pixels, at + 4, second);
      Raw.put32(pixels, at + 8, first);
      Raw.put32(pixels, at + 12, second);
    }
    if ((last - at & 8) != 0) {
      Raw.put32(pixels, at, first);
      Raw.put32(pixels, at + 4, second);
      at += 8;
    }
    if ((last - at & 4) != 0) {
      Raw.put32(pixels, at, first);
      first = second;
      at += 4;
    }
    if (at != last) {
      Raw.put16(pixels, at, first);
    }
  }

  @Inline
  private int pixelOf(int fine, int x) {
    return Pixels.order(Dither.pixel(fine, thresholds[x & 3]), strip.highByteFirst);
  }

  @NoInline
  private void paintPanoramaInOrder(int x, int end) {
    paintPanorama(x, end, false);
  }

  @NoInline
  private void paintPanoramaSwapped(int x, int end) {
    paintPanorama(x, end, true);
  }

  /** From here on, u counts 65536 to a texel as v does. */
  @Inline
  private void paintPanorama(int x, int end, boolean swapped) {
    int width = sky.panorama.width();
    int bits = grid.cellBits;
    int rowInCell = this.rowInCell;
    int cell = x >> bits;
    int rightU = grid.at(cell, SkyGrid.U, rowInCell);
    int rightV = grid.at(cell, SkyGrid.V, rowInCell);
    do {
      int u = rightU;
      int v = rightV;
      int left = cell << bits;
      rightU = grid.at(++cell, SkyGrid.U, rowInCell);
      rightV = grid.at(cell, SkyGrid.V, rowInCell);
      int stepU = Arithmetic.multiplyQ16(rightU - u >> bits, (short) width);
      int stepV = rightV - v >> bits;
      u = (u >>> 16) * width;
      if (x != left) {
        u += stepU * (x - left);
        v += stepV * (x - left);
      }
      int count = Math.min(cell << bits, end) - x;
      int room = width - 1 << 16;
      if (Integer.compareUnsigned(u - Fixed.HALF, room) > 0
          || Integer.compareUnsigned(u - Fixed.HALF + stepU * count, room) > 0) {
        copyWrapping(x, count, u, v, stepU, stepV);
      } else if (((x | count) & 3) == 0) {
        copyFours(rowStart + 2 * x, count, u, v, stepU, stepV, width, swapped);
      } else {
        copyUneven(x, count, u, v, stepU, stepV);
      }
      x += count;
    } while (x != end);
  }

  /** Paints columns that do not start or end at a multiple of four. */
  @NoInline
  private void copyUneven(int x, int count, int u, int v, int stepU, int stepV) {
    int before = Math.min(-x & 3, count);
    int whole = count - before & ~3;
    int done = before + whole;
    if (before != 0) {
      copyWrapping(x, before, u, v, stepU, stepV);
    }
    if (whole != 0) {
      copyFours(
          rowStart + 2 * (x + before),
          whole,
          u + stepU * before,
          v + stepV * before,
          stepU,
          stepV,
          sky.panorama.width(),
          strip.highByteFirst);
    }
    if (done != count) {
      copyWrapping(x + done, count - done, u + stepU * done, v + stepV * done, stepU, stepV);
    }
  }

  /** Each four columns share their two rows of texels, and mostly all do. */
  @Inline
  private void copyFours(
      int at, int count, int u, int v, int stepU, int stepV, int width, boolean swapped) {
    byte[] pixels = strip.color;
    @Const byte[] bytes = sky.panorama.bytes();
    int texels = Raw.address(bytes, Sprite.HEADER_BYTES);
    int toOddU = stepU - 2 * nudgeU;
    int toEvenU = stepU + 2 * nudgeU;
    int oddV = v + stepV - nudgeV;
    u += nudgeU;
    v += nudgeV;
    int end = at + 2 * count;
    int rise = stepV * (count - 4);
    int stride = ((v ^ v + rise) | (oddV ^ oddV + rise)) >> 16 == 0 ? 2 * count : 8;
    do {
      int even = Core.settle(texels + (v >> 16) * 2 * width);
      int odd = Core.settle(texels + (oddV >> 16) * 2 * width);
      int stop = at + stride;
      do {
        Pixels.put(pixels, at, Raw.u16(bytes, even + 2 * (u >> 16)), swapped);
        u = Core.settle(u + toOddU);
        Pixels.put(pixels, at + 2, Raw.u16(bytes, odd + 2 * (u >> 16)), swapped);
        u = Core.settle(u + toEvenU);
        Pixels.put(pixels, at + 4, Raw.u16(bytes, even + 2 * (u >> 16)), swapped);
        u = Core.settle(u + toOddU);
        Pixels.put(pixels, at + 6, Raw.u16(bytes, odd + 2 * (u >> 16)), swapped);
        u = Core.settle(u + toEvenU);
        at += 8;
      } while (at != stop);
      v += 4 * stepV;
      oddV += 4 * stepV;
    } while (at != end);
  }

  /** Paints the same pixels from any column, and across the picture's seam. */
  @NoInline
  private void copyWrapping(int x, int count, int u, int v, int stepU, int stepV) {
    @Const byte[] bytes = sky.panorama.bytes();
    int width = sky.panorama.width();
    for (int end = x + count; x != end; x++) {
      boolean odd = (x & 1) != 0;
      int column = (odd ? u - nudgeU : u + nudgeU) >> 16;
      column += column < 0 ? width : column >= width ? -width : 0;
      int row = (odd ? v - nudgeV : v + nudgeV) - (x & 2) * stepV >> 16;
      int texel = Raw.address(bytes, Sprite.HEADER_BYTES + 2 * (row * width + column));
      Pixels.put(strip.color, rowStart + 2 * x, Raw.u16(bytes, texel), strip.highByteFirst);
      u += stepU;
      v += stepV;
    }
  }
}
