package org.facet3d.engine.shadow;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Fixed;

/** Darkens the pixels of a row whose inverse depth puts them inside a {@link Blob}. */
@Hot
final class BlobPainter {
  /** On a plane, places are found once in two to this power groups, and stepped between. */
  private static final int STOP_BITS = 3;

  private final ShadowsData shadows;
  private final View view;
  private final Strip strip;

  /** The place last found: where the ellipse is a circle of {@link Blob#UNIT}, and its height. */
  private int east;

  private int south;
  private int height;

  BlobPainter(ShadowsData shadows, Tools tools) {
    this.shadows = shadows;
    view = tools.view;
    strip = tools.strip;
  }

  /**
   * Shades a stretch whose inverse depth is linear, given that at the panel's first column. Stops
   * lie at fixed columns, so that the result does not depend on how the row was cut into runs.
   */
  @NoInline
  void shadePlane(Blob blob, int row, int left, int right, int origin, int step) {
    int first = origin + step * left;
    int last = origin + step * (right - 1);
    if (Math.max(first, last) < blob.farthest - (blob.farthest >> 3)
        || Math.min(first, last) > blob.nearest + (blob.nearest >> 3)) {
      return;
    }
    int group = 1 << blob.groupBits;
    int stride = group << STOP_BITS;
    int min = blob.farthest >> 1;
    int x = left & -stride;
    find(blob, 2 * x + group, row, Math.max(origin + step * (x + (group >> 1)), min));
    while (x < right) {
      int fromEast = east;
      int fromSouth = south;
      int fromHeight = height;
      x += stride;
      find(blob, 2 * x + group, row, Math.max(origin + step * (x + (group >> 1)), min));
      if (!isOutside(fromEast, east) && !isOutside(fromSouth, south)) {
        shadeStride(blob, row, x - stride, left, right, fromEast, fromSouth, fromHeight);
      }
    }
  }

  /** Shades the pixels of a stretch that have a depth. */
  @NoInline
  void shadeDrawn(Blob blob, int row, int x, int right) {
    @Const byte[] depths = strip.depth;
    int shift = Planes.TO_DEPTH_BITS - view.depthBits;
    int min = (blob.farthest >> shift) + 1;
    int nearest = blob.nearest;
    if (blob.top.bounded) {
      int atEnds =
          Math.max(blob.top.at(blob.region.left, row), blob.top.at(blob.region.right, row));
      nearest = Math.min(nearest, atEnds);
    }
    int range = Math.min(nearest >> shift, 0xFFFF) - min;
    int jump = (blob.jump >> shift) + 1;
    int rowDepths = strip.depthAt(ClipSpace.ORIGIN, row);
    int at = rowDepths + 2 * x;
    int end = rowDepths + 2 * right;
    while (range >= 0 && (at = skipOutside(depths, at, end, min, range)) != end) {
      int from = at;
      int depth = Raw.u16(depths, at);
      int stop = rowDepths + Math.min((at - rowDepths | (2 << blob.groupBits) - 1) + 1, 2 * right);
      // A group ends early where the depth jumps, so that a blob stops at its surface's edge.
      do {
        at += 2;
      } while (at != stop && isLike(Raw.u16(depths, at), depth, jump));
      findHere(blob, (from - rowDepths) + (at - rowDepths) >> 1, row, depth << shift);
      if (Integer.compareUnsigned(east + Blob.UNIT | south + Blob.UNIT, 2 * Blob.UNIT) < 0) {
        int level = levelAt(blob, east * east + south * south, height);
        if (level != Pixels.FULL_LIGHT) {
          ShadowPainter.darken(strip, from + strip.toColor, at + strip.toColor, level);
        }
      }
    }
  }

  /** Steps from one place to the one last found, and shades what lies between two columns. */
  @NoInline
  private void shadeStride(
      Blob blob, int row, int x, int left, int right, int fromEast, int fromSouth, int fromHeight) {
    int groupBytes = 2 << blob.groupBits;
    int at = strip.pixelAt(ClipSpace.ORIGIN + x, row);
    int first = at + 2 * (left - x);
    int last = at + Math.min(2 * (right - x), groupBytes << STOP_BITS);
    int eastStep = east - fromEast;
    int southStep = south - fromSouth;
    int heightStep = height - fromHeight;
    int hereEast = fromEast << STOP_BITS;
    int hereSouth = fromSouth << STOP_BITS;
    int hereHeight = fromHeight << STOP_BITS;
    int unit = Blob.UNIT << STOP_BITS;
    for (; at - last < 0; at += groupBytes) {
      if (Integer.compareUnsigned(hereEast + unit | hereSouth + unit, 2 * unit) < 0
          && at + groupBytes - first > 0) {
        int squares = hereEast * hereEast + hereSouth * hereSouth >> 2 * STOP_BITS;
        int level = levelAt(blob, squares, hereHeight >> STOP_BITS);
        if (level != Pixels.FULL_LIGHT) {
          int end = at + groupBytes - last < 0 ? at + groupBytes : last;
          ShadowPainter.darken(strip, at - first < 0 ? first : at, end, level);
        }
      }
      hereEast += eastStep;
      hereSouth += southStep;
      hereHeight += heightStep;
    }
  }

  /** The light that is left at a squared distance from the blob's axis, and at a height. */
  @Inline
  private int levelAt(Blob blob, int squares, int above) {
    int inner = Blob.UNIT - (squares >> 8);
    if (inner <= 0) {
      return Pixels.FULL_LIGHT;
    }
    int left = Math.max(Fixed.ONE - (above > 0 ? above * blob.perRise : -above * blob.perDrop), 0);
    int fraction = inner * inner * (3 * Blob.UNIT - 2 * inner) >> 16;
    return Pixels.FULL_LIGHT - (fraction * left * shadows.darkness + (1 << 23) >> 24);
  }

  @NoInline
  private void find(Blob blob, int halfColumns, int row, int inverseDepth) {
    findHere(blob, halfColumns, row, inverseDepth);
  }

  /** Finds the place that is seen so many half pixels from the panel's left side. */
  @Inline
  private void findHere(Blob blob, int halfColumns, int row, int inverseDepth) {
    int depth;
    int scale = blob.halfPixel;
    if (view.orthographic) {
      depth = Arithmetic.divide(blob.dividend - inverseDepth, blob.inverseDepthPerUnit);
    } else {
      depth = Arithmetic.divide(blob.dividend, inverseDepth >> blob.shift);
      scale = scale * depth >> 12;
      depth -= blob.ahead;
    }
    int across = ((halfColumns - view.width) * scale >> 8) - blob.right;
    int above = ((view.height - 2 * (row - ClipSpace.ORIGIN) - 1) * scale >> 8) - blob.up;
    @Const int[] axes = blob.axes;
    east = across * axes[0] + above * axes[1] - depth * axes[2] >> 10;
    height = across * axes[3] + above * axes[4] - depth * axes[5] >> 10;
    south = across * axes[6] + above * axes[7] - depth * axes[8] >> 10;
  }

  @Inline
  private static boolean isOutside(int from, int to) {
    return Math.min(from, to) >= Blob.UNIT || Math.max(from, to) <= -Blob.UNIT;
  }

  @Inline
  private static boolean isLike(int depth, int other, int jump) {
    return depth != 0 && Integer.compareUnsigned(depth - other + jump, 2 * jump) <= 0;
  }

  /** Passes the depths that lie outside a range. */
  @Inline
  static int skipOutside(@Const byte[] depths, int at, int end, int min, int range) {
    int stop = end - 6;
    while (at - stop < 0
        && Integer.compareUnsigned(Raw.u16(depths, at) - min, range) > 0
        && Integer.compareUnsigned(Raw.u16(depths, at + 2) - min, range) > 0
        && Integer.compareUnsigned(Raw.u16(depths, at + 4) - min, range) > 0
        && Integer.compareUnsigned(Raw.u16(depths, at + 6) - min, range) > 0) {
      at += 8;
    }
    while (at != end && Integer.compareUnsigned(Raw.u16(depths, at) - min, range) > 0) {
      at += 2;
    }
    return at;
  }
}
