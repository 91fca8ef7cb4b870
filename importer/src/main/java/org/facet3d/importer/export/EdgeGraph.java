package org.facet3d.importer.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.facet3d.importer.cfmesh.CfMesh.Point;
import org.facet3d.importer.model.Surface;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/** The real edges of a surface on the Fidget's grid, each with what its loss would cost. */
final class EdgeGraph {
  /** Faces that meet at less than this, in radians, are one face. */
  private static final double FLAT = Math.toRadians(1);

  /** A quad may be this warped and its diagonal still be no edge. */
  private static final double WARPED = Math.toRadians(12);

  /** How far, in grid steps, a point may lie off a line and still be merely on it. */
  private static final double STRAIGHT = 0.9;

  /** Grid steps in about two pixels, when the whole grid is on the screen. */
  static final double BLUR = 9;

  /**
   * A line.
   *
   * @param worth its length times the angle between its faces, which is in proportion to how often
   *     it is on the outline as the model turns
   */
  record Edge(Point from, Point to, double worth) {
    double length() {
      return vector(from).distance(vector(to));
    }

    double distanceTo(Point point) {
      Vector3d nearest =
          Intersectiond.findClosestPointOnLineSegment(
              from.x(),
              from.y(),
              from.z(),
              to.x(),
              to.y(),
              to.z(),
              point.x(),
              point.y(),
              point.z(),
              new Vector3d());
      return nearest.distance(vector(point));
    }

    Point otherEnd(Point end) {
      return end.equals(from) ? to : from;
    }
  }

  /** A triangle as one of its sides sees it. */
  private record Side(Vector3d normal, boolean forward, boolean longest) {}

  private final Set<Edge> edges = new LinkedHashSet<>();
  private final Map<Point, List<Edge>> edgesAt = new HashMap<>();

  /** Takes a surface whose coordinates are those of the grid, not yet rounded. */
  EdgeGraph(Surface surface) {
    Map<List<Point>, List<Side>> sides = new LinkedHashMap<>();
    for (int at = 0; at < surface.indices().length; at += 3) {
      addSides(surface, at, sides);
    }
    sides.forEach(
        (ends, faces) -> {
          double angle = angleBetween(faces);
          boolean diagonal = faces.size() == 2 && faces.get(0).longest() && faces.get(1).longest();
          if (angle > (diagonal ? WARPED : FLAT)) {
            double length = vector(ends.get(0)).distance(vector(ends.get(1)));
            add(new Edge(ends.get(0), ends.get(1), length * Math.min(angle, Math.PI / 2)));
          }
        });
    List.copyOf(edges).forEach(this::straightenEnds);
  }

  List<Edge> edges() {
    return List.copyOf(edges);
  }

  boolean isWithin(int points, int lines) {
    return edgesAt.size() <= points && edges.size() <= lines;
  }

  void removeIf(Predicate<Edge> unwanted) {
    edges().stream().filter(unwanted).forEach(this::remove);
  }

  /** Removes the least worthy edges until the rest fit, and returns the fraction of worth lost. */
  double thinTo(int points, int lines) {
    if (!isWithin(points, lines)) {
      closeShortEdges();
    }
    double before = worth();
    while (!isWithin(points, lines)) {
      Edge min = Collections.min(edges, Comparator.comparingDouble(this::costOfRemoving));
      remove(min);
      straightenEnds(min);
    }
    return before == 0 ? 0 : 1 - worth() / before;
  }

  /** Joins points too close to tell apart on the screen, which makes a thin limb one line. */
  private void closeShortEdges() {
    while (!edges.isEmpty()) {
      Edge shortest = Collections.min(edges, Comparator.comparingDouble(Edge::length));
      if (shortest.length() > BLUR) {
        return;
      }
      Point middle = rounded(vector(shortest.from()).lerp(vector(shortest.to()), 0.5));
      remove(shortest);
      for (Point end : List.of(shortest.from(), shortest.to())) {
        for (Edge edge : List.copyOf(edgesAt.getOrDefault(end, List.of()))) {
          remove(edge);
          join(middle, edge.otherEnd(end), edge.worth());
        }
      }
    }
  }

  /** Adds a line, or adds to the worth of the same line. */
  private void join(Point from, Point to, double worth) {
    double sum = worth;
    for (Edge edge : List.copyOf(edgesAt.getOrDefault(from, List.of()))) {
      if (edge.otherEnd(from).equals(to)) {
        sum += edge.worth();
        remove(edge);
      }
    }
    if (!from.equals(to)) {
      add(new Edge(from, to, sum));
    }
  }

  private double worth() {
    return edges.stream().mapToDouble(Edge::worth).sum();
  }

  /** A line left hanging in the air looks like a fault, so the last ones at a point cost more. */
  private double costOfRemoving(Edge edge) {
    int fewest = Math.min(edgesAt.get(edge.from()).size(), edgesAt.get(edge.to()).size());
    return edge.worth() * (fewest == 1 ? 0.5 : fewest == 2 ? 4 : 1);
  }

  private void straightenEnds(Edge edge) {
    straighten(edge.from());
    straighten(edge.to());
  }

  /** Makes one line of two that pass straight through a point. */
  private void straighten(Point point) {
    List<Edge> pair = List.copyOf(edgesAt.getOrDefault(point, List.of()));
    if (pair.size() != 2) {
      return;
    }
    Point from = pair.get(0).otherEnd(point);
    Point to = pair.get(1).otherEnd(point);
    Vector3d back = vector(from).sub(vector(point));
    Vector3d ahead = vector(to).sub(vector(point));
    boolean between = back.dot(ahead) < 0;
    double offLine = back.cross(ahead).length() / vector(from).distance(vector(to));
    if (between && offLine < STRAIGHT) {
      pair.forEach(this::remove);
      join(from, to, pair.get(0).worth() + pair.get(1).worth());
    }
  }

  private void add(Edge edge) {
    edges.add(edge);
    for (Point end : List.of(edge.from(), edge.to())) {
      edgesAt.computeIfAbsent(end, unused -> new ArrayList<>()).add(edge);
    }
  }

  private void remove(Edge edge) {
    edges.remove(edge);
    for (Point end : List.of(edge.from(), edge.to())) {
      edgesAt.get(end).remove(edge);
      edgesAt.remove(end, List.of());
    }
  }

  /** Normals come from the unrounded corners, so that rounding bends no flat face. */
  private static void addSides(Surface surface, int at, Map<List<Point>, List<Side>> sides) {
    Vector3d[] corners = cornersOf(surface, at);
    Vector3d normal = corners[1].sub(corners[0], new Vector3d());
    normal.cross(corners[2].sub(corners[0], new Vector3d()));
    List<Point> points = List.of(rounded(corners[0]), rounded(corners[1]), rounded(corners[2]));
    if (!normal.normalize().isFinite() || Set.copyOf(points).size() < 3) {
      return;
    }
    for (int i = 0; i < 3; i++) {
      Point from = points.get(i);
      Point to = points.get((i + 1) % 3);
      Vector3d apex = corners[(i + 2) % 3];
      double length = corners[i].distance(corners[(i + 1) % 3]);
      boolean longest =
          length > Math.max(apex.distance(corners[i]), apex.distance(corners[(i + 1) % 3]));
      boolean forward = order(from) < order(to);
      sides
          .computeIfAbsent(
              forward ? List.of(from, to) : List.of(to, from), unused -> new ArrayList<>())
          .add(new Side(normal, forward, longest));
    }
  }

  /** The corners of the triangle whose indices start at {@code at}. */
  static Vector3d[] cornersOf(Surface surface, int at) {
    Vector3d[] corners = new Vector3d[3];
    float[] positions = surface.positions();
    for (int i = 0; i < 3; i++) {
      int first = 3 * surface.indices()[at + i];
      corners[i] = new Vector3d(positions[first], positions[first + 1], positions[first + 2]);
    }
    return corners;
  }

  /** The sharpest fold, whichever way the faces are wound; a border counts as a right angle. */
  private static double angleBetween(List<Side> faces) {
    double angle = faces.size() == 1 ? Math.PI / 2 : 0;
    Side first = faces.get(0);
    for (Side other : faces.subList(1, faces.size())) {
      double between = first.normal().angle(other.normal());
      angle = Math.max(angle, first.forward() == other.forward() ? Math.PI - between : between);
    }
    return angle;
  }

  private static int order(Point point) {
    return (point.x() * 256 + point.y()) * 256 + point.z();
  }

  static Point rounded(Vector3d place) {
    return new Point((int) Math.rint(place.x), (int) Math.rint(place.y), (int) Math.rint(place.z));
  }

  static Vector3d vector(Point point) {
    return new Vector3d(point.x(), point.y(), point.z());
  }
}
