package org.facet3d.importer.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.lang.model.SourceVersion;
import org.facet3d.importer.asset.Still;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.Picture;
import org.facet3d.importer.texture.Repacker;

/** Writes a model at rest as a Processing sketch that the mouse turns. */
public final class ProcessingSketch {
  /** With a normal and a colour at every corner, this is about half of Java's limit on a method. */
  private static final int CORNERS_PER_CLASS = 600;

  private final ExportPaints paints;
  private final StringBuilder calls = new StringBuilder();
  private final StringBuilder classes = new StringBuilder();
  private int classCount;

  private ProcessingSketch(ExportPaints paints) {
    this.paints = paints;
  }

  /**
   * The files of the sketch's folder, by their paths in it.
   *
   * @param folder the folder's name, which Processing wants the sketch to share
   * @param textureSize the longest side of a texture
   */
  public static Map<String, byte[]> write(Model source, String folder, int textureSize) {
    Model model = Repacker.repack(source, textureSize);
    List<Surface> surfaces = Still.lit(model);
    ProcessingSketch sketch = new ProcessingSketch(new ExportPaints(model, surfaces, textureSize));
    surfaces.forEach(sketch::add);
    Map<String, byte[]> files = new LinkedHashMap<>();
    StringBuilder loads = new StringBuilder();
    for (int i = 0; i < sketch.paints.pictures.size(); i++) {
      files.put("data/texture" + i + ".png", png(sketch.paints.pictures.get(i)));
      loads.append("  textures[" + i + "] = loadImage(\"texture" + i + ".png\");\n");
    }
    String text =
        Template.fill(
            "sketch.pde.in",
            Map.of(
                "credits", SourceText.comment(folder + "\n" + model.credits()),
                "textureCount", Integer.toString(sketch.paints.pictures.size()),
                "loads", loads.toString(),
                "calls", sketch.calls.toString(),
                "classes", sketch.classes.toString()));
    boolean usable = folder.matches("[A-Za-z]\\w*") && !SourceVersion.isKeyword(folder);
    String main = (usable ? folder : SourceText.identifier(folder) + "_sketch") + ".pde";
    files.put(main, text.getBytes(StandardCharsets.UTF_8));
    if (!usable) {
      files.put("sketch.properties", ("main=" + main + "\n").getBytes(StandardCharsets.UTF_8));
    }
    return files;
  }

  private void add(Surface surface) {
    Material material = paints.material(surface);
    int picture = paints.pictureOf(surface);
    calls.append("\n");
    if (picture >= 0) {
      Texture texture = material.texture().orElseThrow();
      boolean clamps =
          texture.wrapU() == Texture.Wrap.CLAMP && texture.wrapV() == Texture.Wrap.CLAMP;
      calls.append("  textureWrap(" + (clamps ? "CLAMP" : "REPEAT") + ");\n");
    }
    calls.append("  beginShape(TRIANGLES);\n");
    calls.append(picture >= 0 ? "  texture(textures[" + picture + "]);\n" : "");
    for (int from = 0; from < surface.indices().length; from += CORNERS_PER_CLASS) {
      calls.append("  new Faces" + ++classCount + "().add();\n");
      classes.append("\nclass Faces" + classCount + " {\n  void add() {\n");
      addCorners(surface, from, Math.min(from + CORNERS_PER_CLASS, surface.indices().length));
      classes.append("  }\n}\n");
    }
    calls.append("  endShape();\n");
  }

  private void addCorners(Surface surface, int from, int to) {
    String paint = paints.pictureOf(surface) >= 0 ? "tint" : "fill";
    String lastColor = "";
    String lastNormal = "";
    for (int vertex : Arrays.copyOfRange(surface.indices(), from, to)) {
      String color = Arrays.toString(paints.color(surface, vertex)).replaceAll("[\\[\\]]", "");
      if (!color.equals(lastColor)) {
        addCall(paint, color);
        lastColor = color;
      }
      // Processing takes clockwise faces for the front, and lights the back by the opposite normal.
      String normal = withYDown(surface.normals(), vertex, -1);
      if (!normal.equals(lastNormal)) {
        addCall("normal", normal);
        lastNormal = normal;
      }
      String uv = Rows.numbers(surface.uvs(), vertex, 2);
      addCall("vertex", withYDown(surface.positions(), vertex, 1) + ", " + uv);
    }
  }

  private void addCall(String function, String arguments) {
    classes.append("    ").append(function).append('(').append(arguments).append(");\n");
  }

  private static String withYDown(float[] vectors, int vertex, int sign) {
    int at = 3 * vertex;
    return Rows.numbers(
        new float[] {sign * vectors[at], -sign * vectors[at + 1], sign * vectors[at + 2]}, 0, 3);
  }

  private static byte[] png(Picture picture) {

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(picture.toImage(), "png", bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
