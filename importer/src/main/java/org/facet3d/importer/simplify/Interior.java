package org.facet3d.importer.simplify;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Pieces;
import org.facet3d.importer.model.Surface;
import org.joml.Vector3f;

/** Removes the surfaces of a model that cannot be seen from outside it. */
final class Interior {
  private static final int SLANTED_VIEWS = 42;

  /**
   * A connected part stays whole if this fraction of its triangles shows, since holes cost edges.
   */
  private static final double MOSTLY_SEEN = 0.75;

  /**
   * A part that shows for fewer pixels than this a triangle, in all views, shows through cracks.
   */
  private static final double GLIMPSE = 0.02;

  private Interior() {}

  /** Takes the model's own scenery. */
  static Model removedFrom(Model model, Scenery scenery) {
    int[] sightings = new int[scenery.triangleCount()];
    for (Vector3f direction : View.directions(SLANTED_VIEWS)) {
      View view = new View(scenery, direction);
      for (int triangle : view.shown) {
        if (triangle != View.NOTHING) {
          sightings[triangle]++;
        }
      }
      for (int triangle = 0; triangle < sightings.length; triangle++) {
        sightings[triangle] += sightings[triangle] == 0 && view.showsMiddleOf(triangle) ? 1 : 0;
      }
    }
    // What any instance of a surface shows is kept in all.
    Map<Surface, int[]> bySurface = new IdentityHashMap<>();
    for (Scenery.Shown part : scenery.parts) {
      int[] own =
          bySurface.computeIfAbsent(part.surface(), surface -> new int[surface.triangleCount()]);
      boolean glass = part.material().alpha() == Material.Alpha.BLEND;
      Arrays.setAll(
          own,
          triangle -> own[triangle] + (glass ? 1 : sightings[part.firstTriangle() + triangle]));
    }
    return model.withSurfaces(
        mesh ->
            mesh.surfaces().stream()
                .filter(bySurface::containsKey)
                .map(
                    surface ->
                        surface.withTriangles(worthKeeping(surface, bySurface.get(surface))::get))
                .toList());
  }

  /** The triangles that were seen, and their neighbours, which a view in between may show. */
  private static BitSet worthKeeping(Surface surface, int[] sightings) {
    Pieces pieces = new Pieces(List.of(surface));
    int[] seen = new int[pieces.placeCount];
    long[] pixels = new long[pieces.placeCount];
    BitSet seenPlaces = new BitSet();
    for (int triangle = 0; triangle < sightings.length; triangle++) {
      seen[pieces.of(triangle)] += Integer.signum(sightings[triangle]);
      pixels[pieces.of(triangle)] += sightings[triangle];
      for (int corner = 0; corner < 3 && sightings[triangle] > 0; corner++) {
        seenPlaces.set(pieces.corners[3 * triangle + corner]);
      }
    }
    int[] sizes = pieces.triangleCounts();
    BitSet kept = new BitSet();
    for (int triangle = 0; triangle < sightings.length; triangle++) {
      int piece = pieces.of(triangle);
      boolean near =
          Arrays.stream(pieces.corners, 3 * triangle, 3 * triangle + 3).anyMatch(seenPlaces::get);
      kept.set(
          triangle,
          seen[piece] >= MOSTLY_SEEN * sizes[piece]
              || (near && pixels[piece] >= GLIMPSE * sizes[piece]));
    }
    return kept;
  }
}
