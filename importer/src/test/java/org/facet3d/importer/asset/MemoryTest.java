package org.facet3d.importer.asset;

import static org.facet3d.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.ReentrantLock;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Executor;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Job;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.engine.asset.AssetFormat;
import org.junit.jupiter.api.Test;

/** Memory, strip height, byte order and workers change no pixel, and nothing leaves a buffer. */
class MemoryTest {
  static final class Threads implements Executor {
    private final ReentrantLock lock = new ReentrantLock();
    private CompletableFuture<Void> running;

    @Override
    public void start(Job job) {
      running = CompletableFuture.runAsync(job::run);
    }

    @Override
    public void join() {
      running.join();
    }

    @Override
    public void lock() {
      lock.lock();
    }

    @Override
    public void unlock() {
      lock.unlock();
    }
  }

  static Instance[] crowd(Random random) {
    Soup soup = Soup.random(random, 900);
    float[] positions = Soup.random(random, 600).groups.get(0).positions();
    float[] uvs = new float[positions.length / 3 * 2];
    for (int i = 0; i < uvs.length; i++) {
      uvs[i] = random.nextFloat() * (i < uvs.length / 2 ? 1 : 3);
    }
    byte[] bytes = soup.addTextured(Soup.cells(random, 32, 64), uvs, positions).compile();
    Instance[] instances = new Instance[3];
    for (int i = 0; i < instances.length; i++) {
      instances[i] =
          Glass.instanceOf(bytes, i == 0 ? Shading.UNLIT : i == 1 ? Shading.FLAT : Shading.SMOOTH);
    }
    return instances;
  }

  @Test
  void everyWayOfDrawingGivesTheSamePixels() {
    Random random = new Random(6);
    Instance[] instances = crowd(random);
    Scene scene = Glass.sceneOf(instances);
    for (int round = 0; round < 32; round++) {
      // The first two instances coincide in some rounds, so that every pixel is a tie in depth.
      instances[1].setRotation(round % 2 * random.nextInt(), 0, 0);
      instances[2].setPosition(random.nextInt(ONE), random.nextInt(ONE), -random.nextInt(ONE));
      scene.camera().orbit(random.nextInt(), random.nextInt(), random.nextInt(3 * ONE));
      int width = round < 2 ? 240 : 1 + random.nextInt(200);
      int height = round < 2 ? 240 : 1 + random.nextInt(200);
      int[] whole = Glass.draw(scene, new Renderer(width, height, 1 << 20, 0), false);
      int options = round % 8;
      int bytes = round < 16 ? random.nextInt(30_000) : 0;
      Renderer renderer = new Renderer(width, height, bytes, options);
      renderer.share(new Threads());
      boolean swapped = (options & Renderer.HIGH_BYTE_FIRST) != 0;
      assertArrayEquals(whole, Glass.draw(scene, renderer, swapped), "round " + round);
      assertArrayEquals(whole, Glass.draw(scene, renderer, swapped), "again, round " + round);
    }
  }

  /** Only a renderer with room for lit palettes takes the quickest loop for this size. */
  @Test
  void fullSizeTextureThatRepeatsIsTheSameInAnyMemory() {
    Random random = new Random(9);
    float[] uvs = {0, 0, 9, 0, 4, 9};
    float[] floor = {-0.7f, 0, 0.7f, 0.7f, 0, 0.7f, 0, 0, -0.9f};
    byte[] bytes = new Soup().addTextured(Soup.cells(random, 256, 256), uvs, floor).compile();
    Scene scene = Glass.sceneOf(Glass.instanceOf(bytes, Shading.FLAT));
    for (int round = 0; round < 8; round++) {
      scene.camera().orbit(random.nextInt(), ONE / 8, ONE);
      assertArrayEquals(
          Glass.draw(scene, 240, 240), Glass.draw(scene, new Renderer(240, 240, 0, 0), false));
    }
  }

  /** Two black sheets that overlap in every row make a strip write its depths from the start. */
  @Test
  void depthsWrittenLateGiveTheSamePixels() {
    Random random = new Random(8);
    float[] sheet = {-0.3f, -0.8f, -0.5f, 0.3f, -0.8f, -0.5f, 0, 0.8f, -0.5f};
    byte[] black = new Soup().add(0, true, sheet).compile();
    for (int round = 0; round < 60; round++) {
      Soup slats = new Soup();
      int count = 1 + round % 9;
      for (int i = 0; i < count; i++) {
        float[] corners = new float[9];
        for (int corner = 0; corner < 3; corner++) {
          float reach = round % 2 == 0 ? 1 : 3;
          corners[3 * corner] = ((i + reach * random.nextFloat()) / (count + 2) - 0.5f) * 0.7f;
          corners[3 * corner + 1] = corner == 0 ? 0.35f : -0.35f;
          corners[3 * corner + 2] = (random.nextFloat() - 0.5f) * 0.05f * reach;
        }
        slats.add(Soup.COLORS[i % Soup.COLORS.length], true, corners);
      }
      Instance model = unlit(slats.compile());
      Scene late = Glass.sceneOf(model);
      Scene early = Glass.sceneOf(unlit(black), unlit(black), model);
      late.camera().orbit(0, 0, 2 * ONE);
      early.camera().orbit(0, 0, 2 * ONE);
      int width = 30 + random.nextInt(round % 3 == 0 ? 8 : 200);
      int[] expected = Glass.draw(early, width, 300);
      assertTrue(Glass.covered(expected) > 0 || width < 64, "round " + round);
      assertArrayEquals(expected, Glass.draw(late, width, 300), "round " + round);
    }
  }

  /**
   * A cluster that is wider than it says leaves depths uncleared where a later strip keeps notes.
   */
  @Test
  void falseBoundsCannotTakeLaterStripsOutOfTheBuffers() {
    byte[] damaged =
        new Soup().add(0xFF0000, false, -0.7f, 0.5f, 0, 0.7f, 0.5f, 0, 0, 0.6f, 0).compile();
    ByteBuffer asset = ByteBuffer.wrap(damaged).order(ByteOrder.LITTLE_ENDIAN);
    int cluster = asset.getInt(AssetFormat.HEADER_SECTIONS);
    asset.putShort(cluster + AssetFormat.CLUSTER_HALF_SIZE, (short) 0);
    byte[] sound =
        new Soup().add(0x00FF00, false, -0.7f, -0.6f, 0, 0.7f, -0.6f, 0, 0, 0.3f, 0).compile();
    Scene scene = Glass.sceneOf(unlit(damaged), unlit(damaged), unlit(sound), unlit(sound));
    scene.camera().setOrthographic(5 * ONE / 4);
    scene.camera().orbit(0, 0, 2 * ONE);
    for (int width = 40; width < 160; width += 17) {
      int[] pixels = Glass.draw(scene, new Renderer(width, 160, 0, 0), false);
      assertEquals(0x00FF00, pixels[120 * width + width / 2], "width " + width);
    }
  }

  /** The least memory allows for the largest cluster under effects, which few frames have. */
  @Test
  void memoryThatNoClusterNeedsGoesToTheStrips() {
    Scene scene = Glass.sceneOf(unlit(new Torus(40, 20).soup().compile()));
    Renderer renderer = new Renderer(240, 320, 0, 0);
    new Effects(renderer);
    IntSummaryStatistics heights = new IntSummaryStatistics();
    renderer.draw(scene, (x, y, width, rows, pixels) -> heights.accept(rows));
    assertTrue(heights.getMax() > 1, heights.toString());
  }

  @Test
  void sharingNeedsTwoWorkers() {
    assertFalse(new Renderer(64, 64, 0, 0).share(new Threads()));
    assertTrue(new Renderer(64, 64, 0, Renderer.TWO_WORKERS).share(new Threads()));
  }

  /** The JVM checks every address, and the glass checks every pixel sent. */
  @Test
  void noNumberTakesTheRendererOutOfItsBuffers() {
    Random random = new Random(7);
    Instance[] instances = crowd(random);
    Scene scene = Glass.sceneOf(instances[2]);
    long covered = 0;
    for (int round = 0; round < 1500; round++) {
      instances[2].setShading(round % 2 == 0 ? Shading.FLAT : Shading.SMOOTH);
      instances[2].setPosition(wild(random), wild(random), wild(random));
      instances[2].setRotation(wild(random), wild(random), wild(random));
      instances[2].stretch(wild(random), wild(random), wild(random));
      if (random.nextBoolean()) {
        instances[2].setScale(wild(random));
      }
      scene.camera().setPerspective(wild(random));
      if (random.nextInt(4) == 0) {
        scene.camera().setOrthographic(wild(random));
      }
      scene.camera().setNear(random.nextBoolean() ? 0 : wild(random));
      scene.camera().orbit(wild(random), wild(random), wild(random));
      scene.setLightDirection(wild(random), wild(random), wild(random));
      scene.setLightLevels(wild(random), wild(random));
      int side = round % 50 == 0 ? Renderer.LARGEST_PANEL : 40;
      boolean wide = random.nextBoolean();
      covered += Glass.covered(Glass.draw(scene, wide ? side : 9, wide ? 9 : side));
    }
    assertTrue(covered > 50_000, "the scenes show little: " + covered);
  }

  private static Instance unlit(byte[] asset) {
    return Glass.instanceOf(asset, Shading.UNLIT);
  }

  static int wild(Random random) {
    int[] limits = {0, 1, -1, Integer.MAX_VALUE, Integer.MIN_VALUE};
    int kind = random.nextInt(30);
    return kind < limits.length ? limits[kind] : random.nextInt() >> random.nextInt(28);
  }
}
