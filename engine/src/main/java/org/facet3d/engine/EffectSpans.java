package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.math.Colors;

/**
 * Paints the rows of a large triangle with effects. In general it finds the corners' shares in
 * perspective every few pixels, and from them all else; between those <em>stops</em> it has a run
 * painted. Solid colours that are even, or nearly linear on the screen, need no stops.
 */
@Hot
final class EffectSpans implements Spans {
  private static final int DEPTH_SHIFT = 32 - Projection.NEARNESS_BITS;

  /** A whole share, as {@link TextureWalk} gives it. */
  private static final int SHARE_BITS = 25;

  /** Ways to paint a triangle. */
  private static final int EVEN = 0;

  private static final int LINEAR = 1;
  private static final int BY_STOPS = 2;

  /** The first of three planes that a solid colour has no other use for: blue, green and red. */
  private static final int COLOR_PLANES = Planes.WEIGHT;

  private static final int LONGEST_STRIDE_BITS = 7;
  private static final int LEAST_LIT_STRIDE = 8;

  private final byte[] memory;
  private final Strip strip;
  private final View view;
  private final LargeTriangles large;
  private final Planes planes;
  private final TextureWalk walk;
  private final TriangleLook look;
  private final ClusterLight light;
  private final Fog fog;
  private final Runs runs;

  /** The last stop's words, with u and v apart; then its gain and lift before fog, and fog. */
  private final int[] stop = new int[Runs.WORDS];

  private int gain;
  private int lift;
  private int fogLevel;

  /** The entry's, as {@link AcrossLight} has it; and whether that has each stop lit. */
  private int fineness;

  private boolean litAcross;
  private boolean evenLight;
  private boolean evenFog;
  private boolean needsShares;
  private int way;
  private int features;
  private int evenPixel;

  /** The most that nearness may change between stops, which is little where the fog bends. */
  private int mostChange;

  EffectSpans(View view, Worker worker, TriangleLook look, ClusterLight light, Fog fog, Runs runs) {
    this.view = view;
    this.look = look;
    this.light = light;
    this.fog = fog;
    this.runs = runs;
    memory = worker.list.memory;
    strip = worker.strip;
    large = worker.painter.triangles.large;
    planes = large.planes;
    walk = new TextureWalk(planes);
  }

  /** Draws the part in the strip of any entry of the batch's slot. */
  @NoInline
  void draw(int entry, boolean textured) {
    fineness = AcrossLight.fineness(memory, entry);
    litAcross = fineness > AcrossLight.CORNERS;
    boolean litLater = fineness != 0;
    look.load(entry, textured, litLater);
    if (textured) {
      look.loadCoordinates(Raw.s32(memory, entry + Slot.ENTRY_CORNERS));
    }
    if (litLater) {
      light.beginAcross(entry);
    }
    for (int corner = 0; fineness == AcrossLight.CORNERS && corner < 3; corner++) {
      gain = look.gains[corner];
      lift = look.lifts[corner];
      lightWithin(corner == 1 ? Short.MAX_VALUE : 0, corner == 2 ? Short.MAX_VALUE : 0);
      look.setCorner(corner, gain, lift);
    }
    evenLight = look.isEven();
    needsShares = !look.isSolid() || !evenLight || litAcross;
    features = look.features;
    boolean bareColor = (features & (Runs.TEXTURED | Runs.COLORED)) == Runs.COLORED && !litLater;
    if (!look.isSolid() && (fog.present || (!bareColor && (litLater || look.shadeBytes == 8)))) {
      features |= Runs.LIFTED;
    }
    features |= Runs.canBeClaimed(features) ? Runs.CLAIMED : 0;
    gain = look.gains[0];
    lift = look.lifts[0];
    large.drawWith(this, entry);
  }

  @Override
  public void begin(Corner a, Corner b, Corner c) {
    runs.across[Runs.DEPTH] = planes.across[Planes.NEARNESS] << DEPTH_SHIFT;
    int atA = a.values[Corner.NEARNESS];
    int atB = b.values[Corner.NEARNESS];
    int atC = c.values[Corner.NEARNESS];
    int nearest = Math.max(atA, Math.max(atB, atC));
    int farthest = Math.min(atA, Math.min(atB, atC));
    int thickest = fog.present ? fog.levelAt(farthest) : 0;
    int thinnest = thickest != 0 ? fog.levelAt(nearest) : 0;
    fogLevel = (thickest + thinnest) >> 1;
    evenFog = thickest - thinnest <= Fog.EVEN;
    if (evenFog && !needsShares) {
      way = EVEN;
      int rgb = fog.cover(lift, fogLevel);
      runs.set(Runs.LIFT, RunColors.outer(rgb), 0, 0);
      runs.set(Runs.GREENS, RunColors.greens(0, rgb), 0, 0);
      evenPixel = Colors.rgb565(rgb);
      return;
    }
    // Fog that starts or ends within the triangle bends there.
    boolean bent = thickest - thinnest > 4 * Fog.EVEN && (thinnest == 0 || thickest == 255);
    if (look.isSolid() && !litAcross && !bent && fitColors(a, b, c, nearest, farthest)) {
      way = LINEAR;
      return;
    }
    way = BY_STOPS;
    finishLight();
    mostChange =
        !bent ? Integer.MAX_VALUE : thickest == 255 ? fog.sixteenthAtEnd : fog.sixteenthAtStart;
    if (needsShares) {
      walk.begin(a, b, c, Corner.U, view.orthographic);
    }
  }

  @Override
  public void fill(int x, int end, int row) {
    int at = strip.origin + 2 * (row * strip.width + x);
    int step = planes.across[Planes.NEARNESS];
    int nearness = planes.at(Planes.NEARNESS, x, row);
    do {
      int depths = at + strip.toDepth;
      int count;
      if (nearness >> (16 - DEPTH_SHIFT) <= Raw.u16(strip.depth, depths)) {
        count = DepthSpans.countHidden(strip.depth, depths, end - x, nearness, step);
      } else {
        count = end - x;
        if ((features & Runs.CLAIMED) != 0) {
          count = DepthSpans.claim(strip.depth, depths, count, nearness, step);
        }
        if (way == EVEN && features == Runs.CLAIMED) {
          Pixels.fill(strip.color, at, at + 2 * count, evenPixel, strip.highByteFirst);
        } else if (way == EVEN) {
          paint(features, x, count, row, nearness);
        } else if (way == LINEAR) {
          fillLinearly(at, x, count, row, nearness);
        } else {
          fillByStops(x, x + count, row, nearness);
        }
      }
      at += 2 * count;
      x += count;
      nearness += step * count;
    } while (x < end);
  }

  @NoInline
  private void paint(int features, int x, int count, int row, int nearness) {
    runs.origin[Runs.DEPTH] = nearness << DEPTH_SHIFT;
    runs.listEnd = runs.add(runs.moveTo(x, row), 0, 0, count);
    if ((features & Runs.TEXTURED) != 0) {
      runs.paintTexture(features);
    } else {
      runs.paintSolid(features);
    }
  }

  /**
   * Fits planes to the corners' colours, unless perspective would bend them by over two levels:
   * that is by a quarter of their spread, times the range of nearness over the least.
   */
  private boolean fitColors(Corner a, Corner b, Corner c, int nearest, int farthest) {
    int atA = colorAt(a);
    int atB = colorAt(b);
    int atC = colorAt(c);
    if (!view.orthographic
        && Rgb.spread(atA, atB, atC) * ((nearest - farthest) >> 5) > farthest >> 2) {
      return false;
    }
    for (int i = 0; i < 3; i++) {
      planes.fit(
          COLOR_PLANES + i,
          (2 * Rgb.channel(atA, i) + 1) << 15,
          (2 * Rgb.channel(atB, i) + 1) << 15,
          (2 * Rgb.channel(atC, i) + 1) << 15);
    }
    return true;
  }

  private int colorAt(Corner corner) {
    if (!evenLight) {
      mixColors(corner.values[Corner.U] << 1, corner.values[Corner.V] << 1);
    }
    return fog.cover(lift, evenFog ? fogLevel : fog.levelAt(corner.values[Corner.NEARNESS]));
  }

  @NoInline
  private void fillLinearly(int at, int x, int count, int row, int nearness) {
    int blue = planes.at(COLOR_PLANES, x, row);
    int green = planes.at(COLOR_PLANES + 1, x, row);
    int red = planes.at(COLOR_PLANES + 2, x, row);
    int blueStep = planes.across[COLOR_PLANES];
    int greenStep = planes.across[COLOR_PLANES + 1];
    int redStep = planes.across[COLOR_PLANES + 2];
    if (((red | green | blue) >>> 24) != 0) {
      // A pixel at a sliver's edge can lie just outside the corners' colours.
      red = Math.min(Math.max(red, 0), 0xFFFFFF);
      green = Math.min(Math.max(green, 0), 0xFFFFFF);
      blue = Math.min(Math.max(blue, 0), 0xFFFFFF);
    }
    runs.origin[Runs.LIFT] = (blue >> 8 << 16) + (red >> 8);
    runs.origin[Runs.GREENS] = green >> 8;
    int steepest = (Math.abs(redStep) | Math.abs(greenStep) | Math.abs(blueStep)) >>> 12;
    if (features == Runs.CLAIMED && steepest * count <= 2 << 4) {
      Pixels.fill(strip.color, at, at + 2 * count, runs.evenPixel(), strip.highByteFirst);
      return;
    }
    // Steps are cut toward zero, so that they never overshoot.
    runs.across[Runs.LIFT] = (blueStep / 256 << 16) + redStep / 256;
    runs.across[Runs.GREENS] = greenStep / 256;
    paint(features, x, count, row, nearness);
  }

  @NoInline
  private void fillByStops(int x, int end, int row, int nearness) {
    int step = planes.across[Planes.NEARNESS];
    int stride = strideFor(Math.min(nearness, nearness + step * (end - x - 1)), step);
    stopAt(x, row, nearness);
    do {
      int length = Math.min(end - x, stride);
      if (litAcross && length > LEAST_LIT_STRIDE) {
        length = litLength(x, row, length);
      }
      // The last stride aims at its own last pixel, since the next lies outside the triangle.
      int steps = x + length < end ? length : length - 1;
      paint(aim(x + steps, row, nearness + step * steps, steps), x, length, row, nearness);
      x += length;
      nearness += step * length;
    } while (x < end);
  }

  /** How many pixels may be stepped linearly with an error under a quarter of one. */
  @Inline
  private int strideFor(int least, int step) {
    // A texel's step is rounded, and its error grows along the stride.
    int bits = LONGEST_STRIDE_BITS - ((features & Runs.TEXTURED) != 0 ? 1 : 0);
    int change = Math.abs(step);
    // Colours can bear sixteen times the error that texels can.
    int bend = view.orthographic ? 0 : change >> (look.isSolid() ? 4 : 0);
    while (bits > 2 && (bend > least >> (2 * bits) || change > mostChange >> bits)) {
      bits--;
    }
    return 1 << bits;
  }

  /** Shortens a stride from the last stop until the lamps' light is linear along it. */
  @NoInline
  private int litLength(int x, int row, int length) {
    int second = walk.u;
    int third = walk.v;
    findShares(x + length - 1, row);
    second -= walk.u;
    third -= walk.v;
    // Twice the most that any corner's share changes by.
    int change = Math.abs(second) + Math.abs(third) + Math.abs(second + third);
    int most = 2 << (SHARE_BITS + AcrossLight.CORNERS - fineness);
    for (; change > most && length > LEAST_LIT_STRIDE; change >>= 1) {
      length = Math.max((length + 1) >> 1, LEAST_LIT_STRIDE);
    }
    return length;
  }

  @Inline
  private void findShares(int x, int row) {
    walk.find(
        planes.at(Planes.WEIGHT, x, row),
        planes.at(Planes.WEIGHTED_U, x, row),
        planes.at(Planes.WEIGHTED_V, x, row));
  }

  /** Sets the run to go from the last stop to a new one, and returns its features. */
  @Inline
  private int aim(int x, int row, int nearness, int steps) {
    int[] origin = runs.origin;
    for (int word = Runs.GREENS; word < Runs.WORDS; word++) {
      origin[word] = stop[word];
    }
    if (steps > 0) {
      stopAt(x, row, nearness);
    }
    int share = Reciprocals.ofLength(Math.max(steps, 1));
    int[] across = runs.across;
    if ((features & Runs.TEXTURED) != 0) {
      across[Runs.UV] = stepOfWhole(Runs.UV, share);
      across[Runs.V] = stepOfWhole(Runs.V, share);
      if ((features & Runs.SAMPLED) == 0) {
        origin[Runs.UV] += origin[Runs.V] << 16;
        across[Runs.UV] += across[Runs.V] << 16;
      }
    }
    if ((features & Runs.COLORED) != 0) {
      across[Runs.COLOR] = stepOfHalves(Runs.COLOR, share);
      across[Runs.ALPHA] = stepOfHalves(Runs.ALPHA, share);
    }
    across[Runs.GREENS] = stepOfHalves(Runs.GREENS, share);
    int changes = across[Runs.GREENS];
    if ((features & Runs.GREY) == 0) {
      across[Runs.LIFT] = stepOfHalves(Runs.LIFT, share);
      across[Runs.GAIN] = stepOfHalves(Runs.GAIN, share);
      changes |= across[Runs.LIFT] | across[Runs.GAIN];
    }
    return changes == 0 && (features & Runs.CLAIMED) != 0 ? features | Runs.EVEN : features;
  }

  /** A word's step from the run's origin to the last stop, given one over their distance in Q20. */
  @Inline
  private int stepOfWhole(int word, int share) {
    return (Arithmetic.multiplyHigh((stop[word] - runs.origin[word]) << 3, share << 10) + 1) >> 1;
  }

  /** The same for both halves of a word. */
  @Inline
  private int stepOfHalves(int word, int share) {
    int from = runs.origin[word];
    int to = stop[word];
    if (from == to) {
      return 0;
    }
    int high = ((to >>> 16) - (from >>> 16)) * (share >> 5);
    int low = ((to & 0xFFFF) - (from & 0xFFFF)) * (share >> 5);
    return ((high + (1 << 14)) >> 15 << 16) + ((low + (1 << 14)) >> 15);
  }

  @NoInline
  private void stopAt(int x, int row, int nearness) {
    if (!evenFog) {
      fogLevel = fog.level(nearness);
    }
    if (needsShares) {
      findShares(x, row);
      if ((features & Runs.TEXTURED) != 0) {
        stop[Runs.UV] = mixWhole(look.us, walk.u, walk.v);
        stop[Runs.V] = mixWhole(look.vs, walk.u, walk.v);
      }
      if (!evenLight || litAcross || (features & Runs.COLORED) != 0) {
        mixColors(walk.u, walk.v);
      }
    }
    if (!evenFog || !evenLight || litAcross) {
      finishLight();
    }
  }

  /** Gives the stop the words of its gain, lift and fog. */
  @NoInline
  private void finishLight() {
    if ((features & Runs.GREY) != 0) {
      stop[Runs.GREENS] =
          fog.present
              ? Fog.levels(gain & 0xFF, fogLevel)
              : RunColors.levels(gain & 0xFF, lift & 0xFF);
      return;
    }
    int thinned = fogLevel == 0 ? gain : fog.thin(gain, fogLevel);
    int covered = fogLevel == 0 ? lift : fog.cover(lift, fogLevel);
    stop[Runs.GREENS] = RunColors.greens(thinned, covered);
    stop[Runs.LIFT] = RunColors.outer(covered);
    stop[Runs.GAIN] = RunColors.outer(thinned);
  }

  @Inline
  private static int mixWhole(@Const int[] corners, int second, int third) {
    long toSecond = Arithmetic.multiplyLong(corners[1] - corners[0], second);
    long toThird = Arithmetic.multiplyLong(corners[2] - corners[0], third);
    return corners[0] + (int) ((toSecond + toThird) >> SHARE_BITS);
  }

  /** Mixes both halves of the corners' words, by shares in Q15. */
  @Inline
  private static int mixHalves(@Const int[] corners, int second, int third) {
    int first = (1 << 15) - second - third;
    int a = corners[0];
    int b = corners[1];
    int c = corners[2];
    int high = (a >>> 16) * first + (b >>> 16) * second + (c >>> 16) * third;
    int low = (a & 0xFFFF) * first + (b & 0xFFFF) * second + (c & 0xFFFF) * third;
    return high >> 15 << 16 | low >> 15;
  }

  /**
   * Finds the linear colour, the gain and the lift from the shares of the second and third corner.
   */
  @NoInline
  private void mixColors(int ofSecond, int ofThird) {
    int second = Math.min(Math.max(ofSecond >> (SHARE_BITS - 15), 0), Short.MAX_VALUE);
    int third = Math.min(Math.max(ofThird >> (SHARE_BITS - 15), 0), Short.MAX_VALUE - second);
    if ((features & Runs.COLORED) != 0) {
      stop[Runs.COLOR] = mixHalves(look.colors, second, third);
      stop[Runs.ALPHA] = mixHalves(look.alphas, second, third);
    }
    @Const int[] gains = look.gains;
    @Const int[] lifts = look.lifts;
    gain = gains[0];
    lift = lifts[0];
    if (!evenLight) {
      int ofB = (second + 64) >> 7;
      int ofC = ((second + third + 64) >> 7) - ofB;
      int ofA = 256 - ofB - ofC;
      gain = Rgb.mix3(gain, gains[1], gains[2], ofA, ofB, ofC);
      if ((lift | lifts[1] | lifts[2]) != 0) {
        lift = Rgb.mix3(lift, lifts[1], lifts[2], ofA, ofB, ofC);
      }
    }
    if (litAcross) {
      lightWithin(second, third);
    }
  }

  /** Lights the gain and the lift, which are unlit, at a point with these shares in Q15. */
  private void lightWithin(int second, int third) {
    light.shadeWithin(second, third);
    gain = gain == Colors.WHITE ? light.lighting.gain : Rgb.multiply(gain, light.lighting.gain);
    lift = (lift == 0 ? 0 : Rgb.multiply(lift, light.lighting.gain)) + light.lighting.lift;
  }
}
