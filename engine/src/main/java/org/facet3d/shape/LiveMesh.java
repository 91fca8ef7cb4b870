package org.facet3d.shape;

import org.facet3d.device.Angle;
import org.facet3d.device.Color;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Q16;
import org.facet3d.engine.Asset;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.math.Fixed;

/**
 * A mesh in RAM whose vertices and colours the app may change in every frame: water, a flag, a
 * plot. Coordinates are Q16 in any units, which an instance's scale multiplies. A number that names
 * no vertex, triangle or colour is ignored, and so is a call that does not suit the mesh's paint.
 */
@Hot
public final class LiveMesh {
  /** The maximum number of vertices, and of triangles. */
  public static final int CAPACITY = 0xFFFF;

  /** The maximum number of triangles of a mesh whose triangles change. */
  public static final int MAX_CHANGING = CAPACITY / 3;

  /** The maximum number of cells along each side of a grid. */
  public static final int MOST_CELLS = 181;

  private static final int FIRST_CREASE = Fixed.TURN / 12;

  private final MeshLayout layout;
  private final AssetBuilder builder;
  private final int vertexCount;
  private final int triangleCount;

  /** The layout again if its triangles change, and else null. */
  private LooseLayout loose;

  /** A grid's heights have a range of their own, so that large ones do not coarsen its cells. */
  private boolean isGrid;

  /** The coordinates that fit are those up to two to these powers: of x and z, and of y. */
  private int levelBits;

  private int heightBits;

  private LiveMesh(MeshLayout layout, AssetBuilder builder, int vertexCount, int triangleCount) {
    this.layout = layout;
    this.builder = builder;
    this.vertexCount = vertexCount;
    this.triangleCount = triangleCount;
    builder.finish();
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      paintVertex(vertex, 0);
      setVertexColor(vertex, 0xFFFFFF);
      setTextureCoordinates(vertex, 0, 0);
    }
  }

  /**
   * Makes a mesh with all its vertices at the origin.
   *
   * @param corners three vertex numbers for each triangle, counter-clockwise from the front. The
   *     mesh is quickest if neighbours follow each other. The array is not kept.
   * @param colorCount how many colours the triangles choose from, up to 256; all start white
   * @param smooth whether light varies across triangles, which takes more RAM and time
   */
  public static LiveMesh ofTriangles(
      @Const short[] corners, int vertexCount, int colorCount, boolean smooth) {
    return ofTriangles(corners, vertexCount, MeshPaint.ofTriangleColors(colorCount), smooth);
  }

  /** The same with any paint. */
  public static LiveMesh ofTriangles(
      @Const short[] corners, int vertexCount, MeshPaint paint, boolean smooth) {
    int count = Math.min(corners.length / 3, CAPACITY);
    TriangleList triangles =
        new TriangleList(corners, count, Fixed.clamp(vertexCount, 1, CAPACITY));
    ListLayout list = new ListLayout(triangles, paint, smooth);
    LiveMesh mesh = new LiveMesh(list, list.builder, triangles.vertexCount, count);
    mesh.update();
    return mesh;
  }

  /**
   * Makes a level grid of cells from -1 to 1 in x and z, seen from both sides. Vertex {@code row *
   * (columns + 1) + column} counts from the minimum x and z, and cell {@code row * columns +
   * column} has the triangles of twice its number and the next.
   */
  public static LiveMesh ofGrid(int columns, int rows, int colorCount, boolean smooth) {
    return ofGrid(columns, rows, MeshPaint.ofTriangleColors(colorCount), smooth);
  }

  /** The same with any paint. A texture covers the grid once, with its top at the minimum z. */
  public static LiveMesh ofGrid(int columns, int rows, MeshPaint paint, boolean smooth) {
    int across = Fixed.clamp(columns, 1, MOST_CELLS);
    int along = Fixed.clamp(rows, 1, MOST_CELLS);
    GridLayout grid = new GridLayout(across, along, paint, smooth);
    LiveMesh mesh =
        new LiveMesh(grid, grid.builder, (across + 1) * (along + 1), 2 * across * along);
    mesh.isGrid = true;
    for (int row = 0; row <= along; row++) {
      for (int column = 0; column <= across; column++) {
        int vertex = row * (across + 1) + column;
        int x = 2 * Fixed.ONE * column / across;
        int z = 2 * Fixed.ONE * row / along;
        mesh.setVertex(vertex, x - Fixed.ONE, 0, z - Fixed.ONE);
        mesh.setTextureCoordinates(vertex, x / 2, z / 2);
      }
    }
    mesh.setDoubleSided(true);
    mesh.update();
    return mesh;
  }

  /**
   * Makes a mesh with room for so many vertices and triangles, and no triangle yet. Its triangles
   * may change in any frame, and its light is smooth except across creases.
   */
  public static LiveMesh ofCapacity(int vertexCount, int triangleCount, MeshPaint paint) {
    int vertices = Fixed.clamp(vertexCount, 1, CAPACITY);
    int triangles = Fixed.clamp(triangleCount, 0, MAX_CHANGING);
    LooseLayout loose = new LooseLayout(vertices, triangles, paint);
    LiveMesh mesh = new LiveMesh(loose, loose.builder, vertices, triangles);
    mesh.loose = loose;
    mesh.setCreaseAngle(FIRST_CREASE);
    mesh.update();
    return mesh;
  }

  /** The asset to make instances of. */
  public Asset asset() {
    return builder.asset;
  }

  /** Moves a vertex, which shows after {@link #update}. */
  public void setVertex(int vertex, @Q16 int x, @Q16 int y, @Q16 int z) {
    if (vertex >= 0 && vertex < vertexCount) {
      if (!fits(x, levelBits) || !fits(y, heightBits) || !fits(z, levelBits)) {
        grow(Math.max(bitsFor(x), bitsFor(z)), bitsFor(y));
      }
      layout.setVertex(vertex, units(x, levelBits), units(y, heightBits), units(z, levelBits));
    }
  }

  /** Moves a vertex along y alone, which shows after {@link #update}. */
  public void setHeight(int vertex, @Q16 int y) {
    if (vertex >= 0 && vertex < vertexCount) {
      if (!fits(y, heightBits)) {
        grow(0, bitsFor(y));
      }
      layout.setHeight(vertex, units(y, heightBits));
    }
  }

  /** Sets one of the colours that triangles or vertices choose from, as 0xRRGGBB. */
  public void setColor(int color, @Color int rgb) {
    if (isColor(color)) {
      builder.setColor(color, rgb);
    }
  }

  /** Chooses which of the mesh's colours a triangle has. At first all have colour 0. */
  public void paintTriangle(int triangle, int color) {
    if (builder.kind == MeshPaint.TRIANGLE_COLORS && isTriangle(triangle) && isColor(color)) {
      layout.paintTriangle(triangle, color);
    }
  }

  /**
   * Chooses which colour of a scale a vertex has. A number beyond either end gives that end. At
   * first all have colour 0.
   */
  public void paintVertex(int vertex, int color) {
    if (takes(MeshPaint.SCALE, vertex)) {
      layout.paintVertex(vertex, builder.placeOnScale(color));
    }
  }

  /** Gives a vertex a colour of its own, as 0xRRGGBB. At first all are white. */
  public void setVertexColor(int vertex, @Color int rgb) {
    if (takes(MeshPaint.VERTEX_COLORS, vertex)) {
      layout.paintVertex(vertex, rgb);
    }
  }

  /** Sets where a vertex lies on the texture: 0 to 1 from its top left, repeating from -8 to 8. */
  public void setTextureCoordinates(int vertex, @Q16 int u, @Q16 int v) {
    if (takes(MeshPaint.TEXTURE, vertex)) {
      layout.paintVertex(vertex, AssetBuilder.placeOnTexture(u, v));
    }
  }

  /**
   * Sets the vertices of a triangle, counter-clockwise from the front, in a mesh that was made by
   * {@link #ofCapacity}.
   */
  public void setTriangle(int triangle, int firstVertex, int secondVertex, int thirdVertex) {
    if (loose != null
        && isTriangle(triangle)
        && (firstVertex | secondVertex | thirdVertex) >= 0
        && Math.max(firstVertex, Math.max(secondVertex, thirdVertex)) < vertexCount) {
      loose.setTriangle(triangle, firstVertex, secondVertex, thirdVertex);
    }
  }

  /** Sets how many of such a mesh's triangles show, from the first. */
  public void setTriangleCount(int count) {
    if (loose != null) {
      loose.count = Fixed.clamp(count, 0, triangleCount);
    }
  }

  /** Sets the greatest bend that such a mesh lights as smooth. It is 30 degrees at first. */
  public void setCreaseAngle(@Angle int angle) {
    if (loose != null) {
      loose.setCreaseAngle(Fixed.clamp(angle, 0, Fixed.HALF_TURN));
    }
  }

  /** Whether the backs of the triangles are drawn too. */
  public void setDoubleSided(boolean doubleSided) {
    builder.setDoubleSided(doubleSided);
  }

  /** Makes the changes show, with new normals and bounds. Call it between frames. */
  public void update() {
    refresh();
    // Heights that have come back down get their precision back, as after one wild reading.
    int highest = builder.asset.data().halfSize(1);
    int spare = Integer.numberOfLeadingZeros(highest) - 32 + AssetFormat.RADIUS_BITS - 2;
    spare = Math.min(spare, heightBits - levelBits);
    if (spare > 0) {
      layout.shrink(1, -spare);
      heightBits -= spare;
      refresh();
    }
  }

  private void refresh() {
    layout.update();
    builder.measure();
    builder.asset.data().setGrowth(levelBits, heightBits);
  }

  /** Makes the ranges at least so large, and moves what is stored into them. */
  @NoInline
  private void grow(int level, int height) {
    int newHeight = Math.max(heightBits, Math.max(level, height));
    int newLevel = isGrid ? Math.max(levelBits, level) : newHeight;
    layout.shrink(0, newLevel - levelBits);
    layout.shrink(1, newHeight - heightBits);
    layout.shrink(2, newLevel - levelBits);
    levelBits = newLevel;
    heightBits = newHeight;
  }

  @Inline
  private boolean takes(int kind, int vertex) {
    return builder.kind == kind && vertex >= 0 && vertex < vertexCount;
  }

  @Inline
  private boolean isTriangle(int triangle) {
    return triangle >= 0 && triangle < triangleCount;
  }

  @Inline
  private boolean isColor(int color) {
    return color >= 0 && color < builder.colorCount;
  }

  @Inline
  private static boolean fits(int coordinate, int bits) {
    int scaled = coordinate >> bits;
    return scaled >= -Fixed.ONE && scaled <= Fixed.ONE;
  }

  private static int bitsFor(int coordinate) {
    int bits = 0;
    while (!fits(coordinate, bits)) {
      bits++;
    }
    return bits;
  }

  @Inline
  private static int units(int coordinate, int bits) {
    return (coordinate >> bits) + 2 >> 2;
  }
}
