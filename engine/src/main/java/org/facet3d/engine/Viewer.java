package org.facet3d.engine;

import org.facet3d.device.Angle;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;
import org.facet3d.engine.scene.Framing;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;

/** The short way to show one model: a renderer and a scene that frames it under a good light. */
@Cold
public final class Viewer {
  /** The yaw of the first view, 30 degrees. */
  @Angle public static final int DEFAULT_YAW = Fixed.TURN / 12;

  /** The pitch of the first view, 20 degrees. */
  @Angle public static final int DEFAULT_PITCH = Fixed.TURN / 18 + 1;

  private final Asset asset = new Asset();
  private final Instance instance = new Instance(asset);
  private final Scene scene = new Scene(1);
  private final Renderer renderer;
  private final Framing framing;
  private int frameRatio = Fixed.ONE;

  /** Makes a viewer with no model yet. The arguments are those of a {@link Renderer}. */
  public Viewer(int width, int height, int bufferBytes, int options) {
    renderer = new Renderer(width, height, bufferBytes, options);
    scene.add(instance);
    framing = new Framing(renderer.scratch());
    light(scene);
    int distance = scene.camera().distanceToFit(Fixed.ONE, renderer.width(), renderer.height());
    orbit(DEFAULT_YAW, DEFAULT_PITCH, distance);
  }

  /** Gives a scene a viewer's light, which comes over the camera's left shoulder. */
  @Internal
  public static void light(Scene scene) {
    scene.setCameraLight(-4 * Fixed.ONE, 6 * Fixed.ONE, 7 * Fixed.ONE);
  }

  /** Gives a scene's light the contrast that a one-bit panel needs to show a model's shape. */
  @Internal
  public static void lightForMono(Scene scene) {
    scene.setLightLevels(Fixed.ONE / 8, Fixed.ONE * 3 / 4);
  }

  /** Suits a one-bit panel, with a black background and a light that has more contrast. */
  public void suitMono() {
    scene.setBackground(Colors.BLACK);
    lightForMono(scene);
  }

  /** Shows the model in the bytes of a {@code .facet} file, which are read in place. */
  public AssetStatus open(@Const byte[] bytes, int length) {
    AssetStatus status = asset.open(bytes, length);
    instance.setPose(null);
    instance.data.pieces = null;
    instance.setShading(asset.shading());
    boolean lacking = renderer.statusOf(instance.data) == AssetStatus.NEEDS_EFFECTS;
    return lacking ? AssetStatus.NEEDS_EFFECTS : status;
  }

  /**
   * Looks at the model from a direction, and from just far enough to show its outline at any yaw.
   * One that is tilted or scaled, or plays a clip that it was not fitted to, is given room for a
   * ball of one unit.
   */
  public void frame(@Angle int yaw, @Angle int pitch) {
    scene
        .camera()
        .frame(framing, instance, yaw, pitch, renderer.width(), renderer.height(), frameRatio);
  }

  /** Multiplies the distance that {@link #frame} chooses by a ratio in Q16, which is 1 at first. */
  public void setFrameRatio(@Q16 int ratio) {
    frameRatio = ratio;
  }

  /** What {@link #frame} aims the camera with. */
  @Internal
  public Framing framing() {
    return framing;
  }

  /** Looks at the model from a direction and a distance in radii, in Q16. */
  public void orbit(@Angle int yaw, @Angle int pitch, @Q16 int distance) {
    scene.camera().orbit(yaw, pitch, distance);
  }

  /** Draws one frame, with the status that {@link Renderer#draw} gives. */
  public AssetStatus draw(Display display) {
    return renderer.draw(scene, display);
  }

  /** The scene, for its camera, light, background and layers. */
  public Scene scene() {
    return scene;
  }

  /** The model's instance, for its shading, place and pose. */
  public Instance instance() {
    return instance;
  }

  /** The renderer. */
  public Renderer renderer() {
    return renderer;
  }
}
