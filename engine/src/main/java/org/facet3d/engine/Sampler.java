package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/** Reads a texture of any size and wrap mode, at coordinates that count 65536 to a tile. */
@Hot
final class Sampler {
  /**
   * The <em>cell</em> lies between the centres of the four texels that were filtered last. These
   * are where it starts, and the bits that a coordinate has within it.
   */
  private int cellU;

  private int cellV;
  private int fractionU;
  private int fractionV;

  /** Its texels in reading order; or, if spread, the first, then the slopes and the twist. */
  private int first;

  private int second;
  private int third;
  private int fourth;
  private boolean spread;
  private boolean withAlpha;

  private final Batch batch;

  /** The address of the palette as 0xAARRGGBB. */
  int colors;

  private int widthBits;
  private int heightBits;
  private int wrapU;
  private int wrapV;

  /** The bits of a coordinate that matter, which are fewer if it repeats. */
  private int keptU;

  private int keptV;

  Sampler(Batch batch) {
    this.batch = batch;
  }

  /** Turns to the batch's texture, which if it is filtered gives spread colours or plain ones. */
  void select(int material, boolean filtered, boolean spread, boolean withAlpha) {
    widthBits = Raw.u8(batch.bytes, material + AssetFormat.MATERIAL_WIDTH_BITS);
    heightBits = Raw.u8(batch.bytes, material + AssetFormat.MATERIAL_HEIGHT_BITS);
    int wrap = Raw.u8(batch.bytes, material + AssetFormat.MATERIAL_WRAP);
    wrapU = wrap & 3;
    wrapV = wrap >> 2;
    keptU = wrapU == AssetFormat.WRAP_REPEAT ? 0xFFFF : -1;
    keptV = wrapV == AssetFormat.WRAP_REPEAT ? 0xFFFF : -1;
    if (filtered) {
      this.spread = spread;
      this.withAlpha = withAlpha;
      fractionU = 16 - widthBits;
      fractionV = 16 - heightBits;
      fetch(0, 0);
    }
  }

  /** The palette index of the nearest texel. */
  @Inline
  int nearest(int u, int v) {
    u &= keptU;
    v &= keptV;
    if ((u | v) >>> 16 != 0) {
      u = wrap(u, wrapU);
      v = wrap(v, wrapV);
    }
    return Raw.u8(batch.bytes, rowAt(v) + (u << widthBits >> 16));
  }

  /** The four nearest texels mixed, as 0xAARRGGBB. */
  @NoInline
  int bilinear(int u, int v) {
    enter(u, v);
    int across = (u - cellU) << 8 >> fractionU;
    int down = (v - cellV) << 8 >> fractionV;
    int ofD = across * down >> 8;
    int ofB = across - ofD;
    int ofC = down - ofD;
    int ofA = 256 - across - ofC;
    return mix(first, second, third, fourth, ofA, ofB, ofC, ofD) >>> 8
        | mix(first >> 8, second >> 8, third >> 8, fourth >> 8, ofA, ofB, ofC, ofD);
  }

  /** The same as a spread colour times a light level. */
  @Inline
  int bilinearSpread(int u, int v, int level) {
    enter(u, v);
    int across = (u - cellU) * level >> fractionU;
    int down = v - cellV;
    return first * level
        + second * across
        + third * (down * level >> fractionV)
        + fourth * (down * across >> fractionV);
  }

  @Inline
  private void enter(int u, int v) {
    if (((u - cellU) >> fractionU | (v - cellV) >> fractionV) != 0) {
      fetch(u, v);
    }
  }

  @NoInline
  private void fetch(int u, int v) {
    int width = 1 << fractionU;
    int height = 1 << fractionV;
    int left = (u - (width >> 1)) & -width;
    int top = (v - (height >> 1)) & -height;
    cellU = left + (width >> 1);
    cellV = top + (height >> 1);
    left &= keptU;
    top &= keptV;
    int right = left + width;
    int bottom = top + height;
    if ((left | right | top | bottom) >>> 16 != 0) {
      left = wrap(left, wrapU);
      right = wrap(right, wrapU);
      top = wrap(top, wrapV);
      bottom = wrap(bottom, wrapV);
    }
    left >>= fractionU;
    right >>= fractionU;
    top = rowAt(top);
    bottom = rowAt(bottom);
    @Const byte[] bytes = batch.bytes;
    int palette = spread ? batch.palette : colors;
    int a = Raw.s32(bytes, palette + 4 * Raw.u8(bytes, top + left));
    int b = Raw.s32(bytes, palette + 4 * Raw.u8(bytes, top + right));
    int c = Raw.s32(bytes, palette + 4 * Raw.u8(bytes, bottom + left));
    int d = Raw.s32(bytes, palette + 4 * Raw.u8(bytes, bottom + right));
    if (spread) {
      b -= a;
      d -= b + c;
      c -= a;
    } else if (withAlpha) {
      // A clear texel is black, which would leave a dark fringe; it borrows a neighbour's colour.
      int seen = (a >>> 24 != 0 ? a : b >>> 24 != 0 ? b : c >>> 24 != 0 ? c : d) & 0xFFFFFF;
      a = a >>> 24 != 0 ? a : seen;
      b = b >>> 24 != 0 ? b : seen;
      c = c >>> 24 != 0 ? c : seen;
      d = d >>> 24 != 0 ? d : seen;
    }
    first = a;
    second = b;
    third = c;
    fourth = d;
  }

  /** Mixes the first and third bytes, and leaves them in the second and fourth. */
  @Inline
  private static int mix(int a, int b, int c, int d, int ofA, int ofB, int ofC, int ofD) {
    int sum =
        (a & Rgb.OUTER) * ofA
            + (b & Rgb.OUTER) * ofB
            + (c & Rgb.OUTER) * ofC
            + (d & Rgb.OUTER) * ofD;
    return sum & ~Rgb.OUTER;
  }

  @Inline
  private int rowAt(int v) {
    return batch.texels + (v << heightBits >> 16 << widthBits);
  }

  /** Brings a coordinate into the first tile. */
  @Inline
  private static int wrap(int coordinate, int mode) {
    if (mode == AssetFormat.WRAP_CLAMP) {
      return Math.min(Math.max(coordinate, 0), 0xFFFF);
    }
    int flip = mode == AssetFormat.WRAP_MIRROR ? coordinate << 15 >> 31 : 0;
    return (coordinate ^ flip) & 0xFFFF;
  }
}
