package org.facet3d.importer.read.io;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Scratch;

/** Runs native code in a process of its own, where a crash or a hang can do no harm. */
public final class ChildJvm {
  private static final String PLAIN_DATA =
      "org.facet3d.importer.model.*;org.facet3d.importer.read.dae.NativeScene*;org.joml.*;"
          + "java.util.*;java.lang.*;!*";

  private static final long MAX_NATIVE_BYTES = 6L << 30;
  private static final long WATCH_MILLISECONDS = 100;

  private ChildJvm() {}

  /** Runs a program whose main method calls {@link #serve}, on a file. */
  public static <T> T run(Class<?> program, Class<T> resultType, Path input, TimeLimit limit)
      throws IOException {
    try (Scratch scratch = Scratch.create()) {
      Path result = scratch.folder().resolve("scene");
      List<String> command = new ArrayList<>(javaCommand());
      command.addAll(
          List.of(program.getName(), result.toString(), input.toAbsolutePath().toString()));
      Process child =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      awaitSuccess(child, limit);
      return readResult(result, resultType);
    }
  }

  /** In the child, writes what a job makes of the input's bytes, or its refusal as text. */
  public static void serve(String[] arguments, Function<ByteBuffer, Serializable> job)
      throws IOException {
    Thread watchdog = new Thread(ChildJvm::watch);
    watchdog.setDaemon(true);
    watchdog.start();
    Object outcome;
    try (FileChannel input = FileChannel.open(Path.of(arguments[1]))) {
      outcome = job.apply(input.map(FileChannel.MapMode.READ_ONLY, 0, input.size()));
    } catch (BadInputException refusal) {
      outcome = refusal.getMessage();
    } catch (LinkageError e) {
      outcome = "the library that reads it does not load on this system; export the model as glTF";
    }
    try (ObjectOutputStream output =
        new ObjectOutputStream(
            new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[0]))))) {
      output.writeObject(outcome);
    }
  }

  /** Ends this process if its parent has gone, or if native code takes memory without end. */
  private static void watch() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    try {
      Thread.sleep(5 * WATCH_MILLISECONDS); // Most files are done by then, without this cost.
      OperatingSystemMXBean system =
          ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
      long ceiling = system.getCommittedVirtualMemorySize() + MAX_NATIVE_BYTES;
      while (parent.map(ProcessHandle::isAlive).orElse(true)
          && system.getCommittedVirtualMemorySize() < ceiling) {
        Thread.sleep(WATCH_MILLISECONDS);
      }
      Runtime.getRuntime().halt(1);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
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

  private static <T> T readResult(Path result, Class<T> type) throws IOException {
    try (ObjectInputStream input =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(result)))) {
      input.setObjectInputFilter(ObjectInputFilter.Config.createFilter(PLAIN_DATA));
      Object outcome = input.readObject();
      if (type.isInstance(outcome)) {
        return type.cast(outcome);
      }
      throw new BadInputException(Damage.printable(outcome.toString()));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("the child process ran other classes than these", e);
    }
  }
}
