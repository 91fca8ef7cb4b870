package org.facet3d.importer.asset.mesh;

import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.IndexedPicture;

/**
 * One triangle's texture coordinates, moved as near to the first tile as wrapping allows. Within
 * one tile every wrap mode is the same, so the engine's quick loops, which only repeat, can draw
 * it.
 */
public final class UvTriangle {
  /** How far into a neighbouring tile a corner may lie, in tiles, and count as on the border. */
  private static final double BORDER = 1e-4;

  /** Corners keep this many texels inside their tile, so that rounding cannot wrap. */
  private static final double INSET = 0.125;

  /** Over more repeats than this, the quick loops' products overflow. */
  private static final int MAX_AFFINE_TILES = 2;

  /** u and v for each corner. */
  public final double[] uv = new double[6];

  /** Whether it lies within the first tile. */
  public boolean inTile;

  /** Whether it crosses a border that clamps or mirrors. */
  public boolean crossesBorder;

  private final Texture texture;
  private final IndexedPicture picture;

  public UvTriangle(Texture texture, IndexedPicture picture) {
    this.texture = texture;
    this.picture = picture;
  }

  public void load(Part part, int triangle) {
    for (int i = 0; i < 6; i++) {
      uv[i] = part.surface().uvs()[2 * part.indices()[3 * triangle + i / 2] + i % 2];
    }
    inTile = true;
    crossesBorder = false;
    bringHome(0, texture.wrapU(), picture.width());
    bringHome(1, texture.wrapV(), picture.height());
  }

  /** The least shift whose range, centred on zero, holds the coordinates. */
  public int minShift() {
    if (inTile) {
      return 0;
    }
    double reach = 0;
    for (double value : uv) {
      reach = Math.max(reach, Math.abs(value));
    }
    return Math.min(Math.max(Math.getExponent(reach) + 2, 1), AssetFormat.MAX_UV_SHIFT);
  }

  /** A corner's v and u in the high and low half of a word. */
  public int stored(int corner, int shift) {
    return storedValue(uv[2 * corner + 1], shift) << 16 | storedValue(uv[2 * corner], shift);
  }

  /** The most texels between two corners along either axis. */
  public int span() {
    double across = max(0) - min(0);
    double down = max(1) - min(1);
    double texels = Math.ceil(Math.max(across * picture.width(), down * picture.height()));
    return Math.max(across, down) > MAX_AFFINE_TILES
        ? AssetFormat.WIDE_SPAN
        : (int) Math.min(texels, AssetFormat.WIDE_SPAN);
  }

  /** The coordinate that a stored value stands for. */
  public static double valueOf(int stored, int shift) {
    return Math.scalb((double) stored - (shift > 0 ? 0x8000 : 0), shift - 16);
  }

  private static int storedValue(double value, int shift) {
    double stored = Math.scalb(value, 16 - shift) + (shift > 0 ? 0x8000 : 0);
    return (int) Math.max(0, Math.min(0xFFFF, Math.round(stored)));
  }

  private void bringHome(int axis, Texture.Wrap wrap, int texels) {
    double tile = Math.floor(min(axis) + BORDER);
    boolean beyond = max(axis) <= BORDER || min(axis) >= 1 - BORDER;
    boolean single = max(axis) <= tile + 1 + BORDER || (wrap == Texture.Wrap.CLAMP && beyond);
    double middle = Math.floor((min(axis) + max(axis)) / 2);
    double offset =
        switch (wrap) {
          case REPEAT -> single ? tile : middle;
          case MIRROR -> single ? tile : 2 * Math.floor(middle / 2);
          case CLAMP -> 0;
        };
    boolean flipped = single && wrap == Texture.Wrap.MIRROR && tile % 2 != 0;
    double inset = Math.min(INSET / texels, 1.0 / 1024);
    for (int i = axis; i < 6; i += 2) {
      uv[i] = flipped ? 1 - (uv[i] - offset) : uv[i] - offset;
      uv[i] = single ? Math.max(inset, Math.min(1 - inset, uv[i])) : uv[i];
    }
    inTile &= single;
    crossesBorder |= !single && wrap != Texture.Wrap.REPEAT;
  }

  private double min(int axis) {
    return Math.min(uv[axis], Math.min(uv[axis + 2], uv[axis + 4]));
  }

  private double max(int axis) {
    return Math.max(uv[axis], Math.max(uv[axis + 2], uv[axis + 4]));
  }
}
