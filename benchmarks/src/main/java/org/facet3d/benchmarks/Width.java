package org.facet3d.benchmarks;

import static org.facet3d.benchmarks.Table.millions;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.facet3d.benchmarks.FeatureScene.Feature;
import org.facet3d.benchmarks.Shapes.Trait;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.Optimization;
import org.facet3d.engine.Shading;

/** What the timed scenes leave out, on models that the engine was not tuned to. */
final class Width {
  private static final int TRIANGLES = 1600;
  private static final Subject BALL = ball("textured ball", Trait.TEXTURE);
  private static final Subject GROUND = Subject.of("ground plane", Shapes.ground(2, Trait.TEXTURE));
  private static final Subject MORPHING =
      Subject.of("morphing ball", Shapes.morphing(Shapes.ball(TRIANGLES, Trait.TEXTURE)));

  private record Row(String name, Subject subject, ToLongFunction<Core> instructions) {}

  private Width() {}

  private static Subject ball(String name, Trait... traits) {
    return Subject.of(name, Shapes.ball(TRIANGLES, traits));
  }

  private static Row plain(String name, Subject subject) {
    return new Row(name, subject, subject::instructions);
  }

  private static Row with(String name, Feature feature, int amount) {
    return new Row(
        name, BALL, core -> new Featured(BALL, feature, amount).on(core).instructionsPerFrame());
  }

  static Table table() {
    List<Row> rows =
        List.of(
            plain("The ball, textured and smooth", BALL),
            plain("Flat shading", BALL.shaded(Shading.FLAT)),
            plain("No texture", ball("plain ball")),
            plain("Double-sided", ball("double-sided ball", Trait.TEXTURE, Trait.DOUBLE_SIDED)),
            plain("A shaft of 128 long, thin triangles", Subject.of("shaft", Shapes.shaft(128))),
            plain("Close up, through the near plane", BALL.seenFrom(1.02)),
            plain("A ground plane of two triangles, from 0.3 radii", GROUND.seenFrom(0.3)),
            plain("Vertex colours, no texture", ball("coloured ball", Trait.VERTEX_COLORS)),
            plain("Cut-out", ball("cut-out ball", Trait.CUT_OUT)),
            plain("Blending", ball("blended ball", Trait.TEXTURE, Trait.BLEND)),
            with("Fog", Feature.FOG, 0),
            with("Bilinear filtering", Feature.BILINEAR, 0),
            with("Highlights", Feature.SHINE, 0),
            with("Tint", Feature.TINT, 0),
            with("Dithering", Feature.DITHER, 0),
            with("A gradient sky", Feature.GRADIENT, 0),
            with("A matcap", Feature.MATCAP, 0),
            with("A panorama", Feature.PANORAMA, 0),
            with("An outline shadow", Feature.OUTLINE_SHADOW, 0),
            with("A blob shadow", Feature.BLOB_SHADOW, 0),
            with("Two coloured lights and highlights", Feature.TWO_LIGHTS, 0),
            with("Three coloured point lights", Feature.LIGHTS, 3),
            plain("Two morph targets", MORPHING.playing(0)),
            new Row("Wireframe", BALL, BALL.shaded(Shading.WIRE)::instructions),
            new Row("Outline", BALL, BALL.shaded(Shading.OUTLINE)::instructions),
            with("100 lines in 3D", Feature.LINES, 100),
            with("300 characters of text", Feature.TEXT, 10),
            plain("Turned 90°", BALL.sized(320, 240).rotated(90)),
            plain("Turned 180°", BALL.rotated(180)),
            plain("Turned 270°", BALL.sized(320, 240).rotated(270)),
            with("Sending only changed regions", Feature.CHANGED_REGIONS, 0));
    return Table.of(
        List.of("Work", "cortex-m4f", "rv32imac", "cortex-m0plus", "For each covered pixel"),
        rows,
        row -> {
          List<Long> counts = Targets.CORES.stream().map(row.instructions::applyAsLong).toList();
          return List.of(
              row.name,
              counts.stream().map(count -> millions(count)).toList(),
              counts.get(1) / row.subject.bench().coveredPixels());
        });
  }

  /** What effects add for each covered pixel, in instructions on rv32imac. */
  static Table effects() {
    record Case(String name, Subject plain, LongSupplier with, int max) {}
    List<Case> cases = new ArrayList<>();
    for (Subject scene : List.of(Subject.TOWN, BALL)) {
      for (Feature feature : List.of(Feature.FOG, Feature.TINT, Feature.BILINEAR)) {
        cases.add(
            new Case(
                feature.name().toLowerCase(Locale.ROOT),
                scene,
                () -> onRv32(scene, feature),
                feature == Feature.BILINEAR ? 35 : 8));
      }
    }
    cases.add(new Case("dithering", BALL, () -> onRv32(BALL, Feature.DITHER), 7));
    Subject coloured = ball("coloured ball", Trait.VERTEX_COLORS);
    Subject cutOut = ball("cut-out ball", Trait.CUT_OUT);
    cases.add(
        new Case(
            "vertex colours", ball("plain ball"), () -> coloured.instructions(Core.RV32IMAC), 10));
    cases.add(new Case("cut-out", BALL, () -> cutOut.instructions(Core.RV32IMAC), 10));
    return Table.of(
        List.of("Effect", "On", "Added for each pixel", "At most", "Result"),
        cases,
        row -> {
          double added =
              (double) (row.with.getAsLong() - row.plain.instructions(Core.RV32IMAC))
                  / row.plain.bench().coveredPixels();
          return List.of(
              row.name,
              row.plain.name,
              Table.format("%.1f", added),
              row.max,
              Targets.result(added / row.max));
        });
  }

  /** What a sky, a shadow and a matcap cost on rv32imac, each in the unit of its bound. */
  static Table looks() {
    return Table.of(
        List.of("On", "Gradient", "Panorama", "Outline", "Blob", "Matcap"),
        List.of(Subject.FOX, Subject.DUCK, Subject.CAR, BALL),
        subject -> {
          double plain = (double) onRv32(subject, Feature.NONE);
          double bare = Subject.WIDTH * Subject.HEIGHT - subject.bench().coveredPixels();
          return List.of(
              subject.name,
              Table.format("%.1f", (onRv32(subject, Feature.GRADIENT) - plain) / bare),
              Table.format("%.1f", (onRv32(subject, Feature.PANORAMA) - plain) / bare),
              Stream.of(Feature.OUTLINE_SHADOW, Feature.BLOB_SHADOW, Feature.MATCAP)
                  .map(look -> Table.format("%+.0f%%", 100 * (onRv32(subject, look) / plain - 1)))
                  .toList());
        });
  }

  private static long onRv32(Subject subject, Feature feature) {
    return new Featured(subject, feature, 0).on(Core.RV32IMAC).instructionsPerFrame();
  }

  /** The code that the timed scene links, with no optional feature and with each. */
  static Table code() {
    return Table.of(
        List.of("Viewer", "cortex-m4f", "rv32imac", "cortex-m0plus"),
        Calibration.ONE_FEATURE_EACH,
        subject ->
            List.of(
                subject.name,
                Targets.CORES.stream()
                    .map(core -> subject.cost(core, Optimization.SPEED).codeBytes())
                    .toList()));
  }
}
