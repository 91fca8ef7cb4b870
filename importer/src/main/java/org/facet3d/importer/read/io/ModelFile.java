package org.facet3d.importer.read.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.facet3d.importer.InputFiles;
import org.facet3d.importer.model.Progress;

/** The file being read, with the way to the files that it names and the warnings raised so far. */
public final class ModelFile {
  public static final String STAGE = "Reading";

  private static final int STEPS_PER_REPORT = 1 << 16;
  private static final int MAX_WARNINGS = 100;

  public final Path path;
  public final Companions companions;
  private final Progress progress;
  public final Pictures pictures = new Pictures(this);
  private Set<String> warnings = new LinkedHashSet<>();

  /** A file with no warnings yet. */
  public ModelFile(Path path, Companions companions, Progress progress) {
    this.progress = progress;
    this.path = path;
    this.companions = companions;
  }

  /** Another file whose warnings join this one's. */
  public ModelFile inner(Path innerPath, Companions innerCompanions) {
    ModelFile inner = new ModelFile(innerPath, innerCompanions, progress);
    inner.warnings = warnings;
    return inner;
  }

  /** Reads a whole file, within the limit on size. */
  public static byte[] bytesOf(Path file) throws IOException {
    Limits.FILE_BYTES.check(Files.size(file));
    return Files.readAllBytes(InputFiles.note(file));
  }

  /** What follows the last dot of a name, in lower case, or empty. */
  public static String extensionOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** A name without its extension. */
  public static String stemOf(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? name : name.substring(0, dot);
  }

  /** The file's name without its extension. */
  public String stem() {
    return stemOf(path.getFileName().toString());
  }

  /** Called at each step of a long loop; reports progress now and then. */
  public void advance(int step, long done, long total) {
    if (step % STEPS_PER_REPORT == 0) {
      progress.report(STAGE, Math.min(1, (double) done / total));
    }
  }

  /** Adds a warning once, unless there are too many already. */
  public void warn(String sentence) {
    warnings.add(
        warnings.size() < MAX_WARNINGS || warnings.contains(sentence)
            ? sentence
            : "Further warnings were left out.");
  }

  /** The warnings in the order in which they were raised. */
  public List<String> warnings() {
    return new ArrayList<>(warnings);
  }
}
