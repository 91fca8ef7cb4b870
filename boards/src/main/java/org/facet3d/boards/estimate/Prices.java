package org.facet3d.boards.estimate;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.Cycles;
import org.facet3d.boards.meter.Work;
import org.facet3d.importer.Resources;

/**
 * The instructions that work counted on the JVM takes on each core: one price for every operation,
 * and corrections for some kinds of operation and for the classes that they lie in. A class that
 * was unknown when the prices were fitted has no correction.
 */
public final class Prices {
  /** The file beside this class that holds the prices in use. */
  public static final String FILE_NAME = "prices.tsv";

  private static final String EVERY_OPERATION = "OPERATION";
  private static final String CODE = "code bytes with features ";
  private static final double CLASS_PULL = 0.03;
  private static final double KIND_PULL = 0.05;
  private static final double DEAR_KIND_PULL = 0.002;

  /** A scene's work, and its instructions per frame on each core, and its cycles on an RP2040. */
  public record Sample(Work work, Map<Core, Long> instructions, long cycles) {}

  /** The cycles of an RP2040 with hot code in RAM, but for the misses of reading the asset. */
  private final Map<String, Double> cycles = new TreeMap<>();

  private final Map<String, Map<Core, Double>> prices = new TreeMap<>();

  private Prices() {}

  /** The prices that came with Facet. */
  public static Prices standard() {
    return parse(Resources.text(Prices.class, FILE_NAME));
  }

  /** Reads what {@link #table} wrote. */
  public static Prices parse(String table) {
    Prices parsed = new Prices();
    for (String line : table.lines().skip(1).toList()) {
      String[] cells = line.split("\t");
      for (Core core : Core.values()) {
        parsed.set(cells[0], core, Double.parseDouble(cells[1 + core.ordinal()]));
      }
      parsed.cycles.put(cells[0], Double.parseDouble(cells[1 + Core.values().length]));
    }
    return parsed;
  }

  /** The prices that best explain some measurements. */
  public static Prices fit(List<Sample> samples) {
    TreeSet<String> seen = new TreeSet<>();
    samples.forEach(sample -> seen.addAll(items(sample.work).keySet()));
    List<String> names = new ArrayList<>(seen);
    double[][] features =
        samples.stream()
            .map(sample -> items(sample.work))
            .map(items -> names.stream().mapToDouble(n -> items.getOrDefault(n, 0.0)).toArray())
            .toArray(double[][]::new);
    double[] pulls = names.stream().mapToDouble(Prices::pull).toArray();
    Prices fitted = new Prices();
    for (Core core : Core.values()) {
      double[] measured = samples.stream().mapToDouble(s -> s.instructions.get(core)).toArray();
      double[] weights = RidgeFit.solve(features, measured, pulls);
      for (int i = 0; i < weights.length; i++) {
        fitted.set(names.get(i), core, weights[i]);
      }
    }
    double[] measured = samples.stream().mapToDouble(s -> s.cycles - missed(s.work)).toArray();
    double[] weights = RidgeFit.solve(features, measured, pulls);
    for (int i = 0; i < weights.length; i++) {
      fitted.cycles.put(names.get(i), weights[i]);
    }
    return fitted;
  }

  /** The estimated instructions for some work on a core. */
  public long instructions(Work work, Core core) {
    return Math.round(
        items(work).entrySet().stream()
            .filter(item -> prices.containsKey(item.getKey()))
            .mapToDouble(item -> item.getValue() * prices.get(item.getKey()).get(core))
            .sum());
  }

  /** The estimated cycles for some work on an RP2040, with hot code in RAM. */
  public long cycles(Work work) {
    return Math.round(
        missed(work)
            + items(work).entrySet().stream()
                .mapToDouble(item -> item.getValue() * cycles.getOrDefault(item.getKey(), 0.0))
                .sum());
  }

  private static double missed(Work work) {
    return Cycles.MISS_CYCLES * work.flashMisses();
  }

  /** Records the code that the timed scene links with no feature, or with just one of them. */
  public void setCodeBytes(int feature, Core core, int bytes) {
    set(CODE + feature, core, bytes);
  }

  /** The code that the timed scene links with some features, each of which adds its own. */
  public int codeBytes(int features, Core core) {
    double plain = prices.get(CODE + 0).get(core);
    double bytes = plain;
    for (int rest = features; rest != 0; rest &= rest - 1) {
      Map<Core, Double> withFeature = prices.get(CODE + Integer.lowestOneBit(rest));
      bytes += withFeature == null ? 0 : withFeature.get(core) - plain;
    }
    return (int) bytes;
  }

  /** The prices as tab-separated text, with a column for each core and one for cycles. */
  public String table() {
    StringBuilder text = new StringBuilder("item");
    for (Core core : Core.values()) {
      text.append('\t').append(core);
    }
    text.append("\trp2040 cycles");
    prices.forEach(
        (item, byCore) -> {
          text.append('\n').append(item);
          byCore
              .values()
              .forEach(price -> text.append(String.format(Locale.ROOT, "\t%.4f", price)));
          text.append(String.format(Locale.ROOT, "\t%.4f", cycles.getOrDefault(item, 0.0)));
        });
    return text.append('\n').toString();
  }

  private void set(String item, Core core, double price) {
    prices.computeIfAbsent(item, unused -> new EnumMap<>(Core.class)).put(core, price);
  }

  private static Map<String, Double> items(Work work) {
    Map<String, Double> items = new TreeMap<>(work.byClass());
    items.putAll(work.byKind());
    items.put(EVERY_OPERATION, work.operations());
    return items;
  }

  /** Kinds are in capitals. Those that call libgcc on some core may cost tens of instructions. */
  private static double pull(String item) {
    if (item.matches("OPERATION|.*DIVIDE|.*MULTIPLY|LEADING_ZEROS")) {
      return DEAR_KIND_PULL;
    }
    return item.equals(item.toUpperCase(Locale.ROOT)) ? KIND_PULL : CLASS_PULL;
  }
}
