package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/** Takes the points of one instance, or of one of its bones, to its {@link ClipSpace}. */
@Hot
@Internal
@Cold
public final class Projection {
  public final ClipSpace space;

  /** Rows x, y and w, each of three factors and a translation. */
  final int[] matrix = new int[12];

  /** The same for coordinates that still carry their bias. The sums wrap back exactly. */
  final int[] biased = new int[12];

  /** The unit vector towards the light, in Q14: for the matrix's points, and along the axes. */
  public final int[] toLight = new int[3];

  public final int[] restToLight = new int[3];

  /** The camera along the model's axes, in any unit that keeps it within 14 bits. */
  final int[] eye = new int[3];

  public InstanceData instance;

  /** The model's radius in the unit of {@link #eye}, or -1 where cones cannot be used. */
  int eyeRadius;

  /** Whether its box at rest is too far from the camera for the near plane to cut it in view. */
  boolean clearOfEye;

  /** Whether the matrix turns front faces into back faces. */
  public boolean mirrored;

  public boolean stretched;

  /** The most that an asset unit adds to x or y. */
  int unitAcross;

  private final View view;
  private final int[] restMatrix = new int[12];
  private int bone;

  public Projection(View view) {
    this.view = view;
    space = new ClipSpace(view);
  }

  /** Turns to an instance and one of its bones, or -1 for none. */
  @Inline
  public void select(InstanceData instance, int bone) {
    if (instance != this.instance || bone != this.bone) {
      turnTo(instance, bone);
    }
  }

  /** A point's place along one row of a matrix. */
  @Inline
  static int transform(@Const int[] m, int row, int x, int y, int z, int translation) {
    return m[row] * x + m[row + 1] * y + m[row + 2] * z + translation;
  }

  /**
   * A row's translation for coordinates that still carry their bias. The sums wrap back exactly.
   */
  @Inline
  static int unbiased(@Const int[] m, int row) {
    return m[row + 3] - (m[row] + m[row + 1] + m[row + 2]) * AssetFormat.POSITION_BIAS;
  }

  /** The w of the instance's middle. */
  @Inline
  int middleDepth() {
    return restMatrix[11];
  }

  /** A quarter of the least w of a cluster's box at rest. */
  @Inline
  int quarterDepth(@Const byte[] bytes, int cluster) {
    int w = matrix[11] >> 2;
    for (int axis = 0; axis < 3; axis++) {
      w += matrix[8 + axis] * Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 2 * axis) >> 2;
      w -=
          Math.abs(matrix[8 + axis])
                  * Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 2 * axis)
              >>> 2;
    }
    return w;
  }

  /** Writes the x, y and w of a vertex in the asset's format. */
  public void toClip(@Const byte[] source, int vertex, int[] to, int at) {
    int x = Raw.u16(source, vertex) - AssetFormat.POSITION_BIAS;
    int y = Raw.u16(source, vertex + 2) - AssetFormat.POSITION_BIAS;
    int z = Raw.u16(source, vertex + 4) - AssetFormat.POSITION_BIAS;
    for (int row = 0; row < 3; row++) {
      to[at + row] = transform(matrix, 4 * row, x, y, z, matrix[4 * row + 3]);
    }
  }

  @NoInline
  private void turnTo(InstanceData instance, int bone) {
    if (instance != this.instance) {
      this.instance = instance;
      placeInstance();
      placeLightAndEye();
    }
    this.bone = bone;
    mirrored = (instance.scaleX ^ instance.scaleY ^ instance.scaleZ) < 0;
    if (bone >= 0) {
      mirrored ^= instance.pose().carry(bone, restMatrix, restToLight, matrix, toLight);
    } else {
      for (int i = 0; i < 12; i++) {
        matrix[i] = restMatrix[i];
      }
      for (int i = 0; i < 3; i++) {
        toLight[i] = restToLight[i];
      }
    }
    for (int row = 0; row < 12; row += 4) {
      biased[row] = matrix[row];
      biased[row + 1] = matrix[row + 1];
      biased[row + 2] = matrix[row + 2];
      biased[row + 3] = unbiased(matrix, row);
    }
  }

  private void placeInstance() {
    long right = view.along(instance, 0);
    long up = view.along(instance, 1);
    long depth = -view.along(instance, 2);
    space.fit(depth, Math.max(Math.abs(right), Math.abs(up)), instance.radius());
    @Const short[] camera = view.scene.camera.axes;
    @Const short[] model = instance.axes;
    for (int column = 0; column < 3; column++) {
      int scale = space.toClip(instance.scale(column));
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
    unitAcross =
        Fixed.multiply(
            space.toClip(instance.largestScale()) >> AssetFormat.RADIUS_BITS, view.focal);
    restMatrix[3] = space.toClipAcross(right);
    restMatrix[7] = space.toClipAcross(-up);
    restMatrix[11] = space.toClip(depth);
  }

  private void placeLightAndEye() {
    SceneData scene = view.scene;
    CameraData camera = scene.camera;
    int x = camera.x - instance.x;
    int y = camera.y - instance.y;
    int z = camera.z - instance.z;
    if (view.orthographic) {
      x = camera.axes[2] << 14;
      y = camera.axes[5] << 14;
      z = camera.axes[8] << 14;
    }
    Vector light = view.toLight;
    int reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      int along = Orientation.along(instance.axes, axis, light.x, light.y, light.z);
      restToLight[axis] = (instance.scale(axis) < 0 ? -along : along) >> 2;
      eye[axis] = Orientation.quarterAlong(instance.axes, axis, x, y, z);
      reach |= Math.abs(eye[axis]);
    }
    stretched = instance.isStretched();
    clearOfEye = false;
    // Only a uniform scale keeps the angles that cones are measured in.
    if (stretched || (instance.scaleX - 1 | instance.scaleY - 1 | instance.scaleZ - 1) < 0) {
      eyeRadius = -1;
      return;
    }
    int scale = instance.scaleX >> 2;
    int shift = Math.max(18 - Integer.numberOfLeadingZeros(reach | scale), 0);
    for (int axis = 0; axis < 3; axis++) {
      if (!space.uncut && !view.orthographic && instance.pose() == null) {
        int size = Math.min(instance.asset.halfSize(axis), AssetFormat.RADIUS);
        int half = Arithmetic.multiplyQ16(instance.scaleX, size);
        // In quarters: four near distances reach the corners of the widest usual view.
        clearOfEye |= Math.abs(eye[axis]) - half > view.near;
      }
      eye[axis] >>= shift;
    }
    eyeRadius = view.orthographic ? 0 : scale >> shift;
  }
}
