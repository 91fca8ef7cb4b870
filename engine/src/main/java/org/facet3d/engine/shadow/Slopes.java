package org.facet3d.engine.shadow;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Fixed;

/** Tells floors, which a blob lies on, from walls and ceilings, by their inverse depth. */
final class Slopes {
  static final int LEVEL_BITS = 4;
  static final int LEVEL = 1 << LEVEL_BITS;

  /** The squared sine, in 64ths, of a surface's lean at which a shadow starts to show: 10°. */
  private static final int STEEPEST = 2;

  private static final int NORMAL_BITS = 12;

  /** The bits of a vertex's inverse depth that are really its light. */
  private static final int LIGHT_BITS = 5;

  private Slopes() {}

  /**
   * How much of a blob the plane through three vertices on the screen takes: from 0 for a wall to
   * {@link #LEVEL} from a lean of 32° on.
   */
  static int facing(View view, @Const byte[] memory, int a, int b, int c) {
    int x = Raw.u16(memory, a + Slot.VERTEX_X);
    int y = Raw.u16(memory, a + Slot.VERTEX_Y);
    int bx = Raw.u16(memory, b + Slot.VERTEX_X) - x;
    int by = Raw.u16(memory, b + Slot.VERTEX_Y) - y;
    int cx = Raw.u16(memory, c + Slot.VERTEX_X) - x;
    int cy = Raw.u16(memory, c + Slot.VERTEX_Y) - y;
    int area = bx * cy - cx * by;
    int atA = Surface.inverseDepth(memory, a) >> LIGHT_BITS;
    int toB = ((Surface.inverseDepth(memory, b) >> LIGHT_BITS) - atA) * Integer.signum(area);
    int toC = ((Surface.inverseDepth(memory, c) >> LIGHT_BITS) - atA) * Integer.signum(area);
    // The normal along the camera's right, up and backward axes, times the area.
    long right = Arithmetic.multiplyLong(toC, by) - Arithmetic.multiplyLong(toB, cy);
    long up = Arithmetic.multiplyLong(toC, bx) - Arithmetic.multiplyLong(toB, cx);
    long back;
    if (view.orthographic) {
      long perHalfHeight = view.inverseDepthOf(0) - view.inverseDepthOf(view.fixedDepth);
      back = Math.abs(area) * Math.min(perHalfHeight / view.height, 1 << 30) >> LIGHT_BITS + 3;
    } else {
      back =
          Arithmetic.multiplyLong(atA, Math.abs(area))
              - right * (16 * ClipSpace.ORIGIN + 8 * view.width - x)
              + up * (16 * ClipSpace.ORIGIN + 8 * view.height - y);
      int focalSixteenths = Fixed.multiply(view.scene.camera.zoom, 8 * view.height);
      right *= focalSixteenths;
      up *= focalSixteenths;
    }
    return facing(view.scene.camera.axes, right, up, back);
  }

  private static int facing(@Const short[] axes, long right, long up, long back) {
    long bits = Math.abs(right) | Math.abs(up) | Math.abs(back);
    int dropped = Math.max(64 - NORMAL_BITS - Long.numberOfLeadingZeros(bits), 0);
    int x = (int) (right >> dropped);
    int y = (int) (up >> dropped);
    int z = (int) (back >> dropped);

    int rise = Math.max(x * axes[3] + y * axes[4] + z * axes[5] >> Orientation.BITS, 0);
    int lean = Arithmetic.divide(rise * rise, (x * x + y * y + z * z >> 6) + 1);
    return Fixed.clamp(lean - STEEPEST, 0, LEVEL);
  }
}
