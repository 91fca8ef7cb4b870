package org.facet3d.importer.read;

import static org.facet3d.importer.read.Samples.assertRefused;
import static org.facet3d.importer.read.Samples.assertWedge;
import static org.facet3d.importer.read.Samples.bytes;
import static org.facet3d.importer.read.Samples.copy;
import static org.facet3d.importer.read.Samples.text;
import static org.facet3d.importer.read.Samples.utf8;
import static org.facet3d.importer.read.Samples.write;
import static org.facet3d.importer.read.Samples.zip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.read.io.ChildJvm;
import org.facet3d.importer.read.io.TimeLimit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest {
  @TempDir Path folder;

  @Test
  void whatIsNoModelIsNamedForWhatItIs() throws IOException {
    assertRefused(folder.resolve("gone.glb"), "no such file");
    assertRefused(folder, "is a folder");
    assertRefused(write(folder.resolve("a.obj"), ""), "is empty");
    assertRefused(write(folder.resolve("a.blend"), "BLENDER"), "export it as glTF, GLB, OBJ");
    assertRefused(
        write(folder.resolve("a.glb"), "version https://git-lfs.github.com/"), "git lfs pull");
    assertRefused(write(folder.resolve("a.stl"), "\n<!DOCTYPE html>"), "web page");
    assertRefused(write(folder.resolve("a.fbx"), "Dear diary"), "could not be read as FBX");
    assertRefused(
        write(folder.resolve("a.zip"), zip(Map.of("a.txt", utf8("a")))), "holds no model");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          wedge.obj  | f 2 3 4             | f 2 3 9             | line 16: a face uses vertex 9 of only 4
          wedge.obj  | f 2 3 4             | f 2 3 0             | line 16: there is no vertex 0
          wedge.obj  | v 1.0 0.0 0.0       | v 1.0 x 0.0         | line 4: "x" is not a number
          wedge.obj  | v 1.0 0.0 0.0       | v 1.0 0.0           | line 4: a number is missing
          wedge.obj  | v 1.0 0.0 0.0       | v nan 0 0           | not a number
          wedge.obj  | f 1/1/1             | f 1/a/1             | "1/a/1" is not the number of a vertex
          wedge.ply  | element face 4      | element face 5      | cut short at "face" 5 of 5
          wedge.ply  | element face 4      | element face 0      | holds no faces
          wedge.ply  | element face 4      | element vertex 4    | more than one list of vertices
          wedge.ply  | element face 4      | element face 2e7    | 10,000,000 triangles
          wedge.gltf | "name": "tip"       | "children": [2]     | form a cycle
          wedge.gltf | "joints": [2, 1]    | "joints": [2]       | a joint that its skin does not have
          wedge.gltf | "version": "2.0"    | "version": "1.0"    | not glTF 2
          wedge.gltf | "count": 12         | "count": 2000000000 | 10,000,000 triangles
          wedge.gltf | "indices": 1,       | "indices": "1",     | meshes[0].primitives[0].indices should be a whole number
          wedge.gltf | "scenes"            | "extensionsRequired": ["X_new"], "scenes" | extension "X_new"
          """)
  void aFaultIsNamedWithItsPlace(String name, String sound, String broken, String words)
      throws IOException {
    assertRefused(write(folder.resolve(name), text(name).replace(sound, broken)), words);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wedge-draco.glb", "binary.stl", "binary.ply", "wedge.3mf", "wedge.zip"})
  void everyTruncationOfABinaryFileIsRefused(String name) throws IOException {
    byte[] whole = bytes(name);
    for (int length = 0; length < whole.length; length++) {
      assertRefused(write(folder.resolve(name), Arrays.copyOf(whole, length)), "; ");
    }
  }

  @Test
  void objectsThatContainThemselvesAreRefused() throws IOException {
    byte[] model = utf8(text("wedge.model").replace("objectid=\"1\"", "objectid=\"2\""));
    assertRefused(
        write(folder.resolve("a.3mf"), zip(Map.of("3D/3dmodel.model", model))), "form a cycle");
  }

  @Test
  void nestingIsAllowedUpToItsLimit() throws IOException {
    assertWedge(ModelReader.read(nested(499)));
    assertRefused(nested(500), "500 levels");
    assertRefused(write(folder.resolve("a.gltf"), "[".repeat(100_000)), "500 levels");
  }

  @Test
  void sizesPastTheLimitsAreRefusedFromTheirHeaders() throws IOException {
    assertRefused(sparse("a.obj", 0, (1L << 30) + 1), "1,073,741,824 bytes");
    assertRefused(sparse("a.stl", 10_000_001, 84 + 50 * 10_000_001L), "10,000,000 triangles");

    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", png);
    ByteBuffer picture = ByteBuffer.wrap(png.toByteArray()).putInt(16, 16_385).putInt(20, 16_384);
    Path obj = copy("wedge.obj", folder);
    write(folder.resolve("quarters.webp"), picture.array());
    assertRefused(obj, "pixels in one texture");

    ByteBuffer archive = ByteBuffer.wrap(bytes("wedge.zip")).order(ByteOrder.LITTLE_ENDIAN);
    int declaredSize = archive.getInt(archive.limit() - 6) + 24;
    assertRefused(
        write(folder.resolve("a.zip"), archive.putInt(declaredSize, 0x8000_0001).array()),
        "bytes when unpacked");
    assertRefused(
        write(folder.resolve("a.zip"), archive.putInt(declaredSize, 10).array()), "damaged");
  }

  @Test
  void aChildThatHangsOrCrashesEndsInOneLine() {
    String hung =
        assertThrows(
                BadInputException.class,
                () ->
                    ChildJvm.run(
                        Failing.class,
                        int[].class,
                        Path.of("hang"),
                        new TimeLimit(Duration.ofSeconds(1))))
            .getMessage();
    assertTrue(hung.startsWith("its reader was stopped, unfinished, after 1 s"), hung);
    assertEquals(0, ProcessHandle.current().children().count());
    String crashed =
        assertThrows(
                BadInputException.class,
                () ->
                    ChildJvm.run(
                        Failing.class,
                        int[].class,
                        Path.of("crash"),
                        new TimeLimit(Duration.ofMinutes(1))))
            .getMessage();
    assertTrue(crashed.startsWith("its reader crashed"), crashed);
  }

  @Test
  void aDecoderThatHangsIsGivenUp() {
    TimeLimit limit = new TimeLimit(Duration.ofMillis(50));
    BadInputException hung =
        assertThrows(BadInputException.class, () -> limit.call(new SynchronousQueue<>()::take));
    assertTrue(hung.getMessage().startsWith("its reader was stopped"), hung.getMessage());
    assertInstanceOf(TimeoutException.class, hung.getCause());
  }

  /** Stands in for a native reader that goes wrong. */
  static final class Failing {
    private Failing() {}

    public static void main(String[] arguments) throws InterruptedException {
      if (arguments[1].endsWith("hang")) {
        Thread.sleep(Duration.ofMinutes(5).toMillis());
      }
      Runtime.getRuntime().halt(134);
    }
  }

  /** The wedge's two levels of nodes under so many more. */
  private Path nested(int levels) throws IOException {
    String chain =
        IntStream.range(2, 2 + levels)
            .mapToObj(below -> ", {\"children\": [" + below + "]}")
            .collect(Collectors.joining());
    return write(
        folder.resolve("a.gltf"),
        text("wedge.gltf").replace("\"children\": [0, 1]}", "\"children\": [0, 1]}" + chain));
  }

  private Path sparse(String name, int countAt80, long length) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.seek(80);
      file.writeInt(Integer.reverseBytes(countAt80));
      file.setLength(length);
    }
    return folder.resolve(name);
  }
}
