package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.Stage;
import org.facet3d.engine.Shading;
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

    BoundingBox glass = page.locator("#model-picture").boundingBox();
    drag(glass.x + 120, glass.y + 100, -60, 30);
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
    button("Download…").click();
    page.getByLabel("Format").selectOption("FACET");
    byte[] asset = download(button("Download"), "car.facet");
    int triangles = ModelAsset.open("car", asset).asset().triangleCount();
    assertTrue(triangles < car.model().asset().triangleCount() / 2);
    expectText("#after-caption", "After: " + triangles + " triangles");

    button("Try it in an app").click();
    expectText("#emulator-state", "Running");
    expectText("#times", "bin");
    assertTrue(read("CarViewer.java").contains("device.show(\"models/car.facet\")"));
    assertArrayEquals(asset, Files.readAllBytes(project.resolve("models/car.facet")));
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
    int faster = Integer.parseInt(rate.replaceAll("\\D", "")) + 6;
    labelled("Frames a second to fit for").fill("200");
    button("Fit to this board").click();
    expectText("#model-notes", "its bus sends at most");
    look("cannot-fit");
    labelled("Frames a second to fit for").fill(Integer.toString(faster));
    button("Fit to this board").click();
    expectText("#model-notes", "gave up triangles");
    expectText("#before-caption", "Before");
    assertTrue(read(Settings.NAME).contains("qpad"));

    button("Download…").click();
    assertThat(page.locator("dialog")).isVisible();
    look("download");
    assertTrue(namesIn(download(button("Download"), "car.zip")).contains("car/car.ino"));
  }
}
