package org.facet3d.engine.asset;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;

/** An open asset, as the renderer reads it. */
@Internal
@Cold
public final class AssetData {
  /** Null while it is empty. */
  @Const public byte[] bytes;

  /** The addresses of the first byte, the first cluster, the clusters' end and the materials. */
  public int start;

  public int firstCluster;
  public int clustersEnd;
  int materials;

  /** The address of the header, which is the first byte's unless this is a part. */
  private int header;

  /** No vertex at rest is farther from the origin, in asset units. */
  public int reach;

  /**
   * For a live mesh that has outgrown one radius: a byte for each axis, from x up, with the power
   * of two that its coordinates have been divided by.
   */
  public int growth;

  /** How often it has been opened, which tells whether what was checked earlier still holds. */
  public int openings;

  /** About the side of a triangle in the finest cluster and in a mean one, in asset units. */
  public int finestSide;

  public int meanSide;

  /** The flags of all the materials together. */
  public int materialFlags;

  /**
   * Checks the bytes and keeps a reference to them. Returns the number of an asset status.
   *
   * @param header the offset of the model's header: 0, or that of a part
   */
  public int open(@Const byte[] bytes, int length, int header) {
    this.bytes = null;
    reach = AssetFormat.RADIUS;
    growth = 0;
    openings++;
    clustersEnd = firstCluster;
    finestSide = AssetFormat.RADIUS;
    materialFlags = 0;
    int status = AssetCheck.check(bytes, length, header);
    if (status == AssetCheck.OK) {
      this.bytes = bytes;
      start = Raw.address(bytes, 0);
      this.header = start + header;
      firstCluster = start + sectionOffset(AssetFormat.SECTION_CLUSTERS);
      clustersEnd = firstCluster + sectionLength(AssetFormat.SECTION_CLUSTERS);
      materials = start + sectionOffset(AssetFormat.SECTION_MATERIALS);
      surveyClusters();
    }
    return status;
  }

  public void setGrowth(int levelBits, int heightBits) {
    growth = levelBits | heightBits << 8 | levelBits << 16;
  }

  /** A length along an axis, times what the asset has grown by there. It stops at an int's ends. */
  public int grown(int length, int axis) {
    int bits = growth >> 8 * axis & 31;
    int max = Integer.MAX_VALUE >> bits;
    return Math.max(-max, Math.min(length, max)) << bits;
  }

  /** Where a section starts, in bytes from the start of the asset. */
  public int sectionOffset(int section) {
    return header(AssetFormat.HEADER_SECTIONS + 8 * section);
  }

  public int sectionLength(int section) {
    return header(AssetFormat.HEADER_SECTIONS + 8 * section + 4);
  }

  /** A word of the header, or 0 while the asset is empty. */
  public int header(int offset) {
    return bytes == null ? 0 : Raw.s32(bytes, header + offset);
  }

  /** Whether its layout goes on with parts and nodes. */
  public boolean isLevel() {
    return sectionLength(AssetFormat.SECTION_LAYOUT) > LayoutFormat.PLAIN_BYTES;
  }

  /** Whether a material needs more than the plain loops. */
  public boolean needsEffects() {
    return (materialFlags & AssetFormat.NEEDS_EFFECTS) != 0;
  }

  /** How far the model at rest reaches each way along an axis, in asset units. */
  public int halfSize(int axis) {
    return Raw.u16(bytes, header + AssetFormat.HEADER_HALF_SIZE + 2 * axis);
  }

  /** The address of a cluster's material. */
  @Inline
  public int materialOf(int cluster) {
    int index = Raw.u16(bytes, cluster + AssetFormat.CLUSTER_MATERIAL);
    return materials + index * AssetFormat.MATERIAL_BYTES;
  }

  /** About the side of a cluster's usual triangle, in asset units and at most a radius. */
  public int triangleSide(int cluster) {
    int side = 0;
    if (Raw.u8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT) > 3) {
      side = Raw.u8(bytes, ClusterLayout.firstVertex(bytes, cluster) + AssetFormat.SIDE_ROOT);
      side *= side;
    }
    if (side == 0) {
      for (int axis = 0; axis < 3; axis++) {
        side += Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 2 * axis);
      }
      for (int n = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT); n > 3; n >>= 2) {
        side >>= 1;
      }
    }
    return Math.min(side, AssetFormat.RADIUS);
  }

  /** Whether over half of a cluster's triangles are halves of textured quads. */
  public boolean isMostlyQuads(int cluster) {
    return Raw.u8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT) > 3
        && 4 * Raw.u8(bytes, ClusterLayout.firstVertex(bytes, cluster) + AssetFormat.TEXTURED_QUADS)
            > Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
  }

  private void surveyClusters() {
    int sum = 0;
    int count = 0;
    for (int cluster = firstCluster; cluster != clustersEnd; cluster += AssetFormat.CLUSTER_BYTES) {
      int side = triangleSide(cluster);
      finestSide = Math.min(finestSide, side);
      sum += side >> 4;
      count++;
      materialFlags |= Raw.u16(bytes, materialOf(cluster) + AssetFormat.MATERIAL_FLAGS);
    }
    meanSide = sum / Math.max(count, 1) << 4;
  }
}
