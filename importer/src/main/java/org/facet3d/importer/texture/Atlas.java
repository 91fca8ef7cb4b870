package org.facet3d.importer.texture;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.facet3d.importer.model.Texture;

/**
 * A new picture of only those parts of a texture that triangles show, as large as they can be. A
 * triangle of one colour needs only one texel, its swatch.
 */
final class Atlas {
  /**
   * Repacking must enlarge the parts this much to be worth the seams, unless it keeps them whole.
   */
  private static final double WORTHWHILE_GAIN = 1.3;

  /** A triangle that reaches this fraction of a picture into the next tile repeats the picture. */
  private static final double SPILL = 1.0 / 16;

  /** In texels: what a triangle may overhang its box by, into the gutter. */
  private static final double SLACK = 1.0 / 16;

  /** Coordinates of more tiles than this are left alone. */
  private static final double MAX_TILES = 1024;

  /** Colours that differ only in other bits than these share a swatch. */
  private static final int SWATCH_BITS = 0xFCFCFCFC;

  private static final int BISECTIONS = 8;

  /** The triangles' new u and v, six floats each. */
  final float[] uvs;

  private final Picture source;
  private final Texture texture;
  private final float[] given;

  /** The triangles' corners in the source's texels, each moved by whole tiles towards the first. */
  private final double[] corners;

  /** Per triangle, the number of its island, or the complement of that of its swatch. */
  private final int[] pieceOf;

  private final List<Integer> swatches = new ArrayList<>();
  private List<Rectangle> islands;

  /** Where the islands go, followed by the swatches. */
  private List<Rectangle> places;

  private int width;
  private int height;
  private boolean repeats;

  private Atlas(Picture source, Texture texture, float[] triangles) {
    this.source = source;
    this.texture = texture;
    given = triangles;
    uvs = new float[triangles.length];
    corners = new double[triangles.length];
    pieceOf = new int[triangles.length / 6];
  }

  /**
   * Plans an atlas, unless plain resizing does as well.
   *
   * @param source the texture's picture, as its materials show it
   * @param triangles u and v of each corner, six floats per triangle
   */
  static Optional<Atlas> plan(Picture source, Texture texture, float[] triangles, int longestSide) {
    for (float coordinate : triangles) {
      if (!(Math.abs(coordinate) < MAX_TILES)) {
        return Optional.empty();
      }
    }
    Dimension plain = Resizer.sizeFor(source.width(), source.height(), longestSide);
    double plainScale =
        Math.sqrt(
            Math.min(1.0, (double) plain.width / source.width())
                * Math.min(1.0, (double) plain.height / source.height()));
    Atlas atlas = new Atlas(source, texture, triangles);
    atlas.findPieces(new FlatTriangles(source, 1 / plainScale));
    int side = Integer.highestOneBit(longestSide);
    // One mapping across a repeating surface draws faster than a mapping for each triangle.
    boolean keepsRepeating =
        atlas.repeats && Resizer.hasPowerOfTwoSides(source.width(), source.height());
    return !keepsRepeating
            && (atlas.packWhole(side)
                || (!atlas.repeats && atlas.packShrunk(side, WORTHWHILE_GAIN * plainScale)))
        ? Optional.of(atlas)
        : Optional.empty();
  }

  private void findPieces(FlatTriangles flats) {
    Map<Integer, Integer> swatchOfColor = new HashMap<>();
    List<Rectangle> boxes = new ArrayList<>();
    for (int triangle = 0; triangle < pieceOf.length; triangle++) {
      double[] uv = new double[6];
      double spill =
          Math.max(
              bringHome(triangle, 0, texture.wrapU(), uv),
              bringHome(triangle, 1, texture.wrapV(), uv));
      double[] xy = TexelRuns.scaled(uv, source.width(), source.height());
      System.arraycopy(xy, 0, corners, 6 * triangle, 6);
      repeats |= spill > SPILL;
      OptionalInt color =
          spill * Math.max(source.width(), source.height()) < SLACK
              ? flats.colorOf(uv)
              : OptionalInt.empty();
      if (color.isPresent()) {
        pieceOf[triangle] =
            ~swatchOfColor.computeIfAbsent(
                color.getAsInt() & SWATCH_BITS,
                unused -> {
                  swatches.add(color.getAsInt());
                  return swatches.size() - 1;
                });
      } else {
        pieceOf[triangle] = boxes.size();
        boxes.add(boxOf(xy));
      }
    }
    Islands found = new Islands(boxes);
    islands = found.bounds;
    Arrays.setAll(
        pieceOf,
        triangle -> pieceOf[triangle] < 0 ? pieceOf[triangle] : found.numbers[pieceOf[triangle]]);
  }

  /**
   * Moves one coordinate of each corner by whole tiles, and returns how far any is still outside.
   */
  private double bringHome(int triangle, int axis, Texture.Wrap wrap, double[] uv) {
    int first = 6 * triangle + axis;
    double middle = ((double) given[first] + given[first + 2] + given[first + 4]) / 3;
    double tile = wrap == Texture.Wrap.CLAMP ? 0 : Math.floor(middle);
    double spill = 0;
    for (int i = 0; i < 6; i += 2) {
      double within = given[first + i] - tile;
      uv[axis + i] = wrap == Texture.Wrap.MIRROR && tile % 2 != 0 ? 1 - within : within;
      spill = Math.max(spill, Math.max(-within, within - 1));
    }
    return spill;
  }

  private static Rectangle boxOf(double[] xy) {
    int[] firsts = new int[2];
    int[] counts = new int[2];
    for (int axis = 0; axis < 2; axis++) {
      double min = Math.min(xy[axis], Math.min(xy[axis + 2], xy[axis + 4]));
      double max = Math.max(xy[axis], Math.max(xy[axis + 2], xy[axis + 4]));
      // A triangle may be a mere line in the picture, which the slack must not step over.
      double slack = Math.min(SLACK, (max - min) / 2);
      firsts[axis] = (int) Math.floor(min + slack);
      counts[axis] = Math.max(1, (int) Math.ceil(max - slack) - firsts[axis]);
    }
    return new Rectangle(firsts[0], firsts[1], counts[0], counts[1]);
  }

  /** Finds the smallest picture that holds every texel in use. */
  private boolean packWhole(int side) {
    for (int area = 1; area <= side * side; area *= 2) {
      for (int across = Math.min(area, side); across >= 1 && area / across <= side; across /= 2) {
        if (pack(1, across, area / across)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Finds the largest scale that fits, if the minimum that is worthwhile does. */
  private boolean packShrunk(int side, double min) {
    if (min >= 1 || !pack(min, side, side)) {
      return false;
    }
    double fits = min;
    double fails = 1;
    for (int step = 0; step < BISECTIONS; step++) {
      double middle = Math.sqrt(fits * fails);
      if (pack(middle, side, side)) {
        fits = middle;
      } else {
        fails = middle;
      }
    }
    return true;
  }

  /** Keeps the layout if it fits. */
  private boolean pack(double scale, int across, int down) {
    List<Rectangle> pieces = new ArrayList<>();
    for (Rectangle island : islands) {
      pieces.add(
          new Rectangle(
              (int) Math.ceil(island.width * scale), (int) Math.ceil(island.height * scale)));
    }
    swatches.forEach(color -> pieces.add(new Rectangle(1, 1)));
    long area = pieces.stream().mapToLong(piece -> (long) piece.width * piece.height).sum();
    if (area > (long) across * down || !Shelves.pack(pieces, across, down)) {
      return false;
    }
    places = pieces;
    width = across;
    height = down;
    return true;
  }

  /** Draws the picture and sets {@link #uvs}. Takes whether its texels are each opaque or clear. */
  Picture draw(boolean cutOut) {
    float[] textured =
        new float[6 * (int) Arrays.stream(pieceOf).filter(piece -> piece >= 0).count()];
    int next = 0;
    for (int triangle = 0; triangle < pieceOf.length; triangle++) {
      int piece = pieceOf[triangle];
      Rectangle to = places.get(piece < 0 ? islands.size() + ~piece : piece);
      for (int at = 6 * triangle; at < 6 * triangle + 6; at += 2) {
        Rectangle from = piece < 0 ? null : islands.get(piece);
        double across = from == null ? 0.5 : (corners[at] - from.x) / from.width;
        double down = from == null ? 0.5 : (corners[at + 1] - from.y) / from.height;
        uvs[at] = (float) Math.max(0, Math.min(1, (to.x + across * to.width) / width));
        uvs[at + 1] = (float) Math.max(0, Math.min(1, (to.y + down * to.height) / height));
      }
      if (piece >= 0) {
        System.arraycopy(given, 6 * triangle, textured, next, 6);
        next += 6;
      }
    }
    Resizer resizer = new Resizer(source, texture, textured, cutOut, new Dimension(width, height));
    for (int i = 0; i < places.size(); i++) {
      if (i < islands.size()) {
        resizer.copy(islands.get(i), places.get(i));
      } else {
        resizer.put(places.get(i).x, places.get(i).y, swatches.get(i - islands.size()));
      }
    }
    return resizer.finish();
  }
}
