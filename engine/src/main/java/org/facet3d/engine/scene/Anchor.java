package org.facet3d.engine.scene;

import org.facet3d.device.Internal;
import org.facet3d.math.Vector;

/**
 * Has an instance placed by another point than its centre, and scaled in other units than radii.
 */
@Internal
public interface Anchor {
  /** Puts that point at a place in the scene. */
  void setPosition(int x, int y, int z);

  /** Scales the instance about that point. */
  void stretch(int x, int y, int z);

  /** How far the centre lies from that point along one of the model's axes. */
  int toCenter(int axis);

  /** Keeps that point in its place, after the instance has turned. */
  void follow();

  /** Moves a point from the instance's centre to that point. */
  void fromCenter(Vector point);
}
