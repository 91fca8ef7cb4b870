package org.facet3d.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CycleReport;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.estimate.Workload;
import org.facet3d.boards.fit.ModelRecipe;
import org.facet3d.boards.harness.CoreRun;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Panel;
import org.facet3d.engine.Shading;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.read.Sides;
import org.facet3d.math.Colors;
import org.facet3d.tools.bench.Bench;

/**
 * A model in the timed scene or a variation of it, just as {@code facet bench} would set it up. Its
 * name says all that sets it apart, so that each is compiled and run only once.
 */
final class Subject {
  /** Other authors' models, which lie outside the checkout. */
  static final Path REFERENCE_MODELS = Path.of("../shared/reference/models");

  static final int WIDTH = 240;
  static final int HEIGHT = 320;

  static final Subject BOX = reference("box", "BoxTextured.glb").shaded(Shading.FLAT, "box");
  static final Subject FOX = reference("fox", "fox/Fox.gltf").shaded(Shading.FLAT, "fox");
  static final Subject DUCK = reference("duck", "Duck.glb").shaded(Shading.SMOOTH, "duck");
  static final Subject MAN =
      reference("cesiumman", "CesiumMan.glb").shaded(Shading.SMOOTH, "cesiumman");
  static final Subject TEAPOT = reference("teapot", "teapot.obj").shaded(Shading.SMOOTH, "teapot");
  static final Subject CAR = file("car", Path.of("examples/models/car.glb"));

  static final Subject TOWN = world("town", Shading.FLAT, 0.7, 25);

  /** Single models, seen from outside. */
  static final List<Subject> MODELS = List.of(BOX, FOX, DUCK, MAN, TEAPOT);

  /** Scenes like those that people build, most of them seen from within. */
  static final List<Subject> WORLDS =
      List.of(
          world("dungeon", Shading.FLAT, 0.12, 0),
          TOWN,
          world("hills", Shading.SMOOTH, 0.7, 20),
          world("rock", Shading.SMOOTH, 2.6, 20),
          world("crates", Shading.FLAT, 2.0, 20),
          world("kit", Shading.SMOOTH, 0.9, 35));

  /** The scenes on which the peers were measured. */
  static final List<Subject> TIMED = Stream.concat(MODELS.stream(), WORLDS.stream()).toList();

  private static final Map<String, ModelAsset> ASSETS = new ConcurrentHashMap<>();
  private static final Map<List<?>, Cost> COSTS = new ConcurrentHashMap<>();

  /** What a frame takes on a core. */
  record Cost(long instructions, int ramBytes, int stackBytes, int codeBytes) {}

  /** In degrees and radii. */
  private record Orbit(double pitch, double distance) {}

  private record Source(String name, Function<ModelLoader, ModelAsset> load, boolean present) {}

  final String name;
  private final Source source;
  private final Optional<Shading> shading;
  private final BiConsumer<BoardStage, Actor> setUp;
  private final Orbit orbit;

  private Subject(
      String name,
      Source source,
      Optional<Shading> shading,
      BiConsumer<BoardStage, Actor> setUp,
      Orbit orbit) {
    this.name = name;
    this.source = source;
    this.shading = shading;
    this.setUp = setUp;
    this.orbit = orbit;
  }

  static Subject reference(String name, String path) {
    return file(name, REFERENCE_MODELS.resolve(path));
  }

  private static Subject world(String name, Shading shading, double distance, double pitch) {
    Source source = reference(name, "../../worlds/" + name + ".obj").source;
    return new Subject(
        name, source, Optional.of(shading), (stage, actor) -> {}, new Orbit(pitch, distance));
  }

  static Subject of(String name, Model model) {
    return of(new Source(name, loader -> loader.compile(name, model), true));
  }

  private static Subject file(String name, Path path) {
    return of(new Source(name, loader -> loader.load(path), Files.exists(path)));
  }

  private static Subject of(Source source) {
    return new Subject(
        source.name,
        source,
        Optional.empty(),
        (stage, actor) -> {},
        new Orbit(Workload.PITCH, Workload.DISTANCE));
  }

  /** Whether its model file is there. */
  boolean isPresent() {
    return source.present;
  }

  Subject shaded(Shading style) {
    return shaded(style, name + ", " + style.name().toLowerCase(Locale.ROOT));
  }

  private Subject shaded(Shading style, String newName) {
    return new Subject(newName, source, Optional.of(style), setUp, orbit);
  }

  Subject seenFrom(double radii) {
    return new Subject(
        name + ", from " + radii + " radii", source, shading, setUp, new Orbit(orbit.pitch, radii));
  }

  Subject playing(int clip) {
    return with("clip " + clip, (stage, actor) -> actor.animator().play(clip));
  }

  Subject inRam(int bytes) {
    return with(bytes / 1024 + " KiB", (stage, actor) -> stage.setRam(bytes));
  }

  Subject sized(int width, int height) {
    return with(width + "x" + height, (stage, actor) -> stage.setSize(width, height));
  }

  Subject rotated(int degrees) {
    return with("turned " + degrees + "°", (stage, actor) -> stage.setRotation(degrees));
  }

  Subject withOptions(String label, int rendererOptions) {
    return with(label, (stage, actor) -> stage.setBoardOptions(rendererOptions));
  }

  /** With the looks of a recipe, as the command line would add them. */
  Subject looking(String label, Consumer<ModelRecipe> choose) {
    ModelRecipe recipe = new ModelRecipe();
    choose.accept(recipe);
    return with(label, (stage, actor) -> stage.setLooks(recipe.looks()));
  }

  /** On a 128x64 one-bit panel. */
  Subject onOled() {
    return sized(128, 64)
        .with(
            "mono",
            (stage, actor) -> {
              stage.setPanel(Panel.MONO);
              stage.setBackground(Colors.BLACK);
            });
  }

  Subject with(String change, BiConsumer<BoardStage, Actor> more) {
    return new Subject(name + ", " + change, source, shading, setUp.andThen(more), orbit);
  }

  ModelAsset asset() {
    ModelLoader loader = new ModelLoader().sides(Sides.FILE);
    return ASSETS.computeIfAbsent(
        source.name + shading,
        key -> source.load.apply(shading.map(loader::shading).orElse(loader)));
  }

  Bench bench() {
    BoardStage stage = new BoardStage(WIDTH, HEIGHT, 1);
    Actor actor = stage.add(asset());
    setUp.accept(stage, actor);
    shading.ifPresent(actor::setShading);
    return new Bench(Workload.of(stage, actor).seenFrom(orbit.pitch, orbit.distance));
  }

  long instructions(Core core) {
    return cost(core, Optimization.SPEED).instructions;
  }

  /** A frame on an RP2040, with hot code in RAM. */
  CycleReport cycles() {
    return bench().cycles(Optimization.SPEED, true).orElseThrow();
  }

  /** Runs on a core, and fails unless that draws what the JVM draws within the RAM it was given. */
  Cost cost(Core core, Optimization optimization) {
    List<?> key = List.of(name, core, optimization);
    // Not computeIfAbsent, which would keep other threads waiting for a whole run.
    if (!COSTS.containsKey(key)) {
      Bench bench = bench();
      CoreRun run = bench.on(core, optimization).requireFrames(bench.onJvm(), key);
      if (run.ramBytes() > bench.workload().ramBytes()) {
        throw new IllegalStateException(key + " takes " + run.ramBytes() + " bytes of RAM");
      }
      COSTS.put(
          key,
          new Cost(run.instructionsPerFrame(), run.ramBytes(), run.stackBytes(), run.codeBytes()));
    }
    return COSTS.get(key);
  }
}
