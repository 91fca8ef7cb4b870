package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * Fills an outline's triangles in one colour. Each is pushed back by the depth that it gains across
 * a pixel, so that it cannot hide a line that lies on it.
 */
@Hot
final class Occluders {
  private static final int DEPTH_SHIFT = Projection.NEARNESS_BITS - 16;

  /** Slopes are found with this many bits more than the depth strip has. */
  private static final int FRACTION = 3;

  private static final int SMALL_SHIFT = DEPTH_SHIFT - FRACTION;

  private static final int LEFT = 0;
  private static final int RIGHT = 2;

  /** Twice the area below which a sliver's reciprocal would not fit a short. */
  private static final int LEAST_AREA = 33;

  /** The pixel to fill with, in the strip's order. */
  int color;

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final Clipper clipper;
  private final Lift lift;
  private final Planes planes = new Planes();
  private final Corner first = new Corner();
  private final Corner second = new Corner();
  private final Corner third = new Corner();

  /** The nearness at screen coordinates (0, 0), and its change per column and per row. */
  private int origin;

  private int across;
  private int down;

  /** The top corner's 16-bit depth, and how much nearer the other two are. */
  private int atA;

  private int toB;
  private int toC;

  /** For the left side and the right, its crossing of the next row and its step. */
  private final int[] sides = new int[4];

  Occluders(ClusterPainter core, Lift lift) {
    this.lift = lift;
    memory = core.memory;
    strip = core.strip;
    batch = core.batch;
    clipper = core.clipper;
  }

  /** Fills the part in the strip of the triangle whose vertex numbers are a word's low bytes. */
  @Inline
  void fill(int corners) {
    int a = batch.vertex(corners & 0xFF);
    int b = batch.vertex(corners >> 8 & 0xFF);
    int c = batch.vertex(corners >> 16 & 0xFF);
    if (!batch.mayClip || (x(memory, a) != 0 && x(memory, b) != 0 && x(memory, c) != 0)) {
      sortAndFill(memory, a, b, c);
      return;
    }
    clipper.clip(corners);
    for (int last = 2; last < clipper.count; last++) {
      sortAndFill(
          clipper.projected, clipper.vertex(0), clipper.vertex(last - 1), clipper.vertex(last));
    }
  }

  @NoInline
  private void sortAndFill(@Const byte[] vertices, int one, int two, int three) {
    int a = y(vertices, one) <= y(vertices, two) ? one : two;
    int b = one ^ two ^ a;
    int c = three;
    if (y(vertices, c) < y(vertices, b)) {
      c = b;
      b = three;
      if (y(vertices, b) < y(vertices, a)) {
        b = a;
        a = three;
      }
    }
    int ay = y(vertices, a);
    int cy = y(vertices, c);
    int top = Math.max(ay >> 4, strip.top);
    int bottom = Math.min(cy >> 4, strip.bottom);
    if (top >= bottom) {
      return;
    }
    int ax = x(vertices, a);
    int bx = x(vertices, b);
    int cx = x(vertices, c);
    int left = Math.min(ax, Math.min(bx, cx));
    int right = Math.max(ax, Math.max(bx, cx));
    int by = y(vertices, b);
    int area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    if (left >> 4 == right >> 4 || area == 0) {
      return;
    }
    atA = depth(vertices, a);
    toB = depth(vertices, b) - atA;
    toC = depth(vertices, c) - atA;
    boolean small = ((right - left) | (cy - ay)) < Reciprocals.LENGTH_LIMIT;
    if (small) {
      fitSmall(ax, ay, bx - ax, by - ay, cx - ax, cy - ay, area);
    } else {
      fitLarge(vertices, a, b, c, area);
    }
    int middle = Math.min(Math.max(by >> 4, top), bottom);
    int slope = slope(cx - ax, cy - ay, small);
    // The corner in the middle bends one side: the right one if the area is positive.
    int straight = area > 0 ? LEFT : RIGHT;
    int bent = LEFT + RIGHT - straight;
    sides[straight] = Edges.crossing(ax, ay, slope, top);
    sides[straight + 1] = slope;
    if (top != middle) {
      slope = slope(bx - ax, by - ay, small);
      sides[bent] = Edges.crossing(ax, ay, slope, top);
      sides[bent + 1] = slope;
      fillRows(top, middle);
    }
    if (middle != bottom) {
      slope = slope(cx - bx, cy - by, small);
      sides[bent] = Edges.crossing(bx, by, slope, middle);
      sides[bent + 1] = slope;
      fillRows(middle, bottom);
    }
  }

  @Inline
  private static int slope(int across, int down, boolean small) {
    return small ? Edges.shortSlope(across, down) : Edges.slope(across, down);
  }

  /** Fits the plane of a triangle under 64 pixels each way, in 32 bits. */
  @Inline
  private void fitSmall(int ax, int ay, int bx, int by, int cx, int cy, int area) {
    int size = Math.max(Math.abs(area), LEAST_AREA);
    int shift = 0;
    while (size >= Reciprocals.LENGTH_LIMIT) {
      size >>= 1;
      shift++;
    }
    int inverse = area < 0 ? -Reciprocals.ofLength(size) : Reciprocals.ofLength(size);
    int perColumn = Arithmetic.multiplyQ16((toB * cy - toC * by) << FRACTION, inverse) >> shift;
    int perRow = Arithmetic.multiplyQ16((toC * bx - toB * cx) << FRACTION, inverse) >> shift;
    if (push(Math.abs(perColumn) + Math.abs(perRow))) {
      across = perColumn << SMALL_SHIFT;
      down = perRow << SMALL_SHIFT;
      origin += (across >> 4) * (~ax & 15) + (down >> 4) * (~ay & 15);
      origin -= across * (ax >> 4) + down * (ay >> 4);
    }
  }

  @NoInline
  private void fitLarge(@Const byte[] vertices, int a, int b, int c, int area) {
    load(first, vertices, a);
    load(second, vertices, b);
    load(third, vertices, c);
    planes.begin(first, second, third, area);
    planes.fit(Planes.NEARNESS, 0, toB << DEPTH_SHIFT, toC << DEPTH_SHIFT);
    int perColumn = planes.across[Planes.NEARNESS];
    int perRow = planes.down[Planes.NEARNESS];
    if (push(Math.abs(perColumn >> SMALL_SHIFT) + Math.abs(perRow >> SMALL_SHIFT))) {
      across = perColumn;
      down = perRow;
      origin += planes.origin[Planes.NEARNESS];
    }
  }

  /**
   * Makes the plane level at the top corner's depth, pushed back, and tells whether it should tilt.
   * Towards a round body's silhouette the surface falls away ever faster, so the push is more than
   * a flat one would need. A triangle that spans less depth than one pixel gains stays level,
   * because rounding makes the plane of a sliver wild.
   */
  @Inline
  private boolean push(int slope) {
    int least = Math.min(0, Math.min(toB, toC));
    int range = Math.max(0, Math.max(toB, toC)) - least;
    int extra = Math.min(slope, Lift.MOST_LIFTS * lift.reach(atA + least) << FRACTION);
    boolean tilts = slope < range << FRACTION;
    int pushed = tilts ? -((slope >> 1) + (slope >> 3)) : least << FRACTION;
    origin = ((atA << FRACTION) + pushed - extra) << SMALL_SHIFT;
    across = 0;
    down = 0;
    return tilts;
  }

  private static void load(Corner corner, @Const byte[] vertices, int vertex) {
    corner.x = x(vertices, vertex);
    corner.y = y(vertices, vertex);
  }

  @NoInline
  private void fillRows(int top, int bottom) {
    byte[] pixels = strip.color;
    byte[] depths = strip.depth;
    int row = top;
    do {
      int x = Math.max(Edges.pixel(sides[LEFT]), Projection.ORIGIN);
      int end = Math.min(Edges.pixel(sides[RIGHT]), Projection.ORIGIN + strip.width);
      sides[LEFT] += sides[LEFT + 1];
      sides[RIGHT] += sides[RIGHT + 1];
      if (x < end) {
        int at = strip.origin + 2 * (row * strip.width + x);
        int atEnd = at + 2 * (end - x);
        int step = across;
        int here = origin + down * row + step * x;
        int toDepth = strip.toDepth;
        int pixel = color;
        do {
          int nearness = here >> DEPTH_SHIFT;
          if (nearness > Raw.u16(depths, at + toDepth)) {
            Raw.put16(depths, at + toDepth, nearness);
            Raw.put16(pixels, at, pixel);
          }
          here += step;
          at += 2;
        } while (at != atEnd);
      }
      row++;
    } while (row != bottom);
  }

  @Inline
  private static int x(@Const byte[] vertices, int vertex) {
    return Raw.u16(vertices, vertex + Slot.VERTEX_X);
  }

  @Inline
  private static int y(@Const byte[] vertices, int vertex) {
    return Raw.u16(vertices, vertex + Slot.VERTEX_Y);
  }

  @Inline
  private static int depth(@Const byte[] vertices, int vertex) {
    return Raw.u16(vertices, vertex + Slot.VERTEX_NEARNESS + 2);
  }
}
