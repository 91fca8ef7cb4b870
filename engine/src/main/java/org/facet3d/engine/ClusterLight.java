package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.math.Fixed;

/**
 * Lights a cluster once, as it enters the cache. A <em>shade</em> for each vertex, or in flat
 * shading for each entry, follows the entries: its gain, and its lift if the instance shines.
 */
@Hot
final class ClusterLight {
  final Lighting lighting;
  final AcrossLight across;
  final Direction normal = new Direction();

  /** Where {@link #shade} lights, and what {@link #findPlaces} found. */
  final int[] place = new int[3];

  final int[] places = new int[9];

  private final byte[] memory;
  private final Batch batch;
  private final VertexPaints paints;

  /** The bone's turning alone, by columns that are {@link Direction}s. */
  private final int[] turning = new int[9];

  /** Where the cluster's bone starts among the pose's, or below zero. */
  private int bone;

  ClusterLight(byte[] memory, Batch batch, Lighting lighting, VertexPaints paints) {
    this.paints = paints;
    this.memory = memory;
    this.batch = batch;
    this.lighting = lighting;
    across = new AcrossLight(memory, batch, this);
  }

  /** The size of one shade of the batch's cluster. */
  @Inline
  static int shadeBytes(Batch batch) {
    return !batch.lit ? 0 : batch.instance.shine != 0 ? 8 : 4;
  }

  /** Turns to the batch's cluster, and marks its entries that need an {@link AcrossLight}. */
  void begin(int vertices, int entries, int end) {
    select();
    if (lighting.nearbyCount != 0 && !Batch.isDeformed(batch.instance, batch.cluster)) {
      lighting.lamps.mark(across, vertices, entries, end);
    }
  }

  /** Writes the shades of the vertices in use, each in its place from an address. */
  void lightVertices(@Const byte[] source, int vertices, int to) {
    if (lighting.nearbyCount != 0 || bone >= 0 || batch.back || batch.instance.shine != 0) {
      lightAnyVertices(source, vertices, to);
    } else {
      lightMattVertices(source, vertices, to);
    }
  }

  /** Turns to a marked entry. */
  void beginAcross(int entry) {
    select();
    lighting.lamps.begin(across, entry);
  }

  /** Lights a point of that entry, given its Q15 shares of the second and third corner. */
  @Inline
  void shadeWithin(int second, int third) {
    lighting.lamps.shade(across, second, third);
  }

  private void select() {
    Instance instance = batch.instance;
    lighting.select(instance);
    bone = instance.pose == null ? -1 : instance.pose.boneOf(batch.cluster) * Pose.BONE_INTS;
    for (int column = 0; bone >= 0 && column < 3; column++) {
      @Const int[] bones = instance.pose.bones();
      normal.set(bones[bone + column], bones[bone + 4 + column], bones[bone + 8 + column]);
      turning[3 * column] = normal.x;
      turning[3 * column + 1] = normal.y;
      turning[3 * column + 2] = normal.z;
    }
  }

  @NoInline
  private void lightMattVertices(@Const byte[] source, int vertex, int to) {
    lightEach(source, vertex, to, true, false);
  }

  @NoInline
  private void lightAnyVertices(@Const byte[] source, int vertex, int to) {
    lightEach(source, vertex, to, false, batch.instance.shine != 0);
  }

  @Inline
  private void lightEach(@Const byte[] source, int vertex, int to, boolean simple, boolean shiny) {
    int count = batch.vertexCount;
    for (int i = 0; i != count; i++) {
      if (paints.uses[i] != 0) {
        int x = Direction.stored(source, vertex, 0);
        int y = Direction.stored(source, vertex, 1);
        int z = Direction.stored(source, vertex, 2);
        if (simple) {
          lighting.shadeWith(x, y, z, place, false, false);
        } else {
          if (lighting.nearbyCount != 0) {
            findPlace(source, vertex, place, 0);
          }
          shade(x, y, z);
        }
        store(to, shiny);
      }
      to += shiny ? 8 : 4;
      vertex += AssetFormat.VERTEX_BYTES;
    }
  }

  /** Writes the entries' shades from an address on, and returns the end of those. */
  int lightFaces(@Const byte[] source, int vertices, int entry, int end, int to) {
    boolean shiny = batch.instance.shine != 0;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      if (lighting.nearbyCount != 0) {
        findPlaces(source, vertices, entry);
        for (int axis = 0; axis < 3; axis++) {
          int sum = places[axis] + places[3 + axis] + places[6 + axis];
          place[axis] = Arithmetic.multiplyQ16(sum, Fixed.ONE / 3);
        }
      }
      findFace(source, vertices, entry);
      shade(normal.x, normal.y, normal.z);
      store(to, shiny);
      to += shiny ? 8 : 4;
    }
    return to;
  }

  @Inline
  private void store(int to, boolean shiny) {
    Raw.put32(memory, to, lighting.gain);
    if (shiny) {
      Raw.put32(memory, to + 4, lighting.lift);
    }
  }

  /** Lights the side that is seen of a surface with a normal in the asset's coordinates. */
  @Inline
  void shade(int x, int y, int z) {
    int side = batch.back ? -1 : 1;
    if (bone >= 0) {
      shadeTurned(x * side, y * side, z * side);
    } else {
      lighting.shade(x * side, y * side, z * side, place);
    }
  }

  private void shadeTurned(int x, int y, int z) {
    lighting.shade(turned(0, x, y, z), turned(1, x, y, z), turned(2, x, y, z), place);
  }

  @Inline
  private int turned(int row, int x, int y, int z) {
    int sum = turning[row] * x + turning[3 + row] * y + turning[6 + row] * z;
    return (sum + (sum >> 7)) >> 11;
  }

  @Inline
  void findFace(@Const byte[] source, int vertices, int entry) {
    int exchanged = Raw.u8(memory, entry + Slot.ENTRY_ROWS) & 1;
    normal.setToFace(
        source,
        vertexOf(vertices, entry, 0),
        vertexOf(vertices, entry, 1 + exchanged),
        vertexOf(vertices, entry, 2 - exchanged));
  }

  void findPlaces(@Const byte[] source, int vertices, int entry) {
    for (int corner = 0; corner < 3; corner++) {
      findPlace(source, vertexOf(vertices, entry, corner), places, 3 * corner);
    }
  }

  /**
   * Finds a vertex's offset from the instance's centre, along its axes and in the scene's units.
   */
  private void findPlace(@Const byte[] source, int vertex, int[] to, int at) {
    Instance instance = batch.instance;
    to[at] = placeAlong(source, vertex, 0, instance.scaleX);
    to[at + 1] = placeAlong(source, vertex, 1, instance.scaleY);
    to[at + 2] = placeAlong(source, vertex, 2, instance.scaleZ);
  }

  @Inline
  private int placeAlong(@Const byte[] source, int vertex, int axis, int scale) {
    if (bone >= 0) {
      return carried(source, vertex, bone + 4 * axis, Math.abs(scale));
    }
    int coordinate = Raw.u16(source, vertex + 2 * axis) - AssetFormat.POSITION_BIAS;
    return Arithmetic.multiplyQ16(Math.abs(scale), coordinate) << 2;
  }

  @NoInline
  private int carried(@Const byte[] source, int vertex, int row, int scale) {
    @Const int[] bones = batch.instance.pose.bones();
    int sum = bones[row + 3] >> 2;
    for (int axis = 0; axis < 3; axis++) {
      int coordinate = Raw.u16(source, vertex + 2 * axis) - AssetFormat.POSITION_BIAS;
      sum += Arithmetic.multiplyQ16(bones[row + axis], coordinate);
    }
    return (int) (Arithmetic.multiplyLong(sum, scale) >> 14);
  }

  @Inline
  int vertexOf(int vertices, int entry, int corner) {
    int number = Raw.u8(memory, entry + Slot.ENTRY_CORNERS + corner) & (Slot.LARGE - 1);
    return vertices + number * AssetFormat.VERTEX_BYTES;
  }
}
