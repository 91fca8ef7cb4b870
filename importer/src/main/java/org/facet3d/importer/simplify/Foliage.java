package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Pieces;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Surface;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The leaves of a model: many small, separate cards, none of which has an edge to spare. Some are
 * dropped and the others grown to cover for them, as in Cook's stochastic simplification.
 */
final class Foliage {
  private static final int MAX_TRIANGLES_IN_A_CARD = 16;
  private static final int MIN_CARDS = 24;
  private static final int SLANTED_VIEWS = 8;

  /**
   * The fraction of a budget that leaves may take, if the rest of the model wants the remainder.
   */
  private static final double LEAVES_FRACTION = 0.8;

  /** Up to this fraction of the cards, those that show least, are dropped before any other. */
  private static final double INNER_FRACTION = 0.5;

  /** Each surface's cards, as the numbers of their triangles. */
  private final Map<Surface, List<int[]>> cards = new IdentityHashMap<>();

  /** For each of those surfaces, the matrices of the nodes that show it. */
  private final Map<Surface, List<Matrix4dc>> places = new IdentityHashMap<>();

  /** For each surface, the pixels that each triangle had in the survey. */
  private final Map<Surface, int[]> sightings = new IdentityHashMap<>();

  private final Model model;
  private final Bounds frame;

  /** Those in cards, with every instance counted. */
  private long triangles;

  Foliage(Model model, Bounds frame) {
    this.model = model;
    this.frame = frame;
    RestPose pose = new RestPose(model);
    for (int node = 0; node < model.nodes().size(); node++) {
      for (Surface surface : model.surfacesOf(node)) {
        if (surface.joints().length == 0 && surface.morphTargets().isEmpty()) {
          triangles +=
              cards.computeIfAbsent(surface, Foliage::cardsOf).stream()
                  .mapToInt(card -> card.length)
                  .sum();
          places.computeIfAbsent(surface, unused -> new ArrayList<>()).add(pose.world(node));
        }
      }
    }
  }

  private static List<int[]> cardsOf(Surface surface) {
    Pieces pieces = new Pieces(List.of(surface));
    int[] sizes = pieces.triangleCounts();
    List<int[]> found =
        IntStream.range(0, surface.triangleCount())
            .filter(triangle -> sizes[pieces.of(triangle)] <= MAX_TRIANGLES_IN_A_CARD)
            .boxed()
            .collect(Collectors.groupingBy(pieces::of, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(card -> card.stream().mapToInt(Integer::intValue).toArray())
            .toList();
    return found.size() < MIN_CARDS ? List.of() : found;
  }

  /** Whether cards are enough of the model to be treated apart. */
  boolean matters() {
    return triangles >= 0.1 * model.triangleCount();
  }

  /** The fraction of the cards that a budget for the whole model has room for. */
  double fractionWithin(int budget) {
    double others = (double) (model.triangleCount() - triangles);
    return Math.min(1, Math.max(LEAVES_FRACTION * budget, budget - others) / triangles);
  }

  /** The cards that are cut out, with every instance counted. */
  long cutOutCards() {
    return cards.keySet().stream()
        .filter(
            surface -> model.materials().get(surface.material()).alpha() == Material.Alpha.CUT_OUT)
        .mapToLong(surface -> (long) cards.get(surface).size() * places.get(surface).size())
        .sum();
  }

  /** Learns how much of each card shows, given the model's scenery, so that inner ones go first. */
  void survey(Scenery scenery) {
    for (Vector3f direction : View.directions(SLANTED_VIEWS)) {
      for (int triangle : new View(scenery, direction).shown) {
        if (triangle != View.NOTHING) {
          Scenery.Shown part = scenery.partOf(triangle);
          sightings
              .computeIfAbsent(part.surface(), surface -> new int[surface.triangleCount()])[
              triangle - part.firstTriangle()]++;
        }
      }
    }
  }

  /** The model without its cards. */
  Model bare() {
    return model.withSurfaces(mesh -> mesh.surfaces().stream().map(this::bare).toList());
  }

  private Surface bare(Surface surface) {
    BitSet inCards = new BitSet();
    cards
        .getOrDefault(surface, List.of())
        .forEach(card -> Arrays.stream(card).forEach(inCards::set));
    return inCards.isEmpty() ? surface : surface.withTriangles(triangle -> !inCards.get(triangle));
  }

  /** The model with a {@link SolidCard} for each cut-out card, given its scenery. */
  Model solid(Scenery scenery, int corners) {
    List<Material> materials = new ArrayList<>(model.materials());
    Map<Surface, List<Surface>> replacements = new IdentityHashMap<>();
    for (Scenery.Shown part : scenery.parts) {
      Surface surface = part.surface();
      List<int[]> own = cards.getOrDefault(surface, List.of());
      if (part.material().alpha() == Material.Alpha.CUT_OUT
          && !own.isEmpty()
          && !replacements.containsKey(surface)) {
        materials.add(Material.white("", part.material().doubleSided(), part.material().unlit()));
        Surface polygons = SolidCard.surfaceOf(scenery, part, own, corners, materials.size() - 1);
        replacements.put(surface, List.of(bare(surface), confined(polygons, surface)));
      }
    }
    return model
        .withMaterials(materials)
        .withSurfaces(
            mesh ->
                mesh.surfaces().stream()
                    .flatMap(
                        surface -> replacements.getOrDefault(surface, List.of(surface)).stream())
                    .toList());
  }

  /** The model with nothing but a fraction of its cards, each grown about its middle. */
  Model thinned(double fraction, double growth) {
    return model.withSurfaces(
        mesh ->
            mesh.surfaces().stream()
                .filter(cards::containsKey)
                .map(surface -> thinned(surface, fraction, growth))
                .toList());
  }

  /** Files list cards branch by branch, so that taking them at even steps spreads them well. */
  private Surface thinned(Surface surface, double fraction, double growth) {
    List<int[]> kept = new ArrayList<>();
    List<int[]> all = cards.get(surface);
    int[] pixels = sightings.getOrDefault(surface, new int[surface.triangleCount()]);
    int[] outer =
        IntStream.range(0, all.size())
            .boxed()
            .sorted(
                Comparator.comparingInt(
                    card -> -Arrays.stream(all.get(card)).map(triangle -> pixels[triangle]).sum()))
            .limit(
                (long)
                    (all.size()
                        * (sightings.isEmpty() ? 1 : Math.max(fraction, 1 - INNER_FRACTION))))
            .mapToInt(Integer::intValue)
            .sorted()
            .toArray();
    double allowed = fraction * all.stream().mapToInt(card -> card.length).sum();
    double credit = 1e-6;
    for (int number : outer) {
      int[] card = all.get(number);
      credit += allowed / outer.length;
      if (credit >= card.length) {
        credit -= card.length;
        kept.add(
            Arrays.stream(card)
                .flatMap(
                    triangle -> Arrays.stream(surface.indices(), 3 * triangle, 3 * triangle + 3))
                .toArray());
      }
    }
    int[] corners = kept.stream().flatMapToInt(Arrays::stream).toArray();
    Surface grown = surface.withVertices(corners, IntStream.range(0, corners.length).toArray());

    float[] at = grown.positions();
    int first = 0;
    for (int[] card : kept) {
      Vector3d middle = new Vector3d();
      for (int i = first; i < first + 3 * card.length; i += 3) {
        middle.add(at[i], at[i + 1], at[i + 2]);
      }
      middle.div(card.length);
      for (int i = first; i < first + 3 * card.length; i += 3) {
        Vector3d point =
            new Vector3d(at[i], at[i + 1], at[i + 2]).sub(middle).mul(growth).add(middle);

        for (int axis = 0; axis < 3; axis++) {
          at[i + axis] = (float) point.get(axis);
        }
      }
      first += 3 * card.length;
    }
    return corners.length == 0 ? grown : confined(grown, surface).welded();
  }

  /**
   * Moves a new surface's vertices into the frame, wherever the one that it stands for is shown.
   */
  private Surface confined(Surface made, Surface original) {
    float[] at = made.positions();
    for (Matrix4dc toWorld : places.get(original)) {
      Matrix4dc toMesh = toWorld.invert(new Matrix4d());
      for (int i = 0; i < at.length && toMesh.isFinite(); i += 3) {
        Vector3d point =
            frame
                .confine(new Vector3d(at[i], at[i + 1], at[i + 2]).mulPosition(toWorld))
                .mulPosition(toMesh);
        for (int axis = 0; axis < 3; axis++) {
          at[i + axis] = (float) point.get(axis);
        }
      }
    }
    return made;
  }
}
