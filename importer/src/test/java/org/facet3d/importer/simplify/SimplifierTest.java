package org.facet3d.importer.simplify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Progress;
import org.facet3d.importer.model.Statistics;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.read.ModelReader;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimplifierTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "models/MirroredBoxes.glb",
        "models/racing/decoration-forest.glb",
        "models/morphcube/AnimatedMorphCube.gltf",
        "models/fox/Fox.gltf",
        "imports/spider/spider.obj",
        "imports/featuretype.3MF"
      })
  void everyBudgetIsMet(String name) {
    Model model = ModelReader.read(Shared.path("reference/" + name));
    assertSame(model, Simplifier.simplify(model, (int) model.triangleCount()));
    for (int budget = (int) model.triangleCount() - 1; budget >= 4; budget = budget * 2 / 3) {
      long left = Statistics.of(Simplifier.simplify(model, budget)).triangles();
      assertTrue(left > 0 && left <= budget, left + " of " + budget);
    }
  }

  @Test
  void hugeCrownKeepsItsAreaAndExtent() {
    int leaves = 2 * Reducer.AMPLE_TRIANGLES;
    float[] corners = new float[9 * leaves];
    for (int i = 0; i < corners.length; i++) {
      int leaf = i / 9;
      int cell = i % 3 == 0 ? leaf % 100 : i % 3 == 1 ? leaf / 100 % 100 : leaf / 10_000;
      corners[i] = cell + (i / 3 % 3 == i % 3 ? 0.2f : 0);
    }
    float[] none = {};
    int[] indices = IntStream.range(0, 3 * leaves).toArray();
    Model crown =
        Model.of(
            new Surface(0, indices, corners, none, none, none), Material.white("", true, false));

    Model ample = new Reducer(crown, false, Progress.SILENT).ample();

    assertTrue(ample.triangleCount() <= Reducer.AMPLE_TRIANGLES);
    assertEquals(1, Statistics.of(ample).surfaceArea() / Statistics.of(crown).surfaceArea(), 0.05);
    assertEquals(29.2, Statistics.of(ample).size().z(), 0.2);
  }

  @Test
  void instancesCountAgainstTheBudget() throws IOException {
    Model sheet = sheet(1);
    Model three =
        new Model(
            List.of(sheet.nodes().get(0), sheet.nodes().get(0), sheet.nodes().get(0)),
            sheet.meshes(),
            sheet.materials(),
            List.of(),
            List.of(),
            "",
            List.of());
    assertEquals(95.0, (double) Simplifier.simplify(three, 100).triangleCount(), 5);
    assertThrows(BadInputException.class, () -> Simplifier.simplify(three, 2));
  }

  /** With one chart for each quad, no edge can go unless seams are crossed. */
  @ParameterizedTest
  @ValueSource(ints = {2, 30})
  void noTriangleSpansTwoChartsOfTheAtlas(int chartsPerSide) throws IOException {
    Model whole = sheet(chartsPerSide);
    Model small = Simplifier.simplify(whole, 100);
    double area = Statistics.of(whole).surfaceArea();
    assertEquals(area, Statistics.of(small).surfaceArea(), 0.05 * area);
    Surface surface = small.surfacesOf(0).get(0);
    for (int i = 0; i < surface.indices().length; i++) {
      float u = surface.uvs()[2 * surface.indices()[i]];
      float firstU = surface.uvs()[2 * surface.indices()[i - i % 3]];
      assertEquals((int) firstU, (int) u, "triangle " + i / 3);
    }
  }

  @Test
  void hardEdgesStayHard() throws IOException {
    StringBuilder obj = new StringBuilder("vn 0 1 0\nvn 0 0 1\n");
    for (int x = 0; x < 20; x++) {
      obj.append(
          "v X 0 0\nv Y 0 0\nv Y 0 -9\nv X 0 -9\nv X -9 0\nv Y -9 0\n"
              .replace("X", "" + x)
              .replace("Y", "" + (x + 1)));
      obj.append("f -6//1 -5//1 -4//1 -3//1\nf -2//2 -1//2 -5//2 -6//2\n");
    }
    Model bent = ModelReader.read(Files.writeString(folder.resolve("a.obj"), obj));
    Surface surface = Simplifier.simplify(bent, 4).surfacesOf(0).get(0);
    assertEquals(4, surface.triangleCount());
    for (int at = 0; at < 12; at += 3) {
      boolean top =
          Arrays.stream(surface.indices(), at, at + 3)
              .allMatch(vertex -> surface.positions()[3 * vertex + 1] == 0);
      for (int corner = at; corner < at + 3; corner++) {
        assertEquals(top ? 1 : 0, surface.normals()[3 * surface.indices()[corner] + 1]);
      }
    }
  }

  @Test
  void progressRisesToTheEnd() throws IOException {
    List<Double> reports = new ArrayList<>();
    Simplifier.simplify(sheet(1), 50, (stage, fraction) -> reports.add(fraction));
    assertEquals(reports.stream().sorted().toList(), reports);
    assertEquals(List.of(0.0, 1.0), List.of(reports.get(0), reports.get(reports.size() - 1)));
  }

  /** A rippled sheet of 30 by 30 quads, the whole part of whose u numbers its charts. */
  private Model sheet(int chartsPerSide) throws IOException {
    ImageIO.write(
        new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("a.png").toFile());
    Files.writeString(folder.resolve("a.mtl"), "newmtl a\nmap_Kd a.png\n");
    StringBuilder obj = new StringBuilder("mtllib a.mtl\nusemtl a\n");
    for (int quad = 0; quad < 900; quad++) {
      int chart = quad % 30 * chartsPerSide / 30 + 30 * (quad / 30 * chartsPerSide / 30);
      for (int corner : new int[] {0, 1, 3, 2}) {
        int x = quad % 30 + corner % 2;
        int y = quad / 30 + corner / 2;
        obj.append("v " + x + " " + y + " " + Math.sin(x / 5.0) * Math.cos(y / 4.0) + "\n");
        obj.append("vt " + (chart + x / 40.0) + " " + y / 40.0 + "\n");
      }
      obj.append("f -4/-4 -3/-3 -2/-2 -1/-1\n");
    }
    return ModelReader.read(Files.writeString(folder.resolve("a.obj"), obj));
  }
}
