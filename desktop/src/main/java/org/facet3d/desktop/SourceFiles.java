package org.facet3d.desktop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.InputFiles;
import org.facet3d.importer.Wording;

/**
 * Writes results among which is source code, as {@link OutputFiles} does. Source that Facet did not
 * write, or that was edited since, is never replaced or removed without force.
 */
public final class SourceFiles {
  private static final int MAX_NAMED = 5;

  private final boolean force;

  /** Picks the files that may be replaced or removed whatever they hold. */
  private final Predicate<Path> isExpendable;

  /** Makes a writer that, with force, replaces any source. */
  public SourceFiles(boolean force) {
    this(force, file -> force);
  }

  private SourceFiles(boolean force, Predicate<Path> isExpendable) {
    this.force = force;
    this.isExpendable = isExpendable;
  }

  /** Whether it replaces any source. */
  public boolean isForced() {
    return force;
  }

  /**
   * A writer for a folder of generated source. If a file that is always there has no stamp, Facet
   * 0.1.0 wrote the folder, and edits in it cannot be told.
   */
  public SourceFiles refreshing(Path folder, String alwaysThere) {
    Path witness = folder.resolve(alwaysThere);
    boolean unsigned = Files.isRegularFile(witness) && !SourceStamp.isIn(read(witness));
    return new SourceFiles(force, isExpendable.or(file -> unsigned && file.startsWith(folder)));
  }

  /** Writes files by their paths inside a folder, or none of them. */
  public void writeFolder(Path folder, Map<String, byte[]> files) {
    writeFolder(folder, files, name -> false);
  }

  /** As {@link #writeFolder(Path, Map)}; a test picks files that become the user's, unsigned. */
  public void writeFolder(Path folder, Map<String, byte[]> files, Predicate<String> isGift) {
    Map<Path, byte[]> resolved = new LinkedHashMap<>();
    Map<Path, byte[]> gifts = new LinkedHashMap<>();
    files.forEach(
        (name, content) ->
            (isGift.test(name) ? gifts : resolved).put(folder.resolve(name), content));
    gifts.putAll(signed(resolved));
    OutputFiles.write(gifts);
  }

  /**
   * Writes all the files, or none.
   *
   * @throws BadInputException naming the source that is in the way
   */
  public void write(Map<Path, byte[]> files) {
    OutputFiles.write(signed(files));
  }

  private Map<Path, byte[]> signed(Map<Path, byte[]> files) {
    Map<Path, byte[]> signed = new LinkedHashMap<>();
    List<Path> kept = new ArrayList<>();
    files.forEach(
        (file, content) -> {
          signed.put(file, SourceStamp.signed(file, content));
          boolean isSource = SourceStamp.isSource(file) || signed.get(file) != content;
          if (isSource
              && Files.isRegularFile(file)
              && !mayGo(file)
              && !read(file).equals(SourceStamp.text(content))) {
            kept.add(file);
          }
        });
    if (!kept.isEmpty()) {
      throw refusal(kept);
    }
    return signed;
  }

  /** Removes the files of a folder that a test picks, but for those that are the user's. */
  public void removeStale(Path folder, Predicate<String> isStale) {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        boolean isPicked = isStale.test(file.getFileName().toString());
        if (isPicked && !InputFiles.wasRead(file) && (!SourceStamp.isSource(file) || mayGo(file))) {
          Files.delete(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean mayGo(Path file) {
    if (isExpendable.test(file)) {
      return true;
    }
    String text = read(file);
    return SourceStamp.isIn(text)
        ? SourceStamp.holdsFor(text)
        : text.isBlank() || UnsignedSource.isFacets(text);
  }

  private static String read(Path file) {
    try {
      return SourceStamp.text(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BadInputException refusal(List<Path> kept) {
    return new BadInputException(
        Wording.some(kept, MAX_NAMED, ", ")
            + ": Facet did not write this source, or it was edited since, so nothing was written;"
            + " move it, choose another place, or pass --force to replace it");
  }
}
