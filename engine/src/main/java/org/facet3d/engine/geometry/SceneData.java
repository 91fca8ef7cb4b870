package org.facet3d.engine.geometry;

import org.facet3d.device.Cold;
import org.facet3d.device.Internal;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/** The 3D of a scene, as the renderer reads it. Drawing writes nothing here. */
@Internal
@Cold
public final class SceneData {
  public final CameraData camera;
  public final InstanceData[] instances;

  /** The unit vector towards the white light. */
  public final Vector toLight = new Vector();

  /** Whether that is along the camera's axes, and not the scene's. */
  public boolean lightFollowsCamera;

  public int count;

  /** Null unless levels of detail are in use. */
  public DetailChoice detail;

  /** The pixels by which a coarser level of detail may stray, in Q16. */
  public int tolerance = 2 * Fixed.ONE;

  /** The white light's levels, in Q16. */
  public int ambient;

  public int diffuse;

  /** As 0xRRGGBB. */
  public int background;

  public SceneData(CameraData camera, int capacity) {
    this.camera = camera;
    instances = new InstanceData[capacity];
  }
}
