package org.facet3d.math;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Q16;

/** A point or direction in Q16. Operations change the vector itself, so none allocates. */
public final class Vector {
  /** To the right. */
  @Q16 public int x;

  /** Up. */
  @Q16 public int y;

  /** Toward the viewer. */
  @Q16 public int z;

  /** Makes the vector (0, 0, 0). */
  public Vector() {}

  /** Sets all three coordinates. */
  public void set(
      @Q16(anyScale = true) int x, @Q16(anyScale = true) int y, @Q16(anyScale = true) int z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** Takes the coordinates of another vector. */
  public void copy(Vector other) {
    set(other.x, other.y, other.z);
  }

  /** Adds another vector. */
  public void add(Vector other) {
    set(x + other.x, y + other.y, z + other.z);
  }

  /** Subtracts another vector. */
  public void subtract(Vector other) {
    set(x - other.x, y - other.y, z - other.z);
  }

  /** Adds another vector times a Q16 factor, as when a velocity moves a position. */
  public void addScaled(Vector other, @Q16 int factor) {
    x += Fixed.multiply(other.x, factor);
    y += Fixed.multiply(other.y, factor);
    z += Fixed.multiply(other.z, factor);
  }

  /** Multiplies by a Q16 factor. */
  public void scale(@Q16 int factor) {
    set(Fixed.multiply(x, factor), Fixed.multiply(y, factor), Fixed.multiply(z, factor));
  }

  /** The dot product in Q16. */
  @Q16
  public int dot(Vector other) {
    return (int) (wideDot(other) >> 16);
  }

  /** Becomes the cross product of two vectors, either of which may be this one. */
  public void cross(Vector a, Vector b) {
    set(
        Fixed.multiply(a.y, b.z) - Fixed.multiply(a.z, b.y),
        Fixed.multiply(a.z, b.x) - Fixed.multiply(a.x, b.z),
        Fixed.multiply(a.x, b.y) - Fixed.multiply(a.y, b.x));
  }

  /** The length in Q16, at most the largest {@code int}. */
  @Q16
  public int length() {
    long squared = wideDot(this);
    return squared < 0 ? Integer.MAX_VALUE : Fixed.isqrt(squared);
  }

  /** Scales to a length of one. The zero vector stays as it is. */
  @Cold
  public void normalize() {
    int bits = Math.abs(x) | Math.abs(y) | Math.abs(z);
    if (bits == 0) {
      return;
    }
    // With its longest coordinate at 24 bits, the length is precise and cannot overflow.
    int spare = Integer.numberOfLeadingZeros(bits) - 8;
    if (spare >= 0) {
      set(x << spare, y << spare, z << spare);
    } else {
      set(x >> -spare, y >> -spare, z >> -spare);
    }
    int length = length();
    set(Fixed.divide(x, length), Fixed.divide(y, length), Fixed.divide(z, length));
  }

  private long wideDot(Vector other) {
    return Arithmetic.multiplyLong(x, other.x)
        + Arithmetic.multiplyLong(y, other.y)
        + Arithmetic.multiplyLong(z, other.z);
  }
}
