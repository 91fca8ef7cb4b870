package org.facet3d.canvas;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;

/**
 * Drawing calls kept in the order made, so that an app draws a frame once and each strip replays
 * the calls that reach it.
 */
@Hot
@Internal
public final class DrawList {
  static final int BOX = 0;
  static final int LINE = 1;
  static final int SMOOTH = 2;
  static final int CIRCLE = 3;
  static final int TRIANGLE = 4;
  static final int GLYPH = 5;
  private static final int FIGURE = 6;
  static final int THICK = 7;
  static final int RING = 8;
  static final int ROUNDED = 9;
  private static final int POLYGON = 10;
  static final int GRADIENT = 11;

  /** An entry's arguments. A figure's last says which figure, and how many entries follow it. */
  static final int ARGUMENTS = 4;

  /** An entry is: first row and last row; shape and pixel; four arguments. */
  static final int WORDS = 6;

  /** The maximum number of different sprites, wireframes and fonts in a frame. */
  private static final int MAX_FIGURES = 32;

  private final int[] entries;
  private final int capacity;
  private final Figure[] figures = new Figure[MAX_FIGURES];
  private int figureCount;
  private int count;
  private int dropped;
  private boolean outOfFigures;

  /** Makes room for so many shapes and characters; a filled triangle counts as two. */
  public DrawList(int capacity) {
    this.capacity = capacity;
    entries = new int[capacity * WORDS];
  }

  /** Forgets all calls. */
  public void clear() {
    count = 0;
    figureCount = 0;
    dropped = 0;
    outOfFigures = false;
  }

  /** The number of entries in use. */
  public int count() {
    return count;
  }

  /** The number of entries that found no room since the list was cleared. */
  public int dropped() {
    return dropped;
  }

  /** Whether a frame asked for more different sprites and wireframes than it may. */
  public boolean isOutOfFigures() {
    return outOfFigures;
  }

  /** Draws the entries from {@code first} up to {@code end} on a canvas's strip. */
  public void replay(Canvas canvas, int first, int end) {
    int[] words = entries;
    CanvasStrip strip = canvas.strip;
    int top = strip.top;
    int bottom = strip.bottom;
    for (int at = first * WORDS; at < end * WORDS; at += WORDS) {
      int rows = words[at];
      if (rows >> 16 >= top && (rows & 0xFFFF) < bottom) {
        at += WORDS * draw(canvas, at);
      }
    }
  }

  @Inline
  void add(int shape, int pixel, int upper, int lower, int a, int b, int c, int d) {
    if (count == capacity) {
      dropped++;
      return;
    }
    int[] words = entries;
    int at = count * WORDS;
    count++;
    words[at] = Math.max(upper, 0) | Math.min(lower, Canvas.MAX_SIDE) << 16;
    words[at + 1] = shape << 16 | pixel;
    words[at + 2] = a;
    words[at + 3] = b;
    words[at + 4] = c;
    words[at + 5] = d;
  }

  /** Adds a shape of six arguments; the last two go in an entry that reaches no row. */
  @NoInline
  void addLong(
      int shape, int pixel, int upper, int lower, int a, int b, int c, int d, int e, int f) {
    if (count + 2 > capacity) {
      dropped += 2;
      return;
    }
    add(shape, pixel, upper, lower, a, b, c, d);
    add(shape, pixel, 0, -1, e, f, 0, 0);
  }

  void addFigure(Figure figure, int pixel, int upper, int lower, int a, int b, int c) {
    int slot = slotFor(figure, 1);
    if (slot >= 0) {
      add(FIGURE, pixel, upper, lower, a, b, c, slot);
    }
  }

  /** A third argument below zero tells the sprite that a second entry follows. */
  void addTurnedSprite(
      Sprite sprite,
      int pixel,
      int upper,
      int lower,
      int x,
      int y,
      int corner,
      int size,
      int scale,
      int angle) {
    if (slotFor(sprite, 2) >= 0) {
      addFigure(sprite, pixel, upper, lower, x, y, -1);
      add(FIGURE, pixel, 0, -1, corner, size, scale, angle);
    }
  }

  void addPolygon(int pixel, @Const int[] points, int corners) {
    int more = (2 * corners + WORDS - 1) / WORDS;
    if (count + 1 + more > capacity) {
      dropped += 1 + more;
      return;
    }
    // It reaches every row, so that replaying always passes over its corners.
    add(POLYGON, pixel, 0, Canvas.MAX_SIDE, corners, 0, 0, more);
    System.arraycopy(points, 0, entries, count * WORDS, 2 * corners);
    count += more;
  }

  void addWires(Wires wires, int pixel, int[] places) {
    int more = (wires.placeCount + WORDS - 1) / WORDS;
    int slot = slotFor(wires, 1 + more);
    if (slot >= 0) {
      // It reaches every row, so that replaying always passes over its places.
      add(FIGURE, pixel, 0, Canvas.MAX_SIDE, 0, 0, 0, more << 16 | slot);
      System.arraycopy(places, 0, entries, count * WORDS, wires.placeCount);
      count += more;
    }
  }

  /** The figure's slot, or -1 if there is none for it or no room for so many entries. */
  private int slotFor(Figure figure, int needed) {
    int slot = 0;
    while (slot < figureCount && figures[slot] != figure) {
      slot++;
    }
    outOfFigures |= slot == MAX_FIGURES;
    if (slot == MAX_FIGURES || count + needed > capacity) {
      dropped += needed;
      return -1;
    }
    figures[slot] = figure;
    figureCount = Math.max(figureCount, slot + 1);
    return slot;
  }

  /** Draws an entry, and returns how many of the entries after it were part of it. */
  private int draw(Canvas canvas, int at) {
    int[] words = entries;
    CanvasStrip strip = canvas.strip;
    int shape = words[at + 1] >> 16;
    int a = words[at + 2];
    int b = words[at + 3];
    int c = words[at + 4];
    int d = words[at + 5];
    strip.ink = strip.ordered(words[at + 1] & 0xFFFF);
    if (shape == LINE) {
      Lines.draw(strip, a, b, c, d);
    } else if (shape == BOX) {
      strip.fill(a, words[at] & 0xFFFF, b, words[at] >> 16);
    } else if (shape == GLYPH) {
      Glyphs.draw(strip, a, b, c, d & 0xFFFF, d >> 16);
    } else if (shape == SMOOTH) {
      Lines.drawSmooth(strip, a, b, c, d);
    } else if (shape == CIRCLE) {
      Circles.draw(strip, a, b, c, d != 0);
    } else if (shape == TRIANGLE) {
      canvas.triangles.fill(strip, a, b, c, d, words[at + WORDS + 2], words[at + WORDS + 3]);
    } else if (shape == THICK) {
      ThickLines.draw(strip, a, b, c, d, words[at + WORDS + 2], words[at + WORDS + 3] != 0);
    } else if (shape == RING) {
      canvas.rings.draw(strip, a, b, c, d, words[at + WORDS + 2], words[at + WORDS + 3] != 0);
    } else if (shape == ROUNDED) {
      RoundedBoxes.draw(strip, a, b, c, d, words[at + WORDS + 2], words[at + WORDS + 3]);
    } else if (shape == GRADIENT) {
      Gradients.draw(strip, a, b, c, d, words[at + WORDS + 2], words[at + WORDS + 3]);
    } else if (shape == POLYGON) {
      canvas.polygons.fill(strip, words, at + WORDS, a);
      return d;
    } else {
      figures[d & 0xFFFF].replay(strip, words, at + 2, words[at] & 0xFFFF, words[at] >> 16);
      return d >> 16;
    }
    return 0;
  }
}
