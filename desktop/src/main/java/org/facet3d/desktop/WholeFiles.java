package org.facet3d.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.InputFiles;

/** Reads a user's file into memory. */
public final class WholeFiles {
  private WholeFiles() {}

  /** A file's bytes. One of more than the maximum is refused, unread, with the given words. */
  public static byte[] read(Path file, long maxBytes, String tooLarge) {
    try {
      if (Files.isDirectory(file)) {
        throw new BadInputException(file + ": it is a folder; name a file in it");
      }
      if (Files.size(file) > maxBytes) {
        throw new BadInputException(file + ": " + tooLarge);
      }
      return Files.readAllBytes(InputFiles.note(file));
    } catch (IOException e) {
      throw new BadInputException(OutputFiles.describe(e) + "; check the path", e);
    }
  }
}
