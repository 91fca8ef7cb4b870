package org.facet3d.engine.frame;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.lines.LinePainter;
import org.facet3d.engine.raster.SpanBuffer;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.LitPalettes;

/**
 * Divides a worker's memory between strips, cache, lit palettes and the span buffer for one frame.
 * Tall strips set up each triangle less often, but a cluster that the cache cannot keep is
 * transformed again for every strip.
 */
@Cold
final class StripPlan {
  /** The demand on the cache is estimated at this many rows, evenly spread. */
  private static final int SAMPLES = 16;

  /** Each height that is tried is more than the last by itself over two to this power. */
  private static final int STEP_BITS = 4;

  /** Demand is counted in units of two to this power bytes, so that costs fit an int. */
  private static final int UNIT_BITS = 5;

  /** What a byte costs that the cache lacks, against one in it: of vertices, and of entries. */
  private static final int THIN_COST = 2;

  private static final int REFILL_COST = 8;

  /** About what each triangle adds to a thin slot. */
  private static final int THIN_BYTES = 2;

  /** About what the cache loses in gaps. */
  private static final int SLACK_BYTES = 512;

  /** What a strip costs whatever it shows, on the same scale. */
  private static final int STRIP_COST = 8;

  /** About what effects add to a slot for each vertex, and as much again for highlights. */
  private static final int STYLED_BYTES = 4;

  /** What a segment in each row of a window takes of the span buffer's pool, and its polygon. */
  private static final int ROW_BYTES = SpanBuffer.SEGMENT_BYTES + 2;

  private static final int POLYGON_BYTES = Surface.PLAIN_BYTES;

  /** Where there are few coarse clusters, their estimate may be far too low. */
  private static final int SPARE_QUARTERS = 29;

  /** Lit palettes have up to the memory over two to this power. */
  private static final int PALETTE_FRACTION_BITS = 3;

  /** Null unless this frame draws line art as lines. */
  LinePainter lineArt;

  /** What {@link #choose} found: the height of strips, and the bytes at the end of the memory. */
  int rows;

  int poolBytes;
  int paletteBytes;

  /** The size of the cache's scratch slot. */
  int scratchBytes;

  /** The demand if all slots are whole, and if all are as thin as they can be. */
  private final int[] demands = new int[SAMPLES];

  private final int[] thinDemands = new int[SAMPLES];

  /** Quarters of the segments that a row of the span buffer may get. */
  private final int[] segments = new int[SAMPLES];

  private boolean anyCoarse;

  /** How many lit palettes would be of use. */
  private int palettes;

  /**
   * Finds the cheapest division for a list that holds all the clusters in a range of rows, and
   * tells whether the list leaves room for any.
   */
  boolean choose(ClusterList list, View view, Strip strip, int from, int to, int memoryBytes) {
    measure(list, view, from, to);
    int visits = 0;
    int peak = 0;
    int busiest = 0;
    int allSegments = 0;
    for (int i = 0; i < SAMPLES; i++) {
      visits += STRIP_COST + demands[i] + 4 * segments[i];
      peak = Math.max(peak, demands[i]);
      busiest = Math.max(busiest, segments[i]);
      allSegments += segments[i];
    }
    // A window that is busier than this is merely cut in two.
    busiest = !anyCoarse ? 0 : ((busiest + allSegments / SAMPLES) * 11 >> 4) + SPARE_QUARTERS;
    int spare = memoryBytes - (list.end - list.first);
    int minPool = anyCoarse ? Surfaces.minPoolBytes(strip.width) : Surfaces.UNUSED_POOL_BYTES;
    int free = spare - strip.bytesFor(view.samples) - scratchBytes - minPool;
    paletteBytes =
        LitPalettes.bytesWithin(Math.min(free, spare >> PALETTE_FRACTION_BITS), palettes);
    spare -= paletteBytes;
    rows = view.samples;
    poolBytes = minPool;
    int min = Integer.MAX_VALUE;
    for (int tried = rows;
        tried <= to - from;
        tried += (tried >> STEP_BITS) + view.samples & -view.samples) {
      int window = Math.min(tried, SpanBuffer.MAX_ROWS);
      int pool = Math.max(busiest * (window * ROW_BYTES + POLYGON_BYTES) >> 4 << 2, minPool);
      pool = Math.max(Math.min(Math.min(pool, spare >> 3 << 2), SpanBuffer.MAX_BYTES), minPool);
      int room = spare - strip.bytesFor(tried) - pool - scratchBytes;
      if (room < 0) {
        break;
      }
      int kept = room - SLACK_BYTES >> UNIT_BITS;
      int cost = visits;
      for (int i = 0; peak > kept && i < SAMPLES; i++) {
        int lacking = Math.max(demands[i] - kept, 0);
        // The first bytes that are lacking cost more, since whole slots are then cut down.
        cost +=
            THIN_COST * lacking
                + Math.min(lacking, 3 * demands[i] >> 4)
                + REFILL_COST * Math.max(thinDemands[i] - kept, 0);
      }
      cost /= tried;
      if (cost - (cost >> 3) > min) {
        // Past the cheapest height, the cost only grows.
        break;
      }
      if (cost <= min) {
        min = cost;
        rows = tried;
        // What the cache can spare makes the span buffer less likely to run out.
        int spared = anyCoarse ? Math.max(kept - peak, 0) << UNIT_BITS - 1 : 0;
        poolBytes = Math.min(pool + spared, SpanBuffer.MAX_BYTES);
      }
    }
    return free >= 0;
  }

  private void measure(ClusterList list, View view, int from, int to) {
    @Const byte[] memory = list.memory;
    for (int i = 0; i < SAMPLES; i++) {
      demands[i] = 0;
      thinDemands[i] = 0;
      segments[i] = 0;
    }
    anyCoarse = false;
    int largest = 0;
    palettes = 0;
    int perRow = (SAMPLES << 16) / (to - from);
    for (int item = list.first; item != list.end; item += ClusterList.ITEM_BYTES) {
      InstanceData instance = view.inFrame(Raw.u16(memory, item + ClusterList.INSTANCE));
      @Const byte[] bytes = instance.asset.bytes;
      int cluster = Raw.s32(memory, item + ClusterList.CLUSTER);
      // About half of a cluster's triangles get an entry.
      int rows = Raw.s32(memory, item + ClusterList.ROWS);
      int perVertex =
          Slot.VERTEX_BYTES
              + ((rows & Batch.STYLED) == 0 ? 0 : STYLED_BYTES << Integer.signum(instance.shine));
      int triangles = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
      int vertices = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT);
      int entryBytes =
          lineArt != null && instance.isLineArt()
              ? lineArt.bytesForEntries(instance, cluster)
              : triangles * Slot.ENTRY_BYTES;
      int size = vertices * perVertex + (entryBytes >> 1) + Slot.VERTICES + 16;
      // Each strip needs many of a coarse cluster's vertices, so it counts as less thin than it is.
      int thin =
          !ClusterPainter.mayBeThin(instance, cluster, rows)
              ? size
              : (rows & Batch.COARSE) != 0
                  ? 3 * size >> 3
                  : triangles * THIN_BYTES + Slot.VERTICES + 16;
      largest =
          Math.max(
              largest,
              vertices
                      * (Slot.VERTEX_BYTES
                          + (instance.pose() == null ? 0 : AssetFormat.VERTEX_BYTES))
                  + Math.max(entryBytes, UsedVertices.BYTES)
                  + ((rows & Batch.STYLED) != 0 ? list.extraSlotBytes : 0));
      int quarters = 0;
      if ((rows & Batch.COARSE) != 0) {
        boolean flat = ClusterList.isFlatTexture(instance, cluster);
        quarters = flat ? 4 + (triangles >> 2) : 3 + (5 * triangles >> 5);
        anyCoarse = true;
        if (flat) {
          palettes = LitPalettes.MAX;
        } else if (!list.anyFine && ClusterList.isTextured(bytes, cluster)) {
          // Under smooth light, only the side in shadow has one level.
          palettes = Math.max(palettes, 1);
        }
      }
      int top = Rows.top(rows) - ClipSpace.ORIGIN - from;
      int bottom = Rows.bottom(rows) - ClipSpace.ORIGIN - from;
      // A slot is given up at its last triangle, well above the bottom of its bounds.
      bottom = Math.min(bottom - ((bottom - top) >> 3), to - from);
      for (int i = Math.max(top, 0) * perRow >> 16; i < bottom * perRow >> 16; i++) {
        demands[i] += size >> UNIT_BITS;
        thinDemands[i] += thin >> UNIT_BITS;
        segments[i] += quarters;
      }
    }
    scratchBytes = Slot.VERTICES + largest + Slot.STOP_BYTES + 3 & ~3;
  }
}
