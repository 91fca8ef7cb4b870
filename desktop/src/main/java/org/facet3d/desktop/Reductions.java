package org.facet3d.desktop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.asset.AssetCompiler;
import org.facet3d.importer.asset.AssetOptions;
import org.facet3d.importer.asset.AssetSource;
import org.facet3d.importer.asset.CompiledAsset;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.model.Statistics;
import org.facet3d.importer.simplify.Method;
import org.facet3d.importer.simplify.Reducer;

/**
 * Assets of one model at any number of triangles, all with its centre and radius, and their scores.
 */
public final class Reductions {
  /**
   * Removing this fraction of a model's surface as unseen may mean that it is a place to walk into.
   */
  private static final double ROOMY = 0.25;

  private final String name;
  private final Model source;
  private final Statistics statistics;
  private final Reducer reducer;
  private final AssetOptions firstOptions;
  private final Progress progress;
  private boolean level;
  private boolean detail;
  private ModelAsset whole;
  private LookScore score;

  Reductions(
      String name, Model source, AssetOptions options, boolean keepsInside, Progress progress) {
    this.name = name;
    this.source = source;
    this.progress = progress;
    firstOptions = options;
    statistics = Statistics.of(source);
    reducer = new Reducer(source, keepsInside, progress);
  }

  /** Chooses, before any is made, whether assets are levels and have levels of detail. */
  void store(boolean asLevel, boolean withDetail) {
    level = asLevel;
    detail = withDetail;
  }

  /** A reduced model and its asset. */
  public record Reduced(Model model, AssetOptions options, ModelAsset asset) {}

  /** Returns the options that the loader had. */
  public AssetOptions options() {
    return firstOptions;
  }

  /** Returns the maximum number of triangles that a method has a use for. */
  public int maxTriangles(Method method) {
    return reducer.maxTriangles(method);
  }

  /** Tells whether the model may be reduced to a {@link Method#hull}. */
  public boolean allowsHull() {
    return reducer.allowsHull();
  }

  /** Tells whether every reduction has one node in place of the model's very many. */
  public boolean joinsParts() {
    return reducer.joinsParts();
  }

  /** Tells whether a reduction left the model as it was. */
  @SuppressWarnings("ReferenceEquality") // A reducer returns the very model if it changes nothing.
  public boolean isSource(Model model) {
    return model == source;
  }

  /** Returns the asset with all that a small panel can show of the model. */
  public ModelAsset whole() {
    if (whole == null) {
      whole = compile(reducer.ample(), firstOptions);
    }
    return whole;
  }

  /**
   * Reduces and compiles the model.
   *
   * @throws BadInputException naming the model, the fault and the remedy
   */
  public Reduced of(int triangles, Method method, AssetOptions options) {
    try {
      Model model = reducer.reduce(triangles, method);
      boolean isWhole =
          isSource(model)
              && source.triangleCount() <= Reducer.AMPLE_TRIANGLES
              && options.equals(firstOptions);
      return new Reduced(model, options, isWhole ? whole() : compile(model, options));
    } catch (BadInputException e) {
      throw e.in(name);
    }
  }

  /** Returns the {@link LookScore} of a reduction. Line art is scored as if it were solid. */
  public double score(Reduced reduced) {
    if (reduced.asset() == whole) {
      return 0;
    }
    boolean lineArt = firstOptions.isLineArt();
    if (score == null) {
      score = new LookScore(lineArt ? compile(reducer.ample(), solid(firstOptions)) : whole());
    }
    return score.of(lineArt ? compile(reduced.model(), solid(reduced.options())) : reduced.asset());
  }

  /** Returns the asset of a reduction to triangles that the user chose, warning of what it lost. */
  public ModelAsset asAskedFor(Reduced reduced) {
    ModelAsset asset = reduced.asset();
    double difference = isSource(reduced.model()) ? 0 : score(reduced);
    if (difference > LookScore.RUINED) {
      asset =
          asset.withWarning(
              "With so few triangles the model is "
                  + LookScore.describe(difference)
                  + "; allow more.");
    }
    if (!isSource(reduced.model()) && lacksRooms()) {
      asset =
          asset.withWarning(
              "Surfaces that cannot be seen from outside were left out; --inside keeps them.");
    }
    if (!isSource(reduced.model()) && joinsParts()) {
      asset = asset.withWarning("Its many parts were joined; --inside keeps their nodes.");
    }
    return asset;
  }

  /** Tells whether reductions lack enough of the model's inside for that to be worth saying. */
  public boolean lacksRooms() {
    return Statistics.of(reducer.outside()).surfaceArea() < (1 - ROOMY) * statistics.surfaceArea();
  }

  private static AssetOptions solid(AssetOptions options) {
    return AssetOptions.DEFAULT
        .withTextureSize(options.textureSize())
        .withMipmaps(options.mipmaps());
  }

  private ModelAsset compile(Model model, AssetOptions options) {
    progress.report("Compiling", 0);
    CompiledAsset compiled =
        AssetCompiler.compile(new AssetSource("", model, reducer.frame(), level, detail), options);
    progress.report("Compiling", 1);
    List<String> warnings = new ArrayList<>(model.warnings());
    warnings.addAll(compiled.warnings());
    return new ModelAsset(name, compiled.bytes(), warnings, Optional.of(statistics));
  }
}
