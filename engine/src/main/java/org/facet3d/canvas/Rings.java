package org.facet3d.canvas;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.math.Fixed;

/**
 * Anti-aliased discs, rings and arcs. Each half is drawn row by row from its outer edge inward, and
 * weights follow from the squared distance to the centre, so that no row needs a root.
 */
@Hot
final class Rings {
  /** The sweep of a whole ring. */
  static final int WHOLE = Fixed.TURN;

  /** The greatest Q16 radius, which still leaves half a pixel's precision. */
  static final int LARGEST = 8000 << 16;

  /** A reciprocal's product with what it divides is a weight shifted left by this. */
  private static final int RECIPROCAL_BITS = 25;

  private int centerX;
  private int centerY;
  private int outer;
  private int inner;
  private int sweep;
  private boolean roundEnds;

  /** The Q14 directions in which the arc runs at its two ends. */
  private int startX;

  private int startY;
  private int endX;
  private int endY;

  /**
   * Draws what lies between two Q16 radii of a Q16 centre; the inner may be negative.
   *
   * @param angles the start in the high half, clockwise from straight up, and the sweep less one
   */
  void draw(
      CanvasStrip strip,
      int x,
      int y,
      int outerRadius,
      int innerRadius,
      int angles,
      boolean round) {
    centerX = Coverage.of(x);
    centerY = Coverage.of(y);
    outer = Coverage.of(outerRadius);
    inner = Coverage.of(innerRadius);
    sweep = (angles & 0xFFFF) + 1;
    roundEnds = round && outer - inner >= Coverage.ONE;
    if (sweep < WHOLE) {
      startX = Coverage.of(Fixed.cos(angles >> 16));
      startY = Coverage.of(Fixed.sin(angles >> 16));
      endX = Coverage.of(Fixed.cos((angles >> 16) + sweep));
      endY = Coverage.of(Fixed.sin((angles >> 16) + sweep));
    }
    int middle = Coverage.firstPixel(centerX);
    drawHalf(strip, middle, 1, Math.max(0, -middle), strip.width - 1 - middle);
    drawHalf(strip, middle - 1, -1, Math.max(0, middle - strip.width), middle - 1);
  }

  /** Columns are counted outward from the middle one; those from nearest to farthest are seen. */
  @NoInline
  private void drawHalf(CanvasStrip strip, int middle, int side, int nearest, int farthest) {
    // As many bits of fraction as leave the squares within an int, but at most six.
    int shift =
        Math.max(Coverage.BITS - 6, 18 - Integer.numberOfLeadingZeros(outer + 2 * Coverage.ONE));
    int one = Coverage.ONE >> shift;
    // As in Coverage.ofDisc, an edge runs from r (r + 1) down to r (r - 1).
    int outerEmpty = (outer >> shift) * ((outer >> shift) + one);
    int outerFull = outerEmpty - one * Math.max(one, 2 * (outer >> shift));
    int innerFull = inner > 0 ? (inner >> shift) * ((inner >> shift) + one) : -1;
    int innerEmpty = innerFull - one * Math.max(one, 2 * (inner >> shift));
    int perOuter = Arithmetic.divide(CanvasStrip.OPAQUE << RECIPROCAL_BITS, outerEmpty - outerFull);
    int perInner = Arithmetic.divide(CanvasStrip.OPAQUE << RECIPROCAL_BITS, innerFull - innerEmpty);
    int offset = (middle << Coverage.BITS) + Coverage.HALF - centerX;
    int firstAcross = (side * offset) >> shift;
    int end = Math.min(strip.bottom, Coverage.firstPixel(centerY + outer + Coverage.HALF));
    int column = -2;
    int hole = -1;
    byte[] pixels = strip.pixels;
    boolean swapped = strip.highByteFirst;
    int ink = strip.ink;
    int over = strip.spreadInk();

    for (int y = Math.max(strip.top, Coverage.firstPixel(centerY - outer - Coverage.HALF));
        y < end;
        y++) {
      int down = (y << Coverage.BITS) + Coverage.HALF - centerY;
      int rise = square(Math.abs(down) >> shift);
      int room = outerEmpty - rise;
      if (column == -2) {
        column = Arithmetic.divide(Fixed.isqrt(room), one);
        hole = sweep < WHOLE ? Arithmetic.divide(Fixed.isqrt(innerEmpty - rise), one) : hole;
      }
      while (square(firstAcross + (column + 1) * one) < room) {
        column++;
      }
      while (column >= 0 && square(firstAcross + column * one) >= room) {
        column--;
      }
      int k = Math.min(column, farthest);
      if (k < nearest) {
        continue;
      }
      int at = strip.address(middle + side * k, y);
      int stop = strip.address(middle + side * (nearest - 1), y);
      int across = firstAcross + k * one;
      boolean isCut = false;
      if (sweep < WHOLE) {
        while (hole >= 0 && square(firstAcross + hole * one) + rise > innerEmpty) {
          hole--;
        }
        while (square(firstAcross + (hole + 1) * one) + rise <= innerEmpty) {
          hole++;
        }
        int seen =
            seen(
                offset + (side * hole << Coverage.BITS),
                offset + (side * k << Coverage.BITS),
                down);
        if (seen < 0) {
          continue;
        }
        isCut = seen == 0;
      }
      for (; at != stop; at -= 2 * side, across -= one) {
        int distance = across * across + rise;
        int weight = CanvasStrip.OPAQUE;
        if (distance > outerFull) {
          weight =
              ((outerEmpty - distance) * perOuter + (1 << (RECIPROCAL_BITS - 1)))
                  >> RECIPROCAL_BITS;
        } else if (distance >= innerFull && !isCut) {
          if (rise >= innerFull) {
            int x = middle + side * Arithmetic.divide(across - firstAcross, one);
            strip.span(Math.min(x, middle), Math.max(x, middle), y);
            break;
          }
          Raw.put16(pixels, at, ink);
          continue;
        }
        if (distance < innerFull) {
          if (distance <= innerEmpty) {
            break;
          }
          weight -=
              ((innerFull - distance) * perInner + (1 << (RECIPROCAL_BITS - 1))) >> RECIPROCAL_BITS;
        }
        if (isCut) {
          weight = withinSweep(weight, offset + side * ((across - firstAcross) << shift), down);
        }
        if (weight > 0) {
          CanvasStrip.mix(pixels, at, over, weight, swapped);
        }
      }
    }
  }

  @Inline
  private static int square(int value) {
    return value * value;
  }

  /** How far a point, from the centre, lies past the line on which the arc starts. */
  @Inline
  private int pastStart(int across, int down) {
    return Arithmetic.multiplyQ16(across << 2, startX) + Arithmetic.multiplyQ16(down << 2, startY);
  }

  @Inline
  private int beforeEnd(int across, int down) {
    return -Arithmetic.multiplyQ16(across << 2, endX) - Arithmetic.multiplyQ16(down << 2, endY);
  }

  /** Whether part of a row lies all within the sweep, 1; all clear of the arc, -1; or else 0. */
  private int seen(int from, int to, int down) {
    int startFrom = pastStart(from, down);
    int startTo = pastStart(to, down);
    int endFrom = beforeEnd(from, down);
    int endTo = beforeEnd(to, down);
    int clear = -Coverage.ONE - (roundEnds ? (outer - inner) >> 1 : 0);
    boolean isPastStart = Math.min(startFrom, startTo) > Coverage.ONE;
    boolean isBeforeEnd = Math.min(endFrom, endTo) > Coverage.ONE;
    boolean isBeforeStart = Math.max(startFrom, startTo) < clear;
    boolean isPastEnd = Math.max(endFrom, endTo) < clear;
    if (sweep <= Fixed.HALF_TURN) {
      return isPastStart && isBeforeEnd ? 1 : isBeforeStart || isPastEnd ? -1 : 0;
    }
    return isPastStart || isBeforeEnd ? 1 : isBeforeStart && isPastEnd ? -1 : 0;
  }

  /** A ring's weight at a point, less what the arc's ends cut away. */
  private int withinSweep(int weight, int across, int down) {
    int start = pastStart(across, down);
    int end = beforeEnd(across, down);
    int inside = sweep <= Fixed.HALF_TURN ? Math.min(start, end) : Math.max(start, end);
    if (roundEnds) {
      int radius = (outer - inner) >> 1;
      int path = inner + radius;
      if (inside > 0 || inside <= -radius - Coverage.HALF) {
        return inside > 0 ? weight : 0;
      }
      // An end lies a quarter turn back from the direction in which the arc runs there.
      int atStart = Coverage.ofDisc(start, outward(across, down, startX, startY) - path, radius);
      return Math.max(
          atStart, Coverage.ofDisc(end, outward(across, down, endX, endY) - path, radius));
    }
    int fraction = Coverage.ofEdge(inside);
    if (sweep < Fixed.QUARTER_TURN || sweep > 3 * Fixed.QUARTER_TURN) {
      // Both ends may cross one pixel.
      int sum = Coverage.ofEdge(start) + Coverage.ofEdge(end);
      fraction =
          sweep < Fixed.QUARTER_TURN ? sum - CanvasStrip.OPAQUE : Math.min(sum, CanvasStrip.OPAQUE);
    }
    return Math.max(0, weight) * fraction >> 5;
  }

  @Inline
  private static int outward(int across, int down, int runX, int runY) {
    return Arithmetic.multiplyQ16(across << 2, runY) - Arithmetic.multiplyQ16(down << 2, runX);
  }
}
