package org.facet3d.examples.look;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.function.ObjIntConsumer;
import org.facet3d.desktop.Png;
import org.facet3d.desktop.Stage;

/** Six pictures in two rows, for the manual. */
final class Sheet {
  private static final int WIDTH = 280;
  private static final int HEIGHT = 180;

  private Sheet() {}

  /** Writes a sheet, given how to set the stage for the picture of each number. */
  static void write(Path file, ObjIntConsumer<Stage> setUp) {
    BufferedImage sheet = new BufferedImage(3 * WIDTH, 2 * HEIGHT, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 6; i++) {
      Stage stage = new Stage(WIDTH, HEIGHT);
      setUp.accept(stage, i);
      sheet.getRaster().setRect(i % 3 * WIDTH, i / 3 * HEIGHT, stage.draw().getRaster());
    }
    Png.write(sheet, file);
  }
}
