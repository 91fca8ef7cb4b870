package org.facet3d.motion;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Pose;
import org.facet3d.math.Fixed;

/**
 * What the renderer sees of an animator. Boxes here are six ints in asset units: the least x, y and
 * z, then the greatest.
 */
@Hot
final class AnimatedPose implements Pose {
  /** Covers the rounding of bones and vertices. */
  private static final int MARGIN = 12;

  private final AssetData asset;
  private final int opening;
  private final Rig rig;
  private final Animator animator;

  /** The rig's bones, and then the carrier of skinned vertices. */
  private final int[] bones;

  /** Per morph, how far its Q16 weight is from the one at rest, which the vertices include. */
  private final int[] weights;

  private final int[] boneBox = new int[6];
  private final int[] skinBox = new int[6];
  private final Carrier carrier = new Carrier();
  private int carrierBone;
  private int reach;

  AnimatedPose(AssetData asset, Rig rig, Animator animator) {
    this.asset = asset;
    opening = asset.openings;
    this.rig = rig;
    this.animator = animator;
    bones = new int[BONE_INTS * (rig.boneCount + 1)];
    weights = new int[rig.morphCount];
  }

  @Override
  public boolean moves(AssetData other) {
    return other == asset && rig.boneCount != 0 && asset.openings == opening;
  }

  @Override
  public void prepare() {
    if (animator.pose(bones, weights)) {
      measure();
    }
  }

  @Override
  public int reach() {
    return reach;
  }

  @Override
  @Const
  public int[] bones() {
    return bones;
  }

  @Override
  public boolean carry(
      int bone, @Const int[] restMatrix, @Const int[] restToLight, int[] matrix, int[] toLight) {
    BoneView.carryMatrix(bones(), bone * BONE_INTS, restMatrix, matrix);
    return BoneView.carryLight(bones(), bone * BONE_INTS, restToLight, toLight);
  }

  @Override
  public int boneOf(int cluster) {
    int bone = Raw.u16(rig.bytes, cluster + AssetFormat.CLUSTER_BONE);
    if (bone != AssetFormat.NO_BONE) {
      return bone;
    }
    return Raw.s32(rig.bytes, cluster + AssetFormat.CLUSTER_DEFORMATION) == 0 ? -1 : carrierBone;
  }

  @Override
  public void bound(int cluster, int[] box) {
    @Const byte[] bytes = rig.bytes;
    int block = DeformFormat.block(bytes, cluster);
    int count = Raw.u16(bytes, block + DeformFormat.EXTENT_COUNT);
    int growth = Morphing.reach(bytes, block, weights);
    // A blend of bones keeps a vertex between the places where each alone would put it.
    empty(box);
    for (int i = 0; i < count; i++) {
      int extent = block + DeformFormat.EXTENTS + i * DeformFormat.EXTENT_SIZE;
      int weight = Raw.u16(bytes, extent + DeformFormat.EXTENT_WEIGHT);
      include(Raw.u16(bytes, extent), extent + DeformFormat.EXTENT_BOX, growth, true, weight, box);
    }
    for (int axis = 0; axis < 3; axis++) {
      int min;
      int max;
      if (count == 0) {
        int centre = Raw.s16(bytes, block + DeformFormat.BOX + 2 * axis);
        int half = Raw.u16(bytes, block + DeformFormat.BOX + 6 + 2 * axis) + growth;
        min = centre - half;
        max = centre + half;
      } else {
        min = box[axis];
        max = box[3 + axis];
      }
      min = Fixed.clamp(min, -Short.MAX_VALUE, Short.MAX_VALUE);
      max = Fixed.clamp(max, min, Short.MAX_VALUE);
      box[axis] = (min + max) >> 1;
      box[3 + axis] = max - box[axis];
    }
  }

  @Override
  public void deform(int cluster, boolean withNormals, byte[] scratch, int address) {
    @Const byte[] bytes = rig.bytes;
    int block = DeformFormat.block(bytes, cluster);
    boolean skinned = Raw.u16(bytes, block + DeformFormat.EXTENT_COUNT) != 0;
    if (skinned && Raw.u8(bytes, block + DeformFormat.TARGET_COUNT) == 0) {
      int source = DeformFormat.source(bytes, cluster, block);
      Skinning.apply(bytes, cluster, bones, bytes, source, withNormals, scratch, address);
      return;
    }
    Morphing.apply(bytes, cluster, weights, withNormals, scratch, address);
    if (skinned) {
      Skinning.apply(bytes, cluster, bones, scratch, address, withNormals, scratch, address);
    }
  }

  /** Finds the reach and the carrier from the box of the vertices that each bone moves. */
  private void measure() {
    long farthest = 0;
    empty(skinBox);
    for (int bone = 0; bone < rig.boneCount; bone++) {
      empty(boneBox);
      include(bone, rig.bone(bone) + RigFormat.BONE_BOX, 0, false, 0, boneBox);
      boolean skins = skins(bone);
      long squares = 0;
      for (int axis = 0; axis < 3; axis++) {
        int far = Math.max(-boneBox[axis], boneBox[3 + axis]);
        squares += Arithmetic.multiplyLong(far, far);
        if (skins) {
          skinBox[axis] = Math.min(skinBox[axis], boneBox[axis]);
          skinBox[3 + axis] = Math.max(skinBox[3 + axis], boneBox[3 + axis]);
        }
      }
      farthest = Math.max(farthest, squares);
    }
    // Clusters without a bone stay where they are.
    reach = Math.max(Fixed.isqrt(farthest), AssetFormat.RADIUS + 1);
    carrierBone = carrier.fit(skinBox, bones, BONE_INTS * rig.boneCount) ? rig.boneCount : -1;
    for (int bone = 0; bone < rig.boneCount; bone++) {
      if (skins(bone)) {
        carrier.prepare(bones, BONE_INTS * bone);
      }
    }
  }

  private boolean skins(int bone) {
    return Raw.u16(rig.bytes, rig.bone(bone) + RigFormat.BONE_SKINS) != 0;
  }

  /**
   * Grows a box round a stored one (a centre and half sizes), widened and then moved by a bone.
   *
   * @param prepared whether the carrier has prepared the bone
   * @param weight how much of the way to grow, in 256ths, or 0 for all of it
   */
  private void include(int bone, int stored, int growth, boolean prepared, int weight, int[] box) {
    @Const byte[] bytes = rig.bytes;
    @Const int[] bones = this.bones;
    int x = Raw.s16(bytes, stored);
    int y = Raw.s16(bytes, stored + 2);
    int z = Raw.s16(bytes, stored + 4);
    int halfX = (short) Math.min(Raw.u16(bytes, stored + 6) + growth, Short.MAX_VALUE);
    int halfY = (short) Math.min(Raw.u16(bytes, stored + 8) + growth, Short.MAX_VALUE);
    int halfZ = (short) Math.min(Raw.u16(bytes, stored + 10) + growth, Short.MAX_VALUE);
    for (int axis = 0; axis < 3; axis++) {
      int row = BONE_INTS * bone + 4 * axis;
      int centre =
          Arithmetic.multiplyQ16(bones[row], x)
              + Arithmetic.multiplyQ16(bones[row + 1], y)
              + Arithmetic.multiplyQ16(bones[row + 2], z)
              + (prepared ? Carrier.translation(bones, row) : bones[row + 3] >> 2);
      int half =
          Arithmetic.multiplyQ16(Math.abs(bones[row]), halfX)
              + Arithmetic.multiplyQ16(Math.abs(bones[row + 1]), halfY)
              + Arithmetic.multiplyQ16(Math.abs(bones[row + 2]), halfZ)
              + MARGIN;
      int min = centre - half;
      int max = centre + half;
      if (min < box[axis]) {
        box[axis] = weight == 0 ? min : box[axis] + ((min - box[axis]) * weight >> 8);
      }
      if (max > box[3 + axis]) {
        box[3 + axis] = weight == 0 ? max : box[3 + axis] - ((box[3 + axis] - max) * weight >> 8);
      }
    }
  }

  private static void empty(int[] box) {
    for (int axis = 0; axis < 3; axis++) {
      box[axis] = 1 << 29;
      box[3 + axis] = -1 << 29;
    }
  }
}
