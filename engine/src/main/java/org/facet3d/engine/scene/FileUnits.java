package org.facet3d.engine.scene;

import org.facet3d.device.Internal;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.Layout;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/** Places an instance by the origin of its source file, in that file's units. */
@Internal
public final class FileUnits implements Anchor {
  private final InstanceData data;
  private final Vector origin = new Vector();

  /** From the origin to the centre, along the model's axes and in the scene's units. */
  private final Vector toCenter = new Vector();

  /** Keeps the instance's position and scale as numbers, with their new meaning. */
  public FileUnits(InstanceData data) {
    this.data = data;
    origin.set(data.x, data.y, data.z);
    stretch(data.scaleX, data.scaleY, data.scaleZ);
  }

  @Override
  public void setPosition(int x, int y, int z) {
    origin.set(x, y, z);
    follow();
  }

  @Override
  public void stretch(int x, int y, int z) {
    int radius = data.asset.header(AssetFormat.HEADER_SOURCE_RADIUS);
    data.scaleX = Fixed.multiply(x, radius);
    data.scaleY = Fixed.multiply(y, radius);
    data.scaleZ = Fixed.multiply(z, radius);
    toCenter.set(
        Fixed.multiply(x, Layout.center(data.asset, 0)),
        Fixed.multiply(y, Layout.center(data.asset, 1)),
        Fixed.multiply(z, Layout.center(data.asset, 2)));
    follow();
  }

  @Override
  public void fromCenter(Vector point) {
    point.x -= Orientation.turned(data.axes, 0, toCenter.x, toCenter.y, toCenter.z);
    point.y -= Orientation.turned(data.axes, 1, toCenter.x, toCenter.y, toCenter.z);
    point.z -= Orientation.turned(data.axes, 2, toCenter.x, toCenter.y, toCenter.z);
  }

  @Override
  public int toCenter(int axis) {
    return axis == 0 ? toCenter.x : axis == 1 ? toCenter.y : toCenter.z;
  }

  @Override
  public void follow() {
    data.x = origin.x + Orientation.turned(data.axes, 0, toCenter.x, toCenter.y, toCenter.z);
    data.y = origin.y + Orientation.turned(data.axes, 1, toCenter.x, toCenter.y, toCenter.z);
    data.z = origin.z + Orientation.turned(data.axes, 2, toCenter.x, toCenter.y, toCenter.z);
  }
}
