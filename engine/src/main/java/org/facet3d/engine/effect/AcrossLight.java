package org.facet3d.engine.effect;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.engine.geometry.Normals;
import org.facet3d.engine.geometry.Slot;

/**
 * Finds the triangles across which the light of a nearby lamp bends, and lights points within them.
 * An entry's <em>fineness</em> is 0 if the cluster's shades serve it, and {@link #CORNERS} if its
 * own corners do. Each step above that halves the fraction of it over which the light is linear.
 */
@Hot
final class AcrossLight {
  /** The fineness among an entry's free bits. */
  static final int MARKS = 15 << 1;

  static final int CORNERS = 1;

  /** In sixteenths of a pixel, the least size of such a triangle; twice that if it is smooth. */
  private static final int MIN_SIZE = 16 << 4;

  private final byte[] memory;
  private final Batch batch;
  private final ClusterLight light;

  /** Each corner's normal; in flat shading, only the face's. */
  private final int[] normals = new int[9];

  AcrossLight(byte[] memory, Batch batch, ClusterLight light) {
    this.memory = memory;
    this.batch = batch;
    this.light = light;
  }

  @Inline
  static int fineness(byte[] memory, int entry) {
    return (Raw.u8(memory, entry + Slot.ENTRY_ROWS) & MARKS) >> 1;
  }

  /** Gives the entries of the batch's cluster their fineness, and makes those with any large. */
  void mark(int vertices, int entry, int end) {
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((corners & Slot.LARGE) == 0 && sizeOf(corners) < MIN_SIZE << (batch.smooth ? 1 : 0)) {
        continue;
      }
      light.findPlaces(batch.bytes, vertices, entry);
      int fineness = finenessOf(light.places);
      if (fineness != 0) {
        Raw.put32(memory, entry + Slot.ENTRY_CORNERS, corners | Slot.LARGE);
        light.triangleStage.anyLarge = true;
        int rows = Raw.s32(memory, entry + Slot.ENTRY_ROWS);
        Raw.put32(memory, entry + Slot.ENTRY_ROWS, rows | fineness << 1);
      }
    }
  }

  /** Turns to a marked entry. */
  void begin(int entry) {
    int vertices = batch.storedVertices();
    light.findPlaces(batch.bytes, vertices, entry);
    if (!batch.smooth) {
      light.findFace(batch.bytes, vertices, entry);
      normals[0] = light.normal.x;
      normals[1] = light.normal.y;
      normals[2] = light.normal.z;
      return;
    }
    for (int corner = 0; corner < 3; corner++) {
      int vertex = Normals.vertexOf(memory, entry, corner, vertices);
      for (int axis = 0; axis < 3; axis++) {
        normals[3 * corner + axis] = Direction.stored(batch.bytes, vertex, axis);
      }
    }
  }

  /** Lights a point of that entry, given its Q15 weights of the second and third corner. */
  void shade(int second, int third) {
    @Const int[] places = light.places;
    for (int axis = 0; axis < 3; axis++) {
      int origin = places[axis];
      light.place[axis] =
          origin
              + 2 * Arithmetic.multiplyQ16(places[3 + axis] - origin, second)
              + 2 * Arithmetic.multiplyQ16(places[6 + axis] - origin, third);
    }
    Direction normal = light.normal;
    if (batch.smooth) {
      int first = (1 << 15) - second - third;
      normal.set(
          normals[0] * first + normals[3] * second + normals[6] * third,
          normals[1] * first + normals[4] * second + normals[7] * third,
          normals[2] * first + normals[5] * second + normals[8] * third);
      light.shade(normal.x, normal.y, normal.z);
    } else {
      light.shade(normals[0], normals[1], normals[2]);
    }
  }

  private int finenessOf(@Const int[] places) {
    int size = Math.max(length(places, 0, 3), Math.max(length(places, 0, 6), length(places, 3, 6)));
    // The sides keep 14 bits for their product.
    int shift = Math.max(18 - Integer.numberOfLeadingZeros(size), 0);
    int abX = (places[3] - places[0]) >> shift;
    int abY = (places[4] - places[1]) >> shift;
    int abZ = (places[5] - places[2]) >> shift;
    int acX = (places[6] - places[0]) >> shift;
    int acY = (places[7] - places[1]) >> shift;
    int acZ = (places[8] - places[2]) >> shift;
    light.normal.setToCross(abX, abY, abZ, acX, acY, acZ);
    int linear = light.lighting.linearLength(places, light.normal);
    // One shade for a whole face follows the light less closely than three do.
    if (size <= (batch.smooth ? linear : linear >> 2)) {
      return 0;
    }
    int fineness = CORNERS;
    for (; size > linear && fineness < MARKS >> 1; size >>= 1) {
      fineness++;
    }
    return fineness;
  }

  /** The distance between two places, to within a tenth. */
  private static int length(@Const int[] places, int from, int to) {
    int x = Math.abs(places[to] - places[from]);
    int y = Math.abs(places[to + 1] - places[from + 1]);
    int z = Math.abs(places[to + 2] - places[from + 2]);
    int max = Math.max(x, Math.max(y, z));
    return max + ((x + y + z - max) >> 4) * 5;
  }

  /** About the longer side of the box round a small triangle on the screen. */
  @Inline
  private int sizeOf(int corners) {
    int a = batch.vertex(corners & 0xFF);
    int b = Slot.vertex(batch.vertices, corners, 1);
    int c = batch.vertex(corners >> 16 & 0xFF);
    int x = Raw.u16(memory, a + Slot.VERTEX_X);
    int y = Raw.u16(memory, a + Slot.VERTEX_Y);
    return Math.abs(Raw.u16(memory, b + Slot.VERTEX_X) - x)
        | Math.abs(Raw.u16(memory, c + Slot.VERTEX_X) - x)
        | Math.abs(Raw.u16(memory, b + Slot.VERTEX_Y) - y)
        | Math.abs(Raw.u16(memory, c + Slot.VERTEX_Y) - y);
  }
}
