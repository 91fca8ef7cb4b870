package org.facet3d.boards.micropython;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.facet3d.boards.harness.SceneProgram;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.boards.micropython.frames.FrameBuffer;
import org.facet3d.boards.micropython.frames.Output;
import org.facet3d.desktop.SourceFiles;
import org.facet3d.importer.Resources;
import org.facet3d.translator.Api;
import org.facet3d.translator.source.Source;

/**
 * The engine for MicroPython, as a folder that is both a user C module and the source of a native
 * {@code .mpy}. Whatever lies under this package's resource folder {@code files} is copied into it.
 */
public final class PythonModule {
  private static final String SOURCES = "facet/";

  private PythonModule() {}

  /** Writes the module into a folder, or brings the one that is there up to date. */
  public static void write(Path folder, SourceFiles writer) {
    Map<String, byte[]> files = new TreeMap<>();
    files().forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    writer.writeFolder(folder, files);
    writer.removeStale(
        folder.resolve(SOURCES),
        name -> name.matches("facet\\w*\\.[ch]") && !files.containsKey(SOURCES + name));
  }

  /** The text of every file, by its path in the module's folder. */
  public static Map<String, String> files() {
    Map<String, String> engine = new TreeMap<>(CLibrary.engineFiles());
    engine.putAll(frames());
    return files(engine, CLibrary.api());
  }

  /** The C of the device Java that takes frames to Python. */
  static Map<String, String> frames() {
    List<Source> sources =
        Stream.of(Output.class, FrameBuffer.class).map(SceneProgram::bundledSource).toList();
    return CLibrary.translateApp("facet_frames", sources).files();
  }

  /** The module for an engine's C files and its API. */
  static Map<String, String> files(Map<String, String> engine, Api api) {
    PythonApi python = new PythonApi(api);
    Map<String, String> files = new TreeMap<>(Resources.folder(PythonModule.class, "files"));
    engine.forEach((name, text) -> files.put(SOURCES + name, text));
    files.compute(
        SOURCES + "facet_runtime.h", (name, text) -> "#define FACET_COLLECTED\n\n" + text);
    files.put(SOURCES + "facet_py_bindings.c", BindingsInC.write(python));
    files.put(SOURCES + "facet_py_features.h", BindingsInC.features(python));
    files.put("facet.pyi", Stubs.write(python));
    files.put("mpy/engine.h", inOneFile(engine));
    Set<String> core = python.withCompanions("Viewer");
    String optional =
        python.classes().stream()
            .filter(type -> type.kind() != Api.Kind.ENUM && !core.contains(type.name()))
            .map(Api.Type::name)
            .sorted()
            .collect(joining(" "));
    files.put("mpy/classes.mk", "CLASSES = " + optional + "\n");
    files.put(SOURCES + "LICENSE", CLibrary.files().get("LICENSE"));
    return files;
  }

  /** Includes every C file. Those that ask for speed come first, so that the rest stay small. */
  private static String inOneFile(Map<String, String> engine) {
    return "#pragma GCC push_options\n"
        + includes(engine, true)
        + "#pragma GCC pop_options\n"
        + includes(engine, false);
  }

  private static String includes(Map<String, String> engine, boolean hot) {
    return engine.keySet().stream()
        .filter(name -> name.endsWith(".c") && engine.get(name).contains("facet_hot.h") == hot)
        .map(name -> "#include \"" + name + "\"\n")
        .collect(joining());
  }
}
