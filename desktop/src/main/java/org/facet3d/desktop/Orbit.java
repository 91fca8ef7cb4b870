package org.facet3d.desktop;

import static org.facet3d.desktop.Units.angle;
import static org.facet3d.desktop.Units.fixed;

import java.util.List;
import org.facet3d.engine.Camera;
import org.facet3d.engine.scene.Framing;
import org.facet3d.math.Fixed;

/**
 * A stage's camera as it circles the origin: at a given distance, or at one that frames a model.
 */
final class Orbit {
  private static final double NEAREST = 0.1;
  private static final double FARTHEST = 1000;

  private final Camera camera;
  private final Framing framing = new Framing(Extras.idleRenderer().scratch());
  private double yaw;
  private double pitch;

  /** The distance is the product of these, so that zooming in on a framed model keeps it framed. */
  private double usualDistance;

  private double ratio = 1;
  private boolean frames;

  /** The actor to frame, or null for the only one. */
  private Actor chosen;

  /** What the framing holds the outline of. */
  private Actor outlined;

  private int outlinedClip;

  Orbit(Camera camera) {
    this.camera = camera;
  }

  /** Frames an actor from the next {@link #aim} on. */
  void frame(double yaw, double pitch, Actor actor) {
    this.yaw = yaw;
    this.pitch = pitch;
    chosen = actor;
    ratio = 1;
    frames = true;
  }

  void stand(double yaw, double pitch, double distance) {
    camera.orbit(angle(yaw), angle(pitch), fixed(distance));
    this.yaw = yaw;
    this.pitch = pitch;
    usualDistance = distance;
    ratio = 1;
    frames = false;
  }

  /** Whether the camera frames a model, and nothing else has moved it since. */
  boolean isFraming() {
    return frames && camera.isFramedBy(framing);
  }

  double distance() {
    return usualDistance * ratio;
  }

  /** Moves on, never over the poles nor out of sight. A framing camera waits for its next aim. */
  void nudge(double moreYaw, double morePitch, double distanceFactor) {
    double distance = Math.max(NEAREST, Math.min(FARTHEST, distance() * distanceFactor));
    yaw += moreYaw;
    pitch = Math.max(-90, Math.min(90, pitch + morePitch));
    if (isFraming()) {
      ratio = distance / usualDistance;
    } else {
      stand(yaw, pitch, distance);
    }
  }

  void aim(List<Actor> actors, int width, int height) {
    Actor actor = chosen != null || actors.size() != 1 ? chosen : actors.get(0);
    if (actor != null && (actor != outlined || actor.clip() != outlinedClip)) {
      actor.outline(framing);
      outlined = actor;
      outlinedClip = actor.clip();
    }
    int distance =
        camera.frame(
            framing,
            actor == null ? null : actor.instance(),
            angle(yaw),
            angle(pitch),
            width,
            height,
            fixed(ratio));
    usualDistance = (double) distance / Fixed.ONE;
  }
}
