package org.facet3d.importer.read.gltf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DracoSeamsTest {
  private static final int SHARED = 3 * 40;
  private static final int OWN = 3 * 400;

  @ParameterizedTest
  @ValueSource(ints = {10, 11, 14})
  void verticesThatRoundingPartedMeetAgainAndNoOthersMove(int bits) {
    Random random = new Random(bits);
    float[] small = new float[SHARED + OWN];
    float[] large = new float[SHARED + OWN];
    for (int i = 0; i < small.length; i++) {
      small[i] = random.nextFloat();
      large[i] = i < SHARED ? small[i] : 2 + random.nextFloat();
    }
    round(small, bits);
    round(large, bits);
    float[] smallBefore = small.clone();
    float[] largeBefore = large.clone();
    assertFalse(Arrays.equals(small, 0, SHARED, large, 0, SHARED));

    DracoSeams.close(List.of(large, small));

    assertArrayEquals(smallBefore, small);
    System.arraycopy(small, 0, largeBefore, 0, SHARED);
    assertArrayEquals(largeBefore, large);
  }

  @Test
  void aLabelThatStandsJustOffAFaceStaysThere() {
    float[] face = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    float[] label = {0, 0, 0.002f, 1, 0, 0.002f, 0, 1, 0.002f};
    float[] before = label.clone();
    DracoSeams.close(List.of(face, label));
    assertArrayEquals(before, label);
  }

  /** As Draco does: one step for all axes, counted from each axis's least value. */
  private static void round(float[] positions, int bits) {
    float[] least = {Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE};
    float range = 0;
    for (int i = 0; i < positions.length; i++) {
      least[i % 3] = Math.min(least[i % 3], positions[i]);
    }
    for (int i = 0; i < positions.length; i++) {
      range = Math.max(range, positions[i] - least[i % 3]);
    }
    float step = range / ((1 << bits) - 1);
    for (int i = 0; i < positions.length; i++) {
      positions[i] = least[i % 3] + step * Math.round((positions[i] - least[i % 3]) / step);
    }
  }
}
