package org.facet3d.boards.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.facet3d.desktop.ModelReport.row;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.BoardUse;
import org.facet3d.boards.catalog.Partitions;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Resources;

/**
 * A complete firmware project, in memory: the user's files and the part that a refresh replaces.
 */
public final class Project {
  /** What Arduino allows for a sketch, which is also safe in every file that holds the name. */
  private static final String NAME_PATTERN = "\\w[\\w.-]{0,62}";

  /** A driver, the objects of display adapters, and the statistics. */
  private static final int PANEL_OBJECT_BYTES = 512;

  /** The library with every feature linked, and an app's own code. */
  private static final int MAX_CODE_BYTES = 128 * 1024;

  /** As FACET_SCREEN_TURNED_ROWS. */
  private static final int TURNED_ROWS = 16;

  private static final String LIBRARY_CONFIG =
      """
      /* Lets the library see FACET_CODE_IN_FLASH. */
      #if __has_include("%1$sconfig.h")
      #include "%1$sconfig.h"
      #endif
      """;

  private final String name;
  private final Target target;
  private final Content content;
  private final Layout layout;
  private final Templates templates;

  Project(String name, Target target, Content content) {
    requireName(name);
    this.name = name;
    this.target = target;
    this.content = content;
    requireRoom("RAM", content.sceneBytes(), target.board().ramBytes(), "make fewer objects");
    requireRoom(
        isPython() ? "Python's heap" : "flash",
        content.assetBytes() + content.codeBytes(),
        target.board().freeFlashBytes(),
        "use smaller models, pictures and tables");
    layout = Layout.of(target, name);
    Map<String, Object> values = new HashMap<>(content.values());
    values.put("scene_bytes", content.sceneBytes());
    values.put("panel_bytes", panelBytes());
    values.put("second_core_bytes", BoardUse.SECOND_WORKER_BYTES);
    BoardUse use = content.use();
    values.put("second_core", use.workers() - 1);
    values.put("only_drawn_bytes", BoardUse.trimmerBytes(target.board()));
    // An app with no 3D has no hot code but its own.
    boolean flat = Boolean.TRUE.equals(values.get("flat")) && target.chip().codeRam() != null;
    values.put("code_in_flash", use.codeInRam() || flat ? 0 : 1);
    if (isPython()) {
      values.putAll(PythonProject.values(target, content));
    }
    templates = new Templates(name, target, layout, values);
  }

  /**
   * A viewer of a model as it is, which plays its first clip.
   *
   * @param name of the project's folder: letters, digits, dots, dashes and underscores
   * @throws BadInputException if it does not fit the board
   */
  public static Project ofModel(String name, Target target, ModelAsset model) {
    return ofModel(name, target, model, model.clips().isEmpty() ? -1 : 0, target.stage());
  }

  /** The same with another clip, or -1 for none, and with the RAM of a {@link Target#stage}. */
  public static Project ofModel(
      String name, Target target, ModelAsset model, int clip, BoardStage stage) {
    return new Project(name, target, Content.ofModel(target, stage, stage.add(model), clip));
  }

  /** A project that runs an app; see {@link #ofModel}. */
  public static Project ofApp(String name, Target target, CompiledApp app) {
    if (target.framework() == Framework.MICROPYTHON) {
      throw new BadInputException(
          "a Java app cannot run under micropython; give a model, or another framework");
    }
    return new Project(name, target, Content.ofApp(target, app));
  }

  /** Every file, by its path in the project's folder. */
  public Map<String, byte[]> files() {
    Map<String, String> texts = new TreeMap<>();
    layout.templates().forEach((path, template) -> texts.put(path, templates.fill(template)));
    if (!isPython()) {
      addFirmwareFiles(texts);
    }
    texts.putAll(stubs());
    Map<String, byte[]> files = generatedFiles();
    texts.forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
    files.put(Recipe.FILE, Recipe.of(target, content.isApp()).bytes());
    return files;
  }

  private void addFirmwareFiles(Map<String, String> texts) {
    texts.put("README.md", templates.fill("README.md"));
    texts.put("host/CMakeLists.txt", templates.fill("host-CMakeLists.txt"));
    texts.put("host/main.c", templates.fill("host-main.c"));
    texts.put(layout.code() + "config.h", templates.fill("config.h"));
    texts.put(
        layout.code() + "scene.c",
        templates.fill(content.isApp() ? "scene-app.c" : "scene-model.c"));
    Partitions.of(target.board()).ifPresent(table -> texts.put(Partitions.FILE, table.table()));
  }

  private boolean isPython() {
    return target.framework() == Framework.MICROPYTHON;
  }

  /** The arena that the firmware sets aside, without the user's own extra memory. */
  public long ramBytes() {
    Board board = target.board();
    boolean turned = target.turnsInSoftware() && target.mounting().quarterTurns() != 0;
    return content.sceneBytes()
        + panelBytes()
        + (content.use().onlyDrawn() ? BoardUse.trimmerBytes(board) : 0)
        + (content.use().workers() > 1 ? BoardUse.SECOND_WORKER_BYTES : 0)
        + (turned ? 2L * TURNED_ROWS * Math.max(board.width(), board.height()) : 0);
  }

  /** What could not be imported, a sentence each. */
  public List<String> warnings() {
    return content.warnings();
  }

  /** The files that a refresh replaces. */
  Map<String, byte[]> generatedFiles() {
    Map<String, byte[]> files = new TreeMap<>();
    (isPython() ? PythonProject.generated(templates, content) : firmwareSources())
        .forEach((file, bytes) -> files.put(generatedFolder() + file, bytes));
    String credits = content.credits() + "Facet\n\n" + CLibrary.files().get("LICENSE");
    files.put("CREDITS.txt", credits.getBytes(UTF_8));
    return files;
  }

  private Map<String, byte[]> firmwareSources() {
    Map<String, String> sources = new TreeMap<>(Resources.folder(Project.class, "fixed"));
    CLibrary.sources().forEach((path, text) -> sources.put(path.replaceFirst("src/", ""), text));
    sources.putAll(content.sources());
    if (content.isApp()) {
      sources.put("app_config.h", AppParts.config(layout));
    }
    sources.put("facet_config.h", LIBRARY_CONFIG.formatted(layout.fromGeneratedToCode()));
    sources.put("project.h", templates.fill("project.h"));
    Map<String, byte[]> files = new TreeMap<>();
    sources.forEach((file, text) -> files.put(file, text.getBytes(UTF_8)));
    return files;
  }

  /** For a project with no partition table: adds one if it needs it, and says how to use it. */
  Optional<String> addTableIfNeeded(Map<String, byte[]> files) {
    Optional<Partitions> table = Partitions.of(target.board());
    long flashBytes = content.assetBytes() + MAX_CODE_BYTES;
    if (table.isEmpty()
        || isPython()
        || !Partitions.outgrowsDefault(target.board(), target.framework().toString(), flashBytes)) {
      return Optional.empty();
    }
    files.put(Partitions.FILE, table.get().table().getBytes(UTF_8));
    return Optional.of(templates.fill("partition-steps").strip());
  }

  /** The files in which the user writes the app's own hardware, by their paths. */
  Map<String, String> stubs() {
    return AppParts.stubs(layout, content.stubs());
  }

  String generatedFolder() {
    return layout.generatedPath();
  }

  /** What it takes, for a person to read. */
  List<String> lines() {
    if (isPython()) {
      return PythonProject.lines(target);
    }
    Mounting mounting = target.mounting();
    return List.of(
        row(
            "Project",
            "for %s, under %s with %s",
            target.board().name(),
            target.framework(),
            target.display()),
        row(
            "Picture",
            "%dx%d; in config.h, a panel of %dx%d and ROTATION %d",
            target.picture().width(),
            target.picture().height(),
            mounting.width(),
            mounting.height(),
            mounting.quarterTurns()),
        row(
            "Sets aside",
            "%,d bytes of RAM, and %,d of flash for assets",
            ramBytes(),
            content.assetBytes()),
        row("For speed", "%s; config.h has the switches", content.use().describe()));
  }

  static void requireName(String name) {
    if (!name.matches(NAME_PATTERN)) {
      throw new BadInputException(
          name
              + ": build tools refuse this name for a project's folder; use up to 63 of A to Z,"
              + " digits, dots, dashes and underscores");
    }
  }

  private int panelBytes() {
    Board board = target.board();
    // Bits lie in pages or in rows, so either side may be padded.
    int frame = (board.width() + 7) / 8 * ((board.height() + 7) / 8) * 8 * board.pixels().bits();
    // A model's stage has counted that already.
    return PANEL_OBJECT_BYTES + (!board.pixels().isColor() && content.isApp() ? frame : 0);
  }

  private void requireRoom(String memory, long needed, int free, String remedy) {
    if (needed > free) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s needs %,d bytes of %s, and %s leaves %,d; %s, or choose another board",
              name,
              needed,
              memory,
              target.board().name(),
              free,
              remedy));
    }
  }
}
