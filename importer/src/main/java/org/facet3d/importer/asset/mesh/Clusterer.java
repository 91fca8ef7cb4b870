package org.facet3d.importer.asset.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.engine.asset.AssetFormat;

/**
 * Grows clusters a triangle or a pair at a time. A good one shares its vertices, is round so that
 * it crosses few strips, and faces one way so that its cone can reject it. It is plain Java because
 * loading a native library would take longer than a whole {@code render}.
 */
public final class Clusterer {
  /** What a candidate's cost gains for facing a right angle away, against its distance. */
  private static final float FACING_WEIGHT = 1.5f;

  private static final float DISTANCE_WEIGHT = 2;

  /** What each free triangle round its corners adds, so that nooks are filled first. */
  private static final float OPENNESS_WEIGHT = 0.1f;

  /**
   * Fewer than the format allows. Smaller clusters repeat more vertices, but their cones reject
   * more and they leave the cache sooner, which in 32 KiB is worth up to a tenth of a frame.
   */
  private static final int MAX_VERTICES = 38;

  /** Within this radius a cluster crosses few strips, so it may be full and take loose pieces. */
  private static final float SMALL_RADIUS = AssetFormat.RADIUS / 16f;

  /** At a vertex with very many triangles, only this many become candidates at once. */
  private static final int MAX_NEIGHBORS = 24;

  /** Two triangles whose normals have a smaller cosine than this would never be drawn as a quad. */
  private static final float FACETED_PAIR_COSINE = 0.9998f;

  private static final float SMOOTH_PAIR_COSINE = 0.95f;

  /** A separate piece joins a cluster if it is within this many of its radii. */
  private static final float JOINING_RADII = 2.5f;

  private final boolean full;
  private final Patch patch;
  private final int[] corners;
  private final float[] centers;
  private final float[] normals;
  private final boolean[] taken;

  /** The corner that faces each triangle's longest side. */
  private final int[] apexes;

  /** The triangle that each may form a quad with, or -1. The two stay in one cluster. */
  private final int[] mates;

  /** The triangles at each place that are not yet in a cluster. */
  private final int[] firstAtPlace;

  private final int[] freeAtPlace;
  private final int[] atPlace;

  /** All triangles along a space-filling curve, from which new pieces are started. */
  private final int[] order;

  private int nextInOrder;

  /** The number of the cluster that a vertex, a place or a candidate was last seen by, plus one. */
  private final int[] vertexMarks;

  private final int[] placeMarks;
  private final int[] candidateMarks;
  private int mark;

  private final int[] members = new int[AssetFormat.MAX_TRIANGLES];
  private final int[] candidates = new int[AssetFormat.MAX_VERTICES * MAX_NEIGHBORS];
  private final float[] centerSum = new float[3];
  private final float[] normalSum = new float[3];
  private int memberCount;
  private int candidateCount;
  private int vertexCount;
  private float radius;

  private Clusterer(Patch patch, boolean full) {
    this.full = full;
    this.patch = patch;
    corners = patch.corners();
    int count = patch.triangleCount();
    centers = new float[3 * count];
    normals = new float[3 * count];
    taken = new boolean[count];
    apexes = new int[count];
    vertexMarks = new int[patch.sources().length];
    candidateMarks = new int[count];
    int places = patch.vertices().placeCount;
    placeMarks = new int[places];
    firstAtPlace = new int[places + 1];
    freeAtPlace = new int[places];
    atPlace = new int[corners.length];
    for (int vertex : corners) {
      firstAtPlace[patch.place(vertex) + 1]++;
    }
    for (int place = 0; place < places; place++) {
      firstAtPlace[place + 1] += firstAtPlace[place];
    }
    for (int i = 0; i < corners.length; i++) {
      int place = patch.place(corners[i]);
      atPlace[firstAtPlace[place] + freeAtPlace[place]++] = i / 3;
    }
    long[] keys = new long[count];
    for (int triangle = 0; triangle < count; triangle++) {
      measure(triangle);
      keys[triangle] = (long) curvePosition(triangle) << 32 | triangle;
    }
    mates = findMates();
    Arrays.sort(keys);
    order = new int[count];
    Arrays.setAll(order, i -> (int) keys[i]);
  }

  /** Clusters are as full as the format allows where a border costs more: in line art and skins. */
  public static List<Cluster> split(Patch patch, boolean full) {
    Clusterer clusterer = new Clusterer(patch, full);
    List<Cluster> clusters = new ArrayList<>();
    for (int seed = clusterer.seed(); seed >= 0; seed = clusterer.seed()) {
      clusters.add(clusterer.grow(seed));
    }
    return clusters;
  }

  private void measure(int triangle) {
    float[] sides = new float[6];
    for (int axis = 0; axis < 3; axis++) {
      int a = patch.coordinate(corners[3 * triangle], axis);
      int b = patch.coordinate(corners[3 * triangle + 1], axis);
      int c = patch.coordinate(corners[3 * triangle + 2], axis);
      centers[3 * triangle + axis] = (a + b + c) / 3f;
      sides[axis] = b - a;
      sides[3 + axis] = c - a;
    }
    float toB = length(sides[0], sides[1], sides[2]);
    float toC = length(sides[3], sides[4], sides[5]);
    float across = length(sides[3] - sides[0], sides[4] - sides[1], sides[5] - sides[2]);
    apexes[triangle] = 3 * triangle + (across >= Math.max(toB, toC) ? 0 : toC >= toB ? 1 : 2);
    float x = sides[1] * sides[5] - sides[2] * sides[4];
    float y = sides[2] * sides[3] - sides[0] * sides[5];
    float z = sides[0] * sides[4] - sides[1] * sides[3];
    float length = Math.max(length(x, y, z), 1);
    normals[3 * triangle] = x / length;
    normals[3 * triangle + 1] = y / length;
    normals[3 * triangle + 2] = z / length;
  }

  /** The triangle's place on a Morton curve of ten bits each way. */
  private int curvePosition(int triangle) {
    int position = 0;
    for (int axis = 0; axis < 3; axis++) {
      int cell = Math.min(((int) centers[3 * triangle + axis] + AssetFormat.RADIUS) >> 5, 1023);
      for (int bit = 0; bit < 10; bit++) {
        position |= (cell >> bit & 1) << (3 * bit + axis);
      }
    }
    return position;
  }

  /** The most hemmed-in triangle beside the last cluster, so that no scraps are left; or -1. */
  private int seed() {
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int i = 0; i < candidateCount; i++) {
      int free = freeNeighbors(candidates[i]);
      if (!taken[candidates[i]] && free < fewest) {
        fewest = free;
        best = candidates[i];
      }
    }
    return best >= 0 ? best : nextOnCurve();
  }

  private int freeNeighbors(int triangle) {
    int free = 0;
    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      free += freeAtPlace[patch.place(corners[corner])];
    }
    return free;
  }

  private int nextOnCurve() {
    while (nextInOrder < order.length && taken[order[nextInOrder]]) {
      nextInOrder++;
    }
    return nextInOrder < order.length ? order[nextInOrder] : -1;
  }

  private Cluster grow(int seed) {
    mark++;
    memberCount = 0;
    candidateCount = 0;
    vertexCount = 0;
    radius = 1;
    Arrays.fill(centerSum, 0);
    Arrays.fill(normalSum, 0);
    for (int next = seed; next >= 0 && memberCount + 1 < members.length; next = choose()) {
      add(next);
      if (mates[next] >= 0) {
        add(mates[next]);
      }
    }
    return finish();
  }

  private void add(int triangle) {
    taken[triangle] = true;
    members[memberCount++] = triangle;
    for (int axis = 0; axis < 3; axis++) {
      centerSum[axis] += centers[3 * triangle + axis];
      normalSum[axis] += normals[3 * triangle + axis];
    }
    radius = Math.max(radius, distance(triangle));
    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      int vertex = corners[corner];
      vertexCount += vertexMarks[vertex] == mark ? 0 : 1;
      vertexMarks[vertex] = mark;
      int place = patch.place(vertex);
      freeAtPlace[place]--;
      if (placeMarks[place] != mark) {
        placeMarks[place] = mark;
        offerNeighbors(place);
      }
    }
  }

  private void offerNeighbors(int place) {
    int offered = 0;
    for (int i = firstAtPlace[place]; i < firstAtPlace[place + 1] && offered < MAX_NEIGHBORS; i++) {
      int triangle = atPlace[i];
      if (!taken[triangle] && candidateMarks[triangle] != mark) {
        candidateMarks[triangle] = mark;
        candidates[candidateCount++] = triangle;
        offered++;
      }
    }
  }

  /** The best triangle that still fits, or -1. */
  private int choose() {
    int best = -1;
    float min = Float.MAX_VALUE;
    int maxVertices = full || radius < SMALL_RADIUS ? AssetFormat.MAX_VERTICES : MAX_VERTICES;
    float normalLength = Math.max(length(normalSum[0], normalSum[1], normalSum[2]), 1e-3f);
    for (int i = candidateCount - 1; i >= 0; i--) {
      int triangle = candidates[i];
      if (taken[triangle]) {
        candidates[i] = candidates[--candidateCount];
        continue;
      }
      int added = newVertices(triangle);
      if (added == 0) {
        return triangle;
      }
      float facing = 0;
      for (int axis = 0; axis < 3; axis++) {
        facing += normals[3 * triangle + axis] * normalSum[axis] / normalLength;
      }
      float cost =
          added / (mates[triangle] < 0 ? 1f : 2f)
              + DISTANCE_WEIGHT * distance(triangle) / radius
              + FACING_WEIGHT * (1 - facing)
              + OPENNESS_WEIGHT * Math.min(freeNeighbors(triangle), 18);
      if (cost < min && vertexCount + added <= maxVertices) {
        min = cost;
        best = triangle;
      }
    }
    if (candidateCount > 0 || vertexCount + 4 > maxVertices) {
      return best;
    }
    int piece = nextOnCurve();
    return piece >= 0 && distance(piece) < Math.max(JOINING_RADII * radius, SMALL_RADIUS)
        ? piece
        : -1;
  }

  /** How many vertices a triangle and its mate would add. */
  private int newVertices(int triangle) {
    int count = 0;
    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      count += vertexMarks[corners[corner]] == mark ? 0 : 1;
    }
    int mate = mates[triangle];
    return mate < 0 || vertexMarks[corners[apexes[mate]]] == mark ? count : count + 1;
  }

  /** Pairs triangles of one paint whose longest side is the same. */
  private int[] findMates() {
    int[] found = new int[taken.length];
    Arrays.fill(found, -1);
    Map<Long, Integer> sides = new HashMap<>();
    for (int triangle = 0; triangle < found.length; triangle++) {
      long from = corners[Quads.next(apexes[triangle])];
      long to = corners[Quads.next(Quads.next(apexes[triangle]))];
      Integer mate = sides.remove(to << 32 | from);
      if (mate == null) {
        sides.put(from << 32 | to, triangle);
      } else if (paint(mate) == paint(triangle) && areLevel(mate, triangle)) {
        found[mate] = triangle;
        found[triangle] = mate;
      }
    }
    return found;
  }

  private boolean areLevel(int triangle, int other) {
    if (patch.hasGivenFaceNormals()) {
      return patch.givenFaceNormal(triangle) == patch.givenFaceNormal(other);
    }
    float cosine = 0;
    for (int axis = 0; axis < 3; axis++) {
      cosine += normals[3 * triangle + axis] * normals[3 * other + axis];
    }
    return cosine > (patch.isFaceted() ? FACETED_PAIR_COSINE : SMOOTH_PAIR_COSINE);
  }

  private int paint(int triangle) {
    return Math.min(patch.paints()[triangle], Patch.TEXTURED);
  }

  private float distance(int triangle) {
    return length(
        centers[3 * triangle] - centerSum[0] / memberCount,
        centers[3 * triangle + 1] - centerSum[1] / memberCount,
        centers[3 * triangle + 2] - centerSum[2] / memberCount);
  }

  private static float length(float x, float y, float z) {
    return (float) Math.sqrt(x * x + y * y + z * z);
  }

  private Cluster finish() {
    // Colour by colour and then the textured ones, each in the file's order.
    long[] keys = new long[memberCount];
    Arrays.setAll(keys, i -> (long) paint(members[i]) << 32 | members[i]);
    Arrays.sort(keys);
    int[] triangles = new int[memberCount];
    Arrays.setAll(triangles, i -> (int) keys[i]);
    int[] vertices = new int[vertexCount];
    int[] local = new int[3 * memberCount];
    int count = 0;
    for (int i = 0; i < local.length; i++) {

      int vertex = corners[3 * triangles[i / 3] + i % 3];
      while (local[i] < count && vertices[local[i]] != vertex) {
        local[i]++;
      }
      if (local[i] == count) {
        vertices[count++] = vertex;
      }
    }
    return new Cluster(patch, triangles, vertices, local);
  }
}
