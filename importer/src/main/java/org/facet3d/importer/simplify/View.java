package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.facet3d.importer.model.Material;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Which triangle of a scenery each pixel shows, from far away in one direction. Glass shows none.
 */
final class View {
  static final int NOTHING = -1;

  /** Pixels across the frame's sphere: about as many as a small panel gives it. */
  static final int SIDE = 256;

  /** In pixels: what lies no further than this behind a surface counts as part of it. */
  private static final float CLOSE_BEHIND = 0.1f;

  /** A face whose depth changes by more than this for each pixel is too edge-on to judge. */
  private static final float STEEPEST = 2.5f;

  /** Row by row, a triangle or {@link #NOTHING}. */
  final int[] shown = new int[SIDE * SIDE];

  /** Per vertex, its column and row, and its inverse depth in pixels. */
  final float[] projected;

  private final Scenery scenery;

  /** Right, down, and towards the eye. */
  private final Vector3fc[] axes;

  /** Per pixel, how far what it shows lies towards the eye. */
  private final float[] heights = new float[SIDE * SIDE];

  /** The fractions of a triangle's second and third corners at the point that was last located. */
  private float second;

  private float third;

  View(Scenery scenery, Vector3fc towardsEye) {
    this.scenery = scenery;
    Vector3f right =
        (Math.abs(towardsEye.y()) > 0.99f ? new Vector3f(0, 0, 1) : new Vector3f(0, 1, 0))
            .cross(towardsEye)
            .normalize();
    axes = new Vector3fc[] {right, right.cross(towardsEye, new Vector3f()), towardsEye};
    float[] at = scenery.positions;
    projected = new float[at.length];
    for (int axis = 0; axis < 3; axis++) {
      float x = axes[axis].x();
      float y = axes[axis].y();
      float z = axes[axis].z();
      for (int i = 0; i < at.length; i += 3) {
        projected[i + axis] = (1 + x * at[i] + y * at[i + 1] + z * at[i + 2]) * (SIDE / 2f);
      }
    }
    Arrays.fill(shown, NOTHING);
    Arrays.fill(heights, Float.NEGATIVE_INFINITY);
    for (Scenery.Shown part : scenery.parts) {
      int end =
          part.material().alpha() == Material.Alpha.BLEND
              ? 0
              : part.firstTriangle() + part.surface().triangleCount();
      for (int triangle = part.firstTriangle(); triangle < end; triangle++) {
        if (area(triangle) > 0) {
          fill(triangle, part.material());
        }
      }
    }
  }

  /** The six ways along the axes, followed by so many more that are spread over all directions. */
  static List<Vector3f> directions(int more) {
    List<Vector3f> directions = new ArrayList<>();
    for (int way = 0; way < 6; way++) {
      directions.add(new Vector3f().setComponent(way / 2, way % 2 == 0 ? 1 : -1));
    }
    for (int i = 0; i < more; i++) {
      double height = 1 - (2 * i + 1.0) / more;
      double goldenTurns = i * Math.PI * (3 - Math.sqrt(5));
      double across = Math.sqrt(1 - height * height);
      directions.add(
          new Vector3f(
              (float) (across * Math.cos(goldenTurns)),
              (float) height,
              (float) (across * Math.sin(goldenTurns))));
    }
    return directions;
  }

  /** The pixels that a triangle would cover if nothing hid it; none if its back is culled. */
  float area(int triangle) {
    Scenery.Shown part = scenery.partOf(triangle);
    float front = (part.mirrored() ? 0.5f : -0.5f) * twiceSignedArea(triangle);
    return part.material().doubleSided() ? Math.abs(front) : Math.max(front, 0);
  }

  /** The unlit colour of a pixel that shows a triangle, as 0xAARRGGBB. */
  int color(int pixel) {
    int row = pixel / SIDE;
    locate(shown[pixel], pixel % SIDE + 0.5f, row + 0.5f);
    return scenery.color(shown[pixel], Math.max(0, second), Math.max(0, third));
  }

  /** Where in the scenery a pixel that shows a triangle lies. */
  Vector3f pointAt(int pixel, Vector3f into) {
    int row = pixel / SIDE;
    return into.set(axes[0])
        .mul((pixel % SIDE + 0.5f) * 2 / SIDE - 1)
        .fma((row + 0.5f) * 2 / SIDE - 1, axes[1])
        .fma(heights[pixel] * 2 / SIDE - 1, axes[2]);
  }

  /** Whether a point within the frame's sphere lies before all that is shown. */
  boolean looksThrough(Vector3fc point) {
    int column = Math.min(SIDE - 1, (int) ((1 + point.dot(axes[0])) * (SIDE / 2f)));
    int row = Math.min(SIDE - 1, (int) ((1 + point.dot(axes[1])) * (SIDE / 2f)));
    return (1 + point.dot(axes[2])) * (SIDE / 2f) > heights[row * SIDE + column];
  }

  /** Whether a triangle's middle is in plain sight, although it may be too small for a pixel. */
  boolean showsMiddleOf(int triangle) {
    if (area(triangle) == 0) {
      return false;
    }
    float x = middle(triangle, 0);
    float y = middle(triangle, 1);
    float own = middle(triangle, 2);
    int other =
        x < 0 || y < 0 || x >= SIDE || y >= SIDE ? NOTHING : shown[((int) y) * SIDE + (int) x];
    return (other == NOTHING || own >= heightAt(other, x, y) - CLOSE_BEHIND)
        && Math.abs(heightAt(triangle, x + 1, y) - own)
                + Math.abs(heightAt(triangle, x, y + 1) - own)
            < STEEPEST;
  }

  private void fill(int triangle, Material material) {
    int a = 3 * scenery.indices[3 * triangle];
    int b = 3 * scenery.indices[3 * triangle + 1];
    int c = 3 * scenery.indices[3 * triangle + 2];
    float[] at = projected;
    int left = firstPixel(at[a], at[b], at[c]);
    int right = lastPixel(at[a], at[b], at[c]);
    int top = firstPixel(at[a + 1], at[b + 1], at[c + 1]);
    int bottom = left > right ? -1 : lastPixel(at[a + 1], at[b + 1], at[c + 1]);
    if (top > bottom) {
      return;
    }
    float scale = 1 / twiceSignedArea(triangle);
    float secondStep = (at[c + 1] - at[a + 1]) * scale;
    float thirdStep = (at[a + 1] - at[b + 1]) * scale;
    float min = material.alpha() == Material.Alpha.CUT_OUT ? 255 * material.alphaCutoff() : 0;
    for (int y = top; y <= bottom; y++) {
      locate(triangle, left + 0.5f, y + 0.5f);
      float s = second;
      float t = third;
      for (int pixel = y * SIDE + left;
          pixel <= y * SIDE + right;
          pixel++, s += secondStep, t += thirdStep) {
        // A little overlap, so that rounding opens no pinhole to what lies within.
        if (s < -1e-3f || t < -1e-3f || s + t > 1.001f) {
          continue;
        }
        float own = at[a + 2] + s * (at[b + 2] - at[a + 2]) + t * (at[c + 2] - at[a + 2]);
        if (own > heights[pixel] && (min == 0 || scenery.color(triangle, s, t) >>> 24 >= min)) {
          heights[pixel] = own;
          shown[pixel] = triangle;
        }
      }
    }
  }

  private static int firstPixel(float a, float b, float c) {
    float min = a < b ? a : b;
    return Math.max(0, (int) ((c < min ? c : min) + 0.4999f));
  }

  private static int lastPixel(float a, float b, float c) {
    float max = a > b ? a : b;
    return Math.min(SIDE, (int) ((c > max ? c : max) + 0.5f)) - 1;
  }

  private float heightAt(int triangle, float x, float y) {
    locate(triangle, x, y);
    float first = corner(triangle, 0, 2);
    return first
        + second * (corner(triangle, 1, 2) - first)
        + third * (corner(triangle, 2, 2) - first);
  }

  private void locate(int triangle, float x, float y) {
    float firstX = corner(triangle, 0, 0);
    float firstY = corner(triangle, 0, 1);
    float scale = 1 / twiceSignedArea(triangle);
    second =
        ((x - firstX) * (corner(triangle, 2, 1) - firstY)
                - (y - firstY) * (corner(triangle, 2, 0) - firstX))
            * scale;
    third =
        ((y - firstY) * (corner(triangle, 1, 0) - firstX)
                - (x - firstX) * (corner(triangle, 1, 1) - firstY))
            * scale;
  }

  private float twiceSignedArea(int triangle) {
    int a = 3 * scenery.indices[3 * triangle];
    int b = 3 * scenery.indices[3 * triangle + 1];
    int c = 3 * scenery.indices[3 * triangle + 2];
    float[] at = projected;
    return (at[b] - at[a]) * (at[c + 1] - at[a + 1]) - (at[c] - at[a]) * (at[b + 1] - at[a + 1]);
  }

  private float middle(int triangle, int axis) {
    return (corner(triangle, 0, axis) + corner(triangle, 1, axis) + corner(triangle, 2, axis)) / 3;
  }

  /** A corner's column, row or inverse depth. */
  float corner(int triangle, int corner, int axis) {
    return projected[3 * scenery.indices[3 * triangle + corner] + axis];
  }
}
