package org.facet3d.importer.asset;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.facet3d.importer.model.Surface;

/** Equal for surfaces that look the same while they stand still. */
record SurfaceKey(int material, IntBuffer indices, List<IntBuffer> attributes) {
  static List<SurfaceKey> listOf(List<Surface> surfaces) {
    return surfaces.stream().map(SurfaceKey::of).toList();
  }

  int triangleCount() {
    return indices.capacity() / 3;
  }

  /**
   * A FloatBuffer hashes only whole parts, so all small meshes would collide. Adding 0 drops -0.
   */
  static IntBuffer bitsOf(float[] values) {
    int[] bits = new int[values.length];
    Arrays.setAll(bits, i -> Float.floatToIntBits(values[i] + 0f));
    return IntBuffer.wrap(bits);
  }

  private static SurfaceKey of(Surface surface) {
    return new SurfaceKey(
        surface.material(),
        IntBuffer.wrap(surface.indices()),
        Stream.of(surface.positions(), surface.normals(), surface.uvs(), surface.colors())
            .map(SurfaceKey::bitsOf)
            .toList());
  }
}
