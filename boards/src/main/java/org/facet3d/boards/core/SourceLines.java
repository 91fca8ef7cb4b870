package org.facet3d.boards.core;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.boards.core.Profile.Place;

/** A firmware's C, looked up by the places in a profile. */
public final class SourceLines {
  private final Map<String, List<String>> files = new HashMap<>();

  /** Indexes a firmware's sources. */
  public SourceLines(Firmware firmware) {
    firmware
        .sources()
        .forEach((name, text) -> files.put(Firmware.fileName(name), text.lines().toList()));
  }

  /** The text at a place, or nothing if its file is not the firmware's own. */
  public String text(Place place) {
    return isKnown(place) ? files.get(place.file()).get(place.line() - 1).strip() : "";
  }

  /**
   * How many levels of loop the nearest loop round a place holds, itself included: 0 outside any
   * loop, and 1 in an innermost one. It goes by indentation, which translated C always has.
   */
  public int loopLevels(Place place) {
    if (!isKnown(place)) {
      return 0;
    }
    List<String> lines = files.get(place.file());
    int within = indent(lines.get(place.line() - 1)) + 1;
    for (int at = place.line() - 1; at >= 0 && within > 0; at--) {
      String line = lines.get(at);
      // A do loop's test stands on the line that closes it, level with its opening.
      if (indent(line) < within && !line.strip().startsWith("}")) {
        if (opensLoop(line)) {
          return levelsFrom(lines, at);
        }
        within = indent(line);
      }
    }
    return 0;
  }

  private static int levelsFrom(List<String> lines, int opening) {
    Deque<Integer> open = new ArrayDeque<>(List.of(indent(lines.get(opening))));
    int max = 1;
    for (int at = opening + 1; indent(lines.get(at)) > open.getLast(); at++) {
      String line = lines.get(at);
      while (indent(line) <= open.getFirst()) {
        open.pop();
      }
      if (opensLoop(line)) {
        open.push(indent(line));
        max = Math.max(max, open.size());
      }
    }
    return max;
  }

  private static boolean opensLoop(String line) {
    return line.strip().matches("(for \\(|while \\(|do \\{).*");
  }

  private static int indent(String line) {
    return line.isBlank() ? Integer.MAX_VALUE / 2 : line.length() - line.stripLeading().length();
  }

  private boolean isKnown(Place place) {
    return place.line() >= 1 && place.line() <= files.getOrDefault(place.file(), List.of()).size();
  }
}
