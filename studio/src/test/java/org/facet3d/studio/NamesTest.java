package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Mouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.studio.add.MyAssets;
import org.facet3d.studio.add.Starters;
import org.facet3d.studio.edit.DeviceApi;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Settings;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;
import org.junit.jupiter.api.Test;

/** Naming and renaming keep files usable, and their code apart. */
class NamesTest extends InBrowser {
  @Test
  void headersOfLikeNamedWireframesCompileTogether() throws Exception {
    Needs.program("g++");
    open("");
    button("Cube").click();
    expectText("#file-title", "Cube.cfmesh.json");
    StringBuilder includes = new StringBuilder();
    StringBuilder uses = new StringBuilder();
    takeHeader(includes, uses);
    for (String name : List.of("Rock", "Камень", "Корабль", "other/Rock")) {
      link("Add to project").click();
      button("Cube").click();
      expectText("#file-title", "Cube2.cfmesh.json");
      rename(name, name + ".cfmesh.json");
      takeHeader(includes, uses);
    }
    Files.writeString(
        home.resolve("cf_gfx.h"),
        """
        #pragma once
        #include <stdint.h>
        #define PROGMEM
        struct MeshVertex { int8_t x, y, z; };
        struct Mesh { const char *name; const MeshVertex *v; int n; const uint8_t (*e)[2]; int m; };
        """);
    // A label that came twice would be refused.
    Files.writeString(home.resolve("use.cpp"), includes + "void f() {\n" + uses + "}\n");
    Process compiler =
        new ProcessBuilder("g++", "-std=c++17", "-fsyntax-only", "use.cpp")
            .directory(home.toFile())
            .redirectErrorStream(true)
            .start();
    assertEquals("", new String(compiler.getInputStream().readAllBytes(), UTF_8));
    assertEquals(0, compiler.waitFor());
  }

  @Test
  void renamedWireframeKeepsItsEndingAndItsHistory() {
    open("");
    card("Ship").click();
    assertThat(page.locator("#stage")).isFocused();
    page.keyboard().press("n");
    page.keyboard().press("Delete");
    expectText("#counts", "12 of 96");
    rename("Falcon Mk.II", "Falcon Mk.II.cfmesh.json");
    button("Undo").click();
    await(() -> CfMeshJson.read(project.resolve("Falcon Mk.II.cfmesh.json")).points().size() == 13);
  }

  @Test
  void renamedAppRenamesItsClassAndHidesNoneOfFacets() {
    write("Game.java", "final class Game implements App {\n  Game() {}\n\n  // Game\n}");
    write("Helper.java", "class Helper { Game game; Games all; String s = \"Game\"; }");
    open("Game.java");
    page.getByText("// Game").click();
    page.keyboard().press("End");
    page.keyboard().insertText(" over");
    rename("button", "MyButton.java");
    expectText("#editor", "class MyButton");
    page.getByText("// Game over").click();
    page.keyboard().press("Control+z");
    String expected = "final class MyButton implements App {\n  MyButton() {}\n\n  // Game\n}";
    await(() -> read("MyButton.java").equals(expected));
    assertEquals(
        "class Helper { MyButton game; Games all; String s = \"Game\"; }", read("Helper.java"));
    assertEquals(
        List.of("MyApp", "MyMath", "HUD", "SpaceRace"),
        Stream.of("App", "Math", "HUD", "space race").map(DeviceApi::classNameFor).toList());
  }

  @Test
  void linesToCopyNameTheFileFromTheAppThatIsMeant() throws IOException {
    new Starters(new Folder(project)).addWireframe("ship", "Ship");
    write("Top.java", "class Top implements App {}");
    write("deep/Deep.java", "class Deep implements App {}");
    write(Settings.NAME, "{\"version\": 1, \"app\": \"deep/Deep.java\"}");
    open("Top.java");
    assertThat(page.locator("#app")).hasValue("Top.java");
    link("Ship").click();
    button("Use in code").click();
    expectText("dialog pre", "device.mesh(\"Ship.cfmesh.json\")");
    page.getByLabel("For the app").selectOption("deep/Deep.java");
    expectText("dialog pre", "device.mesh(\"../Ship.cfmesh.json\")");
  }

  @Test
  void doubleClickActsOnceAndEveryImportIsKept() throws IOException {
    open("");
    card("Pyramid").dblclick();
    for (String name : List.of("A", "B")) {
      button("Save to My Assets").click();
      answer(name);
      expectToast("as " + name);
    }
    link("My Assets").click();
    // The second half comes once the next card has taken the first one's place.
    button("Remove").first().click();
    assertThat(button("Remove")).hasCount(1);
    page.mouse().down(new Mouse.DownOptions().setClickCount(2));
    page.mouse().up(new Mouse.UpOptions().setClickCount(2));

    link("Add to project").click();
    Path obj = Files.writeString(home.resolve("fin.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    Path glb =
        Files.copy(Checkout.root().resolve("examples/models/car.glb"), home.resolve("fin.glb"));
    page.waitForFileChooser(button("Import a model as a wireframe")::click)
        .setFiles(new Path[] {obj, glb});
    expectToast("Also added: fin2.cfmesh.json");
    assertThat(page.locator("#files a")).hasText(new String[] {"Pyramid", "fin", "fin2"});
    assertEquals(1, new MyAssets(home.resolve("assets")).list().size());
  }

  private void rename(String typed, String path) {
    button("Rename").click();
    answer(typed);
    assertThat(page.locator("#file-title")).hasText(path);
  }

  /** Saves the open wireframe's header, and adds the lines that the page gives for it. */
  private void takeHeader(StringBuilder includes, StringBuilder uses) throws IOException {
    button("Use in code").click();
    button("Cyber Fidget").click();
    String lines = page.locator("dialog pre").textContent();
    page.keyboard().press("Escape");
    String header = between(lines, "#include \"", "\"");
    button("Download…").click();
    Files.write(home.resolve(header), download(button("Download"), header));
    includes.append("#include \"" + header + "\"\n");
    String mesh = between(lines, "setMesh(", ")");
    uses.append(mesh.replaceAll("\\W", "") + ": (void)" + mesh + ";\n");
  }
}
