package org.facet3d.engine.shade;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Reciprocals;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Edges;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;

/**
 * The quick loops, for triangles under 128 pixels each way that need no perspective. Their set-up
 * stays within 32 bits.
 *
 * <p>Inverse depth (16.3 bits) and light (6.7) share one word, and v and u (16 each) another. Each
 * word is a linear function of the pixel's position, in arithmetic that wraps.
 */
@Hot
@Internal
public final class SmallTriangles {

  /**
   * What colours a triangle: its paint, or a texture of any size, or one that is {@link
   * Batch#isFullSize}.
   */
  static final int SOLID = 0;

  static final int ANY_SIZE = 1;
  static final int FULL_SIZE = 2;

  private static final int LIGHT_BITS = 13;
  private static final int LIGHT_FRACTION = 7;

  /** From a vertex's quarter levels to the word's light. */
  private static final int LIGHT_SCALE = LIGHT_FRACTION - 2;

  private static final int HALF = 1 << 15;

  /**
   * Twice three pixels' area, in 256ths. A solid triangle below that has one depth and one light.
   */
  private static final int SPECK_AREA = 1536;

  /** A textured one must be under one pixel in area and three in length, and has one texel too. */
  private static final int TEXTURED_SPECK_AREA = 512;

  private static final int SPECK_LENGTH = 48;

  /** In sixteenths of a pixel, about the width below which a backing's plane would be wild. */
  private static final int SLIVER_WIDTH = 3;

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;

  private final Ramp ramp;

  /** The bent side's lower edge, which waits here to leave registers for the upper one. */
  private int later;

  private int laterStep;

  /** Its rows, negative if it is on the left; 0 once they have been begun. */
  private int laterRows;

  /** The end of the entries being drawn. */
  private int end;

  /** For {@link #paintRow}, what a column adds to the two words. */
  private int depthStep;

  private int uvStep;

  /** For {@link #drawBehind}. */
  private int backingPixel;

  private int backingLimit;

  SmallTriangles(byte[] memory, Strip strip, Batch batch) {
    this.memory = memory;
    this.strip = strip;
    this.batch = batch;
    ramp = new Ramp(strip.highByteFirst);
  }

  /** Draws the part in the strip of a slot's small entries. */
  @Hot
  public void draw(int slot) {
    int entry = nextOrLast(Raw.s32(memory, slot + Slot.SOLID_ENTRIES) - Slot.ENTRY_BYTES);
    end = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    if (isBeforeEnd(entry)) {
      entry = batch.smooth ? drawSmooth(entry) : drawFlat(entry);
    }
    end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    if (!isBeforeEnd(entry)) {
      return;
    }
    // Where rotating is cheap, one loop serves both byte orders.
    if (!batch.isFullSize()) {
      drawTextured(entry);
    } else if (!Core.hasRotate() && strip.highByteFirst) {
      drawFullSizeSwapped(entry);
    } else {
      drawFullSize(entry);
    }
  }

  @NoInline
  private int drawFlat(int entry) {
    return drawEach(entry, false, SOLID, false);
  }

  @NoInline
  @Hot
  private int drawSmooth(int entry) {
    return drawEach(entry, true, SOLID, false);
  }

  @NoInline
  private void drawTextured(int entry) {
    drawEach(entry, true, ANY_SIZE, strip.highByteFirst);
  }

  @NoInline
  @Hot
  private void drawFullSize(int entry) {
    drawEach(entry, true, FULL_SIZE, false);
  }

  @NoInline
  private void drawFullSizeSwapped(int entry) {
    drawEach(entry, true, FULL_SIZE, true);
  }

  @NoInline
  @Hot
  private void drawSolidMedium(int entry) {
    ramp.choose(batch.color(Raw.u8(memory, entry + Slot.ENTRY_PAINT)));
    drawOne(entry, true, SOLID, false, null, SmallEffects.MEDIUM);
  }

  @NoInline
  private void drawTexturedMedium(int entry) {
    drawOne(entry, true, ANY_SIZE, false, null, SmallEffects.MEDIUM);
  }

  /** Draws from an entry that meets the strip, and returns the first past the end that does. */
  @Inline
  private int drawEach(int entry, boolean shaded, int texture, boolean swapped) {
    boolean textured = texture != SOLID;
    int paint = -1;
    do {
      if (Raw.u8(memory, entry + Slot.ENTRY_CORNERS) < Slot.LARGE) {
        if (shaded && !textured && Raw.u8(memory, entry + Slot.ENTRY_PAINT) != paint) {
          paint = Raw.u8(memory, entry + Slot.ENTRY_PAINT);
          ramp.choose(batch.color(paint));
        }
        drawOne(entry, shaded, texture, swapped, null, SmallEffects.PLAIN);
      } else if ((Raw.u8(memory, entry + Slot.ENTRY_CORNERS) & Slot.LARGE) == 0) {
        if (textured) {
          drawTexturedMedium(entry);
        } else {
          drawSolidMedium(entry);
          paint = -1;
        }
      }
      entry = nextOrLast(entry);
    } while (isBeforeEnd(entry));
    return entry;
  }

  @Inline
  private boolean isBeforeEnd(int entry) {
    return Integer.compareUnsigned(entry, end) < 0;
  }

  /** The next entry that meets the strip. The word after a plain slot's entries always does. */
  @Inline
  private int nextOrLast(int entry) {
    int probe = strip.probe;
    int carries = Core.settle(Rows.CARRIES);
    do {
      entry += Slot.ENTRY_BYTES;
    } while ((Raw.s32(memory, entry + Slot.ENTRY_ROWS) + probe & carries) != 0);
    return entry;
  }

  /** The first entry from an address on that meets the strip, or the end. */
  @Inline
  public int nextInStrip(int entry, int end) {
    int probe = strip.probe;
    while (entry != end && !Rows.meet(Raw.s32(memory, entry + Slot.ENTRY_ROWS), probe)) {
      entry += Slot.ENTRY_BYTES;
    }
    return entry;
  }

  /**
   * Fills a small entry with a pixel, behind where it lies by the depth that it adds across a
   * pixel, and by as much again up to a limit. It then cannot hide a line that lies on it.
   */
  @NoInline
  public void drawBehind(int entry, int pixel, int limit) {
    backingPixel = pixel;
    backingLimit = limit;
    drawOne(entry, false, SOLID, false, null, SmallEffects.BACKING);
  }

  /** How far behind a surface its backing lies, given what its depth adds across a pixel. */
  @Inline
  public static int setBack(int slope, int limit) {
    return (slope >> 1) + (slope >> 3) + Math.min(slope, limit);
  }

  /** Draws one entry; effects take over its colours in any style but the plain one. */
  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  void drawOne(
      int entry, boolean shaded, int texture, boolean swapped, SmallEffects effects, int style) {
    boolean textured = texture != SOLID;
    boolean full = texture == FULL_SIZE;
    byte[] memory = this.memory;
    boolean matcap = style == SmallEffects.MATCAP;
    @Const byte[] bytes = matcap ? memory : batch.bytes;
    boolean medium = style == SmallEffects.MEDIUM;
    int top = Raw.u8(memory, entry + Slot.ENTRY_CORNERS) - (medium ? Slot.MEDIUM : 0);
    int a = batch.vertex(top);
    int b = batch.vertex(Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 1));
    int c = batch.vertex(Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 2));
    int ax = Raw.u16(memory, a + Slot.VERTEX_X);
    int ay = Raw.u16(memory, a + Slot.VERTEX_Y);
    int bx = Raw.u16(memory, b + Slot.VERTEX_X) - ax;
    int by = Core.settle(Raw.u16(memory, b + Slot.VERTEX_Y) - ay);
    int cx = Raw.u16(memory, c + Slot.VERTEX_X) - ax;
    int cy = Core.settle(Raw.u16(memory, c + Slot.VERTEX_Y) - ay);
    int area = Core.settle(bx * cy - cx * by);

    boolean listed = style == SmallEffects.LISTED;
    boolean cuts = style == SmallEffects.CUT_TEXTURE;
    boolean dithersLight = style == SmallEffects.DITHERED_TEXTURE;
    boolean dithersTone = style == SmallEffects.DITHERED_RAMP;
    boolean toned = style == SmallEffects.RAMP || dithersTone;
    boolean ramped = style <= SmallEffects.PLAIN && shaded;
    boolean smooth = ramped && (!(textured || medium) || batch.smooth);
    int lowBits = shaded || toned ? LIGHT_BITS : 0;
    boolean speck =
        textured
            ? isWithin(area, TEXTURED_SPECK_AREA)
                && !listed
                && cy < SPECK_LENGTH
                && isWithin(bx, SPECK_LENGTH)
                && isWithin(cx, SPECK_LENGTH)
            : style != SmallEffects.BACKING && isWithin(area, SPECK_AREA);
    int depth;
    int depthAcross = 0;
    int depthDown = 0;
    // What a column and a row add to the weights of the second and third corner, in Q16; and those
    // weights, in Q15, at the pixel centre just after the top corner. Those named "less" subtract.
    int weightB = 0;
    int weightC = 0;
    int acrossB = 0;
    int lessAcrossC = 0;
    int lessDownB = 0;
    int downC = 0;
    if (speck) {
      depth = meanWord(memory, a, b, c, smooth);
      if (ramped && (medium || textured) && !smooth) {
        depth =
            (depth >> LIGHT_BITS << LIGHT_BITS)
                + ((Raw.u8(memory, entry + Slot.ENTRY_ROWS) & Rows.FREE_BITS) << LIGHT_FRACTION);
      }
    } else {
      int inverse = Reciprocals.ofArea(area);

      weightB = weight(medium, inverse, cy * (~ax & 15) - cx * (~ay & 15));
      weightC = weight(medium, inverse, bx * (~ay & 15) - by * (~ax & 15));
      int origin = Raw.u16(memory, a + Slot.VERTEX_INVERSE_DEPTH + 2);
      int nearB = Core.settle(Raw.u16(memory, b + Slot.VERTEX_INVERSE_DEPTH + 2) - origin);
      int nearC = Raw.u16(memory, c + Slot.VERTEX_INVERSE_DEPTH + 2) - origin;
      depth = (origin << 15) + nearB * weightB + nearC * weightC << 1 >> lowBits << lowBits;
      int lightB = 0;
      int lightC = 0;
      if (smooth) {
        origin = Raw.u8(memory, a + Slot.VERTEX_LIGHT);
        lightB = Core.settle(Raw.u8(memory, b + Slot.VERTEX_LIGHT) - origin);
        lightC = Raw.u8(memory, c + Slot.VERTEX_LIGHT) - origin;
        depth += (origin << 15) + lightB * weightB + lightC * weightC >> (15 - LIGHT_SCALE);
      } else if (ramped) {
        depth += (Raw.u8(memory, entry + Slot.ENTRY_ROWS) & Rows.FREE_BITS) << LIGHT_FRACTION;
      }
      depth = Core.settle(depth);
      acrossB = weight(medium, inverse, cy << 5);
      lessAcrossC = weight(medium, inverse, by << 5);
      depthAcross =
          join(
              nearB * acrossB - nearC * lessAcrossC,
              lightB * acrossB - lightC * lessAcrossC,
              lowBits,
              medium);
      lessDownB = weight(medium, inverse, cx << 5);
      downC = weight(medium, inverse, bx << 5);
      depthDown =
          join(
              nearC * downC - nearB * lessDownB,
              lightC * downC - lightB * lessDownB,
              lowBits,
              medium);
      if (style == SmallEffects.BACKING) {
        // Rounding makes the plane of a sliver wild, so one that is that steep stays level.
        int min = Math.min(0, Math.min(nearB, nearC));
        int range = Math.max(0, Math.max(nearB, nearC)) - min;
        min += Raw.u16(memory, a + Slot.VERTEX_INVERSE_DEPTH + 2);
        int slope = (Math.abs(depthAcross) >>> 16) + (Math.abs(depthDown) >>> 16);
        int back = setBack(slope, backingLimit);
        if (slope < range
            && back < min
            && Math.abs(area) > SLIVER_WIDTH * (Math.abs(bx) + Math.abs(cx) + cy)) {
          depth -= back << 16;
        } else {
          depth = Math.max(min - Math.min(Math.max(slope, range), backingLimit), 1) << 16;
          depthAcross = 0;
          depthDown = 0;
        }
      }
    }
    int tone = 0;
    int toneAcross = 0;
    int toneDown = 0;
    if (style > SmallEffects.EVEN) {
      effects.planes.setWeights(weightB, weightC, acrossB, -lessAcrossC, -lessDownB, downC);
    }
    if (toned) {
      EffectLoops words = effects.fitRamp();
      depth += words.origin[EffectLoops.GREENS];
      depthAcross += words.across[EffectLoops.GREENS];
      depthDown += words.down[EffectLoops.GREENS];
      tone = words.origin[EffectLoops.OFFSET];
      toneAcross = words.across[EffectLoops.OFFSET];
      toneDown = words.down[EffectLoops.OFFSET];
    } else if (listed) {
      effects.runs.set(EffectLoops.DEPTH, depth, depthAcross, depthDown);
    }
    int uv = 0;
    int uvAcross = 0;
    int uvDown = 0;
    if (textured) {
      int uvA =
          batch.uvs
              + (Raw.u8(memory, entry + Slot.ENTRY_CORNERS) - (medium ? Slot.MEDIUM : 0))
                  * AssetFormat.UV_BYTES;
      int uvB = batch.uvs + Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 1) * AssetFormat.UV_BYTES;
      int uvC = batch.uvs + Raw.u8(memory, entry + Slot.ENTRY_CORNERS + 2) * AssetFormat.UV_BYTES;
      int scale = batch.uvShift;
      int upper = full || (medium && batch.isFullSize()) ? 0 : 2;
      int lower = 2 - upper;
      if (speck) {
        int u =
            Raw.u16(bytes, uvA + lower)
                + 2 * Raw.u16(bytes, uvB + lower)
                + Raw.u16(bytes, uvC + lower);
        int v =
            Raw.u16(bytes, uvA + upper)
                + 2 * Raw.u16(bytes, uvB + upper)
                + Raw.u16(bytes, uvC + upper);
        uv = (v >> 2 << scale << 16) + (u >> 2 << scale);
      } else {
        int origin = Raw.u16(bytes, uvA + upper) << scale;
        int toB = (Raw.u16(bytes, uvB + upper) << scale) - origin;
        int toC = (Raw.u16(bytes, uvC + upper) << scale) - origin;
        uv = Core.settle(origin + (toB * weightB + toC * weightC >> 15)) << 16;
        uvAcross = Core.settle(toB * acrossB - toC * lessAcrossC + HALF >> 16) << 16;
        uvDown = Core.settle(toC * downC - toB * lessDownB + HALF >> 16) << 16;
        origin = Raw.u16(bytes, uvA + lower) << scale;
        toB = (Raw.u16(bytes, uvB + lower) << scale) - origin;
        toC = (Raw.u16(bytes, uvC + lower) << scale) - origin;
        uvAcross = Core.settle(uvAcross + (toB * acrossB - toC * lessAcrossC + HALF >> 16));
        uvDown = Core.settle(uvDown + (toC * downC - toB * lessDownB + HALF >> 16));
        uv = Core.settle(uv + origin + (toB * weightB + toC * weightC >> 15));
      }
      if (listed) {
        effects.runs.set(EffectLoops.UV, uv, uvAcross, uvDown);
      }
    }
    int run = listed ? effects.runs.moveTo(ax >> 4, ay >> 4) : 0;

    // From here on, heights count from the centre of the first row that is drawn.
    Strip strip = this.strip;
    int y = ay >> 4;
    int above = ~ay & 15;
    if (y < strip.top) {
      int skipped = strip.top - y;
      y += skipped;
      above += skipped << 4;
      depth += depthDown * skipped;
      uv += uvDown * skipped;
      tone += toneDown * skipped;
    }
    // Pixels are numbered along the strip's rows, so that a crossing also tells the row.
    int width = listed ? 0 : strip.width;
    int row = listed ? 0 : y * width + strip.firstPixel;
    int start = Core.settle((row << 16) + Edges.start(ax));
    int startPixel = medium ? row + (ax >> 4) : start >>> 16;
    row += ClipSpace.ORIGIN;
    if (!listed) {
      depth = Core.settle(depth - depthAcross * startPixel);
      depthDown -= depthAcross * width;
    }
    if (textured && !listed) {
      uv = Core.settle(uv - uvAcross * startPixel);
      uvDown = Core.settle(uvDown - uvAcross * width);
    }
    tone -= toneAcross * startPixel;
    toneDown -= toneAcross * width;
    int rows = Math.min(cy - above + 15 >> 4, strip.bottom - y);
    int upperRows = by - above + 15 >> 4;

    // The long edge runs from the top corner to the bottom one, and the other side is bent.
    int slope = slope(medium, cx, cy);
    int straight = Core.settle(start + Edges.advance(slope, above));
    int straightStep = Core.settle(slope + (width << 16));
    int bent;
    if (upperRows <= 0) {
      slope = slope(medium, cx - bx, cy - by);
      bent = start + (bx << 12) + Edges.advance(slope, above - by);
    } else {
      if (upperRows < rows) {
        laterRows = area < 0 ? upperRows - rows : rows - upperRows;
        rows = upperRows;
        slope = slope(medium, cx - bx, cy - by);
        laterStep = slope + (width << 16);
        later =
            start + (bx << 12) + Edges.advance(slope, above - by & 15) + (width << 16) * upperRows;
      }
      slope = slope(medium, bx, by);
      bent = Core.settle(start + Edges.advance(slope, above));
    }
    int left = straight;
    int leftStep = straightStep;
    int right = bent;
    int rightStep = slope + (width << 16);
    if (area < 0) {
      left = bent;
      leftStep = rightStep;
      right = straight;
      rightStep = straightStep;
    }

    int color = style == SmallEffects.EVEN ? effects.color : backingPixel;
    if (style == SmallEffects.PLAIN && !shaded) {
      color = batch.color(Raw.u8(memory, entry + Slot.ENTRY_PAINT));
      int level = Raw.u8(memory, entry + Slot.ENTRY_ROWS) & Rows.FREE_BITS;
      color = Pixels.order(Pixels.lightSolid(color, level), strip.highByteFirst);
    }
    @Const char[] shades = ramp.pixels;
    int channels = shaded && textured ? Core.settle(Pixels.LIT_CHANNELS) : 0;
    int turn = Core.hasRotate() ? strip.turn : swapped ? 8 : 0;
    int beforeDepths = strip.beforeDepths;
    int toColor = strip.toColor;
    byte[] pixels = strip.color;
    byte[] depths = strip.depth;
    int texels = batch.texels;
    @Const byte[] colors = batch.colorBytes;
    int palette = batch.colors;
    int mask = full ? Batch.FULL_SIZE_MASK : batch.texelMask;
    int merge = batch.texelMerge;
    int texelShift = batch.texelShift;
    int alphas = palette + 4 * batch.paletteSize + 3;
    int ones = dithersLight ? Core.settle(Pixels.ONES) : 0;
    int cutoff = cuts ? effects.runs.cutoff : 0;
    if (medium && textured) {
      depthStep = depthAcross;
      uvStep = uvAcross;
    }
    while (true) {
      do {
        int first = Edges.pixel(left);
        int end = Edges.pixel(right);
        if (medium) {
          first = row + Math.max(left - (row << 16) >> 16, 0);
          end = row + Math.min(right - (row << 16) >> 16, width);
          row += width;
        }
        if (first < end && listed) {
          run = effects.runs.add(run, first - (ax >> 4), y - (ay >> 4), end - first);
        } else if (first < end) {
          int at = beforeDepths + 2 * first;
          int last = beforeDepths + 2 * end;
          int here = depth + depthAcross * first;
          int uvHere = uv + uvAcross * first;
          if (medium && textured) {
            paintRow(at, last, here, uvHere);
          } else {
            int toneHere = tone + toneAcross * first;
            int threshold =
                dithersLight || dithersTone
                    ? SmallEffects.threshold(first + (y - strip.top) * width, y)
                    : 0;
            do {
              at += 2;
              int inverseDepth = here >>> 16;
              int offset =
                  cuts
                      ? 4
                          * Raw.u8(
                              bytes, texels + Batch.texel(uvHere, full, mask, merge, texelShift))
                      : 0;
              if (inverseDepth > Raw.u16(depths, at)
                  && (!cuts || Raw.u8(bytes, alphas + offset) >= cutoff)) {
                Raw.put16(depths, at, inverseDepth);
                here = Core.settle(here);
                int lit = here + threshold;
                int pixel =
                    toned ? SmallEffects.rampPixel(lit, toneHere + threshold * 0x100010) : color;
                if (matcap) {
                  int texel = Batch.texel(uvHere, false, mask, merge, texelShift);
                  pixel = Raw.u16(colors, palette + 2 * texel);
                } else if (textured) {
                  int texel = texels + Batch.texel(uvHere, full, mask, merge, texelShift);
                  int spread =
                      cuts
                          ? Raw.s32(colors, palette + offset)
                          : Pixels.spreadAt(bytes, texel, colors, palette);
                  // What the level leaves over is as even as the threshold, and so dithers the
                  // rest.
                  int halves = dithersLight ? (lit >> 2 & 31) * ones : Pixels.HALF_STEPS;
                  pixel = Pixels.lightInOrder(spread, levelOf(lit), halves, channels, turn);
                } else if (shaded) {
                  pixel = shades[levelOf(here)];
                }
                Pixels.put(pixels, at + toColor, pixel, swapped && (matcap || !textured));
              }
              depthAcross = Core.keepHigh(depthAcross);
              if (textured) {
                uvAcross = Core.keepHigh(uvAcross);
              }
              here += depthAcross;
              uvHere += uvAcross;
              toneHere += toneAcross;
              threshold ^= dithersLight || dithersTone ? SmallEffects.HALF_THRESHOLD : 0;
            } while (at != last);
          }
        }
        left += leftStep;
        right += rightStep;
        depth = Core.settle(depth + depthDown);
        uv += uvDown;
        tone += toneDown;
        y++;
      } while (--rows != 0);
      if (laterRows == 0) {
        if (listed) {
          effects.runs.listEnd = run;
        }
        return;
      }
      if (laterRows < 0) {
        rows = Core.settle(-laterRows);
        left = later;
        leftStep = laterStep;
      } else {
        rows = laterRows;
        right = later;
        rightStep = laterStep;
      }
      laterRows = 0;
    }
  }

  /**
   * The slope of the word that inverse depth and light share, from the slope of each in Q16. Across
   * a medium triangle, cutting them short would err by a whole level of light.
   */
  @Inline
  private static int join(int inverseDepth, int light, int lowBits, boolean rounds) {
    if (rounds) {
      inverseDepth += 1 << (LIGHT_BITS - 1);
      light += 1 << (15 - LIGHT_SCALE);
    }
    int high = lowBits == 0 ? inverseDepth : Core.settle(inverseDepth >> lowBits) << lowBits;
    return Core.settle(high + (light >> (16 - LIGHT_SCALE)));
  }

  /** That word near the middle of a triangle. */
  @Inline
  private static int meanWord(byte[] memory, int a, int b, int c, boolean smooth) {
    int inverseDepth =
        Raw.u16(memory, a + Slot.VERTEX_INVERSE_DEPTH + 2)
            + 2 * Raw.u16(memory, b + Slot.VERTEX_INVERSE_DEPTH + 2)
            + Raw.u16(memory, c + Slot.VERTEX_INVERSE_DEPTH + 2);
    int light =
        Raw.u8(memory, a + Slot.VERTEX_LIGHT)
            + 2 * Raw.u8(memory, b + Slot.VERTEX_LIGHT)
            + Raw.u8(memory, c + Slot.VERTEX_LIGHT);
    return (inverseDepth << 14) + (smooth ? light << (LIGHT_SCALE - 2) : 0);
  }

  @Inline
  private static boolean isWithin(int value, int limit) {
    return Integer.compareUnsigned(value + limit, 2 * limit) < 0;
  }

  /**
   * An inverse area times a length, which fits a short or, if the triangle is medium, twice that.
   */
  @Inline
  private static int weight(boolean medium, int inverse, int length) {
    return medium
        ? Arithmetic.multiplyQ16(inverse, length >> 1) << 1
        : Arithmetic.multiplyQ16(inverse, length);
  }

  @Inline
  private static int slope(boolean medium, int across, int down) {
    return medium ? Edges.anySlope(across, down) : Edges.shortSlope(across, down);
  }

  /** Tests and paints a row of a medium textured triangle, which is long enough to repay a call. */
  @Inline
  private void paintRow(int at, int last, int depth, int uv) {
    if (batch.isFullSize() && !strip.highByteFirst) {
      paintUsualRow(at, last, depth, uv);
    } else {
      paintAnyRow(at, last, depth, uv);
    }
  }

  @NoInline
  private void paintUsualRow(int at, int last, int depth, int uv) {
    paintEach(at, last, depth, uv, true, 0);
  }

  @NoInline
  private void paintAnyRow(int at, int last, int depth, int uv) {
    if (batch.isFullSize()) {
      paintEach(at, last, depth, uv, true, 8);
    } else {
      paintEach(at, last, depth, uv, false, strip.turn);
    }
  }

  @Inline
  private void paintEach(int at, int last, int depth, int uv, boolean full, int turn) {
    @Const byte[] bytes = batch.bytes;
    byte[] depths = strip.depth;
    byte[] pixels = strip.color;
    int toColor = strip.toColor;
    int texels = batch.texels;
    @Const byte[] colors = batch.colorBytes;
    int palette = batch.colors;
    int mask = full ? Batch.FULL_SIZE_MASK : batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int depthStep = this.depthStep;
    int uvStep = this.uvStep;
    int halves = Pixels.HALF_STEPS;
    do {
      at += 2;
      if (depth >>> 16 > Raw.u16(depths, at)) {
        Raw.put16(depths, at, depth >>> 16);
        int spread =
            Pixels.spreadAt(
                bytes, texels + Batch.texel(uv, full, mask, merge, shift), colors, palette);
        halves = Core.keepHigh(halves);
        Raw.put16(
            pixels,
            at + toColor,
            Pixels.lightInOrder(spread, levelOf(depth), halves, Pixels.LIT_CHANNELS, turn));
      }
      depthStep = Core.keepHigh(depthStep);
      uvStep = Core.keepHigh(uvStep);
      last = Core.keepHigh(last);
      depth += depthStep;
      uv += uvStep;
    } while (at != last);
  }

  @Inline
  private static int levelOf(int word) {
    return word << (32 - LIGHT_BITS) >>> (32 - LIGHT_BITS + LIGHT_FRACTION);
  }
}
