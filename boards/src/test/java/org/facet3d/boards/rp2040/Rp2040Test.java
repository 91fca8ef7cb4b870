package org.facet3d.boards.rp2040;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.facet3d.app.Settings;
import org.facet3d.boards.app.AppFit;
import org.facet3d.boards.app.AppOnCore;
import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.core.CycleReport;
import org.facet3d.boards.core.Cycles;
import org.facet3d.boards.rp2040.Rp2040.Event;
import org.facet3d.boards.rp2040.Rp2040.Frame;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.InputScript;
import org.facet3d.desktop.app.Playback;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;
import org.facet3d.testing.panel.Frames;
import org.facet3d.testing.panel.OledModel;
import org.facet3d.testing.panel.PanelModel;
import org.facet3d.testing.panel.TftModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an app's Java to a panel's pixels, by way of C and an emulated RP2040. */
class Rp2040Test {
  private static final int FRAMES = 8;

  @TempDir Path folder;

  @Test
  void walkerReachesAnSsd1306OnI2c() throws IOException {
    play("walker/Walker.java", "0 press up\n1 press left\n2 tap a", "qpad", OledModel.ssd1306());
  }

  @Test
  void theCarReachesAnSt7789OnSpiWithDma() throws IOException {
    Played played = play("hello/Hello.java", "", "pico", TftModel.st7789(0, 0, 240, 320));
    assertModelled(played);
    double fps = 125e6 / mean(played.frames().subList(1, FRAMES), Frame::cyclesWithBus);
    assertTrue(fps >= 55, fps + " frames a second");
  }

  @Test
  void theCarReachesAnSsd1306Dithered() throws IOException {
    play("hello/Hello.java", "", "qpad", OledModel.ssd1306());
  }

  private record Played(Playback playback, Settings settings, List<Frame> frames) {}

  /** The model's program is the same but for the driver, and lies at other addresses. */
  private static void assertModelled(Played played) {
    Needs.program("qemu-system-arm");
    CycleReport model =
        new AppOnCore(played.playback(), played.settings(), true).cycles().orElseThrow();
    double cycles = mean(played.frames(), Frame::cycles);
    double missed = Cycles.MISS_CYCLES * mean(played.frames(), Frame::flashMisses);
    System.out.printf(
        Locale.ROOT,
        "modelled: %,d cycles, %,d with misses%n",
        model.withoutMisses(),
        model.perFrame());
    assertEquals(cycles, (double) model.withoutMisses(), 0.03 * cycles);
    assertEquals(cycles + missed, (double) model.perFrame(), 0.04 * cycles);
  }

  private Played play(String example, String script, String boardName, PanelModel panel)
      throws IOException {
    Board board = Catalog.load().named(boardName);
    AppPanel screen = AppPanel.ofPanel(board.width(), board.height(), board.pixels(), 0);
    CompiledApp app = CompiledApp.compile(Checkout.root().resolve("examples").resolve(example));
    Playback playback = new Playback(app, screen, InputScript.parse("script", script), FRAMES);
    try (AppRunner runner = new AppRunner(app, screen)) {
      Settings settings = new AppFit(board, app, screen).settings();
      List<Frame> frames = Rp2040.play(playback, runner.files(), settings.bufferBytes, folder);
      assertEquals(1 + FRAMES, frames.size());
      deliver(frames.get(0), panel);
      Set<Integer> pictures = new HashSet<>();
      playback.play(
          runner,
          frame -> {
            deliver(frames.get(1 + frame), panel);
            Frames.assertShows(runner.picture(), panel);
            pictures.add(Arrays.hashCode(panel.shown()));
          });
      assertNotEquals(1, pictures.size(), "nothing moved");
      // The first frame is sent whole.
      report(example, board, frames.subList(2, frames.size()));
      return new Played(playback, settings, frames.subList(1, frames.size()));
    }
  }

  private static void deliver(Frame frame, PanelModel panel) {
    for (Event event : frame.events()) {
      switch (event.kind()) {
        case COMMAND -> panel.acceptAll(false, event.bytes());
        case DATA -> panel.acceptAll(true, event.bytes());
        case I2C -> ((OledModel) panel).acceptTransfer(event.bytes());
        case DELAY -> panel.elapse(event.value());
      }
    }
  }

  private static void report(String example, Board board, List<Frame> frames) {
    double instructions = mean(frames, Frame::instructions);
    double cycles = mean(frames, Frame::cycles);
    double misses = mean(frames, Frame::flashMisses);
    double withFlash = (cycles + Cycles.MISS_CYCLES * misses) / instructions;
    System.out.printf(
        Locale.ROOT,
        "| %s, %s | %,.0f | %,.0f | %.2f | %,.0f | %,.0f | %.2f |%n",
        example,
        board.name(),
        instructions,
        cycles,
        cycles / instructions,
        mean(frames, Frame::cyclesWithBus),
        misses,
        withFlash);
  }

  private static double mean(List<Frame> frames, ToLongFunction<Frame> figure) {
    return frames.stream().mapToLong(figure).average().orElseThrow();
  }
}
