package org.facet3d.importer.asset;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Box;
import org.facet3d.importer.model.Pieces;
import org.facet3d.importer.model.Surface;

/**
 * Takes the small things out of a large mesh, so that they keep their precision. Triangles that are
 * joined stay together, and so do small things that lie close to each other.
 */
final class PieceSplitter {
  /** Within this radius, 16-bit coordinates are good to a thousandth of the file's unit. */
  private static final double PRECISE_RADIUS = 16;

  /** A thing is small if what holds it is this many times its size. */
  private static final int SMALL_RATIO = 32;

  /** Joined triangles, by their numbers through all the surfaces, and their box. */
  private record Shell(IntStream.Builder triangles, Box box) {
    double radius() {
      return box.diagonal() / 2;
    }
  }

  private PieceSplitter() {}

  /** Whether coordinates within a radius are too coarse for small things. */
  static boolean isCoarse(double radius) {
    return radius > PRECISE_RADIUS;
  }

  static boolean isSmall(double radius, double wholeRadius) {
    return radius * SMALL_RATIO < wholeRadius;
  }

  /** The surfaces of each piece. Most meshes are one piece, and one without triangles is none. */
  static List<List<Surface>> split(List<Surface> surfaces) {
    List<Shell> shells = shellsOf(surfaces);
    List<List<Shell>> groups = new ArrayList<>();
    divide(shells, radiusOf(shells), groups);
    return groups.size() == 1
        ? List.of(surfaces)
        : groups.stream().map(group -> surfacesOf(group, surfaces)).toList();
  }

  private static void divide(List<Shell> shells, double wholeRadius, List<List<Shell>> groups) {
    if (shells.isEmpty()) {
      return;
    }
    double radius = radiusOf(shells);
    List<Shell> small = shells.stream().filter(s -> isSmall(s.radius(), radius)).toList();
    if (small.isEmpty() || !isCoarse(radius) || isSmall(2 * radius, wholeRadius)) {
      groups.add(shells);
    } else if (small.size() < shells.size()) {
      groups.add(shells.stream().filter(s -> !isSmall(s.radius(), radius)).toList());
      divide(small, wholeRadius, groups);
    } else {
      Halves.of(small, shell -> shell.box.center())
          .forEach(half -> divide(half, wholeRadius, groups));
    }
  }

  private static List<Shell> shellsOf(List<Surface> surfaces) {
    Pieces joined = new Pieces(surfaces);
    Map<Integer, Shell> shells = new LinkedHashMap<>();
    int number = 0;
    for (Surface surface : surfaces) {
      for (int triangle = 0; triangle < surface.triangleCount(); triangle++, number++) {
        Shell shell =
            shells.computeIfAbsent(
                joined.of(number), unused -> new Shell(IntStream.builder(), new Box()));
        shell.triangles.add(number);
        for (int corner = 0; corner < 3; corner++) {
          shell.box.add(surface.corner(triangle, corner));
        }
      }
    }
    return List.copyOf(shells.values());
  }

  private static double radiusOf(List<Shell> shells) {
    Box all = new Box();
    shells.forEach(shell -> all.addAll(shell.box));
    return all.diagonal() / 2;
  }

  private static List<Surface> surfacesOf(List<Shell> group, List<Surface> surfaces) {
    int[] numbers = group.stream().flatMapToInt(s -> s.triangles.build()).sorted().toArray();
    List<Surface> kept = new ArrayList<>();
    int first = 0;
    int next = 0;
    for (Surface surface : surfaces) {
      IntStream.Builder corners = IntStream.builder();
      for (; next < numbers.length && numbers[next] < first + surface.triangleCount(); next++) {
        for (int corner = 0; corner < 3; corner++) {
          corners.add(surface.indices()[3 * (numbers[next] - first) + corner]);
        }
      }
      int[] indices = corners.build().toArray();
      if (indices.length > 0) {
        kept.add(surface.withIndices(indices));
      }
      first += surface.triangleCount();
    }
    return kept;
  }
}
