package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Raw;

/** A display that only notes whether anything was drawn into a worker's strips. */
final class CoverageProbe implements Display {
  boolean covered;

  private final Strip strip;

  CoverageProbe(Strip strip) {
    this.strip = strip;
  }

  @Override
  public void send(int x, int y, int width, int height, @Const byte[] pixels) {
    strip.touchAll();
    for (int offset = 0; offset < 2 * width * height; offset += 2) {
      covered |=
          Raw.u16(strip.depth, strip.depthOf(offset / 2)) != 0
              || Raw.u16(pixels, Raw.address(pixels, offset)) != (strip.background & 0xFFFF);
    }
  }
}
