package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;

/** An instance, as the renderer reads it. Lengths are in Q16. */
@Internal
@Cold
public final class InstanceData {
  /** The shadings, numbered as in {@code Shading}. */
  static final int UNLIT = 0;

  public static final int SMOOTH = 2;
  static final int WIRE = 3;
  public static final int OUTLINE = 4;

  public AssetData asset;
  public final short[] axes = new short[9];
  public int shading;
  public int x;
  public int y;
  public int z;
  public int scaleX;
  public int scaleY;
  public int scaleZ;
  public boolean visible = true;

  /** For queries: 1 if it is solid, -1 if it is not, and 0 if it is while it is visible. */
  public byte solidity;

  /** For line art: whether an outline has a fill of its own, and RGB565 colours. */
  public boolean filled;

  public char lineColor = 0xFFFF;
  public char fillColor;

  /** For effects: opacity and tint as 0xAARRGGBB. */
  public int tint = -1;

  /** For effects: the highlights' strength from 0 to 255, with their sharpness above. */
  public int shine;

  /** The bytes of the sprite that is its matcap, or null. */
  @Const public byte[] matcap;

  /** Null unless it is a level. */
  public PieceSource pieces;

  /** Null unless it is a piece that a level has placed for this frame. */
  public ClusterRange chosen;

  private Pose pose;

  /** The opening of the asset that the pose was checked against. */
  private int poseOpening;

  public InstanceData(AssetData asset) {
    this.asset = asset;
  }

  /** Moves the model's parts; null, or a pose for another asset, leaves them at rest. */
  public void setPose(Pose pose) {
    this.pose = pose != null && pose.moves(asset) ? pose : null;
    poseOpening = asset.openings;
  }

  /** Whether it has been given a pose, which is quicker to tell than whether that still holds. */
  @Inline
  public boolean wasPosed() {
    return pose != null;
  }

  /** The pose, or null if there is none or the asset has been opened again since. */
  @Inline
  public Pose pose() {
    return poseOpening == asset.openings ? pose : null;
  }

  @Inline
  public boolean isLineArt() {
    return shading >= WIRE;
  }

  public boolean isSolid() {
    return solidity == 0 ? visible : solidity > 0;
  }

  /** The bone that carries a cluster, or -1 if there is none or no pose. */
  @Inline
  public int boneOf(int cluster) {
    return pose() == null ? -1 : pose.boneOf(cluster);
  }

  /** The scale of the asset's stored coordinates along one of its axes. */
  public int scale(int axis) {
    int scale = axis == 0 ? scaleX : axis == 1 ? scaleY : scaleZ;
    return asset.growth == 0 ? scale : asset.grown(scale, axis);
  }

  /** The greatest scale along any axis, whatever its sign. */
  public int largestScale() {
    return Math.max(size(0), Math.max(size(1), size(2)));
  }

  /** Whether its scales differ in size, which changes the angles between its faces. */
  boolean isStretched() {
    int across = size(0);
    return across != size(1) || across != size(2);
  }

  /** The radius of a sphere round all of it. */
  public long radius() {
    int reach = Math.max(pose() == null ? asset.reach : pose.reach(), AssetFormat.RADIUS);
    long radius = Arithmetic.multiplyLong(largestScale(), reach) >> AssetFormat.RADIUS_BITS;
    return radius + (radius >> 10) + 16;
  }

  private int size(int axis) {
    return Math.abs(Math.max(scale(axis), -Integer.MAX_VALUE));
  }
}
