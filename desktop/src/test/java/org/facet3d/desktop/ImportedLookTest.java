package org.facet3d.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Channel;
import org.facet3d.importer.model.Clip;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.FlatTriangles;
import org.facet3d.importer.texture.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares imported walls of textured tiles with what their source pictures show. */
class ImportedLookTest {
  private static final int SIDE = 384;
  private static final double DISTANCE = 2;
  private static final int BACKGROUND = 0x0000FF;

  /**
   * The wall's half width in pixels: its radius reaches a corner, and the camera sees 45 degrees.
   */
  private static final double HALF = SIDE / 2.0 / Math.tan(Math.PI / 8) / DISTANCE / Math.sqrt(2);

  /** Any picture of any size, of which the tiles use no more texels than an asset can hold. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18})
  void randomTilesShowTheirOwnTexels(int seed) {
    Random random = new Random(seed * 7919L);
    int width = seed % 2 == 0 ? 16 << random.nextInt(7) : random.nextInt(20, 1100);
    int height = seed % 4 == 0 ? width : random.nextInt(20, 1100);
    int[] colors = random.ints(24).map(rgb -> rgb | 0xFF000000).toArray();
    Picture picture = picture(width, height, (x, y) -> colors[random.nextInt(colors.length)]);
    int across = random.nextInt(1, 5);
    List<double[]> tiles = new ArrayList<>();
    for (int i = 0; i < across * across; i++) {
      // A swatch, or a part that may be mirrored and may lie in another tile of the picture.
      double size = random.nextInt(3) == 0 ? 0 : random.nextDouble(1, 12);
      double u = (random.nextInt(width - 14) + 0.5) / width + random.nextInt(-1, 2);
      double v = (random.nextInt(height - 14) + 0.5) / height;
      boolean mirrored = random.nextBoolean();
      tiles.add(
          new double[] {
            u + (mirrored ? size / width : 0), v, (mirrored ? -size : size) / width, size / height
          });
    }
    Picture drawn = draw(picture, Material.Alpha.OPAQUE, tiles);
    int wrong = 0;
    int all = 0;
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        int expected = source(picture, tiles, x + 0.5, y + 0.5);
        boolean clearOfBorders = expected != 0;
        for (int way = 0; way < 4; way++) {
          clearOfBorders &=
              source(picture, tiles, x - 0.5 + 2 * (way & 1), y - 0.5 + (way & 2)) == expected;
        }
        all += clearOfBorders ? 1 : 0;
        wrong +=
            clearOfBorders && FlatTriangles.difference(expected, drawn.argb()[y * SIDE + x]) > 12
                ? 1
                : 0;
      }
    }
    assertTrue(
        all > SIDE * SIDE / 8 && wrong < all / 200, wrong + " of " + all + " pixels are wrong");
  }

  /** Gradient palettes are used so: each face is a line down one of their columns. */
  @ParameterizedTest
  @ValueSource(doubles = {0.02, 0.5, 0.98})
  void facesThatAreLinesInThePictureKeepTheirColumns(double withinTexel) {
    Picture palette = picture(512, 512, (x, y) -> 0xFF000000 | x / 64 * 36 << 16 | y / 2 << 8);
    List<double[]> tiles =
        IntStream.range(0, 4)
            .mapToObj(i -> new double[] {(100 * i + 30 + withinTexel) / 512, 0.1, 0, 0.2})
            .toList();
    Picture drawn = draw(palette, Material.Alpha.OPAQUE, tiles);
    for (int tile = 0; tile < 4; tile++) {
      int x = SIDE / 3 * (1 + tile % 2);
      int y = SIDE / 3 * (1 + tile / 2);
      assertTrue(
          FlatTriangles.difference(source(palette, tiles, x, y), drawn.argb()[y * SIDE + x]) <= 12,
          "tile " + tile);
    }
  }

  @Test
  void groutAlongTheEdgesOfFacesStays() {
    Picture floor =
        picture(1024, 1024, (x, y) -> (x + 1) % 256 < 2 || (y + 1) % 256 < 2 ? 0xFF000000 : -1);
    List<double[]> tiles =
        IntStream.range(0, 16)
            .mapToObj(i -> new double[] {i % 4 * 0.25, (i >> 2) * 0.25, 0.25, 0.25})
            .toList();
    Picture drawn = draw(floor, Material.Alpha.OPAQUE, tiles);
    int lines = 0;
    for (int x = SIDE / 2 - (int) HALF + 4, row = (SIDE / 2 + 20) * SIDE;
        x < SIDE / 2 + HALF - 4;
        x++) {
      lines += drawn.argb()[row + x - 1] == -1 && drawn.argb()[row + x] != -1 ? 1 : 0;
    }
    assertEquals(3, lines);
  }

  @ParameterizedTest
  @CsvSource({"4, 1", "13, 1", "32, 3", "200, 90"})
  void cutOutKeepsItsCover(int period, int bar) {
    Picture fence = picture(1024, 1024, (x, y) -> (x + y) % period < bar ? -1 : 0);
    Picture drawn = draw(fence, Material.Alpha.CUT_OUT, List.of(new double[] {0, 0, 1, 1}));
    double cover =
        Arrays.stream(drawn.argb()).filter(argb -> (argb & 0xFFFFFF) != BACKGROUND).count()
            / (4 * HALF * HALF);
    assertEquals((double) bar / period, cover, 0.1 * bar / period);
  }

  @Test
  void defaultCameraHoldsAWholeClip() {
    Channel leap =
        Channel.linear(
            0,
            Channel.Property.TRANSLATION,
            new float[] {0, 1, 2},
            List.of(new float[3], new float[] {0, 9, 0}, new float[3]));
    Model wall = wall(picture(1, 1, (x, y) -> -1), Material.Alpha.OPAQUE, List.of(new double[4]));
    Stage stage = new Stage(100, 100);
    stage.setBackground(BACKGROUND);
    Actor actor =
        stage.add(
            new ModelLoader()
                .compile("wall", wall.withClips(List.of(new Clip("leap", List.of(leap))))));
    actor.play("leap");
    actor.seek(1);
    stage.orbit(0, 0, actor);
    int[] argb = Picture.of(stage.draw()).argb();
    int top =
        IntStream.range(0, argb.length)
                .filter(at -> (argb[at] & 0xFFFFFF) != BACKGROUND)
                .findFirst()
                .orElseThrow()
            / 100;
    assertTrue(top > 0 && top < 10, "the top is in row " + top);
  }

  /** The texel at a point of the panel, or 0 beside the wall. */
  private static int source(Picture picture, List<double[]> tiles, double x, double y) {
    int across = (int) Math.sqrt(tiles.size());
    double column = ((x - SIDE / 2.0) / HALF + 1) / 2 * across;
    double row = ((y - SIDE / 2.0) / HALF + 1) / 2 * across;
    if (Math.min(column, row) < 0 || Math.max(column, row) >= across) {
      return 0;
    }
    double[] tile = tiles.get(((int) row) * across + (int) column);
    int u =
        Math.floorMod(
            (int) Math.floor((tile[0] + column % 1 * tile[2]) * picture.width()), picture.width());
    int v = (int) ((tile[1] + row % 1 * tile[3]) * picture.height());
    return picture.argb()[v * picture.width() + u];
  }

  private static Picture draw(Picture picture, Material.Alpha alpha, List<double[]> tiles) {
    Stage stage = new Stage(SIDE, SIDE);
    stage.setBackground(BACKGROUND);
    stage.add(new ModelLoader().compile("wall", wall(picture, alpha, tiles)));
    stage.orbit(0, 0, DISTANCE);
    return Picture.of(stage.draw());
  }

  /** A square of tiles from the top left, each with its first u and v and how far they run. */
  private static Model wall(Picture picture, Material.Alpha alpha, List<double[]> tiles) {
    int across = (int) Math.sqrt(tiles.size());
    float[] positions = new float[12 * tiles.size()];
    float[] uvs = new float[8 * tiles.size()];
    for (int vertex = 0; vertex < 4 * tiles.size(); vertex++) {
      int right = vertex & 1;
      int down = vertex >> 1 & 1;
      int row = vertex / 4 / across;
      double[] tile = tiles.get(vertex / 4);
      positions[3 * vertex] = vertex / 4 % across + right;
      positions[3 * vertex + 1] = -row - down;
      uvs[2 * vertex] = (float) (tile[0] + right * tile[2]);
      uvs[2 * vertex + 1] = (float) (tile[1] + down * tile[3]);
    }
    int[] quad = {0, 2, 1, 1, 2, 3};
    int[] indices =
        IntStream.range(0, 6 * tiles.size()).map(i -> i / 6 * 4 + quad[i % 6]).toArray();
    float[] none = {};
    Texture texture = new Texture(picture.toImage(), Texture.Wrap.REPEAT, Texture.Wrap.REPEAT);
    return Model.of(
        new Surface(0, indices, positions, none, uvs, none),
        new Material("", new float[] {1, 1, 1, 1}, Optional.of(texture), alpha, 0.5f, false, true));
  }

  private static Picture picture(int width, int height, IntBinaryOperator color) {
    int[] argb = new int[width * height];
    Arrays.setAll(argb, at -> color.applyAsInt(at % width, at / width));
    return new Picture(width, height, argb);
  }
}
