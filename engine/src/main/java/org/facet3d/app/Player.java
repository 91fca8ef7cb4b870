package org.facet3d.app;

import org.facet3d.device.Internal;
import org.facet3d.device.Q16;
import org.facet3d.engine.Display;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.frame.Trimmer;
import org.facet3d.math.Fixed;

/**
 * Runs an app, for a board or the desktop: make the player, then for each frame set the controls,
 * update and draw, about 50 times a second.
 */
public final class Player {
  /** The shapes and characters that one update may draw, unless the app asks for more. */
  public static final int DEFAULT_DRAWINGS = 256;

  /**
   * The maximum number of milliseconds that one update is told of, so that a stall does not become
   * a leap.
   */
  public static final int LONGEST_STEP = 250;

  private final App app;
  private final Device device;
  private int buttons;

  /** Buttons that have been down since the last update, so that no short tap is lost. */
  private int tapped;

  private int slider = (Input.SLIDER_TOP + 1) / 2;
  private int pointerX;
  private int pointerY;
  private boolean ended;

  /** Null while whole strips are sent. */
  private Trimmer trimmer;

  /** Makes the player and runs the app's begin. The store may be null if it opens no files. */
  public Player(App app, Store store, Settings settings) {
    this(app, store, settings, null);
  }

  /** The same on a board with a speaker, saved values or a clock. */
  public Player(App app, Store store, Settings settings, Hardware hardware) {
    this.app = app;
    device = new Device(store, settings, hardware);
    app.begin(device);
    if (store != null) {
      store.equip(device);
    }
    device.finishBeginning();
  }

  /** Gives the app's keyboard and mouse events somewhere to go. */
  public void setUsb(UsbPort port) {
    device.computer().port = port;
  }

  /** What draws the app's scene, for a board to share between two cores; null if it has none. */
  public Renderer renderer() {
    return device.renderer();
  }

  /** Sends only what was drawn in this frame or the last; see {@link Renderer#sendOnlyDrawn}. */
  public void sendOnlyDrawn() {
    trimmer = device.sendOnlyDrawn();
  }

  /** Sends all of the next frame, as is needed after something else has drawn on the panel. */
  public void invalidate() {
    if (trimmer != null) {
      trimmer.invalidate();
    }
  }

  /** Says which buttons are down: from bit 0, up, down, left, right, A, B and the pointer. */
  public void setButtons(int mask) {
    tapped |= mask & ~buttons;
    buttons = mask;
  }

  /** Says where the slider is, from 0 at the bottom to 255. It starts in the middle. */
  public void setSlider(int position) {
    slider = position;
  }

  /** Says which pixel the pointer is on. */
  public void setPointer(int x, int y) {
    pointerX = x;
    pointerY = y;
  }

  /** Says which way gravity pulls, in Q16 g: to the picture's right, down it, and into it. */
  public void setTilt(@Q16 int right, @Q16 int down, @Q16 int into) {
    device.input().setTilt(right, down, into);
  }

  /** Says what the board's clock reads, in seconds since midnight; below 0 if it has none. */
  public void setClock(int seconds) {
    device.timeOfDay.follow(seconds);
  }

  /**
   * Runs the app's update.
   *
   * @param elapsed the milliseconds since the last update
   * @return false once the app has ended
   */
  public boolean update(int elapsed) {
    if (ended) {
      return false;
    }
    int step = Fixed.clamp(elapsed, 0, LONGEST_STEP);
    device.input().advance(step, buttons | tapped, slider, pointerX, pointerY);
    tapped = 0;
    device.advance(step, Math.max(elapsed, 0));
    app.update(device);
    device.saved().advance(step);
    if (device.exiting) {
      end();
    }
    return !ended;
  }

  /** Draws what the last update asked for. */
  public void draw(Display display) {
    device.draw(display);
  }

  /** Runs the app's end, unless it has run, and releases any keys that the app holds down. */
  public void end() {
    if (!ended) {
      ended = true;
      app.end(device);
      device.computer().releaseAll();
      device.speaker().stop();
      device.saved().write();
    }
  }

  /** How many of the last update's shapes and characters found no room, and were left out. */
  public int droppedDrawings() {
    return device.list.dropped();
  }

  /** Whether anything has been drawn since the last update started, or before the first. */
  @Internal
  public boolean hasDrawings() {
    return device.list.count() > 0;
  }

  /** Whether the last update drew more different sprites and wireframes than one may. */
  @Internal
  public boolean isOutOfFigures() {
    return device.list.isOutOfFigures();
  }
}
