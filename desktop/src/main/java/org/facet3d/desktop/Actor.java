package org.facet3d.desktop;

import static org.facet3d.desktop.Units.angle;
import static org.facet3d.desktop.Units.fixed;
import static org.facet3d.desktop.Units.milliseconds;

import java.util.List;
import java.util.Optional;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Level;
import org.facet3d.engine.Shading;
import org.facet3d.engine.scene.Framing;
import org.facet3d.motion.Animator;

/**
 * One appearance of a model on a {@link Stage}. At first its centre is the origin and its radius is
 * 1, whatever the units of its file.
 */
public final class Actor {
  private final ModelAsset model;
  private final Instance instance;

  /** Null unless the model is a level. */
  private final Level level;

  /** Null until needed, since a board pays RAM for one. */
  private Animator animator;

  Actor(ModelAsset model) {
    this.model = model;
    this.instance = new Instance(model.asset());
    level = model.asset().isLevel() ? new Level(instance, Level.MAX_IN_VIEW) : null;
  }

  /** Returns the model that the actor shows. */
  public ModelAsset model() {
    return model;
  }

  /** Moves the model's centre to a point. */
  public void setPosition(double x, double y, double z) {
    instance.setPosition(fixed(x), fixed(y), fixed(z));
  }

  /** Rolls about z, then pitches about x, then yaws about y, in degrees counter-clockwise. */
  public void setRotation(double yaw, double pitch, double roll) {
    instance.setRotation(angle(yaw), angle(pitch), angle(roll));
  }

  /** Sets the model's radius. */
  public void setScale(double radius) {
    instance.setScale(fixed(radius));
  }

  /** Shows or hides the actor. */
  public void setVisible(boolean visible) {
    instance.setVisible(visible);
  }

  /** Chooses how the actor is drawn. */
  public void setShading(Shading shading) {
    instance.setShading(shading);
  }

  /** Plays a clip from its start, over and over; see {@link ModelAsset#findClip}. */
  public void play(String clip) {
    animator().play(model.findClip(clip));
  }

  /** Blends into another clip while the old one plays on. */
  public void crossFade(String clip, double seconds) {
    animator().crossFade(model.findClip(clip), milliseconds(seconds));
  }

  /** Returns the number of the clip that is playing, or {@link Animator#NONE}. */
  public int clip() {
    return animator == null ? Animator.NONE : animator.clip();
  }

  /** Goes to a time in the clip. */
  public void seek(double seconds) {
    animator().seek(milliseconds(seconds));
  }

  /** Sets how fast clips play: 1 as authored, 0 to pause, and below 0 in reverse. */
  public void setSpeed(double speed) {
    animator().setSpeed(fixed(speed));
  }

  /** Returns the engine's instance, for all else that it can do, in the engine's units. */
  public Instance instance() {
    return instance;
  }

  /** Returns the engine's level, for its named nodes, if the model is one. */
  public Optional<Level> level() {
    return Optional.ofNullable(level);
  }

  /** Returns the engine's animator, for joints and morphs, in the engine's units. */
  public Animator animator() {
    if (animator == null) {
      animator = new Animator(instance);
    }
    return animator;
  }

  void advance(int milliseconds) {
    if (animator != null) {
      animator.advance(milliseconds);
    }
  }

  /** Makes a framing hold the actor all through its clip, if it plays one. */
  void outline(Framing framing) {
    if (clip() == Animator.NONE) {
      framing.clear();
    } else {
      animator.outlineClip(framing);
    }
  }

  List<Object> engineObjects() {
    return animator == null ? List.of(instance) : List.of(instance, animator);
  }
}
