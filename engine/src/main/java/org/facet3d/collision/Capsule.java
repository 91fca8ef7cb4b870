package org.facet3d.collision;

import org.facet3d.device.Hot;
import org.facet3d.engine.Instance;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * An upright capsule among triangles; with an axis of no length it is a sphere.
 *
 * <p>It moves by conservative advancement. The plane that parts it from a triangle tells how far it
 * can safely go, and from there the next plane is found, until it touches or is past. It is never
 * stepped on trust, so it passes through nothing, however thin.
 */
@Hot
final class Capsule {
  /** The skin is this power of two thinner than the radius. */
  static final int SKIN_BITS = 6;

  /** If a triangle is neither touched nor passed after so many advances, it counts as touched. */
  private static final int MAX_ADVANCES = 8;

  /** The lower end of the axis. */
  final Vector foot = new Vector();

  /** What the last search or sweep found. */
  final Contact contact = new Contact();

  int radius;
  int length;

  private final NearbyTriangles nearby;
  private final Contact trial = new Contact();
  private final Vector motion = new Vector();
  private final Vector place = new Vector();
  private final Vector scratch = new Vector();

  private int rounding;

  Capsule(NearbyTriangles nearby) {
    this.nearby = nearby;
  }

  /** How much a motion along a surface may seem to approach it. */
  static int roundingOf(Vector motion) {
    return (Math.abs(motion.x) + Math.abs(motion.y) + Math.abs(motion.z) >> 12) + 4;
  }

  /** How deep it may sink into a surface unhindered, so that seams and rounding never catch it. */
  int skin() {
    return radius >> SKIN_BITS;
  }

  /** How far above the capsule's lowest point a contact lies. */
  int heightOf(Contact touch) {
    return radius + touch.rise - UnitVector.times(touch.distance, touch.normal.y);
  }

  /**
   * Finds the triangle nearest to the axis within a distance, of one instance or of all if null.
   */
  boolean findNearest(int within, Instance only) {
    int nearest = within;
    beginRound(within, only);
    for (Triangle triangle = nearby.next(); triangle != null; triangle = nearby.next()) {
      if (isNearer(triangle, nearest)) {
        nearest = trial.distance;
        contact.copy(trial);
      }
    }
    return nearest < within;
  }

  /**
   * Finds a triangle that the capsule rests on no more than some height above its lowest point, and
   * whose normal has at least this much y. It gives that normal too.
   */
  boolean findLedge(int minUp, int highest, UnitVector normal) {
    int within = radius + 2 * skin();
    beginRound(within, null);
    for (Triangle triangle = nearby.next(); triangle != null; triangle = nearby.next()) {
      if (Math.abs(triangle.normal.y) >= minUp
          && isNearer(triangle, within)
          && trial.normal.y > UnitVector.ONE / 32
          && heightOf(trial) <= highest) {
        contact.copy(trial);
        normal.copy(triangle.normal, triangle.normal.y < 0 ? -1 : 1);
        return true;
      }
    }
    return false;
  }

  /** Moves until it touches something, and returns the Q16 fraction of the way that it went. */
  int sweep(int x, int y, int z) {
    motion.set(x, y, z);
    rounding = roundingOf(motion);
    int first = Fixed.ONE;
    nearby.box.set(foot, length, radius - skin(), x, y, z);
    nearby.begin(null);
    for (Triangle triangle = nearby.next(); triangle != null; triangle = nearby.next()) {
      int fraction = reach(triangle, first);
      if (fraction < first) {
        first = fraction;
        contact.copy(trial);
        if (first == 0) {
          return 0;
        }
        scratch.copy(motion);
        scratch.scale(first);
        nearby.box.set(foot, length, radius - skin(), scratch.x, scratch.y, scratch.z);
      }
    }
    foot.addScaled(motion, first);
    return first;
  }

  private void beginRound(int within, Instance only) {
    nearby.box.set(foot, length, within, 0, 0, 0);
    nearby.begin(only);
  }

  private boolean isNearer(Triangle triangle, int distance) {
    if ((triangle.recall(foot, trial) && trial.distance >= distance)
        || Math.abs(planeDistance(triangle)) >= Math.max(distance, 1)) {
      return false;
    }
    triangle.measure(foot, length, trial, scratch);
    return trial.distance < distance;
  }

  /** How far the axis is in front of a triangle's plane or, if negative, behind it. */
  private int planeDistance(Triangle triangle) {
    int low = triangle.heightOf(foot);
    int high = low + UnitVector.times(length, triangle.normal.y);
    return (low ^ high) < 0 ? 0 : low < 0 ? Math.max(low, high) : Math.min(low, high);
  }

  /**
   * The fraction of the motion at which it touches a triangle, or at least a limit if not before.
   */
  private int reach(Triangle triangle, int limit) {
    int fraction = 0;
    if (triangle.recall(foot, trial) && trial.distance >= radius - 2 * skin()) {
      fraction = advance(0, trial.distance, -trial.normal.along(motion));
      if (fraction >= limit) {
        return fraction;
      }
    }
    int distance = planeDistance(triangle);
    if (Math.abs(distance) >= radius - 2 * skin()) {
      int approach = triangle.normal.along(motion);
      fraction =
          Math.max(fraction, advance(0, Math.abs(distance), distance < 0 ? approach : -approach));
    }
    for (int i = 1; fraction < limit; i++) {
      place.copy(foot);
      place.addScaled(motion, fraction);
      triangle.measure(place, length, trial, scratch);
      int next = advance(fraction, trial.distance, -trial.normal.along(motion));
      if (next < Fixed.ONE && (trial.distance <= radius + skin() / 2 || i == MAX_ADVANCES)) {
        return fraction;
      }
      fraction = next;
    }
    return fraction;
  }

  /**
   * The fraction at which it meets a plane that is some distance away at another fraction, or 1.
   */
  private int advance(int fraction, int distance, int approach) {
    if (approach <= rounding
        || distance - Fixed.multiply(approach, Fixed.ONE - fraction) >= radius - skin()) {
      return Fixed.ONE;
    }
    return distance - radius <= skin() >> 4
        ? fraction
        : fraction + Triangle.fraction(distance - radius, approach);
  }
}
