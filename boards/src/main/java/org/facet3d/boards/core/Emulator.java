package org.facet3d.boards.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Resources;
import org.facet3d.importer.Scratch;

/** Runs a firmware in QEMU, with interrupts off and a clock that counts instructions. */
public final class Emulator {

  /** The input lies this far beyond the start of a page. */
  public static final int INPUT_HEADER_BYTES = 8;

  private static final int MAX_INPUT_BYTES = (16 << 20) - INPUT_HEADER_BYTES;
  private static final Tool HOST_COMPILER = new Tool("cc", "gcc");
  private static final String PLUGIN_SOURCE = "profile_plugin.c";

  private final Firmware firmware;
  private final Duration limit;

  /** Prepares to run a firmware, each time for no longer than {@code limit}. */
  public Emulator(Firmware firmware, Duration limit) {
    this.firmware = firmware;
    this.limit = limit;
  }

  /**
   * Runs the program to its end.
   *
   * @param input what {@code core_input} gives the program, up to 16 MB
   * @throws CoreException if it faults, fails or outlasts the limit
   */
  public Run run(byte[] input) {
    try (Scratch scratch = Scratch.create()) {
      return launch(scratch.folder(), input, List.of("-icount", "shift=0,align=off,sleep=off"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs the program and tells exactly how often each counted instruction ran. */
  public Profile profile(byte[] input) {
    return Profile.of(firmware, watch(input, "").runs());
  }

  /**
   * Runs a program for the Cortex-M0+, and works out what it would take on an RP2040.
   *
   * @return nothing if this computer has no C compiler for the plugin, or a QEMU that takes none
   */
  public Optional<Cycles> cycles(byte[] input) {
    if (firmware.core() != Core.CORTEX_M0PLUS) {
      throw new IllegalStateException("no cycle model for " + firmware.core());
    }
    if (!takesPlugin()) {
      return Optional.empty();
    }
    Trace trace = watch(input, ",ram=" + firmware.core().family().ramOrigin);
    return Optional.of(Cycles.of(firmware, trace.runs(), trace.jumps(), trace.misses()));
  }

  private boolean takesPlugin() {
    try (Scratch scratch = Scratch.create()) {
      buildPlugin(scratch);
      return firmware
          .core()
          .family()
          .emulator
          .run(scratch.folder(), List.of("--help"))
          .contains("\n-plugin ");
    } catch (BadInputException | CoreException noCompiler) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The address at which a program finds its input. */
  public long inputAddress() {
    return firmware.core().family().inputOrigin + INPUT_HEADER_BYTES;
  }

  /** What the plugin counted, by address. */
  private record Trace(Map<Long, Long> runs, Map<Long, Long> jumps, Map<Long, Long> misses) {}

  private Trace watch(byte[] input, String options) {
    Map<String, Long> symbols = firmware.symbols();
    try (Scratch scratch = Scratch.create()) {
      Files.copy(buildPlugin(scratch), scratch.folder().resolve("plugin.so"));
      String plugin =
          "./plugin.so,start=%d,stop=%d%s"
              .formatted(symbols.get("core_count_start"), symbols.get("core_count_stop"), options);
      // Without -icount, which would cut blocks short and so count some instructions twice.
      launch(scratch.folder(), input, List.of("-plugin", plugin));
      Path profile = scratch.folder().resolve("profile");
      return new Trace(
          column(profile, 1), column(profile, 2), column(scratch.folder().resolve("misses"), 1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<Long, Long> column(Path table, int column) throws IOException {
    Map<Long, Long> sums = new TreeMap<>();
    for (String line : Files.readAllLines(table)) {
      String[] fields = line.split(" ");
      sums.merge(Long.parseLong(fields[0]), Long.parseLong(fields[column]), Long::sum);
    }
    return sums;
  }

  private Path buildPlugin(Scratch scratch) throws IOException {
    String source = Resources.text(Emulator.class, PLUGIN_SOURCE);
    scratch.write(Map.of(PLUGIN_SOURCE, source));
    Matcher major = Pattern.compile("\\d+").matcher(firmware.core().family().emulator.version());
    // QEMU 9 dropped version 1 of its plugin API, but none of the functions that the plugin calls.
    int api = major.find() && Integer.parseInt(major.group()) >= 9 ? 2 : 1;
    List<String> arguments =
        List.of("-O2", "-shared", "-fPIC", "-DPLUGIN_API_VERSION=" + api, PLUGIN_SOURCE);
    return BuildCache.build(
        "plugin.so", HOST_COMPILER, scratch.folder(), arguments, List.of(source));
  }

  private Run launch(Path folder, byte[] input, List<String> options) throws IOException {
    if (input.length > MAX_INPUT_BYTES) {
      throw new BadInputException(
          "%,d bytes of assets do not fit an emulated core's 16 MB: use a smaller model"
              .formatted(input.length));
    }
    ByteBuffer framed =
        ByteBuffer.allocate(INPUT_HEADER_BYTES + input.length).order(ByteOrder.LITTLE_ENDIAN);
    Files.write(folder.resolve("input"), framed.putLong(input.length).put(input).array());

    Core core = firmware.core();
    List<String> arguments = new ArrayList<>(core.machineOptions());
    arguments.addAll(List.of("-nodefaults", "-display", "none", "-nic", "none"));
    arguments.addAll(List.of("-semihosting-config", "enable=on,target=native"));
    arguments.addAll(List.of("-kernel", firmware.elf().toString()));
    arguments.addAll(
        List.of("-device", "loader,file=input,force-raw=on,addr=" + core.family().inputOrigin));
    arguments.addAll(options);
    core.family().emulator.run(folder, arguments, limit);

    return readResults(folder);
  }

  private Run readResults(Path folder) throws IOException {
    Map<String, Long> figures = new TreeMap<>();
    List<Long> lapTicks = new ArrayList<>(List.of(0L));
    for (String line : Files.readAllLines(folder.resolve("figures"))) {
      String[] fields = line.split(" ", 2);
      switch (fields[0]) {
        case "failure" -> throw failure("failed: " + fields[1]);
        case "fault" -> throw failure("faulted in " + locate(fields[1]));
        case "lap" -> lapTicks.add(Long.parseLong(fields[1], 16));
        default -> figures.put(fields[0], Long.parseUnsignedLong(fields[1], 16));
      }
    }
    if (figures.get("status") != 0) {
      throw failure("ended with status " + figures.get("status").intValue());
    }
    List<Long> laps = new ArrayList<>();
    for (int i = 1; i < lapTicks.size(); i++) {
      laps.add((lapTicks.get(i) - lapTicks.get(i - 1)) * figures.get("instructions_per_tick"));
    }
    byte[] output = Files.readAllBytes(folder.resolve("output"));
    return new Run(ByteBuffer.wrap(output).order(ByteOrder.LITTLE_ENDIAN), figures, laps);
  }

  private String locate(String address) {
    return firmware.inspect("addr2line", List.of("-fsp", address, "-e")).strip();
  }

  private CoreException failure(String what) {
    return new CoreException("on " + firmware.core() + " the program " + what);
  }
}
