package org.facet3d.collision;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.math.Vector;

/**
 * A direction in Q14, right to its last bit or two, or zero. It refines the renderer's {@link
 * Direction}, whose half a percent would let a body through a wall.
 */
@Hot
final class UnitVector {
  static final int ONE = 1 << 14;

  /** Turns an inverse length of {@link Direction}'s into two to the 28th over the length, in Q8. */
  private static final int RESCALE = (1 << 20) / Direction.UNIT;

  int x;
  int y;
  int z;

  /** A length of under 8,192 units, times a Q14 factor. */
  @Inline
  static int times(int length, int factor) {
    return Arithmetic.multiplyQ16(length << 2, factor);
  }

  /** Takes the direction of any vector. */
  @NoInline
  void aim(int x, int y, int z) {
    int bits = Math.abs(x) | Math.abs(y) | Math.abs(z);
    if (bits <= 0) {
      set(0, 0, 0);
      return;
    }
    int shift = Integer.numberOfLeadingZeros(bits) - 1;
    int a = narrow(x << shift);
    int b = narrow(y << shift);
    int c = narrow(z << shift);
    int squares = a * a + b * b + c * c >>> 2;
    int guess = Direction.inverseLength(a >> 1, b >> 1, c >> 1) * RESCALE >> 8;
    int inverse = refine(squares, Math.min(guess, Short.MAX_VALUE));
    this.x = Arithmetic.multiplyQ16(inverse, a) + (1 << 13) >> 14;
    this.y = Arithmetic.multiplyQ16(inverse, b) + (1 << 13) >> 14;
    this.z = Arithmetic.multiplyQ16(inverse, c) + (1 << 13) >> 14;
  }

  void set(int x, int y, int z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** Becomes another direction, or with a sign of -1 its opposite. */
  void copy(UnitVector other, int sign) {
    set(other.x * sign, other.y * sign, other.z * sign);
  }

  /** How far a vector reaches in this direction. */
  @NoInline
  int along(int x, int y, int z) {
    return times(x, this.x) + times(y, this.y) + times(z, this.z) + 1;
  }

  int along(Vector vector) {
    return along(vector.x, vector.y, vector.z);
  }

  /** Moves a point some way in this direction. */
  void advance(Vector point, int length) {
    point.set(point.x + times(length, x), point.y + times(length, y), point.z + times(length, z));
  }

  /** Writes the direction in Q16. */
  void toQ16(Vector result) {
    result.set(x << 2, y << 2, z << 2);
  }

  @Inline
  private static int narrow(int wide) {
    return Math.min((wide >> 15) + 1 >> 1, Short.MAX_VALUE);
  }

  /** One step of Newton's towards the inverse root, with 15 more bits than the guess. */
  @Inline
  private static int refine(int squares, int guess) {
    int one = Arithmetic.multiplyQ16(Arithmetic.multiplyQ16(squares, guess), guess);
    return (guess << 15) + (guess * ((1 << 24) - one >> 6) >> 4);
  }
}
