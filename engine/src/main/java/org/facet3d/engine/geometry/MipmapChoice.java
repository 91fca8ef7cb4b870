package org.facet3d.engine.geometry;

import org.facet3d.device.Cold;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;

/**
 * Chooses the level of a texture by the <em>crowding</em> of its texels: how many lie in a pixel,
 * as a power of two in eighths. Each level has a quarter as many as the last.
 */
@Hot
@Internal
public final class MipmapChoice {
  /** A level gives way to the next at this crowding, which is 1.7 texels to a pixel each way. */
  private static final int MAX_CROWDING = 12;

  /** What a cluster's triangles add on average by leaning away. */
  private static final int LEAN = 4;

  private final byte[] memory;
  private final Batch batch;

  /** The crowding of the surface last measured, where its weight has a {@link #log} of 0. */
  private int atUnitWeight;

  public MipmapChoice(byte[] memory, Batch batch) {
    this.memory = memory;
    this.batch = batch;
  }

  /** The level for all the small triangles of the batch's cluster, going by its nearest part. */
  @NoInline
  @Cold
  public int ofCluster(Projection projection) {
    if (Raw.u8(batch.bytes, batch.triangles + AssetFormat.LAST_MIPMAP) == 0) {
      return 0;
    }
    int depth = projection.space.divisor(4 * projection.quarterDepth(batch.bytes, batch.cluster));
    int unitsToPixel = log(Math.max(depth, 1)) - log(projection.unitAcross * View.GUARD_PIXELS);
    int density = Raw.s16(batch.bytes, batch.triangles + AssetFormat.TEXEL_DENSITY);
    return levelFor(density + 2 * unitsToPixel + LEAN);
  }

  /**
   * The mean crowding of a surface's base.
   *
   * @param texelArea twice its area in the texture, in units of four stored coordinates a side
   * @param screenArea twice its area in sixteenths of a pixel
   */
  @Inline
  public int crowding(int texelArea, int screenArea) {
    int bits = 2 * (batch.uvShift + batch.mipmap) + 12 - batch.texelShift;
    return log(Math.abs(texelArea)) - log(Math.abs(screenArea)) + 8 * bits;
  }

  /**
   * Prepares {@link #atWeight} for a surface of some mean crowding, which grows with the cube of
   * the depth. Returns the level at the base's farthest point, or else its nearest.
   */
  @NoInline
  public int measure(int surface, int crowding, boolean farthest) {
    int shift = Raw.u8(memory, surface + Surface.MARKS) & Surface.INVERSE_DEPTH_SHIFT;
    int chosen = 0;
    atUnitWeight = crowding;
    for (int point = 0; point < 3; point++) {
      int weight = Surface.inverseDepth(memory, Surface.base(surface, point)) << shift;
      atUnitWeight += log(weight);
      chosen = point == 0 || (weight < chosen) == farthest ? weight : chosen;
    }
    return atWeight(chosen);
  }

  /**
   * The level where the surface last measured has a weight: its inverse depth, shifted as marked.
   */
  @NoInline
  public int atWeight(int weight) {
    return levelFor(atUnitWeight - 3 * log(weight));
  }

  @Inline
  public int levelFor(int crowding) {
    int last = Raw.u8(batch.bytes, batch.triangles + AssetFormat.LAST_MIPMAP);
    return Math.min(Math.max((crowding + 16 - MAX_CROWDING) >> 4, 0), last);
  }

  /** About eight times the binary logarithm, less a constant. */
  @Inline
  private static int log(int value) {
    int zeros = Integer.numberOfLeadingZeros(value | 1);
    return (value << zeros >>> 28) - 8 * zeros;
  }
}
