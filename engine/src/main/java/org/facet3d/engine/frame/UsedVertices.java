package org.facet3d.engine.frame;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.shade.Tools;

/** Projects and lights again the vertices that a strip needs of a thin slot. */
@Hot
final class UsedVertices {
  /** After the vertices come a mark for each, and the numbers of those that are marked. */
  static final int BYTES = 2 * AssetFormat.MAX_VERTICES;

  private final Tools tools;
  private final byte[] memory;
  private final Batch batch;

  UsedVertices(Tools tools) {
    this.tools = tools;
    memory = tools.memory;
    batch = tools.batch;
  }

  /** Writes, where the batch's vertices are, those of a slot's entries that meet some rows. */
  @NoInline
  @Hot
  void restore(int slot, int probe) {
    int marks = batch.vertex(batch.vertexCount);
    int numbers = marks + AssetFormat.MAX_VERTICES;
    int end = list(slot, probe, marks);
    if (end == numbers) {
      return;
    }
    @Const byte[] bytes = batch.bytes;
    int from = batch.storedVertices();
    batch.aim(tools.projection);
    if (!tools.vertexStage.projectListed(batch, numbers, end)) {
      tools.vertexStage.project(bytes, from, batch);
    }
    if (batch.smooth) {
      tools.sun.lightListed(tools.view.scene, tools.projection, numbers, end);
    }
  }

  /** Lists each vertex once, and returns the list's end. */
  @NoInline
  @Hot
  private int list(int slot, int probe, int marks) {
    byte[] memory = this.memory;
    for (int at = 0; at < AssetFormat.MAX_VERTICES; at += 16) {
      Raw.put32(memory, marks + at, 0);
      Raw.put32(memory, marks + at + 4, 0);
      Raw.put32(memory, marks + at + 8, 0);
      Raw.put32(memory, marks + at + 12, 0);
    }
    int to = marks + AssetFormat.MAX_VERTICES;
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    int entry = slot + Slot.VERTICES - Slot.ENTRY_BYTES;
    while (true) {
      do {
        entry = Core.settle(entry + Slot.ENTRY_BYTES);
      } while (!Rows.meet(Raw.s32(memory, entry + Slot.ENTRY_ROWS), probe));
      if (entry == end) {
        return to;
      }
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      to = add(marks, to, corners & Slot.LARGE - 1);
      to = add(marks, to, corners >> 8 & Slot.LARGE - 1);
      to = add(marks, to, corners >> 16 & Slot.LARGE - 1);
      if ((corners & Slot.QUAD) != 0) {
        to = add(marks, to, batch.fourthOf(corners) & Slot.LARGE - 1);
      } else if (entry - textured >= 0 && (corners & Slot.LARGE) == 0) {
        to = add(marks, to, corners >> 24 & Slot.LARGE - 1);
      }
    }
  }

  @Inline
  private int add(int marks, int to, int number) {
    if (Raw.u8(memory, marks + number) != 0) {
      return to;
    }
    Raw.put8(memory, marks + number, 1);
    Raw.put8(memory, to, number);
    return to + 1;
  }
}
