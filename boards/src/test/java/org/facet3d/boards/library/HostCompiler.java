package org.facet3d.boards.library;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.facet3d.boards.core.Tool;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;

/** Builds C and C++ for this computer against the library, which is compiled once for all tests. */
public final class HostCompiler {
  /** Tests run in several JVMs at once, and one must not link what another is still writing. */
  private static final Path LIBRARY =
      Checkout.root().resolve("boards/target/host-library/" + ProcessHandle.current().pid());

  private static List<String> objects;

  private HostCompiler() {}

  /** Runs a program with arguments that spaces part, and returns what it printed. */
  public static String run(Path folder, String program, String arguments) {
    return new Tool(program, program).run(folder, List.of(arguments.split(" ")));
  }

  /** Compiles and links {@code program} in a folder, with no warnings allowed. */
  public static Path link(Path folder, String compiler, List<String> arguments) {
    Needs.program(compiler);
    List<String> all = new ArrayList<>(List.of("-Wall", "-Wextra", "-Werror", "-o", "program"));
    all.add("-I" + LIBRARY.resolve("src"));
    all.addAll(arguments);
    all.addAll(objects());
    new Tool(compiler, compiler).run(folder, all);
    return folder.resolve("program");
  }

  /** Writes texts by their paths. */
  public static void write(Path folder, Map<String, String> texts) {
    Map<String, byte[]> files = new TreeMap<>();
    texts.forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
    OutputFiles.writeFolder(folder, files);
  }

  private static synchronized List<String> objects() {
    if (objects == null) {
      Needs.program("gcc");
      write(LIBRARY, CLibrary.sources());
      List<String> sources =
          CLibrary.sources().keySet().stream().filter(name -> name.endsWith(".c")).toList();
      run(LIBRARY, "gcc", "-c " + String.join(" ", sources));
      objects =
          sources.stream()
              .map(name -> LIBRARY.resolve(name.replaceAll("src/(.*)c", "$1o")).toString())
              .toList();
    }
    return objects;
  }
}
