package org.facet3d.importer.read.obj;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.read.io.Damage;
import org.facet3d.importer.read.io.ModelFile;
import org.facet3d.importer.read.io.TextScanner;
import org.facet3d.importer.read.parts.Colors;
import org.facet3d.importer.read.parts.Credits;
import org.facet3d.importer.read.parts.Faces;
import org.facet3d.importer.read.parts.Ints;
import org.facet3d.importer.read.parts.PlainMaterials;
import org.facet3d.importer.read.parts.Pool;
import org.facet3d.importer.read.parts.UpAxis;

/** Reads Wavefront OBJ, with vertex colours and material libraries. */
public final class ObjReader {
  /** Opens the comments in which ZBrush keeps vertex colours. */
  private static final String POLYPAINT = "MRGB ";

  private final ModelFile file;
  private final TextScanner text;
  private final Faces faces;
  private final Credits credits = new Credits();
  private final Set<String> libraries = new LinkedHashSet<>();

  /** The materials that faces use, numbered in order of first use. */
  private final Map<String, Integer> materials = new LinkedHashMap<>();

  /** For each position, its colour or none. */
  private final Ints colorOf = new Ints();

  private final double[] numbers = new double[7];
  private final int[] parts = new int[3];
  private UpAxis up = UpAxis.Y;
  private int polypainted;
  private String material = "";
  private boolean materialChanged = true;
  private int highestPosition = -1;
  private int lineOfHighest;
  private int highestUv = -1;
  private int highestNormal = -1;

  private ObjReader(ModelFile file, byte[] bytes) {
    this.file = file;
    text = new TextScanner(bytes);
    faces = new Faces(file);
  }

  /** Reads an OBJ file with its material libraries. */
  public static Model read(ModelFile file, byte[] bytes) throws IOException {
    ObjReader reader = new ObjReader(file, bytes);
    while (reader.text.nextLine()) {
      reader.readLine();
      file.advance(reader.text.line(), reader.text.position(), bytes.length);
    }
    return reader.model();
  }

  private void readLine() {
    if (!text.nextWord()) {
      readComment(text.comment());
    } else if (text.is("v")) {
      readVertex();
    } else if (text.is("f") || text.is("fo")) {
      readFace();
    } else if (text.is("vt")) {
      faces.uvs.add(text.nextNumber(), 1 - (text.nextWord() ? text.number() : 0));
    } else if (text.is("vn")) {
      faces.normals.add(text.nextNumber(), text.nextNumber(), text.nextNumber());
    } else if (text.is("usemtl")) {
      material = MtlReader.key(text.restBytes());
      materialChanged = true;
    } else if (text.is("mtllib")) {
      libraries.add(text.rest());
    } else if (text.is("l") || text.is("p")) {
      file.warn(Faces.POINTS_AND_LINES);
    } else if (text.is("surf") || text.is("curv")) {
      file.warn(Faces.CURVED_SURFACES);
    }
  }

  private void readComment(String comment) {
    if (comment.startsWith(POLYPAINT)) {
      readPolypaint(comment.substring(POLYPAINT.length()).strip());
    } else if (text.line() < Credits.HEADER_LINES) {
      credits.addComment(comment);
      up = comment.toLowerCase(Locale.ROOT).contains("tinkercad") ? UpAxis.Z : up;
    }
  }

  /** Each vertex in turn has eight hexadecimal digits: a mask, red, green and blue. */
  private void readPolypaint(String digits) {
    boolean sound = digits.chars().allMatch(HexFormat::isHexDigit);
    for (int at = 0; sound && at + 8 <= digits.length() && polypainted < colorOf.size; at += 8) {
      int rgb = HexFormat.fromHexDigits(digits, at + 2, at + 8);
      colorOf.values[polypainted++] =
          faces.colors.add((rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0, 1);
    }
  }

  private void readVertex() {
    int count = 0;
    while (count < numbers.length && (text.nextWord() || count < 3)) {
      numbers[count++] = text.number();
    }
    faces.positions.add(numbers);
    colorOf.add(count < 6 ? Faces.NONE : faces.colors.add(numbers[3], numbers[4], numbers[5], 1));
  }

  private void readFace() {
    if (materialChanged) {
      materials.putIfAbsent(material, materials.size());
      faces.useMaterial(materials.get(material));
      materialChanged = false;
    }
    int corners = 0;
    for (; text.nextWord(); corners++) {
      text.slashedIntegers(parts);
      int position = index(parts[0], faces.positions);
      int uv = index(parts[1], faces.uvs);
      int normal = index(parts[2], faces.normals);
      if (position < 0) {
        throw text.fault("there is no vertex " + parts[0] + " (they count from 1)");
      }
      if (position > highestPosition) {
        highestPosition = position;
        lineOfHighest = text.line();
      }
      highestUv = Math.max(highestUv, uv);
      highestNormal = Math.max(highestNormal, normal);
      int color = position < colorOf.size ? colorOf.values[position] : Faces.NONE;
      faces.addCorner(position, uv, normal, color);
    }
    if (corners < 3) {
      file.warn("Line " + text.line() + " has a face of under three corners; is it cut short?");
    }
    faces.endFace();
  }

  /** Counts from 1, or backwards from the latest item if negative; 0 becomes none. */
  private static int index(int written, Pool pool) {
    return written < 0 ? Math.max(pool.size() + written, Faces.NONE) : written - 1;
  }

  private Model model() throws IOException {
    if (highestPosition >= faces.positions.size()) {
      throw Damage.of(
          "line "
              + lineOfHighest
              + ": a face uses vertex "
              + (highestPosition + 1)
              + " of only "
              + faces.positions.size());
    }
    if (highestUv >= faces.uvs.size() || highestNormal >= faces.normals.size()) {
      file.warn("Some faces use texture coordinates or normals that the file does not hold.");
    }
    decodeColors();
    MtlReader library = new MtlReader(file, credits);
    for (String written : libraries) {
      library.readLibraries(written);
    }
    if (libraries.isEmpty() && materials.keySet().stream().anyMatch(key -> !key.isEmpty())) {
      library.readNamesake();
    }
    return up.standUp(withMaterials(library));
  }

  private Model withMaterials(MtlReader library) throws IOException {
    List<Material> made = new ArrayList<>();
    Map<Material, MtlReader.Definition> entries = new IdentityHashMap<>();
    List<String> missing = new ArrayList<>();
    for (String key : materials.keySet()) {
      String name = MtlReader.nameOf(key);
      Optional<MtlReader.Definition> entry = library.entry(key);
      made.add(
          entry.isPresent() ? library.material(name, entry.get()) : PlainMaterials.white(name));
      entry.ifPresent(found -> entries.put(made.get(made.size() - 1), found));
      if (entry.isEmpty() && !name.matches("(?i)|\\(null\\)|none")) {
        missing.add(Damage.quote(name));
      }
    }
    if (!missing.isEmpty()) {
      file.warn(
          "No material library "
              + file.companions.whereSought()
              + " defines "
              + String.join(", ", missing.subList(0, Math.min(missing.size(), 5)))
              + (missing.size() > 5 ? " and others" : "")
              + "; white is used instead.");
    }
    if (polypainted > 0 && made.stream().anyMatch(each -> each.texture().isPresent())) {
      // The texture was baked from the paint, which must not count twice.
      faces.colors.clear();
    }
    Model model = faces.toModel(made, credits.toString());
    for (Surface surface : model.surfacesOf(0)) {
      MtlReader.Definition entry = entries.get(model.materials().get(surface.material()));
      if (entry != null) {
        entry.transform(surface.uvs());
      }
    }
    return model;
  }

  /** Vertex colours are sRGB, from 0 to 1 or, if any is well above that, to 255. */
  private void decodeColors() {
    Pool colors = faces.colors;
    double white = 1;
    for (int i = 0; i < 3 * colors.size(); i++) {
      white = colors.get(i / 3, i % 3) > 2 ? 255 : white;
    }
    for (int i = 0; i < 3 * colors.size(); i++) {
      colors.set(i / 3, i % 3, Colors.linear(colors.get(i / 3, i % 3) / white));
    }
  }
}
