package org.facet3d.importer.asset.edges;

import java.util.Arrays;
import java.util.List;
import org.facet3d.importer.asset.mesh.AssetSpace;
import org.facet3d.importer.asset.mesh.Cluster;
import org.facet3d.importer.asset.mesh.Vertices;
import org.facet3d.importer.model.TupleTable;
import org.joml.Vector3d;

/**
 * How the triangles of one part's clusters join, by place and so across seams. Side {@code 3 t + c}
 * runs from corner c of triangle t to its next, and triangles are numbered through the clusters.
 */
public final class HalfEdges {
  /** The mate of a side with no triangle beyond it. */
  static final int OPEN = -1;

  /** The mate of each side of a triangle with two corners in one place. */
  static final int COLLAPSED = -2;

  /** Where very many triangles meet at an edge, only this many are tried as its mate. */
  private static final int MAX_RIVALS = 8;

  final Vertices vertices;

  /** Per side, the part's vertex that it starts from. */
  final int[] starts;

  /** Per side, the one that runs the other way along the same edge. */
  final int[] mates;

  /** Per triangle, its cluster and its number in the part, which follows the file's order. */
  final int[] clusterOf;

  final int[] numberInPart;

  /** Per cluster, its first triangle. */
  final int[] firstTriangles;

  /** Per triangle, its unit normal, and twice its area in asset units. */
  private final float[] normals;

  final float[] areas;

  HalfEdges(Vertices vertices, List<Cluster> clusters) {
    this.vertices = vertices;
    int count = clusters.stream().mapToInt(cluster -> cluster.triangles().length).sum();
    starts = new int[3 * count];
    mates = new int[3 * count];
    clusterOf = new int[count];
    numberInPart = new int[count];
    firstTriangles = new int[clusters.size() + 1];
    normals = new float[3 * count];
    areas = new float[count];
    for (int number = 0; number < clusters.size(); number++) {
      Cluster cluster = clusters.get(number);
      int first = firstTriangles[number];
      for (int i = 0; i < cluster.corners().length; i++) {
        int triangle = cluster.triangles()[i / 3];
        starts[3 * first + i] =
            cluster.patch().sourceAt(triangle, cluster.vertices()[cluster.corners()[i]]);
        clusterOf[first + i / 3] = number;
        numberInPart[first + i / 3] = cluster.patch().origins()[triangle];
      }
      firstTriangles[number + 1] = first + cluster.triangles().length;
    }
    measure();
    join();
  }

  public static int next(int side) {
    return side % 3 == 2 ? side - 2 : side + 1;
  }

  static int previous(int side) {
    return side % 3 == 0 ? side + 2 : side - 1;
  }

  /** Whether a side stands for its edge, as just one of a pair does. */
  boolean isEdge(int side) {
    return mates[side] == OPEN || mates[side] > side;
  }

  /** The place that a side starts from. */
  int place(int side) {
    return vertices.places[starts[side]];
  }

  /** Where a side starts, in asset units. */
  Vector3d start(int side, Vector3d into) {
    int at = 3 * starts[side];
    return into.set(vertices.positions[at], vertices.positions[at + 1], vertices.positions[at + 2]);
  }

  /** The vector along a side. */
  Vector3d along(int side, Vector3d into) {
    int[] positions = vertices.positions;
    int at = 3 * starts[side];
    return start(next(side), into).sub(positions[at], positions[at + 1], positions[at + 2]);
  }

  /** The unit normal of a side's triangle, or zero if it has no area. */
  Vector3d normal(int side, Vector3d into) {
    int at = side - side % 3;
    return into.set(normals[at], normals[at + 1], normals[at + 2]);
  }

  /** The cosine of the angle by which the surface bends from one side's triangle to another's. */
  double bend(int side, int other) {
    int a = side - side % 3;
    int b = other - other % 3;
    if (areas[a / 3] == 0 || areas[b / 3] == 0) {
      return 1;
    }
    return normals[a] * normals[b]
        + normals[a + 1] * normals[b + 1]
        + normals[a + 2] * normals[b + 2];
  }

  /** Normals come from the file's own positions, since rounding tilts thin triangles. */
  private void measure() {
    double[] exact = vertices.part.positions();
    Vector3d corner = new Vector3d();
    Vector3d first = new Vector3d();
    Vector3d second = new Vector3d();
    for (int side = 0; side < starts.length; side += 3) {
      double area = along(side, first).cross(along(side + 1, second)).length();
      AssetSpace.load(exact, starts[side], corner);
      AssetSpace.load(exact, starts[side + 1], first).sub(corner);
      first.cross(AssetSpace.load(exact, starts[side + 2], second).sub(corner));
      if (area > 0 && first.normalize().isFinite()) {
        areas[side / 3] = (float) area;
        for (int axis = 0; axis < 3; axis++) {
          normals[side + axis] = (float) first.get(axis);
        }
      }
    }
  }

  /** Pairs each side with the opposite one of its material that bends least from it. */
  private void join() {
    TupleTable edges = new TupleTable(3);
    int[] key = new int[3];
    int[] latest = new int[starts.length];
    int[] earlier = new int[starts.length];
    Arrays.fill(latest, -1);
    for (int side = 0; side < starts.length; side++) {
      int from = place(side);
      int to = place(next(side));
      int third = place(previous(side));
      mates[side] = from == to || from == third || to == third ? COLLAPSED : OPEN;
      if (mates[side] == OPEN) {
        key[0] = Math.min(from, to);
        key[1] = Math.max(from, to);
        key[2] = vertices.part.pieceOf(starts[side]);
        int edge = edges.numberOf(key, 0);
        earlier[side] = latest[edge];
        latest[edge] = side;
      }
    }
    for (int side = starts.length - 1; side >= 0; side--) {
      int best = OPEN;
      int rival = mates[side] == OPEN ? earlier[side] : -1;
      for (int tried = 0; rival >= 0 && tried < MAX_RIVALS; tried++) {
        boolean fits = mates[rival] == OPEN && place(rival) != place(side);
        if (fits && (best == OPEN || bend(side, rival) > bend(side, best))) {
          best = rival;
        }
        rival = earlier[rival];
      }
      if (best != OPEN) {
        mates[side] = best;
        mates[best] = side;
      }
    }
  }
}
