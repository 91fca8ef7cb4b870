package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.facet3d.importer.model.MorphTarget;
import org.facet3d.importer.model.Surface;

/**
 * What vertices carry besides their place, as numbers scaled so that an error of 1 is as bad as
 * moving by the model's size. Triangles stay where these change other than linearly.
 */
final class Traits {
  // Weights against an error of place.
  private static final double COLOR = 0.2;
  private static final double SKIN = 0.1;
  private static final double UV = 2;

  /** Palette textures squeeze a whole face into one texel, which would weigh without end. */
  private static final double MAX_UV_SCALE = 4;

  /** Writes a vertex's numbers of one trait. */
  private interface Writer {
    void write(int vertex, float[] values, int at);
  }

  /** Finds the writer for a part, or null if the part lacks the trait. */
  private interface Trait {
    Writer of(Soup.Portion part);
  }

  /** The numbers per vertex; 0 if the model has none of the traits. */
  final int width;

  final float[] values;

  /** Takes whether to weigh colours and texture coordinates, which needs seams to be kept. */
  Traits(Soup soup, boolean withPaint) {
    List<Trait> traits = new ArrayList<>(List.of(Traits::skin, Traits::morphs));
    if (withPaint) {
      traits.addAll(List.of(Traits::colors, part -> uvs(soup, part)));
    }
    traits.removeIf(trait -> soup.parts.stream().allMatch(part -> trait.of(part) == null));
    width = 3 * traits.size();
    values = new float[width * soup.vertexCount()];
    for (int trait = 0; trait < traits.size(); trait++) {
      for (Soup.Portion part : soup.parts) {
        Writer writer = traits.get(trait).of(part);
        for (int vertex = 0; writer != null && vertex < part.surface().vertexCount(); vertex++) {
          writer.write(vertex, values, width * (part.firstVertex() + vertex) + 3 * trait);
        }
      }
    }
  }

  /** Stands in for every pose by letting each joint move its own way. */
  private static Writer skin(Soup.Portion part) {
    Surface surface = part.surface();
    if (surface.joints().length == 0) {
      return null;
    }
    return (vertex, values, at) -> {
      for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
        SplittableRandom way = new SplittableRandom(surface.joints()[slot]);
        for (int axis = 0; axis < 3; axis++) {
          values[at + axis] += (float) (SKIN * surface.weights()[slot] * way.nextDouble(-1, 1));
        }
      }
    };
  }

  /** Each target has its own weight, so that opposite ones do not cancel. */
  private static Writer morphs(Soup.Portion part) {
    List<MorphTarget> targets = part.surface().morphTargets();
    if (targets.isEmpty()) {
      return null;
    }
    double[] weights = new SplittableRandom(0).doubles(targets.size(), 0.5, 1.5).toArray();
    return (vertex, values, at) -> {
      for (int target = 0; target < weights.length; target++) {
        float[] moves = targets.get(target).positions();
        for (int axis = 0; axis < 3 && moves.length > 0; axis++) {
          values[at + (axis + target) % 3] +=
              (float) (weights[target] * part.scale() * moves[3 * vertex + axis]);
        }
      }
    };
  }

  private static Writer colors(Soup.Portion part) {
    float[] colors = part.surface().colors();
    if (colors.length == 0) {
      return null;
    }
    return (vertex, values, at) -> {
      for (int channel = 0; channel < 3; channel++) {
        // The root is near enough to sRGB, in which differences look alike.
        values[at + channel] = (float) (COLOR * Math.sqrt(colors[4 * vertex + channel]));
      }
    };
  }

  /** Scaled so that a texture sliding over the surface counts as the surface moving as far. */
  private static Writer uvs(Soup soup, Soup.Portion part) {
    if (!part.textured()) {
      return null;
    }
    float[] uvs = part.surface().uvs();
    int[] indices = part.surface().indices();
    double area = 0;
    double uvArea = Double.MIN_NORMAL;
    int[] corners = new int[3];
    for (int at = 0; at < indices.length; at += 3) {
      for (int corner = 0; corner < 3; corner++) {
        corners[corner] = part.firstVertex() + indices[at + corner];
      }
      area += soup.normal(corners, 0).length();
      int a = 2 * indices[at];
      int b = 2 * indices[at + 1];
      int c = 2 * indices[at + 2];
      uvArea +=
          Math.abs(
              (uvs[b] - uvs[a]) * (uvs[c + 1] - uvs[a + 1])
                  - (uvs[b + 1] - uvs[a + 1]) * (uvs[c] - uvs[a]));
    }
    double scale = UV * Math.min(Math.sqrt(area / uvArea), MAX_UV_SCALE);
    return (vertex, values, at) -> {
      values[at] = (float) (scale * uvs[2 * vertex]);
      values[at + 1] = (float) (scale * uvs[2 * vertex + 1]);
    };
  }
}
