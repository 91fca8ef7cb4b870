package org.facet3d.engine.shadow;

import org.facet3d.device.Inline;

/** A rectangle of the panel's columns, and of rows in screen coordinates. It may be empty. */
final class Region {
  int left;
  int top;
  int right;
  int bottom;

  void clear() {
    left = Short.MAX_VALUE;
    top = Short.MAX_VALUE;
    right = 0;
    bottom = 0;
  }

  /** Grows to hold another rectangle, unless that is empty. */
  void include(int otherLeft, int otherTop, int otherRight, int otherBottom) {
    if (otherLeft < otherRight && otherTop < otherBottom) {
      left = Math.min(left, otherLeft);
      top = Math.min(top, otherTop);
      right = Math.max(right, otherRight);
      bottom = Math.max(bottom, otherBottom);
    }
  }

  @Inline
  boolean isEmpty() {
    return right == 0;
  }

  /** Whether it has any of the columns from one up to another. */
  @Inline
  boolean meetsColumns(int from, int to) {
    return from < right && to > left;
  }

  /** Whether it has any of the rows from one up to another. */
  @Inline
  boolean meets(int from, int to) {
    return from < bottom && to > top;
  }
}
