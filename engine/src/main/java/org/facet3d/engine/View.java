package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.math.Fixed;

/** What follows from the camera and the panel for one frame. Workers only read it. */
final class View {
  /** Nothing is drawn beyond 4,096 units from the camera on any axis, so that sums fit an int. */
  static final int FARTHEST = 1 << 28;

  /** Triangles are clipped a little inside this many pixels from the middle of the panel. */
  static final int GUARD_PIXELS = 1024;

  /** Far over near, as a power of two, where the scene is free to choose; and at most. */
  private static final int USUAL_DEPTH_BITS = 8;

  private static final int MOST_DEPTH_BITS = 12;
  private static final int MOST_USUAL_NEAR = Fixed.ONE / 4;

  final int width;
  final int height;
  Scene scene;
  boolean orthographic;

  /** Guard widths per unit of x over depth, in Q16. */
  int focal;

  /** In an orthographic view, the depth that all of x and y are divided by. */
  int fixedDepth;

  int near;
  int far;
  int instancesInView;

  /** The sides of the view: the cosine and sine of half its angle, across and up, in Q14. */
  private int acrossCos;

  private int acrossSin;
  private int upCos;
  private int upSin;
  private int sidesZoom;

  View(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** Marks the instances that may be seen, and fits near and far round them. */
  void begin(Scene scene) {
    this.scene = scene;
    Camera camera = scene.camera;
    orthographic = camera.halfHeight != 0;
    int zoom = orthographic ? Fixed.ONE : camera.zoom;
    fixedDepth = Math.min(camera.halfHeight, FARTHEST);
    focal = Fixed.multiply(zoom, height * (Fixed.ONE / 2 / GUARD_PIXELS));
    if (zoom != sidesZoom) {
      findSides(zoom);
    }
    near = FARTHEST;
    instancesInView = 0;
    far = 1 << MOST_DEPTH_BITS;
    for (int i = 0; i < scene.count; i++) {
      Instance instance = scene.instances[i];
      instance.inView = false;
      if (instance.visible && isWithinRange(instance)) {
        if (instance.pose != null && !instance.pose.prepare()) {
          instance.pose = null;
        }
        int radius = instance.radius();
        int depth = -along(instance, 2);
        if (depth + radius > 0 && isBetweenSides(instance, depth, radius)) {
          instance.inView = true;
          instancesInView++;
          near = Math.min(near, depth - radius);
          far = Math.max(far, depth + radius);
        }
      }
    }
    if (scene.lines != null) {
      scene.lines.measure(this);
    }
    int least = camera.near != 0 ? camera.near : Math.min(far >> USUAL_DEPTH_BITS, MOST_USUAL_NEAR);
    near = Math.max(Math.max(near, least), far >> MOST_DEPTH_BITS);
    near = Math.min(near, FARTHEST);
    far = Math.max(far, near + 1);
    if (scene.lines != null) {
      scene.lines.project(this);
    }
  }

  /** How far an instance is from the camera along its right, up or backward axis. */
  int along(Instance instance, int axis) {
    Camera camera = scene.camera;
    return Orientation.along(
        camera.axes, axis, instance.x - camera.x, instance.y - camera.y, instance.z - camera.z);
  }

  boolean isWithinRange(Instance instance) {
    return reaches(instance.x, instance.y, instance.z);
  }

  /** Whether a point is within {@link #FARTHEST} of the camera on every axis. */
  boolean reaches(int x, int y, int z) {
    Camera camera = scene.camera;
    int biased = (x - camera.x + FARTHEST) | (y - camera.y + FARTHEST) | (z - camera.z + FARTHEST);
    return biased >= 0 && biased < 2 * FARTHEST;
  }

  private boolean isBetweenSides(Instance instance, int depth, int radius) {
    int ahead = orthographic ? fixedDepth : depth;
    int margin = (radius >> 2) + (Math.abs(ahead) >> 14) + 4;
    return beyond(along(instance, 0), ahead, acrossCos, acrossSin) < margin
        && beyond(along(instance, 1), ahead, upCos, upSin) < margin;
  }

  /** A quarter of the distance by which a point lies outside a pair of sides. */
  private static int beyond(int offset, int depth, int cos, int sin) {
    return Arithmetic.multiplyQ16(Math.abs(offset), cos) - Arithmetic.multiplyQ16(depth, sin);
  }

  private void findSides(int zoom) {
    sidesZoom = zoom;
    int ahead = Fixed.multiply(zoom, height << 8);
    acrossCos = share(ahead, width << 8);
    acrossSin = share(width << 8, ahead);
    upCos = share(ahead, height << 8);
    upSin = share(height << 8, ahead);
  }

  /** One side of a right triangle over the longest, in Q14. */
  private static int share(int side, int other) {
    long squares = Arithmetic.multiplyLong(side, side) + Arithmetic.multiplyLong(other, other);
    return Fixed.divide(side, Fixed.isqrt(squares)) >> 2;
  }
}
