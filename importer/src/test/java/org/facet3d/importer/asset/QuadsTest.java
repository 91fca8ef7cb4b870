package org.facet3d.importer.asset;

import static org.facet3d.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.MorphTarget;
import org.facet3d.importer.model.Surface;
import org.facet3d.motion.Animator;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small quads, against the same asset with no notes, whose triangles are drawn one by one. */
class QuadsTest {
  private static final int SIDE = 160;
  private static final int CELLS = 16;

  @ParameterizedTest
  @ValueSource(ints = {24, 60, 120})
  void quadsCoverWhatTheirHalvesDoInNearlyTheSameLight(int around) {
    byte[] bytes = new Torus(around, around / 2).soup().compile();
    assertTrue(sumOfNote(bytes, AssetFormat.NOTE_SOLID_QUADS) > around * around / 8, "few pairs");
    for (int view = 0; view < 30; view++) {
      int[] quads = draw(bytes, view, 30_000);
      int[] halves = draw(withoutNotes(bytes), view, 30_000);
      assertArrayEquals(coverage(halves), coverage(quads), "view " + view);
      // Two levels of light are 17 of 255. Only a tie in depth may differ by more.
      long apart =
          IntStream.range(0, quads.length)
              .filter(i -> Math.abs((quads[i] & 0xFF) - (halves[i] & 0xFF)) > 17)
              .count();
      assertTrue(apart <= Glass.covered(halves) / 200, apart + " pixels in view " + view);
    }
  }

  @Test
  void quadsThatAMorphCrumplesKeepTheirTextureWithinAPixel() {
    byte[] bytes = crumplingTorus();
    long moved = 0;
    for (int view = 0; view < 12; view++) {
      int[] quads = drawMorphed(bytes, view);
      int[] halves = drawMorphed(withoutNotes(bytes), view);
      assertArrayEquals(coverage(halves), coverage(quads), "view " + view);
      moved += IntStream.range(0, quads.length).filter(i -> quads[i] != halves[i]).count();
      long strays =
          IntStream.range(SIDE + 1, quads.length - SIDE - 1)
              .filter(
                  i ->
                      IntStream.range(0, 9)
                          .noneMatch(n -> halves[i + (n / 3 - 1) * SIDE + n % 3 - 1] == quads[i]))
              .count();
      assertTrue(strays <= Glass.covered(halves) / 200, strays + " pixels in view " + view);
    }
    assertTrue(moved > 0, "no quads");
  }

  @Test
  void slotsWithoutVerticesChangeNoPixel() {
    byte[] bytes = new Torus(90, 40).soup().compile();
    for (int view = 0; view < 20; view++) {
      assertArrayEquals(
          draw(bytes, view, 1 << 20), draw(bytes, view, 6000 + 500 * view), "view " + view);
    }
  }

  @Test
  void tileOfAnAtlasIsNotDrawnAsASmallQuad() {
    byte[] bytes = tiles(0xFF0000).compile();
    assertTrue(sumOfNote(bytes, AssetFormat.NOTE_QUADS_END) > 0, "no pairs");
    assertEquals(
        sumOfNote(bytes, AssetFormat.NOTE_QUADS_END),
        sumOfNote(bytes, AssetFormat.NOTE_FIRST_QUAD));
  }

  @Test
  void paddedTileIs() {
    byte[] bytes = tiles(0x0000C0).compile();
    assertTrue(sumOfNote(bytes, AssetFormat.NOTE_QUADS_END) > CELLS * CELLS / 2, "few pairs");
    assertEquals(0, sumOfNote(bytes, AssetFormat.NOTE_FIRST_QUAD));
  }

  @Test
  void noDamageToTheNotesTakesDrawingOutOfItsBuffers() {
    Random random = new Random(5);
    byte[] whole = tiles(0x0000C0).compile();
    for (int round = 0; round < 200; round++) {
      byte[] bytes = whole.clone();
      for (int data : dataOf(bytes)) {
        bytes[data - AssetFormat.NOTE_BYTES + random.nextInt(8)] = (byte) random.nextInt();
      }
      assertArrayEquals(coverage(draw(whole, round, 9000)), coverage(draw(bytes, round, 9000)));
    }
  }

  /** A floor of squares that each show the blue middle of a picture with a rim of some colour. */
  private static Soup tiles(int rim) {
    BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 256; i++) {
      int fromEdge = Math.min(Math.min(i % 16, 15 - i % 16), Math.min(i / 16, 15 - i / 16));
      image.setRGB(i % 16, i / 16, fromEdge < 4 ? rim : fromEdge < 6 ? 0x0000C0 : 0x0080FF);
    }
    int[] xs = {0, 1, 1, 1, 0, 0};
    int[] ys = {0, 0, 1, 1, 1, 0};
    float[] positions = new float[18 * CELLS * CELLS + 9];
    float[] uvs = new float[12 * CELLS * CELLS + 6];
    for (int i = 0; i < 6 * CELLS * CELLS; i++) {
      int column = i / 6 % CELLS + xs[i % 6];
      int row = i / 6 / CELLS + ys[i % 6];
      positions[3 * i] = (float) column / CELLS - 0.5f;
      positions[3 * i + 1] = (float) row / CELLS - 0.5f;
      uvs[2 * i] = 0.25f + xs[i % 6] / 2f;
      uvs[2 * i + 1] = 0.25f + ys[i % 6] / 2f;
    }
    // One more triangle shows the rim, so that its colour is kept.
    System.arraycopy(
        new float[] {0.6f, 0, 0, 0.7f, 0, 0, 0.6f, 0.1f, 0}, 0, positions, positions.length - 9, 9);
    System.arraycopy(new float[] {0, 0, 1, 0, 0, 1}, 0, uvs, uvs.length - 6, 6);
    return new Soup().addTextured(image, uvs, positions);
  }

  /** A textured ring, with a morph that moves each vertex its own way. */
  private static byte[] crumplingTorus() {
    float[] positions = new Torus(48, 20).soup().groups.get(0).positions();
    float[] uvs = new float[positions.length / 3 * 2];
    float[] normals = new float[positions.length];
    float[] deltas = new float[positions.length];
    for (int vertex = 0; vertex < uvs.length / 2; vertex++) {
      float[] place = Arrays.copyOfRange(positions, 3 * vertex, 3 * vertex + 3);
      uvs[2 * vertex] = place[0] / 2 + 0.5f;
      uvs[2 * vertex + 1] = place[2] / 2 + 0.5f;
      Vector3f normal =
          new Vector3f(place).sub(new Vector3f(place[0], 0, place[2]).normalize(0.7f)).normalize();
      Random random = new Random(Arrays.hashCode(place));
      for (int axis = 0; axis < 3; axis++) {
        normals[3 * vertex + axis] = normal.get(axis);
        deltas[3 * vertex + axis] = 0.08f * random.nextFloat() - 0.04f;
      }
    }
    Model still = new Soup().addTextured(Soup.cells(new Random(1), 64, 64), uvs, positions).model();
    float[] none = {};
    Surface surface =
        new Surface(
            0,
            still.meshes().get(0).surfaces().get(0).indices(),
            positions,
            normals,
            uvs,
            none,
            new int[0],
            none,
            List.of(new MorphTarget("", deltas, none)));
    return AssetCompiler.compile(
            Model.of(surface, still.materials().get(0)), AssetOptions.DEFAULT.withMipmaps(false))
        .bytes();
  }

  private static int[] drawMorphed(byte[] bytes, int view) {
    Instance instance = Glass.instanceOf(bytes, Shading.SMOOTH);
    new Animator(instance).setMorphWeight(0, view * ONE / 11);
    Scene scene = Glass.sceneOf(instance);
    scene.setLightLevels(ONE, 0);
    scene.camera().orbit(5000 * view, 9000, 3 * ONE / 2);
    return Glass.draw(scene, new Renderer(SIDE, SIDE, 30_000, 0), false);
  }

  private static int[] draw(byte[] bytes, int view, int bufferBytes) {
    Random random = new Random(31L * view);
    Instance instance = Glass.instanceOf(bytes, Shading.SMOOTH);
    instance.setRotation(random.nextInt(), random.nextInt(), random.nextInt());
    Scene scene = Glass.sceneOf(instance);
    scene.camera().orbit(random.nextInt(), 0, ONE + random.nextInt(3 * ONE));
    return Glass.draw(scene, new Renderer(SIDE, SIDE, bufferBytes, 0), false);
  }

  private static int[] coverage(int[] pixels) {
    return Arrays.stream(pixels).map(Integer::signum).toArray();
  }

  private static int sumOfNote(byte[] bytes, int note) {
    return Arrays.stream(dataOf(bytes)).map(data -> bytes[data + note] & 0xFF).sum();
  }

  private static int[] dataOf(byte[] bytes) {
    return records(bytes, AssetFormat.SECTION_CLUSTERS, AssetFormat.CLUSTER_BYTES)
        .map(cluster -> intAt(bytes, cluster + AssetFormat.CLUSTER_DATA))
        .toArray();
  }

  private static byte[] withoutNotes(byte[] bytes) {
    byte[] copy = bytes.clone();
    records(bytes, AssetFormat.SECTION_MATERIALS, AssetFormat.MATERIAL_BYTES)
        .forEach(material -> copy[material] = (byte) (copy[material] & ~AssetFormat.FACE_NOTES));
    return copy;
  }

  private static IntStream records(byte[] bytes, int section, int size) {
    int entry = AssetFormat.HEADER_SECTIONS + 8 * section;
    return IntStream.range(0, intAt(bytes, entry + 4) / size)
        .map(i -> intAt(bytes, entry) + i * size);
  }

  private static int intAt(byte[] bytes, int offset) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(offset);
  }
}
