package org.facet3d.importer.asset.mesh;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import org.facet3d.importer.texture.FlatTriangles;

/**
 * Gives their own colours to triangles that have only one in the file's texture, although
 * downsizing has smeared their neighbours' colours over their edges.
 */
public final class PaintedFaces {
  private final FlatTriangles source;
  private final int[] palette;
  private final IntUnaryOperator finish;
  private final Map<Integer, Integer> indices = new HashMap<>();

  /** Takes what the material does to a colour of the source on its way into the palette. */
  public PaintedFaces(FlatTriangles source, int[] palette, IntUnaryOperator finish) {
    this.source = source;
    this.palette = palette;
    this.finish = finish;
  }

  /** The palette index of a triangle of u, v pairs between 0 and 1, or {@link Paint#MIXED}. */
  int soleColor(double[] uv) {
    OptionalInt color = source.colorOf(uv);
    return color.isPresent()
        ? indices.computeIfAbsent(color.getAsInt(), this::indexOf)
        : Paint.MIXED;
  }

  private int indexOf(int color) {
    int wanted = finish.applyAsInt(color);
    int best = Paint.MIXED;
    int min = 2 * FlatTriangles.UNSEEN_ERROR;
    for (int index = 0; index < palette.length; index++) {
      int difference = FlatTriangles.difference(palette[index], wanted);
      if (difference < min) {
        min = difference;
        best = index;
      }
    }
    return best;
  }
}
