package org.facet3d.engine.shade;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.math.Colors;

/**
 * Mixes fog into pixels that have been painted, so that surfaces stay on the quick loops and only
 * what is seen pays. It has the levels of {@link Pixels}, and two pixels in a word share one.
 */
@Hot
@Internal
public final class FogPainter implements FogLayer {
  private static final int LEVELS = Pixels.FULL_LIGHT;

  /** The channels of a word that are mixed in place, and those that are shifted down by five. */
  private static final int EVEN = 0x07E0F81F;

  private static final int ODD = 0x07C0F83F;
  private static final int EVEN_HALVES = 16 << 21 | 16 << 11 | 16;

  private final View view;
  private final Strip strip;
  private final byte[] memory;

  /** A level lies below its own inverse depth here, down to and including the next level's. */
  private final int[] bounds = new int[LEVELS + 2];

  private boolean present;
  private int pixel;

  /** Two pixels of fog, under the two masks. */
  private int evenFog;

  private int oddFog;

  /** The level last used, which the next is near. */
  private int level;

  FogPainter(Tools tools) {
    view = tools.view;
    strip = tools.strip;
    memory = tools.memory;
  }

  void beginFrame(EffectsData effects) {
    present = view.fogIsLate;
    if (!present) {
      return;
    }
    pixel = Colors.rgb565(effects.fogColor);
    int pair = pixel * 0x10001;
    evenFog = pair & EVEN;
    oddFog = pair >>> 5 & ODD;
    bounds[0] = Integer.MAX_VALUE / 2;
    bounds[LEVELS + 1] = -bounds[0];
    long span = (long) effects.fogEnd - effects.fogStart;
    for (int i = 1; i <= LEVELS; i++) {
      long inverseDepth =
          view.inverseDepthOf(effects.fogStart + 1 + span * (2 * i - 1) / (2 * LEVELS));
      bounds[i] = (int) Math.max(-1, Math.min(inverseDepth, bounds[0] - 1));
    }
  }

  @Override
  public void fogRows(int top, int bottom) {
    int left = strip.depthsFrom();
    int right = Math.min(strip.depthsTo(), strip.width);
    for (int row = top; present && left < right && row != bottom; row++) {
      int at = strip.depthAt(ClipSpace.ORIGIN + left, row);
      int end = at + 2 * (right - left);
      if ((strip.width & 1) != 0) {
        fogDrawnSingly(at, end);
      } else if (strip.highByteFirst) {
        fogDrawnSwapped(at, end);
      } else {
        fogDrawn(at, end);
      }
    }
  }

  @Override
  public void fogRuns(VisibleRuns runs, int link) {
    if (present && strip.highByteFirst) {
      fogEachRun(runs, link, true);
    } else if (present) {
      fogEachRun(runs, link, false);
    }
  }

  /** A pair takes the inverse depth of its even column, wherever a run starts. */
  @Inline
  private void fogEachRun(VisibleRuns runs, int link, boolean swapped) {
    byte[] memory = this.memory;
    int pool = runs.pool;
    int origin = runs.inverseDepthAt(0, 0);
    int step = runs.inverseDepthAt(1, 0) - origin;
    int down = runs.inverseDepthAt(0, 1) - origin;
    int clear = bounds[1];
    int thickest = bounds[LEVELS];
    int pixels = strip.pixelAt(ClipSpace.ORIGIN, runs.top);
    do {
      int start = Raw.u16(memory, pool + link + Runs.START);
      int count = Raw.u16(memory, pool + link + Runs.END) - start;
      link = Raw.u16(memory, pool + link + Runs.LINK);
      int x = Runs.column(start);
      int inverseDepth = origin + down * Runs.row(start) + step * (x & ~1);
      if (count != 0 && (inverseDepth < clear || inverseDepth + step * count < clear)) {
        int at = pixels + Runs.row(start) * strip.stride + 2 * x;
        if (inverseDepth < thickest && inverseDepth + step * count < thickest) {
          Pixels.fill(strip.color, at, at + 2 * count, pixel, swapped);
        } else if (((at >> 1 ^ x) & 1) != 0) {
          fogAskew(at, at + 2 * count, inverseDepth, 2 * step);
        } else if (swapped) {
          fogRunSwapped(at, at + 2 * count, inverseDepth, 2 * step);
        } else {
          fogRun(at, at + 2 * count, inverseDepth, 2 * step);
        }
      }
    } while (link != 0);
  }

  @NoInline
  private void fogRun(int at, int end, int inverseDepth, int step) {
    fogPairs(at, end, inverseDepth, step, false);
  }

  @NoInline
  private void fogRunSwapped(int at, int end, int inverseDepth, int step) {
    fogPairs(at, end, inverseDepth, step, true);
  }

  /** Mixes whole words, and then puts back any pixel that lay just outside the run. */
  @Inline
  private void fogPairs(int start, int end, int inverseDepth, int step, boolean swapped) {
    byte[] pixels = strip.color;
    int at = start & ~3;
    int last = end + 2 & ~3;
    int before = Raw.u16(pixels, at);
    int after = Raw.u16(pixels, last - 2);
    int even = Core.settle(EVEN);
    int odd = Core.settle(ODD);
    int here = level;
    do {
      here = levelAt(inverseDepth, here);
      int min = bounds[here + 1];
      int range = bounds[here] - min;
      int kept = LEVELS - here;
      int evenOffset = evenFog * here + EVEN_HALVES;
      int oddOffset = oddFog * here + Pixels.HALF_STEPS;
      int above = inverseDepth - min;
      do {
        int pair = Raw.s32(pixels, at);
        Raw.put32(pixels, at, mix(pair, kept, evenOffset, oddOffset, even, odd, swapped));
        at += 4;
        above += step;
      } while (at != last && Integer.compareUnsigned(above, range) < 0);
      inverseDepth = above + min;
    } while (at != last);
    level = here;
    if ((start & 2) != 0) {
      Raw.put16(pixels, start - 2, before);
    }
    if ((end & 2) != 0) {
      Raw.put16(pixels, end, after);
    }
  }

  /** On a panel of odd width, every other row has its pairs across two words. */
  @NoInline
  private void fogAskew(int at, int end, int inverseDepth, int step) {
    for (; at != end; at += 2) {
      fogOne(at, inverseDepth);
      inverseDepth += (at & 2) == 0 ? step : 0;
    }
  }

  @NoInline
  private void fogDrawn(int at, int end) {
    fogDrawnPairs(at, end, false);
  }

  @NoInline
  private void fogDrawnSwapped(int at, int end) {
    fogDrawnPairs(at, end, true);
  }

  /** Two pixels share a level unless their depths are as far apart as that level is deep. */
  @Inline
  private void fogDrawnPairs(int at, int end, boolean swapped) {
    @Const byte[] depths = strip.depth;
    byte[] pixels = strip.color;
    int toColor = strip.toColor;
    int shift = Planes.TO_DEPTH_BITS - view.depthBits;
    int even = Core.settle(EVEN);
    int odd = Core.settle(ODD);
    int here = level;
    while (at != end) {
      if (Raw.s32(depths, at) == 0) {
        at += 4;
        continue;
      }
      int depth = Raw.u16(depths, at);
      here = depth == 0 ? here : levelAt(depth << shift, here);
      int min = Math.max((bounds[here + 1] - 1 >> shift) + 1, 1);
      int range = (bounds[here] - 1 >> shift) + 1 - min;
      int start = at;
      if (here == 0) {
        while (at != end && Raw.u16(depths, at) >= min && Raw.u16(depths, at + 2) >= min) {
          at += 4;
        }
      } else if (depth != 0) {
        int lowest = Math.max(min - (here == LEVELS ? 0 : range), 1);
        int wider = here == LEVELS ? range : min + 2 * range - lowest;
        int kept = LEVELS - here;
        int evenOffset = evenFog * here + EVEN_HALVES;
        int oddOffset = oddFog * here + Pixels.HALF_STEPS;
        while (Integer.compareUnsigned(Raw.u16(depths, at + 2) - lowest, wider) < 0) {
          int pair = Raw.s32(pixels, at + toColor);
          Raw.put32(
              pixels, at + toColor, mix(pair, kept, evenOffset, oddOffset, even, odd, swapped));
          at += 4;
          if (at == end || Integer.compareUnsigned(Raw.u16(depths, at) - min, range) >= 0) {
            break;
          }
        }
      }
      if (at == start) {
        level = here;
        fogDrawnSingly(at, at + 4);
        at += 4;
      }
    }
    level = here;
  }

  @NoInline
  private void fogDrawnSingly(int at, int end) {
    for (; at != end; at += 2) {
      int depth = Raw.u16(strip.depth, at);
      if (depth != 0) {
        fogOne(at + strip.toColor, depth << Planes.TO_DEPTH_BITS - view.depthBits);
      }
    }
  }

  @Inline
  private void fogOne(int at, int inverseDepth) {
    level = levelAt(inverseDepth, level);
    int evenOffset = evenFog * level + EVEN_HALVES;
    int oddOffset = oddFog * level + Pixels.HALF_STEPS;
    int stored = Raw.u16(strip.color, at);
    Raw.put16(
        strip.color,
        at,
        mix(stored, LEVELS - level, evenOffset, oddOffset, EVEN, ODD, strip.highByteFirst));
  }

  @Inline
  private int levelAt(int inverseDepth, int guess) {
    while (inverseDepth >= bounds[guess] && guess != 0) {
      guess--;
    }
    while (inverseDepth < bounds[guess + 1] && guess != LEVELS) {
      guess++;
    }
    return guess;
  }

  @Inline
  private static int mix(
      int stored, int kept, int evenOffset, int oddOffset, int even, int odd, boolean swapped) {
    int pair = swapped ? Arithmetic.swapBytePairs(stored) : stored;
    int mixed =
        ((pair & even) * kept + evenOffset >>> 5 & even)
            | ((pair >>> 5 & odd) * kept + oddOffset & ~even);
    return swapped ? Arithmetic.swapBytePairs(mixed) : mixed;
  }
}
