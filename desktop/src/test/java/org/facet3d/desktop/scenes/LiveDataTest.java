package org.facet3d.desktop.scenes;

import static org.facet3d.desktop.scenes.Frames.SIDE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.facet3d.collision.Query;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.engine.Asset;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.LineArt;
import org.facet3d.engine.LineSet;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.importer.sprite.Cards;
import org.facet3d.math.Fixed;
import org.facet3d.shape.LiveMesh;
import org.facet3d.shape.MeshPaint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveDataTest {
  private static final int ONE = Fixed.ONE;
  private static final int WHITE = 0xFFFFFF;
  private static final short[] SQUARE = {0, 2, 3, 0, 3, 1};

  @Test
  void millimetresDrawAsTheSameShapeInSmallUnitsDoes() {
    int[][] pictures = new int[2][];
    for (int i = 0; i < 2; i++) {
      int unit = i == 0 ? 1 : 64;
      LiveMesh mesh = LiveMesh.ofTriangles(SQUARE, 4, 1, true);
      mesh.setVertex(0, -ONE / 128 * unit, 0, -ONE / 128 * unit);
      mesh.setVertex(1, ONE / 8 * unit, ONE / 4 * unit, -ONE / 2 * unit);
      mesh.setVertex(2, -ONE * unit, 0, ONE / 2 * unit);
      mesh.setVertex(3, ONE * unit, 0, ONE * unit);
      mesh.update();
      Scene scene = fromAbove(mesh);
      scene.instance(0).setScale(ONE / unit);
      pictures[i] = Frames.draw(scene);
    }
    assertTrue(Frames.count(pictures[0], 0) < SIDE * SIDE * 3 / 4);
    assertArrayEquals(pictures[0], pictures[1]);
  }

  @Test
  void everyVertexOfAnyGridHasItsHeightInAnyUnits() {
    Random random = new Random(1);
    for (int trial = 0; trial < 40; trial++) {
      int columns = trial == 0 ? LiveMesh.MOST_CELLS : random.nextInt(1, 40);
      int rows = random.nextInt(1, 30);
      int range = ONE << random.nextInt(3);
      LiveMesh grid = LiveMesh.ofGrid(columns, rows, 1, trial % 2 == 0);
      grid.setHeight(0, Integer.MAX_VALUE);
      int[] heights = random.ints((columns + 1L) * (rows + 1), -range, range).toArray();
      // The second frame has all its precision back.
      for (int frame = 0; frame < 3; frame++) {
        IntStream.range(0, heights.length).forEach(i -> grid.setHeight(i, heights[i]));
        grid.update();
      }
      Asset asset = grid.asset();
      assertEquals(AssetStatus.OK, new Asset().open(asset.bytes(), asset.length()));
      Scene scene = fromAbove(grid);
      scene.instance(0).stretch(columns * 8 * ONE, ONE, rows * 8 * ONE);
      Query query = new Query(scene);
      for (int i = 0; i < heights.length; i++) {
        int x = (2 * (i % (columns + 1)) - columns) * 8 * ONE;
        int z = (2 * (i / (columns + 1)) - rows) * 8 * ONE;
        // Queries are coarse on so large a model, and its neighbours are 16 units away.
        assertNotNull(query.findGround(x, 50 * ONE, z));
        assertEquals(heights[i], query.point().y, range / 8.0, columns + "x" + rows + " at " + i);
      }
    }
  }

  @Test
  void aScaleRunsThroughItsColoursBetweenVertices() {
    LiveMesh map = LiveMesh.ofGrid(16, 16, MeshPaint.ofScale(3), true);
    int[] scale = {0xFF0000, 0x00FF00, 0x0000FF};
    IntStream.range(0, 3).forEach(i -> map.setColor(i, scale[i]));
    for (int vertex = 0; vertex < 17 * 17; vertex++) {
      map.paintVertex(vertex, vertex % 17 <= 7 ? -5 : 99);
    }
    map.update();
    int[] pixels = Frames.draw(evenlyLit(map));
    for (int i = 0; i < pixels.length; i++) {
      // The cell from 56 to 64 has a quarter of the first colour, half of the next, and so on.
      assertEquals(scale[i % SIDE < 58 ? 0 : i % SIDE < 62 ? 1 : 2], pixels[i], "pixel " + i);
    }
  }

  @Test
  void verticesColoursMixInLinearLight() {
    LiveMesh mesh = square(MeshPaint.ofVertexColors());
    mesh.setVertexColor(0, 0xFF0000);
    mesh.setVertexColor(2, 0xFF0000);
    mesh.setVertexColor(1, 0x0000FF);
    mesh.setVertexColor(3, 0x0000FF);
    mesh.update();
    Renderer renderer = Frames.renderer();
    new Effects(renderer);
    int[] pixels = Frames.draw(evenlyLit(mesh), renderer);
    for (int x = 8; x < SIDE; x += 8) {
      double blue = 255 * (1.055 * Math.pow((x + 0.5) / SIDE, 1 / 2.4) - 0.055);
      assertEquals(blue, pixels[40 * SIDE + x] & 0xFF, 10);
    }
  }

  @Test
  void aPictureCoversAGridAndRepeatsOverTriangles(@TempDir Path folder) throws IOException {
    int[] colors = {0xFF0000, 0x00FF00, 0x0000FF, WHITE};
    BufferedImage picture = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 256; i++) {
      picture.setRGB(i % 16, i / 16, colors[i % 16 / 8 + i / 128 * 2]);
    }
    Path file = folder.resolve("quarters.png");
    ImageIO.write(picture, "png", file.toFile());
    MeshPaint paint =
        MeshPaint.ofTexture(new ModelLoader().compile("quarters", Cards.read(file)).asset());
    LiveMesh repeated = square(paint);
    for (int vertex = 0; vertex < 4; vertex++) {
      repeated.setTextureCoordinates(vertex, (vertex % 2 * 2 - 1) * ONE, vertex / 2 * 2 * ONE);
    }
    repeated.update();
    int[] once = Frames.draw(evenlyLit(LiveMesh.ofGrid(11, 13, paint, false)));
    int[] twice = Frames.draw(evenlyLit(repeated));
    for (int y = 4; y < SIDE; y += 8) {
      for (int x = 4; x < SIDE; x += 8) {
        assertEquals(colors[x / 64 + y / 64 * 2], once[y * SIDE + x]);
        assertEquals(colors[x / 32 % 2 + y / 32 % 2 * 2], twice[y * SIDE + x]);
      }
    }
  }

  @Test
  void trianglesComeAndGo() {
    LiveMesh strip = LiveMesh.ofCapacity(66, 64, MeshPaint.ofTriangleColors(2));
    strip.setColor(1, 0xFF0000);
    for (int i = 0; i < 66; i++) {
      strip.setVertex(i, i / 2 * ONE / 16 - ONE, 0, i % 2 * 2 * ONE - ONE);
      strip.setTriangle(i, i, i + 1 + i % 2, i + 2 - i % 2);
      strip.paintTriangle(i, i < 30 ? 1 : 0);
    }
    Scene scene = evenlyLit(strip);
    for (int count : new int[] {0, 64, 22, 2, 44, 0, 99}) {
      strip.setTriangleCount(count);
      strip.update();
      int[] pixels = Frames.draw(scene);
      int shown = Math.min(count, 64);
      assertEquals(shown, strip.asset().triangleCount());
      assertEquals(2L * SIDE * Math.min(shown, 30), Frames.count(pixels, 0xFF0000));
      assertEquals(2L * SIDE * Math.max(shown - 30, 0), Frames.count(pixels, WHITE));
    }
  }

  @Test
  void lightIsSmoothAcrossABendOnlyBelowTheCreaseAngle() {
    // A roof whose two sides meet at a bend of 53 degrees.
    LiveMesh roof = LiveMesh.ofCapacity(6, 4, MeshPaint.ofTriangleColors(1));
    for (int i = 0; i < 6; i++) {
      roof.setVertex(i, (i / 2 - 1) * ONE, i / 2 == 1 ? ONE / 2 : 0, i % 2 * 2 * ONE - ONE);
      roof.setTriangle(i, i, i + 1 + i % 2, i + 2 - i % 2);
    }
    roof.setTriangleCount(4);
    roof.setCreaseAngle(Fixed.degrees(50));
    roof.update();
    assertEquals(2, Arrays.stream(Frames.draw(fromAbove(roof))).distinct().count());
    roof.setCreaseAngle(Fixed.degrees(56));
    roof.update();
    assertTrue(Arrays.stream(Frames.draw(fromAbove(roof))).distinct().count() > 6);
  }

  @Test
  void aGridsWireHasNoDiagonals() {
    Scene scene = fromAbove(LiveMesh.ofGrid(10, 10, 1, false));
    scene.instance(0).setScale(ONE * 120 / SIDE);
    scene.instance(0).setPosition(ONE / SIDE, 0, ONE / SIDE);
    Renderer renderer = Frames.renderer();
    new LineArt(renderer);
    for (Shading shading : new Shading[] {Shading.WIRE, Shading.OUTLINE}) {
      scene.instance(0).setShading(shading);
      int[] pixels = Frames.draw(scene, renderer);
      for (int y = 4; y <= 124; y++) {
        for (int x = 4; x <= 124; x++) {
          boolean onLine = x % 12 == 4 || y % 12 == 4;
          assertEquals(onLine ? WHITE : 0, pixels[y * SIDE + x], shading + " " + x + "," + y);
        }
      }
    }
  }

  @Test
  void axesPointAlongAnInstanceAndALabelFollowsItsPoint() {
    Instance turned = new Instance(new Asset());
    turned.setRotation(0, 0, Fixed.QUARTER_TURN);
    Scene scene = Frames.sceneOf(turned);
    scene.camera().setOrthographic(2 * ONE);
    scene.camera().orbit(0, 0, 5 * ONE);
    LineSet lines = new LineSet(scene, 19);
    assertTrue(lines.addAxes(turned, ONE / 2));
    assertFalse(lines.addArrow(0, 0, 0, ONE, ONE, ONE));
    assertEquals(15, lines.count());
    scene.setOverlay(
        canvas -> {
          canvas.setColor(WHITE);
          scene.camera().drawLabel(canvas, ONE / 2, -ONE / 2, 0, "H");
          scene.camera().drawLabel(canvas, 0, 0, 6 * ONE, "behind");
        });
    int[] pixels = Frames.draw(scene);
    int lettered = 0;
    for (int i = 0; i < pixels.length; i++) {
      int x = i % SIDE;
      int y = i / SIDE;
      if (pixels[i] == WHITE) {
        assertTrue(x >= 96 && x < 104 && y >= 84 && y < 96, x + "," + y);
        lettered++;
      } else if (pixels[i] >> 16 == 0xFF) {
        assertTrue(Math.abs(x - 64) <= (y < 40 ? 3 : 1) && y >= 31 && y <= 64, x + "," + y);
      }
    }
    assertTrue(lettered > 10);
    assertTrue(Arrays.stream(pixels).filter(p -> p >> 16 == 0xFF && p != WHITE).count() > 35);
  }

  private static LiveMesh square(MeshPaint paint) {
    LiveMesh mesh = LiveMesh.ofTriangles(SQUARE, 4, paint, false);
    for (int i = 0; i < 4; i++) {
      mesh.setVertex(i, (i % 2 * 2 - 1) * ONE, 0, (i / 2 * 2 - 1) * ONE);
    }
    return mesh;
  }

  /** A view that the square from -1 to 1 fills, with the minimum z at the top. */
  private static Scene fromAbove(LiveMesh mesh) {
    Scene scene = Frames.sceneOf(new Instance(mesh.asset()));
    scene.camera().setOrthographic(2 * ONE);
    scene.camera().orbit(0, Fixed.QUARTER_TURN, 5 * ONE);
    return scene;
  }

  private static Scene evenlyLit(LiveMesh mesh) {
    Scene scene = fromAbove(mesh);
    scene.setLightLevels(ONE, 0);
    return scene;
  }
}
