package org.facet3d.panel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.facet3d.app.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Qmi8658Test {
  /** The chip's registers, as Waveshare's header numbers them. */
  private static final class Chip implements Registers {
    private final ByteBuffer memory = ByteBuffer.allocate(128).order(ByteOrder.LITTLE_ENDIAN);
    private final int own;

    Chip(int address) {
      own = address;
      memory.put(0, (byte) 5);
    }

    /** Lying face up, with the panel's right and bottom edges tipped down by these degrees. */
    void tip(double right, double down) {
      double gravity = (memory.get(8) & 1) * (16384 >> (memory.get(3) >> 4));
      memory.putShort(53, (short) (gravity * Math.sin(Math.toRadians(right))));
      memory.putShort(55, (short) (gravity * Math.sin(Math.toRadians(down))));
      memory.putShort(57, (short) (-0.9 * gravity));
    }

    @Override
    public boolean write(int address, int number, int value) {
      memory.put(number, (byte) value);
      return address == own;
    }

    @Override
    public boolean read(int address, int first, byte[] values, int count) {
      boolean countsUp = (memory.get(2) & 0x40) != 0;
      for (int i = 0; address == own && i < count; i++) {
        values[i] = memory.get(countsUp ? first + i : first);
      }
      return address == own;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0, 30, 0, RIGHT", "0, -30, 0, LEFT", "0, 0, 30, DOWN", "0, 0, -30, UP",
    "1, 30, 0, UP", "1, 0, 30, RIGHT", "2, 30, 0, LEFT", "3, 30, 0, DOWN"
  })
  void theEdgeOfThePictureThatGoesDownIsPressed(int turns, int right, int down, Button button) {
    Chip chip = new Chip(0x6A + turns % 2);
    Qmi8658 sensor = new Qmi8658(chip, turns);
    assertTrue(sensor.begin());
    chip.tip(0, 0);
    assertEquals(0, sensor.buttons());
    chip.tip(right, down);
    assertEquals(1 << button.ordinal(), sensor.buttons());
  }

  @Test
  void theFirstMeasurementIsLevelAndAPressDoesNotFlutter() {
    Chip chip = new Chip(0x6B);
    Qmi8658 sensor = new Qmi8658(chip, 0);
    sensor.begin();
    StringBuilder seen = new StringBuilder().append(sensor.buttons());
    for (int degrees : new int[] {0, 15, 20, 15, 10}) {
      chip.tip(degrees, 45);
      seen.append(sensor.buttons());
    }
    assertEquals("000880", seen.toString());
  }

  @Test
  void aMissingChipPressesNothing() {
    Qmi8658 sensor = new Qmi8658(new Chip(0x20), 0);
    assertFalse(sensor.begin());
    assertEquals(0, sensor.buttons());
  }
}
