package org.facet3d.engine;

import org.facet3d.canvas.Canvas;
import org.facet3d.device.Angle;
import org.facet3d.device.Cold;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;
import org.facet3d.engine.geometry.CameraData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.scene.Framing;
import org.facet3d.math.Fixed;
import org.facet3d.math.Quaternion;
import org.facet3d.math.Vector;

/**
 * Where the scene is seen from. Axes are right-handed with +y up. Lengths are in Q16, and a model
 * at its default scale has a radius of one unit. Angles are 65536 to the turn.
 */
@Cold
public final class Camera {
  /** An eighth of a turn, or 45 degrees. */
  private static final int DEFAULT_FIELD_OF_VIEW = Fixed.TURN / 8;

  private static final int NARROWEST_VIEW = Fixed.TURN / 128;
  private static final int WIDEST_VIEW = Fixed.TURN * 15 / 32;

  final CameraData data = new CameraData();

  private int targetX;
  private int targetY;
  private int targetZ;

  /** Makes a camera at the origin that looks along -z, and sees 45 degrees from top to bottom. */
  public Camera() {
    setDirection(0, 0, 0);
    setPerspective(DEFAULT_FIELD_OF_VIEW);
  }

  /** Sets the point that {@link #orbit} circles, which is the origin at first. */
  public void setTarget(@Q16 int x, @Q16 int y, @Q16 int z) {
    targetX = x;
    targetY = y;
    targetZ = z;
  }

  /** Looks at the target from a distance: from +z at yaw 0, and from above at a positive pitch. */
  public void orbit(@Angle int yaw, @Angle int pitch, @Q16 int distance) {
    setDirection(yaw, -pitch, 0);
    data.x = targetX + backwards(0, distance);
    data.y = targetY + backwards(1, distance);
    data.z = targetZ + backwards(2, distance);
  }

  /** The distance from which a sphere just fits a panel of this shape, with a small margin. */
  @Q16
  public int distanceToFit(@Q16 int radius, int width, int height) {
    int cotangent =
        width < height ? (int) ((long) data.zoom * height / Math.max(width, 1)) : data.zoom;
    int cosecant = Fixed.isqrt((long) cotangent * cotangent + (1L << 32));
    return Fixed.multiply(radius, cosecant + (cosecant >> 5));
  }

  /**
   * Orbits as close as a framing allows for an instance, which may be null.
   *
   * @param ratio what the distance is multiplied by, in Q16
   * @return the distance before that
   */
  @Internal
  public int frame(
      Framing framing, Instance instance, int yaw, int pitch, int width, int height, int ratio) {
    int sphere = distanceToFit(Fixed.ONE, width, height);
    int distance =
        framing.fit(data, instance == null ? null : instance.data, sphere, pitch, width, height);
    orbit(yaw, pitch, Fixed.multiply(distance, ratio));
    framing.center(data);
    return distance;
  }

  /** Whether it still stands and looks as {@link #frame} left it. */
  @Internal
  public boolean isFramedBy(Framing framing) {
    return framing.isAimed(data);
  }

  /** Moves the camera without turning it. */
  public void setPosition(@Q16 int x, @Q16 int y, @Q16 int z) {
    data.x = x;
    data.y = y;
    data.z = z;
  }

  /** Turns the camera as a head turns: a positive yaw looks left and a positive pitch up. */
  public void setDirection(@Angle int yaw, @Angle int pitch, @Angle int roll) {
    Orientation.set(data.axes, yaw, pitch, roll);
  }

  /** Turns the camera by a quaternion of any length, from looking along -z with +y up. */
  public void setOrientation(Quaternion rotation) {
    rotation.toAxes(data.axes);
  }

  /** Gives its position. */
  public void locate(Vector result) {
    result.set(data.x, data.y, data.z);
  }

  /** Gives the unit vector to its right (0), above it (1) or behind it (2). */
  public void findAxis(int axis, Vector result) {
    Orientation.axis(data.axes, axis, result);
  }

  /** Gives its rotation. */
  public void findOrientation(Quaternion result) {
    result.setAxes(data.axes);
  }

  /** Turns the camera, upright, towards a point. */
  public void lookAt(@Q16 int x, @Q16 int y, @Q16 int z) {
    int backX = data.x - x;
    int backZ = data.z - z;
    int level = Fixed.isqrt((long) backX * backX + (long) backZ * backZ);
    setDirection(Fixed.atan2(backX, backZ), Fixed.atan2(y - data.y, level), 0);
  }

  /** Sees this angle from top to bottom, within about 3 to 169 degrees. */
  public void setPerspective(@Angle int fieldOfView) {
    int half = Fixed.clamp(fieldOfView, NARROWEST_VIEW, WIDEST_VIEW) / 2;
    data.zoom = Fixed.divide(Fixed.cos(half), Fixed.sin(half));
    data.halfHeight = 0;
  }

  /** Sees this many units from top to bottom, however far away they are. */
  public void setOrthographic(@Q16 int viewHeight) {
    data.halfHeight = Math.max(viewHeight / 2, 1);
  }

  /**
   * Cuts away what is nearer than this. With 0, the default, the distance follows the scene, and is
   * at most a quarter of a unit unless the scene is over 4,000 units deep.
   */
  public void setNear(@Q16 int distance) {
    data.near = Math.max(distance, 0);
  }

  /**
   * Moves a point from the scene to a panel of this size. Its x and y become pixels from the top
   * left corner, in Q16 and within 16,384 of the middle, and its z the distance ahead of the
   * camera. Returns false, and leaves the point alone, unless it is ahead.
   */
  public boolean project(Vector point, int width, int height) {
    int x = point.x;
    int y = point.y;
    int z = point.z;
    int depth = -along(2, x, y, z);
    if (depth <= 0) {
      return false;
    }
    point.set(
        width * Fixed.HALF + toPixels(along(0, x, y, z), depth, height),
        height * Fixed.HALF - toPixels(along(1, x, y, z), depth, height),
        depth);
    return true;
  }

  /**
   * Draws text just above where a point of the scene shows, in the canvas's pen. Call it from an
   * overlay. Nothing hides the text, but a point behind the camera has none.
   */
  public void drawLabel(Canvas canvas, @Q16 int x, @Q16 int y, @Q16 int z, String text) {
    int depth = -along(2, x, y, z);
    if (depth > 0) {
      int height = canvas.height();
      int column = canvas.width() * Fixed.HALF + toPixels(along(0, x, y, z), depth, height) >> 16;
      int row = height * Fixed.HALF - toPixels(along(1, x, y, z), depth, height) >> 16;
      canvas.text(column, row - canvas.paragraphHeight(Short.MAX_VALUE, text), text);
    }
  }

  /** How far a point lies along the camera's right, up or backward axis. */
  private int along(int axis, int x, int y, int z) {
    return Orientation.along(data.axes, axis, x - data.x, y - data.y, z - data.z);
  }

  private int toPixels(int offset, int depth, int height) {
    long scaled = (long) offset * (data.halfHeight != 0 ? Fixed.ONE : data.zoom);
    long halves =
        Math.max(
            Math.min(scaled / (data.halfHeight != 0 ? data.halfHeight : depth), 1L << 40),
            -1L << 40);
    return (int) Math.max(Math.min(halves * height >> 1, 1 << 30), -1 << 30);
  }

  private int backwards(int row, int distance) {
    return Fixed.multiply(distance, data.axes[3 * row + 2] << (16 - Orientation.BITS));
  }
}
