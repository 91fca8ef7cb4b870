package org.facet3d.boards.catalog;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.facet3d.desktop.UserFolders;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.InputFiles;
import org.facet3d.importer.Resources;

/**
 * The known boards: Facet's own, and those in the user's files. A file is a JSON object from name
 * to board. A board with {@code "like": NAME} gives only what differs from an earlier one, and a
 * board with a name that is already known changes that board.
 */
public final class Catalog {
  private static final String FILE_NAME = "boards.json";
  private static final double USUAL_CYCLES_PER_INSTRUCTION = 1.5;
  static final ObjectMapper JSON =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final Map<String, Board> boards = new LinkedHashMap<>();

  /** The wiring that each of Facet's own boards has, whatever a user's file has made of it. */
  private final Map<String, Wiring> wirings = new HashMap<>();

  private Catalog() {}

  /**
   * Facet's boards, then those of {@code boards.json} in the user's configuration folder, then
   * those of {@code facet-boards.json} in the current folder.
   */
  public static Catalog load() {
    return load(
        List.of(UserFolders.configuration().resolve(FILE_NAME), Path.of("facet-" + FILE_NAME)));
  }

  /** Facet's boards, then those of each of the files that exists. */
  public static Catalog load(List<Path> files) {
    Catalog catalog = new Catalog();
    catalog.add(FILE_NAME, Resources.bytes(Catalog.class, FILE_NAME));
    catalog.boards.forEach((name, board) -> catalog.wirings.put(name, board.wiring()));
    for (Path file : files.stream().filter(Files::exists).toList()) {
      try {
        catalog.add(file.toString(), Files.readAllBytes(InputFiles.note(file)));
      } catch (IOException e) {
        throw new BadInputException(file + ": cannot be read; check that it is a file of yours", e);
      }
    }
    return catalog;
  }

  /** Every board, in the order given. */
  public List<Board> boards() {
    return List.copyOf(boards.values());
  }

  /** The board with a name, in any letter case. */
  public Board named(String name) {
    Board board = boards.get(name.toLowerCase(Locale.ROOT));
    if (board == null) {
      throw new BadInputException(
          "no board is called " + name + "; choose from " + String.join(", ", boards.keySet()));
    }
    return board;
  }

  /** A board's keys and values as a catalogue file spells them. */
  public static Map<?, ?> fields(Board board) {
    return JSON.convertValue(board, Map.class);
  }

  private void add(String file, byte[] text) {
    JsonNode entries;
    try {
      entries = JSON.readTree(text);
    } catch (IOException e) {
      String line =
          e instanceof JsonProcessingException parse && parse.getLocation() != null
              ? " at line " + parse.getLocation().getLineNr()
              : "";
      throw new BadInputException(file + ": the JSON is broken" + line + "; mend it there", e);
    }
    if (!entries.isObject() || !entries.valueStream().allMatch(JsonNode::isObject)) {
      throw new BadInputException(
          file + ": expected boards by name, as in {\"mine\": {\"like\": \"pico\", \"mhz\": 200}}");
    }
    for (Map.Entry<String, JsonNode> entry : entries.properties()) {
      String name = entry.getKey().toLowerCase(Locale.ROOT);
      try {
        boards.put(name, read(name, (ObjectNode) entry.getValue()));
      } catch (JsonProcessingException | BadInputException e) {
        throw new BadInputException(file + ": board " + name + ": " + explain(e), e);
      }
    }
  }

  private Board read(String name, ObjectNode given) throws JsonProcessingException {
    JsonNode like = given.remove("like");
    Board base = like == null ? boards.get(name) : named(like.asText());
    ObjectNode whole = base == null ? JSON.createObjectNode() : JSON.valueToTree(base);
    if (base == null || !base.name().equals(name)) {
      whole.put("title", name).put("basis", "");
    }
    // Only the RP2040 has a model, so a board that is like it but for its core needs a figure.
    if (base != null
        && base.hasCycleModel()
        && !given.path("core").asText(base.core().toString()).equals(base.core().toString())) {
      whole.put("cycles_per_instruction", USUAL_CYCLES_PER_INSTRUCTION);
    }
    whole.setAll(given);
    whole.set("wiring", wiring(base == null ? Wiring.PLAIN : base.wiring(), given.get("wiring")));
    return JSON.treeToValue(whole.put("name", name), Board.class);
  }

  /** A name is that of a built-in board or else of a chip, and an object gives what differs. */
  private JsonNode wiring(Wiring inherited, JsonNode given) {
    if (given == null) {
      return JSON.valueToTree(inherited);
    }
    if (given.isTextual()) {
      String name = given.asText();
      return JSON.valueToTree(wirings.getOrDefault(name, Wiring.PLAIN.onChip(name)));
    }
    if (!(given instanceof ObjectNode changes)) {
      return given;
    }
    ObjectNode whole = JSON.valueToTree(changes.has("chip") ? Wiring.NONE : inherited);
    // LovyanGFX's own set-up for a board would overrule these pins.
    if (changes.at("/pins/spi").isObject() || changes.at("/pins/xpt2046").isObject()) {
      whole.put("lovyangfx_board", "");
    }
    return merge(whole, changes);
  }

  /** Objects are merged key by key, and null removes a key. */
  private static ObjectNode merge(ObjectNode whole, ObjectNode changes) {
    for (Map.Entry<String, JsonNode> change : changes.properties()) {
      String key = change.getKey();
      if (change.getValue().isNull()) {
        whole.remove(key);
      } else if (change.getValue() instanceof ObjectNode inner) {
        merge(whole.get(key) instanceof ObjectNode old ? old : whole.putObject(key), inner);
      } else {
        whole.set(key, change.getValue());
      }
    }
    return whole;
  }

  private static String explain(Exception failure) {
    if (failure instanceof ValueInstantiationException) {
      return failure.getCause().getMessage();
    }
    if (failure instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      return "\"%s\" is missing, unknown or has a wrong value; facet boards --json shows every key"
          .formatted(
              mapping.getPath().stream()
                  .map(JsonMappingException.Reference::getFieldName)
                  .filter(Objects::nonNull)
                  .collect(Collectors.joining(".")));
    }
    return failure.getMessage().lines().findFirst().orElse("");
  }
}
