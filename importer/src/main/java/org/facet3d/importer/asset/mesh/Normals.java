package org.facet3d.importer.asset.mesh;

import java.util.Arrays;
import java.util.Optional;
import org.facet3d.engine.Shading;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.model.TupleTable;
import org.joml.Vector3d;

/** Decides whether a part is lit by vertex normals, and makes them where the file has none. */
public final class Normals {
  /** A file's normal within about two degrees of its triangle's adds nothing. */
  private static final double FLAT_COSINE = 0.9994;

  /** A made normal over 25 degrees from its triangle's rounds off an edge that was meant. */
  private static final double MELTED_COSINE = 0.906;

  private static final double MAX_MELTED_AREA = 0.1;

  private Normals() {}

  /** Each vertex's normal as three biased bytes in an int, or nothing if the part is faceted. */
  public static Optional<int[]> of(Part part, int[] positions, Optional<Shading> wanted) {
    if (wanted.filter(shading -> shading != Shading.SMOOTH).isPresent()) {
      return Optional.empty();
    }
    boolean given = part.normals().length > 0;
    double[] normals = given ? part.normals() : areaWeighted(part, positions);
    // Made normals would not follow a morph, as those of the faces do.
    boolean morphs = !part.surface().morphTargets().isEmpty();
    boolean faceted =
        given
            ? fractionOfAreaBent(part, normals, FLAT_COSINE) < 1e-6
            : wanted.isEmpty()
                && (morphs || fractionOfAreaBent(part, normals, MELTED_COSINE) > MAX_MELTED_AREA);
    return faceted ? Optional.empty() : Optional.of(pack(part, positions, normals));
  }

  /** The normals of a part that must not be faceted. */
  static int[] smooth(Part part, int[] positions) {
    return pack(part, positions, Arrays.copyOf(part.normals(), positions.length));
  }

  private static double[] areaWeighted(Part part, int[] positions) {
    TupleTable places = new TupleTable(3);
    int[] placeOf = new int[part.vertexCount()];
    for (int vertex = 0; vertex < placeOf.length; vertex++) {
      placeOf[vertex] = places.numberOf(positions, 3 * vertex);
    }
    double[] sums = new double[3 * places.size()];
    Vector3d face = new Vector3d();
    for (int i = 0; i < part.indices().length; i++) {
      if (i % 3 == 0) {
        faceNormal(part, i, face);
      }
      for (int axis = 0; axis < 3; axis++) {
        sums[3 * placeOf[part.indices()[i]] + axis] += face.get(axis);
      }
    }
    double[] normals = new double[positions.length];
    for (int vertex = 0; vertex < placeOf.length; vertex++) {
      System.arraycopy(sums, 3 * placeOf[vertex], normals, 3 * vertex, 3);
    }
    return normals;
  }

  /** The share of the area in triangles with a corner's normal further from theirs than this. */
  private static double fractionOfAreaBent(Part part, double[] normals, double cosine) {
    Vector3d face = new Vector3d();
    Vector3d normal = new Vector3d();
    double total = Double.MIN_NORMAL;
    double bent = 0;
    for (int first = 0; first < part.indices().length; first += 3) {
      double area = faceNormal(part, first, face).length();
      total += area;
      for (int corner = first; corner < first + 3; corner++) {
        AssetSpace.load(normals, part.indices()[corner], normal);
        if (normal.dot(face) < cosine * area * normal.length()) {
          bent += area;
          break;
        }
      }
    }
    return bent / total;
  }

  private static int[] pack(Part part, int[] positions, double[] normals) {
    int[] packed = new int[part.vertexCount()];
    double[] made = null;
    Vector3d normal = new Vector3d();
    for (int vertex = 0; vertex < packed.length; vertex++) {
      if (AssetSpace.load(normals, vertex, normal).lengthSquared() == 0) {
        made = made == null ? areaWeighted(part, positions) : made;
        AssetSpace.load(made, vertex, normal);
      }
      packed[vertex] = stored(normal);
    }
    return packed;
  }

  /** The direction of a vector as three biased bytes. */
  public static int stored(Vector3d normal) {
    double scale = AssetFormat.NORMAL_LENGTH / Math.max(normal.length(), Double.MIN_NORMAL * 256);
    int packed = 0;
    for (int axis = 0; axis < 3; axis++) {
      packed |= ((int) Math.round(normal.get(axis) * scale) + AssetFormat.NORMAL_BIAS) << 8 * axis;
    }
    return packed;
  }

  /** The normal of the triangle at an index, as long as twice its area. */
  private static Vector3d faceNormal(Part part, int first, Vector3d into) {
    double[] p = part.positions();
    int a = 3 * part.indices()[first];
    int b = 3 * part.indices()[first + 1];
    int c = 3 * part.indices()[first + 2];
    return into.set(p[b] - p[a], p[b + 1] - p[a + 1], p[b + 2] - p[a + 2])
        .cross(p[c] - p[a], p[c + 1] - p[a + 1], p[c + 2] - p[a + 2]);
  }
}
