package org.facet3d.studio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.fit.Fitted;
import org.facet3d.boards.fit.Fitter;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Stage;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.read.ModelReader;

/** Prepares a project's models, and keeps the last few, so that turning one only draws. */
final class Models {
  private static final int KEPT = 6;

  /**
   * An asset made by a recipe.
   *
   * @param textureSize the longest side allowed, or 0 if it has no textures to shrink
   * @param ramBytes what fitting gave it, or 0
   * @param givenUp what fitting took from it, a phrase each
   */
  record Prepared(
      Recipe recipe,
      Board board,
      ModelAsset asset,
      int textureSize,
      int ramBytes,
      List<String> givenUp) {
    /** An empty stage like the board's panel. */
    Stage stage() {
      Stage stage = board.stage();
      if (ramBytes > 0) {
        stage.setRam(ramBytes);
      }
      return stage;
    }

    Actor addTo(Stage stage) {
      Actor actor = stage.add(asset);
      if (recipe.shading() != null) {
        actor.setShading(recipe.shading());
      }
      return actor;
    }
  }

  private final Folder project;
  private final Boards boards;
  private final Map<Recipe, Prepared> recent = new LinkedHashMap<>(KEPT, 1, true);

  /** The last file read, since a slider makes many assets of one model. */
  private Model source;

  private String sourceKey = "";

  Models(Folder project, Boards boards) {
    this.project = project;
    this.boards = boards;
  }

  Prepared prepare(Recipe recipe) throws IOException {
    Prepared known = recall(recipe);
    return known == null ? make(recipe) : known;
  }

  private Prepared recall(Recipe recipe) {
    synchronized (recent) {
      return recent.get(recipe);
    }
  }

  private synchronized Prepared make(Recipe recipe) throws IOException {
    Prepared prepared = recall(recipe);
    if (prepared == null) {
      prepared = compile(recipe);
      synchronized (recent) {
        recent.put(recipe, prepared);
        if (recent.size() > KEPT) {
          recent.remove(recent.keySet().iterator().next());
        }
      }
    }
    return prepared;
  }

  private Prepared compile(Recipe recipe) throws IOException {
    Board board = boards.named(recipe.board());
    ModelLoader loader = recipe.loader(project, board);
    Path file = project.resolve(recipe.path());
    boolean isAsset = recipe.isOfAsset();
    int textureSize = !isAsset && isTextured(read(recipe)) ? loader.textureSize() : 0;
    if (recipe.fps() == 0) {
      ModelAsset asset = isAsset ? loader.load(file) : loader.compile(recipe.path(), read(recipe));
      return new Prepared(recipe, board, asset, textureSize, 0, List.of());
    }
    Fitter fitter = new Fitter(board, board::stage, loader, recipe.fps());
    Fitted fitted = isAsset ? fitter.fit(file) : fitter.fit(recipe.path(), read(recipe));
    return new Prepared(
        recipe, board, fitted.model(), textureSize, fitted.ramBytes(), fitted.givenUp());
  }

  private static boolean isTextured(Model model) {
    return model.materials().stream().anyMatch(material -> material.texture().isPresent());
  }

  private Model read(Recipe recipe) throws IOException {
    String key = recipe.revision() + "/" + recipe.path();
    if (!key.equals(sourceKey)) {
      source = ModelReader.readUpload(project.resolve(recipe.path()), project.root());
      sourceKey = key;
    }
    return source;
  }
}
