package org.facet3d.canvas;

import org.facet3d.device.ReadOnly;

/** An imported font, as a canvas sees it. A program that makes none links none of its code. */
interface Typeface {
  /** The number of a character's glyph, which is a box if the font has no such character. */
  @ReadOnly
  int glyph(int character);

  /** The pixels from one glyph to the next, which is negative if there is none. */
  @ReadOnly
  int advance(int glyph, int next);

  /** The pixels from one line to the next. */
  @ReadOnly
  int lineHeight();

  /** Draws a glyph with the top of its line's capitals at y. */
  @ReadOnly
  void draw(CanvasStrip strip, int x, int y, int glyph);

  /** A glyph's first row, with its last in the high half; -1 if none of it is in the strip. */
  @ReadOnly
  int rows(CanvasStrip strip, int x, int y, int glyph);
}
