package org.facet3d.boards.micropython;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.facet3d.boards.core.Tool;
import org.facet3d.boards.library.HostCompiler;
import org.facet3d.importer.Resources;
import org.facet3d.testing.Needs;

/**
 * The module, built under sanitizers on our stand-in for MicroPython, which collects garbage at
 * every allocation. {@code script.c} describes the statements that it runs.
 */
record StandIn(Path folder) {
  private static final Tool GCC = new Tool("gcc", "gcc");
  private static final List<String> SOURCES = List.of("stand_in.c", "stand_in_heap.c", "script.c");
  private static final Pattern NAME =
      Pattern.compile("(?:MP_QSTR_|\\b(?:NAME|TYPE|FUNCTION)\\()(\\w+)");
  private static final String ARROW = " -> ";

  /** What scripts may name, besides what the C does and o0 to o199. */
  private static final String VARIABLES =
      "a b c d e f g h m n p r s t v w it True False None Subclass yow";

  /** Builds the module as part of a firmware. */
  static StandIn firmware(Path folder, Map<String, String> module) {
    List<String> sources = new ArrayList<>(List.of("-xc", "mpy/engine.h"));
    module.keySet().stream()
        .filter(name -> name.matches("facet/facet_py_.*c"))
        .forEach(sources::add);
    return build(folder, module, sources);
  }

  /** Builds the source of the {@code .mpy}, with these optional classes. */
  static StandIn mpy(Path folder, Map<String, String> module, String... classes) {
    List<String> arguments =
        new ArrayList<>(
            List.of("mpy/facet_mpy.c", "-DMICROPY_ENABLE_DYNRUNTIME", "-DFACET_PY_CHOSEN"));
    List.of(classes).forEach(name -> arguments.add("-DFACET_PY_WITH_" + name));
    Map<String, String> files = new TreeMap<>(module);
    // Here the C library has these already.
    files.compute(
        "mpy/facet_mpy.c", (name, text) -> text.replaceAll("\\*mem(\\w+)\\(", "*mpy_mem$1("));
    return build(folder, files, arguments);
  }

  private static StandIn build(Path folder, Map<String, String> module, List<String> sources) {
    Needs.program("gcc");
    Map<String, String> files = new TreeMap<>(module);
    SOURCES.forEach(name -> files.put(name, Resources.text(StandIn.class, name)));
    files.put("stand_in.h", Resources.text(StandIn.class, "stand_in.h"));
    for (String header : "binary cstack dynruntime objarray objtype runtime".split(" ")) {
      files.put("py/" + header + ".h", "#include \"stand_in.h\"\n");
    }
    Set<String> names = new TreeSet<>(List.of(VARIABLES.split(" ")));
    IntStream.range(0, 200).forEach(number -> names.add("o" + number));
    files
        .values()
        .forEach(text -> NAME.matcher(text).results().forEach(n -> names.add(n.group(1))));
    files.put("qstrs.h", names.stream().map(name -> "QSTR(" + name + ")\n").collect(joining()));
    HostCompiler.write(folder, files);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                ("-Wall -Werror -I. -Ifacet -o script -fsanitize=address,undefined"
                        + " -fno-sanitize=null,alignment -fsanitize-undefined-trap-on-error"
                        + " --param=asan-use-after-return=0"
                        + " --param=asan-instrumentation-with-call-threshold=0")
                    .split(" ")));
    arguments.addAll(SOURCES);
    arguments.addAll(sources);
    GCC.run(folder, arguments);
    return new StandIn(folder);
  }

  /** What each statement gives or raises. */
  List<String> answers(List<String> statements) {
    HostCompiler.write(folder, Map.of("statements", String.join("\n", statements) + "\n"));
    Tool script = new Tool(folder.resolve("script").toString(), "gcc");
    return script.run(folder, List.of("statements")).lines().toList();
  }

  /** Runs lines. One that ends in {@code -> text} must give that text, and no other may raise. */
  List<String> run(String script) {
    List<String[]> lines = script.lines().map(line -> line.split(ARROW, 2)).toList();
    List<String> answers = answers(lines.stream().map(parts -> parts[0]).toList());
    assertEquals(lines.size(), answers.size(), answers::toString);
    for (int i = 0; i < lines.size(); i++) {
      String[] line = lines.get(i);
      if (line.length == 2) {
        assertEquals(line[1], answers.get(i), line[0]);
      } else {
        assertFalse(answers.get(i).contains("Error: "), line[0] + ARROW + answers.get(i));
      }
    }
    return answers;
  }
}
