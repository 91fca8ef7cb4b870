package org.facet3d.importer.read;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Clip;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.read.io.Companions;
import org.facet3d.importer.read.io.Damage;
import org.facet3d.importer.read.io.Format;
import org.facet3d.importer.read.io.ModelFile;

/** Brings together a character and the files that hold its clips. */
final class ClipFiles {
  private static final int MAX_TRIED = 100;

  static final String ONLY_CLIPS = "it holds only clips";

  private ClipFiles() {}

  /** A character, with the clips of the files that the user named after its own. */
  static Model addNamed(Model character, ModelFile file, ReadOptions options) throws IOException {
    BorrowedClips borrowed = new BorrowedClips(character);
    List<Clip> clips = new ArrayList<>(character.clips());
    for (Path path : options.clipFiles()) {
      String name = Damage.quote(path.toString());
      if (!Files.isRegularFile(path)) {
        throw new BadInputException("there is no file of clips " + name + "; check the path");
      }
      Model lender;
      try {
        lender = readQuietly(path, options.companionsOf(path), options);
      } catch (BadInputException e) {
        throw e.in(name);
      }
      if (!borrowed.suits(lender)) {
        throw new BadInputException(
            name + " has no clip for this model's bones; export the clip for the same character");
      }
      clips.addAll(borrowed.from(lender, path));
    }
    return character.withClips(clips);
  }

  /**
   * A character, with the clips of those files that hold nothing else and suit it.
   *
   * @param others from which the files that were used are removed
   */
  static Model addSuiting(Model character, List<Path> others, ModelFile file, ReadOptions options)
      throws IOException {
    BorrowedClips borrowed = new BorrowedClips(character);
    List<Clip> clips = new ArrayList<>(character.clips());
    for (Path path :
        others.stream().sorted().limit(character.skins().isEmpty() ? 0 : MAX_TRIED).toList()) {
      Optional<Model> lender =
          tryToRead(path, file, options)
              .filter(BorrowedClips::holdsOnlyClips)
              .filter(borrowed::suits);
      if (lender.isPresent()) {
        clips.addAll(borrowed.from(lender.get(), path));
        others.remove(path);
      }
    }
    return character.withClips(clips);
  }

  /** For a file of nothing but clips, the one character beside it that they suit, playing them. */
  static Model onCharacter(Model lender, ModelFile file, ReadOptions options) throws IOException {
    List<Path> characters = new ArrayList<>();
    for (Path path :
        file.companions.siblings(Companions.Sought.CHARACTER).stream().limit(MAX_TRIED).toList()) {
      if (tryToRead(path, file, options)
          .filter(other -> other.triangleCount() > 0 && new BorrowedClips(other).suits(lender))
          .isPresent()) {
        characters.add(path);
      }
    }
    if (characters.size() != 1) {
      throw new BadInputException(
          ONLY_CLIPS
              + ", and "
              + (characters.isEmpty() ? "no character" : "more than one character")
              + " beside it suits them; name the character as the model, and this file with"
              + " --clips");
    }
    Path path = characters.get(0);
    file.warn(
        "The file holds only clips, so they play on "
            + Damage.quote(path.getFileName().toString())
            + ", which lies beside it.");
    Model character = Readers.read(file.inner(path, file.companions.forSibling(path)), options);
    return character.withClips(new BorrowedClips(character).from(lender, file.path));
  }

  /** A neighbour that cannot be read is no fault of the file that the user named. */
  private static Optional<Model> tryToRead(Path path, ModelFile file, ReadOptions options)
      throws IOException {
    try {
      return Readers.formatOf(path) == Format.FBX
          ? Optional.of(readQuietly(path, file.companions.forSibling(path), options))
          : Optional.empty();
    } catch (BadInputException | AccessDeniedException e) {
      return Optional.empty();
    }
  }

  private static Model readQuietly(Path path, Companions companions, ReadOptions options)
      throws IOException {
    return Readers.read(new ModelFile(path, companions, Progress.SILENT), options);
  }
}
