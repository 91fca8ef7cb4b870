package org.facet3d.engine;

import org.facet3d.canvas.Painter;
import org.facet3d.device.Cold;
import org.facet3d.device.Color;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;
import org.facet3d.engine.frame.Layers;
import org.facet3d.engine.geometry.SceneData;
import org.facet3d.math.Fixed;

/** What a frame shows: instances under a light, seen by a camera, between two layers of 2D. */
@Cold
public final class Scene {
  /** The background colour of a new scene, a dark neutral. */
  public static final int DEFAULT_BACKGROUND = 0x202428;

  private static final int FIXED_AMBIENT = Fixed.ONE * 3 / 10;

  final SceneData data;
  final Layers layers = new Layers();

  /** In the same order as their data. */
  final Instance[] instances;

  private final Camera camera = new Camera();

  private final int capacity;
  private int leftOut;
  private boolean levelsChosen;

  /** Makes an empty scene with room for this many instances, lit from above, right and front. */
  public Scene(int capacity) {
    this.capacity = capacity;
    instances = new Instance[capacity];
    data = new SceneData(camera.data, capacity);
    data.background = DEFAULT_BACKGROUND;
    setLightDirection(4 * Fixed.ONE, 7 * Fixed.ONE, 6 * Fixed.ONE);
  }

  /** The scene's camera. */
  public Camera camera() {
    return camera;
  }

  /** Adds an instance, or returns false if the scene is full or the instance is null. */
  public boolean add(Instance instance) {
    if (instance == null) {
      return false;
    }
    if (data.count == capacity) {
      leftOut++;
      return false;
    }
    put(data.count++, instance);
    return true;
  }

  /** How many instances it holds. */
  public int count() {
    return data.count;
  }

  /** One of its instances, counted from 0 in the order of adding, or null if there is none. */
  public Instance instance(int number) {
    return number >= 0 && number < data.count ? instances[number] : null;
  }

  /** What the renderer reads of it. */
  @Internal
  public SceneData data() {
    return data;
  }

  /** How many instances have found the scene full. */
  @Internal
  public int leftOut() {
    return leftOut;
  }

  /** Takes an instance out of the scene, if it is there. */
  public void remove(Instance instance) {
    int kept = 0;
    for (int i = 0; i < data.count; i++) {
      if (instances[i] != instance) {
        put(kept++, instances[i]);
      }
    }
    data.count = kept;
  }

  /** Sets the direction towards the white light, as a vector of any length in Q16. */
  public void setLightDirection(
      @Q16(anyScale = true) int x, @Q16(anyScale = true) int y, @Q16(anyScale = true) int z) {
    aimLight(x, y, z, false, FIXED_AMBIENT);
  }

  /**
   * Has the white light move with the camera, so that it shows a model's shape from every side. The
   * direction towards it is along the camera's right, up and backward axes, as a vector of any
   * length in Q16.
   */
  public void setCameraLight(
      @Q16(anyScale = true) int x, @Q16(anyScale = true) int y, @Q16(anyScale = true) int z) {
    aimLight(x, y, z, true, Fixed.HALF);
  }

  /**
   * Sets the light that falls everywhere and what a surface facing the light gains, 0 to 1 in Q16.
   * Until then they are 0.3 and 0.7, or a half each for a light that moves with the camera.
   */
  public void setLightLevels(@Q16 int ambient, @Q16 int diffuse) {
    levelsChosen = true;
    data.ambient = Fixed.clamp(ambient, 0, Fixed.ONE);
    data.diffuse = Fixed.clamp(diffuse, 0, Fixed.ONE);
  }

  /** Sets the colour behind everything, as 0xRRGGBB. */
  public void setBackground(@Color int rgb) {
    data.background = rgb;
  }

  /** The colour behind everything, as 0xRRGGBB. */
  @Color
  public int background() {
    return data.background;
  }

  /** What paints behind the 3D, or null. */
  public Painter backdrop() {
    return layers.backdrop;
  }

  /** What paints in front of the 3D, or null. */
  public Painter overlay() {
    return layers.overlay;
  }

  /** Paints over the background colour and behind the 3D; null paints nothing. */
  public void setBackdrop(Painter painter) {
    layers.backdrop = painter;
  }

  /** Paints in front of the 3D; null paints nothing. */
  public void setOverlay(Painter painter) {
    layers.overlay = painter;
  }

  private void aimLight(int x, int y, int z, boolean followsCamera, int usualAmbient) {
    data.toLight.set(x, y, z);
    data.toLight.normalize();
    data.lightFollowsCamera = followsCamera;
    if (!levelsChosen) {
      data.ambient = usualAmbient;
      data.diffuse = Fixed.ONE - usualAmbient;
    }
  }

  private void put(int number, Instance instance) {
    instances[number] = instance;
    data.instances[number] = instance.data;
  }
}
