package org.facet3d.engine.lines;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.CameraData;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Clipper;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Tools;

/** The lines and points of a {@code LineSet}, projected once a frame and drawn in each strip. */
@Hot
@Internal
public final class LineStore implements SceneLines {
  /** A style is an RGB565 colour, with a line's {@link Brush} or a point's size above it. */
  public static final int SIZE_SHIFT = 16;

  public static final int LARGEST_POINT = 255;

  /** The flag of a point. */
  public static final int POINT = 1 << 25;

  /** A record is two ends in the scene, a style, two points of a raster, and their two depths. */
  private static final int STYLE = 6;

  private static final int POINTS = 7;
  private static final int DEPTHS = 9;
  private static final int INTS = 10;

  /** The depths of a record that the frame does not show. A lifted depth is never 0. */
  private static final int UNSEEN = 0;

  public int count;

  /** The depths between which this frame's lines lie, and how far they go off the line of sight. */
  private int nearest;

  private int farthest;
  private int aside;

  private final int capacity;
  private final int[] records;

  private final DepthBias bias = new DepthBias();
  private final LineRaster firstRaster = new LineRaster();
  private final LineRaster secondRaster = new LineRaster();

  public LineStore(int capacity) {
    this.capacity = capacity;
    records = new int[capacity * INTS];
  }

  /** How many more records fit. */
  public int room() {
    return capacity - count;
  }

  public boolean add(int x0, int y0, int z0, int x1, int y1, int z1, int style) {
    if (count == capacity) {
      return false;
    }
    int at = count++ * INTS;
    records[at] = x0;
    records[at + 1] = y0;
    records[at + 2] = z0;
    records[at + 3] = x1;
    records[at + 4] = y1;
    records[at + 5] = z1;
    records[at + STYLE] = style;
    return true;
  }

  @Override
  public void measure(View view) {
    nearest = Integer.MAX_VALUE;
    farthest = 0;
    aside = 0;
    for (int at = 0; at != count * INTS; at += INTS) {
      records[at + DEPTHS] = UNSEEN;
      if (!view.reaches(records[at], records[at + 1], records[at + 2], 0)
          || !view.reaches(records[at + 3], records[at + 4], records[at + 5], 0)) {
        continue;
      }
      int first = -along(view, at, 2);
      int second = -along(view, at + 3, 2);
      if (first > 0 || second > 0) {
        // The depths wait in the points' places.
        records[at + POINTS] = first;
        records[at + POINTS + 1] = second;
        records[at + DEPTHS] = ~UNSEEN;
        nearest = Math.min(nearest, Math.min(first, second));
        farthest = Math.max(farthest, Math.max(first, second));
        aside = Math.max(aside, Math.max(distance(view, at), distance(view, at + 3)));
      }
    }
    if (farthest != 0) {
      // The margin leaves room to lift the nearest.
      view.include(nearest - (Math.abs(nearest) >> 4), farthest, 0);
    }
  }

  @Override
  public void project(Tools tools) {
    if (farthest == 0) {
      return;
    }
    bias.fit(tools.view);
    tools.projection.space.fit(nearest + farthest >> 1, aside, (farthest - nearest >> 1) + 16);
    for (int at = 0; at != count * INTS; at += INTS) {
      if (records[at + DEPTHS] != UNSEEN) {
        records[at + DEPTHS] = projectOne(tools, at);
      }
    }
  }

  @Override
  public void draw(Strip strip, boolean second) {
    LineRaster raster = second ? secondRaster : firstRaster;
    raster.aim(strip);
    @Const int[] all = records;
    for (int at = 0; at != count * INTS; at += INTS) {
      int depths = all[at + DEPTHS];
      if (depths == UNSEEN) {
        continue;
      }
      int from = all[at + POINTS];
      int to = all[at + POINTS + 1];
      int style = all[at + STYLE];
      int size = style >> SIZE_SHIFT & ~(POINT >> SIZE_SHIFT);
      int margin = ((style & POINT) != 0 ? size >> 1 : Brush.margin(size)) + 2;
      if ((Math.min(from >>> 20, to >>> 20) - margin >= strip.bottom)
          || (Math.max(from >>> 20, to >>> 20) + margin < strip.top)) {
        continue;
      }
      strip.touchAll();
      int ink = Pixels.order(style & 0xFFFF, strip.highByteFirst);
      if ((style & POINT) != 0) {
        drawPoint(strip, from, depths >>> 16, size, ink);
      } else if ((size & ~Brush.SMOOTH) == Brush.THINNEST) {
        boolean smooth = size != Brush.THINNEST;
        ink = smooth ? style & 0xFFFF : ink;
        raster.draw(from, depths & 0xFFFF, to, depths >>> 16, ink, smooth);
      } else {
        int fromDepth = bias.forBrush(depths & 0xFFFF, size);
        int toDepth = bias.forBrush(depths >>> 16, size);
        Brush.draw(strip, from, fromDepth, to, toDepth, style & 0xFFFF, size);
      }
    }
  }

  private static void drawPoint(Strip strip, int point, int depth, int size, int ink) {
    int left = LineRaster.pixel((point & 0xFFFF) - 8 * (size - 1));
    int top = LineRaster.pixel((point >>> 16) - 8 * (size - 1));
    int right = Math.min(left + size, ClipSpace.ORIGIN + strip.width);
    int bottom = Math.min(top + size, strip.bottom);
    for (int row = Math.max(top, strip.top); row < bottom; row++) {
      for (int column = Math.max(left, ClipSpace.ORIGIN); column < right; column++) {
        int at = strip.origin + 2 * (row * strip.width + column);
        if (depth > Raw.u16(strip.depth, at + strip.toDepth)) {
          Raw.put16(strip.depth, at + strip.toDepth, depth);
          Raw.put16(strip.color, at, ink);
        }
      }
    }
  }

  /** How far an end is from the camera along its right, up or backward axis. */
  private int along(View view, int end, int axis) {
    CameraData camera = view.scene.camera;
    return Orientation.along(
        camera.axes,
        axis,
        records[end] - camera.x,
        records[end + 1] - camera.y,
        records[end + 2] - camera.z);
  }

  /** At least an end's distance from the camera. */
  private int distance(View view, int end) {
    CameraData camera = view.scene.camera;
    return Math.abs(records[end] - camera.x)
        + Math.abs(records[end + 1] - camera.y)
        + Math.abs(records[end + 2] - camera.z);
  }

  /** Writes a record's points, and returns its depths. */
  private int projectOne(Tools tools, int at) {
    ClipSpace space = tools.projection.space;
    Clipper clipper = tools.polygon.clipper;
    for (int end = 0; end < 2; end++) {
      clipper.setEnd(
          end,
          space.toClipAcross(along(tools.view, at + 3 * end, 0)),
          space.toClipAcross(-along(tools.view, at + 3 * end, 1)),
          space.toClip(records[at + POINTS + end]));
    }
    clipper.clipLine(space);
    int depths = UNSEEN;
    for (int end = 0; end < 2 && clipper.count == 2; end++) {
      records[at + POINTS + end] = clipper.place(end);
      int depth = Raw.u16(clipper.projected, clipper.vertex(end) + Slot.VERTEX_DEPTH);
      depths |= bias.apply(depth) << 16 * end;
    }
    return depths;
  }
}
