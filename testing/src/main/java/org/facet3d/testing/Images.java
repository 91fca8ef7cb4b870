package org.facet3d.testing;

import java.awt.image.BufferedImage;

/** Pictures in a form that assertions can compare. */
public final class Images {
  private Images() {}

  /** Every pixel as 0xAARRGGBB, row by row. */
  public static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
