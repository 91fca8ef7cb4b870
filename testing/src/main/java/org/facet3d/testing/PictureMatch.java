package org.facet3d.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/**
 * How far a picture is from a reference, both drawn on {@link #BACKGROUND}. Each figure is a
 * fraction of the pixels that the model covers in the reference.
 *
 * @param outline pixels that are background in one picture and not in the other
 * @param color pixels with no reference pixel in their 3x3 neighbourhood within 24 levels on every
 *     channel
 */
public record PictureMatch(double outline, double color) {
  /** The magenta behind every reference picture, as 0xRRGGBB. */
  public static final int BACKGROUND = 0xFF00FF;

  private static final int LEVELS = 24;

  /** Measures {@code picture} against the reference picture in a file. */
  public static PictureMatch of(Path reference, BufferedImage picture) {
    try {
      return of(ImageIO.read(reference.toFile()), picture);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Measures {@code picture} against {@code reference}, which must have the same size. */
  public static PictureMatch of(BufferedImage reference, BufferedImage picture) {
    assertEquals(reference.getWidth(), picture.getWidth(), "width");
    assertEquals(reference.getHeight(), picture.getHeight(), "height");
    int covered = 0;
    int outline = 0;
    int color = 0;
    for (int y = 0; y < reference.getHeight(); y++) {
      for (int x = 0; x < reference.getWidth(); x++) {
        int actual = picture.getRGB(x, y) & 0xFFFFFF;
        boolean isCovered = (reference.getRGB(x, y) & 0xFFFFFF) != BACKGROUND;
        covered += isCovered ? 1 : 0;
        outline += isCovered == (actual == BACKGROUND) ? 1 : 0;
        color += hasCloseNeighbour(reference, x, y, actual) ? 0 : 1;
      }
    }
    assertTrue(covered > 0, "the reference shows nothing");
    return new PictureMatch((double) outline / covered, (double) color / covered);
  }

  /** Tells whether both figures are at most {@code fraction}: 0.01 for one per cent. */
  public boolean isWithin(double fraction) {
    return outline <= fraction && color <= fraction;
  }

  /** Fails the test unless both figures are at most {@code fraction}: 0.01 for one per cent. */
  public void assertWithin(double fraction) {
    assertTrue(isWithin(fraction), () -> this + "; allowed " + 100 * fraction + "%");
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "outline %.2f%%, colour %.2f%%", 100 * outline, 100 * color);
  }

  private static boolean hasCloseNeighbour(BufferedImage image, int x, int y, int rgb) {
    for (int row = Math.max(0, y - 1); row < Math.min(image.getHeight(), y + 2); row++) {
      for (int column = Math.max(0, x - 1); column < Math.min(image.getWidth(), x + 2); column++) {
        if (isClose(image.getRGB(column, row), rgb)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isClose(int a, int b) {
    for (int shift = 0; shift < 24; shift += 8) {
      if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > LEVELS) {
        return false;
      }
    }
    return true;
  }
}
