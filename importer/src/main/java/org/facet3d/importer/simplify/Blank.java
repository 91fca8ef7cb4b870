package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Pieces;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.texture.Picture;

/**
 * A model made ready for baking. The opaque surfaces of each mesh are joined and lose their
 * textures, so that no seam holds an edge. Vertex colours stand in for the paint, which keeps
 * triangles where the colour changes.
 */
final class Blank {
  /** The alpha from which glass is not worth blending. */
  private static final double NEARLY_OPAQUE = 0.8;

  /** A blended texture becomes a cut-out if less than this fraction of it is partly clear. */
  private static final double SOFT_FRACTION = 0.25;

  /** Where in a triangle its colour is sampled, as fractions of its last two corners. */
  private static final float[] SAMPLES = {0.17f, 0.17f, 0.66f, 0.17f, 0.17f, 0.66f};

  private final Scenery scenery;
  private final Map<Surface, Scenery.Shown> parts = new IdentityHashMap<>();
  private final List<Material> materials;
  private final Map<List<Boolean>, Integer> whites = new HashMap<>();

  private Blank(Model model, Scenery scenery) {
    this.scenery = scenery;
    materials = new ArrayList<>(model.materials());
    scenery.parts.forEach(part -> parts.put(part.surface(), part));
  }

  /** Takes the model's own scenery. */
  static Model of(Model model, Scenery scenery) {
    Blank blank = new Blank(model, scenery);
    return model.withSurfaces(blank::surfaces).withMaterials(blank.materials);
  }

  /** The model with the blending that hardly shows made opaque or cut out, which is far quicker. */
  static Model withLessBlending(Model model) {
    return model.withMaterials(model.materials().stream().map(Blank::withLessBlending).toList());
  }

  private static Material withLessBlending(Material material) {
    if (material.alpha() != Material.Alpha.BLEND || material.color()[3] < NEARLY_OPAQUE) {
      return material;
    }
    int[] texels =
        material
            .texture()
            .map(texture -> Picture.of(texture.image()).argb())
            .orElse(new int[] {-1});
    long solid = Arrays.stream(texels).filter(argb -> argb >>> 24 >= 255 * NEARLY_OPAQUE).count();
    long clear =
        Arrays.stream(texels).filter(argb -> argb >>> 24 <= 255 * (1 - NEARLY_OPAQUE)).count();
    if (texels.length - solid - clear >= SOFT_FRACTION * solid) {
      return material;
    }
    return material.withAlpha(clear == 0 ? Material.Alpha.OPAQUE : Material.Alpha.CUT_OUT, 0.5f);
  }

  private List<Surface> surfaces(Mesh mesh) {
    List<Surface> surfaces = new ArrayList<>();
    Map<List<Boolean>, List<Surface>> alike = new LinkedHashMap<>();
    for (Surface surface : mesh.surfaces()) {
      Material material = materials.get(surface.material());
      if (material.alpha() != Material.Alpha.OPAQUE || !parts.containsKey(surface)) {
        surfaces.add(surface);
      } else {
        List<Boolean> kind =
            List.of(
                material.doubleSided(),
                material.unlit(),
                surface.normals().length > 0,
                surface.joints().length > 0);
        alike.computeIfAbsent(kind, unused -> new ArrayList<>()).add(surface);
      }
    }
    alike.forEach(
        (kind, group) ->
            surfaces.add(
                joined(group, whites.computeIfAbsent(kind.subList(0, 2), this::addWhite))));
    return surfaces;
  }

  private int addWhite(List<Boolean> kind) {
    materials.add(Material.white("", kind.get(0), kind.get(1)));
    return materials.size() - 1;
  }

  private Surface joined(List<Surface> group, int material) {
    Pieces pieces = new Pieces(group);
    Surface all = Surface.joined(group);
    int[] indices = all.indices();
    double[] sums = new double[4 * pieces.placeCount];
    int corner = 0;
    for (Surface surface : group) {
      int first = parts.get(surface).firstTriangle();
      for (int i = 0; i < surface.indices().length; i++, corner++) {
        int argb = scenery.color(first + i / 3, SAMPLES[2 * (i % 3)], SAMPLES[2 * (i % 3) + 1]);
        for (int channel = 0; channel < 4; channel++) {
          sums[4 * pieces.corners[corner] + channel] +=
              channel == 3 ? 255 : argb >> 16 - 8 * channel & 0xFF;
        }
      }
    }
    float[] colorOfPlace = new float[sums.length];
    for (int i = 0; i < sums.length; i++) {
      colorOfPlace[i] = (float) Srgb.toLinear(sums[i] / sums[i | 3]);
    }
    float[] colors = new float[4 * all.vertexCount()];
    for (int i = 0; i < indices.length; i++) {
      System.arraycopy(colorOfPlace, 4 * pieces.corners[i], colors, 4 * indices[i], 4);
    }
    return new Surface(
        material,
        indices,
        all.positions(),
        all.normals(),
        new float[0],
        colors,
        all.joints(),
        all.weights(),
        all.morphTargets());
  }
}
