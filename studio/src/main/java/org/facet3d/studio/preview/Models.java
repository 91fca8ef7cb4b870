package org.facet3d.studio.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.facet3d.boards.fit.Fitted;
import org.facet3d.boards.project.Target;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Stage;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Model;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.message.Failures;
import org.facet3d.studio.message.Json;

/** Prepares a project's models as {@code facet new} would, and keeps the last few for drawing. */
public final class Models {
  private static final int KEPT = 6;

  /**
   * An asset made for a board.
   *
   * @param subject as it was carried out, which is without a frame rate that was refused
   * @param textureSize the longest side that was allowed
   * @param sourceTextureSize the longest that the file has, or 0; fitting leaves it unknown, as 0
   * @param fitted empty if the model is as its recipe alone leaves it
   * @param refusal why fitting could not do what was asked, or empty
   */
  public record Prepared(
      Subject subject,
      Target target,
      ModelAsset asset,
      int textureSize,
      int sourceTextureSize,
      Optional<Fitted> fitted,
      String refusal) {
    /** An empty stage like the project's. */
    public BoardStage stage() {
      BoardStage stage = subject.recipe().bounded(target.stage());
      fitted.ifPresent(it -> stage.setRam(it.ramBytes()));
      return stage;
    }

    public Actor addTo(Stage stage) {
      return subject.recipe().addTo(stage, asset);
    }

    public int clip() {
      return subject.recipe().clipOf(asset);
    }

    /** What fitting took from it, a phrase each. */
    List<String> givenUp() {
      return fitted.map(Fitted::givenUp).orElse(List.of());
    }

    /** Whether an app that opened the model's file would get something else. */
    public boolean differsFromFile() {
      return !givenUp().isEmpty()
          || (subject.recipe().changesAsset() && !Kind.isAsset(subject.path()));
    }

    private Prepared refused(String why) {
      return new Prepared(subject, target, asset, textureSize, sourceTextureSize, fitted, why);
    }
  }

  private final Folder project;
  private final Boards boards;

  /** By the JSON of what was asked. */
  private final Map<String, Prepared> recent = new LinkedHashMap<>(KEPT, 1, true);

  public Models(Folder project, Boards boards) {
    this.project = project;
    this.boards = boards;
  }

  public Prepared prepare(Subject subject) throws IOException {
    String key = new String(Json.write(subject), UTF_8);
    Prepared known = recall(key);
    return known == null ? make(key, subject) : known;
  }

  public ModelLoader loaderFor(Subject subject) throws IOException {
    Panel pixels = subject.firmware().target(boards).board().pixels();
    return subject
        .recipe()
        .loader(pixels)
        .clipsOf(subject.clipFiles(project))
        .within(project.root());
  }

  private Prepared recall(String key) {
    synchronized (recent) {
      return recent.get(key);
    }
  }

  private synchronized Prepared make(String key, Subject subject) throws IOException {
    Prepared prepared = recall(key);
    if (prepared == null) {
      prepared = subject.asIs() ? load(subject) : fit(subject);
      synchronized (recent) {
        recent.put(key, prepared);
        if (recent.size() > KEPT) {
          recent.remove(recent.keySet().iterator().next());
        }
      }
    }
    return prepared;
  }

  /**
   * If fitting refuses, this gives the nearest that can be had, so that there is a model to show.
   */
  private Prepared fit(Subject subject) throws IOException {
    Target target = subject.firmware().target(boards);
    ModelLoader loader = loaderFor(subject);
    Path file = project.resolve(subject.path());
    try {
      Fitted fitted = subject.recipe().fit(file, target.board(), target::stage, loader);
      return new Prepared(
          subject, target, fitted.model(), fitted.textureSize(), 0, Optional.of(fitted), "");
    } catch (BadInputException refusal) {
      return (subject.recipe().fps == null ? load(subject) : prepare(subject.atAnyRate()))
          .refused(project.shorten(Failures.explain(refusal)));
    }
  }

  private Prepared load(Subject subject) throws IOException {
    Target target = subject.firmware().target(boards);
    ModelLoader loader = loaderFor(subject);
    Path file = project.resolve(subject.path());
    if (Kind.isAsset(subject.path())) {
      return new Prepared(
          subject, target, loader.load(file), loader.textureSize(), 0, Optional.empty(), "");
    }
    Model model = loader.read(file);
    return new Prepared(
        subject,
        target,
        loader.compile(subject.path(), model),
        loader.textureSize(),
        longestTextureSide(model),
        Optional.empty(),
        "");
  }

  private static int longestTextureSide(Model model) {
    return model.materials().stream()
        .flatMap(material -> material.texture().stream())
        .mapToInt(texture -> Math.max(texture.image().getWidth(), texture.image().getHeight()))
        .max()
        .orElse(0);
  }
}
