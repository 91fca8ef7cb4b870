package org.facet3d.engine.lines;

import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Rows;

/** One worker's way to line art, so that a firmware without it links none. */
@Internal
public interface LinePainter {
  /** The most bytes that the entries of line art take beyond those of triangles. */
  int MAX_BYTES = 3 * AssetFormat.MAX_TRIANGLES * EdgeEntries.BYTES;

  /** Turns to a cluster, and returns the most bytes that its entries will take. */
  int bytesForEntries(InstanceData instance, int cluster);

  /** Lists the projected cluster in its slot from an address on, and returns where that ends. */
  int list(@Const byte[] source, int vertices, int entries);

  /** The {@link Rows} that those entries may touch. */
  int rows();

  /** Draws the part in the strip of the batch's slot. */
  void draw(int slot);

  /** How many pixels farther than thin ones its lines may reach. */
  int margin();
}
