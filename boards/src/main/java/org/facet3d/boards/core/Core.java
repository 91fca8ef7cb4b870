package org.facet3d.boards.core;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A processor that QEMU emulates, with the compiler flags and machine that stand for it. */
public enum Core {
  /** Stands for the RP2040: no divide, no long multiply, no unaligned access. */
  CORTEX_M0PLUS("cortex-m0plus", Architecture.ARM, "-mcpu=cortex-m0plus -mthumb", "-M mps2-an385"),
  /** Stands for cores with an FPU. */
  CORTEX_M4F(
      "cortex-m4f",
      Architecture.ARM,
      "-mcpu=cortex-m4 -mthumb -mfpu=fpv4-sp-d16 -mfloat-abi=hard",
      "-M mps2-an386"),
  /** Stands for the ESP32-C6. */
  RV32IMAC("rv32imac", Architecture.RISCV, "-march=rv32imac -mabi=ilp32", "-M virt -bios none");

  /** The tools of an architecture, and where its QEMU machines have memory. */
  enum Architecture {
    ARM("arm-none-eabi-", "gcc-arm-none-eabi", "arm", "arm", 0, 0x20000000L, 0x21000000L),
    RISCV(
        "riscv64-unknown-elf-",
        "gcc-riscv64-unknown-elf",
        "riscv32",
        "misc",
        0x80000000L,
        0x80400000L,
        0x81000000L);

    final String toolPrefix;
    final String toolPackage;
    final Tool emulator;
    final long flashOrigin;
    final long ramOrigin;
    final long inputOrigin;

    Architecture(
        String toolPrefix,
        String toolPackage,
        String qemuSystem,
        String qemuPackage,
        long flashOrigin,
        long ramOrigin,
        long inputOrigin) {
      this.toolPrefix = toolPrefix;
      this.toolPackage = toolPackage;
      this.emulator = new Tool("qemu-system-" + qemuSystem, "qemu-system-" + qemuPackage);
      this.flashOrigin = flashOrigin;
      this.ramOrigin = ramOrigin;
      this.inputOrigin = inputOrigin;
    }
  }

  private final String label;
  private final Architecture family;
  private final String flags;
  private final String machine;

  Core(String label, Architecture family, String flags, String machine) {
    this.label = label;
    this.family = family;
    this.flags = flags;
    this.machine = machine;
  }

  /** The core that the command line calls {@code label}, such as {@code cortex-m4f}. */
  public static Optional<Core> named(String label) {
    return Arrays.stream(values()).filter(core -> core.label.equals(label)).findFirst();
  }

  /** One of this core's GNU tools: {@code gcc}, {@code nm}, {@code objdump} and so on. */
  public Tool tool(String name) {
    return new Tool(family.toolPrefix + name, family.toolPackage);
  }

  /** The compilers and emulators that all the cores need. */
  public static List<String> programs() {
    return Stream.of(values())
        .flatMap(core -> Stream.of(core.tool("gcc"), core.family.emulator))
        .map(Tool::name)
        .distinct()
        .toList();
  }

  /** The compiler flags that select this core. */
  public List<String> compilerFlags() {
    return List.of(flags.split(" "));
  }

  Architecture family() {
    return family;
  }

  List<String> machineOptions() {
    return List.of(machine.split(" "));
  }

  @Override
  public String toString() {
    return label;
  }
}
