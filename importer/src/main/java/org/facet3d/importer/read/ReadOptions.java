package org.facet3d.importer.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.read.io.Companions;

/**
 * How a model file is read.
 *
 * @param clipFiles files whose clips are added to the model's own, by the names of their nodes
 * @param folder for a file that came from someone else, the folder outside which it may use
 *     nothing. Messages name the file by its path within that folder.
 */
public record ReadOptions(
    Sides sides, List<Path> clipFiles, Optional<Path> folder, Progress progress) {
  /** For a file of the user's own. */
  public static final ReadOptions DEFAULT =
      new ReadOptions(Sides.AUTO, List.of(), Optional.empty(), Progress.SILENT);

  /** These options with other sides. */
  public ReadOptions with(Sides newSides) {
    return new ReadOptions(newSides, clipFiles, folder, progress);
  }

  /** These options, with the clips of some other files. */
  public ReadOptions withClipsOf(List<Path> files) {
    return new ReadOptions(sides, List.copyOf(files), folder, progress);
  }

  /** These options for a file that may use nothing outside a folder. */
  public ReadOptions within(Path newFolder) {
    return new ReadOptions(sides, clipFiles, Optional.of(newFolder), progress);
  }

  /** These options, reporting to a listener. */
  public ReadOptions reporting(Progress listener) {
    return new ReadOptions(sides, clipFiles, folder, listener);
  }

  Companions companionsOf(Path model) throws IOException {
    return folder.isPresent() ? Companions.inProject(model, folder.get()) : Companions.near(model);
  }
}
