package org.facet3d.engine.frame;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;

/**
 * Room for transformed clusters. When it runs short, a cluster is transformed in a scratch slot,
 * and only the entries that later strips need are kept. Such a <em>thin</em> slot is a quarter of
 * the size, and {@link UsedVertices} projects again what each strip needs of it.
 */
@Hot
final class ClusterCache {
  private static final int MIN_BLOCK = 8;

  /** The slot that is in nobody's keeping. */
  int scratch;

  private final byte[] memory;
  private int start;
  private int end;

  /** Where the next search begins. */
  private int last;

  /** No gap is this large, as far as is known. */
  private int tooLarge;

  ClusterCache(byte[] memory) {
    this.memory = memory;
  }

  /** Whether a slot has no vertices. */
  @Inline
  static boolean isThin(byte[] memory, int slot) {
    return Raw.s32(memory, slot + Slot.SOLID_ENTRIES) == slot + Slot.VERTICES;
  }

  /**
   * Forgets all slots, and takes the memory between two addresses with a scratch slot of some size.
   */
  void reset(int from, int to, int scratchBytes) {
    scratch = from;
    start = from + scratchBytes;
    end = to - start < MIN_BLOCK ? start : to;
    last = start;
    tooLarge = Integer.MAX_VALUE;
    if (start != end) {
      markFree(start, end - start);
    }
  }

  /** Has the next search begin at the start, where the last strip's slots have left gaps. */
  @Inline
  void rewind() {
    last = start;
    tooLarge = Integer.MAX_VALUE;
  }

  /** Finds a slot of at least this size for an item of the list, or else gives the scratch one. */
  @Inline
  int take(int item, int size) {
    int slot = find(item, size);
    return slot == Slot.NONE ? scratch : slot;
  }

  /** Gives back the part of a slot that has just been filled, from an address on. */
  @Inline
  void trim(int slot, int used) {
    if (slot == scratch) {
      Raw.put32(memory, slot + Slot.SIZE, used - slot);
    } else {
      cut(slot, used);
    }
  }

  @Inline
  void release(int slot) {
    tooLarge = Math.max(tooLarge, Raw.s32(memory, slot + Slot.SIZE) + 1);
    Raw.put32(memory, Raw.s32(memory, slot + Slot.OWNER) + ClusterList.SLOT, Slot.NONE);
    Raw.put32(memory, slot + Slot.OWNER, Slot.NONE);
  }

  /**
   * Keeps what it can of the scratch slot for an item, and makes other slots thin if need be.
   *
   * @param wanted the rows in which that item will be drawn, as a {@link Rows#probe}
   * @param left the same for any item
   */
  @NoInline
  @Hot
  void keep(int item, int wanted, int left) {
    byte[] memory = this.memory;
    boolean thin = Raw.u8(memory, scratch + Slot.MAY_BE_THIN) != 0;
    int size = Raw.s32(memory, scratch + Slot.SIZE);
    int slot = find(item, size);
    if (slot != Slot.NONE) {
      thin = false;
    } else if (thin) {
      size =
          Slot.VERTICES
              + Slot.STOP_BYTES
              + Raw.s32(memory, scratch + Slot.ENTRIES_END)
              - Raw.s32(memory, scratch + Slot.SOLID_ENTRIES);
      slot = find(item, size);
    }
    for (int other = start;
        slot == Slot.NONE && other != end;
        other += Raw.s32(memory, other + Slot.SIZE)) {
      if (!isFree(other) && Raw.u8(memory, other + Slot.MAY_BE_THIN) != 0) {
        makeThin(other, other, left);
        // Only the gap after it has grown.
        int gap = other + Raw.s32(memory, other + Slot.SIZE);
        if (gap != end && isFree(gap)) {
          last = gap;
          tooLarge = Math.max(tooLarge, join(gap) - gap + 1);
          slot = find(item, size);
        }
      }
    }
    if (slot != Slot.NONE && thin) {
      makeThin(scratch, slot, wanted);
    } else if (slot != Slot.NONE) {
      copyScratch(slot, size);
    }
  }

  @Inline
  private void copyScratch(int slot, int size) {
    byte[] memory = this.memory;
    int from = scratch;
    for (int at = Slot.SOLID_ENTRIES; at < size; at += 4) {
      Raw.put32(memory, slot + at, Raw.s32(memory, from + at));
    }
    for (int field = Slot.SOLID_ENTRIES; field <= Slot.ENTRIES_END; field += 4) {
      Raw.put32(memory, slot + field, Raw.s32(memory, slot + field) + slot - from);
    }
    cut(slot, slot + size);
  }

  /** Fills a slot with the entries of itself or another that meet some rows. */
  @NoInline
  @Hot
  private void makeThin(int from, int slot, int probe) {
    byte[] memory = this.memory;
    int first = Raw.s32(memory, from + Slot.SOLID_ENTRIES);
    int textured = Raw.s32(memory, from + Slot.TEXTURED_ENTRIES);
    int stop = Raw.s32(memory, from + Slot.ENTRIES_END);
    Raw.put32(memory, slot + Slot.MIPMAP, Raw.u16(memory, from + Slot.MIPMAP));
    Raw.put32(memory, slot + Slot.SOLID_ENTRIES, slot + Slot.VERTICES);
    int to = copyEntries(first, textured, slot + Slot.VERTICES, probe);
    Raw.put32(memory, slot + Slot.TEXTURED_ENTRIES, to);
    to = copyEntries(textured, stop, to, probe);
    Raw.put32(memory, slot + Slot.ENTRIES_END, to);
    Raw.put32(memory, to, Rows.ALL);
    cut(slot, to + Slot.STOP_BYTES);
  }

  @Inline
  private int copyEntries(int entry, int stop, int to, int probe) {
    byte[] memory = this.memory;
    for (; entry != stop; entry += Slot.ENTRY_BYTES) {
      int rows = Raw.s32(memory, entry + Slot.ENTRY_ROWS);
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if (Rows.meet(rows, probe)) {
        Raw.put32(memory, to + Slot.ENTRY_ROWS, rows);
        Raw.put32(memory, to + Slot.ENTRY_CORNERS, corners);
        to += Slot.ENTRY_BYTES;
      }
    }
    return to;
  }

  /** Gives an item the next gap of at least this size, or returns {@link Slot#NONE}. */
  @NoInline
  @Hot
  private int find(int item, int size) {
    byte[] memory = this.memory;
    if (size >= tooLarge) {
      return Slot.NONE;
    }
    int end = this.end;
    int block = last;
    int stop = end;
    boolean wrapped = last == start;
    while (true) {
      if (block - stop >= 0) {
        if (wrapped) {
          tooLarge = size;
          return Slot.NONE;
        }
        // Slots before the last one taken may have gone since.
        wrapped = true;
        stop = last;
        block = start;
        last = start;
      }
      int next = block + Raw.s32(memory, block + Slot.SIZE);
      if (isFree(block)) {
        next = join(block);
        if (next - block >= size) {
          Raw.put32(memory, block + Slot.OWNER, item);
          Raw.put32(memory, item + ClusterList.SLOT, block);
          last = block;
          return block;
        }
      }
      block = next;
    }
  }

  /** Adds to a gap those that follow it, and returns its end. */
  @Inline
  private int join(int gap) {
    int next = gap + Raw.s32(memory, gap + Slot.SIZE);
    while (next != end && isFree(next)) {
      next += Raw.s32(memory, next + Slot.SIZE);
    }
    Raw.put32(memory, gap + Slot.SIZE, next - gap);
    return next;
  }

  @Inline
  private boolean isFree(int block) {
    return Raw.s32(memory, block + Slot.OWNER) == Slot.NONE;
  }

  @Inline
  private void cut(int slot, int used) {
    int spare = slot + Raw.s32(memory, slot + Slot.SIZE) - used;
    if (spare >= MIN_BLOCK) {
      Raw.put32(memory, slot + Slot.SIZE, used - slot);
      markFree(used, spare);
    }
  }

  @Inline
  private void markFree(int block, int size) {
    Raw.put32(memory, block + Slot.SIZE, size);
    Raw.put32(memory, block + Slot.OWNER, Slot.NONE);
  }
}
