package org.facet3d.desktop.app;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;

/** What the translator must know of the engine and of projects, to advise on an app and name it. */
final class AppRules {
  private static final String RANDOM = "use device.random().between(min, bound)";
  private static final String TIME = "use device.time(), which counts milliseconds";
  private static final String ARRAY = "use an array of the greatest size, and a count";
  private static final String TEXT = "join the parts with +, as in \"Score \" + score";

  /** What an app has in place of the parts of the JDK that people reach for. */
  static final Map<String, String> ADVICE =
      Map.ofEntries(
          entry("Math.random", RANDOM),
          entry("Random", RANDOM),
          entry("System.currentTimeMillis", TIME),
          entry("System.nanoTime", TIME),
          entry("System.exit", "use device.exit()"),
          entry("Thread.sleep", "let update return, and go on when device.time() has come"),
          inFloats("sin", "sin"),
          inFloats("cos", "cos"),
          inFloats("tan", "tan"),
          inFloats("asin", "asin"),
          inFloats("acos", "acos"),
          inFloats("atan", "atan2"),
          inFloats("atan2", "atan2"),
          inFloats("sqrt", "sqrt"),
          inFloats("hypot", "sqrt"),
          inFloats("floor", "floor"),
          inFloats("ceil", "ceil"),
          inFloats("toRadians", "radians"),
          inFloats("toDegrees", "degrees"),
          entry("Math.pow", "multiply, as in x * x"),
          entry("PrintStream", "draw the value with canvas.text, or check it with assert"),
          entry("List", ARRAY),
          entry("ArrayList", ARRAY),
          entry("LinkedList", ARRAY),
          entry("ArrayDeque", ARRAY),
          entry("new", "do it once in begin or a constructor"),
          entry("StringBuilder", TEXT),
          entry("String.format", TEXT),
          entry("String.concat", TEXT));

  /** The names and files of the C that starts an app, which the app's own must keep clear of. */
  static final Set<String> RESERVED =
      Set.of(
          "app_start",
          "app_settings",
          "app_player",
          "app_hardware",
          "app_lacks_file",
          "APP_USES_SPEAKER",
          "APP_USES_SAVED",
          "APP_USES_CLOCK",
          "APP_USES_TILT",
          "APP_BOARD_BUFFER",
          "APP_BOARD_STRIPS",
          "app_file",
          "app_files",
          "app_panel",
          "APP_START_H",
          "APP_FILES_H",
          "APP_PACE",
          "APP_DRAWINGS",
          "APP_BUFFER_BYTES",
          "APP_NEEDS_EFFECTS",
          "APP_MONO",
          "APP_TURNED");

  private AppRules() {}

  private static Map.Entry<String, String> inFloats(String inMath, String name) {
    return entry("Math." + inMath, "use Floats." + name + ", from org.facet3d.math");
  }
}
