package org.facet3d.importer.texture;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Keeps the fraction of a downsized cut-out that is solid, where a plain cutoff would erase a
 * fence.
 */
final class CutOuts {
  private static final int BLOCK = 4;

  private CutOuts() {}

  /**
   * Makes each texel opaque or clear. Each block keeps as many of its best covered texels as their
   * alphas add up to, and hands the remainder to the next.
   */
  static void settle(Picture picture) {
    int[] argb = picture.argb();
    // Among equals the choice is left to chance, since a pattern would beat against the panel's.
    SplittableRandom chance = new SplittableRandom(0);
    int owed = 0;
    long[] partial = new long[BLOCK * BLOCK];
    for (int top = 0; top < picture.height(); top += BLOCK) {
      for (int left = 0; left < picture.width(); left += BLOCK) {
        int count = 0;
        for (int y = top; y < Math.min(top + BLOCK, picture.height()); y++) {
          for (int x = left; x < Math.min(left + BLOCK, picture.width()); x++) {
            int at = y * picture.width() + x;
            int alpha = argb[at] >>> 24;
            if (alpha > 0 && alpha < 0xFF) {
              owed += alpha;
              partial[count++] = (long) alpha << 40 | chance.nextLong(256) << 32 | at;
            }
          }
        }
        Arrays.sort(partial, 0, count);
        while (count > 0) {
          int at = (int) partial[--count];
          boolean kept = 2 * owed > 0xFF;
          argb[at] = kept ? argb[at] | 0xFF000000 : 0;
          owed -= kept ? 0xFF : 0;
        }
      }
    }
  }
}
