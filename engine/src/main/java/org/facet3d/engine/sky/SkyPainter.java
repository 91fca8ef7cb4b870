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

  /** Below this step in u, most columns show the texel that was read two columns before. */
  private static final int MAGNIFIED = Fixed.ONE / 3;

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
    if (sky.visible && sky.panorama == null) {
      paintGradients(top, bottom, spans);
    } else if (sky.visible && strip.highByteFirst) {
      paintPanoramasSwapped(top, bottom, spans);
    } else if (sky.visible) {
      paintPanoramas(top, bottom, spans);
    }
  }

  @NoInline
  private void paintGradients(int top, int bottom, SpanBuffer spans) {
    paintGaps(top, bottom, spans, false, false);
  }

  @NoInline
  private void paintPanoramas(int top, int bottom, SpanBuffer spans) {
    paintGaps(top, bottom, spans, true, false);
  }

  @NoInline
  private void paintPanoramasSwapped(int top, int bottom, SpanBuffer spans) {
    paintGaps(top, bottom, spans, true, true);
  }

  @Inline
  private void paintGaps(int top, int bottom, SpanBuffer spans, boolean pictured, boolean swapped) {
    byte[] pixels = strip.color;
    Gaps gaps = this.gaps;
    int columns = strip.width;
    int bits = grid.cellBits;
    int texels = pictured ? Raw.address(sky.panorama.bytes(), Sprite.HEADER_BYTES) : 0;
    int width = pictured ? sky.panorama.width() : 0;
    int nudge = sky.dithered ? NUDGE : 0;
    for (int row = top; row != bottom; row++) {
      gaps.begin(spans, row);
      if (!(pictured || strip.depthsFrom() < strip.depthsTo()
          ? gaps.next()
          : gaps.nextBetweenSegments())) {
        continue;
      }
      grid.moveTo(row - ClipSpace.ORIGIN);
      int rowStart = strip.pixelAt(ClipSpace.ORIGIN, row);
      int nudgeU = (row & 1) == 0 ? -nudge : 3 * nudge;
      do {
        int left = gaps.from;
        int right = gaps.to;
        int from = left & ~3;
        int to = right + 3 & ~3;
        int first = rowStart + 2 * from;
        // A gradient mostly has whole rows, and a panorama mostly has not.
        boolean ragged = pictured || ((left | right) & 3) != 0;
        if (ragged) {
          copy(pixels, first, kept, Raw.address(kept, 0), left - from);
          copy(pixels, rowStart + 2 * right, kept, Raw.address(kept, 6), to - right);
        }
        if (pictured) {
          int rowInCell = row & (1 << bits) - 1;
          paintPanorama(
              first, rowInCell, from, to, bits, texels, width, nudgeU, nudgeU - 2 * nudge, swapped);
        } else {
          paintGradient(first, row, from, to);
        }
        if (ragged) {
          copy(kept, Raw.address(kept, 0), pixels, first, left - from);
          copy(kept, Raw.address(kept, 6), pixels, rowStart + 2 * right, to - right);
        }
      } while (gaps.to != columns && gaps.next());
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

  /**
   * From here on, u counts 65536 to a texel as v does. Each four columns share two rows of texels.
   * Dithering adds the nudges to u and v in the even columns, and takes them in the odd ones.
   */
  @Inline
  private void paintPanorama(
      int at,
      int rowInCell,
      int x,
      int end,
      int bits,
      int texels,
      int width,
      int nudgeU,
      int nudgeV,
      boolean swapped) {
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
      int toOdd = stepU - 2 * nudgeU;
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
        u =
            Core.hasManyRegisters() && Integer.compareUnsigned(stepU, MAGNIFIED) < 0
                ? copyMagnified(at, stop, even, odd, u, toOdd, 2 * stepU, swapped)
                : copyEach(at, stop, even, odd, u, toOdd, 2 * stepU, swapped);
        at = stop;
        v += columns * stepV;
        oddV += columns * stepV;
      } while (at != cellEnd);
    } while (x != end);
  }

  /** Paints whole fours of columns from two rows of texels, and returns the u after them. */
  @Inline
  private int copyEach(
      int at, int end, int even, int odd, int u, int toOdd, int perPair, boolean swapped) {
    byte[] pixels = strip.color;
    @Const byte[] bytes = sky.panorama.bytes();
    do {
      Pixels.put(pixels, at, texelAt(bytes, even, u), swapped);
      Pixels.put(pixels, at + 2, texelAt(bytes, odd, u + toOdd), swapped);
      u = Core.settle(u + perPair);
      Pixels.put(pixels, at + 4, texelAt(bytes, even, u), swapped);
      Pixels.put(pixels, at + 6, texelAt(bytes, odd, u + toOdd), swapped);
      u = Core.settle(u + perPair);
      at += 8;
    } while (at != end);
    return u;
  }

  /** The same where u grows slowly, so that a texel is read only once u has passed the last. */
  @Inline
  private int copyMagnified(
      int at, int end, int even, int odd, int u, int toOdd, int perPair, boolean swapped) {
    byte[] pixels = strip.color;
    @Const byte[] bytes = sky.panorama.bytes();
    int evenLimit = u | 0xFFFF;
    int oddLimit = (u + toOdd | 0xFFFF) - toOdd;
    even += 2 * (u >> 16);
    odd += 2 * (u + toOdd >> 16);
    int evenPixel = Pixels.order(Raw.u16(bytes, even), swapped);
    int oddPixel = Pixels.order(Raw.u16(bytes, odd), swapped);
    while (true) {
      Raw.put16(pixels, at, evenPixel);
      Raw.put16(pixels, at + 2, oddPixel);
      u = Core.settle(u + perPair);
      at += 4;
      if (at == end) {
        return u;
      }
      if (u > evenLimit) {
        evenPixel = Pixels.order(Raw.u16(bytes, even += 2), swapped);
        evenLimit += Fixed.ONE;
      }
      if (u > oddLimit) {
        oddPixel = Pixels.order(Raw.u16(bytes, odd += 2), swapped);
        oddLimit += Fixed.ONE;
      }
    }
  }

  @Inline
  private static int texelAt(@Const byte[] bytes, int row, int u) {
    return Raw.u16(bytes, row + 2 * (u >> 16));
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
