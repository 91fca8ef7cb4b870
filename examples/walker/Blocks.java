import org.facet3d.math.Fixed;

/** Solid cubes, one unit wide, on a grid. Places are compared by difference, so they may wrap. */
final class Blocks {
  static final int CAPACITY = 96;

  /** The minimum corner of each block, in Q16. */
  final int[] x = new int[CAPACITY];

  final int[] y = new int[CAPACITY];
  final int[] z = new int[CAPACITY];
  int count;

  /** Removes the block that holds a point or, if there is none and there is room, adds it. */
  void toggle(int atX, int atY, int atZ) {
    int found = touching(atX, atY, atZ, 0, 1);
    if (found >= 0) {
      count--;
      put(found, x[count], y[count], z[count]);
    } else if (count < CAPACITY) {
      put(count, atX & -Fixed.ONE, atY & -Fixed.ONE, atZ & -Fixed.ONE);
      count++;
    }
  }

  /** A block that overlaps an upright box whose base is centred on a point, or -1. */
  int touching(int atX, int atY, int atZ, int radius, int height) {
    for (int i = 0; i < count; i++) {
      if (overlaps(atX - radius - x[i], 2 * radius + 1)
          && overlaps(atZ - radius - z[i], 2 * radius + 1)
          && overlaps(atY - y[i], height)) {
        return i;
      }
    }
    return -1;
  }

  private static boolean overlaps(int start, int length) {
    return start < Fixed.ONE && start > -length;
  }

  private void put(int index, int atX, int atY, int atZ) {
    x[index] = atX;
    y[index] = atY;
    z[index] = atZ;
  }
}
