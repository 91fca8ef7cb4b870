package org.facet3d.engine.shadow;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Gaps;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.SpanBuffer;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.Tools;

/**
 * Darkens pixels that have been painted, by their inverse depth. That comes from the depth strip,
 * from a large polygon's plane or, where nothing is drawn, from the ground's.
 */
@Hot
@Internal
public final class ShadowPainter implements ShadowLayer {
  /** A ground's own vertices are rounded, so outlines fall this little above it: a 128th. */
  private static final int ROUNDING_BITS = 7;

  private final ShadowsData shadows;
  private final OutlineMask mask;
  private final GroundPlane ground;
  private final OutlineCaster caster;
  private final BlobPainter blobs;
  private final View view;
  private final Strip strip;
  private final byte[] memory;
  private final Gaps gaps;

  public ShadowPainter(ShadowsData shadows, Tools tools) {
    this.shadows = shadows;
    mask = shadows.mask;
    ground = shadows.plane;
    view = tools.view;
    strip = tools.strip;
    memory = tools.memory;
    caster = new OutlineCaster(tools, mask);
    blobs = new BlobPainter(shadows, tools);
    gaps = new Gaps(memory, strip);
  }

  @Override
  public void measure() {
    for (Outline outline = shadows.outlines; outline != null; outline = outline.next) {
      InstanceData image = outline.flattened.image;
      outline.seen =
          casts(outline.caster)
              && outline.flattened.follow(outline.caster, view.toLight, shadows.ground)
              && view.sees(image);
      if (outline.seen) {
        long depth = -view.along(image, 2);
        view.include(depth - image.radius(), depth + image.radius(), depth + image.radius());
      }
    }
    for (Blob blob = shadows.blobs; blob != null; blob = blob.next) {
      if (casts(blob.caster)) {
        blob.measure(view);
      }
    }
  }

  @Override
  public void project(boolean shown) {
    shadows.region.clear();
    mask.region.clear();
    if (!shown || shadows.darkness == 0) {
      return;
    }
    ground.fit(view, shadows.ground);
    if (ground.seen) {
      caster.cast(shadows.outlines);
      include(mask.region);
    }
    for (Blob blob = shadows.blobs; blob != null; blob = blob.next) {
      blob.region.clear();
      if (casts(blob.caster)) {
        blob.project(view);
        include(blob.region);
      }
    }
  }

  @Override
  public void shadeRows(int top, int bottom, SpanBuffer spans) {
    Region all = shadows.region;
    int left = Math.max(all.left, strip.depthsFrom());
    int right = Math.min(all.right, strip.depthsTo());
    for (int row = Math.max(top, all.top); row < Math.min(bottom, all.bottom); row++) {
      if (left < right) {
        shadeDrawn(row, left, right);
      }
      if (shadows.catches && ground.seen) {
        strip.touchColor(all.left >> Strip.GROUP_BITS, (all.right >> Strip.GROUP_BITS) + 1);
        gaps.begin(spans, row, all.left, all.right);
        while (gaps.next()) {
          shadePlane(row, gaps.from, gaps.to, ground.at(0, row), ground.across);
        }
      }
    }
  }

  @Override
  public void shadeRuns(VisibleRuns runs, int link) {
    Region all = shadows.region;
    if (!all.meets(runs.top, strip.bottom)) {
      return;
    }
    int step = runs.inverseDepthAt(1, 0) - runs.inverseDepthAt(0, 0);
    for (; link != 0; link = Raw.u16(memory, runs.pool + link + Runs.LINK)) {
      int start = Raw.u16(memory, runs.pool + link + Runs.START);
      int left = Runs.column(start);
      int right = left + Raw.u16(memory, runs.pool + link + Runs.END) - start;
      int row = runs.top + Runs.row(start);
      if (left < all.right && right > all.left && all.meets(row, row + 1)) {
        shadePlane(row, left, right, runs.inverseDepthAt(0, Runs.row(start)), step);
      }
    }
  }

  private void include(Region region) {
    shadows.region.include(region.left, region.top, region.right, region.bottom);
  }

  private boolean casts(InstanceData instance) {
    for (int i = 0; i < view.scene.count; i++) {
      if (view.scene.instances[i] == instance) {
        return instance.visible && instance.asset.bytes != null;
      }
    }
    return false;
  }

  /**
   * Shades a stretch of a row whose inverse depth is linear, given that at the panel's first
   * column.
   */
  @NoInline
  private void shadePlane(int row, int left, int right, int inverseDepth, int step) {
    shade(row, left, right, inverseDepth, step, false);
  }

  /** Shades the pixels in a stretch of a row that have a depth. */
  @NoInline
  private void shadeDrawn(int row, int left, int right) {
    shade(row, left, right, 0, 0, true);
  }

  @Inline
  private void shade(int row, int left, int right, int inverseDepth, int step, boolean drawn) {
    if (mask.region.meets(row, row + 1)) {
      int end = Math.min(right, mask.region.right);
      int stretch = Math.max(left, mask.region.left) << 16;
      while ((stretch = mask.findStretch(row, stretch >> 16, end)) != 0) {
        darkenGround(row, stretch & 0xFFFF, stretch >> 16, inverseDepth, step, drawn);
      }
    }
    for (Blob blob = shadows.blobs; blob != null; blob = blob.next) {
      Region region = blob.region;
      int from = Math.max(left, region.left);
      int to = Math.min(right, region.right);
      if (from < to && region.meets(row, row + 1)) {
        if (drawn) {
          blobs.shadeDrawn(blob, row, from, to);
        } else {
          blobs.shadePlane(blob, row, from, to, inverseDepth, step);
        }
      }
    }
  }

  /** Darkens a stretch, wherever what shows there is not above the ground. */
  @Inline
  private void darkenGround(
      int row, int left, int right, int inverseDepth, int step, boolean drawn) {
    @Const byte[] depths = strip.depth;
    int level = Pixels.FULL_LIGHT - shadows.darkness;
    int at = strip.pixelAt(ClipSpace.ORIGIN + left, row);
    int end = at + 2 * (right - left);
    int max = ground.at(left, row);
    max += ground.slack + (view.orthographic ? 0 : max >> ROUNDING_BITS);
    int maxStep = ground.across;
    int toDepth = strip.toDepth;
    int shift = Planes.TO_DEPTH_BITS - view.depthBits;
    max -= inverseDepth + step * left;
    maxStep -= step;
    if (!drawn && (max | max + maxStep * (right - left)) >= 0) {
      darken(strip, at, end, level);
      return;
    }
    int range = (Math.max(max, max + maxStep * (right - left)) >> shift) - 1;
    while (at != end) {
      int from = at;
      if (drawn) {
        // Most of what hides a shadow is far in front of it.
        at = BlobPainter.skipOutside(depths, at + toDepth, end + toDepth, 1, range) - toDepth;
        max += maxStep * (at - from >> 1);
        from = at;
      }
      while (at != end && (drawn ? isUnder(depths, at + toDepth, max >> shift) : max >= 0)) {
        at += 2;
        max += maxStep;
      }
      if (at != from) {
        darken(strip, from, at, level);
      }
      if (at != end) {
        at += 2;
        max += maxStep;
      }
    }
  }

  @Inline
  private static boolean isUnder(@Const byte[] depths, int at, int max) {
    return Integer.compareUnsigned(Raw.u16(depths, at) - 1, Math.max(max, 0)) < 0;
  }

  /** Lights one or more pixels at a level. Grounds are often plain, so the last result is kept. */
  @Inline
  static void darken(Strip strip, int at, int end, int level) {
    byte[] pixels = strip.color;
    boolean swapped = strip.highByteFirst;
    int before = -1;
    int after = 0;
    do {
      int pixel = Raw.u16(pixels, at);
      if (pixel != before) {
        before = pixel;
        after =
            Pixels.order(Pixels.light(Pixels.spread(Pixels.order(pixel, swapped)), level), swapped);
      }
      Raw.put16(pixels, at, after);
      at += 2;
    } while (at != end);
  }
}
