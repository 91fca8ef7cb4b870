package org.facet3d.motion;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Raw;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * The translation, rotation and scale of one node at a time, and the matrices made from them.
 *
 * <p>A <em>frame</em> is twelve ints, the rows of a matrix from a node's space to the asset's: Q28
 * factors, and a translation in Q20 radii. The importer picks each node's unit of length so that
 * its factors are about 1, however large or small the scales in the file are.
 */
@Hot
final class NodeTransform {
  /** The frame above the roots. */
  static final int[] IDENTITY = {1 << 28, 0, 0, 0, 0, 1 << 28, 0, 0, 0, 0, 1 << 28, 0};

  private static final int TRANSLATION = 0;
  private static final int ROTATION = 3;
  private static final int SCALE = 7;
  private static final int VALUE_COUNT = 10;

  /** Two sets of values, the second for the clip that fades out, and room for a wide track. */
  private final int[] values = new int[2 * VALUE_COUNT + 1];

  private final Rig rig;

  NodeTransform(Rig rig) {
    this.rig = rig;
  }

  /** Gives a frame's origin, in Q16 radii. */
  static void originOf(@Const int[] frame, Vector result) {
    result.set(shiftRight(frame[3], 4), shiftRight(frame[7], 4), shiftRight(frame[11], 4));
  }

  /** Shrinks the frame at an index, and so all below it, to its origin. */
  static void collapse(int[] frames, int at) {
    for (int row = at; row < at + 12; row += 4) {
      frames[row] = 0;
      frames[row + 1] = 0;
      frames[row + 2] = 0;
    }
  }

  /** Takes a node's values at a playhead. */
  void sample(int node, Playhead playhead) {
    sampleAt(node, playhead, 0);
  }

  /** Keeps a Q16 share of the values, and takes the rest from another playhead. */
  void blend(int node, Playhead other, int fraction) {
    sampleAt(node, other, VALUE_COUNT);
    int agreement = 0;
    for (int i = ROTATION; i < SCALE; i++) {
      agreement += Arithmetic.multiplyHigh(values[i], values[VALUE_COUNT + i]);
    }
    for (int i = 0; i < VALUE_COUNT; i++) {
      // A quaternion and its opposite are one rotation; the nearer of them gives the short way.
      boolean opposed = agreement < 0 && i >= ROTATION && i < SCALE;
      int from = opposed ? -values[VALUE_COUNT + i] : values[VALUE_COUNT + i];
      values[i] = Fixed.multiply(values[i], fraction) + Fixed.multiply(from, Fixed.ONE - fraction);
    }
  }

  /** Turns further about the node's own x (0), y (1) or z (2) axis. */
  void turn(int axis, int angle) {
    if (angle == 0) {
      return;
    }
    int sin = Fixed.sin(angle >> 1);
    int cos = Fixed.cos(angle >> 1);
    turnPair(ROTATION + axis, ROTATION + 3, sin, cos);
    turnPair(
        ROTATION + (axis == 2 ? 0 : axis + 1), ROTATION + (axis == 0 ? 2 : axis - 1), sin, cos);
  }

  /** Writes the node's frame, given its parent's. The two may be in the same place. */
  void compose(int node, @Const int[] parents, int parentAt, int[] frames, int at) {
    int x = values[ROTATION];
    int y = values[ROTATION + 1];
    int z = values[ROTATION + 2];
    int w = values[ROTATION + 3];
    // Dividing the products by the squared length normalises the quaternion without a root.
    int inverse = reciprocal(dot(x, y, z, x, y, z) + Arithmetic.multiplyHigh(w, w));
    int xs = Arithmetic.multiplyHigh(x, inverse) << 2;
    int ys = Arithmetic.multiplyHigh(y, inverse) << 2;
    int zs = Arithmetic.multiplyHigh(z, inverse) << 2;
    int xx = twiceProduct(xs, x);
    int xy = twiceProduct(xs, y);
    int xz = twiceProduct(xs, z);
    int xw = twiceProduct(xs, w);
    int yy = twiceProduct(ys, y);
    int yz = twiceProduct(ys, z);
    int yw = twiceProduct(ys, w);
    int zz = twiceProduct(zs, z);
    int zw = twiceProduct(zs, w);
    int one = 1 << RigFormat.ROTATION_BITS;

    int record = rig.node(node);
    int scaleShift = Raw.s8(rig.bytes, record + RigFormat.NODE_SCALE_BITS) - 32;
    int moveShift = Raw.s8(rig.bytes, record + RigFormat.NODE_TRANSLATION_BITS) - 24;
    for (int row = 0; row < 12; row += 4) {
      int a = parents[parentAt + row];
      int b = parents[parentAt + row + 1];
      int c = parents[parentAt + row + 2];
      int first = dot(a, b, c, one - yy - zz, xy + zw, xz - yw) << 2;
      int second = dot(a, b, c, xy - zw, one - xx - zz, yz + xw) << 2;
      int third = dot(a, b, c, xz + yw, yz - xw, one - xx - yy) << 2;
      int moved =
          dot(a, b, c, values[TRANSLATION], values[TRANSLATION + 1], values[TRANSLATION + 2]);
      frames[at + row] = Arithmetic.multiplyHigh(first, values[SCALE]) << -scaleShift;
      frames[at + row + 1] = Arithmetic.multiplyHigh(second, values[SCALE + 1]) << -scaleShift;
      frames[at + row + 2] = Arithmetic.multiplyHigh(third, values[SCALE + 2]) << -scaleShift;
      frames[at + row + 3] = parents[parentAt + row + 3] + shiftRight(moved, moveShift);
    }
  }

  /** Writes a bone, in Q16 throughout: the frame at {@code at} times the bone's bind matrix. */
  void bind(int bone, @Const int[] frames, int at, int[] bones) {
    @Const byte[] bytes = rig.bytes;
    int bind = rig.bone(bone);
    int shift = Raw.s16(bytes, bind + RigFormat.BONE_BITS) - 20;
    int out = 12 * bone;
    for (int column = 0; column < 4; column++) {
      int x = Raw.s32(bytes, bind + 4 * column);
      int y = Raw.s32(bytes, bind + 4 * column + 16);
      int z = Raw.s32(bytes, bind + 4 * column + 32);
      for (int row = 0; row < 12; row += 4) {
        int sum = dot(frames[at + row], frames[at + row + 1], frames[at + row + 2], x, y, z);
        bones[out + row + column] = shiftRight(sum, shift);
      }
    }
    for (int row = 3; row < 12; row += 4) {
      bones[out + row] += shiftRight(frames[at + row], 4);
    }
  }

  private void sampleAt(int node, Playhead playhead, int at) {
    int rest = rig.node(node) + RigFormat.NODE_TRANSLATION;
    for (int i = 0; i < VALUE_COUNT; i++) {
      values[at + i] = Raw.s32(rig.bytes, rest + 4 * i);
    }
    int slot = node * RigFormat.SLOTS_PER_NODE;
    playhead.sample(slot + RigFormat.SLOT_TRANSLATION, values, at + TRANSLATION);
    playhead.sample(slot + RigFormat.SLOT_ROTATION, values, at + ROTATION);
    playhead.sample(slot + RigFormat.SLOT_SCALE, values, at + SCALE);
  }

  private void turnPair(int first, int second, int sin, int cos) {
    int a = values[first];
    int b = values[second];
    values[first] = Fixed.multiply(a, cos) + Fixed.multiply(b, sin);
    values[second] = Fixed.multiply(b, cos) - Fixed.multiply(a, sin);
  }

  /** The Q28 reciprocal of a Q28 value near 1: a short division, then one step of Newton's. */
  private static int reciprocal(int value) {
    int safe = Fixed.clamp(value, 3 << 24, 3 << 27);
    int guess = Arithmetic.divide(1 << 30, safe >> 13) << 13;
    int shortfall = (1 << 26) - Arithmetic.multiplyHigh(safe << 2, guess);
    return guess + Arithmetic.multiplyHigh(guess, shortfall << 6);
  }

  /** Twice a Q28 value times a Q30 one, in Q30. */
  @Inline
  private static int twiceProduct(int a, int b) {
    return Arithmetic.multiplyHigh(a, b) << 5;
  }

  /** A dot product with 32 fraction bits fewer than its factors have together. */
  @Inline
  private static int dot(int a, int b, int c, int x, int y, int z) {
    return Arithmetic.multiplyHigh(a, x)
        + Arithmetic.multiplyHigh(b, y)
        + Arithmetic.multiplyHigh(c, z);
  }

  /** Shifts right with rounding, or left if the count is negative. */
  @Inline
  static int shiftRight(int value, int count) {
    return count > 0 ? ((value >> (count - 1)) + 1) >> 1 : value << -count;
  }
}
