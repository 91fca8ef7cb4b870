package org.facet3d.engine;

import org.facet3d.canvas.Painter;
import org.facet3d.device.Internal;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/** What a frame shows: instances under a light, seen by a camera, between two layers of 2D. */
public final class Scene {
  /** The background colour of a new scene, a dark neutral. */
  public static final int DEFAULT_BACKGROUND = 0x202428;

  final Camera camera = new Camera();
  final Instance[] instances;

  /** The unit vector towards the light. */
  final Vector toLight = new Vector();

  int count;
  int ambient;
  int diffuse;
  int background = DEFAULT_BACKGROUND;
  Painter backdrop;
  Painter overlay;

  /** Null unless there is a {@link LineSet}. */
  SceneLines lines;

  private final int capacity;
  private int leftOut;

  /** Makes an empty scene with room for this many instances, lit from above, right and front. */
  public Scene(int capacity) {
    this.capacity = capacity;
    instances = new Instance[capacity];
    setLightDirection(4 * Fixed.ONE, 7 * Fixed.ONE, 6 * Fixed.ONE);
    setLightLevels(Fixed.ONE * 3 / 10, Fixed.ONE * 7 / 10 + 1);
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
    if (count == capacity) {
      leftOut++;
      return false;
    }
    instances[count++] = instance;
    return true;
  }

  /** How many instances have found the scene full. */
  @Internal
  public int leftOut() {
    return leftOut;
  }

  /** Takes an instance out of the scene, if it is there. */
  public void remove(Instance instance) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (instances[i] != instance) {
        instances[kept++] = instances[i];
      }
    }
    count = kept;
  }

  /** Sets the direction towards the white light, as a vector of any length in Q16. */
  public void setLightDirection(int x, int y, int z) {
    toLight.set(x, y, z);
    toLight.normalize();
  }

  /**
   * Sets the light that falls everywhere and what a surface facing the light gains, 0 to 1 in Q16.
   */
  public void setLightLevels(int ambient, int diffuse) {
    this.ambient = Fixed.clamp(ambient, 0, Fixed.ONE);
    this.diffuse = Fixed.clamp(diffuse, 0, Fixed.ONE);
  }

  /** Sets the colour behind everything, as 0xRRGGBB. */
  public void setBackground(int rgb) {
    background = rgb;
  }

  /** The colour behind everything, as 0xRRGGBB. */
  public int background() {
    return background;
  }

  /** What paints behind the 3D, or null. */
  public Painter backdrop() {
    return backdrop;
  }

  /** What paints in front of the 3D, or null. */
  public Painter overlay() {
    return overlay;
  }

  /** Paints over the background colour and behind the 3D; null paints nothing. */
  public void setBackdrop(Painter painter) {
    backdrop = painter;
  }

  /** Paints in front of the 3D; null paints nothing. */
  public void setOverlay(Painter painter) {
    overlay = painter;
  }
}
