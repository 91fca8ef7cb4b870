package org.facet3d.canvas;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class ShapesTest {
  private final Random random = new Random(2);

  @Test
  void smallShapesLookAsDrawnHere() {
    Sheet sheet =
        Sheet.of(
            27,
            7,
            canvas -> {
              canvas.circle(3, 3, 3);
              canvas.fillCircle(10, 3, 2);
              canvas.rectangle(14, 1, 4, 5);
              canvas.fillTriangle(19, 0, 25, 3, 19, 6);
              canvas.pixel(26, 6);
            });
    assertEquals(
        """
        ..###..............#.......
        .#...#...###..####.###.....
        #.....#.#####.#..#.#####...
        #.....#.#####.#..#.#######.
        #.....#.#####.#..#.#####...
        .#...#...###..####.###.....
        ..###..............#......#
        """,
        sheet.grid());
  }

  @Test
  void trianglesWithNoAreaDrawNothing() {
    int max = Integer.MAX_VALUE;
    for (int[] c :
        List.of(
            new int[] {5, 5, 5, 5, 5, 5},
            new int[] {1, 1, 5, 5, 9, 9},
            new int[] {1, 4, 9, 4, 5, 4},
            new int[] {-max, -max, 3, 3, max, max})) {
      assertDraws(16, 16, triangle(c), (x, y) -> false);
    }
  }

  @Test
  void trianglesThatOverflowOtherLibrariesAreExact() {
    assertTriangle(320, 240, 314, 11, 14, 200, 97, 237);
    assertTriangle(240, 320, 0, 0, 239, 0, 120, 310);
    assertTriangle(320, 240, 0, 0, 319, 238, 319, 239);
    assertTriangle(16, 16, 0, 0, 65536, 0, 0, 65536);
  }

  @Test
  void trianglesOfAnySizeMatchUnboundedArithmetic() {
    for (int i = 0; i < 1500; i++) {
      int[] corners = new int[6];
      Arrays.setAll(corners, unused -> coordinate());
      assertTriangle(19, 17, corners);
    }
  }

  @Test
  void circlesOfAnySizeMatchTheirInequality() {
    for (int i = 0; i < 1500; i++) {
      int radius = random.nextInt() >>> 2 + random.nextInt(30);
      double angle = random.nextDouble() * 7;
      int middleX = 9 + (int) (radius * Math.cos(angle));
      int middleY = 8 + (int) (radius * Math.sin(angle));
      BiPredicate<Integer, Integer> disc =
          (x, y) -> square(x - middleX) + square(y - middleY) <= square(radius) + radius;
      assertDraws(19, 17, canvas -> canvas.fillCircle(middleX, middleY, radius), disc);
      BiPredicate<Integer, Integer> inner =
          (x, y) ->
              disc.test(x - 1, y)
                  && disc.test(x + 1, y)
                  && disc.test(x, y - 1)
                  && disc.test(x, y + 1);
      assertDraws(
          19, 17, canvas -> canvas.circle(middleX, middleY, radius), disc.and(inner.negate()));
    }
  }

  @Test
  void linesFollowTheRoundingRuleWhereverTheyAreCut() {
    for (int i = 0; i < 3000; i++) {
      int[] c = random.ints(4, -20, 40).toArray();
      int axis = Math.abs(c[3] - c[1]) > Math.abs(c[2] - c[0]) ? 1 : 0;
      int start = c[axis] <= c[2 + axis] ? 0 : 2;
      int n = Math.abs(c[2 + axis] - c[axis]);
      int rise = c[2 - start + 1 - axis] - c[start + 1 - axis];
      assertDraws(
          19,
          17,
          canvas -> canvas.line(c[0], c[1], c[2], c[3]),
          (x, y) -> {
            int k = (axis == 0 ? x : y) - c[start + axis];
            int aside = n == 0 ? 0 : -Math.floorDiv(n / 2 - k * Math.abs(rise), n);
            int expected = c[start + 1 - axis] + aside * Integer.signum(rise);
            return k >= 0 && k <= n && (axis == 0 ? y : x) == expected;
          });
    }
  }

  @Test
  void linesWithDistantEndsStayWithinOnePixelOfTheTrueLine() {
    for (int i = 0; i < 1000; i++) {
      int dx = random.nextInt() >> 1 + random.nextInt(14);
      int dy = random.nextInt() >> 1 + random.nextInt(20);
      Sheet sheet = Sheet.of(19, 19, canvas -> canvas.line(9 - dx, 9 - dy, 9 + dx, 9 + dy));
      int lit = 0;
      for (int at = 0; at < 19 * 19; at++) {
        if (sheet.isLit(at % 19, at / 19)) {
          int row = at / 19;
          lit++;
          assertTrue(Math.abs((at % 19 - 9.0) * dy - (row - 9.0) * dx) <= Math.hypot(dx, dy));
        }
      }
      assertTrue(lit >= 17, "only " + lit + " pixels");
    }
  }

  @Test
  void smoothLinesShareTheirInkByDistance() {
    Sheet sheet = Sheet.of(41, 12, canvas -> canvas.smoothLine(40, 10, 0, 1));
    for (int x = 0; x <= 40; x++) {
      for (int y = 0; y < 12; y++) {
        double fraction = Math.max(0, 1 - Math.abs(1 + x * 9 / 40.0 - y));
        assertEquals(63 * fraction, sheet.pixel(x, y) >> 5 & 63, 2);
      }
    }
    assertEquals(0xFFFF, sheet.pixel(0, 1));
    assertEquals(0xFFFF, sheet.pixel(40, 10));
  }

  @Test
  void shapesFarOffScreenNeverWrapOntoIt() {
    int[] distances = {2071, 32768, 65536, 65560, 1 << 24, 1 << 30, Integer.MAX_VALUE - 40};
    for (int distance : distances) {
      for (int side = 0; side < 9; side++) {
        int x = (side % 3 - 1) * distance;
        int y = (side / 3 - 1) * distance;
        Sheet sheet = Sheet.of(64, 64, canvas -> everything(canvas, x, y));
        assertEquals(side == 4, sheet.grid().contains("#"), x + ", " + y);
      }
    }
    int max = Integer.MAX_VALUE;
    assertDraws(8, 8, canvas -> canvas.fillRectangle(2, 3, max, max), (x, y) -> x > 1 && y > 2);
    assertDraws(8, 8, canvas -> canvas.text(max, 0, "wide".repeat(9)), (x, y) -> false);
    assertDraws(8, 8, canvas -> canvas.text(0, max, "a\nb\nc"), (x, y) -> false);
  }

  @Test
  void stripHeightAndRecordingChangeNoPixel() {
    for (int i = 0; i < 300; i++) {
      int[] c = new int[8];
      Arrays.setAll(c, unused -> coordinate());
      Painter painter =
          canvas -> {
            canvas.setColor(0x3080F0);
            canvas.fillTriangle(c[0], c[1], c[2], c[3], c[4], c[5]);
            canvas.setColor(0xF02010);
            canvas.smoothLine(c[1], c[0], c[5], c[4]);
            canvas.line(c[2], c[4], c[3], c[5]);
            canvas.circle(c[0], c[2], c[4]);
            canvas.rectangle(c[1], c[3], c[5], c[0]);
            int[] places = {3 << 16 | 1, 30 << 16 | 22, Wires.HIDDEN, 9 << 16 | 30};
            canvas.wires(new Wires(new byte[] {0, 1, 1, 2, 3, 1}, 3, 4), places);
            everything(canvas, c[6], c[7]);
          };
      boolean highByteFirst = i % 2 == 0;
      byte[] whole = new Sheet(33, 31, 31, highByteFirst, painter).bytes;
      int rows = 1 + random.nextInt(9);
      assertArrayEquals(whole, new Sheet(33, 31, rows, highByteFirst, painter).bytes);
      DrawList list = recorded(100, painter);
      Painter replay = canvas -> list.replay(canvas, 0, list.count());
      assertArrayEquals(whole, new Sheet(33, 31, rows, highByteFirst, replay).bytes);
    }
  }

  @Test
  void fullListDropsLaterCallsAndCountsThem() {
    DrawList list =
        recorded(
            2,
            canvas -> {
              canvas.pixel(0, 0);
              canvas.fillTriangle(0, 0, 9, 0, 0, 9);
              canvas.pixel(2, 0);
              canvas.pixel(3, 0);
            });
    assertEquals(3, list.dropped());
    assertEquals("#.#.\n", Sheet.of(4, 1, canvas -> list.replay(canvas, 0, 2)).grid());
  }

  @Test
  void everyPathWritesPrimariesInBothByteOrders() {
    int[][] primaries = {{0xFF0000, 0xF8, 0x00}, {0x00FF00, 0x07, 0xE0}, {0x0000FF, 0x00, 0x1F}};
    for (int[] primary : primaries) {
      int high = primary[1];
      int low = primary[2];
      List<Painter> paths =
          List.of(
              Canvas::fill,
              canvas -> canvas.pixel(0, 0),
              canvas -> canvas.line(0, 0, 3, 1),
              canvas -> canvas.smoothLine(0, 0, 3, 1),
              canvas -> canvas.rectangle(0, 0, 3, 3),
              canvas -> canvas.circle(2, 0, 2),
              canvas -> canvas.fillCircle(0, 0, 2),
              canvas -> canvas.fillTriangle(0, 0, 3, 0, 0, 3),
              canvas -> canvas.text(0, 0, "H"),
              sprite(Sprite.OPAQUE, low, high),
              sprite(Sprite.TRANSLUCENT, low, high, 255),
              sprite(Sprite.STENCIL, 0x80));
      for (Painter path : paths) {
        Painter painter =
            canvas -> {
              canvas.setColor(primary[0]);
              path.paint(canvas);
            };
        assertEquals(high << 8 | low, new Sheet(4, 4, 4, false, painter).pixel(0, 0));
        assertEquals(low << 8 | high, new Sheet(4, 4, 4, true, painter).pixel(0, 0));
      }
    }
  }

  @Test
  void sheetFramesAreCountedAlongRowsAndWrap() {
    Sprite sheet = Sheet.sprite(4, 4, Sprite.STENCIL, 0x90, 0x00, 0x00, 0x90);
    Painter frames =
        canvas -> {
          for (int frame = -1; frame <= 4; frame++) {
            canvas.spriteFrame(sheet, 3 * frame + 3, 0, 2, 2, frame);
          }
        };
    assertEquals("...#...#.......#.\n.#.......#...#...\n", Sheet.of(17, 2, frames).grid());
  }

  @Test
  void truncatedSpritesAreEmpty() {
    byte[] whole = Sheet.spriteBytes(2, 1, Sprite.TRANSLUCENT, 1, 2, 3, 4, 5, 6);
    assertEquals(2, new Sprite(whole, whole.length).width());
    for (int length = 0; length < whole.length; length++) {
      Sprite cut = new Sprite(Arrays.copyOf(whole, length), length);
      assertDraws(4, 4, canvas -> canvas.sprite(cut, 0, 0), (x, y) -> false);
    }
  }

  private static Painter sprite(int kind, int... bytes) {
    return canvas -> canvas.sprite(Sheet.sprite(1, 1, kind, bytes), 0, 0);
  }

  private static DrawList recorded(int capacity, Painter painter) {
    DrawList list = new DrawList(capacity);
    Canvas canvas = new Canvas(33, 31);
    canvas.record(list);
    painter.paint(canvas);
    return list;
  }

  private static void everything(Canvas canvas, int x, int y) {
    canvas.pixel(x, y);
    canvas.line(x, y, x + 30, y + 9);
    canvas.smoothLine(x, y + 20, x + 9, y);
    canvas.fillRectangle(x, y + 3, 7, 5);
    canvas.fillCircle(x + 20, y + 20, 6);
    canvas.fillTriangle(x, y, x + 30, y + 2, x + 4, y + 12);
    canvas.setTextSize(3);
    canvas.text(x, y + 5, "Ay");
    canvas.setColor(0x80FF00);
    int[] pixels = new Random(3).ints(60).toArray();
    canvas.sprite(Sheet.sprite(5, 4, Sprite.TRANSLUCENT, pixels), x, y);
    canvas.sprite(Sheet.sprite(11, 9, Sprite.STENCIL, pixels), x + 3, y + 3);
  }

  private int coordinate() {
    return switch (random.nextInt(8)) {
      case 0 -> random.nextInt();
      case 1 -> random.nextInt() >> random.nextInt(24);
      case 2 -> random.nextBoolean() ? Integer.MIN_VALUE : Integer.MAX_VALUE;
      default -> random.nextInt(40) - 10;
    };
  }

  private static Painter triangle(int... c) {
    return canvas -> canvas.fillTriangle(c[0], c[1], c[2], c[3], c[4], c[5]);
  }

  private static void assertTriangle(int width, int height, int... c) {
    int turn = side(c, 0, 2, c[4], c[5]);
    assertDraws(
        width,
        height,
        triangle(c),
        (x, y) ->
            turn != 0
                && side(c, 0, 2, x, y) != -turn
                && side(c, 2, 4, x, y) != -turn
                && side(c, 4, 0, x, y) != -turn);
  }

  private static int side(int[] c, int from, int to, long x, long y) {
    BigInteger dx = BigInteger.valueOf((long) c[to] - c[from]);
    BigInteger dy = BigInteger.valueOf((long) c[to + 1] - c[from + 1]);
    return dx.multiply(BigInteger.valueOf(y - c[from + 1]))
        .compareTo(dy.multiply(BigInteger.valueOf(x - c[from])));
  }

  private static long square(long value) {
    return value * value;
  }

  private static void assertDraws(
      int width, int height, Painter painter, BiPredicate<Integer, Integer> expected) {
    StringBuilder grid = new StringBuilder();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        grid.append(expected.test(x, y) ? '#' : '.');
      }
      grid.append('\n');
    }
    assertEquals(grid.toString(), Sheet.of(width, height, painter).grid());
  }
}
