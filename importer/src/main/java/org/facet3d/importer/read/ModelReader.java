package org.facet3d.importer.read;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.read.io.Damage;
import org.facet3d.importer.read.io.ModelFile;

/**
 * Reads a model file of any format that Facet knows. A model that is returned has at least one
 * triangle, valid indices and finite numbers; any other outcome is a {@link BadInputException}.
 */
public final class ModelReader {
  /** How the refusal of a file of clips starts, if no character is at hand for them. */
  public static final String ONLY_CLIPS = ClipFiles.ONLY_CLIPS;

  private ModelReader() {}

  /** Reads a model with the materials and textures that it names. */
  public static Model read(Path file) {
    return read(file, ReadOptions.DEFAULT);
  }

  /** Reads a model as the options say. */
  public static Model read(Path path, ReadOptions options) {
    Optional<Path> upload = options.folder();
    String name =
        upload
            .map(root -> root.toAbsolutePath().relativize(path.toAbsolutePath()))
            .orElse(path)
            .toString();
    String prefix = Damage.printable(name) + ": ";
    try {
      if (!Files.isRegularFile(path)) {
        throw new BadInputException(
            Files.isDirectory(path)
                ? "it is a folder; name the model file in it"
                : "there is no such file; check the path");
      }
      ModelFile file = new ModelFile(path, options.companionsOf(path), options.progress());
      Model own = Readers.read(file, options);
      Model character =
          BorrowedClips.holdsOnlyClips(own) ? ClipFiles.onCharacter(own, file, options) : own;
      Model model = Soundness.ensure(ClipFiles.addNamed(character, file, options), file);
      options.progress().report(ModelFile.STAGE, 1);
      return model;
    } catch (BadInputException e) {
      throw new BadInputException(prefix + e.getMessage(), e);
    } catch (AccessDeniedException e) {
      throw new BadInputException(
          prefix
              + "reading "
              + Damage.quote(e.getFile())
              + " is not allowed; check its permissions",
          e);
    } catch (IOException e) {
      throw new BadInputException(prefix + "it cannot be read (" + e.getMessage() + ")", e);
    } catch (OutOfMemoryError e) {
      throw new BadInputException(
          prefix + "it does not fit in the memory that Java was given; raise that with -Xmx", e);
    }
  }

  /**
   * Reads a model that came from someone else and may use no file outside a folder. Messages name
   * the file by its path within that folder.
   */
  public static Model readUpload(Path file, Path folder) {
    return read(file, ReadOptions.DEFAULT.within(folder));
  }
}
