package org.facet3d.studio.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.facet3d.boards.project.ProjectFolder;
import org.facet3d.boards.project.Recipe;
import org.facet3d.desktop.SourceFiles;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.InputFiles;
import org.facet3d.importer.Scratch;
import org.facet3d.importer.export.SourceText;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.read.ModelReader;
import org.facet3d.studio.files.Bundle;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.message.Download;
import org.facet3d.studio.message.Json;
import org.facet3d.studio.preview.Boards;
import org.facet3d.studio.preview.Firmware;
import org.facet3d.studio.preview.Subject;

/**
 * Makes a project to flash by doing what {@code facet new} does, in a scratch folder. The model or
 * app comes along, so that the project can be refreshed wherever it is unpacked.
 */
public record Projects(Folder project, Boards boards) {
  private static final String SOURCES = "source/";
  private static final int LONGEST_NAME = 63;

  public Download ofModel(Subject subject) throws IOException {
    Recipe recipe = Json.convert(subject.recipe(), Recipe.class);
    Path file = project.resolve(subject.path());
    List<Path> clips = subject.clipFiles(project);
    Set<Path> read = new HashSet<>(clips);
    read.addAll(Bundle.readFor(project, subject.path()));
    // A bundle keeps its files' places, so these paths hold wherever the model goes.
    recipe.clips =
        clips.isEmpty()
            ? null
            : clips.stream().map(it -> file.getParent().relativize(it).toString()).toList();
    Bundle model = Bundle.of(file, read);
    return write(Identifiers.of(project, subject.path()), subject.firmware(), recipe, model);
  }

  /** This runs the app's code, so only an {@link AppHost} may call it. */
  public Download ofApp(String path, Firmware firmware) throws IOException {
    Path file = project.resolve(path);
    AppPanel screen = firmware.target(boards).picture();
    Set<Path> read = new HashSet<>();
    InputFiles.watch(() -> new AppRunner(CompiledApp.compile(file), screen).close(), read::add);
    return write(
        SourceText.identifier(Names.stem(path)), firmware, new Recipe(), Bundle.of(file, read));
  }

  private Download write(String id, Firmware firmware, Recipe recipe, Bundle sources)
      throws IOException {
    String name = id.substring(0, Math.min(id.length(), LONGEST_NAME));
    firmware.addTo(recipe, boards);
    try (Scratch scratch = Scratch.create()) {
      Folder home = new Folder(new Folder(scratch.folder()).resolve(name));
      home.write(sources.under(SOURCES));
      String main = SOURCES + sources.main();
      if (Kind.of(main) == Kind.CODE) {
        recipe.app = home.resolve(main).toString();
      } else {
        recipe.model = home.resolve(main).toString();
        Path file = home.resolve(main);
        List<Path> clips =
            Stream.ofNullable(recipe.clips)
                .flatMap(List::stream)
                .map(it -> file.resolveSibling(it).normalize())
                .toList();
        recipe.clips = clips.isEmpty() ? null : clips.stream().map(Path::toString).toList();
        gatherStrays(home, file, clips);
      }
      if (Files.exists(project.resolve(Boards.FILE))) {
        home.add(Boards.FILE, Files.readAllBytes(project.resolve(Boards.FILE)));
      }
      try {
        new ProjectFolder(home.root(), boards.catalog(), Progress.SILENT)
            .write(recipe, new SourceFiles(false));
      } catch (BadInputException e) {
        throw new BadInputException(home.shorten(e.getMessage()).replace(SOURCES, ""), e);
      }
      return Download.zip(name, filesIn(home));
    }
  }

  /** The command line looks less far for a texture, so those that it would miss go to the model. */
  private static void gatherStrays(Folder home, Path file, List<Path> clips) throws IOException {
    List<Folder.Entry> all = home.list();
    Set<Path> found = all.size() == 1 ? Set.of(file) : Bundle.readBy(() -> ModelReader.read(file));
    for (Folder.Entry entry : all) {
      Path beside = file.resolveSibling(Names.last(entry.path()));
      Path stray = home.resolve(entry.path());
      if (!found.contains(stray) && !clips.contains(stray) && !Files.exists(beside)) {
        Files.move(stray, beside);
      }
    }
  }

  private static Map<String, byte[]> filesIn(Folder home) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    try (Stream<Path> paths = Files.walk(home.root())) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(home.pathOf(file), Files.readAllBytes(file));
      }
    }
    return files;
  }
}
