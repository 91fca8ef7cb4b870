package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;

/** Projects a cluster's vertices into its {@link Slot}. */
@Hot
@Internal
public final class VertexStage {
  private final byte[] memory;
  private final Projection projection;

  public VertexStage(byte[] memory, Projection projection) {
    this.memory = memory;
    this.projection = projection;
  }

  /** Projects the vertices of the batch's cluster, from an address in the asset's own format. */
  @Hot
  public void project(@Const byte[] source, int from, Batch batch) {
    @Const byte[] bytes = batch.bytes;
    int stored = batch.storedVertices();
    int originals = batch.vertexCount - ClusterLayout.twinCount(bytes, stored, batch.vertexCount);
    if (batch.mayClip
        || projection.space.fixedDivisor != 0
        || !projectQuickly(projection.biased, source, from, batch.vertices, originals)) {
      projectCarefully(source, from, batch, originals);
    }
    byte[] memory = this.memory;
    int vertices = batch.vertices;
    int end = batch.vertex(batch.vertexCount);
    int twin = stored + originals * AssetFormat.VERTEX_BYTES + AssetFormat.VERTEX_ORIGINAL;
    for (int to = batch.vertex(originals); to != end; to += Slot.VERTEX_BYTES) {
      int original = vertices + Raw.u8(bytes, twin) * Slot.VERTEX_BYTES;
      int place = Raw.s32(memory, original);
      int inverseDepth = Raw.s32(memory, original + Slot.VERTEX_INVERSE_DEPTH);
      Raw.put32(memory, to, place);
      Raw.put32(memory, to + Slot.VERTEX_INVERSE_DEPTH, inverseDepth);
      twin += AssetFormat.VERTEX_BYTES;
    }
  }

  /**
   * Projects those of the batch's stored vertices whose numbers lie between two addresses, unless
   * that would be slow.
   */
  @NoInline
  @Hot
  public boolean projectListed(Batch batch, int number, int end) {
    if (batch.mayClip || projection.space.fixedDivisor != 0) {
      return false;
    }
    return projectEach(
        projection.biased, batch.bytes, batch.storedVertices(), batch.vertices, number, end, true);
  }

  @NoInline
  @Hot
  private boolean projectQuickly(
      @Const int[] m, @Const byte[] source, int from, int to, int count) {
    return projectEach(m, source, from, to, to, to + count * Slot.VERTEX_BYTES, false);
  }

  /**
   * Projects vertices in perspective, or gives up at one whose depth would need scaling first.
   *
   * @param m {@link Projection#biased}, as a pointer of its own for the sake of short offsets
   * @param next goes up to the end, through a list of numbers or else through the slot's vertices
   */
  @Inline
  private boolean projectEach(
      @Const int[] m,
      @Const byte[] source,
      int stored,
      int vertices,
      int next,
      int end,
      boolean listed) {
    byte[] memory = this.memory;
    ClipSpace space = projection.space;
    int centerX = space.centerX;
    int centerY = space.centerY;
    int scale = space.inverseDepthScale();
    int from = stored;
    // A core that cannot multiply wide would split the scale again for each vertex.
    int scaleHigh = Core.settle(scale >> 16);
    int scaleLow = Core.settle(scale & 0xFFFF);
    // With registers to spare, the matrix is read once.
    boolean held = Core.hasManyRegisters();
    int xx = m[0];
    int xy = m[1];
    int xz = m[2];
    int xw = m[3];
    int yx = m[4];
    int yy = m[5];
    int yz = m[6];
    int yw = m[7];
    int wx = m[8];
    int wy = m[9];
    int wz = m[10];
    int ww = m[11];
    do {
      int to = next;
      if (listed) {
        int number = Raw.u8(memory, next);
        from = stored + number * AssetFormat.VERTEX_BYTES;
        to = vertices + number * Slot.VERTEX_BYTES;
      }
      int x = Raw.u16(source, from);
      int y = Raw.u16(source, from + 2);
      int z = Raw.u16(source, from + 4);
      int w = held ? wx * x + wy * y + wz * z + ww : transform(m, 8, x, y, z);
      if (!Reciprocals.takesDepth(w)) {
        return false;
      }
      int reciprocal = Core.settle(Reciprocals.ofUsualDepth(w));
      Raw.put32(
          memory,
          to + Slot.VERTEX_INVERSE_DEPTH,
          ClipSpace.inverseDepthWord(
              Core.hasDivide()
                  ? Arithmetic.multiplyQ16(scale, reciprocal)
                  : Core.settle(scaleLow * reciprocal >> 16) + scaleHigh * reciprocal));
      if (!Core.hasDivide()) {
        // Its table needs the registers, and reading again is cheaper than setting aside.
        from = Core.settle(from);
        x = Raw.u16(source, from);
        y = Raw.u16(source, from + 2);
        z = Raw.u16(source, from + 4);
      }
      // The word's low half is replaced at once.
      int clip = held ? yx * x + yy * y + yz * z + yw : transform(m, 4, x, y, z);
      Raw.put32(memory, to, ClipSpace.toScreen(clip, reciprocal, centerY));
      clip = held ? xx * x + xy * y + xz * z + xw : transform(m, 0, x, y, z);
      Raw.put16(memory, to + Slot.VERTEX_X, ClipSpace.toScreen(clip, reciprocal, centerX) >>> 16);
      from += AssetFormat.VERTEX_BYTES;
      next += listed ? 1 : Slot.VERTEX_BYTES;
    } while (next != end);
    return true;
  }

  /** A stored point's place along a row of {@link Projection#biased}, read in pairs. */
  @Inline
  private static int transform(@Const int[] m, int row, int x, int y, int z) {
    int forZ = m[row + 2];
    int sum = m[row + 3];
    int forX = m[row];
    int forY = m[row + 1];
    sum = Core.settle(sum + forZ * z);
    return Core.settle(Core.settle(sum + forX * x) + forY * y);
  }

  /** Projects any vertices, and marks those that need clipping. */
  @NoInline
  private void projectCarefully(@Const byte[] source, int from, Batch batch, int count) {
    byte[] memory = this.memory;
    @Const int[] m = projection.biased;
    ClipSpace space = projection.space;
    boolean mayClip = batch.mayClip;
    int to = batch.vertices;
    int end = batch.vertex(count);
    do {
      int x = Raw.u16(source, from);
      int y = Raw.u16(source, from + 2);
      int z = Raw.u16(source, from + 4);
      int clipX = transform(m, 0, x, y, z);
      int clipY = transform(m, 4, x, y, z);
      int clipW = transform(m, 8, x, y, z);
      int outside = mayClip ? space.outside(clipX, clipY, clipW) : 0;
      if (outside == 0) {
        space.place(memory, to, clipX, clipY, clipW);
      } else {
        Raw.put32(memory, to, outside << 16);
        Raw.put32(memory, to + Slot.VERTEX_INVERSE_DEPTH, 0);
      }
      from += AssetFormat.VERTEX_BYTES;
      to += Slot.VERTEX_BYTES;
    } while (to != end);
  }
}
