package org.facet3d.boards.fit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.facet3d.desktop.LookScore;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.Reductions;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.simplify.Method;

/** Seeks the way of reducing a model, and the triangles, that look best on a board at some rate. */
final class TriangleSearch {
  static final int MIN_TRIANGLES = 32;

  private static final String STAGE = "Fitting";
  private static final int MAX_STEPS = 6;

  /** A search ends once the triangles that pass and that fail are this close. */
  private static final double CLOSE_ENOUGH = 1.08;

  /** It aims at this fraction of the time or flash, and is content with the second. */
  private static final double AIM = 0.975;

  private static final double FULL = 0.94;

  /**
   * How cost grows with triangles, as a power, until two trials tell; and the minimum it is taken
   * to.
   */
  private static final double USUAL_POWER = 0.55;

  private static final double MIN_POWER = 0.12;

  /** A score that is not worth giving up the model's own paint to better. */
  private static final double GOOD = 5;

  /** A score that more triangles could hardly better. */
  private static final double EXCELLENT = 1;

  private static final int FEW_TRIANGLES = 1000;

  /**
   * Repainting must lower the score by this much, since it loses detail that blocks do not show.
   */
  private static final double CLEARLY_BETTER = 0.5;

  /** One shell must lower it by this much, since the model loses its nodes. */
  private static final double WORTH_JOINING = 1.5;

  /** A suggested rate leaves this much of the score to spare, so that asking for it succeeds. */
  private static final double SPARE_SCORE = 2;

  private final BiFunction<Integer, Method, Trial> attempts;
  private final Reductions reductions;
  private final double fps;
  private final int max;
  private final Map<ModelAsset, Double> scores = new IdentityHashMap<>();

  /** The fastest trial so far, whether or not it passed. */
  private Trial fastest;

  private Optional<Trial> best = Optional.empty();

  /** The triangles from which each method's search starts. */
  private double guess;

  /** Takes a way to try a budget and a method, and the maximum number of triangles to try. */
  TriangleSearch(
      BiFunction<Integer, Method, Trial> attempts, Reductions reductions, double fps, int max) {
    this.attempts = attempts;
    this.reductions = reductions;
    this.fps = fps;
    this.max = max;
  }

  double score(Trial trial) {
    return scores.computeIfAbsent(trial.model(), unused -> reductions.score(trial.reduced()));
  }

  Trial fastest() {
    return fastest;
  }

  /** The best that passes, if any does, starting from what one trial took. */
  Optional<Trial> best(Trial known, Progress progress) {
    fastest = known;
    best = Optional.of(known).filter(trial -> trial.passes(fps));
    guess = known.triangles() * Math.pow(AIM / known.load(fps), 1 / USUAL_POWER);
    List<Supplier<Method>> methods = new ArrayList<>(List.of(() -> Method.PLAIN));
    if (!reductions.options().isLineArt()) {
      methods.add(() -> new Method(false, Method.Painting.COLORS));
      methods.add(() -> new Method(false, Method.Painting.FACETS));
      if (reductions.allowsHull()) {
        methods.add(() -> new Method(true, Method.Painting.FACETS));
      }
      // The dearer paints are tried only on the shape that did better.
      methods.add(() -> new Method(best.orElse(fastest).method().hull(), Method.Painting.COLORS));
      methods.add(() -> new Method(best.orElse(fastest).method().hull(), Method.Painting.TEXTURE));
    }
    Set<Method> tried = new HashSet<>();
    for (int i = 0; i < methods.size(); i++) {
      progress.report(STAGE, (double) i / methods.size());
      double toBeat =
          best.map(
                  trial ->
                      score(trial) - (trial.method().equals(Method.PLAIN) ? CLEARLY_BETTER : 0))
              .orElse(Double.POSITIVE_INFINITY);
      Method method = methods.get(i).get();
      toBeat -= method.hull() && !best.orElse(fastest).method().hull() ? WORTH_JOINING : 0;
      Optional<Trial> found =
          toBeat > GOOD && tried.add(method) ? maxTriangles(method, toBeat) : Optional.empty();
      if (found.isPresent() && score(found.get()) < toBeat) {
        best = found;
        guess = found.get().triangles();
      }
    }
    progress.report(STAGE, 1);
    return best;
  }

  /** Follows the cost's slope between what passed and what failed, while a score can be beaten. */
  private Optional<Trial> maxTriangles(Method method, double toBeat) {
    // A model whose cost lies in its pixels may fit whole once it is repainted.
    boolean triesWhole =
        !method.hull() && !method.equals(Method.PLAIN) && max(Method.PLAIN) <= FEW_TRIANGLES;
    double next = triesWhole ? max(Method.PLAIN) : guess;
    Optional<Trial> passed = Optional.empty();
    double passing = 0;
    double failing = Double.POSITIVE_INFINITY;
    double lastLoad = 0;
    int last = 0;
    for (int step = 0; step < MAX_STEPS && failing > CLOSE_ENOUGH * passing; step++) {
      boolean lastChance = step == MAX_STEPS - 1 && passed.isEmpty();
      int budget =
          (int) Math.min(max(method), lastChance ? MIN_TRIANGLES : Math.max(MIN_TRIANGLES, next));
      if (budget == last) {
        break;
      }
      Trial trial = attempts.apply(budget, method);
      fastest = trial.estimate().fps() > fastest.estimate().fps() ? trial : fastest;
      double load = trial.load(fps);
      if (trial.passes(fps)) {
        passed =
            passed.isEmpty() || score(trial) <= score(passed.get()) ? Optional.of(trial) : passed;
        passing = budget;
        if (load >= FULL || (!method.equals(Method.PLAIN) && score(trial) <= EXCELLENT)) {
          break;
        }
      } else if (toBeat < Double.POSITIVE_INFINITY && score(trial) >= toBeat) {
        break;
      } else {
        failing = budget;
      }
      double power =
          last == 0 ? USUAL_POWER : Math.log(load / lastLoad) / Math.log((double) budget / last);
      next = budget * Math.pow(AIM / load, 1 / Math.max(MIN_POWER, Math.min(1, power)));
      next = next > passing && next < failing ? next : Math.sqrt(passing * failing);
      last = budget;
      lastLoad = load;
    }
    return passed;
  }

  private int max(Method method) {
    return Math.min(max, reductions.maxTriangles(method));
  }

  /**
   * A quick trial that is still recognisable and fits the flash, starting from one that is ruined.
   */
  Optional<Trial> recognisable(Trial ruined) {
    for (Method method : new LinkedHashSet<>(List.of(ruined.method(), Method.PLAIN))) {
      for (int budget = Math.max(MIN_TRIANGLES, ruined.triangles());
          budget < 1.5 * max(method);
          budget += budget / 2) {
        Trial trial = attempts.apply(Math.min(budget, max(method)), method);
        if (!trial.fits()) {
          break;
        }
        if (score(trial) <= LookScore.RUINED - SPARE_SCORE) {
          return Optional.of(trial);
        }
      }
    }
    return Optional.empty();
  }
}
