package org.facet3d.collision;

import org.facet3d.device.Angle;
import org.facet3d.device.Q16;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Scene;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * An upright capsule or a sphere that moves among a scene's solid instances, as a character does.
 * It slides along walls, climbs steps and gentle slopes, and passes through nothing at any speed.
 * It has no gravity of its own, and shows nothing. Lengths are in Q16.
 */
public final class Body {
  private static final int MIN_RADIUS = Fixed.ONE / 64;
  private static final int LARGEST = 256 * Fixed.ONE;
  private static final int STEEPEST = Fixed.TURN * 80 / 360;
  private static final int KEPT_TRIANGLES = 64;
  private static final int MAX_SLIDES = 5;
  private static final int MAX_PUSHES = 4;

  /** A move goes in legs of at most this many radii, over which rounding stays within the skin. */
  private static final int LEG_RADII = 64;

  private final NearbyTriangles nearby;
  private final Capsule capsule;
  private final Vector position = new Vector();
  private final Vector groundNormal = new Vector();
  private final Vector obstacleNormal = new Vector();
  private Instance ground;
  private Instance obstacle;
  private int stepHeight;

  /** The minimum y of the normal of what it can stand on, in Q14. */
  private int minUp;

  /** How far above its lowest point it touches the ground, and the last slide's lowest obstacle. */
  private int groundHeight;

  private int obstacleHeight;

  /** During a slide: what is left of the motion, and that turned along the surfaces met. */
  private final Vector wanted = new Vector();

  private final Vector motion = new Vector();
  private final Vector crease = new Vector();
  private final UnitVector[] surfaces = new UnitVector[MAX_SLIDES];
  private final UnitVector scratch = new UnitVector();

  /** During a walk: where it began, and where it came to without stepping up. */
  private final Vector start = new Vector();

  private final Vector level = new Vector();

  /**
   * Makes a body at the origin. Its radius is from 1/64 to 256, and with a height of two radii or
   * less it is a sphere. It climbs steps of a quarter of its height, and slopes of 50 degrees.
   */
  public Body(Scene scene, @Q16 int radius, @Q16 int height) {
    nearby = new NearbyTriangles(new TriangleWalk(scene), KEPT_TRIANGLES);
    capsule = new Capsule(nearby);
    capsule.radius = Fixed.clamp(radius, MIN_RADIUS, LARGEST);
    capsule.length = Fixed.clamp(height, 2 * capsule.radius, 2 * LARGEST) - 2 * capsule.radius;
    for (int i = 0; i < MAX_SLIDES; i++) {
      surfaces[i] = new UnitVector();
    }
    setStepHeight((capsule.length + 2 * capsule.radius) / 4);
    setSlopeLimit(Fixed.degrees(50));
    setPosition(0, 0, 0);
  }

  /** Puts its lowest point somewhere, whatever is in the way. It is then in the air. */
  public void setPosition(@Q16 int x, @Q16 int y, @Q16 int z) {
    position.set(x, y, z);
    ground = null;
  }

  /** Where its lowest point is. The vector is the body's own. */
  public Vector position() {
    return position;
  }

  /**
   * Sets the highest step that it walks up, which is also the deepest that it keeps to going down.
   */
  public void setStepHeight(@Q16 int height) {
    stepHeight = Fixed.clamp(height, 0, LARGEST);
  }

  /** Sets the steepest slope that it stands on, up to 80 degrees. It slides down steeper ones. */
  public void setSlopeLimit(@Angle int angle) {
    minUp = (Fixed.cos(Fixed.clamp(angle, 0, STEEPEST)) >> 2) - 4;
  }

  /**
   * Moves by up to 4,096 units along each axis, as far as it can. While it is on the ground and y
   * is not positive, it walks; otherwise it flies. What has moved into it pushes it out first.
   */
  public void move(@Q16 int x, @Q16 int y, @Q16 int z) {
    int restX = Fixed.clamp(x, -Query.FARTHEST, Query.FARTHEST);
    int restY = Fixed.clamp(y, -Query.FARTHEST, Query.FARTHEST);
    int restZ = Fixed.clamp(z, -Query.FARTHEST, Query.FARTHEST);
    int longest = Math.max(Math.abs(restX), Math.max(Math.abs(restY), Math.abs(restZ)));
    takePosition();
    obstacle = null;
    for (int legs = longest / capsule.radius / LEG_RADII + 1; legs > 0; legs--) {
      int legX = legs == 1 ? restX : restX / legs;
      int legY = legs == 1 ? restY : restY / legs;
      int legZ = legs == 1 ? restZ : restZ / legs;
      moveLeg(legX, legY, legZ);
      restX -= legX;
      restY -= legY;
      restZ -= legZ;
    }
    position.set(capsule.foot.x, capsule.foot.y - capsule.radius, capsule.foot.z);
  }

  /** What it stands on since the last move, or null in the air. */
  public Instance ground() {
    return ground;
  }

  /** The unit normal of that ground. */
  public Vector groundNormal() {
    return groundNormal;
  }

  /** The wall or ceiling that the last move ran into, or null. */
  public Instance obstacle() {
    return obstacle;
  }

  /** The unit normal of that obstacle, towards the body. */
  public Vector obstacleNormal() {
    return obstacleNormal;
  }

  /** Whether it touches or overlaps a triangle of an instance, solid or not, such as a coin. */
  public boolean touches(Instance instance) {
    takePosition();
    return instance != null && capsule.findNearest(capsule.radius + capsule.skin(), instance);
  }

  private void takePosition() {
    capsule.foot.set(position.x, position.y + capsule.radius, position.z);
  }

  private void moveLeg(int x, int y, int z) {
    boolean walks = ground != null && y <= 0;
    keepTriangles(x, y, z, walks);
    pushOut();
    ground = null;
    if (walks) {
      walk(x, y, z);
    } else {
      slide(x, y, z, false);
    }
  }

  /**
   * Sliding stays in the ball whose diameter is the motion, so its triangles serve the whole leg.
   */
  private void keepTriangles(int x, int y, int z, boolean walks) {
    int rise = walks ? 0 : y;
    scratch.aim(x, rise, z);
    int spare = (scratch.along(x, rise, z) >> 1) + 4 * capsule.skin();
    int above = walks ? stepHeight + spare : 0;
    int below = walks ? stepHeight + 4 * capsule.skin() - y : 0;
    Vector foot = capsule.foot;
    start.set(foot.x + (x >> 1), foot.y + (rise >> 1) - below, foot.z + (z >> 1));
    nearby.box.set(foot, capsule.length, capsule.radius + spare, 0, 0, 0);
    nearby.keep(start, capsule.length + below + above, capsule.radius + spare);
  }

  private void pushOut() {
    int sunk = capsule.radius - 2 * capsule.skin();
    for (int i = 0; i < MAX_PUSHES && capsule.findNearest(sunk, null); i++) {
      start.set(0, 0, 0);
      capsule.contact.normal.advance(start, capsule.radius - capsule.contact.distance);
      slide(start.x, start.y, start.z, false);
    }
  }

  private void walk(int x, int y, int z) {
    Vector foot = capsule.foot;
    Instance before = obstacle;
    int highest = groundHeight + stepHeight + capsule.skin();
    start.copy(foot);
    slide(x, 0, z, false);
    level.copy(foot);
    if (obstacleHeight <= highest && stepHeight > 0) {
      Instance blocking = obstacle;
      obstacle = before;
      if (stepUp(x, z, highest)) {
        return;
      }
      obstacle = blocking;
      foot.copy(level);
    }
    if (!land(stepHeight - y)) {
      foot.copy(level);
      slide(0, y, 0, false);
    }
  }

  /** Tries the walk again a step higher, and tells whether that came further and found ground. */
  private boolean stepUp(int x, int z, int highest) {
    Vector foot = capsule.foot;
    foot.copy(start);
    capsule.sweep(0, stepHeight, 0);
    int rise = foot.y - start.y;
    slide(x, 0, z, true);
    scratch.aim(x, 0, z);
    if (scratch.along(foot.x - level.x, 0, foot.z - level.z) <= 8) {
      return false;
    }
    int base = foot.y - rise;
    // The round bottom could come to rest on an edge that is higher than a step.
    return land(rise + stepHeight)
        && (capsule.contact.onFace || foot.y + groundHeight - base <= highest);
  }

  /** Goes down by up to some depth, and tells whether it then stands on something. */
  private boolean land(int depth) {
    ground = null;
    return capsule.sweep(0, -depth - 4 * capsule.skin(), 0) < Fixed.ONE && stand();
  }

  /** Takes what it has come down on as the ground, if that is a gentle slope or the edge of one. */
  private boolean stand() {
    Contact contact = capsule.contact;
    scratch.copy(contact.normal, 1);
    if (scratch.y < minUp && !capsule.findLedge(minUp, stepHeight + capsule.skin(), scratch)) {
      return false;
    }
    ground = contact.instance;
    groundHeight = capsule.heightOf(contact);
    scratch.toQ16(groundNormal);
    return true;
  }

  /** Moves, and turns what is left of the motion along each surface that it meets. */
  private void slide(int x, int y, int z, boolean lifted) {
    Contact contact = capsule.contact;
    obstacleHeight = Integer.MAX_VALUE;
    wanted.set(x, y, z);
    motion.set(x, y, z);
    for (int i = 0; i < MAX_SLIDES && (motion.x | motion.y | motion.z) != 0; i++) {
      int fraction = capsule.sweep(motion.x, motion.y, motion.z);
      if (fraction == Fixed.ONE) {
        return;
      }
      wanted.scale(Fixed.ONE - fraction);
      UnitVector surface = surfaces[i];
      surface.copy(contact.normal, 1);
      boolean isFloor = surface.y >= minUp && (contact.onFace || !lifted);
      if (!isFloor) {
        obstacle = contact.instance;
        obstacleHeight = Math.min(obstacleHeight, capsule.heightOf(contact));
        surface.toQ16(obstacleNormal);
      }
      if (wanted.y < 0 && surface.y > 0 && stand()) {
        wanted.y = 0;
      }
      turnAlong(surface, isFloor);
      keepOutOfEarlier(i);
    }
  }

  private void turnAlong(UnitVector surface, boolean isFloor) {
    motion.copy(wanted);
    int into = Math.max(-surface.along(wanted), 0);
    if (isFloor) {
      // Uphill it keeps its heading and its pace.
      motion.y += Fixed.divide(into, surface.y << 2);
    } else {
      if (surface.y > 0 && wanted.y + UnitVector.times(into, surface.y) > Math.max(wanted.y, 0)) {
        // What is too steep to stand on lifts it no more than a wall would.
        surface.aim(surface.x, 0, surface.z);
        into = Math.max(-surface.along(wanted), 0);
      }
      surface.advance(motion, into);
    }
  }

  /**
   * If the motion heads into a surface that was met before the latest, follows a crease instead.
   */
  private void keepOutOfEarlier(int latest) {
    UnitVector surface = surfaces[latest];
    if (!headsIntoAny(latest)) {
      return;
    }
    int longest = 0;
    for (int i = 0; i < latest; i++) {
      UnitVector other = surfaces[i];
      scratch.aim(
          surface.y * other.z - surface.z * other.y,
          surface.z * other.x - surface.x * other.z,
          surface.x * other.y - surface.y * other.x);
      int length = scratch.along(wanted);
      motion.set(0, 0, 0);
      scratch.advance(motion, length);
      if (Math.abs(length) > longest && !headsIntoAny(latest)) {
        longest = Math.abs(length);
        crease.copy(motion);
      }
    }
    motion.set(0, 0, 0);
    if (longest > 8) {
      motion.copy(crease);
    }
  }

  private boolean headsIntoAny(int count) {
    int rounding = Capsule.roundingOf(motion);
    for (int i = 0; i < count; i++) {
      if (surfaces[i].along(motion) < -rounding) {
        return true;
      }
    }
    return false;
  }
}
