package org.facet3d.engine.geometry;

import org.facet3d.device.Cold;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;

/** The clusters of an instance that a frame may draw: those of one level of detail, or none. */
@Internal
@Cold
public final class ClusterRange {
  /** The addresses of the first cluster's record, and of their end. */
  public int first;

  public int end;

  /** Turns to one of the frame's instances, and returns it. */
  public InstanceData select(View view, int number) {
    InstanceData instance = view.inFrame(number);
    if (instance.chosen != null) {
      first = instance.chosen.first;
      end = instance.chosen.end;
    } else {
      boolean shown = view.shows(number);
      choose(view, instance, shown);
      end = shown ? end : first;
    }
    return instance;
  }

  /** Turns to an instance's full detail, or if allowed to any less that the scene accepts. */
  @Inline
  public void choose(View view, InstanceData instance, boolean mayCoarsen) {
    first = instance.asset.firstCluster;
    end = instance.asset.clustersEnd;
    if (mayCoarsen && view.scene.detail != null) {
      view.scene.detail.choose(view, instance, this);
    }
  }
}
