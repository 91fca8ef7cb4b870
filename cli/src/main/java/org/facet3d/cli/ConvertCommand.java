package org.facet3d.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.facet3d.boards.fit.Fitter;
import org.facet3d.boards.fit.ModelRecipe;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Panel;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.font.Characters;
import org.facet3d.importer.font.FontCompiler;
import org.facet3d.tools.convert.Conversion;
import org.facet3d.tools.convert.Converter;
import org.facet3d.tools.convert.OutputFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "convert",
    description = {
      "Turn a model into an asset, C source or another format.",
      "Several models become one kit, which stores a shared texture once.",
      "A picture in place of MODEL becomes a sprite, or with --billboard a model.",
      "A TTF or OTF file becomes a font."
    },
    customSynopsis = "facet convert MODEL... -o OUT [OPTIONS]",
    footer = {
      "  facet convert examples/models/car.glb -o car.h",
      "  facet convert examples/models/car.glb --triangles 300 -o car.facet",
      "  facet convert examples/models/car.glb --board pico --fps 30 -o car.h",
      "  facet convert examples/models/car.glb examples/cube/cube.obj -o kit.h"
    })
final class ConvertCommand implements Runnable {
  @Spec private CommandSpec command;
  @Mixin private Console console;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "The file to write, or the folder for a Processing sketch.")
  private Path output;

  @Option(
      names = "--format",
      paramLabel = "F",
      converter = Values.OutputFormats.class,
      completionCandidates = Values.OutputFormats.class,
      description = "One of ${COMPLETION-CANDIDATES}; by default from OUT's extension.")
  private OutputFormat format;

  @Option(names = "--billboard", description = "Make a picture into a flat model for a 3D scene.")
  private boolean billboard;

  @Option(
      names = "--fps",
      paramLabel = "N",
      converter = Values.Positive.class,
      description = "With --board, reduce the model until it reaches N frames a second there.")
  private double fps;

  @Option(
      names = "--bytes",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Reduce the model until its asset takes at most N bytes.")
  private Integer bytes;

  @Option(
      names = "--clip",
      paramLabel = "N|NAME",
      description = "With --board, the clip that plays at that rate; the first by default.")
  private String clip;

  @Mixin private JsonOption json;

  @Option(
      names = "--font-size",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "A font's size in pixels; 16 by default.")
  private int fontSize = 16;

  @Option(
      names = "--characters",
      paramLabel = "TEXT",
      description = "A font's characters, with ranges such as 0-9; printable ASCII by default.")
  private String characters = Characters.USUAL;

  @Mixin private ForceOption force;
  @Mixin private ModelOptions model;

  @Parameters(index = "1..*", paramLabel = "MODEL", hidden = true)
  private List<Path> moreModels = List.of();

  @Mixin private PanelOptions panel;

  @Override
  public void run() {
    OutputFormat chosen =
        format != null ? format : OutputFormat.forName(output).orElseThrow(this::needsFormat);
    if (!moreModels.isEmpty()) {
      convertKit(chosen);
      return;
    }
    if (FontCompiler.isFont(model.file)) {
      IdleOptions.allowOnly(
          command,
          "does nothing to a font",
          List.of("--output", "--format", "--force", "--font-size", "--characters", "--panel"));
      write(
          Converter.font(
              model.file, fontSize, panel.panel != Panel.MONO, characters, chosen, output));
      return;
    }
    IdleOptions.refuse(
        command, "needs a TTF or OTF file in place of MODEL", "--font-size", "--characters");
    ModelLoader loader = model.loader(console, panel);
    Converter converter = new Converter(loader);
    boolean canFit = chosen.isAsset() && !Converter.isPicture(model.file);
    if (!canFit) {
      IdleOptions.refuse(command, "needs a model, and a .facet, .h or .c file as OUT", "--bytes");
    }
    boolean fitted = canFit && panel.board().isPresent();
    if (fps > 0 && !fitted) {
      throw new ParameterException(
          command.commandLine(),
          "--fps needs --board, a model, and a .facet, .h or .c file as OUT");
    }
    refuseIdleOptions(chosen, fitted);
    Conversion result;
    if (fitted) {
      ModelRecipe recipe = model.enterIn(new ModelRecipe());
      recipe.fps = fps;
      recipe.clip = clip;
      Fitter fitter = recipe.fitter(panel.board().get(), panel::stage, loader);
      fitter.within(bytes == null ? Integer.MAX_VALUE : bytes);
      result = Converter.fitted(fitter.fit(model.file), chosen, output);
    } else if (bytes != null) {
      Fitter fitter = Fitter.toBytes(bytes, panel::stage, loader);
      result = Converter.fitted(fitter.fit(model.file), chosen, output);
    } else if (billboard) {
      result = converter.billboard(model.file, chosen, output);
    } else {
      result = converter.convert(model.file, chosen, output);
    }
    write(result);
  }

  private void convertKit(OutputFormat chosen) {
    List<Path> files = new ArrayList<>(List.of(model.file));
    files.addAll(moreModels);
    if (!chosen.isAsset()
        || files.stream()
            .anyMatch(file -> Converter.isPicture(file) || FontCompiler.isFont(file))) {
      throw new ParameterException(
          command.commandLine(),
          "only models can be converted together, and only to a .facet, .h or .c file");
    }
    IdleOptions.refuse(
        command,
        "needs one MODEL, not several",
        "--board",
        "--fps",
        "--bytes",
        "--json",
        "--billboard",
        "--clip",
        "--clips",
        "--keep-clips",
        "--level",
        "--font-size",
        "--characters",
        "--size",
        "--rotate",
        "--background",
        "--ram",
        "--bus-mhz");
    write(new Converter(model.loader(console, panel)).kit(files, chosen, output));
  }

  private void write(Conversion result) {
    force.writer().write(result.files());
    if (json.wanted) {
      console.printJson(result.report());
    } else {
      console.warn(result.warnings());
      console.print(result.summary());
    }
  }

  private void refuseIdleOptions(OutputFormat chosen, boolean fitted) {
    boolean isAsset = chosen.isAsset();
    if (!fitted) {
      IdleOptions.refuse(
          command, "needs --board, a model, and an asset as OUT", "--json", "--clip");
    }
    if (!fitted && bytes == null && model.triangles == null) {
      IdleOptions.refuse(command, "does nothing without --triangles or --board", "--inside");
    }
    if (!Converter.isPicture(model.file)) {
      IdleOptions.refuse(command, "needs a picture in place of MODEL", "--billboard");
    }
    if (Converter.isPicture(model.file) && !billboard) {
      allowOnly("does nothing to a sprite, which keeps its picture's pixels");
    } else if (isAsset && !fitted) {
      String reason = billboard ? "does nothing to a billboard" : "does nothing without --board";
      IdleOptions.refuse(
          command, reason, "--size", "--rotate", "--background", "--ram", "--bus-mhz", "--board");
      if (billboard) {
        IdleOptions.refuse(command, reason, "--turn", "--sides", "--clips", "--keep-clips");
      } else if (ModelLoader.isAsset(model.file)) {
        IdleOptions.refuse(command, ModelOptions.IDLE_ON_ASSET, "--shading", "--panel");
      }
    } else if (chosen == OutputFormat.PROCESSING || chosen == OutputFormat.GLES) {
      allowOnly(
          "does nothing to this format",
          "--triangles",
          "--turn",
          "--sides",
          "--texture-size",
          "--inside");
    } else if (!isAsset && CfMeshJson.isNamedSo(model.file)) {
      allowOnly("does nothing to a wireframe, which passes through whole", "--turn");
    } else if (!isAsset) {
      allowOnly("does nothing to a wireframe", "--triangles", "--turn");
    }
  }

  private void allowOnly(String reason, String... options) {
    List<String> allowed =
        new ArrayList<>(List.of("--output", "--format", "--force", "--billboard"));
    allowed.addAll(List.of(options));
    IdleOptions.allowOnly(command, reason, allowed);
  }

  private ParameterException needsFormat() {
    return new ParameterException(
        command.commandLine(),
        output
            + " does not say what to write; end it in .facet, .h, .c or .cfmesh.json, or give"
            + " --format");
  }
}
