package org.facet3d.importer.asset.edges;

import static org.facet3d.importer.asset.edges.HalfEdges.next;
import static org.facet3d.importer.asset.edges.HalfEdges.previous;

import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Finds the edges that only cut polygons into triangles. The squarest pairs of triangles become
 * quads first. A skewed pair does only where it carries on a mesh of quads, so that a mesh of true
 * triangles keeps all its edges.
 */
final class Diagonals {
  /** A quad's skew is the mean cosine of its corners: 0.5 for two equilateral triangles. */
  private static final double MAX_SKEW_ALONE = 0.3;

  private static final double MAX_SKEW = 0.9;

  /** What a pair's cost loses when the file has its triangles together, as exporters leave them. */
  private static final double TOGETHER_BONUS = 0.25;

  /** A quad that stands alone may fold by 30 degrees. */
  private static final double MIN_BEND_ALONE = 0.866;

  /** Half a degree. */
  static final double FLAT_COSINE = 0.99996;

  private static final int GROWING_PASSES = 6;

  private final HalfEdges mesh;
  private final boolean[] diagonals;
  private final boolean[] paired;
  private final Vector3d[] rim = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};
  private final Vector3d normal = new Vector3d();
  private final Vector3d turn = new Vector3d();

  private Diagonals(HalfEdges mesh) {
    this.mesh = mesh;
    diagonals = new boolean[mesh.mates.length];
    paired = new boolean[mesh.areas.length];
  }

  /** Whether each side is a diagonal. */
  static boolean[] of(HalfEdges mesh, boolean[] creases) {
    Diagonals finder = new Diagonals(mesh);
    finder.findChords(creases);
    finder.findQuads(creases);
    return finder.diagonals;
  }

  /** Finds the edges that cross a flat face from rim to rim, however many sides it has. */
  private void findChords(boolean[] creases) {
    boolean[] onRim = new boolean[mesh.vertices.placeCount];
    for (int side = 0; side < creases.length; side++) {
      onRim[mesh.place(side)] |= creases[side];
    }
    for (int side = 0; side < creases.length; side++) {
      int mate = mesh.mates[side];
      if (mate > side
          && onRim[mesh.place(side)]
          && onRim[mesh.place(mate)]
          && mesh.bend(side, mate) > FLAT_COSINE) {
        pair(side);
      }
    }
  }

  private void findQuads(boolean[] creases) {
    long[] candidates = new long[creases.length / 2];
    float[] skews = new float[creases.length];
    int count = 0;
    for (int side = 0; side < creases.length; side++) {
      int mate = mesh.mates[side];
      if (mate > side && !creases[side] && isFree(side)) {
        skews[side] = (float) skew(side);
        boolean together = Math.abs(mesh.numberInPart[side / 3] - mesh.numberInPart[mate / 3]) == 1;
        double cost = skews[side] + 2 - mesh.bend(side, mate) - (together ? TOGETHER_BONUS : 0);
        if (skews[side] < MAX_SKEW) {
          candidates[count++] = (long) (cost * (1 << 10)) << 32 | side;
        }
      }
    }
    Arrays.sort(candidates, 0, count);
    for (int pass = 0; pass < GROWING_PASSES; pass++) {
      for (int i = 0; i < count; i++) {
        int side = (int) candidates[i];
        if (isFree(side) && (pass == 0 ? standsAlone(side, skews[side]) : carriesOn(side))) {
          pair(side);
        }
      }
    }
  }

  private boolean standsAlone(int side, double skew) {
    return skew < MAX_SKEW_ALONE && mesh.bend(side, mesh.mates[side]) > MIN_BEND_ALONE;
  }

  /** Whether at least two sides of the quad round an edge border on other quads. */
  private boolean carriesOn(int side) {
    int mate = mesh.mates[side];
    int quads = 0;
    for (int border : new int[] {next(side), previous(side), next(mate), previous(mate)}) {
      quads += mesh.mates[border] >= 0 && paired[mesh.mates[border] / 3] ? 1 : 0;
    }
    return quads >= 2;
  }

  private boolean isFree(int side) {
    return !paired[side / 3] && !paired[mesh.mates[side] / 3];
  }

  private void pair(int side) {
    int mate = mesh.mates[side];
    diagonals[side] = true;
    diagonals[mate] = true;
    paired[side / 3] = true;
    paired[mate / 3] = true;
  }

  /** The skew of the quad round an edge, or 1 if it is not convex. */
  private double skew(int side) {
    int mate = mesh.mates[side];
    mesh.along(next(side), rim[0]).normalize();
    mesh.along(previous(side), rim[1]).normalize();
    mesh.along(next(mate), rim[2]).normalize();
    mesh.along(previous(mate), rim[3]).normalize();
    mesh.normal(side, normal).add(mesh.normal(mate, turn));
    double sum = 0;
    for (int corner = 0; corner < rim.length; corner++) {
      Vector3d after = rim[(corner + 1) % rim.length];
      if (rim[corner].cross(after, turn).dot(normal) <= 0) {
        return 1;
      }
      sum += Math.abs(rim[corner].dot(after));
    }
    return sum / rim.length;
  }
}
