package org.facet3d.boards.micropython;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.facet3d.boards.SampleModel;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Stage;
import org.facet3d.desktop.Units;
import org.facet3d.device.Raw;
import org.facet3d.display.BufferDisplay;
import org.facet3d.engine.Display;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Light;
import org.facet3d.engine.LineSet;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.engine.Shading;
import org.facet3d.engine.Viewer;
import org.facet3d.importer.Resources;
import org.facet3d.math.Colors;
import org.facet3d.motion.Animator;
import org.facet3d.shape.LiveMesh;
import org.facet3d.shape.Shapes;
import org.facet3d.testing.Images;
import org.facet3d.testing.Shared;
import org.facet3d.translator.Api;
import org.facet3d.translator.Translator;
import org.facet3d.translator.source.Library;
import org.facet3d.translator.source.Source;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Uses the module from a stand-in for MicroPython. Its firmware has one class more than Facet. */
class PythonModuleTest {
  private static final int WIDTH = 64;
  private static final int HEIGHT = 48;
  private static final String CAR =
      "v = Viewer 64 48 8000\nv.open 'car.facet'\nv.orbit 55 20 2.5\n";

  @TempDir private static Path folder;
  private static Map<String, String> product;
  private static Map<String, String> extended;
  private static Api api;
  private static StandIn python;
  private static byte[] car;

  @BeforeAll
  static void build() throws IOException {
    product = PythonModule.files();
    List<Source> sources = new ArrayList<>(Source.bundledWith(Raw.class));
    sources.add(new Source("Newcomer.java", Resources.text(StandIn.class, "Newcomer.java")));
    Library library = new Library("facet", "", sources);
    Map<String, String> engine = new TreeMap<>(Translator.translate(library).files());
    engine.putAll(PythonModule.frames());
    api = Api.of(library);
    extended = PythonModule.files(engine, api);
    python = StandIn.firmware(folder, extended);
    car = new ModelLoader().textureSize(16).load(SampleModel.file()).bytes();
    Files.write(folder.resolve("car.facet"), car);
  }

  @Test
  void stripsAreTheJvmsWithTheHighByteFirst() throws IOException {
    python.run(CAR + "f = Sink 'strips'\nv.draw f\nd = Driver 'blits'\nv.draw display=d");
    assertArrayEquals(carPicture(), pixels(folder, "strips", ByteOrder.BIG_ENDIAN));
    assertArrayEquals(carPicture(), pixels(folder, "blits", ByteOrder.BIG_ENDIAN));
  }

  @Test
  void aFrameBufferHasFramebufsByteOrderUnlessToldOtherwise() throws IOException {
    Files.write(folder.resolve("blank"), new byte[2 * WIDTH * HEIGHT]);
    for (String order : List.of("None", "False", "True")) {
      python.run(
          CAR.replace("8000", "8000 high_byte_first=" + order)
              + "b = load 'blank' 1\n"
              + "f = FrameBuffer b 64 48 1 64\n"
              + "f = extend f\n"
              + "v.draw f\n"
              + "save b 'frame'");
      ByteOrder expected = order.equals("True") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
      assertArrayEquals(carPicture(), pixels(folder, "frame", expected), order);
    }
  }

  @Test
  void aMonoViewerShowsWhatTheDesktopDoes() throws IOException {
    ModelAsset model = new ModelLoader().shading(Shading.OUTLINE).load(SampleModel.file());
    Files.write(folder.resolve("outline.facet"), model.bytes());
    Stage stage = new Stage(128, 64);
    stage.setPanel(Panel.MONO);
    stage.setBackground(0);
    stage.add(model);
    stage.orbit(40, 20);
    python.run(
        """
        v = Viewer 128 64 mono=True
        v.open 'outline.facet'
        v.orbit yaw=40 pitch=20
        f = Sink 'pages'
        v.draw f\
        """);
    byte[] pages = Files.readAllBytes(folder.resolve("pages"));
    int[] expected = Images.pixels(stage.draw());
    assertEquals(1024, pages.length);
    for (int i = 0; i < expected.length; i++) {
      assertEquals(expected[i] & 1, pages[i / 1024 * 128 + i % 128] >> (i / 128 % 8) & 1);
    }
  }

  @Test
  void aSceneOutlivesTheNamesOfItsParts() throws IOException {
    python.run(
        """
        r = Renderer 64 48
        s = Scene
        c = s.camera
        c.orbit 10 25.5 4
        a = Shapes.sphere 16711680 sides=8
        b = Instance a
        b.set_position -1.25 0 0.5
        b.set_rotation pitch=30
        s.add b
        e = Effects r
        e.set_opacity b 0.75
        e.set_fog 255 1 9.5
        h = Light
        h.set_point 0 2 2 8
        e.add_light h
        m = LiveMesh.of_triangles (0,1,2) 3
        m.set_vertex 1 1 0 0
        m.set_vertex 2 0 1 0
        m.update
        a = m.asset
        b = Instance a
        s.add b
        n = LineSet s
        n.add_line 0 0 0 1 -1 1
        f = Lambda 'it.set_color~65280;it.text~2~2.4~t;it.arc~40~20.5~9~30~200;it.fill_polygon~(2,30,20.5,40,4,46)'
        s.set_overlay f
        t = 'Hi'
        %s
        f = Sink 'scene'
        r.draw s f\
        """
            .formatted(forget("abcefhmn")));
    Renderer renderer = new Renderer(WIDTH, HEIGHT, 9000, 0);
    Scene scene = new Scene(2);
    scene.camera().orbit(Units.angle(10), Units.angle(25.5), Units.fixed(4));
    Instance ball = new Instance(Shapes.sphere(0xFF0000, 8));
    ball.setPosition(Units.fixed(-1.25), 0, Units.fixed(0.5));
    ball.setRotation(0, Units.angle(30), 0);
    scene.add(ball);
    Effects effects = new Effects(renderer);
    effects.setOpacity(ball, Units.fixed(0.75));
    effects.setFog(0xFF, Units.fixed(1), Units.fixed(9.5));
    Light light = new Light();
    light.setPoint(0, Units.fixed(2), Units.fixed(2), Units.fixed(8));
    effects.addLight(light);
    LiveMesh mesh = LiveMesh.ofTriangles(new short[] {0, 1, 2}, 3, 1, false);
    mesh.setVertex(1, Units.fixed(1), 0, 0);
    mesh.setVertex(2, 0, Units.fixed(1), 0);
    mesh.update();
    scene.add(new Instance(mesh.asset()));
    new LineSet(scene, 1).addLine(0, 0, 0, Units.fixed(1), Units.fixed(-1), Units.fixed(1));
    scene.setOverlay(
        canvas -> {
          canvas.setColor(0x00FF00);
          canvas.text(2, 2, "Hi");
          canvas.arc(40 << 16, 41 << 15, 9 << 16, Units.angle(30), Units.angle(200));
          canvas.fillPolygon(
              new int[] {2 << 16, 30 << 16, 41 << 15, 40 << 16, 4 << 16, 46 << 16}, 3);
        });
    assertArrayEquals(
        picture(display -> renderer.draw(scene, display)),
        pixels(folder, "scene", ByteOrder.BIG_ENDIAN));
  }

  @Test
  void aPoseOutlivesItsAnimatorAndEffectsComeWhenNeeded() throws IOException {
    for (String name : List.of("fox/Fox.gltf", "AlphaBlendModeTest.glb")) {
      byte[] asset =
          new ModelLoader().textureSize(16).load(Shared.path("reference/models/" + name)).bytes();
      Files.write(folder.resolve("model.facet"), asset);
      Files.deleteIfExists(folder.resolve("posed"));
      python.run(
          """
          v = Viewer 64 48
          v.open 'model.facet'
          b = v.instance
          a = Animator b
          a.play_named 'Walk'
          a.advance 300
          a = None
          f = Sink 'posed'
          v.draw f\
          """);
      Viewer viewer = new Viewer(WIDTH, HEIGHT, 9000, 0);
      viewer.open(asset, asset.length);
      if (viewer.instance().asset().needsEffects()) {
        new Effects(viewer.renderer()).clearFog();
      }
      Animator animator = new Animator(viewer.instance());
      animator.playNamed("Walk");
      animator.advance(300);
      assertArrayEquals(picture(viewer::draw), pixels(folder, "posed", ByteOrder.BIG_ENDIAN), name);
    }
  }

  @Test
  void aViewerWithNoModelDrawsItsBackground() throws IOException {
    python.run(
        CAR
            + """
            v.open 'stand_in.h' -> ValueError: Viewer.open: The bytes are not a Facet asset; make one with facet convert.
            f = Sink 'empty'
            v.draw f\
            """);
    short[] expected = new short[WIDTH * HEIGHT];
    Arrays.fill(expected, (short) Colors.rgb565(Scene.DEFAULT_BACKGROUND));
    assertArrayEquals(expected, pixels(folder, "empty", ByteOrder.BIG_ENDIAN));
  }

  @Test
  void badArgumentsAreNamed() {
    python.run(
        CAR
            + """
            v.orbit 'a' -> TypeError: Viewer.orbit: yaw must be a number, not str
            v.orbit yow=1 -> TypeError: Viewer.orbit: there is no argument 'yow'
            v.orbit 1 yaw=1 -> TypeError: Viewer.orbit: yaw is given twice
            v.orbit 1 2 3 4 -> TypeError: Viewer.orbit: takes at most 3 arguments, not 4
            v.orbit 0 0 32768 -> ValueError: Viewer.orbit: distance must be between -32768 and 32768
            v.orbit nan -> ValueError: Viewer.orbit: yaw must be between -2**31 and 2**31
            v.open 'none.facet' -> OSError: none.facet
            Sprite 'car.facet' -> ValueError: Sprite: the bytes are not a sprite; make one with facet convert
            Font 'car.facet' -> ValueError: Font: the bytes are not a font; make one with facet convert
            c = Canvas 8 8
            c.polygon (1,2,3) -> ValueError: Canvas.polygon: points has 3 numbers, but needs a multiple of 2
            v.open 'stand_in.h' -> ValueError: Viewer.open: The bytes are not a Facet asset; make one with facet convert.
            v.open None -> TypeError: Viewer.open: bytes must be a file's name or bytes, not NoneType
            Viewer.frame 5 -> TypeError: Viewer.frame: self must be a facet.Viewer, not int
            Viewer 64 -> TypeError: Viewer: height is missing
            Viewer 0 64 -> ValueError: Viewer: width is 0, but must be from 1 to 2000
            Instance None -> TypeError: Instance: asset must be a facet.Asset, not NoneType
            Scene -1 -> ValueError: Scene: capacity is -1, but must be at least 0
            b = v.instance
            b.set_line_color 0.5 -> TypeError: Instance.set_line_color: rgb must be an int, not float
            s = v.scene
            s.add b -> ValueError: Scene.add: the scene is full
            s.set_overlay 5 -> TypeError: Scene.set_overlay: painter must be a function, not int
            s.set_overlay None
            a = Animator b
            a.play 9 -> IndexError: Animator.play: there is no clip 9; the count is 0
            a.play -1
            b = load 'car.facet' 1
            f = FrameBuffer b 8 8 0 8
            v.draw f -> ValueError: Viewer.draw: the picture is 64x48, but the FrameBuffer only 8x8
            f = FrameBuffer b 64 48 1 64
            resize b 6143
            v.draw f -> ValueError: Viewer.draw: the FrameBuffer's buffer is too short\
            """);
  }

  @Test
  void whatACallbackDoesLeavesTheRendererWhole() throws IOException {
    String busy = " cannot change during a frame; call this before or after drawing";
    python.run(
        CAR
            + """
            f = Lambda 'throw_error'
            v.draw f -> OSError: thrown
            g = Lambda 'v.draw~f'
            v.draw g -> RuntimeError: Viewer.draw: the Viewer%1$s
            s = v.scene
            b = v.instance
            g = Lambda 's.remove~b'
            v.draw g -> RuntimeError: Scene.remove: the Scene%1$s
            h = Lambda 's.background;p~=~Vector;c~=~s.camera;c.project~p~64~48'
            v.draw h
            s.set_backdrop f
            v.draw h -> OSError: thrown
            g = Lambda 'w~=~it'
            s.set_backdrop g
            v.draw h
            w.fill -> RuntimeError: Canvas.fill: this Canvas can be used only until the function that was given it returns
            s.set_backdrop None
            f = Sink 'after'
            v.draw f\
            """
                .formatted(busy));
    assertArrayEquals(carPicture(), pixels(folder, "after", ByteOrder.BIG_ENDIAN));
  }

  @Test
  void bytesAreReadInPlaceButABytearrayIsCopied() throws IOException {
    List<String> answers =
        python.run(
            CAR
                + """
                a = load 'car.facet'
                count_allocations
                v.open a
                count_allocations
                b = load 'car.facet' 1
                v.open b
                resize b 1
                f = Sink 'copied'
                v.draw f\
                """);
    assertEquals(answers.get(4), answers.get(6));
    assertArrayEquals(carPicture(), pixels(folder, "copied", ByteOrder.BIG_ENDIAN));
  }

  @Test
  void aFrameAllocatesNothing() {
    List<String> answers =
        python.run(
            CAR
                + """
                s = v.scene
                g = Lambda 'it.line~0~0~9~9'
                s.set_overlay g
                d = Driver 'unused'
                b = load 'car.facet' 1
                f = FrameBuffer b 64 48 6 64
                count_allocations
                v.orbit yaw=1 pitch=2
                v.draw d
                v.draw f
                count_allocations\
                """);
    assertEquals(answers.get(9), answers.get(13));
  }

  @Test
  void objectsKeepTheirIdentityAndGoWhenUnused() {
    List<String> answers =
        python.run(
            """
            r = Renderer 64 48
            p = Picker r
            s = Scene
            c = s.camera
            c.orbit 0 0 4
            a = Shapes.box
            count_blocks
            b = Instance a
            b = extend b
            s.add b
            b = None
            b = p.pick s 32 24 -> Subclass
            p.pick s 0 0 -> None
            s.remove b
            b = Instance a
            s.add b
            p.pick s 32 24 -> Instance
            count_blocks
            s.remove b
            b = Instance a
            s.add b
            p.pick s 32 24 -> Instance
            count_blocks
            d = s.camera
            same c d -> True\
            """);
    assertEquals(answers.get(17), answers.get(22));
  }

  @Test
  void runningOutOfMemoryAnywhereLeavesTheRendererWhole() {
    List<String> statements =
        new ArrayList<>((CAR + "r = v.renderer\nb = v.instance\nf = Lambda '0'").lines().toList());
    for (int allocation = 1; allocation < 30; allocation++) {
      for (String maker : List.of("Effects r", "LineArt r", "Animator b", "Viewer 8 8")) {
        statements.addAll(
            List.of("fail_allocation " + allocation, maker, "fail_allocation 0", "v.draw f"));
      }
    }
    List<String> answers = python.answers(statements);
    assertTrue(answers.get(7).startsWith("MemoryError: Effects: no room for "), answers.get(7));
    for (int i = 9; i < statements.size(); i += 4) {
      assertEquals("None", answers.get(i));
    }
  }

  @Test
  void numbersRoundAsOnTheDesktop() {
    Random random = new Random(1);
    StringBuilder script = new StringBuilder("p = Vector\n");
    List<Double> expected = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      double number = Math.scalb(2 * random.nextDouble() - 1, random.nextInt(36) - 20);
      script.append(
          "p.x = %1$s\np.x\nn = Newcomer.new_with_heading %1$s\nn.heading\n".formatted(number));
      expected.add(Units.fixed(number) / 65536.0);
      expected.add(Math.round(number / 360 * 65536) * 360.0 / 65536);
    }
    List<String> answers = python.run(script.toString());
    for (int i = 0; i < expected.size(); i++) {
      assertEquals(expected.get(i), Double.valueOf(answers.get(2 + 2 * i)));
    }
  }

  @Test
  void aNewClassNeedsNoGlue() {
    python.run(
        """
        n = Newcomer
        n.put 3 from_=1.5
        n.get 3 -> 1.5
        n.get 4 -> IndexError: Newcomer.get: there is no slot 4; the count is 4
        n.sum (1,0.25) -> 1.25
        n.name -> new
        n.flip 0 -> 1
        n.flip 2 -> ValueError: Newcomer.flip: mood is 2, but must be from 0 to 1
        n.letter_number 'A' -> 65
        Newcomer.count_per_side 1 0 -> ZeroDivisionError: Newcomer.count_per_side: divide by zero
        Newcomer.LIMIT -> 7
        Size.SMALL -> Size(count=3)
        s = Size.usual
        s.count = 4 -> False
        a = Asset
        b = Instance a
        f = Lambda 'same~it~2'
        n.ask f b -> True
        n.show f -> TypeError: Newcomer.show: only a Renderer or a Viewer can draw from Python
        Vector 1 z=-2.5 -> Vector(x=1, y=0, z=-2.5)\
        """);
    for (String omission :
        List.of(
            "peek: place is an index that nothing checks",
            "first: lengths is an array whose length it does not check",
            "clear: lengths is an array that it writes to",
            "wide: Python has no long")) {
      assertTrue(extended.get("facet.pyi").contains("# Newcomer." + omission), omission);
    }
  }

  /** Without a mark, Python would pass a float as a whole number. */
  @Test
  void whatSpeaksOfAUnitIsMarkedWithIt() {
    PythonApi python = new PythonApi(api);
    List<Binding> measured =
        python.classes().stream()
            .flatMap(type -> python.methods(type).stream())
            .filter(method -> method.java().doc().text().matches(".*(Q16|to the turn).*"))
            .toList();
    assertTrue(measured.size() > 20);
    for (Binding method : measured) {
      assertTrue(
          method.values().stream()
              .map(Parameter::java)
              .anyMatch(
                  it -> it != null && (it.quantity().isPresent() || it.type().endsWith("Vector"))),
          method.java().cName());
    }
  }

  @Test
  void theStubsSpeakPython() {
    String stubs = product.get("facet.pyi");
    assertTrue(stubs.contains("def set_position(self, x: float, y: float, z: float) -> None:"));
    assertTrue(
        stubs.contains("def pick(self, scene: Scene, x: float, y: float) -> Instance | None:"));
    assertEquals(
        "Sets the speed: 1 is as made. Angles are degrees; see Scene.set_light, or None.",
        Docstrings.inPython(
            "Sets the speed in Q16: 65536 is as made. Angles are 65536 to the turn;"
                + " see Scene.setLight, or null."));
  }

  @Test
  void theMpyHasOnlyTheClassesChosen(@TempDir Path home) throws IOException {
    Files.write(home.resolve("car.facet"), car);
    StandIn.mpy(home, product, "Picker")
        .run(
            CAR
                + """
                f = Lambda 'throw_error'
                v.draw f -> OSError: thrown
                f = Sink 'strips'
                v.draw f
                r = v.renderer
                Picker r -> Picker
                Animator -> None
                s = v.scene
                s.set_overlay f -> AttributeError: set_overlay
                Vector y=2 -> Vector(x=0, y=2, z=0)\
                """);
    assertArrayEquals(carPicture(), pixels(home, "strips", ByteOrder.BIG_ENDIAN));
  }

  @Test
  @EnabledIfSystemProperty(named = "facet.fuzz.seconds", matches = "\\d+")
  void noRandomProgramCrashes() throws IOException {
    for (String name :
        List.of("fox/Fox.gltf", "AlphaBlendModeTest.glb", "morphcube/AnimatedMorphCube.gltf")) {
      ModelAsset model =
          new ModelLoader().textureSize(16).load(Shared.path("reference/models/" + name));
      Files.write(folder.resolve(name.charAt(0) + ".facet"), model.bytes());
    }
    long end = System.nanoTime() + Long.getLong("facet.fuzz.seconds") * 1_000_000_000L;
    List<String> files = List.of("car.facet", "f.facet", "A.facet", "m.facet");
    while (System.nanoTime() < end) {
      List<String> statements = new RandomCalls(new PythonApi(api), files, new Random()).next(1000);
      Files.write(Path.of("target/last-python-fuzz.txt"), statements);
      assertEquals(statements.size(), python.answers(statements).size());
    }
  }

  private static String forget(String variables) {
    return variables.replaceAll("\\w", "$0 = None\n").strip();
  }

  private static short[] carPicture() {
    Viewer viewer = new Viewer(WIDTH, HEIGHT, 9000, 0);
    viewer.open(car, car.length);
    viewer.orbit(Units.angle(55), Units.angle(20), Units.fixed(2.5));
    return picture(viewer::draw);
  }

  private static short[] picture(Consumer<Display> drawing) {
    byte[] bytes = new byte[2 * WIDTH * HEIGHT];
    drawing.accept(new BufferDisplay(bytes, WIDTH, 0, 0));
    return pixels(bytes, ByteOrder.LITTLE_ENDIAN);
  }

  private static short[] pixels(Path home, String file, ByteOrder order) throws IOException {
    return pixels(Files.readAllBytes(home.resolve(file)), order);
  }

  private static short[] pixels(byte[] bytes, ByteOrder order) {
    short[] pixels = new short[bytes.length / 2];
    ByteBuffer.wrap(bytes).order(order).asShortBuffer().get(pixels);
    return pixels;
  }
}
