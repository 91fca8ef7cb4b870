package org.facet3d.engine.effect;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.engine.raster.Pixels;

/** Packs light into the words that {@link EffectLoops} interpolates, and makes pixels from them. */
final class RunColors {
  /** Half a level in both halves of a word, which errors in stepping stay within. */
  private static final int HALVES = 0x00800080;

  private RunColors() {}

  /** The {@link EffectLoops#OFFSET} or {@link EffectLoops#MULTIPLIER} word of a colour. */
  @Inline
  static int outer(int rgb) {
    return rgb << 24 | (rgb >> 8 & 0xFF00) | HALVES;
  }

  @Inline
  static int greens(int multiplier, int offset) {
    return (multiplier & 0xFF00) << 16 | (offset & 0xFF00) | HALVES;
  }

  /**
   * A grey multiplier above its sum with the offset, so that rounding leaves that sum whole. Each
   * counts 1024 to one of the levels of {@link Pixels}, and has half a level more.
   */
  @Inline
  static int levels(int multiplier, int offset) {
    return (multiplier + 5) >> 1 << 24 | (multiplier + offset + 5) >> 1 << 8 | HALVES;
  }

  /** What the two {@link #levels} add to a lit spread texel. */
  @Inline
  static int offsetOf(int level, int sum, int spreadOffset) {
    return sum > level ? (sum - level) * spreadOffset : 0;
  }

  /** A level times a fraction, which is a level too. */
  @Inline
  static int thinned(int level, int weight) {
    return (level * weight + Pixels.FULL_LIGHT / 2) >>> 5;
  }

  /** One channel of the surface's own colour, given that channel of the linear one. */
  @Inline
  static int surface(
      int features, @Const byte[] bytes, int entry, int texel, int channel, int linear) {
    if (!EffectLoops.has(features, EffectLoops.TEXTURED)) {
      return EffectLoops.has(features, EffectLoops.COLORED) ? Rgb.fromLinear(linear) : 0;
    }
    int level =
        EffectLoops.has(features, EffectLoops.BILINEAR)
            ? Rgb.channel(texel, channel)
            : Raw.u8(bytes, entry + channel);
    return EffectLoops.has(features, EffectLoops.COLORED)
        ? Rgb.fromLinear(Rgb.timesLevel(linear, level))
        : level;
  }

  /** Lights one channel, and gives it eight fraction bits. */
  @Inline
  static int light(int features, int surface, int multiplier, int offset) {
    if (!EffectLoops.has(features, EffectLoops.TEXTURED | EffectLoops.COLORED)) {
      return offset;
    }
    if (EffectLoops.has(features, EffectLoops.HAS_OFFSET)) {
      return surface * multiplier + offset;
    }
    return EffectLoops.has(features, EffectLoops.TEXTURED) ? surface * multiplier : surface << 8;
  }

  /** Blends and dithers channels with eight fraction bits, and gives RGB565. */
  @Inline
  static int finish(
      int features, int red, int green, int blue, int behind, int weight, int pattern) {
    if (EffectLoops.has(features, EffectLoops.BLENDED)) {
      // Each channel behind is taken from the middle of its step, so a faint layer leaves it be.
      red = blend((behind & 0xF800) + 0x400, red, weight);
      green = blend((behind << 5 & 0xFC00) + 0x200, green, weight);
      blue = blend((behind << 11 & 0xF800) + 0x400, blue, weight);
    }
    if (EffectLoops.has(features, EffectLoops.DITHERED)) {
      // A panel's steps are a 31st and a 63rd of white, not a 32nd and a 64th.
      int outer = Core.settle(249);
      red = (red >> 8) * outer + (pattern >>> 21);
      green = (green >> 8) * (outer + 4) + (pattern >>> 22);
      blue = (blue >> 8) * outer + (pattern >>> 21);
    }
    return pack(red, green, blue);
  }

  @Inline
  private static int blend(int behind, int front, int weight) {
    return behind + ((front - behind) * weight >> 8);
  }

  /**
   * A colour that is rounded to RGB565 by being cut short. A panel's steps are a 31st and a 63rd of
   * white, so this also keeps two levels from wrapping at both ends.
   */
  @Inline
  static int rounded(int rgb) {
    int green = Rgb.channel(rgb, 1);
    return ((rgb & Rgb.OUTER) * 249 + 0x4000400 >>> 8 & Rgb.OUTER)
        | green + 2 - (3 * green + 8 >> 8) << 8;
  }

  /** The RGB565 that a ramp gives where it has this colour, so that an even neighbour matches. */
  @Inline
  static int cutShort(int rgb) {
    return pack(rgb >> 8, rgb, rgb << 8);
  }

  /** RGB565 from channels with eight fraction bits, whatever lies above them. */
  @Inline
  static int pack(int red, int green, int blue) {
    return (red & 0xF800) | (green >> 5 & 0x07E0) | (blue >> 11 & 0x1F);
  }
}
