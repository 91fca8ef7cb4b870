package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.microsoft.playwright.Route;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.facet3d.studio.files.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls that are held up on their way do no harm. A refused one fails any test in the browser. */
class CrossingCallsTest extends InBrowser {
  /** Time enough for the page to send what it should not. */
  private static final int OVERTAKING_MILLISECONDS = 400;

  private final Deque<Route> held = new ArrayDeque<>();
  private boolean holding = true;

  @Test
  void slowChoiceDoesNotUndoTheNext() {
    openModel();
    hold("choose");
    List<String> answered = new ArrayList<>();
    page.onResponse(it -> answered.add(it.url()));
    page.locator("#shading").selectOption("UNLIT");
    page.locator("#shading").selectOption("WIRE");
    deliver(held::pollLast);
    await(() -> answered.stream().filter(it -> it.endsWith("choose")).count() == 2);
    assertFalse(read(Settings.NAME).contains("UNLIT"), read(Settings.NAME));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Rename", "Delete file"})
  void modelIsNotMovedWhileItIsBeingRead(String move) {
    openModel();
    hold("describe");
    page.locator("#shading").selectOption("WIRE");
    await(() -> !held.isEmpty());
    button(move).click();
    if (move.equals("Rename")) {
      answer("b");
    }
    deliver(held::pollFirst);
    assertThat(page.locator("#file-title")).hasText(move.equals("Rename") ? "b.obj" : "");
    assertEquals("", read("a.obj"));
  }

  @Test
  void newsOfAnEditThatCrossesARenameAsksForNoOldName() {
    write("a.txt", "one");
    open("a.txt");
    expectText("#editor", "one");
    hold("rename");
    hold("open");
    button("Rename").click();
    answer("b");
    await(() -> !held.isEmpty());
    write("a.txt", "one two");
    page.waitForResponse(
        it -> it.url().endsWith("state") && it.text().contains("\"bytes\":7"), () -> {});
    deliver(held::pollFirst);
    expectText("#file-title", "b.txt");
    expectText("#editor", "one two");
  }

  private void openModel() {
    write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    open("a.obj");
    expectText("#gauges", "fps");
  }

  private void hold(String call) {
    page.route(
        "**/api/" + call,
        route -> {
          if (holding) {
            held.add(route);
          } else {
            route.resume();
          }
        });
  }

  /** Lets the server have the held calls one by one, in some order, and all later ones at once. */
  private void deliver(Supplier<Route> next) {
    await(() -> !held.isEmpty());
    page.waitForTimeout(OVERTAKING_MILLISECONDS);
    holding = false;
    while (!held.isEmpty()) {
      Route route = next.get();
      route.resume();
      route.request().response();
    }
  }
}
