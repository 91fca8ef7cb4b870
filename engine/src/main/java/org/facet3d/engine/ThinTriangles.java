package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * Tests and paints the rows of a long, thin, solid triangle in one pass. Machined parts are made of
 * these, and finding a row's visible runs first would cost far more than its few pixels.
 */
@Hot
final class ThinTriangles {
  /** The widest row of a thin triangle, in sixteenths of a pixel. */
  private static final int MOST_WIDTH = 32 * 16;

  /** The triangle's spread colour. */
  int color;

  private final Strip strip;
  private final Planes planes;
  private final Ramp ramp;

  ThinTriangles(Strip strip, Planes planes, Ramp ramp) {
    this.ramp = ramp;
    this.strip = strip;
    this.planes = planes;
  }

  /** Whether a triangle, with twice this area, is thin and lies between the panel's sides. */
  @Inline
  boolean suit(Corner a, Corner b, Corner c, int area) {
    return Math.abs(area) < MOST_WIDTH * (c.y - a.y)
        && Projection.isBetweenSides(a.x >> 4, strip.width)
        && Projection.isBetweenSides(b.x >> 4, strip.width)
        && Projection.isBetweenSides(c.x >> 4, strip.width);
  }

  /** Draws so many rows from one on, between two {@link Edges edges}, at one light level. */
  @NoInline
  void drawFlat(int top, int rows, int left, int leftStep, int right, int rightStep) {
    draw(top, rows, left, leftStep, right, rightStep, false);
  }

  @NoInline
  void drawSmooth(int top, int rows, int left, int leftStep, int right, int rightStep) {
    ramp.choose(color);
    draw(top, rows, left, leftStep, right, rightStep, true);
  }

  @Inline
  private void draw(
      int top, int rows, int left, int leftStep, int right, int rightStep, boolean smooth) {
    byte[] depths = strip.depth;
    byte[] pixels = strip.color;
    int toColor = strip.toColor;
    int width = strip.width;
    int beforeDepths = strip.beforeDepths;
    // Pixels are numbered along the strip's rows, so that a crossing also tells the row.
    int row = top * width + strip.firstPixel;
    left += row << 16;
    right += row << 16;
    leftStep = Core.settle(leftStep + (width << 16));
    rightStep = Core.settle(rightStep + (width << 16));
    int nearnessAcross = planes.across[Planes.NEARNESS];
    int nearnessDown = Core.settle(planes.down[Planes.NEARNESS] - nearnessAcross * width);
    int rowNearness = planes.at(Planes.NEARNESS, -row, top);
    int lightAcross = planes.across[Planes.LIGHT];
    int lightDown = planes.down[Planes.LIGHT] - lightAcross * width;
    int rowLight = planes.at(Planes.LIGHT, -row, top);
    int flat = Pixels.order(Pixels.light(color, rowLight >> 16), strip.highByteFirst);
    @Const char[] shades = ramp.pixels;
    do {
      int first = Edges.pixel(left);
      int end = Edges.pixel(right);
      if (first < end) {
        int at = beforeDepths + 2 * first;
        int last = beforeDepths + 2 * end;
        int nearness = rowNearness + nearnessAcross * first;
        int light = rowLight + lightAcross * first;
        do {
          at += 2;
          if (DepthSpans.claimOne(depths, at, nearness)) {
            Raw.put16(pixels, at + toColor, smooth ? shades[light >> 16 & 63] : flat);
          }
          nearness += nearnessAcross;
          light += lightAcross;
        } while (at != last);
      }
      left += leftStep;
      right += rightStep;
      rowNearness += nearnessDown;
      rowLight += lightDown;
    } while (--rows != 0);
  }
}
