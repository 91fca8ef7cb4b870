package org.facet3d.engine;

import org.facet3d.device.Angle;
import org.facet3d.device.Cold;
import org.facet3d.device.Color;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.Pose;
import org.facet3d.engine.scene.Anchor;
import org.facet3d.engine.scene.FileUnits;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.math.Quaternion;
import org.facet3d.math.Vector;

/** One appearance of an asset in a scene. Lengths are in Q16 and angles 65536 to the turn. */
@Cold
public final class Instance {
  /** Keeps attached instances in place. A firmware that attaches none links none of it. */
  interface Family {
    /** Gives an instance the place that it has in its parent, so that a setter can change that. */
    void beginChange(Instance instance);

    /** Puts the instance, and all that hangs from it, in their places in the scene. */
    void endChange(Instance instance);
  }

  final InstanceData data;
  private final Asset asset;

  /** Null unless it is a level, or a node of one. */
  Level level;

  /** Null while it is placed by its centre, in radii. */
  Anchor anchor;

  /** Null unless it has an attachment or has been a parent. */
  Family family;

  /** Its own attachment, and the first of those that hang from it; either may be null. */
  Attachment attachment;

  Attachment firstChild;

  /** Puts an open asset at the origin, with a radius of one unit and the shading that suits it. */
  public Instance(Asset asset) {
    this.asset = asset;
    data = new InstanceData(asset.data);
    setShading(asset.shading());
    setRotation(0, 0, 0);
    setScale(Fixed.ONE);
  }

  /**
   * From now on, places the model by its file's origin and at its file's size, as the pieces of a
   * kit need. A scale of 1 is then that size. Call it at start-up, once the asset is open.
   */
  public void useFileUnits() {
    if (anchor == null) {
      beginChange();
      anchor = new FileUnits(data);
      endChange();
    }
  }

  /** Moves the model's centre to a point. */
  public void setPosition(@Q16 int x, @Q16 int y, @Q16 int z) {
    beginChange();
    data.x = x;
    data.y = y;
    data.z = z;
    if (anchor != null) {
      anchor.setPosition(x, y, z);
    }
    endChange();
  }

  /** Rolls about z, then pitches about x, then yaws about y, each counter-clockwise. */
  public void setRotation(@Angle int yaw, @Angle int pitch, @Angle int roll) {
    beginChange();
    Orientation.set(data.axes, yaw, pitch, roll);
    endTurn();
  }

  /** Turns it by a quaternion of any length, in place of any other rotation. */
  public void setOrientation(Quaternion rotation) {
    beginChange();
    rotation.toAxes(data.axes);
    endTurn();
  }

  /** Gives its position in the scene, whether or not it has a parent. */
  public void locate(Vector result) {
    result.set(data.x, data.y, data.z);
    if (anchor != null) {
      anchor.fromCenter(result);
    }
  }

  /** Gives the unit vector in the scene along the model's x (0), y (1) or z (2) axis. */
  public void findAxis(int axis, Vector result) {
    Orientation.axis(data.axes, axis, result);
  }

  /** Gives its rotation in the scene. */
  public void findOrientation(Quaternion result) {
    result.setAxes(data.axes);
  }

  /** Sets the model's radius. */
  public void setScale(@Q16 int scale) {
    stretch(scale, scale, scale);
  }

  /** Scales along each of the model's own axes. A negative scale mirrors it. */
  public void stretch(@Q16 int x, @Q16 int y, @Q16 int z) {
    beginChange();
    data.scaleX = x;
    data.scaleY = y;
    data.scaleZ = z;
    if (anchor != null) {
      anchor.stretch(x, y, z);
    }
    endChange();
  }

  /** Shows or hides the instance. */
  public void setVisible(boolean visible) {
    beginChange();
    data.visible = visible;
    endChange();
  }

  /**
   * Chooses whether queries and bodies meet it, shown or hidden. Until this is called, it is solid
   * while it is visible.
   */
  public void setSolid(boolean solid) {
    data.solidity = (byte) (solid ? 1 : -1);
  }

  /** Chooses how the instance is drawn. */
  public void setShading(Shading shading) {
    data.shading = shading.ordinal();
  }

  /** How the instance is drawn. */
  public Shading shading() {
    return Shading.values()[data.shading];
  }

  /** Sets the colour of the lines in wire and outline, as 0xRRGGBB. It is white at first. */
  public void setLineColor(@Color int rgb) {
    data.lineColor = (char) Colors.rgb565(rgb);
  }

  /** Fills an outline with a colour, or with the scene's background if it is -1, as at first. */
  public void setFillColor(@Color int rgb) {
    data.filled = rgb != -1;
    data.fillColor = (char) Colors.rgb565(rgb);
  }

  /** Whether the shading is one of those that need a {@link LineArt}. */
  public boolean isLineArt() {
    return data.isLineArt();
  }

  /** The asset that this instance shows. */
  public Asset asset() {
    return asset;
  }

  /** Takes a point from the model's own coordinates, in which its radius is 1, to the scene's. */
  public void toWorld(Vector point) {
    int right = Fixed.multiply(point.x, data.scaleX);
    int up = Fixed.multiply(point.y, data.scaleY);
    int front = Fixed.multiply(point.z, data.scaleZ);
    point.set(
        data.x + turned(0, right, up, front),
        data.y + turned(3, right, up, front),
        data.z + turned(6, right, up, front));
  }

  /** Whatever moves, turns, scales or hides it stands between this and {@link #endChange}. */
  void beginChange() {
    if (family != null) {
      family.beginChange(this);
    }
  }

  /** Ends a change of its axes. */
  void endTurn() {
    if (anchor != null) {
      anchor.follow();
    }
    endChange();
  }

  void endChange() {
    if (family != null) {
      family.endChange(this);
    }
  }

  private int turned(int row, int right, int up, int front) {
    int toQ16 = 16 - Orientation.BITS;
    return Fixed.multiply(right, data.axes[row] << toQ16)
        + Fixed.multiply(up, data.axes[row + 1] << toQ16)
        + Fixed.multiply(front, data.axes[row + 2] << toQ16);
  }

  /** What the renderer reads of it. */
  @Internal
  public InstanceData data() {
    return data;
  }

  /** The level that it is, or is a node of; or else null. */
  @Internal
  public Level level() {
    return level;
  }

  /** Moves the model's parts; null, or a pose for another asset, leaves them at rest. */
  @Internal
  public void setPose(Pose pose) {
    data.setPose(pose);
  }
}
