package org.facet3d.importer.read.gltf;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.facet3d.importer.Natives;
import org.facet3d.importer.read.io.Json;
import org.facet3d.importer.read.io.Limits;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Unpacks a glTF buffer view that meshoptimizer compressed, as gltfpack writes them. */
final class GltfMeshopt {
  static final List<String> EXTENSIONS =
      List.of("KHR_meshopt_compression", "EXT_meshopt_compression");

  private GltfMeshopt() {}

  /** How a buffer view is compressed, if it is. */
  static Optional<Json> of(Json view) {
    return EXTENSIONS.stream().map(view::extension).filter(Json::exists).findFirst();
  }

  static long decodedBytes(Json view) {
    long bytes = (long) view.get("count").count() * view.get("byteStride").count();
    Limits.FILE_BYTES.check(bytes);
    return bytes;
  }

  static ByteBuffer decode(Json view, ByteBuffer packed) {
    int count = view.get("count").count();
    int stride = view.get("byteStride").count();
    String mode = view.get("mode").text("");
    String filter = view.get("filter").text("NONE");
    if (count == 0 || !isLayoutAllowed(mode, filter, count, stride)) {
      throw view.fault("has a layout that its mode does not allow");
    }
    Natives.load(MeshOptimizer.class);
    ByteBuffer source = ByteBuffer.allocateDirect(packed.remaining()).put(packed).flip();
    ByteBuffer result = GltfData.littleEndian(ByteBuffer.allocateDirect(count * stride));
    int status =
        switch (mode) {
          case "ATTRIBUTES" ->
              MeshOptimizer.meshopt_decodeVertexBuffer(result, count, stride, source);
          case "TRIANGLES" ->
              MeshOptimizer.meshopt_decodeIndexBuffer(result, count, stride, source);
          default -> MeshOptimizer.meshopt_decodeIndexSequence(result, count, stride, source);
        };
    if (status != 0) {
      throw view.fault("holds damaged data");
    }
    switch (filter) {
      case "OCTAHEDRAL" -> MeshOptimizer.meshopt_decodeFilterOct(result, count, stride);
      case "QUATERNION" -> MeshOptimizer.meshopt_decodeFilterQuat(result, count, stride);
      case "EXPONENTIAL" -> MeshOptimizer.meshopt_decodeFilterExp(result, count, stride);
      case "COLOR" -> MeshOptimizer.meshopt_decodeFilterColor(result, count, stride);
      default -> {}
    }
    return result;
  }

  /** The native decoders trust their caller with these rules of the extension. */
  private static boolean isLayoutAllowed(String mode, String filter, int count, int stride) {
    boolean indexSized = stride == 2 || stride == 4;
    boolean vertexSized = stride > 0 && stride % 4 == 0 && stride <= 256;
    return switch (mode + " " + filter) {
      case "TRIANGLES NONE" -> indexSized && count % 3 == 0;
      case "INDICES NONE" -> indexSized;
      case "ATTRIBUTES NONE", "ATTRIBUTES EXPONENTIAL" -> vertexSized;
      case "ATTRIBUTES OCTAHEDRAL", "ATTRIBUTES COLOR" -> stride == 4 || stride == 8;
      case "ATTRIBUTES QUATERNION" -> stride == 8;
      default -> false;
    };
  }
}
