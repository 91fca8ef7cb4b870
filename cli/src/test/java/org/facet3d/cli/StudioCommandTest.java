package org.facet3d.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchService;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class StudioCommandTest {
  /** The system cuts a larger write short, as it does when a disk is full. */
  private static final int LARGEST_FILE_KILOBYTES = 4000;

  private static final String SAVE = "{\"path\": \"%s\", \"text\": \"%s\", \"version\": \"%s\"}";

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @TempDir Path project;
  private URI address;

  @Test
  @Timeout(120)
  void studioDrawsAsTheCommandsDoAndFailsAndDiesCleanly() throws Exception {
    Process studio =
        new ProcessBuilder(
                "bash",
                "-c",
                "ulimit -f " + LARGEST_FILE_KILOBYTES + " && exec \"$@\"",
                "bash",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "studio",
                project.toString(),
                "--port=0",
                "--no-open")
            .redirectErrorStream(true)
            .start();
    try {
      address = URI.create(studio.inputReader(UTF_8).readLine().replaceFirst(".* ", ""));
      compareWithWire();
      compareWithRender();
      saveTooMuch();
      startEndlessApp();
      List<ProcessHandle> apps = studio.descendants().toList();
      assertEquals(1, apps.size());
      killWhileSaving(studio);
      // An orphan that nobody reaps stays listed, but without a command.
      while (apps.get(0).info().command().isPresent()) {
        Thread.sleep(20);
      }
    } finally {
      studio.destroyForcibly();
    }
  }

  private void compareWithWire() throws Exception {
    String points = "[[0, 9, 0], [12, -5, 3], [-7, -9, -20]]";
    String lines = "[[0, 1], [1, 2], [2, 0]]";
    String file =
        """
        {"schemaVersion": 1, "meta": {"name": "a", "kind": "mesh"}, "vertices": %s, "edges": %s}
        """;
    Path mesh = Files.writeString(project.resolve("a.cfmesh.json"), file.formatted(points, lines));
    String request =
        """
        {"shape": {"points": %s, "lines": %s, "scale": 300, "depth": 60}, "yaw": 40, "pitch": 240}
        """;
    Outcome.facet(
            "wire",
            mesh.toString(),
            "--rotation=40,240,0",
            "--scale=300",
            "--depth=60",
            "-o",
            picture())
        .assertDone();
    assertSamePixels("wire", request.formatted(points, lines));
  }

  private void compareWithRender() throws Exception {
    Path car =
        Files.copy(Checkout.root().resolve("examples/models/car.glb"), project.resolve("car.glb"));
    String request =
        """
        {"subject": {"path": "car.glb", "firmware": {"board": "%s"}, "recipe": {"triangles": 300}},
         "yaw": 75, "pitch": 10, "clip": 0, "seconds": 0.25}
        """;
    for (String board : List.of("pico", "qpad")) {
      Outcome.facet(
              "render",
              car.toString(),
              "--board",
              board,
              "--triangles=300",
              "--yaw=75",
              "--pitch=10",
              "--time=0.25",
              "-o",
              picture())
          .assertDone();
      assertSamePixels("draw", request.formatted(board));
    }
  }

  private void saveTooMuch() throws Exception {
    assertEquals(200, save("notes/a.txt", "old", "").statusCode());
    HttpResponse<byte[]> refusal =
        save("notes/a.txt", "x".repeat(1024 * LARGEST_FILE_KILOBYTES + 1), versionOf("old"));
    String message = new String(refusal.body(), UTF_8);
    assertTrue(message.matches("notes/a.txt: cannot be written .*; free some space.*"), message);
    assertEquals("old", Files.readString(project.resolve("notes/a.txt")));
    assertArrayEquals(new String[] {"a.txt"}, project.resolve("notes").toFile().list());
  }

  /** Kills the Studio as soon as it touches the folder, which a large save does at its start. */
  private void killWhileSaving(Process studio) throws Exception {
    String text = "x".repeat(1000 * LARGEST_FILE_KILOBYTES);
    try (WatchService watch = project.getFileSystem().newWatchService()) {
      project.resolve("notes").register(watch, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
      Future<?> reply =
          client.sendAsync(
              request("save", SAVE.formatted("notes/a.txt", text, versionOf("old"))),
              HttpResponse.BodyHandlers.discarding());
      watch.take();
      studio.destroyForcibly().waitFor();
      reply.cancel(true);
    }
    assertTrue(List.of("old", text).contains(Files.readString(project.resolve("notes/a.txt"))));
  }

  private HttpResponse<byte[]> save(String path, String text, String version) throws Exception {
    return send("save", SAVE.formatted(path, text, version));
  }

  private static String versionOf(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
  }

  /** Returns once the app is in its loop. */
  private void startEndlessApp() throws Exception {
    Path sign = project.resolve("looping");
    String app =
        """
        public final class Loop implements org.facet3d.app.App {
          static final int NEVER = loop();

          private static int loop() {
            new java.io.File("%s").mkdir();
            while (true) {}
          }

          public void update(org.facet3d.app.Device device) {}
        }
        """;
    Files.writeString(project.resolve("Loop.java"), app.formatted(sign));
    client
        .newWebSocketBuilder()
        .header("Origin", "http://" + address.getAuthority())
        .buildAsync(
            URI.create("ws" + address.toString().substring(4) + "emulator"),
            new WebSocket.Listener() {})
        .get()
        .sendText("{\"action\": \"BUILD\", \"app\": \"Loop.java\"}", true)
        .get();
    while (!Files.exists(sign)) {
      Thread.sleep(20);
    }
  }

  private void assertSamePixels(String call, String json) throws IOException, InterruptedException {
    ByteBuffer packet = ByteBuffer.wrap(send(call, json).body());
    packet.position(Integer.BYTES + packet.getInt(0));
    int[] drawn =
        IntStream.range(0, packet.remaining() / Integer.BYTES)
            .map(i -> Integer.rotateRight(packet.getInt(), 8))
            .toArray();
    BufferedImage expected = ImageIO.read(Path.of(picture()).toFile());
    int width = expected.getWidth();
    assertArrayEquals(expected.getRGB(0, 0, width, expected.getHeight(), null, 0, width), drawn);
  }

  private HttpResponse<byte[]> send(String call, String json)
      throws IOException, InterruptedException {
    return client.send(request(call, json), HttpResponse.BodyHandlers.ofByteArray());
  }

  private HttpRequest request(String call, String json) {
    return HttpRequest.newBuilder(address.resolve("api/" + call))
        .header("Origin", "http://" + address.getAuthority())
        .POST(HttpRequest.BodyPublishers.ofString(json))
        .build();
  }

  private String picture() {
    return project.resolve("picture.png").toString();
  }
}
