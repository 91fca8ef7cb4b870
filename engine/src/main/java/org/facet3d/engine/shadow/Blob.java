package org.facet3d.engine.shadow;

import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Fixed;

/**
 * A soft shadow, in a list of such, and where it falls in this frame. It is an upright column below
 * its caster's <em>foot</em>, whose cross-section is an ellipse round the caster's box. Lengths are
 * in units of which {@link #UNIT} make the longest radius that the ellipse could have.
 */
@Internal
public final class Blob {
  static final int UNIT = 256;

  /** Its darkness is half gone at about the sides of the box, and all gone this far out, in Q16. */
  private static final int SPREAD = Fixed.ONE * 3 / 2;

  private static final int THINNEST = UNIT / 10;
  private static final int DEEPEST = 32 * UNIT;

  /** Farther than this from the camera, it is not worth a pixel. */
  private static final int FARTHEST = 500 * UNIT;

  /** From each of these radii in pixels, twice as many pixels in a row share a level. */
  private static final int[] GROUPED_RADII = {10, 28, 80};

  final InstanceData caster;
  final Region region = new Region();

  Blob next;

  /** The inverse depth of the column's far and near side. */
  int farthest;

  private int nearest;

  /** Two to this power pixels in a row share one level. */
  int groupBits;

  /** The foot along the camera's right, up and forward axes. */
  int right;

  int up;
  int ahead;

  /**
   * From the camera's axes, in Q10, to the height and to two axes on which the ellipse is round.
   */
  final int[] axes = new int[9];

  /** In perspective, depth is the dividend over a shifted inverse depth. Else it is linear. */
  int dividend;

  int shift;
  int inverseDepthPerUnit;

  /** Half a pixel's width in Q8: at a depth of 4,096 in perspective, and else everywhere. */
  int halfPixel;

  /** What a unit of height below the foot, or above it, takes from the darkness, in Q16. */
  int perDrop;

  int perRise;

  private final int size;
  private final int reach;

  /** {@link #UNIT} in the scene's Q16. */
  private int radius;

  /** How far it reaches below the foot; and above it, for ground that rises. */
  private int drop;

  private int rise;

  /** How far the ellipse reaches along each of the camera's axes, and along its shorter own. */
  private final int[] extents = new int[3];

  private int narrowest;

  public Blob(InstanceData caster, int size, int reach, Blob next) {
    this.caster = caster;
    this.next = next;
    this.size = Fixed.multiply(Fixed.clamp(size, Fixed.ONE / 16, 16 * Fixed.ONE), SPREAD);
    this.reach = Fixed.clamp(reach, 0, View.FARTHEST);
  }

  /** Has an orthographic view take in its depths, since inverse depth there has a limited range. */
  void measure(View view) {
    if (view.orthographic && view.reaches(caster.x, caster.y, caster.z, 0)) {
      long depth = -view.along(caster, 2);
      long extent = caster.radius() + (caster.radius() * size >> 16) + reach;
      view.include(depth - extent, depth + extent, depth + extent);
    }
  }

  /** Finds where it falls in this frame. The region, which is empty, stays so if it is not seen. */
  void project(View view) {
    long wanted = (long) caster.largestScale() * size >> 16;
    if (wanted < UNIT || wanted > View.FARTHEST || !view.reaches(caster.x, caster.y, caster.z, 0)) {
      return;
    }
    radius = (int) wanted;
    fitEllipse(view.scene.camera.axes);
    placeFoot(view);
    int min = ahead - extents[2] + Math.min(drop * axes[5], -rise * axes[5]) / 1024;
    int max = ahead + extents[2] + Math.max(drop * axes[5], -rise * axes[5]) / 1024;
    int closest = Math.max(toUnits(view.near), 1);
    long pixel =
        view.orthographic
            ? ((long) view.fixedDepth << 16) / ((long) radius * view.height)
            : (1L << 36) / ((long) view.scene.camera.zoom * view.height);
    long farPixel = view.orthographic ? pixel : pixel * max >> 12;
    if (max <= closest || (max > FARTHEST && !view.orthographic) || farPixel > UNIT << 8) {
      return;
    }
    halfPixel = (int) Math.max(pixel, 1);
    bound(view, closest);
    if (region.isEmpty()) {
      return;
    }
    fitDepths(view, Math.max(min, closest), max);
    int pixels = (narrowest + extents[0] << 6) / Math.max((int) farPixel, 1);
    groupBits = 0;
    while (groupBits < GROUPED_RADII.length && pixels >= GROUPED_RADII[groupBits]) {
      groupBits++;
    }
  }

  /** Whether a range of inverse depths comes near the column's. */
  @Inline
  boolean meetsDepths(int min, int max) {
    return max >= farthest - (farthest >> 3) && min <= nearest + (nearest >> 3);
  }

  /** The ellipse has the second moments of the box's three half sides, as seen from above. */
  private void fitEllipse(@Const short[] camera) {
    int xx = THINNEST * THINNEST;
    int zz = THINNEST * THINNEST;
    int xz = 0;
    for (int axis = 0; axis < 3; axis++) {
      int side = Fixed.divide(halfSide(axis), caster.largestScale()) >> 8;
      int x = side * caster.axes[axis] >> Orientation.BITS;
      int z = side * caster.axes[6 + axis] >> Orientation.BITS;
      xx += x * x;
      zz += z * z;
      xz += x * z;
    }
    int wide = Fixed.isqrt(xx);
    int skew = xz / wide;
    int deep = Math.max(Fixed.isqrt(zz - skew * skew), THINNEST);
    narrowest = Math.min(wide, deep);
    for (int axis = 0; axis < 3; axis++) {
      int x = camera[axis] + 8 >> 4;
      int z = camera[6 + axis] + 8 >> 4;
      axes[axis] = x * UNIT / wide;
      axes[3 + axis] = camera[3 + axis] + 8 >> 4;
      axes[6 + axis] = (z * UNIT - axes[axis] * skew) / deep;
      int first = x * wide + z * skew >> 10;
      int second = z * deep >> 10;
      extents[axis] = Fixed.isqrt(first * first + second * second) + 1;
    }
  }

  /** The foot is below the caster's centre, as low as its box at rest. */
  private void placeFoot(View view) {
    long half = 0;
    for (int axis = 0; axis < 3; axis++) {
      half += Math.abs((long) halfSide(axis) * caster.axes[3 + axis]) >> Orientation.BITS;
    }
    @Const short[] camera = view.scene.camera.axes;
    right = toUnits(view.along(caster, 0) - (half * camera[3] >> Orientation.BITS));
    up = toUnits(view.along(caster, 1) - (half * camera[4] >> Orientation.BITS));
    ahead = toUnits((half * camera[5] >> Orientation.BITS) - view.along(caster, 2));
    drop = Fixed.clamp(toUnits(reach), UNIT / 16, DEEPEST);
    rise = Math.max(Math.min(toUnits(half), narrowest) / 2, UNIT / 32);
    perDrop = Fixed.ONE / drop;
    perRise = Fixed.ONE / rise;
  }

  private void fitDepths(View view, int min, int max) {
    farthest = inverseDepthOf(view, max);
    nearest = inverseDepthOf(view, min);
    if (view.orthographic) {
      dividend = inverseDepthOf(view, ahead);
      inverseDepthPerUnit = Math.max((dividend - inverseDepthOf(view, ahead + UNIT)) / UNIT, 1);
    } else {
      shift = Math.max(18 - Integer.numberOfLeadingZeros(farthest), 0);
      dividend = (farthest >> shift) * max;
    }
  }

  /** Fits the region round the boxes of the column's two ends. */
  private void bound(View view, int closest) {
    int left = Integer.MAX_VALUE;
    int highest = Integer.MIN_VALUE;
    int last = Integer.MIN_VALUE;
    int lowest = Integer.MAX_VALUE;
    for (int corner = 0; corner < 4; corner++) {
      int height = corner < 2 ? rise : -drop;
      int depth = ahead - (height * axes[5] >> 10) + ((corner & 1) == 0 ? 1 : -1) * extents[2];
      // What reaches behind the camera may be seen anywhere on its side of the panel.
      int scale = view.orthographic ? halfPixel : depth < closest ? 0 : halfPixel * depth >> 12;
      scale = 2 * Math.max(scale, 1);
      int x = right + (height * axes[3] >> 10);
      int y = up + (height * axes[4] >> 10);
      left = Math.min(left, (x - extents[0] << 8) / scale);
      last = Math.max(last, (x + extents[0] << 8) / scale);
      lowest = Math.min(lowest, (y - extents[1] << 8) / scale);
      highest = Math.max(highest, (y + extents[1] << 8) / scale);
    }
    region.include(
        Math.max(view.width / 2 + left - 1, 0),
        ClipSpace.ORIGIN + Math.max(view.height / 2 - highest - 1, 0),
        Math.min(view.width / 2 + last + 2, view.width),
        ClipSpace.ORIGIN + Math.min(view.height / 2 - lowest + 2, view.height));
  }

  /** In the scene's Q16. */
  private int halfSide(int axis) {
    return Fixed.multiply(caster.asset.halfSize(axis) << 2, caster.scale(axis));
  }

  private int inverseDepthOf(View view, int depth) {
    long inverseDepth = view.inverseDepthOf((long) depth * radius / UNIT);
    return (int) Math.max(2, Math.min(inverseDepth, 1 << 30));
  }

  private int toUnits(long length) {
    return (int) Math.max(-(1 << 21), Math.min(length * UNIT / radius, 1 << 21));
  }
}
