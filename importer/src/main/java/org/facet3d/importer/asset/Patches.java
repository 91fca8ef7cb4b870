package org.facet3d.importer.asset;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.asset.mesh.Finish;
import org.facet3d.importer.asset.mesh.FlatFaces;
import org.facet3d.importer.asset.mesh.Paint;
import org.facet3d.importer.asset.mesh.Part;
import org.facet3d.importer.asset.mesh.Patch;
import org.facet3d.importer.asset.mesh.UvTriangle;
import org.facet3d.importer.asset.mesh.Vertices;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.model.TupleTable;
import org.facet3d.importer.texture.IndexedPicture;

/**
 * Sorts a part's triangles by what drawing them takes, and welds each sort. A triangle over texels
 * of one colour becomes solid, which is quicker and lets its vertices join across seams.
 */
final class Patches {
  /** A triangle's sort is its shift of texture coordinates, plus this if it crosses a border. */
  private static final int CROSSES_BORDER = 16;

  /** And plus this if it is one of the {@link FlatFaces}. */
  private static final int FLAT = 32;

  private static final int LEFT_OUT = -1;

  /** Shifts up to this lose nothing that matters, so they are not worth telling apart. */
  private static final int COMMON_SHIFT = 2;

  private final Vertices vertices;
  private final Part part;
  private final Material material;
  private final Paint paint;
  private final UvTriangle mapping;
  private final int[] sorts;
  private final int[] paints;

  private Patches(Vertices vertices, Material material, Paint paint, int[] paints, boolean solid) {
    this.paints = paints;
    this.vertices = vertices;
    this.material = material;
    this.paint = paint;
    part = vertices.part;
    mapping =
        solid || paint.isOneColor() || material.texture().isEmpty()
            ? null
            : new UvTriangle(material.texture().orElseThrow(), paint.picture());
    sorts = new int[part.triangleCount()];
  }

  static List<Patch> of(Vertices vertices, Material material, Paint paint) {
    return new Patches(vertices, material, paint, new int[vertices.part.triangleCount()], false)
        .list();
  }

  static List<Patch> ofFaces(Vertices vertices, Material material, FaceColors faces) {
    return new Patches(vertices, material, faces.paint(), faces.choices(), true).list();
  }

  private List<Patch> list() {
    return sort().stream().mapToObj(this::weld).toList();
  }

  /** Returns the sorts that occur. */
  private BitSet sort() {
    boolean repeats = false;
    for (int triangle = 0; triangle < sorts.length; triangle++) {
      if (mapping != null) {
        mapping.load(part, triangle);
        int color = mapping.inTile ? paint.soleColor(mapping.uv) : Paint.MIXED;
        paints[triangle] = color == Paint.MIXED ? Patch.TEXTURED + mapping.span() : color;
        sorts[triangle] = mapping.minShift() + (mapping.crossesBorder ? CROSSES_BORDER : 0);
        repeats |= sorts[triangle] > 0 && sorts[triangle] <= COMMON_SHIFT;
      }
      boolean clear =
          paints[triangle] < Patch.TEXTURED
              && paint.picture().palette()[paints[triangle]] >>> 24 == 0;
      if (clear || vertices.isCollapsed(triangle)) {
        sorts[triangle] = LEFT_OUT;
      }
    }
    // A blended cluster has no notes, and so no room for its faces' normals.
    BitSet flat = material.alpha() == Material.Alpha.BLEND ? new BitSet() : FlatFaces.of(vertices);
    BitSet present = new BitSet();
    for (int triangle = 0; triangle < sorts.length; triangle++) {
      if (sorts[triangle] != LEFT_OUT) {
        sorts[triangle] = repeats ? Math.max(sorts[triangle], COMMON_SHIFT) : sorts[triangle];
        sorts[triangle] += flat.get(triangle) ? FLAT : 0;
        present.set(sorts[triangle]);
      }
    }
    return present;
  }

  private Patch weld(int sort) {
    int[] triangles = IntStream.range(0, sorts.length).filter(t -> sorts[t] == sort).toArray();
    int shift = sort % CROSSES_BORDER;
    int[] corners = new int[3 * triangles.length];
    int[] sources = new int[corners.length];
    int[] uvs = new int[corners.length];
    int[] kinds = (sort & FLAT) == 0 ? vertices.kinds : vertices.places;
    // Textured corners come first, so that solid ones can use their vertices.
    int[] uvOfKind = new int[vertices.kindCount];
    TupleTable welded = new TupleTable(2);
    int[] key = new int[2];
    boolean anyTextured = false;
    for (boolean textured : new boolean[] {true, false}) {
      for (int i = 0; i < triangles.length; i++) {
        if (paints[triangles[i]] >= Patch.TEXTURED != textured) {
          continue;
        }
        if (textured) {
          mapping.load(part, triangles[i]);
          anyTextured = true;
        }
        for (int corner = 0; corner < 3; corner++) {
          int source = part.indices()[3 * triangles[i] + corner];
          key[0] = kinds[source];
          key[1] = textured ? mapping.stored(corner, shift) : uvOfKind[key[0]];
          uvOfKind[key[0]] = key[1];
          int vertex = welded.numberOf(key, 0);
          corners[3 * i + corner] = vertex;
          sources[vertex] = source;
          uvs[vertex] = key[1];
        }
      }
    }
    int[] chosen = Arrays.stream(triangles).map(t -> paints[t]).toArray();
    return new Patch(
        vertices,
        finish(anyTextured, sort, chosen),
        shift,
        triangles,
        corners,
        chosen,
        Arrays.copyOf(sources, welded.size()),
        Arrays.copyOf(uvs, welded.size()));
  }

  private Finish finish(boolean textured, int sort, int[] chosen) {
    boolean crossesBorder = (sort & CROSSES_BORDER) != 0;
    IndexedPicture picture = paint.picture();
    boolean large =
        Math.max(picture.width(), picture.height()) > 1 << AssetFormat.MAX_PLAIN_TEXTURE_BITS;
    int flags =
        (material.doubleSided() ? AssetFormat.DOUBLE_SIDED : 0)
            | (material.unlit() ? AssetFormat.UNLIT : 0)
            | (vertices.normals.isEmpty() || (sort & FLAT) != 0 ? AssetFormat.FACETED : 0)
            | (vertices.colors.length > 0 ? AssetFormat.VERTEX_COLORS : 0)
            | (textured && (large || crossesBorder) ? AssetFormat.GENERAL_TEXTURE : 0);
    if (mayBeSeenThrough(textured, chosen)) {
      flags |= material.alpha() == Material.Alpha.BLEND ? AssetFormat.BLEND : AssetFormat.CUT_OUT;
    }
    int wrap = material.texture().map(t -> code(t.wrapU()) | code(t.wrapV()) << 2).orElse(0);
    return new Finish(paint, textured, flags, Paints.cutoff(material), wrap);
  }

  /** Exporters often mark a material as blended that has no alpha to blend by. */
  private boolean mayBeSeenThrough(boolean textured, int[] chosen) {
    if (material.alpha() == Material.Alpha.OPAQUE) {
      return false;
    }
    int[] palette = paint.picture().palette();
    IntStream used = textured ? Arrays.stream(palette) : Arrays.stream(chosen).map(i -> palette[i]);
    return used.anyMatch(argb -> argb >>> 24 != 0xFF)
        || IntStream.range(0, vertices.colors.length / 4)
            .anyMatch(vertex -> vertices.colors[4 * vertex + 3] != 0xFFFF);
  }

  private static int code(Texture.Wrap wrap) {
    return switch (wrap) {
      case REPEAT -> AssetFormat.WRAP_REPEAT;
      case CLAMP -> AssetFormat.WRAP_CLAMP;
      case MIRROR -> AssetFormat.WRAP_MIRROR;
    };
  }
}
