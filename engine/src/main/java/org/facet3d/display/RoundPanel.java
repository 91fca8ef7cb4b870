package org.facet3d.display;

import org.facet3d.math.Fixed;

/** The shape of a round panel: the largest circle in the middle of its pixels. */
public final class RoundPanel {
  private RoundPanel() {}

  /**
   * Counts the pixels at each end of a row that the circle does not reach at all. For a row that it
   * misses, that is half the width, rounded up.
   */
  public static int inset(int width, int height, int row) {
    // In half pixels, from the centre to the row's nearer edge.
    int radius = Math.min(width, height);
    int distance = Math.max(0, Math.abs(2 * row + 1 - height) - 1);
    if (distance >= radius) {
      return (width + 1) >> 1;
    }
    int halfChord = Fixed.isqrt(radius * radius - distance * distance - 1) + 1;
    return (width - halfChord) >> 1;
  }
}
