package org.facet3d.shape;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.EdgeFormat;

/**
 * A grid, cut into tiles of one cluster each. A vertex is kept nowhere but in the clusters: once,
 * or twice or four times where tiles meet.
 */
@Hot
final class GridLayout implements MeshLayout {
  private static final int STEP = AssetFormat.VERTEX_BYTES;

  /** With so many bits, an inverse divides any vertex's or cell's number exactly. */
  private static final int INVERSE_BITS = 23;

  final AssetBuilder builder;

  private final boolean smooth;
  private final int columns;
  private final int rows;

  /** The cells of a whole tile, and the tiles of the grid. */
  private final int tileColumns;

  private final int tileRows;
  private final int across;
  private final int along;

  private final int perVertexRow;
  private final int perCellRow;
  private final int perTileColumn;
  private final int perTileRow;

  /** The address of each tile's first vertex. */
  private final int[] tiles;

  /** What {@link #findCopies} found: each copy's tile, and its number there. */
  private final int[] copyTiles = new int[4];

  private final int[] copyNumbers = new int[4];

  GridLayout(int columns, int rows, MeshPaint paint, boolean smooth) {
    this.smooth = smooth;
    this.columns = columns;
    this.rows = rows;
    tileColumns = bestTileColumns(columns, rows);
    tileRows = rowsFor(tileColumns, rows);
    across = tilesFor(columns, tileColumns);
    along = tilesFor(rows, tileRows);
    perVertexRow = inverse(columns + 1);
    perCellRow = inverse(columns);
    perTileColumn = inverse(tileColumns);
    perTileRow = inverse(tileRows);
    tiles = new int[across * along];
    int edgeBytes = 0;
    for (int shape = 0; shape < 4; shape++) {
      int width = (shape & 1) == 0 ? tileColumns : columns % tileColumns;
      int height = (shape & 2) == 0 ? tileRows : rows % tileRows;
      edgeBytes += width * height == 0 ? 0 : edgeBytes(width, height);
    }
    builder =
        new AssetBuilder(
            across * along,
            (columns + across) * (rows + along),
            2 * columns * rows,
            paint,
            smooth,
            edgeBytes);
    builder.usePaint(paint);
    for (int tile = 0; tile < across * along; tile++) {
      addTile(tile, widthOf(tile % across), heightOf(tile / across));
    }
  }

  @Override
  public void setVertex(int vertex, int x, int y, int z) {
    for (int i = findCopies(vertex) - 1; i >= 0; i--) {
      builder.putUnits(tiles[copyTiles[i]] + copyNumbers[i] * STEP, x, y, z);
    }
  }

  @Override
  public void setHeight(int vertex, int y) {
    for (int i = findCopies(vertex) - 1; i >= 0; i--) {
      int copy = tiles[copyTiles[i]] + copyNumbers[i] * STEP;
      Raw.put16(builder.bytes, copy + 2, y + AssetFormat.POSITION_BIAS);
    }
  }

  @Override
  public void paintVertex(int vertex, int paint) {
    for (int i = findCopies(vertex) - 1; i >= 0; i--) {
      int tile = copyTiles[i];
      int paints = tiles[tile] + builder.vertexCount(builder.cluster(tile)) * STEP;
      builder.putPaint(paints, copyNumbers[i], paint);
    }
  }

  @Override
  public void paintTriangle(int triangle, int color) {
    int row = divide(triangle >> 1, perCellRow);
    int column = (triangle >> 1) - row * columns;
    int x = divide(column, perTileColumn);
    int z = divide(row, perTileRow);
    // A tile's triangles end where its vertices start.
    int cellsAfter = (heightOf(z) - row + z * tileRows) * widthOf(x) - column + x * tileColumns;
    int address =
        tiles[z * across + x] - (2 * cellsAfter - (triangle & 1)) * AssetFormat.TRIANGLE_BYTES;
    Raw.put8(builder.bytes, address + AssetFormat.TRIANGLE_PAINT, color);
  }

  @Override
  public void shrink(int axis, int bits) {
    for (int tile = 0; tile < across * along; tile++) {
      for (int i = builder.vertexCount(builder.cluster(tile)) - 1; i >= 0; i--) {
        int at = tiles[tile] + i * STEP + 2 * axis;
        int coordinate = Raw.u16(builder.bytes, at) - AssetFormat.POSITION_BIAS;
        Raw.put16(
            builder.bytes, at, AssetBuilder.halve(coordinate, bits) + AssetFormat.POSITION_BIAS);
      }
    }
  }

  @Override
  public void update() {
    for (int z = 0; smooth && z < along; z++) {
      for (int x = 0; x < across; x++) {
        findNormals(x, z);
      }
    }
  }

  /** Finds where a vertex is kept, and returns in how many places. */
  @Inline
  private int findCopies(int vertex) {
    int row = divide(vertex, perVertexRow);
    int column = vertex - row * (columns + 1);
    int x = Math.min(divide(column, perTileColumn), across - 1);
    int z = Math.min(divide(row, perTileRow), along - 1);
    column -= x * tileColumns;
    row -= z * tileRows;
    int tile = z * across + x;
    int stride = widthOf(x) + 1;
    copyTiles[0] = tile;
    copyNumbers[0] = row * stride + column;
    int count = 1;
    if (row == 0 && z != 0) {
      copyTiles[count] = tile - across;
      copyNumbers[count++] = tileRows * stride + column;
    }
    if (column == 0 && x != 0) {
      copyTiles[count] = tile - 1;
      copyNumbers[count++] = row * (tileColumns + 1) + tileColumns;
      if (count == 3) {
        copyTiles[count] = tile - across - 1;
        copyNumbers[count++] = tileRows * (tileColumns + 1) + tileColumns;
      }
    }
    return count;
  }

  /**
   * Gives each vertex of a tile the normal across its four neighbours, in whatever tile they are.
   */
  @NoInline
  private void findNormals(int x, int z) {
    int tile = z * across + x;
    int width = widthOf(x);
    int height = heightOf(z);
    int stride = (width + 1) * STEP;
    int vertex = tiles[tile];
    for (int row = 0; row <= height; row++) {
      int toAbove = row != 0 ? -stride : 0;
      int toBelow = row != height ? stride : 0;
      if (row == 0 && z != 0) {
        toAbove = tiles[tile - across] + (tileRows - 1) * stride - vertex;
      } else if (row == height && z != along - 1) {
        toBelow = tiles[tile + across] + stride - vertex;
      }
      int left = vertex;
      if (x != 0) {
        left = tiles[tile - 1] + (row * (tileColumns + 1) + tileColumns - 1) * STEP;
      }
      int last = vertex + width * STEP;
      int beyond =
          x == across - 1 ? last : tiles[tile + 1] + (row * (widthOf(x + 1) + 1) + 1) * STEP;
      for (; vertex != last + STEP; vertex += STEP) {
        putNormal(vertex, left, vertex == last ? beyond : vertex + STEP, toAbove, toBelow);
        left = vertex;
      }
    }
  }

  @Inline
  private void putNormal(int vertex, int left, int right, int toAbove, int toBelow) {
    byte[] bytes = builder.bytes;
    int above = vertex + toAbove;
    int below = vertex + toBelow;
    int downX = Raw.u16(bytes, below) - Raw.u16(bytes, above);
    int downY = Raw.u16(bytes, below + 2) - Raw.u16(bytes, above + 2);
    int downZ = Raw.u16(bytes, below + 4) - Raw.u16(bytes, above + 4);
    int overX = Raw.u16(bytes, right) - Raw.u16(bytes, left);
    int overY = Raw.u16(bytes, right + 2) - Raw.u16(bytes, left + 2);
    int overZ = Raw.u16(bytes, right + 4) - Raw.u16(bytes, left + 4);
    builder.putNormal(
        vertex,
        (downY * overZ >> 1) - (downZ * overY >> 1),
        (downZ * overX >> 1) - (downX * overZ >> 1),
        (downX * overY >> 1) - (downY * overX >> 1));
  }

  private void addTile(int tile, int width, int height) {
    int cluster = builder.addCluster((width + 1) * (height + 1), 2 * width * height);
    tiles[tile] = builder.vertex(cluster, 0);
    for (int cell = 0; cell < width * height; cell++) {
      int first = cell + cell / width;
      int opposite = first + width + 2;
      builder.putTriangle(builder.triangle(cluster, 2 * cell), first, opposite - 1, opposite);
      builder.putTriangle(builder.triangle(cluster, 2 * cell + 1), first, opposite, first + 1);
    }
    // Tiles of one shape share their edges.
    int model =
        (width == tileColumns ? 0 : across - 1) + (height == tileRows ? 0 : tile - tile % across);
    if (model == tile) {
      addEdges(cluster, width, height);
    } else {
      builder.shareEdges(cluster, builder.cluster(model));
    }
  }

  /** Lists the sides of a tile's cells as creases, so that wire and outline draw them all. */
  private void addEdges(int cluster, int width, int height) {
    int block = builder.beginEdges(cluster);
    int at = block + EdgeFormat.HEADER_BYTES;
    for (int cell = 0; cell < width * height; cell++) {
      int lower = 2 * cell;
      int upper = lower + 1;
      at = putEdge(at, lower, 0, cell % width == 0 ? lower : lower - 1);
      at = putEdge(at, upper, 2, cell < width ? upper : lower - 2 * width);
      at = cell % width == width - 1 ? putEdge(at, upper, 1, upper) : at;
      at = cell / width == height - 1 ? putEdge(at, lower, 1, lower) : at;
    }
    for (int kind = 0; kind < EdgeFormat.KINDS; kind++) {
      Raw.put8(builder.bytes, block + EdgeFormat.ENDS + kind, 2 * width * height + width + height);
    }
    builder.endEdges(at);
  }

  private int putEdge(int at, int triangle, int corner, int neighbor) {
    Raw.put16(builder.bytes, at, EdgeFormat.edge(triangle, corner, neighbor));
    return at + EdgeFormat.INNER_BYTES;
  }

  @Inline
  private int widthOf(int x) {
    return Math.min(tileColumns, columns - x * tileColumns);
  }

  @Inline
  private int heightOf(int z) {
    return Math.min(tileRows, rows - z * tileRows);
  }

  @Inline
  private static int divide(int number, int inverse) {
    return number * inverse >> INVERSE_BITS;
  }

  private static int inverse(int divisor) {
    return tilesFor(1 << INVERSE_BITS, divisor);
  }

  /** The width of tile that keeps the fewest copies of vertices. */
  private static int bestTileColumns(int columns, int rows) {
    int best = 1;
    int fewest = Integer.MAX_VALUE;
    for (int width = 1; width <= Math.min(columns, AssetFormat.MAX_VERTICES / 2 - 1); width++) {
      int copies =
          (columns + tilesFor(columns, width)) * (rows + tilesFor(rows, rowsFor(width, rows)));
      if (copies < fewest) {
        fewest = copies;
        best = width;
      }
    }
    return best;
  }

  private static int rowsFor(int tileColumns, int rows) {
    return Math.min(AssetFormat.MAX_VERTICES / (tileColumns + 1) - 1, rows);
  }

  private static int tilesFor(int cells, int perTile) {
    return (cells + perTile - 1) / perTile;
  }

  private static int edgeBytes(int width, int height) {
    return EdgeFormat.HEADER_BYTES
        + (2 * width * height + width + height + 1) * EdgeFormat.INNER_BYTES;
  }
}
