package org.facet3d.importer.cfmesh;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.facet3d.importer.BadInputException;

/**
 * A wireframe in the Cyber Fidget's own terms: +x right, +y up, +z away from the viewer. One that
 * exists is valid; the constructor refuses any other with a {@link BadInputException}.
 */
public record CfMesh(Meta meta, List<Point> points, List<Line> lines) {
  /** The maximum number of points that a .cfmesh.json file may hold. */
  public static final int MAX_POINTS = 96;

  /** The maximum number of lines that a .cfmesh.json file may hold. */
  public static final int MAX_LINES = 160;

  /** A place on the grid, each coordinate from -128 to 127. */
  public record Point(int x, int y, int z) {}

  /** Joins two points, counted from 0. */
  public record Line(int from, int to) {
    /** This line with its lower end first, so that both directions compare equal. */
    public Line undirected() {
      return from <= to ? this : new Line(to, from);
    }
  }

  /** Checks the format's rules. */
  public CfMesh {
    points = List.copyOf(points);
    lines = List.copyOf(lines);
    requireAtMost(points.size(), MAX_POINTS, "vertices");
    requireAtMost(lines.size(), MAX_LINES, "edges");
    for (int i = 0; i < points.size(); i++) {
      Point point = points.get(i);
      if (point.x != (byte) point.x || point.y != (byte) point.y || point.z != (byte) point.z) {
        throw new BadInputException(
            "vertices[" + i + "] is off the grid; keep each coordinate within -128 to 127");
      }
    }
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i).undirected();
      if (line.from < 0 || line.to >= points.size()) {
        throw new BadInputException(
            "edges[" + i + "] names a missing vertex; count the " + points.size() + " from 0");
      }
      if (line.from == line.to) {
        throw new BadInputException("edges[" + i + "] joins a vertex to itself; remove it");
      }
    }
  }

  /** What the format allows but frowns on, a sentence each. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    Set<Line> seen = new HashSet<>();
    Set<Integer> used = new HashSet<>();
    for (Line line : lines) {
      if (!seen.add(line.undirected())) {
        warnings.add("Points " + line.from + " and " + line.to + " are joined more than once.");
      }
      used.add(line.from);
      used.add(line.to);
    }
    if (used.size() < points.size()) {
      warnings.add("No line reaches " + (points.size() - used.size()) + " of the points.");
    }
    return warnings;
  }

  private static void requireAtMost(int count, int max, String what) {
    if (count > max) {
      throw new BadInputException(
          "it has more " + what + " than the format's limit of " + max + "; remove some");
    }
  }
}
