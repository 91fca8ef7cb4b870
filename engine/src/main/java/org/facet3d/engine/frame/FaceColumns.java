package org.facet3d.engine.frame;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.SmallTriangles;
import org.facet3d.engine.shade.Tools;

/**
 * Narrows the columns that a cluster touches from those of its box to those of its faces in the
 * strip. That pays where an anti-aliaser goes over every column that was touched.
 */
@Hot
final class FaceColumns {
  /** From sixteenths of a pixel to groups of columns. */
  private static final int TO_GROUP = 4 + Strip.GROUP_BITS;

  private static final int FIRST_GROUP = ClipSpace.ORIGIN >> Strip.GROUP_BITS;

  /** The boxes of more clusters than this follow their model's outline closely enough. */
  private static final int FEW_CLUSTER_BYTES = 16 * AssetFormat.CLUSTER_BYTES;

  private FaceColumns() {}

  /** As {@link Strip#touch} for the batch's slot, given the groups of its box. */
  @Inline
  static void touch(Tools tools, int slot, int left, int right) {
    Strip strip = tools.strip;
    InstanceData instance = tools.batch.instance;
    if (instance.asset.clustersEnd - instance.asset.firstCluster > FEW_CLUSTER_BYTES
        || (left >= strip.left && right <= strip.right)
        || tools.batch.mayClip
        || instance.isLineArt()) {
      strip.touch(left, right);
    } else {
      touchFaces(tools, slot, left, right);
    }
  }

  @NoInline
  private static void touchFaces(Tools tools, int slot, int left, int right) {
    byte[] memory = tools.memory;
    SmallTriangles triangles = tools.triangles;
    Batch batch = tools.batch;
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    int min = Character.MAX_VALUE;
    int max = 0;
    int entry = Raw.s32(memory, slot + Slot.SOLID_ENTRIES) - Slot.ENTRY_BYTES;
    while ((entry = triangles.nextOrLast(entry)) - end < 0) {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      int a = xAt(memory, batch, corners, 0);
      int b = xAt(memory, batch, corners, 1);
      int c = xAt(memory, batch, corners, 2);
      min = Math.min(Math.min(Math.min(min, a), b), c);
      max = Math.max(Math.max(Math.max(max, a), b), c);
      boolean quad = (corners & Slot.QUAD) != 0;
      if (quad || (entry - textured >= 0 && (corners & Slot.LARGE) == 0)) {
        int d = xAt(memory, batch, quad ? batch.fourthOf(corners) : corners >>> 24, 0);
        min = Math.min(min, d);
        max = Math.max(max, d);
      }
    }
    left = Math.max(left, (min >> TO_GROUP) - FIRST_GROUP);
    right = Math.min(right, (max >> TO_GROUP) + 1 - FIRST_GROUP);
    if (left < right) {
      tools.strip.touch(left, right);
    }
  }

  @Inline
  private static int xAt(byte[] memory, Batch batch, int corners, int corner) {
    return Raw.u16(memory, Slot.vertex(batch.vertices, corners, corner) + Slot.VERTEX_X);
  }
}
