package org.facet3d.engine.geometry;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;

/** Turns a cluster's normals as its bone and its instance's stretch turn its faces. */
@Hot
@Internal
@Cold
public final class Normals {
  /** The normal last found. */
  public final Direction normal = new Direction();

  /** Where the cluster's bone starts among the pose's, or below zero. */
  public int bone;

  private final Batch batch;

  /** The bone's turning alone, by columns that are {@link Direction}s. */
  private final int[] turning = new int[9];

  /** What a stretch multiplies each component by: the product of the other axes' scales. */
  private final int[] factors = new int[3];

  private boolean stretched;

  /** The address of the triangle whose stored normal was last found, or of one before the first. */
  private int triangle;

  public Normals(Batch batch) {
    this.batch = batch;
  }

  /** Turns to the batch's cluster, and tells whether its stored normals must be turned. */
  public boolean select() {
    InstanceData instance = batch.instance;
    triangle = batch.triangles - AssetFormat.TRIANGLE_BYTES;
    bone = instance.boneOf(batch.cluster) * Pose.BONE_INTS;
    for (int column = 0; bone >= 0 && column < 3; column++) {
      @Const int[] bones = instance.pose().bones();
      normal.set(bones[bone + column], bones[bone + 4 + column], bones[bone + 8 + column]);
      turning[3 * column] = normal.x;
      turning[3 * column + 1] = normal.y;
      turning[3 * column + 2] = normal.z;
    }
    stretched = instance.isStretched();
    if (stretched) {
      int shift = Math.max(23 - Integer.numberOfLeadingZeros(instance.largestScale()), 0);
      int x = Math.max(Math.abs(instance.scale(0) >> shift), 1);
      int y = Math.max(Math.abs(instance.scale(1) >> shift), 1);
      int z = Math.max(Math.abs(instance.scale(2) >> shift), 1);
      factors[0] = y * z;
      factors[1] = x * z;
      factors[2] = x * y;
    }
    return bone >= 0 || stretched || batch.back;
  }

  /** Finds the normal, along the instance's axes, of the side that is seen of a surface. */
  public void turn(int x, int y, int z) {
    int side = batch.back ? -1 : 1;
    normal.x = side * (bone < 0 ? x : turned(0, x, y, z));
    normal.y = side * (bone < 0 ? y : turned(1, x, y, z));
    normal.z = side * (bone < 0 ? z : turned(2, x, y, z));
    if (stretched) {
      normal.set(normal.x * factors[0], normal.y * factors[1], normal.z * factors[2]);
    }
  }

  /** The same for a vertex in the asset's format. */
  public void turnVertex(@Const byte[] source, int vertex) {
    turn(
        Direction.stored(source, vertex, 0),
        Direction.stored(source, vertex, 1),
        Direction.stored(source, vertex, 2));
  }

  /** Finds the normal of an entry that comes after any since {@link #select}, before turning. */
  @NoInline
  @Cold
  public void findFace(@Const byte[] memory, int entry, @Const byte[] source, int vertices) {
    if (batch.hasFaceNormals() && source == batch.bytes) {
      triangle = triangleOf(memory, entry, source, triangle);
      int stored = triangle + ClusterLayout.faceNormals(batch.triangleCount);
      normal.x = Direction.stored(source, stored - AssetFormat.VERTEX_NORMAL, 0);
      normal.y = Direction.stored(source, stored - AssetFormat.VERTEX_NORMAL, 1);
      normal.z = Direction.stored(source, stored - AssetFormat.VERTEX_NORMAL, 2);
      return;
    }
    normal.setToFace(
        source,
        vertexOf(memory, entry, 0, vertices),
        vertexOf(memory, entry, 1, vertices),
        vertexOf(memory, entry, 2, vertices));
  }

  /** Entries are in the order of their triangles, so each is found by going on from the last. */
  @Inline
  public static int triangleOf(@Const byte[] memory, int entry, @Const byte[] bytes, int last) {
    int corners = (Raw.s32(memory, entry + Slot.ENTRY_CORNERS) & Slot.NUMBERS) << 8;
    do {
      last += AssetFormat.TRIANGLE_BYTES;
    } while (Raw.s32(bytes, last) << 8 != corners);
    return last;
  }

  /** The address of an entry's corner among vertices in the asset's format. */
  @Inline
  public static int vertexOf(@Const byte[] memory, int entry, int corner, int vertices) {
    int number = Raw.u8(memory, entry + Slot.ENTRY_CORNERS + corner) & (Slot.LARGE - 1);
    return vertices + number * AssetFormat.VERTEX_BYTES;
  }

  @Inline
  private int turned(int row, int x, int y, int z) {
    int sum = turning[row] * x + turning[3 + row] * y + turning[6 + row] * z;
    return (sum + (sum >> 7)) >> 11;
  }
}
