package org.facet3d.collision;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Level;
import org.facet3d.engine.Scene;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.scene.PieceWalk;

/**
 * Goes through the triangles of a scene that a swept box may touch: by instance, then by cluster.
 * It keeps no index, so anything may move or change between walks.
 */
@Hot
final class TriangleWalk {
  private final Scene scene;
  private final ModelSpace space = new ModelSpace();
  private final PosedWalk posed = new PosedWalk(space);
  private final PieceWalk pieces = new PieceWalk();
  private final InstanceData piece = new InstanceData(null);
  private SweptBox box;
  private Instance instance;

  /** The radius of what is being walked: the instance, or one piece of it. */
  private int size;

  /** Null unless pieces of a level are left to walk. */
  private Level level;

  private boolean inPose;
  @Const private byte[] bytes;
  private int nextInstance;

  /** Addresses: of the next cluster and their end, and of the next triangle and the vertices. */
  private int cluster;

  private int clustersEnd;
  private int triangle;
  private int vertices;

  TriangleWalk(Scene scene) {
    this.scene = scene;
  }

  /**
   * Starts on the solid instances, or on one instance alone if it is not null. The box may shrink
   * meanwhile.
   */
  void begin(SweptBox box, Instance only) {
    this.box = box;
    cluster = clustersEnd;
    triangle = vertices;
    nextInstance = only == null ? 0 : scene.count();
    level = null;
    inPose = false;
    if (only != null) {
      open(only, true);
    }
  }

  /** Gives the next triangle, or returns false if there is none. */
  boolean next(Triangle result) {
    while (true) {
      while (findTriangle()) {
        int a = corner(triangle, 0);
        int b = corner(triangle, 1);
        int c = corner(triangle, 2);
        triangle += AssetFormat.TRIANGLE_BYTES;
        if (!space.swept || space.passesTriangle(bytes, a, b, c)) {
          space.place(bytes, a, result.corners, 0);
          space.place(bytes, b, result.corners, 3);
          space.place(bytes, c, result.corners, 6);
          result.reset(instance, size);
          return true;
        }
      }
      while (!openCluster()) {
        inPose = inPose && posed.next(box, result.corners);
        if (inPose) {
          result.reset(instance, size);
          return true;
        }
        level = level != null && pieces.next(piece) ? level : null;
        if (level != null) {
          enter(level.instanceOf(pieces.owner()), piece);
        } else if (findInstance()) {
          open(scene.instance(nextInstance++), false);
        } else {
          return false;
        }
      }
    }
  }

  /** Goes on to a solid instance that comes near the box, if there is one. */
  @NoInline
  private boolean findInstance() {
    InstanceData[] all = scene.data().instances;
    int count = scene.count();
    int left = box.core[0] - box.radius >> 3;
    int right = box.core[3] + box.radius >> 3;
    for (int i = nextInstance; i < count; i++) {
      InstanceData data = all[i];
      // Eighths of two radii, which no vertex exceeds. A negative scale or a grown mesh makes it
      // huge.
      int reach = (data.scaleX | data.scaleY | data.scaleZ | -data.asset.growth) >>> 2;
      int x = data.x >> 3;
      if ((x + reach >= left && x - reach <= right && gap(2, data.z) >> 3 <= reach && isNear(data))
          || data.pieces != null
          || (data.wasPosed() && data.isSolid())) {
        nextInstance = i;
        return true;
      }
    }
    nextInstance = count;
    return false;
  }

  @NoInline
  private boolean isNear(InstanceData data) {
    return data.isSolid()
        && Math.max(gap(0, data.x), Math.max(gap(1, data.y), gap(2, data.z))) <= data.radius();
  }

  /** How far a coordinate lies outside the box's bounds. */
  @Inline
  private int gap(int axis, int at) {
    return Math.max(box.core[axis] - at, at - box.core[3 + axis]) - box.radius;
  }

  private void open(Instance next, boolean alone) {
    level = next.level();
    InstanceData only = alone ? next.data() : null;
    if (level == null || !pieces.beginNear(level.tree(), only, box.core, box.radius)) {
      level = null;
      enter(next, next.data());
    }
  }

  private void enter(Instance next, InstanceData data) {
    instance = next;
    size = data.largestScale();
    inPose = data.pose() != null;
    if (inPose) {
      posed.begin(data);
    } else if (data.asset.bytes != null && space.enter(data, box)) {
      bytes = data.asset.bytes;
      cluster = data.asset.firstCluster;
      clustersEnd = data.asset.clustersEnd;
    }
  }

  /** Goes on to the triangles of a cluster that the box may touch, if the instance has another. */
  @NoInline
  private boolean openCluster() {
    @Const byte[] bytes = this.bytes;
    for (int at = cluster; at != clustersEnd; at += AssetFormat.CLUSTER_BYTES) {
      if (space.meetsCluster(bytes, at) && (!space.swept || space.passesCluster(bytes, at))) {
        cluster = at + AssetFormat.CLUSTER_BYTES;
        triangle = Raw.address(bytes, Raw.s32(bytes, at + AssetFormat.CLUSTER_DATA));
        vertices = ClusterLayout.firstVertex(bytes, at);
        return true;
      }
    }
    cluster = clustersEnd;
    return false;
  }

  /** Goes on to a triangle whose box meets the bounds, if the cluster has another. */
  @NoInline
  private boolean findTriangle() {
    int end = vertices;
    int at = triangle;
    for (; at != end; at += AssetFormat.TRIANGLE_BYTES) {
      int a = corner(at, 0);
      int b = corner(at, 1);
      int c = corner(at, 2);
      if (meets(0, a, b, c) && meets(2, a, b, c) && meets(1, a, b, c)) {
        break;
      }
    }
    triangle = at;
    return at != end;
  }

  @Inline
  private int corner(int at, int number) {
    return vertices + Raw.u8(bytes, at + number) * AssetFormat.VERTEX_BYTES;
  }

  @Inline
  private boolean meets(int axis, int a, int b, int c) {
    int first = Raw.u16(bytes, a + 2 * axis);
    int low = space.low[axis];
    if (first < low) {
      return Raw.u16(bytes, b + 2 * axis) >= low || Raw.u16(bytes, c + 2 * axis) >= low;
    }
    int high = space.high[axis];
    return first <= high
        || Raw.u16(bytes, b + 2 * axis) <= high
        || Raw.u16(bytes, c + 2 * axis) <= high;
  }
}
