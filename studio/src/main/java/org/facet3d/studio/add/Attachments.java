package org.facet3d.studio.add;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.InputFiles;
import org.facet3d.importer.Scratch;
import org.facet3d.importer.read.ModelReader;
import org.facet3d.importer.texture.PictureReader;
import org.facet3d.studio.files.Bundle;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.files.Trash;

/**
 * Gives a model the textures, materials and buffers that were dropped on it. They are tried on a
 * copy first, and the project changes only for those that the importer then reads.
 */
final class Attachments {
  /** Enough to meet any damage, without the memory for a huge picture. */
  private static final int CHECKED_SIDE = 256;

  /** Tells a file, whether it was read from a folder or from a zip. */
  private record Content(String name, ByteBuffer bytes) {
    static Content of(String path, byte[] bytes) {
      return new Content(Names.last(path).toLowerCase(Locale.ROOT), ByteBuffer.wrap(bytes));
    }
  }

  private final Folder project;
  private final Trash trash;
  private final String model;

  Attachments(Folder project, Trash trash, String model) {
    this.project = project;
    this.trash = trash;
    this.model = model;
  }

  /** Returns the paths in the drop of the files that the model took. */
  Set<String> attach(Map<String, byte[]> dropped) throws IOException {
    dropped.forEach(Attachments::requireSound);
    Map<String, byte[]> used = new TreeMap<>(dropped);
    Set<Content> read = tryOn(dropped);
    used.entrySet().removeIf(it -> !read.contains(Content.of(it.getKey(), it.getValue())));
    if (!used.isEmpty()) {
      Map<String, byte[]> changes = changesFor(used);
      for (String path : changes.keySet()) {
        if (Files.exists(project.resolve(path))) {
          trash.keep(path, Files.readAllBytes(project.resolve(path)));
        }
      }
      project.write(changes);
    }
    return used.keySet();
  }

  /** Each file that the importer reads for the model, once it has these. */
  private Set<Content> tryOn(Map<String, byte[]> dropped) throws IOException {
    Set<Content> read = new HashSet<>();
    if (Kind.isAsset(model)) {
      return read;
    }
    Map<String, byte[]> files = new TreeMap<>();
    for (String path : pathsRead()) {
      files.put(path, Files.readAllBytes(project.resolve(path)));
    }
    files.putAll(changesFor(dropped));
    try (Scratch scratch = Scratch.create()) {
      Folder copy = new Folder(scratch.folder());
      copy.write(files);
      Path file = copy.resolve(model);
      InputFiles.watch(
          () -> ModelReader.readUpload(file, copy.root()), it -> read.add(contentOf(it)));
    }
    return read;
  }

  /** A new version takes the old one's place, wherever that is; any other goes beside the model. */
  private Map<String, byte[]> changesFor(Map<String, byte[]> dropped) throws IOException {
    if (!Kind.isZip(model)) {
      return placed(dropped, pathsRead(), Names.folder(model));
    }
    try (Scratch scratch = Scratch.create()) {
      Path copy = Files.copy(project.resolve(model), scratch.folder().resolve("model.zip"));
      try (FileSystem zip = FileSystems.newFileSystem(copy);
          Stream<Path> entries = Files.walk(zip.getPath("/"))) {
        List<String> old = entries.map(Path::toString).sorted().toList();
        for (Map.Entry<String, byte[]> file : placed(dropped, old, "/").entrySet()) {
          Files.createDirectories(zip.getPath(file.getKey()).getParent());
          Files.write(zip.getPath(file.getKey()), file.getValue());
        }
      }
      return Map.of(model, Files.readAllBytes(copy));
    }
  }

  /** The model's own is among them. */
  private List<String> pathsRead() throws IOException {
    return Bundle.readFor(project, model).stream().map(project::pathOf).sorted().toList();
  }

  private static Map<String, byte[]> placed(
      Map<String, byte[]> dropped, Collection<String> old, String home) {
    Map<String, byte[]> placed = new TreeMap<>();
    dropped.forEach(
        (path, content) -> {
          String place =
              old.stream()
                  .filter(it -> Names.last(it).equalsIgnoreCase(Names.last(path)))
                  .max(Comparator.comparing(it -> it.endsWith(path)))
                  .orElse(home + path);
          placed.put(place, content);
        });
    return placed;
  }

  private static void requireSound(String path, byte[] content) {
    if (Kind.of(path) == Kind.PICTURE && !decodes(content)) {
      throw new BadInputException(
          path + ": the picture is damaged or cut short, so nothing was changed; save it again");
    }
  }

  private static boolean decodes(byte[] picture) {
    PictureReader reader = new PictureReader(CHECKED_SIDE, (width, height) -> {});
    try {
      return reader.read(new ByteArrayInputStream(picture)).isPresent() && !reader.wasCutShort();
    } catch (IOException damaged) {
      return false;
    }
  }

  private static Content contentOf(Path file) {
    try {
      return Content.of(file.getFileName().toString(), Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
