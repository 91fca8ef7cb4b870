package org.facet3d.boards.catalog;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a project must know of a board. An empty text or list is one that is not given.
 *
 * @param chip its name in {@code chips.json}, which is looked up only for a project
 * @param fqbn its name under Arduino, if not the chip's; the next two are for other frameworks
 * @param usbSerial whether its socket may go straight to the chip without Arduino expecting so
 * @param flashMode how many lines an ESP32 reads its flash over: {@code dio} or {@code qio}
 * @param wireBlock the RP2040's I2C block that Arduino calls {@code Wire} on this board
 * @param displays those that can drive its own screen, if it has one
 * @param controller of its colour panel
 * @param lovyangfxBoard the macro that chooses LovyanGFX's own set-up for it
 * @param m5Buttons what M5Unified's buttons A, B and C stand for
 * @param pins by the names of a {@link Part} and of its role
 */
public record Wiring(
    String chip,
    String fqbn,
    String pioBoard,
    String picoBoard,
    boolean usbSerial,
    String flashMode,
    int flashMhz,
    int wireBlock,
    List<String> displays,
    String controller,
    boolean invert,
    boolean bgr,
    String lovyangfxBoard,
    List<String> m5Buttons,
    Map<String, Map<String, Integer>> pins) {
  /** A pin that is not fitted. */
  public static final int NO_PIN = -1;

  static final Wiring NONE = bare("other", Map.of());

  /** Any Arduino, with a panel on its usual SPI or I2C pins. */
  static final Wiring PLAIN =
      bare("other", Map.of("spi", Map.of("cs", 10, "dc", 9, "reset", 8, "busy", 7)));

  /** Refuses unknown parts and roles, and names that would not stay names in a project's files. */
  public Wiring {
    requireWord("fqbn", fqbn, "[\\w.:=,-]*");
    requireWord("pio_board", pioBoard, "[\\w.-]*");
    requireWord("pico_board", picoBoard, "[\\w.-]*");
    requireWord("lovyangfx_board", lovyangfxBoard, "\\w*");
    requireOneOf("flash_mode", flashMode, List.of("dio", "qio"));
    requireOneOf("flash_mhz", flashMhz, List.of(40, 80));
    requireOneOf("wire_block", wireBlock, List.of(0, 1));
    m5Buttons.forEach(button -> requireOneOf("m5_buttons", button, Part.BUTTONS.roles()));
    List<String> parts = Stream.of(Part.values()).map(Part::toString).toList();
    pins.forEach(
        (name, roles) -> {
          requireOneOf("a key of pins", name, parts);
          Part part = Part.values()[parts.indexOf(name)];
          roles.forEach(
              (role, pin) -> {
                requireOneOf("a key of pins." + name, role, part.roles());
                if (pin == null) {
                  throw new IllegalArgumentException(
                      "pins." + name + "." + role + " must be a number");
                }
              });
        });
  }

  /** Whether any pins are given for a part. */
  public boolean has(Part part) {
    return pinsOf(part).values().stream().anyMatch(pin -> pin != NO_PIN);
  }

  /** A part's pin for each of its roles, in order, with {@link #NO_PIN} for those not given. */
  public Map<String, Integer> pinsOf(Part part) {
    Map<String, Integer> given = pins.getOrDefault(part.toString(), Map.of());
    Map<String, Integer> all = new LinkedHashMap<>();
    part.roles().forEach(role -> all.put(role, given.getOrDefault(role, NO_PIN)));
    return Collections.unmodifiableMap(all);
  }

  /** These pins alone, on another chip. */
  Wiring onChip(String name) {
    return bare(name, pins);
  }

  private static Wiring bare(String chip, Map<String, Map<String, Integer>> pins) {
    return new Wiring(
        chip, "", "", "", false, "dio", 40, 0, List.of(), "", false, false, "", List.of(), pins);
  }

  private static void requireWord(String key, String value, String pattern) {
    if (!value.matches(pattern)) {
      throw new IllegalArgumentException(key + " holds a space or another sign that no name has");
    }
  }

  private static void requireOneOf(String key, Object value, List<?> choices) {
    if (value == null || !choices.contains(value)) {
      throw new IllegalArgumentException(
          "%s must be one of %s, not %s"
              .formatted(
                  key, String.join(", ", choices.stream().map(Object::toString).toList()), value));
    }
  }

  /** Which of an RP2040's two I2C blocks has these pins. */
  public int i2cBlock() {
    return pinsOf(Part.I2C).get("sda") / 2 % 2;
  }
}
