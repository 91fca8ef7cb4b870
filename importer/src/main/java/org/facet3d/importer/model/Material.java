package org.facet3d.importer.model;

import java.util.Optional;

/**
 * How a surface looks.
 *
 * @param color linear red, green, blue and alpha, 0 to 1, multiplied with texture and vertex colour
 * @param alphaCutoff with {@link Alpha#CUT_OUT}, the minimum alpha that is drawn
 */
public record Material(
    String name,
    float[] color,
    Optional<Texture> texture,
    Alpha alpha,
    float alphaCutoff,
    boolean doubleSided,
    boolean unlit) {
  /** The {@link #minAlpha} of a material that blends. */
  public static final int BLENDED = -1;

  /** An opaque white material. */
  public static Material white(String name, boolean doubleSided, boolean unlit) {
    float[] white = {1, 1, 1, 1};
    return new Material(name, white, Optional.empty(), Alpha.OPAQUE, 0.5f, doubleSided, unlit);
  }

  /** The minimum alpha of a texel, from 0 to 255, that is drawn; or {@link #BLENDED}. */
  public int minAlpha() {
    return switch (alpha) {
      case OPAQUE -> 0;
      case CUT_OUT -> (int) Math.ceil(255 * Math.max(alphaCutoff, 0) / color[3] - 1e-3);
      case BLEND -> BLENDED;
    };
  }

  /** This material with another meaning of alpha. */
  public Material withAlpha(Alpha other, float cutoff) {
    return new Material(name, color, texture, other, cutoff, doubleSided, unlit);
  }

  /** This material with another texture. */
  public Material withTexture(Texture other) {
    return new Material(name, color, Optional.of(other), alpha, alphaCutoff, doubleSided, unlit);
  }

  /** This material, drawn from behind too. */
  public Material twoSided() {
    return new Material(name, color, texture, alpha, alphaCutoff, true, unlit);
  }

  /** What alpha means. */
  public enum Alpha {
    OPAQUE,
    CUT_OUT,
    BLEND
  }
}
