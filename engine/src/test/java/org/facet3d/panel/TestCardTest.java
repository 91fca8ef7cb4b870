package org.facet3d.panel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.facet3d.display.BufferDisplay;
import org.facet3d.testing.panel.PanelModel;
import org.facet3d.testing.panel.TftModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of the card's statements must be true on a good panel, and false under its own fault. */
class TestCardTest {
  private static final int WIDTH = 135;
  private static final int HEIGHT = 240;
  private static final int WHITE = 0xFFFF;

  private final int[] good = seen(glass -> {}, true);

  @Test
  void thePageIsBlackUnlessInverted() {
    assertEquals(0, good[WIDTH + 1]);
    assertEquals(0, seen(glass -> glass.bgr = true, false)[WIDTH + 1]);
    assertEquals(WHITE, seen(glass -> glass.invert = true, true)[WIDTH + 1]);
  }

  @Test
  void aSmallerCardIsCentredWithBlackRoundIt() {
    TftModel panel = TftModel.st7789(52, 40, WIDTH, HEIGHT);
    St7789 driver = new St7789(new LateBus(panel), new Glass(WIDTH, HEIGHT));
    driver.begin();
    new TestCard(90, 101, false).drawCentred(driver, true, WIDTH, HEIGHT);

    Rectangle card = new Rectangle(22, 69, 90, 101);
    int[] seen = panel.shown();
    for (int i = 0; i < seen.length; i++) {
      assertTrue(seen[i] == 0 || card.contains(i % WIDTH, i / WIDTH));
    }
    assertEquals(WHITE, seen[69 * WIDTH + 22]);
    assertEquals(WHITE, seen[169 * WIDTH + 111]);
  }

  @Test
  void onePixelOfOffsetLosesAnEdge() {
    assertEquals(4, wholeEdges(good));
    for (int step : new int[] {-1, 1}) {
      assertTrue(wholeEdges(seen(glass -> glass.offsetX = step, true)) < 4);
      assertTrue(wholeEdges(seen(glass -> glass.offsetY = step, true)) < 4);
    }
  }

  @Test
  void onlyByteOrderColoursTheRamp() {
    int[] blueFirst = seen(glass -> glass.bgr = true, true);
    int[] swapped = seen(glass -> {}, false);
    int ramp = 0;
    int coloured = 0;
    for (int i = 0; i < good.length; i++) {
      if (isGrey(good[i]) && good[i] != 0 && good[i] != WHITE) {
        assertEquals(good[i], blueFirst[i]);
        ramp++;
        coloured += isGrey(swapped[i]) ? 0 : 1;
      }
    }
    assertTrue(ramp > 1000 && coloured > ramp * 3 / 4, coloured + " of " + ramp);
  }

  @Test
  void theBarsAreRedGreenAndBlueUnlessExchanged() {
    assertArrayEquals(new int[] {0xF800, 0x07E0, 0x001F}, colours(good));
    assertArrayEquals(
        new int[] {0x001F, 0x07E0, 0xF800}, colours(seen(glass -> glass.bgr = true, true)));
  }

  @ParameterizedTest
  @CsvSource({
    "128, 64, true",
    "128, 32, true",
    "64, 128, true",
    "64, 48, true",
    "240, 135, false",
    "320, 240, false",
    "1280, 800, false"
  })
  void everyInputShowsWhileAButtonIsDown(int width, int height, boolean mono) {
    TestCard card = new TestCard(width, height, mono);
    card.setControls(1, 128, 0, 0);
    card.setReading(0, 1);
    card.setReading(TestCard.READINGS, 1);
    List<Runnable> changes =
        List.of(
            () -> card.setControls(33, 128, 0, 0),
            () -> card.setControls(33, 7, 0, 0),
            () -> card.setControls(97, 7, 20, 20),
            () -> card.setControls(97, 7, 21, 20),
            () -> card.setReading(5, 42));
    for (Runnable change : changes) {
      byte[] before = drawn(card, width, height);
      change.run();
      assertFalse(Arrays.equals(before, drawn(card, width, height)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "128, 64, true, 1",
    "128, 32, true, 2",
    "135, 240, false, 1",
    "240, 135, false, 1",
    "240, 240, false, 1"
  })
  void pagesTurnOnlyWhereTheRowsDoNotFit(int width, int height, boolean mono, int pages) {
    TestCard card = new TestCard(width, height, mono);
    card.setReading(0, 1);
    byte[] first = drawn(card, width, height);
    for (int page = 1; page <= pages; page++) {
      card.setTime(4000 * page);
      assertEquals(page == pages, Arrays.equals(first, drawn(card, width, height)));
    }
  }

  private static byte[] drawn(TestCard card, int width, int height) {
    byte[] pixels = new byte[2 * width * height];
    card.draw(new BufferDisplay(pixels, width, 0, 0), false);
    return pixels;
  }

  private static int[] seen(Consumer<Glass> fault, boolean highByteFirst) {
    Glass glass = new Glass(WIDTH, HEIGHT);
    fault.accept(glass);
    PanelModel panel = TftModel.st7789(52, 40, WIDTH, HEIGHT);
    St7789 driver = new St7789(new LateBus(panel), glass);
    driver.begin();
    new TestCard(WIDTH, HEIGHT, false).draw(driver, highByteFirst);
    return panel.shown();
  }

  private static boolean isGrey(int pixel) {
    return pixel >> 11 == (pixel & 31) && pixel >> 11 == (pixel >> 6 & 31);
  }

  private static int[] colours(int[] pixels) {
    return Arrays.stream(pixels).filter(pixel -> !isGrey(pixel)).distinct().toArray();
  }

  private static int wholeEdges(int[] pixels) {
    int[][] edges = {
      {0, 1, WIDTH},
      {pixels.length - WIDTH, 1, WIDTH},
      {0, WIDTH, HEIGHT},
      {WIDTH - 1, WIDTH, HEIGHT}
    };
    int whole = 0;
    for (int[] edge : edges) {
      int lit = 0;
      for (int i = 0; i < edge[2]; i++) {
        lit += pixels[edge[0] + i * edge[1]] == WHITE ? 1 : 0;
      }
      whole += lit == edge[2] ? 1 : 0;
    }
    return whole;
  }
}
