package org.facet3d.app;

import org.facet3d.canvas.DrawList;
import org.facet3d.canvas.Painter;
import org.facet3d.engine.Display;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.frame.Trimmer;

/** Draws frames that have a scene, with the update's 2D behind it and in front. */
final class SceneStage implements AppStage {
  final Renderer renderer;
  private final Scene scene;
  private final DrawList list;
  private final Layer back;
  private final Layer front;

  SceneStage(Settings settings, DrawList list, Scene scene, int moreOptions) {
    this.list = list;
    this.scene = scene;
    int options =
        moreOptions
            | (settings.highByteFirst ? Renderer.HIGH_BYTE_FIRST : 0)
            | (settings.twoStrips ? Renderer.TWO_STRIPS : 0)
            | (settings.twoWorkers ? Renderer.TWO_WORKERS : 0);
    renderer = new Renderer(settings.width, settings.height, settings.bufferBytes, options);
    back = new Layer(list, true);
    front = new Layer(list, false);
  }

  @Override
  public void draw(Display display, int behind) {
    Painter backdrop = scene.backdrop();
    Painter overlay = scene.overlay();
    scene.setBackdrop(back.around(backdrop, 0, behind));
    scene.setOverlay(front.around(overlay, behind, list.count()));
    renderer.draw(scene, display);
    scene.setBackdrop(backdrop);
    scene.setOverlay(overlay);
  }

  @Override
  public void setTrimmer(Trimmer trimmer) {
    renderer.setTrimmer(trimmer);
  }

  @Override
  public void setBackdrop(Painter painter) {
    scene.setBackdrop(painter);
  }

  @Override
  public void setBackground(int rgb) {
    scene.setBackground(rgb);
  }
}
