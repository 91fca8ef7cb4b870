package org.facet3d.desktop;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.facet3d.display.GrayDisplay;
import org.facet3d.display.MonoDisplay;
import org.facet3d.display.MonoLayout;
import org.facet3d.display.RoundPanel;
import org.facet3d.engine.Display;
import org.facet3d.math.Colors;

/** Stands in for a panel, and gives what was sent to it as a picture. */
public final class Screen implements Display {
  private final int panelWidth;
  private final int panelHeight;
  private final Panel panel;
  private final int[] rgb;

  /** Makes a black screen that takes RGB565, low byte first, or bits or greys in rows. */
  public Screen(int width, int height, Panel panel) {
    this.panelWidth = width;
    this.panelHeight = height;
    this.panel = panel;
    this.rgb = new int[width * height];
  }

  /** Returns a display that takes RGB565 whatever the panel, dithering as a board would. */
  public Display asRgb565() {
    return switch (panel) {
      case MONO, EPAPER -> new MonoDisplay(this, panelWidth, panelHeight, MonoLayout.ROWS);
      case GRAY4 -> new GrayDisplay(this, panelWidth, panelHeight);
      case RGB565, ROUND -> this;
    };
  }

  @Override
  public void send(int x, int y, int width, int height, byte[] pixels) {
    for (int row = 0; row < height; row++) {
      int to = (y + row) * panelWidth + x;
      if (panel.isMono()) {
        unpackBits(pixels, row * ((width + 7) / 8), to, width);
      } else if (panel == Panel.GRAY4) {
        unpackGrays(pixels, row * ((width + 1) / 2), to, width);
      } else {
        unpackRgb565(pixels, 2 * row * width, to, width);
      }
    }
  }

  /** Returns a copy of what the screen shows. Beyond a round panel it is black. */
  public BufferedImage picture() {
    BufferedImage image = new BufferedImage(panelWidth, panelHeight, BufferedImage.TYPE_INT_RGB);
    int[] target = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    System.arraycopy(rgb, 0, target, 0, rgb.length);
    for (int y = 0; panel == Panel.ROUND && y < panelHeight; y++) {
      int inset = RoundPanel.inset(panelWidth, panelHeight, y);
      Arrays.fill(target, y * panelWidth, y * panelWidth + inset, Colors.BLACK);
      Arrays.fill(target, (y + 1) * panelWidth - inset, (y + 1) * panelWidth, Colors.BLACK);
    }
    return image;
  }

  private void unpackBits(byte[] bits, int from, int to, int count) {
    for (int i = 0; i < count; i++) {
      boolean lit = (bits[from + i / 8] & 0x80 >> i % 8) != 0;
      rgb[to + i] = lit == (panel == Panel.EPAPER) ? Colors.BLACK : Colors.WHITE;
    }
  }

  private void unpackGrays(byte[] pairs, int from, int to, int count) {
    for (int i = 0; i < count; i++) {
      rgb[to + i] = (pairs[from + i / 2] >> (i % 2 == 0 ? 4 : 0) & 15) * 0x111111;
    }
  }

  private void unpackRgb565(byte[] pixels, int from, int to, int count) {
    for (int i = 0, at = from; i < count; i++, at += 2) {
      rgb[to + i] = Colors.rgb888((pixels[at] & 0xFF) | (pixels[at + 1] & 0xFF) << 8);
    }
  }
}
