package org.facet3d.math;

import org.facet3d.device.Angle;
import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;

/**
 * A rotation, with its parts in Q16. Operations change the quaternion itself, so none allocates,
 * and leave it with a length of one. Angles are 65536 to the turn, and counter-clockwise.
 */
public final class Quaternion {
  /** Below this angle between two quaternions, a straight line is as good as the arc. */
  private static final int MIN_ARC = Fixed.TURN / 128;

  /** The cosine of half the angle. */
  @Q16 public int w = Fixed.ONE;

  /** The axis times the sine of half the angle: to the right. */
  @Q16 public int x;

  /** Up. */
  @Q16 public int y;

  /** Toward the viewer. */
  @Q16 public int z;

  /** Makes the rotation that turns nothing. */
  public Quaternion() {}

  /** Takes four parts on any scale, such as a sensor's own integers. All zero is no rotation. */
  public void set(
      @Q16(anyScale = true) int w,
      @Q16(anyScale = true) int x,
      @Q16(anyScale = true) int y,
      @Q16(anyScale = true) int z) {
    int bits = Math.abs(w) | Math.abs(x) | Math.abs(y) | Math.abs(z);
    int shift = Integer.numberOfLeadingZeros(bits);
    // With its longest part at 24 bits, the length is precise and cannot overflow.
    int a = bits == 0 ? 1 << 23 : widen(w, shift);
    int b = widen(x, shift);
    int c = widen(y, shift);
    int d = widen(z, shift);
    int inverse = (int) ((1L << 52) / Fixed.isqrt(dot(a, b, c, d, a, b, c, d)));
    this.w = Arithmetic.multiplyHigh(a, inverse) + 8 >> 4;
    this.x = Arithmetic.multiplyHigh(b, inverse) + 8 >> 4;
    this.y = Arithmetic.multiplyHigh(c, inverse) + 8 >> 4;
    this.z = Arithmetic.multiplyHigh(d, inverse) + 8 >> 4;
  }

  /** Becomes a turn about an axis, which may have any length. */
  public void setAxisAngle(
      @Q16(anyScale = true) int x,
      @Q16(anyScale = true) int y,
      @Q16(anyScale = true) int z,
      @Angle int angle) {
    set(0, x, y, z);
    int sin = Fixed.sin(angle >> 1);
    set(
        Fixed.cos(angle >> 1),
        Fixed.multiply(this.x, sin),
        Fixed.multiply(this.y, sin),
        Fixed.multiply(this.z, sin));
  }

  /**
   * Takes a 3x3 rotation matrix as nine Q16 numbers, row by row. Its columns are the turned x, y
   * and z axes. An array that is too short changes nothing.
   *
   * @param matrix in Q16
   */
  public void setMatrix(@Q16(anyScale = true) @Const int[] matrix) {
    if (matrix.length >= 9) {
      setSums(
          matrix[0], matrix[4], matrix[8], matrix[7], matrix[5], matrix[2], matrix[6], matrix[3],
          matrix[1], Fixed.ONE);
    }
  }

  /** Becomes the rotation b followed by a, either of which may be this one. */
  public void multiply(Quaternion a, Quaternion b) {
    set(
        (int) (dot(a.w, -a.x, -a.y, -a.z, b.w, b.x, b.y, b.z) >> 8),
        (int) (dot(a.w, a.x, a.y, -a.z, b.x, b.w, b.z, b.y) >> 8),
        (int) (dot(a.w, -a.x, a.y, a.z, b.y, b.z, b.w, b.x) >> 8),
        (int) (dot(a.w, a.x, -a.y, a.z, b.z, b.y, b.x, b.w) >> 8));
  }

  /**
   * Becomes the rotation that lies a Q16 fraction of the way, from 0 to 1, between two others. It
   * takes the shorter way, at an even pace. Either may be this one.
   */
  public void blend(Quaternion from, Quaternion to, @Q16 int fraction) {
    long agreement = dot(from.w, from.x, from.y, from.z, to.w, to.x, to.y, to.z);
    int cos = (int) Math.min(Math.abs(agreement) >> 16, Fixed.ONE);
    int arc = Fixed.atan2(Fixed.isqrt((1L << 32) - Arithmetic.multiplyLong(cos, cos)), cos);
    int second = Fixed.clamp(fraction, 0, Fixed.ONE);
    int first = Fixed.ONE - second;
    if (arc > MIN_ARC) {
      int gone = arc * second + Fixed.HALF >> 16;
      first = Fixed.sin(arc - gone);
      second = Fixed.sin(gone);
    }
    first <<= 8;
    second = (agreement < 0 ? -second : second) << 8;
    set(
        Fixed.multiply(from.w, first) + Fixed.multiply(to.w, second),
        Fixed.multiply(from.x, first) + Fixed.multiply(to.x, second),
        Fixed.multiply(from.y, first) + Fixed.multiply(to.y, second),
        Fixed.multiply(from.z, first) + Fixed.multiply(to.z, second));
  }

  /** Becomes the rotation that undoes it. */
  public void invert() {
    set(w, -x, -y, -z);
  }

  /** Turns a vector. */
  public void rotate(Vector vector) {
    int a = Fixed.multiply(y, vector.z) - Fixed.multiply(z, vector.y);
    int b = Fixed.multiply(z, vector.x) - Fixed.multiply(x, vector.z);
    int c = Fixed.multiply(x, vector.y) - Fixed.multiply(y, vector.x);
    vector.x += (int) (dot(w, y, -z, 0, a, c, b, 0) >> 15);
    vector.y += (int) (dot(w, z, -x, 0, b, a, c, 0) >> 15);
    vector.z += (int) (dot(w, x, -y, 0, c, b, a, 0) >> 15);
  }

  /** Takes the rows of a rotation matrix in Q14. */
  @Internal
  public void setAxes(@Const short[] axes) {
    setSums(
        axes[0], axes[4], axes[8], axes[7], axes[5], axes[2], axes[6], axes[3], axes[1], 1 << 14);
  }

  /** Writes the rows of its matrix in Q14, even if its parts have been given another length. */
  @Internal
  public void toAxes(short[] axes) {
    int bits = Math.abs(w) | Math.abs(x) | Math.abs(y) | Math.abs(z);
    int shift = Integer.numberOfLeadingZeros(bits);
    int a = bits == 0 ? 1 << 29 : widen(w, shift) << 6;
    int b = widen(x, shift) << 6;
    int c = widen(y, shift) << 6;
    int d = widen(z, shift) << 6;
    int squares = twice(a, a) + twice(b, b) + twice(c, c) + twice(d, d) >>> 1;
    int inverse = (int) ((1L << 56) / squares);
    axes[0] = cosine(squares - twice(c, c) - twice(d, d), inverse);
    axes[1] = cosine(twice(b, c) - twice(a, d), inverse);
    axes[2] = cosine(twice(b, d) + twice(a, c), inverse);
    axes[3] = cosine(twice(b, c) + twice(a, d), inverse);
    axes[4] = cosine(squares - twice(b, b) - twice(d, d), inverse);
    axes[5] = cosine(twice(c, d) - twice(a, b), inverse);
    axes[6] = cosine(twice(b, d) - twice(a, c), inverse);
    axes[7] = cosine(twice(c, d) + twice(a, b), inverse);
    axes[8] = cosine(squares - twice(b, b) - twice(c, c), inverse);
  }

  /** Takes a matrix's entries, named by row and column, starting from whichever part is largest. */
  private void setSums(
      int xx, int yy, int zz, int zy, int yz, int xz, int zx, int yx, int xy, int one) {
    if (xx + yy + zz > 0) {
      set(one + xx + yy + zz, zy - yz, xz - zx, yx - xy);
    } else if (xx >= yy && xx >= zz) {
      set(zy - yz, one + xx - yy - zz, yx + xy, xz + zx);
    } else if (yy >= zz) {
      set(xz - zx, yx + xy, one - xx + yy - zz, zy + yz);
    } else {
      set(yx - xy, xz + zx, zy + yz, one - xx - yy + zz);
    }
  }

  /** Takes a part to 24 bits, given the leading zeros of the longest. */
  private static int widen(int part, int zeros) {
    return zeros >= 8 ? part << zeros - 8 : part >> 8 - zeros;
  }

  private static int twice(int a, int b) {
    return Arithmetic.multiplyHigh(a, b) << 1;
  }

  private static short cosine(int entry, int inverse) {
    return (short) (Arithmetic.multiplyHigh(entry, inverse) + (1 << 9) >> 10);
  }

  private static long dot(int a, int b, int c, int d, int w, int x, int y, int z) {
    return Arithmetic.multiplyLong(a, w)
        + Arithmetic.multiplyLong(b, x)
        + Arithmetic.multiplyLong(c, y)
        + Arithmetic.multiplyLong(d, z);
  }
}
