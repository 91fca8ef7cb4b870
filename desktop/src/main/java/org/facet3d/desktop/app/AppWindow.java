package org.facet3d.desktop.app;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.facet3d.importer.BadInputException;

/** Plays an app in a window, with keys for its buttons and the mouse for its pointer. */
public final class AppWindow {
  private static final String KEYS =
      "Buttons: arrows, Z for A, X for B.   Slider: wheel, + and -.   Tilt: I J K L.   Esc ends.";

  private final AppView view;
  private JFrame frame;
  private volatile boolean closed;

  private AppWindow(AppView view) {
    this.view = view;
  }

  /** Runs an app on the calling thread until it ends or its window is closed. */
  public static void play(CompiledApp app, AppPanel panel, Consumer<List<String>> warn) {
    Rectangle desktop = desktop();
    AppWindow window = new AppWindow(new AppView(panel, desktop.width, desktop.height));
    try (DesktopHardware hardware = new DesktopHardware(app.file(), warn);
        AppRunner runner = new AppRunner(app, panel, app.settingsFor(panel), hardware)) {
      warn.accept(runner.files().warnings());
      SwingUtilities.invokeLater(() -> window.open(app.type().getSimpleName()));
      try {
        Pacing.run(app.pace(), elapsed -> window.step(runner, elapsed));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      } finally {
        SwingUtilities.invokeLater(() -> window.frame.dispose());
      }
    }
  }

  private static Rectangle desktop() {
    String refusal = "there is no screen for a window; use --frames 100 -o out.gif for a picture";
    try {
      if (GraphicsEnvironment.isHeadless()) {
        throw new BadInputException(refusal);
      }
      return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    } catch (AWTError | UnsatisfiedLinkError e) {
      throw new BadInputException(refusal, e);
    }
  }

  private void open(String title) {
    frame = new JFrame(title);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            closed = true;
          }
        });
    frame.add(view);
    frame.add(new JLabel(KEYS, SwingConstants.CENTER), "South");
    frame.pack();
    frame.setLocationByPlatform(true);
    frame.setVisible(true);
    view.requestFocusInWindow();
  }

  private boolean step(AppRunner runner, int elapsed) {
    boolean running = runner.step(view.takeControls(), view.sensors(), elapsed);
    view.show(runner.picture());
    return running && !closed && !view.wasEscaped();
  }
}
