package org.facet3d.engine.raster;

import static org.facet3d.engine.geometry.ClipSpace.ORIGIN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.junit.jupiter.api.Test;

/** Coverage and visibility, against answers worked out for each pixel. */
class RasterTest {
  private static final int WIDTH = 200;
  private static final int HEIGHT = SpanBuffer.MAX_ROWS;
  private static final int NOTHING = -1;

  /** After the pool come a slot and the table of row ends. */
  private static final int SLOT = SpanBuffer.MAX_BYTES;

  private final Random random = new Random(13);
  private final byte[] memory = new byte[SLOT + 1024];
  private final int pool = Raw.address(memory, 0);
  private final RowEnds ends = new RowEnds(memory, WIDTH);
  private final Planes planes = new Planes();
  private final int[] shown = new int[WIDTH * HEIGHT];
  private final VisibleRuns runs =
      new VisibleRuns(
          memory, new Strip(WIDTH, memory, 0, false), new View(WIDTH, HEIGHT, false), this::paint);
  private int offered;

  /** Corners in sixteenths of a pixel from the panel's corner, and a plane of inverse depth. */
  private record Triangle(int[] xs, int[] ys, int inverseDepth, int across, int down) {}

  @Test
  void pixelsWhoseCentresAreInsideAreCovered() {
    for (int i = 0; i < 300; i++) {
      Triangle triangle = triangle();
      boolean[] covered = new boolean[shown.length];
      forEachPixel(triangle, pixel -> covered[pixel] = true);
      Path2D outline = new Path2D.Double();
      outline.moveTo(triangle.xs[0], triangle.ys[0]);
      outline.lineTo(triangle.xs[1], triangle.ys[1]);
      outline.lineTo(triangle.xs[2], triangle.ys[2]);
      for (int pixel = 0; pixel < covered.length; pixel++) {
        int x = 16 * (pixel % WIDTH) + 8;
        int y = 16 * (pixel / WIDTH) + 8;
        assertTrue(
            covered[pixel] == outline.contains(x, y) || isOnEdge(triangle, x, y), "triangle " + i);
      }
    }
  }

  @Test
  void spanBufferKeepsTheNearestAndOfEqualsTheFirst() {
    SpanBuffer spans = new SpanBuffer(memory);
    for (int scene = 0; scene < 100; scene++) {
      List<Triangle> triangles = triangles();
      int[] records = new int[triangles.size()];
      spans.setPool(pool, pool + 256, pool + SLOT);
      spans.begin(ORIGIN, ORIGIN + HEIGHT);
      for (int i = 0; i < records.length; i++) {
        records[i] = insert(spans, triangles.get(i));
      }
      assertFalse(spans.overflowed);
      Arrays.fill(shown, NOTHING);
      beginRuns(0);
      for (offered = 0; offered < records.length; offered++) {
        if (records[offered] != NOTHING) {
          spans.offer(records[offered], runs);
        }
      }
      assertArrayEquals(nearestOf(triangles), shown, "scene " + scene);
    }
  }

  @Test
  void spanBufferThatOverflowsStaysInItsPool() {
    SpanBuffer spans = new SpanBuffer(memory);
    spans.setPool(pool, pool + 256, pool + 2048);
    spans.begin(ORIGIN, ORIGIN + HEIGHT);
    for (int i = 0; i < 1000 && !spans.overflowed; i++) {
      insert(spans, triangle());
    }

    assertTrue(spans.overflowed);
    assertArrayEquals(new byte[256], Arrays.copyOf(memory, 256));
    assertArrayEquals(new byte[256], Arrays.copyOfRange(memory, 2048, 2048 + 256));
  }

  @Test
  void depthRowGivesTheSameAnswer() {
    DepthRow depths = new DepthRow(memory, WIDTH);
    for (int scene = 0; scene < 30; scene++) {
      List<Triangle> triangles = triangles();
      Arrays.fill(shown, NOTHING);
      for (int row = 0; row < HEIGHT; row++) {
        depths.begin(pool + SLOT);
        beginRuns(row);
        for (Triangle triangle : triangles) {
          if (load(triangle, row, row + 1)) {
            depths.measure(ends, planes, ORIGIN + row);
          }
        }
        for (offered = 0; offered < triangles.size(); offered++) {
          if (load(triangles.get(offered), row, row + 1)) {
            depths.offer(ends, planes, ORIGIN + row, runs);
          }
        }
      }
      assertArrayEquals(nearestOf(triangles), shown, "scene " + scene);
    }
  }

  private int insert(SpanBuffer spans, Triangle triangle) {
    int record = spans.nextSurface;
    Raw.put8(memory, record + Surface.SIZE, Surface.PLAIN_BYTES);
    return load(triangle, 0, HEIGHT) && spans.insert(ends, rowsOf(triangle), planes)
        ? record
        : NOTHING;
  }

  private void beginRuns(int row) {
    runs.setPool(pool, Runs.BYTES);
    runs.begin(ORIGIN + row);
  }

  private void paint(int first) {
    for (int link = first; link != 0; link = Raw.u16(memory, pool + link + Runs.LINK)) {
      for (int place = Raw.u16(memory, pool + link + Runs.START);
          place < Raw.u16(memory, pool + link + Runs.END);
          place++) {
        int pixel = (runs.top - ORIGIN + Runs.row(place)) * WIDTH + Runs.column(place);
        assertEquals(NOTHING, shown[pixel], "painted twice");
        shown[pixel] = offered;
      }
    }
  }

  private int[] nearestOf(List<Triangle> triangles) {
    int[] nearest = new int[shown.length];
    int[] inverseDepth = new int[shown.length];
    Arrays.fill(nearest, NOTHING);
    for (int i = 0; i < triangles.size(); i++) {
      Triangle triangle = triangles.get(i);
      int number = i;
      forEachPixel(
          triangle,
          pixel -> {
            int here =
                triangle.inverseDepth
                    + triangle.across * (pixel % WIDTH)
                    + triangle.down * (pixel / WIDTH);
            nearest[pixel] = here > inverseDepth[pixel] ? number : nearest[pixel];
            inverseDepth[pixel] = Math.max(here, inverseDepth[pixel]);
          });
    }
    return nearest;
  }

  private void forEachPixel(Triangle triangle, IntConsumer action) {
    if (!load(triangle, 0, HEIGHT)) {
      return;
    }
    for (int row = ends.first; !ends.isStop(row); row += RowEnds.ROW_BYTES) {
      for (int x = Raw.u16(memory, row + RowEnds.START);
          x < Raw.u16(memory, row + RowEnds.END);
          x++) {
        action.accept(ends.rowOf(row) * WIDTH + x - ORIGIN);
      }
    }
  }

  private static int rowsOf(Triangle triangle) {
    return Rows.of(ORIGIN + (triangle.ys[0] + 7 >> 4), ORIGIN + (triangle.ys[2] + 7 >> 4));
  }

  /** Traces a triangle between two rows, starting from any corner, if it meets them. */
  private boolean load(Triangle triangle, int top, int bottom) {
    int[] xs = triangle.xs;
    int[] ys = triangle.ys;
    int offset = 16 * ORIGIN + 7;
    int rows = rowsOf(triangle);
    if (!Rows.meet(rows, Rows.probe(ORIGIN + top, ORIGIN + bottom))) {
      return false;
    }
    int[] points = new int[3];
    for (int i = 0; i < 3; i++) {
      points[i] = (ys[i] + offset) << 16 | (xs[i] + offset);
      Raw.put32(memory, SLOT + Slot.VERTICES + i * Slot.VERTEX_BYTES, points[i]);
    }
    int area = (xs[1] - xs[0]) * (ys[2] - ys[0]) - (xs[2] - xs[0]) * (ys[1] - ys[0]);
    Raw.put8(memory, SLOT + Slot.SIDE, area > 0 ? 4 : 0);
    ends.table = SLOT + 64;
    ends.select(SLOT, SLOT + Slot.VERTICES, ORIGIN + top, ORIGIN + bottom);
    int way = random.nextInt(4);
    ends.first =
        way == 3
            ? ends.tracePolygon(points, 3, rows)
            : ends.traceFace(new int[] {0x00020100, 0x01000201, 0x02010002}[way], rows);
    ends.cutToPanel(ends.first, points, 3);
    planes.origin[Planes.INVERSE_DEPTH] =
        triangle.inverseDepth - ORIGIN * (triangle.across + triangle.down);
    planes.across[Planes.INVERSE_DEPTH] = triangle.across;
    planes.down[Planes.INVERSE_DEPTH] = triangle.down;
    return true;
  }

  private List<Triangle> triangles() {
    return Stream.generate(this::triangle).limit(1 + random.nextInt(40)).toList();
  }

  /** Planes come from a small set, so that many cross and some are the same. */
  private Triangle triangle() {
    return new Triangle(
        random.ints(3, -800, 16 * WIDTH + 800).toArray(),
        random.ints(3, -400, 16 * HEIGHT + 400).sorted().toArray(),
        (1 << 27) + random.nextInt(3) * 100_000,
        random.nextInt(-2, 3) * 1000,
        random.nextInt(-1, 2) * 7000);
  }

  /** Within a sixteenth of a pixel. */
  private static boolean isOnEdge(Triangle triangle, int x, int y) {
    boolean near = false;
    for (int i = 0; i < 3; i++) {
      int next = (i + 1) % 3;
      near |=
          Line2D.ptSegDist(
                  triangle.xs[i], triangle.ys[i], triangle.xs[next], triangle.ys[next], x, y)
              <= 1;
    }
    return near;
  }
}
