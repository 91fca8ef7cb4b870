package org.facet3d.engine.matcap;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Normals;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.shade.Tools;

/**
 * Finds each corner's <em>place</em> in a matcap: v above u, 65536 to a side. A slot keeps one for
 * each vertex after its entries and their stop, and in flat shading a word for each entry after
 * those.
 */
@Hot
final class MatcapPlaces {
  /** Places keep this far from the picture's sides, which interpolation may overshoot. */
  private static final int MARGIN = 1536;

  /** In y above x: a flat face whose corners are this near its first has one colour. */
  private static final int EVEN_REACH = 16 * 16 * 0x10001;

  private static final int MIDDLE = 1 << 15;
  private static final int REACH = MIDDLE - MARGIN;

  private final byte[] memory;
  private final Batch batch;
  private final View view;
  private final boolean highByteFirst;
  private final Normals normals;

  /** The camera's right, up and backward axes along the instance's, in Q12. */
  private final int[] axes = new int[9];

  /**
   * The screen coordinates of the panel's middle, and what one of them adds to the sight in Q20.
   */
  private int middleX;

  private int middleY;
  private int slant;

  MatcapPlaces(Tools tools) {
    memory = tools.memory;
    batch = tools.batch;
    view = tools.view;
    highByteFirst = tools.strip.highByteFirst;
    normals = tools.sun.normals;
  }

  void beginFrame() {
    middleX = ClipSpace.ORIGIN * 16 + view.width * 8;
    middleY = ClipSpace.ORIGIN * 16 + view.height * 8;
    slant = view.orthographic ? 0 : Arithmetic.divide(1 << 22, Math.max(view.focal, 1 << 11));
  }

  /** The most bytes that {@link #find} adds to the batch's slot. */
  int bytes() {
    return 4 * (batch.vertexCount + (batch.smooth ? 0 : batch.triangleCount));
  }

  /** The address of the first vertex's place, given the entries' end. */
  @Inline
  static int firstPlace(int end) {
    return end + Slot.STOP_BYTES;
  }

  /**
   * Gives each vertex a light that is linear in its normal, so that quads across which that bends
   * are listed as two triangles.
   */
  void measureBends() {
    @Const byte[] bytes = batch.bytes;
    int normal = batch.storedVertices() + AssetFormat.VERTEX_NORMAL;
    int end = batch.vertex(batch.vertexCount);
    for (int vertex = batch.vertices; vertex != end; vertex += Slot.VERTEX_BYTES) {
      int sum = Raw.u8(bytes, normal) + Raw.u8(bytes, normal + 1) + Raw.u8(bytes, normal + 2);
      Raw.put8(memory, vertex + Slot.VERTEX_LIGHT, sum >> 3);
      normal += AssetFormat.VERTEX_BYTES;
    }
  }

  /**
   * Fills the memory after the batch's entries, which has the picture, and returns where that ends.
   */
  int find(@Const byte[] source, int vertices, int entries, int end) {
    aim(batch.instance);
    boolean turns = normals.select();
    int to = firstPlace(end) + 4 * batch.vertexCount;
    if (!batch.smooth) {
      return findFaces(source, vertices, entries, end, turns, to);
    }
    if (turns) {
      placeTurned(source, vertices, firstPlace(end));
    } else {
      placeStored(source, vertices, firstPlace(end));
    }
    return to;
  }

  /** A flat entry's normal, a byte each for right, up and back; or, under a sign, its one pixel. */
  @Inline
  int ofFace(int entry) {
    int slot = batch.vertices - Slot.VERTICES;
    int number = (entry - Raw.s32(memory, slot + Slot.SOLID_ENTRIES)) >> 3;
    return Raw.s32(
        memory,
        firstPlace(Raw.s32(memory, slot + Slot.ENTRIES_END)) + 4 * (batch.vertexCount + number));
  }

  @NoInline
  private int findFaces(
      @Const byte[] source, int vertices, int entry, int end, boolean turns, int to) {
    Direction normal = normals.normal;
    for (; entry != end; entry += Slot.ENTRY_BYTES, to += 4) {
      normals.findFace(memory, entry, source, vertices);
      if (turns) {
        normals.turn(normal.x, normal.y, normal.z);
      }
      int right = along(0, normal.x, normal.y, normal.z);
      int up = along(1, normal.x, normal.y, normal.z);
      int back = along(2, normal.x, normal.y, normal.z);
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      int a = Raw.s32(memory, Slot.vertex(batch.vertices, corners, 0));
      int b = Raw.s32(memory, Slot.vertex(batch.vertices, corners, 1));
      int c = Raw.s32(memory, Slot.vertex(batch.vertices, corners, 2));
      int word = toByte(right) | toByte(up) << 8 | toByte(back) << 16;
      if ((corners & Slot.LARGE) == 0
          && ((b - a + EVEN_REACH | c - a + EVEN_REACH) & ~(2 * EVEN_REACH - 0x10001)) == 0) {
        int place =
            place(right, up, back, (a & 0xFFFF) + (c & 0xFFFF) >> 1, (a >>> 16) + (c >>> 16) >> 1);
        int texel = Batch.texel(place, false, batch.texelMask, batch.texelMerge, batch.texelShift);
        word =
            Integer.MIN_VALUE
                | Pixels.order(Raw.u16(batch.colorBytes, batch.colors + 2 * texel), highByteFirst);
      }
      Raw.put32(memory, to, word);
    }
    return to;
  }

  @Inline
  private static int toByte(int along) {
    return Math.max(Math.min(along >> 4, 127), -127) & 0xFF;
  }

  /** The place of such a normal at these screen coordinates. */
  @Inline
  int onFace(int normal, int x, int y) {
    return place(normal << 24 >> 20, normal << 16 >> 24 << 4, normal << 8 >> 24 << 4, x, y);
  }

  @NoInline
  private void placeTurned(@Const byte[] source, int from, int to) {
    placeVertices(source, from, to, true);
  }

  @NoInline
  private void placeStored(@Const byte[] source, int from, int to) {
    placeVertices(source, from, to, false);
  }

  /** Has the places from an address on be right for the four corners of a face with this normal. */
  @NoInline
  void placeCorners(int corners, int places, int normal) {
    for (int corner = ((corners ^ corners >>> 24) & Slot.LARGE - 1) == 0 ? 2 : 3;
        corner >= 0;
        corner--) {
      int number = corners >>> 8 * corner & Slot.LARGE - 1;
      int vertex = batch.vertex(number);
      Raw.put32(
          memory,
          places + 4 * number,
          onFace(
              normal,
              Raw.u16(memory, vertex + Slot.VERTEX_X),
              Raw.u16(memory, vertex + Slot.VERTEX_Y)));
    }
  }

  @Inline
  private void placeVertices(@Const byte[] source, int from, int to, boolean turns) {
    byte[] memory = this.memory;
    Direction normal = normals.normal;
    // A store would have C read each of these again.
    int rightX = axes[0];
    int rightY = axes[1];
    int rightZ = axes[2];
    int upX = axes[3];
    int upY = axes[4];
    int upZ = axes[5];
    int backX = axes[6];
    int backY = axes[7];
    int backZ = axes[8];
    int end = batch.vertex(batch.vertexCount);
    for (int vertex = batch.vertices; vertex != end; vertex += Slot.VERTEX_BYTES) {
      int x = Direction.stored(source, from, 0);
      int y = Direction.stored(source, from, 1);
      int z = Direction.stored(source, from, 2);
      if (turns) {
        normals.turn(x, y, z);
        x = normal.x;
        y = normal.y;
        z = normal.z;
      }
      Raw.put32(
          memory,
          to,
          place(
              rightX * x + rightY * y + rightZ * z >> 12,
              upX * x + upY * y + upZ * z >> 12,
              backX * x + backY * y + backZ * z >> 12,
              Raw.u16(memory, vertex + Slot.VERTEX_X),
              Raw.u16(memory, vertex + Slot.VERTEX_Y)));
      from += AssetFormat.VERTEX_BYTES;
      to += 4;
    }
  }

  /**
   * Measures a normal from the line of sight through a point, and not from the camera's axis. That
   * is what gives a flat face a sheen.
   */
  @Inline
  private int place(int right, int up, int back, int x, int y) {
    int lean = x == 0 ? 0 : back * slant >> 8;
    int u = (right << 4) + ((x - middleX) * lean >> 8);
    int v = ((y - middleY) * lean >> 8) - (up << 4);
    return MIDDLE + within(v) << 16 | MIDDLE + within(u);
  }

  @Inline
  private static int within(int offset) {
    return Integer.compareUnsigned(offset + REACH, 2 * REACH) <= 0
        ? offset
        : offset < 0 ? -REACH : REACH;
  }

  @Inline
  private int along(int axis, int x, int y, int z) {
    return axes[3 * axis] * x + axes[3 * axis + 1] * y + axes[3 * axis + 2] * z >> 12;
  }

  private void aim(InstanceData instance) {
    @Const short[] camera = view.scene.camera.axes;
    @Const short[] model = instance.axes;
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        int cosine =
            camera[row] * model[column]
                + camera[3 + row] * model[3 + column]
                + camera[6 + row] * model[6 + column];
        axes[3 * row + column] = (instance.scale(column) < 0 ? -cosine : cosine) >> 16;
      }
    }
  }
}
