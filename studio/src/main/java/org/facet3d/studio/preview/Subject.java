package org.facet3d.studio.preview;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.facet3d.boards.fit.ModelRecipe;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.message.Json;

/**
 * A model, and all that decides what it becomes.
 *
 * @param revision changes when the model or any of the project's textures does
 * @param asIs whether to leave out fitting, even to the board's flash, for a picture to compare
 */
public record Subject(
    String path, String revision, Firmware firmware, ModelRecipe recipe, boolean asIs) {
  /** The same with no frame rate to reach. */
  Subject atAnyRate() {
    ModelRecipe relaxed = Json.convert(recipe, ModelRecipe.class);
    relaxed.fps = null;
    return new Subject(path, revision, firmware, relaxed, asIs);
  }

  /** The files whose clips are added to the model's. */
  public List<Path> clipFiles(Folder project) throws IOException {
    recipe.check();
    List<Path> files = new ArrayList<>();
    for (String file : Objects.requireNonNullElse(recipe.clips, List.<String>of())) {
      files.add(project.resolve(file));
    }
    return files;
  }
}
