package org.facet3d.importer.asset;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.facet3d.engine.Scene;
import org.facet3d.math.Fixed;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * The unlit picture of a soup by casting rays in doubles: an answer that owes the engine nothing.
 */
record RayCaster(
    int width,
    int height,
    int[] position,
    int yaw,
    int pitch,
    int roll,
    int near,
    int orthographicHeight) {
  /** Where a pixel may be sampled and still count as right, in pixels from its centre. */
  private static final double[] SLACK = {0, -0.12, 0.12, -0.3, 0.3};

  void aim(Scene scene) {
    scene.camera().setPosition(position[0], position[1], position[2]);
    scene.camera().setDirection(yaw, pitch, roll);
    scene.camera().setNear(near);
    if (orthographicHeight > 0) {
      scene.camera().setOrthographic(orthographicHeight);
    }
  }

  /** Fails if more than this many pixels show what no ray within a third of a pixel sees. */
  void assertShows(Soup soup, int[] pixels, int maxWrong) {
    double radians = 2 * Math.PI / Fixed.TURN;
    Matrix3d axes = new Matrix3d().rotationYXZ(yaw * radians, pitch * radians, roll * radians);
    int wrong = 0;
    for (int i = 0; i < pixels.length; i++) {
      boolean seen = false;
      for (int sample = 0; sample < SLACK.length * SLACK.length && !seen; sample++) {
        int row = i / width;
        double x = i % width + 0.5 + SLACK[sample % SLACK.length];
        double y = row + 0.5 + SLACK[sample / SLACK.length];
        seen = cast(soup, axes, 2 * (x - width / 2.0) / height, 1 - 2 * y / height) == pixels[i];
      }
      wrong += seen ? 0 : 1;
    }
    assertTrue(wrong <= maxWrong, wrong + " wrong pixels from " + this);
  }

  private int cast(Soup soup, Matrix3d axes, double x, double y) {
    Vector3d origin = new Vector3d(position[0], position[1], position[2]);
    double tangent = orthographicHeight > 0 ? 0 : Math.tan(Math.PI / 8);
    origin.add(new Vector3d(x, y, 0).mul(orthographicHeight / 2.0).mul(axes)).div(Fixed.ONE);
    Vector3d direction = new Vector3d(x * tangent, y * tangent, -1).mul(axes);
    origin.fma((double) near / Fixed.ONE, direction);
    double nearest = Double.MAX_VALUE;
    int color = 0;
    Vector3d a = new Vector3d();
    Vector3d b = new Vector3d();
    Vector3d c = new Vector3d();
    for (Soup.Group group : soup.groups) {
      float[] p = group.positions();
      for (int i = 0; i < p.length; i += 9) {
        a.set(p[i], p[i + 1], p[i + 2]);
        b.set(p[i + 3], p[i + 4], p[i + 5]);
        c.set(p[i + 6], p[i + 7], p[i + 8]);
        double distance =
            group.doubleSided()
                ? Intersectiond.intersectRayTriangle(origin, direction, a, b, c, 1e-15)
                : Intersectiond.intersectRayTriangleFront(origin, direction, a, b, c, 1e-15);
        if (distance > 0 && distance < nearest) {
          nearest = distance;
          Vector3d hit = new Vector3d(origin).fma(distance, direction);
          color =
              group.image() == null
                  ? group.rgb()
                  : texel(group, i / 9 * 6, hit.sub(a), b.sub(a), c.sub(a));
        }
      }
    }
    return color;
  }

  private static int texel(Soup.Group group, int first, Vector3d hit, Vector3d toB, Vector3d toC) {
    Vector3d fractions = hit.mul(new Matrix3d(toB, toC, new Vector3d(toB).cross(toC)).invert());
    float[] uv = group.uvs();
    int[] sizes = {group.image().getWidth(), group.image().getHeight()};
    int[] texel = new int[2];
    for (int axis = 0; axis < 2; axis++) {
      double start = uv[first + axis];
      double value =
          start
              + fractions.x * (uv[first + 2 + axis] - start)
              + fractions.y * (uv[first + 4 + axis] - start);
      texel[axis] = Math.floorMod((int) Math.floor(value * sizes[axis]), sizes[axis]);
    }
    return group.image().getRGB(texel[0], texel[1]) & 0xFFFFFF;
  }
}
