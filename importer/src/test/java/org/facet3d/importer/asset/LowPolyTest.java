package org.facet3d.importer.asset;

import static org.facet3d.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.LineArt;
import org.facet3d.engine.Matcap;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Models of many plain materials, and of polygons that each have one normal. */
class LowPolyTest {
  private static final int SIDE = 100;

  @Test
  void materialsThatAreOnlyColoursShareAClusterAndItsVertices() {
    ByteBuffer asset = littleEndian(stripes().compile());
    assertEquals(AssetFormat.CLUSTER_BYTES, asset.getInt(AssetFormat.HEADER_SECTIONS + 4));
    assertEquals(2 * (Soup.COLORS.length + 1), vertexCount(asset));

    int[] pixels = Glass.draw(facing(asset.array(), Shading.UNLIT), SIDE, SIDE);
    List<Integer> across =
        Arrays.stream(pixels, SIDE * SIDE / 2, SIDE * SIDE / 2 + SIDE).distinct().boxed().toList();
    assertEquals(List.of(0, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0x00FFFF, 0xFFFFFF), across);
  }

  @Test
  void moreColoursThanAPaletteHoldsAllShow() {
    Soup soup = new Soup();
    for (int i = 0; i < 400; i++) {
      // Five bits of each of two channels, which RGB565 keeps apart.
      int rgb = i % 20 * 255 / 31 << 16 | 0xFF00 | i / 20 * 255 / 31;
      soup.add(rgb, false, square(i % 20 - 10, i / 20 - 10, 20));
    }
    int[] pixels = Glass.draw(facing(soup.compile(), Shading.UNLIT), 2 * SIDE, 2 * SIDE);
    assertEquals(400, Arrays.stream(pixels).filter(pixel -> pixel != 0).distinct().count());
  }

  @Test
  void outlineStillRunsBetweenMaterials() {
    assertEquals(Soup.COLORS.length + 1, linesAcross(stripes().compile()));
  }

  /** A bend of 60 degrees is a crease, unless the file's normals go smoothly over it. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void ridgeIsACreaseOnlyBetweenDifferentNormals(boolean onlyOutline) {
    AssetOptions options =
        new AssetOptions(256, Optional.of(Shading.OUTLINE).filter(it -> onlyOutline));
    assertEquals(3, linesAcross(AssetCompiler.compile(roof(0.577f), options).bytes()));
    assertEquals(2, linesAcross(AssetCompiler.compile(roof(0), options).bytes()));
  }

  @Test
  void polygonsWithANormalEachShareTheirVertices() {
    assertEquals(6, vertexCount(littleEndian(compile(roof(0.577f)))));
  }

  /** Its faces lean by 30 degrees, and their normals not at all. */
  @ParameterizedTest
  @ValueSource(strings = {"plain", "coloured light", "stretched", "matcap"})
  void polygonIsLitByTheNormalOfItsFile(String look) {
    assertEquals(1, shadesOf(roof(0), look));
    assertNotEquals(1, shadesOf(roof(0.577f), look));
  }

  private static long shadesOf(Model model, String look) {
    Scene scene = facing(compile(model), Shading.SMOOTH);
    scene.setLightDirection(ONE, 0, ONE);
    Renderer renderer = new Renderer(SIDE, SIDE, 30_000, 0);
    switch (look) {
      case "coloured light" -> new Effects(renderer).setSunColor(0xFF8040);
      case "stretched" -> scene.instance(0).stretch(ONE, ONE / 2, ONE);
      case "matcap" -> {
        scene.camera().setOrthographic(2 * ONE);
        new Matcap(renderer).setClay(scene.instance(0));
      }
      default -> {}
    }
    int[] pixels = Glass.draw(scene, renderer, false);
    assertTrue(Glass.covered(pixels) > 500, "nothing to see");
    return Arrays.stream(pixels).filter(pixel -> pixel != 0).distinct().count();
  }

  private static long linesAcross(byte[] bytes) {
    Renderer renderer = new Renderer(SIDE, SIDE, 30_000, 0);
    new LineArt(renderer);
    int[] pixels = Glass.draw(facing(bytes, Shading.OUTLINE), renderer, false);
    int row = SIDE * (SIDE / 2);
    return IntStream.range(row + 1, row + SIDE)
        .filter(i -> pixels[i] != 0 && pixels[i - 1] == 0)
        .count();
  }

  private static Scene facing(byte[] bytes, Shading shading) {
    Instance instance = Glass.instanceOf(bytes, shading);
    Scene scene = Glass.sceneOf(instance);
    scene.camera().orbit(0, 0, 3 * ONE);
    return scene;
  }

  /** Two quads that meet in an upright ridge, with normals that lean away from it by a slope. */
  private static Model roof(float slope) {
    float[] positions = {
      -1, -1, 0, 0, -1, 0.577f, 0, 1, 0.577f, -1, 1, 0, 0, -1, 0.577f, 1, -1, 0, 1, 1, 0, 0, 1,
      0.577f
    };
    float[] normals = new float[positions.length];
    for (int vertex = 0; vertex < 8; vertex++) {
      normals[3 * vertex] = vertex < 4 ? -slope : slope;
      normals[3 * vertex + 2] = 1;
    }
    int[] indices = {0, 1, 2, 2, 3, 0, 4, 5, 6, 6, 7, 4};
    float[] none = {};
    return Model.of(
        new Surface(0, indices, positions, normals, none, none), Material.white("", false, false));
  }

  private static Soup stripes() {
    Soup soup = new Soup();
    for (int i = 0; i < Soup.COLORS.length; i++) {
      soup.add(Soup.COLORS[i], false, square(i - 3, -0.5f, 5));
    }
    return soup;
  }

  /** A cell of a grid that has so many to a unit. */
  private static float[] square(float column, float row, int cells) {
    float left = column / cells;
    float right = (column + 1) / cells;
    float low = row / cells;
    float high = (row + 1) / cells;
    return new float[] {
      left, low, 0, right, low, 0, right, high, 0, right, high, 0, left, high, 0, left, low, 0
    };
  }

  private static byte[] compile(Model model) {
    return AssetCompiler.compile(model, AssetOptions.DEFAULT).bytes();
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int vertexCount(ByteBuffer asset) {
    return asset.get(asset.getInt(AssetFormat.HEADER_SECTIONS) + AssetFormat.CLUSTER_VERTEX_COUNT);
  }
}
