package org.facet3d.importer.asset;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.facet3d.canvas.Painter;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.Instance;
import org.facet3d.engine.LineArt;
import org.facet3d.engine.Picker;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.engine.Sky;
import org.facet3d.importer.model.Texture;
import org.facet3d.math.Fixed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AntialiasingTest {
  private static final int SIDE = 96;

  @Test
  void fourSamplesAreTheMeanOfAPictureTwiceAsLarge() {
    Scene scene = soup(new Random(3));
    int[] large = Glass.draw(scene, 2 * SIDE, 2 * SIDE);

    int[] pixels = Glass.draw(scene, renderer(Antialiasing.FULL, SIDE, SIDE, 30_000, 0), false);

    for (int i = 0; i < 3 * pixels.length; i++) {
      int shift = 8 * (i % 3);
      int first = i / 3 / SIDE * 4 * SIDE + i / 3 % SIDE * 2;
      double mean =
          IntStream.of(0, 1, 2 * SIDE, 2 * SIDE + 1)
              .map(at -> large[first + at] >> shift & 0xFF)
              .average()
              .orElseThrow();
      assertEquals(mean, pixels[i / 3] >> shift & 0xFF, 8);
    }
  }

  /** A white square on black, against the share of each pixel that a far larger picture covers. */
  @ParameterizedTest
  @EnumSource(names = {"EDGES", "FULL"})
  void edgesAtAnySlopeComeCloserToTheirCoverage(Antialiasing mode) {
    Instance square = Glass.instanceOf(new Pane(1).compile(), Shading.UNLIT);
    Scene scene = Glass.sceneOf(square);
    scene.camera().orbit(0, 0, 3 * Fixed.ONE);
    for (int degrees : new int[] {3, 8, 20, 40, 70}) {
      square.setRotation(0, 0, Fixed.degrees(degrees));
      int[] exact = Glass.draw(scene, 8 * SIDE, 8 * SIDE);
      double plain = error(Glass.draw(scene, SIDE, SIDE), exact);
      double smooth = error(Glass.draw(scene, renderer(mode, SIDE, SIDE, 30_000, 0), false), exact);
      assertTrue(smooth < 0.7 * plain, smooth + " against " + plain + " at " + degrees);
    }
  }

  @Test
  void levelAndUprightEdgesStaySharp() {
    Scene scene = Glass.sceneOf(Glass.instanceOf(new Pane(1).compile(), Shading.UNLIT));
    scene.camera().orbit(0, 0, 2 * Fixed.ONE);
    int[] plain = Glass.draw(scene, SIDE, SIDE);

    int[] smooth = Glass.draw(scene, renderer(Antialiasing.EDGES, SIDE, SIDE, 30_000, 0), false);

    int row = SIDE / 2 * SIDE;
    assertArrayEquals(
        Arrays.copyOfRange(plain, row, row + SIDE), Arrays.copyOfRange(smooth, row, row + SIDE));
    assertTrue(
        IntStream.range(0, SIDE)
            .allMatch(y -> plain[y * SIDE + SIDE / 2] == smooth[y * SIDE + SIDE / 2]));
  }

  @Test
  void aLargePolygonsTextureStaysSharp() {
    Pane pane = new Pane(1);
    pane.texture =
        Optional.of(
            new Texture(
                Soup.cells(new Random(1), 16, 16), Texture.Wrap.REPEAT, Texture.Wrap.REPEAT));
    Instance square = Glass.instanceOf(pane.compile(), Shading.UNLIT);
    square.setRotation(0, 0, Fixed.degrees(20));
    Scene scene = Glass.sceneOf(square);
    scene.camera().orbit(0, 0, 3 * Fixed.ONE);
    int[] plain = Glass.draw(scene, SIDE, SIDE);
    int[] smooth = Glass.draw(scene, renderer(Antialiasing.EDGES, SIDE, SIDE, 30_000, 0), false);
    assertFalse(Arrays.equals(plain, smooth));
    for (int row = SIDE / 2 - 14; row < SIDE / 2 + 14; row++) {
      int at = row * SIDE + SIDE / 2 - 14;
      assertEquals(-1, Arrays.mismatch(plain, at, at + 28, smooth, at, at + 28));
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyWayOfDrawingGivesTheSamePixels(Antialiasing mode) {
    Random random = new Random(5);
    for (int trial = 0; trial < 60; trial++) {
      int width = trial < 4 ? 1 + trial : random.nextInt(5, 150);
      int height = trial < 8 ? 1 + trial / 2 : random.nextInt(5, 90);
      Scene scene = soup(random);
      scene.setBackground(0x203040);
      if (trial % 3 == 0) {
        scene.setBackdrop(disc(width / 3, height / 3, 20, 0x804020));
        scene.setOverlay(disc(width / 2, height / 2, 9, 0x2080F0));
      }
      int options = random.nextInt(8);
      Renderer ample = renderer(mode, width, height, 400_000, 0);
      Renderer other = renderer(mode, width, height, random.nextInt(24_000), options);

      other.share(new MemoryTest.Threads());
      if (trial % 4 == 0) {
        new Sky(ample).attach(other);
      }
      for (int frame = 0; frame < 2; frame++) {
        scene.camera().orbit(random.nextInt(Fixed.TURN), 0, Fixed.ONE * (1 + 4 * frame));
        assertArrayEquals(
            Glass.draw(scene, ample, false),
            Glass.draw(scene, other, (options & Renderer.HIGH_BYTE_FIRST) != 0),
            "trial " + trial + ": " + width + "x" + height + ", options " + options);
      }
    }
  }

  /** Such a frame has no depths, and its strips are not cleared. */
  @Test
  void largePolygonsLeaveNoSamplesBehind() {
    Instance square = Glass.instanceOf(new Pane(1).compile(), Shading.UNLIT);
    Scene scene = Glass.sceneOf(square);
    scene.setBackground(0x203040);
    scene.camera().orbit(0, 0, 2 * Fixed.ONE);
    for (int options = 0; options < 8; options++) {
      square.setRotation(0, 0, Fixed.degrees(10 + 11 * options));
      scene.setBackdrop(canvas -> {});
      int[] cleared = Glass.draw(scene, renderer(Antialiasing.FULL, 201, 120, 400_000, 0), false);
      scene.setBackdrop(null);
      Renderer renderer = renderer(Antialiasing.FULL, 201, 120, 3000 * options, options);
      renderer.share(new MemoryTest.Threads());

      int[] pixels = Glass.draw(scene, renderer, (options & Renderer.HIGH_BYTE_FIRST) != 0);

      assertArrayEquals(cleared, pixels, "options " + options);
    }
  }

  @Test
  void layersKeepThePanelsPixels() {
    Scene scene = Glass.sceneOf();
    scene.setBackdrop(disc(30, 30, 20, 0x804020));
    scene.setOverlay(disc(50, 50, 19, 0x2080F0));
    assertArrayEquals(
        Glass.draw(scene, SIDE, SIDE),
        Glass.draw(scene, renderer(Antialiasing.FULL, SIDE, SIDE, 0, 0), false));
    scene.setBackdrop(null);
    assertArrayEquals(
        Glass.draw(scene, SIDE, SIDE),
        Glass.draw(scene, renderer(Antialiasing.EDGES, SIDE, SIDE, 0, 0), false));
  }

  @Test
  void aBrushThatDrawsNoLineChangesNoPixel() {
    Instance square = Glass.instanceOf(new Pane(1).compile(), Shading.UNLIT);
    square.setRotation(3000, 2000, 5000);
    Scene scene = Glass.sceneOf(square);
    scene.setBackground(0x204060);
    scene.camera().orbit(0, 0, 3 * Fixed.ONE);
    Renderer brushed = renderer(Antialiasing.FULL, 240, 240, 48_000, 0);
    new LineArt(brushed).setSmooth(true);

    assertArrayEquals(
        Glass.draw(scene, renderer(Antialiasing.FULL, 240, 240, 48_000, 0), false),
        Glass.draw(scene, brushed, false));
  }

  @Test
  void pickerTakesThePanelsPixels() {
    Instance square = Glass.instanceOf(new Pane(1).compile(), Shading.UNLIT);
    square.setPosition(Fixed.ONE, -Fixed.ONE, 0);
    Scene scene = Glass.sceneOf(square);
    scene.camera().orbit(0, 0, 5 * Fixed.ONE);
    Picker picker = new Picker(renderer(Antialiasing.FULL, SIDE, SIDE, 0, 0));

    assertSame(square, picker.pick(scene, SIDE * 3 / 4, SIDE * 3 / 4));
    assertNull(picker.pick(scene, SIDE / 2, SIDE / 2));
  }

  @Test
  void samplesThatNothingAveragesAreNotSent() {
    Renderer renderer = new Renderer(SIDE, SIDE, 0, Renderer.FOUR_SAMPLES);

    assertEquals(AssetStatus.NEEDS_ANTIALIAS, renderer.draw(Glass.sceneOf(), null));
  }

  /** The sum of the squares of the greens' errors. */
  private static double error(int[] pixels, int[] eightTimes) {
    double[] errors = Arrays.stream(pixels).mapToDouble(rgb -> rgb >> 8 & 0xFF).toArray();
    for (int i = 0; i < eightTimes.length; i++) {
      errors[i / (64 * SIDE) * SIDE + i % (8 * SIDE) / 8] -= (eightTimes[i] >> 8 & 0xFF) / 64.0;
    }
    return Arrays.stream(errors).map(error -> error * error).sum();
  }

  private static Scene soup(Random random) {
    Scene scene = Glass.sceneOf(Glass.instanceOf(Soup.random(random, 60).compile(), Shading.FLAT));
    scene.camera().orbit(0, 0, 2 * Fixed.ONE);
    return scene;
  }

  private static Renderer renderer(
      Antialiasing mode, int width, int height, int bytes, int options) {
    Renderer renderer = new Renderer(width, height, bytes, options | mode.rendererOption());
    if (mode != Antialiasing.OFF) {
      renderer.antialias();
    }
    return renderer;
  }

  private static Painter disc(int x, int y, int radius, int rgb) {
    return canvas -> {
      canvas.setColor(rgb);
      canvas.fillCircle(x, y, radius);
    };
  }
}
