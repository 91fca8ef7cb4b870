package org.facet3d.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.facet3d.cli.Outcome.CAR;
import static org.facet3d.cli.Outcome.facet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's limits that are quick to reach: each is taken when met, and named when passed. */
class LimitsTest {
  private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  private static final String NODE = "{\"mesh\": 0}";
  private static final String CHANNEL =
      "{\"sampler\": 0, \"target\": {\"node\": %s, \"path\": \"translation\"}}";

  /** Runs a command on an input of some size. */
  private interface Trial {
    Outcome at(int size) throws IOException;
  }

  @TempDir Path folder;

  @Test
  void cornersOfOneFace() throws IOException {
    assertLimit(
        20_000,
        "20,000 corners",
        corners ->
            check(
                "a.obj",
                join(corners, "", i -> "v " + i + " " + (long) i * i + " 0\n")
                    + join(corners, " ", i -> (i == 0 ? "f " : "") + (i + 1))));
  }

  @Test
  void nodes() throws IOException {
    assertLimit(
        100_000,
        "100,000 nodes",
        nodes -> check("a.gltf", gltf(NODE + ", {}".repeat(nodes - 1), 0, 0, 1, 1)));
  }

  @Test
  void clips() throws IOException {
    assertLimit(4096, "4097 clips", clips -> check("a.gltf", gltf(NODE, 0, clips, 1, 1)));
  }

  @Test
  void hoursOfAClip() throws IOException {
    assertLimit(18, "18 hours", hours -> check("a.gltf", gltf(NODE, 0, 1, 3600 * hours, 1)));
  }

  @Test
  void morphTargetsOfOneMesh() throws IOException {
    assertLimit(255, "256 morph targets", targets -> check("a.gltf", gltf(NODE, targets, 0, 1, 1)));
  }

  @Test
  void morphTargetsOfAllMeshes() throws IOException {
    check("a.gltf", morphing(256, 16)).assertDone();
    check("a.gltf", morphing(241, 17)).assertFailed(1, "4097 morph targets");
  }

  @Test
  void nodesThatMove() throws IOException {
    assertLimit(4096, "4097 nodes that move", n -> check("a.gltf", moving(n, "", 0)));
  }

  @Test
  void namedNodesPastTheLimitAreWarnedOf() throws IOException {
    String named = ", {\"mesh\": 0, \"name\": \"part\"}";
    assertEquals("", check("a.gltf", moving(1, named, 256)).assertDone().err());
    String warning = check("a.gltf", moving(1, named, 257)).assertDone().err();
    assertTrue(warning.contains("first 256 named nodes"), warning);
  }

  @Test
  void aMarkerTooFarFromItsLevelIsWarnedOf() throws IOException {
    for (int radii : new int[] {30, 32}) {
      String marker =
          ", {\"name\": \"sun\", \"translation\": [%s, 0.5, 0]}"
              .formatted(0.5 + radii * Math.sqrt(0.5));
      Path file = Files.writeString(folder.resolve("a.gltf"), moving(1, marker, 1));
      String warnings = facet("check", file, "--level").assertDone().err();
      assertEquals(radii > 31, warnings.contains("as sun does"), warnings);
    }
  }

  @Test
  void bytesOfAWireframe() throws IOException {
    Path wire = folder.resolve("car.cfmesh.json");
    facet("convert", CAR, "-o", wire).assertDone();
    String text = Files.readString(wire);
    int used = (int) Files.size(wire);
    assertLimit(1 << 20, "over 1 MB", n -> check("a.cfmesh.json", text + " ".repeat(n - used)));
  }

  @Test
  void aClipThatStraysTooFarIsWarnedOf() throws IOException {
    double radius = Math.sqrt(0.5);
    assertEquals("", check("a.gltf", gltf(NODE, 0, 1, 1, 1990 * radius)).assertDone().err());
    String warning = check("a.gltf", gltf(NODE, 0, 1, 1, 2010 * radius)).assertDone().err();
    assertTrue(warning.contains("over 2000 times the model's radius"), warning);
  }

  @Test
  void filesInAnArchive() throws IOException {
    assertLimit(
        10_000,
        "10,000 files",
        files -> check("a.zip", zip("a.obj", TRIANGLE.getBytes(UTF_8), files)));
  }

  @Test
  void levelsOfArchives() throws IOException {
    assertLimit(
        3,
        "3 levels of archives",
        levels -> {
          byte[] archive = zip("a.obj", TRIANGLE.getBytes(UTF_8), 1);
          for (int level = 1; level < levels; level++) {
            archive = zip("inner.zip", archive, 1);
          }
          return check("a.zip", archive);
        });
  }

  @Test
  void sidesOfASprite() throws IOException {
    Path png = folder.resolve("a.png");
    assertLimit(
        4096,
        "at most 4096 pixels",
        side -> {
          ImageIO.write(
              new BufferedImage(side, 1, BufferedImage.TYPE_INT_RGB), "png", png.toFile());
          return facet("convert", png, "-o", folder.resolve("a.sprite"));
        });
  }

  @Test
  void sidesOfPanelsAndTextures() {
    facet("check", CAR, "--size", "2000x2000", "--texture-size", 1024).assertDone();
    facet("check", CAR, "--size", "2001x1").assertFailed(2, "from 1 to 2000");
    facet("check", CAR, "--texture-size", 1025).assertFailed(2, "from 1 to 1024");
  }

  private static void assertLimit(int max, String words, Trial trial) throws IOException {
    trial.at(max).assertDone();
    trial.at(max + 1).assertFailed(1, words);
  }

  private Outcome check(String name, String text) throws IOException {
    return check(name, text.getBytes(UTF_8));
  }

  private Outcome check(String name, byte[] content) throws IOException {
    return facet("check", Files.write(folder.resolve(name), content));
  }

  /** A model whose clip moves so many nodes, and which has copies of a node that stands still. */
  private static String moving(int nodes, String still, int copies) {
    String model = gltf(join(nodes, ",", i -> NODE) + still.repeat(copies), 0, 1, 1, 1);
    return allShown(model, nodes + copies)
        .replace(CHANNEL.formatted(0), join(nodes, ",", CHANNEL::formatted));
  }

  private static String morphing(int nodes, int targetsOfEach) {
    return allShown(gltf(join(nodes, ",", i -> NODE), targetsOfEach, 0, 1, 1), nodes);
  }

  private static String allShown(String gltf, int nodes) {
    return gltf.replace("\"nodes\": [0]", "\"nodes\": [" + join(nodes, ",", i -> "" + i) + "]");
  }

  /** A triangle with morph targets, and clips that each move the first node along z. */
  private static String gltf(String nodes, int targets, int clips, float seconds, double travel) {
    ByteBuffer data = ByteBuffer.allocate(68).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer()
        .put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0})
        .put(new float[] {0, seconds})
        .put(new float[] {0, 0, 0, 0, 0, (float) travel});
    String clip =
        "{\"samplers\": [{\"input\": 1, \"output\": 2}], \"channels\": [%s]}"
            .formatted(CHANNEL.formatted(0));
    return """
    {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [%s],
     "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [%s]}]}],
     "animations": [%s],
     "accessors": [
      {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
      {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}],
     "bufferViews": [{"buffer": 0, "byteLength": 68}],
     "buffers": [{"byteLength": 68, "uri": "data:application/octet-stream;base64,%s"}]}
    """
        .formatted(
            nodes,
            join(targets, ",", i -> "{\"POSITION\": 0}"),
            join(clips, ",", i -> clip),
            Base64.getEncoder().encodeToString(data.array()));
  }

  /** An archive of one file that matters, and empty ones up to a count. */
  private static byte[] zip(String name, byte[] content, int files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(content);
      for (int i = 1; i < files; i++) {
        zip.putNextEntry(new ZipEntry(i + ".txt"));
      }
    }
    return bytes.toByteArray();
  }

  private static String join(int count, String separator, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(separator));
  }
}
