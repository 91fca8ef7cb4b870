package org.facet3d.engine.shade;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.engine.raster.Pixels;

/**
 * One colour at every light level, in the panel's byte order. Clusters keep like colours together.
 */
@Hot
@Internal
public final class Ramp {
  /** As long as six bits can count, since a damaged asset can give any level. At first, black. */
  final char[] pixels = new char[64];

  private final boolean highByteFirst;
  private int color;

  Ramp(boolean highByteFirst) {
    this.highByteFirst = highByteFirst;
  }

  /** Turns to a spread colour. */
  @Inline
  void choose(int spread) {
    if (spread != color) {
      fill(spread);
    }
  }

  @NoInline
  @Hot
  private void fill(int spread) {
    color = spread;
    if (Pixels.isGrey(spread)) {
      for (int level = 1; level <= Pixels.FULL_LIGHT; level++) {
        pixels[level] = (char) Pixels.lightGrey(spread, level);
      }
    } else {
      for (int level = 1; level <= Pixels.FULL_LIGHT; level++) {
        pixels[level] = (char) Pixels.light(spread, level);
      }
    }
    pixels[Pixels.FULL_LIGHT + 1] = pixels[Pixels.FULL_LIGHT];
    for (int level = 1; highByteFirst && level <= Pixels.FULL_LIGHT + 1; level++) {
      pixels[level] = (char) Pixels.order(pixels[level], true);
    }
  }
}
