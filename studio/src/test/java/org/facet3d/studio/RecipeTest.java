package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.facet3d.boards.catalog.Catalog;
import org.facet3d.boards.project.ProjectFolder;
import org.facet3d.boards.project.Recipe;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.desktop.SourceFiles;
import org.facet3d.desktop.Stage;
import org.facet3d.engine.Shading;
import org.facet3d.importer.model.Progress;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.files.Settings;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;

/** The picture, the gauges and the download all follow a model's one recipe. */
class RecipeTest extends InBrowser {
  private static final Path CAR = Checkout.root().resolve("examples/models/car.glb");

  @Test
  void downloadIsTheProjectThatTheGaugesDescribe() throws IOException {
    OutputFiles.writeFolder(project.resolve("kit/parts"), TexturesTest.tile("C:/art/oak.png"));
    OutputFiles.write(project.resolve("kit/odd/oak.png"), TexturesTest.picture(0xFF0000, "png"));
    open("kit/parts/tile.obj");
    page.locator("#board").selectOption("esp32-p4");
    page.locator("#shading").selectOption("UNLIT");
    labelled("Turn about Z").fill("90");
    page.locator("#texture").fill("5");
    labelled("Frames a second to fit for").fill("10");
    button("Fit to this board").click();
    expectText("#model-notes", "reach 10 fps");
    expectText("#texture-value", "32 px");
    assertThat(page.locator("#model-busy")).isHidden();
    look("recipe");
    button("Download…").click();
    Map<String, String> downloaded = unzip(download(button("Download"), "tile.zip"));

    Recipe recipe = new Recipe();
    recipe.board = "esp32-p4";
    recipe.shading = Shading.UNLIT;
    recipe.turn = new double[] {0, 0, 90};
    recipe.textureSize = 32;
    recipe.fps = 10.0;
    Path made = home.resolve("made/tile");
    OutputFiles.writeFolder(made.resolve("source/parts"), TexturesTest.tile("C:/art/oak.png"));
    Files.copy(project.resolve("kit/odd/oak.png"), made.resolve("source/parts/oak.png"));
    recipe.model = made.resolve("source/parts/tile.obj").toString();
    String report = String.join("\n", write(made, recipe).lines());
    assertEquals(filesUnder(made), downloaded);
    double fps = Double.parseDouble(between(report, "at about ", " fps"));
    assertEquals(fps, Double.parseDouble(between(reading("Frame rate"), "about ", " ")), 0.55);
    long kilobytes = Math.round(Integer.parseInt(between(report, "--ram ", ":")) / 1024.0);
    assertEquals(kilobytes + " KB", reading("RAM").split(" of ")[0]);

    write(made, new Recipe());
    assertEquals(downloaded, filesUnder(made));
  }

  @Test
  void refusedFitShowsWhatThisBoardCanHave() throws IOException {
    write("facet-boards.json", "{\"tiny\": {\"like\": \"pico\", \"ram_bytes\": 3000}}");
    reopen();
    Files.copy(CAR, project.resolve("car.glb"));
    write(Settings.NAME, settingsWith("qpad", "{\"fps\": 15}"));
    open("car.glb");
    expectText("#model-notes", "reach 15 fps");
    page.locator("#triangles").fill("50");
    expectText("#after-caption", "After");
    expectText("#model-notes", "reach 15 fps");

    write(Settings.NAME, settingsWith("pico", "{\"fps\": 240}"));
    expectText("#model-notes", "ask for fewer frames a second");
    assertThat(page.locator("#model-notes")).not().containsText("to reach");
    Stage stage = new Stage(240, 320);
    stage.add(ModelAsset.load(CAR));
    awaitPicture("#model-picture", stage.draw());
    page.reload();
    expectText("#gauges", "fps");
    button("Download…").click();
    String kept = unzip(download(button("Download"), "car.zip")).get("facet.json");
    assertFalse(kept.contains("fps"), kept);

    String colorRate = reading("Frame rate");
    labelled("Framework and display").selectOption("Pico SDK with ssd1306");
    expectText("#after-caption", "128 × 64");
    await(() -> !reading("Frame rate").equals(colorRate));

    page.locator("#board").selectOption("tiny");
    expectText("#model-notes", "It does not fit this board. Use a smaller panel");
    look("does-not-fit");
  }

  @Test
  void panelOfAnotherSizeIsShownAndOneThatCannotBeDrivenIsRefused() throws IOException {
    expectsRefusals = true;
    OutputFiles.writeFolder(project, TexturesTest.tile("none.png"));
    open("tile.obj");
    page.locator("#board").selectOption("pico");
    button("Panel…").click();
    labelled("Width").fill("900");
    button("Use this panel").click();
    expectText("dialog", "drives panels of up to 240x320, not 900x320");
    labelled("Width").fill("135");
    labelled("Height").fill("240");
    labelled("Rotation, in degrees clockwise").fill("90");
    look("panel");
    button("Use this panel").click();
    expectText("#after-caption", "240 × 135");
    page.locator("#board").selectOption("qpad");
    expectText("#after-caption", "128 × 64");
  }

  @Test
  void textureReadingIsWhatFittingLeft() throws IOException {
    OutputFiles.writeFolder(project, TexturesTest.tile("grain.png"));
    BufferedImage grain = new BufferedImage(512, 512, BufferedImage.TYPE_INT_RGB);
    Random random = new Random(11);
    for (int i = 0; i < 512 * 512; i++) {
      grain.setRGB(i % 512, i / 512, 0x010101 * (120 + random.nextInt(16)));
    }
    ImageIO.write(grain, "png", project.resolve("grain.png").toFile());
    write(
        "facet-boards.json",
        "{\"small\": {\"like\": \"pico\", \"app_bytes\": 150000, \"framework_bytes\": 0}}");
    write(Settings.NAME, "{\"version\": 1, \"board\": \"small\"}");
    reopen();
    open("tile.obj");
    page.locator("#texture").fill("9");
    expectText("#model-notes", "texture size, from 512 to ");
    expectText("#model-notes", "a difference of");
    String left = between(page.locator("#model-notes").textContent(), "from 512 to ", ".");
    assertThat(page.locator("#texture-value")).hasText(left + " px");
  }

  @Test
  void modelIsStoodUpAndItsChoicesGoWithItAlone() throws IOException {
    Files.copy(CAR, project.resolve("car.glb"));
    open("car.glb");
    labelled("Turn about X").fill("-90");
    page.keyboard().press("Enter");
    Stage stage = new Stage(240, 320);
    stage.add(new ModelLoader().turn(-90, 0, 0).load(CAR));
    awaitPicture("#model-picture", stage.draw());
    await(() -> read(Settings.NAME).contains("turn"));

    button("Delete file").click();
    expectText("#files", "no files yet");
    drop(CAR);
    assertThat(labelled("Turn about X")).hasValue("0");
    link("Deleted files").click();
    button("Restore").click();
    expectText("#file-title", "car2.glb");
    assertThat(labelled("Turn about X")).hasValue("-90");
  }

  private static String settingsWith(String board, String recipe) {
    return "{\"version\": 1, \"board\": \"%s\", \"models\": {\"car.glb\": %s}}"
        .formatted(board, recipe);
  }

  private String reading(String gauge) {
    return page.locator("#gauges [aria-label='" + gauge + "']").getAttribute("aria-valuetext");
  }

  private static ProjectFolder.Outcome write(Path folder, Recipe recipe) {
    return new ProjectFolder(folder, Catalog.load(List.of()), Progress.SILENT)
        .write(recipe, new SourceFiles(false));
  }

  private Map<String, String> unzip(byte[] zip) throws IOException {
    try (FileSystem files = FileSystems.newFileSystem(Files.write(home.resolve("saved.zip"), zip));
        Stream<Path> tops = Files.list(files.getPath("/"))) {
      return filesUnder(tops.findFirst().orElseThrow());
    }
  }

  /** Latin-1 has a letter for every byte. */
  private static Map<String, String> filesUnder(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(Names.of(folder.relativize(file)), Files.readString(file, ISO_8859_1));
      }
    }
    return files;
  }
}
