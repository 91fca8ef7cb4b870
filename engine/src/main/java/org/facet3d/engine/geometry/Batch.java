package org.facet3d.engine.geometry;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.asset.TextureLayout;

/** The cluster being worked on, with its material unpacked for the loops. */
@Hot
@Internal
public final class Batch {
  /** Flags of a listed cluster, which fit the free bits of its {@link Rows}. */
  public static final int BACK = 1;

  public static final int MAY_CLIP = 2;

  /** The effects draw it. */
  public static final int STYLED = 4;

  /** It comes after all that are opaque. */
  public static final int BLENDED = 8;

  /** It has large entries that must be drawn apart from the rest. */
  public static final int HAS_LARGE = 16;

  /** Its triangles are large on the whole, so all of them go to the span buffer. */
  public static final int COARSE = 32;

  /** The last two flags say this much, and {@link #COARSE} alone means {@link #CLOSE}. */
  public static final int KIND = HAS_LARGE | COARSE;

  /** It is coarse, and reaches nearer than the depth strip's range. */
  public static final int CLOSE = COARSE;

  /** The mask for {@link #texel} with u above v. */
  public static final int FULL_SIZE_MASK = 0xFF00;

  public InstanceData instance;
  @Const public byte[] bytes;

  /** Addresses in the asset. */
  public int cluster;

  public int triangles;
  public int uvs;
  public int palette;
  public int texels;

  /** The spread colours that the plain loops use: the palette, or a tinted copy in the effects. */
  @Const public byte[] colorBytes;

  public int colors;

  /** The address of the first vertex in the cluster's {@link Slot}. */
  public int vertices;

  public int vertexCount;
  public int triangleCount;
  public int paletteSize;

  /** Stored texture coordinates count 65536 to two to this power repeats. */
  public int uvShift;

  public boolean smooth;
  public boolean lit;
  public boolean back;
  public boolean mayClip;
  public int flags;

  /** The level of the texture that {@link #texels} and the fields below are for. */
  public int mipmap;

  /** For {@link #texel}. */
  public int texelMask;

  public int texelMerge;
  public int texelShift;

  /** The instance whose material is unpacked, or null; and that material's address. */
  public InstanceData materialUser;

  public int material;
  public int materialFlags;

  /** Whether the instance's pose moves the cluster's vertices one by one. */
  @Inline
  public static boolean isDeformed(InstanceData instance, int cluster) {
    return instance.pose() != null
        && Raw.s32(instance.asset.bytes, cluster + AssetFormat.CLUSTER_DEFORMATION) != 0;
  }

  /**
   * The place in the texture of v and u, which count 65536 to a repeat in the high and low half of
   * a word. The multiplication copies the column's bits to just below the row's. A full-size
   * texture may take u above v instead, and need none.
   */
  @Inline
  public static int texel(int uv, boolean full, int mask, int merge, int shift) {
    if (full && !Core.hasDivide()) {
      // Such a core has no register to spare for the mask.
      return Core.settle(Core.settle(Core.settle(uv << 16 >>> 24) << 8) | uv >>> 24);
    }
    return full ? Core.settle((uv & mask) + (uv >>> 24)) : (uv & mask) * merge >>> shift;
  }

  /** Whether the texture is 256 texels each way, as an import makes it by default. */
  @Inline
  public boolean isFullSize() {
    return texelShift == 16;
  }

  /** Turns to a cluster, with the flags that it has in the list. */
  @Hot
  public void select(InstanceData instance, int cluster, int listFlags) {
    AssetData asset = instance.asset;
    @Const byte[] bytes = asset.bytes;
    this.instance = instance;
    this.bytes = bytes;
    this.cluster = cluster;
    flags = listFlags;
    back = (listFlags & Batch.BACK) != 0;
    mayClip = (listFlags & Batch.MAY_CLIP) != 0;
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
    materialFlags = Raw.u16(bytes, material + AssetFormat.MATERIAL_FLAGS);
    lit = isLit(instance, materialFlags);
    smooth = isSmooth(instance, materialFlags);
    palette = asset.start + Raw.s32(bytes, material + AssetFormat.MATERIAL_PALETTE);
    colorBytes = bytes;
    colors = palette;
    paletteSize = Raw.u16(bytes, material + AssetFormat.MATERIAL_PALETTE_SIZE);
    takeMipmap(0);
  }

  /** Whether the asset has the normal of each of the cluster's triangles at rest. */
  @Inline
  public boolean hasFaceNormals() {
    return (~materialFlags & (AssetFormat.FACE_NOTES | AssetFormat.FACETED)) == 0;
  }

  /** Whether the material's texture has mipmaps. */
  @Inline
  public boolean hasMipmaps() {
    return materialFlags >> 8 != 0;
  }

  /** Has the texture be read from one of its levels. Whatever paints it must choose one first. */
  @Inline
  public void selectMipmap(int level) {
    if (level != mipmap) {
      takeMipmap(level);
    }
  }

  @NoInline
  @Hot
  private void takeMipmap(int level) {
    int widthBits = Raw.u8(bytes, material + AssetFormat.MATERIAL_WIDTH_BITS);
    int heightBits = Raw.u8(bytes, material + AssetFormat.MATERIAL_HEIGHT_BITS);
    mipmap = level;
    texels =
        instance.asset.start
            + Raw.s32(bytes, material + AssetFormat.MATERIAL_TEXELS)
            + TextureLayout.bytesBefore(widthBits + heightBits, level);
    setTextureSize(widthBits - level, heightBits - level);
  }

  /** Prepares {@link #texel} for sides that are two to these powers. */
  @Inline
  public void setTextureSize(int widthBits, int heightBits) {
    texelMask = ~(-1 >>> heightBits) | (~(0xFFFF >> widthBits) & 0xFFFF);
    texelMerge = 1 + (0x10000 >> heightBits);
    texelShift = 32 - widthBits - heightBits;
  }

  /** The address of the first half of the quad that an entry with these corners is part of. */
  @Inline
  public int pairOf(int corners) {
    return triangles + (corners >>> 24) * AssetFormat.TRIANGLE_BYTES;
  }

  /** The vertex of such a quad that the entry lacks: the middle corner of its other half. */
  @Inline
  public int fourthOf(int corners) {
    int pair = pairOf(corners);
    int middles = Raw.u8(bytes, pair + 1) ^ Raw.u8(bytes, pair + AssetFormat.TRIANGLE_BYTES + 1);
    return (middles ^ corners >> 8) & 0xFF;
  }

  /** The address of a vertex in the slot. */
  @Inline
  public int vertex(int number) {
    return vertices + number * Slot.VERTEX_BYTES;
  }

  /** The address of the first vertex in the asset. */
  @Inline
  public int storedVertices() {
    return triangles + ClusterLayout.vertices(triangleCount);
  }

  /** Whether the slot keeps the deformed vertices, after those on the screen, for clipping. */
  @Inline
  boolean keepsDeformed() {
    return mayClip && isDeformed(instance, cluster);
  }

  /** The room that the vertices take in the asset's format, in whole words. */
  @Inline
  public int storedVertexBytes() {
    return (vertexCount * AssetFormat.VERTEX_BYTES + 3) & ~3;
  }

  @Inline
  public boolean isCoarse() {
    return (flags & COARSE) != 0;
  }

  @Inline
  public boolean isClose() {
    return (flags & KIND) == CLOSE;
  }

  @Inline
  public static boolean isLit(InstanceData instance, int materialFlags) {
    return instance.shading != InstanceData.UNLIT && (materialFlags & AssetFormat.UNLIT) == 0;
  }

  @Inline
  public static boolean isSmooth(InstanceData instance, int materialFlags) {
    return instance.shading == InstanceData.SMOOTH
        && (materialFlags & (AssetFormat.UNLIT | AssetFormat.FACETED)) == 0;
  }

  /** Turns a projection to the cluster. */
  @NoInline
  @Hot
  public void aim(Projection projection) {
    projection.select(instance, instance.boneOf(cluster));
    projection.space.chooseRange(isClose());
    if (back) {
      // Along an outline, each back meets the front that hides it.
      projection.space.setBack();
    }
  }

  /** The planes of {@link ClipSpace#outside} that a vertex in the slot lies outside. */
  @Inline
  public int planesOutside(@Const byte[] memory, int number) {
    int word = Raw.s32(memory, vertex(number));
    return (word & 0xFFFF) == 0 ? word >>> 16 : 0;
  }

  /** The spread colour of a palette entry. */
  @Inline
  public int color(int index) {
    return Raw.s32(colorBytes, colors + 4 * index);
  }
}
