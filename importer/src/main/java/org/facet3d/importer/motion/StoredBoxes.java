package org.facet3d.importer.motion;

import java.nio.ByteBuffer;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.model.Box;

/** Boxes, measured in radii, as an asset holds them. */
final class StoredBoxes {
  /** Asset units that cover rounding, and the little by which baked vertices may differ. */
  private static final int MARGIN = 8;

  private StoredBoxes() {}

  /** Whether a box is within the range of a stored vertex. */
  static boolean fits(Box box) {
    return box.corners().stream()
        .allMatch(corner -> Math.abs(corner.get(corner.maxComponent())) < 1.99);
  }

  /** Writes a box's centre and half sizes in asset units. */
  static void write(Box box, ByteBuffer bytes) {
    for (int axis = 0; axis < 3; axis++) {
      bytes.putShort((short) Math.round(box.center().get(axis) * AssetFormat.RADIUS));
    }
    for (int axis = 0; axis < 3; axis++) {
      bytes.putShort((short) (box.size().get(axis) / 2 * AssetFormat.RADIUS + MARGIN));
    }
  }
}
