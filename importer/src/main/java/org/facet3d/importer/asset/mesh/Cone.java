package org.facet3d.importer.asset.mesh;

import java.util.ArrayList;
import java.util.List;
import org.facet3d.engine.asset.AssetFormat;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The eye positions from which none of a cluster's fronts, or none of its backs, can be seen.
 *
 * @param axis the middle of the triangles' normals, 128 long
 * @param sine of the widest angle from the axis to a normal, in 128ths
 * @param front how far behind the box's centre, along the axis, all the triangles' planes are ahead
 * @param back the same on the other side
 */
public record Cone(int[] axis, int sine, int front, int back) {
  private static final Cone NONE = new Cone(new int[3], AssetFormat.NO_CONE, 0, 0);

  /** Wider cones almost never reject, and their apexes run far away. */
  private static final double MIN_COSINE = 0.15;

  private static final int FITTING_STEPS = 12;

  private record Plane(Vector3dc normal, double height) {}

  public static Cone of(Cluster cluster, int[] center) {
    List<Plane> planes = planes(cluster, new Vector3d(center[0], center[1], center[2]));
    Vector3d direction = new Vector3d();
    planes.forEach(plane -> direction.add(plane.normal()));
    if (direction.length() < 1e-6) {
      return NONE;
    }
    // Leaning again and again towards the worst normal approaches the narrowest cone.
    direction.normalize();
    for (int step = 0; step < FITTING_STEPS; step++) {
      direction.fma(1.0 / (step + 4), widest(planes, direction)).normalize();
    }
    int[] axis = new int[3];
    for (int i = 0; i < 3; i++) {
      axis[i] = (int) Math.round(direction.get(i) * Byte.MAX_VALUE);
    }
    Vector3d stored = new Vector3d(axis[0], axis[1], axis[2]).div(128);
    double cosine = widest(planes, stored).dot(stored) / stored.length();
    if (cosine < MIN_COSINE) {
      return NONE;
    }
    double front = 0;
    double back = 0;
    for (Plane plane : planes) {
      double crossing = plane.height() / plane.normal().dot(stored);
      front = Math.max(front, -crossing);
      back = Math.max(back, crossing);
    }
    if (Math.max(front, back) >= 0xFFFF) {
      return NONE;
    }
    double sine = Math.sqrt(Math.max(0, 1 - cosine * cosine)) * stored.length();
    return new Cone(axis, (int) Math.ceil(128 * sine + 0.5), (int) front + 1, (int) back + 1);
  }

  private static Vector3dc widest(List<Plane> planes, Vector3dc direction) {
    Vector3dc widest = planes.get(0).normal();
    for (Plane plane : planes) {
      widest = plane.normal().dot(direction) < widest.dot(direction) ? plane.normal() : widest;
    }
    return widest;
  }

  private static List<Plane> planes(Cluster cluster, Vector3dc center) {
    List<Plane> planes = new ArrayList<>();
    for (int first = 0; first < cluster.corners().length; first += 3) {
      Vector3d a = cluster.point(first);
      Vector3d normal = cluster.normal(first);
      if (normal.lengthSquared() > 0) {
        normal.normalize();
        planes.add(new Plane(normal, a.sub(center).dot(normal)));
      }
    }
    return planes;
  }
}
