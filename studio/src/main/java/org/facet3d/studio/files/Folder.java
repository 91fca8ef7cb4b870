package org.facet3d.studio.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.importer.BadInputException;

/** A folder of the user's. Every path goes through it, and none leads out, even by a link. */
public final class Folder {
  /** More than this is no project, but perhaps a home folder. */
  private static final int MAX_FILES = 2000;

  private static final int DEEPEST = 8;
  private static final Set<String> BUILD_FOLDERS = Set.of("target", "build", "node_modules");

  /**
   * A file in the folder.
   *
   * @param stamp changes whenever the file does
   */
  public record Entry(String path, Kind kind, long bytes, String stamp) {}

  private final Path root;

  /** Makes the folder if it is missing. */
  public Folder(Path root) throws IOException {
    this.root = (Files.isDirectory(root) ? root : Files.createDirectories(root)).toRealPath();
  }

  public Path root() {
    return root;
  }

  /** Where a file is or would be. Hidden files, such as git's hooks, are out of reach too. */
  public Path resolve(String path) throws IOException {
    if (path.isEmpty() || path.matches("(?s)(.*/)?[./].*|.*[\\\\\\x00].*")) {
      throw outside(path);
    }
    Path file = root.resolve(path);
    Path existing = file;
    while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.startsWith(root)) {
      existing = existing.getParent();
    }
    if (!holds(existing)) {
      throw outside(path);
    }
    return file;
  }

  /** The files by path, nearest the top first if there are too many. */
  public List<Entry> list() throws IOException {
    List<Entry> entries = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(root));
    for (int seen = 0; !folders.isEmpty() && Math.max(seen, entries.size()) < MAX_FILES; seen++) {
      for (Path child : visibleIn(folders.remove())) {
        if (!Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
          entryOf(child).ifPresent(entries::add);
        } else if (child.getNameCount() - root.getNameCount() < DEEPEST
            && !BUILD_FOLDERS.contains(child.getFileName().toString())) {
          folders.add(child);
        }
      }
    }
    return entries.stream().limit(MAX_FILES).sorted(Comparator.comparing(Entry::path)).toList();
  }

  /** The Java files in a file's folder. */
  public List<String> codeBeside(String path) throws IOException {
    return list().stream()
        .filter(it -> it.kind() == Kind.CODE && Names.folder(it.path()).equals(Names.folder(path)))
        .map(Entry::path)
        .toList();
  }

  /** The first free path among "ship.txt", "ship2.txt" and so on. */
  public String freePath(String start, String ending) {
    String path = start + ending;
    for (int n = 2; Files.exists(root.resolve(path), LinkOption.NOFOLLOW_LINKS); n++) {
      path = start + n + ending;
    }
    return path;
  }

  /** A free path like the one wanted. */
  public String freePath(String wanted) {
    return freePath(Names.folder(wanted) + Names.stem(wanted), Names.ending(wanted));
  }

  /** Writes files whole, or none of them. */
  public void write(Map<String, byte[]> files) throws IOException {
    Map<Path, byte[]> resolved = new LinkedHashMap<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      resolved.put(resolve(file.getKey()), file.getValue());
    }
    OutputFiles.write(resolved);
  }

  /** Adds a file without replacing any, and returns its path. */
  public synchronized String add(String wanted, byte[] content) throws IOException {
    String path = freePath(wanted);
    write(Map.of(path, content));
    return path;
  }

  /** Adds a model under a name, in a new folder if it has companions, and returns its path. */
  public synchronized String add(String name, Bundle bundle) throws IOException {
    return bundle.files().size() == 1
        ? add(name + Names.ending(bundle.main()), bundle.files().get(bundle.main()))
        : addFolder(name, bundle);
  }

  /** Adds files in a new folder that the list will show, and returns the main one's path. */
  public synchronized String addFolder(String name, Bundle bundle) throws IOException {
    String home = freePath(BUILD_FOLDERS.contains(name) ? name + "-files" : name, "") + "/";
    write(bundle.under(home));
    return home + bundle.main();
  }

  public synchronized void rename(String from, String to) throws IOException {
    Path target = resolve(to);
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(to + " exists already; choose another name");
    }
    List<String> folders = List.of(Names.folder(to).split("/"));
    if (folders.size() >= DEEPEST || folders.stream().anyMatch(BUILD_FOLDERS::contains)) {
      throw new BadInputException(to + " would not show in the list; choose another folder");
    }
    Files.createDirectories(target.getParent());
    Files.move(resolve(from), target);
  }

  /** Shortens the paths in a message to those within the folder. */
  public String shorten(String message) {
    return message.replace(root + File.separator, "");
  }

  public String pathOf(Path file) {
    return Names.of(root.relativize(file));
  }

  private static List<Path> visibleIn(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(it -> !it.getFileName().toString().startsWith("."))
          .limit(MAX_FILES)
          .toList();
    } catch (AccessDeniedException | NoSuchFileException unreadable) {
      return List.of();
    }
  }

  private Optional<Entry> entryOf(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      if (!facts.isRegularFile() || (Files.isSymbolicLink(file) && !holds(file))) {
        return Optional.empty();
      }
      String path = pathOf(file);
      String stamp = facts.lastModifiedTime() + " " + facts.size();
      return Optional.of(new Entry(path, Kind.of(path), facts.size(), stamp));
    } catch (IOException goneOrDangling) {
      return Optional.empty();
    }
  }

  private boolean holds(Path existing) throws IOException {
    return Files.exists(existing) && existing.toRealPath().startsWith(root);
  }

  private static BadInputException outside(String path) {
    return new BadInputException(path + " is hidden or lies outside the project; copy it in");
  }
}
