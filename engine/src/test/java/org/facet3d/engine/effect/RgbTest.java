package org.facet3d.engine.effect;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class RgbTest {
  /** The levels in the darkest step of the table from linear light. */
  private static final int STEP = 3;

  /** Stepping across a face can take a vertex colour a little past black or white. */
  @Test
  void colourThatStraysPastBlackOrWhiteMultipliesAsThose() {
    for (int level = 0; level < 256; level++) {
      for (int past = 0; past <= Rgb.MARGIN; past++) {
        assertEquals(0, Rgb.fromLinear(Rgb.timesLevel(Rgb.MARGIN - past, level)), STEP);
        assertEquals(
            level, Rgb.fromLinear(Rgb.timesLevel(0xFFFF - Rgb.MARGIN + past, level)), STEP);
      }
    }
  }
}
