package org.facet3d.importer.asset.edges;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;

/** Chains edges into the lines that the eye follows, such as the rings and meridians of a globe. */
final class Strokes {
  /** A stroke turns by at most 50 degrees at a vertex. */
  private static final double MIN_STRAIGHTNESS = 0.64;

  /** Strokes end where more edges than this meet, as at a pole. */
  private static final int MAX_EDGES_AT_A_PLACE = 10;

  /** Edges in order, each named by one of its sides, and their length in asset units. */
  public record Stroke(int[] sides, double length) {}

  private final HalfEdges mesh;
  private final int[] edges;

  /** End {@code 2 e} of edge e is where its side starts. Each has the end that it joins, or -1. */
  private final int[] joins;

  private final Vector3d first = new Vector3d();
  private final Vector3d second = new Vector3d();

  private Strokes(HalfEdges mesh, int[] edges) {
    this.mesh = mesh;
    this.edges = edges;
    joins = new int[2 * edges.length];
    Arrays.fill(joins, -1);
  }

  /** The strokes that some edges make, longest first. */
  static List<Stroke> of(HalfEdges mesh, int[] edges) {
    Strokes strokes = new Strokes(mesh, edges);
    strokes.joinAll();
    List<Stroke> list = strokes.follow();
    list.sort(Comparator.comparingDouble(stroke -> -stroke.length()));
    return list;
  }

  private void joinAll() {
    long[] ends = new long[joins.length];
    for (int end = 0; end < ends.length; end++) {
      int side = edges[end / 2];
      ends[end] = (long) mesh.place(end % 2 == 0 ? side : HalfEdges.next(side)) << 32 | end;
    }
    Arrays.sort(ends);
    int to = 0;
    for (int from = 0; from < ends.length; from = to) {
      while (to < ends.length && ends[to] >> 32 == ends[from] >> 32) {
        to++;
      }
      boolean joined = to - from <= MAX_EDGES_AT_A_PLACE;
      while (joined) {
        joined = joinStraightest(ends, from, to);
      }
    }
  }

  private boolean joinStraightest(long[] ends, int from, int to) {
    double best = MIN_STRAIGHTNESS;
    int one = -1;
    int other = -1;
    for (int i = from; i < to; i++) {
      int a = (int) ends[i];
      for (int j = i + 1; j < to && joins[a] < 0; j++) {
        int b = (int) ends[j];
        double straightness = joins[b] < 0 ? straightness(a, b) : 0;
        if (straightness > best) {
          best = straightness;
          one = a;
          other = b;
        }
      }
    }
    if (one >= 0) {
      joins[one] = other;
      joins[other] = one;
    }
    return one >= 0;
  }

  private double straightness(int a, int b) {
    double cosine = mesh.along(edges[a / 2], first).angleCos(mesh.along(edges[b / 2], second));
    return a % 2 == b % 2 ? -cosine : cosine;
  }

  /** Follows the strokes that have loose ends, and then the loops. */
  private List<Stroke> follow() {
    List<Stroke> strokes = new ArrayList<>();
    boolean[] taken = new boolean[edges.length];
    int[] sides = new int[edges.length];
    for (boolean loops : new boolean[] {false, true}) {
      for (int start = 0; start < joins.length; start++) {
        if (taken[start / 2] || (!loops && joins[start] >= 0)) {
          continue;
        }
        int count = 0;
        double length = 0;
        for (int end = start; end >= 0 && !taken[end / 2]; end = joins[end ^ 1]) {
          taken[end / 2] = true;
          sides[count++] = edges[end / 2];
          length += mesh.along(edges[end / 2], first).length();
        }
        strokes.add(new Stroke(Arrays.copyOf(sides, count), length));
      }
    }
    return strokes;
  }
}
