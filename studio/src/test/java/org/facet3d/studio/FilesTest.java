package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.microsoft.playwright.Route;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.desktop.Stage;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.studio.add.Starters;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.message.Download;
import org.facet3d.testing.Checkout;
import org.junit.jupiter.api.Test;

/** Files come into a project, are found there, and go on to another. */
class FilesTest extends InBrowser {
  private static final Path CUBE = Checkout.root().resolve("examples/cube");

  @Test
  void droppedModelGetsItsTextureAndIsShared() throws IOException {
    expectsRefusals = true;
    open("");
    link("My Assets").click();
    expectText("#list-view", "Nothing here yet");
    look("no-assets");
    drop(Files.writeString(home.resolve("broken.glb"), "glTF, but no more"));
    expectToast("broken.glb: ");
    assertFalse(Files.exists(project.resolve("broken.glb")));
    look("bad-import");
    button("Dismiss").click();

    drop(CUBE.resolve("cube.obj"), CUBE.resolve("cube.mtl"));
    expectText("#model-notes", "atlas.png");
    look("missing-texture");
    drop(CUBE.resolve("atlas.png"));
    awaitPicture("#model-picture", cube());
    button("Save to My Assets").click();
    button("Save").click();
    expectToast("Saved to My Assets as cube");

    drop(Files.write(home.resolve("<b>box.zip"), Download.zip("box", cubeFiles()).content()));
    assertThat(page.locator("#file-title")).hasText("<b>box.zip");
    awaitPicture("#model-picture", cube());

    studio.close();
    project = home.resolve("Another");
    studio = Studio.open(project, 0, home.resolve("assets"));
    open("");
    link("My Assets").click();
    button("Remove").click();
    button("Undo").click();
    button("Remove").click();
    expectText("#list-view", "Nothing here yet");
    link("Deleted files").click();
    button("Restore").click();
    assertThat(button("Add to project")).isVisible();
    look("assets");
    button("Add to project").click();
    awaitPicture("#model-picture", cube());
  }

  @Test
  void droppedFolderKeepsItsFilesAndEachHasAView() throws IOException {
    Path kit = home.resolve("My kit");
    Map<String, byte[]> files = cubeFiles();
    String material = new String(files.get("cube.mtl"), UTF_8).replace("atlas.", "maps/atlas.");
    files.put("cube.mtl", material.getBytes(UTF_8));
    files.put("maps/atlas.png", files.remove("atlas.png"));
    List.of("cube.blend", "cube.bin", ".git/config").forEach(it -> files.put(it, new byte[9]));
    OutputFiles.writeFolder(kit, files);
    open("");
    expectText("#files", "no files yet");
    drop(kit);
    awaitPicture("#model-picture", cube());
    expectToast("cube.blend");
    assertThat(page.locator("#files a")).hasCount(4);

    link("atlas.png").click();
    assertArrayEquals(pixels(files.get("maps/atlas.png")), pixels("#notice-view canvas"));
    look("picture");
    button("Use in code").click();
    expectText("dialog pre", "atlas = device.sprite(\"My kit/maps/atlas.png\");");
    page.keyboard().press("Escape");
    link("cube.bin").click();
    expectText("#notice-view", "no editor");
    look("other-file");
    assertArrayEquals(new byte[9], download(button("Download"), "cube.bin"));

    Files.delete(project.resolve("My kit/cube.bin"));
    expectText("#notice-view", "is not in the project");
    look("gone");
    link("Deleted files").click();
    expectText("#list-view", "Nothing has been deleted");
    look("nothing-deleted");

    List<Route> held = new ArrayList<>();
    page.route("**/api/describe", held::add);
    link("cube.obj").click();
    expectText("#notice-view", "Opening");
    look("opening");
  }

  @Test
  void keysAloneOpenAndRenameAFileInANarrowWindow() throws IOException {
    expectsRefusals = true;
    new Starters(new Folder(project)).addWireframe("ship", "Ship");
    page.setViewportSize(560, 700);
    open("");
    assertThat(page.locator("#home-view")).isVisible();
    assertThat(link("Ship")).isHidden();
    press("Tab Enter Tab Tab Tab Tab Tab Tab");
    assertThat(link("Ship")).isFocused();
    look("drawer");
    press("Enter");
    assertThat(page.locator("#stage")).isFocused();
    press("n ArrowUp");

    button("Rename").press("Enter");
    look("rename");
    answer("build/Hawk");
    expectToast("would not show in the list");
    button("Rename").press("Enter");
    answer("Hawk");
    expectText("#file-title", "Hawk.cfmesh.json");
    assertEquals("Hawk", CfMeshJson.read(project.resolve("Hawk.cfmesh.json")).meta().name());
  }

  private void press(String keys) {
    List.of(keys.split(" ")).forEach(page.keyboard()::press);
  }

  private static BufferedImage cube() {
    Stage stage = new Stage(240, 320);
    stage.add(ModelAsset.load(CUBE.resolve("cube.obj")));
    return stage.draw();
  }

  private static Map<String, byte[]> cubeFiles() throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    for (String name : List.of("cube.obj", "cube.mtl", "atlas.png")) {
      files.put(name, Files.readAllBytes(CUBE.resolve(name)));
    }
    return files;
  }
}
