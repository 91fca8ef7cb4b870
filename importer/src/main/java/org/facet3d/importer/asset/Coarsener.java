package org.facet3d.importer.asset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.asset.mesh.AssetSpace;
import org.facet3d.importer.asset.mesh.Paint;
import org.facet3d.importer.asset.mesh.Vertices;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.TupleTable;
import org.facet3d.importer.simplify.Collapser;
import org.joml.Vector3d;

/**
 * Makes the coarser levels of detail of one part, from fewer of its own vertices. Where it meets
 * another part, or the side of its model's box, its vertices stay, so that neither a model nor a
 * row of tiles opens up. Triangles too small to show their texture or their smooth light become
 * facets of one colour, which share more vertices and are quicker to draw.
 *
 * <p>An error of colour over an area counts as that of an edge moved by the colour's difference
 * times the area's side.
 */
final class Coarsener {
  /** What errors of a normal and of a colour count while edges collapse, and in a facet. */
  private static final double NORMAL_WEIGHT = 0.1;

  private static final double COLOR_WEIGHT = 0.3;
  private static final double FACET_WEIGHT = 0.4;

  /** A normal, then a colour or texture coordinates. */
  private static final int WIDTH = 6;

  /** With patterns on less of its area than this, a texture is only a palette. */
  private static final double MIN_PATTERNED = 0.02;

  /** Texture coordinates that differ by less than this make no seam. */
  private static final double MIN_SEAM = 1.0 / 2048;

  /** Likewise the colours of a part without patterns. */
  private static final double MIN_COLOR_SEAM = 0.15;

  /** Triangles of a part, and the most asset units by which they stray from its own. */
  record Coarse(int[] indices, double error) {}

  private final PaintedPart painted;
  private final Vertices vertices;
  private final PartColors colors;

  /** Whether its texture shows more than gradients, so that every seam of it must stay a seam. */
  private final boolean patterned;

  private final float[] places;
  private final float[] traits;
  private final byte[] locks;
  private final int[] welded;

  private Coarsener(PaintedPart painted) {
    this.painted = painted;
    vertices = painted.vertices();
    colors = new PartColors(vertices, painted.material(), painted.paint(), painted.faces());
    places = new float[vertices.positions.length];
    for (int i = 0; i < places.length; i++) {
      places[i] = (float) vertices.positions[i] / AssetFormat.RADIUS;
    }
    int[] indices = vertices.part.indices();
    double area = 0;
    double patternedArea = 0;
    for (int first = 0; first < indices.length; first += 3) {
      double own = areaNormal(indices, first).length();
      area += own;
      patternedArea += colors.hasPattern(indices, first) ? own : 0;
    }
    patterned =
        patternedArea > MIN_PATTERNED * area
            || (colors.isTextured() && painted.material().alpha() != Material.Alpha.OPAQUE);
    locks = new byte[vertices.part.vertexCount()];
    traits = findTraits();
    welded = weld();
    protectSeams();
  }

  /** A coarsener for each part of a model. */
  static List<Coarsener> listOf(List<PaintedPart> parts, AssetSpace space) {
    TupleTable places = new TupleTable(3);
    List<Integer> owners = new ArrayList<>();
    for (int part = 0; part < parts.size(); part++) {
      Vertices vertices = parts.get(part).vertices();
      for (int vertex : vertices.part.indices()) {
        int place = places.numberOf(vertices.positions, 3 * vertex);
        if (place == owners.size()) {
          owners.add(part);
        } else if (owners.get(place) != part) {
          owners.set(place, -1);
        }
      }
    }
    int sideX = space.units(space.halfSize().x()) - 1;
    int sideZ = space.units(space.halfSize().z()) - 1;
    List<Coarsener> all = parts.stream().map(Coarsener::new).toList();
    for (Coarsener coarsener : all) {
      int[] positions = coarsener.vertices.positions;
      for (int vertex : coarsener.welded) {
        if (owners.get(places.numberOf(positions, 3 * vertex)) < 0
            || Math.abs(positions[3 * vertex]) >= sideX
            || Math.abs(positions[3 * vertex + 2]) >= sideZ) {
          coarsener.locks[vertex] |= Collapser.LOCKED;
        }
      }
    }
    return all;
  }

  /** The fewest triangles that stray by at most some asset units; all, if the part bends. */
  Coarse within(double error) {
    if (vertices.deformation.isPresent()) {
      return new Coarse(vertices.part.indices(), 0);
    }
    float[] reached = new float[1];
    int[] indices =
        Collapser.collapseWithin(
            places, welded, traits, locks, (float) error / AssetFormat.RADIUS, reached);
    return new Coarse(indices, reached[0] * AssetFormat.RADIUS);
  }

  /** The areas that some of its triangles show along x, y and z. */
  Vector3d coverOf(int[] indices) {
    Vector3d cover = new Vector3d();
    for (int first = 0; first < indices.length; first += 3) {
      cover.add(areaNormal(indices, first).absolute());
    }
    return cover;
  }

  /** Sorts triangles into those that keep their look, and those that may be facets at an error. */
  List<PaintedPart> paint(int[] indices, double error) {
    boolean mayFacet =
        vertices.deformation.isEmpty()
            && vertices.colors.length == 0
            && painted.material().alpha() == Material.Alpha.OPAQUE;
    IntStream.Builder kept = IntStream.builder();
    IntStream.Builder keptChoices = IntStream.builder();
    IntStream.Builder facets = IntStream.builder();
    IntStream.Builder facetChoices = IntStream.builder();
    for (int first = 0; first < indices.length; first += 3) {
      // Corners from different swatches of a palette have other swatches between them.
      boolean strays = !patterned && colors.hasPattern(indices, first);
      Vector3d[] shown =
          patterned
              ? colors.samples(indices, first)
              : Arrays.stream(indices, first, first + 3)
                  .mapToObj(colors::ofVertex)
                  .toArray(Vector3d[]::new);
      Vector3d mean = new Vector3d();
      Arrays.stream(shown).forEach(color -> mean.fma(1.0 / shown.length, color));
      boolean facet = mayFacet && (strays || facetError(indices, first, shown, mean) <= error);
      Arrays.stream(indices, first, first + 3).forEach(facet ? facets : kept);
      if (facet || painted.faces().isPresent()) {
        (facet ? facetChoices : keptChoices).add(colors.nearest(mean));
      }
    }
    Paint paint = painted.paint();
    return List.of(
        new PaintedPart(
            vertices.joined(kept.build().toArray(), false),
            painted.material(),
            paint,
            painted.faces().map(unused -> new FaceColors(paint, keptChoices.build().toArray()))),
        new PaintedPart(
            vertices.joined(facets.build().toArray(), true),
            painted.material(),
            paint,
            Optional.of(new FaceColors(paint, facetChoices.build().toArray()))));
  }

  /** The error of giving a triangle its mean colour and its own normal, in asset units. */
  private double facetError(int[] indices, int first, Vector3d[] shown, Vector3d mean) {
    Vector3d normal = areaNormal(indices, first);
    double side = Math.sqrt(normal.length()) * AssetFormat.RADIUS;
    normal.normalize();
    double spread = Arrays.stream(shown).mapToDouble(mean::distance).average().orElseThrow();
    for (int corner = first; corner < first + 3 && vertices.normals.isPresent(); corner++) {
      spread += NORMAL_WEIGHT * normal.distance(normalOf(indices[corner]));
    }
    return side > 0 ? FACET_WEIGHT * spread * side : 0;
  }

  private float[] findTraits() {
    float[] values = new float[WIDTH * locks.length];
    float[] uvs = vertices.part.surface().uvs();
    double uvWeight = patterned ? uvWeight() : 0;
    for (int vertex = 0; vertex < locks.length; vertex++) {
      Vector3d normal = vertices.normals.isPresent() ? normalOf(vertex) : new Vector3d();
      Vector3d paint =
          patterned
              ? new Vector3d(uvs[2 * vertex], uvs[2 * vertex + 1], 0).mul(uvWeight)
              : colors.ofVertex(vertex).mul(COLOR_WEIGHT);
      for (int axis = 0; axis < 3; axis++) {
        values[WIDTH * vertex + axis] = (float) (NORMAL_WEIGHT * normal.get(axis));
        values[WIDTH * vertex + 3 + axis] = (float) paint.get(axis);
      }
    }
    return values;
  }

  /** Radii to a repeat of the texture, so that its sliding counts as the surface moving. */
  private double uvWeight() {
    float[] uvs = vertices.part.surface().uvs();
    int[] indices = vertices.part.indices();
    double length = 0;
    double uvLength = Double.MIN_NORMAL;
    for (int i = 0; i < indices.length; i++) {
      int a = indices[i];
      int b = indices[i - i % 3 + (i + 1) % 3];
      length += placeOf(a).distance(placeOf(b));
      uvLength += Math.hypot(uvs[2 * a] - uvs[2 * b], uvs[2 * a + 1] - uvs[2 * b + 1]);
    }
    return Math.min(2 * length / uvLength, AssetFormat.MAX_COLORS);
  }

  /** The part's triangles, with one vertex for all that are alike. */
  private int[] weld() {
    TupleTable distinct = new TupleTable(1 + WIDTH);
    int[] key = new int[1 + WIDTH];
    int[] leaders = new int[locks.length];
    int[] indices = vertices.part.indices().clone();
    for (int i = 0; i < indices.length; i++) {
      key[0] = vertices.kinds[indices[i]];
      for (int trait = 0; trait < WIDTH; trait++) {
        key[1 + trait] = Float.floatToIntBits(traits[WIDTH * indices[i] + trait]);
      }
      int known = distinct.size();
      int number = distinct.numberOf(key, 0);
      leaders[number] = number == known ? indices[i] : leaders[number];
      indices[i] = leaders[number];
    }
    return indices;
  }

  private void protectSeams() {
    float[] uvs = vertices.part.surface().uvs();
    int[] lasts = new int[vertices.placeCount];
    for (int vertex : welded) {
      lasts[vertices.places[vertex]] = vertex;
    }
    boolean[] seams = new boolean[vertices.placeCount];
    for (int vertex : welded) {
      int other = lasts[vertices.places[vertex]];
      seams[vertices.places[vertex]] |=
          patterned
              ? Math.hypot(
                      uvs[2 * vertex] - uvs[2 * other], uvs[2 * vertex + 1] - uvs[2 * other + 1])
                  > MIN_SEAM
              : colors.ofVertex(vertex).distance(colors.ofVertex(other)) > MIN_COLOR_SEAM;
    }
    for (int vertex : welded) {
      locks[vertex] |= seams[vertices.places[vertex]] ? Collapser.SEAM : 0;
    }
  }

  /** A triangle's normal, as long as twice its area in square radii. */
  private Vector3d areaNormal(int[] indices, int first) {
    Vector3d corner = placeOf(indices[first]);
    return placeOf(indices[first + 1]).sub(corner).cross(placeOf(indices[first + 2]).sub(corner));
  }

  private Vector3d placeOf(int vertex) {
    return RestPose.load(places, vertex);
  }

  private Vector3d normalOf(int vertex) {
    int packed = vertices.normals.orElseThrow()[vertex];
    return new Vector3d(packed & 0xFF, packed >> 8 & 0xFF, packed >> 16 & 0xFF)
        .sub(new Vector3d(AssetFormat.NORMAL_BIAS))
        .div(AssetFormat.NORMAL_LENGTH);
  }
}
