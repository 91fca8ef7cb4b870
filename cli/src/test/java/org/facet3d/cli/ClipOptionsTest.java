package org.facet3d.cli;

import static java.util.stream.Collectors.joining;
import static org.facet3d.cli.Outcome.facet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelAsset.Clip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClipOptionsTest {
  private static final int KEYS = 200;

  @TempDir Path folder;

  @Test
  void keptClipsComeInTheOrderGiven() throws IOException {
    Path hero = model("hero.gltf", "Idle", "Walk", "Run");
    Path asset = folder.resolve("hero.facet");
    facet("convert", hero, "--keep-clips", "run,0,Run", "-o", asset).assertDone();
    assertEquals(List.of("Run", "Idle"), clipsOf(asset));
    facet("check", hero, "--keep-clips", "Fly").assertFailed(1, "choose from 0 (Idle), 1 (Walk)");
    facet("check", asset, "--keep-clips", "Run").assertFailed(1, "an asset cannot");
  }

  @Test
  void clipsThatFillTheRoomAreNamedAsTheCause() throws IOException {
    Path hero = model("hero.gltf", "Idle", "Walk", "Run");
    Path asset = folder.resolve("hero.facet");
    facet("convert", hero, "--bytes", 3000, "-o", asset).assertFailed(1, "with --keep-clips");
    facet("convert", hero, "--bytes", 3000, "--keep-clips", "Run", "-o", asset).assertDone();
  }

  @Test
  void aRefreshKeepsAddedClipsEvenAfterAMove() throws IOException {
    Path hero = model("old/hero.gltf", "Idle", "Walk");
    Path more = model("old/more.gltf", "Jump", "Roll");
    facet(
            "new",
            folder.resolve("old/game"),
            "--board",
            "qpad",
            "--framework",
            "micropython",
            "--model",
            hero,
            "--clips",
            more,
            "--keep-clips",
            "Roll,Idle")
        .assertDone();
    Path game = Files.move(folder.resolve("old"), folder.resolve("new")).resolve("game");

    facet("new", game, "--rotate", 180).assertDone();

    assertEquals(List.of("Roll", "Idle"), clipsOf(game.resolve("generated/model.facet")));
    assertTrue(Files.readString(game.resolve("facet.json")).contains("../more.gltf"));
  }

  private static List<String> clipsOf(Path asset) {
    return ModelAsset.load(asset).clips().stream().map(Clip::name).toList();
  }

  /** A triangle that each clip shakes, so that no key can be dropped. */
  private Path model(String name, String... clips) throws IOException {
    ByteBuffer data = ByteBuffer.allocate(36 + 16 * KEYS).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
    data.position(36);
    Random random = new Random(1);
    for (int i = 0; i < 4 * KEYS; i++) {
      data.putFloat(i < KEYS ? i / 10f : random.nextFloat());
    }
    String animation =
        """
        {"name": "%s", "samplers": [{"input": 1, "output": 2}],
         "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}\
        """;
    String gltf =
        """
        {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
         "nodes": [{"name": "Hips", "mesh": 0}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
         "buffers": [{"byteLength": %d, "uri": "data:application/octet-stream;base64,%s"}],
         "bufferViews": [{"buffer": 0, "byteLength": %1$d}],
         "accessors": [
          {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": %3$d, "type": "SCALAR"},
          {"bufferView": 0, "byteOffset": %4$d, "componentType": 5126, "count": %3$d, "type": "VEC3"}],
         "animations": [%5$s]}\
        """
            .formatted(
                data.capacity(),
                Base64.getEncoder().encodeToString(data.array()),
                KEYS,
                36 + 4 * KEYS,
                Stream.of(clips).map(animation::formatted).collect(joining(", ")));
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, gltf);
  }
}
