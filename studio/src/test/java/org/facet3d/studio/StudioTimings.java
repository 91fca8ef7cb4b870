package org.facet3d.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints the manual's figures, from the real command in a real browser. It needs Linux. */
final class StudioTimings implements AutoCloseable {
  private static final int STARTS = 5;
  private static final int EDITS = 50;
  private static final int PLAYED_SECONDS = 10;
  private static final int REBUILDS = 100;
  private static final int REBUILDS_TO_SETTLE = 20;

  /** Times count from the user's last key or click, by the browser's own stamp on that event. */
  private static final String PROBES =
      """
      var $ = (selector) => document.querySelector(selector);
      var sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
      var until = async (test) => { while (!test()) await sleep(10); };
      var choose = (title) =>
        [...document.querySelectorAll(".card strong")].find((it) => it.textContent === title).click();
      var acted = 0;
      for (const type of ["keydown", "click"]) {
        addEventListener(type, (event) => (acted = event.timeStamp), true);
      }
      var painted = (canvas, test = () => true) => new Promise((done) => {
        const watch = new MutationObserver(() => {
          if (!test($(canvas).dataset)) return;
          watch.disconnect();
          done(performance.now() - acted);
        });
        watch.observe($(canvas), { attributes: true });
      });
      var firstFrame = () => painted("#screen", ({ frame }) => frame === "1");
      """;

  /** Frames that were painted in each second, and screen refreshes that had a new one to show. */
  private static final String COUNT_FRAMES =
      """
      (async () => {
        const frame = () => Number($("#screen").dataset.frame);
        const rates = { painted: [], shown: [] };
        while (rates.shown.length < %d) {
          const [start, first] = [performance.now(), frame()];
          let shown = 0;
          for (let last = first; performance.now() - start < 1000; last = frame()) {
            await new Promise(requestAnimationFrame);
            if (frame() !== last) shown++;
          }
          const seconds = (performance.now() - start) / 1000;
          rates.painted.push((frame() - first) / seconds);
          rates.shown.push(shown / seconds);
        }
        return { ...rates, size: `${$("#screen").width}x${$("#screen").height}` };
      })()
      """;

  private final String launcher;
  private final Path project;
  private final PlainBrowser browser;
  private Process studio;

  private StudioTimings(String launcher, Path scratch) throws IOException, InterruptedException {
    this.launcher = launcher;
    project = scratch.resolve("project");
    browser = new PlainBrowser(scratch.resolve("profile"));
  }

  /** Takes the launcher, and an empty folder to work in. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    try (StudioTimings timings = new StudioTimings(arguments[0], Path.of(arguments[1]))) {
      timings.start();
      timings.edit();
      timings.play();
      timings.rebuild();
    }
  }

  @Override
  public void close() {
    browser.close();
    stopStudio();
  }

  private void start() throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    for (int i = 0; i < STARTS; i++) {
      stopStudio();
      long start = System.nanoTime();
      studio =
          new ProcessBuilder(launcher, "studio", project.toString(), "--port=0", "--no-open")
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      browser.open(studio.inputReader(UTF_8).readLine().replaceFirst(".* ", ""));
      browser.evaluate(PROBES + "until(() => $('#home-view')?.hidden === false)");
      times.add((System.nanoTime() - start) / 1e6);
    }
    report("Command to start page, ms", times);
  }

  private void edit() throws IOException, InterruptedException {
    browser.evaluate("choose('Ship'); until(() => $('#wire-preview').dataset.rotation)");
    // A spinning preview is redrawn anyway, which could be taken for the edit.
    browser.evaluate("$('#wire-spin').checked = false; $('#stage').focus()");
    browser.press("n", 0);
    List<Double> times = new ArrayList<>();
    for (int i = 0; i < EDITS; i++) {
      browser.evaluate("sleep(100).then(() => { window.next = painted('#wire-preview'); })");
      browser.press(i % 2 == 0 ? "ArrowUp" : "ArrowDown", 0);
      times.add(browser.evaluate("next").asDouble());
    }
    report("Key to preview, ms", times);
  }

  private void play() throws IOException, InterruptedException {
    browser.evaluate("location.hash = ''; until(() => !$('#home-view').hidden)");
    double first = browser.evaluate("choose('Racer'); firstFrame()").asDouble();
    System.out.printf(Locale.ROOT, "Choosing the racer to its first frame, ms: %.0f%n", first);
    JsonNode rates = browser.evaluate(COUNT_FRAMES.formatted(PLAYED_SECONDS));
    for (String kind : List.of("painted", "shown")) {
      List<Double> perSecond = new ArrayList<>();
      rates.get(kind).forEach(rate -> perSecond.add(rate.asDouble()));
      report(rates.get("size").asText() + " frames " + kind + " a second", perSecond);
    }
  }

  private void rebuild() throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    browser.evaluate("$('.CodeMirror').CodeMirror.focus()");
    for (int i = 1; i <= REBUILDS; i++) {
      // No earlier run has had this text, so no translation of it is in the cache.
      browser.type("// " + System.nanoTime() + "\n");
      browser.evaluate(
          "until(() => $('#screen').dataset.frame > 5).then(() => { window.next = firstFrame();"
              + " })");
      browser.press("Enter", PlainBrowser.CONTROL);
      times.add(browser.evaluate("next").asDouble());
      if (i % REBUILDS_TO_SETTLE == 0) {
        System.out.printf(
            Locale.ROOT,
            "After %d rebuilds, MB: app %d, server %d, page's scripts %.1f%n",
            i,
            residentMegabytes(studio.children().findFirst().orElseThrow()),
            residentMegabytes(studio.toHandle()),
            browser.heapBytes() / 1048576.0);
      }
    }
    report("Ctrl+Enter to the new app's first frame, ms", times);
  }

  private void stopStudio() {
    if (studio != null) {
      studio.destroy();
      studio.onExit().join();
    }
  }

  private static long residentMegabytes(ProcessHandle process) throws IOException {
    String status = Files.readString(Path.of("/proc", Long.toString(process.pid()), "status"));
    return Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024;
  }

  private static void report(String what, List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "%s: median %.1f of %d, from %.1f to %.1f%n",
        what,
        sorted.get(sorted.size() / 2),
        sorted.size(),
        sorted.get(0),
        sorted.get(sorted.size() - 1));
  }
}
