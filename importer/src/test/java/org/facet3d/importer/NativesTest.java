package org.facet3d.importer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

class NativesTest {
  @TempDir Path folder;

  /** Without the lock, one of the two crashes in about half the rounds. */
  @RepeatedTest(3)
  void twoProcessesUnpackTheLibrariesAtOnce() throws IOException, InterruptedException {
    List<Process> both = List.of(start(), start());
    for (Process process : both) {
      assertEquals('!', process.getInputStream().read());
    }
    for (Process process : both) {
      process.getOutputStream().close();
    }
    assertEquals(List.of(0, 0), List.of(both.get(0).waitFor(), both.get(1).waitFor()));
  }

  private Process start() throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Loader.class.getName())
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  /** Says that it is ready, and loads every library once its input ends. */
  static final class Loader {
    private Loader() {}

    public static void main(String[] arguments) throws IOException {
      System.out.println('!');
      System.in.readAllBytes();
      List.of(Assimp.class, KTX.class, MeshOptimizer.class).forEach(Natives::load);
    }
  }
}
