package org.facet3d.importer.sprite;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.Picture;

/** Turns a picture into a model for a billboard: an unlit, upright rectangle that faces +z. */
public final class Cards {
  /** With a smaller fraction of its shown pixels translucent, a picture only has soft edges. */
  private static final double MIN_TRANSLUCENT_FRACTION = 0.3;

  private Cards() {}

  /** Reads a picture file as a card. */
  public static Model read(Path file) {
    BufferedImage image = SpriteCompiler.read(file);
    float x = (float) image.getWidth() / image.getHeight();
    float[] none = {};
    Surface surface =
        new Surface(
            0,
            new int[] {0, 1, 2, 0, 2, 3},
            new float[] {-x, 1, 0, -x, -1, 0, x, -1, 0, x, 1, 0},
            none,
            new float[] {0, 0, 0, 1, 1, 1, 1, 0},
            none);
    Texture texture = new Texture(image, Texture.Wrap.CLAMP, Texture.Wrap.CLAMP);
    Material material =
        Material.white("", true, true).withTexture(texture).withAlpha(alphaOf(image), 0.5f);
    return Model.of(surface, material);
  }

  /** Cutting out is quicker and needs no sorting, so only smoke, glows and glass are blended. */
  private static Material.Alpha alphaOf(BufferedImage image) {
    int[] shown =
        Arrays.stream(Picture.of(image).argb()).filter(argb -> argb >>> 24 != 0).toArray();
    long translucent = Arrays.stream(shown).filter(argb -> argb >>> 24 != 0xFF).count();
    return translucent > MIN_TRANSLUCENT_FRACTION * shown.length
        ? Material.Alpha.BLEND
        : Material.Alpha.CUT_OUT;
  }
}
