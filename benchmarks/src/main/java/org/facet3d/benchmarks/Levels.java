package org.facet3d.benchmarks;

import static org.facet3d.benchmarks.Table.millions;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.harness.CoreRun;
import org.facet3d.boards.harness.SceneInput;
import org.facet3d.boards.harness.SceneProgram;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.math.Fixed;

/** What the racing kit takes of flash, and what driving through a level of it costs. */
final class Levels {
  static final SceneProgram PROGRAM = SceneProgram.bundled(DriveScene.class);

  /** What the rest of the scene and the stack leave of 64 KiB. */
  private static final int BUFFER_BYTES = 52 * 1024;

  /**
   * A drive through a level with so many tiles a side.
   *
   * @param tolerance of the levels of detail, in pixels
   */
  record Drive(int side, int fogStart, int tolerance) {
    SceneInput input() {
      byte[] level = RacingLevel.of(side).bytes();
      return SceneInput.of(
          level,
          DriveScene.FRAMES,
          level.length,
          BUFFER_BYTES,
          Fixed.of(fogStart),
          Fixed.of(tolerance));
    }
  }

  private Levels() {}

  static Path fileOf(String piece) {
    return Subject.REFERENCE_MODELS.resolve("racing/" + piece + ".glb");
  }

  static Table kit() {
    List<Path> files =
        Stream.concat(RacingLevel.TILES.stream(), Stream.of("vehicle-truck-red"))
            .map(Levels::fileOf)
            .toList();
    return Table.of(
        List.of("Converted one by one", "As a kit", "As a kit with `--no-detail`"),
        List.of(files),
        all ->
            List.of(
                all.stream().mapToInt(file -> ModelAsset.load(file).asset().length()).sum(),
                new ModelLoader().loadKit(all).asset().length(),
                new ModelLoader().detail(false).loadKit(all).asset().length()));
  }

  static Table drives() {
    return Table.of(
        List.of("Tiles", "Fog from", "Tolerance", "Mean", "Worst", "RAM bytes", "Asset bytes"),
        List.of(
            new Drive(20, 20, 2),
            new Drive(64, 20, 2),
            new Drive(20, 0, 2),
            new Drive(20, 20, 4),
            new Drive(20, 20, 0)),
        drive -> {
          SceneInput input = drive.input();
          CoreRun run = PROGRAM.runOn(Core.RV32IMAC, Optimization.SPEED, input);
          run.requireFrames(PROGRAM.runOnJvm(input), drive);
          return List.of(
              drive.side + " by " + drive.side,
              drive.fogStart,
              drive.tolerance,
              millions(run.instructionsPerFrame()),
              millions(Collections.max(run.instructions())),
              run.ramBytes(),
              input.asset().length);
        });
  }
}
