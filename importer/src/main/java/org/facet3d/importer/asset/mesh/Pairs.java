package org.facet3d.importer.asset.mesh;

/**
 * The pairs that a cluster's solid or textured triangles start with, which may be drawn as {@link
 * Quads}. The flat ones come first, and then the curved ones from the least warped on.
 *
 * @param flat how many may be drawn as a quad of any size
 * @param firstSmall the first that may be drawn as a small quad
 * @param count how many there are
 * @param warp in asset units, the nth curved pair is out of plane by at most n times this
 */
public record Pairs(int flat, int firstSmall, int count, double warp) {
  static final Pairs NONE = new Pairs(0, 0, 0, 0);
}
