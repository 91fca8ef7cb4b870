package org.facet3d.importer.asset;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.asset.mesh.Blocks;
import org.facet3d.importer.asset.mesh.Finish;
import org.facet3d.importer.asset.mesh.Paint;
import org.facet3d.importer.texture.IndexedPicture;
import org.facet3d.math.Colors;

/** Writes each material, palette and texture once, when a cluster first needs it. */
final class MaterialWriter {
  private static final int MAX_MATERIALS = 1 << 16;

  private final Blocks blocks;
  private final ByteArrayOutputStream records = new ByteArrayOutputStream();
  private final Map<Finish, Integer> numbers = new HashMap<>();
  private final Map<Paint, Integer> palettes = new HashMap<>();
  private final Map<Paint, Integer> textures = new HashMap<>();

  MaterialWriter(Blocks blocks) {
    this.blocks = blocks;
  }

  int numberOf(Finish finish) {
    return numbers.computeIfAbsent(finish, this::write);
  }

  byte[] section() {
    return records.toByteArray();
  }

  private int write(Finish finish) {
    if (numbers.size() == MAX_MATERIALS) {
      throw new BadInputException(
          "the model has over " + MAX_MATERIALS + " different materials; merge some of them");
    }
    IndexedPicture picture = finish.paint().picture();
    int colors = picture.palette().length;
    int palette =
        palettes.computeIfAbsent(finish.paint(), paint -> blocks.addAligned(palette(picture)));
    ByteBuffer record = Blocks.buffer(AssetFormat.MATERIAL_BYTES);
    record.putShort(AssetFormat.MATERIAL_FLAGS, (short) finish.flags());
    record.putInt(AssetFormat.MATERIAL_PALETTE, palette);
    record.putShort(AssetFormat.MATERIAL_PALETTE_SIZE, (short) colors);
    record.put(AssetFormat.MATERIAL_CUTOFF, (byte) finish.cutoff());
    record.put(AssetFormat.MATERIAL_WRAP, (byte) finish.wrap());
    if (finish.textured()) {
      int texels = textures.computeIfAbsent(finish.paint(), this::writeTexels);
      record.put(AssetFormat.MATERIAL_MIPMAPS, (byte) finish.mipmaps());
      record.putInt(AssetFormat.MATERIAL_TEXELS, texels);
      record.put(AssetFormat.MATERIAL_WIDTH_BITS, bits(picture.width()));
      record.put(AssetFormat.MATERIAL_HEIGHT_BITS, bits(picture.height()));
      blocks.reach(palette + 4 * (colors + AssetFormat.MAX_COLORS));
    }
    records.writeBytes(record.array());
    return numbers.size();
  }

  private int writeTexels(Paint paint) {
    ByteArrayOutputStream texels = new ByteArrayOutputStream();
    paint.levels().forEach(level -> texels.writeBytes(level.indices()));
    return blocks.addAligned(texels.toByteArray());
  }

  private static byte bits(int powerOfTwo) {
    return (byte) Integer.numberOfTrailingZeros(powerOfTwo);
  }

  /** The colours spread for the plain loops, then as they are. */
  private static byte[] palette(IndexedPicture picture) {
    ByteBuffer block = Blocks.buffer(8 * picture.palette().length);
    for (int argb : picture.palette()) {
      block.putInt(Pixels.spread(Colors.rgb565(argb)));
    }
    block.asIntBuffer().put(picture.palette());
    return block.array();
  }
}
