package org.facet3d.importer.asset;

import static org.facet3d.importer.asset.PaneView.channels;
import static org.facet3d.importer.asset.PaneView.fixed;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Light;
import org.facet3d.engine.Shading;
import org.facet3d.importer.asset.PaneView.Hit;
import org.facet3d.importer.asset.PaneView.Placed;
import org.facet3d.importer.model.Texture;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lights and fog against the manual's formulas, in doubles and at every pixel. */
class LightsTest {
  private static final int[] STRIPES = {0xFFFFFF, 0xC08040};

  private final PaneView view = new PaneView(2);
  private int ambient = 0x6080FF;
  private int sun = 0xFF00FF;
  private int tint = 0xFFD0E0;
  private Shading shading = Shading.SMOOTH;

  /** For each light, how it arrives at a point. */
  private final List<Function<Vector3d, Arrival>> lights = new ArrayList<>();

  private record Arrival(Vector3d toLight, Vector3d color, boolean nearby) {}

  /** Stripes make a pane textured in all its cells; else it is solid white. */
  private static Pane pane(int cells, boolean striped) {
    Pane pane = new Pane(cells);
    BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 2, 1, STRIPES, 0, 2);
    Texture texture = new Texture(image, Texture.Wrap.REPEAT, Texture.Wrap.REPEAT);
    pane.texture = striped ? Optional.of(texture) : Optional.empty();
    pane.uvs = (s, t) -> new double[] {s * Math.max(cells, 4) / 2 + 0.25, t};
    return pane;
  }

  private static Vector3d colorAt(Pane pane, Hit hit) {
    int stripe = (int) (2 * pane.uvs.apply(hit.s(), hit.t())[0]) % 2;
    return channels(STRIPES[pane.texture.isPresent() ? stripe : 0]);
  }

  private Light addLight(int rgb, double brightness) {
    Light light = new Light();
    light.setColor(rgb);
    light.setBrightness(fixed(brightness));
    assertTrue(view.effects.addLight(light));
    return light;
  }

  private void addDirectional(int rgb, Vector3d towards) {
    addLight(rgb, 1).setDirectional(fixed(towards.x), fixed(towards.y), fixed(towards.z));
    lights.add(point -> new Arrival(new Vector3d(towards).normalize(), channels(rgb), false));
  }

  /** A point light, or with an angle in degrees a spot that points at the origin. */
  private void addNearby(int rgb, Vector3d place, double range, double angle) {
    Light light = addLight(rgb, 1.5);
    light.setPoint(fixed(place.x), fixed(place.y), fixed(place.z), fixed(range));
    if (angle > 0) {
      light.setBeam(fixed(-place.x), fixed(-place.y), fixed(-place.z), fixed(angle / 360));
    }
    lights.add(
        point -> {
          Vector3d toLight = new Vector3d(place).sub(point);
          double fraction = Math.pow(Math.max(0, 1 - toLight.lengthSquared() / range / range), 2);
          if (angle > 0) {
            double rim = Math.cos(Math.toRadians(angle));
            fraction *= Math.max(0, Math.min(1, 2 * (toLight.angleCos(place) - rim) / (1 - rim)));
          }
          return new Arrival(toLight.normalize(), channels(rgb).mul(1.5 * fraction), true);
        });
  }

  private void assertLit(Pane pane, double yaw, double shine, int levels) {
    Placed placed = view.place(pane.compile(), yaw, -25, new Vector3d(0.05, -0.1, 0));
    placed.instance().setShading(shading);
    view.scene.setLightLevels(fixed(0.2), fixed(0.3));
    view.scene.setLightDirection(0, fixed(1), 0);
    view.effects.setAmbientColor(ambient);
    view.effects.setSunColor(sun);
    lights.add(point -> new Arrival(new Vector3d(0, 1, 0), channels(sun).mul(0.3), false));
    view.effects.setTint(placed.instance(), tint);
    view.effects.setShine(placed.instance(), fixed(shine), 24);
    view.assertShows(
        ray -> {
          Hit hit = ray.meet(placed);
          if (hit == null) {
            return new Vector3d();
          }
          double[] given = pane.normals.apply(hit.s(), hit.t());
          Vector3d normal = given.length == 0 ? new Vector3d(0, 0, 1) : new Vector3d(given);
          normal.mul(placed.axes()).mul(Math.signum(Math.cos(Math.toRadians(yaw))));
          return light(colorAt(pane, hit), hit.point(), normal, placed.center(), shine);
        },
        levels);
  }

  private Vector3d light(
      Vector3d color, Vector3d point, Vector3d normal, Vector3d center, double shine) {
    Vector3d diffuse = channels(ambient).mul(0.2);
    Vector3d highlight = new Vector3d();
    for (Function<Vector3d, Arrival> light : lights) {
      Arrival arrival = light.apply(point);
      double facing = Math.max(0, normal.dot(arrival.toLight));
      Vector3d toEye = new Vector3d(view.eye).sub(arrival.nearby ? point : center).normalize();
      double cosine = Math.max(0, toEye.add(arrival.toLight).angleCos(normal));
      diffuse.fma(facing, arrival.color);
      highlight.fma(shine * Math.pow(cosine, 24) * Math.min(1, 8 * facing), arrival.color);
    }
    Vector3d white = new Vector3d(1);
    color.mul(channels(tint)).mul(diffuse.min(white));
    return white.sub(color, new Vector3d()).mul(highlight.min(white)).add(color);
  }

  private static double[] domed(double s, double t) {
    Vector3d normal = Pane.pointAt(s, t).add(0, 0, 0.8).normalize();
    return new double[] {normal.x, normal.y, normal.z};
  }

  @ParameterizedTest
  @CsvSource({
    "1,false,false,20,0.8",
    "12,false,false,200,0",
    "12,true,false,-15,0.8",
    "48,false,true,20,0",
    "48,false,true,20,0.8",
    "48,true,true,-30,0",
    "48,true,true,170,0.8"
  })
  void directionalLightsAdd(int cells, boolean striped, boolean curved, double yaw, double shine) {
    Pane pane = pane(cells, striped);
    pane.normals = curved ? LightsTest::domed : pane.normals;
    addDirectional(0xC06020, new Vector3d(1, 1.5, 2));
    addDirectional(0x20A0C0, new Vector3d(-3, -0.5, 2));
    // The highlight's curve is within 0.04 of the power that it stands for.
    assertLit(pane, yaw, shine, shine > 0 ? 17 : 10);
  }

  /** Even two triangles show a pool of light. */
  @ParameterizedTest
  @CsvSource({
    "1,false,false,0,0",
    "1,true,false,40,0",
    "4,false,false,0,0.5",
    "48,false,true,0,0.5",
    "48,true,true,40,0"
  })
  void nearbyLightsFade(int cells, boolean striped, boolean curved, double angle, double shine) {
    Pane pane = pane(cells, striped);
    pane.normals = curved ? LightsTest::domed : pane.normals;
    addNearby(0xFFA040, new Vector3d(0.3, 0.5, 0.7), 1.6, angle);
    addNearby(0x2040FF, new Vector3d(-0.6, -0.5, 0.9), 1.2, 0);
    addNearby(0xFFFFFF, new Vector3d(9, 0, 1), 3, 0);
    assertLit(pane, 20, shine, shine > 0 ? 17 : 12);
  }

  /** As a light draws away, a triangle is lit by ever longer strides, its corners, then once. */
  @ParameterizedTest
  @CsvSource({"1,false,FLAT", "1,true,SMOOTH", "2,false,SMOOTH", "3,false,FLAT", "1,true,FLAT"})
  void nearbyLightsHoldAtAnyDistance(int cells, boolean striped, Shading shading) {
    for (double distance = 0.8; distance < 100; distance *= 1.5) {
      LightsTest test = new LightsTest();
      test.shading = shading;
      test.addNearby(0x90A060, new Vector3d(0.5, 0.3, 0.8).mul(distance), 2.5 * distance, 0);
      test.assertLit(pane(cells, striped), 20, 0, 12);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1,false,false,70,10",
    "1,false,false,0,-70",
    "5,false,false,60,-30",
    "30,false,false,60,10",
    "1,true,false,70,10",
    "1,true,false,0,-70",
    "1,true,false,10,0",
    "30,true,false,60,10",
    "1,false,true,60,10",
    "30,true,true,60,10"
  })
  void fogGrowsEvenlyWithDepth(
      int cells, boolean striped, boolean orthographic, double yaw, double pitch) {
    PaneView close = new PaneView(1.1);
    if (orthographic) {
      close.makeOrthographic();
    }
    Pane pane = pane(cells, striped);
    Placed placed = close.place(pane.compile(), yaw, pitch, new Vector3d());
    close.effects.setFog(0x2060FF, fixed(0.7), fixed(1.5));
    close.assertShows(
        ray -> {
          Hit hit = ray.meet(placed);
          if (hit == null) {
            return new Vector3d();
          }
          double fraction = Math.max(0, Math.min(1, (hit.depth() - 0.7) / 0.8));
          return colorAt(pane, hit).lerp(channels(0x2060FF), fraction);
        },
        12);
  }

  /** White light on a texture has a loop of its own, with 33 levels as the plain loops have. */
  @Test
  void whiteLightGivesWhiteHighlights() {
    Pane pane = pane(48, true);
    pane.normals = LightsTest::domed;
    ambient = 0xFFFFFF;
    sun = 0xFFFFFF;
    tint = 0xFFFFFF;
    assertLit(pane, 20, 1, 17);
  }

  @Test
  void lightsAreLimitedInNumber() {
    for (int i = 1; i < Effects.MOST_LIGHTS; i++) {
      addLight(0, 1);
    }
    Light last = addLight(0, 1);
    assertFalse(view.effects.addLight(new Light()));
    view.effects.removeLight(last);
    assertFalse(view.effects.addLight(null));
    assertTrue(view.effects.addLight(last));
  }
}
