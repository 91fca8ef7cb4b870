package org.facet3d.importer.simplify;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.facet3d.importer.Natives;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** The calls into meshoptimizer. */
public final class Collapser {
  /** Marks a vertex that must stay. */
  public static final byte LOCKED = MeshOptimizer.meshopt_SimplifyVertex_Lock;

  /** Marks a vertex that may only move along the seam that it lies on. */
  public static final byte SEAM = MeshOptimizer.meshopt_SimplifyVertex_Protect;

  private static final int POSITION_BYTES = 3 * Float.BYTES;

  /** One of meshoptimizer's ways to reduce; returns the number of indices written. */
  private interface Call {
    long run(IntBuffer result, IntBuffer indices, FloatBuffer positions);
  }

  static {
    Natives.load(MeshOptimizer.class);
  }

  private Collapser() {}

  /**
   * Collapses edges, least harmful first. The topology may stop it short of the target. The call is
   * "sparse" because vertices that welding left unused would count as seams. Crossing seams also
   * frees the vertices where several sheets meet, and drops small loose parts.
   */
  static int[] collapse(
      Soup soup, int[] triangles, Traits traits, int target, boolean crossesSeams) {
    float[] ones = new float[traits.width];
    Arrays.fill(ones, 1);
    FloatBuffer values = copy(traits.values);
    FloatBuffer weights = copy(ones);
    try {
      return call(
          soup.positions,
          triangles,
          (result, indices, positions) ->
              MeshOptimizer.meshopt_simplifyWithAttributes(
                  result,
                  indices,
                  positions,
                  soup.vertexCount(),
                  POSITION_BYTES,
                  values,
                  (long) traits.width * Float.BYTES,
                  weights,
                  null,
                  Math.min(3L * target, triangles.length),
                  Float.MAX_VALUE,
                  MeshOptimizer.meshopt_SimplifySparse
                      | (crossesSeams
                          ? MeshOptimizer.meshopt_SimplifyPermissive
                              | MeshOptimizer.meshopt_SimplifyPrune
                          : 0),
                  null));
    } finally {
      MemoryUtil.memFree(values);
      MemoryUtil.memFree(weights);
    }
  }

  /**
   * Collapses edges, and drops loose parts, for as long as the surface strays by at most an error.
   *
   * @param traits the same number of weighted attributes for each vertex
   * @param locks for each vertex, 0 or its marks
   * @param reached takes the error of the result
   */
  public static int[] collapseWithin(
      float[] places, int[] triangles, float[] traits, byte[] locks, float error, float[] reached) {
    float[] ones = new float[traits.length / locks.length];
    Arrays.fill(ones, 1);
    FloatBuffer values = copy(traits);
    FloatBuffer weights = copy(ones);
    FloatBuffer outcome = copy(reached);
    ByteBuffer marks = MemoryUtil.memAlloc(locks.length).put(locks).flip();
    try {
      int[] kept =
          call(
              places,
              triangles,
              (result, indices, positions) ->
                  MeshOptimizer.meshopt_simplifyWithAttributes(
                      result,
                      indices,
                      positions,
                      locks.length,
                      POSITION_BYTES,
                      values,
                      (long) ones.length * Float.BYTES,
                      weights,
                      marks,
                      0,
                      error,
                      MeshOptimizer.meshopt_SimplifySparse
                          | MeshOptimizer.meshopt_SimplifyErrorAbsolute
                          | MeshOptimizer.meshopt_SimplifyPermissive
                          | MeshOptimizer.meshopt_SimplifyPrune,
                      outcome));
      outcome.get(reached);
      return kept;
    } finally {
      List.of(values, weights, outcome).forEach(MemoryUtil::memFree);
      MemoryUtil.memFree(marks);
    }
  }

  /** Collapses edges and moves the vertices that remain to where they best fit what was removed. */
  static int[] collapseAndMove(float[] places, int[] triangles, float[] colors, int target) {
    FloatBuffer values = copy(colors);
    FloatBuffer weights = copy(new float[] {1, 1, 1});
    try {
      return call(
          places,
          triangles,
          (result, indices, positions) -> {
            long count =
                MeshOptimizer.meshopt_simplifyWithUpdate(
                    result.put(0, triangles),
                    positions,
                    places.length / 3,
                    POSITION_BYTES,
                    values,
                    POSITION_BYTES,
                    weights,
                    null,
                    Math.min(3L * target, triangles.length),
                    Float.MAX_VALUE,
                    0,
                    null);
            positions.get(0, places);
            return count;
          });
    } finally {
      MemoryUtil.memFree(values);
      MemoryUtil.memFree(weights);
    }
  }

  /**
   * Merges the vertices in each cell of a grid, whatever joins them. It never exceeds the target.
   */
  static int[] cluster(float[] places, int[] triangles, int target) {
    return call(
        places,
        triangles,
        (result, indices, positions) ->
            MeshOptimizer.meshopt_simplifySloppy(
                result,
                indices,
                positions,
                places.length / 3,
                POSITION_BYTES,
                null,
                Math.min(3L * target, triangles.length),
                1, // The coarsest grid tried has 1 over this error cells along a side.
                null));
  }

  private static int[] call(float[] places, int[] triangles, Call call) {
    for (int vertex : triangles) {
      Objects.checkIndex(vertex, places.length / 3); // Native code would not.
    }
    IntBuffer indices = MemoryUtil.memAllocInt(triangles.length + 1).put(triangles).flip();
    IntBuffer result = MemoryUtil.memAllocInt(triangles.length + 1).limit(triangles.length);
    FloatBuffer positions = copy(places);
    try {
      int[] kept = new int[(int) call.run(result, indices, positions)];
      result.get(kept);
      return kept;
    } finally {
      MemoryUtil.memFree(indices);
      MemoryUtil.memFree(result);
      MemoryUtil.memFree(positions);
    }
  }

  /** One more than needed, since C may refuse to allocate nothing. */
  private static FloatBuffer copy(float[] values) {
    return MemoryUtil.memAllocFloat(values.length + 1).put(values).flip();
  }
}
