package org.facet3d.shape;

import org.facet3d.device.Const;
import org.facet3d.device.Raw;
import org.facet3d.engine.Asset;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.math.Fixed;

/** Where a {@link LiveMesh} takes its colours from. It is read when the mesh is made. */
public final class MeshPaint {
  static final int TRIANGLE_COLORS = 0;
  static final int SCALE = 1;
  static final int VERTEX_COLORS = 2;
  static final int TEXTURE = 3;

  final int kind;
  final int colorCount;

  /** The powers of two of the texture's sides, or 0 if there is none. */
  final int widthBits;

  final int heightBits;

  /** The asset that holds a texture, and the address of its material; else null. */
  @Const byte[] source;

  int material;

  private MeshPaint(int kind, int colorCount, int widthBits, int heightBits) {
    this.kind = kind;
    this.colorCount = Fixed.clamp(colorCount, 1, AssetFormat.MAX_COLORS);
    this.widthBits = widthBits;
    this.heightBits = heightBits;
  }

  /** Each triangle has one of up to 256 colours. It is the quickest and the smallest. */
  public static MeshPaint ofTriangleColors(int colorCount) {
    return new MeshPaint(TRIANGLE_COLORS, colorCount, 0, 0);
  }

  /**
   * Each vertex has one of a scale of up to 256 colours, and between vertices the surface runs
   * through the colours that lie between, as a heat map does.
   */
  public static MeshPaint ofScale(int colorCount) {
    int last = Fixed.clamp(colorCount, 2, AssetFormat.MAX_COLORS) - 1;
    return new MeshPaint(SCALE, colorCount, 32 - Integer.numberOfLeadingZeros(last), 1);
  }

  /** Each vertex has any colour, and they mix. It needs the renderer's effects. */
  public static MeshPaint ofVertexColors() {
    return new MeshPaint(VERTEX_COLORS, 1, 0, 0);
  }

  /**
   * The first texture of an open asset, such as a converted picture. The mesh copies it into RAM,
   * at a byte a texel. An asset without a texture gives white.
   */
  public static MeshPaint ofTexture(Asset picture) {
    @Const byte[] bytes = picture.bytes();
    int first = picture.sectionOffset(AssetFormat.SECTION_MATERIALS);
    int end = first + picture.sectionLength(AssetFormat.SECTION_MATERIALS);
    for (int at = first; at < end; at += AssetFormat.MATERIAL_BYTES) {
      int material = Raw.address(bytes, at);
      if (Raw.s32(bytes, material + AssetFormat.MATERIAL_TEXELS) != 0) {
        MeshPaint paint =
            new MeshPaint(
                TEXTURE,
                Raw.u16(bytes, material + AssetFormat.MATERIAL_PALETTE_SIZE),
                Raw.u8(bytes, material + AssetFormat.MATERIAL_WIDTH_BITS),
                Raw.u8(bytes, material + AssetFormat.MATERIAL_HEIGHT_BITS));
        paint.source = bytes;
        paint.material = material;
        return paint;
      }
    }
    return ofTriangleColors(1);
  }

  /** What each vertex carries besides its position and normal. */
  int bytesPerVertex() {
    if (kind == VERTEX_COLORS) {
      return AssetFormat.COLOR_BYTES;
    }
    return kind == TRIANGLE_COLORS ? 0 : AssetFormat.UV_BYTES;
  }

  int texelCount() {
    return widthBits == 0 ? 0 : 1 << widthBits + heightBits;
  }
}
