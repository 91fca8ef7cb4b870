package org.facet3d.benchmarks;

import java.util.List;
import java.util.Map;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.harness.CoreRun;
import org.facet3d.boards.harness.SceneInput;
import org.facet3d.boards.harness.SceneProgram;

/** What a live height map costs, with its drawing. */
final class HeightMaps {
  private static final int FRAMES = 16;
  private static final int BUFFER_BYTES = 28_000;
  private static final SceneProgram PROGRAM = SceneProgram.bundled(HeightMapScene.class);

  private record Look(String name, int hasScale, int smooth, int doubleSided) {}

  private HeightMaps() {}

  static Table table() {
    return Table.of(
        List.of("Paint", "M0+", "M4F", "RV32", "Bytes of its asset"),
        List.of(
            new Look("A colour a triangle, flat", 0, 0, 1),
            new Look("The same, seen only from above", 0, 0, 0),
            new Look("A colour a triangle, smooth", 0, 1, 1),
            new Look("A scale, smooth", 1, 1, 1)),
        look -> {
          Map<Core, CoreRun> runs =
              PROGRAM.runEverywhere(
                  SceneInput.of(
                      new byte[4],
                      FRAMES,
                      look.hasScale(),
                      look.smooth(),
                      look.doubleSided(),
                      BUFFER_BYTES));
          return List.of(
              look.name(),
              Table.millions(runs.get(Core.CORTEX_M0PLUS).instructionsPerFrame()),
              Table.millions(runs.get(Core.CORTEX_M4F).instructionsPerFrame()),
              Table.millions(runs.get(Core.RV32IMAC).instructionsPerFrame()),
              HeightMapScene.makeMesh(look.hasScale() != 0, look.smooth() != 0).asset().length());
        });
  }
}
