package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NothingLostTest extends InBrowser {
  @Test
  void editsElsewhereAreFollowedOrOfferedAsAChoice() {
    write("notes.txt", "one\r\n");
    open("notes.txt");
    Page first = page;
    page = newTab();
    open("notes.txt");
    type("two");
    await(() -> read("notes.txt").equals("one\r\ntwo"));
    page.close();
    page = first;
    expectText("#editor", "two");

    // The page does not hear of this change before it saves its own.
    List<Route> held = new ArrayList<>();
    page.route("**/api/state", held::add);
    await(() -> !held.isEmpty());
    write("notes.txt", "theirs");
    type(" mine");
    expectText("#banners", "changed elsewhere");
    assertEquals("theirs", read("notes.txt"));
    look("conflict");
    button("Keep mine").click();
    await(() -> read("notes.txt").equals("one\ntwo mine"));
    expectText("#save-state", "Saved");

    write("notes.txt", "theirs again");
    type("!");
    expectText("#banners", "changed elsewhere");
    held.forEach(Route::resume);
    page.unrouteAll();
    button("Use theirs").click();
    expectText("#editor", "theirs again");

    link("Deleted files").click();
    assertThat(button("Restore")).hasCount(2);
    look("deleted");
    button("Restore").last().click();
    expectText("#file-title", "notes2.txt");
    assertEquals("theirs", read("notes2.txt"));
    button("Delete file").click();
    await(() -> read("notes2.txt").isEmpty());
    page.locator("#toasts").getByText("Undo").click();
    expectText("#editor", "theirs");
    button("Rename").click();
    answer("old/notes");
    await(() -> read("old/notes.txt").equals("theirs"));
  }

  @Test
  void editsOutlastAFailedWriteAndALostServer() throws IOException {
    expectsRefusals = true;
    write("notes.txt", "one");
    open("notes.txt");
    expectText("#editor", "one");
    assertThat(page.locator("#device")).isHidden();
    type("");
    page.keyboard().press("Escape");
    assertThat(button("Rename")).isFocused();
    page.route(
        "**/api/save",
        save -> save.fulfill(new Route.FulfillOptions().setStatus(422).setBody("No space left")));
    type(" two");
    expectText("#banners", "No space left");
    expectText("#save-state", "Not saved");
    page.unrouteAll();
    expectText("#save-state", "Saved");
    assertEquals("one two", read("notes.txt"));

    int port = studio.address().getPort();
    studio.close();
    type(" three");
    expectText("#banners", "This browser keeps your edits");
    expectText("#banners", "--port " + port);
    look("server-gone");
    studio = Studio.open(project, port, home.resolve("assets"));
    page = newTab();
    open("");
    expectToast("recovered");
    assertEquals("one two three", read("notes.txt"));
  }

  @Test
  void textThatGrowsTooLargeStaysInThePageUntilItIsShortened() throws IOException {
    expectsRefusals = true;
    write("notes.json", "one");
    open("notes.json");
    expectText("#editor", "one");
    String editor = "document.querySelector('#editor .CodeMirror').CodeMirror";
    page.evaluate(editor + ".replaceRange(('x'.repeat(1023) + '\\n').repeat(6144), {line: 0})");
    expectText("#banners", "notes.json is not saved: only files of up to 4 MB");
    expectText("#banners", "keep the page open");
    assertEquals("one", read("notes.json"));
    assertEquals(3 + (6 << 20), download(button("Download a copy"), "notes.json").length);

    page.evaluate(editor + ".setValue('two')");
    expectText("#save-state", "Saved");
    assertEquals("two", read("notes.json"));
    assertThat(page.locator("#banners")).isEmpty();
  }

  @Test
  void newerWireframeIsExplainedAndLeftAlone() {
    expectsRefusals = true;
    write("next.cfmesh.json", "{\"schemaVersion\": 2}");
    open("next.cfmesh.json");
    expectText("#notice-view", "update Facet");
    look("newer-file");
    assertEquals("{\"schemaVersion\": 2}", read("next.cfmesh.json"));
  }

  private void type(String text) {
    page.locator("#editor .CodeMirror").click();
    page.keyboard().press("Control+End");
    page.keyboard().type(text);
  }
}
