package org.facet3d.engine.shadow;

import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.shade.Tools;

/**
 * Finds the small triangles that a blob may lie on, and has them drawn as large ones. Their runs
 * then come with their plane; a pixel's depth alone would not tell a floor from a wall.
 */
final class SmallReceivers {
  private final ShadowsData shadows;
  private final BlobPainter blobs;
  private final View view;
  private final byte[] memory;
  private final Batch batch;

  SmallReceivers(ShadowsData shadows, BlobPainter blobs, Tools tools) {
    this.shadows = shadows;
    this.blobs = blobs;
    view = tools.view;
    memory = tools.memory;
    batch = tools.batch;
  }

  /** Whether the batch's vertices, which lie between two columns, may surround part of a blob. */
  boolean areNearBlob(int left, int right) {
    if ((batch.flags & Batch.BLENDED) != 0) {
      return false;
    }
    for (Blob blob = shadows.blobs; blob != null; blob = blob.next) {
      if (blob.caster != batch.instance && blob.region.meetsColumns(left, right)) {
        int outside = -1;
        for (int number = 0; outside != 0 && number < batch.vertexCount; number++) {
          outside &= sidesOutside(blob.region, batch.vertex(number));
        }
        if (outside == 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Enlarges those of the entries between two addresses, and tells whether there were any. */
  boolean enlarge(int entry, int end) {
    boolean any = false;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      int word = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      int corners = word & ~((Slot.LARGE | Slot.QUAD) * 0x010101);
      if ((word & Slot.LARGE) == 0
          && receives(
              batch.vertex(corners & 0xFF),
              batch.vertex(corners >> 8 & 0xFF),
              batch.vertex(corners >> 16 & 0xFF))) {
        Raw.put32(memory, entry + Slot.ENTRY_CORNERS, corners | Slot.LARGE);
        any = true;
      }
    }
    return any;
  }

  private boolean receives(int a, int b, int c) {
    for (Blob blob = shadows.blobs; blob != null; blob = blob.next) {
      Region region = blob.region;
      if (blob.caster != batch.instance
          && !region.isEmpty()
          && (sidesOutside(region, a) & sidesOutside(region, b) & sidesOutside(region, c)) == 0
          && (sidesOutside(blob, a) & sidesOutside(blob, b) & sidesOutside(blob, c)) == 0) {
        return Slopes.facing(view, memory, a, b, c) != 0;
      }
    }
    return false;
  }

  /** A bit for each side of a region that a vertex lies beyond; none if it needs clipping. */
  @Inline
  private int sidesOutside(Region region, int vertex) {
    int x = Raw.u16(memory, vertex + Slot.VERTEX_X) >> 4;
    int row = Raw.u16(memory, vertex + Slot.VERTEX_Y) >> 4;
    int column = x - ClipSpace.ORIGIN;
    return x == 0
        ? 0
        : (column <= region.left ? 1 : 0)
            | (column >= region.right ? 2 : 0)
            | (row <= region.top ? 4 : 0)
            | (row >= region.bottom ? 8 : 0);
  }

  private int sidesOutside(Blob blob, int vertex) {
    return blobs.sidesOutside(
        blob,
        (Raw.u16(memory, vertex + Slot.VERTEX_X) >> 3) - 2 * ClipSpace.ORIGIN,
        Raw.u16(memory, vertex + Slot.VERTEX_Y) >> 4,
        Surface.inverseDepth(memory, vertex) >> view.depthBits);
  }
}
