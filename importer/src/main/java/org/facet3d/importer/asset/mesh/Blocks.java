package org.facet3d.importer.asset.mesh;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.facet3d.engine.asset.AssetFormat;

/** An asset being written: blocks that each start on a multiple of four, the first a header. */
public final class Blocks {
  private final ByteArrayOutputStream body = new ByteArrayOutputStream();
  private final List<Header> headers = new ArrayList<>();
  private int minLength;

  /** The header of the asset, or of one of its parts. It may change until the asset is finished. */
  public record Header(int offset, ByteBuffer fields) {
    void setSection(int section, int offset, int length) {
      fields.putInt(AssetFormat.HEADER_SECTIONS + 8 * section, offset);
      fields.putInt(AssetFormat.HEADER_SECTIONS + 8 * section + 4, length);
    }
  }

  public static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Appends a block and returns its offset in the asset. */
  public int add(byte[] block) {
    int offset = body.size();
    body.writeBytes(block);
    body.writeBytes(new byte[-block.length & 3]);
    return offset;
  }

  /**
   * The same for one that frames read, which starts on a cache line if it is long enough to gain.
   */
  public int addAligned(byte[] block) {
    if (block.length >= 8 * AssetFormat.LINE_BYTES) {
      body.writeBytes(new byte[-body.size() & AssetFormat.LINE_BYTES - 1]);
    }
    return add(block);
  }

  public Header addHeader() {
    ByteBuffer fields = buffer(AssetFormat.HEADER_BYTES);
    headers.add(new Header(add(fields.array()), fields));
    return headers.get(headers.size() - 1);
  }

  public void addSection(Header header, int section, byte[] block) {
    header.setSection(section, addAligned(block), block.length);
  }

  /** Pads the asset, if need be, so that it is at least this long. */
  public void reach(int length) {
    minLength = Math.max(minLength, length);
  }

  /** Adds the materials, which all headers share, and returns the asset. */
  public byte[] finish(byte[] materials) {
    int offset = add(materials);
    byte[] asset = Arrays.copyOf(body.toByteArray(), Math.max(body.size(), minLength));
    for (Header header : headers) {
      header.setSection(AssetFormat.SECTION_MATERIALS, offset, materials.length);
      header.fields.putInt(0, AssetFormat.MAGIC);
      header.fields.putShort(AssetFormat.HEADER_VERSION, (short) AssetFormat.VERSION);
      header.fields.putInt(AssetFormat.HEADER_LENGTH, asset.length);
      header.fields.get(0, asset, header.offset, AssetFormat.HEADER_BYTES);
    }
    return asset;
  }
}
