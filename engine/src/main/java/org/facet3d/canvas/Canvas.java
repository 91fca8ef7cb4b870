package org.facet3d.canvas;

import org.facet3d.device.Angle;
import org.facet3d.device.Color;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;
import org.facet3d.device.Raw;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;

/**
 * 2D drawing with a pen that has a colour, a text size and an alignment.
 *
 * <p>Coordinates are pixels of the whole screen, with (0, 0) at the top left, and any {@code int}
 * is allowed. The pen starts each picture white, at size 1 and aligned left. On a one-bit panel
 * white is lit, black is dark and other colours are dithered.
 */
@Hot
public final class Canvas {
  /** The height of capitals and digits at text size 1. */
  public static final int CAPITAL_HEIGHT = 7;

  /** The distance between lines of text at size 1. */
  public static final int LINE_HEIGHT = 10;

  /** The largest text size. */
  public static final int MAX_TEXT_SIZE = 64;

  /** The longest side of a screen. */
  public static final int MAX_SIDE = Lines.NEAR - 1;

  private static final int WIDEST_LINE = 2000 << 16;

  final CanvasStrip strip;
  final FilledTriangles triangles = new FilledTriangles();
  private final FarLine farLine = new FarLine();
  private final Lettering lettering = new Lettering();
  final Rings rings = new Rings();
  final Polygons polygons = new Polygons();
  private final int width;
  private final int height;

  /** Takes the calls in place of the strip, if there is one. */
  private DrawList list;

  private int lineWidth;
  private boolean roundEnds;

  /** Makes a canvas for a screen of this size. */
  public Canvas(int width, int height) {
    this.width = width;
    this.height = height;
    strip = new CanvasStrip(width);
    resetPen();
  }

  /** Aims the canvas at a strip: {@code rows} rows of RGB565, the first being row {@code top}. */
  @Internal
  public void bind(byte[] pixels, int top, int rows, boolean highByteFirst) {
    list = null;
    strip.pixels = pixels;
    strip.top = top;
    strip.bottom = top + rows;
    strip.highByteFirst = highByteFirst;
    resetPen();
  }

  /** Makes the canvas write its calls into a list, to be drawn later. */
  @Internal
  public void record(DrawList into) {
    list = into;
    strip.top = 0;
    strip.bottom = height;
    strip.highByteFirst = false;
    resetPen();
  }

  /** The screen's width. */
  public int width() {
    return width;
  }

  /** The screen's height. */
  public int height() {
    return height;
  }

  /** The first row that drawing reaches now. A painter that works row by row starts here. */
  public int top() {
    return strip.top;
  }

  /** The row below the last that drawing reaches now. */
  public int bottom() {
    return strip.bottom;
  }

  /** Sets the pen's colour, 0xRRGGBB. */
  public void setColor(@Color int rgb) {
    strip.ink = strip.ordered(Colors.rgb565(rgb));
  }

  /** Sets how many pixels wide a dot of the font is, from 1 to {@link #MAX_TEXT_SIZE}. */
  public void setTextSize(int size) {
    lettering.size = Math.max(1, Math.min(MAX_TEXT_SIZE, size));
  }

  /** Sets how text and numbers lie against their x. */
  public void setAlign(Align align) {
    lettering.align = align;
  }

  /** Sets the font of text and numbers, to which the text size does not apply; null is built in. */
  public void setFont(Font font) {
    lettering.face = font;
    lettering.figure = font;
  }

  /** Sets the Q16 width of thick lines, rings, arcs and outlines, up to 2,000 pixels. */
  public void setLineWidth(@Q16 int width) {
    lineWidth = Math.max(1, Math.min(WIDEST_LINE, width));
  }

  /** Chooses whether thick lines and arcs end in half discs, or are cut square at their ends. */
  public void setRoundEnds(boolean round) {
    roundEnds = round;
  }

  /**
   * Makes the pen white, one pixel wide with round ends, and its text built in, size 1 and left.
   */
  public void resetPen() {
    strip.ink = 0xFFFF;
    lettering.face = null;
    lettering.size = 1;
    lettering.align = Align.LEFT;
    lineWidth = Fixed.ONE;
    roundEnds = true;
  }

  /** Fills the screen. */
  public void fill() {
    fillBox(0, 0, width - 1, height - 1);
  }

  /** Sets one pixel. */
  public void pixel(int x, int y) {
    if (!strip.contains(x, y)) {
      return;
    }
    if (list != null) {
      list.add(DrawList.BOX, strip.ink, y, y, x, x, 0, 0);
    } else {
      Raw.put16(strip.pixels, strip.address(x, y), strip.ink);
    }
  }

  /** Draws a line one pixel wide, with both ends. */
  public void line(int x0, int y0, int x1, int y1) {
    if (misses(Math.min(y0, y1), Math.max(y0, y1))) {
      return;
    }
    if (Lines.isNear(x0, y0, x1, y1)) {
      nearLine(x0, y0, x1, y1);
    } else if (farLine.shorten(x0, y0, x1, y1)) {
      nearLine(farLine.x0, farLine.y0, farLine.x1, farLine.y1);
    }
  }

  /** Draws an anti-aliased line, blended with what is under it. */
  public void smoothLine(int x0, int y0, int x1, int y1) {
    if (misses(Math.min(y0, y1), Math.max(y0, y1))) {
      return;
    }
    if (Lines.isNear(x0, y0, x1, y1)) {
      nearSmoothLine(x0, y0, x1, y1);
    } else if (farLine.shorten(x0, y0, x1, y1)) {
      nearSmoothLine(farLine.x0, farLine.y0, farLine.x1, farLine.y1);
    }
  }

  /** Draws all of a wireframe's lines, given where its places are now. */
  @Internal
  public void wires(Wires wires, int[] places) {
    if (list != null) {
      list.addWires(wires, strip.ink, places);
    } else {
      wires.draw(strip, places, 0);
    }
  }

  /** Draws the outermost pixels of a rectangle whose top left pixel is (x, y). */
  public void rectangle(int x, int y, int width, int height) {
    if (width <= 0 || height <= 0) {
      return;
    }
    int right = Saturated.add(x, width - 1);
    int lower = Saturated.add(y, height - 1);
    fillBox(x, y, right, y);
    fillBox(x, lower, right, lower);
    fillBox(x, y, x, lower);
    fillBox(right, y, right, lower);
  }

  /** Fills a rectangle whose top left pixel is (x, y). */
  public void fillRectangle(int x, int y, int width, int height) {
    if (width > 0 && height > 0) {
      fillBox(x, y, Saturated.add(x, width - 1), Saturated.add(y, height - 1));
    }
  }

  /** Fills a rectangle with a dithered gradient, from one colour at its top to another. */
  public void fillGradient(
      int x, int y, int width, int height, @Color int topColor, @Color int bottomColor) {
    int right = Saturated.add(x, width - 1);
    int lower = Saturated.add(y, height - 1);
    if (width <= 0 || height <= 0 || misses(y, lower)) {
      return;
    }
    if (list == null) {
      Gradients.draw(strip, x, y, right, lower, topColor, bottomColor);
    } else {
      list.addLong(DrawList.GRADIENT, 0, y, lower, x, y, right, lower, topColor, bottomColor);
    }
  }

  /** Draws the outermost pixels of {@link #fillCircle}. */
  public void circle(int x, int y, int radius) {
    round(x, y, radius, false);
  }

  /** Fills a circle that is 2 * radius + 1 pixels across. */
  public void fillCircle(int x, int y, int radius) {
    round(x, y, radius, true);
  }

  /** Draws lines between three corners. */
  public void triangle(int x0, int y0, int x1, int y1, int x2, int y2) {
    line(x0, y0, x1, y1);
    line(x1, y1, x2, y2);
    line(x2, y2, x0, y0);
  }

  /** Fills the pixels inside a triangle or on its sides. One with no area draws nothing. */
  public void fillTriangle(int x0, int y0, int x1, int y1, int x2, int y2) {
    int upper = Math.min(y0, Math.min(y1, y2));
    int lower = Math.max(y0, Math.max(y1, y2));
    if (misses(upper, lower) || (x0 & x1 & x2) < 0 || (x0 >= width && x1 >= width && x2 >= width)) {
      return;
    }
    if (list != null) {
      list.addLong(DrawList.TRIANGLE, strip.ink, upper, lower, x0, y0, x1, y1, x2, y2);
    } else {
      triangles.fill(strip, x0, y0, x1, y1, x2, y2);
    }
  }

  /**
   * Draws an anti-aliased line of the pen's width. It and the other smooth shapes take Q16 pixels,
   * from the screen's top left corner, so the middle of the first pixel is (0.5, 0.5).
   */
  public void thickLine(@Q16 int x0, @Q16 int y0, @Q16 int x1, @Q16 int y1) {
    int upper = rowAbove(Math.min(y0, y1), lineWidth >> 1);
    int lower = rowBelow(Math.max(y0, y1), lineWidth >> 1);
    if (misses(upper, lower)) {
      return;
    }
    if (list != null) {
      list.addLong(
          DrawList.THICK, strip.ink, upper, lower, x0, y0, x1, y1, lineWidth, roundEnds ? 1 : 0);
    } else {
      ThickLines.draw(strip, x0, y0, x1, y1, lineWidth, roundEnds);
    }
  }

  /** Fills a smooth circle, in Q16 pixels. A radius is at most 8,000 of them. */
  public void disc(@Q16 int x, @Q16 int y, @Q16 int radius) {
    between(x, y, radius, -Fixed.ONE, Rings.WHOLE - 1);
  }

  /** Draws a smooth circle of the pen's width, half of which lies each side of the Q16 radius. */
  public void ring(@Q16 int x, @Q16 int y, @Q16 int radius) {
    arc(x, y, radius, 0, Fixed.TURN);
  }

  /**
   * Draws part of a {@link #ring}. Angles are 65536 to the turn.
   *
   * @param start clockwise from straight up, as on a clock
   * @param sweep clockwise from there; if it is negative, the other way
   */
  public void arc(@Q16 int x, @Q16 int y, @Q16 int radius, @Angle int start, @Angle int sweep) {
    int turn = Fixed.clamp(sweep, -Fixed.TURN, Fixed.TURN);
    if (turn != 0 && radius >= 0) {
      int outer = Saturated.add(radius, lineWidth >> 1);
      between(
          x, y, outer, outer - lineWidth, (start + Math.min(turn, 0)) << 16 | (Math.abs(turn) - 1));
    }
  }

  /** Draws a smooth frame of the pen's width, inside a rectangle with round corners; all Q16. */
  public void roundedRectangle(
      @Q16 int x, @Q16 int y, @Q16 int width, @Q16 int height, @Q16 int radius) {
    roundedBox(x, y, width, height, radius, lineWidth);
  }

  /** Fills a smooth rectangle with round corners, in Q16 pixels. */
  public void fillRoundedRectangle(
      @Q16 int x, @Q16 int y, @Q16 int width, @Q16 int height, @Q16 int radius) {
    roundedBox(x, y, width, height, radius, Integer.MAX_VALUE);
  }

  /** Draws thick lines round so many corners, each a Q16 x and then y. */
  public void polygon(@Const @Q16 int[] points, int corners) {
    for (int i = 0, before = corners - 1; i < corners; before = i++) {
      thickLine(points[2 * before], points[2 * before + 1], points[2 * i], points[2 * i + 1]);
    }
  }

  /** Fills a smooth polygon of so many corners, each a Q16 x and then y. It may be concave. */
  public void fillPolygon(@Const @Q16 int[] points, int corners) {
    if (corners < 3) {
      return;
    }
    if (list != null) {
      list.addPolygon(strip.ink, points, corners);
    } else {
      polygons.fill(strip, points, 0, corners);
    }
  }

  /** Draws a sprite about its middle, at Q16 pixels, scaled by Q16 and turned clockwise. */
  public void turnedSprite(
      Sprite sprite, @Q16 int x, @Q16 int y, @Q16 int scale, @Angle int angle) {
    turnedSpriteFrame(sprite, x, y, sprite.width(), sprite.height(), 0, scale, angle);
  }

  /** Draws a frame of a sheet, as {@link #spriteFrame} finds it and {@link #turnedSprite} does. */
  public void turnedSpriteFrame(
      Sprite sheet,
      @Q16 int x,
      @Q16 int y,
      int frameWidth,
      int frameHeight,
      int frame,
      @Q16 int scale,
      @Angle int angle) {
    if (!sheet.holds(frameWidth, frameHeight) || scale < Sprite.MIN_SCALE) {
      return;
    }
    int size = frameWidth | frameHeight << 16;
    int corner = sheet.cornerOf(frameWidth, frameHeight, frame);
    int reach = Sprite.reach(size, scale, Fixed.sin(angle), Fixed.cos(angle));
    if (misses((y >> 16) - reach, (y >> 16) + reach)) {
      return;
    }
    if (list != null) {
      list.addTurnedSprite(
          sheet, strip.ink, (y >> 16) - reach, (y >> 16) + reach, x, y, corner, size, scale, angle);
    } else {
      sheet.drawTurned(strip, x, y, corner, size, scale, angle);
    }
  }

  /** Draws a sprite with its top left pixel at (x, y). */
  public void sprite(Sprite sprite, int x, int y) {
    spriteFrame(sprite, x, y, sprite.width(), sprite.height(), 0);
  }

  /**
   * Draws one frame of a sheet of equal frames, counted from 0 along each row and then down. Counts
   * past the last frame start again, so a running number plays an animation.
   */
  public void spriteFrame(Sprite sheet, int x, int y, int frameWidth, int frameHeight, int frame) {
    if (!sheet.holds(frameWidth, frameHeight)) {
      return;
    }
    int right = Math.min(Saturated.add(x, frameWidth - 1), width - 1);
    int lower = Saturated.add(y, frameHeight - 1);
    int left = Math.max(x, 0);
    if (left > right || misses(y, lower)) {
      return;
    }
    int corner = sheet.cornerOf(frameWidth, frameHeight, frame);
    int originX = x - (corner & 0xFFFF);
    int originY = y - (corner >> 16);
    if (list != null) {
      list.addFigure(sheet, strip.ink, y, lower, originX, originY, left | right << 16);
    } else {
      sheet.draw(strip, originX, originY, left, y, right, lower);
    }
  }

  /**
   * Draws text with the top of its capitals at y. A newline starts another line, aligned by itself.
   *
   * @return the x at which more text would follow on the last line
   */
  public int text(int x, int y, String text) {
    return lettering.text(strip, list, x, y, text);
  }

  /** The width in pixels of the longest line of some text, in the pen's font and size. */
  public int textWidth(String text) {
    return lettering.widest(text);
  }

  /** The pixels from one line of text to the next, in the pen's font and size. */
  public int lineHeight() {
    return lettering.lineHeight();
  }

  /**
   * Draws text as {@link #text} does, and starts a new line before a word that would pass a width.
   *
   * @return the y at which another line would follow
   */
  public int paragraph(int x, int y, int width, String text) {
    return lettering.paragraph(strip, list, x, y, width, text);
  }

  /** The height in pixels of the lines that {@link #paragraph} would draw. */
  public int paragraphHeight(int width, String text) {
    return lettering.paragraph(null, null, 0, 0, width, text);
  }

  /** Draws a whole number as {@link #text} does. */
  public int number(int x, int y, int value) {
    return paddedNumber(x, y, value, 1);
  }

  /** Draws a whole number with leading zeros, in at least so many digits (ten at most). */
  public int paddedNumber(int x, int y, int value, int minDigits) {
    lettering.digits.number(value, minDigits);
    return lettering.drawDigits(strip, list, x, y);
  }

  /** Draws a Q16 number, rounded to between 0 and 4 places after the point. */
  public int decimal(int x, int y, @Q16 int value, int places) {
    lettering.digits.decimal(value, places);
    return lettering.drawDigits(strip, list, x, y);
  }

  /** Draws a time as 1:05, or from an hour on as 1:01:05, with 0 to 3 places after the seconds. */
  public int clock(int x, int y, int milliseconds, int places) {
    lettering.digits.clock(milliseconds, places);
    return lettering.drawDigits(strip, list, x, y);
  }

  @Inline
  private boolean misses(int upper, int lower) {
    return lower < strip.top || upper >= strip.bottom;
  }

  private void fillBox(int left, int upper, int right, int lower) {
    if (list == null) {
      strip.fill(left, upper, right, lower);
    } else if (!misses(upper, lower) && right >= 0 && left < width) {
      list.add(DrawList.BOX, strip.ink, upper, lower, left, right, 0, 0);
    }
  }

  @Inline
  private void nearLine(int x0, int y0, int x1, int y1) {
    if (list != null) {
      list.add(DrawList.LINE, strip.ink, Math.min(y0, y1), Math.max(y0, y1), x0, y0, x1, y1);
    } else {
      Lines.draw(strip, x0, y0, x1, y1);
    }
  }

  private void nearSmoothLine(int x0, int y0, int x1, int y1) {
    if (list != null) {
      list.add(DrawList.SMOOTH, strip.ink, Math.min(y0, y1), Math.max(y0, y1), x0, y0, x1, y1);
    } else {
      Lines.drawSmooth(strip, x0, y0, x1, y1);
    }
  }

  private void round(int x, int y, int radius, boolean filled) {
    if (radius < 0) {
      return;
    }
    int upper = Saturated.add(y, -radius);
    int lower = Saturated.add(y, radius);
    if (misses(upper, lower)) {
      return;
    }
    if (list != null) {
      list.add(DrawList.CIRCLE, strip.ink, upper, lower, x, y, radius, filled ? 1 : 0);
    } else {
      Circles.draw(strip, x, y, radius, filled);
    }
  }

  private static int rowAbove(int y, int margin) {
    return (y >> 16) - (margin >> 16) - 2;
  }

  private static int rowBelow(int y, int margin) {
    return (y >> 16) + (margin >> 16) + 2;
  }

  private void between(int x, int y, int outer, int inner, int angles) {
    if (outer <= 0 || outer > Rings.LARGEST || misses(rowAbove(y, outer), rowBelow(y, outer))) {
      return;
    }
    if (list != null) {
      list.addLong(
          DrawList.RING,
          strip.ink,
          rowAbove(y, outer),
          rowBelow(y, outer),
          x,
          y,
          outer,
          inner,
          angles,
          roundEnds ? 1 : 0);
    } else {
      rings.draw(strip, x, y, outer, inner, angles, roundEnds);
    }
  }

  private void roundedBox(int x, int y, int width, int height, int radius, int frame) {
    if (width <= 0 || height <= 0 || misses(y >> 16, rowBelow(y, height))) {
      return;
    }
    if (list != null) {
      list.addLong(
          DrawList.ROUNDED,
          strip.ink,
          y >> 16,
          rowBelow(y, height),
          x,
          y,
          width,
          height,
          radius,
          frame);
    } else {
      RoundedBoxes.draw(strip, x, y, width, height, radius, frame);
    }
  }
}
