package org.facet3d.importer.asset.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Pairs the triangles of a cluster that the renderer may draw as one convex quad, since they lie in
 * one plane and have one texture mapping and one light. A pair is stored as (a, b, c), (c, d, a).
 */
public final class Quads {
  /** In asset units, how far rounding may have moved a vertex relative to its neighbours. */
  private static final double ROUNDING = 1.5;

  /** A sixteenth of a texel of a 256-texel picture, in 65536ths of a repeat. */
  private static final int TEXTURE_TOLERANCE = 16;

  /** The corners that two triangles' shared side starts from, each numbered through the cluster. */
  private record Pair(int first, int second) {}

  private final Cluster cluster;
  private final Patch patch;

  private Quads(Cluster cluster) {
    this.cluster = cluster;
    patch = cluster.patch();
  }

  /** The same cluster with its quads first among the solid triangles, and among the textured. */
  public static Cluster arrange(Cluster cluster) {
    Vertices vertices = cluster.patch().vertices();
    boolean plain = vertices.deformation.isEmpty() && vertices.colors.length == 0;
    return plain ? new Quads(cluster).arranged() : cluster;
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
    pairs.sort(Comparator.comparingInt(pair -> Math.min(pair.first, pair.second)));
    // Each triangle is named by the corner that it is to start from.
    IntStream.Builder order = IntStream.builder();
    int[] counts = new int[2];
    for (int textured = 0; textured < 2; textured++) {
      for (Pair pair : pairs) {
        if (paint(pair.first) / Patch.TEXTURED == textured) {
          order.add(next(pair.first)).add(next(pair.second));
          counts[textured]++;
        }
      }
      for (int triangle = 0; triangle < paired.length; triangle++) {
        if (!paired[triangle] && paint(3 * triangle) / Patch.TEXTURED == textured) {
          order.add(3 * triangle);
        }
      }
    }
    int[] starts = order.build().toArray();
    return new Cluster(
        patch,
        IntStream.of(starts).map(corner -> cluster.triangles()[corner / 3]).toArray(),
        cluster.vertices(),
        IntStream.of(starts)
            .flatMap(corner -> IntStream.of(corner, next(corner), next(next(corner))))
            .map(this::vertex)
            .toArray(),
        counts[0],
        counts[1]);
  }

  /** All that could be quads, the longest diagonal first. The first half spans the most texels. */
  private List<Pair> candidates() {
    Map<Integer, Integer> sides = new HashMap<>();
    List<Pair> pairs = new ArrayList<>();
    for (int corner = 0; corner < cluster.corners().length; corner++) {
      Integer mate = sides.get(vertex(next(corner)) << 8 | vertex(corner));
      sides.put(vertex(corner) << 8 | vertex(next(corner)), corner);
      if (mate != null && isQuad(mate, corner)) {
        pairs.add(paint(mate) >= paint(corner) ? new Pair(mate, corner) : new Pair(corner, mate));
      }
    }
    pairs.sort(
        Comparator.comparingDouble(
            pair -> -cluster.point(pair.first).distanceSquared(cluster.point(pair.second))));
    return pairs;
  }

  private boolean isQuad(int first, int second) {
    boolean textured = paint(first) >= Patch.TEXTURED;
    if (textured ? paint(second) < Patch.TEXTURED : paint(first) != paint(second)) {
      return false;
    }
    // The smaller half is measured against the larger, whose plane is the surer.
    int larger =
        cluster.normal(first).lengthSquared() >= cluster.normal(second).lengthSquared()
            ? first
            : second;
    int[] corners = {next(larger), next(next(larger)), larger, next(next(first + second - larger))};
    if (IntStream.of(corners).anyMatch(corner -> storedNormal(corner) != storedNormal(first))) {
      return false;
    }
    Vector3d normal = cluster.normal(larger);
    double area = normal.length();
    Vector3d fourth = cluster.point(corners[3]);
    if (area == 0 || Math.abs(cluster.point(larger).sub(fourth).dot(normal)) > ROUNDING * area) {
      return false;
    }
    // How each of the larger half's corners' shares changes in the plane, and the fourth's shares.
    Vector3d[] slopes = new Vector3d[3];
    double[] fractions = new double[3];
    for (int i = 0; i < 3; i++) {
      Vector3d from = cluster.point(corners[(i + 1) % 3]);
      slopes[i] =
          new Vector3d(normal)
              .cross(cluster.point(corners[(i + 2) % 3]).sub(from))
              .div(area * area);
      fractions[i] = slopes[i].dot(new Vector3d(fourth).sub(from));
    }
    boolean convex = fractions[0] > 0 && fractions[1] < 0 && fractions[2] > 0;
    return convex
        && (!textured
            || (isMapped(corners, slopes, fractions, 0)
                && isMapped(corners, slopes, fractions, 16)));
  }

  /** Whether u or v, which lies at this shift, is at the fourth corner what the others imply. */
  private boolean isMapped(int[] corners, Vector3d[] slopes, double[] fractions, int shift) {
    Vector3d slope = new Vector3d();
    double miss = coordinate(corners[3], shift);
    for (int i = 0; i < 3; i++) {
      slope.fma(coordinate(corners[i], shift), slopes[i]);
      miss -= fractions[i] * coordinate(corners[i], shift);
    }
    return Math.abs(miss)
        <= ROUNDING * (1 + slope.length()) + (TEXTURE_TOLERANCE >> patch.uvShift());
  }

  private int coordinate(int corner, int shift) {
    return patch.uvs()[cluster.vertices()[vertex(corner)]] >> shift & 0xFFFF;
  }

  private int storedNormal(int corner) {
    int source = patch.sources()[cluster.vertices()[vertex(corner)]];
    return patch.vertices().normals.map(normals -> normals[source]).orElse(0);
  }

  private int paint(int corner) {
    return patch.paints()[cluster.triangles()[corner / 3]];
  }

  private int vertex(int corner) {
    return cluster.corners()[corner];
  }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }
}
