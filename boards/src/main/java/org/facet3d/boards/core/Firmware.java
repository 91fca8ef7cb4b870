package org.facet3d.boards.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.facet3d.importer.Resources;
import org.facet3d.importer.Scratch;

/**
 * A bare-metal program linked for an emulated core: no C library, no LTO, unused sections dropped.
 * Its sources include {@code core.h} and define {@code core_main}.
 *
 * @param elf the linked program, with debugging information
 * @param sources the text of each source file by its relative path
 * @param linking the linker's arguments, but for the place of hot code
 */
public record Firmware(Core core, Path elf, Map<String, String> sources, List<String> linking) {
  private static final List<String> RUNTIME_SOURCES = List.of("core_runtime.c", "core_memory.c");
  private static final String LINKER_SCRIPT = "core.ld";

  /**
   * Compiles and links C sources, reusing whatever was built from the same text before.
   *
   * @param program the text of each {@code .c} and {@code .h} file by its relative path; every
   *     folder that holds a header is on the include path
   */
  public static Firmware build(Core core, Optimization optimization, Map<String, String> program) {
    return buildAt(core.family().flashOrigin, core, optimization, program);
  }

  /** As {@link #build}, for another emulator, whose flash begins at this address. */
  public static Firmware buildAt(
      long flashOrigin, Core core, Optimization optimization, Map<String, String> program) {
    Map<String, String> sources = new TreeMap<>(program);
    for (String name : List.of("core.h", LINKER_SCRIPT)) {
      sources.put(name, Resources.text(Firmware.class, name));
    }
    RUNTIME_SOURCES.forEach(name -> sources.put(name, Resources.text(Firmware.class, name)));
    try (Scratch scratch = Scratch.create()) {
      scratch.write(sources);
      List<Path> objects = compile(core, optimization, sources, scratch.folder());
      return link(core, sources, linking(core, flashOrigin, objects), false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Path> compile(
      Core core, Optimization optimization, Map<String, String> sources, Path folder) {
    List<String> flags = new ArrayList<>(core.compilerFlags());
    flags.addAll(List.of("-std=c99", "-ffreestanding", "-ffunction-sections", "-fdata-sections"));
    flags.addAll(List.of("-g", "-Werror=implicit-function-declaration"));
    flags.add("-DFACET_RAM_SECTION=\".time_critical\"");
    List<String> headers = sources.keySet().stream().filter(name -> name.endsWith(".h")).toList();
    headers.stream()
        .map(header -> "-I./" + header.substring(0, header.lastIndexOf('/') + 1))
        .distinct()
        .forEach(flags::add);
    Includes includes = new Includes(sources);
    return sources.keySet().stream().filter(name -> name.endsWith(".c")).toList().parallelStream()
        .map(
            name -> {
              List<String> arguments = new ArrayList<>(flags);
              // A board's C library is not rebuilt with the program's flags; nor is this runtime.
              arguments.addAll(
                  RUNTIME_SOURCES.contains(name)
                      ? List.of("-O2", "-fno-tree-loop-distribute-patterns")
                      : List.of(optimization.flag()));
              arguments.addAll(List.of("-c", name));
              String object = fileName(name).replaceFirst("c$", "o");
              List<String> inputs = includes.hashesOf(name);
              return BuildCache.build(object, core.tool("gcc"), folder, arguments, inputs);
            })
        .toList();
  }

  private static List<String> linking(Core core, long flashOrigin, List<Path> objects) {
    Core.Architecture family = core.family();
    List<String> arguments = new ArrayList<>(core.compilerFlags());
    arguments.add("-Wl,--defsym=core_flash_origin=" + flashOrigin);
    arguments.add("-Wl,--defsym=core_ram_origin=" + family.ramOrigin);
    arguments.add("-Wl,--defsym=core_input_area=" + family.inputOrigin);
    arguments.addAll(List.of("-nostdlib", "-Wl,--gc-sections", "-Wl,-T," + LINKER_SCRIPT));
    objects.forEach(object -> arguments.add(object.toString()));
    arguments.add("-lgcc");
    return arguments;
  }

  private static Firmware link(
      Core core, Map<String, String> sources, List<String> linking, boolean hotInRam) {
    List<String> arguments = new ArrayList<>(linking);
    arguments.add(0, "-Wl,--defsym=core_hot_in_ram=" + (hotInRam ? 1 : 0));
    String script = sources.get(LINKER_SCRIPT);
    try (Scratch scratch = Scratch.create()) {
      scratch.write(Map.of(LINKER_SCRIPT, script));
      Path elf =
          BuildCache.build(
              "program.elf", core.tool("gcc"), scratch.folder(), arguments, List.of(script));
      return new Firmware(core, elf, sources, linking);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same program with its hot code in RAM, as a project has it. */
  public Firmware withHotCodeInRam() {
    return link(core, sources, linking, true);
  }

  /** The code that a project runs from RAM, with libgcc and the jumps from there to flash. */
  public int ramCodeBytes() {
    Map<String, Long> symbols = withHotCodeInRam().symbols();
    return (int) (symbols.get("core_hot_end") - symbols.get("core_hot_start"));
  }

  static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The address of each function and constant that the linker kept, by name. */
  public Map<String, Long> symbols() {
    Map<String, Long> symbols = new TreeMap<>();
    for (String line : inspect("nm", List.of("--defined-only")).lines().toList()) {
      String[] fields = line.split(" ");
      symbols.put(fields[2], Long.parseLong(fields[0], 16));
    }
    return symbols;
  }

  /** What one of the core's binary tools prints when given the program as its last argument. */
  String inspect(String tool, List<String> options) {
    List<String> arguments = new ArrayList<>(options);
    arguments.add(elf.toString());
    return core.tool(tool).run(elf.getParent(), arguments);
  }
}
