package org.facet3d.engine.shade;

import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.engine.geometry.Normals;
import org.facet3d.engine.geometry.Projection;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.SceneData;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;

/** The scene's white light on one cluster, in quarters of the levels of {@link Pixels}. */
@Hot
@Internal
@Cold
public final class Sunlight {
  /**
   * Interpolation may fall a level and a half short, or go half a level over, and must not wrap.
   */
  private static final int DARKEST = 6;

  private static final int BRIGHTEST = 4 * Pixels.FULL_LIGHT + 1;

  public final Normals normals;

  private final byte[] memory;
  private final Batch batch;

  /** Towards the light, scaled so that a product with a stored normal is the multiplier in Q16. */
  private int x;

  private int y;
  private int z;

  /** The ambient light in Q16, with half a level that rounds it. */
  private int ambient;

  /** What a vertex has less of that, and the most quarter levels that it may have. */
  private int ditherRoom;

  private int brightestVertex = BRIGHTEST;

  Sunlight(byte[] memory, Batch batch) {
    this.memory = memory;
    this.batch = batch;
    normals = new Normals(batch);
  }

  /**
   * Lights the batch's vertices, or else the entries between two addresses. Turning the light is
   * cheaper than turning each normal, and comes to the same unless the instance is stretched.
   */
  @Hot
  public void light(
      SceneData scene,
      Projection projection,
      @Const byte[] source,
      int vertices,
      int entry,
      int end) {
    boolean turns = projection.stretched;
    aim(scene, projection);
    if (!batch.smooth && batch.lit && !turns) {
      if (batch.hasFaceNormals() && source == batch.bytes) {
        lightStoredFaces(entry, end);
      } else {
        lightFaces(source, vertices, entry, end);
      }
    } else if (!batch.smooth) {
      lightOtherFaces(source, vertices, entry, end);
    } else if (turns) {
      lightTurnedVertices(source, vertices);
    } else {
      lightVertices(source, vertices);
    }
  }

  /** Lights those of the batch's stored vertices whose numbers lie between two addresses. */
  @NoInline
  @Hot
  public void lightListed(SceneData scene, Projection projection, int number, int end) {
    aim(scene, projection);
    if (projection.stretched) {
      lightTurnedVertices(batch.bytes, batch.storedVertices());
    } else {
      lightEach(batch.bytes, batch.storedVertices(), number, end, true);
    }
  }

  @NoInline
  private void aim(SceneData scene, Projection projection) {
    boolean turns = projection.stretched;
    @Const int[] toLight = turns ? projection.restToLight : projection.toLight;
    int multiplier = scene.diffuse * 4 * Pixels.FULL_LIGHT / AssetFormat.NORMAL_LENGTH;
    if (turns) {
      normals.select();
    } else if (batch.back) {
      multiplier = -multiplier;
    }
    x = toLight[0] * multiplier >> 14;
    y = toLight[1] * multiplier >> 14;
    z = toLight[2] * multiplier >> 14;
    ambient = Math.max(scene.ambient * 4 * Pixels.FULL_LIGHT + (2 << 16), DARKEST << 16);
  }

  @NoInline
  @Hot
  private void lightVertices(@Const byte[] source, int from) {
    lightEach(source, from, batch.vertices, batch.vertex(batch.vertexCount), false);
  }

  /** Goes up to an end, through a list of vertices' numbers or else through the slot's vertices. */
  @Inline
  private void lightEach(@Const byte[] source, int stored, int next, int end, boolean listed) {
    byte[] memory = this.memory;
    int x = this.x;
    int y = this.y;
    int z = this.z;
    int ambient = this.ambient - ditherRoom;
    int brightest = brightestVertex;
    int bias = Core.settle(-AssetFormat.NORMAL_BIAS * (x + y + z));
    int vertices = batch.vertices;
    int from = stored;
    do {
      int to = next;
      if (listed) {
        int number = Raw.u8(memory, next);
        from = stored + number * AssetFormat.VERTEX_BYTES;
        to = vertices + number * Slot.VERTEX_BYTES;
      }
      int product =
          Raw.u8(source, from + AssetFormat.VERTEX_NORMAL) * x
              + Raw.u8(source, from + AssetFormat.VERTEX_NORMAL + 1) * y
              + Raw.u8(source, from + AssetFormat.VERTEX_NORMAL + 2) * z
              + bias;
      brightest = Core.keepHigh(brightest);
      Raw.put8(memory, to + Slot.VERTEX_LIGHT, quarters(product, ambient, brightest));
      from += AssetFormat.VERTEX_BYTES;
      next += listed ? 1 : Slot.VERTEX_BYTES;
    } while (next != end);
  }

  /**
   * Says whether vertices are to lose the half level that rounds them, which a dither's threshold
   * will stand for.
   */
  public void leaveRoomForDither(boolean leaves) {
    ditherRoom = leaves ? 2 << 16 : 0;
    brightestVertex = leaves ? BRIGHTEST - 3 : BRIGHTEST;
  }

  private void lightTurnedVertices(@Const byte[] source, int vertices) {
    for (int i = 0; i < batch.vertexCount; i++) {
      normals.turnVertex(source, vertices + i * AssetFormat.VERTEX_BYTES);
      Raw.put8(
          memory,
          batch.vertex(i) + Slot.VERTEX_LIGHT,
          quarters(productOf(normals.normal), ambient - ditherRoom, brightestVertex));
    }
  }

  @NoInline
  @Hot
  private void lightFaces(@Const byte[] source, int vertices, int entry, int end) {
    byte[] memory = this.memory;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      int product =
          Direction.alongFace(
              source,
              Normals.vertexOf(memory, entry, 0, vertices),
              Normals.vertexOf(memory, entry, 1, vertices),
              Normals.vertexOf(memory, entry, 2, vertices),
              x,
              y,
              z);
      setLevel(memory, entry, quarters(product, ambient, BRIGHTEST) >> 2);
    }
  }

  @NoInline
  @Hot
  private void lightStoredFaces(int entry, int end) {
    byte[] memory = this.memory;
    @Const byte[] bytes = batch.bytes;
    int x = this.x;
    int y = this.y;
    int z = this.z;
    int ambient = this.ambient;
    int bias = -AssetFormat.NORMAL_BIAS * (x + y + z);
    int triangle = batch.triangles - AssetFormat.TRIANGLE_BYTES;
    int toNormals = ClusterLayout.faceNormals(batch.triangleCount);
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      triangle = Normals.triangleOf(memory, entry, bytes, triangle);
      int normal = triangle + toNormals;
      int product =
          Raw.u8(bytes, normal) * x
              + Raw.u8(bytes, normal + 1) * y
              + Raw.u8(bytes, normal + 2) * z
              + bias;
      Raw.put32(
          memory,
          entry + Slot.ENTRY_ROWS,
          Raw.s32(memory, entry + Slot.ENTRY_ROWS) + (quarters(product, ambient, BRIGHTEST) >> 2));
    }
  }

  private void lightOtherFaces(@Const byte[] source, int vertices, int entry, int end) {
    Direction normal = normals.normal;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      if (batch.lit) {
        normals.findFace(memory, entry, source, vertices);
        normals.turn(normal.x, normal.y, normal.z);
      }
      setLevel(
          memory,
          entry,
          batch.lit ? quarters(productOf(normal), ambient, BRIGHTEST) >> 2 : Pixels.FULL_LIGHT);
    }
  }

  @Inline
  private static void setLevel(byte[] memory, int entry, int level) {
    Raw.put8(
        memory,
        entry + Slot.ENTRY_ROWS,
        (Raw.u8(memory, entry + Slot.ENTRY_ROWS) & ~Rows.FREE_BITS) | level);
  }

  /** A direction has four more bits than a stored normal. */
  @Inline
  private int productOf(Direction normal) {
    return normal.x * x + normal.y * y + normal.z * z >> 4;
  }

  /** The light for the product of a normal and the vector towards the light. */
  @Inline
  private static int quarters(int product, int ambient, int brightest) {
    int quarters = Core.settle(Math.max(product, 0)) + ambient >>> 16;
    // As a branch that is seldom taken.
    return quarters <= brightest ? quarters : Core.settle(brightest);
  }
}
