package org.facet3d.pi4j;

import com.pi4j.io.gpio.digital.DigitalInput;
import java.util.EnumMap;
import java.util.Map;
import org.facet3d.app.Button;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.Controls;
import org.facet3d.desktop.app.Pacing;
import org.facet3d.display.MonoDisplay;
import org.facet3d.display.MonoLayout;
import org.facet3d.display.SwappedDisplay;
import org.facet3d.engine.Display;
import org.facet3d.panel.Glass;

/** Plays an app on a panel's driver, with buttons on a Raspberry Pi's pins. */
public final class PiPlayer implements AutoCloseable {
  private static final int SWAPPED_ROWS = 64;

  private final CompiledApp app;
  private final AppRunner runner;
  private final Display display;
  private final Map<Button, DigitalInput> pins = new EnumMap<>(Button.class);

  private PiPlayer(CompiledApp app, AppPanel panel, Display display) {
    this.app = app;
    this.display = display;
    runner = new AppRunner(app, panel);
  }

  /** Begins an app on a colour driver, which was made with this glass and has begun. */
  public static PiPlayer onTft(CompiledApp app, Display driver, Glass glass) {
    AppPanel panel =
        AppPanel.ofPanel(glass.width, glass.height, Panel.RGB565, glass.rotation & 1).upright();
    return new PiPlayer(app, panel, new SwappedDisplay(driver, panel.width(), SWAPPED_ROWS));
  }

  /** Begins an app on a one-bit driver, which was made with this glass and has begun. */
  public static PiPlayer onOled(CompiledApp app, Display driver, Glass glass) {
    AppPanel panel = AppPanel.ofPanel(glass.width, glass.height, Panel.MONO, glass.rotation & 1);
    Display mono = new MonoDisplay(driver, glass.width, glass.height, MonoLayout.PAGES);
    return new PiPlayer(app, panel, panel.turnedFor(mono));
  }

  /** Reads a button from a pin that is pulled up, and low while it is pressed. */
  public void connect(Button button, DigitalInput pin) {
    pins.put(button, pin);
  }

  /**
   * Reads the buttons, updates the app and sends a frame.
   *
   * @param elapsed the milliseconds since the last step
   * @return false once the app has ended itself
   */
  public boolean step(int elapsed) {
    Controls controls = Controls.AT_REST;
    for (Map.Entry<Button, DigitalInput> pin : pins.entrySet()) {
      controls = controls.with(pin.getKey(), pin.getValue().isLow());
    }
    boolean running = runner.step(controls, elapsed);
    runner.draw(display);
    return running;
  }

  /** Steps at the app's pace, or as fast as the bus allows, until the app ends itself. */
  public void play() throws InterruptedException {
    Pacing.run(app.pace(), this::step);
  }

  /** Runs the app's end. */
  @Override
  public void close() {
    runner.close();
  }
}
