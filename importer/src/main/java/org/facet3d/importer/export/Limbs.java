package org.facet3d.importer.export;

import static org.facet3d.importer.export.EdgeGraph.BLUR;
import static org.facet3d.importer.export.EdgeGraph.vector;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.facet3d.importer.cfmesh.CfMesh.Point;
import org.facet3d.importer.export.EdgeGraph.Edge;
import org.facet3d.importer.model.Surface;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/**
 * Single lines for the legs, masts and cables that simplifying took away. Such parts have almost no
 * volume, so they go first, yet a wireframe can show each with two or three lines.
 *
 * <p>A limb is traced along the full shape's edges, from its tip to what is left of the body.
 * Lengths are in grid steps.
 */
final class Limbs {
  /** The body keeps the rest of the Fidget's points. */
  private static final int MAX_POINTS = 40;

  /** A place this far from all that is left has been lost, rather than merely smoothed. */
  private static final double LOST = 1.5 * BLUR;

  /** How far a limb's lines may stray from its path, and the maximum width of a sliver. */
  private static final double THIN = 0.6 * BLUR;

  private record Triangle(Vector3d a, Vector3d b, Vector3d c) {
    double distanceTo(Point point) {
      Vector3d place = vector(point);
      Vector3d nearest = new Vector3d();
      Intersectiond.findClosestPointOnTriangle(
          a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, place.x, place.y, place.z, nearest);
      return nearest.distance(place);
    }

    double width() {
      double longest = Math.max(a.distance(b), Math.max(b.distance(c), c.distance(a)));
      return b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())).length() / longest;
    }
  }

  /** A place on the way from a tip, and the step before it, which is null at the tip. */
  private record Step(Point place, double travelled, Step before) {}

  private final Map<Point, Set<Point>> neighbours = new LinkedHashMap<>();
  private final List<Triangle> body;
  private final List<Edge> lines = new ArrayList<>();
  private final Set<Point> points = new LinkedHashSet<>();

  /** Takes a shape and what simplifying left of it, both in the grid's coordinates. */
  Limbs(Surface full, Surface simplified) {
    trianglesOf(full).forEach(this::link);
    List<Triangle> left = trianglesOf(simplified);
    left.removeIf(triangle -> !(triangle.width() > 0));
    body = left.stream().filter(triangle -> triangle.width() > THIN).toList();

    Map<Point, Double> lost = new LinkedHashMap<>();
    for (Point point : neighbours.keySet()) {
      if (!isNear(point, left, LOST)) {
        lost.put(point, distance(point, body.isEmpty() ? left : body));
      }
    }
    while (!lost.isEmpty()) {
      Point tip = Collections.max(lost.keySet(), Comparator.comparingDouble(lost::get));
      lost.keySet().removeAll(trace(tip));
      lost.keySet().removeIf(point -> isOn(point, lines, LOST));
    }
  }

  List<Edge> lines() {
    return lines;
  }

  int pointCount() {
    return points.size();
  }

  /** Whether a line is a scrap of a limb that these lines show whole. */
  boolean replace(Edge edge) {
    Predicate<Point> onLimb = point -> isOn(point, lines, BLUR);
    Predicate<Point> onBody = point -> isNear(point, body, THIN);
    List<Point> ends = List.of(edge.from(), edge.to());
    return ends.stream().allMatch(onLimb) && !ends.stream().allMatch(onBody);
  }

  /**
   * Walks outwards from a tip by Dijkstra's method, and keeps the way to the body or to another
   * limb if what it crossed was thin. Returns the places that it crossed.
   */
  private Set<Point> trace(Point tip) {
    Map<Point, Step> reached = new HashMap<>();
    PriorityQueue<Step> next = new PriorityQueue<>(Comparator.comparingDouble(Step::travelled));
    next.add(new Step(tip, 0, null));
    Step last = next.peek();
    while (!next.isEmpty()) {
      Step step = next.poll();
      if (reached.putIfAbsent(step.place(), step) == null) {
        last = step;
        if (isNear(step.place(), body, THIN) || isOn(step.place(), lines, THIN)) {
          break;
        }
        for (Point beside : neighbours.get(step.place())) {
          double length = vector(beside).distance(vector(step.place()));
          next.add(new Step(beside, step.travelled() + length, step));
        }
      }
    }
    List<Point> path = new ArrayList<>();
    for (Step step = last; step != null; step = step.before()) {
      path.add(step.place());
    }
    if (last.travelled() > 2 * BLUR) {
      keepIfThin(straightened(path), reached.keySet());
    }
    return reached.keySet();
  }

  private void keepIfThin(List<Edge> limb, Set<Point> crossed) {
    long close = crossed.stream().filter(point -> isOn(point, limb, BLUR)).count();
    if (close > crossed.size() / 2 && points.size() + limb.size() < MAX_POINTS) {
      lines.addAll(limb);
      limb.forEach(line -> points.addAll(List.of(line.from(), line.to())));
    }
  }

  /** The few lines that follow a path, by the method of Douglas and Peucker. */
  private static List<Edge> straightened(List<Point> path) {
    Edge chord = new Edge(path.get(0), path.get(path.size() - 1), 0);
    Point farthest = Collections.max(path, Comparator.comparingDouble(chord::distanceTo));
    if (chord.distanceTo(farthest) <= THIN) {
      return List.of(chord);
    }
    int bend = path.indexOf(farthest);
    List<Edge> both = new ArrayList<>(straightened(path.subList(0, bend + 1)));
    both.addAll(straightened(path.subList(bend, path.size())));
    return both;
  }

  private void link(Triangle triangle) {
    List<Point> corners =
        List.of(triangle.a(), triangle.b(), triangle.c()).stream().map(EdgeGraph::rounded).toList();
    for (Point corner : corners) {
      neighbours.computeIfAbsent(corner, unused -> new LinkedHashSet<>()).addAll(corners);
    }
  }

  private static boolean isOn(Point point, List<Edge> edges, double reach) {
    return edges.stream().anyMatch(edge -> edge.distanceTo(point) <= reach);
  }

  private static boolean isNear(Point point, List<Triangle> triangles, double reach) {
    return triangles.stream().anyMatch(triangle -> triangle.distanceTo(point) <= reach);
  }

  private static double distance(Point point, List<Triangle> triangles) {
    return triangles.stream().mapToDouble(triangle -> triangle.distanceTo(point)).min().orElse(0);
  }

  private static List<Triangle> trianglesOf(Surface surface) {
    List<Triangle> triangles = new ArrayList<>();
    for (int at = 0; at < surface.indices().length; at += 3) {
      Vector3d[] corners = EdgeGraph.cornersOf(surface, at);
      triangles.add(new Triangle(corners[0], corners[1], corners[2]));
    }
    return triangles;
  }
}
