package org.facet3d.importer.asset;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Divides things in space. */
final class Halves {
  private Halves() {}

  /** The things on either side of their median, along the axis over which they spread most. */
  static <T> List<List<T>> of(List<T> things, Function<T, Vector3dc> place) {
    Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
    for (T thing : things) {
      min.min(place.apply(thing));
      max.max(place.apply(thing));
    }
    int axis = max.sub(min).maxComponent();
    List<T> sorted =
        things.stream().sorted(Comparator.comparingDouble(t -> place.apply(t).get(axis))).toList();
    int half = sorted.size() / 2;
    return List.of(sorted.subList(0, half), sorted.subList(half, sorted.size()));
  }
}
