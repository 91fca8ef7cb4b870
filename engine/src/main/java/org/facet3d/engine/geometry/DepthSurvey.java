package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;

/** Finds the depths that a frame's instances span, and where they first need the depth strip. */
@Internal
@Cold
public final class DepthSurvey {
  /** Triangles with sides of two to this power pixels have no need of the depth strip. */
  private static final int COARSE_SIDE_BITS = 7;

  private final View view;
  private final Projection projection;
  private final BandSides sides;
  private final ClusterRange range;

  public DepthSurvey(View view, Projection projection, BandSides sides, ClusterRange range) {
    this.view = view;
    this.projection = projection;
    this.sides = sides;
    this.range = range;
  }

  /** Poses the instances, has the view take in those that may be seen, and returns their number. */
  public int run() {
    int count = 0;
    projection.instance = null;
    for (int i = 0; i < view.instanceCount; i++) {
      InstanceData instance = view.inFrame(i);
      if (i >= view.scene.count || prepare(instance)) {
        view.seen |= i < view.scene.count ? 1 << (i & 31) : 0;
        count++;
        long radius = instance.radius();
        long depth = -view.along(instance, 2);
        view.include(
            depth - radius, depth + radius, fineFrom(i, instance, depth < 3 * radius >> 1));
      }
    }
    return count;
  }

  /** Has an instance's animator and level catch up, and tells whether it may be seen. */
  private boolean prepare(InstanceData instance) {
    if (instance.visible && instance.pose() != null) {
      instance.pose().prepare();
    }
    if (instance.visible && instance.pieces != null) {
      instance.pieces.place(view);
    }
    return view.seesItself(instance);
  }

  /** The least depth at which an instance may need the depth strip. */
  private long fineFrom(int number, InstanceData instance, boolean surrounds) {
    AssetData asset = instance.asset;
    if (instance.isLineArt()
        || instance.tint >>> 24 != 0xFF
        || (asset.materialFlags & (AssetFormat.CUT_OUT | AssetFormat.BLEND)) != 0) {
      return 0;
    }
    if (surrounds && asset.bytes != null && instance.pose() == null && !view.orthographic) {
      return nearestFineCluster(number);
    }
    // In Q16, a length at a depth spans its focal / 64 pixels, times itself over the depth.
    int quarterSide = Arithmetic.multiplyQ16(instance.largestScale(), asset.finestSide);
    return Arithmetic.multiplyLong(quarterSide, view.focal) >> (COARSE_SIDE_BITS + 4);
  }

  /** A sphere says little about a level that is seen from within, so each cluster is asked. */
  @NoInline
  @Cold
  private long nearestFineCluster(int number) {
    InstanceData instance = range.select(view, number);
    AssetData asset = instance.asset;
    @Const byte[] bytes = asset.bytes;
    projection.select(instance, -1);
    sides.fit(ClipSpace.ORIGIN, ClipSpace.ORIGIN + view.height);
    int min = ClipSpace.LIMIT >> 2;
    for (int at = range.first; at != range.end; at += AssetFormat.CLUSTER_BYTES) {
      int w = projection.quarterDepth(bytes, at);
      if (w < min && !sides.exclude(bytes, at)) {
        int side = Math.min((asset.triangleSide(at) >> 2) * projection.unitAcross, min >> 3);
        min = Math.min(min, Math.max(w, side * (View.GUARD_PIXELS >> COARSE_SIDE_BITS)));
      }
    }
    return projection.space.fromClip(4 * min);
  }
}
