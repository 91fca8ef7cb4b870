package org.facet3d.engine.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ReciprocalsTest {
  @Test
  void theTableForCoresWithoutDivisionIsExact() {
    for (int area = -1 << 19; area < 1 << 19; area += area == -64 ? 128 : 1) {
      int length = area * 31 % 2048;
      assertEquals(
          Reciprocals.overArea(length, Reciprocals.ofArea(area)),
          Reciprocals.overLookedUp(length, Reciprocals.lookUpArea(area)));
    }
    for (int divisor = 1 << 16; divisor < 1 << 18; divisor++) {
      assertEquals(Integer.MAX_VALUE / divisor, Reciprocals.lookUp(divisor));
    }
  }
}
