package org.facet3d.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import org.facet3d.engine.Effects;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.PictureMatch;
import org.junit.jupiter.api.Test;

class LookTest {
  /**
   * Rounding can take a whole cluster to the next mipmap, which has nothing to do with its light.
   */
  private static final ModelAsset CAR =
      new ModelLoader().mipmaps(false).load(Checkout.root().resolve("examples/models/car.glb"));

  private final BoardStage stage = new BoardStage(160, 120, 16);
  private final Actor car = stage.add(CAR);

  @Test
  void settingsOutliveAChangeOfPanelAndCostRam() {
    int plainBytes = stage.minRamBytes();
    stage.look().setFog(0x00FF00, 0, 0.1);
    stage.setSize(120, 160);
    assertEquals(0xFF00FF00, stage.draw().getRGB(60, 80));
    stage.setSize(160, 120);
    assertTrue(stage.minRamBytes() > plainBytes);
  }

  @Test
  void partsThatANodeTurnsAreLitAsIfTheInstanceHadTurned() {
    stage.setBackground(0xFF00FF);
    stage.setLight(1, 0, 0, 0.1, 0.4);
    stage.orbit(30, 20, 3);
    Look look = stage.look();
    look.addDirectionalLight(0x0040FF, 0, 1, 0);
    look.narrow(look.addPointLight(0xFFFFFF, 0.3, 0.6, 1.4, 3), 0, -0.5, -1, 60);
    look.setShine(car, 0.5, 8);
    car.setRotation(90, 0, 0);
    BufferedImage turned = stage.draw();

    int body = car.animator().findNode("Body");
    Vector pivot = new Vector();
    car.setRotation(0, 0, 0);
    car.animator().locateNode(body, pivot);
    car.animator().turnNode(body, Fixed.QUARTER_TURN, 0, 0);
    car.instance().setPosition(pivot.z - pivot.x, 0, -pivot.x - pivot.z);
    PictureMatch.of(turned, stage.draw()).assertWithin(0.005);
  }

  @Test
  void tooManyLightsAreRefused() {
    for (int i = 0; i < Effects.MOST_LIGHTS; i++) {
      stage.look().addDirectionalLight(0, 0, 1, 0);
    }
    assertThrows(IllegalStateException.class, () -> stage.look().addPointLight(0, 0, 0, 0, 1));
  }
}
