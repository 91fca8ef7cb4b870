package org.facet3d.desktop.scenes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.facet3d.collision.Body;
import org.facet3d.collision.Query;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Stage;
import org.facet3d.display.BufferDisplay;
import org.facet3d.engine.Asset;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.Detail;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Level;
import org.facet3d.engine.Picker;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Shading;
import org.facet3d.engine.Statistics;
import org.facet3d.engine.Viewer;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.LayoutFormat;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.asset.AssetSource;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Node;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.FlatTriangles;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** A level is judged against the same scene as one plain model, which the importer bakes. */
class LevelTest {
  private static final int SIDE = 96;
  private static final int RED = 0;
  private static final int GREEN = 1;
  private static final int WHITE = 2;

  /** Its origin is not its middle, and it looks different from each side. */
  private static final Mesh BLOCK =
      new Mesh(List.of(box(RED, 0, 0, 0, 2, 1, 1), box(GREEN, 0, 1, 0, 1, 2, 0.5)));

  private static final Mesh TILE = new Mesh(List.of(box(WHITE, -5, -1, -5, 5, 0, 5)));

  @Test
  void drawsAnyTreeOfNodesAsItsPlainModel() {
    for (int seed = 0; seed < 6; seed++) {
      Random random = new Random(seed);
      List<Node> nodes = new ArrayList<>();
      for (int i = 0; i < 30; i++) {
        // Some are mirrored, and a stretched parent shears its children.
        Vector3d scale = new Vector3d(i % 7 == 3 ? -1 : 1, i % 5 == 2 ? 1.6 : 1, 1);
        nodes.add(
            new Node(
                i % 2 == 0 ? "node " + i : "",
                i % 3 == 0 ? -1 : random.nextInt(i),
                new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .mul(2),
                new Quaterniond().rotateXYZ(random.nextInt(6), random.nextInt(6), i),
                scale,
                i % 4 == 1 ? -1 : 0,
                -1,
                new float[0]));
      }
      Model model = sceneOf(nodes);

      assertAlike(pictureOf(plain(model)), pictureOf(level(model)));
      assertEquals(plain(model).asset().triangleCount(), level(model).asset().triangleCount());
    }
  }

  @Test
  void storesAMeshOnceEvenIfItsCopiesAreNotLinked() {
    List<Mesh> copies = new ArrayList<>();
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      copies.add(new Mesh(List.of(ball(RED, 12))));
      nodes.add(node("", -1, i, 3 * i, 0, 0));
    }
    int one = level(sceneOf(nodes.subList(0, 1)).with(copies, List.of())).asset().length();

    int fifty = level(sceneOf(nodes).with(copies, List.of())).asset().length();

    assertTrue(fifty < one + 50 * 2 * LayoutFormat.NODE_BYTES, fifty + " against " + one);
  }

  @Test
  void keepsALabelProudOfItsBoardOnALargeGround() {
    Mesh mesh =
        new Mesh(
            List.of(
                box(GREEN, -60, -0.7, -60, 60, -0.6, 60),
                box(WHITE, -0.6, -0.6, -0.05, 0.6, 0.7, 0.05),
                box(RED, -0.4, -0.4, 0, 0.4, 0.4, 0.051)));
    Model model = sceneOf(List.of(node("", -1, 0, 0, 0, 0))).with(List.of(mesh), List.of());
    Stage stage = new Stage(SIDE, SIDE);
    stage.add(new ModelLoader().levelIfNeeded().compile("sign", model)).setShading(Shading.UNLIT);
    stage.orbit(15, 8, 0.02);

    int[] middle = stage.draw().getRGB(SIDE / 2 - 15, SIDE / 2 - 15, 30, 30, null, 0, 30);

    assertTrue(IntStream.of(middle).allMatch(argb -> argb == 0xFFFF0000));
    assertFalse(AssetSource.needsLevel(sceneOf(List.of(node("", -1, 1, 0, 0, 0)))));
  }

  @Test
  void movesAndHidesANodeWithAllBelowIt() {
    Stage stage = stageInUnits();
    Level level = addInUnits(stage, level(tower(1, 0, true))).level().orElseThrow();
    // The child is found first, and its parent's place is in the root's coordinates.
    Instance top = level.node("tête");
    Instance base = level.node("base");
    assertAlike(pictureInUnits(tower(1, 0, true)), stage.draw());

    base.setPosition(Fixed.of(-3), 0, 0);
    top.setRotation(Fixed.degrees(70), 0, 0);
    assertAlike(pictureInUnits(tower(-3, 70, true)), stage.draw());

    base.setVisible(false);
    assertAlike(pictureInUnits(tower(0, 0, false)), stage.draw());
    assertSame(top, level.node("tête"));
    assertNull(level.node("bas"));
    assertNull(level.node(""));
  }

  @Test
  void aMarkerFollowsItsParentsAndTheLevel() {
    Level level = addInUnits(stageInUnits(), level(tower(1, 90, true))).level().orElseThrow();
    Instance flag = level.node("flag");
    Vector place = new Vector();

    level.instance().setPosition(Fixed.of(100), 0, 0);
    flag.locate(place);

    // The top's quarter turn takes the flag's 2 along x to -2 along z.
    assertEquals(101, place.x / 65536.0, 1e-3);
    assertEquals(2, place.y / 65536.0, 1e-3);
    assertEquals(-2, place.z / 65536.0, 1e-3);
  }

  @Test
  void queriesAndThePickerMeetPiecesAndNameTheirNodes() {
    Stage stage = stageInUnits();
    Level level = addInUnits(stage, level(field(12))).level().orElseThrow();
    Instance lift = level.node("3 4");
    lift.setPosition(Fixed.of(30), Fixed.of(2), Fixed.of(40));
    Query query = new Query(stage.scene());
    Random random = new Random(1);

    for (int i = 0; i < 300; i++) {
      double x = i == 0 ? 31 : random.nextDouble(-10, 120);
      double z = i == 0 ? 42 : random.nextDouble(-10, 120);
      boolean onLift = Math.abs(x - 30) < 5 && Math.abs(z - 40) < 5;
      boolean onField = Math.abs(x - 55) < 60 && Math.abs(z - 55) < 60;
      Instance found = query.findGround((int) (x * 65536), Fixed.of(9), (int) (z * 65536));
      assertSame(onLift ? lift : onField ? level.instance() : null, found, x + ", " + z);
      if (found != null) {
        assertEquals(onLift ? 2 : 0, query.point().y / 65536.0, 0.002);
      }
    }
    Body body = new Body(stage.scene(), Fixed.HALF, Fixed.of(2));
    body.setPosition(Fixed.of(30), Fixed.of(5), Fixed.of(40));
    body.move(0, Fixed.of(-9), 0);
    assertTrue(body.touches(lift));
    assertFalse(body.touches(level.instance()));

    Picker picker = new Picker(new Renderer(SIDE, SIDE, 20_000, 0));
    stage.lookFrom(30, 30, 41, 30, 0, 40);
    assertSame(lift, picker.pick(stage.scene(), SIDE / 2, SIDE / 2));
    assertSame(level.instance(), picker.pick(stage.scene(), 2, 2));
    lift.setVisible(false);
    assertNull(query.findGround(Fixed.of(30), Fixed.of(9), Fixed.of(40)));
  }

  @Test
  void fogLimitsThePiecesInViewWhateverTheLevelsSize() {
    List<Integer> counts = new ArrayList<>();
    for (int side : new int[] {10, 32}) {
      Stage stage = stageInUnits();
      Level level = addInUnits(stage, level(field(side))).level().orElseThrow();
      stage.look().effects().setFog(0xFFFFFF, 0, Fixed.of(40));
      stage.lookFrom(40, 3, 0, 40, 2, 10);
      stage.draw();
      counts.add(level.piecesInView());
    }

    assertEquals(counts.get(0), counts.get(1));
    assertTrue(counts.get(0) > 5 && counts.get(0) < 25, counts.toString());
  }

  @Test
  void withoutRoomForAllItLeavesOutTheFarthest() {
    Stage stage = stageInUnits();
    Instance instance = new Instance(level(field(10)).asset());
    instance.useFileUnits();
    Level level = new Level(instance, 9);
    stage.scene().add(instance);
    stage.lookFrom(50, 6, 95, 50, 0, 70);

    BufferedImage picture = stage.draw();

    assertTrue(level.piecesInView() > 9);
    int background = picture.getRGB(0, 0);
    assertTrue(picture.getRGB(SIDE / 2, SIDE - 2) != background);
    assertEquals(background, picture.getRGB(SIDE / 2, SIDE / 2 - 17));
  }

  @Test
  void fogSkipsWhatItHidesOnlyIfThatCannotShow() {
    Stage stage = stageInUnits();
    addInUnits(stage, plain(tower(0, 0, true)));
    stage.lookFrom(0, 5, 60, 0, 0, 0);
    stage.look().effects().setFog(0x808080, 0, Fixed.of(30));
    stage.setBackground(0);
    BufferedImage silhouette = stage.draw();
    assertTrue(silhouette.getRGB(0, 0) != silhouette.getRGB(SIDE / 2, SIDE / 2));
    assertTrue(verticesProjected(stage) > 0);

    stage.setBackground(0x808080);

    assertEquals(0, verticesProjected(stage));
  }

  @Test
  void aFarModelHasFewerTrianglesAndLooksTheSame() {
    Model ball = Model.of(ball(0, 48), paint(1, 1, 1));
    Stage stage = new Stage(SIDE, SIDE);
    stage.add(new ModelLoader().detail(true).compile("ball", ball));
    Detail detail = new Detail(stage.scene());
    List<Double> kept = new ArrayList<>();

    for (double distance : new double[] {1.001, 3, 12}) {
      stage.orbit(30, 20, distance);
      detail.setTolerance(0);
      BufferedImage whole = stage.draw();
      Stage plain = new Stage(SIDE, SIDE);
      plain.add(new ModelLoader().compile("ball", ball));
      plain.orbit(30, 20, distance);
      assertEquals(verticesProjected(plain), verticesProjected(stage));
      detail.setTolerance(Fixed.ONE);
      assertAlike(whole, stage.draw());
      kept.add((double) verticesProjected(stage) / verticesProjected(plain));
    }

    assertTrue(kept.get(0) > 2 * kept.get(1), kept.toString());
    assertTrue(kept.get(1) > kept.get(2), kept.toString());
  }

  private static int verticesProjected(Stage stage) {
    Renderer renderer = new Renderer(SIDE, SIDE, 1 << 20, 0);
    stage.look().effects().attach(renderer);
    Statistics statistics = new Statistics(renderer, () -> 0);
    renderer.draw(stage.scene(), (x, y, width, height, pixels) -> {});
    return statistics.count(org.facet3d.engine.Stage.BIN);
  }

  @Test
  void aFarWoodKeepsItsTrees() {
    List<Node> nodes = new ArrayList<>(List.of(node("", -1, 1, 0, 0, 0)));
    for (int i = 0; i < 16; i++) {
      Vector3d place = new Vector3d(i % 4 * 2.4 - 3.6, 2, Math.floorDiv(i, 4) * 2.4 - 3.6);
      Vector3d thin = new Vector3d(0.3, 2, 0.3);
      nodes.add(new Node("", -1, place, new Quaterniond(), thin, 0, -1, new float[0]));
    }
    Model wood = sceneOf(nodes).with(List.of(new Mesh(List.of(ball(RED, 8))), TILE), List.of());
    Stage stage = new Stage(SIDE, SIDE);
    stage.add(new ModelLoader().detail(true).compile("wood", wood)).setShading(Shading.UNLIT);
    stage.orbit(20, 10, 2.5);
    long whole = redPixels(stage.draw());

    new Detail(stage.scene()).setTolerance(Fixed.of(64));

    assertTrue(2 * redPixels(stage.draw()) > whole);
  }

  @Test
  void aKitStoresEqualPicturesOnceAndEachPartDrawsAsItDoesAlone() {
    ModelLoader loader = new ModelLoader().detail(false);
    List<Model> models = List.of(noisy(ball(0, 8)), noisy(ball(0, 12)));
    Asset kit =
        loader
            .compileKit(
                "kit",
                List.of(loader.source("a", models.get(0)), loader.source("b", models.get(1))))
            .asset();
    int apart = models.stream().mapToInt(model -> plain(model).asset().length()).sum();
    assertTrue(kit.length() < apart - 128 * 128, kit.length() + " against " + apart);

    Asset part = new Asset();
    assertEquals(AssetStatus.OK, part.openPart(kit, "b"));
    Stage stage = new Stage(SIDE, SIDE);
    stage.scene().add(new Instance(part));
    stage.orbit(30, 20, 2.4);
    assertEquals(0, differingPixels(pictureOf(plain(models.get(1))), stage.draw()));
    assertEquals(AssetStatus.NO_SUCH_PART, part.openPart(kit, "c"));
    assertEquals(0, part.triangleCount());
  }

  @Test
  void inFileUnitsAModelTurnsAndScalesAboutItsOwnOrigin() {
    Stage stage = stageInUnits();
    Actor actor = addInUnits(stage, plain(sceneOf(List.of(node("", -1, 0, 0, 0, 0)))));
    actor.setPosition(10, 0, 20);
    actor.setRotation(90, 0, 0);
    actor.setScale(2);

    // The corner at 2, 0, 1 of its box, which is 1, -1, 0.5 from its middle and so at its radius.
    Vector corner = new Vector();
    corner.set(Fixed.ONE * 2 / 3, -Fixed.ONE * 2 / 3, Fixed.ONE / 3);
    actor.instance().toWorld(corner);

    assertEquals(12, corner.x / 65536.0, 1e-3);
    assertEquals(0, corner.y / 65536.0, 1e-3);
    assertEquals(16, corner.z / 65536.0, 1e-3);
  }

  @Test
  void saysWhatALevelLacksAndWhereItIsDamaged() {
    ModelAsset model = level(field(3));
    byte[] bytes = model.bytes();
    Viewer viewer = new Viewer(SIDE, SIDE, 0, 0);
    viewer.open(bytes, bytes.length);
    BufferDisplay display = new BufferDisplay(new byte[2 * SIDE * SIDE], SIDE, 0, 0);
    assertEquals(AssetStatus.NEEDS_LEVEL, viewer.draw(display));
    assertEquals(AssetStatus.OK, new Level(viewer.instance(), 9).status());
    assertEquals(AssetStatus.OK, viewer.draw(display));

    int layout = model.asset().sectionOffset(AssetFormat.SECTION_LAYOUT);
    int node = layout + LayoutFormat.PARTS + LayoutFormat.PART_BYTES;
    for (int field :
        new int[] {
          layout + LayoutFormat.PART_COUNT,
          layout + LayoutFormat.NODE_COUNT,
          node + LayoutFormat.NODE_END,
          node + LayoutFormat.NODE_PART
        }) {
      byte[] damaged = model.bytes();
      ByteBuffer.wrap(damaged).order(ByteOrder.LITTLE_ENDIAN).putShort(field, (short) 999);
      BadInputException refusal =
          assertThrows(BadInputException.class, () -> ModelAsset.open("level", damaged));
      assertTrue(refusal.getMessage().contains("BAD_LAYOUT"), refusal.getMessage());
    }
  }

  /** A tile, and on it a block under another that carries a marker. */
  private static Model tower(double x, double degrees, boolean standing) {
    int mesh = standing ? 0 : -1;
    Node top =
        new Node(
            "tête",
            1,
            new Vector3d(0, 2, 0),
            new Quaterniond().rotateY(Math.toRadians(degrees)),
            new Vector3d(1),
            mesh,
            -1,
            new float[0]);
    return sceneOf(
        List.of(
            node("floor", -1, 1, 0, 0, 0),
            node("base", -1, mesh, x, 0, 0),
            top,
            node("", 2, mesh, 0, 0, 2),
            node("flag", 2, -1, 2, 0, 0)));
  }

  private static Model field(int side) {
    return sceneOf(
        IntStream.range(0, side * side)
            .mapToObj(i -> node(i % side + " " + i / side, -1, 1, i % side * 10, 0, i / side * 10))
            .toList());
  }

  private static Node node(String name, int parent, int mesh, double x, double y, double z) {
    Vector3d place = new Vector3d(x, y, z);
    return new Node(
        name, parent, place, new Quaterniond(), new Vector3d(1), mesh, -1, new float[0]);
  }

  private static Model sceneOf(List<Node> nodes) {
    List<Material> paints = List.of(paint(1, 0, 0), paint(0, 1, 0), paint(1, 1, 1));
    return new Model(nodes, List.of(BLOCK, TILE), paints, List.of(), List.of(), "", List.of());
  }

  private static Material paint(float red, float green, float blue) {
    float[] color = {red, green, blue, 1};
    return new Material("", color, Optional.empty(), Material.Alpha.OPAQUE, 0, false, false);
  }

  /** Each has its own copy of one picture. */
  private static Model noisy(Surface surface) {
    BufferedImage image = new BufferedImage(128, 128, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 128, 128, new Random(1).ints(128 * 128, 0, 200).toArray(), 0, 128);
    Texture texture = new Texture(image, Texture.Wrap.REPEAT, Texture.Wrap.REPEAT);
    return Model.of(surface, paint(1, 1, 1).withTexture(texture));
  }

  /** From the minimum x, y and z, and then the maximum. */
  private static Surface box(int material, double... corners) {
    float[] positions = new float[24];
    for (int i = 0; i < 24; i++) {
      positions[i] = (float) corners[i % 3 + 3 * (i / 3 >> i % 3 & 1)];
    }
    int[] indices = "021123456576015054267273046062137175".chars().map(c -> c - '0').toArray();
    return surface(material, indices, positions, new float[0], new float[0]);
  }

  private static Surface ball(int material, int rings) {
    int count = (rings + 1) * (rings + 1);
    float[] positions = new float[3 * count];
    float[] uvs = new float[2 * count];
    IntStream.Builder indices = IntStream.builder();
    for (int i = 0; i < count; i++) {
      int column = i % (rings + 1);
      int row = i / (rings + 1);
      uvs[2 * i] = (float) column / rings;
      uvs[2 * i + 1] = (float) row / rings;
      Vector3d point =
          new Vector3d(0, 1, 0)
              .rotateX(Math.PI * row / rings)
              .rotateY(2 * Math.PI * column / rings);
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * i + axis] = (float) point.get(axis);
      }
      if (column < rings && row < rings) {
        IntStream.of(i, i + rings + 1, i + 1, i + 1, i + rings + 1, i + rings + 2).forEach(indices);
      }
    }
    return surface(material, indices.build().toArray(), positions, positions, uvs);
  }

  private static Surface surface(
      int material, int[] indices, float[] positions, float[] normals, float[] uvs) {
    float[] none = {};
    return new Surface(material, indices, positions, normals, uvs, none);
  }

  private static ModelAsset plain(Model model) {
    return new ModelLoader().compile("plain", model);
  }

  private static ModelAsset level(Model model) {
    return new ModelLoader().level(true).compile("level", model);
  }

  private static Stage stageInUnits() {
    Stage stage = new Stage(SIDE, SIDE);
    stage.lookFrom(5, 8, 10, 0, 1, 0);
    return stage;
  }

  private static Actor addInUnits(Stage stage, ModelAsset model) {
    Actor actor = stage.add(model);
    actor.instance().useFileUnits();
    return actor;
  }

  private static BufferedImage pictureInUnits(Model model) {
    Stage stage = stageInUnits();
    addInUnits(stage, plain(model));
    return stage.draw();
  }

  private static BufferedImage pictureOf(ModelAsset model) {
    Stage stage = new Stage(SIDE, SIDE);
    stage.add(model);
    stage.orbit(30, 20, 2.4);
    return stage.draw();
  }

  private static long redPixels(BufferedImage picture) {
    int[] pixels = picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
    return IntStream.of(pixels).filter(argb -> argb == 0xFFFF0000).count();
  }

  private static void assertAlike(BufferedImage expected, BufferedImage actual) {
    int differing = differingPixels(expected, actual);
    assertTrue(differing < SIDE * SIDE / 200, differing + " pixels differ");
  }

  private static int differingPixels(BufferedImage expected, BufferedImage actual) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
      int a = expected.getRGB(i % SIDE, i / SIDE);
      int b = actual.getRGB(i % SIDE, i / SIDE);
      count += FlatTriangles.difference(a, b) > 32 ? 1 : 0;
    }
    return count;
  }
}
