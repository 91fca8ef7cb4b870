package org.facet3d.importer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/** A private temporary folder that is removed, with all in it, when closed. */
public record Scratch(Path folder) implements AutoCloseable {
  /** Makes an empty folder. */
  public static Scratch create() throws IOException {
    return new Scratch(Files.createTempDirectory("facet-"));
  }

  /** Writes texts by their paths from this folder. */
  public void write(Map<String, String> files) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path target = folder.resolve(file.getKey());
      Files.createDirectories(target.getParent());
      Files.writeString(target, file.getValue());
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
