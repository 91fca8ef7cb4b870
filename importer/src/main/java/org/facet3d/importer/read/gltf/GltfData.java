package org.facet3d.importer.read.gltf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.read.io.Companions;
import org.facet3d.importer.read.io.Damage;
import org.facet3d.importer.read.io.Json;
import org.facet3d.importer.read.io.Limits;
import org.facet3d.importer.read.io.ModelFile;

/** The JSON and the binary data of a glTF or GLB file: buffers, and the views into them. */
final class GltfData {
  private static final int GLB_MAGIC = 0x46546C67;
  private static final int GLB_HEADER = 12;
  private static final int CHUNK_HEADER = 8;
  private static final int BINARY_CHUNK = 0x004E4942;

  final Json root;
  private final ModelFile file;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private final Map<Integer, ByteBuffer> decodedViews = new HashMap<>();
  private long decodedBytes;
  private ByteBuffer binaryChunk;

  GltfData(ModelFile file, byte[] bytes) {
    this.file = file;
    ByteBuffer whole = littleEndian(ByteBuffer.wrap(bytes));
    if (bytes.length < 4 || whole.getInt(0) != GLB_MAGIC) {
      root = Json.parse(bytes, 0, bytes.length);
      return;
    }
    if (bytes.length >= GLB_HEADER && whole.getInt(4) != 2) {
      throw notVersionTwo();
    }
    int jsonLength = chunkAt(whole, GLB_HEADER).remaining();
    root = Json.parse(bytes, GLB_HEADER + CHUNK_HEADER, jsonLength);
    int next = GLB_HEADER + CHUNK_HEADER + jsonLength;
    if (next <= bytes.length - CHUNK_HEADER && whole.getInt(next + 4) == BINARY_CHUNK) {
      binaryChunk = chunkAt(whole, next);
    }
  }

  static BadInputException notVersionTwo() {
    return new BadInputException("it is not glTF 2; export the model again as glTF 2.0");
  }

  static ByteBuffer littleEndian(ByteBuffer bytes) {
    return bytes.order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The bytes of a data: address, or empty for any other. */
  static Optional<byte[]> embedded(Json uri) {
    String text = uri.text("");
    if (!text.regionMatches(true, 0, "data:", 0, 5)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Base64.getMimeDecoder().decode(text.substring(text.indexOf(',') + 1)));
    } catch (IllegalArgumentException e) {
      throw uri.fault("is not valid base64");
    }
  }

  /** The bytes of the buffer view to which a value refers. */
  ByteBuffer view(Json reference) throws IOException {
    Json view = root.get("bufferViews").at(reference);
    Json compressed = GltfMeshopt.of(view).orElse(null);
    if (compressed == null) {
      return range(view);
    }
    if (!decodedViews.containsKey(reference.count())) {
      decodedBytes += GltfMeshopt.decodedBytes(compressed);
      Limits.UNPACKED_BYTES.check(decodedBytes);
      decodedViews.put(reference.count(), GltfMeshopt.decode(compressed, range(compressed)));
    }
    return decodedViews.get(reference.count());
  }

  /** A copy of the bytes of a buffer view. */
  byte[] bytes(Json reference) throws IOException {
    ByteBuffer view = view(reference);
    byte[] bytes = new byte[view.remaining()];
    view.get(0, bytes);
    return bytes;
  }

  private ByteBuffer range(Json view) throws IOException {
    ByteBuffer buffer = buffer(view.get("buffer").indexBelow(root.get("buffers").size()));
    int offset = view.get("byteOffset").count(0);
    int length = view.get("byteLength").count();
    if ((long) offset + length > buffer.remaining()) {
      throw view.fault("lies past the end of its buffer, which may be cut short");
    }
    return littleEndian(buffer.slice(offset, length));
  }

  private ByteBuffer buffer(int index) throws IOException {
    if (!buffers.containsKey(index)) {
      buffers.put(index, load(root.get("buffers").at(index).get("uri")));
    }
    return buffers.get(index);
  }

  private ByteBuffer load(Json uri) throws IOException {
    if (!uri.exists()) {
      if (binaryChunk == null) {
        throw Damage.of("its binary data is missing, so the file may be cut short");
      }
      return binaryChunk;
    }
    Optional<byte[]> embedded = embedded(uri);
    if (embedded.isPresent()) {
      return ByteBuffer.wrap(embedded.get());
    }
    Optional<Path> found = file.companions.find(uri.text(""), Companions.Sought.BUFFER);
    if (found.isEmpty()) {
      throw new BadInputException(
          "its data file "
              + Damage.quote(uri.text(""))
              + " was not found as a .bin file in the model's folder; put it there");
    }
    return ByteBuffer.wrap(ModelFile.bytesOf(found.get()));
  }

  private static ByteBuffer chunkAt(ByteBuffer whole, int start) {
    int room = whole.limit() - start - CHUNK_HEADER;
    if (room < 0 || Integer.toUnsignedLong(whole.getInt(start)) > room) {
      throw Damage.of("the file is cut short");
    }
    return whole.slice(start + CHUNK_HEADER, whole.getInt(start));
  }
}
