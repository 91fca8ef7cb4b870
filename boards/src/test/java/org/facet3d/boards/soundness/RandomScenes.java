package org.facet3d.boards.soundness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.facet3d.boards.core.Tool;
import org.facet3d.boards.harness.SceneProgram;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.boards.scene.FrameScene;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.importer.Resources;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;
import org.facet3d.translator.source.Source;

/** Builds the resource {@code RandomScene.java} for the JVM, the cores and this machine. */
final class RandomScenes {
  /** How many mixtures of its features there are. */
  static final int MIXTURES = 256;

  private static final Source SOURCE =
      new Source("RandomScene.java", Resources.text(RandomScenes.class, "RandomScene.java"));

  private RandomScenes() {}

  static SceneProgram program() {
    return SceneProgram.compile("RandomScene", List.of(SOURCE));
  }

  static byte[] car() {
    return ModelAsset.load(Checkout.root().resolve("examples/models/car.glb")).bytes();
  }

  /** Compiles the scene and the library in a folder, with the resource that drives them. */
  static Tool buildOnHost(Path folder, String driver, String... flags) throws IOException {
    Needs.program("clang");
    List<Source> app = List.of(SOURCE, SceneProgram.bundledSource(FrameScene.class));
    Map<String, String> files = new TreeMap<>(CLibrary.translateApp("scene", app).files());
    files.putAll(CLibrary.sources());
    files.put(driver, Resources.text(RandomScenes.class, driver));
    Files.createDirectories(folder.resolve("src"));
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.addAll(List.of("-gline-tables-only", "-Isrc", "-o", "program", "all.c"));
    // One file compiles in half the time. The runtime stays apart, so that its calls can be
    // wrapped.
    StringBuilder all = new StringBuilder();
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
      if (file.getKey().endsWith("_runtime.c") || file.getKey().equals(driver)) {
        arguments.add(file.getKey());
      } else if (file.getKey().endsWith(".c")) {
        all.append("#include \"").append(file.getKey()).append("\"\n");
      }
    }
    Files.writeString(folder.resolve("all.c"), all);
    new Tool("clang", "clang").run(folder, arguments);
    return new Tool(folder.resolve("program").toString(), "");
  }
}
