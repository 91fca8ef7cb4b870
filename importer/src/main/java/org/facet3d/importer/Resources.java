package org.facet3d.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Files that are packaged beside Facet's classes. */
public final class Resources {
  private Resources() {}

  /** Reads the file {@code name}, relative to the package of {@code owner}. */
  public static byte[] bytes(Class<?> owner, String name) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As {@link #bytes}, for text. */
  public static String text(Class<?> owner, String name) {
    return new String(bytes(owner, name), UTF_8);
  }

  /** Reads every file in and below the folder {@code name}, by its path from there. */
  public static Map<String, String> folder(Class<?> owner, String name) {
    String path = owner.getPackageName().replace('.', '/') + "/" + name;
    try {
      Path home = Path.of(owner.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(home)) {
        return readAll(home.resolve(path));
      }
      try (FileSystem jar = FileSystems.newFileSystem(home)) {
        return readAll(jar.getPath(path));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Map<String, String> readAll(Path folder) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return texts;
  }
}
