package org.facet3d.importer.asset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.asset.mesh.Paint;
import org.facet3d.importer.asset.mesh.PaintedFaces;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.FlatTriangles;
import org.facet3d.importer.texture.IndexedPicture;
import org.facet3d.importer.texture.Mipmaps;
import org.facet3d.importer.texture.Picture;
import org.facet3d.importer.texture.Quantizer;
import org.facet3d.importer.texture.Resizer;

/** Turns materials into paints, with their colour factors multiplied in. */
final class Paints {
  /** The place of alpha in a colour factor, after red, green and blue. */
  private static final int ALPHA = 3;

  private final Model model;
  private final AssetOptions options;
  private final Map<Optional<Texture>, List<Surface>> users = new HashMap<>();
  private final Map<List<Object>, Picture> resized = new HashMap<>();
  private final Map<Texture, FlatTriangles> flats = new HashMap<>();
  private final Map<Recipe, Paint> made = new HashMap<>();

  private record Recipe(
      Optional<Texture> texture,
      List<Float> factor,
      Material.Alpha alpha,
      int cutoff,
      int minAlpha) {}

  Paints(Model model, AssetOptions options) {
    this.model = model;
    this.options = options;
    model.meshes().stream()
        .flatMap(mesh -> mesh.surfaces().stream())
        .forEach(
            surface ->
                users
                    .computeIfAbsent(
                        model.materials().get(surface.material()).texture(), t -> new ArrayList<>())
                    .add(surface));
  }

  /** The least alpha, from 0 to 255, that a cut-out material draws. */
  static int cutoff(Material material) {
    return (int) Math.max(0, Math.min(255, Math.ceil(material.alphaCutoff() * 255 - 1e-3)));
  }

  Paint of(Surface surface) {
    Material material = model.materials().get(surface.material());
    float[] color = material.color();
    Recipe recipe =
        new Recipe(
            material.texture(),
            List.of(color[0], color[1], color[2], color[3]),
            material.alpha(),
            material.alpha() == Material.Alpha.CUT_OUT ? cutoff(material) : 0,
            material.minAlpha());
    return made.computeIfAbsent(recipe, this::make);
  }

  private Paint make(Recipe recipe) {
    Picture source =
        recipe
            .texture()
            .map(
                texture ->
                    resized.computeIfAbsent(
                        List.of(texture, recipe.minAlpha()),
                        unused -> resize(texture, recipe.minAlpha())))
            .orElseGet(() -> new Picture(1, 1, new int[] {-1}));
    Picture picture = finish(source, recipe);
    if (picture.argb().length == 1) {
      return Paint.ofColors(picture.argb()[0]);
    }
    IndexedPicture indexed = atLeastTwoEachWay(Quantizer.quantize(picture, AssetFormat.MAX_COLORS));
    Texture texture = recipe.texture().orElseThrow();
    int shrinkage =
        Math.min(
            texture.image().getWidth() / indexed.width(),
            texture.image().getHeight() / indexed.height());
    PaintedFaces faces =
        shrinkage < 2
            ? null
            : new PaintedFaces(
                flats.computeIfAbsent(
                    texture, unused -> new FlatTriangles(Picture.of(texture.image()), shrinkage)),
                indexed.palette(),
                argb -> finish(new Picture(1, 1, new int[] {argb}), recipe).argb()[0]);
    List<IndexedPicture> levels =
        options.mipmaps()
            ? Mipmaps.of(indexed, AssetFormat.MAX_COLORS, Math.min(recipe.minAlpha(), 1))
            : List.of(indexed);
    return new Paint(levels, faces, options.filtered());
  }

  private static Picture finish(Picture source, Recipe recipe) {
    Picture tinted = multiply(source, recipe.factor());
    return switch (recipe.alpha()) {
      case OPAQUE -> tinted.opaque();
      case CUT_OUT -> tinted.cutOut(recipe.cutoff());
      case BLEND -> tinted;
    };
  }

  private Picture resize(Texture texture, int minAlpha) {
    float[] triangles = Surface.uvTriangles(users.get(Optional.of(texture)));
    return Resizer.resize(texture, minAlpha, options.textureSize(), triangles);
  }

  /** Multiplies in linear light, as glTF's factors are. */
  private static Picture multiply(Picture picture, List<Float> factor) {
    if (factor.stream().allMatch(value -> value == 1)) {
      return picture;
    }
    // Each level is worked out when first met, since a plain colour is a picture of one pixel.
    int[] products = new int[4 * 256];
    Arrays.fill(products, -1);
    int[] argb = new int[picture.argb().length];
    for (int i = 0; i < argb.length; i++) {
      for (int channel = 0; channel < 4; channel++) {
        int shift = channel == ALPHA ? 24 : 16 - 8 * channel;
        int level = picture.argb()[i] >> shift & 0xFF;
        int at = 256 * channel + level;
        if (products[at] < 0) {
          products[at] = product(channel, level, factor.get(channel));
        }
        argb[i] |= products[at] << shift;
      }
    }
    return new Picture(picture.width(), picture.height(), argb);
  }

  private static int product(int channel, int level, float factor) {
    double fraction = level / 255.0;
    return toByte(
        channel == ALPHA ? fraction * factor : Srgb.fromLinear(Srgb.toLinear(fraction) * factor));
  }

  static int toByte(double fraction) {
    return (int) Math.round(255 * Math.max(0, Math.min(1, fraction)));
  }

  /** The engine takes at least one bit from each coordinate. */
  private static IndexedPicture atLeastTwoEachWay(IndexedPicture picture) {
    int width = Math.max(picture.width(), 2);
    int height = Math.max(picture.height(), 2);
    byte[] indices = new byte[width * height];
    for (int i = 0; i < indices.length; i++) {
      int row = i / width % picture.height();
      indices[i] = picture.indices()[row * picture.width() + i % picture.width()];
    }
    return new IndexedPicture(width, height, picture.palette(), indices);
  }
}
