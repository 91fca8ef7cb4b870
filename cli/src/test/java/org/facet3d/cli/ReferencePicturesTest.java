package org.facet3d.cli;

import static org.facet3d.cli.Outcome.facet;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.facet3d.testing.PictureMatch;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compares {@code render} with pictures drawn by three.js. */
class ReferencePicturesTest {
  private static final double ALLOWED_FRACTION = 0.01;

  @TempDir private Path folder;

  @TestFactory
  Stream<DynamicTest> everyPictureMatches() {
    return Shared.table("reference/pictures.tsv").stream()
        .map(row -> dynamicTest(row.get("name"), () -> compare(row)));
  }

  private void compare(Map<String, String> row) throws IOException {
    String name = row.get("name");
    Path picture = folder.resolve(name + ".png");
    List<Object> arguments = new ArrayList<>();
    arguments.addAll(
        List.of("render", Shared.path("reference/" + row.get("model")), "-o", picture));
    arguments.addAll(List.of("--size", "240x320", "--shading", "unlit", "--sides", "file"));
    arguments.addAll(List.of("--mipmaps", "off"));
    arguments.addAll(List.of("--background", "FF00FF", "--texture-size", "1024"));
    for (String option : List.of("yaw", "pitch", "distance", "clip", "time")) {
      if (!row.get(option).equals("-")) {
        arguments.addAll(List.of("--" + option, row.get(option)));
      }
    }
    facet(arguments.toArray()).assertDone();
    PictureMatch match =
        PictureMatch.of(
            Shared.path("reference/pictures/" + name + ".png"), ImageIO.read(picture.toFile()));
    assertTrue(match.isWithin(ALLOWED_FRACTION), name + ": " + match);
  }
}
