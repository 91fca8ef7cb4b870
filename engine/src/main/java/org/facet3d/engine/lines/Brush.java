package org.facet3d.engine.lines;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;
import org.facet3d.math.Fixed;

/**
 * Lines of any width with round ends, smooth or not, between the points of a {@link LineRaster}.
 * Each pixel is inked by its distance from the line. Lengths are in sixteenths of a pixel.
 */
@Hot
@Internal
public final class Brush {
  public static final int THINNEST = 16;
  static final int WIDEST = 15 * 16;

  /** With a width: its sides are anti-aliased. */
  public static final int SMOOTH = 256;

  /** A line's direction has this many fraction bits. */
  private static final int UNIT_BITS = 14;

  private static final int DEPTH_FRACTION = 14;

  private Brush() {}

  /** The width in sixteenths of one in Q16 pixels. */
  public static int widthOf(int pixels) {
    return Fixed.clamp(pixels, THINNEST << 12, WIDEST << 12) >> 12;
  }

  /** How many pixels farther than a thin line it may reach. */
  @Inline
  static int margin(int style) {
    return style == THINNEST ? 0 : ((style & (SMOOTH - 1)) >> 5) + 2;
  }

  /**
   * Draws the part in the strip of a line in RGB565. A pixel that is only partly inked is left a
   * little deeper, so that a line which joins this one can still ink it.
   */
  @NoInline
  static void draw(Strip strip, int from, int fromDepth, int to, int toDepth, int ink, int style) {
    int x = (from & 0xFFFF) - LineRaster.SKEW;
    int y = (from >>> 16) - LineRaster.SKEW;
    int across = (to & 0xFFFF) - (from & 0xFFFF);
    int down = (to >>> 16) - (from >>> 16);
    boolean smooth = (style & SMOOTH) != 0;
    int reach = ((style & (SMOOTH - 1)) >> 1) + (smooth ? 8 : 0);
    int top = Math.max(y + Math.min(down, 0) - reach + 7 >> 4, strip.top);
    int bottom = Math.min(y + Math.max(down, 0) + reach + 8 >> 4, strip.bottom);
    int left = Math.max(x + Math.min(across, 0) - reach + 7 >> 4, ClipSpace.ORIGIN);
    int right = Math.min(x + Math.max(across, 0) + reach + 8 >> 4, ClipSpace.ORIGIN + strip.width);
    if (top >= bottom || left >= right) {
      return;
    }
    int length = Fixed.isqrt(across * across + down * down);
    int cos = length == 0 ? 1 << UNIT_BITS : Arithmetic.divide(across << UNIT_BITS, length);
    int sin = length == 0 ? 0 : Arithmetic.divide(down << UNIT_BITS, length);
    int depthStep = Arithmetic.divide(toDepth - fromDepth << DEPTH_FRACTION, length + 1);
    int spread = Pixels.spread(ink);
    int inked = Pixels.order(ink, strip.highByteFirst);
    for (int row = top; row != bottom; row++) {
      int below = (row << 4) + 8 - y;
      int first = left;
      int end = right;
      if (sin != 0) {
        int middle = x + Arithmetic.divide(below * cos, sin);
        int half = Arithmetic.divide(reach << UNIT_BITS, Math.abs(sin));
        first = Math.max(first, middle - half + 6 >> 4);
        end = Math.min(end, middle + half + 9 >> 4);
      }
      for (int column = first; column < end; column++) {
        int beside = (column << 4) + 8 - x;
        int along = beside * cos + below * sin >> UNIT_BITS;
        int aside = Math.abs(below * cos - beside * sin + (1 << UNIT_BITS - 2)) >> UNIT_BITS;
        int within = Math.min(Math.max(along, 0), length);
        int cover = reach - (within == along ? aside : distance(Math.abs(along - within), aside));
        int inverseDepth = fromDepth + (depthStep * within >> DEPTH_FRACTION);
        int at = strip.pixelAt(column, row);
        int depth = Raw.u16(strip.depth, at + strip.toDepth);
        if (cover <= 0 || inverseDepth <= depth) {
          continue;
        }
        if (!smooth || cover >= THINNEST) {
          Raw.put16(strip.color, at, inked);
        } else {
          LineRaster.mix(strip, at, inverseDepth, spread, 2 * cover);
          inverseDepth = Math.max(inverseDepth - (inverseDepth >> 7) - 1, depth + 1);
        }
        Raw.put16(strip.depth, at + strip.toDepth, inverseDepth);
      }
    }
  }

  /** The length of a vector with two sides that are not negative, within 3%. */
  @Inline
  private static int distance(int a, int b) {
    int max = Math.max(a, b);
    return Math.max(max, (7 * max + 4 * Math.min(a, b)) >> 3);
  }
}
