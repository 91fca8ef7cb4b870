package org.facet3d.collision;

import static org.facet3d.collision.World.q;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import org.facet3d.collision.World.Point;
import org.facet3d.engine.Instance;
import org.facet3d.math.Fixed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's limits, from both sides. */
class ReachTest {
  private final World world = new World();
  private final Query query = new Query(world.scene);

  @Test
  void aQuestionReaches4096Units() {
    Instance floor = world.addSheet(0, 0, 0, 10, 0);
    for (double height : new double[] {4095.9, 4096.1}) {
      Instance expected = height < 4096 ? floor : null;
      assertSame(expected, query.findGround(0, q(height), 0));
      assertSame(expected, query.findOverlap(0, q(height), 0, q(30_000)));
      assertSame(
          expected,
          query.castRay(new Point(0, height, 0).vector(), new Point(0, -1, 0).vector(), q(30_000)));
    }
  }

  @ParameterizedTest
  @CsvSource({"4096, 4096", "4097, 4096", "-30000, -4096"})
  void aMoveGoes4096UnitsAlongEachAxis(double asked, double gone) {
    Body body = new Body(world.scene, q(0.5), 0);
    body.move(q(asked), q(asked), q(asked));
    assertEquals(new Point(gone, gone, gone), Point.of(body.position()));
  }

  @Test
  void anInstanceOfRadius4096IsSolidFromEndToEnd() {
    double halfSide = 4096 / Math.sqrt(2);
    Instance floor = world.addSheet(0, 0, 0, halfSide, 0);
    for (double x : new double[] {4 - halfSide, 0, halfSide - 4}) {
      Body body = new Body(world.scene, q(1), 0);
      body.setPosition(q(x), q(50), q(x));
      body.move(0, q(-100), 0);
      assertSame(floor, body.ground());
      assertEquals(0, body.position().y, q(4096 / 4000.0));
      assertSame(floor, query.findGround(q(x), q(50), q(x)));
    }
    assertNull(query.findGround(q(halfSide + 4), q(50), 0));
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 45, 135})
  void anInstanceOfRadius4096IsSolidHoweverItIsTurned(int degrees) {
    Instance floor = world.addSheet(0, 0, 0, 2896, 0);
    int yaw = degrees * 65536 / 360;
    floor.setRotation(yaw, 0, 0);
    for (int x = -2888; x <= 2888; x += 722) {
      for (int z = -2888; z <= 2888; z += 722) {
        Point place = new Point(x, 0, z).turned(new Point(0, 1, 0), yaw);
        assertSame(floor, query.findGround(q(place.x()), q(50), q(place.z())));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0.001, 0.015625", "0.015625, 0.015625", "256, 256", "900, 256"})
  void aBodysRadiusIsHeldInItsRange(double asked, double radius) {
    world.addSheet(2 * radius, 0, 0, 4 * radius, 90);
    Body body = new Body(world.scene, q(asked), 0);
    body.move(q(4 * radius), 0, 0);
    assertEquals(radius, Point.of(body.position()).x(), radius / 32);
  }

  @ParameterizedTest
  @CsvSource({"79, true", "81, false"})
  void aBodyStandsOnSlopesOfUpTo80Degrees(int degrees, boolean stands) {
    Instance slope = world.addSheet(0, 0, 0, 50, degrees);
    Body body = new Body(world.scene, q(0.4), 0);
    body.setSlopeLimit(Fixed.degrees(89));
    body.setPosition(0, q(5), 0);
    body.move(0, q(-8), 0);
    assertSame(stands ? slope : null, body.ground());
  }
}
