package org.facet3d.engine.shade;

import org.facet3d.device.Arithmetic;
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
 * bits. A quad's planes follow its two diagonals, and a triangle is a quad whose fourth corner is
 * its first.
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

  /** For effects: the column and row of the first corner, on the screen. */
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
    int a = lightAt(vertices, corners, 0);
    return (a ^ lightAt(vertices, corners, 2)) >> 2 == 0
            && (a ^ lightAt(vertices, corners, 1) | a ^ lightAt(vertices, corners, 3)) >> 2 == 0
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
   * @param style a {@link SmallStyle}; those above the plain one keep the corners' weights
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
    // A point, and a word of depth above light, at the first corner; and what each diagonal adds.
    int vertex = Core.settle(Slot.vertex(vertices, corners, 0));
    int point = Raw.s32(memory, vertex);
    int origin = Raw.s32(memory, vertex + Slot.VERTEX_INVERSE_DEPTH);
    vertex = Core.settle(Slot.vertex(vertices, corners, 2));
    int cx = Raw.s32(memory, vertex);
    int word = Raw.s32(memory, vertex + Slot.VERTEX_INVERSE_DEPTH);
    cx = Core.settle(cx - point);
    int toC = Core.settle((word >>> 16) - (origin >>> 16));
    int lightC = varies ? Core.settle(word - origin) : 0;
    vertex = Core.settle(Slot.vertex(vertices, corners, 1));
    int bx = Raw.s32(memory, vertex);
    word = Raw.s32(memory, vertex + Slot.VERTEX_INVERSE_DEPTH);
    vertex = Core.settle(Slot.vertex(vertices, corners, 3));
    int fourth = Raw.s32(memory, vertex);
    int last = Raw.s32(memory, vertex + Slot.VERTEX_INVERSE_DEPTH);
    bx = Core.settle(bx - fourth);
    int toB = Core.settle((word >>> 16) - (last >>> 16));
    // Both diagonals' light, of which only each low byte counts.
    int lights = varies ? Core.settle((word - last) << 24 | lightC & 0xFF) : 0;
    int by = Core.settle(bx + 0x8000 >> 16);
    int cy = Core.settle(cx + 0x8000 >> 16);
    bx = bx << 16 >> 16;
    cx = cx << 16 >> 16;
    int area = Core.settle(bx * cy - cx * by);
    if (style > SmallStyle.PLAIN) {
      x = point << 16 >>> 20;
      y = point >>> 20;
    }
    if (isSpeck(area, bx, by, cx, cy, textured, style)) {
      if (style > SmallStyle.PLAIN) {
        level();
      }
      // The mean of the corners, from the start of each diagonal and what that adds.
      last =
          Raw.s32(
              memory,
              Slot.vertex(batch.vertices, Core.settle(corners), 3) + Slot.VERTEX_INVERSE_DEPTH);
      depth = 2 * ((origin >>> 16) + (last >>> 16)) + toB + toC << 14;
      depth +=
          varies
              ? 2 * ((origin & 0xFF) + (last & 0xFF)) + (byte) lights + (lights >> 24)
                  << LIGHT_SCALE - 2
              : light << LIGHT_SCALE;
      depthAcross = 0;
      depthDown = 0;
      if (textured) {
        takeMiddleTexel(corners, exchanged, style);
      }
      return;
    }

    // What a column and a row add to the weights of the two diagonals, in Q16; and those weights,
    // in Q15, at the pixel centre just after the first corner. Those named "less" subtract.
    boolean tiny = style == SmallStyle.BACKING && isWithin(area, MIN_AREA);
    int inverse = tiny ? 0 : Core.settle(Reciprocals.ofArea(area) << 5);
    int acrossB = Core.settle(Arithmetic.multiplyQ16(inverse, cy));
    int lessAcrossC = Core.settle(Arithmetic.multiplyQ16(inverse, by));
    int lessDownB = Core.settle(Arithmetic.multiplyQ16(inverse, cx));
    int downC = Core.settle(Arithmetic.multiplyQ16(inverse, bx));
    int toRow = Core.settle(~point >> 16 & 15);
    int toColumn = Core.settle(~point & 15);
    int weightB = Core.settle(acrossB * toColumn - lessDownB * toRow >> 5);
    int weightC = Core.settle(downC * toRow - lessAcrossC * toColumn >> 5);
    if (style > SmallStyle.PLAIN) {
      setWeights(weightB, weightC, acrossB, -lessAcrossC, -lessDownB, downC);
    }
    word = Core.settle(toB * weightB + toC * weightC);
    word = Core.settle((origin >>> 16 << 16) + (word << 1));
    int across = Core.settle(toB * acrossB - toC * lessAcrossC);
    int down = Core.settle(toC * downC - toB * lessDownB);
    if (lit) {
      word = Core.settle(withoutLight(word) + ((varies ? origin & 0xFF : light) << LIGHT_SCALE));
      across = withoutLight(across + (1 << LIGHT_BITS - 1));
      down = withoutLight(down + (1 << LIGHT_BITS - 1));
    }
    if (varies) {
      int half = 1 << 15 - LIGHT_SCALE;
      toB = Core.settle(lights >> 24);
      toC = Core.settle((byte) lights);
      word = Core.settle(word + (toB * weightB + toC * weightC >> 15 - LIGHT_SCALE));
      across = Core.settle(across + (half + toB * acrossB - toC * lessAcrossC >> 16 - LIGHT_SCALE));
      down = Core.settle(down + (half + toC * downC - toB * lessDownB >> 16 - LIGHT_SCALE));
    }
    if (style == SmallStyle.BACKING) {
      // Rounding makes the plane of a sliver wild, so one that is that steep stays level.
      int min = Math.min(0, Math.min(toB, toC));
      int range = Math.max(0, Math.max(toB, toC)) - min;
      min += origin >>> 16;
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
    int before = style == SmallStyle.LISTED ? 0 : Core.settle(point << 16 >>> 20);
    int below = style == SmallStyle.LISTED ? 0 : Core.settle(strip.top - (point >>> 20));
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
    toB = Core.settle(Raw.u16(bytes, at) - Raw.u16(bytes, other));
    int vToB = Core.settle(Raw.u16(bytes, at + 2) - Raw.u16(bytes, other + 2));
    u = Core.settle((u << 15) + toB * weightB + toC * weightC << 1);
    v = Core.settle((v << 15) + vToB * weightB + vToC * weightC << 1);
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

  /** The value at column 0 of the strip's top row of a word that is given at the first corner. */
  @Inline
  public int atTopRow(int word, int across, int down) {
    return word + down * (strip.top - y) - across * x;
  }

  /** Rounds two slopes in Q16, and puts one above the other. */
  @Inline
  private static int packSlopes(int upper, int lower) {
    return (Core.settle(upper + 0x8000 >> 16) << 16) + (lower + 0x8000 >> 16);
  }

  @Inline
  private static int withoutLight(int word) {
    return Core.hasRotate()
        ? Core.settle(word >> LIGHT_BITS) << LIGHT_BITS
        : word >> LIGHT_BITS << LIGHT_BITS;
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
