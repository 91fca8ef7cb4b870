package org.facet3d.engine.geometry;

import org.facet3d.device.Cold;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/** The 3D of a scene, as the renderer reads it. */
@Internal
@Cold
public final class SceneData {
  /** The renderer keeps an instance's number in 16 bits. */
  private static final int MAX_IN_FRAME = 0xFFFF;

  public final CameraData camera;
  public final InstanceData[] instances;

  /** The unit vector towards the white light. */
  public final Vector toLight = new Vector();

  /** Whether that is along the camera's axes, and not the scene's. */
  public boolean lightFollowsCamera;

  public int count;

  /** The instances of this frame: the scene's own, and then the pieces of its levels. */
  public int frameCount;

  /** Null unless levels of detail are in use. */
  public DetailChoice detail;

  /** The pixels by which a coarser level of detail may stray, in Q16. */
  public int tolerance = 2 * Fixed.ONE;

  /** The white light's levels, in Q16. */
  public int ambient;

  public int diffuse;

  /** As 0xRRGGBB. */
  public int background;

  /** The list of pieces that this frame took in last, or null. */
  private PieceList lastPieces;

  public SceneData(CameraData camera, int capacity) {
    this.camera = camera;
    instances = new InstanceData[capacity];
  }

  /** One of this frame's instances. */
  @Inline
  public InstanceData inFrame(int number) {
    return number < count ? instances[number] : piece(number);
  }

  void beginFrame() {
    frameCount = count;
    lastPieces = null;
  }

  /** Numbers a level's pieces, unless it is in the scene twice and they have their numbers. */
  public void takeIn(PieceList list) {
    PieceList other = lastPieces;
    while (other != null && other != list) {
      other = other.earlier;
    }
    if (other == null && frameCount + list.count <= MAX_IN_FRAME) {
      list.first = frameCount;
      list.earlier = lastPieces;
      lastPieces = list;
      frameCount += list.count;
    }
  }

  @NoInline
  private InstanceData piece(int number) {
    PieceList list = lastPieces;
    while (number < list.first) {
      list = list.earlier;
    }
    return list.pieces[number - list.first];
  }
}
