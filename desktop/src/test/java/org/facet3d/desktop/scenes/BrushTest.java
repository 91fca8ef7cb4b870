package org.facet3d.desktop.scenes;

import static org.facet3d.desktop.scenes.Frames.SIDE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.geom.Line2D;
import java.util.Random;
import org.facet3d.engine.Instance;
import org.facet3d.engine.LineArt;
import org.facet3d.engine.LineSet;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.engine.Sky;
import org.facet3d.math.Fixed;
import org.facet3d.shape.Shapes;
import org.junit.jupiter.api.Test;

class BrushTest {
  @Test
  void aWideLineInksEachPixelByItsDistance() {
    Scene scene = Frames.sceneOf();
    scene.camera().setOrthographic(SIDE * Fixed.ONE);
    scene.camera().orbit(0, 0, 10 * Fixed.ONE);
    LineSet lines = new LineSet(scene, 1);
    Random random = new Random(4);
    for (int i = 0; i < 40; i++) {
      int[] ends = random.ints(4, -80 * Fixed.ONE, 80 * Fixed.ONE).toArray();
      double width = random.nextInt(6, 40) / 4.0;
      boolean smooth = i % 2 == 0;
      lines.clear();
      lines.setWidth((int) (width * Fixed.ONE));
      lines.setSmooth(smooth);
      lines.addLine(ends[0], ends[1], 0, ends[2], ends[3], 0);
      Line2D line = new Line2D.Double(ends[0], ends[1], ends[2], ends[3]);
      int[] pixels = Frames.draw(scene);
      for (int at = 0; at < pixels.length; at++) {
        double x = (at % SIDE + 0.5 - SIDE / 2.0) * Fixed.ONE;
        double y = (SIDE / 2.0 - Math.floorDiv(at, SIDE) - 0.5) * Fixed.ONE;
        double inside = width / 2 - line.ptSegDist(x, y) / Fixed.ONE;
        double ink = (pixels[at] & 255) / 255.0;
        if (smooth) {
          assertEquals(Math.max(0, Math.min(inside + 0.5, 1)), ink, 0.3);
        } else if (Math.abs(inside) > 0.3) {
          assertEquals(inside > 0 ? 1 : 0, ink);
        }
      }
    }
  }

  @Test
  void wideLineArtOverASkyIsTheSameInAnyMemory() {
    Renderer ample = new Renderer(SIDE, SIDE, 100_000, 0);
    Renderer min = new Renderer(SIDE, SIDE, 0, 0);
    LineArt art = new LineArt(ample);
    art.attach(min);
    art.setSmooth(true);
    art.setWidth(9 * Fixed.ONE);
    new Sky(ample).attach(min);
    Instance box = new Instance(Shapes.box(0));
    Scene scene = Frames.sceneOf(box);
    for (int view = 0; view < 12; view++) {
      box.setShading(view % 2 == 0 ? Shading.WIRE : Shading.OUTLINE);
      scene.camera().orbit(view * 5000, view * 3000, (view + 2) * Fixed.ONE);
      assertArrayEquals(Frames.draw(scene, ample), Frames.draw(scene, min));
    }
  }
}
