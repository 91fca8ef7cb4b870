package org.facet3d.engine.geometry;

import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * An instance as the light flattens it on a level plane. That is a linear map, so it is an instance
 * too, whose front faces are those that the light falls on.
 */
@Internal
public final class Flattened {
  /** A lower light counts as this high, so that no shadow is endless. It is a sine in Q16. */
  private static final int LOWEST_LIGHT = Fixed.ONE / 4;

  public final InstanceData image;

  /** Towards the light, along the caster's axes and within 14 bits. */
  private final int[] toLight = new int[3];

  public Flattened(InstanceData caster) {
    image = new InstanceData(caster.asset);
  }

  /** Flattens the caster as it is now, and tells whether any of it is above the plane. */
  public boolean follow(InstanceData caster, Vector light, int ground) {
    long height = (long) caster.y - ground;
    if (height <= -caster.radius()
        || Math.max(height, caster.largestScale()) >= View.FARTHEST / 4) {
      return false;
    }
    int up = Math.max(light.y, LOWEST_LIGHT);
    int slantX = Fixed.divide(light.x, up);
    int slantZ = Fixed.divide(light.z, up);
    // Axes are at most a unit long, so the scales take the longest stretch.
    int stretch =
        Fixed.sqrt(Fixed.ONE + Fixed.multiply(slantX, slantX) + Fixed.multiply(slantZ, slantZ));
    int shrink = Fixed.divide(Fixed.ONE, stretch);
    @Const short[] axes = caster.axes;
    for (int axis = 0; axis < 3; axis++) {
      int y = axes[3 + axis];
      image.axes[axis] = (short) Fixed.multiply(axes[axis] - Fixed.multiply(y, slantX), shrink);
      image.axes[6 + axis] =
          (short) Fixed.multiply(axes[6 + axis] - Fixed.multiply(y, slantZ), shrink);
      toLight[axis] = Orientation.quarterAlong(axes, axis, light.x, up, light.z) >> 1;
    }
    image.scaleX = Fixed.multiply(caster.scaleX, stretch);
    image.scaleY = Fixed.multiply(caster.scaleY, stretch);
    image.scaleZ = Fixed.multiply(caster.scaleZ, stretch);
    image.x = caster.x - Fixed.multiply((int) height, slantX);
    image.y = ground;
    image.z = caster.z - Fixed.multiply((int) height, slantZ);
    image.asset = caster.asset;
    image.setPose(caster.pose());
    return true;
  }

  /** Turns a projection to one of the image's clusters, with the light as the eye for its cones. */
  public void aim(Projection projection, int cluster) {
    projection.select(image, image.boneOf(cluster));
    projection.eyeRadius = Math.min(projection.eyeRadius, 0);
    for (int axis = 0; axis < 3; axis++) {
      projection.eye[axis] = toLight[axis];
    }
  }
}
