package org.facet3d.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.facet3d.boards.fit.ModelRecipe;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Stage;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The MODEL argument, and the options that say how it becomes an asset. */
final class ModelOptions extends ImportOptions {
  static final String IDLE_ON_ASSET =
      "does nothing to an asset; give the model that it was converted from";

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "glTF, GLB, OBJ, STL, PLY, FBX, DAE, 3MF, ZIP, cfmesh or a facet asset.")
  Path file;

  @Option(
      names = "--level",
      negatable = true,
      description =
          "Store a whole scene as pieces, each mesh once; by default if it is mostly repeats, or"
              + " small things on a large ground.")
  Boolean level;

  @Option(
      names = "--detail",
      negatable = true,
      description = "Add coarser levels of detail; by default only to kits and levels.")
  Boolean detail;

  /** Loads the model and puts it on a stage, in the shading that was asked for. */
  Actor addTo(Stage stage, Console console, PanelOptions panel) {
    if (triangles == null) {
      IdleOptions.refuse(command, "does nothing without --triangles", "--inside");
    }
    return enterIn(new ModelRecipe()).addTo(stage, loader(console, panel).load(file));
  }

  /** Returns a loader with these options, which shows its progress on a terminal. */
  ModelLoader loader(Console console, PanelOptions panel) {
    if (ModelLoader.isAsset(file)) {
      IdleOptions.refuse(
          command,
          IDLE_ON_ASSET,
          "--texture-size",
          "--filtered",
          "--mipmaps",
          "--sides",
          "--inside",
          "--detail",
          "--level");
    }
    ModelLoader loader = enterIn(new ModelRecipe()).loader(panel.stage().panel());
    if (level != null) {
      loader.level(level);
    } else if (panel.board().isEmpty() && !command.name().equals("bench")) {
      loader.levelIfNeeded();
    }
    Optional.ofNullable(detail).ifPresent(loader::detail);
    return loader.clipsOf(clipFiles).progress(console.progress());
  }
}
