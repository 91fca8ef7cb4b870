package org.facet3d.engine.shade;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;

/** The quick loops, which test and paint the pixels of each {@link SmallFace} in one go. */
@Hot
@Internal
public final class SmallTriangles {
  /**
   * What colours a face: its paint, or a texture of any size, or one that is {@link
   * Batch#isFullSize}.
   */
  public static final int SOLID = 0;

  public static final int ANY_SIZE = 1;
  static final int FULL_SIZE = 2;

  public final SmallFace face;

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  final Ramp ramp;

  /** The end of the entries being drawn. */
  private int end;

  SmallTriangles(byte[] memory, Strip strip, Batch batch, int[] points) {
    this.memory = memory;
    this.strip = strip;
    this.batch = batch;
    ramp = new Ramp(strip.highByteFirst);
    face = new SmallFace(memory, strip, batch, points);
  }

  /** Turns to the strip's rows. */
  @Inline
  public void beginStrip() {
    face.beginStrip();
  }

  /** Draws the part in the strip of a slot's small entries. */
  @Hot
  public void draw(int slot) {
    int entry = nextOrLast(Raw.s32(memory, slot + Slot.SOLID_ENTRIES) - Slot.ENTRY_BYTES);
    end = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    if (isBeforeEnd(entry)) {
      entry = drawSolid(entry);
    }
    end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    if (isBeforeEnd(entry)) {
      drawTextured(entry);
    }
  }

  /** The same for its solid ones alone. */
  public void drawSolidPart(int slot) {
    int entry = nextOrLast(Raw.s32(memory, slot + Slot.SOLID_ENTRIES) - Slot.ENTRY_BYTES);
    end = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    if (isBeforeEnd(entry)) {
      drawSolid(entry);
    }
  }

  /**
   * Draws from an entry that meets the strip, and returns the first past the end that does. Each
   * step is a call of its own, to have all the registers, unless there are enough for all.
   */
  @NoInline
  @Hot
  private int drawSolid(int entry) {
    int vertices = batch.vertices;
    boolean here = Core.hasManyRegisters();
    do {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((corners & Slot.LARGE) == 0) {
        int paint = paintOf(corners);
        corners = Core.settle(withFourth(corners));
        if (face.trace(vertices, corners, entry, here)) {
          int spread = batch.color(paint);
          int level =
              batch.smooth
                  ? face.evenLight(here ? vertices : batch.vertices, corners) >> 2
                  : levelOf(entry);
          if (level < 0) {
            ramp.choose(spread);
            if (here) {
              drawRampHere(vertices, corners);
            } else {
              drawRamp(corners);
            }
          } else {
            int pixel = Pixels.order(Pixels.lightSolid(spread, level), strip.highByteFirst);
            if (here) {
              drawEvenHere(vertices, corners, pixel);
            } else {
              drawEven(corners, pixel);
            }
          }
        }
      }
      entry = nextOrLast(entry);
    } while (isBeforeEnd(entry));
    return entry;
  }

  @NoInline
  @Hot
  private void drawTextured(int entry) {
    int vertices = batch.vertices;
    boolean here = Core.hasManyRegisters();
    do {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((corners & Slot.LARGE) == 0 && setUpTextured(vertices, corners, entry)) {
        if (!batch.isFullSize()) {
          paintAnySize();
        } else if (strip.highByteFirst) {
          paintFullSizeSwapped();
        } else if (here) {
          paintRows(true, FULL_SIZE, false, SmallStyle.PLAIN, 0);
        } else {
          paintFullSize();
        }
      }
      entry = nextOrLast(entry);
    } while (isBeforeEnd(entry));
  }

  /** Traces and fits a small textured entry, and tells whether it has any pixel. */
  @Inline
  public boolean setUpTextured(int vertices, int corners, int entry) {
    boolean here = Core.hasManyRegisters();
    if (!face.trace(vertices, corners, entry, here)) {
      return false;
    }
    if (here) {
      fitTextureHere(vertices, corners, entry);
    } else {
      fitTexture(corners, entry);
    }
    return true;
  }

  /** The paint of a solid face with these corners. */
  @Inline
  public int paintOf(int corners) {
    return (corners & Slot.QUAD) == 0
        ? corners >>> 24
        : Raw.u8(batch.bytes, batch.pairOf(corners) + AssetFormat.TRIANGLE_PAINT);
  }

  /** Those corners with the fourth in place of the paint. */
  @Inline
  public int withFourth(int corners) {
    int fourth =
        (corners & Slot.QUAD) == 0
            ? corners
            : Raw.u8(batch.bytes, batch.pairOf(corners) + AssetFormat.TRIANGLE_BYTES + 1);
    return corners << 8 >>> 8 | fourth << 24;
  }

  /** Fits a texture under the plain light. */
  @NoInline
  @Hot
  public void fitTexture(int corners, int entry) {
    fitTextureHere(batch.vertices, corners, entry);
  }

  @Inline
  private void fitTextureHere(int vertices, int corners, int entry) {
    face.fit(
        vertices,
        corners,
        true,
        batch.smooth ? -1 : levelOf(entry) << 2,
        true,
        batch.isFullSize(),
        SmallStyle.PLAIN);
  }

  /** The light level of a flat entry. */
  @Inline
  public int levelOf(int entry) {
    return Raw.u8(memory, entry + Slot.ENTRY_ROWS) & Rows.FREE_BITS;
  }

  @NoInline
  @Hot
  public void drawEven(int corners, int pixel) {
    drawEvenHere(batch.vertices, corners, pixel);
  }

  @Inline
  private void drawEvenHere(int vertices, int corners, int pixel) {
    face.fit(vertices, corners, false, 0, false, false, SmallStyle.PLAIN);
    if (Core.hasDivide()) {
      paintRows(false, SOLID, false, SmallStyle.PLAIN, pixel);
    } else {
      paintEven(pixel);
    }
  }

  /** A core that cannot divide has eight registers, and needs them all for the pixels. */
  @NoInline
  @Hot
  private void paintEven(int pixel) {
    paintRows(false, SOLID, false, SmallStyle.PLAIN, pixel);
  }

  @NoInline
  @Hot
  void drawRamp(int corners) {
    drawRampHere(batch.vertices, corners);
  }

  @Inline
  private void drawRampHere(int vertices, int corners) {
    face.fit(vertices, corners, true, -1, false, false, SmallStyle.PLAIN);
    if (Core.hasDivide()) {
      paintRows(true, SOLID, false, SmallStyle.PLAIN, 0);
    } else {
      paintRamp();
    }
  }

  @NoInline
  @Hot
  private void paintRamp() {
    paintRows(true, SOLID, false, SmallStyle.PLAIN, 0);
  }

  @NoInline
  @Hot
  private void paintAnySize() {
    paintRows(true, ANY_SIZE, strip.highByteFirst, SmallStyle.PLAIN, 0);
  }

  @NoInline
  @Hot
  private void paintFullSize() {
    paintRows(true, FULL_SIZE, false, SmallStyle.PLAIN, 0);
  }

  @NoInline
  private void paintFullSizeSwapped() {
    paintRows(true, FULL_SIZE, true, SmallStyle.PLAIN, 0);
  }

  /** The corners of an entry that is a triangle, with its first for a fourth. */
  @Inline
  public int triangleOf(int entry) {
    int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
    return corners << 8 >>> 8 | corners << 24;
  }

  @Inline
  private boolean isBeforeEnd(int entry) {
    return isBefore(entry, end);
  }

  @Inline
  static boolean isBefore(int address, int other) {
    return Integer.compareUnsigned(address, other) < 0;
  }

  /** The next entry that meets the strip. The word after a plain slot's entries always does. */
  @Inline
  public int nextOrLast(int entry) {
    int probe = strip.probe;
    int carries = Core.settle(Rows.CARRIES);
    do {
      entry = Core.settle(entry + Slot.ENTRY_BYTES);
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
    face.backingLimit = limit;
    int corners = triangleOf(entry);
    if (face.trace(corners, entry)) {
      face.fit(batch.vertices, corners, false, 0, false, false, SmallStyle.BACKING);
      paintRows(false, SOLID, false, SmallStyle.BACKING, pixel);
    }
  }

  /** Tests and paints the pixels of the face that has been set up. */
  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  public void paintRows(boolean shaded, int texture, boolean swapped, int style, int color) {
    boolean textured = texture != SOLID;
    boolean full = texture == FULL_SIZE;
    boolean matcap = style == SmallStyle.MATCAP;

    boolean dithers = style == SmallStyle.DITHERED_RAMP;
    boolean toned = style == SmallStyle.RAMP || dithers;
    // A texture leaves too few registers for pairs to pay.
    boolean pairs = Core.hasUnaligned() && !textured && style == SmallStyle.PLAIN;
    byte[] memory = this.memory;
    SmallFace face = this.face;
    // With few registers, all that the pixels do not need is worked out anew in each row.
    boolean steps =
        Core.hasManyRegisters()
            || (!textured && (Core.hasDivide() || toned || style == SmallStyle.BACKING));
    int y = face.row;
    int row = face.table + y * RowEnds.ROW_BYTES;
    int depthAcross = face.depthAcross;
    int depthDown = face.depthDown;
    int depth = face.depth;
    int uvAcross = textured ? face.uvAcross : 0;
    int uvDown = textured ? face.uvDown : 0;
    int uv = textured ? face.uv + uvDown * y : 0;
    int stride = face.stride;
    int fold = toned && Core.hasDivide() ? Core.settle(SmallStyle.FOLD) : 0;
    int toneAcross = toned ? face.toneAcross : 0;
    int toneDown = toned ? face.toneDown : 0;
    int tone = toned ? face.tone + toneDown * y : 0;
    depth += depthDown * y;
    @Const byte[] bytes = matcap ? memory : batch.bytes;
    @Const char[] shades = ramp.pixels;
    int channels = shaded && textured ? Core.settle(Pixels.LIT_CHANNELS) : 0;
    int halves = shaded && textured ? Core.settle(Pixels.HALF_STEPS) : 0;
    int turn = Core.hasRotate() && !full ? strip.turn : swapped ? 8 : 0;
    int beforeDepths = face.beforeDepths + stride * y;
    int toColor = strip.toColor;
    byte[] pixels = strip.color;
    byte[] depths = strip.depth;
    int texels = batch.texels;
    @Const byte[] colors = batch.colorBytes;
    int palette = batch.colors;
    int mask = full ? Batch.FULL_SIZE_MASK : batch.texelMask;
    int rowThreshold = SmallStyle.threshold(0, y + strip.top);
    int rowFlip = SmallStyle.flipAfter(y + strip.top);
    int merge = batch.texelMerge;
    int texelShift = batch.texelShift;
    color = pairs ? color << 16 | color & 0xFFFF : color;
    int first = Raw.u16(memory, row + RowEnds.START);
    int end = Raw.u16(memory, row + RowEnds.END);
    while (true) {
      if (!steps) {
        depth = face.depth + face.depthDown * y;
        uv = face.uv + face.uvDown * y;
        beforeDepths = face.beforeDepths + face.stride * y;
      }
      int at = beforeDepths + 2 * first;
      int last = beforeDepths + 2 * end;
      int here = depth + depthAcross * first;
      int uvHere = uv + uvAcross * first;
      int toneHere = tone + toneAcross * first;
      int threshold = dithers ? rowThreshold ^ first << 6 & SmallStyle.HALF_THRESHOLD : 0;
      if (pairs) {
        SolidRow.paint(
            depths,
            pixels,
            Core.settle(at + 2),
            last,
            toColor,
            here,
            depthAcross,
            shaded,
            shades,
            color);
      } else {
        do {
          at += 2;
          int inverseDepth = here >>> 16;
          if (inverseDepth > Raw.u16(depths, at)) {
            // Where a comparison can shift for nothing, hidden pixels need no other shift.
            here = Core.settle(here);
            Raw.put16(depths, at, Core.hasRotate() ? here >>> 16 : inverseDepth);
            int lit = here + threshold;
            int pixel =
                toned
                    ? SmallStyle.rampPixel(lit, toneHere + threshold * SmallStyle.TO_TONE, fold)
                    : color;
            if (matcap) {
              int texel = Batch.texel(uvHere, false, mask, merge, texelShift);
              pixel = Raw.u16(colors, palette + 2 * texel);
            } else if (textured) {
              int texel = texels + Batch.texel(uvHere, full, mask, merge, texelShift);
              int spread = Pixels.spreadAt(bytes, texel, colors, palette);
              pixel = Pixels.lightInOrder(spread, SmallFace.levelOf(here), halves, channels, turn);
            } else if (shaded) {
              pixel = shades[SmallFace.levelOf(here)];
            }
            Pixels.put(pixels, at + toColor, pixel, swapped && (matcap || !textured));
          }
          depthAcross = Core.keepHigh(depthAcross);
          last = Core.keepHigh(last);
          if (textured) {
            uvAcross = Core.keepHigh(uvAcross);
            halves = shaded ? Core.keepHigh(halves) : 0;
          }
          here += depthAcross;
          uvHere += uvAcross;
          toneHere += toneAcross;
          threshold ^= dithers ? SmallStyle.HALF_THRESHOLD : 0;
        } while (at != last);
      }
      while (true) {
        if (steps) {
          row = nextRow(row);
          depth += depthDown;
          beforeDepths += stride;
          uv += uvDown;
          tone += toneDown;
          y++;
        } else {
          y = textured ? ++face.row : Core.settle(y + 1);
          row = face.table + y * RowEnds.ROW_BYTES;
        }
        rowThreshold ^= rowFlip;
        rowFlip ^= SmallStyle.ROW_FLIP;
        first = Raw.u16(memory, row + RowEnds.START);
        end = Raw.u16(memory, row + RowEnds.END);
        if (first < end) {
          break;
        }
        if (RowEnds.stops(first)) {
          return;
        }
      }
    }
  }

  @Inline
  private static int nextRow(int row) {
    return Core.settle(row + RowEnds.ROW_BYTES);
  }
}
