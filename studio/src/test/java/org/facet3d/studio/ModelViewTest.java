package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.facet3d.desktop.Units.fixed;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.facet3d.app.Button;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.Looks;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Stage;
import org.facet3d.desktop.app.AppRunner;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.desktop.app.Controls;
import org.facet3d.engine.Antialiasing;
import org.facet3d.engine.Shading;
import org.facet3d.studio.files.Settings;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;

class ModelViewTest extends InBrowser {
  private static final Path CAR = Checkout.root().resolve("examples/models/car.glb");

  @Test
  void modelIsOrbitedReducedAndTried() throws IOException {
    slowTheEmulator();
    open("");
    button("Add the sample car").click();
    Stage stage = new Stage(240, 320);
    Actor car = stage.add(ModelAsset.load(CAR));
    awaitPicture("#model-picture", stage.draw());
    expectText("#gauges", "fps");
    look("model");

    BoundingBox bezel = page.locator("#model-picture").boundingBox();
    drag(bezel.x + 120, bezel.y + 100, -60, 30);
    page.keyboard().press("ArrowLeft");
    page.locator("#light").selectOption("above");
    page.locator("#clip").selectOption("0");
    labelled("Time in the clip").fill("0.25");
    stage.orbit(75, 35);
    stage.setLight(0, 6, 1, 0.2, 0.8);
    car.play("0");
    car.seek(0.25);
    awaitPicture("#model-picture", stage.draw());

    page.locator("#triangles").fill("60");
    expectText("#after-caption", "After");
    awaitPicture("#before-picture", stage.draw());
    await(() -> !Arrays.equals(pixels("#before-picture"), pixels("#model-picture")));
    assertThat(page.locator("#model-busy")).isHidden();
    look("before-and-after");
    byte[] asset = export("FACET", "car.facet");
    int triangles = ModelAsset.open("car", asset).asset().triangleCount();
    assertTrue(triangles < car.model().asset().triangleCount() / 2);
    expectText("#after-caption", "After: " + triangles + " triangles");

    button("Try it in an app").click();
    expectRunning();
    expectText("#times", "bin");
    assertTrue(read("CarViewer.java").contains("device.show(\"models/car.facet\")"));
    assertArrayEquals(asset, Files.readAllBytes(project.resolve("models/car.facet")));

    link("car.facet").click();
    assertThat(page.locator("#converted")).isVisible();
    assertThat(page.locator("#triangles")).isDisabled();
    assertThat(page.locator("#texture")).isDisabled();
    look("asset");
  }

  @Test
  void levelIsFlownAndWalkedThrough() throws IOException {
    // A corridor's floor and end wall, with a radius of 1 and its centre at the origin.
    write(
        "hall.obj",
        """
        v -.36 -.48 .8
        v .36 -.48 .8
        v .36 -.48 -.8
        v -.36 -.48 -.8
        v .36 .48 -.8
        v -.36 .48 -.8
        f 1 2 3 4
        f 4 3 5 6
        """);
    slowTheEmulator();
    open("hall.obj");
    expectText("#gauges", "fps");
    page.locator("#model-stage").focus();
    for (String key : List.of("ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "f")) {
      page.keyboard().press(key);
    }
    expectText("#model-hint", "You are at 0.00, 0.00, ");
    // The page itself lets the key go, since a test that is late would fly through the wall.
    page.locator("#model-stage")
        .evaluate(
            """
            async (stage) => {
              const { camera } = await import("./model-camera.js");
              const watch = () =>
                camera.view().eye[2] < 0.69
                  ? stage.dispatchEvent(new KeyboardEvent("keyup", { code: "KeyW" }))
                  : requestAnimationFrame(watch);
              watch();
            }
            """);
    page.keyboard().down("Shift");
    page.keyboard().down("w");
    await(() -> eye()[2] < 0.7);
    page.keyboard().up("w");
    page.keyboard().up("Shift");
    page.keyboard().press("d");
    page.keyboard().press("e");
    page.keyboard().press("ArrowDown");
    double[] eye = eye();
    assertTrue(eye[0] > 0 && eye[1] > 0, Arrays.toString(eye));

    double[] exact =
        ((List<?>) page.evaluate("import('./model-camera.js').then((it) => it.camera.view().eye)"))
            .stream().mapToDouble(it -> ((Number) it).doubleValue()).toArray();
    Stage stage = new Stage(240, 320);
    stage.add(ModelAsset.load(project.resolve("hall.obj")));
    stage.orbit(0, 10);
    stage.scene().camera().setPosition(fixed(exact[0]), fixed(exact[1]), fixed(exact[2]));
    awaitPicture("#model-picture", stage.draw());
    look("flight");

    button("Walk it in an app").click();
    expectRunning();
    try (AppRunner walk = runnerOf("HallWalk.java")) {
      for (int frame = 0; frame < 30; frame++) {
        walk.step(Controls.AT_REST, 100);
      }
      int[] standing = pixels(walk.picture());
      walk.step(Controls.AT_REST, 100);
      assertArrayEquals(standing, pixels(walk.picture()), "it has landed on the floor");
      walk.step(Controls.AT_REST.with(Button.UP, true), 100);
      assertFalse(Arrays.equals(standing, pixels(walk.picture())));
    }
    link("hall.obj").click();
    assertThat(page.locator("#fly")).not().isChecked();
    assertTrue(
        ModelAsset.open("hall", export("LEVEL_FACET", "hall_level.facet")).asset().isLevel());
  }

  @Test
  void everyLookReachesThePictureAndTheApp() throws IOException {
    slowTheEmulator();
    write(Settings.NAME, "{\"version\": 1, \"panel\": {\"width\": 135, \"height\": 240}}");
    Files.copy(CAR, project.resolve("car.glb"));
    open("car.glb");
    Map.of("#sky", "dusk", "#shadow", "OUTLINE", "#matcap", "CLAY", "#antialias", "FULL")
        .forEach((list, choice) -> page.locator(list).selectOption(choice));
    page.locator("#dither").check();
    page.locator("#mipmaps").uncheck();
    assertThat(page.locator("#lineWidth")).isDisabled();
    Stage stage = new Stage(135, 240);
    stage.setLooks(
        new Looks(
            Looks.skyOf("dusk"),
            Looks.Shadow.OUTLINE,
            Looks.Finish.CLAY,
            1,
            false,
            true,
            Antialiasing.FULL));
    ModelAsset car = new ModelLoader().mipmaps(false).load(CAR);
    stage.add(car);
    awaitPicture("#model-picture", stage.draw());
    look("looks");
    button("Try it in an app").click();
    expectRunning();
    assertArrayEquals(car.bytes(), Files.readAllBytes(project.resolve("car.facet")));
    assertTrue(read("CarViewer.java").contains("matcap.setClay(model);"));
    look("looks-in-an-app");
  }

  private AppRunner runnerOf(String path) {
    CompiledApp app = CompiledApp.compile(project.resolve(path));
    return new AppRunner(app, app.panel());
  }

  private double[] eye() {
    String place = between(page.locator("#model-hint").textContent() + "$", "are at ", ".$");
    return Stream.of(place.split(", ")).mapToDouble(Double::parseDouble).toArray();
  }

  @Test
  void everyExportDownloadsUnderTheNamesThatTheLinesUse() throws IOException {
    Files.copy(CAR, project.resolve("4x4 car.glb"));
    write("4x4 car.facet", "takes the name that the reduced asset would have");
    open("4x4 car.glb");
    page.locator("#texture").fill("4");
    expectText("#texture-value", "16 px");
    expectText("#after-caption", "After");
    button("Play").click();
    await(() -> !page.locator("#scrub-value").textContent().equals("0.00 s"));
    button("Pause").click();

    button("Use in code").click();
    expectText("dialog pre", "device.show(\"4x4 car2.facet\")");
    button("C").click();
    String c = page.locator("dialog pre").textContent();
    button("Python").click();
    String python = page.locator("dialog pre").textContent();
    button("Cyber Fidget").click();
    String fidget = page.locator("dialog pre").textContent();
    page.keyboard().press("Escape");
    String header = between(c, "facet.h\"\n#include \"", "\"");
    String array = between(c, "sizeof ", ")");
    assertTrue(new String(export("C", header), UTF_8).contains(" " + array + "["), array);
    assertTrue(export("FACET", between(python, "open(\"", "\"")).length > 0);
    String mesh = "namespace cf::gfx::" + between(fidget, "&cf::gfx::", "::") + " ";
    assertTrue(new String(export("FIDGET_HEADER", header), UTF_8).contains(mesh), mesh);
    assertTrue(new String(export("GLES", header), UTF_8).contains("glDraw"));
    String sketch = header.replace(".h", "");
    assertTrue(
        namesIn(export("PROCESSING", sketch + ".zip")).contains(sketch + "/" + sketch + ".pde"));

    String wireframe = new String(export("CFMESH", "4x4 car.cfmesh.json"), UTF_8);
    button("Make a wireframe").click();
    expectText("#counts", "of 96 points");
    assertEquals(wireframe, read("4x4 car.cfmesh.json"));
  }

  @Test
  void modelIsFittedToTheChosenBoard() throws IOException {
    expectsRefusals = true;
    open("");
    button("Add the sample car").click();
    page.locator("#board").selectOption("qpad");
    page.locator("#shading").selectOption("FLAT");
    Stage stage = Catalog.load(List.of()).named("qpad").stage();
    stage.add(new ModelLoader().shading(Shading.FLAT).load(CAR)).setShading(Shading.FLAT);
    awaitPicture("#model-picture", stage.draw());

    expectText("#gauges", "fps");
    assertThat(page.locator("#model-busy")).isHidden();
    String rate = labelled("Frame rate").first().getAttribute("aria-valuetext");
    int faster = Integer.parseInt(rate.replaceAll("\\D", "")) + 3;
    labelled("Frames a second to fit for").fill("200");
    button("Fit to this board").click();
    expectText("#model-notes", "MHz; ask for fewer frames a second");
    look("cannot-fit");
    labelled("Frames a second to fit for").fill(Integer.toString(faster));
    button("Fit to this board").click();
    expectText("#model-notes", "gave up triangles");
    expectText("#before-caption", "Before");
    assertTrue(read(Settings.NAME).contains("qpad"));

    assertThat(page.locator("#gauges.stale")).hasCount(0);
    int ram = Integer.parseInt(labelled("RAM").getAttribute("aria-valuetext").split(" ")[0]);
    button("Use in code").click();
    int buffer =
        Integer.parseInt(between(page.locator("dialog pre").textContent(), "Bytes = ", "."));
    assertTrue(
        buffer / 1024 < ram && buffer / 1024 > ram - 12, buffer + " bytes of " + ram + " KB");
    page.keyboard().press("Escape");

    button("Download…").click();
    assertThat(page.locator("dialog")).isVisible();
    look("download");
    assertTrue(namesIn(download(button("Download"), "car.zip")).contains("car/car.ino"));
  }

  private byte[] export(String format, String name) throws IOException {
    button("Download…").click();
    page.getByLabel("Format").selectOption(format);
    return download(button("Download"), name);
  }
}
