package org.facet3d.importer.texture;

import static org.facet3d.importer.texture.Histogram.CHANNELS;

import java.util.ArrayList;
import java.util.List;

/**
 * Reduces a picture to a palette by cutting colour space into boxes. Boxes that hold a glaring
 * error are cut first, however few their pixels, so an eye or a tail light keeps its colour; the
 * remaining entries go where they lower the total error most. Nothing is dithered, since dither
 * crawls on a moving surface.
 */
public final class Quantizer {
  /** Up to this many colours, {@link #quantize(Picture, int)} keeps them all. */
  private static final int FEW_COLORS = 32;

  /** Half a step of RGB565's red and blue. */
  private static final int UNSEEN_ERROR = 4;

  /** An error of more levels than this is mended before any smaller one. */
  private static final int GLARING_ERROR = 12;

  private final Histogram histogram;

  /** The histogram's cells, ordered so that each box holds a run of them. */
  private final int[] cells;

  private Quantizer(Histogram histogram) {
    this.histogram = histogram;
    this.cells = new int[histogram.cells()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = i;
    }
  }

  /**
   * Returns the picture in at most {@code maxColors}, and in no more than an RGB565 panel can tell
   * apart. A picture of up to 32 colours that fit is kept exactly.
   */
  public static IndexedPicture quantize(Picture picture, int maxColors) {
    Histogram histogram = new Histogram(picture.argb());
    int tolerance = histogram.cells() <= FEW_COLORS ? 0 : UNSEEN_ERROR;
    return new Quantizer(histogram).run(picture, maxColors, tolerance);
  }

  /**
   * Returns the picture in at most {@code maxColors}, adding none once every channel of every pixel
   * is within {@code tolerance} levels. With tolerance 0 a picture that fits is kept exactly.
   */
  public static IndexedPicture quantize(Picture picture, int maxColors, int tolerance) {
    return new Quantizer(new Histogram(picture.argb())).run(picture, maxColors, tolerance);
  }

  private IndexedPicture run(Picture picture, int maxColors, int tolerance) {
    if (maxColors < 1 || maxColors > 256) {
      throw new IllegalArgumentException("maxColors must be 1 to 256, not " + maxColors);
    }
    List<Bucket> boxes = cut(maxColors, tolerance);
    int[] palette = new int[boxes.size()];
    byte[] indexOfCell = new byte[cells.length];
    for (int index = 0; index < palette.length; index++) {
      Bucket box = boxes.get(index);
      palette[index] = box.color();
      for (int i = box.start; i < box.end; i++) {
        indexOfCell[cells[i]] = (byte) index;
      }
    }
    byte[] indices = new byte[picture.argb().length];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = indexOfCell[histogram.cellOf(i)];
    }
    return new IndexedPicture(picture.width(), picture.height(), palette, indices);
  }

  private List<Bucket> cut(int maxColors, int tolerance) {
    List<Bucket> boxes = new ArrayList<>();
    boxes.add(new Bucket(0, cells.length));
    while (boxes.size() < maxColors) {
      int worst = -1;
      for (int i = 0; i < boxes.size(); i++) {
        Bucket box = boxes.get(i);
        if (box.worstError > tolerance && (worst < 0 || box.isWorseThan(boxes.get(worst)))) {
          worst = i;
        }
      }
      if (worst < 0) {
        break;
      }
      Bucket box = boxes.get(worst);
      int middle = box.partition();
      boxes.set(worst, new Bucket(box.start, middle));
      boxes.add(new Bucket(middle, box.end));
    }
    return boxes;
  }

  /** A run of cells that share one palette entry. */
  private final class Bucket {
    final int start;
    final int end;
    final int[] levels = new int[CHANNELS];
    int worstError;
    int worstChannel;
    int worstChannelMiddle;
    double squaredError;

    Bucket(int start, int end) {
      this.start = start;
      this.end = end;
      for (int channel = 0; channel < CHANNELS; channel++) {
        measure(channel);
      }
    }

    private void measure(int channel) {
      int low = 255;
      int high = 0;
      long pixels = 0;
      long sum = 0;
      long squares = 0;
      for (int i = start; i < end; i++) {
        int level = histogram.level(cells[i], channel);
        long count = histogram.count(cells[i]);
        low = level < low ? level : low;
        high = level > high ? level : high;
        pixels += count;
        sum += count * level;
        squares += count * level * level;
      }
      int level = (int) ((sum + pixels / 2) / pixels);
      levels[channel] = level;
      squaredError += squares - (double) sum * sum / pixels;
      // Alpha counts double, so that clear and opaque are the first to be parted.
      int error = Math.max(high - level, level - low) * (channel == 0 ? 2 : 1);
      if (error > worstError) {
        worstError = error;
        worstChannel = channel;
        worstChannelMiddle = (low + high) / 2;
      }
    }

    boolean isWorseThan(Bucket other) {
      return Math.max(worstError, other.worstError) > GLARING_ERROR
          ? worstError > other.worstError
          : squaredError > other.squaredError;
    }

    /** Moves the lower half of the worst channel's range to the front and returns where it ends. */
    int partition() {
      int middle = start;
      for (int i = start; i < end; i++) {
        int cell = cells[i];
        if (histogram.level(cell, worstChannel) <= worstChannelMiddle) {
          cells[i] = cells[middle];
          cells[middle++] = cell;
        }
      }
      return middle;
    }

    int color() {
      return levels[0] << 24 | levels[1] << 16 | levels[2] << 8 | levels[3];
    }
  }
}
