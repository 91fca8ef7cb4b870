package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.facet3d.studio.edit.Completion;
import org.facet3d.studio.edit.Completions;
import org.facet3d.studio.files.Folder;
import org.junit.jupiter.api.Test;

class CompletionTest extends InBrowser {
  private static final String APP =
      """
      import org.facet3d.app.*;

      public final class Game implements App {
        private int score;
        MEMBER
        public void update(Device device) {
          int lives = 3;
          // Here
          device.exit();
        }
      }
      """;

  @Test
  void editorCompletesAndExplainsNames() {
    write("Game.java", APP.replace("MEMBER", ""));
    open("Game.java");
    page.getByText("// Here").click();
    page.keyboard().press("End");
    page.keyboard().type("\ndevice.canvas().fillCi");
    expectText(".CodeMirror-hint-active", "fillCircle(int ");
    expectText("#javadoc", "void fillCircle(");
    look("completion");
    page.keyboard().press("Enter");
    page.keyboard().type("Fixe");
    page.keyboard().press("Control+Space");
    expectText(".CodeMirror-hint-active", "Fixed");
    page.keyboard().press("Enter");
    await(() -> read("Game.java").contains("fillCircle(Fixed\n"));
    assertTrue(read("Game.java").contains("app.*;\nimport org.facet3d.math.Fixed;\n"));

    page.locator("#editor").getByText("exit").dblclick();
    expectText("#javadoc", "void exit()");
    assertThat(page.locator("#javadoc p")).not().isEmpty();
  }

  @Test
  void namesAreThoseThatMayBeWrittenThere() throws IOException {
    write("Rock.java", "class Rock { /** How {@code heavy}. */ int mass; private int secret; }");
    assertEquals(List.of("mass"), names(inBody("new Rock().|")));
    assertEquals("How heavy.", inBody("new Rock().|").get(0).doc());
    assertTrue(names(inBody("if (device.input().isDown(Button.|")).contains("POINTER"));
    assertFalse(names(inBody("Button.|")).contains("ordinal"));
    assertTrue(names(inBody("int x = |")).containsAll(List.of("lives", "score", "Rock", "Canvas")));
    assertTrue(names(inBody("for (int i = 0; i < 3; i++) { device.|")).contains("canvas"));
    assertEquals(List.of(), inBody("nothing.|"));
    assertTrue(names(at(APP.replace("MEMBER", "private | model;"))).contains("Instance"));

    // Wherever the cursor is in a file that is being typed, there is an answer.
    Random random = new Random(21);
    String whole = APP.replace("MEMBER", "");
    for (int i = 0; i < 8; i++) {
      int cut = random.nextInt(whole.length());
      String rest = random.nextBoolean() ? "" : whole.substring(cut);
      at(whole.substring(0, cut) + (random.nextBoolean() ? ".|" : "|") + rest);
    }
  }

  private List<Completion> inBody(String line) throws IOException {
    return at(APP.replace("MEMBER", "").replace("// Here", line));
  }

  private List<Completion> at(String marked) throws IOException {
    int cursor = marked.indexOf('|');
    return Completions.at(
        new Folder(project),
        new Completions.Caret("Game.java", marked.replace("|", ""), cursor, cursor));
  }

  private static List<String> names(List<Completion> found) {
    return found.stream().map(Completion::name).toList();
  }
}
