package org.facet3d.importer.asset;

import java.util.Optional;
import org.facet3d.importer.asset.mesh.Paint;
import org.facet3d.importer.asset.mesh.Vertices;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.IndexedPicture;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The colours that a part shows, as red, green and blue from 0 to 1. */
final class PartColors {
  /** Points of a triangle by its corners' shares: spread over it, and clear of its edges. */
  private static final double[][] SAMPLES = {
    {1 / 3.0, 1 / 3.0}, {0.8, 0.1}, {0.1, 0.8}, {0.1, 0.1}, {0.45, 0.45}, {0.1, 0.45}, {0.45, 0.1}
  };

  /** A texture within this of a blend of a triangle's corners is only a gradient there. */
  private static final double SMOOTH = 0.08;

  private final Vertices vertices;
  private final IndexedPicture picture;
  private final Optional<Texture> texture;

  /** Per vertex, its place in the palette if there is no texture. */
  private final int[] choices;

  PartColors(Vertices vertices, Material material, Paint paint, Optional<FaceColors> faces) {
    this.vertices = vertices;
    picture = paint.picture();
    texture = material.texture().filter(unused -> !paint.isOneColor());
    int[] indices = vertices.part.indices();
    choices = new int[vertices.part.vertexCount()];
    for (int i = 0; i < indices.length && faces.isPresent(); i++) {
      choices[indices[i]] = faces.get().choices()[i / 3];
    }
  }

  boolean isTextured() {
    return texture.isPresent();
  }

  Vector3d ofVertex(int vertex) {
    Vector3d color = at(new int[] {vertex, vertex, vertex}, 0, 1, 0);
    for (int channel = 0; channel < 3 && vertices.colors.length > 0; channel++) {
      // The root is near enough to sRGB.
      double factor = Math.sqrt(vertices.colors[4 * vertex + channel] / 65535.0);
      color.setComponent(channel, color.get(channel) * factor);
    }
    return color;
  }

  /** Whether the triangle at an index shows more than a blend of its corners' colours. */
  boolean hasPattern(int[] indices, int first) {
    for (int i = 0; i < SAMPLES.length && isTextured(); i++) {
      double a = SAMPLES[i][0];
      double b = SAMPLES[i][1];
      Vector3d blend =
          at(indices, first, 1, 0)
              .mul(a)
              .fma(b, at(indices, first, 0, 1))
              .fma(1 - a - b, at(indices, first, 0, 0));
      if (blend.distance(at(indices, first, a, b)) > SMOOTH) {
        return true;
      }
    }
    return false;
  }

  /** The colours at points spread over the triangle at an index. */
  Vector3d[] samples(int[] indices, int first) {
    Vector3d[] colors = new Vector3d[SAMPLES.length];
    for (int i = 0; i < colors.length; i++) {
      colors[i] = at(indices, first, SAMPLES[i][0], SAMPLES[i][1]);
    }
    return colors;
  }

  /** The place in the palette of the colour that is most like one. */
  int nearest(Vector3dc color) {
    int best = 0;
    for (int index = 1; index < picture.palette().length; index++) {
      best = color.distanceSquared(rgb(index)) < color.distanceSquared(rgb(best)) ? index : best;
    }
    return best;
  }

  private Vector3d at(int[] indices, int first, double fractionOfFirst, double fractionOfSecond) {
    if (texture.isEmpty()) {
      return rgb(choices[indices[first]]);
    }
    float[] uvs = vertices.part.surface().uvs();
    double[] fractions = {
      fractionOfFirst, fractionOfSecond, 1 - fractionOfFirst - fractionOfSecond
    };
    double u = 0;
    double v = 0;
    for (int corner = 0; corner < 3; corner++) {
      u += fractions[corner] * uvs[2 * indices[first + corner]];
      v += fractions[corner] * uvs[2 * indices[first + corner] + 1];
    }
    int column =
        texture.get().wrapU().texel((int) Math.floor(u * picture.width()), picture.width());
    int row = texture.get().wrapV().texel((int) Math.floor(v * picture.height()), picture.height());
    return rgb(picture.indices()[row * picture.width() + column] & 0xFF);
  }

  private Vector3d rgb(int index) {
    int argb = picture.palette()[index];
    return new Vector3d(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF).div(255);
  }
}
