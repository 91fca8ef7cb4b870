package org.facet3d.engine.effect;

import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/** A coloured light, as the renderer reads it. Lengths are in Q16. */
@Internal
public final class LightData {
  /** The unit vector towards a directional light, or against a spot's beam. */
  public final Vector toLight = new Vector();

  final Lamps lamps = new Lamps.Link();
  public int color = Colors.WHITE;
  public int brightness = Fixed.ONE;
  public int x;
  public int y;
  public int z;

  /** Zero for a directional light. */
  public int range;

  /** The distance between a spot's axis and its rim as {@link Direction}s; else 0. */
  public int chord;
}
