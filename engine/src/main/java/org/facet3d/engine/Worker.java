package org.facet3d.engine;

import org.facet3d.canvas.Canvas;
import org.facet3d.canvas.Painter;
import org.facet3d.math.Colors;

/** Sweeps through a range of the panel's rows, a strip at a time, with memory of its own. */
final class Worker {
  /** The least memory for the list and the cache. */
  static final int LEAST_CACHE_BYTES =
      Slot.MOST_BYTES + Styler.MOST_BYTES + 8 * ClusterList.ITEM_BYTES;

  final Strip strip;
  final Projection projection;
  final ClusterList list;
  final ClusterPainter painter;

  /** Null unless statistics are kept. */
  Stopwatch stopwatch;

  private final View view;
  private final Canvas canvas;
  private final StripPlan plan = new StripPlan();
  private final int memoryBytes;

  /** The height of strips when there are too many clusters to list at once and plan for. */
  private final int usualRows;

  /** The memory holds colour, depth, the list and the cache, in that order. */
  Worker(View view, int width, int height, int memoryBytes, int secondBytes, int options) {
    this.view = view;
    this.memoryBytes = memoryBytes;
    byte[] memory = new byte[memoryBytes];
    strip = new Strip(width, memory, secondBytes, (options & Renderer.HIGH_BYTE_FIRST) != 0);
    canvas = new Canvas(width, height);
    projection = new Projection(view);
    // The list has up to a quarter. Any frame that overfills it would overfill the cache too.
    int spare = memoryBytes - Slot.MOST_BYTES;
    int kept = Math.max((memoryBytes + secondBytes) / 4, LEAST_CACHE_BYTES - Slot.MOST_BYTES);
    int rows = 1;
    while (rows < height && strip.bytesFor(rows + 1) <= spare - kept) {
      rows++;
    }
    usualRows = rows;
    int capacity = spare - strip.bytesFor(rows) - Styler.MOST_BYTES;
    list = new ClusterList(memory, capacity, view, projection);
    painter = new ClusterPainter(memory, memoryBytes, view, strip, projection);
  }

  void setStopwatch(Stopwatch stopwatch) {
    this.stopwatch = stopwatch;
    painter.stopwatch = stopwatch;
  }

  /** Makes this the worker that starts from the bottom of its rows. */
  void turnUpward() {
    list.upward = true;
    painter.upward = true;
  }

  /** Draws and sends the panel's rows from one down to another. The last send is not awaited. */
  void sweep(int from, int to, Display display) {
    int rows = begin(from, to);
    for (int top = from; top < to; top += rows) {
      drawStrip(top, to, Math.min(rows, to - top));
      send(display);
    }
  }

  /** Prepares to draw in the rows from one up to another, and returns the most in a strip. */
  int begin(int from, int to) {
    projection.instance = null;
    list.end = list.first;
    list.moveTo(strip.bytesFor(usualRows));
    list.begin(from + Projection.ORIGIN, to + Projection.ORIGIN, usualRows);
    gather();
    int rows = usualRows;
    if (list.covers(from + Projection.ORIGIN, to + Projection.ORIGIN)) {
      rows = plan.rowsFor(list, view.scene, strip, from, to, memoryBytes);
      list.moveTo(strip.bytesFor(rows));
    }
    strip.beginFrame(rows, Colors.rgb565(view.scene.background));
    painter.reset(list);
    return rows;
  }

  /** Draws a strip, no taller than the last, at this worker's end of the rows that are left. */
  void drawStrip(int from, int to, int rows) {
    Scene scene = view.scene;
    int top = list.upward ? to - rows : from;
    Stopwatch.enter(stopwatch, Stage.DRAW, 0);
    strip.capacity = rows;
    strip.begin(top, rows);
    paint(scene.backdrop, top, rows);
    drawClusters(from + Projection.ORIGIN, to + Projection.ORIGIN, rows);
    if (scene.lines != null) {
      scene.lines.draw(strip);
    }
    paint(scene.overlay, top, rows);
    Stopwatch.enter(stopwatch, Stage.SEND, 1);
  }

  /** Sends the strip, and returns once there is a buffer for the next. */
  void send(Display display) {
    display.await();
    display.send(0, strip.top - Projection.ORIGIN, strip.width, strip.capacity, strip.color);
    if (!strip.hasSpare()) {
      display.await();
    }
  }

  private void paint(Painter layer, int top, int rows) {
    if (layer != null) {
      strip.touchColor(0, Strip.ALL_GROUPS);
      canvas.bind(strip.color, top, rows, strip.highByteFirst);
      layer.paint(canvas);
    }
  }

  private void drawClusters(int from, int to, int rows) {
    painter.ahead = list.upward ? Rows.probe(from, to - rows) : Rows.probe(from + rows, to);
    if (list.covers(strip.top, strip.bottom)) {
      painter.draw(list);
    } else {
      list.begin(from, to, rows);
    }
    while (!list.isComplete()) {
      gather();
      painter.reset(list);
      painter.draw(list);
    }
  }

  private void gather() {
    Stopwatch.enter(stopwatch, Stage.BIN, 0);
    list.gather();
    Stopwatch.enter(stopwatch, Stage.DRAW, 0);
  }
}
