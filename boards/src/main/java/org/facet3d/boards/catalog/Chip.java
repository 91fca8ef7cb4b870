package org.facet3d.boards.catalog;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Resources;

/**
 * A microcontroller as the frameworks know it, from {@code chips.json}. What it lacks is null. Sets
 * of pins are written as {@code "0-5, 12"}.
 *
 * @param mhz the clock that Arduino gives an ESP32 unless it is told otherwise
 * @param codeRam whether hot code runs from RAM that is {@code shared} with data, or {@code own}
 * @param gpio the pins that a project may use
 * @param usualSpi the pins that SPI takes, where a project cannot move them
 * @param tftEspi how TFT_eSPI sends there: {@code dma}, {@code blocking} or {@code none}
 * @param tftEspiFlag what TFT_eSPI's set-up must define for that
 * @param core its Arduino core, as {@code arduino-cli core install} takes it
 * @param revisions whether its earlier silicon needs another build
 * @param fqbn its plainest board under Arduino; the next two are the same for other frameworks
 * @param sdkconfig ESP-IDF's settings that make it faster
 */
public record Chip(
    Family family,
    Integer mhz,
    String codeRam,
    String gpio,
    String inputOnly,
    String analog,
    String usualSpi,
    String usualI2c,
    String tftEspi,
    String tftEspiFlag,
    String core,
    String coreTitle,
    String coreIndex,
    String pioPlatform,
    String idfTarget,
    Boolean revisions,
    String fqbn,
    String pioBoard,
    String picoBoard,
    List<String> sdkconfig) {
  private static final Map<String, Chip> CHIPS = read();

  /** Chips that share their frameworks' calls. */
  public enum Family {
    RP2040,
    ESP32,
    /** An app inside the Cyber Fidget's firmware, which owns every pin. */
    FIDGET,
    /** Only Arduino's own calls. */
    OTHER;

    /** Whether a project chooses its buses' pins, and can start a second core. */
    public boolean isConfigurable() {
      return this == RP2040 || this == ESP32;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The chip that a board is wired to.
   *
   * @throws BadInputException listing the chips, if there is none of that name
   */
  public static Chip of(Board board) {
    Chip chip = CHIPS.get(board.wiring().chip());
    if (chip == null) {
      throw new BadInputException(
          "board %s: no wiring or chip is called %s; name a built-in board, or one of %s"
              .formatted(board.name(), board.wiring().chip(), String.join(", ", CHIPS.keySet())));
    }
    return chip;
  }

  /** Whether {@link #of} would find the board's chip. */
  public static boolean isKnown(Board board) {
    return CHIPS.containsKey(board.wiring().chip());
  }

  /** Whether one of a chip's sets of pins, which may be null, holds a pin. */
  public static boolean holds(String pins, int pin) {
    return pins != null
        && !pins.isEmpty()
        && Stream.of(pins.split(", "))
            .map(range -> Stream.of(range.split("-")).map(Integer::valueOf).toList())
            .anyMatch(ends -> ends.get(0) <= pin && pin <= ends.get(ends.size() - 1));
  }

  private static Map<String, Chip> read() {
    ObjectReader reader =
        Catalog.JSON
            .reader()
            .withoutFeatures(
                DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);
    Map<String, Chip> chips = new LinkedHashMap<>();
    try {
      for (Map.Entry<String, JsonNode> entry :
          reader.readTree(Resources.text(Chip.class, "chips.json")).properties()) {
        ObjectNode own = (ObjectNode) entry.getValue();
        JsonNode like = own.remove("like");
        ObjectNode whole = like == null ? own : Catalog.JSON.valueToTree(chips.get(like.asText()));
        chips.put(entry.getKey(), reader.treeToValue(whole.setAll(own), Chip.class));
      }
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
    return chips;
  }
}
