package org.facet3d.boards.estimate;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.facet3d.boards.harness.SceneInput;
import org.facet3d.boards.meter.Meter;
import org.facet3d.boards.meter.Work;
import org.facet3d.boards.scene.FrameScene;
import org.facet3d.boards.scene.TimedScene;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.Looks;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Stage;
import org.facet3d.desktop.Units;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Asset;
import org.facet3d.engine.Renderer;
import org.facet3d.motion.Animator;

/** A model in the timed scene, as a stage showed it when this was made. It never changes. */
public final class Workload {
  /** The timed scene's camera: its pitch in degrees, and its distance in radii. */
  public static final double PITCH = 20;

  public static final double DISTANCE = 2.6;

  /** The renderer's options for a panel on SPI with DMA. */
  public static final int SPI_OPTIONS = Renderer.HIGH_BYTE_FIRST | Renderer.TWO_STRIPS;

  /** Half of an emulated core's RAM, and more than any board has. */
  private static final int LARGEST_BUFFER_BYTES = 2 << 20;

  private static final int LARGE_PIXELS_AND_BYTES = 500_000;

  private final byte[] asset;
  private final int[] settings;
  private final int ramBytes;
  private final Panel pixels;

  private Workload(byte[] asset, int[] settings, int ramBytes, Panel pixels) {
    this.pixels = pixels;
    this.asset = asset;
    this.settings = settings;
    this.ramBytes = ramBytes;
  }

  /** The stage's panel, background, looks and RAM, and its one actor's model, shading and clip. */
  public static Workload of(BoardStage stage, Actor actor) {
    int unused = Math.max(0, stage.bufferBytes() - LARGEST_BUFFER_BYTES);
    byte[] asset = actor.model().bytes();
    int[] settings = new int[TimedScene.SETTING_COUNT];
    settings[TimedScene.WIDTH] = stage.width();
    settings[TimedScene.HEIGHT] = stage.height();
    settings[TimedScene.QUARTER_TURNS] = stage.rotation() / 90;
    settings[TimedScene.ROTATED_ROWS] = Stage.ROTATED_ROWS;
    settings[TimedScene.BUFFER_BYTES] = stage.bufferBytes() - unused;
    settings[TimedScene.RENDERER_OPTIONS] =
        stage.boardOptions() | stage.antialiasing().rendererOption();
    settings[TimedScene.SHADING] = actor.instance().shading().ordinal();
    settings[TimedScene.BACKGROUND] = stage.scene().background();
    settings[TimedScene.STRIDE] = 1;
    settings[TimedScene.CLIP] = actor.clip();
    settings[TimedScene.ASSET_BYTES] = asset.length;
    settings[TimedScene.FEATURES] =
        (actor.clip() == Animator.NONE ? 0 : TimedScene.ANIMATION)
            | (stage.panel().isMono() ? TimedScene.MONO : 0)
            | (actor.model().asset().needsEffects() ? TimedScene.EFFECTS : 0)
            | (actor.level().isPresent() ? TimedScene.LEVEL : 0)
            | (actor.instance().isLineArt() ? TimedScene.LINE_ART : 0)
            | (stage.antialiasing() == Antialiasing.OFF ? 0 : TimedScene.ANTIALIAS)
            | (stage.rotation() == 0 ? 0 : TimedScene.ROTATION);
    enter(stage.looks(), settings);
    return new Workload(asset, settings, stage.ramBytes() - unused, stage.panel())
        .seenFrom(PITCH, DISTANCE);
  }

  private static void enter(Looks looks, int[] settings) {
    settings[TimedScene.LINE_WIDTH] = looks.brushWidth();
    settings[TimedScene.SMOOTH_LINES] = looks.smoothLines() ? 1 : 0;
    settings[TimedScene.DITHERED] = looks.dithered() ? 1 : 0;
    settings[TimedScene.BLOB] = looks.shadow() == Looks.Shadow.BLOB ? 1 : 0;
    for (int i = 0; i < looks.sky().size(); i++) {
      settings[TimedScene.SKY_COLORS + i] = looks.sky().get(i);
    }
    settings[TimedScene.FEATURES] |=
        (looks.dithered() ? TimedScene.EFFECTS : 0)
            | (looks.sky().isEmpty() ? 0 : TimedScene.SKY)
            | (looks.shadow() == Looks.Shadow.NONE ? 0 : TimedScene.SHADOW)
            | switch (looks.matcap()) {
              case NONE -> 0;
              case CLAY -> TimedScene.CLAY;
              case METAL -> TimedScene.METAL;
              case GLOSSY -> TimedScene.GLOSSY;
              case TOON -> TimedScene.TOON;
            };
  }

  /** The same from another pitch in degrees, and distance in radii. */
  public Workload seenFrom(double pitch, double distance) {
    return with(TimedScene.PITCH, Units.angle(pitch))
        .with(TimedScene.DISTANCE, Units.fixed(distance));
  }

  /** The size of the model's asset. */
  public int assetBytes() {
    return asset.length;
  }

  /** The model's triangles. */
  public int triangles() {
    Asset opened = new Asset();
    opened.open(asset, asset.length);
    return opened.triangleCount();
  }

  /** The RAM that a board is given, which what a core measures never exceeds. */
  public int ramBytes() {
    return ramBytes;
  }

  /** The part of that RAM which is the renderer's buffer. */
  public int bufferBytes() {
    return settings[TimedScene.BUFFER_BYTES];
  }

  /** The mean height of the renderer's strips, which it chooses anew in each frame. */
  public int stripRows() {
    boolean sideways = settings[TimedScene.QUARTER_TURNS] % 2 != 0;
    int unadapted = settings[TimedScene.FEATURES] & ~(TimedScene.MONO | TimedScene.ROTATION);
    SceneInput input =
        with(TimedScene.FEATURES, unadapted)
            .with(TimedScene.WIDTH, settings[sideways ? TimedScene.HEIGHT : TimedScene.WIDTH])
            .with(TimedScene.HEIGHT, settings[sideways ? TimedScene.WIDTH : TimedScene.HEIGHT])
            .input();
    IntSummaryStatistics heights = new IntSummaryStatistics();
    FrameScene scene =
        input.start(TimedScene.class, (x, y, width, rows, pixels) -> heights.accept(rows));
    IntStream.range(0, input.frames()).forEach(scene::drawFrame);
    return (int) Math.round(heights.getAverage());
  }

  /** One of the settings that {@link TimedScene} names. */
  public int setting(int place) {
    return settings[place];
  }

  /** The kind of panel that the stage had. */
  public Panel pixels() {
    return pixels;
  }

  /** The pixels that the timed scene sends: bits, or else RGB565. */
  public Panel panel() {
    return (settings[TimedScene.FEATURES] & TimedScene.MONO) == 0 ? Panel.RGB565 : Panel.MONO;
  }

  /** What {@link TimedScene} is given. */
  public SceneInput input() {
    int frames = Math.floorDiv(TimedScene.FRAMES - 1, settings[TimedScene.STRIDE]) + 1;
    return new SceneInput(asset, settings, frames, panel() == Panel.MONO ? 1 : 16);
  }

  /** The work of a frame, counted on the JVM: over four of the views, if there is much to count. */
  public Work work() {
    long pixels = (long) setting(TimedScene.WIDTH) * setting(TimedScene.HEIGHT);
    boolean large = pixels + assetBytes() > LARGE_PIXELS_AND_BYTES;
    return Meter.work(TimedScene.class, with(TimedScene.STRIDE, large ? 5 : 1).input());
  }

  /** The same with one setting changed. */
  public Workload with(int place, int value) {
    int[] changed = Arrays.copyOf(settings, settings.length);
    changed[place] = value;
    return new Workload(asset, changed, ramBytes, pixels);
  }
}
