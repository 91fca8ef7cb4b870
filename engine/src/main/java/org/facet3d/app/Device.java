package org.facet3d.app;

import org.facet3d.canvas.Canvas;
import org.facet3d.canvas.DrawList;
import org.facet3d.canvas.Font;
import org.facet3d.canvas.Painter;
import org.facet3d.canvas.Sprite;
import org.facet3d.device.Color;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Asset;
import org.facet3d.engine.Camera;
import org.facet3d.engine.Detail;
import org.facet3d.engine.Display;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Level;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.frame.DrawnArea;
import org.facet3d.engine.frame.Trimmer;
import org.facet3d.fidget.Mesh;
import org.facet3d.math.Fixed;
import org.facet3d.math.RandomSource;

/**
 * All that an app can reach: the screen, time, input and its files. Files are named by their path
 * from the app's own, and can be opened only in begin.
 */
public final class Device {
  /** The instances that a scene has room for when {@link #show} opens it. */
  public static final int DEFAULT_INSTANCES = 16;

  final DrawList list;
  final TimeOfDay timeOfDay;
  boolean exiting;

  private final Store store;
  private final Settings settings;
  private final Canvas canvas;
  private final Input input = new Input();
  private final Computer computer = new Computer();
  private final RandomSource random;
  private final Speaker speaker;
  private final Saved saved;
  private AppStage stage;
  private Scene scene;
  private Renderer renderer;
  private Effects effects;
  private Painter backdrop;
  private int background;
  private int behind;
  private int elapsed;
  private int time;

  /** The milliseconds that earlier updates were told of, without whole seconds. */
  private int intoSecond;

  Device(Store store, Settings settings, Hardware hardware) {
    speaker = new Speaker(hardware);
    saved = new Saved(hardware);
    timeOfDay = new TimeOfDay(hardware);
    this.store = store;
    this.settings = settings;
    list = new DrawList(settings.drawings);
    canvas = new Canvas(settings.width, settings.height);
    canvas.record(list);
    random = new RandomSource(settings.seed);
  }

  /** The screen's width. */
  public int width() {
    return settings.width;
  }

  /** The screen's height. */
  public int height() {
    return settings.height;
  }

  /** Whether pixels are only lit or dark. */
  public boolean isMono() {
    return settings.mono;
  }

  /** The milliseconds since the last update, and at most 250. */
  public int elapsed() {
    return elapsed;
  }

  /** The milliseconds since the app began. It wraps after 24 days. */
  public int time() {
    return time;
  }

  /**
   * This update's share of an amount per second, for the same speed at any frame rate. The shares
   * of any whole second add up to exactly the amount.
   */
  public int perSecond(int amount) {
    int whole = amount / 1000;
    int rest = amount - whole * 1000;
    return whole * elapsed + rest * (intoSecond + elapsed) / 1000 - rest * intoSecond / 1000;
  }

  /** The milliseconds since midnight. On a board with no clock they start at 0, until set. */
  public int timeOfDay() {
    return timeOfDay.milliseconds();
  }

  /** Sets the milliseconds since midnight. A board with a clock keeps them while it is off. */
  public void setTimeOfDay(int milliseconds) {
    timeOfDay.set(milliseconds);
  }

  /** Tones and tunes; a board with no speaker stays silent. */
  public Speaker speaker() {
    return speaker;
  }

  /** Numbers that outlast the power. */
  public Saved saved() {
    return saved;
  }

  /** The buttons, slider and pointer. */
  public Input input() {
    return input;
  }

  /** Where update draws. Each update finds it empty, and calls appear in the order made. */
  public Canvas canvas() {
    return canvas;
  }

  /** Random numbers, the same on every run unless the board or the app changes the seed. */
  public RandomSource random() {
    return random;
  }

  /** The computer to which a board with USB sends keys and mouse movement. */
  public Computer computer() {
    return computer;
  }

  /** Sets the colour behind everything, 0xRRGGBB. It is black at first. */
  public void setBackground(@Color int rgb) {
    background = rgb;
    if (stage != null) {
      stage.setBackground(rgb);
    }
  }

  /**
   * Sets what paints over the background and behind all else; null paints nothing. A painter's
   * calls are not kept, so there is no limit to their number.
   */
  public void setBackdrop(Painter painter) {
    backdrop = painter;
    if (stage != null) {
      stage.setBackdrop(painter);
    }
  }

  /** Ends the app after this update. */
  public void exit() {
    exiting = true;
  }

  /**
   * Opens a model and puts it at the origin, with a radius of one unit. The first model also opens
   * the scene, unless the app has.
   */
  public Instance show(String name) {
    return add(model(name));
  }

  /**
   * Opens a whole scene, such as one from Blender or Godot, and shows it in its file's own units.
   * The app's other models get levels of detail too.
   *
   * @param maxInView how many of its pieces a frame may show; beyond that, the farthest are left
   *     out
   */
  public Level level(String name, int maxInView) {
    Instance instance = add(open(name, Store.LEVEL));
    instance.useFileUnits();
    new Detail(scene);
    return new Level(instance, maxInView);
  }

  private Instance add(Asset asset) {
    if (scene == null) {
      openScene(DEFAULT_INSTANCES);
    }
    Instance instance = new Instance(asset);
    boolean added = scene.add(instance);
    assert added : "the scene is full; call device.openScene with a larger number first";
    return instance;
  }

  /** Opens a model, for the app to make instances of. */
  public Asset model(String name) {
    return open(name, Store.MODEL);
  }

  private Asset open(String name, int form) {
    int entry = store.find(name, form);
    Asset asset = new Asset();
    asset.openAt(store.bytes(entry), store.length(entry), store.header(entry));
    return asset;
  }

  /**
   * Opens the app's 3D scene, once, in begin. Its camera looks at the origin from the front and a
   * little above, far enough away to see a model whole.
   */
  public Scene openScene(int instances) {
    return startScene(instances, 0);
  }

  /** As {@link #openScene}, with smooth edges. Call it before any show. */
  public Scene openSmoothScene(int instances, Antialiasing antialiasing) {
    startScene(instances, antialiasing.rendererOption());
    if (antialiasing != Antialiasing.OFF) {
      renderer.antialias();
    }
    return scene;
  }

  private Scene startScene(int instances, int options) {
    assert scene == null : "the scene is already open; call openScene once, before any show";
    scene = new Scene(instances);
    SceneStage sceneStage = new SceneStage(settings, list, scene, options);
    renderer = sceneStage.renderer;
    use(sceneStage);
    int distance = camera().distanceToFit(Fixed.ONE, settings.width, settings.height);
    camera().orbit(0, Fixed.degrees(20), distance);
    return scene;
  }

  /** The scene that {@link #show} or {@link #openScene} opened. */
  public Scene scene() {
    assert scene != null : "there is no scene yet; call device.show or device.openScene in begin";
    return scene;
  }

  /** The scene's camera. */
  public Camera camera() {
    return scene().camera();
  }

  /** Adds tints, coloured lights, fog and more to the open scene, in begin; keep the result. */
  public Effects effects() {
    assert scene != null : "effects need a scene; call device.show or device.openScene first";
    if (effects == null) {
      effects = new Effects(renderer);
    }
    return effects;
  }

  /** What draws the scene; null until there is one. */
  public Renderer renderer() {
    return renderer;
  }

  /**
   * Puts the scene in front of all that this update has drawn so far. Without this call, all that
   * it draws is in front of the scene.
   */
  public void drawScene() {
    behind = list.count();
  }

  /** Opens a picture, such as a PNG. */
  public Sprite sprite(String name) {
    int entry = store.find(name, Store.SPRITE);
    return new Sprite(store.bytes(entry), store.length(entry));
  }

  /**
   * Opens a TTF or OTF font at a size in pixels, with the characters that the app's code has. It is
   * anti-aliased, unless the screen is mono.
   */
  public Font font(String name, int size) {
    return font(name, size, settings.mono ? Store.SHARP_FONT : Store.FONT);
  }

  /** As {@link #font}, but with no anti-aliasing on any screen, as suits a pixel font. */
  public Font sharpFont(String name, int size) {
    return font(name, size, Store.SHARP_FONT);
  }

  private Font font(String name, int size, int form) {
    int entry = store.find(name, form + size * Store.PER_FONT_PIXEL);
    return new Font(store.bytes(entry), store.length(entry));
  }

  /** Opens any file as it is. */
  public Data data(String name) {
    int entry = store.find(name, Store.DATA);
    return new Data(store.bytes(entry), store.length(entry));
  }

  /** Opens a Cyber Fidget wireframe, a .cfmesh.json file. */
  public Mesh mesh(String name) {
    int points = store.find(name, Store.POINTS);
    int lines = store.find(name, Store.LINES);
    int pointCount = store.length(points) / 3;
    return new Mesh(
        name, store.bytes(points), pointCount, store.bytes(lines), store.length(lines) / 2);
  }

  void finishBeginning() {
    if (stage == null) {
      use(new FlatStage(settings, list));
    }
  }

  Trimmer sendOnlyDrawn() {
    Trimmer trimmer = new DrawnArea(settings.height);
    stage.setTrimmer(trimmer);
    return trimmer;
  }

  private void use(AppStage chosen) {
    stage = chosen;
    stage.setBackground(background);
    stage.setBackdrop(backdrop);
  }

  void advance(int step, int passed) {
    intoSecond += elapsed;
    if (intoSecond >= 1000) {
      intoSecond -= 1000;
    }
    elapsed = step;
    time += passed;
    timeOfDay.advance(passed);
    speaker.advance(passed);
    behind = 0;
    list.clear();
    canvas.record(list);
  }

  void draw(Display display) {
    stage.draw(display, behind);
  }
}
