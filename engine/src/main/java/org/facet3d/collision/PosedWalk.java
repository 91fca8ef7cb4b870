package org.facet3d.collision;

import org.facet3d.device.Const;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Pose;
import org.facet3d.math.Fixed;

/**
 * Goes through the triangles of an animated instance, where its pose has them. Stored coordinates
 * say nothing of that, so each cluster whose box comes near has all its triangles transformed.
 */
final class PosedWalk {
  private final ModelSpace space;

  /** Rows of three Q16 factors and a translation, from a cluster's coordinates to the scene's. */
  private final int[] matrix = new int[Pose.BONE_INTS];

  private final byte[] deformed = new byte[AssetFormat.MAX_VERTICES * AssetFormat.VERTEX_BYTES];

  /** A cluster's centre and half sizes, and its minimum and maximum coordinates in the scene. */
  private final int[] stored = new int[6];

  private final int[] bounds = new int[6];
  private InstanceData instance;

  /** Addresses: of the next cluster and their end, and of the next triangle and their end. */
  private int cluster;

  private int clustersEnd;
  private int triangle;
  private int trianglesEnd;

  /** Where the cluster's vertices are now. */
  @Const private byte[] source;

  private int vertices;

  PosedWalk(ModelSpace space) {
    this.space = space;
  }

  /** Starts on an instance that has a pose. */
  void begin(InstanceData instance) {
    this.instance = instance;
    instance.pose().prepare();
    space.select(instance);
    cluster = instance.asset.firstCluster;
    clustersEnd = instance.asset.clustersEnd;
    triangle = trianglesEnd;
  }

  /** Gives the corners of the next triangle that a box may touch, or returns false. */
  boolean next(SweptBox box, int[] corners) {
    while (triangle == trianglesEnd) {
      if (cluster == clustersEnd) {
        return false;
      }
      open(cluster, box);
      cluster += AssetFormat.CLUSTER_BYTES;
    }
    for (int corner = 0; corner < 3; corner++) {
      int vertex =
          vertices + Raw.u8(instance.asset.bytes, triangle + corner) * AssetFormat.VERTEX_BYTES;
      for (int axis = 0; axis < 3; axis++) {
        stored[axis] = Raw.u16(source, vertex + 2 * axis) - AssetFormat.POSITION_BIAS;
      }
      for (int axis = 0; axis < 3; axis++) {
        corners[3 * corner + axis] = place(axis);
      }
    }
    triangle += AssetFormat.TRIANGLE_BYTES;
    return true;
  }

  private void open(int record, SweptBox box) {
    @Const byte[] bytes = instance.asset.bytes;
    Pose pose = instance.pose();
    boolean isDeformed = Raw.s32(bytes, record + AssetFormat.CLUSTER_DEFORMATION) != 0;
    if (isDeformed) {
      pose.bound(record, stored);
    } else {
      for (int axis = 0; axis < 3; axis++) {
        stored[axis] = Raw.s16(bytes, record + AssetFormat.CLUSTER_CENTER + 2 * axis);
        stored[3 + axis] = Raw.u16(bytes, record + AssetFormat.CLUSTER_HALF_SIZE + 2 * axis);
      }
    }
    space.carry(pose.bones(), pose.boneOf(record), matrix);
    for (int axis = 0; axis < 3; axis++) {
      int half = 8;
      for (int column = 0; column < 3; column++) {
        half += Fixed.multiply(Math.abs(matrix[4 * axis + column]), stored[3 + column] + 8);
      }
      bounds[axis] = place(axis) - half;
      bounds[3 + axis] = bounds[axis] + 2 * half;
    }
    if (box.remoteness(bounds) == SweptBox.OUT_OF_REACH) {
      return;
    }
    triangle = Raw.address(bytes, Raw.s32(bytes, record + AssetFormat.CLUSTER_DATA));
    trianglesEnd = ClusterLayout.firstVertex(bytes, record);
    source = bytes;
    vertices = trianglesEnd;
    if (isDeformed) {
      source = deformed;
      vertices = Raw.address(deformed, 0);
      pose.deform(record, false, deformed, vertices);
    }
  }

  /** One of the scene's coordinates of the point that {@link #stored} begins with. */
  private int place(int axis) {
    int row = 4 * axis;
    return Fixed.multiply(matrix[row], stored[0])
        + Fixed.multiply(matrix[row + 1], stored[1])
        + Fixed.multiply(matrix[row + 2], stored[2])
        + matrix[row + 3];
  }
}
