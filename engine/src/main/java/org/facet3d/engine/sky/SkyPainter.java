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
  private final Tools tools;
  private final Strip strip;
  private final Gaps gaps;
  private final SkyGrid grid;

  /** The pixels that are put back after whole fours of columns have been painted round a gap. */
  private final byte[] kept = new byte[12];

  public SkyPainter(SkyData sky, Tools tools, int width) {
    this.sky = sky;
    this.tools = tools;
    strip = tools.strip;
    gaps = new Gaps(tools.memory, strip);
    grid = new SkyGrid(sky, tools.view, width);
  }

  @Override
  public void beginFrame() {
    grid.forget();
    tools.dithered |= sky.visible && sky.dithered && sky.panorama == null;
  }

  @Override
  public boolean isVisible() {
    return sky.visible;
  }

  @Override
  public boolean isCheaperThanGaps() {
    return sky.panorama == null && strip.hasDepths;
  }

  @Override
  public void paint(int top, int bottom, SpanBuffer spans) {
    if (!sky.visible) {
      return;
    }
    byte[] pixels = strip.color;
    for (int row = top; row != bottom; row++) {
      int rowStart = strip.pixelAt(ClipSpace.ORIGIN, row);
      gaps.begin(spans, row);
      while (gaps.to != strip.width && gaps.next()) {
        grid.moveTo(row - ClipSpace.ORIGIN);
        int from = gaps.from & ~3;
        int to = gaps.to + 3 & ~3;
        int first = rowStart + 2 * from;
        boolean ragged = ((gaps.from | gaps.to) & 3) != 0;
        if (ragged) {
          copy(pixels, first, kept, Raw.address(kept, 0), gaps.from & 3);
          copy(pixels, rowStart + 2 * gaps.to, kept, Raw.address(kept, 6), -gaps.to & 3);
        }
        if (sky.panorama == null) {
          paintGradient(first, row, from, to);
        } else if (strip.highByteFirst) {
          paintPanoramaSwapped(first, row, from, to);
        } else {
          paintPanoramaInOrder(first, row, from, to);
        }
        if (ragged) {
          copy(kept, Raw.address(kept, 0), pixels, first, gaps.from & 3);
          copy(kept, Raw.address(kept, 6), pixels, rowStart + 2 * gaps.to, -gaps.to & 3);
        }
      }
    }
  }

  @Inline
  private static void copy(@Const byte[] source, int from, byte[] target, int to, int count) {
    for (int i = 0; i < 3 && i != count; i++) {
      Raw.put16(target, to + 2 * i, Raw.u16(source, from + 2 * i));
    }
  }

  /** Each four columns share one step of the gradient, and most cells lie within one. */
  @Inline
  private void paintGradient(int at, int row, int x, int end) {
    int bits = grid.cellBits;
    int rowInCell = row & (1 << bits) - 1;
    int corner = grid.corner(x >> bits);
    int left = stepsAt(corner, rowInCell);
    int right = stepsAt(corner += SkyGrid.BYTES, rowInCell);
    int slope = right - left >> bits;
    int v = left + slope * (x & (1 << bits) - 1);
    int cellEnd = (x >> bits) + 1 << bits;
    int threshold = sky.dithered ? Dither.threshold(0, row) : Dither.NEAREST;
    int next = sky.dithered ? Dither.NEXT_COLUMN : 0;
    do {
      int from = x;
      int step = v >> 16;
      do {
        int columns =
            right >> 16 == step ? 1 << bits : foursWithin((v ^ ~slope >> 31) & 0xFFFF, slope);
        x += columns;
        v += slope * columns;
        if (x >= cellEnd && cellEnd < end) {
          x = cellEnd;
          cellEnd += 1 << bits;
          v = right;
          right = stepsAt(corner += SkyGrid.BYTES, rowInCell);
          slope = right - v >> bits;
        }
      } while (x < end && v >> 16 == step);
      at = fillStep(at, at + 2 * (Math.min(x, end) - from), sky.gradient[step], threshold, next);
    } while (x < end);
  }

  /** A gradient's v, so coarse that a slope leads exactly from one corner to the next. */
  @Inline
  private int stepsAt(int corner, int rows) {
    return grid.at(corner, SkyGrid.V, rows) & -1 << SkyGrid.MAX_CELL_BITS;
  }

  /** How many columns, in whole fours, start before a slope has used up some room. */
  @Inline
  private static int foursWithin(int room, int slope) {
    return Arithmetic.divide(room, Math.abs(slope) + 1) + 4 & ~3;
  }

  /** Fills whole fours of columns up to an address with a fine colour, and returns that address. */
  @Inline
  private int fillStep(int at, int end, int fine, int threshold, int next) {
    byte[] pixels = strip.color;

    int first = Dither.pair(fine, threshold, next);
    int second = Dither.pair(fine, threshold ^ next >> 2, next);
    if (strip.highByteFirst) {
      first = Arithmetic.swapBytePairs(first);
      second = Arithmetic.swapBytePairs(second);
    }
    // A panel of odd width has every other row off a word's boundary.
    for (int stop = (at & 2) != 0 ? end : at; at != stop; at += 8) {
      Raw.put16(pixels, at, first);
      Raw.put16(pixels, at + 2, first >> 16);
      Raw.put16(pixels, at + 4, second);
      Raw.put16(pixels, at + 6, second >> 16);
    }
    for (int stop = at + (end - at & 24); at != stop; at += 8) {
      Raw.put32(pixels, at, first);
      Raw.put32(pixels, at + 4, second);
    }
    for (; at != end; at += 32) {
      Raw.put32(pixels, at, first);
      Raw.put32(pixels, at + 4, second);
      Raw.put32(pixels, at + 8, first);
      Raw.put32(pixels, at + 12, second);
      Raw.put32(pixels, at + 16, first);
      Raw.put32(pixels, at + 20, second);
      Raw.put32(pixels, at + 24, first);
      Raw.put32(pixels, at + 28, second);
    }
    return end;
  }

  @NoInline
  private void paintPanoramaInOrder(int at, int row, int x, int end) {
    paintPanorama(at, row, x, end, false);
  }

  @NoInline
  private void paintPanoramaSwapped(int at, int row, int x, int end) {
    paintPanorama(at, row, x, end, true);
  }

  /**
   * From here on, u counts 65536 to a texel as v does. Each four columns share two rows of texels.
   */
  @Inline
  private void paintPanorama(int at, int row, int x, int end, boolean swapped) {
    byte[] pixels = strip.color;
    @Const byte[] bytes = sky.panorama.bytes();
    int texels = Raw.address(bytes, Sprite.HEADER_BYTES);
    int width = sky.panorama.width();
    // Dithering adds these to u and v in the even columns, and takes them in the odd ones.
    int nudge = sky.dithered ? NUDGE : 0;
    int nudgeU = (row & 1) == 0 ? -nudge : 3 * nudge;
    int nudgeV = (row & 1) == 0 ? -3 * nudge : nudge;
    int bits = grid.cellBits;
    int rowInCell = row & (1 << bits) - 1;
    int corner = grid.corner(x >> bits);
    int skipped = x & (1 << bits) - 1;
    int rightU = grid.at(corner, SkyGrid.U, rowInCell);
    int rightV = grid.at(corner, SkyGrid.V, rowInCell);
    do {
      int u = rightU;
      int v = rightV;
      corner += SkyGrid.BYTES;
      rightU = grid.at(corner, SkyGrid.U, rowInCell);
      rightV = grid.at(corner, SkyGrid.V, rowInCell);
      int stepU = Arithmetic.multiplyQ16(rightU - u >> bits, (short) width);
      int stepV = rightV - v >> bits;
      u = (u >>> 16) * width + stepU * skipped;
      v += stepV * skipped;
      int count = Math.min((1 << bits) - skipped, end - x);
      int cellEnd = at + 2 * count;
      skipped = 0;
      x += count;
      int room = width - 1 << 16;
      if (Integer.compareUnsigned(u - Fixed.HALF, room) > 0
          || Integer.compareUnsigned(u - Fixed.HALF + stepU * count, room) > 0) {
        copyWrapping(at, count, u, v, stepU, stepV, nudgeU, nudgeV);
        at = cellEnd;
        continue;
      }
      int toOddU = stepU - 2 * nudgeU;
      int toEvenU = stepU + 2 * nudgeU;
      int oddV = v + stepV - nudgeV;
      u += nudgeU;
      v += nudgeV;
      boolean steep = Math.abs(stepV) > Fixed.ONE / 16;
      int flip = ~stepV >> 31;
      do {
        int even = Core.settle(texels + (v >> 16) * 2 * width);
        int odd = Core.settle(texels + (oddV >> 16) * 2 * width);
        int columns =
            steep ? 4 : foursWithin(Math.min((v ^ flip) & 0xFFFF, (oddV ^ flip) & 0xFFFF), stepV);
        int stop = at + Math.min(2 * columns, cellEnd - at);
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
        v += columns * stepV;
        oddV += columns * stepV;
      } while (at != cellEnd);
    } while (x != end);
  }

  /** Paints the same pixels across the picture's seam. */
  @NoInline
  private void copyWrapping(
      int at, int count, int u, int v, int stepU, int stepV, int nudgeU, int nudgeV) {
    @Const byte[] bytes = sky.panorama.bytes();
    int width = sky.panorama.width();
    for (int x = 0; x != count; x++) {
      boolean odd = (x & 1) != 0;
      int column = (odd ? u - nudgeU : u + nudgeU) >> 16;
      column += column < 0 ? width : column >= width ? -width : 0;
      int row = (odd ? v - nudgeV : v + nudgeV) - (x & 2) * stepV >> 16;
      int texel = Raw.address(bytes, Sprite.HEADER_BYTES + 2 * (row * width + column));
      Pixels.put(strip.color, at + 2 * x, Raw.u16(bytes, texel), strip.highByteFirst);
      u += stepU;
      v += stepV;
    }
  }
}
