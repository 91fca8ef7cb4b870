package org.facet3d.importer.texture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;

/**
 * Gives a model textures of only the texels that it shows, where plain resizing would lose more.
 */
public final class Repacker {
  private final Model model;
  private final int longestSide;
  private final List<Material> materials;
  private final Map<Surface, Surface> remapped = new IdentityHashMap<>();

  private Repacker(Model model, int longestSide) {
    this.model = model;
    this.longestSide = longestSide;
    materials = new ArrayList<>(model.materials());
  }

  /** Returns the model with such textures as gain by it repacked into so many texels a side. */
  public static Model repack(Model model, int longestSide) {
    List<Surface> all = model.meshes().stream().flatMap(mesh -> mesh.surfaces().stream()).toList();
    Repacker repacker = new Repacker(model, longestSide);
    ShownTexture.users(model, all).forEach(repacker::repack);
    List<Mesh> meshes =
        model.meshes().stream()
            .map(
                mesh ->
                    new Mesh(
                        mesh.surfaces().stream()
                            .map(surface -> repacker.remapped.getOrDefault(surface, surface))
                            .toList()))
            .toList();
    return model.with(meshes, model.warnings()).withMaterials(repacker.materials);
  }

  private void repack(ShownTexture use, List<Surface> surfaces) {
    Texture texture = use.texture();
    int width = texture.image().getWidth();
    int height = texture.image().getHeight();
    boolean regular = Resizer.hasPowerOfTwoSides(width, height);
    if (regular && Math.max(width, height) <= longestSide) {
      return;
    }
    Picture shown = Picture.of(texture.image()).shownFrom(use.minAlpha());
    Picture source = regular ? shown : withoutEnlargement(shown);
    Optional<Atlas> atlas = Atlas.plan(source, texture, Surface.uvTriangles(surfaces), longestSide);
    if (atlas.isPresent()) {
      Picture picture = atlas.get().draw(use.minAlpha() > 0);
      replace(use, new Texture(picture.toImage(), Texture.Wrap.CLAMP, Texture.Wrap.CLAMP));
      int first = 0;
      for (Surface surface : surfaces) {
        int end = first + 2 * surface.indices().length;
        remapped.put(
            surface, surface.withCornerUvs(Arrays.copyOfRange(atlas.get().uvs, first, end)));
        first = end;
      }
    } else if (source.width() < width) {
      replace(use, new Texture(source.toImage(), texture.wrapU(), texture.wrapV()));
    }
  }

  private void replace(ShownTexture use, Texture texture) {
    for (int i = 0; i < materials.size(); i++) {
      if (ShownTexture.of(model.materials().get(i)).filter(use::equals).isPresent()) {
        materials.set(i, materials.get(i).withTexture(texture));
      }
    }
  }

  /** Pixel art is often saved with each of its pixels as a square of several. */
  private static Picture withoutEnlargement(Picture picture) {
    int width = picture.width();
    int[] argb = picture.argb();
    int square = greatestCommonDivisor(width, picture.height());
    for (int at = 0; at < argb.length && square > 1; at++) {
      if (at % width > 0 && argb[at] != argb[at - 1]) {
        square = greatestCommonDivisor(square, at % width);
      }
      if (at >= width && argb[at] != argb[at - width]) {
        square = greatestCommonDivisor(square, at / width);
      }
    }
    if (square == 1) {
      return picture;
    }
    int across = width / square;
    int[] reduced = new int[argb.length / square / square];
    for (int at = 0; at < reduced.length; at++) {
      reduced[at] = argb[(at / across * width + at % across) * square];
    }
    return new Picture(across, picture.height() / square, reduced);
  }

  private static int greatestCommonDivisor(int a, int b) {
    return b == 0 ? a : greatestCommonDivisor(b, a % b);
  }
}
