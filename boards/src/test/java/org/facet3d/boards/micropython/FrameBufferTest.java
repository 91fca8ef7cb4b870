package org.facet3d.boards.micropython;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.facet3d.boards.micropython.frames.FrameBuffer;
import org.facet3d.display.GrayDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads pictures back by the layouts in {@code framebuf}'s documentation. */
class FrameBufferTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
  void aPictureLandsAtTheTopLeftAndTouchesNothingElse(int format) {
    Random random = new Random(format);
    for (int round = 0; round < 50; round++) {
      int width = 1 + random.nextInt(30);
      int height = 1 + random.nextInt(20);
      int stride = (width + 7 + random.nextInt(9)) & ~7;
      boolean swaps = random.nextBoolean();
      byte[] picture = new byte[2 * width * height + 32];
      byte[] before = new byte[2 * stride * 24];
      random.nextBytes(picture);
      random.nextBytes(before);
      byte[] after = before.clone();
      FrameBuffer writer = new FrameBuffer(width, height);
      writer.aim(format, stride, swaps);

      writer.write(after, 0, 0, width, height, picture);

      for (int y = 0; y < 24; y++) {
        for (int x = 0; x < stride; x++) {
          boolean isInside = x < width && y < height;
          assertEquals(
              isInside
                  ? expected(picture, format, width, x, y, swaps)
                  : read(before, format, stride, x, y),
              read(after, format, stride, x, y),
              isInside && (format == 2 || format >= 5) ? 0.75 : 0);
        }
      }
      // The JVM checks that this much is enough.
      writer.write(new byte[writer.minBytes()], 0, 0, width, height, picture);
    }
  }

  @Test
  void sixteenGreysAreThoseOfAGrayDisplay() {
    ByteBuffer colors = ByteBuffer.allocate(2 << 16);
    IntStream.range(0, 1 << 16).forEach(color -> colors.putShort((short) color));
    byte[] greys = new byte[1 << 15];
    FrameBuffer writer = new FrameBuffer(256, 256);
    writer.aim(FrameBuffer.GS4_HMSB, 256, false);
    writer.write(greys, 0, 0, 256, 256, colors.array());

    List<byte[]> frames = new ArrayList<>();
    GrayDisplay display =
        new GrayDisplay((x, y, width, height, sent) -> frames.add(sent), 256, 256);
    display.send(0, 0, 256, 256, colors.array());
    display.endFrame();
    assertArrayEquals(frames.get(0), greys);
  }

  private static double expected(
      byte[] picture, int format, int width, int x, int y, boolean swaps) {
    if (FrameBuffer.isMono(format)) {
      return format == 0 ? read(picture, 0, width, x, y) : read(picture, 3, (width + 7) & ~7, x, y);
    }
    int stored = read(picture, 1, width, x, y);
    int pixel = swaps ? Character.reverseBytes((char) stored) : stored;
    double red = (pixel >> 11) / 31.0;
    double green = (pixel >> 5 & 63) / 63.0;
    double blue = (pixel & 31) / 31.0;
    double luma = 0.299 * red + 0.587 * green + 0.114 * blue;
    double grey = (luma + Math.max(red, Math.max(green, blue))) / 2;
    return format == 1 ? pixel : grey * (format == 2 ? 15 : format == 5 ? 3 : 255);
  }

  private static int read(byte[] bytes, int format, int stride, int x, int y) {
    int place = y * stride + x;
    return switch (format) {
      case 0 -> bytes[y / 8 * stride + x] >> (y % 8) & 1;
      case 1 -> (bytes[2 * place] & 255) | (bytes[2 * place + 1] & 255) << 8;
      case 2 -> bytes[place / 2] >> (x % 2 == 0 ? 4 : 0) & 15;
      case 3 -> bytes[place / 8] >> (7 - x % 8) & 1;
      case 4 -> bytes[place / 8] >> (x % 8) & 1;
      case 5 -> bytes[place / 4] >> (2 * (x % 4)) & 3;
      default -> bytes[place] & 255;
    };
  }
}
