package org.facet3d.engine.effect;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.math.Colors;

/**
 * How thick the fog is at each inverse depth in one frame. Depths are measured in 1024ths of the
 * near distance in perspective, and as inverse depth counted backwards in an orthographic view.
 */
@Hot
final class Fog {
  /** A triangle or a run whose levels differ by no more than this is fogged evenly. */
  static final int EVEN = 3;

  private static final int DEPTH_BITS = 22;
  private static final int DEEPEST = 1 << 29;

  /** Whether the loops must fog the batch's cluster as they paint it. */
  boolean present;

  int color;

  /** The spread colour that a grey texture is offset towards: the fog's, or a highlight's. */
  int spreadOffset;

  private boolean anywhere;
  private boolean late;
  private int spreadColor;

  /**
   * The change in inverse depth that makes a sixteenth of the fog, where it starts and where it
   * ends.
   */
  int sixteenthAtStart;

  int sixteenthAtEnd;

  private boolean orthographic;
  private int start;
  private int span;

  /** Levels per unit of depth, with {@link #DEPTH_BITS} fraction bits. */
  private int slope;

  void begin(EffectsData effects, View view) {
    anywhere = effects.fogEnd != 0;
    late = view.fogIsLate;
    if (!anywhere) {
      return;
    }
    // The loops cut colours short, and the thickest fog must match a background that is rounded.
    int pixel = Colors.rgb565(effects.fogColor);
    spreadColor = Pixels.spread(pixel);
    color = 0;
    for (int i = 0; i < 3; i++) {
      color |= Math.min(Rgb.channel(Colors.rgb888(pixel), i), Rgb.BRIGHTEST) << 8 * i;
    }
    orthographic = view.orthographic;
    start = measure(effects.fogStart, view);
    span = Math.max(measure(effects.fogEnd, view) - start, 1);
    slope = Arithmetic.divide((255 << DEPTH_BITS) + span - 1, span);
    sixteenthAtStart = sixteenthAt(start);
    sixteenthAtEnd = sixteenthAt(start + span);
  }

  /** Turns to a cluster. A blended one comes after the {@link FogPainter}. */
  @Inline
  void select(boolean blended) {
    present = anywhere && (blended || !late);
    spreadOffset = present ? spreadColor : Pixels.spread(0xFFFF);
  }

  /** The fraction of fog in what is seen at an inverse depth, from 0 to 255. */
  @Inline
  int level(int inverseDepth) {
    int depth =
        orthographic
            ? -inverseDepth >> 13
            : Arithmetic.divide(Integer.MAX_VALUE, Math.max(inverseDepth >> 8, 4));
    return Math.min(Math.min(Math.max(depth - start, 0), span) * slope >> DEPTH_BITS, 255);
  }

  /** The same as a call, where speed matters less than size. */
  @NoInline
  int levelAt(int inverseDepth) {
    return level(inverseDepth);
  }

  /** A multiplier behind fog of some level. */
  @Inline
  int thin(int multiplier, int level) {
    return Rgb.mix(multiplier, 0, Rgb.weight(level));
  }

  /** An offset, or a colour, behind fog of some level. */
  @Inline
  int cover(int offset, int level) {
    return Rgb.mix(offset, color, Rgb.weight(level));
  }

  /** The {@link RunColors#levels} of a grey multiplier behind fog of some level. */
  @Inline
  static int levels(int multiplier, int level) {
    return RunColors.levels(multiplier * (256 - level) >> 8, level);
  }

  /** Keeps the level of each of a slot's vertices where the plain loops keep its light. */
  void levelVertices(byte[] memory, int vertex, int count, int extraBits) {
    int end = vertex + count * Slot.VERTEX_BYTES;
    for (; vertex != end; vertex += Slot.VERTEX_BYTES) {
      int inverseDepth = Surface.inverseDepth(memory, vertex) >> extraBits;
      Raw.put8(memory, vertex + Slot.VERTEX_LIGHT, level(inverseDepth));
    }
  }

  private int sixteenthAt(int depth) {
    long change =
        orthographic ? (long) span << 9 : ((long) span << 35) / ((long) depth * depth + 1);
    return (int) Math.min(change, DEEPEST);
  }

  private int measure(int depth, View view) {
    long measured;
    if (orthographic) {
      measured = (depth - view.far) * (65536 - 256) / (view.far - view.near) - 128;
    } else {
      measured = (long) depth * (1024 + 2) / view.near;
    }
    return (int) Math.max(-DEEPEST / 2, Math.min(measured, DEEPEST));
  }
}
