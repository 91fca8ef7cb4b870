package org.facet3d.motion;

import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.engine.asset.AssetFormat;

/**
 * The space that skinned vertices are written in.
 *
 * <p>A vertex holds only two radii each way, and a clip may walk or grow far beyond that. So they
 * are written relative to an origin, in units of a power of two, and the renderer undoes this with
 * one more bone. All clusters share it, so that no seam opens.
 */
final class Carrier {
  /** How far vertices may lie from the origin, with room for rounding. */
  private static final int RANGE = AssetFormat.POSITION_BIAS - 64;

  private static final int MAX_SHIFT = 14;

  /** In asset units. */
  private final int[] origin = new int[3];

  private int shift;

  /** Fits round a box, writes its own bone at {@code bones[at]} and says whether that is needed. */
  boolean fit(@Const int[] box, int[] bones, int at) {
    boolean needed = false;
    for (int axis = 0; axis < 3; axis++) {
      needed |= box[axis] < -RANGE || box[3 + axis] > RANGE;
    }
    shift = 0;
    for (int axis = 0; axis < 3; axis++) {
      origin[axis] = needed ? (box[axis] >> 1) + (box[3 + axis] >> 1) : 0;
      while (shift < MAX_SHIFT && (box[3 + axis] - origin[axis]) >> shift > RANGE) {
        shift++;
      }
    }
    for (int axis = 0; axis < 3; axis++) {
      bones[at + 5 * axis] = 1 << (16 + shift);
      bones[at + 4 * axis + 3] = origin[axis] << 2;
    }
    return needed;
  }

  /**
   * Makes the bone at {@code bones[at]} lead into this space, from stored coordinates to stored
   * ones. Its translation becomes Q8, and takes in both biases and the rounding.
   */
  void prepare(int[] bones, int at) {
    for (int axis = 0; axis < 3; axis++) {
      int row = at + 4 * axis;
      bones[row] >>= shift;
      bones[row + 1] >>= shift;
      bones[row + 2] >>= shift;
      int quarters = (bones[row + 3] - (origin[axis] << 2)) >> shift;
      bones[row + 3] = (quarters << 6) + biases(bones, row);
    }
  }

  /** The translation in a row of a prepared bone, in whole units and without the biases. */
  @Inline
  static int translation(@Const int[] bones, int row) {
    return (bones[row + 3] - biases(bones, row)) >> 8;
  }

  @Inline
  private static int biases(@Const int[] bones, int row) {
    int factors = bones[row] + bones[row + 1] + bones[row + 2];
    return ((AssetFormat.POSITION_BIAS + 1) << 8) - factors * (AssetFormat.POSITION_BIAS >> 8);
  }
}
