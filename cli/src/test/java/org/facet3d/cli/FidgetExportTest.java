package org.facet3d.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.facet3d.boards.core.Tool;
import org.facet3d.fidget.MeshActor;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.math.Vector;
import org.facet3d.testing.Needs;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FidgetExportTest {
  /** Its longest arm points to +z, towards the viewer; the next up, and the shortest right. */
  private static final String WEDGE =
      "v 0 0 0\nv 2 0 0\nv 0 4 0\nv 0 0 8\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

  @TempDir Path folder;

  @Test
  void zIsTurnedRoundOnTheWayOutAndOnTheWayBack() throws IOException {
    Path obj = Files.writeString(folder.resolve("wedge.obj"), WEDGE);
    CfMesh mesh = export(obj);
    assertEquals(
        Set.of(
            new CfMesh.Point(-32, -64, 127),
            new CfMesh.Point(32, -64, 127),
            new CfMesh.Point(-32, 64, 127),
            new CfMesh.Point(-32, -64, -127)),
        Set.copyOf(mesh.points()));
    assertEquals(6, mesh.lines().size());
    // Seen from +x, a model's +z is on the left, and so must the tip of both be.
    for (Path model : List.of(obj, folder.resolve("out.cfmesh.json"))) {
      Outcome.facet(
              "render",
              model,
              "--yaw",
              90,
              "--pitch",
              0,
              "--background",
              "000000",
              "-o",
              folder.resolve("side.png"))
          .assertDone();
      BufferedImage side = ImageIO.read(folder.resolve("side.png").toFile());
      assertTrue(topOfColumn(side, 70) > topOfColumn(side, 170) + 20, model.toString());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"models/BoxTextured.glb", "imports/negative_indices.obj", "imports/box.3mf"})
  void aBoxHasItsTwelveEdgesAndNoDiagonals(String name) {
    CfMesh mesh = export(Shared.path("reference/" + name));
    assertEquals(List.of(8, 12), List.of(mesh.points().size(), mesh.lines().size()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Duck.glb", "teapot.obj", "BoxTextured.glb", "fox/Fox.gltf"})
  void theViewInTheMetaShowsEveryPointAtEveryRotation(String name) {
    CfMesh mesh = export(Shared.path("reference/models/" + name));
    MeshActor actor = actor(mesh);
    Random random = new Random(3);
    Vector pixel = new Vector();
    int highest = 64;
    for (int turn = 0; turn < 5000; turn++) {
      actor.setRotation(random.nextInt(256), random.nextInt(256), random.nextInt(256));
      for (CfMesh.Point point : mesh.points()) {
        assertTrue(actor.projectPoint(point.x(), point.y(), point.z(), pixel));
        assertTrue(pixel.x >= 0 && pixel.x < 128 && pixel.y >= 0 && pixel.y < 64);
        highest = Math.min(highest, pixel.y);
      }
    }
    assertTrue(highest <= 4, "the view wastes the screen");
  }

  @Test
  void theDuckKeepsItsOutline() throws IOException {
    Path duck = Shared.path("reference/models/Duck.glb");
    export(duck);
    List<BufferedImage> pictures = new ArrayList<>();
    for (Path model : List.of(duck, folder.resolve("out.cfmesh.json"))) {
      Outcome.facet(
              "render",
              model,
              "--yaw",
              0,
              "--pitch",
              0,
              "--background",
              "000000",
              "-o",
              folder.resolve("a.png"))
          .assertDone();
      pictures.add(ImageIO.read(folder.resolve("a.png").toFile()));
    }
    double error =
        IntStream.range(50, 190)
            .map(x -> Math.abs(topOfColumn(pictures.get(0), x) - topOfColumn(pictures.get(1), x)))
            .average()
            .orElseThrow();
    assertTrue(error < 10, "the duck's back is off by " + error + " of 320 pixels");
  }

  @Test
  void aSpiderKeepsItsEightLegs() {
    Path spider = Shared.path("reference/imports/spider/spider.obj");
    List<CfMesh.Point> points = export(spider).points();
    int lowest = points.stream().mapToInt(CfMesh.Point::y).min().orElseThrow();
    List<CfMesh.Point> feet = points.stream().filter(point -> point.y() < lowest + 8).toList();
    assertEquals(4, feet.stream().filter(foot -> foot.z() < -30).count(), feet.toString());
    assertEquals(4, feet.stream().filter(foot -> foot.z() > 30).count(), feet.toString());
  }

  @Test
  void aWireframeRoundTripsWithItsMetaWhole() throws IOException {
    String json =
        """
        {
          "schemaVersion": 1,
          "meta": {"kind": "mesh", "name": "é \\"x\\"", "own": {"a":[1.50,1e400,null,true],"b":{}}},
          "vertices": [[-128, 0, 127], [1, 2, 3], [9, 9, 9]],
          "edges": [[1, 0], [0, 1]]
        }
        """;
    export(
        Files.writeString(folder.resolve("in.cfmesh.json"), "\uFEFF" + json.replace("\n", "\r\n")));
    assertEquals(json, Files.readString(folder.resolve("out.cfmesh.json")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [[0,0,0],[128,0,0]] | [[0,1]] | vertices[1] is off the grid
          [[0,0,0],[1.5,0,0]] | [[0,1]] | vertices[1] is not a list of 3 whole numbers
          [[0,0,0],[1,0,0]]   | [[0,2]] | edges[0] names a missing vertex
          [[0,0,0],[1,0,0]]   | [[1,1]] | edges[0] joins a vertex to itself
          """)
  void aWireframeThatBreaksTheRulesIsRefused(String vertices, String edges, String words)
      throws IOException {
    Outcome.facet(
            "convert", wireframe("a", vertices, edges), "-o", folder.resolve("out.cfmesh.json"))
        .assertFailed(1, words);
  }

  /** The firmware's own header is not ours to copy; these types follow its documentation. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Fusée  Rouge!    | fusee_rouge
          3D */ \\" ??/ \\n | _3d
          class            | class_model
          船               | model
          """)
  void theHeaderCompilesAndKeepsTheName(String name, String identifier) throws IOException {
    Needs.program("g++");
    Path input = wireframe(name, "[[1,2,-128],[4,5,6]]", "[[1,0]]");
    Outcome.facet("convert", input, "--format", "fidget-header", "-o", folder.resolve("mesh.h"))
        .assertDone();
    Files.writeString(
        folder.resolve("cf_gfx.h"),
        """
        #include <stdint.h>
        #define PROGMEM
        namespace cf::gfx {
        struct MeshVertex { int8_t x, y, z; };
        struct Mesh {
          const char *name; const MeshVertex *v; uint8_t n; const uint8_t (*e)[2]; uint16_t m;
        };
        }
        """);
    Files.writeString(
        folder.resolve("use.cpp"),
        """
        #include <stdio.h>
        #include "mesh.h"
        #include "mesh.h"
        int main() {
          const cf::gfx::Mesh *m = &cf::gfx::ID::ID;
          printf("%d %d %d %d %s", m->n, m->m, m->v[0].z, m->e[0][0], m->name);
        }
        """
            .replace("ID", identifier));
    new Tool("g++", "g++")
        .run(
            folder,
            List.of("-std=c++17 -Wall -Wextra -pedantic -Werror use.cpp -o use".split(" ")));
    assertEquals(
        "2 1 -128 1 " + CfMeshJson.read(input).meta().name(),
        new Tool(folder.resolve("use").toString(), "").run(folder, List.of()));
  }

  private Path wireframe(String name, String vertices, String edges) throws IOException {
    String json =
        "{\"schemaVersion\": 1, \"meta\": {\"name\": \"%s\", \"kind\": \"mesh\"}, \"vertices\": %s,"
            + " \"edges\": %s}";
    return Files.writeString(
        folder.resolve("in.cfmesh.json"), json.formatted(name, vertices, edges));
  }

  private CfMesh export(Path model) {
    Outcome.facet("convert", model, "-o", folder.resolve("out.cfmesh.json")).assertDone();
    return CfMeshJson.read(folder.resolve("out.cfmesh.json"));
  }

  private static MeshActor actor(CfMesh mesh) {
    MeshActor actor = new MeshActor();
    actor.setPos(64, 32);
    actor.setScaleQ8(Integer.parseInt(mesh.meta().members().get("scaleQ8")));
    actor.setPerspective(Integer.parseInt(mesh.meta().members().get("depth")));
    return actor;
  }

  private static int topOfColumn(BufferedImage image, int x) {
    int y = 0;
    while (y < image.getHeight() && (image.getRGB(x, y) & 0xFFFFFF) == 0) {
      y++;
    }
    return y;
  }
}
