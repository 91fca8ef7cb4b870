package org.facet3d.desktop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.facet3d.engine.Instance;
import org.facet3d.importer.texture.Picture;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.shape.Shapes;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsualViewTest {
  private static final int BACKGROUND = 0xFF00FF;
  private static final ModelAsset CAR =
      ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));

  private static int[] pixels(Stage stage) {
    return Arrays.stream(Picture.of(stage.draw()).argb()).map(p -> p & Colors.WHITE).toArray();
  }

  /** How far a turn's pictures come from the middle, where 1 is the edge of the panel. */
  private static double reach(Stage stage, double pitch) {
    stage.setBackground(BACKGROUND);
    double reach = 0;
    for (int yaw = 0; yaw < 360; yaw += 20) {
      stage.orbit(yaw, pitch);
      stage.advance(0.07);
      int[] pixels = pixels(stage);
      for (int at = 0; at < pixels.length; at++) {
        int row = at / stage.width();
        double x = Math.abs((2.0 * (at % stage.width()) + 1) / stage.width() - 1);
        double y = Math.abs((2.0 * row + 1) / stage.height() - 1);
        double away = stage.width() == stage.height() ? Math.hypot(x, y) : Math.max(x, y);
        reach = pixels[at] == BACKGROUND ? reach : Math.max(reach, away);
      }
    }
    return reach;
  }

  @ParameterizedTest
  @CsvSource({"240, 135, 20", "128, 64, 0", "120, 120, 20", "120, 160, -50", "160, 120, 90"})
  void theOutlineNearlyFillsThePanelOverATurn(int width, int height, double pitch) {
    Stage stage = new Stage(width, height);
    stage.add(CAR);
    double reach = reach(stage, pitch);
    assertTrue(reach > 0.85 && reach < 0.99, "it reaches " + reach);
  }

  @Test
  void aClipStaysInView() {
    Stage stage = new Stage(160, 90);
    stage.add(ModelAsset.load(Shared.path("reference/models/fox/Fox.gltf"))).play("Run");
    double reach = reach(stage, 20);
    assertTrue(reach > 0.75 && reach < 0.99, "it reaches " + reach);
  }

  @Test
  void aCameraThatWasMovedByHandStaysThere() {
    Stage moved = new Stage(64, 64);
    moved.scene().camera().orbit(0, 0, 5 * Fixed.ONE);
    moved.add(CAR);
    Stage expected = new Stage(64, 64);
    expected.add(CAR);
    expected.orbit(0, 0, 5);
    assertArrayEquals(pixels(expected), pixels(moved));
  }

  @Test
  void aWhiteBoxIsHalfBrightAndHasShapeFromEveryCorner() {
    Stage stage = new Stage(64, 64);
    stage.setBackground(BACKGROUND);
    stage.scene().add(new Instance(Shapes.box(Colors.WHITE)));
    for (int corner = 0; corner < 8; corner++) {
      stage.orbit(30 + 90 * corner, corner < 4 ? 25 : -25, 5);
      int[] blues =
          Arrays.stream(pixels(stage)).filter(p -> p != BACKGROUND).map(p -> p & 255).toArray();
      int darkest = Arrays.stream(blues).min().orElseThrow();
      assertTrue(darkest >= 128 && Arrays.stream(blues).max().orElseThrow() > darkest + 50);
    }
  }
}
