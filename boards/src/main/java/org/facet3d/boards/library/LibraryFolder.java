package org.facet3d.boards.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.facet3d.boards.SampleModel;
import org.facet3d.boards.Zips;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.SourceFiles;

/** Writes the C library into a folder, or brings the one that is there up to date. */
public final class LibraryFolder {
  /** The archive in the folder, for Arduino's "Add .ZIP Library". */
  public static final String ZIP = "Facet.zip";

  private static final String LICENSE = "LICENSE";

  /** A fixed date makes the same library give the same archive. */
  private static final LocalDateTime ZIP_DATE = LocalDateTime.of(2027, 1, 1, 0, 0);

  /** Each needs its own copy of the car, since a sketch can include only from its own folder. */
  private static final List<String> CAR_EXAMPLES = List.of("Viewer", "Tutorial");

  private LibraryFolder() {}

  /** As {@link #write(Path, SourceFiles)}, without force. */
  public static void write(Path folder) {
    write(folder, new SourceFiles(false));
  }

  /**
   * Writes the library and its zip, and removes files of an older library that would otherwise be
   * compiled with it.
   */
  public static void write(Path folder, SourceFiles writer) {
    Map<String, byte[]> files = new TreeMap<>();
    CLibrary.files().forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    ModelAsset car = ModelAsset.load(SampleModel.file());
    byte[] header = new CAsset("car", car.bytes(), car.credits()).header().getBytes(UTF_8);
    CAR_EXAMPLES.forEach(example -> files.put("examples/" + example + "/car.h", header));
    files.put(ZIP, Zips.of("Facet", files, ZIP_DATE));
    // The folder may be another project's, whose licence is not source but must stay.
    if (Files.exists(folder.resolve(LICENSE))) {
      files.remove(LICENSE);
    }
    writer.writeFolder(folder, files);
    writer.removeStale(
        folder.resolve("src"),
        name -> name.matches("facet\\w*\\.[ch]") && !files.containsKey("src/" + name));
  }
}
