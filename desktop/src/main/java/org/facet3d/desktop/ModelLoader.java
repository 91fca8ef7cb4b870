package org.facet3d.desktop;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.facet3d.engine.Shading;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.asset.AssetOptions;
import org.facet3d.importer.asset.AssetSource;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.read.ModelReader;
import org.facet3d.importer.read.ReadOptions;
import org.facet3d.importer.read.Sides;
import org.facet3d.importer.simplify.Method;
import org.facet3d.importer.simplify.Reducer;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** Loads models with chosen options. Each setter returns the loader. */
public final class ModelLoader {
  private static final long MAX_ASSET_BYTES = 1 << 30;

  private AssetOptions options = AssetOptions.DEFAULT;
  private OptionalInt triangles = OptionalInt.empty();
  private Optional<Quaterniondc> turn = Optional.empty();
  private boolean keepsInside;
  private Optional<List<String>> keptClips = Optional.empty();

  /** Empty where it follows the model. */
  private Optional<Boolean> level = Optional.of(false);

  /** Empty where only levels and kits have levels of detail. */
  private Optional<Boolean> detail = Optional.empty();

  private ReadOptions reading = ReadOptions.DEFAULT;

  /** Makes a loader that keeps every triangle, with textures of up to 256 texels a side. */
  public ModelLoader() {}

  /** Sets the longest side of a texture, up to 1024. */
  public ModelLoader textureSize(int side) {
    options = options.withTextureSize(side);
    return this;
  }

  /** Returns the longest side of a texture. */
  public int textureSize() {
    return options.textureSize();
  }

  /** Prepares models for one shading, rather than the one that suits each. */
  public ModelLoader shading(Shading shading) {
    options = options.withShading(Optional.of(shading));
    return this;
  }

  /** Prepares models for bilinear filtering, which leaves fewer triangles without a texture. */
  public ModelLoader filtered() {
    options = options.withFiltering();
    return this;
  }

  /** Chooses whether textures get mipmaps, as they do at first. They take a third more flash. */
  public ModelLoader mipmaps(boolean wanted) {
    options = options.withMipmaps(wanted);
    return this;
  }

  /** Returns the shading that models are prepared for, if one was chosen. */
  public Optional<Shading> shading() {
    return options.shading();
  }

  /** Drops keys from clips until a vertex strays by up to so many radii; 1/512 at first. */
  public ModelLoader clipError(double radii) {
    options = options.withClipError(radii);
    return this;
  }

  /** Simplifies models to at most this many triangles. */
  public ModelLoader triangles(int max) {
    triangles = OptionalInt.of(max);
    return this;
  }

  /** Returns the maximum number of triangles that models keep, if that was set. */
  public OptionalInt triangles() {
    return triangles;
  }

  /** Keeps, when a model is reduced, the surfaces that cannot be seen from outside it. */
  public ModelLoader keepInside() {
    keepsInside = true;
    return this;
  }

  /** Chooses whether a model becomes a level, whose meshes are stored once. At first none does. */
  public ModelLoader level(boolean wanted) {
    level = Optional.of(wanted);
    return this;
  }

  /** Makes levels of the models that would otherwise be far larger or lose their small parts. */
  public ModelLoader levelIfNeeded() {
    level = Optional.empty();
    return this;
  }

  /** Chooses whether models get coarser levels of detail. At first only levels and kits do. */
  public ModelLoader detail(boolean wanted) {
    detail = Optional.of(wanted);
    return this;
  }

  /** Turns models as they are read: by degrees about x, then y, then z, each counter-clockwise. */
  public ModelLoader turn(double x, double y, double z) {
    turn =
        Optional.of(
            new Quaterniond()
                .rotateZ(Math.toRadians(z))
                .rotateY(Math.toRadians(y))
                .rotateX(Math.toRadians(x)));
    return this;
  }

  /** Chooses which faces are drawn from behind; {@link Sides#AUTO} at first. */
  public ModelLoader sides(Sides sides) {
    reading = reading.with(sides);
    return this;
  }

  /** Adds the clips of other files, such as Mixamo's, to those of each model that is read. */
  public ModelLoader clipsOf(List<Path> files) {
    reading = reading.withClipsOf(files);
    return this;
  }

  /** Keeps only the clips with these names or numbers, in this order. */
  public ModelLoader keepClips(List<String> namesOrNumbers) {
    keptClips = Optional.of(List.copyOf(namesOrNumbers));
    return this;
  }

  /** Tells whether models are turned as they are read. */
  public boolean turns() {
    return turn.isPresent();
  }

  /** Lets models use no material, buffer or texture outside a folder, even through a link. */
  public ModelLoader within(Path folder) {
    reading = reading.within(folder);
    return this;
  }

  /** Reports how far long jobs have come. */
  public ModelLoader progress(Progress listener) {
    reading = reading.reporting(listener);
    return this;
  }

  /** Returns where progress is reported. */
  public Progress progress() {
    return reading.progress();
  }

  /**
   * Loads a model file of any format, or a {@code .facet} asset, which is taken as it is.
   *
   * @throws BadInputException naming the file, the fault and the remedy
   */
  public ModelAsset load(Path file) {
    if (!isAsset(file)) {
      return compile(file.toString(), readWhole(file));
    }
    if (triangles.isPresent() || turns()) {
      throw needsSource(file, turns() ? "turned" : "simplified");
    }
    if (!reading.clipFiles().isEmpty() || keptClips.isPresent()) {
      throw needsSource(file, keptClips.isPresent() ? "given fewer clips" : "given more clips");
    }
    if (reading.sides() == Sides.BOTH) {
      throw needsSource(file, "made two-sided");
    }
    List<String> warnings =
        options.textureSize() == AssetOptions.DEFAULT.textureSize()
            ? List.of()
            : List.of(file + " keeps the textures that it was converted with.");
    return new ModelAsset(file.toString(), readAsset(file), warnings, Optional.empty());
  }

  /** Reads and simplifies a model file, for writing in another format. */
  public Model read(Path file) {
    if (isAsset(file)) {
      throw needsSource(file, "exported to this format");
    }
    Model model = readWhole(file);
    return triangles.isEmpty()
        ? model
        : new Reducer(model, keepsInside, progress()).reduce(triangles.getAsInt(), Method.PLAIN);
  }

  /**
   * Simplifies and compiles a model that is already in memory.
   *
   * @param name what messages call the model
   */
  public ModelAsset compile(String name, Model model) {
    Reductions reductions = reductions(name, model);
    if (level.orElseGet(() -> triangles.isEmpty() && AssetSource.needsLevel(model))) {
      reductions.store(true, detail.orElse(true));
    }
    return reductions.asAskedFor(
        reductions.of(triangles.orElse(Integer.MAX_VALUE), Method.PLAIN, options));
  }

  /** Prepares to reduce a model in several ways, with this loader's options but its triangles. */
  public Reductions reductions(String name, Model model) {
    Reductions reductions = new Reductions(name, model, options, keepsInside, progress());
    boolean asLevel = level.orElse(false);
    reductions.store(asLevel, detail.orElse(asLevel));
    return reductions;
  }

  /**
   * Loads model files as one asset, in which a picture that several use is stored once. {@link
   * org.facet3d.engine.Asset#openPart} finds each by its file's name, less the extension.
   *
   * @throws BadInputException naming the file, the fault and the remedy
   */
  public ModelAsset loadKit(List<Path> files) {
    List<String> names = Kit.namesOf(files);
    List<AssetSource> sources = new ArrayList<>();
    for (Path file : files) {
      if (isAsset(file)) {
        throw needsSource(file, "put in a kit");
      }
      sources.add(source(names.get(sources.size()), readWhole(file)));
    }
    return compileKit("the kit", sources);
  }

  /** Simplifies a model that is already in memory, to be one of a kit. */
  public AssetSource source(String name, Model model) {
    Reducer reducer = new Reducer(model, keepsInside, progress());
    Model kept = triangles.isEmpty() ? model : reducer.reduce(triangles.getAsInt(), Method.PLAIN);
    return new AssetSource(name, kept, reducer.frame(), level.orElse(false), detail.orElse(true));
  }

  /** Compiles a kit, which messages call by a name. */
  public ModelAsset compileKit(String name, List<AssetSource> sources) {
    return Kit.compile(name, sources, options);
  }

  /** Reads a model file with all its triangles. */
  public Model readWhole(Path file) {
    Model whole = ModelReader.read(file, reading);
    Model model = keptClips.map(wanted -> withOnly(wanted, whole, file)).orElse(whole);
    return turn.map(model::turned).orElse(model);
  }

  private static Model withOnly(List<String> wanted, Model model, Path file) {
    List<String> names = model.clips().stream().map(clip -> clip.name()).toList();
    return model.withClips(
        wanted.stream()
            .map(clip -> ModelAsset.findClip(file.toString(), names, clip))
            .distinct()
            .map(model.clips()::get)
            .toList());
  }

  /** Tells whether a file is a {@code .facet} asset, rather than a model. */
  public static boolean isAsset(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".facet") && Files.isRegularFile(file);
  }

  private static byte[] readAsset(Path file) {
    return WholeFiles.read(
        file, MAX_ASSET_BYTES, "an asset is at most 1 GiB; check that this is one");
  }

  private static BadInputException needsSource(Path file, String done) {
    return new BadInputException(
        file + ": an asset cannot be " + done + "; use the model that it was converted from");
  }
}
