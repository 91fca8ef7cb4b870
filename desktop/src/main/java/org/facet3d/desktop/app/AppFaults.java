package org.facet3d.desktop.app;

import static java.util.Map.entry;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.facet3d.importer.BadInputException;
import org.facet3d.translator.Source;

/** Words for an app's mistakes. */
final class AppFaults {
  private static final String RANDOM = "use device.random().between(least, bound)";
  private static final String TIME = "use device.time(), which counts milliseconds";
  private static final String ANGLE = ", with 65536 to the turn and 65536 for 1";
  private static final String ARRAY = "use an array of the greatest size, and a count";
  private static final String TEXT =
      "draw each part in turn, as in canvas.number(canvas.text(x, y, \"Score \"), y, score)";

  /** What an app has in place of the parts of the JDK that people reach for. */
  static final Map<String, String> ADVICE =
      Map.ofEntries(
          entry("Math.random", RANDOM),
          entry("Random", RANDOM),
          entry("System.currentTimeMillis", TIME),
          entry("System.nanoTime", TIME),
          entry("System.exit", "use device.exit()"),
          entry("Thread.sleep", "let update return, and go on when device.time() has come"),
          entry("Math.sin", "use Fixed.sin" + ANGLE),
          entry("Math.cos", "use Fixed.cos" + ANGLE),
          entry("Math.atan2", "use Fixed.atan2, which gives 65536 to the turn"),
          entry("Math.sqrt", "use Fixed.isqrt for a whole number, or Fixed.sqrt for 65536ths"),
          entry("PrintStream", "draw the value with canvas.number, or check it with assert"),
          entry("List", ARRAY),
          entry("ArrayList", ARRAY),
          entry("LinkedList", ARRAY),
          entry("ArrayDeque", ARRAY),
          entry("new", "do it once in begin or a constructor"),
          entry("+", TEXT),
          entry("StringBuilder", TEXT),
          entry("String.format", TEXT),
          entry("String.valueOf", TEXT),
          entry("Integer.toString", TEXT));

  private AppFaults() {}

  /** Turns what an app threw into a message with the user's line, if it passed through one. */
  static RuntimeException blame(Throwable thrown, List<Source> sources) {
    Throwable failure = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
    for (StackTraceElement call : failure.getStackTrace()) {
      for (Source source : sources) {
        if (liesIn(call, source)) {
          String place = source.name() + ":" + call.getLineNumber() + ": ";
          return new BadInputException(place + explain(failure), failure);
        }
      }
    }
    return failure instanceof RuntimeException plain ? plain : new IllegalStateException(failure);
  }

  private static boolean liesIn(StackTraceElement call, Source source) {
    String name = AppSources.className(source);
    String inPackage = name.substring(0, name.lastIndexOf('.') + 1);
    return call.getClassName().matches(Pattern.quote(inPackage) + "[^.]+")
        && Path.of(source.name()).endsWith(String.valueOf(call.getFileName()));
  }

  private static String explain(Throwable failure) {
    if (failure instanceof BadInputException || failure instanceof AssertionError) {
      return failure.getMessage() == null ? "an assertion failed" : failure.getMessage();
    }
    String detail = failure.getMessage() == null ? "" : ": " + failure.getMessage();
    return failure.getClass().getSimpleName() + detail;
  }
}
