package org.facet3d.engine.shade;

import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.Reciprocals;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;

/**
 * Sets up a triangle or quad that is under 128 pixels each way and needs no perspective, within 32
 * bits. A quad's planes follow its two diagonals, and pass through the middle of its first side, so
 * they miss all its corners alike. A triangle is a quad whose fourth corner is its first.
 *
 * <p>Inverse depth (16.3 bits) and light (6.7) share one word, and v and u (16 each) another. Each
 * word is a linear function of the pixel's position, in arithmetic that wraps.
 */
@Hot
@Internal
public final class SmallFace {
  static final int LIGHT_BITS = 13;
  public static final int LIGHT_FRACTION = 7;

  /** From a vertex's quarter levels to the word's light. */
  private static final int LIGHT_SCALE = LIGHT_FRACTION - 2;

  /** Twice three pixels' area, in 256ths. A solid face below that has one depth and one light. */
  private static final int SPECK_AREA = 1536;

  /** A textured one must be under one pixel in area and three in length, and has one texel too. */
  private static final int TEXTURED_SPECK_AREA = 512;

  private static final int SPECK_LENGTH = 48;

  /** Below this, the slopes of any face would overflow. */
  private static final int MIN_AREA = 64;

  /** In sixteenths of a pixel, about the width below which a backing's plane would be wild. */
  private static final int SLIVER_WIDTH = 3;

  private static final int HALF = 1 << 14;
  private static final int THIRD = (1 << 15) / 3;

  /** The first row of the strip in which it has a pixel. */
  public int row;

  /** The strip's own, kept at hand. */
  public int table;

  public int beforeDepths;
  public final int stride;

  /**
   * Each word at column 0 of the screen in the strip's top row, and what a row and a column add.
   */
  public int depth;

  public int depthDown;
  public int uv;
  public int uvDown;
  public int depthAcross;
  public int uvAcross;

  /** For effects: the column and row of the middle of the first side, on the screen. */
  public int x;

  public int y;

  /**
   * For effects: the second and third corner's weights at that pixel, in Q15; and their slopes, in
   * Q16.
   */
  public int weightB;

  public int weightC;
  public int acrossB;
  public int acrossC;
  public int downB;
  public int downC;

  /** For {@link SmallStyle#RAMP}, a third word. */
  public int tone;

  public int toneDown;
  public int toneAcross;

  /** How far behind a backing may be set, besides by its slope. */
  int backingLimit;

  private final byte[] memory;
  private final Strip strip;
  private final RowEnds ends;
  private final Batch batch;
  private final int[] points;

  SmallFace(byte[] memory, Strip strip, Batch batch, int[] points) {
    this.memory = memory;
    this.strip = strip;
    this.batch = batch;
    this.points = points;
    ends = strip.ends;
    stride = strip.stride;
  }

  /** Turns to the strip's rows. */
  @Inline
  void beginStrip() {
    table = ends.table;
    beforeDepths = strip.beforeDepths;
  }

  /** How far behind a surface its backing lies, given what its depth adds across a pixel. */
  @Inline
  public static int setBack(int slope, int limit) {
    return (slope >> 1) + (slope >> 3) + Math.min(slope, limit);
  }

  /** The light level in a word of depth. */
  @Inline
  public static int levelOf(int word) {
    return word << (32 - LIGHT_BITS) >>> (32 - LIGHT_BITS + LIGHT_FRACTION);
  }

  /**
   * Traces a face, and tells whether it covers any pixel of the strip.
   *
   * @param corners as {@link RowEnds#traceFace} takes them, with the flags of its entry
   */
  @Inline
  public boolean trace(int corners, int entry) {
    return trace(batch.vertices, corners, entry, false);
  }

  /** The same, given the batch's vertices, and perhaps with no call. */
  @Inline
  public boolean trace(int vertices, int corners, int entry, boolean here) {
    byte[] memory = this.memory;
    int rows = Raw.s32(memory, entry + Slot.ENTRY_ROWS);
    int first = here ? ends.traceFaceHere(vertices, corners, rows) : ends.traceFace(corners, rows);
    // Slot.CROSSES_SIDE is the sign of the low half.
    if ((short) corners < 0) {
      cutToPanel(first, corners);
    }
    while (true) {
      int start = Raw.u16(memory, first + RowEnds.START);
      if (start < Raw.u16(memory, first + RowEnds.END)) {
        row = ends.rowOf(first);
        return true;
      }
      if (RowEnds.stops(start)) {
        return false;
      }
      first = Core.settle(first + RowEnds.ROW_BYTES);
    }
  }

  /** The light of a smooth face in quarter levels, or -1 if its corners' levels differ. */
  @Inline
  int evenLight(int vertices, int corners) {
    return lightWithin(vertices, corners, 2);
  }

  /** The same if its corners may differ only in so many low bits. */
  @Inline
  public int lightWithin(int vertices, int corners, int bits) {
    int a = lightAt(vertices, corners, 0);
    return (a ^ lightAt(vertices, corners, 2)) >> bits == 0
            && (a ^ lightAt(vertices, corners, 1) | a ^ lightAt(vertices, corners, 3)) >> bits == 0
        ? a
        : -1;
  }

  @Inline
  private int lightAt(int vertices, int corners, int corner) {
    return Raw.u8(memory, Slot.vertex(vertices, corners, corner) + Slot.VERTEX_LIGHT);
  }

  /**
   * Fits the words of a face that has been traced.
   *
   * @param lit whether depth leaves room for light
   * @param light that light in quarter levels, or -1 for that of the corners
   * @param exchanged whether u is to lie above v
   * @param style a {@link SmallStyle}; those above the plain one are for triangles, and keep the
   *     corners' weights
   */
  @Inline
  @SuppressWarnings("checkstyle:MethodLength") // Only locals can stay in registers.
  public void fit(
      int vertices,
      int corners,
      boolean lit,
      int light,
      boolean textured,
      boolean exchanged,
      int style) {
    byte[] memory = this.memory;
    boolean varies = light < 0;
    int a = Core.settle(Slot.vertex(vertices, corners, 0));
    int b = Core.settle(Slot.vertex(vertices, corners, 1));
    int c = Core.settle(Slot.vertex(vertices, corners, 2));
    int d = style > SmallStyle.PLAIN ? a : Core.settle(Slot.vertex(vertices, corners, 3));
    // What each diagonal adds; and the middle of the first side, in 32nds and one ahead.
    int atA = Raw.u16(memory, a + Slot.VERTEX_X);
    int atB = Raw.u16(memory, b + Slot.VERTEX_X);
    int cx = Core.settle(Raw.u16(memory, c + Slot.VERTEX_X) - atA);
    int bx = Core.settle(atB - Raw.u16(memory, d + Slot.VERTEX_X));
    int middleX = Core.settle(atA + atB + 1);
    atA = Raw.u16(memory, a + Slot.VERTEX_Y);
    atB = Raw.u16(memory, b + Slot.VERTEX_Y);
    int cy = Core.settle(Raw.u16(memory, c + Slot.VERTEX_Y) - atA);
    int by = Core.settle(atB - Raw.u16(memory, d + Slot.VERTEX_Y));
    int middleY = Core.settle(atA + atB + 1);
    atA = Raw.u16(memory, a + Slot.VERTEX_DEPTH);
    atB = Raw.u16(memory, b + Slot.VERTEX_DEPTH);
    int toC = Core.settle(Raw.u16(memory, c + Slot.VERTEX_DEPTH) - atA);
    int toB = Core.settle(atB - Raw.u16(memory, d + Slot.VERTEX_DEPTH));
    int firstDepth = atA;
    int origin = Core.settle(atA + atB << 15);
    int lightB = 0;
    int lightC = 0;
    if (varies) {
      atA = Raw.u8(memory, a + Slot.VERTEX_LIGHT);
      atB = Raw.u8(memory, b + Slot.VERTEX_LIGHT);
      lightC = Core.settle(Raw.u8(memory, c + Slot.VERTEX_LIGHT) - atA);
      lightB = Core.settle(atB - Raw.u8(memory, d + Slot.VERTEX_LIGHT));
      origin = Core.settle(origin + (atA + atB << LIGHT_SCALE - 1));
    } else {
      origin += light << LIGHT_SCALE;
    }
    int area = Core.settle(bx * cy - cx * by);
    if (style > SmallStyle.PLAIN) {
      x = middleX >> 5;
      y = middleY >> 5;
    }
    if (isSpeck(area, bx, by, cx, cy, textured, style)) {
      if (style > SmallStyle.PLAIN) {
        level();
      }
      // The mean of the corners.
      depth = origin + (toC - toB << 14) + (lightC - lightB << LIGHT_SCALE - 2);
      depthAcross = 0;
      depthDown = 0;
      if (textured) {
        takeMiddleTexel(corners, exchanged, style);
      }
      return;
    }

    // What a column and a row add to the weights of the two diagonals, in Q16; and those weights,
    // in Q15, at the pixel centre just after that middle. Those named "less" subtract.
    boolean tiny = style == SmallStyle.BACKING && isWithin(area, MIN_AREA);

    int inverse = tiny ? 0 : Core.settle(Reciprocals.ofArea(area));
    int acrossB = Core.settle(Reciprocals.overArea(cy, inverse));
    int lessAcrossC = Core.settle(Reciprocals.overArea(by, inverse));
    int lessDownB = Core.settle(Reciprocals.overArea(cx, inverse));
    int downC = Core.settle(Reciprocals.overArea(bx, inverse));
    int toRow = Core.settle(~middleY & 31);
    int toColumn = Core.settle(~middleX & 31);
    int weightB = Core.settle(acrossB * toColumn - lessDownB * toRow >> 6);
    int weightC = Core.settle(downC * toRow - lessAcrossC * toColumn >> 6);
    if (style > SmallStyle.PLAIN) {
      setWeights(weightB + HALF, weightC, acrossB, -lessAcrossC, -lessDownB, downC);
    }
    int word = Core.settle(toB * weightB + toC * weightC << 1);
    word = Core.settle(origin + (lit ? word >> LIGHT_BITS << LIGHT_BITS : word));
    int across = Core.settle(toB * acrossB - toC * lessAcrossC);
    int down = Core.settle(toC * downC - toB * lessDownB);
    if (lit) {
      across = roundTop(across, LIGHT_BITS);
      down = roundTop(down, LIGHT_BITS);
    }
    if (varies) {

      int half = 1 << 15 - LIGHT_SCALE;
      word = Core.settle(word + (lightB * weightB + lightC * weightC >> 15 - LIGHT_SCALE));
      across =
          Core.settle(
              across + (lightB * acrossB - lightC * lessAcrossC + half >> 16 - LIGHT_SCALE));
      down = Core.settle(down + (lightC * downC - lightB * lessDownB + half >> 16 - LIGHT_SCALE));
    }
    if (style == SmallStyle.BACKING) {
      // Rounding makes the plane of a sliver wild, so one that is that steep stays level.
      int min = Math.min(0, Math.min(toB, toC));
      int range = Math.max(0, Math.max(toB, toC)) - min;
      min += firstDepth;
      int slope = tiny ? backingLimit : (Math.abs(across) >>> 16) + (Math.abs(down) >>> 16);
      int back = setBack(slope, backingLimit);
      int length = Math.abs(bx) + Math.abs(cx) + Math.max(Math.abs(by), Math.abs(cy));
      if (slope < range && back < min && !tiny && Math.abs(area) > SLIVER_WIDTH * length) {
        word -= back << 16;
      } else {
        word = Math.max(min - Math.min(Math.max(slope, range), backingLimit), 1) << 16;
        across = 0;
        down = 0;
      }
    }
    // From that pixel to column 0 of the strip's top row. Listed rows count from the pixel itself.
    int before = style == SmallStyle.LISTED ? 0 : Core.settle(middleX >> 5);
    int below = style == SmallStyle.LISTED ? 0 : Core.settle(strip.top - (middleY >> 5));
    depth = word + down * below - across * before;
    depthDown = down;
    depthAcross = across;
    if (!textured) {
      return;
    }

    @Const byte[] bytes = style == SmallStyle.MATCAP ? memory : batch.bytes;
    corners = Core.settle(corners);
    int at = coordinates(corners, 0);
    int u = Raw.u16(bytes, at);
    int v = Raw.u16(bytes, at + 2);
    at = coordinates(corners, 2);
    toC = Core.settle(Raw.u16(bytes, at) - u);
    int vToC = Core.settle(Raw.u16(bytes, at + 2) - v);
    at = coordinates(corners, 1);
    int other = coordinates(corners, 3);
    atB = Raw.u16(bytes, at);
    toB = Core.settle(atB - Raw.u16(bytes, other));
    u = Core.settle((u + atB << 14) + toB * weightB + toC * weightC << 1);
    atB = Raw.u16(bytes, at + 2);
    int vToB = Core.settle(atB - Raw.u16(bytes, other + 2));
    v = Core.settle((v + atB << 14) + vToB * weightB + vToC * weightC << 1);
    int uAcross = Core.settle(toB * acrossB - toC * lessAcrossC);
    across = Core.settle(vToB * acrossB - vToC * lessAcrossC);
    int uDown = Core.settle(toC * downC - toB * lessDownB);
    down = Core.settle(vToC * downC - vToB * lessDownB);
    int shift = batch.uvShift & 15;
    if (shift != 0) {
      u <<= shift;
      v <<= shift;
      uAcross <<= shift;
      across <<= shift;
      uDown <<= shift;
      down <<= shift;
    }
    if (exchanged) {
      word = (u >>> 16 << 16) + (v >>> 16);
      across = packSlopes(uAcross, across);
      down = packSlopes(uDown, down);
    } else {
      word = (v >>> 16 << 16) + (u >>> 16);
      across = packSlopes(across, uAcross);
      down = packSlopes(down, uDown);
    }
    uv = word + down * below - across * before;
    uvDown = down;
    uvAcross = across;
  }

  /** Gives all of a triangle the weights of its middle. */
  @Inline
  public void level() {
    setWeights(THIRD, THIRD, 0, 0, 0, 0);
  }

  @Inline
  private void setWeights(
      int weightB, int weightC, int acrossB, int acrossC, int downB, int downC) {
    this.weightB = weightB;
    this.weightC = weightC;
    this.acrossB = acrossB;
    this.acrossC = acrossC;
    this.downB = downB;
    this.downC = downC;
  }

  /**
   * The value at column 0 of the strip's top row of a word that is given at {@link #x} and {@link
   * #y}.
   */
  @Inline
  public int atTopRow(int word, int across, int down) {
    return word + down * (strip.top - y) - across * x;
  }

  /** Rounds two slopes in Q16, and puts one above the other. */
  @Inline
  private static int packSlopes(int upper, int lower) {
    return Core.settle(roundTop(upper, 16)) + (lower + 0x8000 >> 16);
  }

  /** Rounds away some low bits. It takes two steps where a large constant is dear. */
  @Inline
  private static int roundTop(int value, int bits) {
    return (Core.hasDivide() ? value + (1 << bits - 1) >> bits : (value >> bits - 1) + 1 >> 1)
        << bits;
  }

  @Inline
  private static boolean isSpeck(
      int area, int bx, int by, int cx, int cy, boolean textured, int style) {
    if (!textured) {
      return style != SmallStyle.BACKING && isWithin(area, SPECK_AREA);
    }
    return isWithin(area, TEXTURED_SPECK_AREA)
        && (isWithin(area, MIN_AREA)
            || (style != SmallStyle.LISTED
                && isWithin(bx, SPECK_LENGTH)
                && isWithin(by, SPECK_LENGTH)
                && isWithin(cx, SPECK_LENGTH)
                && isWithin(cy, SPECK_LENGTH)));
  }

  @Inline
  private void takeMiddleTexel(int corners, boolean exchanged, int style) {
    @Const byte[] bytes = style == SmallStyle.MATCAP ? memory : batch.bytes;
    int u = 0;
    int v = 0;
    for (int corner = 0; corner < 4; corner++) {
      int at = coordinates(corners, corner);
      u += Raw.u16(bytes, at);
      v += Raw.u16(bytes, at + 2);
    }
    u = u >> 2 << batch.uvShift;
    v = v >> 2 << batch.uvShift;
    uv = exchanged ? (u << 16) + (v & 0xFFFF) : (v << 16) + (u & 0xFFFF);
    uvAcross = 0;
    uvDown = 0;
  }

  /** The address of a corner's texture coordinates. */
  @Inline
  private int coordinates(int corners, int corner) {
    return Core.settle(
        batch.uvs + (corners >>> 8 * corner & Slot.LARGE - 1) * AssetFormat.UV_BYTES);
  }

  @NoInline
  @Hot
  private void cutToPanel(int first, int corners) {
    for (int corner = 0; corner < 4; corner++) {
      points[corner] = Raw.s32(memory, Slot.vertex(batch.vertices, corners, corner));
    }
    ends.cutToPanel(first, points, 4);
  }

  @Inline
  private static boolean isWithin(int value, int limit) {
    return Integer.compareUnsigned(value + limit, 2 * limit) < 0;
  }
}
