package org.facet3d.importer.asset;

import static org.facet3d.importer.asset.MemoryTest.wild;
import static org.facet3d.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.facet3d.engine.Asset;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Light;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Texture;
import org.junit.jupiter.api.Test;

/** Seeded scenes of random triangles under random effects. The JVM checks every address. */
class EffectsSoundnessTest {
  private static final Shading[] SOLID = {Shading.UNLIT, Shading.FLAT, Shading.SMOOTH};

  private final Random random = new Random(2);

  /** Triangles of every size and slivers, with random normals and perhaps colours. */
  private byte[] soup(Pane material, int triangles, boolean colored) {
    float[] positions = Soup.random(random, 6 * triangles).groups.get(0).positions();
    return material.compile(
        IntStream.range(0, 3 * triangles).toArray(),
        positions,
        floats(9 * triangles, -1, 1),
        floats(6 * triangles, -0.2f, 1.2f),
        floats(colored ? 12 * triangles : 0, 0, 1));
  }

  private float[] floats(int count, float min, float max) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat(min, max);
    }
    return values;
  }

  /** Every mixture of texture, vertex colours and alpha. */
  private byte[][] everyMaterial(int triangles) {
    byte[][] assets = new byte[12][];
    for (int kind = 0; kind < assets.length; kind++) {
      Pane material = new Pane(1);
      BufferedImage image = new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB);
      image.setRGB(0, 0, 4, 4, random.ints(16).toArray(), 0, 4);
      Texture.Wrap wrap = kind < 8 ? Texture.Wrap.REPEAT : Texture.Wrap.MIRROR;

      material.texture =
          kind % 2 == 0 ? Optional.of(new Texture(image, wrap, wrap)) : Optional.empty();
      material.alpha = Material.Alpha.values()[kind / 4];
      assets[kind] = soup(material, triangles, (kind & 2) != 0);
    }
    return assets;
  }

  private Effects randomEffects(Renderer renderer, Instance[] instances, IntSupplier length) {
    Effects effects = new Effects(renderer);
    effects.setBilinear(random.nextInt(4) == 0);
    effects.setDithered(random.nextInt(4) == 0);
    if (random.nextBoolean()) {
      effects.setFog(random.nextInt(), length.getAsInt(), 3 * length.getAsInt());
    }
    for (int i = random.nextInt(8) - 2; i > 0; i--) {
      Light light = new Light();
      light.setColor(random.nextInt());
      light.setBrightness(length.getAsInt());
      light.setDirectional(length.getAsInt(), length.getAsInt(), length.getAsInt());
      if (random.nextBoolean()) {
        light.setPoint(length.getAsInt(), length.getAsInt(), 0, 2 * length.getAsInt());
      }
      if (random.nextInt(3) == 0) {
        light.setBeam(-length.getAsInt(), -length.getAsInt(), 0, length.getAsInt());
      }
      effects.addLight(light);
    }
    for (Instance instance : instances) {
      instance.setShading(SOLID[random.nextInt(SOLID.length)]);
      instance.setRotation(random.nextInt(), random.nextInt(), 0);
      effects.setTint(instance, random.nextBoolean() ? -1 : random.nextInt());
      effects.setOpacity(instance, random.nextInt(4) == 0 ? length.getAsInt() : ONE);
      effects.setShine(instance, random.nextInt(2) * length.getAsInt(), random.nextInt(300));
    }
    return effects;
  }

  private static Instance[] instancesOf(byte[]... assets) {
    return Arrays.stream(assets)
        .map(bytes -> Glass.instanceOf(bytes, Shading.SMOOTH))
        .toArray(Instance[]::new);
  }

  @Test
  void memoryWorkersAndByteOrderChangeNoPixel() {
    Instance[] instances = instancesOf(everyMaterial(70));
    Scene scene = Glass.sceneOf(instances);
    for (int round = 0; round < 32; round++) {
      int width = 1 + random.nextInt(160);
      int height = 1 + random.nextInt(120);
      Renderer ample = new Renderer(width, height, 1 << 20, 0);
      Effects effects = randomEffects(ample, instances, () -> random.nextInt(2 * ONE));
      scene.camera().orbit(random.nextInt(), random.nextInt(), random.nextInt(3 * ONE));
      int options = round % 8;
      Renderer tight =
          new Renderer(width, height, round < 16 ? random.nextInt(30_000) : 0, options);
      effects.attach(tight);
      tight.share(new MemoryTest.Threads());
      assertArrayEquals(
          Glass.draw(scene, ample, false),
          Glass.draw(scene, tight, (options & Renderer.HIGH_BYTE_FIRST) != 0),
          "round " + round);
    }
  }

  @Test
  void effectsAtRestChangeNoPixel() {
    Scene scene = Glass.sceneOf(MemoryTest.crowd(random));
    scene.camera().orbit(1000, 2000, 2 * ONE);
    PaneView view = new PaneView(1);
    assertArrayEquals(
        Glass.draw(scene, PaneView.SIDE, PaneView.SIDE), Glass.draw(scene, view.renderer, false));
  }

  /** A channel that overshot white would wrap to black, and show as a speck. */
  @Test
  void noChannelWraps() {
    Pane textured = new Pane(1);
    BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 2, 1, new int[] {0xFFFFFF, 0xE0E0E0}, 0, 2);
    textured.texture = Optional.of(new Texture(image, Texture.Wrap.REPEAT, Texture.Wrap.REPEAT));
    Instance[] instances = instancesOf(soup(new Pane(1), 400, false), soup(textured, 400, false));
    PaneView view = new PaneView(1);
    Scene scene = Glass.sceneOf(instances);
    scene.setBackground(0xFFFFFF);
    scene.setLightLevels(ONE / 2, ONE);
    int specks = 0;
    for (int round = 0; round < 120; round++) {
      view.effects.setSunColor(round % 5 < 2 ? 0xFFFFFE : 0xFFFFFF);
      view.effects.setShine(instances[round % 2], round / 2 % 2 * ONE, 4);
      view.effects.setFog(0xFFFFFF, round % 3 == 0 ? ONE : 9 * ONE, 2 * ONE);
      if (round % 3 == 2) {
        view.effects.clearFog();
      }
      scene.camera().orbit(random.nextInt(), random.nextInt(), ONE + random.nextInt(2 * ONE));
      for (int pixel : Glass.draw(scene, view.renderer, false)) {
        specks += Math.min(pixel >> 16, Math.min(pixel >> 8 & 0xFF, pixel & 0xFF)) < 32 ? 1 : 0;
      }
    }
    assertEquals(0, specks);
  }

  @Test
  void noNumberAndNoDamageTakesEffectsOutOfTheirBuffers() {
    byte[][] assets = everyMaterial(10);
    long covered = 0;
    for (int round = 0; round < 5000; round++) {
      byte[] bytes = assets[round % assets.length].clone();
      for (int i = random.nextInt(12); i > 0; i--) {
        bytes[random.nextInt(bytes.length)] = (byte) (random.nextInt(256) >> random.nextInt(4) * 2);
      }
      Asset asset = new Asset();
      if (asset.open(bytes, bytes.length) == AssetStatus.OK) {
        Instance[] instances = {new Instance(asset)};
        Scene scene = Glass.sceneOf(instances);
        boolean tame = random.nextBoolean();
        IntSupplier length = () -> tame ? random.nextInt(2 * ONE) : wild(random);
        instances[0].stretch(length.getAsInt(), length.getAsInt(), length.getAsInt());
        scene.camera().orbit(random.nextInt(), random.nextInt(), length.getAsInt());
        if (random.nextInt(4) == 0) {
          scene.camera().setOrthographic(length.getAsInt());
        }
        Renderer renderer = new Renderer(33, 40, 0, 0);
        randomEffects(renderer, instances, length);
        covered += Glass.covered(Glass.draw(scene, renderer, false));
      }
    }
    assertTrue(covered > 100_000, "too little was drawn: " + covered);
  }
}
