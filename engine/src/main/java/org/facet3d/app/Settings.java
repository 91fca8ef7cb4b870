package org.facet3d.app;

/** What a board gives an app. Change the fields before making the {@link Player}. */
public final class Settings {
  /** The screen's width. */
  public final int width;

  /** The screen's height. */
  public final int height;

  /** Whether pixels are only lit or dark; false at first. */
  public boolean mono;

  /** Whether pixels are sent in an SPI panel's byte order; false at first. */
  public boolean highByteFirst;

  /** Whether to draw one strip while another is sent, as suits DMA; false at first. */
  public boolean twoStrips;

  /** Whether a scene's renderer has two workers, for {@link Player#renderer}; false at first. */
  public boolean twoWorkers;

  /** The maximum number of shapes and characters that one update draws. */
  public int drawings = Player.DEFAULT_DRAWINGS;

  /** Bytes of RAM for strips and the 3D's caches. At first 24 KB, or more for a wide screen. */
  public int bufferBytes;

  /** Where the app's random numbers start; 0 at first. */
  public int seed;

  /** Makes the usual settings for a screen of this size. */
  public Settings(int width, int height) {
    this.width = width;
    this.height = height;
    bufferBytes = Math.max(24 * 1024, 96 * width);
  }
}
