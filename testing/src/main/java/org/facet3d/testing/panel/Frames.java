package org.facet3d.testing.panel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.Arrays;

/** Compares a model's panel with a picture. */
public final class Frames {
  private Frames() {}

  /** Fails unless every pixel is equal as RGB565, and the picture is not blank. */
  public static void assertShows(BufferedImage picture, PanelModel panel) {
    int width = picture.getWidth();
    int[] expected =
        Arrays.stream(picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width))
            .map(rgb -> (rgb >> 8 & 0xF800) | (rgb >> 5 & 0x7E0) | (rgb >> 3 & 31))
            .toArray();
    assertTrue(Arrays.stream(expected).anyMatch(pixel -> pixel != expected[0]), "it is blank");
    assertArrayEquals(expected, panel.shown());
  }
}
