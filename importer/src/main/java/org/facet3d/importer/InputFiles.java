package org.facet3d.importer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Remembers the files that a job reads, so that none of its results replaces one. */
public final class InputFiles {
  private static final ThreadLocal<Set<Path>> READ = new ThreadLocal<>();
  private static final ThreadLocal<Consumer<Path>> WATCHER = new ThreadLocal<>();

  private InputFiles() {}

  /** Runs a job, and remembers what its thread reads until it ends. */
  public static <T> T protectDuring(Supplier<T> job) {
    READ.set(new HashSet<>());
    try {
      return job.get();
    } finally {
      READ.remove();
    }
  }

  /** Runs a job, and tells a watcher of each file that its thread reads. */
  public static void watch(Runnable job, Consumer<Path> watcher) {
    WATCHER.set(watcher);
    try {
      job.run();
    } finally {
      WATCHER.remove();
    }
  }

  /** Notes that a file is read, and returns it. */
  public static Path note(Path file) {
    if (READ.get() != null) {
      READ.get().add(file);
    }
    if (WATCHER.get() != null) {
      WATCHER.get().accept(file);
    }
    return file;
  }

  /** Whether this thread's job has read an existing file, under any name or through any link. */
  public static boolean wasRead(Path file) throws IOException {
    for (Path input : Objects.requireNonNullElse(READ.get(), Set.<Path>of())) {
      if (Files.exists(input) && Files.isSameFile(input, file)) {
        return true;
      }
    }
    return false;
  }

  /** As {@link #note}, but refuses a file that is not there. */
  public static Path noteExisting(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + ": there is no such file; check the path");
    }
    return note(file);
  }
}
