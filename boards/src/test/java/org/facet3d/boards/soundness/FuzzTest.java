package org.facet3d.boards.soundness;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.facet3d.boards.core.Tool;
import org.facet3d.boards.harness.SceneInput;
import org.facet3d.boards.harness.SceneProgram;
import org.facet3d.engine.Asset;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The C library opens and draws damaged assets under libFuzzer, AddressSanitizer and UBSan. */
class FuzzTest {
  /** Asks for a long run with a fresh seed, instead of the quick one that repeats. */
  private static final int SECONDS = Integer.getInteger("facet.fuzz.seconds", 0);

  private static final int TAIL_BYTES = 8;

  /** A failure leaves the folder, with the program and the input that broke it. */
  @Test
  void anAssetThatOpensNeverLeavesItsBuffersOrHangs(
      @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws IOException {
    writeSeeds(Files.createDirectory(folder.resolve("corpus")));
    Tool fuzzer =
        RandomScenes.buildOnHost(
            folder,
            "fuzz.c",
            SECONDS > 0 ? "-O1" : "-O0",
            "-fsanitize=fuzzer,address,undefined",
            "-fsanitize-trap=undefined",
            "-fsanitize-address-outline-instrumentation",
            "-fno-sanitize=null",
            "-fno-sanitize-coverage=trace-cmp",
            "-Wl,--wrap=facet_allocate,--wrap=facet_new_array");
    String length = SECONDS > 0 ? "-max_total_time=" + SECONDS : "-runs=1000";

    String log =
        fuzzer.run(
            folder,
            List.of(length, "-seed=" + (SECONDS > 0 ? 0 : 1), "-timeout=20", "corpus"),
            Duration.ofSeconds(SECONDS + 300L));

    assertTrue(log.contains("DONE"), log);
    replayOnJvm(folder.resolve("corpus"));
  }

  /** Drawing such a pair could hang. */
  @Test
  void aPairWhoseHalvesAreNotJoinedIsRefused() {
    byte[] car = RandomScenes.car();
    for (boolean joined : List.of(true, false)) {
      byte[] bytes = Specimens.withFalseNotes(car, joined, new Random(1));
      assertEquals(
          joined ? AssetStatus.OK : AssetStatus.BAD_TRIANGLE,
          new Asset().open(bytes, bytes.length));
    }
  }

  /** Its faces could be listed as on the panel, and then drawn beside it. */
  @Test
  void aTwinThatLiesApartFromItsOriginalIsRefused() {
    ByteBuffer car = ByteBuffer.wrap(RandomScenes.car()).order(ByteOrder.LITTLE_ENDIAN);
    int cluster = car.getInt(AssetFormat.HEADER_SECTIONS) - AssetFormat.CLUSTER_BYTES;
    int count;
    int first;
    do {
      cluster += AssetFormat.CLUSTER_BYTES;
      count = car.get(cluster + AssetFormat.CLUSTER_VERTEX_COUNT);
      first = ClusterLayout.firstVertex(car.array(), cluster);
    } while (ClusterLayout.twinCount(car.array(), first, count) == 0);
    for (int at = 0; at < AssetFormat.VERTEX_NORMAL; at++) {
      byte[] bytes = car.array().clone();
      bytes[first + (count - 1) * AssetFormat.VERTEX_BYTES + at]++;
      assertEquals(AssetStatus.BAD_TRIANGLE, new Asset().open(bytes, bytes.length));
    }
  }

  /** The JVM checks every index, while AddressSanitizer misses one that lands in another block. */
  private static void replayOnJvm(Path corpus) throws IOException {
    SceneProgram program = RandomScenes.program();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(corpus)) {
      for (Path file : files) {
        byte[] input = Files.readAllBytes(file);
        if (input.length >= TAIL_BYTES) {
          assertDoesNotThrow(() -> program.runOnJvm(decode(input)), file.toString());
        }
      }
    }
  }

  /** Reads an input as fuzz.c does. */
  private static SceneInput decode(byte[] input) {
    int end = input.length - TAIL_BYTES;
    int[] tail = IntStream.range(end, input.length).map(i -> input[i] & 0xFF).toArray();
    int seed = tail[5] | tail[6] << 8 | tail[7] << 16;
    int[] settings = {
      seed, tail[0], 1 + tail[2] % 80, 1 + tail[3] % 64, tail[4] % 32 * 1024, tail[1] & 7
    };
    return SceneInput.of(Arrays.copyOf(input, end), 2, settings);
  }

  /** Each asset with mixtures of the scene's features, in the layout that fuzz.c reads. */
  private static void writeSeeds(Path corpus) throws IOException {
    List<byte[]> assets = new ArrayList<>();
    for (Specimens.Kind kind : Specimens.Kind.values()) {
      assets.add(Specimens.of(kind));
    }
    assets.add(Specimens.of(Specimens.Kind.values()));
    assets.add(Specimens.inDetail(false, Specimens.Kind.CARRIED, Specimens.Kind.PLAIN));
    assets.add(Specimens.inDetail(true, Specimens.Kind.values()));
    assets.add(Specimens.plank());
    assets.add(RandomScenes.car());
    Random random = new Random(1);
    for (int i = 0; i < 16 * assets.size(); i++) {
      byte[] asset =
          i < 8 * assets.size()
              ? assets.get(i / 8)
              : Specimens.withFalseNotes(assets.get(i / 8 - assets.size()), true, random);
      int features = i % 8 + 8 * random.nextInt(RandomScenes.MIXTURES / 8);
      ByteBuffer input = ByteBuffer.allocate(asset.length + TAIL_BYTES).put(asset);
      // The larger panel has room for triangles that are too big for the quick loops.
      byte[] panel = random.nextBoolean() ? new byte[] {47, 39} : new byte[] {78, 63};
      input.put((byte) features).put((byte) random.nextInt()).put(panel);
      Files.write(corpus.resolve("seed" + i), input.putInt(random.nextInt()).array());
    }
  }
}
