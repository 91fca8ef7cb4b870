package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

/**
 * The clusters that may be seen in a band of rows, in drawing order. When they do not fit, the band
 * is shortened; when even one strip's do not, they are gathered and drawn in several helpings. A
 * double-sided cluster is listed once for its fronts and once for its backs.
 */
@Hot
final class ClusterList {
  static final int ROWS = 0;
  static final int CLUSTER = 4;

  /** The address of its {@link Slot}, or {@link ClusterCache#NONE}. */
  static final int SLOT = 8;

  static final int INSTANCE = 12;

  /** The groups of columns that it may cover. */
  static final int LEFT = 14;

  static final int RIGHT = 15;
  static final int ITEM_BYTES = 16;

  /** Flags, in the free bits of the rows. */
  static final int BACK = 1;

  static final int MAY_CLIP = 2;

  /** The {@link Styler} draws it. */
  static final int STYLED = 4;

  /** It comes after all that are opaque. */
  static final int BLENDED = 8;

  /** Its slot is that of a {@link LoneWire}. */
  static final int LONE_WIRE = 16;

  private static final int FEW_ITEMS = 20;

  /** The capacity of a list whose worker has about 16 KB. With less, strips need it all. */
  private static final int AMPLE_BYTES = 2048;

  int first;
  int end;

  /** No item reaches above the one row, or down to the other. */
  int highest;

  int lowest;

  /** Whether a band is drawn from its bottom, and so is shortened at its top. */
  boolean upward;

  final byte[] memory;

  /** Null unless there are {@link Effects}. */
  Styler styler;

  private final int capacityBytes;
  private final View view;
  private final Projection projection;
  final ClusterBounds bounds;

  /** The band's rows, counted from {@link Projection#ORIGIN}. */
  private int top;

  private int bottom;
  private int stripRows;
  private int nextInstance;
  private boolean complete;

  /** Whether a cluster has few triangles for its height. */
  private boolean coarse;

  /** In bytes from the asset's first cluster. */
  private int nextCluster;

  ClusterList(byte[] memory, int capacityBytes, View view, Projection projection) {
    this.memory = memory;
    this.capacityBytes = capacityBytes;
    this.view = view;
    this.projection = projection;
    bounds = new ClusterBounds(view, projection);
  }

  /** Starts a band, whose first strip has so many rows. */
  void begin(int top, int bottom, int stripRows) {
    this.top = top;
    this.bottom = bottom;
    this.stripRows = stripRows;
    complete = false;
    nextInstance = 0;
    nextCluster = 0;
    if (styler != null) {
      styler.beginBand();
    }
  }

  /** Moves the list to an offset in the memory. Its items must not have slots. */
  void moveTo(int offset) {
    int length = end - first;
    int to = Raw.address(memory, offset);
    for (int i = 0; i < length; i += ITEM_BYTES) {
      int at = to - first < 0 ? i : length - ITEM_BYTES - i;
      copy(first + at, to + at);
    }
    first = to;
    end = to + length;
  }

  /** What must be left after the list, for the largest slot. */
  int leastCacheBytes() {
    return Slot.MOST_BYTES + (styler == null ? 0 : Styler.MOST_BYTES);
  }

  /** Lit palettes pay where triangles are big, and then there are few clusters. */
  int bytesForPalettes() {
    return coarse && end - first <= FEW_ITEMS * ITEM_BYTES && capacityBytes >= AMPLE_BYTES
        ? LitPalettes.BYTES
        : 0;
  }

  /** Whether all the band's clusters have been gathered. */
  boolean isComplete() {
    return complete;
  }

  /** Whether the band is complete, and includes the rows from one up to another. */
  boolean covers(int from, int to) {
    return complete && from >= top && to <= bottom;
  }

  /** Replaces the items with the band's next ones. */
  void gather() {
    end = first;
    highest = bottom;
    lowest = top;
    coarse = false;
    complete = false;
    for (; nextInstance < view.scene.count; nextInstance++) {
      Instance instance = view.scene.instances[nextInstance];
      Asset asset = instance.asset;
      int size = instance.inView ? asset.clustersEnd - asset.firstCluster : 0;
      for (; nextCluster < size; nextCluster += AssetFormat.CLUSTER_BYTES) {
        if (!makeRoom()) {
          return;
        }
        consider(nextInstance, asset.firstCluster + nextCluster, 0);
      }
      nextCluster = 0;
    }
    complete = styler == null || !styler.gatherBlended();
  }

  /** Adds the sides of a cluster that may be seen, if it is as {@link #BLENDED} as is wanted. */
  void consider(int number, int cluster, int wanted) {
    Instance instance = view.scene.instances[number];
    @Const byte[] bytes = instance.asset.bytes;
    int flags = Raw.u16(bytes, instance.asset.materialOf(cluster) + AssetFormat.MATERIAL_FLAGS);
    int style = styler == null ? 0 : styler.classify(instance, flags);
    if ((style & BLENDED) != wanted) {
      return;
    }
    int bone = instance.boneOf(cluster);
    boolean deformed = Batch.isDeformed(instance, cluster);
    boolean moved = deformed || bone >= 0;
    projection.select(instance, bone);
    boolean fronts = moved || !bounds.facesAway(bytes, cluster, false);
    boolean backs =
        (flags & AssetFormat.DOUBLE_SIDED) != 0
            && (wanted == BLENDED || instance.isLineArt() || !bounds.hidesBacks(instance, cluster))
            && (moved || !bounds.facesAway(bytes, cluster, true));
    if ((fronts || backs) && bounds.measure(instance, cluster, deformed, Rows.probe(top, bottom))) {
      int triangles = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
      coarse |= Rows.bottom(bounds.rows) - Rows.top(bounds.rows) > 4 * triangles;
      if (fronts) {
        add(number, cluster, style);
      }
      if (backs) {
        add(number, cluster, style | BACK);
      }
    }
  }

  private void add(int number, int cluster, int kind) {
    int flags = kind | (bounds.mayClip ? MAY_CLIP : 0);
    Raw.put32(memory, end + ROWS, bounds.rows | flags);
    Raw.put32(memory, end + CLUSTER, cluster);
    Raw.put32(memory, end + SLOT, ClusterCache.NONE);
    Raw.put16(memory, end + INSTANCE, number);
    Raw.put8(memory, end + LEFT, bounds.left >> Strip.GROUP_BITS);
    Raw.put8(memory, end + RIGHT, ((bounds.right - 1) >> Strip.GROUP_BITS) + 1);
    highest = Math.min(highest, Rows.top(bounds.rows));
    lowest = Math.max(lowest, Rows.bottom(bounds.rows));
    end += ITEM_BYTES;
  }

  /** Shortens the band until both sides of another cluster fit, or it is a single strip. */
  boolean makeRoom() {
    while (end - first > capacityBytes - 2 * ITEM_BYTES) {
      int strips = (bottom - top - 1) / stripRows + 1;
      if (strips == 1) {
        return false;
      }
      int rows = (strips * 3 >> 2) * stripRows;
      top = upward ? bottom - rows : top;
      bottom = top + rows;
      int kept = first;
      for (int item = first; item != end; item += ITEM_BYTES) {
        if (Rows.meet(Raw.s32(memory, item + ROWS), Rows.probe(top, bottom))) {
          copy(item, kept);
          kept += ITEM_BYTES;
        }
      }
      end = kept;
    }
    return true;
  }

  /** Copies an item to a place that may overlap it. */
  @NoInline
  private void copy(int from, int to) {
    byte[] memory = this.memory;
    int rows = Raw.s32(memory, from + ROWS);
    int cluster = Raw.s32(memory, from + CLUSTER);
    int slot = Raw.s32(memory, from + SLOT);
    int rest = Raw.s32(memory, from + INSTANCE);
    Raw.put32(memory, to + ROWS, rows);
    Raw.put32(memory, to + CLUSTER, cluster);
    Raw.put32(memory, to + SLOT, slot);
    Raw.put32(memory, to + INSTANCE, rest);
  }
}
