package org.facet3d.importer.read.obj;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.read.io.Companions;
import org.facet3d.importer.read.io.Damage;
import org.facet3d.importer.read.io.ModelFile;
import org.facet3d.importer.read.io.TextScanner;
import org.facet3d.importer.read.parts.Colors;
import org.facet3d.importer.read.parts.Credits;
import org.facet3d.importer.read.parts.PlainMaterials;

/** Reads the material libraries of an OBJ file. */
final class MtlReader {
  /** A material as written. Its pictures are decoded only if a face uses it. */
  static final class Definition {
    private final double[] color = {1, 1, 1};
    private final Path folder;
    private final boolean fromBlender;
    private double opacity = Double.NaN;
    private double transparency;
    private TextureLine colorMap;
    private TextureLine alphaMap;

    private Definition(Path folder, boolean fromBlender) {
      this.folder = folder;
      this.fromBlender = fromBlender;
    }

    /** Applies the texture's scale and offset to coordinates that have v = 0 at the top. */
    void transform(float[] uvs) {
      for (int i = 0; colorMap != null && colorMap.moves() && i < uvs.length; i += 2) {
        uvs[i] = (float) (uvs[i] * colorMap.scale()[0] + colorMap.offset()[0]);
        uvs[i + 1] = (float) (1 - ((1 - uvs[i + 1]) * colorMap.scale()[1] + colorMap.offset()[1]));
      }
    }
  }

  private final ModelFile file;
  private final Credits credits;
  private final Map<String, Definition> entries = new HashMap<>();
  private final Map<String, Definition> entriesInAnyCase = new HashMap<>();
  private final Set<Path> libraries = new HashSet<>();

  MtlReader(ModelFile file, Credits credits) {
    this.file = file;
    this.credits = credits;
  }

  /** A material's name as a key, byte for byte, since its encoding is unknown. */
  static String key(byte[] name) {
    return new String(name, StandardCharsets.ISO_8859_1);
  }

  static String nameOf(String key) {
    return new String(key.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  /** Reads what an mtllib line names: one file, perhaps with spaces, or several. */
  void readLibraries(String written) throws IOException {
    if (read(written)) {
      return;
    }
    for (String name : written.split("(?i)(?<=\\.mtl\"?) +")) {
      if (!read(name) && !readNamesake()) {
        file.warn(
            "Material library "
                + Damage.quote(name)
                + " was not found "
                + file.companions.whereSought()
                + "; put it beside the model.");
      }
    }
  }

  /** Reads the library named as the model is, since people rename the two files together. */
  boolean readNamesake() throws IOException {
    return read(file.stem() + ".mtl") || read(file.path.getFileName() + ".mtl");
  }

  Optional<Definition> entry(String key) {
    return Optional.ofNullable(
        entries.getOrDefault(key, entriesInAnyCase.get(key.toLowerCase(Locale.ROOT))));
  }

  Material material(String name, Definition entry) throws IOException {
    Optional<BufferedImage> picture =
        file.pictures.masked(picture(entry.colorMap, entry), picture(entry.alphaMap, entry));
    // Blender writes linear colours. It and Maya let a texture replace the colour, Maya's being 0.
    double[] given = entry.color;
    boolean replaced =
        entry.colorMap != null
            && (given[0] + given[1] + given[2] == 0 || entry.fromBlender && picture.isPresent());
    float[] color = new float[4];
    for (int i = 0; i < 3; i++) {
      float linear = Colors.linear(given[i], entry.fromBlender);
      color[i] = replaced ? 1 : linear;
    }
    color[3] = Colors.clamped(Double.isNaN(entry.opacity) ? 1 - entry.transparency : entry.opacity);
    Texture.Wrap wrap =
        entry.colorMap != null && entry.colorMap.clamp() ? Texture.Wrap.CLAMP : Texture.Wrap.REPEAT;
    return PlainMaterials.of(
        name, color, picture.map(image -> new Texture(image, wrap, wrap)), false);
  }

  private Optional<BufferedImage> picture(TextureLine map, Definition entry) throws IOException {
    if (map == null || map.name().isEmpty()) {
      return Optional.empty();
    }
    return file.pictures.load(
        map.name(), file.companions.find(map.name(), Companions.Sought.PICTURE, entry.folder));
  }

  private boolean read(String written) throws IOException {
    Optional<Path> found = file.companions.find(written, Companions.Sought.MATERIALS);
    if (found.isPresent() && libraries.add(found.get())) {
      parse(new TextScanner(ModelFile.bytesOf(found.get())), found.get());
    }
    return found.isPresent();
  }

  private void parse(TextScanner text, Path library) {
    boolean fromBlender = false;
    Definition entry = null;
    while (text.nextLine()) {
      if (!text.nextWord()) {
        fromBlender |= text.comment().startsWith("Blender");
        credits.addComment(text.comment());
      } else if (text.is("newmtl")) {
        entry = new Definition(library.getParent(), fromBlender);
        String key = key(text.restBytes());
        entries.put(key, entry);
        entriesInAnyCase.put(key.toLowerCase(Locale.ROOT), entry);
      } else if (entry != null) {
        try {
          readProperty(text, entry);
        } catch (BadInputException e) {
          file.warn(
              "A line of "
                  + Damage.quote(library.getFileName().toString())
                  + " was left out: "
                  + e.getMessage()
                  + ".");
        }
      }
    }
  }

  private static void readProperty(TextScanner text, Definition entry) {
    if (text.is("kd")) {
      double red = text.nextNumber();
      double green = text.nextWord() ? text.number() : red;
      entry.color[2] = text.nextWord() ? text.number() : green;
      entry.color[1] = green;
      entry.color[0] = red;
    } else if (text.is("d")) {
      entry.opacity = text.nextWord() && !text.is("-halo") ? text.number() : text.nextNumber();
    } else if (text.is("tr")) {
      entry.transparency = text.nextNumber();
    } else if (text.is("map_kd")) {
      entry.colorMap = TextureLine.parse(text.rest());
    } else if (text.is("map_d")) {
      entry.alphaMap = TextureLine.parse(text.rest());
    }
  }
}
