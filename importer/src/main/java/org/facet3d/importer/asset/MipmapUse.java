package org.facet3d.importer.asset;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.asset.mesh.Blocks;
import org.facet3d.importer.asset.mesh.Cluster;
import org.facet3d.importer.asset.mesh.Patch;
import org.facet3d.importer.asset.mesh.UvTriangle;
import org.facet3d.importer.model.DisjointSets;
import org.facet3d.importer.model.TupleTable;
import org.facet3d.importer.texture.IndexedPicture;
import org.facet3d.importer.texture.TexelRuns;

/**
 * How a patch's clusters may use its texture's mipmaps. A small level mixes an atlas's islands, so
 * a triangle stops before the first in which it would show a colour that no mix of its own island
 * gives. An island is the triangles that share textured vertices.
 */
final class MipmapUse {
  /** In levels of a channel: about two steps of RGB565. */
  private static final int UNSEEN_BLEEDING = 16;

  /** Overlapping triangles may have this many texels read. Any that are left get no mipmaps. */
  private static final int MAX_TEXELS_READ = 1 << 26;

  /** A colour is measured along red, green and blue, and along each less the next. */
  private static final int AXES = 6;

  private final Patch patch;
  private final List<IndexedPicture> levels;
  private final int[] palette;

  /** For each triangle's stored coordinates, the palette entries that it shows in each level. */
  private final Map<List<Integer>, List<BitSet>> shown = new HashMap<>();

  private final int[] lastLevels;
  private int texelsRead;

  MipmapUse(Patch patch) {
    this.patch = patch;
    levels = patch.finish().paint().levels();
    palette = levels.get(0).palette();
    lastLevels = new int[patch.triangleCount()];
    int[] textured = IntStream.range(0, lastLevels.length).filter(this::isTextured).toArray();
    int[] islands = islands(textured);
    Map<Integer, BitSet> islandColors = new HashMap<>();
    for (int triangle : textured) {
      islandColors
          .computeIfAbsent(islands[triangle], unused -> new BitSet())
          .or(colorsOf(triangle).get(0));
    }
    Map<BitSet, BitSet> foreign = new HashMap<>();
    for (int triangle : textured) {
      BitSet others = foreign.computeIfAbsent(islandColors.get(islands[triangle]), this::foreignTo);
      List<BitSet> colors = colorsOf(triangle);
      while (lastLevels[triangle] + 1 < colors.size()
          && !colors.get(lastLevels[triangle] + 1).intersects(others)) {
        lastLevels[triangle]++;
      }
    }
  }

  /** What comes before a cluster's data. */
  byte[] block(Cluster cluster) {
    int[] textured = IntStream.range(cluster.solidCount(), cluster.triangles().length).toArray();
    double[] densities =
        Arrays.stream(textured)
            .mapToDouble(
                i ->
                    texelArea(cluster.triangles()[i]) / Math.max(cluster.normal(3 * i).length(), 1))
            .sorted()
            .toArray();
    ByteBuffer block = Blocks.buffer(AssetFormat.MIPMAP_USE_BYTES);
    if (textured.length > 0) {
      int last =
          Arrays.stream(textured).map(i -> lastLevels[cluster.triangles()[i]]).min().orElseThrow();
      double median = Math.max(densities[(densities.length - 1) / 2], Float.MIN_NORMAL);
      block.put(AssetFormat.MIPMAP_USE_BYTES + AssetFormat.LAST_MIPMAP, (byte) last);
      block.putShort(
          AssetFormat.MIPMAP_USE_BYTES + AssetFormat.TEXEL_DENSITY,
          (short) Math.round(8 * Math.log(median) / Math.log(2)));
    }
    return block.array();
  }

  private boolean isTextured(int triangle) {
    return patch.paints()[triangle] >= Patch.TEXTURED;
  }

  /** For each triangle, a number that its island shares. */
  private int[] islands(int[] textured) {
    TupleTable points = new TupleTable(2);
    int[] numbers =
        IntStream.range(0, patch.uvs().length)
            .map(vertex -> points.numberOf(new int[] {patch.place(vertex), patch.uvs()[vertex]}, 0))
            .toArray();
    DisjointSets sets = new DisjointSets(points.size());
    int[] corners = patch.corners();
    for (int triangle : textured) {
      sets.join(numbers[corners[3 * triangle]], numbers[corners[3 * triangle + 1]]);
      sets.join(numbers[corners[3 * triangle]], numbers[corners[3 * triangle + 2]]);
    }
    return IntStream.range(0, lastLevels.length)
        .map(triangle -> sets.find(numbers[corners[3 * triangle]]))
        .toArray();
  }

  private List<BitSet> colorsOf(int triangle) {
    List<Integer> stored =
        IntStream.range(0, 3)
            .mapToObj(corner -> patch.uvs()[patch.corners()[3 * triangle + corner]])
            .toList();
    return shown.computeIfAbsent(stored, unused -> read(uvOf(triangle)));
  }

  private List<BitSet> read(double[] uv) {
    List<BitSet> colors = new ArrayList<>();
    // A triangle that leaves the tile repeats the picture, which is then no atlas.
    boolean repeats = Arrays.stream(uv).anyMatch(coordinate -> coordinate < 0 || coordinate >= 1);
    if (!repeats && texelsRead > MAX_TEXELS_READ) {
      return List.of(new BitSet());
    }
    IndexedPicture whole = levels.get(0);
    double[] xy = TexelRuns.withSlack(TexelRuns.scaled(uv, whole.width(), whole.height()));
    for (IndexedPicture level : levels) {
      BitSet found = new BitSet();
      colors.add(found);
      if (repeats) {
        found.set(0, palette.length);
        continue;
      }
      TexelRuns.all(
          Arrays.stream(xy).map(texels -> texels * level.width() / whole.width()).toArray(),
          (row, first, last) -> {
            texelsRead += last - first + 1;
            for (int column = first; column <= last; column++) {
              found.set(level.indices()[row * level.width() + column] & 0xFF);
            }
            return true;
          });
    }
    return colors;
  }

  /** The entries that lie beyond all of some colours along an axis. Clear ones show no colour. */
  private BitSet foreignTo(BitSet own) {
    BitSet foreign = new BitSet();
    for (int axis = 0; axis < AXES; axis++) {
      int min = Short.MAX_VALUE;
      int max = Short.MIN_VALUE;
      for (int index : own.stream().filter(this::isSeen).toArray()) {
        min = Math.min(min, along(axis, palette[index]) - UNSEEN_BLEEDING);
        max = Math.max(max, along(axis, palette[index]) + UNSEEN_BLEEDING);
      }
      for (int index = 0; index < palette.length; index++) {
        int place = along(axis, palette[index]);
        if (isSeen(index) ? place < min || place > max : !own.get(index)) {
          foreign.set(index);
        }
      }
    }
    return foreign;
  }

  private boolean isSeen(int index) {
    return palette[index] >>> 24 != 0;
  }

  private static int along(int axis, int rgb) {
    return (rgb >> 8 * (axis % 3) & 0xFF) - (axis < 3 ? 0 : rgb >> 8 * ((axis + 1) % 3) & 0xFF);
  }

  /** Twice a triangle's area in texels. */
  private double texelArea(int triangle) {
    double[] xy = TexelRuns.scaled(uvOf(triangle), levels.get(0).width(), levels.get(0).height());
    return Math.abs(TexelRuns.twiceSignedArea(xy));
  }

  private double[] uvOf(int triangle) {
    double[] uv = new double[6];
    Arrays.setAll(
        uv,
        i ->
            UvTriangle.valueOf(
                patch.uvs()[patch.corners()[3 * triangle + i / 2]] >>> 16 * (i % 2) & 0xFFFF,
                patch.uvShift()));
    return uv;
  }
}
