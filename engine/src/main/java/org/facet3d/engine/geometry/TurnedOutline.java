package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.math.Fixed;

/** A stack of discs that holds a model as it turns about y. Lengths are radii of it, in Q10. */
@Internal
public final class TurnedOutline {
  private static final int DISCS = 16;
  private static final int BITS = 10;

  /** A disc's values. Its radius is 0 while it is empty. */
  private static final int RADIUS = 0;

  private static final int LOW = 1;
  private static final int HIGH = 2;

  private final short[] discs = new short[3 * DISCS];

  public void clear() {
    for (int at = 0; at < 3 * DISCS; at += 3) {
      discs[at + RADIUS] = 0;
    }
  }

  /** Grows to hold an instance's model in its present pose, given room for one cluster. */
  public void include(InstanceData instance, byte[] scratch) {
    @Const byte[] bytes = instance.asset.bytes;
    if (instance.pose() != null) {
      instance.pose().prepare();
    }
    int end = instance.asset.clustersEnd;
    for (int at = instance.asset.firstCluster; at != end; at += AssetFormat.CLUSTER_BYTES) {
      @Const byte[] source = bytes;
      int vertex = ClusterLayout.firstVertex(bytes, at);
      if (Batch.isDeformed(instance, at)) {
        source = scratch;
        vertex = Raw.address(scratch, 0);
        instance.pose().deform(at, false, scratch, vertex);
      }
      int bone = instance.boneOf(at);
      for (int left = Raw.u8(bytes, at + AssetFormat.CLUSTER_VERTEX_COUNT); left > 0; left--) {
        add(
            place(instance, bone, source, vertex, 0),
            place(instance, bone, source, vertex, 1),
            place(instance, bone, source, vertex, 2));
        vertex += AssetFormat.VERTEX_BYTES;
      }
    }
  }

  /** How far it reaches along a vector with a level and an upward part. All are in Q16. */
  public int reach(int level, int up) {
    long max = 0;
    for (int at = 0; at < 3 * DISCS; at += 3) {
      if (discs[at + RADIUS] != 0) {
        long height = Arithmetic.multiplyLong(up, discs[at + (up < 0 ? LOW : HIGH)]);
        max = Math.max(max, Arithmetic.multiplyLong(level, discs[at + RADIUS]) + height);
      }
    }
    return (int) (max >> BITS);
  }

  private void add(int x, int y, int z) {
    int at = 3 * Fixed.clamp((y * DISCS >> BITS + 1) + DISCS / 2, 0, DISCS - 1);
    int radius = discs[at + RADIUS];
    discs[at + LOW] = (short) (radius == 0 ? y : Math.min(y, discs[at + LOW]));
    discs[at + HIGH] = (short) (radius == 0 ? y : Math.max(y, discs[at + HIGH]));
    if (x * x + z * z >= radius * radius) {
      discs[at + RADIUS] = (short) (Fixed.isqrt(x * x + z * z) + 1);
    }
  }

  private static int place(
      InstanceData instance, int bone, @Const byte[] source, int vertex, int axis) {
    int units = Raw.u16(source, vertex + 2 * axis) - AssetFormat.POSITION_BIAS;
    if (bone >= 0) {
      @Const int[] bones = instance.pose().bones();
      int row = bone * Pose.BONE_INTS + 4 * axis;
      units = bones[row + 3] >> 2;
      for (int i = 0; i < 3; i++) {
        int stored = Raw.u16(source, vertex + 2 * i) - AssetFormat.POSITION_BIAS;
        units += Arithmetic.multiplyQ16(bones[row + i], stored);
      }
    }
    return Fixed.clamp(units >> AssetFormat.RADIUS_BITS - BITS, -22 << BITS, 22 << BITS);
  }
}
