package org.facet3d.importer;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * Loads native libraries, one process at a time. At first use LWJGL unpacks each into a folder that
 * all the user's processes share, and one that loads a library which another is writing crashes.
 */
public final class Natives {
  private static final Set<Class<?>> LOADED = new HashSet<>();

  private Natives() {}

  /** Loads the library behind a class of bindings. Call it before any other use of LWJGL. */
  public static synchronized void load(Class<?> bindings) {
    if (LOADED.contains(bindings)) {
      return;
    }
    String user = System.getProperty("user.name").replaceAll("\\W", "_");
    Path lock = Path.of(System.getProperty("java.io.tmpdir"), "facet-" + user + ".lock");
    try (FileChannel turn = FileChannel.open(lock, CREATE, WRITE, NOFOLLOW_LINKS)) {
      turn.lock();
      initialize(bindings);
    } catch (IOException noLock) {
      // LWJGL finds another folder if this one cannot be written.
      initialize(bindings);
    }
    LOADED.add(bindings);
  }

  private static void initialize(Class<?> bindings) {
    try {
      Class.forName(bindings.getName(), true, bindings.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
