package org.facet3d.importer.asset;

import static org.facet3d.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.facet3d.engine.Asset;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.Instance;
import org.facet3d.engine.LineArt;
import org.facet3d.engine.LineSet;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.EdgeFormat;
import org.facet3d.importer.asset.Draftsman.Line;
import org.facet3d.shape.Shapes;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class LineArtTest {
  private static final Torus TORUS = new Torus(28, 14);
  private static final byte[] FOR_ALL = TORUS.soup().compile();
  private static final byte[] FOR_WIRE = compile(TORUS.soup(), Shading.WIRE);
  private static final byte[] WITHOUT_EDGES = compile(TORUS.soup(), Shading.FLAT);

  private static byte[] compile(Soup soup, Shading shading) {
    return soup.compile(new AssetOptions(256, Optional.of(shading)));
  }

  private static int[] draw(Scene scene, int width, int height, boolean thinning) {
    Renderer renderer = new Renderer(width, height, 30_000, 0);
    new LineArt(renderer).setThinning(thinning);
    return Glass.draw(scene, renderer, false);
  }

  private static int[] draw(Draftsman draftsman, Instance... instances) {
    Scene scene = Glass.sceneOf(instances);
    draftsman.view.aim(scene);
    return draw(scene, draftsman.view.width(), draftsman.view.height(), false);
  }

  /** Checks that all that must show does, and that nothing does but what may. */
  private static int assertBetween(
      Draftsman draftsman, List<Line> may, List<Line> must, int[] pixels) {
    draftsman.assertOnly(may, point -> true, pixels);
    return draftsman.assertCovers(must, pixels);
  }

  /** The edges that an asset lists of kinds up to one, with each shared edge counted once. */
  private static int edgeCount(byte[] asset, int lastKind) {
    ByteBuffer bytes = ByteBuffer.wrap(asset).order(ByteOrder.LITTLE_ENDIAN);
    int first = bytes.getInt(AssetFormat.HEADER_SECTIONS);
    int end = first + bytes.getInt(AssetFormat.HEADER_SECTIONS + 4);
    int halves = 0;
    for (int cluster = first; cluster < end; cluster += AssetFormat.CLUSTER_BYTES) {
      int block = bytes.getInt(cluster + AssetFormat.CLUSTER_EDGES);
      halves += 2 * (asset[block + lastKind] & 0xFF);
      int shared =
          block + EdgeFormat.HEADER_BYTES + 2 * (asset[block + EdgeFormat.DIAGONAL] & 0xFF);
      for (int i = 0; i < (asset[block + EdgeFormat.SHARED_COUNT] & 0xFF); i++) {
        halves += (asset[shared + 4 * i + EdgeFormat.SHARED_LINK] & 7) <= lastKind ? 1 : 0;
      }
    }
    return halves / 2;
  }

  @Test
  void listsEachSideOfBentQuadsOnceAndNoDiagonal() {
    assertEquals(2 * 28 * 14, edgeCount(FOR_ALL, EdgeFormat.FINEST));
    assertEquals(2 * 28 * 14, edgeCount(FOR_WIRE, EdgeFormat.FINEST));
    assertEquals(0, edgeCount(FOR_ALL, EdgeFormat.CREASE));
  }

  @Test
  void meshOfTrueTrianglesKeepsEveryEdge() {
    float[] positions = new float[8 * 8 * 18];
    int[] steps = {0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1};
    for (int corner = 0; corner < positions.length / 3; corner++) {
      int i = corner / 6 % 8 + steps[corner % 6 * 2] - 4;
      int j = corner / 48 + steps[corner % 6 * 2 + 1] - 4;
      positions[3 * corner] = (i + j / 2f) / 10;
      positions[3 * corner + 1] = j * 0.0866f;
      positions[3 * corner + 2] = -(i * i + i * j + j * j) / 200f;
    }
    byte[] dome = new Soup().add(0xFFFFFF, false, positions).compile();

    assertEquals(3 * 8 * 8 + 2 * 8, edgeCount(dome, EdgeFormat.FINEST));
    assertEquals(4 * 8, edgeCount(dome, EdgeFormat.CREASE));
  }

  @Test
  void shapesHaveTheEdgesOfTheirSolids() {
    assertEquals(12, edgeCount(Shapes.box(0).bytes(), EdgeFormat.CREASE));
    assertEquals(12, edgeCount(Shapes.box(0).bytes(), EdgeFormat.FINEST));
    assertEquals(4, edgeCount(Shapes.plane(0).bytes(), EdgeFormat.FINEST));
    for (int sides = Shapes.FEWEST_SIDES; sides <= Shapes.MOST_SIDES; sides++) {
      int bands = (sides + 1) / 2;
      byte[] cylinder = Shapes.cylinder(0, sides).bytes();
      assertEquals(3 * sides, edgeCount(cylinder, EdgeFormat.FINEST));
      assertTrue(sides < 10 || edgeCount(cylinder, EdgeFormat.CREASE) == 2 * sides);
      assertEquals(2 * sides, edgeCount(Shapes.cone(0, sides).bytes(), EdgeFormat.FINEST));
      assertEquals(
          (2 * bands - 1) * sides, edgeCount(Shapes.sphere(0, sides).bytes(), EdgeFormat.FINEST));
    }
  }

  @Test
  void wireShowsTheSidesOfFrontFacesFromAnyCamera() {
    Random random = new Random(4);
    int checked = 0;
    for (int round = 0; round < 250; round++) {
      Draftsman draftsman = Draftsman.random(random, 200, 151, 0.6 + round % 5 * 0.6);
      Instance torus = Glass.instanceOf(round % 2 == 0 ? FOR_ALL : FOR_WIRE, Shading.WIRE);
      // A second object in view must change nothing.
      Instance speck = new Instance(Shapes.box(0));
      speck.setScale(1);
      speck.setVisible(round % 4 == 0);
      List<Line> may = TORUS.wire(draftsman, -0.15);
      List<Line> must = TORUS.wire(draftsman, 0.15);
      int[] pixels = draw(draftsman, torus, speck);
      checked += assertBetween(draftsman, may, must, pixels);
    }
    assertTrue(checked > 200_000, checked + " points");
  }

  @Test
  void solidBehindWireChangesNoneOfItsPixels() {
    Random random = new Random(9);
    for (int round = 0; round < 60; round++) {
      Draftsman draftsman = Draftsman.random(random, 200, 151, 1.5 + round % 4 * 0.6);
      Instance torus = Glass.instanceOf(round % 2 == 0 ? FOR_ALL : FOR_WIRE, Shading.WIRE);
      Instance box = new Instance(Shapes.box(0xFF0000));
      box.setShading(Shading.UNLIT);
      Vector3d behind = new Vector3d(draftsman.eye).normalize(-4 * ONE);
      box.setPosition((int) behind.x, (int) behind.y, (int) behind.z);
      int[] both = draw(draftsman, torus, box);

      assertTrue(Arrays.stream(both).anyMatch(pixel -> pixel == 0xFF0000));
      int[] lines = Arrays.stream(both).map(pixel -> pixel == 0xFF0000 ? 0 : pixel).toArray();
      assertArrayEquals(draw(draftsman, torus), lines, "round " + round);
    }
  }

  @Test
  void outlineShowsTheSilhouetteThatRaysReach() {
    Random random = new Random(5);
    IntSummaryStatistics gaps = new IntSummaryStatistics();
    for (int round = 0; round < 16; round++) {
      Draftsman draftsman = Draftsman.random(random, 96, 80, 1.8 + round % 3 * 0.6);
      Instance torus = Glass.instanceOf(FOR_ALL, Shading.OUTLINE);
      // A bone or a stretch makes the renderer solve for the eye.
      torus.stretch(ONE, ONE + round % 2, ONE);
      int[] pixels = draw(draftsman, torus);
      draftsman.assertOnly(
          TORUS.silhouette(draftsman, -0.01), point -> isNearlyInSight(draftsman, point), pixels);
      draftsman
          .gaps(TORUS.silhouette(draftsman, 0.01), at -> !TORUS.hides(draftsman, at, 1e-6), pixels)
          .forEach(gaps);
    }
    // A surface that grazes the line of sight for many pixels of depth can take a line's pixel.
    assertTrue(gaps.getCount() > 5000 && gaps.getAverage() < 0.005, gaps.toString());
  }

  /** Whether rays come within a quarter of a radius of any point about a pixel from one. */
  private static boolean isNearlyInSight(Draftsman draftsman, Vector3dc point) {
    return IntStream.range(0, 6)
        .mapToObj(i -> new Vector3d().setComponent(i / 2, i % 2 == 0 ? 0.04 : -0.04).add(point))
        .anyMatch(beside -> !TORUS.hides(draftsman, beside, 0.25));
  }

  @Test
  void boxShowsTheEdgesOfItsFrontFacesWholeAndNoOthers() {
    Random random = new Random(6);
    Instance box = new Instance(Shapes.box(0));
    box.setShading(Shading.OUTLINE);
    for (int round = 0; round < 200; round++) {
      Draftsman draftsman = Draftsman.random(random, 128, 64, 2 + round % 10 * 1.5);
      box.stretch(round % 3 == 0 ? -ONE : ONE, ONE, ONE);
      assertBetween(
          draftsman, boxEdges(draftsman, -0.002), boxEdges(draftsman, 0.002), draw(draftsman, box));
    }
  }

  private static List<Line> boxEdges(Draftsman draftsman, double margin) {
    List<Line> lines = new ArrayList<>();
    for (int face = 0; face < 6; face++) {
      Vector3d normal = new Vector3d().setComponent(face / 2, face % 2 * 2 - 1);
      Vector3d corner = new Vector3d(1).setComponent(face / 2, normal.get(face / 2));
      for (int i = 0; i < 4 && normal.dot(draftsman.sight(normal)) > margin; i++) {
        Vector3d next = new Vector3d(corner).rotateAxis(Math.PI / 2, normal.x, normal.y, normal.z);
        lines.add(new Line(corner, next));
        corner = next;
      }
    }
    return lines;
  }

  @Test
  void outlinesHideEachOtherInTheirOwnColorsInEitherOrder() {
    Instance near = new Instance(Shapes.box(0));
    near.setShading(Shading.OUTLINE);
    near.setLineColor(0xFF0000);
    near.setFillColor(0x0000FF);
    Instance far = new Instance(near.asset());
    far.setShading(Shading.OUTLINE);
    far.setPosition(0, 0, -4 * ONE);
    for (Scene scene : List.of(Glass.sceneOf(near, far), Glass.sceneOf(far, near))) {
      scene.camera().orbit(0, 0, 5 * ONE);
      int[] colors = Arrays.stream(draw(scene, 64, 64, true)).distinct().sorted().toArray();
      assertArrayEquals(new int[] {0, 0x0000FF, 0xFF0000}, colors);
    }
  }

  @Test
  void denseWireIsThinnedOnlyWhenSmall() {
    Scene scene = Glass.sceneOf(Glass.instanceOf(new Torus(96, 40).soup().compile(), Shading.WIRE));
    scene.camera().orbit(0, 9000, ONE * 13 / 5);

    assertArrayEquals(draw(scene, 240, 210, false), draw(scene, 240, 210, true));
    long whole = Glass.covered(draw(scene, 128, 64, false));
    long thinned = Glass.covered(draw(scene, 128, 64, true));
    assertTrue(thinned > whole / 5 && thinned < whole * 3 / 5, thinned + " of " + whole);
  }

  @Test
  void memoryWorkersAndByteOrderChangeNoPixel() {
    Random random = new Random(7);
    byte[] soup = Soup.random(random, 240).compile();
    for (int round = 0; round < 42; round++) {
      int width = 30 + random.nextInt(round % 20 == 0 ? 1100 : 200);
      int height = 20 + random.nextInt(round % 20 == 1 ? 1900 : 200);
      Scene scene = new Scene(3);
      for (int i = 0; i <= round % 3; i++) {
        byte[] asset = List.of(FOR_ALL, FOR_WIRE, WITHOUT_EDGES, soup).get(random.nextInt(4));
        Shading shading =
            i == 2 ? Shading.FLAT : random.nextBoolean() ? Shading.WIRE : Shading.OUTLINE;
        Instance instance = Glass.instanceOf(asset, shading);
        instance.setPosition(i * ONE / 2, 0, 0);
        instance.setLineColor(Soup.COLORS[i]);
        scene.add(instance);
      }
      if (round % 4 == 3) {
        addRandomLines(random, new LineSet(scene, 20));
      }
      Draftsman.random(random, width, height, 0.3 + 3 * random.nextDouble()).view.aim(scene);
      int[] expected = null;
      for (int bytes : new int[] {1 << 20, 0, 8000 + random.nextInt(30_000)}) {
        int options = expected == null ? 0 : random.nextInt(8);
        Renderer renderer = new Renderer(width, height, bytes, options);
        renderer.share(new MemoryTest.Threads());
        new LineArt(renderer).setThinning(round % 2 == 0);
        boolean swapped = (options & Renderer.HIGH_BYTE_FIRST) != 0;
        int[] pixels = Glass.draw(scene, renderer, swapped);
        expected = expected == null ? pixels : expected;
        assertArrayEquals(expected, pixels, "round " + round);
        assertArrayEquals(expected, Glass.draw(scene, renderer, swapped), "again, " + round);
      }
    }
  }

  private static void addRandomLines(Random random, LineSet set) {
    for (int i = 0; i < 10; i++) {
      int shift = i == 0 ? 0 : i == 1 ? 3 : 14;
      int[] p = IntStream.generate(() -> random.nextInt() >> shift).limit(6).toArray();
      set.setColor(random.nextInt());
      set.setSmooth(random.nextBoolean());
      set.addLine(p[0], p[1], p[2], p[3], p[4], p[5]);
      set.addPoint(p[0], p[1], p[2], random.nextInt(9));
    }
  }

  /** The JVM checks every address, so leaving a buffer shows as an exception. */
  @Test
  void damagedAssetIsRefusedOrDrawnWithinTheBuffers() {
    Random random = new Random(8);
    byte[] whole = compile(new Torus(16, 10).soup(), Shading.WIRE);
    Asset asset = new Asset();
    Instance instance = new Instance(asset);
    Scene scene = Glass.sceneOf(instance);
    Renderer renderer = new Renderer(50, 40, 0, 0);
    LineArt art = new LineArt(renderer);
    int opened = 0;
    for (int round = 0; round < 4000; round++) {
      byte[] bytes = whole.clone();
      for (int i = 0; i < 3; i++) {
        int at = i == 0 ? bytes.length - 1 - random.nextInt(200) : random.nextInt(bytes.length);
        bytes[at] = (byte) random.nextInt();
      }
      if (asset.open(bytes, bytes.length) == AssetStatus.OK) {
        opened++;
        instance.setShading(round % 2 == 0 ? Shading.WIRE : Shading.OUTLINE);
        art.setThinning(round % 8 == 0);
        scene.camera().orbit(random.nextInt(), random.nextInt(), random.nextInt(4 * ONE));
        Glass.draw(scene, renderer, false);
      }
    }
    assertTrue(opened > 400 && opened < 3600, opened + " opened");
  }
}
