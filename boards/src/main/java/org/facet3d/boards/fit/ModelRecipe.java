package org.facet3d.boards.fit;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.facet3d.boards.catalog.Board;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.Looks;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Stage;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Shading;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.read.Sides;

/**
 * The choices that make a model file into what a board shows. The command line, a project's {@code
 * facet.json} and the Studio all keep them in this form. Each is null unless it was made.
 */
public class ModelRecipe {
  /** The name or number of the clip to play. */
  public String clip;

  /** The paths of files whose clips are added, from the project's folder. */
  public List<String> clips;

  /** The names or numbers of the only clips to keep. */
  public List<String> keepClips;

  /** The frame rate to fit the model to. */
  public Double fps;

  /** The bytes of RAM to draw in. */
  public Integer ram;

  public Shading shading;

  /** The longest side of a texture. Fitting may go lower, as it may with the triangles. */
  public Integer textureSize;

  public Integer triangles;
  public Boolean filtered;
  public Boolean mipmaps;
  public Sides sides;

  /** Whether reducing keeps hidden surfaces and separate parts. */
  public Boolean inside;

  /** Degrees about x, then y, then z. */
  public double[] turn;

  /** As {@link Looks#skyOf} reads it. */
  public String sky;

  public Looks.Shadow shadow;
  public Looks.Finish matcap;

  /** In pixels. */
  public Double lineWidth;

  public Boolean smoothLines;
  public Boolean dither;
  public Antialiasing antialias;

  /** What is added to the model's own look. */
  public Looks looks() {
    return new Looks(
        Looks.skyOf(Objects.requireNonNullElse(sky, "none")),
        Objects.requireNonNullElse(shadow, Looks.Shadow.NONE),
        Objects.requireNonNullElse(matcap, Looks.Finish.NONE),
        Objects.requireNonNullElse(lineWidth, 1.0),
        Boolean.TRUE.equals(smoothLines),
        Boolean.TRUE.equals(dither),
        Objects.requireNonNullElse(antialias, Antialiasing.OFF));
  }

  /** Whether any choice was made. */
  public boolean hasModelOptions() {
    return changesAsset()
        || Stream.of(
                clip, ram, shading, sky, shadow, matcap, lineWidth, smoothLines, dither, antialias)
            .anyMatch(Objects::nonNull);
  }

  /** Whether the asset may hold another model than the file gives by default. */
  public boolean changesAsset() {
    return Stream.of(
            fps, textureSize, triangles, filtered, mipmaps, sides, inside, turn, clips, keepClips)
        .anyMatch(Objects::nonNull);
  }

  /** Refuses what JSON can hold and no option can give. */
  public void check() {
    if (clips != null && clips.stream().anyMatch(Objects::isNull)) {
      throw new BadInputException("clips must be paths; correct it");
    } else if (keepClips != null && keepClips.stream().anyMatch(Objects::isNull)) {
      throw new BadInputException("keep_clips must be names or numbers; correct it");
    } else if (turn != null && turn.length != 3) {
      throw new BadInputException("turn must be three angles; correct it");
    }
  }

  /** A loader that prepares models in this way for a kind of panel. */
  public ModelLoader loader(Panel panel) {
    check();
    ModelLoader loader = new ModelLoader();
    Optional.ofNullable(shading).or(panel::usualShading).ifPresent(loader::shading);
    Optional.ofNullable(textureSize).ifPresent(loader::textureSize);
    Optional.ofNullable(triangles).ifPresent(loader::triangles);
    Optional.ofNullable(mipmaps).ifPresent(loader::mipmaps);
    Optional.ofNullable(sides).ifPresent(loader::sides);

    Optional.ofNullable(keepClips).ifPresent(loader::keepClips);
    if (Boolean.TRUE.equals(inside)) {
      loader.keepInside();
    }
    if (Boolean.TRUE.equals(filtered)) {
      loader.filtered();
    }

    return turn == null ? loader : loader.turn(turn[0], turn[1], turn[2]);
  }

  /**
   * Fits a model file to a board.
   *
   * @param stages makes empty stages like the board's panel
   * @param loader from {@link #loader}
   */
  public Fitted fit(Path file, Board board, Supplier<BoardStage> stages, ModelLoader loader) {
    return fitter(board, stages, loader).fit(file);
  }

  /** The fitter that {@link #fit} uses. */
  public Fitter fitter(Board board, Supplier<BoardStage> stages, ModelLoader loader) {
    double rate = Objects.requireNonNullElse(fps, 0.0);
    return new Fitter(board, () -> bounded(stages.get()), loader, rate).playing(clip);
  }

  /** Gives a stage the chosen RAM and looks, and returns it. */
  public BoardStage bounded(BoardStage stage) {
    Optional.ofNullable(ram).ifPresent(stage::setRam);
    stage.setLooks(looks());
    return stage;
  }

  /** Puts a model on a stage in the chosen shading, at rest. */
  public Actor addTo(Stage stage, ModelAsset model) {
    Actor actor = stage.add(model);
    Optional.ofNullable(shading).ifPresent(actor::setShading);
    return actor;
  }

  /** The number of the clip that a project plays: the chosen one, or the first, or -1 for none. */
  public int clipOf(ModelAsset model) {
    return clip != null ? model.findClip(clip) : model.clips().isEmpty() ? -1 : 0;
  }
}
