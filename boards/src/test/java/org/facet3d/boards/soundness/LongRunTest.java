package org.facet3d.boards.soundness;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.facet3d.app.App;
import org.facet3d.app.Button;
import org.facet3d.app.Device;
import org.facet3d.app.Player;
import org.facet3d.app.Settings;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.engine.Instance;
import org.facet3d.math.Fixed;
import org.facet3d.motion.Animator;
import org.junit.jupiter.api.Test;

/** An app that is left running. Its frames are five seconds apart, so they span 58 days. */
class LongRunTest {
  private static final int FRAMES = 1_000_000;
  private static final int STEP = 5 * 1024;
  private static final int SIDE = 8;

  /** The frames after which the clock's low 16 bits and the clip both come round. */
  private static final int PERIOD = 64;

  /** Turns a model by the clock and plays its clip by the time elapsed. */
  private static final class Turntable implements App {
    private Instance model;
    private Animator animator;
    private int time;
    private boolean held;

    @Override
    public void begin(Device device) {
      model = new Instance(ModelAsset.open("tube", Specimens.of(Specimens.Kind.CARRIED)).asset());
      device.openScene(1).add(model);
      animator = new Animator(model);
      animator.playNamed("Sway");
      animator.setSpeed(Fixed.ONE / 16);
    }

    @Override
    public void update(Device device) {
      time = device.time();
      held = device.input().isHeld(Button.A);
      model.setRotation(time, 3 * time, 0);
      animator.advance(device.elapsed());
      device.canvas().pixel(Math.floorMod(time >> 10, SIDE), 0);
    }
  }

  @Test
  void millionFramesAcrossTheWrapOfTheClockRepeatTheFirstOnes() {
    Turntable app = new Turntable();
    Player player = new Player(app, null, new Settings(SIDE, SIDE));
    player.setButtons(1 << Button.A.ordinal());
    byte[][] first = new byte[PERIOD][];
    byte[] lcd = new byte[2 * SIDE * SIDE];
    for (int frame = 0; frame < FRAMES; frame++) {
      assertTrue(player.update(STEP));
      player.draw(
          (x, y, width, height, pixels) ->
              System.arraycopy(pixels, 0, lcd, 2 * y * SIDE, 2 * width * height));

      assertEquals((int) ((frame + 1L) * STEP), app.time);
      if (frame < PERIOD) {
        first[frame] = lcd.clone();
      } else {
        int number = frame;
        assertArrayEquals(first[frame % PERIOD], lcd, () -> "frame " + number);
        assertTrue(app.held);
      }
    }
    assertTrue((long) FRAMES * STEP > 1L << 32, "the clock must pass its sign and then zero");
    assertTrue(Arrays.stream(first).map(Arrays::hashCode).distinct().count() > PERIOD / 2);
  }
}
