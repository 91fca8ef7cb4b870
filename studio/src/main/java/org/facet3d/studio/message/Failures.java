package org.facet3d.studio.message;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.importer.BadInputException;

/** Words for whatever went wrong. */
public final class Failures {
  /** Remedies that suit only the command line, and the Studio's own. */
  private static final Map<String, String> REMEDIES =
      Map.of(
          "choose another place$",
          "free some space, or check the folder's permissions",
          "lower --fps .*",
          "ask for fewer frames a second",
          "give --fps .*",
          "ask for that",
          "lower --size$",
          "choose a board with more RAM",
          "lower --ram$",
          "give it less RAM",
          "reduce them with --triangles",
          "reduce them with the Triangles slider",
          "facet convert --board \\S+( --fps N)?",
          "Fit to this board",
          "--ram (\\d+)",
          "RAM at $1 bytes",
          "\\(--bus-mhz\\)",
          "(the bus's clock, under Panel)",
          "a smaller --size",
          "a smaller panel");

  private Failures() {}

  public static String inStudioTerms(String message) {
    String text = message;
    for (Map.Entry<String, String> remedy : REMEDIES.entrySet()) {
      text = text.replaceFirst(remedy.getKey(), remedy.getValue());
    }
    return text.replace("--inside", "Keep the inside")
        .replace(
            "name those that you need with --keep-clips",
            "keep only those that you need, under Clips")
        .replace(
            "name the character as the model, and this file with --clips",
            "open the character, and drop this file on it")
        .replace("another --size or --display", "another size or display")
        .replace("facet.json: ", "");
  }

  public static String explain(Throwable failure) {
    if (failure instanceof BadInputException) {
      return inStudioTerms(failure.getMessage());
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
