package org.facet3d.boards.project;

import static org.facet3d.testing.Images.pixels;

import org.facet3d.desktop.Stage;
import org.facet3d.engine.Viewer;

/** Does on the desktop what a model's project does on a board. */
public final class ViewerScene {
  private ViewerScene() {}

  /** The picture once the scene has been left to turn for a while. */
  public static int[] pixelsAfter(int milliseconds, Stage stage) {
    stage.advance(milliseconds / 1000.0);
    double degrees = 360.0 / 65536;
    stage.orbit((Viewer.DEFAULT_YAW + 8 * milliseconds) * degrees, Viewer.DEFAULT_PITCH * degrees);
    return pixels(stage.draw());
  }
}
