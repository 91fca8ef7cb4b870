package org.facet3d.tools.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.facet3d.boards.fit.Fitted;
import org.facet3d.boards.library.CAsset;
import org.facet3d.desktop.Kit;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.ModelReport;
import org.facet3d.desktop.Png;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.export.FidgetHeader;
import org.facet3d.importer.export.SourceText;
import org.facet3d.importer.font.Characters;
import org.facet3d.importer.font.FontCompiler;
import org.facet3d.importer.sprite.Cards;
import org.facet3d.importer.sprite.SpriteCompiler;

/** Turns a model, or a picture, into the files of an {@link OutputFormat}. */
public final class Converter {
  /** The endings of pictures' names, as a regular expression. */
  public static final String PICTURE_ENDINGS = "png|jpe?g|gif|bmp|webp|tga";

  private final ModelLoader loader;

  /** Makes a converter that loads models with this loader's options. */
  public Converter(ModelLoader loader) {
    this.loader = loader;
  }

  /** Converts a file. Names in generated code come from the output's name. */
  public Conversion convert(Path input, OutputFormat format, Path output) {
    if (isPicture(input)) {
      return sprite(input, format, output);
    }
    Exports exports = new Exports(loader, input, output, stem(output));
    return switch (format) {
      case FACET, C -> asset(loader.load(input), format, output);
      case CFMESH -> exports.wireframe(CfMeshJson::write);
      case FIDGET_HEADER ->
          exports.wireframe(
              CfMeshJson.isNamedSo(input)
                  ? FidgetHeader::write
                  : mesh -> FidgetHeader.write(mesh, SourceText.inAscii(stem(output))));
      case PROCESSING -> exports.processing();
      case GLES -> exports.gles();
    };
  }

  /** Converts several models to one asset, as {@code FACET} or {@code C}. */
  public Conversion kit(List<Path> inputs, OutputFormat format, Path output) {
    ModelAsset kit = loader.loadKit(inputs);
    String contents =
        String.format(
            Locale.ROOT,
            "%d models with %,d triangles",
            inputs.size(),
            kit.asset().triangleCount());
    CAsset array = new CAsset(stem(output), kit.bytes(), kit.credits());
    Conversion whole = embed(array, contents, kit.warnings(), format, output);
    String names = String.join(", ", Kit.namesOf(inputs));
    return new Conversion(
        whole.files(), whole.summary() + "\nIts parts: " + names, whole.warnings());
  }

  /**
   * Converts a fitted model to {@code FACET} or {@code C}. If it had to be reduced, a picture of it
   * before and after goes beside the output.
   */
  public static Conversion fitted(Fitted fitted, OutputFormat format, Path output) {
    Conversion plain = asset(fitted.model(), format, output);
    Map<Path, byte[]> files = new LinkedHashMap<>(plain.files());
    List<String> lines = new ArrayList<>(List.of(plain.summary()));
    lines.addAll(fitted.lines());
    if (fitted.comparison().isPresent()) {
      Path picture = output.resolveSibling(stem(output) + "-before-after.png");
      files.put(picture, Png.encode(fitted.comparison().get()));
      lines.add(ModelReport.row("Compare", "%s", picture));
    }
    return new Conversion(files, String.join("\n", lines), plain.warnings(), fitted.toJson());
  }

  /** Converts a picture to the asset of a textured rectangle, as {@code FACET} or {@code C}. */
  public Conversion billboard(Path picture, OutputFormat format, Path output) {
    if (!format.isAsset()) {
      throw new BadInputException(
          picture + ": a billboard is an asset; write it as .facet, .h or .c");
    }
    return asset(loader.compile(picture.toString(), Cards.read(picture)), format, output);
  }

  /** Converts some characters of a font, written as {@link Characters#parse} takes them. */
  public static Conversion font(
      Path input, int size, boolean smooth, String characters, OutputFormat format, Path output) {
    if (!format.isAsset()) {
      throw new BadInputException(
          input + ": a font is written as .font, .h or .c; choose one of those");
    }
    FontCompiler.Compiled font =
        FontCompiler.compile(input, size, smooth, Characters.parse(characters));
    return embed(
        new CAsset(stem(output), font.bytes(), ""),
        font.glyphs() + " characters",
        font.warnings(),
        format,
        output);
  }

  /** Whether a file is a picture, rather than a model. */
  public static boolean isPicture(Path file) {
    return endsIn(file, PICTURE_ENDINGS);
  }

  /** Converts a model that is already loaded to {@code FACET} or {@code C}. */
  public static Conversion asset(ModelAsset model, OutputFormat format, Path output) {
    String contents =
        (model.asset().isLevel() ? "a level of " : "")
            + String.format(Locale.ROOT, "%,d triangles", model.asset().triangleCount());
    CAsset array = new CAsset(stem(output), model.bytes(), model.credits());
    return embed(array, contents, model.warnings(), format, output);
  }

  private static Conversion sprite(Path input, OutputFormat format, Path output) {
    if (!format.isAsset()) {
      throw new BadInputException(
          input + ": a picture can only become a sprite; write it as .sprite, .h or .c");
    }
    CAsset array = new CAsset(stem(output), SpriteCompiler.compile(input), "");
    return embed(array, "a sprite", List.of(), format, output);
  }

  private static Conversion embed(
      CAsset array, String contents, List<String> warnings, OutputFormat format, Path output) {
    byte[] bytes = array.bytes();
    String summary =
        String.format(Locale.ROOT, "%s: %s in %,d bytes", output, contents, bytes.length);
    if (format == OutputFormat.C) {
      bytes = (endsIn(output, "c|cpp") ? array.source() : array.header()).getBytes(UTF_8);
      summary += ", as the array " + array.identifier();
    }
    return new Conversion(Map.of(output, bytes), summary, warnings);
  }

  private static boolean endsIn(Path file, String extensions) {
    return file.toString().matches("(?is).*\\.(" + extensions + ")");
  }

  private static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.cfmesh)?\\.[^.]*$", "");
  }
}
