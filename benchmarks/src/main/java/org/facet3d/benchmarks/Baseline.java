package org.facet3d.benchmarks;

import static org.facet3d.benchmarks.Table.change;
import static org.facet3d.benchmarks.Table.format;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Recorded instructions and cycles per frame, against which a change's cost shows. */
final class Baseline {
  private static final double MAX_GROWTH = 1.03;

  private Baseline() {}

  /** Counts every watched scene whose model is there, by scene and core. */
  static Map<String, Long> measure() {
    List<Subject> watched = new ArrayList<>(Subject.TIMED);
    watched.add(Subject.CAR);
    Targets.BUDGETS.forEach(budget -> watched.add(budget.subject()));
    Stream<Map.Entry<String, Long>> instructions =
        watched.parallelStream()
            .filter(Subject::isPresent)
            .flatMap(
                s ->
                    Targets.CORES.stream()
                        .map(c -> Map.entry(s.name + "\t" + c, s.instructions(c))));
    Stream<Map.Entry<String, Long>> cycles =
        Subject.TIMED.parallelStream()
            .filter(Subject::isPresent)
            .map(s -> Map.entry(s.name + "\trp2040, in cycles", s.cycles().perFrame()));
    return Stream.concat(instructions, cycles)
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Math::max, TreeMap::new));
  }

  static String text(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(count -> count.getKey() + "\t" + count.getValue() + "\n")
        .collect(Collectors.joining("", "scene\tcore\tinstructions\n", ""));
  }

  /** Prints each count against a recorded {@link #text}, and tells whether none grew too much. */
  static boolean holds(String recorded, Map<String, Long> counts, PrintStream out) {
    boolean holds = true;
    for (String line : recorded.lines().skip(1).toList()) {
      String key = line.substring(0, line.lastIndexOf('\t'));
      String label = format("%-50s", key.replace("\t", ", on "));
      if (!counts.containsKey(key)) {
        out.println(label + " not measured");
        continue;
      }
      double ratio = (double) counts.get(key) / Long.parseLong(line.substring(key.length() + 1));
      holds &= ratio <= MAX_GROWTH;
      out.println(
          format(
              "%s %,11d %7s%s",
              label, counts.get(key), change(ratio), ratio > MAX_GROWTH ? "  SLOWER" : ""));
    }
    return holds;
  }
}
