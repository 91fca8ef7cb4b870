package org.facet3d.tools.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.export.FidgetView;
import org.facet3d.importer.export.GlesHeader;
import org.facet3d.importer.export.ProcessingSketch;
import org.facet3d.importer.export.Wireframe;
import org.facet3d.importer.model.Model;

/** One conversion to a format of another renderer. */
record Exports(ModelLoader loader, Path input, Path output, String name) {
  /** More than this makes source text that compilers and Processing choke on. */
  private static final int MAX_SOURCE_TRIANGLES = 200_000;

  /** A file that is a wireframe already passes through whole. */
  Conversion wireframe(Function<CfMesh, String> writer) {
    CfMesh mesh;
    List<String> warnings;
    if (CfMeshJson.isNamedSo(input)) {
      if (loader.turns()) {
        throw new BadInputException(
            input + ": a wireframe cannot be turned on its grid; turn the model that it came from");
      }
      mesh = CfMeshJson.read(input);
      warnings = mesh.warnings();
    } else {
      Model model = loader.read(input);
      warnings = model.warnings();
      try {
        mesh = Wireframe.of(model, name);
      } catch (BadInputException e) {
        throw e.in(input);
      }
    }
    String summary =
        String.format(
            Locale.ROOT,
            "%s: %d points and %d lines; %s show it whole",
            output,
            mesh.points().size(),
            mesh.lines().size(),
            FidgetView.showing(mesh.points()).calls());
    return new Conversion(Map.of(output, writer.apply(mesh).getBytes(UTF_8)), summary, warnings);
  }

  Conversion processing() {
    Model model = readForSource();
    String folder = String.valueOf(output.toAbsolutePath().normalize().getFileName());
    Map<Path, byte[]> files = new LinkedHashMap<>();
    ProcessingSketch.write(model, folder, loader.textureSize())
        .forEach((path, bytes) -> files.put(output.resolve(path), bytes));
    return conversion(files, model, "a Processing sketch");
  }

  Conversion gles() {
    Model model = readForSource();
    byte[] header = GlesHeader.write(model, name, loader.textureSize()).getBytes(UTF_8);
    return conversion(Map.of(output, header), model, "a header for OpenGL ES");
  }

  private Model readForSource() {
    Model model = loader.read(input);
    if (model.triangleCount() > MAX_SOURCE_TRIANGLES) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s: source text can hold %,d triangles, not %,d; reduce them with --triangles",
              input,
              MAX_SOURCE_TRIANGLES,
              model.triangleCount()));
    }
    return model;
  }

  private Conversion conversion(Map<Path, byte[]> files, Model model, String kind) {
    String summary =
        String.format(
            Locale.ROOT,
            "%s: %,d triangles as %s%s",
            output,
            model.triangleCount(),
            kind,
            model.clips().isEmpty() ? "" : ", at rest and without the clips");
    return new Conversion(files, summary, model.warnings());
  }
}
