package org.facet3d.engine.frame;

import org.facet3d.canvas.Canvas;
import org.facet3d.canvas.Painter;
import org.facet3d.device.Cold;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.effect.EffectWorker;
import org.facet3d.engine.effect.EffectsData;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.DepthSurvey;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.SceneData;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.lines.EdgePainter;
import org.facet3d.engine.lines.LinePainter;
import org.facet3d.engine.lines.LineSettings;
import org.facet3d.engine.matcap.MatcapWorker;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.SpanBuffer;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.ShadowLayer;
import org.facet3d.engine.shade.Styler;
import org.facet3d.engine.shade.Tools;
import org.facet3d.engine.sky.SkyLayer;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;

/**
 * Sweeps through a range of the panel's rows, a strip at a time, with memory of its own. That holds
 * colour, depth, the list, the cache, lit palettes and the span buffer's pool, in that order.
 */
@Internal
@Cold
public final class Worker {
  /** About what the small lists of its stages take. They count towards a renderer's buffer too. */
  public static final int SCRATCH_BYTES = 1280;

  private static final int EXTRA_SLOT_BYTES =
      Styler.MAX_BYTES > LinePainter.MAX_BYTES ? Styler.MAX_BYTES : LinePainter.MAX_BYTES;

  /** The span buffer's next window is sized to fill about this many 256ths of its pool. */
  private static final int AIMED_FULLNESS = 216;

  public final Strip strip;
  public final Tools tools;

  /** What is sent: the strip, unless that holds samples. */
  public Strip output;

  /** Null unless statistics are kept. */
  public Timer timer;

  /** Each is null unless its feature is in use. */
  public SkyLayer sky;

  public Antialiaser antialiaser;

  private ShadowLayer shadows;
  private Styler effects;
  private MatcapWorker matcaps;

  /** Whether strips are to hold the depths of all that is drawn, to be looked at afterwards. */
  public boolean keepsDepths;

  private final View view;
  private final ClusterList list;
  private final Surfaces surfaces;
  private final ClusterPainter painter;
  private final DepthSurvey survey;
  private final Canvas canvas;
  private final StripPlan plan = new StripPlan();
  private final int memoryBytes;

  /** The division of memory when there are too many clusters to list at once and plan for. */
  private final int usualRows;

  private final int usualPoolBytes;

  private Layers layers;
  private int cacheEnd;
  private int windowRows;

  /** The rows that were left when the strip was taken, and its height. */
  private int from;

  private int to;
  private int rows;

  public Worker(
      View view, int width, int height, int memoryBytes, int secondBytes, boolean highByteFirst) {
    this.view = view;
    this.memoryBytes = memoryBytes;
    byte[] memory = new byte[memoryBytes];
    strip = new Strip(width, memory, secondBytes, highByteFirst);
    output = strip;
    canvas = new Canvas(width >> (view.samples - 1), height >> (view.samples - 1));
    tools = new Tools(memory, view, strip);
    surfaces = new Surfaces(tools);
    int minPool = Surfaces.minPoolBytes(width);
    int ample = memoryBytes - strip.bytesFor(view.samples) - listCacheAndPoolBytes(width);
    usualPoolBytes = Math.min(minPool + (ample >> 6 << 2), SpanBuffer.MAX_BYTES);
    // A band's list has a quarter. Any frame that overfills it would overfill the cache too.
    int spare = memoryBytes - Slot.MAX_BYTES - usualPoolBytes;
    int kept =
        Math.max(
            (memoryBytes + secondBytes) / 4,
            listCacheAndPoolBytes(width) - Slot.MAX_BYTES - minPool);
    int tallest = view.samples;
    while (tallest < height && strip.bytesFor(tallest + view.samples) <= spare - kept) {
      tallest += view.samples;
    }
    usualRows = tallest;
    list = new ClusterList(memory, view, tools.projection);
    painter = new ClusterPainter(tools, list, surfaces);
    survey = new DepthSurvey(view, tools.projection, list.sides, list.range);
  }

  /** The least memory besides the strips' pixels and depths. */
  public static int minSpareBytes(int width) {
    return RowEnds.bytesFor(3) + listCacheAndPoolBytes(width);
  }

  private static int listCacheAndPoolBytes(int width) {
    return Slot.MAX_BYTES
        + EXTRA_SLOT_BYTES
        + 6 * ClusterList.ITEM_BYTES
        + Surfaces.minPoolBytes(width);
  }

  public void addEffects(EffectsData settings) {
    EffectWorker worker = new EffectWorker(settings, tools);
    effects = worker;
    list.blended = new BlendOrder(view, tools.projection, list);
    surfaces.fog = worker.lateFog;
    if (matcaps == null) {
      setStyler(effects);
    } else {
      matcaps.effects = effects;
    }
  }

  public void addMatcaps() {
    matcaps = new MatcapWorker(tools);
    matcaps.effects = effects;
    setStyler(matcaps);
  }

  private void setStyler(Styler styler) {
    list.styler = styler;
    list.extraSlotBytes = EXTRA_SLOT_BYTES;
    painter.styler = styler;
    surfaces.styler = styler;
  }

  public void addLineArt(LineSettings settings) {
    painter.lineArt = new EdgePainter(tools, settings);
    list.extraSlotBytes = EXTRA_SLOT_BYTES;
  }

  public void addShadows(ShadowLayer shadows) {
    this.shadows = shadows;
    tools.shadows = shadows;
  }

  void markRunsWith(RunMarker marker) {
    surfaces.marker = marker;
  }

  /** Whether a backdrop or a brush needs the sky under it, before the sky's gaps are known. */
  @Inline
  boolean paintsOverSky() {
    return layers.backdrop != null || view.lineMargin != 0;
  }

  boolean hasLines() {
    return layers.lines != null;
  }

  public boolean hasEffects() {
    return effects != null;
  }

  public boolean hasLineArt() {
    return painter.lineArt != null;
  }

  public void setTimer(Timer timer) {
    this.timer = timer;
    painter.timer = timer;
  }

  /** Has a probe watch what is drawn, with line art as solid and nothing blended; or stops that. */
  public void setProbe(Probe probe) {
    surfaces.probe = probe;
    keepsDepths = probe != null;
  }

  /** Makes this the worker that starts from the bottom of its rows. */
  public void turnUpward() {
    list.upward = true;
  }

  /**
   * Prepares the view that all workers share. One of them does so before each frame.
   *
   * @return the number of instances in view
   */
  public int prepare(SceneData scene, Layers layers) {
    view.begin(scene);
    if (list.styler != null) {
      list.styler.addFog(view, layers.backdrop == null && layers.lines == null && sky == null);
    }
    if (painter.lineArt != null) {
      view.lineMargin = painter.lineArt.margin();
    }
    int count = survey.run();
    if (layers.lines != null) {
      layers.lines.measure(view);
    }
    if (shadows != null) {
      shadows.measure();
    }
    view.fitDepths();
    if (shadows != null) {
      shadows.project(surfaces.probe == null);
    }
    tools.projection.instance = null;
    if (layers.lines != null) {
      layers.lines.project(tools);
    }
    return count;
  }

  /** Prepares to draw in the rows from one up to another, and returns the most in a strip. */
  public int begin(Layers layers, int from, int to) {
    this.layers = layers;
    tools.projection.instance = null;
    tools.batch.materialUser = null;
    tools.dithered = false;
    if (list.styler != null) {
      list.styler.beginFrame();
    }
    if (sky != null) {
      sky.beginFrame();
    }
    strip.hasDepths = true;
    list.anyBlended = false;
    list.anyFine = false;
    list.end = list.first;
    int usualStripBytes = strip.bytesFor(usualRows);
    int afterStrips = memoryBytes - usualStripBytes;
    int bandBytes = afterStrips - usualPoolBytes - list.minCacheBytes();
    list.moveTo(usualStripBytes);
    // A whole list can be planned for, which is worth up to a third of the memory.
    list.limit(Fixed.clamp(memoryBytes / 3, bandBytes, afterStrips));
    list.begin(from + ClipSpace.ORIGIN, to + ClipSpace.ORIGIN, usualRows);
    gather();
    strip.hasDepths = list.anyFine || needsAllDepths();
    plan.lineArt = surfaces.probe == null ? painter.lineArt : null;
    if (list.covers(from + ClipSpace.ORIGIN, to + ClipSpace.ORIGIN)
        && plan.choose(list, view, strip, from, to, memoryBytes)) {
      list.moveTo(strip.bytesFor(plan.rows));
    } else {
      strip.hasDepths = true;
      plan.rows = usualRows;
      plan.poolBytes = usualPoolBytes;
      plan.paletteBytes = 0;
      plan.scratchBytes = list.minCacheBytes();
      list.limit(bandBytes);
    }
    int end = Raw.address(tools.memory, memoryBytes);
    cacheEnd = end - plan.poolBytes - plan.paletteBytes;
    tools.plain.palettes.reset(cacheEnd, plan.paletteBytes);
    surfaces.setPool(end - plan.poolBytes, end);
    windowRows = surfaces.spans.maxRows();
    strip.beginFrame(plan.rows, Colors.rgb565(view.scene.background));
    painter.reset(cacheEnd, plan.scratchBytes);
    return plan.rows;
  }

  /** Draws a strip, no taller than the last, at this worker's end of the rows that are left. */
  @Hot
  public void drawStrip(int from, int to, int rows) {
    this.from = from + ClipSpace.ORIGIN;
    this.to = to + ClipSpace.ORIGIN;
    this.rows = rows;
    int top = list.upward ? to - rows : from;
    Timer.enter(timer, Timer.DRAW, 0);
    strip.capacity = rows;
    strip.covered = sky != null && sky.isVisible();
    strip.begin(top, rows);
    tools.triangles.beginStrip();
    painter.rowsLeft = Rows.probe(this.from, this.to);
    painter.ahead =
        list.upward ? Rows.probe(this.from, strip.top) : Rows.probe(strip.bottom, this.to);
    if (sky != null && isSkyFirst()) {
      sky.paint(strip.top, strip.bottom, null);
    }
    if (antialiaser == null) {
      paintLayer(layers.backdrop, strip);
    } else if (layers.backdrop != null) {
      antialiaser.paintBackdrop(layers.backdrop);
    }
    if (shadows != null && shadows.catchesInStrip()) {
      shadows.shadeCatcher();
    }
    drawOpaque();
    if (list.anyBlended && surfaces.probe == null) {
      pass(ClusterPainter.BLENDED);
    }
    if (layers.lines != null) {
      layers.lines.draw(strip, list.upward);
    }
  }

  /** Prepares to draw the whole panel, and returns the most of its rows in a strip. */
  public int beginPanel(Layers layers) {
    int rows = begin(layers, 0, view.height);
    return antialiaser == null ? rows : antialiaser.beginFrame(rows);
  }

  /**
   * As {@link #drawStrip} in the panel's rows, and with the overlay. It ends in {@link #output}.
   */
  public void drawPanelStrip(int from, int to, int rows) {
    if (antialiaser == null) {
      drawStrip(from, to, rows);
    } else {
      antialiaser.drawStrip(from, to, rows);
    }
    paintLayer(layers.overlay, output);
    Timer.enter(timer, Timer.SEND, 1);
  }

  boolean isUpward() {
    return list.upward;
  }

  /**
   * Whether something is drawn over the sky or blended with it before its gaps are known, or they
   * are not worth finding.
   */
  private boolean isSkyFirst() {
    return paintsOverSky()
        || sky.isCheaperThanGaps()
        || (shadows != null && shadows.catchesInStrip());
  }

  private boolean needsAllDepths() {
    return keepsDepths || list.anyBlended || layers.lines != null;
  }

  void paintLayer(Painter layer, Strip target) {
    if (layer != null) {
      target.touchColor(0, Strip.ALL_GROUPS);
      canvas.bind(target.color, target.sentY, target.sentRows, target.highByteFirst);
      layer.paint(canvas);
    }
  }

  /**
   * Draws small triangles at once, and then large polygons in as few windows as the pool allows.
   */
  private void drawOpaque() {
    SpanBuffer spans = surfaces.spans;
    int kind = ClusterPainter.FIRST_WINDOW;
    painter.metCoarse = false;
    for (int top = strip.top; top != strip.bottom; kind = ClusterPainter.LATER_WINDOW) {
      int left = strip.bottom - top;
      int height = left <= windowRows ? left : Math.min((left + 1) >> 1, windowRows);
      painter.lastWindow = height == left;
      surfaces.begin(Surfaces.INSERT, top, top + height);
      pass(kind);
      if (!painter.metCoarse) {
        paintScenery(top, strip.bottom, null);
        return;
      }
      surfaces.runs.writesDepths = needsAllDepths();
      if (!spans.overflowed) {
        paintScenery(top, top + height, spans);
        surfaces.paintAll();
        int fitting = height * AIMED_FULLNESS / Math.max(spans.fullness(), 1);
        windowRows = Fixed.clamp(Math.max(fitting, height), 1, spans.maxRows());
        top += height;
      } else if (height > 1) {
        windowRows = height >> 1;
      } else {
        paintScenery(top, top + 1, null);
        surfaces.begin(Surfaces.MEASURE, top, top + 1);
        pass(ClusterPainter.LATER_WINDOW);
        surfaces.begin(Surfaces.OFFER, top, top + 1);
        pass(ClusterPainter.LATER_WINDOW);
        top++;
      }
    }
  }

  /**
   * Adds sky, shadows and fog to rows that lack only their large polygons, which may cover those.
   */
  private void paintScenery(int top, int bottom, SpanBuffer spans) {
    if (sky != null && !isSkyFirst()) {
      sky.paint(top, bottom, spans);
    }

    if (shadows != null) {
      shadows.shadeRows(top, bottom);
    }
    if (surfaces.fog != null) {
      surfaces.fog.fogRows(top, bottom);
    }
  }

  /** Goes once through the clusters that meet the strip, in several rounds if they are many. */
  private void pass(int kind) {
    if (list.covers(strip.top, strip.bottom)) {
      painter.draw(kind);
      return;
    }
    list.begin(from, to, rows);
    do {
      gather();
      painter.reset(cacheEnd, plan.scratchBytes);
      painter.draw(kind);
    } while (!list.isComplete());
  }

  private void gather() {
    Timer.enter(timer, Timer.BIN, 0);
    list.gather();
    Timer.enter(timer, Timer.DRAW, 0);
  }
}
