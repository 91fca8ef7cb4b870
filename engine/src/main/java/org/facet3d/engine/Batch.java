package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;

/** The cluster being worked on, with its material unpacked for the loops. */
@Hot
final class Batch {
  Instance instance;
  @Const byte[] bytes;

  /** Addresses in the asset. */
  int cluster;

  int triangles;
  int uvs;
  int palette;
  int texels;

  /** The address of the first vertex in the cluster's {@link Slot}. */
  int vertices;

  int vertexCount;
  int triangleCount;
  int paletteSize;

  /** Stored texture coordinates count 65536 to two to this power repeats. */
  int uvShift;

  boolean smooth;
  boolean lit;
  boolean back;
  boolean mayClip;

  /** For {@link #texel}. */
  int texelMask;

  int texelMerge;
  int texelShift;

  /** The instance whose material is unpacked, or null; and that material's address. */
  Instance materialUser;

  private int material;

  /** Whether the instance's pose moves the cluster's vertices one by one. */
  @Inline
  static boolean isDeformed(Instance instance, int cluster) {
    return instance.pose != null
        && Raw.s32(instance.asset.bytes, cluster + AssetFormat.CLUSTER_DEFORMATION) != 0;
  }

  /**
   * The place in the texture of v and u, which count 65536 to a repeat in the high and low half of
   * a word. The multiplication copies the column's bits to just below the row's.
   */
  @Inline
  static int texel(int uv, int mask, int merge, int shift) {
    return (uv & mask) * merge >>> shift;
  }

  /** Turns to a cluster, with the flags that it has in the list. */
  void select(Instance instance, int cluster, int listFlags) {
    Asset asset = instance.asset;
    @Const byte[] bytes = asset.bytes;
    this.instance = instance;
    this.bytes = bytes;
    this.cluster = cluster;
    back = (listFlags & ClusterList.BACK) != 0;
    mayClip = (listFlags & ClusterList.MAY_CLIP) != 0;
    vertexCount = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT);
    triangleCount = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
    uvShift = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_UV_SHIFT);
    triangles = asset.start + Raw.s32(bytes, cluster + AssetFormat.CLUSTER_DATA);
    uvs = triangles + ClusterLayout.uvs(triangleCount, vertexCount);

    int material = asset.materialOf(cluster);
    if (instance == materialUser && material == this.material) {
      return;
    }
    materialUser = instance;
    this.material = material;
    int flags = Raw.u16(bytes, material + AssetFormat.MATERIAL_FLAGS);
    lit = instance.shading != Shading.UNLIT && (flags & AssetFormat.UNLIT) == 0;
    smooth = lit && instance.shading == Shading.SMOOTH && (flags & AssetFormat.FACETED) == 0;
    palette = asset.start + Raw.s32(bytes, material + AssetFormat.MATERIAL_PALETTE);
    paletteSize = Raw.u16(bytes, material + AssetFormat.MATERIAL_PALETTE_SIZE);
    texels = asset.start + Raw.s32(bytes, material + AssetFormat.MATERIAL_TEXELS);
    int widthBits = Raw.u8(bytes, material + AssetFormat.MATERIAL_WIDTH_BITS);
    int heightBits = Raw.u8(bytes, material + AssetFormat.MATERIAL_HEIGHT_BITS);
    texelMask = ~(-1 >>> heightBits) | (~(0xFFFF >> widthBits) & 0xFFFF);
    texelMerge = 1 + (0x10000 >> heightBits);
    texelShift = 32 - widthBits - heightBits;
  }

  /** The address of a vertex in the slot. */
  @Inline
  int vertex(int number) {
    return vertices + number * Slot.VERTEX_BYTES;
  }

  /** The address of a vertex's clip-space coordinates, which it has if {@link #mayClip}. */
  @Inline
  int clipVertex(int number) {
    return vertex(vertexCount) + number * Slot.CLIP_BYTES;
  }

  /** The {@link Clipper} planes that a vertex in the slot lies outside. */
  @Inline
  int planesOutside(@Const byte[] memory, int number) {
    int word = Raw.s32(memory, vertex(number));
    return (word & 0xFFFF) == 0 ? word >>> 16 : 0;
  }

  /** The spread colour of a palette entry. */
  @Inline
  int color(int index) {
    return Raw.s32(bytes, palette + 4 * index);
  }
}
