package org.facet3d.importer.cfmesh;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.facet3d.importer.BadInputException;

/**
 * A wireframe's name and whatever else its makers recorded.
 *
 * @param members each key in the file's order with its value as JSON text, so that keys which Facet
 *     does not know pass through unchanged
 */
public record Meta(Map<String, String> members) {
  /** Checks the two keys that the format requires. */
  public Meta {
    members = Collections.unmodifiableMap(new LinkedHashMap<>(members));
    if (textOf(members.get("name")).isEmpty()) {
      throw new BadInputException("meta.name is missing or empty; give the model a name");
    }
    if (!textOf(members.get("kind")).equals("mesh")) {
      throw new BadInputException("meta.kind is not \"mesh\"; only meshes can be read");
    }
  }

  /** The minimum that the format allows. */
  public static Meta named(String name) {
    Map<String, String> members = new LinkedHashMap<>();
    members.put("name", quoted(name));
    members.put("kind", quoted("mesh"));
    return new Meta(members);
  }

  /** The model's name, which is never empty. */
  public String name() {
    return text("name");
  }

  /** A member that is text, such as "author" or "license"; empty if absent or not text. */
  public String text(String key) {
    return textOf(members.get(key));
  }

  /** Whatever the customary members say of author and licence, or empty. */
  public String credits() {
    return Stream.of("credits", "author", "license")
        .filter(key -> !text(key).isBlank())
        .map(key -> key.equals("credits") ? text(key) : key + ": " + text(key))
        .collect(Collectors.joining("; "));
  }

  /** A copy with one member set to a text. */
  public Meta with(String key, String text) {
    return withJson(key, quoted(text));
  }

  /** A copy with one member set to a number. */
  public Meta with(String key, int number) {
    return withJson(key, Integer.toString(number));
  }

  private Meta withJson(String key, String json) {
    Map<String, String> changed = new LinkedHashMap<>(members);
    changed.put(key, json);
    return new Meta(changed);
  }

  static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private static String textOf(String json) {
    try (JsonParser parser = CfMeshJson.FACTORY.createParser(json == null ? "" : json)) {
      return parser.nextToken() == JsonToken.VALUE_STRING ? parser.getText() : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
