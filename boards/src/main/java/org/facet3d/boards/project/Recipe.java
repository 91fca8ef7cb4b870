package org.facet3d.boards.project;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.fit.ModelRecipe;
import org.facet3d.importer.BadInputException;

/**
 * The options of {@code facet new}, which a project keeps so that it can be refreshed. Each is null
 * unless it was given.
 */
public final class Recipe extends ModelRecipe {
  /** Where a project keeps them. */
  static final String FILE = "facet.json";

  private static final ObjectMapper JSON =
      new ObjectMapper()
          .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
          .enable(
              SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING);

  public String board;
  public Framework framework;
  public DisplayKind display;
  public Controller controller;
  public Integer width;
  public Integer height;
  public Integer rotate;
  public Double busMhz;

  /** The path of a model or of an app. In a project it is from there, or empty if unknown. */
  public String model;

  public String app;

  static Recipe of(Target target, boolean isApp) {
    Recipe recipe = new Recipe();
    recipe.settle(target);
    recipe.app = isApp ? "" : null;
    recipe.model = isApp ? null : "";
    return recipe;
  }

  static Recipe read(Path file) {
    try {
      Recipe recipe = JSON.readValue(file.toFile(), Recipe.class);
      if (recipe == null
          || recipe.board == null
          || (recipe.model == null) == (recipe.app == null)) {
        throw new BadInputException(file + ": it needs a board, and a model or an app; restore it");
      }
      try {
        recipe.check();
      } catch (BadInputException e) {
        throw e.in(file);
      }
      return recipe;
    } catch (JacksonException e) {
      String reason = e.getOriginalMessage().lines().findFirst().orElse("");
      throw new BadInputException(file + ": it is damaged (" + reason + "); restore it", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A copy with the options that {@code newer} gives. */
  Recipe overlaidWith(Recipe newer) {
    try {
      return JSON.readerForUpdating(JSON.readValue(bytes(), Recipe.class)).readValue(newer.bytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For a new project, which is refused unless its choices, panel and pins go together. */
  public Target newTarget(Catalog catalog) {
    return sized(Target.offered(catalog.named(board), framework, display, controller)).checked();
  }

  /** For a project that exists. Its board file is its owner's, and may drive what ours cannot. */
  Target keptTarget(Catalog catalog) {
    return framework == null || display == null
        ? newTarget(catalog)
        : sized(Target.assembled(catalog.named(board), framework, display, controller));
  }

  private Target sized(Target usual) {
    Board panel = usual.board();
    try {
      Target sized =
          usual.resized(
              Objects.requireNonNullElse(width, panel.width()),
              Objects.requireNonNullElse(height, panel.height()),
              Objects.requireNonNullElse(rotate, panel.rotate()),
              Objects.requireNonNullElse(busMhz, panel.busMhz()));
      boolean rateStands = busMhz != null || sized.controller().equals(usual.controller());
      return rateStands ? sized : sized.slowedForController();
    } catch (IllegalArgumentException e) {
      throw new BadInputException(FILE + ": " + e.getMessage(), e);
    }
  }

  /** Writes down the defaults that were taken, so that another version of Facet keeps them. */
  void settle(Target target) {
    board = target.board().name();
    framework = target.framework();
    display = target.display();
    controller = display.takesAnyController() ? target.chosenController() : null;
    width = target.board().width();
    height = target.board().height();
    rotate = target.board().rotate();
    busMhz = target.board().busMhz();
  }

  /** What the user's own files were written for. */
  List<Object> shape(Catalog catalog) {
    Target target = keptTarget(catalog);
    return List.of(
        target.board().name(), target.framework(), target.display(), app != null, model != null);
  }

  byte[] bytes() {
    try {
      return JSON.writeValueAsBytes(this);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
