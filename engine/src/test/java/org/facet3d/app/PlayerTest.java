package org.facet3d.app;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.canvas.Canvas;
import org.facet3d.display.MockPanel;
import org.facet3d.math.RandomSource;
import org.junit.jupiter.api.Test;

class PlayerTest {
  private static final int A = 1 << Button.A.ordinal();
  private static final int POINTER = 1 << Button.POINTER.ordinal();

  private final List<String> log = new ArrayList<>();

  @Test
  void buttonIsPressedHeldAndReleasedInTurn() {
    Player player =
        play(
            device -> {
              Input input = device.input();
              log.add(
                  (input.wasPressed(Button.A) ? "p" : "")
                      + (input.isDown(Button.A) ? "d" : "")
                      + (input.isHeld(Button.A) ? "h" : "")
                      + (input.wasReleased(Button.A) ? "r" : ""));
            });
    for (int frame = 0; frame < 10; frame++) {
      player.setButtons(frame >= 1 && frame <= 7 ? A : 0);
      player.update(250);
    }
    assertEquals(List.of("", "pd", "d", "d", "d", "d", "d", "dh", "r", ""), log);
  }

  @Test
  void tapBetweenTwoUpdatesIsNotLost() {
    Player player = play(device -> log.add("" + device.input().wasPressed(Button.A)));
    player.setButtons(A);
    player.setButtons(0);
    player.update(20);
    player.update(20);
    assertEquals(List.of("true", "false"), log);
  }

  @Test
  void touchingDownElsewhereIsNoDrag() {
    Player player = play(device -> log.add(device.input().dragX() + "," + device.input().dragY()));
    for (int[] touch : new int[][] {{0, 5, 5}, {POINTER, 50, 60}, {POINTER, 53, 58}, {0, 0, 0}}) {
      player.setButtons(touch[0]);
      player.setPointer(touch[1], touch[2]);
      player.update(20);
    }
    assertEquals(List.of("0,0", "0,0", "3,-2", "0,0"), log);
  }

  @Test
  void sharesAddUpToTheirAmountAtAnyPace() {
    for (int pace : new int[] {4, 7, 50, 60, 100, 333, 1000}) {
      for (int amount : new int[] {1, 90, -90, 999, 65537, Integer.MIN_VALUE}) {
        long[] sum = {0};
        Player player = play(device -> sum[0] += device.perSecond(amount));
        for (int frame = 0; frame < 3 * pace; frame++) {
          player.update((frame + 1) * 1000 / pace - frame * 1000 / pace);
        }
        assertEquals(3L * amount, sum[0], "at a pace of " + pace);
      }
    }
  }

  @Test
  void stallShortensTheStepButNotTheClock() {
    Player player =
        play(
            device ->
                log.add(
                    device.elapsed()
                        + " "
                        + device.time()
                        + " "
                        + device.perSecond(2_000_000_500)));
    player.update(20);
    player.update(5000);
    assertEquals(List.of("20 20 40000010", "250 5020 500000125"), log);
  }

  @Test
  void onlyChangesReachTheComputerAndEndingReleasesAll() {
    Player player =
        play(
            device -> {
              device.computer().setKey(Computer.keyOf('W'), true);
              device.computer().setKey(Computer.keyOf('0'), false);
              device.computer().setMouseButton(Computer.RIGHT_BUTTON, true);
              if (device.time() == 40) {
                device.computer().moveMouse(200, -3);
                device.exit();
              }
            });
    player.setUsb(new LoggedPort());
    assertTrue(player.update(20));
    assertFalse(player.update(20));
    assertFalse(player.update(20));
    assertEquals(
        "[key 26 true, button 1 true, move 127 -3, move 73 0, button 1 false, key 26 false]",
        log.toString());
  }

  @Test
  void drawingKeepsItsOrderWithAndWithoutScenesInEveryBuffering() {
    for (int variant = 0; variant < 12; variant++) {
      Settings settings = new Settings(5, 40);
      settings.bufferBytes = 60;
      settings.highByteFirst = (variant & 1) != 0;
      settings.twoStrips = (variant & 2) != 0;
      settings.twoWorkers = variant >= 8;
      boolean withScene = variant >= 4;
      Player player = new Player(new Stripes(withScene), null, settings);
      MockPanel panel = new MockPanel(5, 40);
      for (int frame = 0; frame < 2; frame++) {
        player.update(20);
        player.draw(panel);
      }
      int[] row = {
        withScene ? 0xFFFF : 0x07E0, 0x07E0, 0xF800, withScene ? 0xFFFF : 0x001F, 0x001F
      };
      IntStream expected = IntStream.range(0, 200).map(i -> i / 5 == i % 5 ? 0 : row[i % 5]);
      assertArrayEquals(
          expected
              .map(p -> settings.highByteFirst ? Character.reverseBytes((char) p) : p)
              .toArray(),
          panel.pixels);
    }
  }

  @Test
  void randomNumbersRepeatFromTheirSeedAndFillTheirRangeEvenly() {
    assertEquals(new RandomSource(7).next(), new RandomSource(7).next());
    RandomSource random = new RandomSource(0);
    int[] counts = new int[6];
    for (int i = 0; i < 60_000; i++) {
      counts[random.between(-2, 4) + 2]++;
    }
    for (int count : counts) {
      assertEquals(10_000, count, 400);
    }
    assertEquals(3, random.between(3, 3));
  }

  @Test
  void noiseIsSmoothEvenWherePositionsWrap() {
    int min = Integer.MAX_VALUE;
    int max = 0;
    for (int i = -20_000; i < 20_000; i++) {
      int here = RandomSource.noise(Integer.MAX_VALUE + 256 * i, 18);
      assertEquals(here, RandomSource.noise(Integer.MAX_VALUE + 256 * (i + 1), 18), 104);
      min = Math.min(min, here);
      max = Math.max(max, here);
    }
    assertTrue(min >= 0 && min < 8000 && max > 57_000 && max <= 65_536);
  }

  private static Player play(App app) {
    return new Player(app, null, new Settings(8, 8));
  }

  /** From the back: blue, a white backdrop, red, the scene, green, a white overlay. */
  private record Stripes(boolean withScene) implements App {
    @Override
    public void begin(Device device) {
      device.setBackground(0x0000FF);
      if (withScene) {
        device.openScene(1).setBackdrop(canvas -> canvas.fillRectangle(0, 0, 4, 40));
        device.scene().setOverlay(canvas -> canvas.fillRectangle(0, 1, 1, 39));
      }
    }

    @Override
    public void update(Device device) {
      Canvas canvas = device.canvas();
      canvas.setColor(0xFF0000);
      canvas.fillRectangle(0, 0, 3, 40);
      device.drawScene();
      canvas.setColor(0x00FF00);
      canvas.fillRectangle(0, 0, 2, 40);
      canvas.setColor(0);
      canvas.line(0, 0, 4, 4);
    }
  }

  private final class LoggedPort implements UsbPort {
    @Override
    public void key(int usage, boolean down) {
      log.add("key " + usage + " " + down);
    }

    @Override
    public void mouseButton(int button, boolean down) {
      log.add("button " + button + " " + down);
    }

    @Override
    public void moveMouse(int right, int down) {
      log.add("move " + right + " " + down);
    }
  }
}
