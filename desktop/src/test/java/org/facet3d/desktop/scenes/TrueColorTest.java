package org.facet3d.desktop.scenes;

import static org.facet3d.desktop.scenes.Frames.SIDE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Stage;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.importer.texture.Picture;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.shape.Shapes;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;

class TrueColorTest {
  @Test
  void eachChannelIsRoundedToTheNearestStep() {
    for (int level = 1; level < 256; level++) {
      assertEquals(Math.round(level * 31 / 255.0) << 11, Colors.rgb565(level << 16));
      assertEquals(Math.round(level * 63 / 255.0) << 5, Colors.rgb565(level << 8));
      assertEquals(Math.round(level * 31 / 255.0), Colors.rgb565(level));
    }
  }

  @Test
  void greysStayGreyUnderLight() {
    for (int grey = 255; grey > 20; grey -= 9) {
      Instance ball = new Instance(Shapes.sphere(grey * 0x010101, grey % 3 == 0 ? 6 : 24));
      ball.setShading(grey % 2 == 0 ? Shading.FLAT : Shading.SMOOTH);
      Scene scene = Frames.sceneOf(ball);
      scene.camera().orbit(0, 0, (1 + grey % 4) * Fixed.ONE + Fixed.HALF);
      for (int pixel : Frames.draw(scene)) {
        assertEquals(pixel & 255, pixel >> 16);
        assertEquals(pixel & 255, pixel >> 8 & 255, 2);
      }
    }
  }

  @Test
  void ditheringKeepsALitModelsColoursOnAverage() {
    Stage stage = new Stage(SIDE, SIDE);
    stage.add(ModelAsset.load(Checkout.root().resolve("examples/models/car.glb")));
    int[] plain = Picture.of(stage.draw()).argb();
    stage.look().effects().setDithered(true);
    int[] dithered = Picture.of(stage.draw()).argb();
    assertTrue(IntStream.range(0, plain.length).filter(i -> plain[i] != dithered[i]).count() > 500);
    for (int shift = 0; shift < 24; shift += 8) {
      int[] drift = new int[SIDE * SIDE / 64];
      for (int at = 0; at < plain.length; at++) {
        int block = at / SIDE / 8 * (SIDE / 8) + at % SIDE / 8;
        drift[block] += (dithered[at] >> shift & 255) - (plain[at] >> shift & 255);
      }
      IntStream.of(drift).forEach(sum -> assertEquals(0, sum / 64.0, 8, "within one step"));
    }
  }

  @Test
  void ditheringKeepsTheLightOfFlatFaces() {
    Stage stage = new Stage(SIDE, SIDE);
    stage.setBackground(0);
    stage.add(
        new ModelLoader()
            .shading(Shading.FLAT)
            .load(Checkout.root().resolve("examples/models/car.glb")));
    double plain = greensOf(stage);

    stage.look().effects().setDithered(true);

    assertEquals(1, greensOf(stage) / plain, 0.008);
  }

  private static double greensOf(Stage stage) {
    return IntStream.of(Picture.of(stage.draw()).argb()).map(rgb -> rgb >> 8 & 255).sum();
  }

  @Test
  void aGradientHasEachRowsColourOnAverage() {
    Scene scene = Frames.sceneOf();
    scene.setOverlay(canvas -> canvas.fillGradient(-3, 0, 500, SIDE, 0x000040, 0x000060));
    int[] pixels = Frames.draw(scene);
    for (int row = 0; row < SIDE; row += 4) {
      double mean =
          IntStream.range(row * SIDE, (row + 4) * SIDE).map(i -> pixels[i]).average().orElseThrow();
      assertEquals(0x40 + 0x20 * (row + 1.5) / (SIDE - 1), mean, 1.5);
    }
  }
}
