package org.facet3d.studio.add;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Scratch;
import org.facet3d.importer.Wording;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.read.ModelReader;
import org.facet3d.studio.edit.Documents;
import org.facet3d.studio.files.Bundle;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.files.Trash;
import org.facet3d.tools.convert.Conversion;
import org.facet3d.tools.convert.Converter;
import org.facet3d.tools.convert.OutputFormat;

/** Brings one drop of files into a project. If it has models, at least one must be readable. */
public final class Imports {
  /**
   * What became of a drop.
   *
   * @param path the file to open
   * @param notes what the user would not see there, a sentence each
   * @param clips the paths of new files that hold clips for it
   */
  public record Added(String path, List<String> notes, List<String> clips) {
    public Added(String path, List<String> notes) {
      this(path, notes, List.of());
    }
  }

  private static final int MAX_NAMED = 3;

  private final Folder project;
  private final Trash trash;
  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final List<String> notes = new ArrayList<>();

  public Imports(Folder project, Trash trash, Map<String, byte[]> dropped) {
    this.project = project;
    this.trash = trash;
    List<String> leftOut = new ArrayList<>();
    for (String path : dropped.keySet().stream().sorted().toList()) {
      if (path.matches("(?is)(.*/)?(\\.[^./].*|thumbs\\.db|desktop\\.ini)")) {
        continue;
      }
      if (Kind.of(path) != Kind.OTHER || Kind.isCompanion(path)) {
        files.put(path, dropped.get(path));
      } else {
        leftOut.add(Names.last(path));
      }
    }
    if (files.isEmpty()) {
      throw new BadInputException(
          (leftOut.isEmpty()
                  ? "those files are all hidden"
                  : leftOut.get(0) + " is no model, picture, font or code")
              + "; export your model as GLB, OBJ, STL, PLY, FBX, DAE or 3MF");
    }
    note("Left out, as the Studio cannot use it: %s.", leftOut);
  }

  /**
   * Adds the files as they are.
   *
   * @param openModel the path of the model that is showing, or empty
   */
  public Added add(String openModel) throws IOException {
    if (models().size() == 1 && Kind.isZip(models().get(0)) && hasCompanions()) {
      // A zip is read by itself, so pictures that come with it must go into it.
      String zip = inScratch(this::firstReadable);
      return attachTo(project.add(Names.last(zip), files.remove(zip)));
    } else if (!models().isEmpty()) {
      try {
        return new Added(addWith(inScratch(this::firstReadable)), notes);
      } catch (BadInputException e) {
        if (openModel.isEmpty() || !e.getMessage().contains(ModelReader.ONLY_CLIPS)) {
          throw e;
        }
        return lendClipsTo(openModel);
      }
    } else if (!openModel.isEmpty() && hasCompanions()) {
      return attachTo(openModel);
    }
    return new Added(addWithoutModel(), notes);
  }

  /** Adds a wireframe of each model, and nothing else. */
  public Added addAsWireframes() throws IOException {
    List<String> paths = new ArrayList<>();
    for (Map.Entry<String, CfMesh> made : inScratch(this::wireframes).entrySet()) {
      String path = project.freePath(Names.stem(made.getKey()) + ".cfmesh.json");
      paths.add(project.add(path, Documents.named(made.getValue(), Names.stem(path))));
    }
    note("Also added: %s.", paths.subList(1, paths.size()));
    return new Added(paths.get(0), notes);
  }

  private String addWithoutModel() throws IOException {
    return addWith(first(it -> Kind.of(it) == Kind.CODE).orElse(files.firstKey()));
  }

  private Added lendClipsTo(String model) throws IOException {
    List<String> clips = new ArrayList<>();
    for (String path : models()) {
      clips.add(project.add(Names.folder(model) + Names.last(path), files.get(path)));
    }
    note("The model now has the clips in %s.", clips);
    return new Added(model, notes, clips);
  }

  private Added attachTo(String model) throws IOException {
    Map<String, byte[]> companions = new TreeMap<>(files);
    companions.keySet().removeIf(path -> !Kind.isCompanion(path));
    Set<String> taken = new Attachments(project, trash, model).attach(companions);
    note("The model now uses %s. Whatever that replaced is under Deleted files.", taken);
    files.keySet().removeAll(taken);
    if (!files.isEmpty()) {
      note("The model does not ask for %s, which was only added to the project.", files.keySet());
      addWithoutModel();
    }
    return new Added(model, notes);
  }

  private void note(String sentence, Collection<String> names) {
    if (!names.isEmpty()) {
      notes.add(sentence.replace("%s", Wording.some(names, MAX_NAMED, ", ")));
    }
  }

  /** A folder stays one folder, and so do files that belong together. */
  private String addWith(String main) throws IOException {
    String top = main.substring(0, main.indexOf('/') + 1);
    if (!top.isEmpty() && files.keySet().stream().allMatch(path -> path.startsWith(top))) {
      Map<String, byte[]> inside = new TreeMap<>();
      files.forEach((path, content) -> inside.put(path.substring(top.length()), content));
      return project.addFolder(
          top.replace("/", ""), new Bundle(main.substring(top.length()), inside));
    }
    if (first(it -> it.contains("/") || (isModel(main) && Kind.isCompanion(it))).isPresent()) {
      return project.addFolder(Names.stem(main), new Bundle(main, files));
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (!file.getKey().equals(main)) {
        project.add(file.getKey(), file.getValue());
      }
    }
    return project.add(main, files.get(main));
  }

  /** The others are read when they are opened, so a kit of a hundred models takes no longer. */
  private String firstReadable(Folder upload) throws IOException {
    List<BadInputException> failures = new ArrayList<>();
    for (String path : models()) {
      Path file = upload.resolve(path);
      ModelLoader loader = new ModelLoader().within(upload.root());
      try {
        if (Kind.of(path) == Kind.WIREFRAME) {
          CfMeshJson.read(file);
        } else if (ModelLoader.isAsset(file)) {
          loader.load(file);
        } else {
          loader.read(file);
        }
        return path;
      } catch (BadInputException e) {
        failures.add(e);
      }
    }
    throw failures.get(0);
  }

  /** By the path of each one's model. */
  private Map<String, CfMesh> wireframes(Folder upload) throws IOException {
    if (models().isEmpty()) {
      throw new BadInputException(files.firstKey() + " is no model; choose one such as an OBJ");
    }
    Map<String, CfMesh> made = new TreeMap<>();
    Converter converter = new Converter(new ModelLoader().within(upload.root()));
    for (String path : models()) {
      Path output = Path.of(Names.stem(path) + ".cfmesh.json");
      Conversion lines = converter.convert(upload.resolve(path), OutputFormat.CFMESH, output);
      made.put(path, CfMeshJson.parse(lines.files().get(output)));
    }
    return made;
  }

  private interface Reading<T> {
    T of(Folder upload) throws IOException;
  }

  /** The importer reads from disk, and nothing may reach the project before it has. */
  private <T> T inScratch(Reading<T> reading) throws IOException {
    try (Scratch scratch = Scratch.create()) {
      Folder upload = new Folder(scratch.folder());
      try {
        upload.write(files);
        return reading.of(upload);
      } catch (BadInputException e) {
        String message =
            upload
                .shorten(e.getMessage())
                .replace("the project", "the dropped files")
                .replaceFirst(
                    "put it there$", "add the model and that file together, or their folder");
        throw new BadInputException(message, e);
      }
    }
  }

  private boolean hasCompanions() {
    return first(Kind::isCompanion).isPresent();
  }

  private List<String> models() {
    return files.keySet().stream().filter(Imports::isModel).toList();
  }

  private Optional<String> first(Predicate<String> test) {
    return files.keySet().stream().filter(test).findFirst();
  }

  private static boolean isModel(String path) {
    return Kind.of(path) == Kind.MODEL || Kind.of(path) == Kind.WIREFRAME;
  }
}
