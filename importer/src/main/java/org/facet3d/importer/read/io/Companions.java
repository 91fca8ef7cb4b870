package org.facet3d.importer.read.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the files that a model names, and decides which of them it may have.
 *
 * <p>A name from a model never becomes a path. It is matched, a part at a time, against listings of
 * folders near the model, so neither an address nor a network share can be opened. What is found
 * must be an ordinary file of the kind sought, and must still be within reach once links are
 * followed.
 */
public final class Companions {
  /** What is sought. */
  public enum Sought {
    /** Raw bytes that go into the asset unexamined, so they must lie with the model. */
    BUFFER("bin", "glbin", "glbuf"),
    MATERIALS("mtl"),
    /** The model that a file of clips may be for. */
    CHARACTER("fbx"),
    PICTURE("png", "jpg", "jpeg", "webp", "bmp", "tga", "gif", "tif", "tiff", "ktx2");

    public final List<String> extensions;

    Sought(String... extensions) {
      this.extensions = List.of(extensions);
    }
  }

  private static final Pattern TEXTURE_FOLDERS =
      Pattern.compile(".*textur.*|tex|(source)?images?|img|maps|materials?");
  private static final Pattern BEYOND_ASCII = Pattern.compile("[?\\P{ASCII}]+");
  private static final Pattern GARBLED = Pattern.compile("[?\\uFFFD]");
  private static final int MAX_FOLDERS = 200;
  private static final int MAX_DEPTH = 6;

  private final String stem;
  private final Path folder;
  private final Path reach;
  private final Optional<String> bundleName;
  private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();
  private List<Path> searched;
  private boolean amongOthers;

  private Companions(Path model, Path folder, Path reach, Optional<String> bundleName) {
    stem = folded(ModelFile.stemOf(model.getFileName().toString()));
    this.folder = folder;
    this.reach = reach;
    this.bundleName = bundleName;
  }

  /** For a file among the user's own, which may look into its folder and the neighbouring ones. */
  public static Companions near(Path model) throws IOException {
    Path folder = model.toAbsolutePath().getParent().toRealPath();
    Path parent = folder.getParent();
    boolean hasNeighbours = parent != null && parent.getParent() != null;
    return new Companions(model, folder, hasNeighbours ? parent : folder, Optional.empty());
  }

  /** For a file of an archive or upload, which may look anywhere in it and nowhere else. */
  public static Companions within(Path model, Path root, String bundleName) throws IOException {
    Path folder = model.toAbsolutePath().getParent().toRealPath();
    return new Companions(model, folder, root.toRealPath(), Optional.of(bundleName));
  }

  /**
   * For a file in a project of many models. It may name any file there by its path, but by a name
   * alone it is not given another model's.
   */
  public static Companions inProject(Path model, Path root) throws IOException {
    Companions companions = within(model, root, "the project");
    companions.amongOthers = true;
    return companions;
  }

  /** Finds a file that the model names, starting from the model's folder. */
  public Optional<Path> find(String written, Sought kind) {
    return find(written, kind, folder);
  }

  /** Tries the path as written, starting at a folder, and then its last part nearby. */
  public Optional<Path> find(String written, Sought kind, Path start) {
    List<List<String>> spellings = spellings(written);
    for (List<String> parts : spellings) {
      for (Path from : List.of(start, folder)) {
        Optional<Path> found = follow(from, parts, kind);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    for (List<String> parts : spellings) {
      // The author's path may end with folders that came along with the model.
      for (int kept = Math.min(parts.size() - 1, MAX_DEPTH); kept > 1; kept--) {
        Optional<Path> found =
            follow(folder, parts.subList(parts.size() - kept, parts.size()), kind);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    for (String name : namesToTry(spellings, kind)) {
      for (Path place : kind == Sought.BUFFER ? List.of(folder) : searchedFolders()) {
        Optional<Path> found = follow(place, List.of(name), kind);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /** The files of a kind in the model's own folder. */
  public List<Path> siblings(Sought kind) {
    return listing(folder).values().stream()
        .flatMap(List::stream)
        .filter(path -> mayRead(path, kind))
        .toList();
  }

  /** The same reach, for another model in the same folder. */
  public Companions forSibling(Path model) {
    Companions companions = new Companions(model, folder, reach, bundleName);
    companions.amongOthers = amongOthers;
    return companions;
  }

  /** Completes "it was sought ...". */
  public String whereSought() {
    return bundleName
        .map(name -> amongOthers ? "in the model's own folders" : "throughout " + name)
        .orElseGet(
            () ->
                "in "
                    + Damage.printable(folder.toString())
                    + " and the texture folders in and beside it");
  }

  /** Decodes %20 and the like, if every percent sign starts such an escape. */
  public static String percentDecoded(String text) {
    return text.matches("(?s).*%(?!\\p{XDigit}{2}).*")
        ? text
        : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  /** The parts of a path as written and, since some exporters write URLs, percent-decoded. */
  private static List<List<String>> spellings(String written) {
    Set<String> spellings = new LinkedHashSet<>();
    spellings.add(written.strip().replace("\"", ""));
    spellings.add(percentDecoded(written));
    return spellings.stream().map(path -> List.of(path.split("[/\\\\]+", -1))).toList();
  }

  /** Model sites convert textures and leave the old extension in the model. */
  private static Set<String> namesToTry(List<List<String>> spellings, Sought kind) {
    Set<String> names = new LinkedHashSet<>();
    spellings.forEach(parts -> names.add(parts.get(parts.size() - 1)));
    if (kind == Sought.PICTURE) {
      for (String name : List.copyOf(names)) {
        for (String extension : kind.extensions) {
          names.add(ModelFile.stemOf(name) + "." + extension);
          names.add(name + "." + extension);
        }
      }
    }
    return names;
  }

  private Optional<Path> follow(Path start, List<String> parts, Sought kind) {
    Path at = start;
    for (String part : parts) {
      if (part.equals("..")) {
        at = at.equals(reach) ? null : at.getParent();
      } else if (!part.equals(".")) {
        at = child(at, part);
      }
      if (at == null) {
        return Optional.empty();
      }
    }
    return mayRead(at, kind) ? Optional.of(at) : Optional.empty();
  }

  private Path child(Path parent, String name) {
    List<Path> alike = listing(parent).getOrDefault(folded(name), List.of());
    for (Path path : alike) {
      if (path.getFileName().toString().equals(name)) {
        return path;
      }
    }
    return alike.isEmpty() ? childInAnotherEncoding(parent, name) : alike.get(0);
  }

  /** Letters beyond ASCII are garbled by archives and by OBJ, which names no encoding. */
  private Path childInAnotherEncoding(Path parent, String name) {
    if (!BEYOND_ASCII.matcher(name).find()) {
      return null;
    }
    String skeleton = BEYOND_ASCII.matcher(folded(name)).replaceAll("?");
    List<String> matches =
        listing(parent).keySet().stream()
            .filter(other -> BEYOND_ASCII.matcher(other).replaceAll("?").equals(skeleton))
            .filter(other -> GARBLED.matcher(name + other).find())
            .toList();
    return matches.size() == 1 ? listing(parent).get(matches.get(0)).get(0) : null;
  }

  private boolean mayRead(Path file, Sought kind) {
    try {
      Path real = file.toRealPath();
      return Files.isRegularFile(real)
          && kind.extensions.contains(ModelFile.extensionOf(real.getFileName().toString()))
          && isWithinReach(real, kind);
    } catch (IOException brokenLink) {
      return false;
    }
  }

  private boolean isWithinReach(Path real, Sought kind) {
    if (real.startsWith(folder)) {
      return true;
    }
    if (!real.startsWith(reach)) {
      return false;
    }
    if (bundleName.isPresent()) {
      return true;
    }
    // The neighbours of a folder such as Downloads hold the user's own pictures.
    boolean personal =
        reach.equals(Path.of(System.getProperty("user.home")))
            || reach.equals(Path.of(System.getProperty("java.io.tmpdir")));
    return kind != Sought.BUFFER && (!personal || isTextureFolder(real.getParent()));
  }

  /**
   * Nearest first. Among the user's own files only folders that are plainly for textures count, or
   * the texture.png of some other download would be taken.
   */
  private List<Path> searchedFolders() {
    if (searched == null) {
      Set<Path> folders = new LinkedHashSet<>(List.of(folder));
      Path outer = amongOthers && !folder.equals(reach) ? folder.getParent() : reach;
      for (Path top : List.of(folder, outer)) {
        List<Path> level = List.of(top);
        if (bundleName.isEmpty() || amongOthers) {
          level =
              subfolders(top).stream()
                  .filter(each -> isTextureFolder(each) || isOwn(each))
                  .filter(each -> !amongOthers || !leadsToModel(each))
                  .toList();
        }
        folders.addAll(withSubfolders(level));
      }
      if (amongOthers) {
        folders.addAll(unsharedFolders());
      }
      searched = new ArrayList<>(folders);
    }
    return searched;
  }

  /** Those that came into the project with this model, and lead to no other. */
  private List<Path> unsharedFolders() {
    List<Path> own = new ArrayList<>();
    for (Path at = folder;
        at.startsWith(reach) && !at.equals(reach) && (at.equals(folder) || !holdsModel(at));
        at = at.getParent()) {
      own.add(at);
      own.addAll(withSubfolders(subfolders(at).stream().filter(it -> !leadsToModel(it)).toList()));
    }
    return own;
  }

  private boolean leadsToModel(Path top) {
    return withSubfolders(List.of(top)).stream().anyMatch(this::holdsModel);
  }

  private boolean holdsModel(Path place) {
    return listing(place).keySet().stream()
        .flatMap(name -> Format.ofName(name).stream())
        .anyMatch(format -> format != Format.CFMESH && format != Format.ZIP);
  }

  private List<Path> withSubfolders(List<Path> tops) {
    List<Path> all = new ArrayList<>();
    List<Path> level = tops;
    for (int depth = 0; depth < MAX_DEPTH; depth++) {
      all.addAll(level);
      level = level.stream().flatMap(at -> subfolders(at).stream()).limit(MAX_FOLDERS).toList();
    }
    return all;
  }

  /** Exporters name a model's folder of textures after it, as car.fbm or car_files. */
  private boolean isOwn(Path subfolder) {
    return folder.equals(subfolder.getParent())
        && folded(subfolder.getFileName().toString()).startsWith(stem);
  }

  private List<Path> subfolders(Path parent) {
    return listing(parent).values().stream()
        .flatMap(List::stream)
        .filter(Files::isDirectory)
        .toList();
  }

  private static boolean isTextureFolder(Path path) {
    return TEXTURE_FOLDERS.matcher(folded(path.getFileName().toString())).matches();
  }

  /** What a folder shows, by folded name. Hidden files are no model's business. */
  private Map<String, List<Path>> listing(Path parent) {
    return listings.computeIfAbsent(
        parent,
        key -> {
          try (Stream<Path> entries = Files.list(key)) {
            return entries
                .filter(entry -> !entry.getFileName().toString().startsWith("."))
                .sorted()
                .collect(
                    Collectors.groupingBy(
                        entry -> folded(entry.getFileName().toString()),
                        TreeMap::new,
                        Collectors.toList()));
          } catch (IOException | UncheckedIOException notReadable) {
            return Map.of();
          }
        });
  }

  /** Names differ in case on Windows, in accents' encoding on macOS, and in spaces on sites. */
  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replace(' ', '_');
  }
}
