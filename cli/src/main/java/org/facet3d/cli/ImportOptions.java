package org.facet3d.cli;

import java.nio.file.Path;
import java.util.List;
import org.facet3d.boards.fit.ModelRecipe;
import org.facet3d.engine.Shading;
import org.facet3d.importer.read.Sides;
import org.joml.Vector3d;
import picocli.CommandLine.Option;

/** The options that say how a model becomes an asset. */
class ImportOptions {
  @Option(
      names = "--shading",
      paramLabel = "STYLE",
      converter = Values.Shadings.class,
      completionCandidates = Values.Shadings.class,
      description = "One of ${COMPLETION-CANDIDATES}; by default the best for model and panel.")
  Shading shading;

  @Option(
      names = "--texture-size",
      paramLabel = "N",
      converter = Values.TextureSize.class,
      description = "The longest side of a texture, up to 1024; 256 by default.")
  Integer textureSize;

  @Option(names = "--filtered", description = "Prepare the asset for bilinear filtering.")
  boolean filtered;

  @Option(
      names = "--triangles",
      paramLabel = "N",
      converter = Values.Count.class,
      description = "Simplify the model to at most N triangles.")
  Integer triangles;

  @Option(
      names = "--turn",
      paramLabel = "X,Y,Z",
      converter = Values.Triple.class,
      description = "Turn the model by degrees about x, then y, then z; --turn=-90,0,0 puts z up.")
  Vector3d turn;

  @Option(
      names = "--mipmaps",
      paramLabel = "on|off",
      converter = Values.Switches.class,
      description = "Smaller copies of each texture, which keep it calm from afar. On by default.")
  Values.Switch mipmaps;

  @Option(
      names = "--sides",
      paramLabel = "WHICH",
      converter = Values.SideRules.class,
      description =
          "Whose backs are drawn: auto, file or both. By default auto, which adds open meshes to"
              + " those that the file asks for; for bench, file.")
  Sides sides;

  @Option(
      names = "--inside",
      description = "When reducing, keep the surfaces that cannot be seen from outside.")
  boolean inside;

  @Option(
      names = "--clips",
      paramLabel = "FILE",
      description = "Add the clips in another file, such as one from Mixamo; may be repeated.")
  List<Path> clipFiles = List.of();

  @Option(
      names = "--keep-clips",
      paramLabel = "CLIP",
      split = ",",
      description = "Keep only the clips with these names or numbers, in this order.")
  List<String> keepClips;

  /** Enters these options in a recipe, and returns it. */
  <R extends ModelRecipe> R enterIn(R recipe) {
    recipe.shading = shading;
    recipe.textureSize = textureSize;
    recipe.triangles = triangles;
    recipe.filtered = filtered ? true : null;
    recipe.mipmaps = mipmaps == null ? null : mipmaps == Values.Switch.ON;
    recipe.sides = sides;
    recipe.keepClips = keepClips;
    recipe.inside = inside ? true : null;
    recipe.turn = turn == null ? null : new double[] {turn.x, turn.y, turn.z};
    return recipe;
  }
}
