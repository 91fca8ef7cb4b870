package org.facet3d.cli;

import java.awt.Dimension;
import java.nio.file.Path;
import org.facet3d.boards.project.Controller;
import org.facet3d.boards.project.DisplayKind;
import org.facet3d.boards.project.Framework;
import org.facet3d.boards.project.ProjectFolder;
import org.facet3d.boards.project.Recipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code facet new}. */
@Command(
    name = "new",
    description = {
      "Write a project to flash, from a model or an app.",
      "On an earlier project, it refreshes the generated part and leaves your files alone."
    },
    customSynopsis = "facet new DIR --board NAME [--model MODEL | --app APP.java] [OPTIONS]",
    footer = {
      "  facet new walker --board qpad --app examples/walker/Walker.java",
      "  facet new car --board esp32 --display tft_espi --model examples/models/car.glb",
      "  facet new car"
    })
final class NewCommand implements Runnable {
  @Spec private CommandSpec command;
  @Mixin private Console console;

  @Parameters(paramLabel = "DIR", description = "A new folder, or a project to refresh.")
  private Path folder;

  @Option(names = "--board", paramLabel = "NAME", description = "'facet boards' lists them.")
  private String board;

  @Option(
      names = "--framework",
      paramLabel = "F",
      converter = Frameworks.class,
      completionCandidates = Frameworks.class,
      description = "One of ${COMPLETION-CANDIDATES}; the board's usual one by default.")
  private Framework framework;

  @Option(
      names = "--display",
      paramLabel = "D",
      converter = Displays.class,
      completionCandidates = Displays.class,
      description = "One of ${COMPLETION-CANDIDATES}; the board's usual one by default.")
  private DisplayKind display;

  @Option(
      names = "--controller",
      paramLabel = "C",
      converter = Controllers.class,
      completionCandidates = Controllers.class,
      description = "For lovyangfx and tft_espi, one of ${COMPLETION-CANDIDATES}.")
  private Controller controller;

  @Option(names = "--model", paramLabel = "MODEL", description = "The model to fit and show.")
  private String model;

  @Option(
      names = "--app",
      paramLabel = "APP.java",
      description = "The app to run. With neither this nor a model, it shows a car.")
  private String app;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = Values.Size.class,
      description = "The panel's size in pixels, before it is turned.")
  private Dimension size;

  @Option(
      names = "--rotate",
      paramLabel = "DEG",
      converter = Values.Rotation.class,
      description = "Turn the picture clockwise on the panel: 0, 90, 180 or 270.")
  private Integer rotate;

  @Option(
      names = "--bus-mhz",
      paramLabel = "N",
      converter = Values.Positive.class,
      description = "How fast the board feeds its panel.")
  private Double busMhz;

  @Option(names = "--clip", paramLabel = "NAME", description = "The clip to play; else the first.")
  private String clip;

  @Option(
      names = "--fps",
      paramLabel = "N",
      converter = Values.Positive.class,
      description = "Reduce the model until it reaches N frames a second.")
  private Double fps;

  @Option(
      names = "--ram",
      paramLabel = "BYTES",
      converter = Values.Count.class,
      description = "The RAM for drawing the model; by default as much as helps.")
  private Integer ram;

  @Mixin private ImportOptions importing;
  @Mixin private LookOptions looks;
  @Mixin private ForceOption force;

  @Override
  public void run() {
    ProjectFolder project = new ProjectFolder(folder, console.progress());
    if (model != null && app != null) {
      throw new ParameterException(command.commandLine(), "give --model or --app, not both");
    } else if (board == null && !project.holdsProject()) {
      throw new ParameterException(
          command.commandLine(), folder + " holds no project to refresh; a new one needs --board");
    }
    ProjectFolder.Outcome outcome = project.write(recipe(), force.writer());
    console.warn(outcome.warnings());
    outcome.lines().forEach(console::print);
  }

  private Recipe recipe() {
    Recipe recipe = new Recipe();
    recipe.board = board;
    recipe.framework = framework;
    recipe.display = display;
    recipe.controller = controller;
    recipe.model = model;
    recipe.app = app;
    recipe.width = size == null ? null : size.width;
    recipe.height = size == null ? null : size.height;
    recipe.rotate = rotate;
    recipe.busMhz = busMhz;
    recipe.clip = clip;
    if (!importing.clipFiles.isEmpty()) {
      recipe.clips = importing.clipFiles.stream().map(Path::toString).toList();
    }
    recipe.fps = fps;
    recipe.ram = ram;
    return looks.enterIn(importing.enterIn(recipe));
  }

  static final class Frameworks extends Values.Choice<Framework> {
    Frameworks() {
      super(Framework.values());
    }
  }

  static final class Controllers extends Values.Choice<Controller> {
    Controllers() {
      super(Controller.values());
    }
  }

  static final class Displays extends Values.Choice<DisplayKind> {
    Displays() {
      super(DisplayKind.values());
    }

    /** Display libraries are known by names with underscores. */
    @Override
    String word(DisplayKind display) {
      return display.toString();
    }
  }
}
