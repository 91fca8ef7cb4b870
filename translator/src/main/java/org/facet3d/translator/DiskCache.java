package org.facet3d.translator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.facet3d.translator.source.Hashes;

/**
 * Files that are slow to make, named by a hash of all that went into them. Processes may share the
 * folder. A file is dropped after a week without use.
 *
 * @param folder holds nothing else, and is made if need be
 */
public record DiskCache(Path folder) {
  private static final Duration KEPT_UNUSED = Duration.ofDays(7);

  /** Writes a file's content. */
  public interface Maker {
    /** Fills a file that exists and is empty. */
    void write(Path file) throws IOException;
  }

  /**
   * The file for some inputs, made only if it is not there.
   *
   * @param name ends the file's name
   * @param inputs everything that its content depends on
   */
  public Path file(String name, List<String> inputs, Maker maker) throws IOException {
    Path cached = folder.resolve(Hashes.of(inputs) + "-" + name);
    if (Files.exists(cached)) {
      return Files.setLastModifiedTime(cached, FileTime.from(Instant.now()));
    }
    dropUnused();
    Path partial = Files.createTempFile(folder, "partial", name);
    try {
      maker.write(partial);
      return Files.move(partial, cached, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private void dropUnused() throws IOException {
    long oldest = Instant.now().minus(KEPT_UNUSED).toEpochMilli();
    try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
      for (Path file : files.toList()) {
        // A file that is absent has no age: another process's linker may be about to make it anew.
        long used = file.toFile().lastModified();
        if (used != 0 && used < oldest) {
          Files.deleteIfExists(file);
        }
      }
    }
  }
}
