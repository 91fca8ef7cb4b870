package org.facet3d.engine.shadow;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Clipper;
import org.facet3d.engine.geometry.ClusterBounds;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Polygon;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.shade.Tools;

/** Draws flattened instances into the {@link OutlineMask}, while a worker's memory is idle. */
@Hot
final class OutlineCaster {
  private final Tools tools;
  private final byte[] memory;
  private final Batch batch;
  private final OutlineMask mask;
  private final ClusterBounds bounds;

  /** Whether the cluster last found casts a shadow with its back faces too. */
  private boolean twoSided;

  OutlineCaster(Tools tools, OutlineMask mask) {
    this.tools = tools;
    this.mask = mask;
    memory = tools.memory;
    batch = tools.batch;
    bounds = new ClusterBounds(tools.view, tools.projection);
  }

  /** Fits the mask round those of a list of outlines that are seen, and draws them. */
  void cast(Outline first) {
    tools.projection.instance = null;
    batch.materialUser = null;
    pass(first, false);
    if (!mask.region.isEmpty()) {
      mask.begin();
      pass(first, true);
    }
  }

  private void pass(Outline first, boolean draws) {
    for (Outline outline = first; outline != null; outline = outline.next) {
      InstanceData image = outline.flattened.image;
      int end = outline.seen ? outline.clusters.end : outline.clusters.first;
      for (int at = outline.clusters.first; at != end; at += AssetFormat.CLUSTER_BYTES) {
        outline.flattened.aim(tools.projection, at);
        if (!find(image, at)) {
          continue;
        }
        if (draws) {
          draw(image, at);
        } else {
          int rows = bounds.rows;
          mask.region.include(bounds.left, Rows.top(rows), bounds.right, Rows.bottom(rows));
        }
      }
    }
  }

  /** Measures a cluster, and tells whether it may cast a shadow on the panel. */
  private boolean find(InstanceData image, int cluster) {
    @Const byte[] bytes = image.asset.bytes;
    int flags = Raw.u16(bytes, image.asset.materialOf(cluster) + AssetFormat.MATERIAL_FLAGS);
    boolean deformed = Batch.isDeformed(image, cluster);
    boolean moved = deformed || image.boneOf(cluster) >= 0;
    twoSided = (flags & AssetFormat.DOUBLE_SIDED) != 0 && !bounds.hidesBacks(image, cluster);
    int panel = Rows.probe(ClipSpace.ORIGIN, ClipSpace.ORIGIN + tools.view.height);
    return (twoSided || moved || !bounds.facesAway(bytes, cluster, false))
        && bounds.measure(image, cluster, deformed, panel, true);
  }

  private void draw(InstanceData image, int cluster) {
    batch.select(image, cluster, Batch.CLOSE | (bounds.mayClip ? Batch.MAY_CLIP : 0));
    batch.vertices = Raw.address(memory, 0);
    int end = batch.vertex(batch.vertexCount);
    @Const byte[] source = batch.bytes;
    int from = batch.storedVertices();
    if (Batch.isDeformed(image, cluster)) {
      source = memory;
      from = end;
      image.pose().deform(cluster, false, memory, from);
    }
    batch.aim(tools.projection);
    tools.vertexStage.project(source, from, batch);
    if (batch.mayClip) {
      drawClipped();
      return;
    }
    if (mask.columnBits != 0) {
      for (int vertex = batch.vertices; vertex != end; vertex += Slot.VERTEX_BYTES) {
        Raw.put32(memory, vertex, mask.toBlocks(Raw.s32(memory, vertex)));
      }
    }
    drawWhole();
  }

  @NoInline
  private void drawWhole() {
    byte[] memory = this.memory;
    @Const byte[] bytes = batch.bytes;
    int vertices = batch.vertices;
    int side = litSide();
    int end = batch.storedVertices();
    for (int at = batch.triangles; at != end; at += AssetFormat.TRIANGLE_BYTES) {
      int a = Raw.s32(memory, vertices + Raw.u8(bytes, at) * Slot.VERTEX_BYTES);
      int b = Raw.s32(memory, vertices + Raw.u8(bytes, at + 1) * Slot.VERTEX_BYTES);
      int c = Raw.s32(memory, vertices + Raw.u8(bytes, at + 2) * Slot.VERTEX_BYTES);
      int spread = (a ^ b) | (a ^ c);
      if (isLit(a, b, c, side) && spread >>> 20 != 0 && spread << 16 >>> 20 != 0) {
        mask.fill(a, b, c);
      }
    }
  }

  @NoInline
  private void drawClipped() {
    Clipper clipper = tools.polygon.clipper;
    int end = batch.storedVertices();
    for (int at = batch.triangles; at != end; at += AssetFormat.TRIANGLE_BYTES) {
      int corners = Raw.s32(batch.bytes, at);
      int outside = -1;
      for (int corner = 0; corner < 3; corner++) {
        outside &= batch.planesOutside(memory, corners >> 8 * corner & 0xFF);
      }
      if (outside != 0) {
        continue;
      }
      clipper.clip(tools.projection, batch, memory, corners, 3);
      for (int i = 2; i < clipper.count; i++) {
        int a = mask.toBlocks(clipper.place(0));
        int b = mask.toBlocks(clipper.place(i - 1));
        int c = mask.toBlocks(clipper.place(i));
        if (isLit(a, b, c, litSide())) {
          mask.fill(a, b, c);
        }
      }
    }
  }

  /** The sign of the area of a triangle that casts no shadow, or 0 if all do. */
  @Inline
  private int litSide() {
    return twoSided ? 0 : tools.projection.mirrored ? -1 : 1;
  }

  @Inline
  private static boolean isLit(int a, int b, int c, int side) {
    return Polygon.area(a, b, c) * side <= 0;
  }
}
