package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.facet3d.desktop.ModelAsset;
import org.junit.jupiter.api.Test;

/** Choosing which clips a model keeps, and adding those of other files. */
class ClipsTest extends InBrowser {
  @Test
  void droppedClipsJoinTheModelAndTheDownloadHasThoseThatAreKept() throws IOException {
    write("cast/hero.gltf", gltf(true, "Idle", "Walk"));
    open("cast/hero.gltf");
    page.locator("#board").selectOption("qpad");
    expectText("#firmware", "MicroPython");
    page.locator("#firmware").selectOption("MicroPython with ssd1306");
    expectClips("Idle", "Walk");
    drop(Files.writeString(home.resolve("Jump.gltf"), gltf(false, "Take 1")));
    expectClips("Idle", "Walk", "Jump");
    labelled("Idle").uncheck();
    expectClips("Walk", "Jump");
    page.getByText("Add the clips of other files").click();
    look("clips");

    button("Download…").click();
    Path zip = Files.write(home.resolve("hero.zip"), download(button("Download"), "hero.zip"));
    try (FileSystem files = FileSystems.newFileSystem(zip)) {
      byte[] asset = Files.readAllBytes(files.getPath("hero/generated/model.facet"));
      assertEquals(
          List.of("Walk", "Jump"),
          ModelAsset.open("", asset).clips().stream().map(ModelAsset.Clip::name).toList());
      assertEquals(
          read("cast/Jump.gltf"), Files.readString(files.getPath("hero/source/Jump.gltf")));
    }

    labelled("cast/Jump.gltf").uncheck();
    expectClips("Walk");
  }

  @Test
  void fileThatDoesNotSuitCanBeTakenOutAgain() {
    expectsRefusals = true;
    write("hero.gltf", gltf(true, "Idle"));
    write("other.gltf", gltf(false, "Fly").replace("Hips", "Wing"));
    write(
        "facet-studio.json",
        "{\"version\": 1, \"models\": {\"hero.gltf\": {\"clips\": [\"other.gltf\"]}}}");
    open("hero.gltf");
    expectText("#model-notes", "has no clip for this model's bones");
    page.getByText("Add the clips of other files").click();
    labelled("other.gltf").uncheck();
    expectText("#gauges", "fps");
  }

  private void expectClips(String... names) {
    assertThat(page.locator("#clip option:not([value='-1'])")).hasText(names);
  }

  /** A node that each clip moves, with or without a triangle. */
  private static String gltf(boolean hasMesh, String... clips) {
    ByteBuffer data = ByteBuffer.allocate(48).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 2});
    String animation =
        """
        {"name": "%s", "samplers": [{"input": 1, "output": 0}],
         "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}
        """;
    return """
    {"asset": {"version": "2.0"}, "nodes": [{"name": "Hips"%s}],
     "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
     "buffers": [{"byteLength": 48, "uri": "data:;base64,%s"}],
     "bufferViews": [{"buffer": 0, "byteLength": 48}],
     "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "SCALAR"}],
     "animations": [%s]}
    """
        .formatted(
            hasMesh ? ", \"mesh\": 0" : "",
            Base64.getEncoder().encodeToString(data.array()),
            Stream.of(clips).map(animation::formatted).collect(Collectors.joining(",")));
  }
}
