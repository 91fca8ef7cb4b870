package org.facet3d.engine.shade;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;

/** A row of a small solid face, two pixels at a time, for a core that {@link Core#hasUnaligned}. */
final class SolidRow {
  private SolidRow() {}

  /**
   * Tests and paints the pixels whose depths lie from one address to another, inclusive.
   *
   * @param here the first one's word of depth and light, to which each adds a step across
   * @param color two of the face's pixels, unless it is shaded from the table
   */
  @Inline
  static void paint(
      byte[] depths,
      byte[] pixels,
      int at,
      int last,
      int toColor,
      int here,
      int across,
      boolean shaded,
      @Const char[] shades,
      int color) {
    if (SmallTriangles.isBefore(at, last)) {
      // Most pixels land where nothing is drawn yet, which one load shows for two.
      do {
        int next = Core.settle(here + across);
        // Both depths are at least the bits that they share, so a word below those hides neither.
        if (Integer.compareUnsigned(Raw.pair(depths, at), (here & next) >>> 16) >= 0) {
          int toNextColor = Core.settle(toColor + 2);
          do {
            here = plot(depths, pixels, at, at + toColor, here, shaded, shades, color) + across;
            here =
                plot(depths, pixels, at + 2, at + toNextColor, here, shaded, shades, color)
                    + across;
            at = Core.settle(at + 4);
          } while (SmallTriangles.isBefore(at, last));
          break;
        }
        Raw.putPair(
            pixels,
            at + toColor,
            shaded
                ? shades[SmallFace.levelOf(here)] | shades[SmallFace.levelOf(next)] << 16
                : color);
        Raw.putPair(depths, at, Arithmetic.highHalves(here, next));
        at = Core.settle(at + 4);
        here = next + across;
      } while (SmallTriangles.isBefore(at, last));
    }
    if (at == last) {
      plot(depths, pixels, at, at + toColor, here, shaded, shades, color);
    }
  }

  /** Returns the word, which a compiler would otherwise keep a copy of. */
  @Inline
  private static int plot(
      byte[] depths,
      byte[] pixels,
      int at,
      int pixel,
      int here,
      boolean shaded,
      @Const char[] shades,
      int color) {
    if (here >>> 16 > Raw.u16(depths, at)) {
      here = Core.settle(here);
      Raw.put16(depths, at, here >>> 16);
      Raw.put16(pixels, pixel, shaded ? shades[SmallFace.levelOf(here)] : color);
    }
    return here;
  }
}
