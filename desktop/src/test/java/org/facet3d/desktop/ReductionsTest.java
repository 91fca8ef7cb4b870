package org.facet3d.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.facet3d.importer.asset.AssetOptions;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Node;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.simplify.Method;
import org.facet3d.importer.texture.Picture;
import org.facet3d.testing.PictureMatch;
import org.facet3d.testing.Shared;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReductionsTest {
  private static final int BACKGROUND = 0xFF000000;
  private static final String MATERIALS =
      """
      newmtl red
      Kd 1 0 0
      newmtl blue
      Kd 0 0 1
      newmtl leaf
      map_Kd leaf.png
      newmtl checks
      map_Kd checks.png
      """;

  @TempDir private Path folder;
  private final StringBuilder obj = new StringBuilder("mtllib a.mtl\n");

  @Test
  void scoreIsTheMeanOfTheLargestDifferenceOverCoveredBlocks() {
    // The inner blocks differ by 255 levels in red, and those on the outline by a fraction of that.
    double score = new LookScore(unlitSquare(1)).of(unlitSquare(0));
    assertTrue(score > 230 && score < 255, "score " + score);
    assertEquals(0, new LookScore(unlitSquare(1)).of(unlitSquare(1)));
  }

  @Test
  void liningNeverShowsThroughAndIsKeptOnRequest() throws IOException {
    ball("red", 1);
    ball("blue", 0.97);
    Path file = write();
    ModelAsset small = new ModelLoader().triangles(200).load(file);
    assertEquals(0, pixels(small, argb -> (argb & 0xFF) > 0));
    assertTrue(small.warnings().toString().contains("--inside"));
    assertEquals(
        2,
        new ModelLoader().triangles(200).keepInside().read(file).meshes().get(0).surfaces().size());
  }

  @Test
  void reductionKeepsItsSourcesCentreAndRadius() throws IOException {
    ball("red", 1);
    obj.append("v 9 0 0\nv 9 0.001 0\nv 9 0 0.001\nf -3 -2 -1\n");
    ModelAsset whole = ModelAsset.load(write());
    ModelAsset small = new ModelLoader().triangles(400).load(write());
    assertEquals(whole.asset().sourceRadius(), small.asset().sourceRadius());
    assertTrue(new LookScore(whole).of(small) < LookScore.RUINED);
  }

  @ParameterizedTest
  @CsvSource({"OWN, 120", "FACETS, 120", "FACETS, 1200"})
  void crownKeepsItsCover(Method.Painting paint, int triangles) throws IOException {
    Random random = new Random(3);
    obj.append("usemtl leaf\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n");
    for (int leaf = 0; leaf < 300; leaf++) {
      Vector3d middle = new Vector3d(random.doubles(3, -1, 1).toArray());
      Quaterniond turn =
          new Quaterniond()
              .rotateXYZ(random.nextDouble(6), random.nextDouble(6), random.nextDouble(6));
      for (int corner = 0; corner < 4; corner++) {
        vertex(new Vector3d(0.2, 0, 0).rotateZ(corner * Math.PI / 2).rotate(turn).add(middle));
      }
      obj.append("f -4/1 -3/2 -2/3 -1/4\n");
    }
    Reductions reductions = reductions();
    ModelAsset small =
        reductions.of(triangles, new Method(false, paint), reductions.options()).asset();
    double cover = (double) pixels(reductions.whole(), argb -> argb != BACKGROUND);
    assertEquals(cover, (double) pixels(small, argb -> argb != BACKGROUND), 0.15 * cover);
    assertTrue(small.asset().triangleCount() <= triangles);
    assertEquals(paint == Method.Painting.OWN, small.asset().needsEffects());
  }

  @Test
  void crownOfOneNodeForEachLeafKeepsItsCover() {
    Random random = new Random(5);
    List<Node> nodes = new ArrayList<>();
    for (int leaf = 0; leaf < 600; leaf++) {
      nodes.add(
          new Node(
              "",
              -1,
              new Vector3d(random.doubles(3, -1, 1).toArray()),
              new Quaterniond()
                  .rotateXYZ(random.nextDouble(6), random.nextDouble(6), random.nextDouble(6)),
              new Vector3d(leaf % 2 == 0 ? 0.1 : -0.1, 0.1, 0.1),
              0,
              -1,
              new float[0]));
    }
    Model leaf = square(1, false);
    Model crown =
        new Model(nodes, leaf.meshes(), leaf.materials(), List.of(), List.of(), "", List.of());

    ModelAsset whole = new ModelLoader().compile("crown", crown);
    ModelAsset nearlyWhole = new ModelLoader().triangles(1198).compile("crown", crown);
    ModelAsset small = new ModelLoader().triangles(300).compile("crown", crown);

    assertTrue(new LookScore(whole).of(nearlyWhole) < 2, "mirrored leaves face as they did");
    double cover = (double) pixels(whole, argb -> argb != BACKGROUND);
    assertEquals(cover, (double) pixels(small, argb -> argb != BACKGROUND), 0.15 * cover);
    assertTrue(small.warnings().toString().contains("joined"));
    assertEquals(
        600,
        new ModelLoader()
            .keepInside()
            .reductions("", crown)
            .of(900, Method.PLAIN, AssetOptions.DEFAULT)
            .model()
            .nodes()
            .size());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void bakedTextureKeepsDetailThatColorsLose(boolean hull) throws IOException {
    ball("checks", 1);
    Reductions reductions = reductions();
    double colors =
        reductions.score(
            reductions.of(200, new Method(hull, Method.Painting.COLORS), reductions.options()));
    double texture =
        reductions.score(
            reductions.of(200, new Method(hull, Method.Painting.TEXTURE), reductions.options()));
    assertTrue(texture < 0.6 * colors, texture + " against " + colors);
  }

  @Test
  void skinsAndClipsSurviveRepainting() {
    ModelLoader loader = new ModelLoader();
    Reductions reductions =
        loader.reductions("man", loader.readWhole(Shared.path("reference/models/CesiumMan.glb")));
    Reductions.Reduced small =
        reductions.of(800, new Method(false, Method.Painting.TEXTURE), reductions.options());
    assertFalse(reductions.allowsHull());
    assertEquals(reductions.whole().clips(), small.asset().clips());
    assertTrue(
        PictureMatch.of(midStride(reductions.whole()), midStride(small.asset())).outline() < 0.06);
  }

  private static BufferedImage midStride(ModelAsset model) {
    Stage stage = new Stage(240, 320);
    stage.setBackground(PictureMatch.BACKGROUND);
    Actor actor = stage.add(model);
    actor.play("0");
    actor.seek(0.7);
    return stage.draw();
  }

  private static ModelAsset unlitSquare(float red) {
    return new ModelLoader().compile("square", square(red, true));
  }

  private static Model square(float red, boolean doubleSided) {
    float[] none = {};
    float[] corners = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0};
    Surface square = new Surface(0, new int[] {0, 1, 2, 0, 2, 3}, corners, none, none, none);
    Material paint =
        new Material(
            "",
            new float[] {red, 0, 0, 1},
            Optional.empty(),
            Material.Alpha.OPAQUE,
            0,
            doubleSided,
            true);
    return Model.of(square, paint);
  }

  private void ball(String material, double radius) {
    obj.append("usemtl ").append(material).append('\n');
    for (int quad = 0; quad < 32 * 16; quad++) {
      for (int corner : new int[] {0, 2, 3, 1}) {
        double u = (quad % 32 + corner % 2) / 32.0;
        double v = ((quad >> 5) + (corner >> 1)) / 16.0;
        vertex(new Vector3d(0, radius, 0).rotateX(Math.PI * v).rotateY(2 * Math.PI * u));
        obj.append("vt ").append(u).append(' ').append(v).append('\n');
      }
      obj.append("f -4/-4 -3/-3 -2/-2 -1/-1\n");
    }
  }

  private void vertex(Vector3d point) {
    for (int axis = 0; axis < 3; axis++) {
      obj.append(axis == 0 ? "v " : " ").append(Math.round(point.get(axis) * 1e4) / 1e4);
    }
    obj.append('\n');
  }

  private Reductions reductions() throws IOException {
    ModelLoader loader = new ModelLoader();
    return loader.reductions("a", loader.readWhole(write()));
  }

  private Path write() throws IOException {
    picture("leaf.png", at -> Math.hypot(at % 16 - 7.5, (at >> 4) - 7.5) < 7 ? 0xFF20C020 : 0);
    picture("checks.png", at -> (at + (at >> 5)) % 2 == 0 ? 0xFFE0C040 : 0xFF403020);
    Files.writeString(folder.resolve("a.mtl"), MATERIALS);
    return Files.writeString(folder.resolve("a.obj"), obj);
  }

  private void picture(String name, IntUnaryOperator color) throws IOException {
    ImageIO.write(
        new Picture(16, 16, IntStream.range(0, 256).map(color).toArray()).toImage(),
        "png",
        folder.resolve(name).toFile());
  }

  /** The pixels of some colour in three views. */
  private static long pixels(ModelAsset model, IntPredicate counted) {
    Stage stage = new Stage(160, 160);
    stage.setBackground(0);
    stage.add(model);
    long count = 0;
    for (int view = 0; view < 3; view++) {
      stage.orbit(25 + 120 * view, 20);
      count += Arrays.stream(Picture.of(stage.draw()).argb()).filter(counted).count();
    }
    return count;
  }
}
