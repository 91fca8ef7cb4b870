package org.facet3d.boards.project;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HashMap;
import java.util.Map;
import org.facet3d.boards.Resources;
import org.facet3d.boards.catalog.Board;
import org.facet3d.importer.BadInputException;

/** A board's usual pins, and its names in each framework, as {@code wiring.json} gives them. */
record Wiring(Map<String, Object> values) {
  private static final Map<String, Map<String, Object>> BOARDS = read();

  static Wiring of(Board board) {
    if (!BOARDS.containsKey(board.wiring())) {
      throw new BadInputException(
          "board %s: no wiring is called %s; choose from %s"
              .formatted(board.name(), board.wiring(), String.join(", ", BOARDS.keySet())));
    }
    return named(board.wiring());
  }

  private static Wiring named(String name) {
    Map<String, Object> own = BOARDS.get(name);
    Map<String, Object> all = new HashMap<>();
    if (own.get("like") instanceof String like) {
      all.putAll(named(like).values);
    }
    all.putAll(own);
    return new Wiring(all);
  }

  /** Whether the family is this one of rp2040, esp32, fidget and other. */
  boolean is(String family) {
    return family.equals(values.get("family"));
  }

  /** Whether TFT_eSPI compiles for this chip. */
  boolean hasTftEspi() {
    return !"none".equals(values.get("tft_espi_sends"));
  }

  /** Whether its DMA works there. */
  boolean hasTftEspiDma() {
    return "dma".equals(values.get("tft_espi_sends"));
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  private static Map<String, Map<String, Object>> read() {
    try {
      return new ObjectMapper()
          .readValue(Resources.text(Wiring.class, "wiring.json"), new TypeReference<>() {});
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }
}
