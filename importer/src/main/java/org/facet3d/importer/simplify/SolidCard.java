package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.model.Surface;
import org.joml.Vector3d;

/**
 * An opaque polygon that stands for a cut-out card, which is several times dearer to fill. It has
 * the middle, spread, area and mean colour of what the card's texture leaves solid.
 */
final class SolidCard {
  private static final int SAMPLES_PER_SIDE = 8;

  private final List<Vector3d> points = new ArrayList<>();
  private final Vector3d normal = new Vector3d();
  private final Vector3d colorSum = new Vector3d();
  private double area;

  /** Takes the card's triangles in a part of a scenery. */
  private SolidCard(Scenery scenery, Scenery.Shown part, int[] triangles) {
    Surface surface = part.surface();
    int samples = SAMPLES_PER_SIDE * SAMPLES_PER_SIDE;
    for (int triangle : triangles) {
      Vector3d own = surface.areaNormal(triangle);
      normal.add(normal.dot(own) < 0 ? own.negate() : own);
      for (int sample = 0; sample < samples; sample++) {
        int row = sample / SAMPLES_PER_SIDE;
        float across = (sample % SAMPLES_PER_SIDE + 1 / 3f) / SAMPLES_PER_SIDE;
        float down = (row + 1 / 3f) / SAMPLES_PER_SIDE;
        // The half of the square that lies outside the triangle is folded into it.
        float second = across + down > 1 ? 1 - across : across;
        float third = across + down > 1 ? 1 - down : down;
        int argb = scenery.color(part.firstTriangle() + triangle, second, third);
        if (argb >>> 24 >= 255 * part.material().alphaCutoff()) {
          points.add(
              surface
                  .corner(triangle, 0)
                  .mul(1 - second - third)
                  .fma(second, surface.corner(triangle, 1))
                  .fma(third, surface.corner(triangle, 2)));
          colorSum.add(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF);
          area += own.length() / 2 / samples;
        }
      }
    }
  }

  /** A surface of some material with a polygon for each card that is not all but clear. */
  static Surface surfaceOf(
      Scenery scenery, Scenery.Shown part, List<int[]> cards, int corners, int material) {
    float[] positions = new float[3 * corners * cards.size()];
    float[] colors = new float[4 * corners * cards.size()];
    IntStream.Builder indices = IntStream.builder();
    for (int i = 0; i < cards.size(); i++) {
      if (new SolidCard(scenery, part, cards.get(i))
          .write(corners * i, corners, positions, colors)) {
        for (int corner = 1; corner < corners - 1; corner++) {
          indices.add(corners * i).add(corners * i + corner).add(corners * i + corner + 1);
        }
      }
    }
    float[] none = {};
    int[] triangles = indices.build().toArray();
    return new Surface(material, triangles, positions, none, none, colors).withIndices(triangles);
  }

  /** Stretches a regular polygon by the Cholesky factor of the points' covariance. */
  private boolean write(int first, int corners, float[] positions, float[] colors) {
    Vector3d middle = points.stream().reduce(new Vector3d(), Vector3d::add).div(points.size());
    Vector3d right =
        new Vector3d().setComponent(normal.minComponent(), 1).cross(normal).normalize();
    Vector3d up = normal.normalize().cross(right, new Vector3d());
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (Vector3d point : points) {
      double x = point.sub(middle).dot(right);
      double y = point.dot(up);
      xx += x * x;
      xy += x * y;
      yy += y * y;
    }
    double regularArea = corners / 2.0 * Math.sin(2 * Math.PI / corners);
    double size = Math.sqrt(area / regularArea / Math.sqrt(xx * yy - xy * xy));
    if (points.size() < 3 || !Double.isFinite(size)) {
      return false;
    }
    for (int corner = 0; corner < corners; corner++) {
      double cos = size * Math.cos(2 * Math.PI * corner / corners);
      double sin = size * Math.sin(2 * Math.PI * corner / corners);
      Vector3d point =
          new Vector3d(middle)
              .fma(Math.sqrt(xx) * cos, right)
              .fma((xy * cos + Math.sqrt(xx * yy - xy * xy) * sin) / Math.sqrt(xx), up);
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * (first + corner) + axis] = (float) point.get(axis);
        colors[4 * (first + corner) + axis] =
            (float) Srgb.toLinear(colorSum.get(axis) / points.size() / 255);
      }
      colors[4 * (first + corner) + 3] = 1;
    }
    return true;
  }
}
