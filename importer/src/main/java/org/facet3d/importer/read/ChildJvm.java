package org.facet3d.importer.read;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.facet3d.importer.BadInputException;

/** Runs native code in a process of its own, where a crash or a hang can do no harm. */
final class ChildJvm {
  private static final String PLAIN_DATA =
      "org.facet3d.importer.model.*;org.facet3d.importer.read.NativeScene*;org.joml.*;"
          + "java.util.*;java.lang.*;!*";

  private ChildJvm() {}

  /**
   * Runs a program that writes a scene, or a refusal as text, to the file named by its first
   * argument.
   */
  static NativeScene run(Class<?> program, TimeLimit limit, String... arguments)
      throws IOException {
    try (Scratch scratch = Scratch.create()) {
      Path result = scratch.folder().resolve("scene");
      List<String> command = new ArrayList<>(javaCommand());
      command.addAll(List.of(program.getName(), result.toString()));
      command.addAll(List.of(arguments));
      Process child =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      awaitSuccess(child, limit);
      return readResult(result);
    }
  }

  private static List<String> javaCommand() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-XX:+SuppressFatalErrorMessage",
        "-XX:-CreateCoredumpOnCrash",
        "-Xss16m",
        "-cp",
        classPath());
  }

  /** Maven's exec:java and other hosts load Facet from elsewhere than the JVM's class path. */
  private static String classPath() {
    if (ChildJvm.class.getClassLoader() instanceof URLClassLoader loader) {
      return Arrays.stream(loader.getURLs())
          .map(URL::toString)
          .filter(address -> address.startsWith("file:"))
          .map(address -> Path.of(URI.create(address)).toString())
          .collect(Collectors.joining(File.pathSeparator));
    }
    return System.getProperty("java.class.path");
  }

  private static void awaitSuccess(Process child, TimeLimit limit) throws IOException {
    try {
      if (!child.waitFor(limit.duration().toMillis(), TimeUnit.MILLISECONDS)) {
        child.destroyForcibly().waitFor();
        throw limit.passed();
      }
    } catch (InterruptedException e) {
      child.destroyForcibly();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("reading was cancelled");
    } finally {
      child.getOutputStream().close();
    }
    if (child.exitValue() != 0) {
      throw new BadInputException(
          "its reader crashed or ran out of memory, so the file may be damaged; export the model"
              + " again, or as glTF");
    }
  }

  private static NativeScene readResult(Path result) throws IOException {
    try (ObjectInputStream input =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(result)))) {
      input.setObjectInputFilter(ObjectInputFilter.Config.createFilter(PLAIN_DATA));
      Object outcome = input.readObject();
      if (outcome instanceof NativeScene scene) {
        return scene;
      }
      throw new BadInputException(Damage.printable(outcome.toString()));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("the child process ran other classes than these", e);
    }
  }
}
