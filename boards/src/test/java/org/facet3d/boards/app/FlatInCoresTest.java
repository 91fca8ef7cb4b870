package org.facet3d.boards.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.core.Tool;
import org.facet3d.boards.harness.Recording;
import org.facet3d.boards.harness.SceneInput;
import org.facet3d.boards.harness.SceneProgram;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.boards.library.LibraryFolder;
import org.facet3d.importer.Resources;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.sprite.SpriteCompiler;
import org.facet3d.importer.texture.Picture;
import org.facet3d.testing.Needs;
import org.facet3d.testing.Shared;
import org.facet3d.translator.source.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Wireframes, 2D and display adapters, translated to C and run on emulated cores. */
class FlatInCoresTest {
  private static final List<String> POSE =
      List.of("x", "y", "scale_q8", "yaw", "pitch", "roll", "depth");

  @BeforeEach
  void needsEmulators() {
    Needs.program("qemu-system-arm");
    Needs.program("qemu-system-riscv32");
  }

  @Test
  void everyFrameAndPointOfTheCyberFidgetsFirmwareMatches() throws GeneralSecurityException {
    List<Map<String, String>> cases = Shared.table("fidget/cases.tsv");
    List<Map<String, String>> points = Shared.table("fidget/points.tsv");
    List<Integer> settings = new ArrayList<>();
    ByteArrayOutputStream meshes = new ByteArrayOutputStream();
    for (Map<String, String> row : cases) {
      CfMesh mesh = CfMeshJson.read(Shared.path("fidget/" + row.get("mesh") + ".cfmesh.json"));
      settings.addAll(numbers(row, POSE));
      settings.addAll(List.of(meshes.size(), mesh.points().size(), mesh.lines().size()));
      mesh.points().stream().flatMap(p -> Stream.of(p.x(), p.y(), p.z())).forEach(meshes::write);
      mesh.lines().stream()
          .flatMap(line -> Stream.of(line.from(), line.to()))
          .forEach(meshes::write);
    }
    for (Map<String, String> row : points) {
      settings.addAll(numbers(row, POSE));
      settings.addAll(numbers(row, List.of("mx", "my", "mz")));
    }
    int[] numbers = settings.stream().mapToInt(Integer::intValue).toArray();
    SceneInput input = new SceneInput(meshes.toByteArray(), numbers, 500, 1);
    Recording frames =
        program("FidgetScene").runOn(Core.CORTEX_M0PLUS, Optimization.SPEED, input).frames();
    for (int i = 0; i < 300; i++) {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(sent(frames, i));
      assertEquals(cases.get(i).get("sha256"), HexFormat.of().formatHex(digest), "frame " + i);
    }
    for (int i = 0; i < 200; i++) {
      List<Integer> expected = numbers(points.get(i), List.of("visible", "out_x", "out_y"));
      ByteBuffer got = ByteBuffer.wrap(sent(frames, 300 + i)).order(ByteOrder.LITTLE_ENDIAN);
      assertEquals(
          expected.get(0) == 1 ? expected : List.of(0, 0, 0),
          List.of(got.getInt(), got.getInt(), got.getInt()));
    }
  }

  @Test
  void everyShapeAndAdapterIsIdenticalEverywhere() {
    Random random = new Random(5);
    byte[] sprite = SpriteCompiler.compile(new Picture(6, 6, random.ints(36).toArray()));
    int frames = 64;
    int[] coordinates = new int[6 * frames];
    Arrays.setAll(
        coordinates,
        i ->
            random.nextInt(4) == 0
                ? random.nextInt() >> random.nextInt(20)
                : random.nextInt(50) - 5);
    assertEquals(
        3, program("FlatScene").runEverywhere(SceneInput.of(sprite, frames, coordinates)).size());
  }

  @Test
  void largeTrianglesAreExactInSanitizedC(@TempDir Path folder) throws IOException {
    Needs.program("gcc");
    LibraryFolder.write(folder.resolve("Facet"));
    Files.writeString(folder.resolve("triangles.c"), Resources.text(getClass(), "triangles.c"));
    List<String> arguments =
        new ArrayList<>(List.of("-fsanitize=undefined", "-fno-sanitize-recover=all"));
    arguments.addAll(
        List.of("-ffunction-sections", "-Wl,--gc-sections", "-IFacet/src", "triangles.c"));
    CLibrary.sources().keySet().stream()
        .filter(
            name ->
                name.matches(
                    ".*(runtime|canvas|strip|triangles|edge|line|digits|list|lettering|rings|polygons)\\.c"))
        .forEach(name -> arguments.add("Facet/" + name));
    new Tool("gcc", "gcc").run(folder, arguments);
    String verdict = new Tool(folder.resolve("a.out").toString(), "").run(folder, List.of());
    assertEquals("0 wrong, some lit", verdict.strip());
  }

  private static SceneProgram program(String name) {
    String text = Resources.text(FlatInCoresTest.class, name + ".java");
    return SceneProgram.compile(name, List.of(new Source(name + ".java", text)));
  }

  private static List<Integer> numbers(Map<String, String> row, List<String> columns) {
    return columns.stream().map(row::get).map(Integer::valueOf).toList();
  }

  private static byte[] sent(Recording frames, int frame) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    frames.replay(frame, (x, y, width, height, pixels) -> bytes.writeBytes(pixels));
    return bytes.toByteArray();
  }
}
