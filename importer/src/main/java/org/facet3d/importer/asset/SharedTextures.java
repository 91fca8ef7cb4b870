package org.facet3d.importer.asset;

import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.Picture;
import org.facet3d.importer.texture.Repacker;

/**
 * Models with one list of materials between them. Pictures with the same pixels become one,
 * whatever files they came from, and are repacked for all that the models show of them.
 */
final class SharedTextures {
  private final List<Model> models;
  private final List<Integer> firstMeshes = new ArrayList<>();
  private final Map<BufferedImage, BufferedImage> known = new IdentityHashMap<>();
  private final Map<List<Object>, BufferedImage> byPixels = new HashMap<>();
  private final Model all;

  /** How many pictures there are of each size. One that is alone need not be read. */
  private final Map<List<Integer>, Long> sizes;

  SharedTextures(List<AssetSource> sources, AssetOptions options) {
    models = sources.stream().map(AssetSource::model).toList();
    sizes =
        models.stream()
            .flatMap(SharedTextures::picturesOf)
            .distinct()
            .collect(Collectors.groupingBy(SharedTextures::sizeOf, Collectors.counting()));
    Model pooled = models.size() > 1 || sources.get(0).level() ? pool() : models.get(0);
    all = options.isLineArt() ? pooled : Repacker.repack(pooled, options.textureSize());
  }

  /** All the meshes and materials. */
  Model all() {
    return all;
  }

  /** One of the models, with the shared materials. */
  Model model(int number) {
    Model model = models.get(number);
    int first = number == 0 ? 0 : firstMeshes.get(number);
    return model
        .with(all.meshes().subList(first, first + model.meshes().size()), model.warnings())
        .withMaterials(all.materials());
  }

  private Model pool() {
    List<Mesh> meshes = new ArrayList<>();
    List<Material> materials = new ArrayList<>();
    Map<List<Object>, Integer> byLook = new HashMap<>();
    for (Model model : models) {
      int[] numbers = new int[model.materials().size()];
      for (int i = 0; i < numbers.length; i++) {
        Material own = model.materials().get(i);
        Material material = own.texture().map(this::shared).map(own::withTexture).orElse(own);
        numbers[i] = byLook.computeIfAbsent(lookOf(material), unused -> materials.size());
        if (numbers[i] == materials.size()) {
          materials.add(material);
        }
      }
      firstMeshes.add(meshes.size());
      for (Mesh mesh : model.meshes()) {
        meshes.add(
            new Mesh(
                mesh.surfaces().stream()
                    .map(surface -> surface.withMaterial(numbers[surface.material()]))
                    .toList()));
      }
    }
    return new Model(List.of(), meshes, materials, List.of(), List.of(), "", List.of());
  }

  /**
   * Importing a kit's files one by one gives a modelling program a copy of its material for each.
   */
  private static List<Object> lookOf(Material material) {
    return List.of(
        SurfaceKey.bitsOf(material.color()),
        material.texture(),
        material.alpha(),
        material.alphaCutoff(),
        material.doubleSided(),
        material.unlit());
  }

  private Texture shared(Texture texture) {
    if (sizes.get(sizeOf(texture.image())) == 1) {
      return texture;
    }
    BufferedImage image =
        known.computeIfAbsent(
            texture.image(), own -> byPixels.computeIfAbsent(pixelsOf(own), unused -> own));
    return new Texture(image, texture.wrapU(), texture.wrapV());
  }

  static Stream<BufferedImage> picturesOf(Model model) {
    return model.materials().stream().flatMap(m -> m.texture().stream()).map(Texture::image);
  }

  private static List<Integer> sizeOf(BufferedImage image) {
    return List.of(image.getWidth(), image.getHeight());
  }

  /** A key that is equal for pictures with the same pixels. */
  static List<Object> pixelsOf(BufferedImage image) {
    return List.of(image.getWidth(), IntBuffer.wrap(Picture.of(image).argb()));
  }
}
