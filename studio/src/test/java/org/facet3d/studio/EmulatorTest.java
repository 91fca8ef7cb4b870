package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.facet3d.studio.files.Settings;
import org.facet3d.testing.Needs;
import org.junit.jupiter.api.Test;

class EmulatorTest extends InBrowser {
  private static final String PROBE =
      """
      import org.facet3d.app.*;

      @Setup(width = 64, height = 48)
      public final class Probe implements App {
        public void update(Device device) {
          Input input = device.input();
          device.canvas().setColor(input.isDown(Button.A) ? 0xFF0000 : 0x0000FF);
          device.canvas().fill();
          device.canvas().setColor(0xFFFFFF);
          device.canvas().pixel(input.pointerX(), input.pointerY());
          // More
        }
      }
      """;

  @Test
  void appIsEditedPlayedAndRecorded() throws IOException {
    write("Probe.java", PROBE);
    open("Probe.java");
    expectText("#emulator-state", "Not running");
    page.getByText("// More").click();
    page.keyboard().press("End");
    page.keyboard().type("\ndouble f;");
    page.keyboard().press("Control+Enter");
    expectText("#problems", "Probe.java:12: ");
    expectText("#editor .note", "double");
    look("code-error");
    page.keyboard().press("Shift+Home");
    page.keyboard().press("Backspace");
    button("Rebuild").click();
    expectText("#emulator-state", "Running");
    assertThat(page.locator("#editor .note")).hasCount(0);

    BoundingBox bezel = page.locator("#screen").boundingBox();
    page.mouse().click(bezel.x + bezel.width * 10.5 / 64, bezel.y + bezel.height * 20.5 / 48);
    await(() -> pixels("#screen")[20 * 64 + 10] == 0xFFFFFFFF);
    page.keyboard().down("z");
    await(() -> pixels("#screen")[0] == 0xFFFF0000);
    page.keyboard().up("z");
    await(() -> pixels("#screen")[0] == 0xFF0000FF);

    button("Record GIF").click();
    assertThat(button("Stop GIF")).isVisible();
    int start = frame();
    await(() -> frame() > start + 10);
    button("Pause").click();
    ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
    byte[] movie = download(button("Stop GIF"), "Probe.gif");
    gif.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(movie)));
    assertTrue(gif.getNumImages(true) >= 5);
    int paused = frame();
    button("A").click();
    button("Step").click();
    await(() -> frame() == paused + 1);
    assertEquals(0xFFFF0000, pixels("#screen")[0]);
    assertArrayEquals(pixels("#screen"), pixels(download(button("Screenshot"), "Probe.png")));

    // A crash, an endless loop and an exit each leave the Studio able to go on.
    rebuildWith("device.canvas().pixel(1 / device.input().dragX(), 0);");
    expectText("#problems", "Probe.java:11: this divides by zero");
    rebuildWith("while (device.width() > 0) { device.canvas().setColor(0); }");
    expectText("#problems", "Probe.java:11: this loop was stopped as endless");
    look("endless-loop");
    rebuildWith("} static final int T = t(); private static int t() { System.exit(7); return 0;");
    expectText("#problems", "status 7");

    assertEquals(List.of(), hosts());
  }

  @Test
  void newAppAnswersEveryControlOnTheBoardsScreen() {
    open("");
    page.locator("#board").selectOption("qpad");
    card("Write an app").click();
    page.keyboard().press("Enter");
    expectText("#file-title", "MyApp.java");
    String buttons =
        """
        import org.facet3d.app.*;

        @Setup(width = 8, height = 8)
        public final class MyApp implements App {
          public void update(Device device) {
            for (Button button : BUTTONS) {
              device.canvas().pixel(button.ordinal(), device.input().isDown(button) ? 0 : 1);
            }
            device.canvas().pixel(device.input().slider() / 8, 2);
          }

          private static final Button[] BUTTONS = {
            Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.A, Button.B
          };
        }
        """;
    write("MyApp.java", buttons);
    expectText("#editor", "BUTTONS");
    labelled("On the board's screen").check();
    assertThat(page.locator("#screen")).hasAttribute("width", "128");
    List<String> names = List.of("Up", "Down", "Left", "Right", "A", "B");
    List<String> keys = List.of("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "z", "x");
    for (int i = 0; i < names.size(); i++) {
      button(names.get(i)).hover();
      page.mouse().down();
      awaitLit(i, 0);
      page.mouse().up();
      awaitLit(i, 1);
      page.keyboard().down(keys.get(i));
      awaitLit(i, 0);
      page.keyboard().up(keys.get(i));
    }
    page.keyboard().type("++-+");
    awaitLit(128 / 8 + 2, 2);
  }

  @Test
  void exampleRunsAndItsProcessEndsWithThePage() throws IOException {
    slowTheEmulator();
    open("");
    card("Racer").click();
    expectText("#emulator-state", "Building");
    look("building");
    expectText("#rate", "frames a second");
    look("code");
    button("Pause").click();
    List<String> names = namesIn(download(button("Download a project to flash"), "racer.zip"));
    assertTrue(names.containsAll(List.of("racer/CMakeLists.txt", "racer/source/models/car.glb")));
    List<ProcessHandle> hosts = hosts();
    assertEquals(1, hosts.size());
    page.navigate("about:blank");
    await(() -> !hosts.get(0).isAlive());
  }

  @Test
  void openingAProjectRunsNoneOfIt() {
    Path trace = home.resolve("ran");
    String table =
        "} static final int T = t(); private static int t() { return new"
            + " java.io.File(\"%s\").mkdir() ? 1 : 0;";
    write("Probe.java", PROBE.replace("// More", table.formatted(trace)));
    write(Settings.NAME, "{\"version\": 1, \"app\": \"Probe.java\"}");
    open("Probe.java");
    assertThat(page.locator("#app")).hasValue("Probe.java");
    expectText("#emulator-state", "Not running");
    assertFalse(Files.exists(trace));
    button("Rebuild").click();
    await(() -> Files.exists(trace));
  }

  @Test
  void pageShowsOnlyTheAppThatIsMeantWithProblemsOnTheirLines() {
    write("Other.java", PROBE.replace("Probe", "Other"));
    write("Probe.java", PROBE.replace("implements", "implemnts"));
    open("Probe.java");
    button("Rebuild").click();
    expectText("#problems", "Probe.java:4: ");
    page.getByText("@Setup").click();
    page.keyboard().press("Home");
    page.keyboard().type("\n\n");
    expectText("#problems", "Probe.java:6: ");
    link("Other.java").click();
    assertThat(page.locator("#problems")).isEmpty();
    link("Probe.java").click();
    expectText("#save-state", "Saved");

    rebuildWith("// Mended");
    await(() -> pixels("#screen")[1] == 0xFF0000FF);
    assertThat(page.locator("#app")).hasValue("Probe.java");
    link("Other.java").click();
    assertThat(page.locator("#app")).hasValue("Other.java");
    expectText("#emulator-state", "Not running");
    assertEquals(0, pixels("#screen")[1]);
  }

  @Test
  void keysOutlastClicksAndARecordingOutlastsItsApp() throws IOException {
    String crash = "if (input.isDown(Button.B)) { device.canvas().pixel(1 / input.dragY(), 0); }";
    write("Probe.java", PROBE.replace("// More", crash));
    open("Probe.java");
    button("Rebuild").click();
    expectKeysToPlay();
    button("Pause").click();
    button("Resume").click();
    expectKeysToPlay();
    page.locator("#slider").click();
    expectKeysToPlay();
    List<Runnable> endings =
        List.of(
            this::restart,
            () -> page.keyboard().press("x"),
            () -> hosts().forEach(ProcessHandle::destroyForcibly));
    for (Runnable ending : endings) {
      restart();
      button("Record GIF").click();
      assertThat(button("Stop GIF")).isVisible();
      int start = frame();
      expectKeysToPlay();
      await(() -> frame() > start + 10);
      ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
      byte[] movie = Files.readAllBytes(page.waitForDownload(ending).path());
      gif.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(movie)));
      assertTrue(gif.getNumImages(true) >= 5);
      assertEquals(0xFF0000FF, gif.read(0).getRGB(1, 0));
    }
  }

  @Test
  void appIsPredictedForTheBoardPlaysAtItsRateAndHasTiltAndSound() throws IOException {
    Needs.program("arm-none-eabi-gcc");
    Needs.program("qemu-system-arm");
    String more =
        """
        device.canvas().pixel(device.elapsed() / 4, 9);
        if (input.tiltX() > 0) { device.speaker().tone(440, 100); }
        """;
    write("Probe.java", PROBE.replace("// More", more));
    write("facet-boards.json", "{\"slow\": {\"like\": \"pico\", \"bus_mhz\": 10}}");
    write(Settings.NAME, "{\"version\": 1, \"board\": \"slow\"}");
    reopen();
    page.addInitScript(
        "OscillatorNode.prototype.start = function () { window.heard = this.frequency.value; };"
            + " OscillatorNode.prototype.stop = () => {};");
    open("Probe.java");
    button("Rebuild").click();
    await(() -> pixels("#screen")[9 * 64 + 20 / 4] == 0xFFFFFFFF);
    labelled("Predict").check();
    page.keyboard().press("l");
    await(() -> (boolean) page.evaluate("window.heard === 440"));

    // At 10 MHz, 240x320 pixels of 16 bits take 123 ms, and drawing adds a little.
    labelled("Play at that rate").check(new Locator.CheckOptions().setTimeout(300_000));
    String costs = page.locator("#app-costs").textContent();
    double fps = Double.parseDouble(between(costs, "about ", " fps"));
    assertTrue(fps > 6 && fps <= 8.2, costs);
    await(() -> pixels("#screen")[9 * 64 + (int) Math.round(1000 / fps) / 4] == 0xFFFFFFFF);
    look("prediction");
  }

  /** The old run goes on until the files are saved, so "Running" alone does not show a new one. */
  private void restart() {
    page.locator("#emulator-state")
        .evaluate(
            """
            state => {
              window.rebuilt = false;
              new MutationObserver(() => (rebuilt ||= state.textContent.startsWith("Building")))
                .observe(state, { childList: true });
            }
            """);
    button("Rebuild").click();
    await(() -> (boolean) page.evaluate("rebuilt"));
    expectRunning();
  }

  private void expectKeysToPlay() {
    page.keyboard().down("z");
    await(() -> pixels("#screen")[1] == 0xFFFF0000);
    page.keyboard().up("z");
    await(() -> pixels("#screen")[1] == 0xFF0000FF);
  }

  private void awaitLit(int x, int y) {
    await(() -> pixels("#screen")[128 * y + x] == 0xFFFFFFFF);
  }

  private void rebuildWith(String line) {
    write("Probe.java", PROBE.replace("// More", line));
    expectText("#editor", line);
    button("Rebuild").click();
  }

  private List<ProcessHandle> hosts() {
    // The system may cut a long command line short, so the main class is no help.
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().command().orElse("").endsWith("java"))
        .toList();
  }
}
