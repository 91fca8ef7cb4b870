package org.facet3d.desktop.scenes;

import static org.facet3d.desktop.scenes.Frames.SIDE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import org.facet3d.canvas.Sprite;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Sky;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.shape.Shapes;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SkyTest {
  private final Renderer renderer = Frames.renderer();
  private final Sky sky = new Sky(renderer);
  private final Scene empty = Frames.sceneOf();

  @Test
  void aPanoramaShowsTheTexelThatEachPixelLooksAt() {
    assertTrue(sky.setPanorama(Frames.numbered(300, 150)));
    Random random = new Random(1);
    for (int view = 0; view < 24; view++) {
      int yaw = view * 15;
      int pitch = random.nextInt(-35, 35);
      int roll = random.nextInt(360);
      empty.camera().setDirection(Fixed.degrees(yaw), Fixed.degrees(pitch), Fixed.degrees(roll));
      int[] pixels = Frames.draw(empty, renderer);
      for (int at = 0; at < pixels.length; at++) {
        Vector3d sight = Frames.sight(at, yaw, pitch, roll);
        int texel = Colors.rgb565(pixels[at]);
        double u = 150 + 150 * Math.atan2(sight.x, -sight.z) / Math.PI;
        assertEquals(0, Math.IEEEremainder(texel % 300 + 0.5 - u, 300), 1.2);
        assertEquals(150 * Math.acos(sight.y) / Math.PI, Math.floorDiv(texel, 300) + 0.5, 1.8);
      }
    }
  }

  @Test
  void anyPanoramaCanBeSeenInAnyDirection() {
    Random random = new Random(2);
    for (int view = 0; view < 200; view++) {
      int width = random.nextInt(1, view % 2 == 0 ? 4 : 200);
      int height = random.nextInt(1, 40);
      sky.setPanorama(Frames.numbered(width, height));
      empty.camera().setPerspective(random.nextInt(Fixed.HALF_TURN));
      empty.camera().setDirection(random.nextInt(), random.nextInt(), random.nextInt());
      assertTrue(
          IntStream.of(Frames.draw(empty, renderer))
              .allMatch(pixel -> Colors.rgb565(pixel) < width * height));
    }
    assertFalse(sky.setPanorama(new Sprite(new byte[4], 4)));
  }

  @Test
  void aGradientHasItsThreeColoursOnAverage() {
    sky.setGradient(0x123456, 0xC5C5C5, 0x654321);
    empty.camera().setPerspective(0);
    int[] colors = {0x654321, 0xC5C5C5, 0x123456};
    for (int i = 0; i < 3; i++) {
      empty.camera().setDirection(0, (i - 1) * Fixed.QUARTER_TURN, 0);
      int[] pixels = Frames.draw(empty, renderer);
      for (int shift = 0; shift < 24; shift += 8) {
        int channel = shift;
        double mean =
            IntStream.range(SIDE * (SIDE / 2 - 2), SIDE * (SIDE / 2 + 2))
                .map(at -> pixels[at] >> channel & 255)
                .average()
                .orElseThrow();
        assertEquals(colors[i] >> shift & 255, mean, 1.5);
      }
    }
  }

  /**
   * Rounding the mean of four dithered samples would leave bands, up to four levels out. Four ways
   * of rounding come within a quarter of a step.
   */
  @Test
  void fourSamplesKeepTheDither() {
    Renderer full = new Renderer(SIDE, SIDE, 20_000, Renderer.FOUR_SAMPLES);
    full.antialias();
    sky.attach(full);
    for (int blue = 100; blue < 110; blue++) {
      sky.setGradient(blue, blue, blue);
      assertEquals(blue, IntStream.of(Frames.draw(empty, full)).average().orElseThrow(), 2.2);
    }
  }

  @Test
  void itFillsJustWhatIsBareAndLiesBehindTheBackdrop() {
    Instance floor = new Instance(Shapes.plane(0x40C040));
    floor.setScale(2 * Fixed.ONE);
    Scene scene = Frames.sceneOf(new Instance(Shapes.sphere(0xC04040, 16)), floor);
    sky.setPanorama(Frames.numbered(300, 150));
    for (Scene each : new Scene[] {scene, empty}) {
      each.camera().orbit(Fixed.degrees(170), Fixed.degrees(20), 6 * Fixed.ONE);
    }
    int[] bare = Frames.draw(empty, renderer);
    int[] models = Frames.draw(scene);
    int[] expected =
        IntStream.range(0, bare.length).map(i -> models[i] == 0 ? bare[i] : models[i]).toArray();
    assertArrayEquals(expected, Frames.draw(scene, renderer));
    scene.setBackdrop(
        canvas -> {
          canvas.setColor(Colors.WHITE);
          canvas.pixel(0, 0);
        });
    expected[0] = Colors.WHITE;
    assertArrayEquals(expected, Frames.draw(scene, renderer));
  }
}
