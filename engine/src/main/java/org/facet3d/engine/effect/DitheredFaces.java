package org.facet3d.engine.effect;

import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.SmallStyle;
import org.facet3d.engine.shade.SmallTriangles;
import org.facet3d.engine.shade.Tools;

/**
 * Draws small faces under the plain light with a dither. Each row's pixels take turns with a
 * <em>low</em> and a <em>high</em> threshold, as on a chessboard, so a loop that paints one of each
 * costs no more than a plain one.
 */
@Hot
final class DitheredFaces {
  /** What colours a face: a solid colour under one light or several, or a texture. */
  private static final int EVEN = 0;

  private static final int RAMP = 1;
  private static final int ANY_SIZE = 2;
  private static final int FULL_SIZE = 3;

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final SmallTriangles triangles;
  private final DitheredRamp ramp;

  DitheredFaces(Tools tools, DitheredRamp ramp) {
    memory = tools.memory;
    strip = tools.strip;
    batch = tools.batch;
    triangles = tools.triangles;
    this.ramp = ramp;
  }

  /** Draws from a solid entry that meets the strip, and returns the first past an end that does. */
  @NoInline
  int drawSolid(int entry, int end) {
    int vertices = batch.vertices;
    boolean here = Core.hasManyRegisters();
    do {
      int word = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((word & Slot.LARGE) != 0) {
        continue;
      }
      int corners = Core.settle(triangles.withFourth(word));
      if (!triangles.face.trace(vertices, corners, entry, here)) {
        continue;
      }
      ramp.select(triangles.paintOf(word));
      int light =
          batch.smooth
              ? triangles.face.lightWithin(vertices, corners, 0)
              : triangles.levelOf(entry) << 2;
      if (light < 0) {
        ramp.fill();
        triangles.face.fit(vertices, corners, true, -1, false, false, SmallStyle.PLAIN);
        paintRows(RAMP, 0, 0);
      } else {
        triangles.face.fit(vertices, corners, false, 0, false, false, SmallStyle.PLAIN);
        paintRows(EVEN, 0, ramp.lit(light));
      }
    } while ((entry = triangles.nextOrLast(entry)) - end < 0);
    return entry;
  }

  /** Draws from a textured entry that meets the strip up to an end. */
  @NoInline
  void drawTextured(int entry, int end) {
    int vertices = batch.vertices;
    boolean here = Core.hasManyRegisters();
    do {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((corners & Slot.LARGE) != 0 || !triangles.setUpTextured(vertices, corners, entry)) {
        continue;
      }
      if (!batch.isFullSize()) {
        paintAnySize();
      } else if (here && !strip.highByteFirst) {
        paintRows(FULL_SIZE, 0, 0);
      } else {
        paintFullSize();
      }
    } while ((entry = triangles.nextOrLast(entry)) - end < 0);
  }

  @NoInline
  private void paintAnySize() {
    paintRows(ANY_SIZE, strip.turn, 0);
  }

  @NoInline
  private void paintFullSize() {
    paintRows(FULL_SIZE, strip.turn, 0);
  }

  /**
   * Tests and paints the pixels of the face that has been set up.
   *
   * @param fine the colour of an {@link #EVEN} one
   */
  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  private void paintRows(int kind, int turn, int fine) {
    boolean textured = kind >= ANY_SIZE;
    SmallFace face = triangles.face;
    byte[] memory = this.memory;
    int row = face.table + face.row * RowEnds.ROW_BYTES;
    int across = face.depthAcross;
    int toHigh = kind == EVEN ? 0 : SmallStyle.HALF_THRESHOLD;
    int afterLow = Core.settle(across + toHigh);
    int afterHigh = Core.settle(across - toHigh);
    int depthDown = face.depthDown;
    // Half the step between thresholds centres them on a texture's whole levels.
    int depth = face.depth + depthDown * face.row + (textured ? 8 : 0);
    int uvAcross = textured ? face.uvAcross : 0;
    int uvDown = textured ? face.uvDown : 0;
    int uv = textured ? face.uv + uvDown * face.row : 0;
    int stride = face.stride;
    int beforeDepths = face.beforeDepths + stride * face.row;
    int toColor = strip.toColor;
    int texels = batch.texels;
    int palette = textured ? batch.colors : Raw.address(ramp.pixels, 0);
    int mask = kind == FULL_SIZE ? Core.settle(Batch.FULL_SIZE_MASK) : batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int channels = textured ? Core.settle(Pixels.LIT_CHANNELS) : 0;
    int ones = textured ? Core.settle(Pixels.ONES) : 0;
    int y = strip.top + face.row;
    int pair = kind == EVEN ? ramp.pair(fine, y) : 0;
    int pairFlip = kind == EVEN ? pair ^ ramp.pair(fine, ~y) : 0;
    int first = Raw.u16(memory, row + RowEnds.START);
    int end = Raw.u16(memory, row + RowEnds.END);
    while (true) {
      int at = beforeDepths + 2 * first;
      int last = beforeDepths + 2 * end;
      int threshold = kind == EVEN ? 0 : SmallStyle.lowThreshold(y);
      int here = depth + across * first + threshold;
      int uvHere = uv + uvAcross * first;
      // The two pixels themselves, or what a texel is rounded with.
      int low = textured ? (30 ^ threshold >> 2) * ones : pair;
      int high = textured ? low ^ Pixels.HALF_STEPS : pair >>> 16;
      if ((first + y & 1) != 0) {
        at += 2;
        here += toHigh;
        plot(
            kind, at, here, uvHere, high, toColor, texels, palette, mask, merge, shift, channels,
            turn);
        here += afterHigh;
        uvHere += uvAcross;
      }
      while (at != last) {
        at = Core.settle(at + 2);
        plot(
            kind, at, here, uvHere, low, toColor, texels, palette, mask, merge, shift, channels,
            turn);
        if (at == last) {
          break;
        }
        here = Core.settle(here + afterLow);
        uvHere = textured ? Core.settle(uvHere + uvAcross) : 0;
        at = Core.settle(at + 2);
        plot(
            kind, at, here, uvHere, high, toColor, texels, palette, mask, merge, shift, channels,
            turn);
        here += afterHigh;
        uvHere += uvAcross;
      }
      do {
        row = Core.settle(row + RowEnds.ROW_BYTES);
        depth += depthDown;
        beforeDepths += stride;
        uv += uvDown;
        pair ^= pairFlip;
        y++;
        first = Raw.u16(memory, row + RowEnds.START);
        end = Raw.u16(memory, row + RowEnds.END);
        if (first >= end && RowEnds.stops(first)) {
          return;
        }
      } while (first >= end);
    }
  }

  /** Tests and paints the pixel whose depth is at an address. */
  @Inline
  private void plot(
      int kind,
      int at,
      int word,
      int uv,
      int value,
      int toColor,
      int texels,
      int palette,
      int mask,
      int merge,
      int shift,
      int channels,
      int turn) {
    if (word >>> 16 <= Raw.u16(strip.depth, at)) {
      return;
    }
    Raw.put16(strip.depth, at, word >>> 16);
    if (kind == RAMP) {
      value = Raw.u16(ramp.pixels, palette + (word >> SmallFace.LIGHT_FRACTION - 3 & 0x1FE));
    } else if (kind != EVEN) {
      int texel = texels + Batch.texel(uv, kind == FULL_SIZE, mask, merge, shift);
      int spread = Pixels.spreadAt(batch.bytes, texel, batch.colorBytes, palette);
      value = Pixels.lightInOrder(spread, SmallFace.levelOf(word), value, channels, turn);
    }
    Raw.put16(strip.color, at + toColor, value);
  }
}
