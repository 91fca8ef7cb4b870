package org.facet3d.engine.effect;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Normals;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.TriangleStage;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Fixed;

/**
 * Lights a cluster once, as it enters the cache. A <em>shade</em> for each vertex, or in flat
 * shading for each entry, follows the entries: its multiplier, and its offset if the instance
 * shines.
 */
@Hot
final class ClusterLight {
  final Lighting lighting;
  final AcrossLight across;
  final TriangleStage triangleStage;
  final Normals normals;
  final Direction normal;

  /** Where {@link #shade} lights, and what {@link #findPlaces} found. */
  final int[] place = new int[3];

  final int[] places = new int[9];

  private final byte[] memory;
  private final Batch batch;

  /** Whether the stored normals must be turned before they are lit. */
  private boolean turns;

  ClusterLight(Tools tools, Lighting lighting) {
    this.lighting = lighting;
    memory = tools.memory;
    batch = tools.batch;
    triangleStage = tools.triangleStage;
    normals = tools.sun.normals;
    normal = normals.normal;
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
  void lightVertices(@Const byte[] source, int vertices, int to, @Const char[] uses) {
    if (lighting.nearbyCount != 0 || turns || batch.instance.shine != 0) {
      lightAnyVertices(source, vertices, to, uses);
    } else {
      lightMattVertices(source, vertices, to, uses);
    }
  }

  /** Turns to a marked entry. */
  void beginAcross(int entry) {
    select();
    lighting.lamps.begin(across, entry);
  }

  /** Lights a point of that entry, given its Q15 weights of the second and third corner. */
  @Inline
  void shadeWithin(int second, int third) {
    lighting.lamps.shade(across, second, third);
  }

  private void select() {
    lighting.select(batch.instance);
    turns = normals.select();
  }

  @NoInline
  private void lightMattVertices(@Const byte[] source, int vertex, int to, @Const char[] uses) {
    lightEach(source, vertex, to, uses, true, false);
  }

  @NoInline
  private void lightAnyVertices(@Const byte[] source, int vertex, int to, @Const char[] uses) {
    lightEach(source, vertex, to, uses, false, batch.instance.shine != 0);
  }

  @Inline
  private void lightEach(
      @Const byte[] source, int vertex, int to, @Const char[] uses, boolean simple, boolean shiny) {
    int count = batch.vertexCount;
    for (int i = 0; i != count; i++) {
      if (uses[i] != 0) {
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
    Raw.put32(memory, to, lighting.multiplier);
    if (shiny) {
      Raw.put32(memory, to + 4, lighting.offset);
    }
  }

  /** Lights the side that is seen of a surface with a normal in the asset's coordinates. */
  @Inline
  void shade(int x, int y, int z) {
    if (turns) {
      normals.turn(x, y, z);
      lighting.shade(normal.x, normal.y, normal.z, place);
    } else {
      lighting.shade(x, y, z, place);
    }
  }

  @NoInline
  void findFace(@Const byte[] source, int vertices, int entry) {
    normals.findFace(memory, entry, source, vertices);
  }

  void findPlaces(@Const byte[] source, int vertices, int entry) {
    for (int corner = 0; corner < 3; corner++) {
      findPlace(source, Normals.vertexOf(memory, entry, corner, vertices), places, 3 * corner);
    }
  }

  /**
   * Finds a vertex's offset from the instance's centre, along its axes and in the scene's units.
   */
  private void findPlace(@Const byte[] source, int vertex, int[] to, int at) {
    InstanceData instance = batch.instance;
    to[at] = placeAlong(source, vertex, 0, instance.scale(0));
    to[at + 1] = placeAlong(source, vertex, 1, instance.scale(1));
    to[at + 2] = placeAlong(source, vertex, 2, instance.scale(2));
  }

  @Inline
  private int placeAlong(@Const byte[] source, int vertex, int axis, int scale) {
    if (normals.bone >= 0) {
      return carried(source, vertex, normals.bone + 4 * axis, Math.abs(scale));
    }
    int coordinate = Raw.u16(source, vertex + 2 * axis) - AssetFormat.POSITION_BIAS;
    return Arithmetic.multiplyQ16(Math.abs(scale), coordinate) << 2;
  }

  @NoInline
  private int carried(@Const byte[] source, int vertex, int row, int scale) {
    @Const int[] bones = batch.instance.pose().bones();
    int sum = bones[row + 3] >> 2;
    for (int axis = 0; axis < 3; axis++) {
      int coordinate = Raw.u16(source, vertex + 2 * axis) - AssetFormat.POSITION_BIAS;
      sum += Arithmetic.multiplyQ16(bones[row + axis], coordinate);
    }
    return (int) (Arithmetic.multiplyLong(sum, scale) >> 14);
  }
}
