package org.facet3d.engine.asset;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;

/**
 * Proves that drawing an asset reads nothing outside it. Coordinates need no proof, because the
 * renderer stays inside its buffers whatever they are.
 */
@Cold
final class AssetCheck {
  /** What a check finds, numbered as in {@code AssetStatus}. */
  static final int OK = 0;

  private static final int MISALIGNED = 1;
  private static final int FOREIGN = 2;
  private static final int UNKNOWN_VERSION = 3;
  private static final int TRUNCATED = 4;
  private static final int BAD_HEADER = 5;
  private static final int BAD_MATERIAL = 6;
  private static final int BAD_CLUSTER = 7;
  private static final int BAD_TRIANGLE = 8;

  static final int BAD_LAYOUT = 14;

  private AssetCheck() {}

  /** Checks the model whose header lies at an offset: 0, or that of a part. */
  static int check(@Const byte[] bytes, int available, int header) {
    if (bytes == null || !lies(header, 4, available)) {
      return TRUNCATED;
    }
    if (!Raw.isAligned(bytes)) {
      return MISALIGNED;
    }
    int start = Raw.address(bytes, header);
    if (Raw.s32(bytes, start) != AssetFormat.MAGIC) {
      return FOREIGN;
    }
    if (available - header < AssetFormat.HEADER_BYTES) {
      return TRUNCATED;
    }
    if (Raw.u16(bytes, start + AssetFormat.HEADER_VERSION) != AssetFormat.VERSION) {
      return UNKNOWN_VERSION;
    }
    int length = Raw.s32(bytes, start + AssetFormat.HEADER_LENGTH);
    if (length > available) {
      return TRUNCATED;
    }
    for (int section = 0; section < AssetFormat.SECTION_COUNT; section++) {
      int entry = start + AssetFormat.HEADER_SECTIONS + 8 * section;
      if (!lies(Raw.s32(bytes, entry), Raw.s32(bytes, entry + 4), length)) {
        return BAD_HEADER;
      }
    }
    return checkRecords(bytes, start, length);
  }

  private static int checkRecords(@Const byte[] bytes, int start, int length) {
    int entry = start + AssetFormat.HEADER_SECTIONS + 8 * AssetFormat.SECTION_MATERIALS;
    int materials = Raw.address(bytes, Raw.s32(bytes, entry));
    int materialBytes = Raw.s32(bytes, entry + 4);
    for (int at = 0; at < materialBytes; at += AssetFormat.MATERIAL_BYTES) {
      if (materialBytes - at < AssetFormat.MATERIAL_BYTES
          || !isMaterial(bytes, materials + at, length)) {
        return BAD_MATERIAL;
      }
    }
    entry = start + AssetFormat.HEADER_SECTIONS + 8 * AssetFormat.SECTION_DETAIL;
    int coarser = Raw.address(bytes, Raw.s32(bytes, entry)) + AssetFormat.DETAIL_CLUSTERS;
    int left = Raw.s32(bytes, entry + 4);
    entry = start + AssetFormat.HEADER_SECTIONS + 8 * AssetFormat.SECTION_CLUSTERS;
    while (true) {
      int status = checkClusters(bytes, entry, materials, materialBytes, length);
      left -= AssetFormat.DETAIL_BYTES;
      if (status != OK || left < 0) {
        return status;
      }
      entry = coarser;
      coarser += AssetFormat.DETAIL_BYTES;
    }
  }

  /** Checks one level of detail, from the address of its clusters' offset and length. */
  private static int checkClusters(
      @Const byte[] bytes, int entry, int materials, int materialBytes, int length) {
    int clusterBytes = Raw.s32(bytes, entry + 4);
    if (!lies(Raw.s32(bytes, entry), clusterBytes, length)) {
      return BAD_CLUSTER;
    }
    int clusters = Raw.address(bytes, Raw.s32(bytes, entry));
    for (int at = 0; at < clusterBytes; at += AssetFormat.CLUSTER_BYTES) {
      if (clusterBytes - at < AssetFormat.CLUSTER_BYTES) {
        return BAD_CLUSTER;
      }
      int cluster = clusters + at;
      int material =
          Raw.u16(bytes, cluster + AssetFormat.CLUSTER_MATERIAL) * AssetFormat.MATERIAL_BYTES;
      if (material >= materialBytes || !isCluster(bytes, cluster, materials + material, length)) {
        return BAD_CLUSTER;
      }
      if (!areTriangles(bytes, cluster, materials + material)) {
        return BAD_TRIANGLE;
      }
      if (!EdgeCheck.check(bytes, length, clusters, clusterBytes, at)) {
        return BAD_CLUSTER;
      }
    }
    return OK;
  }

  private static boolean isMaterial(@Const byte[] bytes, int material, int length) {
    int colors = Raw.u16(bytes, material + AssetFormat.MATERIAL_PALETTE_SIZE);
    int texels = Raw.s32(bytes, material + AssetFormat.MATERIAL_TEXELS);
    int widthBits = Raw.u8(bytes, material + AssetFormat.MATERIAL_WIDTH_BITS);
    int heightBits = Raw.u8(bytes, material + AssetFormat.MATERIAL_HEIGHT_BITS);
    int mipmaps = Raw.u8(bytes, material + AssetFormat.MATERIAL_MIPMAPS);
    boolean general =
        (Raw.u16(bytes, material + AssetFormat.MATERIAL_FLAGS) & AssetFormat.GENERAL_TEXTURE) != 0;
    int maxBits = general ? AssetFormat.MAX_TEXTURE_BITS : AssetFormat.MAX_PLAIN_TEXTURE_BITS;
    // Texels are not read here, so any index that one could hold must land inside the asset.
    int reachable = texels == 0 ? colors : AssetFormat.MAX_COLORS;
    return colors > 0
        && colors <= AssetFormat.MAX_COLORS
        && lies(
            Raw.s32(bytes, material + AssetFormat.MATERIAL_PALETTE),
            4 * (colors + reachable),
            length)
        && widthBits <= maxBits
        && heightBits <= maxBits
        && (texels == 0
            ? mipmaps == 0
            : mipmaps < Math.min(widthBits, heightBits)
                && lies(
                    texels,
                    TextureLayout.bytesBefore(widthBits + heightBits, mipmaps + 1),
                    length));
  }

  private static boolean isCluster(@Const byte[] bytes, int cluster, int material, int length) {
    int vertices = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT);
    int triangles = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
    int solid = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_SOLID_COUNT);
    boolean textured = solid < triangles;
    int size = ClusterLayout.colors(triangles, vertices, textured);
    if ((Raw.u16(bytes, material + AssetFormat.MATERIAL_FLAGS) & AssetFormat.VERTEX_COLORS) != 0) {
      size += vertices * AssetFormat.COLOR_BYTES;
    }
    int data = Raw.s32(bytes, cluster + AssetFormat.CLUSTER_DATA);
    int flags = Raw.u8(bytes, material + AssetFormat.MATERIAL_FLAGS);
    int before =
        (flags & AssetFormat.FACE_NOTES) == 0
            ? 0
            : -ClusterLayout.faceNormals((flags & AssetFormat.FACETED) == 0 ? 0 : triangles);
    int mipmaps = Raw.u8(bytes, material + AssetFormat.MATERIAL_MIPMAPS);
    return vertices > 0
        && vertices <= AssetFormat.MAX_VERTICES
        && triangles <= AssetFormat.MAX_TRIANGLES
        && solid <= triangles
        && (!textured || Raw.s32(bytes, material + AssetFormat.MATERIAL_TEXELS) != 0)
        && Raw.u8(bytes, cluster + AssetFormat.CLUSTER_UV_SHIFT) <= AssetFormat.MAX_UV_SHIFT
        && lies(data, size, length)
        && data >= before
        && (mipmaps == 0
            || (data != 0
                && Raw.u8(bytes, Raw.address(bytes, data + AssetFormat.LAST_MIPMAP)) <= mipmaps));
  }

  private static boolean areTriangles(@Const byte[] bytes, int cluster, int material) {
    int vertices = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT);
    int count = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
    int solid = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_SOLID_COUNT);
    int colors = Raw.u16(bytes, material + AssetFormat.MATERIAL_PALETTE_SIZE);
    int data = Raw.address(bytes, Raw.s32(bytes, cluster + AssetFormat.CLUSTER_DATA));
    int triangle = data;
    int pairsStart = 0;
    int pairs = 0;
    for (int i = 0; i < count; i++) {
      if (i == 0 || i == solid) {
        pairsStart = i;
        pairs =
            vertices < 4
                ? 0
                : Raw.u8(
                    bytes,
                    data
                        + ClusterLayout.vertices(count)
                        + (i < solid ? AssetFormat.SOLID_QUADS : AssetFormat.TEXTURED_QUADS));
        if ((Raw.u8(bytes, material + AssetFormat.MATERIAL_FLAGS) & AssetFormat.FACE_NOTES) != 0) {
          pairs =
              Math.max(
                  pairs,
                  Raw.u8(
                      bytes,
                      data
                          + (i < solid
                              ? AssetFormat.NOTE_SOLID_QUADS
                              : AssetFormat.NOTE_QUADS_END)));
        }
      }
      // A pair is drawn as one quad, from either half, so the halves must share their diagonal.
      if ((i - pairsStart & 1) != 0
          && i - pairsStart < 2 * pairs
          && ((Integer.rotateLeft(Raw.s32(bytes, triangle - AssetFormat.TRIANGLE_BYTES), 16)
                      ^ Raw.s32(bytes, triangle))
                  & 0x00FF00FF)
              != 0) {
        return false;
      }
      for (int corner = 0; corner < 3; corner++) {
        if (Raw.u8(bytes, triangle + corner) >= vertices) {
          return false;
        }
      }
      if (i < solid && Raw.u8(bytes, triangle + AssetFormat.TRIANGLE_PAINT) >= colors) {
        return false;
      }
      triangle += AssetFormat.TRIANGLE_BYTES;
    }
    return areTwins(bytes, triangle, vertices);
  }

  /** A twin is copied from its original at first, and later may be projected from its own place. */
  @Inline
  private static boolean areTwins(@Const byte[] bytes, int firstVertex, int count) {
    int originals = count - ClusterLayout.twinCount(bytes, firstVertex, count);
    for (int i = Math.max(originals, 0); i < count; i++) {
      int twin = firstVertex + i * AssetFormat.VERTEX_BYTES;
      int number = Raw.u8(bytes, twin + AssetFormat.VERTEX_ORIGINAL);
      int original = firstVertex + number * AssetFormat.VERTEX_BYTES;
      for (int at = 0; at < AssetFormat.VERTEX_NORMAL; at += 2) {
        if (number >= originals || Raw.u16(bytes, twin + at) != Raw.u16(bytes, original + at)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether an aligned block lies inside the asset. */
  static boolean lies(int offset, int size, int length) {
    return offset >= 0
        && (offset & 3) == 0
        && offset <= length
        && size >= 0
        && size <= length - offset;
  }
}
