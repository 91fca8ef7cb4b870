package org.facet3d.tools.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.facet3d.boards.core.Profile;
import org.facet3d.boards.core.Profile.Instruction;
import org.facet3d.boards.core.Profile.Place;
import org.facet3d.boards.core.SourceLines;
import org.facet3d.boards.meter.Work;
import org.facet3d.boards.scene.TimedScene;

/**
 * A frame's instructions by stage and by unit of work. A stage is known by the C functions that
 * hold its code, and filling is split further by how deep in its loops each line lies. This is the
 * one place that names the engine's inner classes for that.
 *
 * @param stages the instructions of each stage that ran
 */
public record Breakdown(Map<String, Long> stages, List<Unit> units) {
  /** The stage of whatever no rule names. */
  public static final String OTHER = "other";

  private static final String VERTICES = "vertices";
  private static final String CULLING = "culling";
  private static final String SET_UP = "set-up";
  private static final String ROWS = "rows";
  private static final String PIXELS = "pixels";

  private static final String VISIBILITY = "visibility";

  /** The files whose work is told apart by the depth of its loops. */
  private static final Pattern FILLING = names("small_|strides|effect_loops|sampler");

  /** Functions that loop over triangles. */
  private static final Pattern OVER_TRIANGLES =
      names(".*(draw_solid|draw_textured|small_face_|row_ends_|next_or_last|next_in_strip)");

  private static final Pattern IN_ROW =
      names(".*(paint_each|paint_rows|strides_|effect_loops_|sampler_)");

  /** It has a loop over pixels within another, and a last pixel after them. */
  private static final Pattern ONLY_PIXELS = names("solid_row_");

  private static final List<String> FRAME_ORDER =
      List.of("animation", "clusters", VERTICES, CULLING, SET_UP, VISIBILITY, ROWS, PIXELS);

  /** Each is tried on a function's name, in this order. */
  private static final List<Map.Entry<String, Pattern>> RULES =
      List.of(
          Map.entry("animation", names("animat|playhead|node_|rig|skinning|morphing|bone_view")),
          Map.entry(
              "clusters",
              names(
                  "cluster_(?!light)|used_vertices|projection|view_|batch|blend_order|strip_plan|band_|depth_survey")),
          Map.entry(
              VERTICES,
              names("vertex_|sunlight_light_(vertices|listed)|cluster_light|lighting|fog")),
          Map.entry(CULLING, names("triangle_stage|face_size|clipper|sunlight|effect_worker")),
          Map.entry(PIXELS, names("plain_painter_paint_solid")),
          Map.entry(SET_UP, names("row_ends")),
          Map.entry(ROWS, names("plain_painter_plot|effect_painter_(paint|fill|stop|mix|finish)")),
          Map.entry(VISIBILITY, names("span_buffer|visible_runs|depth_row")),
          Map.entry(
              SET_UP,
              names(
                  "tools_|polygon|planes|surface|plain_painter|texture_walk|lit_palettes|ramp|edges_"
                      + "|effect_painter|triangle_look")),
          Map.entry("lines", names("edge_|line_|occluders|facing|depth_bias")),
          Map.entry("clearing", names("strip_")),
          Map.entry("display", names("(mono|rotated)_display|relay")),
          Map.entry("libgcc", names("__|\\.|mem(set|cpy|move)")));

  /**
   * A unit of work in a frame.
   *
   * @param instructions those of the stage that does this work
   */
  public record Unit(String name, long count, long instructions) {
    /** The instructions for each one. */
    public double each() {
      return (double) instructions / count;
    }
  }

  /** Sorts a profile of a bench's frames, and counts their work on the JVM. */
  public static Breakdown of(Bench bench, Profile profile) {
    SourceLines source = new SourceLines(profile.firmware());
    Map<String, Long> sums = profile.sumBy(instruction -> stageOf(instruction, source));
    Map<String, Long> stages = new LinkedHashMap<>();
    FRAME_ORDER.forEach(stage -> stages.put(stage, 0L));
    sums.forEach((stage, runs) -> stages.put(stage, runs / TimedScene.FRAMES));

    Work work = bench.workload().work();
    long setUps = calls(work, "SmallFace.trace") + calls(work, "Polygon.load");
    List<Unit> units = new ArrayList<>();
    units.add(new Unit("vertex", calls(work, "ClipSpace.inverseDepthWord"), stages.get(VERTICES)));
    units.add(new Unit("model triangle", bench.workload().triangles(), stages.get(CULLING)));
    units.add(new Unit("triangle set up", setUps, stages.get(SET_UP)));
    units.add(
        new Unit(
            "row",
            calls(work, "SmallTriangles.nextRow") + calls(work, "Strides.put"),
            stages.get(ROWS)));
    units.add(new Unit("covered pixel", bench.coveredPixels(), stages.get(PIXELS)));
    units.removeIf(unit -> unit.count == 0 || unit.instructions == 0);
    stages.values().removeIf(runs -> runs == 0);
    return new Breakdown(stages, units);
  }

  private static long calls(Work work, String method) {
    return Math.round(work.calls().getOrDefault(method, 0.0));
  }

  private static String stageOf(Instruction instruction, SourceLines source) {
    String name = instruction.function();
    if (FILLING.matcher(name).lookingAt()) {
      return partOfFilling(instruction.places(), source);
    }
    return RULES.stream()
        .filter(rule -> rule.getValue().matcher(name).lookingAt())
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(OTHER);
  }

  /** An innermost loop is over pixels, and the one round it over rows. */
  private static String partOfFilling(List<Place> places, SourceLines source) {
    for (Place place : places) {
      if (ONLY_PIXELS.matcher(place.function()).lookingAt()) {
        return PIXELS;
      }
      int levels = source.loopLevels(place);
      if (levels > 0) {
        boolean perTriangle = levels > 2 || OVER_TRIANGLES.matcher(place.function()).lookingAt();
        return perTriangle ? SET_UP : levels == 1 ? PIXELS : ROWS;
      }
    }
    return places.stream().anyMatch(p -> IN_ROW.matcher(p.function()).lookingAt()) ? ROWS : SET_UP;
  }

  private static Pattern names(String beginnings) {
    return Pattern.compile(
        "(facet_)?(engine_|motion_|raster_|geometry_|shade_)?(" + beginnings + ")");
  }
}
