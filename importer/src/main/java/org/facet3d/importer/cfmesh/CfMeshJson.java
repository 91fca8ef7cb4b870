package org.facet3d.importer.cfmesh;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.InputFiles;
import org.facet3d.importer.cfmesh.CfMesh.Line;
import org.facet3d.importer.cfmesh.CfMesh.Point;

/** Reads and writes .cfmesh.json, the Cyber Fidget's file for a wireframe. */
public final class CfMeshJson {
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private static final int MAX_BYTES = 1 << 20;
  private static final String KEYS = "schemaVersion, meta, vertices and edges";

  private CfMeshJson() {}

  /** Whether a file is named as a wireframe is: .cfmesh.json, or a download's "(1).json". */
  public static boolean isNamedSo(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.contains(".cfmesh") && name.endsWith(".json");
  }

  /** Reads a file; a {@link BadInputException} names it and what is wrong. */
  public static CfMesh read(Path file) {
    InputFiles.noteExisting(file);
    try (InputStream input = Files.newInputStream(file)) {
      return parse(input.readNBytes(MAX_BYTES + 1));
    } catch (BadInputException e) {
      throw e.in(file);
    } catch (IOException e) {
      throw new BadInputException(file + ": it cannot be read (" + e.getMessage() + ")", e);
    }
  }

  /** Reads a file's bytes; a {@link BadInputException} says what is wrong. */
  public static CfMesh parse(byte[] json) {
    if (json.length > MAX_BYTES) {
      throw new BadInputException("it is over 1 MB, far more than a .cfmesh.json; check the file");
    }
    try (JsonParser parser = FACTORY.createParser(json)) {
      CfMesh mesh = readDocument(parser);
      if (parser.nextToken() != null) {
        throw new BadInputException("more text follows the mesh's closing brace; remove it");
      }
      return mesh;
    } catch (IOException e) {
      String line =
          e instanceof JsonProcessingException fault && fault.getLocation() != null
              ? " at line " + fault.getLocation().getLineNr()
              : "";
      throw new BadInputException("its JSON is broken or cut short" + line + "; mend it", e);
    }
  }

  /** The text of the file, to be stored as UTF-8. */
  public static String write(CfMesh mesh) {
    String meta =
        mesh.meta().members().entrySet().stream()
            .map(member -> Meta.quoted(member.getKey()) + ": " + member.getValue())
            .collect(Collectors.joining(", ", "{", "}"));
    return "{\n  \"schemaVersion\": 1,\n  \"meta\": "
        + meta
        + ",\n  \"vertices\": "
        + rows(mesh.points().stream().map(point -> List.of(point.x(), point.y(), point.z())))
        + ",\n  \"edges\": "
        + rows(mesh.lines().stream().map(line -> List.of(line.from(), line.to())))
        + "\n}\n";
  }

  private static String rows(Stream<List<Integer>> rows) {
    return rows.toList().toString();
  }

  private static CfMesh readDocument(JsonParser parser) throws IOException {
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      throw notCfMesh();
    }
    boolean versioned = false;
    Map<String, String> meta = null;
    List<int[]> points = null;
    List<int[]> lines = null;
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      switch (key) {
        case "schemaVersion" -> versioned = readVersion(parser);
        case "meta" -> meta = readMeta(parser);
        case "vertices" -> points = readRows(parser, key, 3);
        case "edges" -> lines = readRows(parser, key, 2);
        default -> throw notCfMesh();
      }
    }
    if (!versioned || meta == null || points == null || lines == null) {
      throw notCfMesh();
    }
    return new CfMesh(
        new Meta(meta),
        points.stream().map(row -> new Point(row[0], row[1], row[2])).toList(),
        lines.stream().map(row -> new Line(row[0], row[1])).toList());
  }

  private static boolean readVersion(JsonParser parser) throws IOException {
    if (!isWhole(parser) || parser.getDoubleValue() != 1) {
      throw new BadInputException(
          "its schemaVersion is not the number 1, so it may be newer than this Facet; update"
              + " Facet");
    }
    return true;
  }

  private static Map<String, String> readMeta(JsonParser parser) throws IOException {
    if (!parser.isExpectedStartObjectToken()) {
      throw new BadInputException("meta is not an object; give it a name and a kind");
    }
    Map<String, String> members = new LinkedHashMap<>();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      members.put(key, copyValue(parser));
    }
    return members;
  }

  /** Copies numbers as they are spelled, which a trip through double would not. */
  private static String copyValue(JsonParser parser) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator copy = FACTORY.createGenerator(text)) {
      do {
        if (parser.nextToken().isNumeric()) {
          copy.writeNumber(parser.getText());
        } else {
          copy.copyCurrentEvent(parser);
        }
      } while (!copy.getOutputContext().inRoot());
    }
    return text.toString();
  }

  private static List<int[]> readRows(JsonParser parser, String key, int width) throws IOException {
    if (!parser.isExpectedStartArrayToken()) {
      throw new BadInputException(key + " is not a list; write it in square brackets");
    }
    List<int[]> rows = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      int[] row = new int[width];
      boolean sound = parser.isExpectedStartArrayToken();
      for (int i = 0; sound && i < width; i++) {
        sound = parser.nextToken() != null && isWhole(parser);
        row[i] = sound ? (int) parser.getDoubleValue() : 0;
      }
      if (!sound || parser.nextToken() != JsonToken.END_ARRAY) {
        throw new BadInputException(
            key + "[" + rows.size() + "] is not a list of " + width + " whole numbers; mend it");
      }
      rows.add(row);
    }
    return rows;
  }

  private static boolean isWhole(JsonParser parser) throws IOException {
    return parser.currentToken().isNumeric()
        && parser.getDoubleValue() == Math.rint(parser.getDoubleValue());
  }

  private static BadInputException notCfMesh() {
    return new BadInputException(
        "it is not a .cfmesh.json, which has exactly the keys " + KEYS + "; check the file");
  }
}
