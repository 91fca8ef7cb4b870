package org.facet3d.engine.effect;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;

/**
 * Reads a texture of any size and wrap mode, at coordinates that count 65536 to a tile. Filtering
 * mixes the four texels of a <em>cell</em>, which are given in reading order.
 */
@Hot
final class Sampler {
  /** The address of the palette as 0xAARRGGBB. */
  int colors;

  /** The bits that a coordinate has within a texel. */
  int fractionU;

  int fractionV;

  private final Batch batch;
  private int width;
  private int height;
  private int wrapU;
  private int wrapV;

  /** The bits of a column and a row that matter, which are fewer if they repeat. */
  private int keptU;

  private int keptV;

  Sampler(Batch batch) {
    this.batch = batch;
  }

  /** Turns to the batch's texture. */
  void select(int material) {
    fractionU = 16 - Raw.u8(batch.bytes, material + AssetFormat.MATERIAL_WIDTH_BITS) + batch.mipmap;
    fractionV =
        16 - Raw.u8(batch.bytes, material + AssetFormat.MATERIAL_HEIGHT_BITS) + batch.mipmap;
    width = 0x10000 >> fractionU;
    height = 0x10000 >> fractionV;
    int wrap = Raw.u8(batch.bytes, material + AssetFormat.MATERIAL_WRAP);
    wrapU = wrap & 3;
    wrapV = wrap >> 2;
    keptU = wrapU == AssetFormat.WRAP_REPEAT ? width - 1 : -1;
    keptV = wrapV == AssetFormat.WRAP_REPEAT ? height - 1 : -1;
  }

  /** Brings any column into the texture. */
  @Inline
  int column(int column) {
    int kept = column & keptU;
    return Integer.compareUnsigned(kept, width) < 0 ? kept : wrap(kept, width, wrapU);
  }

  /** The address of any row. */
  @Inline
  int row(int row) {
    int kept = row & keptV;
    kept = Integer.compareUnsigned(kept, height) < 0 ? kept : wrap(kept, height, wrapV);
    return batch.texels + kept * width;
  }

  /** Mixes a cell of spread colours, given as the first, two slopes and a twist, and lights it. */
  @Inline
  static int mixSpread(
      int first,
      int perColumn,
      int perRow,
      int twist,
      int u,
      int v,
      int level,
      int bitsU,
      int bitsV) {
    int across = u * level >> bitsU;
    return first * level
        + perColumn * across
        + perRow * (v * level >> bitsV)
        + twist * (v * across >> bitsV);
  }

  /** Mixes a cell of 0xAARRGGBB, with weights in 256ths for its second column and row. */
  @Inline
  static int mix(int a, int b, int c, int d, int across, int down) {
    int ofD = across * down >> 8;
    int ofB = across - ofD;
    int ofC = down - ofD;
    int ofA = 256 - across - ofC;
    return mixPairs(a, b, c, d, ofA, ofB, ofC, ofD) >>> 8
        | mixPairs(a >> 8, b >> 8, c >> 8, d >> 8, ofA, ofB, ofC, ofD);
  }

  /** The colour, without alpha, of the first of a cell's texels that is not clear. */
  @Inline
  static int firstSeen(int a, int b, int c, int d) {
    return (a >>> 24 != 0 ? a : b >>> 24 != 0 ? b : c >>> 24 != 0 ? c : d) & 0xFFFFFF;
  }

  /** A clear texel is black, which would leave a dark fringe; it borrows a neighbour's colour. */
  @Inline
  static int unlessClear(int texel, int seen) {
    return texel >>> 24 != 0 ? texel : seen;
  }

  /** Mixes the first and third bytes, and leaves them in the second and fourth. */
  @Inline
  private static int mixPairs(int a, int b, int c, int d, int ofA, int ofB, int ofC, int ofD) {
    int sum =
        (a & Rgb.OUTER) * ofA
            + (b & Rgb.OUTER) * ofB
            + (c & Rgb.OUTER) * ofC
            + (d & Rgb.OUTER) * ofD;
    return sum & ~Rgb.OUTER;
  }

  /** Clamps or mirrors a column or row that lies outside the texture. */
  @Inline
  private static int wrap(int index, int size, int mode) {
    int flipped =
        mode == AssetFormat.WRAP_CLAMP ? ~index >> 31 : (index & size) != 0 ? ~index : index;
    return flipped & (size - 1);
  }
}
