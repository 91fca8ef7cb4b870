package org.facet3d.benchmarks;

import java.io.ByteArrayOutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.harness.CoreRun;
import org.facet3d.boards.harness.SceneInput;
import org.facet3d.boards.harness.SceneProgram;
import org.facet3d.desktop.ModelAsset;

/** What queries and moves cost in a level of the racing kit. */
final class Collisions {
  static final SceneProgram PROGRAM = SceneProgram.bundled(CollisionScene.class);

  /** In the order of their numbers in {@link CollisionScene}. */
  private static final List<String> QUESTIONS =
      List.of(
          "`move` along the road",
          "`move`, pressed against the barriers",
          "`findGround`",
          "`castRay`, 40 units",
          "`findOverlap`");

  private Collisions() {}

  static Table table() {
    return Table.of(
        List.of("Call", "M0+ mean", "M0+ worst", "M4F mean", "RV32 mean"),
        QUESTIONS,
        name -> {
          Map<Core, CoreRun> runs = PROGRAM.runEverywhere(input(QUESTIONS.indexOf(name)));
          CoreRun slowest = runs.get(Core.CORTEX_M0PLUS);
          return List.of(
              name,
              slowest.instructionsPerFrame(),
              Collections.max(slowest.instructions()),
              runs.get(Core.CORTEX_M4F).instructionsPerFrame(),
              runs.get(Core.RV32IMAC).instructionsPerFrame());
        });
  }

  static SceneInput input(int question) {
    ByteArrayOutputStream kit = new ByteArrayOutputStream();
    int[] settings = {question, 0, 0, 0};
    int next = 1;
    for (String piece : List.of("track-straight", "track-corner", "decoration-forest")) {
      byte[] asset = ModelAsset.load(Levels.fileOf(piece)).bytes();
      kit.writeBytes(asset);
      settings[next++] = asset.length;
    }
    return SceneInput.of(kit.toByteArray(), CollisionScene.FRAMES, settings);
  }
}
