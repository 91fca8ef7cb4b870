package org.facet3d.studio.export;

import com.samskivert.mustache.Mustache;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.facet3d.boards.project.LookCode;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.Looks;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Units;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Asset;
import org.facet3d.engine.Instance;
import org.facet3d.importer.Resources;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.export.FidgetHeader;
import org.facet3d.importer.export.FidgetView;
import org.facet3d.math.Fixed;
import org.facet3d.studio.edit.Shape;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.preview.Models;
import org.facet3d.studio.preview.Typeface;

/**
 * The code that shows a model, a wireframe, a picture or a font: lines to copy, and a whole viewer.
 */
public final class Snippets {
  private static final List<String> WIREFRAME_LANGUAGES = List.of("java", "c", "fidget");

  private static final int PIECES_IN_VIEW = 64;

  /** A level whose radius lies outside these is not in metres, and is given the usual one. */
  private static final int MIN_METRES = 4;

  private static final int MAX_METRES = 1000;
  private static final int USUAL_METRES = 30;

  private final String kind;
  private final List<String> languages;
  private final Map<String, Object> values = new HashMap<>();

  /** The id is the file's name in its downloads too; see {@link Identifiers}. */
  private Snippets(String kind, List<String> languages, String id, String path, String from) {
    this.kind = kind;
    this.languages = languages;
    setOpened(path, from);
    values.put("id", id);
    values.put("fidgetId", FidgetHeader.identifier(id));
    String name = Names.capitalized(id);
    String field = Character.toLowerCase(name.charAt(0)) + name.substring(1);
    boolean taken =
        SourceVersion.isKeyword(field) || field.matches("device|sky|matcap|shadows|lineArt");
    values.put("field", taken ? field + "Model" : field);
    values.put("maxInView", PIECES_IN_VIEW);
  }

  public static Snippets ofPicture(String id, String path, String from) {
    return new Snippets("picture", List.of("java"), id, path, from);
  }

  public static Snippets ofFont(Typeface font, String from) {
    Snippets snippets =
        new Snippets(
            "font", List.of("java", "c", "python"), Identifiers.of(font), font.path(), from);
    snippets.values.put("open", font.smooth() ? "font" : "sharpFont");
    snippets.values.put("size", font.size());
    return snippets;
  }

  public static Snippets ofWireframe(String id, String path, String from, CfMesh mesh) {
    Snippets snippets = new Snippets("wireframe", WIREFRAME_LANGUAGES, id, path, from);
    snippets.setScreen(new AppPanel(128, 64, Panel.MONO, 0));
    Shape shape = Shape.of(mesh);
    FidgetView whole = FidgetView.showing(mesh.points());
    Map<String, Object> values = snippets.values;
    values.put("scale", shape.scale());
    values.put("depth", shape.depth());
    values.put("wholeScale", whole.scale());
    values.put("wholeDepth", whole.depth());
    values.put("points", numbers(shape.points()));
    values.put("lines", numbers(shape.lines()));
    values.put("pointCount", shape.points().length);
    values.put("lineCount", shape.lines().length);
    return snippets;
  }

  /** The file that an app opens is the model, or the asset that was saved from it. */
  public static Snippets ofModel(String id, String opened, String from, Models.Prepared model) {
    List<String> languages =
        Kind.isAsset(model.subject().path())
            ? List.of("java", "c", "python")
            : List.of("java", "c", "python", "fidget");
    Snippets snippets = new Snippets("model", languages, id, opened, from);
    snippets.setScreen(model.target().picture());
    BoardStage stage = model.stage();
    Actor actor = model.addTo(stage);
    Instance shown = actor.instance();
    snippets.setLooks(stage.looks(), actor);
    // Fitting may have bought speed with RAM.
    boolean fitted = model.fitted().isPresent();
    snippets.values.put("assetFile", literal(Names.stem(model.subject().path()) + ".facet"));
    snippets.values.putAll(
        Map.of(
            "shading", shown.shading(),
            "bufferBytes", stage.bufferBytes(),
            "ifFitted", fitted,
            "ifLines", shown.isLineArt(),
            "ifClips", model.clip() >= 0,
            "clip", model.clip()));
    return snippets;
  }

  /**
   * An app that walks through a model as a level.
   *
   * @param eye where it starts, in radii from the centre
   */
  public static String walker(String opened, Models.Prepared model, double[] eye, double yaw) {
    Snippets snippets = new Snippets("level", List.of(), "level", opened, "");
    snippets.setScreen(model.target().picture());
    Asset asset = model.asset().asset();
    double radius = (double) asset.sourceRadius() / Fixed.ONE;
    double scale = radius < MIN_METRES || radius > MAX_METRES ? USUAL_METRES / radius : 1;
    ToIntBiFunction<Integer, Double> place =
        (axis, radii) ->
            Units.fixed(scale * ((double) asset.sourceCenter(axis) / Fixed.ONE + radius * radii));
    double top = (double) asset.halfSize(1) / Fixed.ONE;
    snippets.values.putAll(
        Map.of(
            "scale", scale == 1 ? "Fixed.ONE" : Units.fixed(scale),
            "x", place.applyAsInt(0, eye[0]),
            "y", place.applyAsInt(1, eye[1]),
            "z", place.applyAsInt(2, eye[2]),
            "bottom", place.applyAsInt(1, -top),
            "yaw", Math.round(yaw)));
    return snippets.viewer();
  }

  private void setLooks(Looks looks, Actor actor) {
    boolean hasLines = actor.instance().isLineArt();
    boolean hasBrush = hasLines && looks.hasBrush();
    boolean isSmooth = looks.antialiasing() != Antialiasing.OFF;
    LookCode java = LookCode.inJava(looks, actor, (String) values.get("field"));
    Set<String> imported = new TreeSet<>(java.classes());
    imported.addAll(List.of("Instance", "Shading"));
    Map.of("LineArt", hasLines, "Antialiasing", isSmooth, "Level", actor.level().isPresent())
        .forEach((name, isUsed) -> imported.addAll(isUsed ? List.of(name) : List.of()));
    values.put("engineImports", imported);
    values.put("javaLooks", java.statements());
    values.put("viewerLooks", LookCode.inJava(looks, actor, "model").statements());
    values.put("cLooks", LookCode.inC(looks, actor, "&arena").statements());
    values.put("pythonLooks", LookCode.inPython(looks, actor).statements());
    values.put("ifLevel", actor.level().isPresent());
    values.put("ifSmooth", isSmooth);
    values.put("antialiasing", looks.antialiasing());
    values.put("ifFull", looks.antialiasing() == Antialiasing.FULL);
    values.put("ifPlainLines", hasLines && !hasBrush);
    values.put("ifBrush", hasBrush);
    values.put("ifEffects", actor.model().asset().needsEffects() || looks.dithered());
    values.put("ifDithered", looks.dithered());
  }

  /** The lines to copy, by language. */
  public Map<String, String> lines() {
    return languages.stream().collect(Collectors.toMap(language -> language, this::fill));
  }

  /** An app that spins the model, with ${class} where its name goes. */
  public String viewer() {
    return fill("viewer");
  }

  /** The app lies in the folder {@code from}, and names the file by its path from there. */
  private void setOpened(String path, String from) {
    String relative = Path.of("/" + from).relativize(Path.of("/" + path)).toString();
    values.put("path", literal(relative.replace(File.separatorChar, '/')));
  }

  private void setScreen(AppPanel screen) {
    values.put("width", screen.width());
    values.put("height", screen.height());
    values.put("ifMono", screen.isMono());
  }

  private String fill(String use) {
    String template = Resources.text(getClass(), kind + "-" + use + ".mustache");
    return Mustache.compiler().escapeHTML(false).compile(template).execute(values);
  }

  /** An array's initialiser in C, which has no empty arrays. */
  private static String numbers(int[][] rows) {
    String text = Arrays.deepToString(rows).replaceAll("[\\[\\]]", "");
    return "{" + (text.isEmpty() ? "0" : text) + "}";
  }

  /** A string of Java or Python. Octal escapes, unlike Unicode ones, cannot end the literal. */
  private static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (symbol > 0xFF && !Character.isLetterOrDigit(symbol)) {
        literal.append(String.format("\\u%04x", (int) symbol));
      } else if (Character.isISOControl(symbol) || symbol == '"' || symbol == '\\') {
        literal.append(String.format("\\%03o", (int) symbol));
      } else {
        literal.append(symbol);
      }
    }
    return literal.append('"').toString();
  }
}
