package org.facet3d.engine.effect;

import org.facet3d.device.Hot;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.math.Colors;

/** A copy of one palette under one tint, so that a tinted instance needs only the plain loops. */
@Hot
final class TintedPalette {
  private final byte[] colors = new byte[4 * AssetFormat.MAX_COLORS];
  private AssetData asset;
  private int palette;
  private int tint;

  /** The asset may have changed since the last frame. */
  void forget() {
    asset = null;
  }

  /** Gives the batch its colours under its instance's tint. */
  void lend(Batch batch) {
    InstanceData instance = batch.instance;
    if (instance.asset != asset || batch.palette != palette || instance.tint != tint) {
      asset = instance.asset;
      palette = batch.palette;
      tint = instance.tint;
      int source = palette + 4 * batch.paletteSize;
      for (int i = 0; i < batch.paletteSize; i++) {
        int rgb = Rgb.multiply(Raw.s32(batch.bytes, source + 4 * i), tint);
        Raw.put32(colors, Raw.address(colors, 4 * i), Pixels.spread(Colors.rgb565(rgb)));
      }
    }
    batch.colorBytes = colors;
    batch.colors = Raw.address(colors, 0);
  }
}
