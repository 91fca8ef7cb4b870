package org.facet3d.desktop;

import static org.facet3d.desktop.Units.angle;
import static org.facet3d.desktop.Units.fixed;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.facet3d.display.RotatedDisplay;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Camera;
import org.facet3d.engine.Diagnosis;
import org.facet3d.engine.Display;
import org.facet3d.engine.LineArt;
import org.facet3d.engine.Matcap;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shadows;
import org.facet3d.engine.Sky;
import org.facet3d.engine.Viewer;
import org.facet3d.importer.BadInputException;
import org.facet3d.math.Fixed;

/**
 * Draws models to pictures, with the very pixels that a board would draw.
 *
 * <pre>{@code
 * Stage stage = new Stage(240, 320);
 * stage.add(ModelAsset.load(Path.of("car.glb")));
 * stage.orbit(45, 20);
 * Png.write(stage.draw(), Path.of("car.png"));
 * }</pre>
 *
 * <p>Axes are right-handed with +y up, angles are degrees, times are seconds and colours are
 * 0xRRGGBB. A stage belongs to one thread at a time.
 */
public sealed class Stage permits BoardStage {
  /** The yaw of the first view. */
  public static final double DEFAULT_YAW = 30;

  /** The pitch of the first view. */
  public static final double DEFAULT_PITCH = 20;

  private static final int DEFAULT_CAPACITY = 4096;

  /** Buffers beyond this size make a desktop no faster. */
  private static final int AMPLE_BUFFER_BYTES = 512 * 1024;

  /** The rows of the buffer in which a picture is turned. */
  public static final int ROTATED_ROWS = 4;

  private final Scene scene;
  private final int capacity;
  private final List<Actor> actors = new ArrayList<>();
  private int panelWidth;
  private int panelHeight;
  private Panel panel = Panel.RGB565;
  private int quarterTurns;
  private final Orbit orbit;
  private double millisecondsOwed;
  private Screen screen;
  private Display display;
  private Renderer renderer;
  private Antialiasing antialiasing = Antialiasing.OFF;
  private int rendererBytes;
  private boolean rendererHasLineArt;
  private long rendererExtras;
  private final Extras extras = new Extras();
  private Looks looks = Looks.PLAIN;
  private boolean lightChosen;

  /**
   * Makes an empty stage for a panel of up to 2,000 pixels each way, with room for 4,096 actors.
   */
  public Stage(int width, int height) {
    this(width, height, DEFAULT_CAPACITY);
  }

  /** Makes an empty stage with room for so many actors. */
  public Stage(int width, int height, int capacity) {
    this.capacity = capacity;
    this.scene = new Scene(capacity);
    this.orbit = new Orbit(scene.camera());
    Viewer.light(scene);
    setSize(width, height);
    orbit(DEFAULT_YAW, DEFAULT_PITCH);
  }

  /**
   * Puts a model at the origin, in outline if the panel is mono and the model has edges. Its lines
   * are white, or black if the background is light.
   */
  public Actor add(ModelAsset model) {
    Actor actor = new Actor(model);
    if (!scene.add(actor.instance())) {
      throw new IllegalStateException("the stage was made for " + capacity + " actors");
    }
    if (model.asset().hasEdges() && !actor.instance().isLineArt()) {
      panel.usualShading().ifPresent(actor::setShading);
    }
    actor.instance().setLineColor(panel.contrastTo(scene.background()));
    actors.add(actor);
    looks.addTo(this, actor);
    if (model.asset().needsEffects()) {
      look();
    }
    return actor;
  }

  /** Takes an actor off the stage. */
  public void remove(Actor actor) {
    actors.remove(actor);
    extras.forget(actor);
    scene.remove(actor.instance());
  }

  /** Sets the panel's size, which is that of the pictures drawn. */
  public void setSize(int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Renderer.LARGEST_PANEL) {
      throw new IllegalArgumentException(
          "sides must be from 1 to " + Renderer.LARGEST_PANEL + ", not " + width + "x" + height);
    }
    panelWidth = width;
    panelHeight = height;
    connect();
  }

  /** Returns the panel's width in pixels. */
  public int width() {
    return panelWidth;
  }

  /** Returns the panel's height in pixels. */
  public int height() {
    return panelHeight;
  }

  /** Chooses the kind of panel, which is colour at first. */
  public void setPanel(Panel panel) {
    if (!lightChosen && panel.isMono()) {
      Viewer.lightForMono(scene);
    } else if (!lightChosen && this.panel.isMono()) {
      scene.setLightLevels(Fixed.HALF, Fixed.HALF);
    }
    this.panel = panel;
    connect();
  }

  /** Returns the panel's pixels. */
  public Panel panel() {
    return panel;
  }

  /** Returns how far the picture is turned clockwise: 0, 90, 180 or 270 degrees. */
  public int rotation() {
    return 90 * quarterTurns;
  }

  /** Turns the picture clockwise on the panel, by a multiple of 90 degrees. */
  public void setRotation(int degrees) {
    if (degrees % 90 != 0) {
      throw new IllegalArgumentException("expected a multiple of 90 but was " + degrees);
    }
    quarterTurns = degrees / 90 & 3;
    connect();
  }

  /**
   * Chooses how edges are smoothed, which is not at all at first.
   *
   * @throws BadInputException if it is full, and the panel has over 1,000 pixels on a side
   */
  public void setAntialiasing(Antialiasing antialiasing) {
    this.antialiasing = antialiasing;
    connect();
  }

  /** Returns how edges are smoothed. */
  public Antialiasing antialiasing() {
    return antialiasing;
  }

  /** Sets the colour behind everything. */
  public void setBackground(int rgb) {
    scene.setBackground(rgb);
  }

  /**
   * Fixes the direction towards the light, which moves with the camera at first, and sets the
   * strengths of ambient and direct light, 0 to 1.
   */
  public void setLight(double x, double y, double z, double ambient, double diffuse) {
    lightChosen = true;
    scene.setLightDirection(fixed(x), fixed(y), fixed(z));
    scene.setLightLevels(fixed(ambient), fixed(diffuse));
  }

  /**
   * Looks at the origin from just far enough to show a model there from any yaw, at any panel size.
   * A lone actor is framed by its outline all through its clip, and several by a ball of radius 1.
   */
  public void orbit(double yaw, double pitch) {
    orbit(yaw, pitch, null);
  }

  /** The same for one actor of several. */
  public void orbit(double yaw, double pitch, Actor actor) {
    orbit.frame(yaw, pitch, actor);
    orbit.aim(actors, pictureWidth(), pictureHeight());
  }

  /** Looks at the origin from a distance: from +z at yaw 0, and from above at a positive pitch. */
  public void orbit(double yaw, double pitch, double distance) {
    orbit.stand(yaw, pitch, distance);
  }

  /** Returns the distance of the last orbit, in radii. */
  public double distance() {
    reframe();
    return orbit.distance();
  }

  /** Puts the camera at one point and turns it, upright, towards another. */
  public void lookFrom(double x, double y, double z, double atX, double atY, double atZ) {
    Camera camera = scene.camera();
    camera.setPosition(fixed(x), fixed(y), fixed(z));
    camera.lookAt(fixed(atX), fixed(atY), fixed(atZ));
  }

  /** Sets the angle seen from top to bottom, which is 45 degrees at first. */
  public void setFieldOfView(double degrees) {
    scene.camera().setPerspective(angle(degrees));
    reframe();
  }

  /** Lets time pass for every actor's clip. */
  public void advance(double seconds) {
    millisecondsOwed += 1000 * seconds;
    int whole = Units.milliseconds(millisecondsOwed / 1000);
    millisecondsOwed -= whole;
    actors.forEach(actor -> actor.advance(whole));
  }

  /** Draws a new picture. */
  public BufferedImage draw() {
    reframe();
    renderer().draw(scene, display);
    return screen.picture();
  }

  /** Says in a sentence why no model would show in a picture, if none would. */
  public Optional<String> whyEmpty() {
    reframe();
    String reason =
        switch (new Diagnosis(renderer()).explain(scene)) {
          case VISIBLE -> null;
          case NO_MODEL -> "no model is shown";
          case BEHIND_CAMERA -> "the model is behind the camera";
          case OFF_SCREEN -> "the model is off the screen";
          case BACK_FACING -> "only the backs of its faces are in view; look from the other side";
          case SMALLER_THAN_A_PIXEL -> "the model is smaller than a pixel";
          case TOO_FAR -> "the model is more than 4,096 units from the camera";
        };
    return Optional.ofNullable(reason).map(words -> "The picture is empty: " + words + ".");
  }

  /** Returns the engine's scene, for all else that it can do, in the engine's units. */
  public Scene scene() {
    return scene;
  }

  /** Returns the stage's tints, coloured lights, highlights, fog and filters. */
  public Look look() {
    return extras.look();
  }

  /** Returns the stage's sky, in the engine's units. From the first call on, it is shown. */
  public Sky sky() {
    return extras.sky();
  }

  /** Returns the stage's shadows, in the engine's units. At first nothing casts one. */
  public Shadows shadows() {
    return extras.shadows();
  }

  /** Returns what gives the stage's actors matcaps. */
  public Matcap matcap() {
    return extras.matcap();
  }

  /** Returns the settings of wire and outline, in the engine's units. */
  public LineArt lineArt() {
    return extras.lineArt();
  }

  /** Adds some looks to the stage, and to each of its actors, present and to come. */
  public void setLooks(Looks looks) {
    this.looks = looks;
    looks.addTo(this);
    actors.forEach(actor -> looks.addTo(this, actor));
  }

  /** Returns what {@link #setLooks} was given. */
  public Looks looks() {
    return looks;
  }

  /** Moves on from the last orbit, never over the poles nor out of sight. */
  void nudgeCamera(double moreYaw, double morePitch, double distanceFactor) {
    orbit.nudge(moreYaw, morePitch, distanceFactor);
    reframe();
  }

  /** Returns the size of the buffer that pictures are drawn in. */
  int drawingBufferBytes() {
    return AMPLE_BUFFER_BYTES;
  }

  /** Returns the engine's objects that a board would hold, but for the renderer. */
  List<Object> engineObjects() {
    List<Object> objects = new ArrayList<>(List.of(scene, display));
    actors.forEach(actor -> objects.addAll(actor.engineObjects()));
    return objects;
  }

  /** Returns what those objects refer to that a board keeps in flash, or in its panel. */
  List<Object> outsideRam() {
    List<Object> objects = new ArrayList<>(List.of(screen));
    actors.forEach(actor -> objects.add(actor.model().asset().bytes()));
    actors.stream()
        .map(actor -> actor.instance().data().matcap)
        .filter(Objects::nonNull)
        .forEach(objects::add);
    return objects;
  }

  boolean hasExtras() {
    return extras.count() != 0;
  }

  private Renderer renderer() {
    int bytes = drawingBufferBytes();
    if (renderer == null
        || rendererBytes != bytes
        || rendererHasLineArt != needsLineArt()
        || rendererExtras != extras.count()) {
      renderer = newRenderer(bytes, 0);
      rendererHasLineArt = needsLineArt();
      rendererExtras = extras.count();
      rendererBytes = bytes;
    }
    return renderer;
  }

  Renderer newRenderer(int bufferBytes, int options) {
    Renderer made =
        new Renderer(
            pictureWidth(), pictureHeight(), bufferBytes, options | antialiasing.rendererOption());
    if (antialiasing != Antialiasing.OFF) {
      made.antialias();
    }
    extras.attach(made, needsLineArt());
    return made;
  }

  /** Tells whether a board would need a {@link LineArt} to draw the actors. */
  private boolean needsLineArt() {
    return actors.stream().anyMatch(actor -> actor.instance().isLineArt());
  }

  private void connect() {
    int max = Renderer.LARGEST_PANEL / 2;
    if (antialiasing == Antialiasing.FULL && Math.max(panelWidth, panelHeight) > max) {
      throw new BadInputException(
          "full anti-aliasing is for panels of up to " + max + " pixels a side; use edges");
    }
    screen = new Screen(panelWidth, panelHeight, panel);
    display = screen.asRgb565();
    if (quarterTurns != 0) {
      display = new RotatedDisplay(display, panelWidth, panelHeight, quarterTurns, ROTATED_ROWS);
    }
    renderer = null;
    reframe();
  }

  private void reframe() {
    if (orbit.isFraming()) {
      orbit.aim(actors, pictureWidth(), pictureHeight());
    }
  }

  int pictureWidth() {
    return quarterTurns % 2 == 0 ? panelWidth : panelHeight;
  }

  private int pictureHeight() {
    return quarterTurns % 2 == 0 ? panelHeight : panelWidth;
  }
}
