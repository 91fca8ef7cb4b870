package org.facet3d.engine;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;

class LayersTest {
  /** The last is the public API, in the package that holds the others. */
  private static final List<String> BOTTOM_TO_TOP =
      List.of(
          "asset",
          "geometry",
          "raster",
          "shade",
          "effect",
          "matcap",
          "sky",
          "shadow",
          "lines",
          "frame",
          "scene",
          "engine");

  private static final Pattern USE =
      Pattern.compile("org\\.facet3d\\.engine\\.(?:([a-z]+)\\.)?[A-Z]");

  @Test
  void eachLayerUsesOnlyThoseBelowIt() throws IOException {
    List<Path> files;
    try (Stream<Path> all =
        Files.walk(Checkout.root().resolve("engine/src/main/java/org/facet3d/engine"))) {
      files = all.filter(Files::isRegularFile).toList();
    }
    int uses = 0;
    for (Path file : files) {
      int level = BOTTOM_TO_TOP.indexOf(file.getParent().getFileName().toString());
      assertTrue(level >= 0, file + " is in no layer; give its package a place above");
      for (Matcher use = USE.matcher(Files.readString(file)); use.find(); uses++) {
        String layer = use.group(1) == null ? "engine" : use.group(1);
        assertTrue(BOTTOM_TO_TOP.indexOf(layer) <= level, file.getFileName() + " uses " + layer);
      }
    }
    assertTrue(uses > 100);
  }
}
