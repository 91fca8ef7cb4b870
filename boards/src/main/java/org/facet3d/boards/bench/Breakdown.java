package org.facet3d.boards.bench;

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
 * A frame's instructions by stage and by unit of work. A stage is known by the C files that hold
 * its code, and filling is split further by how deep in its loops each line lies. This is the one
 * place that names the engine's inner classes for that.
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

  private static final Pattern FILLING =
      names(
          "(small|large|thin)_|plain_spans|planes|texture_walk|lit_palettes|edges|effect_spans|runs"
              + "|sampler|triangle_look|depth_spans|pending_depths");

  /** Functions that loop over triangles, and those that run once for each span of a row. */
  private static final Pattern OVER_TRIANGLES =
      names(".*(draw_each|next_or_last|next_in_strip|are_all_large|clip_and_fill|lit_palettes)");

  private static final Pattern OVER_SPANS =
      names(".*(fill_rows|fill_span|paint_textured|pending_depths|walk_plot)");
  private static final Pattern IN_SPAN =
      names(".*(fill_span|claim|hidden|spans_paint|texels|walk_find|stop_at|runs_|sampler_)");

  private static final List<String> FRAME_ORDER =
      List.of("animation", "clusters", VERTICES, CULLING, SET_UP, ROWS, PIXELS);

  private static final List<Map.Entry<String, Pattern>> RULES =
      List.of(
          Map.entry(
              "animation", names("animat|playhead|node_|rig|skinning|morphing|normals|bone_view")),
          Map.entry(
              "clusters",
              names("cluster_(?!light)|projection|view\\b|batch|blend_order|strip_plan")),
          Map.entry(VERTICES, names("vertex_|cluster_light|lighting|fog")),
          Map.entry(CULLING, names("triangle_stage|clipper|sunlight|effect_worker")),
          Map.entry(
              "lines", names("edge_|line_|\\w+_lines|lone_wire|occluders|segment|facing|lift")),
          Map.entry("clearing", names("strip")),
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

    Work work = bench.work();
    long setUps = calls(work, "SmallTriangles.drawOne") + calls(work, "LargeTriangles.fill");
    List<Unit> units = new ArrayList<>();
    units.add(new Unit("vertex", calls(work, "VertexStage.putNearness"), stages.get(VERTICES)));
    units.add(new Unit("model triangle", bench.workload().triangles(), stages.get(CULLING)));
    units.add(new Unit("triangle set up", setUps, stages.get(SET_UP)));
    units.add(new Unit("row", calls(work, "Edges.pixel") / 2, stages.get(ROWS)));
    units.add(new Unit("covered pixel", bench.coveredPixels(), stages.get(PIXELS)));
    units.removeIf(unit -> unit.count == 0 || unit.instructions == 0);
    stages.values().removeIf(runs -> runs == 0);
    return new Breakdown(stages, units);
  }

  private static long calls(Work work, String method) {
    return Math.round(work.calls().getOrDefault(method, 0.0));
  }

  private static String stageOf(Instruction instruction, SourceLines source) {
    List<Place> places = instruction.places();
    String file = places.get(places.size() - 1).file();
    if (FILLING.matcher(file).lookingAt()) {
      return partOfFilling(places, source);
    }
    String name = file.startsWith("facet_") ? file : instruction.function();
    return RULES.stream()
        .filter(rule -> rule.getValue().matcher(name).lookingAt())
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(OTHER);
  }

  /** An innermost loop is over pixels, and the one round it over rows. */
  private static String partOfFilling(List<Place> places, SourceLines source) {
    for (Place place : places) {
      int levels = source.loopLevels(place);
      if (levels > 0) {
        if (OVER_SPANS.matcher(place.function()).lookingAt()) {
          return ROWS;
        }
        boolean perTriangle = levels > 2 || OVER_TRIANGLES.matcher(place.function()).lookingAt();
        return perTriangle ? SET_UP : levels == 1 ? PIXELS : ROWS;
      }
    }
    return places.stream().anyMatch(p -> IN_SPAN.matcher(p.function()).lookingAt()) ? ROWS : SET_UP;
  }

  private static Pattern names(String beginnings) {
    return Pattern.compile("(facet_)?(engine_|motion_)?(" + beginnings + ")");
  }
}
