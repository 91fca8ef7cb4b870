package org.facet3d.importer.asset;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Texture;
import org.facet3d.math.Fixed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MipmapsTest {
  private static final int SIDE = 128;

  /** One cell is a large polygon, and twenty-four are small triangles. Fog takes the effects. */
  @ParameterizedTest
  @CsvSource({"1, false", "24, false", "1, true", "24, true"})
  void fineChecksBecomeTheirMean(int cells, boolean fogged) {
    Scene scene = sceneOf(pane(cells, (x, y) -> (x + y) % 2 == 0 ? 0xFFFFFFFF : 0xFF404040), 4);
    Renderer renderer = new Renderer(SIDE, SIDE, 30_000, 0);
    if (fogged) {
      new Effects(renderer).setFog(0xA0A0A0, 0, 100 * Fixed.ONE);
    }

    int[] greens =
        Arrays.stream(Glass.draw(scene, renderer, false))
            .filter(rgb -> rgb != 0)
            .map(rgb -> rgb >> 8 & 0xFF)
            .toArray();

    assertTrue(greens.length > 2000);
    assertTrue(Arrays.stream(greens).allMatch(green -> Math.abs(green - 0xA0) <= 8));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 24})
  void texelsLargerThanPixelsAreLeftAlone(int cells) {
    Pane pane = pane(cells, noise());
    int[] with = Glass.draw(sceneOf(pane, 0.7), SIDE, SIDE);
    pane.mipmaps = false;

    assertArrayEquals(Glass.draw(sceneOf(pane, 0.7), SIDE, SIDE), with);
  }

  @Test
  void oneGroundIsSharpUnderfootAndCalmAtTheHorizon() {
    Pane pane = pane(1, (x, y) -> (x / 4 + y / 4) % 2 == 0 ? 0xFFFFFFFF : 0xFF404040);
    pane.uvs = (s, t) -> new double[] {8 * s, 8 * t};
    Instance ground = Glass.instanceOf(pane.compile(), Shading.UNLIT);
    ground.setRotation(0, -Fixed.TURN / 4, 0);
    ground.setScale(40 * Fixed.ONE);
    Scene scene = Glass.sceneOf(ground);
    scene.camera().setPosition(0, Fixed.HALF, 0);

    int[] pixels = Glass.draw(scene, SIDE, SIDE);

    assertEquals(0xFF - 0x40, contrastOfRow(pixels, SIDE - 1), 4);
    assertEquals(0, contrastOfRow(pixels, SIDE / 2 + 5), 8);
    Renderer min = new Renderer(SIDE, SIDE, 0, Renderer.HIGH_BYTE_FIRST);
    assertArrayEquals(pixels, Glass.draw(scene, min, true));
  }

  /** The red island ends within a texel of every smaller level, and a blue one is shown too. */
  @ParameterizedTest
  @ValueSource(ints = {37, 85, 100, 129, 200})
  void islandsOfAnAtlasDoNotBleed(int border) {
    IntBinaryOperator shades = noise();
    Pane pane =
        pane(
            1,
            (x, y) ->
                0xFF000000 | (0x80 | shades.applyAsInt(x, y) & 0x70) << (x < border ? 16 : 0));
    float u = border / 256f;
    float[] none = {};
    byte[] asset =
        pane.compile(
            new int[] {0, 1, 2, 0, 2, 3, 4, 5, 6},
            new float[] {
              -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0, 0, 0, -0.1f, 0.1f, 0, -0.1f, 0, 0.1f, -0.1f
            },
            none,
            new float[] {0, 0, u, 0, u, 1, 0, 1, u, 0, 1, 0, u, 1},
            none);
    Scene scene = Glass.sceneOf(Glass.instanceOf(asset, Shading.UNLIT));
    for (double distance = 3; distance < 40; distance *= 1.13) {
      scene.camera().orbit(0, 0, PaneView.fixed(distance));
      // Rounding may take a pixel on the very edge over the border, with mipmaps or without.
      assertTrue(
          Arrays.stream(Glass.draw(scene, SIDE, SIDE))
              .noneMatch(rgb -> (rgb & 0xFF) > 16 && rgb >> 16 > 16),
          "purple from " + distance);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 6, 12})
  void fenceKeepsItsCover(int distance) {
    Pane pane = pane(1, (x, y) -> x % 8 < 2 ? -1 : 0);
    pane.alpha = Material.Alpha.CUT_OUT;
    Renderer renderer = new Renderer(SIDE, SIDE, 30_000, 0);
    new Effects(renderer).clearFog();

    long cover = Glass.covered(Glass.draw(sceneOf(pane, distance), renderer, false));

    double side = Math.sqrt(2) * SIDE / 2 / Math.tan(Math.PI / 8) / distance;
    assertEquals(0.25, cover / (side * side), 0.06);
  }

  /** No switch of level changes the picture by more than shimmer does from frame to frame. */
  @ParameterizedTest
  @ValueSource(ints = {1, 24})
  void levelsDoNotPop(int cells) {
    Pane pane = pane(cells, noise());
    double with = largestStepOfZoom(pane);
    pane.mipmaps = false;

    assertTrue(with <= largestStepOfZoom(pane), "a step of " + with);
  }

  private static double largestStepOfZoom(Pane pane) {
    Scene scene = sceneOf(pane, 1.2);
    int[] last = Glass.draw(scene, SIDE, SIDE);
    double largest = 0;
    for (double distance = 1.21; distance < 8; distance *= 1.01) {
      scene.camera().orbit(0, 0, PaneView.fixed(distance));
      int[] before = last;
      int[] now = Glass.draw(scene, SIDE, SIDE);
      largest =
          Math.max(
              largest,
              IntStream.range(0, now.length)
                  .filter(i -> now[i] != 0 && before[i] != 0)
                  .map(i -> Math.abs((now[i] >> 8 & 0xFF) - (before[i] >> 8 & 0xFF)))
                  .average()
                  .orElseThrow());
      last = now;
    }
    return largest;
  }

  private static int contrastOfRow(int[] pixels, int row) {
    int[] greens =
        Arrays.stream(pixels, row * SIDE, (row + 1) * SIDE)
            .map(rgb -> rgb >> 8 & 0xFF)
            .sorted()
            .toArray();
    assertTrue(greens[0] > 0, "the ground does not fill row " + row);
    return greens[SIDE - 1] - greens[0];
  }

  private static IntBinaryOperator noise() {
    int[] levels = new Random(1).ints(256 * 256, 64, 256).toArray();
    return (x, y) -> 0xFF000000 | levels[256 * y + x] * 0x010101;
  }

  private static Pane pane(int cells, IntBinaryOperator argb) {
    BufferedImage image = new BufferedImage(256, 256, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 256 * 256; i++) {
      image.setRGB(i % 256, i / 256, argb.applyAsInt(i % 256, i / 256));
    }
    Pane pane = new Pane(cells);
    pane.mipmaps = true;
    pane.texture = Optional.of(new Texture(image, Texture.Wrap.REPEAT, Texture.Wrap.REPEAT));
    return pane;
  }

  private static Scene sceneOf(Pane pane, double distance) {
    Scene scene = Glass.sceneOf(Glass.instanceOf(pane.compile(), Shading.UNLIT));
    scene.camera().orbit(0, 0, PaneView.fixed(distance));
    return scene;
  }
}
