package org.facet3d.engine.frame;

import org.facet3d.canvas.Painter;
import org.facet3d.device.Arithmetic;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.PairPainter;
import org.facet3d.engine.shade.Tools;
import org.facet3d.engine.sky.BareBackground;

/**
 * Averages a strip that has two samples each way for every pixel. The pixels take the first quarter
 * of the samples' own buffer. Samples always have their low byte first.
 */
@Hot
@Internal
public final class Supersampler implements Antialiaser, RunMarker {
  /** Each channel of two RGB565 pixels, without its lowest bit. */
  private static final int UPPER_BITS = 0xF7DEF7DE;

  private final Worker worker;
  private final Strip samples;
  private final Strip pixels;
  private final PairPainter pairs;
  private final BareBackground background;
  private boolean dithers;

  /** Whether that stands in for a sky in this frame, and for clearing. */
  private boolean fillsGaps;

  /** The bytes that pixels may take at the start of a buffer in this frame. */
  private int pixelBytes;

  public Supersampler(Worker worker, boolean highByteFirst) {
    this.worker = worker;
    samples = worker.strip;
    pixels = new Strip(samples.width >> 1, worker.tools.memory, 0, highByteFirst);
    pairs = new PairPainter(worker.tools);
    background = new BareBackground(worker.tools.memory, samples);
    worker.output = pixels;
    worker.markRunsWith(this);
  }

  @Override
  public int beginFrame(int rows) {
    pixels.beginFrame(rows >> 1, samples.background & 0xFFFF);
    pixels.sentRows = 1;
    pixelBytes = (rows >> 1) * pixels.stride;
    Tools tools = worker.tools;
    dithers = tools.dithered;
    fillsGaps =
        !samples.hasDepths
            && worker.sky == null
            && tools.shadows == null
            && !worker.paintsOverSky();
    if (tools.finisher == null) {
      tools.finisher = pairs;
    }
    return rows >> 1;
  }

  @Override
  public void drawStrip(int from, int to, int rows) {
    samples.sentRows = pixels.sentRows;
    if (fillsGaps) {
      worker.sky = background;
    } else {
      clearPixels();
    }
    worker.drawStrip(2 * from, 2 * to, 2 * rows);
    resolve();
    if (fillsGaps) {
      worker.sky = null;
      samples.left = Strip.ALL_GROUPS;
      samples.right = 0;
    }
  }

  /** The strip clears only the columns that samples were drawn in, which may be all of them. */
  private void clearPixels() {
    byte[] next = samples.nextBuffer();
    if (next != samples.color
        || samples.left != 0
        || samples.right << Strip.GROUP_BITS < samples.width) {
      fill(next, Raw.address(next, 0), Raw.address(next, pixelBytes), samples.background);
    }
  }

  /** A backdrop is painted in pixels, over any sky, and each is then spread over its samples. */
  @Override
  public void paintBackdrop(Painter backdrop) {
    resolve();
    worker.paintLayer(backdrop, pixels);
    for (int row = pixels.sentRows - 1; row >= 0; row--) {
      int from = Raw.address(samples.color, row * pixels.stride);
      spreadRow(from, Raw.address(samples.color, 2 * row * samples.stride));
    }
    samples.touchColor(0, Strip.ALL_GROUPS);
  }

  @Override
  public void touch(int slot, int left, int right) {
    FaceColumns.touch(worker.tools, slot, left, right);
  }

  @Override
  public void mark(VisibleRuns runs, int link) {}

  private void resolve() {
    pixels.shareBuffer(samples, samples.sentY >> 1, samples.capacity >> 1);
    pixels.left = samples.left >> 1;
    pixels.right = (samples.right + 1) >> 1;
    int end = Math.min(pixels.right << Strip.GROUP_BITS, pixels.width);
    int first = Math.min(pixels.left << Strip.GROUP_BITS, end);
    for (int row = 0; row < pixels.sentRows; row++) {
      int to = Raw.address(samples.color, row * pixels.stride);
      int from = Raw.address(samples.color, 2 * row * samples.stride);
      fill(samples.color, to, to + 2 * first, pixels.background);
      if (dithers || (to & 2) != 0) {
        averageSingly(from + 4 * first, to + 2 * first, to + 2 * end, first, pixels.sentY + row);
      } else if (pixels.highByteFirst) {
        averageSwapped(from + 4 * first, to + 2 * first, to + 2 * end);
      } else {
        averageInOrder(from + 4 * first, to + 2 * first, to + 2 * end);
      }
      fill(samples.color, to + 2 * end, to + pixels.stride, pixels.background);
    }
  }

  /** Stores a word of two equal pixels between two addresses. */
  @Inline
  private static void fill(byte[] buffer, int at, int end, int pair) {
    if (at != end) {
      Pixels.fillMany(buffer, at, end, pair);
    }
  }

  @NoInline
  @Hot
  private void averageInOrder(int from, int at, int end) {
    average(from, at, end, false);
  }

  @NoInline
  @Hot
  private void averageSwapped(int from, int at, int end) {
    average(from, at, end, true);
  }

  /** Makes eight pixels at a time, from a word's boundary on. */
  @Inline
  private void average(int from, int at, int end, boolean swapped) {
    byte[] buffer = samples.color;
    int below = from + samples.stride;
    int upperBits = Core.settle(UPPER_BITS);
    int high = Core.settle(0xFFFF0000);
    int groups = at + (end - at & -16);
    int flat = samples.background;
    for (; at != groups; at += 16, from += 32, below += 32) {
      from = Core.settle(from);
      below = Core.settle(below);
      flat = averagePair(buffer, from, below, at, flat, upperBits, high, swapped);
      flat = averagePair(buffer, from + 8, below + 8, at + 4, flat, upperBits, high, swapped);
      flat = averagePair(buffer, from + 16, below + 16, at + 8, flat, upperBits, high, swapped);
      flat = averagePair(buffer, from + 24, below + 24, at + 12, flat, upperBits, high, swapped);
    }
    if (at != end) {
      averageSingly(from, at, end, 0, 0);
    }
  }

  /**
   * Takes a word of two equal samples, and returns that, or a later one that filled both pixels.
   */
  @Inline
  private static int averagePair(
      byte[] buffer,
      int from,
      int below,
      int at,
      int flat,
      int upperBits,
      int high,
      boolean swapped) {
    int first = Raw.s32(buffer, from);
    int second = Raw.s32(buffer, from + 4);
    int third = Raw.s32(buffer, below);
    int fourth = Raw.s32(buffer, below + 4);
    int pair = first;
    if (first == fourth && first == second && first == third) {
      if (first != flat && first >>> 16 == (first & 0xFFFF)) {
        flat = Core.settle(first);
      } else if (first != flat) {
        pair = meanUp(first, first >>> 16 | first << 16, upperBits);
      }
    } else {
      int left = meanDown(first, third, upperBits);
      int right = meanDown(second, fourth, upperBits);
      pair = left ^ (left ^ right) & high;
      int inner = left >>> 16 | right << 16;
      // The two are alike wherever samples were painted in pairs.
      if (pair != inner) {
        pair = meanUp(Core.settle(pair), inner, upperBits);
      }
    }
    Raw.put32(buffer, at, swapped ? Arithmetic.swapBytePairs(pair) : pair);
    return flat;
  }

  /**
   * Makes a row's pixels from a column on. Dithered samples would average into bands, so each of
   * the two means then rounds up and down by turns.
   */
  @NoInline
  @Hot
  private void averageSingly(int from, int at, int end, int column, int row) {
    byte[] buffer = samples.color;
    boolean swapped = pixels.highByteFirst;
    int toBelow = samples.stride;
    int upperBits = Core.settle(UPPER_BITS);
    int flip = dithers ? ~upperBits : 0;
    int firstUp = flip & -(row & 1 ^ column & 1);
    int secondUp = dithers && (row & 1) != 0 ? 0 : ~upperBits;
    for (; at != end; at += 2, from += 4) {
      int above = Raw.s32(buffer, from);
      int below = Raw.s32(buffer, from + toBelow);
      int pair = meanDown(above, below, upperBits) + ((above ^ below) & firstUp);
      int pixel = meanDown(pair, pair >>> 16, upperBits) + ((pair ^ pair >>> 16) & secondUp);
      Pixels.put(buffer, at, pixel, swapped);
      firstUp ^= flip;
    }
  }

  @Inline
  private static int meanDown(int a, int b, int upperBits) {
    return (a & b) + (((a ^ b) & upperBits) >>> 1);
  }

  /** One mean rounds down and the other up, so that the picture is no darker. */
  @Inline
  private static int meanUp(int a, int b, int upperBits) {
    return (a | b) - (((a ^ b) & upperBits) >>> 1);
  }

  /** Goes backwards, since the first row's samples lie over its pixels. */
  @NoInline
  private void spreadRow(int from, int to) {
    byte[] buffer = samples.color;
    boolean swapped = pixels.highByteFirst;
    int stride = samples.stride;
    to += stride;
    for (int at = from + pixels.stride; at != from; ) {
      at -= 2;
      to -= 4;
      int pair = Pixels.order(Raw.u16(buffer, at), swapped) * 0x10001;
      Raw.put32(buffer, to, pair);
      Raw.put32(buffer, to + stride, pair);
    }
  }
}
