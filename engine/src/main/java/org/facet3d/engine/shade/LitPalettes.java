package org.facet3d.engine.shade;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Runs;

/** Palettes already lit and in the panel's byte order, for big triangles of one light level. */
@Hot
@Internal
@Cold
public final class LitPalettes {
  public static final int MAX = 5;
  private static final int PALETTE_BYTES = 2 * AssetFormat.MAX_COLORS;

  private final byte[] memory;
  private final AssetData[] assets = new AssetData[MAX];
  private final int[] palettes = new int[MAX];
  private final int[] tints = new int[MAX];
  private final byte[] levels = new byte[MAX];
  private int start;
  private int count;
  private int oldest;

  LitPalettes(byte[] memory) {
    this.memory = memory;
  }

  /** The most of some bytes that up to so many palettes can put to use. */
  public static int bytesWithin(int bytes, int count) {
    return Math.min(Math.max(bytes, 0) / PALETTE_BYTES, count) * PALETTE_BYTES;
  }

  /** Forgets all, and takes so many bytes from an address on. */
  public void reset(int start, int bytes) {
    this.start = start;
    count = bytes / PALETTE_BYTES;
    oldest = 0;
    for (int i = 0; i < count; i++) {
      assets[i] = null;
    }
  }

  /** The address of the batch's palette at a level; made now if some runs repay that, or none. */
  int find(Batch batch, int level, int pool, int link, boolean highByteFirst) {
    AssetData asset = batch.instance.asset;
    for (int i = 0; i < count; i++) {
      if (levels[i] == level
          && palettes[i] == batch.palette
          && assets[i] == asset
          && tints[i] == batch.instance.tint) {
        return start + i * PALETTE_BYTES;
      }
    }
    if (count == 0 || !repay(pool, link, batch.paletteSize)) {
      return Slot.NONE;
    }
    oldest = oldest + 1 == count ? 0 : oldest + 1;
    assets[oldest] = asset;
    palettes[oldest] = batch.palette;
    levels[oldest] = (byte) level;
    tints[oldest] = batch.instance.tint;
    int lit = start + oldest * PALETTE_BYTES;
    fill(batch, lit, level, highByteFirst);
    return lit;
  }

  @Inline
  private void fill(Batch batch, int at, int level, boolean highByteFirst) {
    byte[] memory = this.memory;
    @Const byte[] colors = batch.colorBytes;
    int color = batch.colors;
    for (int end = at + 2 * batch.paletteSize; at != end; at += 2) {
      Raw.put16(
          memory, at, Pixels.order(Pixels.light(Raw.s32(colors, color), level), highByteFirst));
      color += 4;
    }
  }

  /** Lighting one entry costs about what it saves on two pixels, and more runs are likely. */
  private boolean repay(int pool, int link, int colors) {
    for (; link != 0 && colors > 0; link = Raw.u16(memory, pool + link + Runs.LINK)) {
      colors -= Raw.u16(memory, pool + link + Runs.END) - Raw.u16(memory, pool + link + Runs.START);
    }
    return colors <= 0;
  }
}
