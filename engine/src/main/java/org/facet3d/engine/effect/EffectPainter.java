package org.facet3d.engine.effect;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Reciprocals;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.TextureWalk;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Colors;

/**
 * Paints a large polygon with effects. In general it finds the corners' weights in perspective
 * every few pixels, and from them all else; between those <em>stops</em> it has a run painted.
 * Solid colours that are even, or nearly linear on the screen, need no stops.
 */
@Hot
final class EffectPainter {

  /** A whole weight, as {@link TextureWalk} takes it and as it finds it. */
  private static final int WHOLE = 1 << 22;

  private static final int WEIGHT_BITS = 22 - TextureWalk.TAKEN_BITS + TextureWalk.FOUND_BITS;

  /**
   * In a {@link Surface}: each corner's multiplier and offset; its least and its greatest inverse
   * depth.
   */
  private static final int SHADES = Surface.PLAIN_BYTES;

  private static final int FARTHEST = SHADES + 24;
  private static final int NEAREST = FARTHEST + 4;

  /** Ways to paint a triangle. */
  private static final int EVEN = 0;

  private static final int LINEAR = 1;
  private static final int BY_STOPS = 2;

  /** The first of three planes that a solid colour has no other use for: blue, green and red. */
  private static final int COLOR_PLANES = Planes.WEIGHT;

  private static final int LONGEST_STRIDE_BITS = 7;
  private static final int MIN_LIT_STRIDE = 8;

  private final byte[] memory;
  private final Strip strip;
  private final View view;

  private final Tools tools;
  private final Planes planes;
  private final TextureWalk walk;
  private final TriangleLook look;
  private final ClusterLight light;
  private final Fog fog;
  private final EffectLoops runs;

  /**
   * The last stop's words, with u and v apart; then its multiplier and offset before fog, and fog.
   */
  private final int[] stop = new int[EffectLoops.WORDS];

  private int multiplier;
  private int offset;
  private int fogLevel;

  /** The entry's, as {@link AcrossLight} has it; and whether that has each stop lit. */
  private int fineness;

  private boolean litAcross;
  private boolean evenLight;
  private boolean evenFog;
  private boolean needsWeights;

  /** Whether the walk finds texture coordinates themselves, since nothing else needs weights. */
  private boolean walksTexture;

  /** The second and third corner's weights at the pixel last found, or else its u and v. */
  private int second;

  private int third;
  private int way;
  private int features;
  private int evenPixel;

  /** The most that inverse depth may change between stops, which is little where the fog bends. */
  private int maxChange;

  EffectPainter(Tools tools, TriangleLook look, ClusterLight light, Fog fog, EffectLoops runs) {
    this.tools = tools;
    this.look = look;
    this.light = light;
    this.fog = fog;
    this.runs = runs;
    memory = tools.memory;
    strip = tools.strip;
    view = tools.view;
    planes = tools.planes;
    walk = tools.plain.walk;
  }

  /** Draws the part in the strip of an entry of the batch's slot, testing each pixel's depth. */
  @NoInline
  void draw(int entry, boolean textured) {
    int surface = tools.scratchSurface;
    if (!tools.beginPolygon(entry, textured, surface)) {
      return;
    }
    describe(entry, surface);
    select(surface, false);
    boolean shaded = tools.shadows != null && tools.shadows.isNearBlob(0, view.width);
    RowEnds ends = strip.ends;
    for (int at = ends.first; !ends.isStop(at); at += RowEnds.ROW_BYTES) {
      int row = strip.top + ends.rowOf(at);
      int x = Raw.u16(memory, at + RowEnds.START);
      int end = Raw.u16(memory, at + RowEnds.END);
      while ((x = pass(x, end, row, false)) < end) {
        int stop = shaded ? pass(x, end, row, true) : end;
        paint(x, stop, row);
        if (shaded) {
          tools.shadows.shadeCutOut(surface, row, x, stop);
        }
        x = stop;
      }
    }
  }

  /** Passes the columns in which the surface is nearest so far, or those in which it is not. */
  @Inline
  private int pass(int x, int end, int row, boolean nearest) {
    while (x < end
        && (depthAt(x, row) >>> 16 > Raw.u16(strip.depth, strip.depthAt(x, row))) == nearest) {
      x++;
    }
    return x;
  }

  /** Keeps in a surface what its entry's slot and the polygon last loaded know. */
  void describe(int entry, int surface) {
    look.takeShades(entry);
    for (int corner = 0; corner < 3; corner++) {
      Raw.put32(memory, surface + SHADES + 8 * corner, look.multipliers[corner]);
      Raw.put32(memory, surface + SHADES + 8 * corner + 4, look.offsets[corner]);
    }
    Raw.put32(memory, surface + FARTHEST, tools.polygon.farthest >> tools.extraBits());
    Raw.put32(memory, surface + NEAREST, tools.polygon.nearest >> tools.extraBits());
  }

  /** Turns to a surface, whose runs either are known to be visible or are yet to be tested. */
  void select(int surface, boolean visible) {
    boolean textured = Surface.has(memory, surface, Surface.TEXTURED);
    fineness = AcrossLight.fineness(memory, surface);
    litAcross = fineness > AcrossLight.CORNERS;
    boolean litLater = fineness != 0;
    for (int corner = 0; corner < 3; corner++) {
      int shade = surface + SHADES + 8 * corner;
      look.setCorner(
          corner,
          litLater ? Colors.WHITE : Raw.s32(memory, shade),
          litLater ? 0 : Raw.s32(memory, shade + 4));
    }
    look.load(surface, textured);
    if (litLater) {
      light.beginAcross(surface);
    }
    for (int corner = 0; fineness == AcrossLight.CORNERS && corner < 3; corner++) {
      multiplier = look.multipliers[corner];
      offset = look.offsets[corner];
      lightWithin(corner == 1 ? Short.MAX_VALUE : 0, corner == 2 ? Short.MAX_VALUE : 0);
      look.setCorner(corner, multiplier, offset);
    }
    evenLight = look.isEven();
    features = look.features | (visible ? EffectLoops.VISIBLE : 0);
    needsWeights = !evenLight || litAcross || (features & EffectLoops.COLORED) != 0;
    walksTexture = textured && !needsWeights;
    boolean bareColor =
        (features & (EffectLoops.TEXTURED | EffectLoops.COLORED)) == EffectLoops.COLORED
            && !litLater;
    if (!look.isSolid() && (fog.present || (!bareColor && (litLater || look.shadeBytes == 8)))) {
      features |= EffectLoops.HAS_OFFSET;
    }
    multiplier = look.multipliers[0];
    offset = look.offsets[0];
    if (visible) {
      planes.begin(memory, surface, 0, 0);
      planes.fitInverseDepth(memory, surface, tools.extraBits());
    }
    runs.across[EffectLoops.DEPTH] = planes.across[Planes.INVERSE_DEPTH] << depthShift();
    chooseWay(surface, textured);
  }

  /** Paints a row of the surface from one column up to another. */
  void paint(int x, int end, int row) {
    int at = strip.pixelAt(x, row);
    int count = end - x;
    int inverseDepth = planes.at(Planes.INVERSE_DEPTH, x, row);
    if (way == EVEN && features == EffectLoops.VISIBLE) {
      Pixels.fill(strip.color, at, at + 2 * count, evenPixel, strip.highByteFirst);
    } else if (way == EVEN) {
      paintRun(features, x, count, row, inverseDepth);
    } else if (way == LINEAR) {
      fillLinearly(at, x, count, row, inverseDepth);
    } else {
      fillByStops(x, end, row, inverseDepth);
    }
  }

  private void chooseWay(int surface, boolean textured) {
    int nearest = Raw.s32(memory, surface + NEAREST);
    int farthest = Raw.s32(memory, surface + FARTHEST);
    int thickest = fog.present ? fog.levelAt(farthest) : 0;
    int thinnest = thickest != 0 ? fog.levelAt(nearest) : 0;
    fogLevel = (thickest + thinnest) >> 1;
    evenFog = thickest - thinnest <= Fog.EVEN;
    if (evenFog && !needsWeights && !textured) {
      way = EVEN;
      int rgb = look.rounded(fog.cover(offset, fogLevel));
      runs.set(EffectLoops.OFFSET, RunColors.outer(rgb), 0, 0);
      runs.set(EffectLoops.GREENS, RunColors.greens(0, rgb), 0, 0);
      evenPixel = RunColors.cutShort(rgb);
      return;
    }
    if (walksTexture) {
      walk.takeCoordinates(tools.batch, surface, false);
    } else if (needsWeights) {
      takeWeights();
    }
    if (needsWeights && textured) {
      look.loadCoordinates(Raw.s32(memory, surface + Surface.CORNERS));
    }
    if (walksTexture || needsWeights) {
      walk.toBase(surface);
    }
    // Fog that starts or ends within the polygon bends there.
    boolean bent = thickest - thinnest > 4 * Fog.EVEN && (thinnest == 0 || thickest == 255);
    if (look.isSolid() && !litAcross && !bent && fitColors(surface, nearest, farthest)) {
      way = LINEAR;
      return;
    }
    way = BY_STOPS;
    finishLight();
    maxChange =
        !bent ? Integer.MAX_VALUE : thickest == 255 ? fog.sixteenthAtEnd : fog.sixteenthAtStart;
    if (walksTexture || needsWeights) {
      walk.begin(surface, view.orthographic);
    }
  }

  /** A quad's corners are lit alike, so any weights serve for its fourth. */
  private void takeWeights() {
    for (int corner = 0; corner < 4; corner++) {
      walk.us[corner] = corner == 1 ? WHOLE : 0;
      walk.vs[corner] = corner == 2 ? WHOLE : 0;
    }
  }

  /** From an inverse depth to a word whose high half is for the depth strip. */
  @Inline
  private int depthShift() {
    return 16 - Planes.TO_DEPTH_BITS + view.depthBits;
  }

  @Inline
  private int depthAt(int x, int row) {
    return planes.at(Planes.INVERSE_DEPTH, x, row) << depthShift();
  }

  /** The colour at a point of the base. */
  private int colorAt(int surface, int point) {
    if (!evenLight) {
      int toFound = TextureWalk.FOUND_BITS - TextureWalk.TAKEN_BITS;
      mixColors(walk.us[point] << toFound, walk.vs[point] << toFound);
    }
    int inverseDepth =
        Surface.inverseDepth(memory, Surface.base(surface, point)) >> tools.extraBits();
    return look.rounded(fog.cover(offset, evenFog ? fogLevel : fog.levelAt(inverseDepth)));
  }

  @Inline
  private int mixWhole(@Const int[] corners) {
    long toSecond = Arithmetic.multiplyLong(corners[1] - corners[0], second);
    long toThird = Arithmetic.multiplyLong(corners[2] - corners[0], third);
    return corners[0] + (int) ((toSecond + toThird) >> WEIGHT_BITS);
  }

  /** A texture coordinate that the walk found, counting 65536 to a tile. */
  @Inline
  private int inTiles(int found) {
    int shift = tools.batch.uvShift;
    int unbiased = shift > 0 ? found - (0x8000 << TextureWalk.FOUND_BITS) : found;
    return shift > TextureWalk.FOUND_BITS
        ? unbiased << 1
        : unbiased >> TextureWalk.FOUND_BITS - shift;
  }

  @NoInline
  private void paintRun(int features, int x, int count, int row, int inverseDepth) {
    runs.origin[EffectLoops.DEPTH] = inverseDepth << depthShift();
    runs.listEnd = runs.add(runs.moveTo(x, row), 0, 0, count);
    if ((features & EffectLoops.TEXTURED) != 0) {
      runs.paintTexture(features);
    } else {
      runs.paintSolid(features);
    }
  }

  /**
   * Fits planes to the corners' colours, unless perspective would bend them by over two levels:
   * that is by a quarter of their spread, times the range of inverse depth over the least.
   */
  private boolean fitColors(int surface, int nearest, int farthest) {
    int atA = colorAt(surface, 0);
    int atB = colorAt(surface, 1);
    int atC = colorAt(surface, 2);
    if (!view.orthographic
        && Rgb.spread(atA, atB, atC) * ((nearest - farthest) >> 7) > farthest >> 4) {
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

  @NoInline
  private void fillLinearly(int at, int x, int count, int row, int inverseDepth) {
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
    runs.origin[EffectLoops.OFFSET] = (blue >> 8 << 16) + (red >> 8);
    runs.origin[EffectLoops.GREENS] = green >> 8;
    int steepest = (Math.abs(redStep) | Math.abs(greenStep) | Math.abs(blueStep)) >>> 12;
    if (features == EffectLoops.VISIBLE && steepest * count <= 2 << 4) {
      Pixels.fill(strip.color, at, at + 2 * count, runs.evenPixel(), strip.highByteFirst);
      return;
    }
    // Steps are cut toward zero, so that they never overshoot.
    runs.across[EffectLoops.OFFSET] = (blueStep / 256 << 16) + redStep / 256;
    runs.across[EffectLoops.GREENS] = greenStep / 256;
    paintRun(features, x, count, row, inverseDepth);
  }

  @NoInline
  private void fillByStops(int x, int end, int row, int inverseDepth) {
    int step = planes.across[Planes.INVERSE_DEPTH];
    int stride = strideFor(Math.min(inverseDepth, inverseDepth + step * (end - x - 1)), step);
    stopAt(x, row, inverseDepth);
    do {
      int length = Math.min(end - x, stride);
      if (litAcross && length > MIN_LIT_STRIDE) {
        length = litLength(x, row, length);
      }
      // The last stride aims at its own last pixel, since the next lies outside the triangle.
      int steps = x + length < end ? length : length - 1;
      paintRun(
          aim(x + steps, row, inverseDepth + step * steps, steps), x, length, row, inverseDepth);
      x += length;
      inverseDepth += step * length;
    } while (x < end);
  }

  /** How many pixels may be stepped linearly with an error under a quarter of one. */
  @Inline
  private int strideFor(int min, int step) {
    // A texel's step is rounded, and its error grows along the stride.
    int bits = LONGEST_STRIDE_BITS - ((features & EffectLoops.TEXTURED) != 0 ? 1 : 0);
    int change = Math.abs(step);
    // Colours can bear sixteen times the error that texels can.
    int bend = view.orthographic ? 0 : change >> (look.isSolid() ? 4 : 0);
    while (bits > 2 && (bend > min >> (2 * bits) || change > maxChange >> bits)) {
      bits--;
    }
    return 1 << bits;
  }

  /** Shortens a stride from the last stop until the lamps' light is linear along it. */
  @NoInline
  private int litLength(int x, int row, int length) {
    int ofSecond = second;
    int ofThird = third;
    findWeights(x + length - 1, row);
    ofSecond -= second;
    ofThird -= third;
    // Twice the most that any corner's weight changes by.
    int change = Math.abs(ofSecond) + Math.abs(ofThird) + Math.abs(ofSecond + ofThird);
    int max = 2 << (WEIGHT_BITS + AcrossLight.CORNERS - fineness);
    for (; change > max && length > MIN_LIT_STRIDE; change >>= 1) {
      length = Math.max((length + 1) >> 1, MIN_LIT_STRIDE);
    }
    return length;
  }

  @Inline
  private void findWeights(int x, int row) {
    walk.findAt(x, row);
    int toFound = TextureWalk.FOUND_BITS - TextureWalk.TAKEN_BITS;
    second = walk.u + (walk.nearestU << toFound);
    third = walk.v + (walk.nearestV << toFound);
  }

  /** Sets the run to go from the last stop to a new one, and returns its features. */
  @Inline
  private int aim(int x, int row, int inverseDepth, int steps) {
    int[] origin = runs.origin;
    for (int word = EffectLoops.GREENS; word < EffectLoops.WORDS; word++) {
      origin[word] = stop[word];
    }
    if (steps > 0) {
      stopAt(x, row, inverseDepth);
    }
    int weight = Reciprocals.ofLength(Math.max(steps, 1));
    int[] across = runs.across;
    if ((features & EffectLoops.TEXTURED) != 0) {
      across[EffectLoops.UV] = stepOfWhole(EffectLoops.UV, weight);
      across[EffectLoops.V] = stepOfWhole(EffectLoops.V, weight);
      if ((features & EffectLoops.SAMPLED) == 0) {
        origin[EffectLoops.UV] += origin[EffectLoops.V] << 16;
        across[EffectLoops.UV] += across[EffectLoops.V] << 16;
      }
    }
    if ((features & EffectLoops.COLORED) != 0) {
      across[EffectLoops.COLOR] = stepOfHalves(EffectLoops.COLOR, weight);
      across[EffectLoops.ALPHA] = stepOfHalves(EffectLoops.ALPHA, weight);
    }
    across[EffectLoops.GREENS] = stepOfHalves(EffectLoops.GREENS, weight);
    int changes = across[EffectLoops.GREENS];
    if ((features & EffectLoops.GREY) == 0) {
      across[EffectLoops.OFFSET] = stepOfHalves(EffectLoops.OFFSET, weight);
      across[EffectLoops.MULTIPLIER] = stepOfHalves(EffectLoops.MULTIPLIER, weight);
      changes |= across[EffectLoops.OFFSET] | across[EffectLoops.MULTIPLIER];
    }
    return changes == 0 && EffectLoops.hasVisibleLoop(features)
        ? features | EffectLoops.EVEN
        : features;
  }

  /** A word's step from the run's origin to the last stop, given one over their distance in Q20. */
  @Inline
  private int stepOfWhole(int word, int weight) {
    return (Arithmetic.multiplyHigh((stop[word] - runs.origin[word]) << 3, weight << 10) + 1) >> 1;
  }

  /** The same for both halves of a word. */
  @Inline
  private int stepOfHalves(int word, int weight) {
    int from = runs.origin[word];
    int to = stop[word];
    if (from == to) {
      return 0;
    }
    int high = ((to >>> 16) - (from >>> 16)) * (weight >> 5);
    int low = ((to & 0xFFFF) - (from & 0xFFFF)) * (weight >> 5);
    return ((high + (1 << 14)) >> 15 << 16) + ((low + (1 << 14)) >> 15);
  }

  @NoInline
  private void stopAt(int x, int row, int inverseDepth) {
    if (!evenFog) {
      fogLevel = fog.level(inverseDepth);
    }
    if (walksTexture) {
      findWeights(x, row);
      stop[EffectLoops.UV] = inTiles(second);
      stop[EffectLoops.V] = inTiles(third);
    } else if (needsWeights) {
      findWeights(x, row);
      if ((features & EffectLoops.TEXTURED) != 0) {
        stop[EffectLoops.UV] = mixWhole(look.us);
        stop[EffectLoops.V] = mixWhole(look.vs);
      }
      mixColors(second, third);
    }
    if (!evenFog || !evenLight || litAcross) {
      finishLight();
    }
  }

  /** Gives the stop the words of its multiplier, offset and fog. */
  @NoInline
  private void finishLight() {
    if ((features & EffectLoops.GREY) != 0) {
      stop[EffectLoops.GREENS] =
          fog.present
              ? Fog.levels(multiplier & 0xFF, fogLevel)
              : RunColors.levels(multiplier & 0xFF, offset & 0xFF);
      return;
    }
    int thinned = fogLevel == 0 ? multiplier : fog.thin(multiplier, fogLevel);
    int covered = fogLevel == 0 ? offset : fog.cover(offset, fogLevel);
    covered = look.isSolid() ? look.rounded(covered) : covered;
    stop[EffectLoops.GREENS] = RunColors.greens(thinned, covered);
    stop[EffectLoops.OFFSET] = RunColors.outer(covered);
    stop[EffectLoops.MULTIPLIER] = RunColors.outer(thinned);
  }

  /** Mixes both halves of the corners' words, by weights in Q15. */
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
   * Finds the linear colour, the multiplier and the offset from the weights of the second and third
   * corner.
   */
  @NoInline
  private void mixColors(int ofSecond, int ofThird) {
    int second = Math.min(Math.max(ofSecond >> (WEIGHT_BITS - 15), 0), Short.MAX_VALUE);
    int third = Math.min(Math.max(ofThird >> (WEIGHT_BITS - 15), 0), Short.MAX_VALUE - second);
    if ((features & EffectLoops.COLORED) != 0) {
      stop[EffectLoops.COLOR] = mixHalves(look.colors, second, third);
      stop[EffectLoops.ALPHA] = mixHalves(look.alphas, second, third);
    }
    @Const int[] multipliers = look.multipliers;
    @Const int[] offsets = look.offsets;
    multiplier = multipliers[0];
    offset = offsets[0];
    if (!evenLight) {
      int ofB = (second + 64) >> 7;
      int ofC = ((second + third + 64) >> 7) - ofB;
      int ofA = 256 - ofB - ofC;
      multiplier = Rgb.mix3(multiplier, multipliers[1], multipliers[2], ofA, ofB, ofC);
      if ((offset | offsets[1] | offsets[2]) != 0) {
        offset = Rgb.mix3(offset, offsets[1], offsets[2], ofA, ofB, ofC);
      }
    }
    if (litAcross) {
      lightWithin(second, third);
    }
  }

  /**
   * Lights the multiplier and the offset, which are unlit, at a point with these weights in Q15.
   */
  private void lightWithin(int second, int third) {
    light.shadeWithin(second, third);
    multiplier =
        multiplier == Colors.WHITE
            ? light.lighting.multiplier
            : Rgb.multiply(multiplier, light.lighting.multiplier);
    offset =
        (offset == 0 ? 0 : Rgb.multiply(offset, light.lighting.multiplier)) + light.lighting.offset;
  }
}
