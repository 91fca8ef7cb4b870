package org.facet3d.importer.asset.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.facet3d.engine.asset.AssetFormat;
import org.joml.Vector3d;

/**
 * Pairs the triangles of a cluster that the renderer may draw as one convex quad. A <em>flat</em>
 * pair lies in one plane, with one texture mapping and one normal. A <em>curved</em> one is so near
 * to that, that it makes no difference while it is small. A pair is stored as (a, b, c), (c, d, a).
 */
public final class Quads {
  /** In asset units, how far rounding may have moved a vertex relative to its neighbours. */
  private static final double ROUNDING = 1.5;

  /** A sixteenth of a texel of a 256-texel picture, in 65536ths of a repeat. */
  private static final int TEXTURE_TOLERANCE = 16;

  /** A pair that is out of plane by more than this fraction of its side is seldom small enough. */
  private static final double MAX_WARP = 0.07;

  /** How far vertex normals may be from varying linearly, or two faces' normals may differ. */
  private static final double MAX_NORMAL_WARP = 0.12;

  private static final double MAX_FOLD = 0.02;

  /**
   * Why a pair is stored where it is. Only a large quad is sure to show no texel outside itself.
   */
  private enum Kind {
    ONLY_LARGE,
    FLAT,
    CURVED
  }

  /** Its shared side starts from these corners, each numbered through the cluster. */
  private record Pair(int first, int second, Kind kind, double warp, double diagonal) {}

  private final Cluster cluster;
  private final Patch patch;
  private final TextureBorders borders;
  private final Vector3d[] normals;

  private Quads(Cluster cluster, TextureBorders borders) {
    this.cluster = cluster;
    this.borders = borders;
    patch = cluster.patch();
    normals =
        IntStream.range(0, cluster.triangles().length)
            .mapToObj(triangle -> cluster.normal(3 * triangle))
            .toArray(Vector3d[]::new);
  }

  /** The same clusters with their pairs first among the solid triangles, and among the textured. */
  public static List<Cluster> arrange(List<Cluster> clusters) {
    Map<Patch, TextureBorders> borders = new IdentityHashMap<>();
    return clusters.stream()
        .map(
            cluster ->
                cluster.patch().vertices().colors.length > 0
                    ? cluster
                    : new Quads(
                            cluster, borders.computeIfAbsent(cluster.patch(), TextureBorders::new))
                        .arranged())
        .toList();
  }

  private Cluster arranged() {
    boolean[] paired = new boolean[cluster.triangles().length];
    List<Pair> pairs = new ArrayList<>();
    for (Pair pair : candidates()) {
      if (!paired[pair.first / 3] && !paired[pair.second / 3]) {
        paired[pair.first / 3] = true;
        paired[pair.second / 3] = true;
        pairs.add(pair);
      }
    }
    pairs.sort(
        Comparator.comparing(Pair::kind)
            .thenComparingDouble(Pair::warp)
            .thenComparingInt(pair -> Math.min(pair.first, pair.second)));
    // Each triangle is named by the corner that it is to start from.
    IntStream.Builder order = IntStream.builder();
    List<Pairs> counts = new ArrayList<>();
    for (boolean textured : new boolean[] {false, true}) {
      List<Pair> some = pairs.stream().filter(pair -> isTextured(pair.first) == textured).toList();
      some.forEach(pair -> order.add(next(pair.first)).add(next(pair.second)));
      counts.add(count(some));
      for (int triangle = 0; triangle < paired.length; triangle++) {
        if (!paired[triangle] && isTextured(3 * triangle) == textured) {
          order.add(3 * triangle);
        }
      }
    }
    int[] starts = order.build().toArray();
    return new Cluster(
        patch,
        IntStream.of(starts).map(corner -> cluster.triangles()[corner / 3]).toArray(),
        cluster.vertices(),
        IntStream.range(0, 3 * starts.length)
            .map(i -> vertex(starts[i / 3] / 3 * 3 + (starts[i / 3] + i) % 3))
            .toArray(),
        counts.get(0),
        counts.get(1));
  }

  private static Pairs count(List<Pair> pairs) {
    int firstSmall = 0;
    int flat = 0;
    double warp = 0;
    for (int i = 0; i < pairs.size(); i++) {
      Pair pair = pairs.get(i);
      firstSmall += pair.kind == Kind.ONLY_LARGE ? 1 : 0;
      if (pair.kind == Kind.CURVED) {
        warp = Math.max(warp, pair.warp / (i + 1 - flat));
      } else {
        flat++;
      }
    }
    return new Pairs(flat, firstSmall, pairs.size(), warp);
  }

  /** All that could be quads: the flat ones first, and then the longest diagonal. */
  private List<Pair> candidates() {
    Map<Integer, Integer> sides = new HashMap<>();
    List<Pair> pairs = new ArrayList<>();
    for (int corner = 0; corner < cluster.corners().length; corner++) {
      Integer mate = sides.get(vertex(next(corner)) << 8 | vertex(corner));
      sides.put(vertex(corner) << 8 | vertex(next(corner)), corner);
      if (mate != null && (isTextured(mate) ? isTextured(corner) : paint(mate) == paint(corner))) {
        // The first half spans the most texels.
        (paint(mate) >= paint(corner) ? pair(mate, corner) : pair(corner, mate))
            .ifPresent(pairs::add);
      }
    }
    pairs.sort(
        Comparator.comparing((Pair pair) -> pair.kind == Kind.CURVED)
            .thenComparingDouble(pair -> -pair.diagonal));
    return pairs;
  }

  private Optional<Pair> pair(int first, int second) {
    // The smaller half is measured against the larger, whose plane is the surer.
    int larger =
        normals[first / 3].lengthSquared() >= normals[second / 3].lengthSquared() ? first : second;
    int[] corners = {next(larger), next(next(larger)), larger, next(next(first + second - larger))};
    Vector3d normal = normals[larger / 3];
    double area = normal.length();
    if (area == 0) {
      return Optional.empty();
    }
    // How the weight of each of the larger half's corners changes in the plane, and the fourth's.
    Vector3d fourth = cluster.point(corners[3]);
    Vector3d[] slopes = new Vector3d[3];
    double[] weights = new double[3];
    for (int i = 0; i < 3; i++) {
      Vector3d from = cluster.point(corners[(i + 1) % 3]);
      slopes[i] =
          new Vector3d(normal)
              .cross(cluster.point(corners[(i + 2) % 3]).sub(from))
              .div(area * area);
      weights[i] = slopes[i].dot(new Vector3d(fourth).sub(from));
    }
    if (weights[0] <= 0 || weights[1] >= 0 || weights[2] <= 0) {
      return Optional.empty();
    }
    double height = Math.abs(cluster.point(larger).sub(fourth).dot(normal)) / area;
    double slip =
        isTextured(first)
            ? Math.max(slip(corners, slopes, weights, 0), slip(corners, slopes, weights, 16))
            : 0;
    double diagonal = cluster.point(first).distanceSquared(cluster.point(second));
    boolean mayBeSmall =
        !isTextured(first)
            || borders.goesOnAround(
                IntStream.of(corners).map(corner -> cluster.vertices()[vertex(corner)]).toArray());
    if (height <= ROUNDING
        && slip == 0
        && IntStream.of(corners).allMatch(corner -> storedNormal(corner) == storedNormal(first))) {
      return Optional.of(
          new Pair(first, second, mayBeSmall ? Kind.FLAT : Kind.ONLY_LARGE, 0, diagonal));
    }
    // A plane along both diagonals misses two corners by this fraction of what the half's misses.
    double fraction = 1 / (1 - weights[1]);
    double warp = (height + slip) * fraction;
    boolean evenlyLit =
        patch.isFaceted()
            ? haveOneNormal(first, second)
            : normalMiss(corners, weights) * fraction <= MAX_NORMAL_WARP;
    return mayBeSmall && evenlyLit && warp <= MAX_WARP * Math.sqrt(area)
        ? Optional.of(new Pair(first, second, Kind.CURVED, warp, diagonal))
        : Optional.empty();
  }

  /**
   * How far along the surface, beyond rounding, u or v lies at the fourth corner from where the
   * others imply. It is the half of the word at this shift.
   */
  private double slip(int[] corners, Vector3d[] slopes, double[] weights, int shift) {
    Vector3d slope = new Vector3d();
    double miss = coordinate(corners[3], shift);
    for (int i = 0; i < 3; i++) {
      slope.fma(coordinate(corners[i], shift), slopes[i]);
      miss -= weights[i] * coordinate(corners[i], shift);
    }
    double excess =
        Math.abs(miss) - ROUNDING * (1 + slope.length()) - (TEXTURE_TOLERANCE >> patch.uvShift());
    return excess <= 0 ? 0 : excess / slope.length();
  }

  private boolean haveOneNormal(int corner, int other) {
    return patch.hasGivenFaceNormals()
        ? storedNormal(corner) == storedNormal(other)
        : normals[corner / 3].angle(normals[other / 3]) <= MAX_FOLD;
  }

  /** How far the fourth corner's normal is from what the others imply. */
  private double normalMiss(int[] corners, double[] weights) {
    Vector3d miss = new Vector3d();
    for (int i = 0; i < 4; i++) {
      int normal = storedNormal(corners[i]);
      miss.fma(
          i < 3 ? weights[i] : -1, new Vector3d(normal & 0xFF, normal >> 8 & 0xFF, normal >> 16));
    }
    return miss.length() / AssetFormat.NORMAL_LENGTH;
  }

  private int coordinate(int corner, int shift) {
    return patch.uvs()[cluster.vertices()[vertex(corner)]] >> shift & 0xFFFF;
  }

  private int storedNormal(int corner) {
    if (patch.hasGivenFaceNormals()) {
      return patch.givenFaceNormal(cluster.triangles()[corner / 3]);
    }
    int source = patch.sources()[cluster.vertices()[vertex(corner)]];
    return patch.isFaceted() ? 0 : patch.vertices().normals.orElseThrow()[source];
  }

  private boolean isTextured(int corner) {
    return paint(corner) >= Patch.TEXTURED;
  }

  private int paint(int corner) {
    return patch.paints()[cluster.triangles()[corner / 3]];
  }

  private int vertex(int corner) {
    return cluster.corners()[corner];
  }

  /** The corner after one, round its triangle. */
  static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }
}
