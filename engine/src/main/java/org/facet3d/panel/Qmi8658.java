package org.facet3d.panel;

import org.facet3d.app.Button;

/**
 * Makes a QMI8658 motion sensor the four arrows: the edge of the picture that is tipped down, from
 * where it was at the first reading, is pressed. The chip lies behind the panel, with its y axis
 * towards the top and its x axis towards the left.
 */
public final class Qmi8658 {
  private static final int FIRST_ADDRESS = 0x6A;
  private static final int LAST_ADDRESS = 0x6B;
  private static final int WHO_AM_I = 0x00;
  private static final int IDENTITY = 0x05;
  private static final int INTERFACE = 0x02;
  private static final int COUNT_UP_ADDRESSES = 0x60;
  private static final int ACCELEROMETER = 0x03;
  private static final int TWO_G_AT_125_HZ = 0x06;
  private static final int ENABLE = 0x08;
  private static final int ACCELEROMETER_ON = 0x01;
  private static final int ACCELERATION = 0x35;

  /** Gravity is 16384, so these are about 17 and 12 degrees. */
  private static final int PRESS = 4800;

  private static final int RELEASE = 3400;

  private final Registers registers;
  private final int quarterTurns;
  private final byte[] values = new byte[6];
  private int address;
  private boolean levelled;
  private int levelX;
  private int levelY;
  private int pressed;

  /** Makes the driver for a picture that is turned clockwise. It sends nothing yet. */
  public Qmi8658(Registers registers, int quarterTurns) {
    this.registers = registers;
    this.quarterTurns = quarterTurns & 3;
  }

  /** Finds the chip and starts its accelerometer. Returns false if there is none. */
  public boolean begin() {
    for (int at = FIRST_ADDRESS; at <= LAST_ADDRESS; at++) {
      if (registers.read(at, WHO_AM_I, values, 1) && values[0] == IDENTITY) {
        address = at;
        return registers.write(at, INTERFACE, COUNT_UP_ADDRESSES)
            && registers.write(at, ACCELEROMETER, TWO_G_AT_125_HZ)
            && registers.write(at, ENABLE, ACCELEROMETER_ON);
      }
    }
    return false;
  }

  /** Reads the chip, and returns a bit for each {@link Button} that is pressed. */
  public int buttons() {
    // Until its first measurement, the chip reads nothing on every axis.
    if (address == 0
        || !registers.read(address, ACCELERATION, values, 6)
        || (axis(0) | axis(1) | axis(2)) == 0) {
      return 0;
    }
    if (!levelled) {
      levelled = true;
      levelX = axis(0);
      levelY = axis(1);
    }
    int right = axis(0) - levelX;
    int down = axis(1) - levelY;
    for (int turn = 0; turn < quarterTurns; turn++) {
      int before = right;
      right = down;
      down = -before;
    }
    pressed =
        bit(Button.UP, -down)
            | bit(Button.DOWN, down)
            | bit(Button.LEFT, -right)
            | bit(Button.RIGHT, right);
    return pressed;
  }

  /**
   * Gravity's Q16 pull at the last reading: 0 is to the picture's right, 1 down it and 2 into it.
   */
  public int gravity(int direction) {
    int side = (direction + quarterTurns) & 3;
    return 4 * (direction == 2 ? -axis(2) : side < 2 ? axis(side) : -axis(side - 2));
  }

  private int axis(int index) {
    return (values[2 * index] & 0xFF) | values[2 * index + 1] << 8;
  }

  private int bit(Button button, int tilt) {
    int mask = 1 << button.ordinal();
    return tilt > ((pressed & mask) != 0 ? RELEASE : PRESS) ? mask : 0;
  }
}
