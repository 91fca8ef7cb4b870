package org.facet3d.engine.frame;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Slot;

/**
 * Room for transformed clusters. When it runs short, the slots at its end move into gaps or give
 * way, so that the rest last from strip to strip instead of all being replaced in turn.
 */
@Hot
final class ClusterCache {

  private static final int MIN_BLOCK = 8;

  private final byte[] memory;
  private int start;
  private int end;
  private int last;

  ClusterCache(byte[] memory) {
    this.memory = memory;
  }

  /** Forgets all slots, and takes the memory between two addresses. */
  void reset(int start, int end) {
    this.start = start;
    this.end = end;
    last = start;
    markFree(start, end - start);
  }

  /** Has the next search begin at the start, where the last strip's slots have left gaps. */
  @Inline
  void rewind() {
    last = start;
  }

  /** Finds a slot of at least this size for an item of the list. */
  int take(int item, int size) {
    // The gaps before the last slot taken were too small, so look past it first.
    byte[] memory = this.memory;
    int end = this.end;
    int run = last;
    int block = last;
    while (block - run < size && block != end) {
      int next = block + Raw.s32(memory, block + Slot.SIZE);
      run = Raw.s32(memory, block + Slot.OWNER) == Slot.NONE ? run : next;
      block = next;
    }
    if (block - run < size) {
      run = start;
      block = start;
    }
    int widest = start;
    int widestEnd = start;
    while (block - run < size && block != end) {
      int next = block + Raw.s32(memory, block + Slot.SIZE);
      if (Raw.s32(memory, block + Slot.OWNER) != Slot.NONE) {
        if (end - next >= size) {
          if (block - run > widestEnd - widest) {
            widest = run;
            widestEnd = block;
          }
          run = next;
        } else if (next - block <= widestEnd - widest) {
          widest = move(block, widest, widestEnd);
        } else {
          release(block);
        }
      }
      block = next;
    }
    Raw.put32(memory, run + Slot.SIZE, block - run);
    Raw.put32(memory, run + Slot.OWNER, item);
    Raw.put32(memory, item + ClusterList.SLOT, run);
    last = run;
    return run;
  }

  /** Gives back the part of a slot from an address on. */
  void trim(int slot, int used) {
    int spare = slot + Raw.s32(memory, slot + Slot.SIZE) - used;
    if (spare >= MIN_BLOCK) {
      Raw.put32(memory, slot + Slot.SIZE, used - slot);
      markFree(used, spare);
    }
  }

  @Inline
  void release(int slot) {
    Raw.put32(memory, Raw.s32(memory, slot + Slot.OWNER) + ClusterList.SLOT, Slot.NONE);
    Raw.put32(memory, slot + Slot.OWNER, Slot.NONE);
  }

  /**
   * Moves a slot to the start of a gap that is at least as large, and returns what is left of that.
   */
  private int move(int slot, int gap, int gapEnd) {
    int size = Raw.s32(memory, slot + Slot.SIZE);
    for (int i = 0; i < size; i += 4) {
      int word = Raw.s32(memory, slot + i);
      Raw.put32(memory, gap + i, word);
    }
    for (int field = Slot.SOLID_ENTRIES; field <= Slot.ENTRIES_END; field += 4) {
      Raw.put32(memory, gap + field, Raw.s32(memory, gap + field) + gap - slot);
    }
    Raw.put32(memory, Raw.s32(memory, gap + Slot.OWNER) + ClusterList.SLOT, gap);
    Raw.put32(memory, gap + Slot.SIZE, gapEnd - gap);
    trim(gap, gap + size);
    return gap + size;
  }

  private void markFree(int block, int size) {
    Raw.put32(memory, block + Slot.SIZE, size);
    Raw.put32(memory, block + Slot.OWNER, Slot.NONE);
  }
}
