package org.facet3d.engine.sky;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Fixed;

/**
 * Where the sky is seen at the corners of square <em>cells</em> of pixels, one row of cells at a
 * time. Between those corners it is close enough to linear.
 *
 * <p>A panorama's u counts 2^32 to the turn and its v 65536 to a texel. A gradient has only a v,
 * which counts 65536 to a step.
 */
final class SkyGrid {
  /** A cell spans up to a sixth of a radian, within these sizes. */
  private static final int MIN_CELL_BITS = 4;

  static final int MAX_CELL_BITS = 6;

  /**
   * A corner's words: its u and v at the top of the row of cells, the same at its bottom, and their
   * steps down.
   */
  static final int U = 0;

  static final int V = 4;
  static final int BYTES = 24;
  private static final int BELOW = 8;
  private static final int DOWN = 16;

  /** A cell's side is two to this power pixels. */
  int cellBits;

  private final SkyData sky;
  private final View view;
  private final byte[] corners;
  private int cellRow;

  SkyGrid(SkyData sky, View view, int width) {
    this.sky = sky;
    this.view = view;

    corners = new byte[((width >> MIN_CELL_BITS) + 2) * BYTES];
  }

  /** The camera may have turned or zoomed. */
  void forget() {
    int sixth = Fixed.multiply(view.scene.camera.zoom, view.height) / 12;
    cellBits = Fixed.clamp(31 - Integer.numberOfLeadingZeros(sixth), MIN_CELL_BITS, MAX_CELL_BITS);
    cellRow = -2;
  }

  /** Turns to the cells that a row of the panel crosses. */
  @Inline
  void moveTo(int row) {
    if (row >> cellBits != cellRow) {
      fill(row >> cellBits);
    }
  }

  /** The address of the corner at the left side of a cell. */
  @Inline
  int corner(int cell) {
    return Raw.address(corners, cell * BYTES);
  }

  /** The u or the v so many rows below a corner. */
  @Inline
  int at(int corner, int which, int rows) {
    return Raw.s32(corners, corner + which) + Raw.s32(corners, corner + DOWN + which) * rows;
  }

  @NoInline
  private void fill(int wanted) {
    for (int cell = 0; cell - 1 << cellBits < view.width; cell++) {
      int at = corner(cell);
      if (wanted != cellRow + 1) {
        find(cell << cellBits, wanted << cellBits, at + BELOW);
      }
      int u = Raw.s32(corners, at + BELOW + U);
      int v = Raw.s32(corners, at + BELOW + V);
      find(cell << cellBits, wanted + 1 << cellBits, at + BELOW);
      Raw.put32(corners, at + U, u);
      Raw.put32(corners, at + V, v);
      Raw.put32(corners, at + DOWN + U, Raw.s32(corners, at + BELOW + U) - u >> cellBits);
      Raw.put32(corners, at + DOWN + V, Raw.s32(corners, at + BELOW + V) - v >> cellBits);
    }
    cellRow = wanted;
  }

  private void find(int column, int row, int at) {
    int right = 2 * column + 1 - view.width << 10;
    int up = view.height - 2 * row - 1 << 10;
    int ahead = Fixed.multiply(view.scene.camera.zoom, view.height << 10);
    int x = toWorld(0, right, up, ahead);
    int z = toWorld(6, right, up, ahead);
    int bearing = Fixed.atan2(x, -z);
    int level = Fixed.multiply(x, Fixed.sin(bearing)) - Fixed.multiply(z, Fixed.cos(bearing));
    int elevation = Fixed.atan2(toWorld(3, right, up, ahead), Math.abs(level));
    Raw.put32(corners, at + U, bearing + sky.yaw + Fixed.HALF_TURN << 16);
    if (sky.panorama == null) {
      Raw.put32(corners, at + V, stepAt(elevation));
    } else {
      int rows = sky.panorama.height();
      int v = 2 * (Fixed.QUARTER_TURN - elevation) * rows;
      Raw.put32(corners, at + V, Fixed.clamp(v, Fixed.HALF, (rows << 16) - Fixed.HALF));
    }
  }

  /** The gradient changes fastest at the horizon, where a level camera sees it. */
  private static int stepAt(int elevation) {
    int rest = Fixed.QUARTER_TURN - Math.abs(elevation);
    rest = rest * rest >> 14;
    int away = (Fixed.QUARTER_TURN - (rest * rest >> 14)) * (SkyData.STEPS << 2);
    return (SkyData.STEPS << 16) + Fixed.HALF + (elevation > 0 ? -away : away);
  }

  private int toWorld(int row, int right, int up, int ahead) {
    @Const short[] axes = view.scene.camera.axes;
    return Arithmetic.multiplyQ16(right, axes[row])
        + Arithmetic.multiplyQ16(up, axes[row + 1])
        - Arithmetic.multiplyQ16(ahead, axes[row + 2]);
  }
}
