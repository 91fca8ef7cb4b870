package org.facet3d.importer.asset.mesh;

/** A material as the asset stores it. The flags and wrap modes are those of the format. */
public record Finish(Paint paint, boolean textured, int flags, int cutoff, int wrap) {
  /** How many mipmaps its texture has. */
  public int mipmaps() {
    return textured ? paint.levels().size() - 1 : 0;
  }

  /** The same with one more flag. */
  public Finish with(int flag) {
    return new Finish(paint, textured, flags | flag, cutoff, wrap);
  }
}
