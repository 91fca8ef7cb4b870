package org.facet3d.engine;

import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * A coloured light for {@link Effects#addLight}. Lengths are in Q16 and angles 65536 to the turn.
 */
public final class Light {
  /** The most that {@link #setBrightness} takes, in Q16. */
  public static final int BRIGHTEST = 8 * Fixed.ONE;

  private static final int LEAST_RANGE = 1 << 8;
  private static final int NARROWEST_BEAM = Fixed.TURN / 180;

  /** The unit vector towards a directional light, or against a spot's beam. */
  final Vector toLight = new Vector();

  final Lamps lamps = new Lamps.Link();

  int color = Colors.WHITE;
  int brightness = Fixed.ONE;
  int x;
  int y;
  int z;

  /** Zero for a directional light. */
  int range;

  /** The distance between a spot's axis and its rim as {@link Direction}s; else 0. */
  int chord;

  /** Makes a white light that shines from straight above. */
  public Light() {
    setDirectional(0, Fixed.ONE, 0);
  }

  /** Sets the colour, as 0xRRGGBB. */
  public void setColor(int rgb) {
    color = rgb & Colors.WHITE;
  }

  /** Scales the colour, by 1 at first. No light makes a surface brighter than its own colour. */
  public void setBrightness(int brightness) {
    this.brightness = Fixed.clamp(brightness, 0, BRIGHTEST);
  }

  /** Makes it shine from far away in a direction, given as a vector of any length. */
  public void setDirectional(int x, int y, int z) {
    toLight.set(x, y, z);
    toLight.normalize();
    range = 0;
    chord = 0;
  }

  /** Makes it shine all round from a point, fading to nothing at a distance. */
  public void setPoint(int x, int y, int z, int range) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.range = Fixed.clamp(range, LEAST_RANGE, View.FARTHEST);
    chord = 0;
  }

  /**
   * Narrows a point light to a spot, until the next {@link #setPoint}. Its beam runs along a vector
   * of any length, and fades to nothing at an angle from it, of 2 to 180 degrees.
   */
  public void setBeam(int x, int y, int z, int angle) {
    toLight.set(x, y, z);
    toLight.normalize();
    toLight.scale(-Fixed.ONE);
    int half = Fixed.clamp(angle, NARROWEST_BEAM, Fixed.HALF_TURN) / 2;
    chord = (Fixed.sin(half) * 2 * Direction.UNIT + Fixed.HALF) >> 16;
  }
}
