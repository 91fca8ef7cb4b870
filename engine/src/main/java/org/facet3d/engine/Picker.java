package org.facet3d.engine;

import org.facet3d.canvas.Painter;
import org.facet3d.device.Arithmetic;
import org.facet3d.device.Raw;
import org.facet3d.math.Fixed;

/**
 * Finds the instance under a pixel, as for a touch screen. It draws that pixel's row again, unseen,
 * so it agrees with the picture exactly, poses and cut-out textures included.
 */
public final class Picker {
  private final View view;
  private final Worker worker;
  private final CoverageProbe nowhere;

  /** Makes a picker that borrows a renderer's memory between frames. */
  public Picker(Renderer renderer) {
    view = renderer.view;
    worker = renderer.workers[0];
    nowhere = new CoverageProbe(worker.strip);
  }

  /**
   * The nearest instance that covers a pixel, or null. Wireframes count as solid, and 3D lines and
   * blended surfaces are looked through.
   */
  public Instance pick(Scene scene, int x, int y) {
    if (x < 0 || x >= view.width || y < 0 || y >= view.height) {
      return null;
    }
    view.begin(scene);
    int count = scene.count;
    Painter backdrop = scene.backdrop;
    Painter overlay = scene.overlay;
    SceneLines lines = scene.lines;
    scene.lines = null;
    scene.backdrop = null;
    scene.overlay = null;
    Instance nearest = null;
    int greatest = 0;
    for (int i = 0; i < count; i++) {
      Instance instance = scene.instances[i];
      // Each is drawn alone: the later ones are cut off, and the earlier are no longer in view.
      scene.count = i + 1;
      int nearness = instance.inView && mayCover(instance, x, y) ? nearnessOf(instance, x, y) : 0;
      instance.inView = false;
      if (nearness > greatest) {
        greatest = nearness;
        nearest = instance;
      }
    }
    scene.lines = lines;
    scene.backdrop = backdrop;
    scene.overlay = overlay;
    return nearest;
  }

  private int nearnessOf(Instance instance, int x, int y) {
    Shading shading = instance.shading;
    instance.shading = Shading.UNLIT;
    worker.sweep(y, y + 1, nowhere);
    instance.shading = shading;
    worker.strip.touchAll();
    return Raw.u16(worker.strip.depth, worker.strip.depthOf(x));
  }

  /** Whether the pixel's ray comes near the cube round the instance's sphere. */
  private boolean mayCover(Instance instance, int x, int y) {
    int radius = instance.radius();
    int depth = view.orthographic ? view.fixedDepth : -view.along(instance, 2);
    return isNear(view.along(instance, 0), x - view.width / 2, depth, radius)
        && isNear(view.along(instance, 1), view.height / 2 - y, depth, radius);
  }

  /** Compares in pixels times depth, which needs no division. */
  private boolean isNear(int offset, int pixels, int depth, int radius) {
    int pixelsPerUnit = Fixed.multiply(view.focal, View.GUARD_PIXELS << 8);
    long miss =
        Arithmetic.multiplyLong(offset, pixelsPerUnit)
            - Arithmetic.multiplyLong(pixels << 8, depth);
    return Math.abs(miss)
        <= Arithmetic.multiplyLong(radius, pixelsPerUnit + ((Math.abs(pixels) + 2) << 8))
            + Arithmetic.multiplyLong(Math.abs(depth), 2 << 8);
  }
}
