package org.facet3d.app;

import org.facet3d.device.Angle;
import org.facet3d.device.Q16;
import org.facet3d.math.Fixed;

/** The buttons, slider and pointer as they stand for one update. */
public final class Input {
  /** How long a button is down before it counts as held, in milliseconds. */
  public static final int HOLD_TIME = 1500;

  /** The slider at its top. */
  public static final int SLIDER_TOP = 255;

  private static final int BUTTONS = 7;

  /** Longer than any press matters, and short of overflow. */
  private static final int LONGEST_PRESS = 1 << 30;

  private final int[] downTimes = new int[BUTTONS];
  private int down;
  private int wasDown;
  private int slider;
  private int pointerX;
  private int pointerY;
  private int dragX;
  private int dragY;
  private int tiltX;
  private int tiltY;
  private int tiltZ = Fixed.ONE;

  Input() {}

  /** Whether the button is down now. */
  public boolean isDown(Button button) {
    return has(down, button);
  }

  /** Whether the button went down since the last update. */
  public boolean wasPressed(Button button) {
    return has(down & ~wasDown, button);
  }

  /** Whether the button came up since the last update. */
  public boolean wasReleased(Button button) {
    return has(wasDown & ~down, button);
  }

  /** Whether the button has been down for {@link #HOLD_TIME}. */
  public boolean isHeld(Button button) {
    return downTime(button) >= HOLD_TIME;
  }

  /** For how many milliseconds the button has been down; 0 if it is up. */
  public int downTime(Button button) {
    return downTimes[button.ordinal()];
  }

  /** -1 while only the first button is down, 1 while only the second is, and otherwise 0. */
  public int axis(Button negative, Button positive) {
    return (isDown(positive) ? 1 : 0) - (isDown(negative) ? 1 : 0);
  }

  /** The slider, from 0 at the bottom to 255 at the top. */
  public int slider() {
    return slider;
  }

  /** The pointer's column. */
  public int pointerX() {
    return pointerX;
  }

  /** The pointer's row. */
  public int pointerY() {
    return pointerY;
  }

  /** How far the pointer was dragged to the right since the last update. */
  public int dragX() {
    return dragX;
  }

  /** How far the pointer was dragged down since the last update. */
  public int dragY() {
    return dragY;
  }

  /** Gravity's pull to the right, in Q16 g: the way that a marble on the panel would roll. */
  @Q16
  public int tiltX() {
    return tiltX;
  }

  /** Gravity's pull down the picture, in Q16 g; 1 when the screen stands upright. */
  @Q16
  public int tiltY() {
    return tiltY;
  }

  /** Gravity's pull into the panel, in Q16 g; 1 when it lies face up, and with no sensor. */
  @Q16
  public int tiltZ() {
    return tiltZ;
  }

  /** The angle by which the right edge is below the left, with 65536 to the turn. */
  @Angle
  public int roll() {
    return Fixed.atan2(tiltX, Fixed.isqrt((long) tiltY * tiltY + (long) tiltZ * tiltZ));
  }

  /** The angle by which the top edge is raised from lying face up, with 65536 to the turn. */
  @Angle
  public int pitch() {
    return Fixed.atan2(tiltY, tiltZ);
  }

  void setTilt(int right, int down, int into) {
    tiltX = right;
    tiltY = down;
    tiltZ = into;
  }

  void advance(int elapsed, int buttons, int sliderNow, int x, int y) {
    wasDown = down;
    down = buttons;
    int kept = down & wasDown;
    for (int i = 0; i < BUTTONS; i++) {
      downTimes[i] = (kept >> i & 1) == 0 ? 0 : Math.min(downTimes[i] + elapsed, LONGEST_PRESS);
    }
    slider = Fixed.clamp(sliderNow, 0, SLIDER_TOP);
    boolean dragged = has(kept, Button.POINTER);
    dragX = dragged ? x - pointerX : 0;
    dragY = dragged ? y - pointerY : 0;
    pointerX = x;
    pointerY = y;
  }

  private static boolean has(int mask, Button button) {
    return (mask >> button.ordinal() & 1) != 0;
  }
}
