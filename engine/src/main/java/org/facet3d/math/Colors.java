package org.facet3d.math;

import org.facet3d.device.Color;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;

/** Colours, written 0xRRGGBB, and the RGB565 pixels that panels take. */
public final class Colors {
  /** An unlit pixel on a one-bit panel. */
  public static final int BLACK = 0x000000;

  /** A lit pixel on a one-bit panel. */
  public static final int WHITE = 0xFFFFFF;

  private Colors() {}

  /** The colour with these channels, each kept between 0 and 255. */
  @Color
  public static int rgb(int red, int green, int blue) {
    return Fixed.clamp(red, 0, 255) << 16
        | Fixed.clamp(green, 0, 255) << 8
        | Fixed.clamp(blue, 0, 255);
  }

  /** The nearest RGB565 pixel to a colour; and to a grey, the nearest that is grey too. */
  public static int rgb565(@Color int rgb) {
    int red = (rgb >> 16 & 0xFF) * 249 + 1024 >> 11;
    if (((rgb ^ rgb >> 8) & 0xFFFF) == 0) {
      return grey565(red);
    }
    return red << 11 | (rgb >> 8 & 0xFF) * 253 + 512 >> 10 << 5 | (rgb & 0xFF) * 249 + 1024 >> 11;
  }

  /** The RGB565 pixel of a grey from 0 to 31, whose green is as near to that as six bits come. */
  @Internal
  @Inline
  public static int grey565(int level) {
    return level * 0x0841 + (level >> 4 << 5);
  }

  /** The colour of an RGB565 pixel, with full channels becoming 255. */
  @Color
  public static int rgb888(int pixel) {
    int redBlue = (pixel & 0xF800) << 8 | (pixel & 0x001F) << 3;
    int green = (pixel & 0x07E0) << 5;
    return redBlue | (redBlue >> 5 & 0x070007) | green | (green >> 6 & 0x000300);
  }

  /** The colour that lies the Q16 fraction {@code fraction}, 0 to 1, of the way between two. */
  @Color
  public static int mix(@Color int from, @Color int to, @Q16 int fraction) {
    int weight = Fixed.clamp(fraction, 0, Fixed.ONE) >> 8;
    int redBlue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight;
    int green = (from & 0x00FF00) * (256 - weight) + (to & 0x00FF00) * weight;
    return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0x00FF00);
  }
}
