package org.facet3d.importer.read.gltf;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.read.parts.Colors;
import org.facet3d.importer.texture.Picture;

/**
 * Folds a glTF material's base colour, emission and transmission into the one colour and picture
 * that a panel can show.
 */
final class GltfLook {
  /** What a lit surface shows on average, in linear light, as a fraction of its colour. */
  private static final double USUAL_LIGHT = 0.4;

  /** A material is unlit if it emits this many times its base colour. */
  private static final double GLOWING = 0.75;

  /** The alpha of clear glass, which would vanish without the reflections that are not drawn. */
  private static final double CLEAR_GLASS = 0.125;

  /** The longest side of a folded picture. */
  private static final int LONGEST_SIDE = 2048;

  private static final int ENCODED_LEVELS = 4096;
  private static final int SURVEYED_TEXELS = 64;
  private static final double[] LINEAR =
      IntStream.range(0, 256).mapToDouble(level -> Srgb.toLinear(level / 255.0)).toArray();
  private static final int[] ENCODED =
      IntStream.rangeClosed(0, ENCODED_LEVELS)
          .map(level -> (int) Math.round(255 * Srgb.fromLinear((double) level / ENCODED_LEVELS)))
          .toArray();

  /** Factors, and the picture that they multiply, which is one white pixel if the file has none. */
  record Input(double[] factor, Picture picture) {
    static Input of(double[] factor, Optional<Texture> texture) {
      return new Input(
          factor,
          texture.map(Texture::image).map(Picture::of).orElse(new Picture(1, 1, new int[] {-1})));
    }

    private int texel(double u, double v) {
      int row = (int) (v * picture.height());
      return picture.argb()[row * picture.width() + (int) (u * picture.width())];
    }

    private double light(int texel, int channel) {
      return factor[channel] * LINEAR[texel >> 16 - 8 * channel & 0xFF];
    }

    private double meanBrightness() {
      double sum = 0;
      for (int i = 0; i < SURVEYED_TEXELS * SURVEYED_TEXELS; i++) {
        int row = i / SURVEYED_TEXELS;
        int texel =
            texel((i % SURVEYED_TEXELS + 0.5) / SURVEYED_TEXELS, (row + 0.5) / SURVEYED_TEXELS);
        sum += Math.min(1, Math.max(light(texel, 0), Math.max(light(texel, 1), light(texel, 2))));
      }
      return sum / (SURVEYED_TEXELS * SURVEYED_TEXELS);
    }
  }

  /** Whether its own light outshines what falls on it. */
  final boolean glows;

  final int width;
  final int height;

  private final Input base;
  private final Input emission;
  private final Input transmission;
  private final boolean usesAlpha;

  /** Takes whether the material's mode lets the base colour's alpha count. */
  GltfLook(Input base, Input emission, Input transmission, boolean usesAlpha) {
    this.base = base;
    this.emission = emission;
    this.transmission = transmission;
    this.usesAlpha = usesAlpha;
    glows = emission.meanBrightness() > GLOWING * base.meanBrightness();
    List<Picture> pictures = List.of(base.picture(), emission.picture(), transmission.picture());
    width = Math.min(LONGEST_SIDE, pictures.stream().mapToInt(Picture::width).max().orElseThrow());
    height =
        Math.min(LONGEST_SIDE, pictures.stream().mapToInt(Picture::height).max().orElseThrow());
  }

  /** Linear red, green, blue and alpha at a point of the pictures. */
  float[] color(double u, double v, float[] into) {
    int baseTexel = base.texel(u, v);
    int emitted = emission.texel(u, v);
    double clearness = 0;
    double brightest = 0;
    for (int channel = 0; channel < 3; channel++) {
      double own = base.light(baseTexel, channel);
      double glow = emission.light(emitted, channel);
      into[channel] = Colors.clamped((glows ? USUAL_LIGHT : 1) * own + glow);
      clearness += encoded(Colors.clamped(own)) / (3.0 * 255);
      brightest = Math.max(brightest, Math.min(1, glow));
    }
    // Tinted glass takes light away, and only its own colour can stand in for that.
    double passed =
        transmission.factor()[0]
            * (transmission.texel(u, v) >> 16 & 0xFF)
            / 255
            * clearness
            * (1 - brightest);
    double alpha = usesAlpha ? base.factor()[3] * (baseTexel >>> 24) / 255 : 1;
    into[3] = Colors.clamped(alpha * (1 - (1 - CLEAR_GLASS) * passed));
    return into;
  }

  Picture picture() {
    int[] argb = new int[width * height];
    float[] color = new float[4];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        color((x + 0.5) / width, (y + 0.5) / height, color);
        argb[y * width + x] =
            Math.round(255 * color[3]) << 24
                | encoded(color[0]) << 16
                | encoded(color[1]) << 8
                | encoded(color[2]);
      }
    }
    return new Picture(width, height, argb);
  }

  private static int encoded(float linear) {
    return ENCODED[Math.round(linear * ENCODED_LEVELS)];
  }
}
