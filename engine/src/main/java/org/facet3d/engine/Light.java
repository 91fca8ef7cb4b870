package org.facet3d.engine;

import org.facet3d.device.Angle;
import org.facet3d.device.Color;
import org.facet3d.device.Q16;
import org.facet3d.engine.effect.LightData;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;

/**
 * A coloured light for {@link Effects#addLight}. Lengths are in Q16 and angles 65536 to the turn.
 */
public final class Light {
  /** The maximum that {@link #setBrightness} takes, in Q16. */
  @Q16 public static final int BRIGHTEST = 8 * Fixed.ONE;

  private static final int MIN_RANGE = 1 << 8;
  private static final int NARROWEST_BEAM = Fixed.TURN / 180;

  final LightData data = new LightData();

  /** Makes a white light that shines from straight above. */
  public Light() {
    setDirectional(0, Fixed.ONE, 0);
  }

  /** Sets the colour, as 0xRRGGBB. */
  public void setColor(@Color int rgb) {
    data.color = rgb & Colors.WHITE;
  }

  /** Scales the colour, by 1 at first. No light makes a surface brighter than its own colour. */
  public void setBrightness(@Q16 int brightness) {
    data.brightness = Fixed.clamp(brightness, 0, BRIGHTEST);
  }

  /** Makes it shine from far away in a direction, given as a vector of any length. */
  public void setDirectional(
      @Q16(anyScale = true) int x, @Q16(anyScale = true) int y, @Q16(anyScale = true) int z) {
    data.toLight.set(x, y, z);
    data.toLight.normalize();
    data.range = 0;
    data.chord = 0;
  }

  /** Makes it shine all round from a point, fading to nothing at a distance. */
  public void setPoint(@Q16 int x, @Q16 int y, @Q16 int z, @Q16 int range) {
    data.x = x;
    data.y = y;
    data.z = z;
    data.range = Fixed.clamp(range, MIN_RANGE, View.FARTHEST);
    data.chord = 0;
  }

  /**
   * Narrows a point light to a spot, until the next {@link #setPoint}. Its beam runs along a vector
   * of any length, and fades to nothing at an angle from it, of 2 to 180 degrees.
   */
  public void setBeam(
      @Q16(anyScale = true) int x,
      @Q16(anyScale = true) int y,
      @Q16(anyScale = true) int z,
      @Angle int angle) {
    data.toLight.set(x, y, z);
    data.toLight.normalize();
    data.toLight.scale(-Fixed.ONE);
    int half = Fixed.clamp(angle, NARROWEST_BEAM, Fixed.HALF_TURN) / 2;
    data.chord = (Fixed.sin(half) * 2 * Direction.UNIT + Fixed.HALF) >> 16;
  }
}
