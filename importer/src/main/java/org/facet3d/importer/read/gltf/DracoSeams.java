package org.facet3d.importer.read.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3i;

/**
 * Closes the cracks between the primitives of a mesh, each of which Draco has rounded to a grid of
 * its own. The cracks would show as specks, and have the inside of a double-sided model drawn.
 */
final class DracoSeams {
  /** No exporter rounds a primitive to fewer steps than ten bits give. */
  private static final int FEWEST_STEPS = 1023;

  /** Keeps the search short where very many points lie together. */
  private static final int MAX_IN_CELL = 16;

  /** A primitive's positions, and the step of its grid. */
  private record Rounded(float[] positions, float step) {}

  private record GridPoint(Vector3f place, float step) {}

  private final Map<Vector3i, List<GridPoint>> cells = new HashMap<>();
  private final float cellSide;

  private DracoSeams(float cellSide) {
    this.cellSide = cellSide;
  }

  /** Moves each vertex onto one of a finer primitive, if rounding alone may have parted them. */
  static void close(List<float[]> primitives) {
    if (primitives.size() < 2) {
      return;
    }
    List<Rounded> finestFirst =
        primitives.stream()
            .map(positions -> new Rounded(positions, stepOf(positions)))
            .sorted(Comparator.comparingDouble(Rounded::step))
            .toList();
    DracoSeams seams = new DracoSeams(2 * finestFirst.get(primitives.size() - 1).step);
    for (Rounded primitive : finestFirst) {
      seams.snap(primitive);
      seams.add(primitive);
    }
  }

  /** The least difference between two coordinates, unless that is too large to be a step. */
  private static float stepOf(float[] positions) {
    double least = Double.MAX_VALUE;
    double range = 0;
    for (int axis = 0; axis < 3; axis++) {
      int first = axis;
      double[] values =
          IntStream.range(0, positions.length / 3)
              .mapToDouble(vertex -> positions[3 * vertex + first])
              .toArray();
      Arrays.sort(values);
      for (int i = 1; i < values.length; i++) {
        least = values[i] > values[i - 1] ? Math.min(least, values[i] - values[i - 1]) : least;
        range = Math.max(range, values[i] - values[0]);
      }
    }
    return (float) Math.min(least, range / FEWEST_STEPS);
  }

  private void snap(Rounded primitive) {
    float[] positions = primitive.positions;
    for (int at = 0; at < positions.length; at += 3) {
      Vector3f found =
          nearest(
              new Vector3f(positions[at], positions[at + 1], positions[at + 2]), primitive.step);
      positions[at] = found.x;
      positions[at + 1] = found.y;
      positions[at + 2] = found.z;
    }
  }

  /** The nearest point that is within half a step of each grid along every axis, or the place. */
  private Vector3f nearest(Vector3f place, float step) {
    Vector3f nearest = place;
    float min = Float.MAX_VALUE;
    Vector3i low = cellOf(new Vector3f(cellSide / -2).add(place));
    for (int corner = 0; corner < 8; corner++) {
      Vector3i cell = new Vector3i(corner & 1, corner >> 1 & 1, corner >> 2).add(low);
      for (GridPoint point : cells.getOrDefault(cell, List.of())) {
        float distance = point.place.distanceSquared(place);
        if (distance < min && point.place.equals(place, (step + point.step) / 2)) {
          min = distance;
          nearest = point.place;
        }
      }
    }
    return nearest;
  }

  private void add(Rounded primitive) {
    float[] positions = primitive.positions;
    for (int at = 0; at < positions.length; at += 3) {
      Vector3f place = new Vector3f(positions[at], positions[at + 1], positions[at + 2]);
      GridPoint point = new GridPoint(place, primitive.step);
      List<GridPoint> points = cells.computeIfAbsent(cellOf(place), absent -> new ArrayList<>(1));
      if (points.size() < MAX_IN_CELL && !points.contains(point)) {
        points.add(point);
      }
    }
  }

  private Vector3i cellOf(Vector3f place) {
    return new Vector3i(
        (int) Math.floor(place.x / cellSide),
        (int) Math.floor(place.y / cellSide),
        (int) Math.floor(place.z / cellSide));
  }
}
