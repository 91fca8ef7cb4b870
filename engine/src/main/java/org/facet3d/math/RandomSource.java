package org.facet3d.math;

/** Random numbers for games, the same from a seed on every core. They are not for secrets. */
public final class RandomSource {
  /** 2^32 over the golden ratio. It is odd, so the state takes every value before it repeats. */
  private static final int STEP = 0x9E3779B9;

  private int state;

  /** Makes a source that starts from a seed. */
  public RandomSource(int seed) {
    setSeed(seed);
  }

  /**
   * 32 random bits that depend only on a number, for worlds that are computed from position and not
   * stored. The multipliers are MurmurHash3's.
   */
  public static int hash(int value) {
    int bits = value + STEP;
    bits = (bits ^ bits >>> 16) * 0x85EBCA6B;
    bits = (bits ^ bits >>> 13) * 0xC2B2AE35;
    return bits ^ bits >>> 16;
  }

  /**
   * A smooth, random wave from 0 to 1 in Q16, for hills and bends: it eases between hashed values
   * that lie two to the power {@code bits} apart, which is kept from 15 to 30.
   */
  public static int noise(int position, int bits) {
    int shift = Fixed.clamp(bits, 15, 30);
    int from = hash(position >> shift) >>> 16;
    int to = hash((position + (1 << shift)) >> shift) >>> 16;
    int angle = (position & ((1 << shift) - 1)) >> (shift - 15);
    return Fixed.mix(from, to, (Fixed.ONE - Fixed.cos(angle)) / 2);
  }

  /** Starts again from a seed. */
  public void setSeed(int seed) {
    state = hash(seed);
  }

  /** 32 random bits. */
  public int next() {
    state += STEP;
    return hash(state);
  }

  /** A number from {@code min} up to but not including {@code bound}; the minimum if none is. */
  public int between(int min, int bound) {
    if (bound <= min) {
      return min;
    }
    long span = (long) bound - min;
    return min + (int) ((next() & 0xFFFFFFFFL) * span >>> 32);
  }
}
