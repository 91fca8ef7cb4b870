package org.facet3d.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.facet3d.boards.fit.ModelRecipe;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.desktop.Looks;
import org.facet3d.engine.Antialiasing;
import org.facet3d.importer.Resources;
import org.facet3d.studio.add.Starters;
import org.facet3d.studio.export.Snippets;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.preview.Boards;
import org.facet3d.studio.preview.Firmware;
import org.facet3d.studio.preview.Models;
import org.facet3d.studio.preview.Subject;
import org.facet3d.studio.preview.Typeface;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;
import org.facet3d.translator.Translator;
import org.facet3d.translator.source.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the Studio writes for its user must compile. */
class StartersTest {
  /** A name that is a keyword in the end, and that needs escaping. */
  private static final String AWKWARD = "\"new\" */ $1";

  @TempDir Path home;

  @Test
  void examplesAreCopiedWhole() throws IOException {
    Folder project = new Folder(home);
    for (String example : Starters.EXAMPLES.keySet()) {
      String app = new Starters(project).addExample(example);
      assertTrue(Files.readString(project.resolve(app)).contains("implements App"), app);
      Set<String> expected =
          new HashSet<>(List.of(Checkout.root().resolve("examples/" + example).toFile().list()));
      // A script for the tests, and the generator of a texture.
      expected.removeAll(Set.of("input.txt", "Atlas.java"));
      assertEquals(expected, Set.of(home.resolve(example).toFile().list()));
    }
  }

  @Test
  void codeForAwkwardNamesCompilesAsJavaAndAsC() throws Exception {
    Needs.program("gcc");
    Folder project = new Folder(home);
    Starters starters = new Starters(project);
    ModelRecipe looks = new ModelRecipe();
    looks.sky = "day";
    looks.shadow = Looks.Shadow.BLOB;
    looks.lineWidth = 2.5;
    looks.dither = true;
    looks.antialias = Antialiasing.FULL;
    Subject subject =
        new Subject("\"new\".glb", "", new Firmware("qpad", null, null, null), looks, true);
    Files.move(project.resolve(starters.addCar()), project.resolve(subject.path()));
    Models.Prepared car = new Models(project, new Boards(project)).prepare(subject);
    Map<String, byte[]> library = new HashMap<>();
    CLibrary.files().forEach((name, text) -> library.put(Names.last(name), text.getBytes(UTF_8)));
    library.putAll(Map.of("new.h", "extern const uint8_t new_asset[4];".getBytes(UTF_8)));
    library.put("new_9.h", "extern const uint8_t new_9_asset[4];".getBytes(UTF_8));
    project.write(library);

    List<Source> java = new ArrayList<>();
    for (Snippets snippets :
        List.of(
            Snippets.ofModel("new", "\"new\"2.facet", "apps/", car),
            Snippets.ofFont(new Typeface("new.ttf", null, 9, false, "", ""), ""),
            Snippets.ofWireframe(
                "new_1", AWKWARD + ".cfmesh.json", "", Starters.wireframe("ship")))) {
      String name = "App" + java.size();
      String[] parts = snippets.lines().get("java").split("\n\n");
      java.add(new Source(name + ".java", appOf(name, parts)));
      if (!parts[0].contains("Font")) {
        java.add(new Source(name + "V.java", snippets.viewer().replace("${class}", name + "V")));
      }

      String[] c = snippets.lines().get("c").split("\n\n", 2);
      String function =
          "%s\nvoid f(facet_arena arena, facet_display display, facet_canvas *canvas) {\n%s}\n";
      Files.writeString(home.resolve("use.c"), function.formatted(c[0], c[1]));
      Process gcc =
          new ProcessBuilder("gcc", "-std=c99", "-Wall", "-Werror", "-fsyntax-only", "use.c")
              .directory(home.toFile())
              .redirectErrorStream(true)
              .start();
      assertEquals("", new String(gcc.getInputStream().readAllBytes(), UTF_8));
      assertEquals(0, gcc.waitFor());
    }
    String[] picture =
        Snippets.ofPicture("new", AWKWARD + ".png", "").lines().get("java").split("\n\n");
    java.add(new Source("Picture.java", appOf("Picture", picture)));
    String blank = Resources.text(Api.class, "starters/new-app.txt");
    java.add(new Source("Blank.java", blank.replace("${class}", "Blank")));
    assertEquals("Blank", Translator.load(java).loadClass("Blank").getName());
  }

  /** Puts the four parts of the lines to copy where their comments say. */
  private static String appOf(String name, String[] parts) {
    String app =
        "%s import org.facet3d.app.*; final class %s implements App { %s public void begin(Device"
            + " device) { %s } public void update(Device device) { %s } }";
    return app.formatted(parts[0], name, parts[1], parts[2], parts[3]);
  }
}
