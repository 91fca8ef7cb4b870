package org.facet3d.boards.harness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CoreException;
import org.facet3d.boards.core.CycleReport;
import org.facet3d.boards.core.Emulator;
import org.facet3d.boards.core.Firmware;
import org.facet3d.boards.core.Optimization;
import org.facet3d.boards.core.Profile;
import org.facet3d.boards.core.Run;
import org.facet3d.boards.library.CLibrary;
import org.facet3d.boards.scene.FrameScene;
import org.facet3d.importer.Resources;
import org.facet3d.translator.Translator;
import org.facet3d.translator.source.Source;

/**
 * A {@link FrameScene} that runs on the JVM and, translated and linked with the unchanged C
 * library, on the emulated cores. Several threads may use one program.
 */
public final class SceneProgram {
  private static final Duration TIME_LIMIT = Duration.ofMinutes(5);

  /** Gives every scene the same names in C, and by reading both lengths, the same parameters. */
  private static final String LAUNCHER =
      """
      %1$s
      import org.facet3d.device.Const;
      import org.facet3d.engine.Display;

      public final class Launcher {
        private final %2$s scene;

        public Launcher(Display display, @Const byte[] asset, @Const int[] settings) {
          scene = (asset.length | settings.length) < 0 ? null : new %2$s(display, asset, settings);
        }

        public void draw(int frame) {
          scene.drawFrame(frame);
        }
      }
      """;

  private final Class<?> type;
  private final List<Source> sources;
  private final String main;
  private final Map<List<?>, Firmware> firmwares = new HashMap<>();
  private Map<String, String> files;

  /**
   * A scene whose class is already loaded.
   *
   * @param sources that class and whatever else it uses, the engine and {@link FrameScene} aside
   */
  public SceneProgram(Class<?> type, List<Source> sources) {
    this(type, sources, Resources.text(SceneProgram.class, "scene_main.c"));
  }

  /** The same with another main program in C, which includes {@code scene_io.h}. */
  public SceneProgram(Class<?> type, List<Source> sources, String main) {
    this.type = type;
    this.main = main;
    this.sources = List.copyOf(sources);
  }

  /** One of this module's own scenes, with the others of them that it uses. */
  public static SceneProgram bundled(Class<?> type, Class<?>... used) {
    return new SceneProgram(
        type,
        Stream.concat(Stream.of(type), Stream.of(used)).map(SceneProgram::bundledSource).toList());
  }

  /** Compiles a scene, given its full class name and its sources. */
  public static SceneProgram compile(String className, List<Source> sources) {
    try {
      Class<?> type = Translator.load(withInterface(sources)).loadClass(className);
      return new SceneProgram(type, sources);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException("the sources hold no class " + className, e);
    }
  }

  /** Draws the frames on this JVM. */
  public Recording runOnJvm(SceneInput input) {
    Recording recording = new Recording(input.bitsPerPixel());
    FrameScene scene = input.start(type, recording);
    for (int frame = 0; frame < input.frames(); frame++) {
      recording.nextFrame();
      scene.drawFrame(frame);
    }
    return recording;
  }

  /** Draws the frames on an emulated core. */
  public CoreRun runOn(Core core, Optimization optimization, SceneInput input) {
    Run run = new Emulator(firmware(core, optimization), TIME_LIMIT).run(input.encode());
    return new CoreRun(
        Recording.read(run.output(), input.bitsPerPixel()),
        run.laps(),
        run.figures().get("arena_bytes").intValue(),
        run.staticBytes(),
        run.stackBytes(),
        run.codeBytes());
  }

  /**
   * Draws the frames on the JVM and on every core.
   *
   * @throws CoreException if any byte that a core sends differs from the JVM's
   */
  public Map<Core, CoreRun> runEverywhere(SceneInput input) {
    Recording expected = runOnJvm(input);
    Map<Core, CoreRun> runs = new EnumMap<>(Core.class);
    for (Core core : Core.values()) {
      runs.put(core, runOn(core, Optimization.SPEED, input).requireFrames(expected, core));
    }
    return runs;
  }

  /** Counts each instruction of all the frames on a core. */
  public Profile profile(Core core, Optimization optimization, SceneInput input) {
    return new Emulator(firmware(core, optimization), TIME_LIMIT).profile(input.encode());
  }

  /** Models the frames on an RP2040, with the asset in flash and hot code in RAM or not. */
  public Optional<CycleReport> cycles(
      Optimization optimization, boolean hotInRam, SceneInput input) {
    Firmware plain = firmware(Core.CORTEX_M0PLUS, optimization);
    Emulator emulator = new Emulator(hotInRam ? plain.withHotCodeInRam() : plain, TIME_LIMIT);
    Map<Long, byte[]> asset = Map.of(emulator.inputAddress() + input.assetOffset(), input.asset());
    return emulator.cycles(input.encode()).map(run -> new CycleReport(run, input.frames(), asset));
  }

  /** The linked program, which is the same whatever its input. */
  public synchronized Firmware firmware(Core core, Optimization optimization) {
    return firmwares.computeIfAbsent(
        List.of(core, optimization), key -> Firmware.build(core, optimization, files()));
  }

  private Map<String, String> files() {
    if (files == null) {
      String home = type.getPackageName().isEmpty() ? "" : "package " + type.getPackageName() + ";";
      List<Source> app = withInterface(sources);
      app.add(new Source("Launcher.java", LAUNCHER.formatted(home, type.getSimpleName())));
      Map<String, String> all = new TreeMap<>(CLibrary.translateApp("scene", app).files());
      all.putAll(CLibrary.sources());
      all.put("scene_io.h", Resources.text(SceneProgram.class, "scene_io.h"));
      all.put("scene_main.c", main);
      files = all;
    }
    return files;
  }

  private static List<Source> withInterface(List<Source> sources) {
    List<Source> all = new ArrayList<>(sources);
    all.add(bundledSource(FrameScene.class));
    return all;
  }

  /** The source of one of this module's own classes in {@code org.facet3d.boards.scene}. */
  public static Source bundledSource(Class<?> type) {
    String name = type.getName().replace('.', '/') + ".java";
    return new Source(name, Resources.text(type, "/META-INF/device-java/" + name));
  }
}
