package org.facet3d.desktop.scenes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Matcap;
import org.facet3d.engine.Picker;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.engine.Shadows;
import org.facet3d.engine.Sky;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.shape.Shapes;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A red ball of radius 1 hangs 2 above a white ground, under a light from (1, 2, 0). */
class ShadowsTest {
  private static final int RED = 0xFF0000;
  private static final int YAW = 20;
  private static final int PITCH = 35;

  private final Instance ball = new Instance(Shapes.sphere(RED, 32));
  private final Instance floor = new Instance(Shapes.plane(Colors.WHITE));
  private final Scene scene = Frames.sceneOf(ball, floor);
  private final Renderer renderer = Frames.renderer();
  private final Shadows shadows = new Shadows(renderer, 4096);

  ShadowsTest() {
    ball.setPosition(0, 2 * Fixed.ONE, 0);
    ball.setShading(Shading.UNLIT);
    floor.setScale(30 * Fixed.ONE);
    floor.setShading(Shading.UNLIT);
    scene.setLightDirection(Fixed.ONE, 2 * Fixed.ONE, 0);
    scene.camera().orbit(Fixed.degrees(YAW), Fixed.degrees(PITCH), 7 * Fixed.ONE);
  }

  /** Where a pixel's line of sight meets y = 0. */
  private static Vector3d groundAt(int pixel, double distance) {
    Vector3d eye =
        new Vector3d(0, 0, distance).rotateX(Math.toRadians(-PITCH)).rotateY(Math.toRadians(YAW));
    Vector3d sight = Frames.sight(pixel, YAW, -PITCH, 0);
    return eye.fma(-eye.y / sight.y, sight);
  }

  @ParameterizedTest
  @CsvSource({"7, true", "7, false", "1.2, true"})
  void anOutlineIsWhereTheBallHidesTheLight(double distance, boolean drawnGround) {
    scene.camera().orbit(Fixed.degrees(YAW), Fixed.degrees(PITCH), (int) (distance * Fixed.ONE));
    floor.setVisible(drawnGround);
    scene.setBackground(Colors.WHITE);
    shadows.setCatcher(!drawnGround);
    shadows.addOutline(ball);
    shadows.addOutline(ball);
    int[] plain = Frames.draw(scene);
    int[] pixels = Frames.draw(scene, renderer);
    int shaded = 0;
    for (int at = 0; at < pixels.length; at++) {
      double miss = groundAt(at, distance).sub(0, 2, 0).cross(1, 2, 0).length() / Math.sqrt(5);
      if (plain[at] == RED || miss > 1.06) {
        assertEquals(plain[at], pixels[at]);
      } else if (miss < 0.92) {
        assertEquals(128, pixels[at] & 255, 5);
        shaded++;
      }
    }
    assertTrue(shaded > 500, shaded + " pixels");
  }

  @ParameterizedTest
  @CsvSource({"30, false", "1, false", "1, true"})
  void aBlobLiesOnTheSurfaceBelowAndStopsAtItsEdges(int groundSize, boolean smallTriangles) {
    Instance ground = smallTriangles ? new Instance(Shapes.cylinder(Colors.WHITE, 32)) : floor;
    ground.stretch(groundSize * Fixed.ONE, 16, groundSize * Fixed.ONE);
    ground.setShading(Shading.UNLIT);
    scene.remove(floor);
    scene.add(ground);
    scene.setBackground(0x0000FF);
    shadows.addBlob(ball, Fixed.ONE, 4 * Fixed.ONE);
    int[] plain = Frames.draw(scene);
    int[] pixels = Frames.draw(scene, renderer);
    for (int at = 0; at < pixels.length; at++) {
      if (plain[at] != Colors.WHITE) {
        assertEquals(plain[at], pixels[at]);
        continue;
      }
      double inner = Math.max(1 - groundAt(at, 7).lengthSquared() / (1.5 * 1.5), 0);
      double darkness = 0.5 * 0.75 * inner * inner * (3 - 2 * inner);
      assertEquals(255 * (1 - darkness), pixels[at] & 255, 16);
    }
  }

  @Test
  void aBlobThatIsHiddenForgetsTheLastFrame() {
    Instance mound = new Instance(Shapes.sphere(Colors.WHITE, 32));
    scene.remove(floor);
    scene.add(mound);
    shadows.addBlob(ball, Fixed.ONE, 8 * Fixed.ONE);
    Frames.draw(scene, renderer);
    scene.camera().setOrthographic(6 * Fixed.ONE);

    int middle = renderer.width() / 2;
    assertSame(mound, new Picker(renderer).pick(scene, middle, renderer.height() / 2));
    shadows.setDarkness(0);
    assertArrayEquals(Frames.draw(scene), Frames.draw(scene, renderer));
  }

  /** The box's top is level with the ground, and the blob's column takes in its two near sides. */
  @ParameterizedTest
  @CsvSource({"0.85, 7, false", "0.85, 3.5, false", "0.6, 7, false", "0.85, 7, true"})
  void aBlobLeavesWallsAlone(double size, double distance, boolean orthographic) {
    Instance box = new Instance(Shapes.box(Colors.WHITE));
    box.setShading(Shading.UNLIT);
    box.setScale((int) (size * Fixed.ONE));
    double half = size / Math.sqrt(3);
    box.setPosition(0, (int) (-half * Fixed.ONE), 0);
    scene.remove(floor);
    scene.add(box);
    shadows.addBlob(ball, Fixed.ONE, 8 * Fixed.ONE);
    if (orthographic) {
      scene.camera().setOrthographic(6 * Fixed.ONE);
    }
    scene.camera().orbit(Fixed.degrees(YAW), Fixed.degrees(PITCH), (int) (distance * Fixed.ONE));
    int[] plain = Frames.draw(scene);
    int[] pixels = Frames.draw(scene, renderer);
    // Under a light from straight above, only the top is bright.
    box.setShading(Shading.FLAT);
    scene.setLightDirection(0, Fixed.ONE, 0);
    int[] sides = Frames.draw(scene);
    int[] counts = new int[2];
    for (int at = 0; at < pixels.length; at++) {
      if (plain[at] == Colors.WHITE) {
        boolean top = (sides[at] & 255) > 200;
        assertEquals(top, pixels[at] != plain[at], "pixel " + at);
        counts[top ? 0 : 1]++;
      }
    }
    assertTrue(counts[0] > 40 && counts[1] > 40, Arrays.toString(counts));
  }

  @Test
  void floorsInOnePlaneAreDarkenedOnce() {

    shadows.addOutline(ball);
    shadows.addBlob(ball, Fixed.ONE, 4 * Fixed.ONE);
    Scene floors = new Scene(3);
    floors.add(ball);
    floors.camera().orbit(0, Fixed.degrees(PITCH), 7 * Fixed.ONE);
    int[][] frames = new int[2][];
    for (int i = 0; i < 2; i++) {
      Instance disc = new Instance(Shapes.cylinder(Colors.WHITE, 32));
      disc.stretch(3 * Fixed.ONE, 16, 3 * Fixed.ONE);
      disc.setShading(Shading.UNLIT);
      assertTrue(floors.add(disc));
      frames[i] = Frames.draw(floors, renderer);
    }
    assertTrue(
        Frames.count(frames[0], Colors.WHITE) < Frames.count(Frames.draw(floors), Colors.WHITE));
    assertArrayEquals(frames[0], frames[1]);
  }

  @Test
  void whatIsHiddenOrRemovedCastsNothing() {
    shadows.addOutline(ball);
    shadows.addBlob(ball, Fixed.ONE, 4 * Fixed.ONE);
    ball.setVisible(false);
    assertArrayEquals(Frames.draw(scene), Frames.draw(scene, renderer));
    ball.setVisible(true);
    scene.remove(ball);
    assertArrayEquals(Frames.draw(scene), Frames.draw(scene, renderer));
    scene.add(ball);
    shadows.remove(ball);
    assertArrayEquals(Frames.draw(scene), Frames.draw(scene, renderer));
  }

  @ParameterizedTest
  @ValueSource(ints = {67, 70})
  void byteOrderAndStripsChangeNoPixelUnderFog(int width) {
    Effects effects = new Effects(renderer);
    effects.setFog(0x80A0C0, 4 * Fixed.ONE, 9 * Fixed.ONE);
    Sky sky = new Sky(renderer);
    Matcap matcap = new Matcap(renderer);
    matcap.setMetal(ball);
    ball.setShading(Shading.SMOOTH);
    shadows.addOutline(ball);
    shadows.addBlob(ball, Fixed.ONE, 4 * Fixed.ONE);
    byte[][] frames = new byte[2][2 * width * width];
    for (int swap = 0; swap < 2; swap++) {
      Renderer each =
          new Renderer(width, width, swap * 12_000, swap == 0 ? 0 : Renderer.HIGH_BYTE_FIRST);
      effects.attach(each);
      sky.attach(each);
      matcap.attach(each);
      shadows.attach(each);
      int order = swap;
      each.draw(
          scene,
          (x, y, columns, rows, pixels) -> {
            for (int at = 0; at < 2 * columns * rows; at++) {
              frames[order][2 * y * width + at] = pixels[at ^ order];
            }
          });
    }
    assertArrayEquals(frames[0], frames[1]);
  }

  @Test
  void memoryChangesNoPixelFromAnyView() {
    Renderer min = new Renderer(Frames.SIDE, Frames.SIDE, 0, 0);
    Shadows coarse = new Shadows(renderer, 300);
    coarse.attach(min);
    new Sky(renderer).attach(min);
    coarse.addOutline(ball);
    coarse.addBlob(ball, Fixed.ONE, 4 * Fixed.ONE);
    Random random = new Random(3);
    for (int view = 0; view < 100; view++) {
      int size = 1 << random.nextInt(4, 28);
      coarse.setCatcher(random.nextBoolean());
      floor.setScale(random.nextInt(size));
      ball.stretch(random.nextInt(-size, size), random.nextInt(size), random.nextInt(size));
      ball.setPosition(0, random.nextInt(size), 0);
      ball.setRotation(random.nextInt(), random.nextInt(), 0);
      scene.setLightDirection(random.nextInt(), random.nextInt(), random.nextInt());
      scene.camera().setPerspective(random.nextInt(Fixed.HALF_TURN));
      if (view % 4 == 0) {
        scene.camera().setOrthographic(random.nextInt(4 * size));
      }
      scene.camera().orbit(random.nextInt(), random.nextInt(), random.nextInt(4 * size));
      assertEquals(
          -1,
          Arrays.mismatch(Frames.draw(scene, renderer), Frames.draw(scene, min)),
          "view " + view);
    }
  }
}
