package org.facet3d.boards.fit;

import static org.facet3d.desktop.ModelReport.row;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.catalog.Partitions;
import org.facet3d.boards.estimate.Estimate;
import org.facet3d.boards.estimate.Workload;
import org.facet3d.boards.fit.UsualRam.Goal;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.BoardStage;
import org.facet3d.desktop.ContactSheet;
import org.facet3d.desktop.LookScore;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Reductions;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.asset.AssetOptions;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.simplify.Method;
import org.facet3d.importer.simplify.Reducer;

/**
 * Makes a model fit a board's flash and RAM, and reach a frame rate there. It spends RAM first, as
 * that costs no pixel; then texture size and key density where they fill the flash; then triangles,
 * and the model's own paint if a new one looks better. It never returns a model that it has ruined.
 * A model with clips must reach the rate while it plays one, by default the first. Use a fitter
 * once.
 */
public final class Fitter {
  private static final int MIN_TRIANGLES = TriangleSearch.MIN_TRIANGLES;
  private static final int SMALLEST_TEXTURE = 16;

  /** Textures go below this side only once the triangles are at their fewest. */
  private static final int MODEST_TEXTURE = 64;

  private static final double COARSEST_CLIP_ERROR = 1.0 / 32;

  /** A part of the asset is worth reducing if that saves this fraction of the whole. */
  private static final double WORTH_SAVING = 0.1;

  /** No asset takes less than this for a triangle, so no more are worth compiling. */
  private static final int MIN_BYTES_PER_TRIANGLE = 6;

  /** A model of many more triangles is tried at this many first, which is far quicker to count. */
  private static final int PROBE_TRIANGLES = 4000;

  private static final int MAX_RAM = 192 * 1024;

  private static final String ROOMIEST_BOARD = "esp32-p4";

  private final Board board;
  private final Supplier<BoardStage> stages;
  private final ModelLoader loader;
  private final double fps;
  private String clip;
  private String name;
  private Reductions reductions;
  private AssetOptions options;
  private int ramBytes;
  private int maxBytes = Integer.MAX_VALUE;

  /** False if the board only stands in, and the asset's bytes are all that counts. */
  private boolean boardCounts = true;

  /**
   * Prepares to fit a model.
   *
   * @param stages makes empty stages like the board's panel, such as {@link Board#stage}. If their
   *     RAM is set, it is kept.
   * @param loader its texture size and triangles are upper bounds
   * @param fps the frame rate to reach, or 0 if any will do
   */
  public Fitter(Board board, Supplier<BoardStage> stages, ModelLoader loader, double fps) {
    this.board = board;
    this.stages = stages;
    this.loader = loader;
    this.fps = fps;
  }

  /** Prepares to fit a model to a number of bytes alone, for no board in particular. */
  public static Fitter toBytes(int bytes, Supplier<BoardStage> stages, ModelLoader loader) {
    Fitter fitter = new Fitter(Catalog.load(List.of()).named(ROOMIEST_BOARD), stages, loader, 0);
    fitter.boardCounts = false;
    return fitter.within(bytes);
  }

  /** Bounds the asset's bytes, and returns the fitter. */
  public Fitter within(int bytes) {
    maxBytes = bytes;
    return this;
  }

  /** Names or numbers the clip to play, or null for the first, and returns the fitter. */
  public Fitter playing(String clip) {
    this.clip = clip;
    return this;
  }

  /**
   * The maximum RAM that is suggested for drawing, which leaves a third to the rest of a firmware.
   */
  static int ampleRam(Board board) {
    return Math.min(MAX_RAM, board.ramBytes() / 3 * 2 / 1024 * 1024);
  }

  /**
   * Fits a model file. A {@code .facet} asset cannot be reduced, so it must fit as it is.
   *
   * @throws BadInputException saying why, if nothing can fit
   */
  public Fitted fit(Path file) {
    name = file.toString();
    if (!ModelLoader.isAsset(file)) {
      return fit(name, loader.readWhole(file));
    }
    ModelAsset asset = loader.load(file);
    Estimate estimate = withEnoughRam(asset);
    if (asset.asset().length() > room(estimate) || estimate.fps() < fps) {
      throw impossible("an asset cannot be reduced; use the model that it was converted from");
    }
    return result(asset, estimate, 0, List.of());
  }

  /** Fits a model that is already in memory, which messages call {@code name}. */
  public Fitted fit(String name, Model model) {
    this.name = name;
    reductions = loader.reductions(name, model);
    options = reductions.options();
    int asked = (int) Math.min(model.triangleCount(), loader.triangles().orElse(Integer.MAX_VALUE));
    int max = asked <= Reducer.AMPLE_TRIANGLES ? asked : usefulTriangles();
    Trial trial = firstTrial(fps > 0 && max > 2 * PROBE_TRIANGLES ? PROBE_TRIANGLES : max);
    if (trial.estimate().fps() >= fps && max > 2 * PROBE_TRIANGLES && fps > 0) {
      trial = firstTrial(max);
    }
    if (trial.passes(fps) && max == asked) {
      return result(
          reductions.asAskedFor(trial.reduced()),
          trial.estimate(),
          reductions.score(trial.reduced()),
          givenUp(trial, model));
    }
    while (!trial.fits()) {
      trial = smaller(trial);
    }
    boolean onlyPaintAndKeys = trial.passes(fps) && reductions.isSource(trial.reduced().model());
    double score = onlyPaintAndKeys ? reductions.score(trial.reduced()) : Double.POSITIVE_INFINITY;
    if (score > LookScore.RUINED) {
      TriangleSearch search =
          new TriangleSearch(
              this::attempt,
              reductions,
              fps,
              max < model.triangleCount() ? max : Integer.MAX_VALUE);
      trial = bestLooking(search, trial);
      score = search.score(trial);
    }
    return result(trial.model(), trial.estimate(), score, givenUp(trial, model));
  }

  private Trial bestLooking(TriangleSearch search, Trial known) {
    Optional<Trial> best = search.best(known, loader.progress());
    if (best.isPresent() && search.score(best.get()) <= LookScore.RUINED) {
      return best.get();
    }
    Trial fastest = search.fastest();
    Optional<Trial> slower = search.recognisable(best.orElse(fastest));
    if (slower.isPresent() && slower.get().passes(fps)) {
      return slower.get();
    }
    String why =
        best.isEmpty()
            ? format(
                "even %d triangles make only %.1f fps",
                fastest.triangles(), fastest.estimate().fps())
            : format(
                "in %,d triangles it would be %s",
                best.get().triangles(), LookScore.describe(search.score(best.get())));
    throw impossible(
        why
            + "; "
            + slower
                .map(trial -> slowerRate(trial.estimate().fps()))
                .orElse(
                    known.room() == maxBytes
                        ? "raise --bytes"
                        : "no rate mends that within its flash and --triangles"));
  }

  /** Rounds down, with a little to spare for the search that asking for the rate starts. */
  private static String slowerRate(double reached) {
    String rate =
        new BigDecimal(0.98 * reached)
            .round(new MathContext(2, RoundingMode.DOWN))
            .stripTrailingZeros()
            .toPlainString();
    return format(
        "it stays recognisable at %s frames a second, so give --fps %s, or a smaller --size",
        rate, rate);
  }

  private List<String> givenUp(Trial trial, Model source) {
    List<String> givenUp = new ArrayList<>();
    if (trial.triangles() < source.triangleCount()) {
      givenUp.add(
          format(
              "triangles, from %,d to %,d",
              source.triangleCount(), trial.model().asset().triangleCount()));
      if (!trial.method().hull() && reductions.lacksRooms()) {
        givenUp.add("surfaces that cannot be seen from outside, which --inside keeps");
      }
    }
    if (trial.method().hull()) {
      givenUp.add(
          "its separate parts and transparency, for one shell over them, which --inside forbids");
    } else if (!reductions.isSource(trial.reduced().model()) && reductions.joinsParts()) {
      givenUp.add("the nodes of its many parts, which --inside keeps");
    }
    switch (trial.method().paint()) {
      case COLORS -> givenUp.add("its own paint, for a colour on each triangle");
      case FACETS -> givenUp.add("its own paint and smooth light, for a colour on each triangle");
      case TEXTURE -> givenUp.add("its own paint, for a texture baked from it");
      default -> {}
    }
    AssetOptions first = reductions.options();
    if (options.textureSize() < first.textureSize()) {
      givenUp.add(
          format("texture size, from %d to %d", first.textureSize(), options.textureSize()));
    }
    if (options.clipError() > first.clipError()) {
      givenUp.add(
          format(
              "keys, so that clips stray by up to %.1f%% of the radius",
              100 * options.clipError()));
    }
    return givenUp;
  }

  /** No reduction changes much of what must be sent. */
  private void requireFastEnoughBus(Estimate estimate) {
    double max = 1 / estimate.pace().busSeconds();
    if (fps > max) {
      throw impossible(
          format(
              "its bus sends at most %.1f frames a second at %.1f MHz; lower --fps or raise"
                  + " --bus-mhz",
              max, board.busMhz()));
    }
  }

  /** More triangles than two to a pixel show nothing more. */
  private int usefulTriangles() {
    BoardStage stage = stages.get();
    long max =
        Math.min(
            2L * stage.width() * stage.height(),
            Math.min(maxBytes, freeFlashBytes()) / MIN_BYTES_PER_TRIANGLE);
    return (int) Math.max(MIN_TRIANGLES, Math.min(max, Reducer.AMPLE_TRIANGLES));
  }

  private Trial firstTrial(int triangles) {
    Reductions.Reduced reduced = reductions.of(triangles, Method.PLAIN, options);
    return trialOf(reduced, Method.PLAIN, withEnoughRam(reduced.asset()));
  }

  /** Settles the RAM: the usual amount, raised in steps while that is needed and helps. */
  private Estimate withEnoughRam(ModelAsset model) {
    BoardStage stage = stages.get();
    place(model, stage);
    int min = stage.minRamBytes();
    ramBytes =
        stage.hasRamBound()
            ? stage.ramBytes()
            : Math.max(min, Math.min(stage.ramBytes(), board.ramBytes()));
    if (ramBytes > board.ramBytes()) {
      throw impossible(
          format(
              "drawing takes %,d bytes of RAM and it has %,d; lower %s",
              ramBytes, board.ramBytes(), min > board.ramBytes() ? "--size" : "--ram"));
    }
    Estimate estimate = estimate(model, new Goal(ampleRam(board), fps));
    requireFastEnoughBus(estimate);
    ramBytes = estimate.workload().ramBytes();
    return estimate;
  }

  /** One step towards fitting the flash. */
  private Trial smaller(Trial trial) {
    boolean fewest = trial.triangles() <= MIN_TRIANGLES;
    double worthwhile = fewest ? 1 : WORTH_SAVING * trial.bytes();
    AssetOptions before = options;
    // A model's own textures may be smaller than the bound, so that one halving changes nothing.
    while (options.textureSize() > (fewest ? SMALLEST_TEXTURE : MODEST_TEXTURE)) {
      options = options.withTextureSize(options.textureSize() / 2);
      Reductions.Reduced blurred = reductions.of(trial.triangles(), trial.method(), options);
      if (trial.bytes() - blurred.asset().asset().length() >= worthwhile) {
        return trialOf(blurred, trial.method(), estimate(blurred.asset(), Goal.NONE));
      }
    }
    options = before;
    if (options.clipError() < COARSEST_CLIP_ERROR
        && trial.model().asset().sectionLength(AssetFormat.SECTION_MOTION) >= worthwhile) {
      options = options.withClipError(4 * options.clipError());
      return attempt(trial.triangles(), trial.method());
    }
    int clipBytes = trial.model().asset().sectionLength(AssetFormat.SECTION_MOTION);
    if (trial.model().clips().size() > 1 && clipBytes > trial.room()) {
      throw impossible(
          format(
              "its %d clips alone take %,d bytes, and there is room for %,d; name those that you"
                  + " need with --keep-clips",
              trial.model().clips().size(), clipBytes, Math.max(0, trial.room())));
    }
    if (fewest && trial.room() == maxBytes) {
      throw impossible(format("at its smallest it takes %,d bytes; raise --bytes", trial.bytes()));
    }
    if (fewest) {
      throw impossible(
          format(
              "at its smallest it takes %,d bytes of flash, code included, and %,d are free",
              trial.estimate().flashBytes(), board.freeFlashBytes()));
    }
    double room = trial.room();
    int triangles = (int) (trial.triangles() * Math.min(0.9, 0.95 * room / trial.bytes()));
    return attempt(Math.max(MIN_TRIANGLES, triangles), trial.method());
  }

  private Trial trialOf(Reductions.Reduced reduced, Method method, Estimate estimate) {
    return new Trial(reduced, method, estimate, room(estimate));
  }

  /** The maximum number of bytes that an asset may have, beside the code that it needs. */
  private long room(Estimate estimate) {
    return Math.min(maxBytes, freeFlashBytes() - estimate.codeBytes());
  }

  private long freeFlashBytes() {
    return boardCounts ? board.freeFlashBytes() : Long.MAX_VALUE;
  }

  private Trial attempt(int triangles, Method method) {
    Reductions.Reduced reduced = reductions.of(triangles, method, options);
    // A reduction may gain from RAM that did not help the whole model, and RAM costs no pixel.
    Goal goal = fps == 0 ? Goal.NONE : Goal.usual(board);
    return trialOf(reduced, method, estimate(reduced.asset(), goal));
  }

  /** Estimates in the settled RAM, or in more towards a goal unless the RAM was set. */
  private Estimate estimate(ModelAsset model, Goal goal) {
    BoardStage stage = stages.get();
    Goal allowed = stage.hasRamBound() ? Goal.NONE : goal;
    stage.setRam(ramBytes);
    Actor actor = place(model, stage);
    return UsualRam.raise(Estimate.of(board, Workload.of(stage, actor)), stage, actor, allowed);
  }

  private Actor place(ModelAsset model, BoardStage stage) {
    Actor actor = stage.add(model);
    loader.shading().ifPresent(actor::setShading);
    if (!model.clips().isEmpty() || clip != null) {
      actor.play(clip == null ? "0" : clip);
    }
    return actor;
  }

  private Fitted result(ModelAsset model, Estimate tried, double score, List<String> givenUp) {
    BoardStage stage = stages.get();
    Estimate estimate =
        stage.hasRamBound()
            ? tried
            : UsualRam.raise(tried, stage, place(model, stage), Goal.usual(board));
    ramBytes = stage.ramBytes();
    List<String> lines = new ArrayList<>();
    lines.add(row("Board", "%s, at about %.1f fps", board.title(), estimate.fps()));
    lines.add(row("Flash", "%,d of %,d free bytes", estimate.flashBytes(), board.freeFlashBytes()));
    Partitions.note(board, estimate.flashBytes()).ifPresent(note -> lines.add(row("", "%s", note)));
    lines.add(
        row(
            "RAM",
            "--ram %d: a renderer's buffer of %d bytes, and strips of about %d rows",
            ramBytes,
            estimate.workload().bufferBytes(),
            estimate.workload().stripRows()));
    if (!boardCounts) {
      lines.clear();
    }
    lines.add(row("Given up", "%s", givenUp.isEmpty() ? "nothing" : String.join("; ", givenUp)));
    if (!givenUp.isEmpty()) {
      lines.add(row("Look", "%s", LookScore.describe(score)));
    }
    return new Fitted(
        model,
        estimate,
        ramBytes,
        options == null ? loader.textureSize() : options.textureSize(),
        givenUp,
        score,
        givenUp.isEmpty()
            ? Optional.empty()
            : Optional.of(
                ContactSheet.compare(stages.get(), reductions.whole(), model, loader.shading())),
        lines);
  }

  private BadInputException impossible(String why) {
    String bound = boardCounts ? board.name() : format("%,d bytes", maxBytes);
    return new BadInputException(name + " cannot be fitted to " + bound + ": " + why);
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
