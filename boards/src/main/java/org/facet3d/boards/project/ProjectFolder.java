package org.facet3d.boards.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.facet3d.desktop.ModelReport.row;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.facet3d.boards.SampleModel;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.catalog.Partitions;
import org.facet3d.boards.fit.Fitted;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Png;
import org.facet3d.desktop.SourceFiles;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Progress;

/** Writes a new project into a folder, or refreshes the generated part of the one that is there. */
public final class ProjectFolder {
  /** A viewer's scene, board file and reports, as linker maps show them on ARM and RISC-V. */
  private static final int OWN_CODE_BYTES = 2700;

  /** Shows what fitting cost the model, if it cost anything. */
  private static final String COMPARISON = "before-after.png";

  /** The files that Facet or an app may have left in the generated folder. */
  private static final String GENERATED_NAMES =
      "(facet|app|project|model|file\\d)\\w*\\.[ch]|" + COMPARISON;

  /**
   * What was done.
   *
   * @param lines for a person to read
   */
  public record Outcome(List<String> lines, List<String> warnings) {}

  private final Path folder;
  private final Path home;
  private final Catalog catalog;
  private final Progress progress;
  private final List<String> lines = new ArrayList<>();
  private Optional<BufferedImage> comparison = Optional.empty();

  /** Touches nothing yet. */
  public ProjectFolder(Path folder, Progress progress) {
    this(folder, Catalog.load(), progress);
  }

  /** The same, with the boards of another folder than the current one. */
  public ProjectFolder(Path folder, Catalog catalog, Progress progress) {
    this.catalog = catalog;
    this.folder = folder;
    this.progress = progress;
    home = real(folder);
  }

  /** Whether the folder holds a project, so that {@link #write} would refresh it. */
  public boolean holdsProject() {
    return Files.exists(folder.resolve(Recipe.FILE));
  }

  /**
   * Writes all or nothing.
   *
   * @param given options, with paths from the working folder. A new project needs a board, and
   *     without a model or an app it gets a sample model. A refresh keeps the options that are not
   *     given.
   * @throws BadInputException if a file of the user's is in the way, or the input is bad
   */
  public Outcome write(Recipe given, SourceFiles writer) {
    boolean refresh = holdsProject();
    Recipe recipe = refresh ? keptWith(given) : given.overlaidWith(given);
    Target target = refresh ? recipe.keptTarget(catalog) : recipe.newTarget(catalog);
    recipe.settle(target);
    boolean sample = !refresh && given.model == null && given.app == null;
    Path source = sample ? SampleModel.file() : source(given, recipe);
    // A refresh writes the name nowhere, so the folder may have been given any.
    String name = refresh ? "project" : String.valueOf(home.getFileName());
    Project.requireName(name);
    Project project;
    if (recipe.app == null) {
      recipe.model = sample ? SampleModel.NAME : fromHome(source);
      project = viewer(name, target, recipe, source, clipFiles(given, recipe));
    } else if (recipe.hasModelOptions()) {
      throw new BadInputException(
          source + ": an app chooses its own models and RAM; leave out the options for a model");
    } else {
      recipe.app = fromHome(source);
      CompiledApp app = CompiledApp.compile(source);
      if (!refresh && given.rotate == null) {
        target = target.turnedFor(app);
        recipe.settle(target);
      }
      project = Project.ofApp(name, target, app);
    }
    Map<String, byte[]> files = refresh ? project.generatedFiles() : project.files();
    files.put(Recipe.FILE, recipe.bytes());
    project
        .stubs()
        .forEach(
            (path, text) -> {
              if (Stream.of(path, path + "pp")
                  .noneMatch(file -> Files.exists(folder.resolve(file)))) {
                files.put(path, text.getBytes(UTF_8));
                lines.add(row("Fill in", "%s", folder.resolve(path)));
              }
            });
    if (comparison.isPresent()) {
      files.put(project.generatedFolder() + COMPARISON, Png.encode(comparison.get()));
      lines.add(row("Compare", "%s", folder.resolve(project.generatedFolder() + COMPARISON)));
    }
    if (sample) {
      files.put(SampleModel.NAME, SampleModel.bytes());
    }
    if (refresh && !Files.exists(folder.resolve(Partitions.FILE))) {
      project.addTableIfNeeded(files).ifPresent(lines::add);
    }
    if (!refresh && !writer.isForced()) {
      files.keySet().forEach(this::requireFree);
    }
    writeFiles(writer, files, project.generatedFolder());
    lines.addAll(project.lines());
    lines.add(
        refresh
            ? "Refreshed "
                + folder.resolve(project.generatedFolder())
                + "; your files are as they were."
            : "Wrote " + folder + "; " + folder.resolve("README.md") + " says how to flash it.");
    return new Outcome(List.copyOf(lines), project.warnings());
  }

  private Recipe keptWith(Recipe given) {
    Recipe kept = Recipe.read(folder.resolve(Recipe.FILE));
    Recipe recipe = kept.overlaidWith(given);
    if (given.display != null && given.display != kept.display) {
      recipe.display = given.display.under(recipe.framework, catalog.named(recipe.board));
    }
    if (!recipe.shape(catalog).equals(kept.shape(catalog))) {
      throw new BadInputException(
          "%s: its files were written for %s on %s, under %s with %s; choose a new folder"
              .formatted(
                  folder,
                  kept.app == null ? "a model" : "an app",
                  kept.board,
                  kept.framework,
                  kept.display));
    }
    if (kept.framework != Framework.MICROPYTHON
        && !recipe.keptTarget(catalog).equals(kept.keptTarget(catalog))) {
      lines.add("The panel has changed: make config.h agree, since a refresh leaves it alone.");
    }
    return recipe;
  }

  private Path source(Recipe given, Recipe recipe) {
    if (given.model != null || given.app != null) {
      return Path.of(given.app == null ? given.model : given.app);
    }
    String kept = recipe.app == null ? recipe.model : recipe.app;
    if (kept.isEmpty() || !Files.exists(home.resolve(kept))) {
      String kind = recipe.app == null ? "model" : "app";
      throw new BadInputException(
          "%s: its %s is not %s; name it with --%s"
              .formatted(folder, kind, kept.isEmpty() ? "known" : "at " + kept, kind));
    }
    return home.resolve(kept).normalize();
  }

  /** Finds the files of clips, and leaves their paths from the project in the recipe. */
  private List<Path> clipFiles(Recipe given, Recipe recipe) {
    if (recipe.clips == null) {
      return List.of();
    }
    List<Path> files =
        recipe.clips.stream()
            .map(path -> given.clips == null ? home.resolve(path).normalize() : Path.of(path))
            .toList();
    recipe.clips = files.stream().map(this::fromHome).toList();
    return files;
  }

  private Project viewer(
      String name, Target target, Recipe recipe, Path source, List<Path> clipFiles) {
    ModelLoader loader =
        recipe.loader(target.board().pixels()).clipsOf(clipFiles).progress(progress);
    Fitted fitted = recipe.fit(source, target.board(), target::stage, loader);
    if (target.framework() == Framework.MICROPYTHON) {
      lines.addAll(PythonProject.linesOf(fitted));
    } else {
      lines.addAll(fitted.lines());
      long flash = fitted.estimate().flashBytes() + OWN_CODE_BYTES;
      lines.add(row("Links", "about %,d bytes of flash, besides the framework's", flash));
    }
    comparison = fitted.comparison();
    ModelAsset model = fitted.model();
    BoardStage stage = recipe.bounded(target.stage());
    stage.setRam(fitted.ramBytes());
    Actor actor = recipe.addTo(stage, model);
    return new Project(name, target, Content.ofModel(target, stage, actor, recipe.clipOf(model)));
  }

  private String fromHome(Path file) {
    Path whole = real(file.toAbsolutePath().getParent()).resolve(file.getFileName());
    Path path = whole.getRoot().equals(home.getRoot()) ? home.relativize(whole) : whole;
    return path.toString().replace(File.separatorChar, '/');
  }

  private void requireFree(String file) {
    if (Files.exists(folder.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          folder.resolve(file)
              + ": this file is in the way, and is not replaced; choose a new folder, or pass"
              + " --force");
    }
  }

  /** Sources that are no longer written are removed, since they would still be compiled. */
  private void writeFiles(SourceFiles writer, Map<String, byte[]> files, String generated) {
    SourceFiles refresher = writer.refreshing(folder.resolve(generated), "project.h");
    refresher.writeFolder(folder, files, name -> !name.startsWith(generated));
    refresher.removeStale(
        folder.resolve(generated),
        name -> name.matches(GENERATED_NAMES) && !files.containsKey(generated + name));
  }

  /** Without links, so that ".." from there is right. The path need not exist yet. */
  private static Path real(Path path) {
    Path whole = path.toAbsolutePath();
    try {
      return Files.exists(whole)
          ? whole.toRealPath()
          : real(whole.getParent()).resolve(whole.getFileName()).normalize();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
