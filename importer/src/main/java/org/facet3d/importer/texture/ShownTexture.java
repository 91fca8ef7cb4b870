package org.facet3d.importer.texture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;

/** A texture, with the {@link Material#minAlpha} from which materials show it. */
public record ShownTexture(Texture texture, int minAlpha) {
  /** What a material shows, if it is textured. */
  public static Optional<ShownTexture> of(Material material) {
    return material.texture().map(texture -> new ShownTexture(texture, material.minAlpha()));
  }

  /** The textured ones among a model's surfaces, by what they show. */
  public static Map<ShownTexture, List<Surface>> users(Model model, List<Surface> surfaces) {
    Map<ShownTexture, List<Surface>> users = new LinkedHashMap<>();
    for (Surface surface : surfaces) {
      of(model.materials().get(surface.material()))
          .ifPresent(use -> users.computeIfAbsent(use, unused -> new ArrayList<>()).add(surface));
    }
    return users;
  }
}
