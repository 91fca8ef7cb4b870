package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.math.Fixed;

/** Projects and lights a cluster's vertices into its {@link Slot}. */
@Hot
final class VertexStage {
  private final byte[] memory;
  private final Projection projection;

  VertexStage(byte[] memory, Projection projection) {
    this.memory = memory;
    this.projection = projection;
  }

  /** Projects the vertices of the batch's cluster, from an address in the asset's own format. */
  void project(@Const byte[] source, int from, Batch batch) {
    if (batch.mayClip
        || projection.fixedDivisor != 0
        || !projectQuickly(source, from, batch.vertices, batch.vertexCount)) {
      projectCarefully(source, from, batch);
    }
  }

  /** Projects vertices in perspective, or gives up at one whose depth would need scaling first. */
  @NoInline
  private boolean projectQuickly(@Const byte[] source, int from, int to, int count) {
    byte[] memory = this.memory;
    @Const int[] m = projection.matrix;
    int biasX = unbiased(m, 0);
    int biasY = unbiased(m, 4);
    int biasW = unbiased(m, 8);
    int centerX = projection.centerX;
    int centerY = projection.centerY;
    int scale = projection.nearnessScale;
    int end = to + count * Slot.VERTEX_BYTES;
    do {
      int x = Raw.u16(source, from);
      int y = Raw.u16(source, from + 2);
      int z = Raw.u16(source, from + 4);
      int w = Core.settle(transform(m, 8, x, y, z, biasW));
      if (!Reciprocals.takesDepth(w)) {
        return false;
      }
      int reciprocal = Core.settle(Reciprocals.ofUsualDepth(w));
      putNearness(memory, to, scale, reciprocal);
      int offset = Projection.offset(transform(m, 0, x, y, z, biasX), reciprocal);
      Raw.put16(memory, to + Slot.VERTEX_X, centerX + offset);
      offset = Projection.offset(transform(m, 4, x, y, z, biasY), reciprocal);
      Raw.put16(memory, to + Slot.VERTEX_Y, centerY + offset);
      from += AssetFormat.VERTEX_BYTES;
      to += Slot.VERTEX_BYTES;
    } while (to != end);
    return true;
  }

  /** Projects any vertices, marks those that need clipping, and keeps them all in clip space. */
  private void projectCarefully(@Const byte[] source, int from, Batch batch) {
    @Const int[] m = projection.matrix;
    for (int i = 0; i < batch.vertexCount; i++) {
      int x = Raw.u16(source, from) - AssetFormat.POSITION_BIAS;
      int y = Raw.u16(source, from + 2) - AssetFormat.POSITION_BIAS;
      int z = Raw.u16(source, from + 4) - AssetFormat.POSITION_BIAS;
      int clipX = transform(m, 0, x, y, z, m[3]);
      int clipY = transform(m, 4, x, y, z, m[7]);
      int clipW = transform(m, 8, x, y, z, m[11]);
      if (batch.mayClip) {
        int clip = batch.clipVertex(i);
        Raw.put32(memory, clip, clipX);
        Raw.put32(memory, clip + 4, clipY);
        Raw.put32(memory, clip + 8, clipW);
      }
      int outside = batch.mayClip ? Clipper.outside(projection, clipX, clipY, clipW) : 0;
      if (outside == 0) {
        place(batch.vertex(i), clipX, clipY, clipW);
      } else {
        Raw.put32(memory, batch.vertex(i), outside << 16);
      }
      from += AssetFormat.VERTEX_BYTES;
    }
  }

  /** Projects one point that lies inside all the clipping planes. */
  void place(int vertex, int x, int y, int w) {
    int divisor = Fixed.clamp(projection.divisor(w), 1, Projection.CLIP_LIMIT);
    int up = Reciprocals.bitsShort(divisor);
    int reciprocal = Reciprocals.ofUsualDepth(divisor << up);
    Raw.put16(
        memory,
        vertex + Slot.VERTEX_X,
        projection.centerX + Projection.offset(x << up, reciprocal));
    Raw.put16(
        memory,
        vertex + Slot.VERTEX_Y,
        projection.centerY + Projection.offset(y << up, reciprocal));
    putNearness(memory, vertex, projection.nearnessScale << up, reciprocal);
    if (projection.fixedDivisor != 0) {
      Raw.put32(memory, vertex + Slot.VERTEX_NEARNESS, projection.linearNearness(w) << 5);
    }
  }

  /** Lights projected vertices by their normals. */
  @NoInline
  void light(@Const byte[] source, int from, int to, int count, Sunlight sun) {
    byte[] memory = this.memory;
    int x = sun.x;
    int y = sun.y;
    int z = sun.z;
    int ambient = sun.ambient;
    int bias = -AssetFormat.NORMAL_BIAS * (x + y + z);
    int end = to + count * Slot.VERTEX_BYTES;
    do {
      int product =
          Raw.u8(source, from + AssetFormat.VERTEX_NORMAL) * x
              + Raw.u8(source, from + AssetFormat.VERTEX_NORMAL + 1) * y
              + Raw.u8(source, from + AssetFormat.VERTEX_NORMAL + 2) * z
              + bias;
      Raw.put8(memory, to + Slot.VERTEX_LIGHT, Sunlight.quarters(product, ambient));
      from += AssetFormat.VERTEX_BYTES;
      to += Slot.VERTEX_BYTES;
    } while (to != end);
  }

  /** A point's place along one row of a matrix. */
  @Inline
  static int transform(@Const int[] m, int row, int x, int y, int z, int translation) {
    return m[row] * x + m[row + 1] * y + m[row + 2] * z + translation;
  }

  /**
   * A row's translation for coordinates that still carry their bias. The sums wrap back exactly.
   */
  @Inline
  static int unbiased(@Const int[] m, int row) {
    return m[row + 3] - (m[row] + m[row + 1] + m[row + 2]) * AssetFormat.POSITION_BIAS;
  }

  @Inline
  private static void putNearness(byte[] memory, int vertex, int scale, int reciprocal) {
    Raw.put32(
        memory, vertex + Slot.VERTEX_NEARNESS, Arithmetic.multiplyQ16(scale, reciprocal) << 5);
  }
}
