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
    bounds[LEVELS + 1] = Integer.MIN_VALUE;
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
  public boolean hides(VisibleRuns runs, int link) {
    for (; present && link != 0; link = Raw.u16(memory, runs.pool + link + Runs.LINK)) {
      int start = Raw.u16(memory, runs.pool + link + Runs.START);
      int end = Raw.u16(memory, runs.pool + link + Runs.END);
      if (start != end
          && Math.max(
                  runs.inverseDepthAt(Runs.column(start) & ~1, Runs.row(start)),
                  runs.inverseDepthAt(Runs.column(end - 1), Runs.row(start)))
              >= bounds[LEVELS]) {
        return false;
      }
    }
    return present;
  }

  @Override
  public void fogRuns(VisibleRuns runs, int link) {
    if (!present) {
      return;
    }
    if ((strip.width & 1) != 0) {
      fogRunsSingly(runs, link);
    } else if (strip.highByteFirst) {
      fogRunsSwapped(runs, link);
    } else {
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

  /**
   * A pair takes the inverse depth of its even column, wherever a run starts. Whole words are
   * mixed, and any pixel that lay outside the run is then put back.
   */
  @Inline
  private void fogEachRun(VisibleRuns runs, int link, boolean swapped) {
    byte[] memory = this.memory;
    byte[] pixels = strip.color;
    int origin = runs.inverseDepthAt(0, 0);
    int step = runs.inverseDepthAt(1, 0) - origin;
    // These count for places, whose rows are above their columns.
    int down = runs.inverseDepthAt(-1 << Runs.COLUMN_BITS, 1) - origin;
    int perRow = strip.stride - (2 << Runs.COLUMN_BITS);
    int corner = strip.pixelAt(ClipSpace.ORIGIN, runs.top);
    int channels = Core.settle(Pixels.LIT_CHANNELS);
    int pace = Math.abs(2 * step) | 1;
    int here = level;
    int min = bounds[here + 1];
    int limit = bounds[here];
    do {
      int run = runs.pool + link;
      int start = Raw.u16(memory, run + Runs.START);
      int end = Raw.u16(memory, run + Runs.END);
      link = Raw.u16(memory, run + Runs.LINK);
      if (start == end) {
        continue;
      }
      int rowDepth = origin + down * Runs.row(start);
      int inverseDepth = rowDepth + step * (start & ~1);
      int lastDepth = rowDepth + step * (end - 1 & ~1);
      if (inverseDepth >= bounds[1] && lastDepth >= bounds[1]) {
        continue;
      }
      int row = corner + Runs.row(start) * perRow;
      int at = row + 2 * (start & ~1);
      int last = row + 2 * (end - 1 & ~1) + 4;
      int first = at;
      int before = Raw.u16(pixels, at);
      int after = Raw.u16(pixels, last - 2);
      do {
        while (inverseDepth >= limit && here != 0) {
          min = limit;
          limit = bounds[--here];
        }
        while (inverseDepth < min) {
          limit = min;
          min = bounds[++here + 1];
        }
        int stop = last;
        if (lastDepth < min || (lastDepth >= limit && here != 0)) {
          int room = lastDepth < min ? inverseDepth - min : limit - 1 - inverseDepth;
          int pairs = Arithmetic.divide(Math.max(room, 0), pace) + 1;
          inverseDepth += 2 * step * pairs;
          stop = pairs < last - at >> 2 ? at + 4 * pairs : last;
        }
        fogLevel(pixels, at, stop, here, channels, swapped);
        at = stop;
      } while (at != last);
      if ((start & 1) != 0) {
        Raw.put16(pixels, first, before);
      }
      if ((end & 1) != 0) {
        Raw.put16(pixels, last - 2, after);
      }
    } while (link != 0);
    level = here;
  }

  @Inline
  private void fogLevel(byte[] pixels, int at, int stop, int here, int channels, boolean swapped) {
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
        Raw.put32(pixels, at, mix(pair, LEVELS - here, evenOffset, oddOffset, channels, swapped));
      } while ((at += 4) != stop);
    }
  }

  /** On a panel of odd width, every other row has its pairs across two words. */
  @NoInline
  private void fogRunsSingly(VisibleRuns runs, int link) {
    for (; link != 0; link = Raw.u16(memory, runs.pool + link + Runs.LINK)) {
      int end = Raw.u16(memory, runs.pool + link + Runs.END);
      for (int place = Raw.u16(memory, runs.pool + link + Runs.START); place != end; place++) {
        int x = Runs.column(place);
        fogOne(
            strip.pixelAt(ClipSpace.ORIGIN + x, runs.top + Runs.row(place)),
            runs.inverseDepthAt(x, Runs.row(place)));
      }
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
      int min = (Math.max(bounds[here + 1], 1) - 1 >> shift) + 1;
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
    while (inverseDepth < bounds[guess + 1]) {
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
