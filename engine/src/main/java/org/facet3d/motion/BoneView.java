package org.facet3d.motion;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.math.Fixed;

/** Brings the view and the light to a bone, so that the vertices it carries need not move. */
@Hot
final class BoneView {
  private BoneView() {}

  /** Multiplies three rows of three factors and a translation by the bone at an index. */
  static void carryMatrix(@Const int[] bones, int at, @Const int[] restMatrix, int[] matrix) {
    for (int row = 0; row < 12; row += 4) {
      for (int column = 0; column < 4; column++) {
        long sum =
            Arithmetic.multiplyLong(restMatrix[row], bones[at + column])
                + Arithmetic.multiplyLong(restMatrix[row + 1], bones[at + 4 + column])
                + Arithmetic.multiplyLong(restMatrix[row + 2], bones[at + 8 + column]);
        matrix[row + column] =
            column < 3 ? (int) ((sum + (1 << 15)) >> 16) : (int) (sum >> 2) + restMatrix[row + 3];
      }
    }
  }

  /** Turns a unit vector in Q14 into the bone's axes, and tells whether the bone mirrors. */
  static boolean carryLight(@Const int[] bones, int at, @Const int[] restToLight, int[] toLight) {
    long squares = 0;
    long volume = 0;
    for (int column = 0; column < 3; column++) {
      int light = 0;
      for (int row = 0; row < 3; row++) {
        light += Arithmetic.multiplyQ16(bones[at + 4 * row + column], restToLight[row]);
      }
      toLight[column] = light;
      squares += Arithmetic.multiplyLong(light, light);
      int next = at + (column == 2 ? 0 : column + 1);
      int last = at + (column == 0 ? 2 : column - 1);
      long minor =
          Arithmetic.multiplyLong(bones[next + 4], bones[last + 8])
              - Arithmetic.multiplyLong(bones[last + 4], bones[next + 8]);
      volume += (minor >> 16) * bones[at + column];
    }
    int length = Math.max(Fixed.isqrt(squares), 1);
    for (int column = 0; column < 3; column++) {
      toLight[column] = Fixed.clamp(Fixed.divide(toLight[column], length) >> 2, -1 << 14, 1 << 14);
    }
    return volume < 0;
  }
}
