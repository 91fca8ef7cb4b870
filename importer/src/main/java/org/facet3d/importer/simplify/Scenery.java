package org.facet3d.importer.simplify;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.Picture;

/** Every instance of a model's triangles at rest, scaled so that a frame's sphere has radius 1. */
final class Scenery {
  /** A surface as a node shows it, and where its triangles and vertices start. */
  record Shown(
      int node,
      Surface surface,
      Material material,
      boolean mirrored,
      int firstTriangle,
      int firstVertex) {}

  final List<Shown> parts = new ArrayList<>();
  final float[] positions;
  final int[] indices;

  private final int[] partOfTriangle;

  /** Per vertex, the material's colour times its own: sRGB red, green and blue, and alpha. */
  private final float[] tints;

  private final Map<BufferedImage, Picture> pictures;
  private final Picture[] pictureOfPart;

  /** Takes a place to keep textures' pixels in, which sceneries may share. */
  Scenery(Model model, Bounds frame, Map<BufferedImage, Picture> pictures) {
    this.pictures = pictures;
    int vertices = 0;
    for (int node = 0; node < model.nodes().size(); node++) {
      vertices += model.surfacesOf(node).stream().mapToInt(Surface::vertexCount).sum();
    }
    positions = new float[3 * vertices];
    tints = new float[4 * vertices];
    partOfTriangle = new int[(int) model.triangleCount()];
    indices = new int[3 * partOfTriangle.length];
    RestPose pose = new RestPose(model);
    int triangle = 0;
    int vertex = 0;
    for (int node = 0; node < model.nodes().size(); node++) {
      for (Surface surface : model.surfacesOf(node)) {
        RestPose.Posed placed = pose.vertices(node, surface);
        add(
            new Shown(
                node,
                surface,
                model.materials().get(surface.material()),
                placed.mirrored(),
                triangle,
                vertex),
            placed.positions(),
            frame);
        triangle += surface.triangleCount();
        vertex += surface.vertexCount();
      }
    }
    pictureOfPart = new Picture[parts.size()];
  }

  private void add(Shown part, double[] placed, Bounds frame) {
    Surface surface = part.surface();
    for (int i = 0; i < placed.length; i++) {
      positions[3 * part.firstVertex() + i] =
          (float) ((placed[i] - frame.center().get(i % 3)) / frame.radius());
    }
    for (int i = 0; i < surface.indices().length; i++) {
      indices[3 * part.firstTriangle() + i] = part.firstVertex() + surface.indices()[i];
    }
    for (int i = 0, first = 4 * part.firstVertex(); i < 4 * surface.vertexCount(); i++) {
      if (i >= 4 && surface.colors().length == 0) {
        tints[first + i] = tints[first + i % 4];
      } else {
        double linear =
            part.material().color()[i % 4]
                * (surface.colors().length == 0 ? 1 : surface.colors()[i]);
        tints[first + i] = (float) (i % 4 == 3 ? linear : Srgb.fromLinear(linear));
      }
    }
    Arrays.fill(
        partOfTriangle,
        part.firstTriangle(),
        part.firstTriangle() + surface.triangleCount(),
        parts.size());
    parts.add(part);
  }

  int triangleCount() {
    return partOfTriangle.length;
  }

  Shown partOf(int triangle) {
    return parts.get(partOfTriangle[triangle]);
  }

  /**
   * The unlit colour as 0xAARRGGBB, at the point that has these fractions of the last two corners.
   */
  int color(int triangle, float second, float third) {
    int a = indices[3 * triangle];
    int b = indices[3 * triangle + 1];
    int c = indices[3 * triangle + 2];
    float first = 1 - second - third;
    Shown part = partOf(triangle);
    int texel = -1;
    if (part.material().texture().isPresent()) {
      Texture texture = part.material().texture().get();
      int number = partOfTriangle[triangle];
      if (pictureOfPart[number] == null) {
        pictureOfPart[number] = pictures.computeIfAbsent(texture.image(), Picture::of);
      }
      Picture picture = pictureOfPart[number];
      float[] uvs = part.surface().uvs();
      int base = 2 * part.firstVertex();
      float u = uvs[2 * a - base];
      float v = uvs[2 * a + 1 - base];
      u += second * (uvs[2 * b - base] - u) + third * (uvs[2 * c - base] - u);
      v += second * (uvs[2 * b + 1 - base] - v) + third * (uvs[2 * c + 1 - base] - v);
      int x = texture.wrapU().texel((int) Math.floor(u * picture.width()), picture.width());
      int y = texture.wrapV().texel((int) Math.floor(v * picture.height()), picture.height());
      texel = picture.argb()[y * picture.width() + x];
    }
    int argb = 0;
    for (int channel = 0; channel < 4; channel++) {
      int shift = channel == 3 ? 24 : 16 - 8 * channel;
      float tint =
          first * tints[4 * a + channel]
              + second * tints[4 * b + channel]
              + third * tints[4 * c + channel];
      argb |= Math.min(255, (int) (tint * (texel >> shift & 0xFF) + 0.5f)) << shift;
    }
    return argb;
  }
}
