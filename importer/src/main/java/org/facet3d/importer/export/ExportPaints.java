package org.facet3d.importer.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.texture.Picture;
import org.facet3d.importer.texture.Resizer;
import org.facet3d.importer.texture.ShownTexture;

/** A model's textures and colours, ready for a library that only multiplies sRGB by sRGB. */
final class ExportPaints {

  /** The textures, with sides that are powers of two. */
  final List<Picture> pictures = new ArrayList<>();

  private final Model model;
  private final List<ShownTexture> uses;

  ExportPaints(Model model, List<Surface> surfaces, int textureSize) {
    this.model = model;
    Map<ShownTexture, List<Surface>> users = ShownTexture.users(model, surfaces);
    uses = List.copyOf(users.keySet());
    users.forEach(
        (use, textured) ->
            pictures.add(
                Resizer.resize(
                    use.texture(), use.minAlpha(), textureSize, Surface.uvTriangles(textured))));
  }

  Material material(Surface surface) {
    return model.materials().get(surface.material());
  }

  /** The number of a surface's picture, or -1. */
  int pictureOf(Surface surface) {
    return ShownTexture.of(material(surface)).map(uses::indexOf).orElse(-1);
  }

  /** The material's colour times the vertex's, as sRGB red, green, blue and alpha up to 255. */
  int[] color(Surface surface, int vertex) {
    Material material = material(surface);
    int[] color = new int[4];
    for (int i = 0; i < 4; i++) {
      double value = material.color()[i];
      value *= surface.colors().length > 0 ? surface.colors()[4 * vertex + i] : 1;
      double alpha = material.alpha() == Material.Alpha.BLEND ? value : 1;
      color[i] = (int) Math.round(255 * (i < 3 ? Srgb.fromLinear(value) : alpha));
    }
    return color;
  }
}
