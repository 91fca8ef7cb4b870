package org.facet3d.engine.shadow;

import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.ClusterRange;
import org.facet3d.engine.geometry.Flattened;
import org.facet3d.engine.geometry.InstanceData;

/** An instance that casts its outline, in a list of such. */
@Internal
public final class Outline {
  final InstanceData caster;
  final Flattened flattened;
  final ClusterRange clusters = new ClusterRange();
  Outline next;

  /** Whether this frame may show it. */
  boolean seen;

  public Outline(InstanceData caster, Outline next) {
    this.caster = caster;
    this.next = next;
    flattened = new Flattened(caster);
  }
}
