package org.facet3d.engine;

import org.facet3d.device.Cold;
import org.facet3d.device.Internal;
import org.facet3d.engine.frame.DrawnArea;
import org.facet3d.engine.frame.EdgeSmoother;
import org.facet3d.engine.frame.Layers;
import org.facet3d.engine.frame.Supersampler;
import org.facet3d.engine.frame.Timer;
import org.facet3d.engine.frame.Trimmer;
import org.facet3d.engine.frame.Worker;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Strip;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;

/**
 * Draws scenes in strips of RGB565, with no frame buffer. More memory makes it faster and never
 * changes a pixel.
 */
@Cold
public final class Renderer {
  /** The maximum number of pixels each way. */
  public static final int LARGEST_PANEL = 2000;

  /** An option: each pixel's high byte comes first, as SPI panels take it. */
  public static final int HIGH_BYTE_FIRST = 1;

  /** An option: a second colour buffer, so that one strip is drawn while another is being sent. */
  public static final int TWO_STRIPS = 2;

  /** An option: the memory is halved between two workers, which {@link #share} puts to use. */
  public static final int TWO_WORKERS = 4;

  /**
   * An option: the 3D has four samples to a pixel, which {@link #antialias} then averages. The
   * panel may be half as large each way.
   */
  public static final int FOUR_SAMPLES = 8;

  final View view;
  final Worker[] workers = new Worker[2];
  final int workerCount;

  /**
   * Divides a frame between the workers. Behind an interface, it is linked only where it is used.
   */
  interface Sharing {
    /** The trimmer may be null. */
    void draw(Layers layers, Display display, Trimmer trimmer);
  }

  private Sharing sharing;

  /** Null while whole strips are sent. */
  private Trimmer trimmer;

  /** Where the last trimmed frame went. */
  private Display shownOn;

  /** Whether the panel is the size that was asked for. */
  private final boolean fits;

  private final boolean highByteFirst;

  /**
   * Makes a renderer for a panel of up to {@link #LARGEST_PANEL} pixels each way.
   *
   * @param bufferBytes the memory for strips and caches, which is raised to {@link
   *     #leastBufferBytes}
   * @param options 0, or options joined with |
   */
  public Renderer(int width, int height, int bufferBytes, int options) {
    int samples = samples(options);
    int columns = Math.min(Fixed.clamp(width, 1, LARGEST_PANEL), LARGEST_PANEL / samples);
    int panelRows = Math.min(Fixed.clamp(height, 1, LARGEST_PANEL), LARGEST_PANEL / samples);
    int count = workerCount(options);
    int bytes = Math.max(bufferBytes, leastBufferBytes(columns, options)) / count;
    int secondBytes =
        (options & TWO_STRIPS) == 0
            ? 0
            : secondStripBytes(columns, panelRows, bytes, options & FOUR_SAMPLES);
    view = new View(columns, panelRows, samples > 1);
    workerCount = count;
    fits = columns == width && panelRows == height;
    highByteFirst = (options & HIGH_BYTE_FIRST) != 0;
    for (int i = 0; i < count; i++) {
      workers[i] =
          new Worker(
              view,
              columns * samples,
              panelRows * samples,
              (bytes - secondBytes - Worker.SCRATCH_BYTES) & ~3,
              secondBytes,
              highByteFirst && samples == 1);
    }
  }

  /** The minimum buffer memory that works for a panel of this width. */
  public static int leastBufferBytes(int width, int options) {
    int samples = samples(options);
    return (stripBytes(width * samples, samples, options)
            + Worker.minSpareBytes(width * samples)
            + Worker.SCRATCH_BYTES)
        * workerCount(options);
  }

  /**
   * Has an executor draw part of each frame on a second core. Strips then reach the display one at
   * a time, from either core, and not in order.
   *
   * @return false if the renderer was made without {@link #TWO_WORKERS}
   */
  public boolean share(Executor executor) {
    if (workerCount < 2) {
      return false;
    }
    sharing = new SecondCore(view, workers[0], workers[1], executor);
    return true;
  }

  /**
   * From now on, sends only the box in each strip round what was drawn in this frame or the last.
   * That needs a display that keeps its picture, as a panel does, and two bytes for each row. All
   * is sent in the first frame, and when the background or the display changes.
   */
  public void sendOnlyDrawn() {
    trimmer = new DrawnArea(height());
  }

  /** The same with an app's trimmer. */
  @Internal
  public void setTrimmer(Trimmer trimmer) {
    this.trimmer = trimmer;
  }

  /** Sends all of the next frame, as is needed after something else has drawn on the panel. */
  public void invalidate() {
    if (trimmer != null) {
      trimmer.invalidate();
    }
  }

  /**
   * Smooths the 3D from now on. With {@link #FOUR_SAMPLES} it averages those. Otherwise it softens
   * the steps of edges in the finished rows, which is far quicker, and takes about seven bytes for
   * each column. An overlay stays sharp.
   */
  public void antialias() {
    for (int i = 0; i < workerCount; i++) {
      if (view.samples > 1) {
        workers[i].antialiaser = new Supersampler(workers[i], highByteFirst);
      } else {
        workers[i].antialiaser = new EdgeSmoother(workers[i]);
      }
    }
  }

  /** Memory that others may borrow between frames. */
  @Internal
  public byte[] scratch() {
    return workers[0].tools.memory;
  }

  /** The panel's width in pixels. */
  public int width() {
    return view.width / view.samples;
  }

  /** The panel's height in pixels. */
  public int height() {
    return view.height / view.samples;
  }

  /**
   * Draws one frame, and returns when the display has finished with all of it.
   *
   * @return {@link AssetStatus#OK}; {@link AssetStatus#NEEDS_EFFECTS}, {@link
   *     AssetStatus#NEEDS_LEVEL} or {@link AssetStatus#NEEDS_LINE_ART} if a model in view came out
   *     wrong for lack of them; or {@link AssetStatus#BAD_PANEL_SIZE} or {@link
   *     AssetStatus#NEEDS_ANTIALIAS}, with nothing drawn
   */
  public AssetStatus draw(Scene scene, Display display) {
    if (!fits) {
      return AssetStatus.BAD_PANEL_SIZE;
    }
    if (view.samples > 1 && workers[0].antialiaser == null) {
      return AssetStatus.NEEDS_ANTIALIAS;
    }
    Timer timer = workers[0].timer;
    for (int i = 0; timer != null && i < workerCount; i++) {
      workers[i].timer.beginFrame();
    }
    Timer.resume(timer, Timer.ANIMATE);
    Timer.enter(timer, Timer.ANIMATE, workers[0].prepare(scene.data, scene.layers));
    Timer.enter(timer, Timer.SEND, 0);
    display.beginFrame();
    Timer.enter(timer, Timer.BIN, 0);
    if (trimmer != null) {
      trimmer.beginFrame(display == shownOn, Colors.rgb565(scene.data.background));
      shownOn = display;
    }
    if (sharing == null) {
      int height = height();
      int rows = workers[0].beginPanel(scene.layers);
      for (int top = 0; top < height; top += rows) {
        workers[0].drawPanelStrip(top, height, Math.min(rows, height - top));
        if (trimmer != null) {
          trimmer.trim(workers[0].output);
        }
        StripSender.send(workers[0].output, display);
      }
    } else {
      sharing.draw(scene.layers, display, trimmer);
    }
    display.await();
    display.endFrame();
    Timer.enter(timer, Timer.SEND, 0);
    for (int i = 0; i < view.instanceCount; i++) {
      InstanceData instance = view.inFrame(i);
      AssetStatus status = statusOf(instance);
      if (status != AssetStatus.OK && view.sees(instance)) {
        return status;
      }
    }
    return AssetStatus.OK;
  }

  /** Whether the renderer has what an instance needs. */
  AssetStatus statusOf(InstanceData instance) {
    if (instance.pieces == null && instance.asset.isLevel()) {
      return AssetStatus.NEEDS_LEVEL;
    }
    if (instance.isLineArt()) {
      return workers[0].hasLineArt() ? AssetStatus.OK : AssetStatus.NEEDS_LINE_ART;
    }
    boolean lacking = !workers[0].hasEffects() && instance.asset.needsEffects();
    return lacking ? AssetStatus.NEEDS_EFFECTS : AssetStatus.OK;
  }

  private static int workerCount(int options) {
    return (options & TWO_WORKERS) != 0 ? 2 : 1;
  }

  private static int stripBytes(int width, int rows, int options) {
    return ((options & TWO_STRIPS) != 0 ? 3 : 2) * Strip.bufferBytes(width, rows);
  }

  /** The second strip gets a little over a quarter of the memory. */
  private static int secondStripBytes(int width, int height, int bytes, int options) {
    int samples = samples(options);
    int max =
        Math.min(
            (bytes - Worker.SCRATCH_BYTES) / 64 * 17, bytes - leastBufferBytes(width, options));
    int rows = (max - Strip.bufferBytes(width, 0)) / (2 * width * samples * samples);
    return Strip.bufferBytes(width * samples, Fixed.clamp(rows, 1, height) * samples);
  }

  private static int samples(int options) {
    return (options & FOUR_SAMPLES) != 0 ? 2 : 1;
  }
}
