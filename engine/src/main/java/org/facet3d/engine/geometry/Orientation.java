package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/** Rotations as 3x3 matrices in Q14, by rows. The columns are the turned x, y and z axes. */
@Internal
@Cold
public final class Orientation {
  public static final int BITS = 14;
  public static final int ONE = 1 << BITS;

  private Orientation() {}

  /** Rolls about z, then pitches about x, then yaws about y, each counter-clockwise. */
  public static void set(short[] matrix, int yaw, int pitch, int roll) {
    int sinYaw = q15(Fixed.sin(yaw));
    int cosYaw = q15(Fixed.cos(yaw));
    int sinPitch = q15(Fixed.sin(pitch));
    int cosPitch = q15(Fixed.cos(pitch));
    int sinRoll = q15(Fixed.sin(roll));
    int cosRoll = q15(Fixed.cos(roll));
    int upX = sinYaw * sinPitch >> 15;
    int upZ = cosYaw * sinPitch >> 15;
    matrix[0] = q14(cosYaw * cosRoll + upX * sinRoll);
    matrix[1] = q14(upX * cosRoll - cosYaw * sinRoll);
    matrix[2] = q14(sinYaw * cosPitch);
    matrix[3] = q14(cosPitch * sinRoll);
    matrix[4] = q14(cosPitch * cosRoll);
    matrix[5] = q14(-sinPitch << 15);
    matrix[6] = q14(upZ * sinRoll - sinYaw * cosRoll);
    matrix[7] = q14(sinYaw * sinRoll + upZ * cosRoll);
    matrix[8] = q14(cosYaw * cosPitch);
  }

  /** Writes the rotation that is the inner one and then the outer, to a third matrix. */
  public static void multiply(@Const short[] outer, @Const short[] inner, short[] result) {
    for (int row = 0; row < 9; row += 3) {
      for (int column = 0; column < 3; column++) {
        int sum =
            outer[row] * inner[column]
                + outer[row + 1] * inner[3 + column]
                + outer[row + 2] * inner[6 + column];
        result[row + column] = (short) (sum + ONE / 2 >> BITS);
      }
    }
  }

  /** Gives one of the turned axes in Q16, or zero for a number that is not 0, 1 or 2. */
  public static void axis(@Const short[] matrix, int axis, Vector result) {
    result.set(0, 0, 0);
    if (axis >= 0 && axis < 3) {
      result.set(matrix[axis] << 2, matrix[3 + axis] << 2, matrix[6 + axis] << 2);
    }
  }

  /** How far a vector reaches along one of the turned axes, to within a few units. */
  public static int along(@Const short[] matrix, int axis, int x, int y, int z) {
    return quarterAlong(matrix, axis, x, y, z) << (16 - BITS);
  }

  /** One coordinate of a turned vector. It is exact for quarter turns, so that tiles meet. */
  public static int turned(@Const short[] matrix, int axis, int x, int y, int z) {
    return times(x, matrix[3 * axis])
        + times(y, matrix[3 * axis + 1])
        + times(z, matrix[3 * axis + 2]);
  }

  private static int times(int length, int cosine) {
    return (length >> BITS) * cosine + ((length & ONE - 1) * cosine >> BITS);
  }

  private static int q15(int q16) {
    return (q16 + 1) >> 1;
  }

  private static short q14(int q30) {
    return (short) ((q30 + (1 << 15)) >> 16);
  }

  /** The same for a vector of any length, whose answer may not fit an int. */
  static long alongWide(@Const short[] matrix, int axis, int x, int y, int z) {
    return (long) quarterAlong(matrix, axis, x, y, z) << (16 - BITS);
  }

  static int quarterAlong(@Const short[] matrix, int axis, int x, int y, int z) {
    return Arithmetic.multiplyQ16(x, matrix[axis])
        + Arithmetic.multiplyQ16(y, matrix[3 + axis])
        + Arithmetic.multiplyQ16(z, matrix[6 + axis]);
  }
}
