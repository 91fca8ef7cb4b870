package org.facet3d.canvas;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Text;

/** Lays out and draws text, in the pen's font or in the built-in one. */
@Hot
final class Lettering {
  /** From here on lie scripts that put no spaces between words. */
  private static final int UNSPACED = 0x2E80;

  /** Stands for the end of a text, wherever that is. */
  private static final int END = Integer.MAX_VALUE;

  final Digits digits = new Digits();

  /** Null for the built-in font. The figure is the same object, as a draw list keeps it. */
  Typeface face;

  Figure figure;
  int size;
  Align align = Align.LEFT;

  int lineHeight() {
    return face == null ? Canvas.LINE_HEIGHT * size : face.lineHeight();
  }

  /** Draws into the list, if there is one, and gives the x at which more would follow. */
  int text(CanvasStrip strip, DrawList list, int x, int y, String text) {
    int upper = y;
    for (int at = 0; ; at = Text.after(text, at)) {
      int next = line(strip, list, x, upper, text, at, END);
      at = lineEnd(text, at);
      if (Text.at(text, at) == 0) {
        return next;
      }
      upper = Saturated.add(upper, lineHeight());
    }
  }

  int widest(String text) {
    int widest = 0;
    for (int at = 0; ; at = Text.after(text, at)) {
      widest = Math.max(widest, width(text, at, END));
      at = lineEnd(text, at);
      if (Text.at(text, at) == 0) {
        return widest;
      }
    }
  }

  /** Draws text in lines of at most a width, or with no strip just measures; gives the y below. */
  int paragraph(CanvasStrip strip, DrawList list, int x, int y, int width, String text) {
    int upper = y;
    for (int at = 0; ; ) {
      int end = wrap(text, at, width);
      if (strip != null) {
        line(strip, list, x, upper, text, at, end);
      }
      upper = Saturated.add(upper, lineHeight());
      at = end;
      while (Text.at(text, at) == ' ') {
        at = Text.after(text, at);
      }
      if (Text.at(text, at) == 0) {
        return upper;
      } else if (Text.at(text, at) == '\n') {
        at = Text.after(text, at);
      }
    }
  }

  /** Draws what {@link #digits} holds. Digits are not kerned, so that a clock stands still. */
  int drawDigits(CanvasStrip strip, DrawList list, int x, int y) {
    int next = x;
    if (align != Align.LEFT) {
      int pixels = -gap();
      for (int i = digits.start; i < Digits.END; i++) {
        pixels += advance(glyphOf(digits.characters[i]), -1);
      }
      next = aligned(x, pixels);
    }
    for (int i = digits.start; i < Digits.END; i++) {
      int glyph = glyphOf(digits.characters[i]);
      draw(strip, list, next, y, glyph);
      next = Saturated.add(next, advance(glyph, -1));
    }
    return next;
  }

  private static int lineEnd(String text, int start) {
    int at = start;
    while (!endsLine(Text.at(text, at))) {
      at = Text.after(text, at);
    }
    return at;
  }

  private static boolean endsLine(int letter) {
    return letter == 0 || letter == '\n';
  }

  /**
   * Where a line must end to fit a width: after a word if it can, and after one letter at least.
   */
  private int wrap(String text, int start, int width) {
    int afterWord = start;
    int pixels = 0;
    int before = ' ';
    int at = start;
    for (int letter = Text.at(text, at); !endsLine(letter); letter = Text.at(text, at)) {
      boolean mayBreak = letter == ' ' || before == '-' || Math.max(before, letter) >= UNSPACED;
      if (mayBreak && before != ' ') {
        afterWord = at;
      }
      pixels += at == start ? 0 : advance(glyphOf(before), glyphOf(letter));
      if (at != start && letter != ' ' && pixels + advance(glyphOf(letter), -1) - gap() > width) {
        return afterWord == start ? at : afterWord;
      }
      before = letter;
      at = Text.after(text, at);
    }
    return before == ' ' ? afterWord : at;
  }

  private int width(String text, int start, int end) {
    return Math.max(0, run(null, null, 0, 0, text, start, end) - gap());
  }

  private int line(
      CanvasStrip strip, DrawList list, int x, int y, String text, int start, int end) {
    return run(
        strip,
        list,
        align == Align.LEFT ? x : aligned(x, width(text, start, end)),
        y,
        text,
        start,
        end);
  }

  /** Moves along a line up to a position, drawing if there is a strip, and gives the x after it. */
  private int run(CanvasStrip strip, DrawList list, int x, int y, String text, int start, int end) {
    int next = x;
    int glyph = -1;
    for (int at = start; ; at = Text.after(text, at)) {
      int letter = at == end ? 0 : Text.at(text, at);
      int following = endsLine(letter) ? -1 : glyphOf(letter);
      if (glyph >= 0) {
        next = Saturated.add(next, advance(glyph, following));
      }
      if (following < 0) {
        return next;
      }
      glyph = following;
      if (strip != null) {
        draw(strip, list, next, y, glyph);
      }
    }
  }

  /** What the built-in font's advances hold after each letter's last dot. */
  private int gap() {
    return face == null ? size : 0;
  }

  private int aligned(int x, int pixels) {
    return Saturated.add(x, align == Align.RIGHT ? -pixels : -(pixels >> 1));
  }

  @Inline
  private int glyphOf(int character) {
    return face == null ? DotFont.glyph(character) : face.glyph(character);
  }

  @Inline
  private int advance(int glyph, int next) {
    return face == null ? DotFont.advance(glyph) * size : face.advance(glyph, next);
  }

  private void draw(CanvasStrip strip, DrawList list, int x, int y, int glyph) {
    if (face == null) {
      drawDots(strip, list, x, y, glyph);
    } else if (list == null) {
      face.draw(strip, x, y, glyph);
    } else {
      int rows = face.rows(strip, x, y, glyph);
      if (rows >= 0) {
        list.addFigure(figure, strip.ink, rows & 0xFFFF, rows >> 16, x, y, glyph);
      }
    }
  }

  private void drawDots(CanvasStrip strip, DrawList list, int x, int y, int glyph) {
    if (glyph != DotFont.SPACE
        && y < strip.bottom
        && y + DotFont.ROWS * size > strip.top
        && x < strip.width
        && x > -DotFont.advance(glyph) * size) {
      int upperRows = DotFont.upperRows(glyph);
      int lowerRows = DotFont.lowerRows(glyph);
      if (list == null) {
        Glyphs.draw(strip, x, y, upperRows, lowerRows, size);
      } else {
        list.add(
            DrawList.GLYPH,
            strip.ink,
            y,
            y + DotFont.ROWS * size - 1,
            x,
            y,
            upperRows,
            lowerRows | size << 16);
      }
    }
  }
}
