package org.facet3d.pi4j;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.exception.Pi4JException;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.spi.Spi;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInput;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInputProvider;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalOutputProvider;
import com.pi4j.plugin.mock.provider.i2c.MockI2C;
import com.pi4j.plugin.mock.provider.i2c.MockI2CProvider;
import com.pi4j.plugin.mock.provider.spi.MockSpi;
import com.pi4j.plugin.mock.provider.spi.MockSpiProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.facet3d.app.Button;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.app.AppPanel;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.Controls;
import org.facet3d.panel.Bus;
import org.facet3d.panel.Glass;
import org.facet3d.panel.Ili9341;
import org.facet3d.panel.Sh1106;
import org.facet3d.panel.Ssd1306;
import org.facet3d.panel.St7789;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.panel.Frames;
import org.facet3d.testing.panel.OledModel;
import org.facet3d.testing.panel.PanelModel;
import org.facet3d.testing.panel.TftModel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays apps through Pi4J's mock providers, and no others, to the controllers' models. */
class Pi4jTest {
  private static final CompiledApp WALKER = example("walker/Walker.java");
  private static final CompiledApp HELLO = example("hello/Hello.java");

  private final Context pi4j =
      Pi4J.newContextBuilder()
          .add(
              MockSpiProvider.newInstance(),
              MockI2CProvider.newInstance(),
              MockDigitalInputProvider.newInstance(),
              MockDigitalOutputProvider.newInstance())
          .build();

  @AfterEach
  void shutDown() {
    pi4j.shutdown();
  }

  @Test
  void walkerReachesAnSsd1306OnI2c() {
    OledModel panel = OledModel.ssd1306();
    Glass glass = new Glass(128, 64);
    Ssd1306 driver = new Ssd1306(i2c(panel), glass);
    driver.begin();
    compare(PiPlayer.onOled(WALKER, driver, glass), WALKER, WALKER.panel(), panel);
  }

  @Test
  void walkerReachesAnSh1106OnSpiSideways() {
    OledModel panel = OledModel.sh1106();
    Glass glass = new Glass(128, 64);
    glass.rotation = 1;
    Sh1106 driver = new Sh1106(spi(panel), glass);
    driver.begin();
    AppPanel turned = AppPanel.ofPanel(128, 64, Panel.MONO, 1);
    compare(PiPlayer.onOled(WALKER, driver, glass), WALKER, turned, panel);
  }

  @Test
  void theCarReachesAnSt7789Sideways() {
    PanelModel panel = TftModel.st7789(52, 40, 135, 240);
    Glass glass = new Glass(135, 240);
    glass.rotation = 3;
    St7789 driver = new St7789(spi(panel), glass);
    driver.begin();
    AppPanel turned = AppPanel.ofPanel(135, 240, Panel.RGB565, 3);
    compare(PiPlayer.onTft(HELLO, driver, glass), HELLO, turned, panel);
  }

  @Test
  void theCarReachesAnIli9341() {
    PanelModel panel = TftModel.ili9341();
    Glass glass = new Glass(240, 320);
    Ili9341 driver = new Ili9341(spi(panel), glass);
    driver.begin();
    compare(PiPlayer.onTft(HELLO, driver, glass), HELLO, HELLO.panel(), panel);
  }

  @Test
  @Timeout(60)
  void playGoesOnUntilTheAppEnds(@TempDir Path folder) throws IOException, InterruptedException {
    String source =
        """
        import org.facet3d.app.*;

        public final class Brief implements App {
          public void update(Device device) {
            if (device.time() >= 100) {
              device.canvas().pixel(0, 0);
              device.exit();
            }
          }
        }
        """;
    CompiledApp app = CompiledApp.compile(Files.writeString(folder.resolve("Brief.java"), source));
    OledModel panel = OledModel.ssd1306();
    Glass glass = new Glass(128, 64);
    Ssd1306 driver = new Ssd1306(i2c(panel), glass);
    driver.begin();
    try (PiPlayer player = PiPlayer.onOled(app, driver, glass)) {
      player.play();
    }
    assertEquals(0xFFFF, panel.shown()[0]);
  }

  @Test
  void aFailedWriteNamesTheDevice() {
    I2C unplugged =
        new MockI2C(pi4j.i2c(), I2C.newConfigBuilder(pi4j).id("oled").bus(1).device(0x3C).build()) {
          @Override
          public int write(byte[] data, int offset, int length) {
            return 0;
          }
        };
    Ssd1306 driver = new Ssd1306(Pi4jBus.i2c(unplugged), new Glass(128, 64));
    assertTrue(assertThrows(Pi4JException.class, driver::begin).getMessage().startsWith("oled: "));
  }

  private void compare(PiPlayer player, CompiledApp app, AppPanel screen, PanelModel panel) {
    DigitalInput pin = pi4j.create(DigitalInput.newConfigBuilder(pi4j).address(5).build());
    player.connect(Button.LEFT, pin);
    try (player;
        AppRunner desktop = new AppRunner(app, screen)) {
      for (int frame = 0; frame < 2; frame++) {
        boolean down = frame == 1;
        ((MockDigitalInput) pin).mockState(down ? DigitalState.LOW : DigitalState.HIGH);
        player.step(100);
        desktop.step(Controls.AT_REST.with(Button.LEFT, down), 100);
        Frames.assertShows(desktop.picture(), panel);
      }
    }
  }

  /** The mocks keep no record of when or in what pieces bytes came, so each write is watched. */
  private Bus spi(PanelModel panel) {
    DigitalOutput dataCommand =
        pi4j.create(DigitalOutput.newConfigBuilder(pi4j).address(25).build());
    Spi device =
        new MockSpi(pi4j.spi(), Spi.newConfigBuilder(pi4j).id("tft").address(0).build()) {
          private long last = System.nanoTime();

          @Override
          public int write(byte[] data, int offset, int length) {
            assertTrue(length <= 4096, "spidev would refuse " + length + " bytes");
            long now = System.nanoTime();
            panel.elapse((int) ((now - last) / 1_000_000));
            last = now;
            int written = super.write(data, offset, length);
            panel.acceptAll(dataCommand.isHigh(), readEntireMockBuffer());
            return written;
          }
        };
    return Pi4jBus.spi(device, dataCommand);
  }

  private Bus i2c(OledModel panel) {
    return Pi4jBus.i2c(
        new MockI2C(pi4j.i2c(), I2C.newConfigBuilder(pi4j).id("oled").bus(1).device(0x3C).build()) {
          @Override
          public int write(byte[] data, int offset, int length) {
            int written = super.write(data, offset, length);
            byte[] received = new byte[length + 1];
            panel.acceptTransfer(Arrays.copyOf(received, read(received, 0, received.length)));
            return written;
          }
        });
  }

  private static CompiledApp example(String name) {
    return CompiledApp.compile(Checkout.root().resolve("examples").resolve(name));
  }
}
