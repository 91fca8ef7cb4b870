package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.imageio.ImageIO;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.testing.Images;
import org.facet3d.testing.Needs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A Studio on an empty project, open in the system's Chromium. A test fails if the page logs an
 * error or asks another server for anything. With -Dfacet.screenshots=DIR, views are saved there.
 */
abstract class InBrowser {
  private static final int PATIENCE_MILLISECONDS = 60_000;
  private static final String SCREENSHOTS = System.getProperty("facet.screenshots");

  /** Delays each of the server's answers by up to so many milliseconds, as a busy machine would. */
  private static final int LAG = Integer.getInteger("facet.lag", 0);

  /** Starting a browser takes seconds, so all tests share one. It ends with its driver's input. */
  private static Browser browser;

  @TempDir Path home;
  Path project;
  Studio studio;
  BrowserContext context;
  Page page;

  /** Chromium logs each refused request, which tests of failures expect. */
  boolean expectsRefusals;

  private final List<String> errors = new ArrayList<>();

  @BeforeAll
  static void launch() {
    Path chromium = Needs.programFile("chromium");
    Path node = Needs.programFile("node");
    if (browser == null) {
      Map<String, String> environment =
          Map.of(
              "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1", "PLAYWRIGHT_NODEJS_PATH", node.toString());
      browser =
          Playwright.create(new Playwright.CreateOptions().setEnv(environment))
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(chromium)
                      .setArgs(List.of("--disable-gpu", "--disable-quic")));
      PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLISECONDS);
    }
  }

  @BeforeEach
  void start() throws IOException {
    project = Files.createDirectory(home.resolve("My project"));
    studio = Studio.open(project, 0, home.resolve("assets"));
    context =
        browser.newContext(
            new Browser.NewContextOptions()
                .setViewportSize(1360, 860)
                .setPermissions(List.of("clipboard-read", "clipboard-write")));
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    context.addInitScript(
        """
        window.toasted = [];
        new MutationObserver((changes) => {
          for (const { target, addedNodes } of changes)
            if (target.id === "toasts") addedNodes.forEach((it) => toasted.push(it.textContent));
        }).observe(document, { childList: true, subtree: true });
        """);
    if (LAG > 0) {
      context.addInitScript(
          """
          const prompt = fetch;
          fetch = (...request) =>
            prompt(...request).finally(() => new Promise((go) => setTimeout(go, Math.random() * %d)));
          """
              .formatted(LAG));
    }
    page = newTab();
  }

  @AfterEach
  void stop() {
    context.close();
    studio.close();
    assertEquals(List.of(), errors);
  }

  /** Starts the Studio again, which reads the project's own boards. */
  void reopen() throws IOException {
    studio.close();
    studio = Studio.open(project, 0, home.resolve("assets"));
  }

  Page newTab() {
    Page tab = context.newPage();
    tab.onPageError(errors::add);
    tab.onDialog(dialog -> dialog.accept());
    tab.onConsoleMessage(
        message -> {
          boolean expected = expectsRefusals && message.text().startsWith("Failed to load");
          if (message.type().equals("error") && !expected) {
            errors.add(message.text() + " at " + message.location());
          }
        });
    tab.onRequest(
        request -> {
          if (!request.url().matches("(blob:)?http://127\\.0\\.0\\.1:.*|data:.*")) {
            errors.add("asked for " + request.url());
          }
        });
    return tab;
  }

  /**
   * Playwright copies every WebSocket message to the test, and cannot keep up with large frames.
   */
  void slowTheEmulator() {
    page.addInitScript(
        """
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
          setTimeout(() => send.call(this, text), 300);
        };
        """);
  }

  /** Opens the start page, or with a path that file. */
  void open(String path) {
    String place = path.isEmpty() ? "" : "#file/" + URLEncoder.encode(path, UTF_8);
    page.navigate(studio.address() + place.replace("+", "%20"));
  }

  Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  Locator card(String title) {
    return page.locator("button.card").filter(new Locator.FilterOptions().setHasText(title));
  }

  Locator link(String name) {
    return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name));
  }

  Locator labelled(String label) {
    return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
  }

  /** Types into a dialog's field once it has opened, which may wait for a save, and confirms. */
  void answer(String text) {
    assertThat(page.locator("dialog input")).isFocused();
    page.keyboard().insertText(text);
    page.keyboard().press("Enter");
  }

  void expectText(String selector, String text) {
    assertThat(page.locator(selector)).containsText(text);
  }

  /** A toast lasts only seconds, so this looks among all since the last one that was expected. */
  void expectToast(String text) {
    String take =
        "text => toasted.splice(0, toasted.findIndex((it) => it.includes(text)) + 1).length > 0";
    await(() -> (boolean) page.evaluate(take, text));
  }

  /** Waits for the first build, and fails with its problems as soon as it has any. */
  void expectRunning() {
    assertThat(page.locator("#emulator-state")).hasText(Pattern.compile("Running|Stopped"));
    assertEquals(
        "Running",
        page.locator("#emulator-state").textContent(),
        page.locator("#problems").textContent());
  }

  void await(BooleanSupplier condition) {
    page.waitForCondition(
        () -> {
          page.waitForTimeout(15);
          return condition.getAsBoolean();
        });
  }

  /** A file's text, or nothing if it is not there. */
  String read(String path) {
    try {
      return Files.exists(project.resolve(path)) ? Files.readString(project.resolve(path)) : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(String path, String text) {
    OutputFiles.write(project.resolve(path), text.getBytes(UTF_8));
  }

  /** Presses a button, and returns the file that the browser saves. */
  byte[] download(Locator button, String name) throws IOException {
    var saved = page.waitForDownload(button::click);
    assertEquals(name, saved.suggestedFilename());
    return Files.readAllBytes(saved.path());
  }

  static List<String> namesIn(byte[] zip) throws IOException {
    List<String> names = new ArrayList<>();
    try (ZipInputStream input = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = input.getNextEntry(); entry != null; entry = input.getNextEntry()) {
        names.add(entry.getName());
      }
    }
    return names;
  }

  /** What a canvas holds, as ARGB. */
  int[] pixels(String canvas) {
    String address = (String) page.locator(canvas).evaluate("it => it.toDataURL()");
    return pixels(Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1)));
  }

  static int[] pixels(byte[] picture) {
    try {
      return pixels(ImageIO.read(new ByteArrayInputStream(picture)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static int[] pixels(BufferedImage image) {
    return Images.pixels(image);
  }

  void awaitPicture(String canvas, BufferedImage expected) {
    await(() -> Arrays.equals(pixels(expected), pixels(canvas)));
  }

  /** The number of the frame that the emulator shows. */
  int frame() {
    return Integer.parseInt(
        Objects.requireNonNullElse(page.locator("#screen").getAttribute("data-frame"), "0"));
  }

  void drag(double x, double y, double across, double down) {
    page.mouse().move(x, y);
    page.mouse().down();
    page.mouse().move(x + across, y + down, new Mouse.MoveOptions().setSteps(3));
    page.mouse().up();
  }

  /** Drags files or folders in from the desktop, through the browser's own input. */
  void drop(Path... paths) {
    Gson gson = new Gson();
    List<String> files = Stream.of(paths).map(Path::toString).toList();
    Map<String, Object> data = Map.of("items", List.of(), "files", files, "dragOperationsMask", 1);
    CDPSession input = context.newCDPSession(page);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      Map<String, Object> event = Map.of("type", type, "x", 500, "y", 300, "data", data);
      input.send("Input.dispatchDragEvent", gson.toJsonTree(event).getAsJsonObject());
    }
  }

  static String between(String text, String before, String after) {
    int start = text.indexOf(before) + before.length();
    return text.substring(start, text.indexOf(after, start));
  }

  /** Checks that every control has a name, and saves the view large and small if asked to. */
  void look(String name) {
    String unnamed =
        """
        [...document.querySelectorAll("button, input, select, textarea, a")]
          .filter((it) => it.checkVisibility() && !it.ariaLabel && !it.labels?.length)
          .filter((it) => !it.matches("button, a") || !it.textContent.trim())
          .map((it) => it.outerHTML)
        """;
    assertEquals(List.of(), page.evaluate(unnamed));
    if (SCREENSHOTS != null) {
      for (int[] size : new int[][] {{860, 600}, {1360, 860}}) {
        page.setViewportSize(size[0], size[1]);
        page.waitForTimeout(300);
        Path file = Path.of(SCREENSHOTS, name + "-" + size[0] + ".png");
        page.screenshot(new Page.ScreenshotOptions().setPath(file));
      }
    }
  }
}
