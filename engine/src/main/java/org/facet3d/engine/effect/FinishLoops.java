package org.facet3d.engine.effect;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.SmallStyle;
import org.facet3d.engine.shade.Strides;
import org.facet3d.engine.shade.Tools;

/**
 * Paints the rows of a {@link SmallFace}, or a list of {@link Strides}, under the plain light with
 * a filter or holes. One loop is written, and C gets a copy for each use.
 */
@Hot
final class FinishLoops {
  /** Kinds of texture: with holes, or filtered. */
  private static final int CUT_OUT = 0;

  private static final int FILTERED = 1;

  /** Option: it paints the face, and tests depths. */
  private static final int FACE = 1;

  /** Option: the light changes along a row. */
  private static final int SMOOTH = 2;

  /** Option: the frame may be dithered. */
  private static final int MAYBE_DITHERED = 8;

  /** Options: low bytes come first; and the texture {@link Batch#isFullSize}, with u above v. */
  private static final int IN_ORDER = 16;

  private static final int FULL_SIZE = 32;

  /** Three quarters of a texel, across and down together, in Q16. */
  private static final int MINIFIED = 3 << 14;

  /** In a word that a texel fills: a half, less half of the least weight. */
  private static final int TO_CELL = 0x7C000000;

  boolean dithers;

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final SmallFace face;
  private final Strides strides;

  /** The bits of the sides of a filtered texture, and its material's wrap modes. */
  private int widthBits;

  private int heightBits;
  private int wrap;

  /** From a pixel to the corner of its cell: half a texel, less what rounds the weights. */
  private int toCell;

  FinishLoops(Tools tools) {
    memory = tools.memory;
    strip = tools.strip;
    batch = tools.batch;
    face = tools.triangles.face;
    strides = tools.plain.strides;
  }

  /** Turns to the batch's texture and mipmap, for filtering. */
  @Inline
  void selectTexture() {
    widthBits =
        Raw.u8(batch.bytes, batch.material + AssetFormat.MATERIAL_WIDTH_BITS) - batch.mipmap;
    heightBits = 32 - batch.texelShift - widthBits;
    toCell = TO_CELL >>> 16 + heightBits << 16 | TO_CELL >>> 16 + widthBits;
    wrap = Raw.u8(batch.bytes, batch.material + AssetFormat.MATERIAL_WRAP);
  }

  @NoInline
  void cutUsualFace() {
    paint(CUT_OUT, FACE | SMOOTH | IN_ORDER | FULL_SIZE, 0);
  }

  @NoInline
  void cutFace() {
    paint(CUT_OUT, FACE | SMOOTH, 0);
  }

  @NoInline
  void filterUsualFace() {
    paint(FILTERED, FACE | SMOOTH | IN_ORDER, 0);
  }

  @NoInline
  void filterFace() {
    paint(FILTERED, FACE | SMOOTH | MAYBE_DITHERED, 0);
  }

  @NoInline
  void filterFlatStrides(int end) {
    paintMinified(end, false);
    paintFlatStrides(end);
  }

  @NoInline
  private void paintFlatStrides(int end) {
    paint(FILTERED, IN_ORDER, end);
  }

  @NoInline
  void filterStrides(int end) {
    paintMinified(end, true);
    paintAnyStrides(end);
  }

  @NoInline
  private void paintAnyStrides(int end) {
    paint(FILTERED, SMOOTH | MAYBE_DITHERED, end);
  }

  /**
   * Paints the strides that pass most of a texel with each pixel, and leaves what is left of them.
   * No cell serves twice there, and its shape cannot be seen, so only the nearest three texels are
   * mixed.
   */
  @Inline
  private void paintMinified(int last, boolean any) {
    byte[] list = strides.list;
    byte[] pixels = strip.color;
    int toLight = Strides.LIGHT_BITS - SmallFace.LIGHT_FRACTION;
    int turn = any ? strip.turn : 0;
    int mask = batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int texels = batch.texels;
    int palette = batch.colors;
    int channels = Core.settle(Pixels.LIT_CHANNELS);
    int width = 1 << widthBits;
    int upU = 16 + widthBits;
    int upV = heightBits;
    int lastColumn = mask << 16;
    int lastRow = mask & 0xFFFF0000;
    for (int stride = strides.first(); stride != last; stride += Strides.BYTES) {
      int step = Raw.s32(list, stride + Strides.STEP);
      if ((Math.abs((short) step) << upU - 16) + (Math.abs(step >> 16) << upV) < MINIFIED) {
        continue;
      }
      int at = Raw.s32(list, stride + Strides.AT);
      int end = Raw.s32(list, stride + Strides.END);
      int uv = Raw.s32(list, stride + Strides.UV) - toCell;
      int light = Raw.s32(list, stride + Strides.LIGHT);
      int threshold = any && dithers ? strides.thresholdAt(at) : 0;
      do {
        int level = light + (threshold << toLight) >>> Strides.LIGHT_BITS;
        int right = Core.settle(Pixels.share(uv << upU, level));
        int down = Core.settle(Pixels.share(uv << upV, level));
        int texel = Core.settle(texels + Batch.texel(uv, false, mask, merge, shift));
        int lit;
        if (Integer.compareUnsigned(uv << 16, lastColumn) < 0
            && Integer.compareUnsigned(uv, lastRow) < 0) {
          lit =
              mixThree(
                  palette, texel, texel + 1, texel + width, texel + width + 1, right, down, level);
        } else if (wrap == AssetFormat.WRAP_REPEAT) {
          int beside =
              Integer.compareUnsigned(uv << 16, lastColumn) < 0 ? texel + 1 : texel + 1 - width;
          int toRow = Integer.compareUnsigned(uv, lastRow) < 0 ? width : width - (width << upV);
          lit = mixThree(palette, texel, beside, texel + toRow, beside + toRow, right, down, level);
        } else {
          break;
        }
        lit += any && dithers ? SmallStyle.halvesFor(threshold) : Pixels.HALF_STEPS;
        Raw.put16(pixels, at, Pixels.foldInOrder(lit & channels, turn));
        uv += step;
        light += any ? strides.lightStep : 0;
        threshold ^= any && dithers ? SmallStyle.HALF_THRESHOLD : 0;
        at += 2;
      } while (at != end);
      Raw.put32(list, stride + Strides.AT, at);
      Raw.put32(list, stride + Strides.UV, uv + toCell);
      Raw.put32(list, stride + Strides.LIGHT, light);
    }
  }

  /** Mixes and lights the half of a cell that two weights lie in, given its texels' addresses. */
  @Inline
  private int mixThree(
      int palette, int first, int second, int third, int fourth, int right, int down, int level) {
    if (right > down) {
      int lit = Core.settle(spreadAt(palette, first) * (level - right));
      lit = Core.settle(lit + spreadAt(palette, second) * (right - down));
      return lit + spreadAt(palette, fourth) * down;
    }
    int lit = Core.settle(spreadAt(palette, first) * (level - down));
    lit = Core.settle(lit + spreadAt(palette, third) * (down - right));
    return lit + spreadAt(palette, fourth) * right;
  }

  @Inline
  private int spreadAt(int palette, int texel) {
    return Pixels.spreadAt(batch.bytes, texel, batch.colorBytes, palette);
  }

  /** Words that a kind and its options do not use are worked out only on the JVM. */
  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  private void paint(int kind, int options, int listEnd) {
    boolean faces = (options & FACE) != 0;
    boolean smooth = (options & SMOOTH) != 0;
    boolean full = (options & FULL_SIZE) != 0;
    boolean dithered = (options & MAYBE_DITHERED) != 0 && dithers;
    int turn = (options & IN_ORDER) != 0 ? 0 : strip.turn;
    byte[] pixels = strip.color;
    byte[] depths = strip.depth;
    @Const byte[] list = strides.list;
    @Const byte[] bytes = batch.bytes;
    @Const byte[] colors = batch.colorBytes;
    int toColor = faces ? strip.toColor : 0;
    int texels = batch.texels;
    int palette = batch.colors;
    int alphas = batch.palette + 4 * batch.paletteSize + 3;
    int cutoff = kind == CUT_OUT ? Raw.u8(bytes, batch.material + AssetFormat.MATERIAL_CUTOFF) : 0;
    int mask = full ? Core.settle(Batch.FULL_SIZE_MASK) : batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    int channels = Core.settle(Pixels.LIT_CHANNELS);
    int upU = 16 + widthBits;
    int upV = heightBits;
    int width = 1 << widthBits;
    int lastRow = mask & 0xFFFF0000;

    // What a column adds to the word with the light, and what that takes turns with in a dither.
    int across = faces ? face.depthAcross : strides.lightStep;
    int toThreshold = faces ? 0 : Strides.LIGHT_BITS - SmallFace.LIGHT_FRACTION;
    int swing = dithered && smooth ? SmallStyle.HALF_THRESHOLD << toThreshold : 0;
    int stepFlip = across + swing ^ across - swing;
    int halvesFlip = dithered ? Core.settle(Pixels.HALF_STEPS) : 0;

    int row = faces ? face.table + face.row * RowEnds.ROW_BYTES : strides.first();
    int rowAt = face.beforeDepths + 2 + face.row * face.stride;
    int rowWord = face.depth + face.row * face.depthDown;
    int rowUv = face.uv + face.row * face.uvDown;
    int y = faces ? strip.top + face.row : 0;
    int rowThreshold = SmallStyle.threshold(0, y);
    int rowFlip = SmallStyle.flipAfter(y);

    int stride = face.stride;
    int wordDown = face.depthDown;

    int x = faces ? Raw.u16(memory, row + RowEnds.START) : 0;
    int stop = faces ? Raw.u16(memory, row + RowEnds.END) : 0;
    while (true) {
      while (!faces && Raw.s32(list, row + Strides.AT) == Raw.s32(list, row + Strides.END)) {
        if ((row += Strides.BYTES) == listEnd) {
          return;
        }
      }
      int at = faces ? rowAt + 2 * x : Raw.s32(list, row + Strides.AT);
      int end = faces ? rowAt + 2 * stop : Raw.s32(list, row + Strides.END);
      int word = faces ? rowWord + across * x : Raw.s32(list, row + Strides.LIGHT);
      int uvStep = faces ? face.uvAcross : Raw.s32(list, row + Strides.STEP);
      int uv = faces ? rowUv + uvStep * x : Raw.s32(list, row + Strides.UV);
      int level = levelOf(word, faces);
      int step = across;
      int halves = Pixels.HALF_STEPS;
      if (dithered) {
        int threshold =
            faces ? rowThreshold ^ (x & 1) * SmallStyle.HALF_THRESHOLD : strides.thresholdAt(at);
        halves = SmallStyle.halvesFor(threshold);
        word += smooth ? threshold + 8 << toThreshold : 0;
        step += smooth ? swing - ((threshold & SmallStyle.HALF_THRESHOLD) << 1 + toThreshold) : 0;
      }
      // The cell of four texels round a filtered pixel: the first, two slopes and a twist.
      uv -= kind == FILTERED ? toCell : 0;
      int cell = -1;
      int first = 0;
      int perColumn = 0;
      int perRow = 0;
      int twist = 0;
      do {
        int inverseDepth = word >>> 16;
        if (!faces || inverseDepth > Raw.u16(depths, at)) {
          level = smooth ? levelOf(word, faces) : level;
          int entry = 0;
          if (kind == CUT_OUT) {
            entry = 4 * Raw.u8(bytes, texels + Batch.texel(uv, full, mask, merge, shift));
          }
          int lit = 0;
          if (kind == FILTERED) {
            if ((uv & mask) != cell) {
              cell = uv & mask;
              int texel = texels + (cell * merge >>> shift);
              int below = texel + width;
              int second;
              if ((cell ^ mask) << 16 != 0 && Integer.compareUnsigned(cell, lastRow) < 0) {
                first = Pixels.spreadAt(bytes, texel, colors, palette);
                second = Pixels.spreadAt(bytes, texel + 1, colors, palette);
                perRow = Pixels.spreadAt(bytes, below, colors, palette);
                twist = Pixels.spreadAt(bytes, below + 1, colors, palette);
              } else {
                int columns = pairAt(uv << 16, widthBits, wrap & 3);
                int rows = pairAt(uv, heightBits, wrap >> 2) * width;
                texel = texels + (rows & 0xFFFF);
                below = texels + (rows >>> 16);
                first = Pixels.spreadAt(bytes, texel + (columns & 0xFFFF), colors, palette);
                second = Pixels.spreadAt(bytes, texel + (columns >>> 16), colors, palette);
                perRow = Pixels.spreadAt(bytes, below + (columns & 0xFFFF), colors, palette);
                twist = Pixels.spreadAt(bytes, below + (columns >>> 16), colors, palette);
              }
              perColumn = second - first;
              twist -= perColumn + perRow;
              perRow -= first;
              first = smooth ? first : first * level + halves;
            }
            int right = Pixels.share(uv << upU, level);
            lit =
                (smooth ? first * level + halves : first)
                    + perColumn * right
                    + perRow * Pixels.share(uv << upV, level)
                    + twist * Pixels.share(uv << upV, right);
          } else {
            lit = Raw.s32(colors, palette + entry) * level + halves;
          }
          if (kind != CUT_OUT || Raw.u8(bytes, alphas + entry) >= cutoff) {
            if (faces) {
              Raw.put16(depths, at, inverseDepth);
            }
            Raw.put16(pixels, at + toColor, Pixels.foldInOrder(lit & channels, turn));
          }
        }
        word += step;
        uv += uvStep;
        step ^= stepFlip;
        halves ^= halvesFlip;

        at += 2;
      } while (at != end);

      if (!faces && (row += Strides.BYTES) == listEnd) {
        return;
      }
      while (faces) {
        row = Core.settle(row + RowEnds.ROW_BYTES);
        rowAt += kind == FILTERED ? face.stride : stride;
        rowWord += kind == FILTERED ? face.depthDown : wordDown;
        rowUv += face.uvDown;
        rowThreshold ^= rowFlip;
        rowFlip ^= SmallStyle.ROW_FLIP;
        x = Raw.u16(memory, row + RowEnds.START);
        stop = Raw.u16(memory, row + RowEnds.END);
        if (x < stop) {
          break;
        }
        if (RowEnds.stops(x)) {
          return;
        }
      }
    }
  }

  @Inline
  private static int levelOf(int word, boolean ofFace) {
    return ofFace ? SmallFace.levelOf(word) : word >>> Strides.LIGHT_BITS;
  }

  /**
   * The second of two columns or rows above the first, at a coordinate that fills a word. Plain
   * triangles stay within a tile unless it repeats, so the fraction tells which border this is.
   */
  @Inline
  private static int pairAt(int coordinate, int bits, int mode) {
    int last = (1 << bits) - 1;
    int index = coordinate >>> 16 >>> 16 - bits;
    if (index != last) {
      return index + 1 << 16 | index;
    }
    return mode == AssetFormat.WRAP_REPEAT
        ? last
        : Integer.compareUnsigned(coordinate << bits, -TO_CELL) >= 0 ? 0 : last * 0x10001;
  }
}
