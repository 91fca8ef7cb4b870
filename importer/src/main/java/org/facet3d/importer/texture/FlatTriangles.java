package org.facet3d.importer.texture;

import java.util.Optional;
import java.util.OptionalInt;
import org.joml.Vector2d;

/**
 * Finds triangles that are one colour in a picture as the file has it. Low-poly models are often
 * painted so, and drawing them solid is both truer and quicker than through a downsized picture.
 */
public final class FlatTriangles {
  /** Half a step of RGB565's red and blue. */
  public static final int UNSEEN_ERROR = 4;

  /** The rim in which a painter's own edges may be soft, in downsized texels and at most in all. */
  private static final double RIM = 0.375;

  private static final double WIDEST_RIM = 2;

  private static final int SAMPLES_PER_EDGE = 4;

  /** A rim's texel may be this many levels beyond a blend of the colours on either side. */
  private static final int BLEND_ERROR = 12;

  /** Overlapping triangles may have the picture read this many times over, and so much more. */
  private static final int MAX_PASSES = 8;

  private static final long SPARE_TEXELS = 1 << 25;

  private final Picture picture;
  private final double rim;
  private long budget;

  /** Takes how many of the picture's texels would become one, along a side, in downsizing. */
  public FlatTriangles(Picture picture, double shrinkage) {
    this.picture = picture;
    rim = shrinkage < 2 ? 0 : Math.min(RIM * shrinkage, WIDEST_RIM);
    budget = SPARE_TEXELS + (long) MAX_PASSES * picture.argb().length;
  }

  /** The colour of a triangle of u, v pairs between 0 and 1, if it has only one. */
  public OptionalInt colorOf(double[] uv) {
    double[] xy = TexelRuns.scaled(uv, picture.width(), picture.height());
    OptionalInt whole = soleColor(TexelRuns.withSlack(xy));
    if (whole.isPresent() || rim == 0) {
      return whole;
    }
    OptionalInt inner = withoutRim(xy).map(this::soleColor).orElse(whole);
    return inner.isPresent() && hasLineAlongEdge(xy, inner.getAsInt()) ? whole : inner;
  }

  /** The largest difference between two colours in any channel, alpha included. */
  public static int difference(int a, int b) {
    int max = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      max = Math.max(max, Math.abs((a >> shift & 0xFF) - (b >> shift & 0xFF)));
    }
    return max;
  }

  private OptionalInt soleColor(double[] xy) {
    for (int i = 0; i < 6; i++) {
      xy[i] =
          Math.max(0, Math.min(xy[i], (i % 2 == 0 ? picture.width() : picture.height()) - 1e-6));
    }
    int color = texel((xy[0] + xy[2] + xy[4]) / 3, (xy[1] + xy[3] + xy[5]) / 3);
    int[] argb = picture.argb();
    boolean even =
        budget > 0
            && TexelRuns.all(
                xy,
                (row, first, last) -> {
                  budget -= last - first + 1;
                  for (int at = row * picture.width() + first, end = at + last - first;
                      at <= end;
                      at++) {
                    if (argb[at] != color && difference(argb[at], color) > UNSEEN_ERROR) {
                      return false;
                    }
                  }
                  return true;
                });
    return even ? OptionalInt.of(color) : OptionalInt.empty();
  }

  /** Moves each edge inwards by the rim, unless that would leave under a ninth of the triangle. */
  private Optional<double[]> withoutRim(double[] xy) {
    double perimeter = 0;
    double[] center = new double[2];
    for (int corner = 0; corner < 6; corner += 2) {
      int next = (corner + 2) % 6;
      int last = (corner + 4) % 6;
      double opposite = Math.hypot(xy[next] - xy[last], xy[next + 1] - xy[last + 1]);
      perimeter += opposite;
      center[0] += opposite * xy[corner];
      center[1] += opposite * xy[corner + 1];
    }
    double twiceArea = Math.abs(TexelRuns.twiceSignedArea(xy));
    if (twiceArea <= 1.5 * rim * perimeter) {
      return Optional.empty();
    }
    double kept = 1 - rim * perimeter / twiceArea;
    double[] inner = new double[6];
    for (int i = 0; i < 6; i++) {
      inner[i] = kept * xy[i] + (1 - kept) * center[i % 2] / perimeter;
    }
    return Optional.of(inner);
  }

  /** A soft edge blends into what lies beyond it. Grout or an outline has a colour of its own. */
  private boolean hasLineAlongEdge(double[] xy, int color) {
    for (int from = 0; from < 6; from += 2) {
      Vector2d along =
          new Vector2d(xy[(from + 2) % 6] - xy[from], xy[(from + 3) % 6] - xy[from + 1]);
      Vector2d inward =
          new Vector2d(-along.y, along.x).normalize(Math.signum(TexelRuns.twiceSignedArea(xy)));
      int lined = 0;
      for (int sample = 1; sample <= SAMPLES_PER_EDGE; sample++) {
        double fraction = sample / (SAMPLES_PER_EDGE + 1.0);
        double x = xy[from] + fraction * along.x;
        double y = xy[from + 1] + fraction * along.y;
        int beyond = texel(x - (2 * rim + 2) * inward.x, y - (2 * rim + 2) * inward.y);
        boolean blends = true;
        for (double depth = TexelRuns.SLACK; depth < rim; depth += 0.5) {
          blends &= isBetween(texel(x + depth * inward.x, y + depth * inward.y), color, beyond);
        }
        lined += blends ? 0 : 1;
      }
      if (2 * lined > SAMPLES_PER_EDGE) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBetween(int color, int first, int second) {
    for (int shift = 0; shift < 32; shift += 8) {
      int level = color >> shift & 0xFF;
      int a = first >> shift & 0xFF;
      int b = second >> shift & 0xFF;
      if (level < Math.min(a, b) - BLEND_ERROR || level > Math.max(a, b) + BLEND_ERROR) {
        return false;
      }
    }
    return true;
  }

  private int texel(double x, double y) {
    int row = Math.floorMod((int) Math.floor(y), picture.height());
    return picture
        .argb()[row * picture.width() + Math.floorMod((int) Math.floor(x), picture.width())];
  }
}
