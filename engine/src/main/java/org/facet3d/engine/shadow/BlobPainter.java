package org.facet3d.engine.shadow;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Fixed;

/** Darkens the pixels of a row whose inverse depth puts them inside a {@link Blob}. */
@Hot
final class BlobPainter {
  /** Where the depth changes along a row, places are found once in so many groups. */
  private static final int SHORT_STRIDE = 8;

  /** The fraction bits of places that are stepped between. */
  private static final int STEP_BITS = 6;

  /** From a squared distance with such bits to its entry in {@link #FALLOFF}. */
  private static final int RING_BITS = 2 * STEP_BITS + 8;

  /** Full light with 24 fraction bits, and what rounds it. */
  private static final int FULL_LEVEL = (2 * Pixels.FULL_LIGHT + 1 << 23) - 1;

  /** A stride that reaches farther than this from the axis is too long for the blob to matter. */
  private static final int FARTHEST_STOP = 64 * Blob.UNIT;

  /** The darkness, up to 255, by the squared distance from the axis. */
  private static final byte[] FALLOFF = falloff();

  /** How squarely the surface faces the blob, from 0 to {@link Slopes#LEVEL}. */
  int facing;

  private final ShadowsData shadows;
  private final View view;
  private final Strip strip;

  /** The place last found: where the ellipse is a circle of {@link Blob#UNIT}, and its height. */
  private int east;

  private int south;
  private int height;

  /** The addresses of the pixels that a stride may shade, from one up to another. */
  private int stretchStart;

  private int stretchEnd;

  /** A chord's squared distance from the axis at its first group, and its two differences. */
  private int ring;

  private int ringStep;
  private int ringBend;

  /** Its height there and what a group adds, with {@link #STEP_BITS}. */
  private int firstHeight;

  private int heightStep;

  BlobPainter(ShadowsData shadows, Tools tools) {
    this.shadows = shadows;
    view = tools.view;
    strip = tools.strip;
  }

  /** Shades a stretch whose inverse depth is linear, given that at the panel's first column. */
  @Inline
  void shadePlane(Blob blob, int row, int left, int right, int origin, int step) {
    int first = origin + step * left;
    int last = origin + step * (right - 1);
    if (blob.meetsDepths(Math.min(first, last), Math.max(first, last))) {
      shadeStrides(blob, row, left, right, origin, step);
    }
  }

  @NoInline
  private void shadeStrides(Blob blob, int row, int left, int right, int origin, int step) {
    int group = 1 << blob.groupBits;
    int min = blob.farthest >> 1;
    // Wide groups are staggered from row to row, or they would line up as blocks.
    int stagger = group >> 1 & -2 & -(row & 1);
    int x = (left + stagger & -group) - stagger;
    // Perspective bends places by a quarter of the change in inverse depth.
    int longest = Math.abs(step * (right - 1 - left)) < min >> 4 ? Short.MAX_VALUE : SHORT_STRIDE;
    find(blob, 2 * x + group, row, Math.max(origin + step * (x + (group >> 1)), min));
    while (x < right) {
      int fromEast = east;
      int fromSouth = south;
      int fromHeight = height;
      int groups = Math.min((right - x - 1 >> blob.groupBits) + 1, longest);
      int to = x + groups * group;
      find(blob, 2 * to + group, row, Math.max(origin + step * (to + (group >> 1)), min));
      if (meets(fromEast, east) && meets(fromSouth, south)) {
        int at = strip.pixelAt(ClipSpace.ORIGIN, row);
        stretchStart = at + 2 * Math.max(x, left);
        stretchEnd = at + 2 * Math.min(to, right);
        shadeStride(blob, at + 2 * x, groups, fromEast, fromSouth, fromHeight);
      }
      x = to;
    }
  }

  /** A bit for each side of the blob's column that a place lies beyond. */
  int sidesOutside(Blob blob, int halfColumns, int row, int inverseDepth) {
    int behind = inverseDepth < blob.farthest ? 1 : 0;
    if (inverseDepth < blob.farthest >> 1) {
      return behind;
    }
    find(blob, halfColumns, row, inverseDepth);
    return behind
        | (east <= -Blob.UNIT ? 2 : 0)
        | (east >= Blob.UNIT ? 4 : 0)
        | (south <= -Blob.UNIT ? 8 : 0)
        | (south >= Blob.UNIT ? 16 : 0)
        | (strengthOf(blob, height) != 0 ? 0 : height > 0 ? 32 : 64);
  }

  /** Steps from one place to the one last found, through some groups from an address on. */
  @Inline
  private void shadeStride(
      Blob blob, int at, int groups, int fromEast, int fromSouth, int fromHeight) {
    int toEast = east - fromEast;
    int toSouth = south - fromSouth;
    int eastStep = Arithmetic.divide(toEast << STEP_BITS, groups);
    int southStep = Arithmetic.divide(toSouth << STEP_BITS, groups);
    // Newton's method comes up to the rim from outside, and never passes it.
    int skipped = 0;
    int hereEast = fromEast;
    int hereSouth = fromSouth;
    int excess;
    while ((excess = hereEast * hereEast + hereSouth * hereSouth - Blob.UNIT * Blob.UNIT) >= 0) {
      int approach = Arithmetic.divide(-hereEast * toEast - hereSouth * toSouth, groups);
      skipped += approach <= 0 ? groups : Arithmetic.divide(excess >> 1, approach) + 1;
      if (skipped >= groups) {
        return;
      }
      hereEast = fromEast + (eastStep * skipped >> STEP_BITS);
      hereSouth = fromSouth + (southStep * skipped >> STEP_BITS);
    }
    // Rounding alone tilts a level surface by this much.
    heightStep =
        Math.abs(height - fromHeight) <= 2
            ? 0
            : Arithmetic.divide(height - fromHeight << STEP_BITS, groups);
    firstHeight = (fromHeight << STEP_BITS) + heightStep * skipped;
    int groupBytes = 2 << blob.groupBits;
    at += skipped * groupBytes;
    ring = hereEast * hereEast + hereSouth * hereSouth << 2 * STEP_BITS;
    if (Math.abs(eastStep) + Math.abs(southStep) > Blob.UNIT << STEP_BITS) {
      // The squares below would overflow, and the blob is hardly a group wide.
      stretchEnd = Math.min(stretchEnd - at, groupBytes) + at;
    }
    ringBend = 2 * (eastStep * eastStep + southStep * southStep);
    ringStep = (hereEast * eastStep + hereSouth * southStep << STEP_BITS + 1) + (ringBend >> 1);
    if (groupBytes == 2 || (strip.width & 1) != 0) {
      shadeSingly(blob, at);
    } else if (strip.highByteFirst) {
      shadePairsSwapped(blob, at);
    } else {
      shadePairs(blob, at);
    }
  }

  @NoInline
  private void shadeSingly(Blob blob, int at) {
    shadeChord(blob, at, 2, strip.highByteFirst, true);
  }

  @NoInline
  private void shadePairs(Blob blob, int at) {
    if (heightStep == 0) {
      shadeChord(blob, at, 4, false, false);
    } else {
      shadeChord(blob, at, 4, false, true);
    }
  }

  @NoInline
  private void shadePairsSwapped(Blob blob, int at) {
    shadeChord(blob, at, 4, true, true);
  }

  /**
   * Shades from a group inside the blob until it ends, so many bytes at a time. A pixel that shares
   * a word with the stretch is put back afterwards.
   */
  @Inline
  private void shadeChord(Blob blob, int groupEnd, int bytes, boolean swapped, boolean slopes) {
    byte[] pixels = strip.color;
    int first = stretchStart & -bytes;
    int last = stretchEnd + bytes - 2 & -bytes;
    int before = Raw.u16(pixels, first);
    int after = Raw.u16(pixels, last - 2);
    int groupBytes = 2 << blob.groupBits;
    int ring = this.ring;
    int ringStep = this.ringStep;
    int ringBend = this.ringBend;
    int height = firstHeight;
    int heightStep = this.heightStep;
    int strength = strengthAt(blob, height >> STEP_BITS);
    int at = groupEnd - first < 0 ? first : groupEnd;
    if (at - last >= 0) {
      return;
    }
    while (ring >>> RING_BITS < Blob.UNIT && at != last) {
      int level = FULL_LEVEL - (FALLOFF[ring >>> RING_BITS] & 0xFF) * strength >> 24;
      groupEnd += groupBytes;
      if (Integer.compareUnsigned(groupEnd, last) > 0) {
        groupEnd = Core.settle(last);
      }
      if (level != Pixels.FULL_LIGHT && bytes == 4) {
        ShadowPainter.darkenWords(pixels, at, groupEnd, level, swapped);
      } else if (level != Pixels.FULL_LIGHT) {
        ShadowPainter.darken(pixels, at, groupEnd, level, swapped);
      }
      at = groupEnd;
      ring += ringStep;
      ringStep += ringBend;
      if (slopes && heightStep != 0) {
        height += heightStep;
        strength = strengthAt(blob, height >> STEP_BITS);
      }
    }
    if (first != stretchStart) {
      Raw.put16(pixels, first, before);
    }
    if (last != stretchEnd) {
      Raw.put16(pixels, last - 2, after);
    }
  }

  /** The levels of light that the blob's axis takes at a height, in Q16. */
  @Inline
  private int strengthAt(Blob blob, int above) {
    return strengthOf(blob, above) * shadows.darkness * facing >> Slopes.LEVEL_BITS;
  }

  /** What is left of the blob at a height, in Q16. */
  @Inline
  private static int strengthOf(Blob blob, int above) {
    return Math.max(Fixed.ONE - (above > 0 ? above * blob.perRise : -above * blob.perDrop), 0);
  }

  /** Finds the place that is seen so many half pixels from the panel's left side. */
  @NoInline
  private void find(Blob blob, int halfColumns, int row, int inverseDepth) {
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

  /** Whether a stride between two places along one axis may cross the blob. */
  @Inline
  private static boolean meets(int from, int to) {
    int min = Math.min(from, to);
    int max = Math.max(from, to);
    return min < Blob.UNIT
        && max > -Blob.UNIT
        && Integer.compareUnsigned(max - min, FARTHEST_STOP) < 0;
  }

  private static byte[] falloff() {
    byte[] table = new byte[Blob.UNIT];
    for (int ring = 0; ring < table.length; ring++) {
      double inner = 1 - (ring + 0.5) / table.length;
      table[ring] = (byte) Math.round(255 * inner * inner * (3 - 2 * inner));
    }
    return table;
  }
}
