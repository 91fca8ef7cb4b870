package org.facet3d.importer.asset;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.facet3d.importer.model.Box;
import org.joml.Vector3dc;

/** Divides things in space. */
final class Halves {
  private Halves() {}

  /** The things on either side of their median, along the axis over which they spread most. */
  static <T> List<List<T>> of(List<T> things, Function<T, Vector3dc> place) {
    Box box = new Box();
    things.forEach(thing -> box.add(place.apply(thing)));
    int axis = box.size().maxComponent();
    List<T> sorted =
        things.stream().sorted(Comparator.comparingDouble(t -> place.apply(t).get(axis))).toList();
    int half = sorted.size() / 2;
    return List.of(sorted.subList(0, half), sorted.subList(half, sorted.size()));
  }
}
