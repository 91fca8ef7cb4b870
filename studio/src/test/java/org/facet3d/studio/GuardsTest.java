package org.facet3d.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.facet3d.boards.fit.ModelRecipe;
import org.facet3d.importer.BadInputException;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Trash;
import org.facet3d.studio.preview.Firmware;
import org.facet3d.studio.preview.Subject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardsTest {
  private static final String UPGRADE =
      """
      Connection: Upgrade\r
      Upgrade: websocket\r
      Sec-WebSocket-Version: 13\r
      Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
      """;

  @TempDir Path home;
  private Path project;
  private Studio studio;
  private Caller page;

  @BeforeEach
  void start() throws IOException {
    project = home.resolve("project");
    studio = Studio.open(project, 0, home.resolve("assets"));
    page = new Caller(studio);
  }

  @AfterEach
  void stop() {
    studio.close();
  }

  @Test
  void requestNeedsTheTokenAndTheStudiosOwnHostAndOrigin() throws IOException {
    String token = studio.address().getPath();
    String host = "Host: " + studio.address().getAuthority() + "\r\n";
    String origin = "Origin: http://" + studio.address().getAuthority() + "\r\n";
    String otherHost = "Host: other.invalid:" + studio.address().getPort() + "\r\n";
    String otherOrigin = "Origin: http://other.invalid\r\n";

    assertEquals(200, status("GET " + token, host));
    assertEquals(403, status("GET /", host));
    assertEquals(403, status("GET /" + "0".repeat(32) + "/", host));
    assertEquals(403, status("GET " + token, otherHost));
    assertEquals(403, status("GET " + token, host + otherOrigin));
    assertEquals(404, status("GET " + token + "Studio.class", host));

    assertEquals(422, status("POST " + token + "api/state", host + origin));
    assertEquals(403, status("POST " + token + "api/state", host));
    assertEquals(403, status("POST " + token + "api/state", host + "Origin: null\r\n"));

    String socket = "GET " + token + "emulator";
    assertEquals(101, status(socket, host + origin + UPGRADE));
    assertEquals(403, status(socket, host + UPGRADE));
    assertEquals(403, status(socket, host + otherOrigin + UPGRADE));
    assertEquals(403, status(socket, otherHost + origin + UPGRADE));
    assertNotEquals(101, status("GET /emulator", host + origin + UPGRADE));
  }

  @Test
  void serverListensOnLoopbackOnly() {
    assertEquals("127.0.0.1", studio.address().getHost());
  }

  @Test
  void framesAreNotCompressed() throws IOException {
    String authority = studio.address().getAuthority();
    String headers =
        "Host: %s\r\nOrigin: http://%s\r\nSec-WebSocket-Extensions: permessage-deflate\r\n";
    List<String> reply =
        head(
            "GET " + studio.address().getPath() + "emulator",
            headers.formatted(authority, authority) + UPGRADE);
    assertTrue(
        reply.get(0).contains("101") && !reply.toString().contains("deflate"), reply.toString());
  }

  @Test
  void pathsStayInsideTheProject() throws Exception {
    Path outside = Files.createDirectory(home.resolve("outside"));
    Path other = Files.writeString(outside.resolve("other.txt"), "not the project's");
    Files.createSymbolicLink(project.resolve("folder"), outside);
    Files.createSymbolicLink(project.resolve("file.txt"), other);
    Files.createSymbolicLink(project.resolve("dangling.txt"), outside.resolve("new.txt"));
    Files.writeString(project.resolve("own.txt"), "");

    for (String path :
        List.of(
            "../outside/other.txt",
            "a/../../outside/other.txt",
            other.toString(),
            "folder/other.txt",
            "folder/new/new.txt",
            "file.txt",
            "dangling.txt",
            ".git/config",
            "")) {
      Map<String, String> request = Map.of("path", path, "name", "x", "text", "x", "version", "");
      for (String call : List.of("open", "save", "delete", "download", "asset-save")) {
        assertTrue(page.refusal(call, request).contains("outside the project"), call + path);
      }
      page.refusal("rename", Map.of("path", "own.txt", "name", path));
      page.refusal("rename", Map.of("path", path, "name", "taken.txt"));
      page.refusal("restore", request);
      page.refusal("asset-use", request);
    }
    assertEquals(
        List.of("own.txt"), page.ask("state", Map.of()).get("files").findValuesAsText("path"));
    assertArrayEquals(new String[] {"other.txt"}, outside.toFile().list());
    assertEquals("not the project's", Files.readString(other));
  }

  @Test
  void modelUsesNoFileFromOutside() throws Exception {
    Files.writeString(home.resolve("red.mtl"), "newmtl red\nKd 1 0 0\n");
    String triangle = "mtllib ../red.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    Files.writeString(project.resolve("a.obj"), triangle);
    JsonNode facts =
        page.ask(
            "describe",
            new Subject(
                "a.obj", "", new Firmware("pico", null, null, null), new ModelRecipe(), true));
    assertTrue(facts.get("warnings").toString().contains("red.mtl"), facts.toString());
  }

  @Test
  void failedWriteLeavesTheFolderAsItWas() throws Exception {
    Files.writeString(project.resolve("a"), "a file, where a folder is needed");
    String message = page.refusal("save", Map.of("path", "a/b.txt", "text", "x", "version", ""));
    assertTrue(message.startsWith("a/b.txt: cannot be written"), message);
    assertArrayEquals(new String[] {"a"}, project.toFile().list());
  }

  @Test
  void conflictWithABrokenWireframeKeepsBothSides() throws Exception {
    Map<String, String> file = Map.of("path", "Ship.cfmesh.json");
    page.ask("new-wireframe", Map.of("starter", "ship", "name", "Ship"));
    JsonNode mine = page.ask("open", file);
    Files.writeString(project.resolve("Ship.cfmesh.json"), "<<<<<<< HEAD");
    assertTrue(page.ask("save", mine).get("conflict").asBoolean());
    page.ask("settle", Map.of("document", mine, "keepMine", true));
    assertEquals(mine.get("text"), page.ask("open", file).get("text"));
    String theirs = page.ask("trash", Map.of()).findValue("id").asText();
    assertEquals("<<<<<<< HEAD", Files.readString(project.resolve(Trash.NAME).resolve(theirs)));
  }

  @Test
  void deepestFileOfTheListCanBeDeletedAndFoundAgain() throws Exception {
    String path = "a/".repeat(7) + "b.txt";
    page.ask("save", Map.of("path", path, "text", "deep", "version", ""));
    assertEquals(List.of(path), page.ask("state", Map.of()).findValuesAsText("path"));
    page.ask("delete", Map.of("path", path));
    page.ask("restore", Map.of("path", page.ask("trash", Map.of()).findValue("id")));
    assertEquals("deep", Files.readString(project.resolve(path)));
  }

  @Test
  void takenPortIsExplained() {
    int port = studio.address().getPort();
    BadInputException refusal =
        assertThrows(BadInputException.class, () -> Studio.open(project, port, home));
    assertTrue(refusal.getMessage().contains("--port"));
  }

  private int status(String request, String headers) throws IOException {
    return Integer.parseInt(head(request, headers).get(0).split(" ")[1]);
  }

  /** A plain socket, since an HTTP client will not send these headers. */
  private List<String> head(String request, String headers) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), studio.address().getPort())) {
      socket
          .getOutputStream()
          .write((request + " HTTP/1.1\r\n" + headers + "\r\n").getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
          .lines()
          .takeWhile(line -> !line.isEmpty())
          .toList();
    }
  }

  @Test
  void listHolds2000FilesInEightLevels() throws IOException {
    Folder folder = new Folder(project);
    Path deepest = Files.createDirectories(project.resolve("2/3/4/5/6/7/8/9")).getParent();
    Files.createFile(deepest.resolve("last.txt"));
    Files.createFile(deepest.resolve("9/too deep.txt"));
    assertEquals(1, folder.list().size());
    for (int i = 1; i < 2000; i++) {
      Files.createFile(project.resolve("a" + i));
    }
    assertEquals("2/3/4/5/6/7/8/last.txt", folder.list().get(0).path());
    Files.createFile(project.resolve("one more"));
    assertEquals(2000, folder.list().size());
  }

  @Test
  void fileOf4MegabytesIsTheLargestToEdit() throws Exception {
    String text = "line \"1\"\n".repeat(1 << 19).substring(0, 4 << 20);
    Files.writeString(project.resolve("a.txt"), text);
    assertEquals(
        text.length(), page.ask("open", Map.of("path", "a.txt")).get("text").asText().length());
    Files.writeString(project.resolve("a.txt"), text + "x");
    assertTrue(page.refusal("open", Map.of("path", "a.txt")).contains("up to 4 MB"));
  }

  @Test
  void whatCouldNotBeOpenedAgainIsNotSaved() throws Exception {
    Map<String, String> file = Map.of("path", "a.txt");
    Files.writeString(project.resolve("a.txt"), "\r\n");
    // The line end takes two bytes in the file, and each of the others six in the call.
    String largest = "\n" + "\1".repeat((4 << 20) - 2);
    page.ask("save", ((ObjectNode) page.ask("open", file)).put("text", largest));
    ObjectNode opened = (ObjectNode) page.ask("open", file);

    for (String text : List.of(largest + "x", largest + largest)) {
      opened.put("text", text);
      assertTrue(page.refusal("save", opened).contains("up to 4 MB"));
      assertTrue(
          page.refusal("settle", Map.of("document", opened, "keepMine", true))
              .contains("up to 4 MB"));
    }
    assertEquals(4 << 20, Files.size(project.resolve("a.txt")));
    assertEquals(0, page.ask("trash", Map.of()).get("items").size());
  }
}
