package org.facet3d.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A Markdown table, and the forms that its figures take. */
final class Table {
  private final StringBuilder text = new StringBuilder();

  Table(List<String> headings) {
    row(headings);
    text.append("|---".repeat(headings.size())).append("|\n");
  }

  /** A table with a row for each item. The rows are measured side by side. */
  static <T> Table of(List<String> headings, List<T> items, Function<T, List<?>> cells) {
    Table table = new Table(headings);
    items.parallelStream().map(cells).forEachOrdered(row -> table.row(row.toArray()));
    return table;
  }

  /** Adds a row. A list gives a cell for each of its items; whole numbers get separators. */
  Table row(Object... cells) {
    List<Object> flat = new ArrayList<>();
    for (Object cell : cells) {
      flat.addAll(cell instanceof List<?> list ? list : List.of(cell));
    }
    for (Object cell : flat) {
      boolean whole = cell instanceof Integer || cell instanceof Long;
      text.append("| ").append(whole ? format("%,d", cell) : cell).append(' ');
    }
    text.append("|\n");
    return this;
  }

  static String millions(long count) {
    return millions((double) count);
  }

  static String millions(double count) {
    return format("%.2f", count / 1e6);
  }

  static String times(double ratio) {
    return format("%.2fx", ratio);
  }

  /** A speed-up to one decimal, never rounded up. */
  static String atLeastTimes(double ratio) {
    return format("%.1fx", Math.floor(10 * ratio) / 10);
  }

  /** How far a ratio is from 1, as in +4.2%. */
  static String change(double ratio) {
    return format("%+.1f%%", 100 * (ratio - 1));
  }

  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
