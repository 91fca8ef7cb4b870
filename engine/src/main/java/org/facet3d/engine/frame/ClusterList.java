package org.facet3d.engine.frame;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.geometry.BandSides;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.ClusterBounds;
import org.facet3d.engine.geometry.ClusterRange;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Projection;
import org.facet3d.engine.geometry.Reciprocals;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Styler;

/**
 * The clusters that may be seen in a band of rows, in drawing order. When they do not fit, the band
 * is shortened; when even one strip's do not, they are gathered and drawn in several rounds. A
 * double-sided cluster is listed once for its fronts and once for its backs.
 */
@Hot
@Cold
final class ClusterList {
  /** With the flags of {@link Batch} in its free bits. */
  static final int ROWS = 0;

  static final int CLUSTER = 4;

  /** The address of its {@link Slot}, or {@link Slot#NONE}. */
  static final int SLOT = 8;

  static final int INSTANCE = 12;

  /** The groups of columns that it may cover. */
  static final int LEFT = 14;

  static final int RIGHT = 15;
  static final int ITEM_BYTES = 16;

  /**
   * A cluster is coarse if its usual triangle would be this many pixels long, seen squarely.
   * Textured quads at one light level gain most from the span buffer.
   */
  private static final int COARSE_SOLID_SIDE = 96;

  private static final int COARSE_TEXTURE_SIDE = 26;

  /** A smooth texture gains only once it needs perspective, which is about here. */
  private static final int COARSE_PIXELS_TIMES_TEXELS = 512;

  private static final int COARSE_QUAD_SIDE = 18;

  /** With more bytes of clusters than this, it pays to test each against the band's sides first. */
  private static final int MANY_CLUSTER_BYTES = 8 * AssetFormat.CLUSTER_BYTES;

  int first;
  int end;

  /** No item reaches above the one row, or down to the other. */
  int highest;

  int lowest;

  /** Whether a band is drawn from its bottom, and so is shortened at its top. */
  boolean upward;

  final byte[] memory;

  /** Null unless there are {@code Effects}. */
  Styler styler;

  BlendedSource blended;

  /** What effects or line art may add to a slot. */
  int extraSlotBytes;

  /** Whether a cluster that was considered since the frame began is blended, or is not coarse. */
  boolean anyBlended;

  boolean anyFine;

  private int capacityBytes;
  private final View view;
  private final Projection projection;
  final ClusterBounds bounds;
  final BandSides sides;
  final ClusterRange range = new ClusterRange();

  /** The band's rows, counted from {@link ClipSpace#ORIGIN}. */
  private int top;

  private int bottom;
  private int stripRows;
  private int nextInstance;
  private boolean complete;

  /** How many rounds of the band have been gathered. */
  private int rounds;

  /** In bytes from the instance's first cluster. */
  private int nextCluster;

  ClusterList(byte[] memory, View view, Projection projection) {
    this.memory = memory;
    this.view = view;
    this.projection = projection;
    bounds = new ClusterBounds(view, projection);
    sides = new BandSides(view, projection);
  }

  /** Starts a band, whose first strip has so many rows. */
  void begin(int top, int bottom, int stripRows) {
    this.top = top;
    this.bottom = bottom;
    this.stripRows = stripRows;
    complete = false;
    nextInstance = 0;
    nextCluster = 0;
    rounds = 0;
    if (blended != null) {
      blended.beginBand();
    }
  }

  /** Has the list take up to so many bytes, and shortens its band if it has more. */
  void limit(int bytes) {
    capacityBytes = bytes;
    complete &= makeRoom();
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
  int minCacheBytes() {
    return Slot.MAX_BYTES + extraSlotBytes;
  }

  /** Whether all the band's clusters have been gathered. */
  boolean isComplete() {
    return complete;
  }

  /** Whether they all came in one round, and so are all in the list. */
  boolean isWhole() {
    return complete && rounds == 1;
  }

  /** Whether the list is whole, and its band includes the rows from one up to another. */
  @Hot
  boolean covers(int from, int to) {
    return isWhole() && from >= top && to <= bottom;
  }

  /** Replaces the items with the band's next ones. */
  void gather() {
    end = first;
    highest = bottom;
    lowest = top;
    complete = false;
    rounds++;
    for (; nextInstance < view.instanceCount; nextInstance++) {
      if (!gatherFrom(range.select(view, nextInstance))) {
        return;
      }
      nextCluster = 0;
    }
    complete = !anyBlended || !blended.gather();
  }

  /** Goes on through an instance's opaque clusters, and tells whether there was room for all. */
  private boolean gatherFrom(InstanceData instance) {
    AssetData asset = instance.asset;
    int size = range.end - range.first;
    boolean many = size > MANY_CLUSTER_BYTES && instance.pose() == null;
    int rows = 0;
    for (; nextCluster < size; nextCluster += AssetFormat.CLUSTER_BYTES) {
      if (many && rows != bottom - top) {
        rows = bottom - top;
        projection.select(instance, -1);
        sides.fit(top, bottom);
      }
      int cluster = range.first + nextCluster;
      if (many && sides.exclude(asset.bytes, cluster)) {
        continue;
      }
      if (isFull() && !makeRoom()) {
        return false;
      }
      consider(nextInstance, cluster, 0);
    }
    return true;
  }

  @Inline
  private boolean isFull() {
    return end - first > capacityBytes - 2 * ITEM_BYTES;
  }

  /**
   * Adds the sides of a cluster that may be seen, if it is as {@link Batch#BLENDED} as is wanted.
   */
  void consider(int number, int cluster, int wanted) {
    InstanceData instance = view.inFrame(number);
    @Const byte[] bytes = instance.asset.bytes;
    int style = styler == null ? 0 : styler.classify(instance, cluster);
    if ((style & Batch.BLENDED) != wanted) {
      anyBlended = true;
      return;
    }
    int flags = Raw.u16(bytes, instance.asset.materialOf(cluster) + AssetFormat.MATERIAL_FLAGS);
    int bone = instance.boneOf(cluster);
    boolean deformed = Batch.isDeformed(instance, cluster);
    boolean moved = deformed || bone >= 0;
    projection.select(instance, bone);
    boolean fronts = moved || !bounds.facesAway(bytes, cluster, false);
    boolean backs =
        (flags & AssetFormat.DOUBLE_SIDED) != 0
            && (wanted != 0 || instance.isLineArt() || !bounds.hidesBacks(instance, cluster))
            && (moved || !bounds.facesAway(bytes, cluster, true));
    boolean mayBeCoarse = style < Styler.SEE_THROUGH && !instance.isLineArt();
    if (!(fronts || backs)
        || !bounds.measure(instance, cluster, deformed, Rows.probe(top, bottom), mayBeCoarse)) {
      return;
    }
    int fogged = styler == null ? 0 : styler.classifyByFog(bounds);
    if (fogged == Styler.LOST_IN_FOG) {
      return;
    }
    int kind = (style & Rows.FREE_BITS) | fogged | (bounds.mayClip ? Batch.MAY_CLIP : 0);
    if (bounds.close) {
      kind |= Batch.CLOSE;
    } else if (mayBeCoarse && isCoarse(instance, cluster, (kind & Batch.STYLED) != 0)) {
      kind |= Batch.COARSE | Batch.HAS_LARGE;
    } else {
      anyFine = true;
    }
    if (fronts) {
      add(number, cluster, kind);
    }
    if (backs) {
      add(number, cluster, kind | Batch.BACK);
    }
  }

  /** Whether a cluster is mostly textured, and each of its triangles has one light level. */
  static boolean isFlatTexture(InstanceData instance, int cluster) {
    int flags =
        Raw.u16(
            instance.asset.bytes, instance.asset.materialOf(cluster) + AssetFormat.MATERIAL_FLAGS);
    return isTextured(instance.asset.bytes, cluster) && !Batch.isSmooth(instance, flags);
  }

  @Inline
  static boolean isTextured(@Const byte[] bytes, int cluster) {
    return 2 * Raw.u8(bytes, cluster + AssetFormat.CLUSTER_SOLID_COUNT)
        < Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
  }

  @Inline
  private boolean isCoarse(InstanceData instance, int cluster, boolean styled) {
    AssetData asset = instance.asset;
    int pixels = COARSE_SOLID_SIDE;
    if (isFlatTexture(instance, cluster)) {
      pixels = asset.isMostlyQuads(cluster) ? COARSE_QUAD_SIDE : COARSE_TEXTURE_SIDE;
    } else if (isTextured(asset.bytes, cluster)) {
      pixels = smoothSide(asset, cluster);
    }
    // The effects take longer over each run.
    pixels += styled ? pixels >> 1 : 0;
    // Mixing the two ways costs more than either, so a cluster leans towards its model's mean.
    boolean mostlyCoarse = bounds.spansMoreAtMiddle(asset.meanSide, pixels + (pixels >> 2));
    return bounds.spansMore(
        asset.triangleSide(cluster), mostlyCoarse ? pixels - (pixels >> 2) : 2 * pixels);
  }

  private void add(int number, int cluster, int flags) {
    Raw.put32(memory, end + ROWS, bounds.rows | flags);
    Raw.put32(memory, end + CLUSTER, cluster);
    Raw.put32(memory, end + SLOT, Slot.NONE);
    Raw.put16(memory, end + INSTANCE, number);
    Raw.put8(memory, end + LEFT, bounds.left >> Strip.GROUP_BITS);
    Raw.put8(memory, end + RIGHT, ((bounds.right - 1) >> Strip.GROUP_BITS) + 1);
    highest = Math.min(highest, Rows.top(bounds.rows));
    lowest = Math.max(lowest, Rows.bottom(bounds.rows));
    end += ITEM_BYTES;
  }

  /** Shortens the band until both sides of another cluster fit, or it is a single strip. */
  boolean makeRoom() {
    while (isFull()) {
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

  /** The side at which a smooth texture is coarse, going by the cluster's last triangle. */
  private static int smoothSide(AssetData asset, int cluster) {
    int texels = Raw.u8(asset.bytes, ClusterLayout.firstVertex(asset.bytes, cluster) - 1) + 1;
    int side = Reciprocals.ofLength(texels) * COARSE_PIXELS_TIMES_TEXELS >> 20;
    return Math.min(Math.max(side, COARSE_TEXTURE_SIDE), COARSE_SOLID_SIDE);
  }
}
