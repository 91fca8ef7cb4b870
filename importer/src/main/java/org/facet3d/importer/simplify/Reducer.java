package org.facet3d.importer.simplify;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Node;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.texture.Picture;
import org.joml.Vector3f;

/**
 * Reduces one model to any number of budgets, in several ways. Surfaces that cannot be seen from
 * outside go first, and leaves are thinned where collapsing them would leave the branches bare.
 */
public final class Reducer {

  /** More triangles than this show nothing more on a small panel, and are slow to look through. */
  public static final int AMPLE_TRIANGLES = 150_000;

  /** Budgets of up to a third of this start from a model that was once reduced to this. */
  private static final int HALFWAY_TRIANGLES = 15_000;

  /** Thinned leaves must miss less than this fraction of the pixels that collapsed ones do. */
  private static final double CLEARLY_BETTER = 0.85;

  private static final int GROWTH_STEPS = 4;

  /**
   * A model of fewer triangles may be given more, to carry the detail of its textures as colours.
   */
  private static final int FEW_TRIANGLES = 2000;

  /** With fewer triangles than this for each leaf, the branches' included, leaves become quads. */
  private static final double TRIANGLES_PER_HEXAGON = 4.5;

  /** In place of a count of corners: the model is not blank, and keeps its own leaves. */
  private static final int OWN_LEAVES = 0;

  /** A hull of more triangles would only trace its grid. */
  private static final int LARGEST_HULL = 8000;

  /** A still model with more nodes than this is no mechanism whose parts code would move. */
  private static final int MANY_PARTS = 200;

  /** The minimum alpha of glass that counts as covering anything. */
  private static final float FAINTEST_GLASS = 0.1f;

  private final Model source;
  private final boolean keepsInside;
  private final Progress progress;
  private final Bounds frame;
  private final Map<BufferedImage, Picture> pictures = new IdentityHashMap<>();

  /**
   * The models that reductions start from, by their leaves' corners, and whether halfway or
   * subdivided.
   */
  private final Map<List<Object>, Model> starts = new HashMap<>();

  /** Unpainted reductions, by whether they are hulls and by their budgets. */
  private final Map<List<Object>, Model> shapes = new HashMap<>();

  private final Map<Integer, Hull> hulls = new HashMap<>();

  /** By whether they paint glass on. */
  private final Map<Boolean, Baker> bakers = new HashMap<>();

  private Model ample;
  private Model outside;
  private Model lessBlended;
  private Foliage leaves;

  private BitSet cover;

  /** Takes whether the model is entered or opened, so that its inside must stay. */
  public Reducer(Model source, boolean keepsInside, Progress progress) {
    this.source = source;
    this.progress = progress;
    // A clip may bring to light what is hidden at rest.
    this.keepsInside = keepsInside || !source.clips().isEmpty();
    frame = Bounds.of(source);
  }

  /** Where the source lies. Its reductions lie within that. */
  public Bounds frame() {
    return frame;
  }

  /** The source with at most {@link #AMPLE_TRIANGLES}. */
  public Model ample() {
    if (ample == null) {
      ample = lightened(AMPLE_TRIANGLES);
    }
    return ample;
  }

  /** The source in many triangles, without a look at it. Thinned leaves keep their total area. */
  private Model lightened(int triangles) {
    if (source.triangleCount() <= triangles) {
      return source;
    }
    Foliage foliage = new Foliage(source, frame);
    if (!foliage.matters()) {
      return Simplifier.simplify(source, triangles, progress);
    }
    double fraction = foliage.fractionWithin(triangles);
    Model thinned = foliage.thinned(fraction, 1 / Math.sqrt(fraction));
    int left = Math.max(1, triangles - (int) thinned.triangleCount());
    return together(Simplifier.simplify(foliage.bare(), left, progress), thinned);
  }

  /** The maximum number of triangles that a method has a use for. */
  public int maxTriangles(Method method) {
    return method.hull()
        ? LARGEST_HULL
        : (int) start(!method.equals(Method.PLAIN), Integer.MAX_VALUE).triangleCount();
  }

  /** The source less what cannot be seen from outside, with at most {@link #AMPLE_TRIANGLES}. */
  public Model outside() {
    if (outside == null) {
      Model whole = joinsParts() ? Flattening.of(ample(), frame.center()) : ample();
      Model seen = keepsInside ? whole : Interior.removedFrom(whole, sceneryOf(whole));
      outside = seen.triangleCount() == 0 ? whole : seen;
    }
    return outside;
  }

  /**
   * The model with at most so many triangles; the source itself if it is to keep all and its paint.
   */
  public Model reduce(int triangles, Method method) {
    if (method.equals(Method.PLAIN)) {
      return triangles >= Math.min(source.triangleCount(), AMPLE_TRIANGLES)
          ? lightened(triangles)
          : simplify(start(false, triangles), triangles);
    }
    Model shape =
        shapes.computeIfAbsent(
            List.of(method.hull(), triangles),
            unused ->
                method.hull() ? hull(triangles) : simplify(start(true, triangles), triangles));
    return baker(method.hull()).bake(shape, sceneryOf(shape), method.paint());
  }

  /** Whether one rigid skin could stand for the model: it does not move, and is not entered. */
  public boolean allowsHull() {
    return !keepsInside
        && source.nodes().stream()
            .allMatch(node -> node.skin() < 0 && node.morphWeights().length == 0);
  }

  /** Whether its reductions have one node in place of very many. */
  public boolean joinsParts() {
    return allowsHull()
        && source.nodes().stream().filter(node -> node.mesh() >= 0).count() > MANY_PARTS;
  }

  private Baker baker(boolean forHull) {
    boolean glazes =
        forHull
            && outside().materials().stream()
                .anyMatch(material -> material.alpha() == Material.Alpha.BLEND);
    return bakers.computeIfAbsent(
        glazes,
        unused -> {
          Model model = lessBlended();
          Scenery scenery = sceneryOf(model);
          return new Baker(scenery, glazes ? sceneryOf(withSolidGlass(model)) : scenery);
        });
  }

  /** A coarse grid closes the small holes on which a small budget would be wasted. */
  private Model hull(int triangles) {
    int cells = triangles < 250 ? 40 : triangles < 1500 ? 64 : 96;
    Baker seen = baker(true);
    Surface skin =
        hulls
            .computeIfAbsent(cells, unused -> new Hull(seen.sourceViews, seen.photographs, cells))
            .reduced(triangles, frame);
    if (skin.triangleCount() == 0) {
      return simplify(start(true, triangles), triangles);
    }
    boolean unlit =
        source.meshes().stream()
            .flatMap(mesh -> mesh.surfaces().stream())
            .allMatch(surface -> source.materials().get(surface.material()).unlit());
    return Flattening.ofOneMesh(source, frame.center(), List.of(skin))
        .withMaterials(List.of(Material.white("", false, unlit)));
  }

  private Model start(boolean blank, int triangles) {
    if (blank && leaves == null) {
      leaves = new Foliage(lessBlended(), frame);
    }
    return start(
        !blank ? OWN_LEAVES : triangles < TRIANGLES_PER_HEXAGON * leaves.cutOutCards() ? 4 : 6,
        3L * triangles <= HALFWAY_TRIANGLES && outside().triangleCount() > 2 * HALFWAY_TRIANGLES,
        blank
            && triangles > outside().triangleCount()
            && outside().triangleCount() < FEW_TRIANGLES);
  }

  /** Takes the corners of the polygons that stand for leaves in a blank model. */
  private Model start(int corners, boolean halfway, boolean subdivided) {
    List<Object> key = List.of(corners, halfway, subdivided);
    if (!starts.containsKey(key)) {
      Model start = outside();
      if (halfway) {
        start = simplify(start(corners, false, false), HALFWAY_TRIANGLES);
      } else if (corners != OWN_LEAVES) {
        start = leaves.solid(sceneryOf(lessBlended()), corners);
        if (subdivided) {
          start = Tessellation.of(start, HALFWAY_TRIANGLES);
        }
        start = Blank.of(start, sceneryOf(start));
      }
      starts.put(key, start);
    }
    return starts.get(key);
  }

  private Model lessBlended() {
    if (lessBlended == null) {
      lessBlended = Blank.withLessBlending(outside());
    }
    return lessBlended;
  }

  private Model simplify(Model model, int triangles) {
    Model collapsed = Simplifier.simplify(model, triangles, progress);
    if (model.triangleCount() <= triangles) {
      return collapsed;
    }
    Foliage foliage = new Foliage(model, frame);
    if (!foliage.matters()) {
      return collapsed;
    }
    foliage.survey(sceneryOf(withSolidGlass(model)));
    Model thinned;
    try {
      thinned = withThinnedLeaves(foliage, foliage.fractionWithin(triangles), triangles);
    } catch (BadInputException nothingElseIsLeft) {
      return collapsed;
    }
    return missedPixels(thinned) < CLEARLY_BETTER * missedPixels(collapsed) ? thinned : collapsed;
  }

  /** Grows the leaves that are kept until the model covers as much as its source. */
  private Model withThinnedLeaves(Foliage foliage, double fraction, int triangles) {
    int left = triangles - (int) foliage.thinned(fraction, 1).triangleCount();
    Model bare = Simplifier.simplify(foliage.bare(), Math.max(1, left), progress);
    double small = 1;
    double large = 1.2 / Math.sqrt(fraction);
    for (int step = 0; step < GROWTH_STEPS && fraction < 1; step++) {
      double growth = Math.sqrt(small * large);
      if (coverOf(together(bare, foliage.thinned(fraction, growth))).cardinality()
          < cover().cardinality()) {
        small = growth;
      } else {
        large = growth;
      }
    }
    return together(bare, foliage.thinned(fraction, fraction < 1 ? Math.sqrt(small * large) : 1));
  }

  /** Joins two reductions of one model, node by node. */
  private Model together(Model first, Model second) {
    List<Mesh> meshes = new ArrayList<>();
    Map<List<Integer>, Integer> places = new HashMap<>();
    List<Node> nodes = new ArrayList<>();
    for (int index = 0; index < first.nodes().size(); index++) {
      Node one = first.nodes().get(index);
      Node other = second.nodes().get(index);
      List<Surface> surfaces =
          Stream.concat(first.surfacesOf(index).stream(), second.surfacesOf(index).stream())
              .toList();
      Node shown = one.mesh() < 0 ? other : one;
      if (!surfaces.isEmpty()
          && places.putIfAbsent(List.of(one.mesh(), other.mesh()), meshes.size()) == null) {
        meshes.add(new Mesh(surfaces));
      }
      nodes.add(
          shown.withMesh(
              places.getOrDefault(List.of(one.mesh(), other.mesh()), -1),
              shown.skin(),
              shown.morphWeights()));
    }
    return new Model(
            nodes,
            meshes,
            first.materials(),
            first.skins(),
            source.clips(),
            first.credits(),
            first.warnings())
        .withSurfaces(Mesh::surfaces);
  }

  /** In blocks of pixels, since leaves need only be where leaves were, and not the same ones. */
  private long missedPixels(Model model) {
    int block = View.SIDE / 8;
    int[] balances = new int[6 * View.SIDE * View.SIDE / block / block];
    IntUnaryOperator blockOf =
        pixel -> pixel / View.SIDE / block * (View.SIDE / block) + pixel % View.SIDE / block;
    cover().stream().forEach(pixel -> balances[blockOf.applyAsInt(pixel)]++);
    coverOf(model).stream().forEach(pixel -> balances[blockOf.applyAsInt(pixel)]--);
    return Arrays.stream(balances).map(Math::abs).asLongStream().sum();
  }

  private BitSet cover() {
    if (cover == null) {
      cover = coverOf(outside());
    }
    return cover;
  }

  /** The pixels that a model covers in the views along the axes. */
  private BitSet coverOf(Model model) {
    Scenery scenery = sceneryOf(withSolidGlass(model));
    BitSet covered = new BitSet();
    int next = 0;
    for (Vector3f direction : View.directions(0)) {
      for (int triangle : new View(scenery, direction).shown) {
        covered.set(next++, triangle != View.NOTHING);
      }
    }
    return covered;
  }

  private static Model withSolidGlass(Model model) {
    return model.withMaterials(
        model.materials().stream()
            .map(
                material ->
                    material.alpha() == Material.Alpha.BLEND
                        ? material.withAlpha(Material.Alpha.CUT_OUT, FAINTEST_GLASS)
                        : material)
            .toList());
  }

  private Scenery sceneryOf(Model model) {
    return new Scenery(model, frame, pictures);
  }
}
