package org.facet3d.studio;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.importer.BadInputException;

/** Words for whatever went wrong. */
final class Failures {
  /** Remedies that suit only the command line, by their last words, and the Studio's own. */
  private static final Map<String, String> REMEDIES =
      Map.of(
          "choose another place", "free some space, or check the folder's permissions",
          "lower --fps .*", "ask for fewer frames a second",
          "lower --(size|ram)", "choose a board with more RAM",
          "reduce them with --triangles", "reduce them with the Triangles slider");

  private Failures() {}

  static String explain(Throwable failure) {
    if (failure instanceof BadInputException) {
      String message = failure.getMessage();
      for (Map.Entry<String, String> remedy : REMEDIES.entrySet()) {
        message = message.replaceFirst("(?<=; )" + remedy.getKey() + "$", remedy.getValue());
      }
      return message;
    } else if (failure instanceof IOException io) {
      return OutputFiles.describe(io);
    } else if (failure instanceof UncheckedIOException unchecked) {
      return OutputFiles.describe(unchecked.getCause());
    } else if (failure instanceof OutOfMemoryError) {
      return "the Studio ran out of memory; use smaller files, or start it with"
          + " FACET_JAVA_OPTIONS=-Xmx4g";
    }
    return "unexpected failure: " + failure;
  }
}
