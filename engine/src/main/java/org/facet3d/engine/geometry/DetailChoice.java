package org.facet3d.engine.geometry;

import org.facet3d.device.Internal;

/** Chooses among an asset's levels of detail. */
@Internal
public interface DetailChoice {
  /** Turns a range of all an instance's clusters to coarser ones, if those look the same. */
  void choose(View view, InstanceData instance, ClusterRange range);
}
