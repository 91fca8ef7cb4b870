package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.math.Fixed;

/**
 * Takes the points of one instance, or of one of its bones, to the screen.
 *
 * <p>A matrix gives x, y and the depth w in <em>clip space</em>, which each instance scales so that
 * its values fill 30 bits. There x / w and y / w run from -1 to 1 across the guard band.
 *
 * <p>Screen coordinates have four fraction bits, and are offset so that they are never negative and
 * so that dropping the fraction gives the first pixel whose centre is not before them.
 */
@Hot
final class Projection {
  /** The number that screen coordinates give to the panel's first column and row. */
  static final int ORIGIN = View.GUARD_PIXELS;

  /** Nearness, which grows towards the camera, has this many bits; the depth strip keeps 16. */
  static final int NEARNESS_BITS = 27;

  static final int CLIP_LIMIT = (1 << 30) - 1;

  /** Rows x, y and w, each of three factors and a translation. */
  final int[] matrix = new int[12];

  /** The unit vector towards the light, in Q14 and the coordinates that the matrix takes. */
  final int[] toLight = new int[3];

  /** The camera along the model's axes, in any unit that keeps it within 14 bits. */
  final int[] eye = new int[3];

  final int centerX;
  final int centerY;
  Instance instance;

  /** The model's radius in the unit of {@link #eye}, or -1 where cones cannot be used. */
  int eyeRadius;

  /** Whether the matrix turns front faces into back faces. */
  boolean mirrored;

  /** Whether all of the instance is beyond the near plane, so that it is seen from outside. */
  boolean uncut;

  /** The near plane's w. */
  int near;

  /** In an orthographic view, what x and y are divided by in place of w; else 0. */
  int fixedDivisor;

  int nearnessScale;

  private final View view;
  private final int[] restMatrix = new int[12];
  private final int[] restToLight = new int[3];
  private int bone;
  private int clipFactor;
  private int clipShift;
  private int nearnessAtCenter;

  Projection(View view) {
    this.view = view;
    centerX = center(view.width);
    centerY = center(view.height);
  }

  /** The screen coordinate of the middle of a panel this wide or high. */
  @Inline
  static int center(int pixels) {
    return ORIGIN * 16 + pixels * 8 + 7;
  }

  /** Whether a column, counted from {@link #ORIGIN}, lies between the sides of a panel. */
  @Inline
  static boolean isBetweenSides(int column, int width) {
    return Integer.compareUnsigned(column - ORIGIN, width) <= 0;
  }

  /** Turns to an instance and one of its bones, or -1 for none. */
  void select(Instance instance, int bone) {
    if (instance != this.instance) {
      this.instance = instance;
      placeInstance();
      placeLightAndEye();
    } else if (bone == this.bone) {
      return;
    }
    this.bone = bone;
    mirrored = (instance.scaleX ^ instance.scaleY ^ instance.scaleZ) < 0;
    if (bone >= 0) {
      mirrored ^= instance.pose.carry(bone, restMatrix, restToLight, matrix, toLight);
      return;
    }
    for (int i = 0; i < 12; i++) {
      matrix[i] = restMatrix[i];
    }
    for (int i = 0; i < 3; i++) {
      toLight[i] = restToLight[i];
    }
  }

  /** What x and y are divided by at a depth. */
  @Inline
  int divisor(int w) {
    return fixedDivisor != 0 ? fixedDivisor : w;
  }

  /**
   * The offset from the middle of the panel of a scaled-up x or y, given its depth's reciprocal.
   */
  @Inline
  static int offset(int clip, int reciprocal) {
    // A little over a half, since the first shift rounds down.
    return ((clip >> 12) * reciprocal + (9 << 13)) >> 17;
  }

  /** The nearness at a depth in an orthographic view. */
  int linearNearness(int w) {
    return nearnessAtCenter
        - (int) (Arithmetic.multiplyLong(w - restMatrix[11], nearnessScale) >> 24);
  }

  private void placeInstance() {
    int right = view.along(instance, 0);
    int up = view.along(instance, 1);
    int depth = -view.along(instance, 2);
    int radius = instance.radius();
    int aside = Math.max(Math.abs(right), Math.abs(up)) + radius;
    long extent = Arithmetic.multiplyLong(aside, Math.max(view.focal, Fixed.ONE / 4)) >> 16;
    extent =
        Math.max(Math.max(extent, radius), Math.max(Math.abs(depth) + radius, view.fixedDepth));
    clipShift = Math.max(49 - Long.numberOfLeadingZeros(extent), 0);
    clipFactor = Arithmetic.divide(1 << 29, (int) (extent >> clipShift) + 2);

    @Const short[] camera = view.scene.camera.axes;
    @Const short[] model = instance.axes;
    for (int column = 0; column < 3; column++) {
      int scale = toClip(instance.scale(column));
      int focalScale = Fixed.multiply(scale >> 2, view.focal);
      for (int row = 0; row < 3; row++) {
        int cosine =
            camera[row] * model[column]
                + camera[3 + row] * model[3 + column]
                + camera[6 + row] * model[6 + column];
        cosine = ((row == 0 ? cosine : -cosine) + (1 << 13)) >> 14;
        int factor = Arithmetic.multiplyQ16(row == 2 ? scale >> 2 : focalScale, cosine);
        restMatrix[4 * row + column] = (factor + (1 << 9)) >> 10;
      }
    }
    restMatrix[3] = toFocalClip(right);
    restMatrix[7] = toFocalClip(-up);
    restMatrix[11] = toClip(depth);

    uncut = depth - radius >= view.near;
    near = Math.max(toClip(Math.min(view.near, depth + radius)), 1);
    fixedDivisor = view.orthographic ? Math.max(toClip(view.fixedDepth), 1) : 0;
    // Nearness keeps a little away from its limits, which interpolation may overshoot.
    nearnessScale = near - (near >> 9);
    if (view.orthographic) {
      long range = (long) view.far - view.near;
      long most = (1 << NEARNESS_BITS) - (1 << 19);
      nearnessAtCenter = (int) (((long) view.far - depth) * most / range) + (1 << 18);
      nearnessScale =
          (int) Math.min((most << 23) / clipFactor * (1L << clipShift) / range, CLIP_LIMIT);
    }
  }

  private int toClip(int length) {
    return (int) (Arithmetic.multiplyLong(length, 2 * clipFactor) >> clipShift);
  }

  private int toFocalClip(int length) {
    long quarter = Arithmetic.multiplyLong(length, clipFactor) >> (clipShift + 1);
    return (int) (Arithmetic.multiplyLong((int) quarter, view.focal) >> 14);
  }

  private void placeLightAndEye() {
    Scene scene = view.scene;
    Camera camera = scene.camera;
    int x = camera.x - instance.x;
    int y = camera.y - instance.y;
    int z = camera.z - instance.z;
    if (view.orthographic) {
      x = camera.axes[2] << 14;
      y = camera.axes[5] << 14;
      z = camera.axes[8] << 14;
    }
    int reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      int scale = instance.scale(axis);
      int light =
          Orientation.along(instance.axes, axis, scene.toLight.x, scene.toLight.y, scene.toLight.z);
      restToLight[axis] = (scale < 0 ? -light : light) >> 2;
      eye[axis] = Orientation.along(instance.axes, axis, x, y, z);
      reach |= Math.abs(eye[axis]);
    }
    // Only a uniform scale keeps the angles that cones are measured in.
    int scale = instance.scaleX;
    if (scale <= 0 || scale != instance.scaleY || scale != instance.scaleZ) {
      eyeRadius = -1;
      return;
    }
    int shift = Math.max(18 - Integer.numberOfLeadingZeros(reach | scale), 0);
    for (int axis = 0; axis < 3; axis++) {
      eye[axis] >>= shift;
    }
    eyeRadius = view.orthographic ? 0 : scale >> shift;
  }
}
