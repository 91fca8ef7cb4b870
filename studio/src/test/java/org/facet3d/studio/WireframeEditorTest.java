package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.desktop.app.Wireframes;
import org.facet3d.fidget.MeshActor;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.cfmesh.Meta;
import org.facet3d.importer.export.FidgetHeader;
import org.facet3d.studio.edit.Shape;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;

class WireframeEditorTest extends InBrowser {
  @Test
  void newcomerDrawsAModelAndSeesItSpin() throws IOException {
    open("");
    expectText("#files", "no files yet");
    look("start");
    card("Draw a wireframe").click();
    answer("Arrow");
    expectCounts(2, 1);

    BoundingBox stage = page.locator("#stage").boundingBox();
    button("Front").click();
    page.mouse().click(stage.x + stage.width / 2 + 170, stage.y + stage.height / 2 + 50);
    expectCounts(4, 1);
    button("Connect").click();
    click(1);
    click(2);
    expectCounts(4, 3);
    click(2);
    click(0);
    expectCounts(4, 5);
    click(0);
    click(3);
    expectCounts(4, 3);
    click(2);
    page.keyboard().press("Escape");
    click(3);
    expectCounts(4, 3);
    page.keyboard().press("Control+z");
    expectCounts(4, 5);

    // From the side, a drag to the right pushes a point and its twin away.
    button("Move").click();
    button("Side").click();
    BoundingBox grip = point(2).boundingBox();
    drag(grip.x + grip.width / 2, grip.y + grip.height / 2, 100, 0);
    List<CfMesh.Point> points = saved("Arrow").points();
    CfMesh.Point wing = points.get(2);
    assertTrue(wing.x() > 0 && wing.y() < 0 && wing.z() > 0, wing.toString());
    assertEquals(new CfMesh.Point(-wing.x(), wing.y(), wing.z()), points.get(3));
    button("3D").click();
    page.getByLabel("Spin").uncheck();
    awaitPreviewOf(saved("Arrow"), 256, 48);

    button("Try it in an app").click();
    expectText("#emulator-state", "Running");
    assertTrue(read("ArrowViewer.java").contains("device.mesh(\"Arrow.cfmesh.json\")"));
    expectText("#rate", "frames a second");
    look("viewer");
    button("Pause").click();
    assertTrue(litAfterSliding("End") > 2 * litAfterSliding("Home"));
    button("Resume").click();
    button("B").click();
    expectText("#emulator-state", "Ended");

    // Now that there is code, it is left alone.
    String viewer = read("ArrowViewer.java");
    page.locator("#files").getByTitle("Arrow.cfmesh.json").click();
    button("Try it in an app").click();
    expectText("dialog pre", "arrow.setMesh(device.mesh(\"Arrow.cfmesh.json\"));");
    look("lines");
    button("Cyber Fidget").click();
    button("Copy").click();
    expectToast("Copied");
    String copied = (String) page.evaluate("navigator.clipboard.readText()");
    assertTrue(copied.contains("model.setMesh(&cf::gfx::arrow::arrow);"), copied);
    assertEquals(viewer, read("ArrowViewer.java"));

    button("Download…").click();
    page.getByLabel("Format").selectOption("FIDGET_HEADER");
    String header = new String(download(button("Download"), "arrow.h"), UTF_8);
    assertEquals(FidgetHeader.write(saved("Arrow")), header);
  }

  @Test
  void starterIsReshapedByMouseAndKeys() {
    open("");
    card("Ship").click();
    expectCounts(13, 21);
    click(7);
    look("wireframe");
    labelled("Y").fill("4");
    page.keyboard().press("Enter");
    assertEquals(new CfMesh.Point(12, 4, 8), saved("Ship").points().get(8));
    page.getByRole(AriaRole.SWITCH).click();
    button("Delete selection").click();
    expectCounts(12, 19);
    button("Undo").click();
    page.keyboard().press("Control+y");
    expectCounts(12, 19);
    page.keyboard().press("Control+z");
    expectCounts(13, 21);

    // A click on a line splits it and its twin.
    page.keyboard().type("ma3");
    BoundingBox from = point(5).boundingBox();
    BoundingBox to = point(7).boundingBox();
    page.mouse().click((from.x + to.x + to.width) / 2, (from.y + to.y + to.height) / 2);
    expectCounts(15, 23);
    page.keyboard().press("Delete");
    expectCounts(13, 19);

    // Keys alone add a point, move it, and join it to the first.
    for (String key : "Escape 1 Enter Shift+ArrowUp c Enter".split(" ")) {
      page.keyboard().press(key);
    }
    labelled("Selection").selectOption("point 0");
    page.locator("#stage").press("Enter");
    expectCounts(14, 20);
    assertEquals(new CfMesh.Point(0, 8, 0), saved("Ship").points().get(13));

    String before = read("Ship.cfmesh.json");
    double x = point(8).boundingBox().x;
    BoundingBox stage = page.locator("#stage").boundingBox();
    drag(stage.x + 30, stage.y + 80, 120, 40);
    double orbited = point(8).boundingBox().x;
    assertNotEquals(x, orbited);
    page.mouse().wheel(0, 200);
    await(() -> page.locator("#stage .point[data-index='8']").boundingBox().x != orbited);
    assertEquals(before, read("Ship.cfmesh.json"));

    page.getByLabel("Spin").uncheck();
    page.locator("#wire-scale").fill("1024");
    expectText("#wire-warnings", "will blink out");
    awaitPreviewOf(saved("Ship"), 1024, 48);
    look("near-plane");
    button("Fit to screen").click();
    assertThat(page.locator("#wire-warnings")).isHidden();
  }

  @Test
  void importIsFittedToTheGridAndLimitsHold() {
    open("");
    page.waitForFileChooser(button("Import a model as a wireframe")::click)
        .setFiles(Checkout.root().resolve("examples/cube/cube.obj"));
    expectCounts(8, 12);
    assertEquals(127, Math.abs(CfMeshJson.read(file("cube")).points().get(0).x()));

    List<CfMesh.Point> row =
        IntStream.range(0, 95).mapToObj(i -> new CfMesh.Point(i - 47, 0, 0)).toList();
    write("full.cfmesh.json", CfMeshJson.write(new CfMesh(Meta.named("full"), row, List.of())));
    link("full").click();
    expectCounts(95, 0);
    button("Add point").click();
    Locator.ClickOptions corner = new Locator.ClickOptions().setPosition(200, 120);
    page.locator("#stage").click(corner);
    expectToast("up to 96 points");
    page.keyboard().press("m");
    page.locator("#stage").click(corner);
    expectCounts(96, 0);
  }

  @Test
  void pointKeepsItsTwinAndItsKeysWhileItPassesOthers() {
    // The twins are numbered the other way round, and the last point has none.
    int[][] places = {{2, 0, 0}, {-2, 1, 0}, {2, 1, 0}, {-2, 0, 0}, {0, 9, 0}, {-2, 2, 0}};
    Shape shape = new Shape(places, new int[][] {{0, 4}, {3, 4}}, 256, 48);
    write("pairs.cfmesh.json", CfMeshJson.write(shape.toMesh(Meta.named("pairs"))));
    open("pairs.cfmesh.json");
    labelled("Selection").selectOption("point 0");
    button("Front").click();
    page.keyboard().press("ArrowUp");
    labelled("Selection").selectOption("point 4");
    labelled("Selection").selectOption("point 0");
    button("Move").click();
    page.keyboard().press("ArrowUp");
    page.keyboard().press("ArrowUp");
    places[0][1] = places[3][1] = 3;
    assertArrayEquals(places, Shape.of(saved("pairs")).points());

    button("Delete selection").click();
    expectCounts(4, 0);
    assertThat(labelled("Selection")).hasValue("point 0");
    button("Undo").click();
    button("Undo").click();
    page.keyboard().press("ArrowRight");
    places[0] = new int[] {3, 2, 0};
    places[3] = new int[] {-3, 2, 0};
    assertArrayEquals(places, Shape.of(saved("pairs")).points());
  }

  private long litAfterSliding(String key) {
    page.locator("#slider").press(key);
    // Two frames from before the key may still be on their way.
    int last = frame() + 4;
    for (int i = 0; i < 4; i++) {
      button("Step").click();
    }
    await(() -> frame() >= last);
    return lit(pixels("#screen"));
  }

  private static long lit(int[] pixels) {
    return IntStream.of(pixels).filter(argb -> argb == 0xFFFFFFFF).count();
  }

  /** Draws as the wire command does. */
  private void awaitPreviewOf(CfMesh mesh, int scale, int depth) {
    await(
        () -> {
          String[] angles = page.locator("#wire-preview").getAttribute("data-rotation").split(",");
          MeshActor actor = new MeshActor();
          actor.setMesh(Wireframes.meshOf(mesh));
          actor.setPos(64, 32);
          actor.setRotation(Integer.parseInt(angles[0]), Integer.parseInt(angles[1]), 0);
          actor.setScaleQ8(scale);
          actor.setPerspective(depth);
          return Arrays.equals(pixels(Wireframes.picture(actor)), pixels("#wire-preview"));
        });
  }

  private CfMesh saved(String name) {
    assertThat(page.locator("#save-state")).hasText("Saved");
    return CfMeshJson.read(file(name));
  }

  private Path file(String name) {
    return project.resolve(name + ".cfmesh.json");
  }

  private void click(int index) {
    BoundingBox dot = point(index).boundingBox();
    page.mouse().click(dot.x + dot.width / 2, dot.y + dot.height / 2);
  }

  private Locator point(int index) {
    return page.locator("#stage .point[data-index='" + index + "']");
  }

  private void expectCounts(int points, int lines) {
    assertThat(labelled("Counts")).hasText(points + " of 96 points · " + lines + " of 160 lines");
  }
}
