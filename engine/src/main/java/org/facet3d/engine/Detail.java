package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.ClusterRange;
import org.facet3d.engine.geometry.DetailChoice;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.SceneData;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Fixed;

/**
 * Has a scene draw each instance at the coarsest of its asset's levels of detail that looks the
 * same at its size on the screen. A {@link Level} does so for its own pieces without one.
 */
public final class Detail implements DetailChoice {
  private static final int MAX_TOLERANCE = 64 * Fixed.ONE;

  private final SceneData scene;

  /** Makes a scene use levels of detail from now on. */
  public Detail(Scene scene) {
    this.scene = scene.data;
    scene.data.detail = this;
  }

  /**
   * Sets the pixels by which a surface may stray, in Q16, for all of the scene and its levels. It
   * is 2 at first, and 0 keeps every triangle.
   */
  public void setTolerance(@Q16 int pixels) {
    scene.tolerance = Fixed.clamp(pixels, 0, MAX_TOLERANCE);
  }

  @Internal
  @Override
  public void choose(View view, InstanceData instance, ClusterRange range) {
    coarsen(view, instance, range);
  }

  static void coarsen(View view, InstanceData instance, ClusterRange range) {
    AssetData asset = instance.asset;
    int left = asset.sectionLength(AssetFormat.SECTION_DETAIL);
    // Only the finest level lists its edges.
    if (left == 0 || instance.isLineArt()) {
      return;
    }
    long nearest = Math.min(-view.along(instance, 2) - reachTowards(view, instance), View.FARTHEST);
    int depth = view.orthographic ? view.fixedDepth : (int) Math.max(nearest, 0);
    // Both sides of the comparison are pixels times depth, with the same fraction bits.
    long allowed = Arithmetic.multiplyLong(toleranceAt(view, nearest), depth) >> 12;
    long perUnit = (Arithmetic.multiplyLong(instance.largestScale(), view.focal) >> 16) + 1;
    @Const byte[] bytes = asset.bytes;
    int level = asset.start + asset.sectionOffset(AssetFormat.SECTION_DETAIL);
    for (; left >= AssetFormat.DETAIL_BYTES; left -= AssetFormat.DETAIL_BYTES) {
      if (Raw.u16(bytes, level + AssetFormat.DETAIL_ERROR) * perUnit >= allowed) {
        return;
      }
      range.first = asset.start + Raw.s32(bytes, level + AssetFormat.DETAIL_CLUSTERS);
      range.end = range.first + Raw.s32(bytes, level + AssetFormat.DETAIL_CLUSTERS + 4);
      level += AssetFormat.DETAIL_BYTES;
    }
  }

  /**
   * How much nearer than its centre an instance comes: by its box, unless a pose may leave that.
   */
  private static long reachTowards(View view, InstanceData instance) {
    if (instance.pose() != null) {
      return instance.radius();
    }
    @Const short[] camera = view.scene.camera.axes;
    long reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      int cosine = Orientation.along(instance.axes, axis, camera[2], camera[5], camera[8]);
      int fraction = cosine * instance.asset.halfSize(axis) >> Orientation.BITS;
      reach += Math.abs(Arithmetic.multiplyLong(instance.scale(axis), fraction));
    }
    return Math.min(reach >> AssetFormat.RADIUS_BITS, instance.radius());
  }

  /** Fog takes contrast away, so the tolerance grows through it: to three times at its end. */
  private static int toleranceAt(View view, long depth) {
    int tolerance = view.scene.tolerance;
    if (view.fogEnd == 0 || depth <= view.fogStart) {
      return tolerance;
    }
    int into = (int) Math.min(depth, view.fogEnd) - view.fogStart;
    int fog = Fixed.divide(into, view.fogEnd - view.fogStart);
    return Fixed.divide(tolerance, Fixed.ONE - fog * 2 / 3);
  }
}
