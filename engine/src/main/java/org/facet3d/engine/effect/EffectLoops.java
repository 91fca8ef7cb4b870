package org.facet3d.engine.effect;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;

/**
 * Tests and paints a list of runs of pixels, across which everything changes linearly. A pixel is
 * the surface's colour times a multiplier, plus an offset; a solid colour is all in the offset. One
 * loop is written, and C gets a copy of it for each common set of features.
 */
@Hot
final class EffectLoops {
  static final int TEXTURED = 1;

  /**
   * Feature: a texture is under white light. One multiplication lights a spread texel, as in the
   * plain loops, and another gives the offset.
   */
  static final int GREY = 2;

  /**
   * Feature: a texel's offset may be more than nothing, or a linear colour has a multiplier and an
   * offset.
   */
  static final int HAS_OFFSET = 4;

  static final int CUT_OUT = 8;
  static final int BLENDED = 16;
  static final int DITHERED = 32;

  /** Feature: a colour in linear light multiplies the texel, or stands for it. */
  static final int COLORED = 64;

  /** Feature: the texture is read by the {@link Sampler}. */
  static final int SAMPLED = 128;

  static final int BILINEAR = 256;

  /** Feature: there is one run, which is known to be visible and needs no depths. */
  static final int VISIBLE = 512;

  /** Feature: the multiplier and the offset are the same everywhere. */
  static final int EVEN = 1024;

  /** The first of the words that are interpolated, with inverse depth in its high half. */
  static final int DEPTH = 0;

  /**
   * The multiplier's green above the offset's, in 256ths of a level; or, if grey, {@link
   * RunColors#levels}.
   */
  static final int GREENS = 1;

  /** Blue above red, in 256ths of a level. */
  static final int OFFSET = 2;

  static final int MULTIPLIER = 3;

  /** A word for {@link Batch#texel}; or, if sampled, u alone. A tile is 65536. */
  static final int UV = 4;

  static final int V = 5;

  /** In linear light with {@link Rgb#MARGIN}: red above blue; and green below the alpha. */
  static final int COLOR = 6;

  static final int ALPHA = 7;
  static final int WORDS = 8;

  /** A run's bytes: its column and row, from those of {@link #moveTo}; its length. */
  private static final int RUN_X = 0;

  private static final int RUN_Y = 1;
  private static final int RUN_LENGTH = 2;
  private static final int RUN_BYTES = 4;

  /** The features that concern what becomes of a colour. */
  private static final int ENDINGS = CUT_OUT | BLENDED | DITHERED;

  /** Thresholds in 256ths of a step for four columns, the first in the highest byte. */
  private static final int[] BAYER = {0x088828A8, 0xC848E868, 0x38B81898, 0xF878D858};

  /** Each word at the pixel of {@link #moveTo}, and its change per column and per row. */
  final int[] origin = new int[WORDS];

  final int[] across = new int[WORDS];
  final int[] down = new int[WORDS];

  /** The address after the last run. */
  int listEnd;

  /** The least alpha that a cut-out draws. */
  int cutoff;

  /** The weight from 0 to 256 of all that is blended. */
  int opacity;

  /** The spread colour of a grey texture's offset. */
  int spreadOffset;

  final Sampler sampler;

  private int start;
  private int column;
  private int row;
  private final Strip strip;
  private final Batch batch;
  private final byte[] list = new byte[Slot.SMALL_PIXELS * RUN_BYTES];

  EffectLoops(Strip strip, Batch batch) {
    this.strip = strip;
    this.batch = batch;
    sampler = new Sampler(batch);
  }

  /** Whether a set of features has loops of its own for a run that is {@link #VISIBLE}. */
  @Inline
  static boolean hasVisibleLoop(int features) {
    return (features & ~(TEXTURED | GREY | HAS_OFFSET | EVEN)) == VISIBLE;
  }

  /** Chooses the pixel that runs count from, and returns the address of the list's first run. */
  @Inline
  int moveTo(int x, int y) {
    start = strip.origin + y * strip.stride + 2 * x;
    column = x;
    row = y;
    return Raw.address(list, 0);
  }

  /** Writes a run at an address in the list, and returns the next address. */
  @Inline
  int add(int run, int x, int y, int length) {
    Raw.put8(list, run + RUN_X, x);
    Raw.put8(list, run + RUN_Y, y);
    Raw.put16(list, run + RUN_LENGTH, length);
    return run + RUN_BYTES;
  }

  @Inline
  void set(int word, int atOrigin, int perColumn, int perRow) {
    origin[word] = atOrigin;
    across[word] = perColumn;
    down[word] = perRow;
  }

  /** The RGB565 of the offset at the origin. */
  @Inline
  int evenPixel() {
    return RunColors.pack(origin[OFFSET], origin[GREENS], origin[OFFSET] >>> 16);
  }

  /** Paints the list, which is not empty, in a solid colour. */
  @Inline
  void paintSolid(int features) {
    if (features == COLORED) {
      paintColors();
    } else if (features == (COLORED | VISIBLE)) {
      paintVisibleColors();
    } else if (hasVisibleLoop(features)) {
      paintVisibleRamp();
    } else if ((features & COLORED) == 0) {
      paintSoftRamp(features);
    } else {
      paintSoftColors(features);
    }
  }

  /** Paints the list, which is not empty, with a texture. */
  @Inline
  void paintTexture(int features) {
    if (hasVisibleLoop(features)) {
      paintVisibleTexture(features);
    } else if ((features & GREY) != 0) {
      paintGrey(features & ~(TEXTURED | GREY | EVEN));
    } else {
      paintTinted(features & ~(TEXTURED | EVEN));
    }
  }

  @Inline
  private void paintVisibleTexture(int features) {
    switch (features & (GREY | EVEN)) {
      case GREY | EVEN -> paintVisibleEvenGrey();
      case GREY -> paintVisibleGrey();
      case EVEN -> paintVisibleEvenTint();
      default -> paintVisibleTint();
    }
  }

  @Inline
  private void paintGrey(int others) {
    if (others == 0) {
      paintBareGrey();
    } else if (others == HAS_OFFSET) {
      paintOffsetGrey();
    } else if (others == CUT_OUT) {
      paintCutGrey();
    } else if (others == BLENDED) {
      paintBlendedGrey();
    } else if ((others & BILINEAR) != 0) {
      paintFilteredGrey(others);
    } else {
      paintAnyGrey(others);
    }
  }

  @Inline
  private void paintTinted(int others) {
    if (others == 0) {
      paintBareTint();

    } else if (others == HAS_OFFSET) {
      paintOffsetTint();
    } else if ((others & BILINEAR) != 0) {
      paintFiltered(others);
    } else if ((others & COLORED) == 0) {
      paintSoftTint(others);
    } else {
      paintColoredTexture(others);
    }
  }

  @NoInline
  private void paintVisibleRamp() {
    paintList(VISIBLE);
  }

  @NoInline
  private void paintSoftRamp(int features) {
    paintList(features & (BLENDED | DITHERED | VISIBLE));
  }

  @NoInline
  private void paintColors() {
    paintList(COLORED);
  }

  @NoInline
  private void paintVisibleColors() {
    paintList(COLORED | VISIBLE);
  }

  @NoInline
  private void paintSoftColors(int features) {
    paintList(COLORED | (features & (HAS_OFFSET | ENDINGS | VISIBLE)));
  }

  @NoInline
  private void paintVisibleEvenGrey() {
    paintList(TEXTURED | GREY | HAS_OFFSET | VISIBLE | EVEN);
  }

  @NoInline
  private void paintVisibleGrey() {
    paintList(TEXTURED | GREY | HAS_OFFSET | VISIBLE);
  }

  @NoInline
  private void paintVisibleEvenTint() {
    paintList(TEXTURED | HAS_OFFSET | VISIBLE | EVEN);
  }

  @NoInline
  private void paintVisibleTint() {
    paintList(TEXTURED | HAS_OFFSET | VISIBLE);
  }

  @NoInline
  private void paintBareGrey() {
    paintList(TEXTURED | GREY);
  }

  @NoInline
  private void paintOffsetGrey() {
    paintList(TEXTURED | GREY | HAS_OFFSET);
  }

  @NoInline
  private void paintCutGrey() {
    paintList(TEXTURED | GREY | CUT_OUT);
  }

  @NoInline
  private void paintBlendedGrey() {
    paintList(TEXTURED | GREY | BLENDED);
  }

  @NoInline
  private void paintFilteredGrey(int features) {
    paintList(TEXTURED | GREY | SAMPLED | BILINEAR | (features & (HAS_OFFSET | VISIBLE)));
  }

  @NoInline
  private void paintAnyGrey(int features) {
    paintList(TEXTURED | GREY | HAS_OFFSET | (features & (CUT_OUT | BLENDED | SAMPLED | VISIBLE)));
  }

  @NoInline
  private void paintBareTint() {
    paintList(TEXTURED);
  }

  @NoInline
  private void paintOffsetTint() {
    paintList(TEXTURED | HAS_OFFSET);
  }

  @NoInline
  private void paintSoftTint(int features) {
    paintList(TEXTURED | HAS_OFFSET | (features & (ENDINGS | SAMPLED | VISIBLE)));
  }

  @NoInline
  private void paintColoredTexture(int features) {
    paintList(TEXTURED | HAS_OFFSET | COLORED | (features & (ENDINGS | SAMPLED | VISIBLE)));
  }

  @NoInline
  private void paintFiltered(int features) {
    paintList(
        TEXTURED | HAS_OFFSET | SAMPLED | BILINEAR | (features & (ENDINGS | COLORED | VISIBLE)));
  }

  /** Words that the features do not use are worked out only on the JVM. */
  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  private void paintList(int features) {
    byte[] pixels = strip.color;
    byte[] depths = strip.depth;
    int toDepth = strip.toDepth;
    boolean swapped = strip.highByteFirst;
    @Const byte[] bytes = batch.bytes;
    Sampler sampler = this.sampler;
    int texels = batch.texels;
    int palette = has(features, GREY) ? batch.palette : sampler.colors;
    int toAlpha = sampler.colors + 3 - palette;
    int mask = batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int bitsU = sampler.fractionU;
    int bitsV = sampler.fractionV;
    int cutoff = has(features, CUT_OUT) ? this.cutoff : 1;
    int opacity = this.opacity;
    int spreadOffset = this.spreadOffset;
    boolean even = has(features, EVEN);
    int depthStep = across[DEPTH];
    int greensStep = even ? 0 : across[GREENS];
    int offsetStep = even ? 0 : across[OFFSET];
    int multiplierStep = even ? 0 : across[MULTIPLIER];
    int uvStep = across[UV];
    int verticalStep = across[V];
    int colorStep = across[COLOR];
    int alphaStep = across[ALPHA];
    int evenOffset =
        RunColors.offsetOf(origin[GREENS] >>> 26, origin[GREENS] << 16 >>> 26, spreadOffset);
    // Filtered coordinates count from the last cell, which starts as far away as can be.
    int cellU = (origin[UV] ^ Integer.MIN_VALUE) >> bitsU << bitsU;
    int cellV = 0;
    int a = 0;
    int b = 0;
    int c = 0;
    int d = 0;
    int run = Raw.address(list, 0);
    do {
      int x = has(features, VISIBLE) ? 0 : Raw.s8(list, run + RUN_X);
      int y = has(features, VISIBLE) ? 0 : Raw.s8(list, run + RUN_Y);
      int depth = wordAt(DEPTH, depthStep, x, y);
      int greens = wordAt(GREENS, greensStep, x, even ? 0 : y);
      int offset = wordAt(OFFSET, offsetStep, x, even ? 0 : y);
      int multiplier = wordAt(MULTIPLIER, multiplierStep, x, even ? 0 : y);
      int uv = wordAt(UV, uvStep, x, y);
      int v = wordAt(V, verticalStep, x, y);
      if (has(features, BILINEAR)) {
        uv -= cellU + (1 << bitsU >> 1);
        v -= cellV + (1 << bitsV >> 1);
      }
      int color = wordAt(COLOR, colorStep, x, y);
      int alphas = wordAt(ALPHA, alphaStep, x, y);
      int pattern = Integer.rotateLeft(BAYER[(row + y) & 3], 8 * (column + x));
      int at = start + y * strip.stride + 2 * x;
      int end = at + 2 * Raw.u16(list, run + RUN_LENGTH);
      do {
        int inverseDepth = depth >>> 16;
        if (has(features, VISIBLE) || inverseDepth > Raw.u16(depths, at + toDepth)) {
          int entry = palette;
          int texel = -1;
          if (has(features, BILINEAR)) {
            if (uv >> bitsU != 0 || v >> bitsV != 0) {
              int columns = uv >> bitsU << bitsU;
              int rows = v >> bitsV << bitsV;
              uv -= columns;
              v -= rows;
              cellU += columns;
              cellV += rows;
              int left = sampler.column(cellU >> bitsU);
              int right = sampler.column((cellU >> bitsU) + 1);
              int top = sampler.row(cellV >> bitsV);
              a = Raw.s32(bytes, palette + 4 * Raw.u8(bytes, top + left));
              b = Raw.s32(bytes, palette + 4 * Raw.u8(bytes, top + right));
              int bottom = sampler.row((cellV >> bitsV) + 1);
              c = Raw.s32(bytes, palette + 4 * Raw.u8(bytes, bottom + left));
              d = Raw.s32(bytes, palette + 4 * Raw.u8(bytes, bottom + right));
              if (has(features, GREY)) {
                b -= a;
                d -= b + c;
                c -= a;
              } else if (has(features, CUT_OUT | BLENDED)) {
                int seen = Sampler.firstSeen(a, b, c, d);
                a = Sampler.unlessClear(a, seen);
                b = Sampler.unlessClear(b, seen);
                c = Sampler.unlessClear(c, seen);
                d = Sampler.unlessClear(d, seen);
              }
            }
            texel =
                has(features, GREY)
                    ? 0
                    : Sampler.mix(a, b, c, d, uv << 8 >> bitsU, v << 8 >> bitsV);
          } else if (has(features, TEXTURED)) {
            int place =
                has(features, SAMPLED)
                    ? sampler.row(v >> bitsV) + sampler.column(uv >> bitsU)
                    : texels + Batch.texel(uv, false, mask, merge, shift);
            entry += 4 * Raw.u8(bytes, place);
            texel = Raw.s32(bytes, entry);
          }
          int alpha = has(features, GREY) ? Raw.u8(bytes, entry + toAlpha) : texel >>> 24;
          alpha = has(features, COLORED) ? alpha * ((alphas >>> 24) + 1) >> 8 : alpha;
          if (!has(features, CUT_OUT | BLENDED) || alpha >= cutoff) {
            if (!has(features, VISIBLE | BLENDED)) {
              Raw.put16(depths, at + toDepth, inverseDepth);
            }
            int weight = has(features, CUT_OUT) ? opacity << 8 : (alpha + 1) * opacity;
            int behind = has(features, BLENDED) ? Pixels.order(Raw.u16(pixels, at), swapped) : 0;
            int pixel;
            if (has(features, GREY)) {
              int cover = has(features, BLENDED) ? (weight + 0x400) >> 11 : Pixels.FULL_LIGHT;
              int level = RunColors.thinned(greens >>> 26, cover);
              int lit =
                  has(features, BILINEAR)
                      ? Sampler.mixSpread(a, b, c, d, uv, v, level, bitsU, bitsV)
                      : texel * level;
              if (has(features, HAS_OFFSET)) {
                int sum = RunColors.thinned(greens << 16 >>> 26, cover);
                lit += even ? evenOffset : RunColors.offsetOf(level, sum, spreadOffset);
              }
              lit += Pixels.spread(behind) * (Pixels.FULL_LIGHT - cover);
              pixel = Pixels.gather(lit);
            } else {
              int red = RunColors.surface(features, bytes, entry, texel, 2, color >>> 16);
              int green = RunColors.surface(features, bytes, entry, texel, 1, alphas & 0xFFFF);
              int blue = RunColors.surface(features, bytes, entry, texel, 0, color & 0xFFFF);

              red = RunColors.light(features, red, multiplier >> 8 & 0xFF, offset & 0xFFFF);
              green = RunColors.light(features, green, greens >>> 24, greens & 0xFFFF);
              blue = RunColors.light(features, blue, multiplier >>> 24, offset >>> 16);
              pixel = RunColors.finish(features, red, green, blue, behind, weight >> 8, pattern);
            }
            Pixels.put(pixels, at, pixel, swapped);
          }
        }
        depth += depthStep;
        greens += greensStep;
        offset += offsetStep;
        multiplier += multiplierStep;
        uv += uvStep;
        v += verticalStep;
        color += colorStep;
        alphas += alphaStep;
        pattern = Integer.rotateLeft(pattern, 8);
        at += 2;
      } while (at != end);
      run += RUN_BYTES;
    } while (!has(features, VISIBLE) && run != listEnd);
  }

  @Inline
  static boolean has(int features, int any) {
    return (features & any) != 0;
  }

  @Inline
  private int wordAt(int word, int perColumn, int x, int y) {
    return origin[word] + perColumn * x + down[word] * y;
  }
}
