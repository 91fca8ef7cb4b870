package org.facet3d.engine.effect;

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
import org.facet3d.engine.shade.FogLayer;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Colors;

/**
 * Mixes fog into pixels that have been painted, so that surfaces stay on the quick loops and only
 * what is seen pays. It has the levels of {@link Pixels}, and two pixels in a word share one.
 */
@Hot
@Internal
public final class FogPainter implements FogLayer {
  private static final int LEVELS = Pixels.FULL_LIGHT;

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
    evenFog = pair & ~Pixels.LIT_CHANNELS;
    oddFog = (pair & Pixels.LIT_CHANNELS) >>> 5;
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
      fogRunsSwapped(runs, link);
    } else if (present) {
      fogRunsInOrder(runs, link);
    }
  }

  @NoInline
  private void fogRunsInOrder(VisibleRuns runs, int link) {
    fogEachRun(runs, link, false);
  }

  @NoInline
  private void fogRunsSwapped(VisibleRuns runs, int link) {
    fogEachRun(runs, link, true);
  }

  /** A pair takes the inverse depth of its even column, wherever a run starts. */
  @Inline
  private void fogEachRun(VisibleRuns runs, int link, boolean swapped) {
    byte[] memory = this.memory;
    int pool = runs.pool;
    int origin = runs.inverseDepthAt(0, 0);
    int step = runs.inverseDepthAt(1, 0) - origin;
    // These count for places, whose rows are above their columns.
    int down = runs.inverseDepthAt(-1 << Runs.COLUMN_BITS, 1) - origin;
    int perRow = strip.stride - (2 << Runs.COLUMN_BITS);
    int pixels = strip.pixelAt(ClipSpace.ORIGIN, runs.top);
    int here = level;
    do {
      int run = pool + link;
      int start = Raw.u16(memory, run + Runs.START);
      int end = Raw.u16(memory, run + Runs.END);
      link = Raw.u16(memory, run + Runs.LINK);
      if (start == end) {
        continue;
      }
      int inverseDepth = origin + down * Runs.row(start) + step * (start & ~1);
      here = levelAt(inverseDepth, here);
      if (here != 0 || inverseDepth + step * (end - start) < bounds[1]) {
        int row = pixels + Runs.row(start) * perRow;
        if ((row & 2) != 0) {
          fogAskew(row + 2 * start, row + 2 * end, inverseDepth, 2 * step);
        } else {
          fogPairs(row + 2 * start, row + 2 * end, inverseDepth, 2 * step, here, swapped);
        }
      }
    } while (link != 0);
    level = here;
  }

  /** Mixes whole words from a level on, and then puts back any pixel that lay outside the run. */
  @Inline
  private void fogPairs(int start, int end, int inverseDepth, int step, int here, boolean swapped) {
    byte[] pixels = strip.color;
    int at = start & ~3;
    int last = end + 2 & ~3;
    int before = Raw.u16(pixels, at);
    int after = Raw.u16(pixels, last - 2);
    int away = step >> 31;
    int pace = Math.abs(step) | 1;
    for (; ; here -= away | 1) {
      // How far the inverse depth is from the level's bound on the side that it is going to.
      int left = bounds[here - away] - 1 - inverseDepth ^ away;
      int stop = last;
      if (here != (LEVELS & away)) {
        if (left < 0) {
          continue;
        }
        int pairs = Arithmetic.divide(left, pace) + 1;
        inverseDepth += step * pairs;
        stop = pairs < last - at >> 2 ? at + 4 * pairs : last;
      }
      fogLevel(pixels, at, stop, here, swapped);
      if ((at = stop) == last) {
        break;
      }
    }
    if ((start & 2) != 0) {
      Raw.put16(pixels, start - 2, before);
    }
    if ((end & 2) != 0) {
      Raw.put16(pixels, end, after);
    }
  }

  @Inline
  private void fogLevel(byte[] pixels, int at, int stop, int here, boolean swapped) {
    if (here == LEVELS) {
      int pair = Pixels.order(pixel, swapped) * 0x10001;
      do {
        Raw.put32(pixels, at, pair);
      } while ((at += 4) != stop);
    } else if (here != 0) {
      int evenOffset = evenFog * here + Pixels.EVEN_HALF_STEPS;
      int oddOffset = oddFog * here + Pixels.HALF_STEPS;
      do {
        int pair = Raw.s32(pixels, at);
        Raw.put32(
            pixels,
            at,
            mix(pair, LEVELS - here, evenOffset, oddOffset, Pixels.LIT_CHANNELS, swapped));
      } while ((at += 4) != stop);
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
    int channels = Core.settle(Pixels.LIT_CHANNELS);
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
        int evenOffset = evenFog * here + Pixels.EVEN_HALF_STEPS;
        int oddOffset = oddFog * here + Pixels.HALF_STEPS;
        while (Integer.compareUnsigned(Raw.u16(depths, at + 2) - lowest, wider) < 0) {
          int pair = Raw.s32(pixels, at + toColor);
          Raw.put32(
              pixels, at + toColor, mix(pair, kept, evenOffset, oddOffset, channels, swapped));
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
    if (level == 0) {
      return;
    }
    int evenOffset = evenFog * level + Pixels.EVEN_HALF_STEPS;
    int oddOffset = oddFog * level + Pixels.HALF_STEPS;
    int stored = Raw.u16(strip.color, at);
    Raw.put16(
        strip.color,
        at,
        mix(
            stored,
            LEVELS - level,
            evenOffset,
            oddOffset,
            Pixels.LIT_CHANNELS,
            strip.highByteFirst));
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
      int stored, int kept, int evenOffset, int oddOffset, int channels, boolean swapped) {
    int pair = swapped ? Arithmetic.swapBytePairs(stored) : stored;
    int mixed = Pixels.lightPair(pair, kept, evenOffset, oddOffset, channels);
    return swapped ? Arithmetic.swapBytePairs(mixed) : mixed;
  }
}
