package org.facet3d.engine;

import org.facet3d.engine.frame.Layers;
import org.facet3d.engine.frame.Probe;
import org.facet3d.engine.frame.Worker;
import org.facet3d.engine.geometry.View;

/**
 * Finds the instance under a pixel, as for a touch screen. It draws that pixel's row again, unseen,
 * so it agrees with the picture exactly, poses and cut-out textures included.
 */
public final class Picker {
  private final View view;
  private final Worker worker;
  private final Probe probe;
  private final Layers noLayers = new Layers();

  /** Makes a picker that borrows a renderer's memory between frames. */
  public Picker(Renderer renderer) {
    view = renderer.view;
    worker = renderer.workers[0];
    probe = new Probe(worker.strip);
  }

  /**
   * The nearest instance that covers a pixel, or null. Wireframes count as solid, and 3D lines and
   * blended surfaces are looked through. A piece of a level gives its node, if the program has
   * asked for that, and else the level's instance.
   */
  public Instance pick(Scene scene, int x, int y) {
    if (x < 0 || x >= view.width / view.samples || y < 0 || y >= view.height / view.samples) {
      return null;
    }
    int row = y * view.samples;
    probe.begin(x * view.samples);
    worker.setProbe(probe);
    worker.prepare(scene.data, scene.layers);
    worker.begin(noLayers, row, row + 1);
    worker.drawStrip(row, row + 1, 1);
    worker.setProbe(null);
    if (probe.owner < scene.data.count) {
      return probe.owner < 0 ? null : scene.instances[probe.owner];
    }
    Instance owner = null;
    for (int i = 0; i < scene.data.count && owner == null; i++) {
      Level level = scene.instances[i].level;
      owner = level == null ? null : level.ownerOf(view.inFrame(probe.owner));
    }
    return owner;
  }
}
