package org.facet3d.app;

import org.facet3d.canvas.Painter;
import org.facet3d.engine.Display;
import org.facet3d.engine.frame.Trimmer;

/** Turns an update's drawing into pixels. An app without 3D thus links no renderer. */
interface AppStage {
  /** Draws a frame, with the list's first {@code behind} entries behind any scene. */
  void draw(Display display, int behind);

  void setTrimmer(Trimmer trimmer);

  void setBackground(int rgb);

  void setBackdrop(Painter painter);
}
