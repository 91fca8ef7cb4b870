package org.facet3d.importer.read.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.facet3d.importer.BadInputException;

/**
 * A JSON value that knows its place in the document, so that a value of the wrong type is refused
 * by name. The maps and lists are Jackson jr's.
 */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNestingDepth((int) Limits.NESTING.max)
                  .build())
          .build();

  private static final JSON TREES = JSON.std.without(JSON.Feature.FAIL_ON_DUPLICATE_MAP_KEYS);

  private final Object value;
  private final String place;

  private Json(Object value, String place) {
    this.value = value;
    this.place = place;
  }

  /** Parses a document, or refuses it with the line at which it breaks. */
  public static Json parse(byte[] bytes, int offset, int length) {
    try (JsonParser parser = FACTORY.createParser(bytes, offset, length)) {
      return new Json(parser.nextToken() == null ? null : TREES.anyFrom(parser), "");
    } catch (StreamConstraintsException e) {
      throw Damage.of(
          "its JSON has more than "
              + Limits.NESTING.max
              + " levels of nesting, or an endless name or number");
    } catch (JsonProcessingException e) {
      String line = e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
      throw Damage.of("its JSON is broken or cut short" + line);
    } catch (java.io.CharConversionException e) {
      throw Damage.of("its JSON is not text");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether the value is there and is not null. */
  public boolean exists() {
    return value != null;
  }

  /** The member of that name, which need not exist. */
  public Json get(String key) {
    return new Json(members().get(key), place.isEmpty() ? key : place + "." + key);
  }

  /** The glTF extension of that name, which need not exist. */
  public Json extension(String name) {
    return get("extensions").get(name);
  }

  /** Whether another value is the same as this one, wherever it stands. */
  public boolean isSameAs(Json other) {
    return Objects.equals(value, other.value);
  }

  /** The names of this object's members, in the file's order. */
  public Set<?> keys() {
    return members().keySet();
  }

  /** The number of items in this list; a list that is absent is empty. */
  public int size() {
    return list().size();
  }

  /** An item of this list. */
  public Json at(int index) {
    return new Json(list().get(index), place + "[" + index + "]");
  }

  /** The item of this list to which another value refers. */
  public Json at(Json reference) {
    return at(reference.indexBelow(size()));
  }

  /** The items of this list; a list that is absent has none. */
  public List<Json> items() {
    List<Json> items = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      items.add(at(i));
    }
    return items;
  }

  /** This value as an index into a list of so many items. */
  public int indexBelow(int count) {
    int index = count();
    if (index >= count) {
      throw fault("refers to number " + index + " of only " + count);
    }
    return index;
  }

  /** A whole number that is not negative. */
  public int count() {
    if (value instanceof Number number
        && number.intValue() >= 0
        && number.intValue() == number.doubleValue()) {
      return number.intValue();
    }
    throw expected("a whole number");
  }

  /** The same, or the fallback if the value is absent. */
  public int count(int fallback) {
    return exists() ? count() : fallback;
  }

  /** A number that a float can hold, or the fallback if the value is absent. */
  public double number(double fallback) {
    if (value instanceof Number number && Float.isFinite(number.floatValue())) {
      return number.doubleValue();
    }
    return orExpected(fallback, "a number");
  }

  /** A list of as many numbers as the fallback has. */
  public double[] numbers(double... fallback) {
    if (!exists()) {
      return fallback;
    }
    if (size() != fallback.length) {
      throw expected(fallback.length + " numbers");
    }
    double[] numbers = new double[fallback.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = at(i).number(fallback[i]);
    }
    return numbers;
  }

  /** Text, or the fallback if the value is absent. */
  public String text(String fallback) {
    return value instanceof String text ? text : orExpected(fallback, "text");
  }

  /** True or false; false if the value is absent. */
  public boolean flag() {
    return value instanceof Boolean flag ? flag : orExpected(false, "true or false");
  }

  /** For parts with no fixed form, such as glTF's extras: the member if this is an object. */
  public Json loose(String key) {
    return value instanceof Map ? get(key) : new Json(null, place);
  }

  /** For parts with no fixed form: the text, or empty if this is anything else. */
  public String looseText() {
    return value instanceof String text ? text : "";
  }

  /** For parts with no fixed form: the text at an index, or empty if there is none. */
  public String looseText(int index) {
    return value instanceof List && index < size() ? at(index).looseText() : "";
  }

  /** A refusal that names this value's place. */
  public BadInputException fault(String cause) {
    return Damage.of((place.isEmpty() ? "its JSON" : place) + " " + cause);
  }

  private Map<?, ?> members() {
    return value instanceof Map<?, ?> map ? map : orExpected(Map.of(), "an object");
  }

  private List<?> list() {
    return value instanceof List<?> list ? list : orExpected(List.of(), "a list");
  }

  private <T> T orExpected(T fallback, String kind) {
    if (exists()) {
      throw expected(kind);
    }
    return fallback;
  }

  private BadInputException expected(String kind) {
    return fault(exists() ? "should be " + kind : "is missing");
  }
}
