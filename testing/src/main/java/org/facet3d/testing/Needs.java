package org.facet3d.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a test needs from outside the checkout. Without it the test is skipped, or fails in CI. */
public final class Needs {
  private Needs() {}

  /** Needs a program on the PATH, such as a cross compiler. */
  public static void program(String name) {
    programFile(name);
  }

  /** As {@link #program}, and gives its file. */
  public static Path programFile(String name) {
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    that(found.isPresent(), name + " is not installed; scripts/test installs it");
    return found.orElseThrow();
  }

  /** Needs a TrueType font with kerning, Cyrillic and the widths of Arial, and gives its file. */
  public static Path font() {
    Path file = Path.of("/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf");
    that(Files.exists(file), "fonts-liberation is not installed; scripts/test installs it");
    return file;
  }

  /** Needs {@code present} to be true; {@code otherwise} says what is missing. */
  public static void that(boolean present, String otherwise) {
    if ("true".equals(System.getenv("CI"))) {
      assertTrue(present, otherwise);
    } else if (!present) {
      System.err.println("Skipped: " + otherwise);
    }
    assumeTrue(present, otherwise);
  }
}
