package org.facet3d.shape;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.engine.Asset;
import org.facet3d.engine.Shading;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.effect.Rgb;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.motion.DeformedNormals;

/**
 * Lays out an asset of one material in RAM. Coordinates are Q16 from -1 to 1 on each axis, and
 * clusters, triangles and vertices are named by their addresses.
 */
@Hot
final class AssetBuilder {
  private static final int MATERIAL = AssetFormat.HEADER_BYTES;
  private static final int PALETTE = MATERIAL + AssetFormat.MATERIAL_BYTES;

  /** With this shift, texture coordinates reach eight repeats each way. */
  private static final int UV_SHIFT = 4;

  final Asset asset = new Asset();
  final byte[] bytes;
  final int colorCount;

  /** The kind of its {@link MeshPaint}. */
  final int kind;

  private final int start;
  private final int clusters;
  private final int bytesPerVertex;

  /** What a triangle starts with in its last byte: a colour's number, or the texels it may span. */
  private int trianglePaint;

  /** The stored texture coordinates of one step along a scale. */
  private int scaleStep;

  private int clusterCount;

  /** The bytes in use. */
  private int length;

  /** Takes the counts that all the clusters will have together. With no paint it has one colour. */
  AssetBuilder(
      int clusterTotal,
      int vertexTotal,
      int triangleTotal,
      MeshPaint paint,
      boolean smooth,
      int edgeBytes) {
    kind = paint == null ? MeshPaint.TRIANGLE_COLORS : paint.kind;
    colorCount = paint == null ? 1 : paint.colorCount;
    bytesPerVertex = AssetFormat.VERTEX_BYTES + (paint == null ? 0 : paint.bytesPerVertex());
    int texelCount = paint == null ? 0 : paint.texelCount();
    clusters = PALETTE + 8 * colorCount + texelCount;
    length = clusters + clusterTotal * AssetFormat.CLUSTER_BYTES;
    // Aligning a cluster wastes up to two bytes.
    int size =
        length
            + ClusterLayout.vertices(triangleTotal)
            + vertexTotal * bytesPerVertex
            + 2 * clusterTotal
            + edgeBytes;
    // Any index that a texel could hold must land inside the asset.
    int min = texelCount == 0 ? 0 : PALETTE + 4 * (colorCount + AssetFormat.MAX_COLORS);
    bytes = new byte[Math.max(size, min)];
    start = Raw.address(bytes, 0);
    Raw.put32(bytes, start, AssetFormat.MAGIC);
    Raw.put16(bytes, start + AssetFormat.HEADER_VERSION, AssetFormat.VERSION);
    Raw.put8(
        bytes,
        start + AssetFormat.HEADER_SHADING,
        (smooth ? Shading.SMOOTH : Shading.FLAT).ordinal());
    Raw.put32(bytes, start + AssetFormat.HEADER_SOURCE_RADIUS, Fixed.ONE);
    Raw.put32(bytes, start + AssetFormat.HEADER_TRIANGLES, triangleTotal);
    putSection(AssetFormat.SECTION_MATERIALS, MATERIAL, AssetFormat.MATERIAL_BYTES);
    putSection(AssetFormat.SECTION_CLUSTERS, clusters, length - clusters);
    Raw.put16(
        bytes, start + MATERIAL + AssetFormat.MATERIAL_FLAGS, smooth ? 0 : AssetFormat.FACETED);
    Raw.put32(bytes, start + MATERIAL + AssetFormat.MATERIAL_PALETTE, PALETTE);
    Raw.put16(bytes, start + MATERIAL + AssetFormat.MATERIAL_PALETTE_SIZE, colorCount);
  }

  /** Fills in the material for the paint that it was made with, before any cluster is added. */
  void usePaint(MeshPaint paint) {
    int material = start + MATERIAL;
    int texels = clusters - paint.texelCount();
    for (int i = 0; i < colorCount; i++) {
      setColor(i, 0xFFFFFF);
    }
    int flags = kind == MeshPaint.VERTEX_COLORS ? AssetFormat.VERTEX_COLORS : 0;
    if (kind == MeshPaint.SCALE) {
      int width = 1 << paint.widthBits;
      for (int i = 0; i < paint.texelCount(); i++) {
        Raw.put8(bytes, start + texels + i, Math.min(i & width - 1, colorCount - 1));
      }
      trianglePaint = colorCount - 1;
      scaleStep = Fixed.ONE >> paint.widthBits;
    } else if (kind == MeshPaint.TEXTURE) {
      @Const byte[] source = paint.source;
      int palette = Raw.s32(source, paint.material + AssetFormat.MATERIAL_PALETTE);
      System.arraycopy(source, palette, bytes, PALETTE, 8 * colorCount);
      int from = Raw.s32(source, paint.material + AssetFormat.MATERIAL_TEXELS);
      System.arraycopy(source, from, bytes, texels, paint.texelCount());
      int cutoff = Raw.u8(source, paint.material + AssetFormat.MATERIAL_CUTOFF);
      Raw.put8(bytes, material + AssetFormat.MATERIAL_CUTOFF, cutoff);
      flags = Raw.u8(source, paint.material) & (AssetFormat.CUT_OUT | AssetFormat.BLEND);
      if (Math.max(paint.widthBits, paint.heightBits) > AssetFormat.MAX_PLAIN_TEXTURE_BITS) {
        flags |= AssetFormat.GENERAL_TEXTURE;
      }
      trianglePaint = AssetFormat.WIDE_SPAN;
    }
    if (isTextured()) {
      Raw.put8(bytes, material + AssetFormat.MATERIAL_WIDTH_BITS, paint.widthBits);
      Raw.put8(bytes, material + AssetFormat.MATERIAL_HEIGHT_BITS, paint.heightBits);
      Raw.put32(bytes, material + AssetFormat.MATERIAL_TEXELS, texels);
    }
    flags |= Raw.u8(bytes, material + AssetFormat.MATERIAL_FLAGS);
    Raw.put8(bytes, material + AssetFormat.MATERIAL_FLAGS, flags);
  }

  /** The paint of a vertex that has one of a scale's colours: the middle of that colour's texel. */
  int placeOnScale(int color) {
    return Fixed.clamp(color, 0, colorCount - 1) * scaleStep + (scaleStep >> 1) | Fixed.HALF << 15;
  }

  /** The paint of a vertex with Q16 texture coordinates. */
  static int placeOnTexture(int u, int v) {
    return Fixed.clamp((u >> UV_SHIFT) + Fixed.HALF, 0, 0xFFFF)
        | Fixed.clamp((v >> UV_SHIFT) + Fixed.HALF, 0, 0xFFFF) << 16;
  }

  /** Writes a vertex's paint or 0xRRGGBB colour, given the address after its cluster's vertices. */
  void putPaint(int paints, int number, int paint) {
    if (kind == MeshPaint.VERTEX_COLORS) {
      int at = paints + number * AssetFormat.COLOR_BYTES;
      for (int channel = 0; channel < 3; channel++) {
        Raw.put16(bytes, at + 2 * channel, Rgb.fractionOf(paint >> 16 - 8 * channel & 0xFF));
      }
      Raw.put16(bytes, at + 6, 0xFFFF);
    } else {
      Raw.put16(bytes, paints + number * AssetFormat.UV_BYTES, paint);
      Raw.put16(bytes, paints + number * AssetFormat.UV_BYTES + 2, paint >> 16);
    }
  }

  void setColor(int index, int rgb) {
    Raw.put32(bytes, start + PALETTE + 4 * index, Pixels.spread(Colors.rgb565(rgb)));
    Raw.put32(bytes, start + PALETTE + 4 * (colorCount + index), 0xFF000000 | rgb);
  }

  void setDoubleSided(boolean doubleSided) {
    int flags = start + MATERIAL + AssetFormat.MATERIAL_FLAGS;
    int others = Raw.u16(bytes, flags) & ~AssetFormat.DOUBLE_SIDED;
    Raw.put16(bytes, flags, doubleSided ? others | AssetFormat.DOUBLE_SIDED : others);
  }

  /** Makes room for the next cluster, and returns it. */
  int addCluster(int vertexCount, int triangleCount) {
    int cluster = cluster(clusterCount++);
    Raw.put8(bytes, cluster + AssetFormat.CLUSTER_CONE_SINE, AssetFormat.NO_CONE);
    Raw.put8(
        bytes, cluster + AssetFormat.CLUSTER_UV_SHIFT, kind == MeshPaint.TEXTURE ? UV_SHIFT : 0);
    resize(cluster, vertexCount, triangleCount);
    Raw.put16(bytes, cluster + AssetFormat.CLUSTER_BONE, AssetFormat.NO_BONE);
    Raw.put32(bytes, cluster + AssetFormat.CLUSTER_DATA, length);
    length += (ClusterLayout.vertices(triangleCount) + vertexCount * bytesPerVertex + 3) & ~3;
    return cluster;
  }

  /** Gives a cluster no more than it has room for. All its data must then be written again. */
  void resize(int cluster, int vertexCount, int triangleCount) {
    Raw.put8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT, vertexCount);
    Raw.put8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT, triangleCount);
    Raw.put8(bytes, cluster + AssetFormat.CLUSTER_SOLID_COUNT, isTextured() ? 0 : triangleCount);
  }

  /** Leaves the open asset with only its first clusters, which hold so many triangles. */
  void show(int clusters, int triangles) {
    clusterCount = clusters;
    putSection(AssetFormat.SECTION_CLUSTERS, this.clusters, clusters * AssetFormat.CLUSTER_BYTES);
    Raw.put32(bytes, start + AssetFormat.HEADER_TRIANGLES, triangles);
    asset.data().clustersEnd = cluster(clusters);
  }

  /** Gives a cluster the edges of another that has the same triangles. */
  void shareEdges(int cluster, int other) {
    int edges = Raw.s32(bytes, other + AssetFormat.CLUSTER_EDGES);
    Raw.put32(bytes, cluster + AssetFormat.CLUSTER_EDGES, edges);
  }

  /** Starts a cluster's edges after all else, and returns their address. */
  int beginEdges(int cluster) {
    Raw.put32(bytes, cluster + AssetFormat.CLUSTER_EDGES, length);
    return start + length;
  }

  /** Takes the address after the last edge. */
  void endEdges(int end) {
    length = (end - start + 3) & ~3;
  }

  int clusterCount() {
    return clusterCount;
  }

  int cluster(int number) {
    return start + clusters + number * AssetFormat.CLUSTER_BYTES;
  }

  int vertexCount(int cluster) {
    return Raw.u8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT);
  }

  int triangleCount(int cluster) {
    return Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
  }

  int triangle(int cluster, int number) {
    return start
        + Raw.s32(bytes, cluster + AssetFormat.CLUSTER_DATA)
        + ClusterLayout.vertices(number);
  }

  int vertex(int cluster, int number) {
    return triangle(cluster, triangleCount(cluster)) + number * AssetFormat.VERTEX_BYTES;
  }

  /** Sets a triangle's corners, counter-clockwise, as numbers of vertices in its cluster. */
  void putTriangle(int triangle, int a, int b, int c) {
    Raw.put32(bytes, triangle, a | b << 8 | c << 16 | trianglePaint << 24);
  }

  void putPosition(int vertex, int x, int y, int z) {
    putUnits(vertex, units(x), units(y), units(z));
  }

  /** Takes a position in asset units. */
  @Inline
  void putUnits(int vertex, int x, int y, int z) {
    Raw.put16(bytes, vertex, x + AssetFormat.POSITION_BIAS);
    Raw.put16(bytes, vertex + 2, y + AssetFormat.POSITION_BIAS);
    Raw.put16(bytes, vertex + 4, z + AssetFormat.POSITION_BIAS);
  }

  /** The normal may have any length. */
  void putNormal(int vertex, int x, int y, int z) {
    DeformedNormals.putRescaled(bytes, vertex, x, y, z);
  }

  /** A Q16 coordinate in asset units, kept within the cube. */
  @Inline
  private static int units(int coordinate) {
    return (Fixed.clamp(coordinate, -Fixed.ONE, Fixed.ONE) + 2) >> 2;
  }

  /** A coordinate in asset units, halved some number of times, or if that is negative, doubled. */
  static int halve(int coordinate, int bits) {
    return bits > 0 ? coordinate + (1 << bits - 1) >> bits : coordinate << -bits;
  }

  /** Opens the asset, once all its clusters are there. */
  Asset finish() {
    Raw.put32(bytes, start + AssetFormat.HEADER_LENGTH, bytes.length);
    asset.open(bytes, bytes.length);
    measure();
    return asset;
  }

  /** Fits the bounds of the clusters and of the whole to where the vertices are now. */
  void measure() {
    int squares = 0;
    for (int axis = 0; axis < 3; axis++) {
      int farthest = 0;
      for (int i = 0; i < clusterCount; i++) {
        farthest = Math.max(farthest, measureCluster(cluster(i), axis));
      }
      Raw.put16(bytes, start + AssetFormat.HEADER_HALF_SIZE + 2 * axis, farthest);
      squares += farthest * farthest;
    }
    asset.setReach(Fixed.isqrt(squares) + 1);
  }

  /** Returns how far from the origin the cluster gets along the axis. */
  private int measureCluster(int cluster, int axis) {
    int min = Integer.MAX_VALUE;
    int max = 0;
    int end = vertex(cluster, vertexCount(cluster));
    for (int vertex = vertex(cluster, 0); vertex != end; vertex += AssetFormat.VERTEX_BYTES) {
      int coordinate = Raw.u16(bytes, vertex + 2 * axis);
      min = Math.min(min, coordinate);
      max = Math.max(max, coordinate);
    }
    min -= AssetFormat.POSITION_BIAS;
    max -= AssetFormat.POSITION_BIAS;
    int center = (min + max) >> 1;
    Raw.put16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 2 * axis, center);
    Raw.put16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 2 * axis, max - center);
    return Math.max(-min, max);
  }

  private boolean isTextured() {
    return kind == MeshPaint.SCALE || kind == MeshPaint.TEXTURE;
  }

  private void putSection(int section, int offset, int size) {
    Raw.put32(bytes, start + AssetFormat.HEADER_SECTIONS + 8 * section, offset);
    Raw.put32(bytes, start + AssetFormat.HEADER_SECTIONS + 8 * section + 4, size);
  }
}
