package org.facet3d.boards.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.facet3d.desktop.ModelReport.row;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Chip;
import org.facet3d.boards.fit.Fitted;
import org.facet3d.importer.BadInputException;

/** What differs in a project for stock MicroPython, which loads both code and model into RAM. */
final class PythonProject {
  /**
   * The heap that is allowed for the engine's code and the model. The bindings, the viewer and the
   * user's program need about 100 KB besides.
   */
  private static final Map<String, Integer> HEAP_KILOBYTES = Map.of("rp2040", 112, "rp2350", 368);

  /** An ESP32 has less heap, but moves the code out of it, to RAM that it can run from. */
  private static final int OTHER_HEAP_KILOBYTES = 112;

  /** Of which fitting spends two thirds. */
  private static final int DRAWING_BYTES = 48 * 1024;

  /** A faster RP2040 needs a higher voltage, which MicroPython does not set. */
  private static final int RP2040_MHZ = 125;

  private PythonProject() {}

  /** The board as fitting must see it, with the heap in place of its flash. */
  static Board limited(Board board) {
    String chip = board.wiring().chip();
    return board.underMicroPython(
        chip.equals("rp2040") ? Math.min(board.mhz(), RP2040_MHZ) : board.mhz(),
        Math.min(board.ramBytes(), DRAWING_BYTES),
        1024 * HEAP_KILOBYTES.getOrDefault(chip, OTHER_HEAP_KILOBYTES));
  }

  /** What the templates need, beyond what every project's do. */
  static Map<String, Object> values(Target target, Content content) {
    if (target.turnsInSoftware() && target.mounting().quarterTurns() % 2 != 0) {
      throw new BadInputException(
          "under micropython, " + target.display() + " can only be turned by 0 or 180 degrees");
    }
    Chip chip = target.chip();
    Set<String> classes = new TreeSet<>(((LookCode) content.values().get("looks")).classes());
    if (content.values().get("needs_line_art").equals(1)) {
      classes.add("LineArt");
    }
    if (content.values().get("needs_effects").equals(1)) {
      classes.add("Effects");
    }
    if (!content.values().get("clip").equals(-1)) {
      classes.add("Animator");
    }
    Map<String, Object> values = new HashMap<>(RecordedDriver.values(target));
    values.put("classes", String.join(" ", classes));
    values.put("picture_width", target.picture().width());
    values.put("picture_height", target.picture().height());
    values.put("i2c_block", target.board().wiring().i2cBlock());
    boolean isXtensa = String.valueOf(chip.idfTarget()).matches("esp32(s\\d)?");
    values.put("is_xtensa", isXtensa);
    values.put(
        "has_mode_3",
        chip.family() == Chip.Family.RP2040 && target.display() == DisplayKind.ST7789);
    if (chip.family() == Chip.Family.RP2040) {
      values.put("arch", target.board().wiring().chip().equals("rp2040") ? "armv6m" : "armv7m");
    } else {
      values.put("arch", isXtensa ? "xtensawin" : "rv32imc");
    }
    return values;
  }

  /** The files that a refresh replaces, by their names in the generated folder. */
  static Map<String, byte[]> generated(Templates templates, Content content) {
    return Map.of(
        "model.facet", content.asset().bytes(),
        "model.py", templates.fill("model.py").getBytes(UTF_8),
        "panel.py", templates.fill("panel.py").getBytes(UTF_8));
  }

  /** What fitting did, for a person to read. */
  static List<String> linesOf(Fitted fitted) {
    return fitted.lines().stream()
        .filter(line -> !line.contains("partition"))
        .map(
            line ->
                line.replaceFirst(
                    "^(\\s*)Flash(.*) free bytes", "$1Heap $2 bytes for code and model"))
        .toList();
  }

  /** What the project is, for a person to read. */
  static List<String> lines(Target target) {
    return List.of(
        row(
            "Project",
            "for %s, under micropython with %s",
            target.board().name(),
            target.display()),
        row("Picture", "%dx%d", target.picture().width(), target.picture().height()));
  }
}
