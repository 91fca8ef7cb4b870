package org.facet3d.importer.read;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Scratch;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.read.io.Companions;
import org.facet3d.importer.read.io.Damage;
import org.facet3d.importer.read.io.Format;
import org.facet3d.importer.read.io.Limits;
import org.facet3d.importer.read.io.ModelFile;
import org.facet3d.importer.read.io.TextScanner;
import org.facet3d.importer.read.io.Zip;
import org.facet3d.importer.read.parts.Credits;

/** Reads the model in a ZIP archive as model sites deliver it, which may be in an inner archive. */
final class Archive {
  private static final int MAX_LEVELS = 3;
  private static final int MAX_NAMED = 5;

  private final ModelFile file;
  private final ReadOptions options;
  private final Path root;
  private final List<Path> models = new ArrayList<>();
  private final Credits licence = new Credits();
  private List<Path> innerArchives = new ArrayList<>();
  private long bytes;
  private long entries;

  private Archive(ModelFile file, ReadOptions options, Path root) {
    this.options = options;
    this.file = file;
    this.root = root;
  }

  static Model read(ModelFile file, ReadOptions options) throws IOException {
    try (Scratch scratch = Scratch.create()) {
      return new Archive(file, options, scratch.folder()).model();
    }
  }

  private Model model() throws IOException {
    unpack(file.path, root);
    for (int level = 1; level < MAX_LEVELS && models.isEmpty(); level++) {
      List<Path> archives = innerArchives;
      innerArchives = new ArrayList<>();
      for (Path archive : archives) {
        unpack(archive, archive.resolveSibling(archive.getFileName() + "-files"));
      }
    }
    sortModels();
    for (Path chosen : models) {
      ModelFile inner = file.inner(chosen, Companions.within(chosen, root, "the archive"));
      Model model = readInner(inner);
      if (!BorrowedClips.holdsOnlyClips(model)) {
        List<Path> others = new ArrayList<>(models);
        others.remove(chosen);
        model = ClipFiles.addSuiting(model, others, inner, options);
        warnOfOthers(chosen, others);
        return withLicence(model);
      }
    }
    throw new BadInputException(
        "the archive holds only clips; add the character that they are for");
  }

  private Model readInner(ModelFile inner) throws IOException {
    try {
      if (Readers.formatOf(inner.path) == Format.ZIP) {
        throw new BadInputException("it is an archive under a model's name; unpack it yourself");
      }
      return Readers.read(inner, options);
    } catch (BadInputException e) {
      throw e.in(nameOf(inner.path) + " in it");
    }
  }

  /** The richest format first, and of that the largest file. */
  private void sortModels() {
    if (models.isEmpty() && !innerArchives.isEmpty()) {
      throw new BadInputException(
          "it has more than Facet's limit of " + MAX_LEVELS + " levels of archives; unpack it");
    }
    if (models.isEmpty()) {
      throw new BadInputException("the archive holds no model; it needs one in " + Format.NAMES);
    }
    models.sort(
        Comparator.comparing((Path path) -> Format.ofName(path.toString()).orElseThrow())
            .thenComparing(path -> -path.toFile().length())
            .thenComparing(Comparator.naturalOrder()));
  }

  private void warnOfOthers(Path chosen, List<Path> others) {
    if (!others.isEmpty()) {
      file.warn(
          "The archive holds "
              + (others.size() + 1)
              + " models and "
              + nameOf(chosen)
              + " was read; unpack it to choose another, such as "
              + others.stream().limit(MAX_NAMED).map(this::nameOf).collect(Collectors.joining(", "))
              + ".");
    }
  }

  private Model withLicence(Model model) {
    return new Model(
        model.nodes(),
        model.meshes(),
        model.materials(),
        model.skins(),
        model.clips(),
        model.credits().isEmpty() ? licence.toString() : model.credits(),
        model.warnings());
  }

  private void unpack(Path archive, Path folder) throws IOException {
    try (Zip zip = new Zip(archive)) {
      bytes += zip.declaredBytes();
      entries += zip.entries.size();
      Limits.UNPACKED_BYTES.check(bytes);
      Limits.ARCHIVE_ENTRIES.check(entries);
      for (ZipEntry entry : zip.entries) {
        String name = entry.getName();
        if (name.matches("(?is)(.*[/\\\\])?(licen[cs]e|credits?|attribution)(\\.txt|\\.md)?")) {
          readLicence(new TextScanner(zip.read(entry)));
        } else if (isOfUse(name)) {
          Optional<Path> target = placeOf(name, folder);
          if (target.isPresent()) {
            write(zip, entry, target.get());
          }
        }
      }
    }
  }

  private void readLicence(TextScanner text) {
    while (text.nextLine() && text.line() < Credits.HEADER_LINES) {
      licence.addComment(text.rest());
    }
  }

  private static boolean isOfUse(String name) {
    String extension = ModelFile.extensionOf(name);
    return Format.ofName(name).isPresent()
        || Arrays.stream(Companions.Sought.values())
            .anyMatch(kind -> kind.extensions.contains(extension));
  }

  /** Builds the path a plain name at a time, so that it cannot leave the folder. */
  private Optional<Path> placeOf(String name, Path folder) {
    Path place = folder;
    for (String part : name.split("[/\\\\]+")) {
      if (part.equals("..")) {
        file.warn(Damage.quote(name) + " points outside the archive and was left out.");
        return Optional.empty();
      }
      if (part.equals("__MACOSX") || (part.startsWith(".") && !part.equals("."))) {
        return Optional.empty();
      }
      String plain = part.replaceAll("[\\p{Cc}:*?\"<>|]", "_");
      try {
        place = place.resolve(plain);
      } catch (InvalidPathException localeHasOnlyAscii) {
        place = place.resolve(plain.replaceAll("\\P{ASCII}", "?"));
      }
    }
    return Optional.of(place.normalize());
  }

  private void write(Zip zip, ZipEntry entry, Path target) throws IOException {
    try {
      Files.createDirectories(target.getParent());
      zip.unpack(entry, target);
    } catch (FileSystemException nameClashesOrIsTooLong) {
      file.warn(nameOf(target) + " could not be unpacked and was left out.");
      return;
    }
    Optional<Format> format = Format.ofName(target.toString());
    if (format.equals(Optional.of(Format.ZIP))) {
      innerArchives.add(target);
    } else if (format.isPresent()
        && (format.get() != Format.CFMESH || CfMeshJson.isNamedSo(target))) {
      models.add(target);
    }
  }

  private String nameOf(Path unpacked) {
    return Damage.quote(root.relativize(unpacked).toString());
  }
}
