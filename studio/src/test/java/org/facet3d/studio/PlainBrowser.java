package org.facet3d.studio;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * One tab of Chromium, driven by the DevTools protocol with nothing listening in. Playwright copies
 * every WebSocket message to its driver, which costs more than the emulator's frames do.
 */
final class PlainBrowser implements AutoCloseable {
  static final int CONTROL = 2;

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int PATIENCE_SECONDS = 120;

  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final Process chromium;
  private final WebSocket tab;
  private int calls;

  PlainBrowser(Path profile) throws IOException, InterruptedException {
    chromium =
        new ProcessBuilder(
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-extensions",
                "--window-size=1360,1000",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank")
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    tab =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(addressOfTab(profile.resolve("DevToolsActivePort")), new Inbox())
            .join();
  }

  /** Returns once the new page has taken the old one's place. */
  void open(String address) throws IOException, InterruptedException {
    call("Page.navigate", Map.of("url", address));
  }

  /** The value of an expression in the page, after waiting if it is a promise. */
  JsonNode evaluate(String expression) throws IOException, InterruptedException {
    JsonNode reply =
        call(
            "Runtime.evaluate",
            Map.of("expression", expression, "awaitPromise", true, "returnByValue", true));
    if (reply.has("exceptionDetails")) {
      throw new IOException(reply.at("/result/description").asText());
    }
    return reply.at("/result/value");
  }

  void press(String key, int modifiers) throws IOException, InterruptedException {
    for (String type : List.of("rawKeyDown", "keyUp")) {
      call("Input.dispatchKeyEvent", Map.of("type", type, "key", key, "modifiers", modifiers));
    }
  }

  void type(String text) throws IOException, InterruptedException {
    call("Input.insertText", Map.of("text", text));
  }

  /** What the page's scripts hold after a collection. */
  long heapBytes() throws IOException, InterruptedException {
    call("HeapProfiler.collectGarbage", Map.of());
    return call("Runtime.getHeapUsage", Map.of()).get("usedSize").asLong();
  }

  @Override
  public void close() {
    chromium.destroy();
    chromium.onExit().join();
  }

  private JsonNode call(String method, Map<String, Object> parameters)
      throws IOException, InterruptedException {
    int id = ++calls;
    Map<String, Object> request = Map.of("id", id, "method", method, "params", parameters);
    tab.sendText(JSON.writeValueAsString(request), true).join();
    while (true) {
      String text = messages.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      if (text == null) {
        throw new IOException("no answer to " + request);
      }
      JsonNode message = JSON.readTree(text);
      if (message.has("error")) {
        throw new IOException(method + ": " + message.get("error"));
      } else if (message.path("id").asInt() == id) {
        return message.get("result");
      }
    }
  }

  private URI addressOfTab(Path portFile) throws IOException, InterruptedException {
    while (chromium.isAlive()) {
      List<String> lines = Files.exists(portFile) ? Files.readAllLines(portFile) : List.of();
      if (lines.size() > 1) {
        URI list = URI.create("http://127.0.0.1:" + lines.get(0) + "/json/list");
        for (JsonNode target : JSON.readTree(list.toURL().openStream())) {
          if (target.get("type").asText().equals("page")) {
            return URI.create(target.get("webSocketDebuggerUrl").asText());
          }
        }
      }
      Thread.sleep(50);
    }
    throw new IOException("Chromium ended with status " + chromium.exitValue());
  }

  /** Joins the parts of each message. */
  private final class Inbox implements WebSocket.Listener {
    private final StringBuilder text = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        messages.add(text.toString());
        text.setLength(0);
      }
      return WebSocket.Listener.super.onText(socket, part, last);
    }
  }
}
