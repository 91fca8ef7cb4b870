package org.facet3d.engine.scene;

import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.CameraData;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.TurnedOutline;
import org.facet3d.math.Fixed;

/**
 * Puts a camera as close to one model as shows all of its outline, from every yaw. The model is
 * taken to be at the camera's target, with a radius of one unit.
 */
@Internal
public final class Framing {
  /** The outline keeps a 2^this-th of the way from the panel's edge. */
  private static final int MARGIN_BITS = 4;

  /** A round panel is fitted with this many sides in half a turn. */
  private static final int ROUND_SIDES = 12;

  private final TurnedOutline outline = new TurnedOutline();
  private final byte[] scratch;

  /** What the outline is of: an opening of an asset, or 0 for none; and whether it was posed. */
  private int opening;

  private boolean posed;

  /** A mix of the coordinates at which the camera was last put. */
  private int place;

  /** How far up its own axis the camera is to move, after the last {@link #fit}. */
  private int rise;

  /** Borrows a renderer's memory between frames. */
  public Framing(byte[] scratch) {
    this.scratch = scratch;
  }

  /** Forgets the outline. */
  public void clear() {
    outline.clear();
    opening = 0;
    posed = false;
  }

  /** Grows the outline to hold an instance's present pose. */
  public void include(InstanceData instance) {
    outline.include(instance, scratch);
    opening = instance.asset.openings;
    posed = instance.pose() != null;
  }

  /**
   * The distance that fits an instance, or a unit sphere if that is null, tilted, scaled, or moving
   * in a way that was not included. A square panel may be round, so its corners stay empty.
   *
   * @param sphere the distance that fits the sphere
   */
  public int fit(
      CameraData camera, InstanceData instance, int sphere, int pitch, int width, int height) {
    int distance = sphere;
    rise = 0;
    if (instance != null && holds(instance)) {
      int upright = camera.zoom + (camera.zoom >> MARGIN_BITS);
      int sideways = (int) Math.min((long) upright * height / width, 1 << 26);
      distance = distanceFor(sideways, 0, pitch);
      for (int side = 0; width == height && side <= ROUND_SIDES; side++) {
        int angle = side * Fixed.HALF_TURN / ROUND_SIDES;
        int across = Fixed.multiply(upright, Fixed.sin(angle));
        int up = Fixed.multiply(upright, Fixed.cos(angle));
        distance = Math.max(distance, distanceFor(across, up, pitch));
      }
      int top = distanceFor(0, upright, pitch);
      int bottom = distanceFor(0, -upright, pitch);
      // From above, the near side looms at the bottom. Moving the camera down evens that out.
      distance = Math.max(distance, (top + bottom) / 2);
      rise = Fixed.divide(Math.max(top - distance, 0) - Math.max(bottom - distance, 0), upright);
      if ((distance >= sphere && !posed) || distance == 0) {
        distance = sphere;
        rise = 0;
      }
    }
    return distance;
  }

  /** Centres the outline for a camera that orbits at that distance, and notes where it stands. */
  public void center(CameraData camera) {
    int up = rise << (16 - Orientation.BITS);
    camera.x += Fixed.multiply(up, camera.axes[1]);
    camera.y += Fixed.multiply(up, camera.axes[4]);
    camera.z += Fixed.multiply(up, camera.axes[7]);
    place = placeOf(camera);
  }

  /** Whether a camera still stands and looks as it was last aimed. */
  public boolean isAimed(CameraData camera) {
    return place == placeOf(camera);
  }

  private boolean holds(InstanceData data) {
    if (opening != data.asset.openings || posed != (data.pose() != null)) {
      if (data.pose() != null) {
        return false;
      }
      clear();
      include(data);
    }
    return data.pieces == null
        && data.axes[4] == Orientation.ONE
        && data.largestScale() == Fixed.ONE;
  }

  /** The distance at which one side of the view touches the outline, given that side's slopes. */
  private int distanceFor(int across, int up, int pitch) {
    int sin = Fixed.sin(pitch);
    int cos = Fixed.cos(pitch);
    long back = (long) cos - Fixed.multiply(up, sin);
    int level = Fixed.isqrt((long) across * across + back * back);
    return outline.reach(level, Fixed.multiply(up, cos) + sin);
  }

  private static int placeOf(CameraData data) {
    return (((data.x * 31 + data.y) * 31 + data.z) * 31 + data.axes[2]) * 31 + data.axes[5];
  }
}
