package org.facet3d.desktop;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.facet3d.canvas.Canvas;
import org.facet3d.engine.Display;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.math.Colors;

/** The pixels that a panel can show. */
public enum Panel {
  /** 65,536 colours. */
  RGB565(16),
  /** Lit or dark; shades are dithered. */
  MONO(1),
  /** Sixteen greys. */
  GRAY4(4),
  /** The colours of {@link #RGB565}, on a round panel. */
  ROUND(16),
  /** As {@link #MONO}, with dark ink on white for what is lit. */
  EPAPER(1);

  /** A partial refresh of the usual module, as GxEPD2's drivers state it. */
  private static final double EPAPER_SECONDS = 0.5;

  private final int bits;

  Panel(int bits) {
    this.bits = bits;
  }

  /** Returns the bits that the panel takes for a pixel. */
  public int bits() {
    return bits;
  }

  /** Tells whether a pixel is one bit. */
  public boolean isMono() {
    return bits == 1;
  }

  /** Tells whether the panel takes RGB565 as it is drawn. */
  public boolean isColor() {
    return bits == 16;
  }

  /** Returns how long the panel takes to show a frame once it has been sent. */
  public double refreshSeconds() {
    return this == EPAPER ? EPAPER_SECONDS : 0;
  }

  /** Returns the background that suits this kind of panel, as 0xRRGGBB. */
  public int usualBackground() {
    return isColor() ? Scene.DEFAULT_BACKGROUND : Colors.BLACK;
  }

  /** Returns the shading that suits this kind of panel, or nothing if that is up to the model. */
  public Optional<Shading> usualShading() {
    return isMono() ? Optional.of(Shading.OUTLINE) : Optional.empty();
  }

  /** Returns what {@code --panel} and a catalogue of boards call it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns black or white, whichever stands out more from a colour on this kind of panel. */
  public int contrastTo(int rgb) {
    // A dither's pattern fits in a square of this side.
    int side = 8;
    Canvas canvas = new Canvas(side, side);
    byte[] pixels = new byte[2 * side * side];
    canvas.bind(pixels, 0, side, false);
    canvas.setColor(rgb);
    canvas.fill();
    Screen screen = new Screen(side, side, isMono() ? MONO : isColor() ? RGB565 : this);
    Display display = screen.asRgb565();
    display.beginFrame();
    display.send(0, 0, side, side, pixels);
    display.endFrame();
    double luma =
        Arrays.stream(screen.picture().getRGB(0, 0, side, side, null, 0, side))
            .mapToDouble(c -> 0.299 * (c >> 16 & 255) + 0.587 * (c >> 8 & 255) + 0.114 * (c & 255))
            .average()
            .orElseThrow();
    return luma > 128 ? Colors.BLACK : Colors.WHITE;
  }
}
