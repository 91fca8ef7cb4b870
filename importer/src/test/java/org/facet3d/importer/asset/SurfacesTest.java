package org.facet3d.importer.asset;

import static org.facet3d.importer.asset.PaneView.channels;
import static org.facet3d.importer.asset.PaneView.fixed;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.Display;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Shading;
import org.facet3d.engine.Shadows;
import org.facet3d.engine.Viewer;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.asset.PaneView.Hit;
import org.facet3d.importer.asset.PaneView.Placed;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Texture;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Materials against rays in doubles. One cell makes large triangles, and many make small ones. */
class SurfacesTest {
  private final PaneView view = new PaneView(1.8);
  private final Random random = new Random(1);

  /** Shows a pane from a slant, so that perspective matters. */
  private void assertShows(Pane pane, int levels, Function<Hit, Vector3d> color) {
    Placed placed = view.place(pane.compile(), 50, -20, new Vector3d());
    view.assertShows(
        ray -> Optional.ofNullable(ray.meet(placed)).map(color).orElse(new Vector3d()), levels);
  }

  private static int wrap(double texel, int size, Texture.Wrap mode) {
    int whole = (int) Math.floor(texel);
    int twice = Math.floorMod(whole, 2 * size);
    return switch (mode) {
      case REPEAT -> Math.floorMod(whole, size);
      case CLAMP -> Math.max(0, Math.min(size - 1, whole));
      case MIRROR -> twice < size ? twice : 2 * size - 1 - twice;
    };
  }

  private static int texel(Texture texture, double x, double y) {
    BufferedImage image = texture.image();
    return image.getRGB(
        wrap(x, image.getWidth(), texture.wrapU()), wrap(y, image.getHeight(), texture.wrapV()));
  }

  private static Texture repeating(BufferedImage image) {
    return new Texture(image, Texture.Wrap.REPEAT, Texture.Wrap.REPEAT);
  }

  private BufferedImage alphas(int... choices) {
    BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 64; i++) {
      image.setRGB(
          i % 8, i / 8, choices[random.nextInt(choices.length)] << 24 | Soup.COLORS[i % 5]);
    }
    return image;
  }

  @ParameterizedTest
  @CsvSource({"1,false", "6,false", "40,false", "1,true", "12,true", "40,true"})
  void vertexColorsAreMixedAndMultipliedInLinearLight(int cells, boolean textured) {
    Pane pane = new Pane(cells);
    pane.color = new float[] {1, 0.5f, 1, 1};
    pane.colors = (s, t) -> new double[] {s, 1 - s, t, 1};
    BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 2, 2, new int[] {0x404040, 0xFFFFFF, 0x80C0FF, 0xC06020}, 0, 2);
    pane.texture = textured ? Optional.of(repeating(image)) : Optional.empty();
    assertShows(
        pane,
        11,
        hit -> {
          Vector3d color =
              channels(textured ? texel(repeating(image), 2 * hit.s(), 2 * hit.t()) : -1);
          double[] factors = pane.colors.apply(hit.s(), hit.t());
          for (int i = 0; i < 3; i++) {
            double linear = Srgb.toLinear(color.get(i)) * factors[i] * pane.color[i];
            color.setComponent(i, Srgb.fromLinear(linear));
          }
          return color;
        });
  }

  @Test
  void colorsPerFaceBecomeAPaletteThatNeedsNoEffects() {
    float side = (float) Pane.HALF_SIDE;
    float[] positions = {
      -side, -side, 0, side, -side, 0, side, side, 0, -side, -side, 0, side, side, 0, -side, side, 0
    };
    float[] colors = new float[24];
    for (int vertex = 0; vertex < 6; vertex++) {
      colors[4 * vertex + vertex / 3] = 0.5f;
    }
    float[] none = {};
    byte[] asset = new Pane(1).compile(new int[] {0, 1, 2, 3, 4, 5}, positions, none, none, colors);
    Placed pane = view.place(asset, 0, 0, new Vector3d());
    assertFalse(pane.instance().asset().needsEffects());
    view.assertShows(
        ray -> {
          Hit hit = ray.meet(pane);
          return channels(hit == null ? 0 : hit.s() > hit.t() ? 0xBC0000 : 0x00BC00);
        },
        7);
  }

  @ParameterizedTest
  @CsvSource({
    "1,8,CLAMP,MIRROR,false,false",
    "14,8,MIRROR,CLAMP,false,false",
    "1,1024,REPEAT,MIRROR,false,false",
    "25,1024,CLAMP,REPEAT,false,false",
    "1,4,REPEAT,CLAMP,true,false",
    "14,4,MIRROR,REPEAT,true,false",
    "1,8,REPEAT,REPEAT,true,false",
    "14,8,REPEAT,REPEAT,true,false",
    "1,4,CLAMP,REPEAT,true,true",
    "1,4,CLAMP,CLAMP,true,true",
    "14,8,CLAMP,CLAMP,true,true",
    "1,4,CLAMP,CLAMP,false,true",
    "14,8,CLAMP,CLAMP,false,true",
    "14,8,REPEAT,MIRROR,true,true"
  })
  void texturesWrapAndAreFiltered(
      int cells,
      int width,
      Texture.Wrap wrapU,
      Texture.Wrap wrapV,
      boolean bilinear,
      boolean oneTile) {
    BufferedImage image = new BufferedImage(width, 4, BufferedImage.TYPE_INT_RGB);
    int block = Math.max(1, width / 16);
    image.getGraphics().drawImage(Soup.cells(random, width / block, 4), 0, 0, width, 4, null);
    Texture texture = new Texture(image, wrapU, wrapV);
    Pane pane = new Pane(cells);
    pane.texture = Optional.of(texture);
    pane.uvs =
        (s, t) -> oneTile ? new double[] {s, t} : new double[] {3.1 * s - 1.3, 3.3 * t - 1.2};
    pane.filtered = bilinear;
    view.effects.setBilinear(bilinear);
    assertShows(
        pane,
        // Close to a checked cell's corner, a weight in 32nds is up to 16 levels out.
        !bilinear ? 7 : oneTile && cells == 1 ? 18 : 13,
        hit -> {
          double x = pane.uvs.apply(hit.s(), hit.t())[0] * width;
          double y = pane.uvs.apply(hit.s(), hit.t())[1] * 4;
          return bilinear ? filtered(texture, x, y) : channels(texel(texture, x, y));
        });
  }

  private static Vector3d filtered(Texture texture, double x, double y) {
    Function<Double, Vector3d> row =
        at ->
            channels(texel(texture, x - 0.5, at))
                .lerp(channels(texel(texture, x + 0.5, at)), x + 0.5 - Math.floor(x + 0.5));
    return row.apply(y - 0.5).lerp(row.apply(y + 0.5), y + 0.5 - Math.floor(y + 0.5));
  }

  /** Red changes across and green down, so three texels give what four do. */
  @ParameterizedTest
  @CsvSource({"16,7,REPEAT", "128,1,CLAMP"})
  void texelsNoLargerThanPixelsAreFilteredUpToTheBorders(int side, int tiles, Texture.Wrap wrap) {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < side * side; i++) {
      image.setRGB(i % side, i / side, i % 2 * 100 << 16 | i / side % 2 * 100 << 8);
    }
    Texture texture = new Texture(image, wrap, wrap);
    Pane pane = new Pane(1);
    pane.texture = Optional.of(texture);
    pane.uvs = (s, t) -> new double[] {tiles * s, tiles * t};
    pane.filtered = true;
    view.effects.setBilinear(true);
    view.makeOrthographic();
    Placed placed = view.place(pane.compile(), 0, 0, new Vector3d());
    int[] pixels = view.draw();
    for (int i = 0; i < pixels.length; i++) {
      int row = i / PaneView.SIDE;
      Hit hit = view.rayAt(i % PaneView.SIDE + 0.5, row + 0.5).meet(placed);
      if (hit != null) {
        Vector3d expected = filtered(texture, tiles * side * hit.s(), tiles * side * hit.t());
        Vector3d apart = expected.sub(channels(pixels[i])).absolute().mul(255);
        // A long stride strays by a seventh of a texel. The nearest alone would be 50 out.
        assertEquals(0, apart.get(apart.maxComponent()), 20, "pixel " + i);
      }
    }
  }

  /** The pane behind comes later in the scene, so it shows only where no depth was written. */
  @ParameterizedTest
  @CsvSource({"1,CUT_OUT", "13,CUT_OUT", "1,BLEND", "13,BLEND"})
  void texelsAlphaShowsWhatIsBehind(int cells, Material.Alpha mode) {
    Texture texture = repeating(alphas(0, 100, 160, 255));
    Pane pane = new Pane(cells);
    pane.alpha = mode;
    pane.texture = Optional.of(texture);
    assertOverWhite(pane, hit -> texel(texture, 8 * hit.s(), 8 * hit.t()));
  }

  @ParameterizedTest
  @CsvSource({"1,CUT_OUT", "13,CUT_OUT", "1,BLEND", "13,BLEND", "13,OPAQUE"})
  void verticesAlphaShowsWhatIsBehind(int cells, Material.Alpha mode) {
    Pane pane = new Pane(cells);
    pane.alpha = mode;
    pane.colors = (s, t) -> new double[] {1, 0, 0, (s + t) / 2};
    assertOverWhite(pane, hit -> (int) Math.round(127.5 * (hit.s() + hit.t())) << 24 | 0xFF0000);
  }

  private void assertOverWhite(Pane pane, Function<Hit, Integer> argb) {
    Placed front = view.place(pane.compile(), 30, 10, new Vector3d());
    Placed back = view.place(new Pane(1).compile(), 0, 0, new Vector3d(0.3, 0, -0.8));
    view.assertShows(
        ray -> {
          Vector3d behind = new Vector3d(ray.meet(back) == null ? 0 : 1);
          int color = Optional.ofNullable(ray.meet(front)).map(argb).orElse(0);
          double alpha =
              switch (pane.alpha) {
                case OPAQUE -> color == 0 ? 0 : 1;
                case CUT_OUT -> color >>> 31;
                case BLEND -> (color >>> 24) / 255.0;
              };
          return behind.lerp(channels(color), alpha);
        },
        10);
  }

  /** Two floors lie in one plane, and each pixel must still be darkened only once. */
  @ParameterizedTest
  @ValueSource(ints = {1, 13})
  void aBlobLiesOnACutOutAndLeavesItsHolesAlone(int cells) {
    Pane pane = new Pane(cells);
    Vector3d below = new Vector3d(0, -0.4, 0);
    Instance solid = view.place(pane.compile(), 0, -80, below).instance();
    Instance caster = view.place(pane.compile(), 0, -90, new Vector3d()).instance();
    caster.setScale(fixed(0.6));
    view.scene.setBackground(0x0000FF);
    Shadows shadows = new Shadows(view.renderer, 0);
    shadows.addBlob(caster, fixed(1), fixed(2));
    int[] whole = view.draw();
    solid.setVisible(false);
    pane.alpha = Material.Alpha.CUT_OUT;
    pane.texture = Optional.of(whiteWithHoles());
    view.place(pane.compile(), 0, -80, below);
    view.place(pane.compile(), 0, -80, below);

    int[] shaded = view.draw();

    int[] counts = new int[2];
    for (int i = 0; i < shaded.length; i++) {
      boolean bare = shaded[i] == 0x0000FF;
      assertTrue(bare || Math.abs((whole[i] >> 16) - (shaded[i] >> 16)) <= 17, "pixel " + i);
      counts[bare ? 0 : 1] += (whole[i] & 0xFF) < 200 ? 1 : 0;
    }
    assertTrue(counts[0] > 200 && counts[1] > 200, Arrays.toString(counts));
  }

  private Texture whiteWithHoles() {
    BufferedImage image = alphas(0, 255);
    for (int i = 0; i < 64; i++) {
      image.setRGB(i % 8, i / 8, image.getRGB(i % 8, i / 8) | 0xFFFFFF);
    }
    return repeating(image);
  }

  @Test
  void filteringLeavesNoDarkFringeRoundACutOut() {
    Pane pane = new Pane(1);
    pane.alpha = Material.Alpha.CUT_OUT;
    pane.texture = Optional.of(whiteWithHoles());
    view.effects.setBilinear(true);
    view.place(pane.compile(), 0, 0, new Vector3d());
    assertArrayEquals(
        new int[] {0, 0xFFFFFF}, Arrays.stream(view.draw()).distinct().sorted().toArray());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5})
  void translucentInstancesAreBlendedFromFarToNear(int cells) {
    record Layer(Placed pane, int tint, double opacity) {}
    byte[] asset = new Pane(cells).compile();
    List<Layer> layers = new ArrayList<>();
    for (int i = 0; i < 24; i++) {
      Vector3d center =
          new Vector3d(random.nextGaussian(), random.nextGaussian(), -i * 7 % 24 / 6.0);
      double opacity = i % 6 == 0 ? 1 : 0.5 + random.nextDouble() * 0.4;
      Layer layer = new Layer(view.place(asset, 0, 0, center), random.nextInt(1 << 24), opacity);
      view.effects.setTint(layer.pane.instance(), layer.tint);
      view.effects.setOpacity(layer.pane.instance(), fixed(opacity));
      layers.add(layer);
    }
    layers.sort(Comparator.comparingDouble(layer -> layer.pane.center().z));
    view.assertShows(
        ray -> {
          Vector3d color = new Vector3d();
          for (Layer layer : layers) {
            color.lerp(channels(layer.tint), ray.meet(layer.pane) == null ? 0 : layer.opacity);
          }
          return color;
        },
        12);
    Renderer min = new Renderer(PaneView.SIDE, PaneView.SIDE, 0, 0);
    view.effects.attach(min);
    assertArrayEquals(view.draw(), Glass.draw(view.scene, min, false));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 12})
  void ditheringKeepsEachLevelOnAverage(int cells) {
    Placed pane = view.place(new Pane(cells).compile(), 0, 0, new Vector3d());
    assertDitheredMeans(pane, 1, 2.5);
  }

  /** Without a dither, a lit colour has the same error all over a level face. */
  @ParameterizedTest
  @CsvSource({"1,FLAT", "1,SMOOTH", "12,FLAT", "12,SMOOTH"})
  void ditheringKeepsALitColorOnAverage(int cells, Shading shading) {
    Placed pane = view.place(new Pane(cells).compile(), 0, 0, new Vector3d());
    pane.instance().setShading(shading);
    view.scene.setLightLevels(fixed(0.75), 0);
    assertDitheredMeans(pane, 0.75, 2);
  }

  /** Whatever the tint, a 4x4 block averages to it times the light, within so many 8-bit levels. */
  private void assertDitheredMeans(Placed pane, double light, double tolerance) {
    view.effects.setDithered(true);
    for (int level = 0; level < 256; level += 5) {
      int tint = level << 16 | (255 - level) << 8 | level / 2;
      view.effects.setTint(pane.instance(), tint);
      int[] pixels = view.draw();
      Vector3d sum = new Vector3d();
      for (int i = 0; i < 16; i++) {
        sum.add(channels(pixels[(70 + i / 4) * PaneView.SIDE + 77 + i % 4]));
      }
      Vector3d apart = sum.div(16).sub(channels(tint).mul(light)).absolute().mul(255);
      assertEquals(0, apart.get(apart.maxComponent()), tolerance, "level " + level);
    }
  }

  @Test
  void missingEffectsAreReported() {
    Pane pane = new Pane(1);
    pane.colors = (s, t) -> new double[] {s, t, 0, 1};
    byte[] bytes = pane.compile();
    Display nowhere = (x, y, width, height, pixels) -> {};
    Viewer viewer = new Viewer(32, 32, 0, 0);
    assertEquals(AssetStatus.NEEDS_EFFECTS, viewer.open(bytes, bytes.length));
    assertEquals(AssetStatus.NEEDS_EFFECTS, viewer.draw(nowhere));
    new Effects(viewer.renderer()).clearFog();
    assertEquals(AssetStatus.OK, viewer.draw(nowhere));
    assertEquals(AssetStatus.OK, viewer.open(bytes, bytes.length));
  }
}
