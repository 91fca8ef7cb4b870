package org.facet3d.boards.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Scratch;

/**
 * A program on the PATH, such as a compiler or an emulator.
 *
 * @param debianPackage what to install when the program is missing
 */
public record Tool(String name, String debianPackage) {
  private static final Duration USUAL_LIMIT = Duration.ofMinutes(5);
  private static final Map<Tool, String> VERSIONS = new ConcurrentHashMap<>();

  /** The first line that {@code --version} prints. */
  public String version() {
    return VERSIONS.computeIfAbsent(
        this, tool -> run(Path.of("."), List.of("--version")).lines().findFirst().orElse(""));
  }

  /** Runs the program in a folder, with a generous time limit, and returns all that it printed. */
  public String run(Path folder, List<String> arguments) {
    return run(folder, arguments, USUAL_LIMIT);
  }

  /**
   * Runs the program in a folder and returns all that it printed.
   *
   * @throws BadInputException if the program is not installed
   * @throws CoreException if it fails or outlasts the limit
   */
  public String run(Path folder, List<String> arguments, Duration limit) {
    List<String> command = new ArrayList<>(List.of(name));
    command.addAll(arguments);
    try (Scratch scratch = Scratch.create()) {
      Path log = scratch.folder().resolve("log");
      Process process =
          start(
              new ProcessBuilder(command)
                  .directory(folder.toFile())
                  .redirectErrorStream(true)
                  .redirectOutput(log.toFile()));
      try {
        if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
          throw new CoreException(name + " was stopped after " + limit.toSeconds() + " s");
        }
      } finally {
        process.destroyForcibly();
      }
      String printed = new String(Files.readAllBytes(log), UTF_8);
      if (process.exitValue() != 0) {
        throw new CoreException(name + " failed:\n" + printed.strip());
      }
      return printed;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CoreException(name + " was interrupted");
    }
  }

  private Process start(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new BadInputException(
          "%s is not on the PATH: install it (on Debian or Ubuntu, sudo apt install %s)"
              .formatted(name, debianPackage),
          e);
    }
  }
}
