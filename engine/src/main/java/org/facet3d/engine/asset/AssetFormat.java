package org.facet3d.engine.asset;

import org.facet3d.device.Internal;

/** Where each field of a {@code .facet} asset lies, in bytes from the start of its record. */
@Internal
public final class AssetFormat {
  /** "FACT", read as a little-endian word. */
  public static final int MAGIC = 0x54434146;

  public static final int VERSION = 1;

  /** The distance from the model's centre to its farthest vertex, in asset units. */
  public static final int RADIUS = 1 << 14;

  public static final int RADIUS_BITS = 14;

  public static final int HEADER_VERSION = 4;
  public static final int HEADER_FEATURES = 6;
  public static final int HEADER_LENGTH = 8;
  public static final int HEADER_SHADING = 12;
  public static final int HEADER_HALF_SIZE = 14;
  public static final int HEADER_SOURCE_RADIUS = 20;
  public static final int HEADER_TRIANGLES = 24;

  /** The directory: an offset and a length for each section. */
  public static final int HEADER_SECTIONS = 28;

  public static final int SECTION_CLUSTERS = 0;
  public static final int SECTION_MATERIALS = 1;
  public static final int SECTION_CREDITS = 2;
  public static final int SECTION_MOTION = 3;
  public static final int SECTION_LAYOUT = 4;
  public static final int SECTION_DETAIL = 5;
  public static final int SECTION_COUNT = 6;

  /** The longest line of a flash cache. An asset misses less if it starts on a multiple of this. */
  public static final int LINE_BYTES = 32;

  public static final int HEADER_BYTES = HEADER_SECTIONS + 8 * SECTION_COUNT;

  /** The feature bit of an asset with a material that the plain loops cannot draw. */
  public static final int FEATURE_EFFECTS = 1;

  /** The feature bit of a level whose parts list their edges. */
  public static final int FEATURE_EDGES = 2;

  /** In the record of a coarser level of detail: how far it strays, in asset units. */
  public static final int DETAIL_ERROR = 0;

  /** Likewise the offset of its clusters' records, and their length. */
  public static final int DETAIL_CLUSTERS = 4;

  public static final int DETAIL_BYTES = 12;

  public static final int CLUSTER_CENTER = 0;
  public static final int CLUSTER_HALF_SIZE = 6;
  public static final int CLUSTER_CONE_AXIS = 12;
  public static final int CLUSTER_CONE_SINE = 15;
  public static final int CLUSTER_CONE_FRONT = 16;
  public static final int CLUSTER_CONE_BACK = 18;
  public static final int CLUSTER_VERTEX_COUNT = 20;
  public static final int CLUSTER_TRIANGLE_COUNT = 21;
  public static final int CLUSTER_SOLID_COUNT = 22;
  public static final int CLUSTER_UV_SHIFT = 23;
  public static final int CLUSTER_MATERIAL = 24;
  public static final int CLUSTER_BONE = 26;
  public static final int CLUSTER_DATA = 28;
  public static final int CLUSTER_DEFORMATION = 32;
  public static final int CLUSTER_EDGES = 36;
  public static final int CLUSTER_BYTES = 40;

  public static final int MAX_VERTICES = 64;
  public static final int MAX_TRIANGLES = 128;
  public static final int MAX_UV_SHIFT = 15;
  public static final int NO_BONE = 0xFFFF;

  /** The cone's sine where the triangles face too many ways to be rejected together. */
  public static final int NO_CONE = 0xFF;

  /** Added to stored coordinates, since a Cortex-M0+ loads unsigned values more cheaply. */
  public static final int POSITION_BIAS = 1 << 15;

  public static final int NORMAL_BIAS = 1 << 7;
  public static final int NORMAL_LENGTH = 127;
  public static final int VERTEX_NORMAL = 6;
  public static final int VERTEX_BYTES = 10;

  /** In a cluster's first vertex: bits for +x, -x, +y and so on, whence none of its backs shows. */
  public static final int VERTEX_HIDDEN_BACKS = 9;

  public static final int HIDDEN_IN_ANY_POSE = 64;

  /**
   * From a cluster's first vertex: how many quads its solid and its textured triangles start with.
   */
  public static final int SOLID_QUADS = VERTEX_HIDDEN_BACKS + VERTEX_BYTES;

  public static final int TEXTURED_QUADS = SOLID_QUADS + VERTEX_BYTES;

  /** Likewise, the square root of the side of its median triangle, or 0 if that is not known. */
  public static final int SIDE_ROOT = TEXTURED_QUADS + VERTEX_BYTES;

  /**
   * Likewise, how many of the last vertices are <em>twins</em>: each lies where an earlier one
   * does, whose number it has in place of {@link #VERTEX_HIDDEN_BACKS}. None of the first five is
   * one.
   */
  public static final int TWIN_COUNT = SIDE_ROOT + VERTEX_BYTES;

  public static final int MIN_ORIGINALS = 5;
  public static final int VERTEX_ORIGINAL = 9;

  /** A solid triangle's palette index, or the most texels that a textured one spans. */
  public static final int TRIANGLE_PAINT = 3;

  public static final int TRIANGLE_BYTES = 4;

  /** The span of a triangle that must always be textured in perspective. */
  public static final int WIDE_SPAN = 0xFF;

  public static final int UV_BYTES = 4;
  public static final int COLOR_BYTES = 8;

  public static final int MATERIAL_FLAGS = 0;
  public static final int MATERIAL_WIDTH_BITS = 2;
  public static final int MATERIAL_HEIGHT_BITS = 3;
  public static final int MATERIAL_TEXELS = 4;
  public static final int MATERIAL_PALETTE = 8;
  public static final int MATERIAL_PALETTE_SIZE = 12;
  public static final int MATERIAL_CUTOFF = 14;
  public static final int MATERIAL_WRAP = 15;
  public static final int MATERIAL_BYTES = 16;

  public static final int DOUBLE_SIDED = 1;
  public static final int UNLIT = 2;

  /** Each triangle is lit by its own normal, even in smooth shading. */
  public static final int FACETED = 4;

  public static final int CUT_OUT = 8;
  public static final int BLEND = 16;
  public static final int VERTEX_COLORS = 32;

  /** The texture is too large for the plain loops, or is clamped or mirrored within a triangle. */
  public static final int GENERAL_TEXTURE = 64;

  /** Each of its clusters has <em>notes</em> on its faces before its data. */
  public static final int FACE_NOTES = 128;

  public static final int NEEDS_EFFECTS = CUT_OUT | BLEND | VERTEX_COLORS | GENERAL_TEXTURE;

  /** The high byte of the flags: how many mipmaps follow the texels, each half the last a side. */
  public static final int MATERIAL_MIPMAPS = MATERIAL_FLAGS + 1;

  /**
   * Before the data of a cluster whose material has mipmaps: the last that it may use, and its
   * texels to a square asset unit, as a signed power of two in eighths.
   */
  public static final int LAST_MIPMAP = -4;

  public static final int TEXEL_DENSITY = -2;
  public static final int MIPMAP_USE_BYTES = 4;

  /** The notes come before those four bytes. Small quads are the first so many solid pairs. */
  public static final int NOTE_SOLID_QUADS = -12;

  /** Among the textured pairs, they run from one up to another. */
  public static final int NOTE_FIRST_QUAD = -11;

  public static final int NOTE_QUADS_END = -10;

  /**
   * In sixteenths of an asset unit: the nth curved quad is out of plane by at most n times this.
   */
  public static final int NOTE_WARP = -8;

  /** The most that two corners of a textured face lie apart, in asset units. */
  public static final int NOTE_LONGEST = -6;

  /** A faceted cluster's notes follow a normal for each triangle, in four bytes as a vertex has. */
  public static final int NOTE_BYTES = 12;

  /** Two bits for u, then two for v. */
  public static final int WRAP_REPEAT = 0;

  public static final int WRAP_CLAMP = 1;
  public static final int WRAP_MIRROR = 2;

  public static final int MAX_TEXTURE_BITS = 10;
  public static final int MAX_PLAIN_TEXTURE_BITS = 8;
  public static final int MAX_COLORS = 256;

  private AssetFormat() {}
}
