package org.facet3d.engine;

/** What opening an asset, or drawing it, found. */
public enum AssetStatus {
  /** The asset is ready to draw. */
  OK,
  /** The bytes do not start on a multiple of four. */
  MISALIGNED,
  /** The bytes are not a Facet asset; make one with facet convert. */
  FOREIGN,
  /** The asset is in a format version that this library does not know. */
  UNKNOWN_VERSION,
  /** The asset is cut short. */
  TRUNCATED,
  /** The header or its directory is damaged. */
  BAD_HEADER,
  /** A material, its palette or its texture is damaged. */
  BAD_MATERIAL,
  /** A cluster's record is damaged. */
  BAD_CLUSTER,
  /** A triangle names a vertex or a colour that does not exist, or is not joined to its pair. */
  BAD_TRIANGLE,
  /**
   * The asset is sound, but has vertex colours, alpha, or a large or clamped texture. It comes out
   * wrong until {@link Effects} are made for the renderer.
   */
  NEEDS_EFFECTS,
  /**
   * An instance is in wire or outline. It comes out flat until the renderer has a {@link LineArt}.
   */
  NEEDS_LINE_ART,
  /** The renderer was made for a panel with no pixels, or with over 2,000 on a side. */
  BAD_PANEL_SIZE,
  /** The kit has no model of that name. */
  NO_SUCH_PART,
  /** The asset is a level or a kit. It shows nothing until its instance has a {@link Level}. */
  NEEDS_LEVEL,
  /** The list of a level's parts, or its tree of nodes, is damaged. */
  BAD_LAYOUT,
  /**
   * The renderer has four samples to a pixel, and draws nothing until {@link Renderer#antialias}.
   */
  NEEDS_ANTIALIAS
}
