package org.facet3d.math;

import org.facet3d.device.Angle;
import org.facet3d.device.Q16;

/**
 * What an app needs to work in {@code float}, with the same bits on the desktop and on every core.
 * Angles are radians, as they are in {@link Math}.
 */
public final class Floats {
  /** Half a turn. */
  public static final float PI = (float) Math.PI;

  private static final float HALF_PI = PI / 2;

  /** A quarter turn in three parts, whose first two have exact products with small counts. */
  private static final float QUARTER_HIGH = 0x1.92p0f;

  private static final float QUARTER_MIDDLE = 0x1.fbp-12f;
  private static final float QUARTER_LOW = (float) (Math.PI / 2 - 0x1.92p0 - 0x1.fbp-12);

  /** From here on every float is a whole number. */
  private static final float WHOLE = 0x1p23f;

  private Floats() {}

  /** A number as the engine's Q16, in which 65536 means 1. It stops at the ends of an int. */
  @Q16
  public static int toFixed(float value) {
    return Math.round(value * Fixed.ONE);
  }

  /** One of the engine's Q16 numbers as a float. */
  public static float ofFixed(int fixed) {
    return fixed * (1f / Fixed.ONE);
  }

  /** Radians as the engine's angle, which has 65536 to the turn. */
  @Angle
  public static int toAngle(float radians) {
    return Math.round(radians % (2 * PI) * (Fixed.HALF_TURN / PI));
  }

  /** One of the engine's angles in radians. */
  public static float ofAngle(int angle) {
    return angle * (PI / Fixed.HALF_TURN);
  }

  /** Degrees in radians. */
  public static float radians(float degrees) {
    return degrees * (PI / 180);
  }

  /** Radians in degrees. */
  public static float degrees(float radians) {
    return radians * (180 / PI);
  }

  /** The value, kept between two bounds. */
  public static float clamp(float value, float min, float max) {
    return Math.max(min, Math.min(max, value));
  }

  /** The value that lies a fraction of the way from one value to another. */
  public static float mix(float from, float to, float fraction) {
    return from + (to - from) * fraction;
  }

  /** The greatest whole number that is not above a value. */
  public static float floor(float value) {
    if (!(Math.abs(value) < WHOLE) || value == 0) {
      return value;
    }
    float whole = (int) value;
    return whole > value ? whole - 1 : whole;
  }

  /** The smallest whole number that is not below a value. */
  public static float ceil(float value) {
    return -floor(-value);
  }

  /** The float nearest to the square root; NaN for a negative value. */
  public static float sqrt(float value) {
    if (!(value > 0) || Float.isInfinite(value)) {
      return value < 0 ? Float.NaN : value;
    }
    int bits = Float.floatToIntBits(value);
    int digits = bits >> 23 == 0 ? bits : (bits & 0x7FFFFF) | 0x800000;
    int power = Math.max(bits >> 23, 1) - 150;
    // With 49 or 50 bits and an even power, the root has one bit more than a float keeps.
    int shift = Integer.numberOfLeadingZeros(digits) + 17;
    shift += (power - shift) & 1;
    int root = Fixed.isqrt((long) digits << shift);
    return Float.intBitsToFloat(((((power - shift) >> 1) + 150) << 23) + ((root + 1) >> 1));
  }

  /** The sine, within 2e-7 for angles up to 6,000. */
  public static float sin(float radians) {
    return sine(radians, 0);
  }

  /** The cosine, within 2e-7 for angles up to 6,000. */
  public static float cos(float radians) {
    return sine(radians, 1);
  }

  /** The tangent. */
  public static float tan(float radians) {
    return sin(radians) / cos(radians);
  }

  /** The angle of the point (x, y) from the +x axis, from -PI to PI and within 5e-7. */
  public static float atan2(float y, float x) {
    float across = Math.abs(x);
    float up = Math.abs(y);
    float ratio = across == up ? Math.signum(up) : Math.min(across, up) / Math.max(across, up);
    // Past the tangent of 22.5 degrees, the angle is measured back from 45.
    float angle =
        ratio > 0.41421357f
            ? PI / 4 + smallArctangent((ratio - 1) / (ratio + 1))
            : smallArctangent(ratio);
    angle = up > across ? HALF_PI - angle : angle;
    angle = Float.floatToIntBits(x) < 0 ? PI - angle : angle;
    return Float.floatToIntBits(y) < 0 ? -angle : angle;
  }

  /** The angle, from -PI / 2 to PI / 2, that has a sine. */
  public static float asin(float sine) {
    return atan2(sine, sqrt((1 - sine) * (1 + sine)));
  }

  /** The angle, from 0 to PI, that has a cosine. */
  public static float acos(float cosine) {
    return atan2(sqrt((1 - cosine) * (1 + cosine)), cosine);
  }

  /** The sine of an angle and some quarter turns more, by Taylor's series round the nearest one. */
  private static float sine(float radians, int quartersMore) {
    float angle = Math.abs(radians) < 6400 ? radians : radians % (2 * PI);
    int quarters = Math.round(angle * (1 / HALF_PI));
    float x = angle - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
    float s = x * x;
    quarters += quartersMore;
    float value =
        (quarters & 1) == 0
            ? x + x * s * (-1f / 6 + s * (1f / 120 + s * (-1f / 5040 + s * (1f / 362880))))
            : 1 + s * (-0.5f + s * (1f / 24 + s * (-1f / 720 + s * (1f / 40320))));
    return (quarters & 2) == 0 ? value : -value;
  }

  private static float smallArctangent(float x) {
    float s = x * x;
    float tail = 1f / 9 + s * (-1f / 11 + s * (1f / 13 + s * (-1f / 15)));
    return x + x * s * (-1f / 3 + s * (1f / 5 + s * (-1f / 7 + s * tail)));
  }
}
