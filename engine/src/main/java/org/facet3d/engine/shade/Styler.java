package org.facet3d.engine.shade;

import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClusterBounds;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.VisibleRuns;

/** One worker's way to the effects, so that a firmware without them links none. */
@Internal
public interface Styler {
  /** The most bytes that {@link #light} adds to a {@link Slot}. */
  int MAX_BYTES = 8 * AssetFormat.MAX_TRIANGLES;

  /** With the flags of {@link #classify}: holes in its surfaces may show what lies behind. */
  int SEE_THROUGH = 64;

  /** In place of flags: the fog hides all of a cluster. */
  int LOST_IN_FOG = -1;

  /** A frame begins. */
  void beginFrame();

  /** The {@link Batch} flags of a cluster: 0 if the plain loops draw it, fog apart. */
  int classify(InstanceData instance, int cluster);

  /** Tells a view of the fog, and whether the background colour is all that lies behind it. */
  void addFog(View view, boolean bare);

  /** The flags that fog adds to the cluster last measured, or {@link #LOST_IN_FOG}. */
  int classifyByFog(ClusterBounds bounds);

  /** Has the plain loops draw the batch's cluster under its instance's tint. */
  void tint();

  /**
   * Whether the batch's quads may stay whole. A smooth cluster that is not coarse then has a light
   * at each vertex, to tell which of them bend.
   */
  boolean keepsQuads();

  /**
   * Whether it draws the batch's small triangles at any size and place that the plain loops can.
   */
  boolean drawsLikePlain();

  /** The most bytes that {@link #light} will add to the batch's slot. */
  int bytesForLight();

  /**
   * Lights the batch's cluster into the memory after its entries' stop, and returns where that
   * ends.
   */
  int light(@Const byte[] source, int vertices, int entries, int end);

  /** Draws the part in the strip of the batch's entries that do not go to the span buffer. */
  void draw(int slot);

  /** Adds to the {@link Surface} of the polygon last loaded, from an entry of the batch's slot. */
  void describe(int entry, int surface);

  /** Turns to such a surface of the batch's cluster. */
  void select(int surface);

  /** Paints a chain of that surface's {@link Runs}. */
  void paint(VisibleRuns runs, int link);
}
