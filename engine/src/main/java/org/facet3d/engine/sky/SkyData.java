package org.facet3d.engine.sky;

import org.facet3d.canvas.Sprite;
import org.facet3d.device.Internal;
import org.facet3d.math.Colors;
import org.facet3d.math.Dither;
import org.facet3d.math.Fixed;

/** The settings of a sky, as the renderer reads them. */
@Internal
public final class SkyData {
  /** The gradient's steps from the horizon to a pole. */
  static final int STEPS = 64;

  /** Null while the gradient is shown. */
  public Sprite panorama;

  public int yaw;
  public boolean dithered = true;
  public boolean visible = true;

  /** {@link Dither#fine} colours, from the zenith down. */
  final int[] gradient = new int[2 * STEPS + 1];

  public void setGradient(int zenith, int horizon, int ground) {
    panorama = null;
    for (int i = 0; i <= 2 * STEPS; i++) {
      int fraction = Math.abs(i - STEPS) * (Fixed.ONE / STEPS);
      gradient[i] = Dither.fine(Colors.mix(horizon, i < STEPS ? zenith : ground, fraction));
    }
  }
}
