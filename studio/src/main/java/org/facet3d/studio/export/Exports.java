package org.facet3d.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.export.FidgetHeader;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.message.Download;
import org.facet3d.studio.preview.Models;
import org.facet3d.studio.preview.Subject;
import org.facet3d.studio.preview.Typeface;
import org.facet3d.tools.convert.Conversion;
import org.facet3d.tools.convert.Converter;
import org.facet3d.tools.convert.OutputFormat;

/** Makes a model's or a wireframe's downloads, as {@code facet convert} would. */
public final class Exports {
  private final Folder project;
  private final Models models;

  public Exports(Folder project, Models models) {
    this.project = project;
    this.models = models;
  }

  public Download convert(Subject subject, OutputFormat format) throws IOException {
    String stem = Names.stem(subject.path());
    String id = Identifiers.of(project, subject.path());
    if (format == OutputFormat.FIDGET_HEADER && Kind.of(subject.path()) == Kind.WIREFRAME) {
      CfMesh mesh = CfMeshJson.read(project.resolve(subject.path()));
      return new Download(id + ".h", FidgetHeader.write(mesh, id).getBytes(UTF_8));
    }
    Path output =
        Path.of(
            switch (format) {
              case FACET -> stem + ".facet";
              case CFMESH -> stem + ".cfmesh.json";
              case C, FIDGET_HEADER, GLES -> id + ".h";
              case PROCESSING -> id;
            });
    Map<Path, byte[]> files = conversion(subject, format, output).files();
    if (format != OutputFormat.PROCESSING) {
      return new Download(output.toString(), files.get(output));
    }
    Map<String, byte[]> sketch = new HashMap<>();
    files.forEach(
        (path, content) ->
            sketch.put(output.relativize(path).toString().replace('\\', '/'), content));
    return Download.zip(id, sketch);
  }

  /** A font as {@code C} or, with {@code FACET}, as its bytes. */
  public Download convert(Typeface font, boolean smooth, OutputFormat format) throws IOException {
    Path output = Path.of(Identifiers.of(font) + (format == OutputFormat.C ? ".h" : ".font"));
    Conversion made =
        Converter.font(
            project.resolve(font.path()), font.size(), smooth, font.wanted(), format, output);
    return new Download(output.toString(), made.files().get(output));
  }

  /** Saves a reduced model beside its source, unless an equal asset is there; returns its path. */
  public String saveAsset(Subject subject) throws IOException {
    return save(subject, models.prepare(subject).asset().bytes());
  }

  /** The same for the model as a level. */
  public String saveLevel(Subject subject) throws IOException {
    return save(subject, levelOf(subject).bytes());
  }

  /** The model as {@code --level} makes it, in {@code C} or {@code FACET}. */
  public Download convertToLevel(Subject subject, OutputFormat format) throws IOException {
    String id = Identifiers.of(project, subject.path()) + "_level";
    Path output = Path.of(id + (format == OutputFormat.C ? ".h" : ".facet"));
    return new Download(
        output.toString(), Converter.asset(levelOf(subject), format, output).files().get(output));
  }

  private ModelAsset levelOf(Subject subject) throws IOException {
    return models.loaderFor(subject).keepInside().level(true).load(project.resolve(subject.path()));
  }

  private String save(Subject subject, byte[] asset) throws IOException {
    String start = Names.folder(subject.path()) + Names.stem(subject.path());
    for (Folder.Entry entry : project.list()) {
      if (entry.path().startsWith(start)
          && entry.bytes() == asset.length
          && Arrays.equals(asset, Files.readAllBytes(project.resolve(entry.path())))) {
        return entry.path();
      }
    }
    return project.add(start + ".facet", asset);
  }

  private Conversion conversion(Subject subject, OutputFormat format, Path output)
      throws IOException {
    if (format.isAsset()) {
      return Converter.asset(models.prepare(subject).asset(), format, output);
    }
    ModelLoader loader = models.loaderFor(subject);
    if (subject.recipe().fps != null) {
      Models.Prepared fitted = models.prepare(subject);
      loader.triangles(fitted.asset().asset().triangleCount()).textureSize(fitted.textureSize());
    }
    return new Converter(loader).convert(project.resolve(subject.path()), format, output);
  }
}
