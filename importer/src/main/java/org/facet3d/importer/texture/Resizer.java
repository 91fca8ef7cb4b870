package org.facet3d.importer.texture;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.Arrays;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Texture;

/** Brings a texture to sides that are powers of two, keeping only what a model's triangles show. */
public final class Resizer {
  /** A side below this that is no power of two is enlarged further, to keep its texels even. */
  private static final int SMALL_SIDE = 128;

  private static final int ENLARGEMENT = 4;

  private final Picture source;
  private final Texture texture;
  private final byte[] coverage;
  private final boolean cutOut;
  private final Picture result;
  private final boolean[] used;

  /**
   * Takes the texture's picture as it is shown, and whether its texels are each opaque or clear.
   */
  Resizer(Picture source, Texture texture, float[] triangles, boolean cutOut, Dimension size) {
    this.source = source;
    this.texture = texture;
    this.cutOut = cutOut;
    coverage =
        Coverage.of(source.width(), source.height(), texture.wrapU(), texture.wrapV(), triangles);
    result = new Picture(size.width, size.height, new int[size.width * size.height]);
    used = new boolean[result.argb().length];
  }

  /**
   * Returns the texture's picture with each side a power of two, and none above {@code
   * longestSide}. A picture that already has such sides keeps every texel that is in use.
   *
   * <p>Only texels that the triangles reach are averaged, so an atlas's background never bleeds
   * into its islands, and they are weighted by alpha, so hidden colours never tint visible ones.
   * Unused texels repeat the nearest used one: they cost no palette entry, and a sample that strays
   * over an island's edge still finds the right colour.
   *
   * @param minAlpha as {@link Material#minAlpha}; a cut-out keeps the fraction of it that is solid
   * @param triangles u and v of each corner, six floats per triangle; empty to use every texel
   */
  public static Picture resize(Texture texture, int minAlpha, int longestSide, float[] triangles) {
    if (longestSide < 1) {
      throw new IllegalArgumentException("longestSide must be at least 1, not " + longestSide);
    }
    Picture source = Picture.of(texture.image()).shownFrom(minAlpha);
    Dimension size = sizeFor(source.width(), source.height(), longestSide);
    Resizer resizer = new Resizer(source, texture, triangles, minAlpha > 0, size);
    resizer.copy(new Rectangle(source.width(), source.height()), new Rectangle(size));
    return resizer.finish();
  }

  static boolean hasPowerOfTwoSides(int width, int height) {
    return Integer.bitCount(width) == 1 && Integer.bitCount(height) == 1;
  }

  static Dimension sizeFor(int width, int height, int longestSide) {
    Dimension size =
        new Dimension(powerOfTwoFor(width, longestSide), powerOfTwoFor(height, longestSide));
    while (Math.max(size.width, size.height) > longestSide) {
      size.setSize(Math.max(1, size.width / 2), Math.max(1, size.height / 2));
    }
    return size;
  }

  private static int powerOfTwoFor(int side, int longestSide) {
    int min = Integer.highestOneBit(2 * side - 1);
    int max = Math.min(2 * SMALL_SIDE, Integer.highestOneBit(longestSide));
    return min == side ? side : Math.max(min, Math.min(ENLARGEMENT * min, max));
  }

  /** Resamples a box of the source, which may reach into other tiles, to a box of the result. */
  void copy(Rectangle from, Rectangle to) {
    int[] columns = boxes(from.width, to.width);
    int[] rows = boxes(from.height, to.height);
    int[] xs = new int[from.width];
    int[] starts = new int[from.height];
    Arrays.setAll(xs, x -> texture.wrapU().texel(from.x + x, source.width()));
    Arrays.setAll(starts, y -> texture.wrapV().texel(from.y + y, source.height()) * source.width());
    for (int y = 0; y < to.height; y++) {
      int[] rowStarts = Arrays.copyOfRange(starts, rows[2 * y], rows[2 * y + 1]);
      for (int x = 0; x < to.width; x++) {
        long texel = average(rowStarts, xs, columns[2 * x], columns[2 * x + 1]);
        if (texel >= 0) {
          put(to.x + x, to.y + y, (int) texel);
        }
      }
    }
  }

  void put(int x, int y, int argb) {
    result.argb()[y * result.width() + x] = argb;
    used[y * result.width() + x] = true;
  }

  Picture finish() {
    if (cutOut) {
      CutOuts.settle(result);
    }
    spread(result.argb(), used, result.width());
    return result;
  }

  /**
   * Returns, for each new texel along one side, the first old texel whose centre it holds and the
   * one after the last; where it holds none, the old texel under its own centre.
   */
  private static int[] boxes(int oldSide, int newSide) {
    int[] boxes = new int[2 * newSide];
    double scale = (double) oldSide / newSide;
    for (int i = 0; i < newSide; i++) {
      boxes[2 * i] = (int) (scale > 1 ? i * scale + 0.5 : (i + 0.5) * scale);
      boxes[2 * i + 1] = scale > 1 ? (int) ((i + 1) * scale + 0.5) : boxes[2 * i] + 1;
    }
    return boxes;
  }

  /** Returns the mean of the best-covered texels in a box as 0xAARRGGBB, or -1 if none is used. */
  private long average(int[] rowStarts, int[] xs, int left, int right) {
    int[] argb = source.argb();
    int best = Coverage.TOUCHED;
    long spare = cutOut ? 0 : 1;
    long count = 0;
    long alpha = 0;
    long red = 0;
    long green = 0;
    long blue = 0;
    for (int rowStart : rowStarts) {
      for (int x = left; x < right; x++) {
        int at = rowStart + xs[x];
        if (coverage[at] > best) {
          best = coverage[at];
          count = alpha = red = green = blue = 0;
        }
        if (coverage[at] == best) {
          // One more than alpha, so that clear texels which are blended keep a colour to filter
          // with.
          long weight = (argb[at] >>> 24) + spare;
          count++;
          alpha += weight;
          red += weight * ((argb[at] >> 16) & 255);
          green += weight * ((argb[at] >> 8) & 255);
          blue += weight * (argb[at] & 255);
        }
      }
    }
    if (alpha == 0) {
      return count == 0 ? -1 : 0;
    }
    return (mean(alpha, count) - spare) << 24
        | mean(red, alpha) << 16
        | mean(green, alpha) << 8
        | mean(blue, alpha);
  }

  private static long mean(long sum, long weight) {
    return (sum + weight / 2) / weight;
  }

  /** Floods the unused texels from the used ones, nearest first. */
  public static void spread(int[] argb, boolean[] used, int width) {
    int[] queue = new int[argb.length];
    int queued = 0;
    for (int at = 0; at < argb.length; at++) {
      if (used[at]) {
        queue[queued++] = at;
      }
    }
    int[] steps = {-1, 1, -width, width};
    for (int next = 0; next < queued && queued < queue.length; next++) {
      int from = queue[next];
      for (int step : steps) {
        int to = from + step;
        if (to >= 0 && to < argb.length && !used[to] && areNeighbours(from, to, width)) {
          used[to] = true;
          argb[to] = argb[from];
          queue[queued++] = to;
        }
      }
    }
  }

  /** Tells a step to the side or up and down from one that runs off the end of a row. */
  private static boolean areNeighbours(int a, int b, int width) {
    return Math.abs(a % width - b % width) <= 1;
  }
}
