package org.facet3d.cli;

import static org.facet3d.cli.Outcome.facet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void withoutArgumentsShowsTheHelpAsWrongUsage() {
    assertEquals(new Outcome(2, "", facet("--help").assertDone().out()), facet());
  }

  @Test
  void helpIsAlsoTakenAsWord() {
    assertEquals(facet("--help"), facet("help"));
    assertEquals(facet("render", "--help"), facet("help", "render"));
  }

  @Test
  void unknownCommandIsWrongUsage() {
    facet("polish").assertFailed(2, "'polish'");
  }
}
