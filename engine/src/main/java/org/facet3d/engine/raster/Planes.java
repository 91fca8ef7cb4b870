package org.facet3d.engine.raster;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Reciprocals;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;

/**
 * Values that vary linearly across one large polygon. A value at a pixel is exact in arithmetic
 * that wraps, however steep its slopes.
 */
@Hot
@Internal
public final class Planes {
  /** One over the depth, in 29 bits from the near plane. */
  public static final int INVERSE_DEPTH = 0;

  /** The bits that it has beyond the depth strip's 16, less the view's {@link View#depthBits}. */
  public static final int TO_DEPTH_BITS = 13;

  public static final int LIGHT = 1;

  /** One over the depth at any scale, and u and v times that. */
  public static final int WEIGHT = 2;

  public static final int WEIGHTED_U = 3;
  public static final int WEIGHTED_V = 4;
  private static final int COUNT = 5;

  /** Twice a sliver's area is under this many times its length, in sixteenths of a pixel. */
  private static final int SLIVER_WIDTH = 8;

  private static final int SIDE_BITS = 14;

  /** Each plane's value at its origin, and its change per column and per row. */
  final int[] origin = new int[COUNT];

  public final int[] across = new int[COUNT];
  public final int[] down = new int[COUNT];

  /** Twice the base's area, which is positive if it runs clockwise; and about its longest side. */
  public int area;

  public int length;

  /** Times the inverse and two to the exponent: how the second and third point's weights change. */
  private int secondAcross;

  private int secondDown;
  private int thirdAcross;
  private int thirdDown;
  private int inverse;
  private int exponent;

  /** In sixteenths, from the point that planes are measured from to the centre of their origin. */
  private int toColumn;

  private int toRow;

  /** Whether that point is the second, and not the first. */
  private boolean fromSecond;

  /** Turns to the base of a {@link Surface}, for planes whose origin is at some column and row. */
  @Inline
  public void begin(@Const byte[] memory, int surface, int left, int top) {
    int x = Raw.u16(memory, Surface.base(surface, 0) + Slot.VERTEX_X);
    int y = Raw.u16(memory, Surface.base(surface, 0) + Slot.VERTEX_Y);
    int bx = Core.settle(Raw.u16(memory, Surface.base(surface, 1) + Slot.VERTEX_X) - x);
    int by = Core.settle(Raw.u16(memory, Surface.base(surface, 1) + Slot.VERTEX_Y) - y);
    int cx = Core.settle(Raw.u16(memory, Surface.base(surface, 2) + Slot.VERTEX_X) - x);
    int cy = Core.settle(Raw.u16(memory, Surface.base(surface, 2) + Slot.VERTEX_Y) - y);
    toColumn = Edges.toCenter(x, left);
    toRow = Edges.toCenter(y, top);
    area = Core.settle(bx * cy - cx * by);
    length = (bx ^ bx >> 31) | (by ^ by >> 31) | (cx ^ cx >> 31) | (cy ^ cy >> 31) | 1;
    if (isSliver()) {
      followSliver(bx, by, cx, cy);
      return;
    }
    // Up to 14 bits: one is spare, since a negative side may be one longer than the length says.
    int up;
    if (length >> 10 == 0) {
      up = length >> 7 == 0 ? 7 : 4;
    } else {
      up = length >> 12 == 0 ? 2 : 0;
    }
    fromSecond = false;
    secondAcross = cy << up;
    secondDown = -cx << up;
    thirdAcross = -by << up;
    thirdDown = bx << up;
    divideBy(area, up);
  }

  /** Whether the base is so thin that values change only along it. */
  @Inline
  public boolean isSliver() {
    return Math.abs(area) <= SLIVER_WIDTH * length;
  }

  /** Fits a plane through its values at the base's points, which differ by less than 2^30. */
  @NoInline
  public void fit(int plane, int atA, int atB, int atC) {
    fitScaled(plane, fromSecond ? atB : atA, atB - atA, atC - atA, 0);
  }

  /**
   * The same with no call and slopes four bits coarser, for a plane that is shifted up by some bits
   * more, and may wrap.
   */
  @Inline
  public void fitHere(int plane, int atA, int atB, int atC, int added) {
    // Slopes are for a sixteenth of a pixel.
    int up = Math.max(exponent - 4, 0) + added;
    int dropped = Math.max(4 - exponent, 0);
    int perColumn = slope(atB - atA, secondAcross, atC - atA, thirdAcross) >> dropped << up;
    int perRow = slope(atB - atA, secondDown, atC - atA, thirdDown) >> dropped << up;
    across[plane] = perColumn << 4;
    down[plane] = perRow << 4;
    origin[plane] = ((fromSecond ? atB : atA) << added) + perColumn * toColumn + perRow * toRow;
  }

  /** Fits the inverse depth of a surface, whose vertices hold that times two to some power. */
  @Inline
  public void fitInverseDepth(@Const byte[] memory, int surface, int extraBits) {
    int shift = Raw.u8(memory, surface + Surface.MARKS) & Surface.INVERSE_DEPTH_SHIFT;
    int atA = Surface.inverseDepth(memory, Surface.base(surface, 0));
    int toB = Surface.inverseDepth(memory, Surface.base(surface, 1)) - atA;
    int toC = Surface.inverseDepth(memory, Surface.base(surface, 2)) - atA;
    int first = (fromSecond ? atA + toB : atA) >> extraBits;
    fitScaled(INVERSE_DEPTH, first, toB << shift, toC << shift, shift + extraBits);
  }

  /** Takes the value that the plane is measured from, and differences with some bits to spare. */
  @Inline
  private void fitScaled(int plane, int first, int toB, int toC, int spareBits) {
    int perColumn = slope(toB, secondAcross, toC, thirdAcross);
    int perRow = slope(toB, secondDown, toC, thirdDown);
    int dropped = spareBits - exponent;
    if (dropped <= 0) {
      perColumn <<= -dropped;
      perRow <<= -dropped;
    } else {
      dropped = Math.min(dropped - 1, 31);
      perColumn = (perColumn >> dropped) + 1 >> 1;
      perRow = (perRow >> dropped) + 1 >> 1;
    }
    across[plane] = perColumn;
    down[plane] = perRow;
    origin[plane] =
        first
            + (perColumn >> 4) * (toColumn & 15)
            + (perRow >> 4) * (toRow & 15)
            + perColumn * (toColumn >> 4)
            + perRow * (toRow >> 4);
  }

  /** Makes a plane level. */
  @Inline
  public void level(int plane, int value) {
    origin[plane] = value;
    across[plane] = 0;
    down[plane] = 0;
  }

  @Inline
  public int at(int plane, int column, int row) {
    return origin[plane] + across[plane] * column + down[plane] * row;
  }

  @Inline
  private int slope(int toB, int ofB, int toC, int ofC) {
    int sum = Arithmetic.multiplyQ16(toB, (short) ofB) + Arithmetic.multiplyQ16(toC, (short) ofC);
    return Arithmetic.multiplyQ16(sum, inverse);
  }

  /** Takes the divisor of the slopes, whose other factors have been shifted up by some bits. */
  @Inline
  private void divideBy(int divisor, int up) {
    int size = Math.abs(divisor);
    int zeros = Integer.numberOfLeadingZeros(size);
    int reciprocal = Reciprocals.ofUsualDepth(size << zeros >>> 3);
    inverse = divisor < 0 ? -reciprocal : reciprocal;
    exponent = zeros - up - 10;
  }

  /**
   * Has values change only along a sliver. Rounding its corners would tilt the true plane wildly,
   * and a pixel at its edge would then lie far in front of it or behind.
   */
  @NoInline
  @Cold
  private void followSliver(int bx, int by, int cx, int cy) {
    boolean wide = (Math.abs(bx) | Math.abs(cx)) > (Math.abs(by) | Math.abs(cy));
    int toB = wide ? bx : by;
    int toC = wide ? cx : cy;
    fromSecond = (toB ^ toC) < 0;
    boolean endsAtSecond = !fromSecond && Math.abs(toB) > Math.abs(toC);
    int reach = fromSecond ? toC - toB : endsAtSecond ? toB : toC;
    int unit = Math.abs(reach) < 16 ? 0 : 1 << SIDE_BITS;
    int second = fromSecond ? -unit : endsAtSecond ? unit : 0;
    int third = endsAtSecond ? 0 : unit;
    secondAcross = wide ? second : 0;
    secondDown = wide ? 0 : second;
    thirdAcross = wide ? third : 0;
    thirdDown = wide ? 0 : third;
    toColumn -= fromSecond ? bx : 0;
    toRow -= fromSecond ? by : 0;

    divideBy((unit == 0 ? 1 : reach) << SIDE_BITS, 0);
  }
}
