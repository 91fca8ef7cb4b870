package org.facet3d.engine.shadow;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.ShadowLayer;
import org.facet3d.engine.shade.Tools;

/**
 * Darkens pixels that have been painted, by their inverse depth. That comes from a large polygon's
 * plane, from the depth strip or, before anything is drawn, from the ground's plane.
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
  private final SmallReceivers receivers;
  private final View view;
  private final Strip strip;
  private final byte[] memory;
  private final Batch batch;
  private final Planes planes;

  public ShadowPainter(ShadowsData shadows, Tools tools) {
    this.shadows = shadows;
    mask = shadows.mask;
    ground = shadows.plane;
    view = tools.view;
    strip = tools.strip;
    memory = tools.memory;
    batch = tools.batch;
    planes = tools.planes;
    caster = new OutlineCaster(tools, mask);
    blobs = new BlobPainter(shadows, tools);
    receivers = new SmallReceivers(shadows, blobs, tools);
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
        outline.clusters.choose(view, outline.caster, view.sees(outline.caster));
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
    for (Blob blob = shadows.blobs; blob != null; blob = blob.next) {
      blob.region.clear();
    }
    if (!shown || shadows.darkness == 0) {
      return;
    }
    ground.fit(view, shadows.ground);
    if (ground.seen) {
      caster.cast(shadows.outlines);
      include(mask.region);
    }
    for (Blob blob = shadows.blobs; blob != null; blob = blob.next) {
      if (casts(blob.caster)) {
        blob.project(view);
        include(blob.region);
      }
    }
  }

  @Override
  public boolean catchesInStrip() {
    return shadows.catches && ground.seen && shadows.region.meets(strip.top, strip.bottom);
  }

  @Override
  public void shadeCatcher() {
    Region all = shadows.region;
    strip.touchColor(all.left >> Strip.GROUP_BITS, (all.right >> Strip.GROUP_BITS) + 1);
    catchOutlines();
    blobs.facing = Slopes.LEVEL;
    int bottom = shadows.blobs == null ? 0 : Math.min(strip.bottom, all.bottom);
    for (int row = Math.max(strip.top, all.top); row < bottom; row++) {
      shadeBlobs(null, row, all.left, all.right, ground.at(0, row), ground.across);
    }
  }

  @Override
  public boolean isNearBlob(int left, int right) {
    // With no shadows in this frame, each blob still has the region of an earlier one.
    return !shadows.region.isEmpty() && receivers.areNearBlob(left, right);
  }

  @Override
  public boolean enlargeUnderBlobs(int entry, int end) {
    return receivers.enlarge(entry, end);
  }

  @Override
  public void shadeRows(int top, int bottom) {
    Region region = mask.region;
    if (!hasGround()) {
      return;
    }
    int left = Math.max(region.left, strip.depthsFrom());
    int right = Math.min(region.right, strip.depthsTo());
    for (int row = Math.max(top, region.top); row < Math.min(bottom, region.bottom); row++) {
      int stretch = left << 16;
      while (left < right && (stretch = mask.findStretch(row, stretch >> 16, right)) != 0) {
        darkenDrawn(row, stretch & 0xFFFF, stretch >> 16);
      }
    }
  }

  @Override
  public void shadeRuns(VisibleRuns runs, int link, int surface, InstanceData instance) {
    Region all = shadows.region;
    boolean takesBlobs =
        shadows.blobs != null && (shadows.blobs.caster != instance || shadows.blobs.next != null);
    boolean takesOutlines = !runs.claiming && hasGround();
    if (!all.meets(runs.top, strip.bottom) || !(takesBlobs || takesOutlines)) {
      return;
    }
    // A claimed polygon's plane is in the high half of a word, and its outlines wait for its
    // depths.
    int extra = runs.claiming ? 16 - Planes.TO_DEPTH_BITS + view.depthBits : 0;
    int step = runs.inverseDepthAt(1, 0) - runs.inverseDepthAt(0, 0) >> extra;
    blobs.facing = takesBlobs ? -1 : 0;
    for (; link != 0; link = Raw.u16(memory, runs.pool + link + Runs.LINK)) {
      int start = Raw.u16(memory, runs.pool + link + Runs.START);
      int left = Runs.column(start);
      int right = left + Raw.u16(memory, runs.pool + link + Runs.END) - start;
      int row = runs.top + Runs.row(start);
      if (left == right || !all.meetsColumns(left, right) || !all.meets(row, row + 1)) {
        continue;
      }
      int origin = (runs.inverseDepthAt(left, Runs.row(start)) >>> extra) - step * left;
      if (takesOutlines) {
        shadeOutlines(row, left, right, origin, step);
      }
      if (blobs.facing < 0) {
        blobs.facing = facingOf(surface);
      }
      if (blobs.facing != 0) {
        shadeBlobs(instance, row, left, right, origin, step);
      }
    }
  }

  @Override
  public void shadeCutOut(int surface, int row, int from, int to) {
    Region all = shadows.region;
    int left = Math.max(from - ClipSpace.ORIGIN, all.left);
    int right = Math.min(to - ClipSpace.ORIGIN, all.right);
    if (left >= right || !all.meets(row, row + 1)) {
      return;
    }
    blobs.facing = facingOf(surface);
    int origin = planes.at(Planes.INVERSE_DEPTH, ClipSpace.ORIGIN, row);
    int step = planes.across[Planes.INVERSE_DEPTH];
    int up = 16 - Planes.TO_DEPTH_BITS + view.depthBits;
    int depths = strip.depthAt(ClipSpace.ORIGIN, row);
    // A hole has kept the depth of what is behind it.
    for (int x = left; blobs.facing != 0 && x < right; x++) {
      int first = x;
      while (x < right && Raw.u16(strip.depth, depths + 2 * x) == origin + step * x << up >>> 16) {
        x++;
      }
      shadeBlobs(batch.instance, row, first, x, origin, step);
    }
  }

  @Inline
  private int facingOf(int surface) {
    return Slopes.facing(
        view, memory, Surface.base(surface, 0), Surface.base(surface, 1), Surface.base(surface, 2));
  }

  @NoInline
  private void catchOutlines() {
    Region region = mask.region;
    byte[] pixels = strip.color;
    boolean swapped = strip.highByteFirst;
    int level = Pixels.FULL_LIGHT - shadows.darkness;
    int bottom = Math.min(strip.bottom, region.bottom);
    for (int row = Math.max(strip.top, region.top); row < bottom; row++) {
      int at = strip.pixelAt(ClipSpace.ORIGIN, row);
      int stretch = region.left << 16;
      while ((stretch = mask.findStretch(row, stretch >> 16, region.right)) != 0) {
        darken(pixels, at + 2 * (stretch & 0xFFFF), at + 2 * (stretch >> 16), level, swapped);
      }
    }
  }

  /** Whether the scene has anything but one caster for an outline to fall on. */
  @Inline
  private boolean hasGround() {
    return view.scene.count > 1;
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

  /** Shades a stretch whose inverse depth is linear, given that at the panel's first column. */
  @NoInline
  private void shadeOutlines(int row, int left, int right, int inverseDepth, int step) {
    if (mask.region.meets(row, row + 1)) {
      int end = Math.min(right, mask.region.right);
      int stretch = Math.max(left, mask.region.left) << 16;
      while ((stretch = mask.findStretch(row, stretch >> 16, end)) != 0) {
        darkenGround(row, stretch & 0xFFFF, stretch >> 16, inverseDepth, step);
      }
    }
  }

  /** The same with the blobs of all but one instance. */
  @Inline
  private void shadeBlobs(
      InstanceData owner, int row, int left, int right, int inverseDepth, int step) {
    for (Blob blob = shadows.blobs; blob != null; blob = blob.next) {
      Region region = blob.region;
      int from = Math.max(left, region.left);
      int to = Math.min(right, region.right);
      if (from < to && region.meets(row, row + 1) && blob.caster != owner) {
        blobs.shadePlane(blob, row, from, to, inverseDepth, step);
      }
    }
  }

  /** The most inverse depth that what lies on the ground may have at a pixel. */
  @Inline
  private int highestGround(int column, int row) {
    int inverseDepth = ground.at(column, row);
    return inverseDepth + ground.slack + (view.orthographic ? 0 : inverseDepth >> ROUNDING_BITS);
  }

  /** Darkens the pixels of a stretch that have a depth, and are not above the ground. */
  @NoInline
  private void darkenDrawn(int row, int left, int right) {
    @Const byte[] depths = strip.depth;
    int shift = Planes.TO_DEPTH_BITS - view.depthBits;
    int step = ground.across;
    // Not from the stretch's start, which depends on what else is in the strip.
    int max = highestGround(mask.region.left, row) + step * (left - mask.region.left);
    int at = strip.depthAt(ClipSpace.ORIGIN + left, row);
    for (int end = at + 2 * (right - left); at - end < 0; at += 2, max += step) {
      int from = at;
      while (at != end && Raw.u16(depths, at) <= max >> shift && Raw.u16(depths, at) != 0) {
        at += 2;
        max += step;
      }
      if (at != from) {
        int level = Pixels.FULL_LIGHT - shadows.darkness;
        darken(strip.color, from + strip.toColor, at + strip.toColor, level, strip.highByteFirst);
      }
    }
  }

  /** Darkens the part of a stretch that is not above the ground. */
  @Inline
  private void darkenGround(int row, int left, int right, int inverseDepth, int step) {
    int under = highestGround(left, row) - inverseDepth - step * left;
    int change = ground.across - step;
    int last = under + change * (right - left - 1);
    if ((under & last) < 0) {
      return;
    }
    for (; under < 0 && left != right; under += change) {
      left++;
    }
    for (; last < 0 && left != right; last -= change) {
      right--;
    }
    int at = strip.pixelAt(ClipSpace.ORIGIN + left, row);
    darken(
        strip.color,
        at,
        at + 2 * (right - left),
        Pixels.FULL_LIGHT - shadows.darkness,
        strip.highByteFirst);
  }

  /** Lights pixels at less than the full level. Grounds are often plain, so a result is kept. */
  @Inline
  static void darken(byte[] pixels, int at, int end, int level, boolean swapped) {
    if (((at | end) & 2) != 0 && at != end) {
      darkenOddEnds(pixels, at, end, level, swapped);
      at = at + 2 & ~3;
      end &= ~3;
    }
    if (at - end < 0) {
      darkenWords(pixels, at, end, level, swapped);
    }
  }

  /** The same for one or more whole words. */
  @Inline
  static void darkenWords(byte[] pixels, int at, int end, int level, boolean swapped) {
    while (true) {
      int before = Raw.s32(pixels, at);
      int after = lightPair(before, level, swapped);
      do {
        Raw.put32(pixels, at, after);
        if ((at = Core.settle(at + 4)) == end) {
          return;
        }
      } while (Core.settle(Raw.s32(pixels, at)) == before);
    }
  }

  @Inline
  private static void darkenOddEnds(byte[] pixels, int at, int end, int level, boolean swapped) {
    int both = lightPair(Raw.u16(pixels, at) | Raw.u16(pixels, end - 2) << 16, level, swapped);
    if ((at & 2) != 0) {
      Raw.put16(pixels, at, both);
    }
    if ((end & 2) != 0) {
      Raw.put16(pixels, end - 2, both >>> 16);
    }
  }

  @Inline
  private static int lightPair(int stored, int level, boolean swapped) {
    int pair = swapped ? Arithmetic.swapBytePairs(stored) : stored;
    pair =
        Pixels.lightPair(
            pair, level, Pixels.EVEN_HALF_STEPS, Pixels.HALF_STEPS, Pixels.LIT_CHANNELS);
    return swapped ? Arithmetic.swapBytePairs(pair) : pair;
  }
}
