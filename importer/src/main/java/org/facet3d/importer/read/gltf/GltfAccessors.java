package org.facet3d.importer.read.gltf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.facet3d.importer.read.io.Json;
import org.facet3d.importer.read.io.Limits;
import org.facet3d.importer.read.io.NumberType;

/** Unpacks glTF's typed arrays, whether interleaved, quantised or sparse. Results are shared. */
final class GltfAccessors {
  /** Takes one number of an array. */
  private interface Sink {
    void put(int index, double value);
  }

  /** Elements that a decoder has unpacked: their count, and their numbers by index. */
  record Decoded(int count, IntToDoubleFunction numbers) {}

  private final GltfData data;
  private final Map<Integer, Decoded> decoded = new HashMap<>();
  private final Json accessors;
  private final Map<Integer, float[]> floats = new HashMap<>();
  private final Map<Integer, int[]> ints = new HashMap<>();
  private long numbers;

  GltfAccessors(GltfData data) {
    this.data = data;
    this.accessors = data.root.get("accessors");
  }

  /** The numbers per element of the accessor to which a value refers. */
  int width(Json reference) {
    Json type = accessors.at(reference).get("type");
    return switch (type.text("")) {
      case "SCALAR" -> 1;
      case "VEC2" -> 2;
      case "VEC3" -> 3;
      case "VEC4" -> 4;
      case "MAT4" -> 16;
      default -> throw type.fault("is not a type that models use");
    };
  }

  int count(Json reference) {
    Decoded elements = decoded.get(reference.count());
    return elements == null ? accessors.at(reference).get("count").count() : elements.count();
  }

  /** Gives an accessor the elements that were compressed elsewhere. */
  void supply(Json reference, Decoded elements) {
    decoded.put(reference.indexBelow(accessors.size()), elements);
    floats.remove(reference.count());
    ints.remove(reference.count());
  }

  /** Counts numbers that are about to be stored against the limit. */
  void reserve(long count) {
    numbers += count;
    Limits.NUMBERS.check(numbers);
  }

  /** The numbers of an accessor, or none if the reference is absent. */
  float[] floats(Json reference, int width) throws IOException {
    if (!reference.exists()) {
      return new float[0];
    }
    requireWidth(reference, width);
    float[] known = floats.get(reference.count());
    if (known != null) {
      return known;
    }
    float[] values = new float[reserved(reference)];
    Json accessor = accessors.at(reference);
    double unit =
        accessor.get("normalized").flag() ? typeOf(accessor.get("componentType")).unit : 1;
    double min = unit == 1 ? Double.NEGATIVE_INFINITY : -1;
    unpack(reference, width, (i, value) -> values[i] = (float) Math.max(value / unit, min));
    floats.put(reference.count(), values);
    return values;
  }

  int[] ints(Json reference, int width) throws IOException {
    requireWidth(reference, width);
    int[] known = ints.get(reference.count());
    if (known != null) {
      return known;
    }
    int[] values = new int[reserved(reference)];
    unpack(reference, width, (i, value) -> values[i] = (int) value);
    ints.put(reference.count(), values);
    return values;
  }

  private void requireWidth(Json reference, int width) {
    if (width(reference) != width) {
      throw reference.fault("should have " + width + " numbers per element");
    }
  }

  private int reserved(Json reference) {
    long length = (long) count(reference) * width(reference);
    reserve(length);
    return (int) length;
  }

  private void unpack(Json reference, int width, Sink sink) throws IOException {
    int count = count(reference);
    Decoded elements = decoded.get(reference.count());
    if (elements != null) {
      for (int i = 0; i < count * width; i++) {
        sink.put(i, elements.numbers().applyAsDouble(i));
      }
      return;
    }
    Json accessor = accessors.at(reference);
    Json type = accessor.get("componentType");
    if (accessor.get("bufferView").exists()) {
      read(accessor, type, count, width, sink);
    }
    Json sparse = accessor.get("sparse");
    if (sparse.exists()) {
      int[] places = new int[sparse.get("count").indexBelow(count + 1)];
      Json indices = sparse.get("indices");
      read(
          indices, indices.get("componentType"), places.length, 1, (i, at) -> places[i] = (int) at);
      for (int place : places) {
        if (place < 0 || place >= count) {
          throw indices.fault("points past the end of its accessor");
        }
      }
      read(
          sparse.get("values"),
          type,
          places.length,
          width,
          (i, value) -> sink.put(places[i / width] * width + i % width, value));
    }
  }

  private void read(Json source, Json componentType, int count, int width, Sink sink)
      throws IOException {
    ByteBuffer bytes = data.view(source.get("bufferView"));
    NumberType type = typeOf(componentType);
    int size = type.bytes;
    Json view = data.root.get("bufferViews").at(source.get("bufferView"));
    int stride = Math.max(view.get("byteStride").count(0), size * width);
    int start = source.get("byteOffset").count(0);
    if (count > 0 && start + (count - 1L) * stride + (long) size * width > bytes.remaining()) {
      throw source.fault("runs past the end of its data");
    }
    for (int element = 0; element < count; element++) {
      for (int part = 0; part < width; part++) {
        int at = start + element * stride + part * size;
        sink.put(element * width + part, type.at(bytes, at));
      }
    }
  }

  private static NumberType typeOf(Json componentType) {
    return switch (componentType.count()) {
      case 5120 -> NumberType.INT8;
      case 5121 -> NumberType.UINT8;
      case 5122 -> NumberType.INT16;
      case 5123 -> NumberType.UINT16;
      case 5125 -> NumberType.UINT32;
      case 5126 -> NumberType.FLOAT32;
      default -> throw componentType.fault("is not one of glTF's");
    };
  }
}
