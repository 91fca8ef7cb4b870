package org.facet3d.importer.asset;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.asset.mesh.Paint;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Surface;

/**
 * Vertex colours that only give each triangle one colour, as in low-poly and voxel models, made
 * into a palette. The plain loops draw that, and its vertices weld across changes of colour.
 *
 * @param choices each triangle's place in the paint's palette
 */
record FaceColors(Paint paint, int[] choices) {
  /** The palette, unless there is a texture, a gradient or too many colours. */
  static Optional<FaceColors> of(Surface surface, Material material) {
    float[] colors = surface.colors();
    if (colors.length == 0 || material.texture().isPresent()) {
      return Optional.empty();
    }
    int[] indices = surface.indices();
    int[] choices = new int[indices.length / 3];
    Map<Integer, Integer> palette = new LinkedHashMap<>();
    for (int i = 0; i < indices.length; i++) {
      int first = 4 * indices[i - i % 3];
      if (i % 3 == 0) {
        choices[i / 3] =
            palette.computeIfAbsent(argb(colors, first, material), c -> palette.size());
      }
      int own = 4 * indices[i];
      if (palette.size() > AssetFormat.MAX_COLORS
          || !Arrays.equals(colors, first, first + 4, colors, own, own + 4)) {
        return Optional.empty();
      }
    }
    int[] argb = palette.keySet().stream().mapToInt(Integer::intValue).toArray();
    return Optional.of(new FaceColors(Paint.ofColors(argb), choices));
  }

  private static int argb(float[] colors, int at, Material material) {
    int alpha = Paints.toByte(colors[at + 3] * material.color()[3]);
    int argb =
        switch (material.alpha()) {
          case OPAQUE -> 0xFF;
          case CUT_OUT -> alpha >= Paints.cutoff(material) ? 0xFF : 0;
          case BLEND -> alpha;
        };
    for (int channel = 0; channel < 3; channel++) {
      double linear = colors[at + channel] * material.color()[channel];
      argb = argb << 8 | Paints.toByte(Srgb.fromLinear(linear));
    }
    return argb;
  }
}
