package org.facet3d.desktop.scenes;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Stage;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Shading;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.read.Sides;
import org.facet3d.importer.texture.Picture;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole lit scenes against pictures that were computed in doubles. */
class WorldsTest {
  private static final int WIDTH = 240;
  private static final int HEIGHT = 320;

  @ParameterizedTest
  @CsvSource({"dungeon, 6.0", "town, 8.0", "hills, 4.5", "rock, 5.0", "crates, 6.5", "kit, 7.0"})
  void pictureErrorIsSmall(String name, double max) throws IOException {
    Map<String, String> world = world(name);
    Stage stage = stageOf(name, Shading.valueOf(world.get("shading").toUpperCase(Locale.ROOT)));

    double error = errorOf(stage, world);

    assertTrue(error <= max, "the error is " + error);
  }

  @ParameterizedTest
  @CsvSource({
    "dungeon, FULL, 4.6",
    "town, FULL, 4.6",
    "hills, FULL, 4.6",
    "rock, FULL, 4.6",
    "crates, FULL, 4.6",
    "kit, FULL, 4.6",
    "kit, EDGES, 5.5"
  })
  void antialiasingMakesItSmaller(String name, Antialiasing mode, double max) throws IOException {
    Map<String, String> world = world(name);
    Stage stage = stageOf(name, Shading.valueOf(world.get("shading").toUpperCase(Locale.ROOT)));
    stage.setAntialiasing(mode);

    double error = errorOf(stage, world);

    assertTrue(error <= max, "the error is " + error);
  }

  /** The road could show through the long, thin rails. */
  @Test
  void hiddenSurfacesStayHidden() {
    Model model = new ModelLoader().sides(Sides.FILE).readWhole(Shared.path("worlds/kit.obj"));
    Stage stage = stageOf("kit", Shading.UNLIT);
    for (int yaw = 45; yaw < 360; yaw += 101) {
      stage.orbit(yaw, 35, 0.9);
      int[] drawn = Picture.of(stage.draw()).argb();
      int[] exact = new ExactRender(WIDTH, HEIGHT, yaw, 35, 0.9).draw(model);
      int strays = 0;

      for (int y = 1; y < HEIGHT - 1; y++) {
        for (int x = 1; x < WIDTH - 1; x++) {
          strays += strays(drawn, exact, y * WIDTH + x) ? 1 : 0;
        }
      }
      assertTrue(strays <= 20, strays + " pixels at yaw " + yaw);
    }
  }

  /** Whether a channel lies over 32 levels outside its range in the exact pixels around. */
  private static boolean strays(int[] drawn, int[] exact, int at) {
    for (int shift = 0; shift < 24; shift += 8) {
      int min = 255;
      int max = 0;
      for (int i = 0; i < 9; i++) {
        int level = exact[at + (i / 3 - 1) * WIDTH + i % 3 - 1] >> shift & 0xFF;
        min = Math.min(min, level);
        max = Math.max(max, level);
      }
      int level = drawn[at] >> shift & 0xFF;
      if (level < min - 32 || level > max + 32) {
        return true;
      }
    }
    return false;
  }

  /** The root mean square difference from the ideal frames, in levels. */
  private static double errorOf(Stage stage, Map<String, String> world) throws IOException {
    double squares = 0;
    for (String frame : new String[] {"02", "11"}) {
      stage.orbit(
          22.5 * Integer.parseInt(frame),
          Double.parseDouble(world.get("pitch")),
          Double.parseDouble(world.get("distance")));
      int[] drawn = Picture.of(stage.draw()).argb();
      String file = "worlds/ideal/" + world.get("scene") + "-" + frame + ".png";
      int[] ideal = Picture.of(ImageIO.read(Shared.path(file).toFile())).argb();
      for (int i = 0; i < 3 * drawn.length; i++) {
        int shift = 8 * (i % 3);
        squares += Math.pow((drawn[i / 3] >> shift & 0xFF) - (ideal[i / 3] >> shift & 0xFF), 2);
      }
    }
    return Math.sqrt(squares / (2 * 3 * WIDTH * HEIGHT));
  }

  private static Stage stageOf(String name, Shading shading) {
    Stage stage = new Stage(WIDTH, HEIGHT);
    stage.setBackground(0);
    stage.setLight(0.4, 0.7, 0.6, 0.3, 0.7);
    stage.add(
        new ModelLoader()
            .sides(Sides.FILE)
            .shading(shading)
            .load(Shared.path("worlds/" + name + ".obj")));
    return stage;
  }

  private static Map<String, String> world(String name) {
    return Shared.table("worlds/scenes.tsv").stream()
        .filter(row -> row.get("scene").equals(name))
        .findFirst()
        .orElseThrow();
  }
}
