package org.facet3d.engine.sky;

import org.facet3d.device.Hot;
import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.raster.Gaps;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.SpanBuffer;
import org.facet3d.engine.raster.Strip;

/**
 * Paints the background into the {@link Gaps} of a strip without depths that has not been cleared,
 * within the columns that were touched. Where large polygons fill most of a strip, that saves
 * clearing it.
 */
@Hot
@Internal
public final class BareBackground implements SkyLayer {
  private final Strip strip;
  private final Gaps gaps;

  public BareBackground(byte[] memory, Strip strip) {
    this.strip = strip;
    gaps = new Gaps(memory, strip);
  }

  @Override
  public void beginFrame() {}

  /** It leaves the columns that were not touched. */
  @Override
  public boolean isVisible() {
    return false;
  }

  @Override
  public boolean isCheaperThanGaps() {
    return false;
  }

  /** Goes by pairs of groups, which make one group of a supersampler's pixels. */
  @Override
  public void paint(int top, int bottom, SpanBuffer spans) {
    int left = (strip.left & ~1) << Strip.GROUP_BITS;
    int right = (strip.right + 1 & ~1) << Strip.GROUP_BITS;
    for (int row = top; row != bottom && left < right; row++) {
      int at = strip.pixelAt(ClipSpace.ORIGIN, row);
      gaps.begin(spans, row);
      while (gaps.nextBetweenSegments()) {
        int from = Math.max(gaps.from, left);
        int to = Math.min(gaps.to, right);
        if (from < to) {
          Pixels.fillMany(strip.color, at + 2 * from, at + 2 * to, strip.background);
        }
      }
    }
  }
}
