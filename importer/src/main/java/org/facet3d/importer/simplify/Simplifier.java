package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.model.Surface;

/**
 * Reduces a model to a budget of triangles. Vertices are removed and never moved, so the rest keep
 * their skin weights and morph targets exactly.
 *
 * <p>It first collapses edges with every texture seam kept. Where the seams leave too little
 * freedom, it tries collapsing across them and then merging nearby vertices, and takes one of those
 * only if its outline is clearly truer.
 */
public final class Simplifier {
  private static final String STAGE = "Simplifying";

  /** An outline that is wrong in fewer of its pixels than this needs no second try. */
  private static final double GOOD_OUTLINE = 0.04;

  /** How much of an outline's error a cruder method must leave to be worth its harm to paint. */
  private static final double CLEARLY_BETTER = 0.6;

  private static final int MAX_TRIES = 6;

  /** Reduced triangles, made of a welding's leaders. */
  private record Outcome(Welding welding, int[] triangles) {}

  private final Soup soup;
  private final int budget;
  private final Progress progress;
  private final Welding seams;

  private Simplifier(Model model, int budget, Progress progress) {
    this.budget = budget;
    this.progress = progress;
    progress.report(STAGE, 0);
    soup = new Soup(model);
    seams = new Welding(soup, true);
    progress.report(STAGE, 0.2);
  }

  /** The model with at most so many triangles drawn, or itself if it has no more than that. */
  public static Model simplify(Model model, int triangles) {
    return simplify(model, triangles, Progress.SILENT);
  }

  /** As {@link #simplify(Model, int)}, reporting on the way. */
  public static Model simplify(Model model, int triangles, Progress progress) {
    if (model.triangleCount() <= triangles) {
      return model;
    }
    if (triangles < 1) {
      throw new IllegalArgumentException("the budget must be at least 1, not " + triangles);
    }
    Simplifier simplifier = new Simplifier(model, triangles, progress);
    Outcome best = simplifier.best();
    if (best.triangles().length == 0) {
      throw new BadInputException(
          "nothing of the model is left within " + triangles + " triangles; allow more");
    }
    Repainter repainter = new Repainter(simplifier.soup, best.welding(), simplifier.seams);
    Model reduced = rebuilt(model, simplifier.soup, repainter.surfaces(best.triangles()));
    progress.report(STAGE, 1);
    return reduced;
  }

  private Outcome best() {
    Outcome best = collapsed(seams, false);
    progress.report(STAGE, 0.7);
    Silhouettes original = new Silhouettes(soup, soup.indices);
    double error = original.differenceFrom(new Silhouettes(soup, best.triangles()));
    if (error <= GOOD_OUTLINE && best.triangles().length > 0) {
      return best;
    }
    Welding places = Welding.hasPaint(soup) ? new Welding(soup, false) : seams;
    List<Outcome> cruder = new ArrayList<>();
    cruder.add(collapsed(places, true));
    progress.report(STAGE, 0.85);
    cruder.add(new Outcome(places, withinBudget(target -> clustered(places, target))));
    for (Outcome other : cruder) {
      double otherError = original.differenceFrom(new Silhouettes(soup, other.triangles()));
      if (otherError < CLEARLY_BETTER * error || best.triangles().length == 0) {
        best = other;
        error = otherError;
      }
    }
    return best.triangles().length > 0 ? best : new Outcome(seams, largest(seams.indices));
  }

  private Outcome collapsed(Welding welding, boolean crossesSeams) {
    if (soup.drawn(welding.indices) <= budget) {
      return new Outcome(welding, welding.indices);
    }
    Traits traits = new Traits(soup, welding == seams);
    return new Outcome(
        welding,
        withinBudget(
            target -> Collapser.collapse(soup, welding.indices, traits, target, crossesSeams)));
  }

  /** Seeks the target that fills the budget once instances are counted. */
  private int[] withinBudget(IntFunction<int[]> reduce) {
    int[] best = null;
    int[] triangles = soup.indices;
    double target = (double) budget * triangles.length / (3.0 * soup.drawn(triangles));
    for (int attempt = 0; attempt < MAX_TRIES; attempt++) {
      triangles = reduce.apply((int) target);
      long drawn = soup.drawn(triangles);
      if (drawn <= budget && (best == null || drawn > soup.drawn(best))) {
        best = triangles;
      }
      boolean stuck = triangles.length > 3 * target;
      if (stuck || drawn == triangles.length / 3 || (drawn <= budget && drawn > 0.97 * budget)) {
        break;
      }
      target *= 0.99 * budget / drawn;
    }
    return best == null ? largest(triangles) : best;
  }

  /** Clusters mesh by mesh, since a triangle cannot join meshes that move apart. */
  private int[] clustered(Welding welding, int target) {
    IntStream.Builder kept = IntStream.builder();
    int start = 0;
    while (start < welding.indices.length) {
      int mesh = soup.partOf(welding.indices[start]).mesh();
      int end = start;
      while (end < welding.indices.length && soup.partOf(welding.indices[end]).mesh() == mesh) {
        end++;
      }
      IntSummaryStatistics range = Arrays.stream(welding.indices, start, end).summaryStatistics();
      int base = range.getMin();
      int[] local =
          Arrays.stream(welding.indices, start, end).map(vertex -> vertex - base).toArray();
      float[] places = Arrays.copyOfRange(soup.positions, 3 * base, 3 * (range.getMax() + 1));
      int fraction = (int) ((long) target * (end - start) / welding.indices.length);
      for (int vertex : Collapser.cluster(places, local, fraction)) {
        kept.add(base + vertex);
      }
      start = end;
    }
    return kept.build().toArray();
  }

  /** The largest triangles that fit the budget. */
  private int[] largest(int[] triangles) {
    long[] byArea = new long[triangles.length / 3];
    for (int i = 0; i < byArea.length; i++) {
      // The bits of positive floats sort as their values do.
      byArea[i] =
          (long) Float.floatToIntBits((float) soup.normal(triangles, 3 * i).length()) << 32 | i;
    }
    Arrays.sort(byArea);
    IntStream.Builder kept = IntStream.builder();
    int room = budget;
    for (int rank = byArea.length - 1; rank >= 0 && room > 0; rank--) {
      int at = 3 * (int) byArea[rank];
      int instances = soup.partOf(triangles[at]).instances();
      if (instances <= room) {
        room -= instances;
        kept.add(triangles[at]).add(triangles[at + 1]).add(triangles[at + 2]);
      }
    }
    return kept.build().toArray();
  }

  /** Puts the surfaces in place of the soup's parts. */
  private static Model rebuilt(Model model, Soup soup, List<Surface> surfaces) {
    Map<Mesh, List<Surface>> byMesh = new IdentityHashMap<>();
    for (int part = 0; part < surfaces.size(); part++) {
      byMesh
          .computeIfAbsent(
              model.meshes().get(soup.parts.get(part).mesh()), unused -> new ArrayList<>())
          .add(surfaces.get(part));
    }
    return model.withSurfaces(mesh -> byMesh.getOrDefault(mesh, List.of()));
  }
}
