package org.facet3d.studio;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.facet3d.boards.convert.Conversion;
import org.facet3d.boards.convert.Converter;
import org.facet3d.boards.convert.OutputFormat;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.cfmesh.CfMeshJson;

/** Brings one drop of files into a project. If it has models, at least one must be readable. */
final class Imports {
  /**
   * What became of a drop.
   *
   * @param path the file to open
   * @param leftOut the files of kinds that the Studio has no use for
   * @param replaced the open model's files that gave way, and went to the trash
   */
  record Added(String path, List<String> leftOut, List<String> replaced) {}

  private final Folder project;
  private final Trash trash;
  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final List<String> leftOut = new ArrayList<>();
  private final List<String> replaced = new ArrayList<>();

  Imports(Folder project, Trash trash, Map<String, byte[]> dropped) {
    this.project = project;
    this.trash = trash;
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
                  : leftOut.get(0) + " is no model, picture or code")
              + "; export your model as GLB, OBJ, STL, PLY, FBX, DAE or 3MF");
    }
  }

  /**
   * Adds the files as they are.
   *
   * @param openModel the path of the model that is showing, or empty
   */
  Added add(String openModel) throws IOException {
    String path;
    if (!models().isEmpty()) {
      path = addWith(inScratch(this::firstReadable));
    } else if (!openModel.isEmpty() && first(Kind::isCompanion).isPresent()) {
      path = addBeside(openModel);
    } else {
      path = addWith(first(it -> Kind.of(it) == Kind.CODE).orElse(files.firstKey()));
    }
    return new Added(path, leftOut, replaced);
  }

  /** Adds a wireframe of each model, and nothing else. */
  Added addAsWireframes() throws IOException {
    Map<String, byte[]> wireframes = inScratch(this::wireframes);
    String path = "";
    for (Map.Entry<String, byte[]> wireframe : wireframes.entrySet()) {
      path = project.add(wireframe.getKey(), wireframe.getValue());
    }
    return new Added(path, leftOut, replaced);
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

  /** A model finds a texture by its name, so a new version must take the old one's place. */
  private String addBeside(String model) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      String path = Names.folder(model) + file.getKey();
      if (Kind.isCompanion(path) && Files.isRegularFile(project.resolve(path))) {
        trash.keep(path, Files.readAllBytes(project.resolve(path)));
        project.write(Map.of(path, file.getValue()));
        replaced.add(file.getKey());
      } else {
        project.add(path, file.getValue());
      }
    }
    return model;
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

  private Map<String, byte[]> wireframes(Folder upload) throws IOException {
    if (models().isEmpty()) {
      throw new BadInputException(files.firstKey() + " is no model; choose one such as an OBJ");
    }
    Map<String, byte[]> made = new TreeMap<>();
    Converter converter = new Converter(new ModelLoader().within(upload.root()));
    for (String path : models()) {
      Path output = Path.of(Names.stem(path) + ".cfmesh.json");
      Conversion lines = converter.convert(upload.resolve(path), OutputFormat.CFMESH, output);
      made.put(output.toString(), lines.files().get(output));
    }
    return made;
  }

  private interface Reading<T> {
    T of(Folder upload) throws IOException;
  }

  /** The importer reads from disk, and nothing may reach the project before it has. */
  private <T> T inScratch(Reading<T> reading) throws IOException {
    Folder upload = new Folder(Files.createTempDirectory("facet-upload"));
    try {
      upload.write(files);
      return reading.of(upload);
    } catch (BadInputException e) {
      String message = upload.shorten(e.getMessage()).replace("the project", "the dropped files");
      throw new BadInputException(message, e);
    } finally {
      try (Stream<Path> paths = Files.walk(upload.root())) {
        paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      }
    }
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
