package org.facet3d.engine.effect;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.SmallStyle;

/** Fits the words of {@link EffectLoops} to what they are at the corners of a small triangle. */
@Hot
final class SmallPlanes {
  private static final int STEEPEST = 1 << 18;

  private final SmallFace face;
  private final EffectLoops runs;

  SmallPlanes(SmallFace face, EffectLoops runs) {
    this.face = face;
    this.runs = runs;
  }

  /**
   * Whether nothing may change across the triangle. It is a sliver under a quarter of a pixel
   * thick, whose pixels may lie just outside it, where so steep a plane would overshoot and wrap.
   */
  @Inline
  static boolean isLevel(SmallFace face) {
    return ((face.acrossB + STEEPEST)
                | (face.acrossC + STEEPEST)
                | (face.downB + STEEPEST)
                | (face.downC + STEEPEST))
            >>> 19
        != 0;
  }

  /** Fits a word of {@link RunColors#levels} that has no offset. */
  @NoInline
  void fitOneMultiplier(int a, int b, int c) {
    fitHalf(EffectLoops.GREENS, a >>> 16, b >>> 16, c >>> 16, 8, 0x10001, false);
  }

  /** Fits any word of {@link RunColors#levels}. */
  @Inline
  void fitLevels(int a, int b, int c) {
    fitHalves(EffectLoops.GREENS, a, b, c, 8);
  }

  /** Fits a multiplier, from corners as 0xRRGGBB, and leaves the offset's green at nothing. */
  @NoInline
  void fitMultiplier(int a, int b, int c) {
    fitChannel(EffectLoops.MULTIPLIER, a, b, c, 2, 1, false);
    fitChannel(EffectLoops.MULTIPLIER, a, b, c, 0, 0x10000, true);
    fitChannel(EffectLoops.GREENS, a, b, c, 1, 0x10000, false);
  }

  /**
   * Fits an offset, from corners as 0xRRGGBB under any top byte, after the multiplier if there is
   * one.
   */
  @NoInline
  void fitOffset(int a, int b, int c, boolean withMultiplier) {
    fitChannel(EffectLoops.OFFSET, a, b, c, 2, 1, false);
    fitChannel(EffectLoops.OFFSET, a, b, c, 0, 0x10000, true);
    fitChannel(EffectLoops.GREENS, a, b, c, 1, 1, withMultiplier);
  }

  /**
   * Turns a listed face's words into those of {@link SmallStyle#RAMP}, from corners as for an
   * offset.
   */
  @Inline
  static void fitRamp(SmallFace face, int a, int b, int c) {
    if (isLevel(face)) {
      face.level();
    }
    int red = SmallStyle.RED_FRACTION;
    int blue = SmallStyle.BLUE_FRACTION;
    int green = SmallStyle.GREEN_FRACTION;
    int up = 24 - blue;
    int across = face.depthAcross + slope(face, a, b, c, 1, green, false);
    int down = face.depthDown + slope(face, a, b, c, 1, green, true);
    face.depth = face.atTopRow(face.depth + origin(face, a, b, c, 1, green), across, down);
    face.depthAcross = across;
    face.depthDown = down;
    across = slope(face, a, b, c, 2, red, false) + (slope(face, a, b, c, 0, blue, false) << up);
    down = slope(face, a, b, c, 2, red, true) + (slope(face, a, b, c, 0, blue, true) << up);
    int tone = origin(face, a, b, c, 2, red) + (origin(face, a, b, c, 0, blue) << up);
    face.tone = face.atTopRow(tone + (1 << red - 1) + (1 << 23), across, down);
    face.toneAcross = across;
    face.toneDown = down;
  }

  /** A channel at the face's own pixel, with so many fraction bits. */
  @Inline
  private static int origin(SmallFace face, int a, int b, int c, int channel, int bits) {
    int atA = Rgb.channel(a, channel);
    int toB = Rgb.channel(b, channel) - atA;
    int toC = Rgb.channel(c, channel) - atA;
    return (atA << bits) + (toB * face.weightB + toC * face.weightC >> 15 - bits);
  }

  /** What a row adds to that, or else a column. */
  @Inline
  private static int slope(
      SmallFace face, int a, int b, int c, int channel, int bits, boolean down) {
    int atA = Rgb.channel(a, channel);
    int toB = (Rgb.channel(b, channel) - atA) * (down ? face.downB : face.acrossB);
    int toC = (Rgb.channel(c, channel) - atA) * (down ? face.downC : face.acrossC);
    return toB + toC + (1 << 15 - bits) >> 16 - bits;
  }

  /** Fits a colour that is mixed in linear light, from corners as for {@link #fitOffset}. */
  @NoInline
  void fitLinear(int a, int b, int c) {
    fitLinearChannel(EffectLoops.COLOR, a, b, c, 0, 1, false);
    fitLinearChannel(EffectLoops.COLOR, a, b, c, 2, 0x10000, true);
    fitLinearChannel(EffectLoops.ALPHA, a, b, c, 1, 1, false);
  }

  /** Fits a word whose halves are any values that keep {@link Rgb#MARGIN} from wrapping. */
  @NoInline
  void fitFinely(int word, int a, int b, int c) {
    fitHalves(word, a, b, c, 4);
  }

  /** Fits a word that is one number. */
  @NoInline
  void fitWhole(int word, int a, int b, int c) {
    runs.set(
        word,
        a + weigh(b - a, 2 * face.weightB, c - a, 2 * face.weightC),
        weigh(b - a, face.acrossB, c - a, face.acrossC),
        weigh(b - a, face.downB, c - a, face.downC));
  }

  @Inline
  private void fitHalves(int word, int a, int b, int c, int dropped) {
    fitHalf(word, a & 0xFFFF, b & 0xFFFF, c & 0xFFFF, dropped, 1, false);
    fitHalf(word, a >>> 16, b >>> 16, c >>> 16, dropped, 0x10000, true);
  }

  @Inline
  private void fitChannel(int word, int a, int b, int c, int channel, int place, boolean adds) {
    int atA = Rgb.channel(a, channel);
    int toB = Rgb.channel(b, channel) - atA;
    int toC = Rgb.channel(c, channel) - atA;
    fit(word, (atA << 8) + 0x80, toB, toC, 8, place, adds);
  }

  @Inline
  private void fitLinearChannel(
      int word, int a, int b, int c, int channel, int place, boolean adds) {
    int atA = Rgb.linearOf(a, channel);
    int toB = Rgb.linearOf(b, channel) - atA;
    int toC = Rgb.linearOf(c, channel) - atA;
    fit(word, atA, toB >> 4, toC >> 4, 4, place, adds);
  }

  @Inline
  private void fitHalf(int word, int a, int b, int c, int dropped, int place, boolean adds) {
    fit(word, a, (b - a) >> dropped, (c - a) >> dropped, dropped, place, adds);
  }

  /**
   * Fits one half of a word.
   *
   * @param dropped the bits that the half has below those of the differences from the first corner
   * @param place multiplies the half into its place
   * @param adds whether the word already has its other half
   */
  @Inline
  private void fit(int word, int atA, int toB, int toC, int dropped, int place, boolean adds) {
    int half = 1 << (15 - dropped);
    int first = (atA + ((toB * face.weightB + toC * face.weightC) >> (15 - dropped))) * place;
    runs.origin[word] = Core.settle(adds ? runs.origin[word] + first : first);
    int perColumn = ((toB * face.acrossB + toC * face.acrossC + half) >> (16 - dropped)) * place;
    runs.across[word] = adds ? runs.across[word] + perColumn : perColumn;
    int perRow = ((toB * face.downB + toC * face.downC + half) >> (16 - dropped)) * place;
    runs.down[word] = adds ? runs.down[word] + perRow : perRow;
  }

  @Inline
  private static int weigh(int toB, int ofB, int toC, int ofC) {
    long sum = Arithmetic.multiplyLong(toB, ofB) + Arithmetic.multiplyLong(toC, ofC);
    return (int) ((sum + (1 << 15)) >> 16);
  }
}
