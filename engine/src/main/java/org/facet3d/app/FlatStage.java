package org.facet3d.app;

import org.facet3d.canvas.Canvas;
import org.facet3d.canvas.DrawList;
import org.facet3d.canvas.Painter;
import org.facet3d.engine.Display;
import org.facet3d.engine.StripSender;
import org.facet3d.engine.frame.Trimmer;
import org.facet3d.engine.raster.Strip;
import org.facet3d.math.Colors;

/** Draws frames that have no 3D, strip by strip. */
final class FlatStage implements AppStage {
  private final DrawList list;
  private final Canvas canvas;
  private final int rows;
  private final Strip strip;
  private int background;
  private Painter backdrop;

  /** Null while whole strips are sent. */
  private Trimmer trimmer;

  /** Where the last trimmed frame went. */
  private Display shownOn;

  FlatStage(Settings settings, DrawList list) {
    this.list = list;
    canvas = new Canvas(settings.width, settings.height);
    int fitting = settings.bufferBytes / ((settings.twoStrips ? 4 : 2) * settings.width);
    rows = Math.max(1, Math.min(settings.height, fitting));
    int bytes = Strip.bufferBytes(settings.width, rows);
    strip =
        new Strip(
            settings.width,
            new byte[bytes],
            settings.twoStrips ? bytes : 0,
            settings.highByteFirst);
    strip.hasDepths = false;
  }

  @Override
  public void draw(Display display, int behind) {
    display.beginFrame();
    strip.beginFrame(rows, Colors.rgb565(background));
    if (trimmer != null) {
      trimmer.beginFrame(display == shownOn, Colors.rgb565(background));
      shownOn = display;
    }
    for (int top = 0; top < canvas.height(); top += rows) {
      strip.capacity = Math.min(rows, canvas.height() - top);
      strip.begin(top, strip.capacity);
      strip.touchColor(0, Strip.ALL_GROUPS);
      canvas.bind(strip.color, top, strip.capacity, strip.highByteFirst);
      if (backdrop != null) {
        canvas.resetPen();
        backdrop.paint(canvas);
      }
      list.replay(canvas, 0, list.count());
      if (trimmer != null) {
        trimmer.trim(strip);
      }
      StripSender.send(strip, display);
    }
    display.await();
    display.endFrame();
  }

  @Override
  public void setTrimmer(Trimmer trimmer) {
    this.trimmer = trimmer;
  }

  @Override
  public void setBackdrop(Painter painter) {
    backdrop = painter;
  }

  @Override
  public void setBackground(int rgb) {
    background = rgb;
  }
}
