package org.facet3d.engine.frame;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Projection;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.View;

/**
 * Lists blended clusters after the opaque ones, from far to near. When they do not all fit, each
 * round takes the farthest that are left, so the order never depends on the list's size. While it
 * is being sorted, an item keeps its depth where its slot will be.
 */
final class BlendOrder implements BlendedSource {
  private static final long NO_LIMIT = Long.MAX_VALUE;

  private final byte[] memory;
  private final View view;
  private final Projection projection;
  private final ClusterList list;

  /** This round's keys run from the first up to the limit. */
  private long firstKey;

  private long limit;

  BlendOrder(View view, Projection projection, ClusterList list) {
    this.view = view;
    this.projection = projection;
    this.list = list;
    memory = list.memory;
  }

  @Override
  public void beginBand() {
    firstKey = 0;
  }

  @Override
  public boolean gather() {
    if (!list.makeRoom()) {
      return true;
    }
    limit = NO_LIMIT;
    for (int number = 0; number < view.instanceCount; number++) {
      list.range.select(view, number);
      for (int at = list.range.first; at != list.range.end; at += AssetFormat.CLUSTER_BYTES) {
        consider(number, at);
      }
    }
    for (int item = list.end; followsBlended(item); item -= ClusterList.ITEM_BYTES) {
      Raw.put32(memory, item - ClusterList.ITEM_BYTES + ClusterList.SLOT, Slot.NONE);
    }
    firstKey = limit;
    return limit != NO_LIMIT;
  }

  private void consider(int number, int cluster) {
    while (!list.makeRoom()) {
      dropLast();
    }
    int added = list.end;
    list.consider(number, cluster, Batch.BLENDED);
    int end = list.end;
    if (added == end) {
      return;
    }
    // Each instance has a clip space of its own, but all share the near plane.
    long depth = Arithmetic.multiplyLong(list.bounds.depth, view.near) / projection.space.closeNear;
    int rank = View.FARTHEST - (int) Math.max(-View.FARTHEST, Math.min(depth, View.FARTHEST));
    list.end = added;
    for (int item = added; item != end; item += ClusterList.ITEM_BYTES) {
      Raw.put32(memory, item + ClusterList.SLOT, rank);
      long key = keyOf(item);
      if (key >= firstKey && key < limit) {
        insert(item, key);
      }
    }
  }

  /** Moves an item that lies at or after the list's end to its place in the list. */
  private void insert(int item, long key) {
    int at = list.end;
    exchange(at, item);
    list.end += ClusterList.ITEM_BYTES;
    while (followsBlended(at) && keyOf(at - ClusterList.ITEM_BYTES) > key) {
      exchange(at, at - ClusterList.ITEM_BYTES);
      at -= ClusterList.ITEM_BYTES;
    }
  }

  private void dropLast() {
    list.end -= ClusterList.ITEM_BYTES;
    limit = keyOf(list.end);
  }

  private boolean followsBlended(int item) {
    return item != list.first && (flagsOf(item - ClusterList.ITEM_BYTES) & Batch.BLENDED) != 0;
  }

  /** Farther first; then by instance and cluster; and backs before fronts. */
  private long keyOf(int item) {
    int number = Raw.u16(memory, item + ClusterList.INSTANCE);
    int offset =
        Raw.s32(memory, item + ClusterList.CLUSTER) - view.inFrame(number).asset.firstCluster;
    int side = (flagsOf(item) & Batch.BACK) != 0 ? 0 : 1;
    long major = (long) Raw.s32(memory, item + ClusterList.SLOT) << 16 | number;
    return major << 17 | (offset >> 5 & 0xFFFF) << 1 | side;
  }

  private int flagsOf(int item) {
    return Raw.s32(memory, item + ClusterList.ROWS);
  }

  private void exchange(int a, int b) {
    for (int i = 0; i < ClusterList.ITEM_BYTES; i += 4) {
      int word = Raw.s32(memory, a + i);
      Raw.put32(memory, a + i, Raw.s32(memory, b + i));
      Raw.put32(memory, b + i, word);
    }
  }
}
